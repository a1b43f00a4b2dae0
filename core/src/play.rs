use crate::budget::Stopped;
use crate::{Budget, Error, Puzzle};

/// Something a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<M> {
    /// One of the kind's own moves. Only these are counted.
    Move(M),
    /// Takes back the last counted move.
    Undo,
    /// Starts a new attempt.
    Restart,
    /// Adds the extra cup of water sort, once an attempt. Undo does not remove it.
    AddCup,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Play<P: Puzzle> {
    start: P,
    position: P,
    turns: Vec<Turn<P>>,
    actions: usize,
    extra_cup: bool,
}

/// A move that still counts.
#[derive(Clone, Debug)]
pub(crate) struct Turn<P: Puzzle> {
    /// Its place among all of the player's actions.
    pub(crate) index: usize,
    pub(crate) step: P::Move,
    pub(crate) effect: P::Effect,
    /// Whether the extra cup stood there when the move was made.
    pub(crate) extra_cup: bool,
}

impl<P: Puzzle> Play<P> {
    /// Starts a game.
    pub fn new(puzzle: P) -> Result<Self, Error> {
        puzzle.check_playable()?;
        let position = puzzle.clone();
        Ok(Self { start: puzzle, position, turns: Vec::new(), actions: 0, extra_cup: false })
    }

    /// Does what the player did, and gives the effect if that was a move. An illegal action
    /// changes nothing.
    pub fn act(&mut self, action: Action<P::Move>) -> Result<Option<P::Effect>, Error> {
        let mut effect = None;
        match action {
            Action::Move(step) => effect = Some(self.make(step)?),
            Action::Undo => self.undo()?,
            Action::Restart => self.restart(),
            Action::AddCup => self.add_cup()?,
        }
        self.actions += 1;
        Ok(effect)
    }

    /// The puzzle as it was given.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The position reached.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The moves that count: those of this attempt that were not taken back.
    pub fn move_count(&self) -> usize {
        self.turns.len()
    }

    /// Whether this attempt has used the extra cup.
    pub fn has_extra_cup(&self) -> bool {
        self.extra_cup
    }

    /// Each counted move, in order, with the position that it was made in.
    pub fn history(&self) -> impl Iterator<Item = (P, &P::Move)> {
        let (mut position, mut extra_cup) = (self.start.clone(), false);
        self.turns.iter().map_while(move |turn| {
            if turn.extra_cup && !extra_cup {
                (position, extra_cup) = (position.with_extra_cup()?, true);
            }
            let before = position.clone();
            position.play(&turn.step).ok().map(|_| (before, &turn.step))
        })
    }

    pub(crate) fn turns(&self) -> &[Turn<P>] {
        &self.turns
    }

    /// The position that `count` undos would reach.
    pub(crate) fn undone(&self, count: usize, budget: &Budget) -> Result<P, Stopped> {
        let (mut position, mut meter) = (self.position.clone(), budget.meter());
        for turn in self.turns.iter().rev().take(count) {
            meter.step()?;
            position.take_back(&turn.step, &turn.effect);
        }
        Ok(position)
    }

    fn make(&mut self, step: P::Move) -> Result<P::Effect, Error> {
        self.check_unfinished()?;
        let effect = self.position.play(&step)?;
        let (index, extra_cup) = (self.actions, self.extra_cup);
        self.turns.push(Turn { index, step, effect: effect.clone(), extra_cup });
        Ok(effect)
    }

    fn undo(&mut self) -> Result<(), Error> {
        let turn = self.turns.pop().ok_or_else(|| {
            Error::illegal_move("There is no move to take back. Leave this undo out.")
        })?;
        self.position.take_back(&turn.step, &turn.effect);
        Ok(())
    }

    fn restart(&mut self) {
        self.position = self.start.clone();
        self.turns.clear();
        self.extra_cup = false;
    }

    fn add_cup(&mut self) -> Result<(), Error> {
        self.check_unfinished()?;
        if self.extra_cup {
            return Err(Error::illegal_move(
                "This attempt has already used its one extra cup. Restart to get it back.",
            ));
        }
        self.position = self.position.with_extra_cup().ok_or_else(|| {
            Error::illegal_move("Only water sort has an extra cup. Leave this action out.")
        })?;
        self.extra_cup = true;
        Ok(())
    }

    fn check_unfinished(&self) -> Result<(), Error> {
        if self.position.is_finished() {
            return Err(Error::illegal_move(
                "The puzzle is already finished. End the list before this move.",
            ));
        }
        Ok(())
    }
}
