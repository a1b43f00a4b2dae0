use crate::budget::Stopped;
use crate::error::in_range;
use crate::reason::{Counted, reason};
use crate::{Budget, Error, Puzzle};

/// The most extra cups that a game may allow an attempt.
pub const MOST_EXTRA_CUPS: usize = 3;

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
    /// Adds an extra cup in water sort, as tall as the tallest. Undo does not remove it.
    AddCup,
    /// Adds an extra cup of this capacity. One that is shorter than the tallest must end empty.
    AddCupOf(u64),
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Play<P: Puzzle> {
    start: P,
    position: P,
    turns: Vec<Turn<P>>,
    actions: usize,
    /// The capacity asked for each extra cup of this attempt.
    extra_cups: Vec<Option<u64>>,
    allowed_cups: usize,
}

/// A move that still counts.
#[derive(Clone, Debug)]
pub(crate) struct Turn<P: Puzzle> {
    /// Its place among all of the player's actions.
    pub(crate) index: usize,
    pub(crate) step: P::Move,
    pub(crate) effect: P::Effect,
    /// How many extra cups stood there when the move was made.
    pub(crate) extra_cups: usize,
}

impl<P: Puzzle> Play<P> {
    /// Starts a game, in which an attempt may add one extra cup.
    pub fn new(puzzle: P) -> Result<Self, Error> {
        puzzle.check_playable()?;
        let (position, turns, extra_cups) = (puzzle.clone(), Vec::new(), Vec::new());
        Ok(Self { start: puzzle, position, turns, actions: 0, extra_cups, allowed_cups: 1 })
    }

    /// Sets how many extra cups an attempt may add, from 0 to 3.
    pub fn allow_extra_cups(&mut self, count: u64) -> Result<(), Error> {
        self.allowed_cups = in_range("extra_cups", count, 0..=MOST_EXTRA_CUPS as u64)? as usize;
        Ok(())
    }

    /// Does what the player did, and gives the effect if that was a move. An illegal action
    /// changes nothing.
    pub fn act(&mut self, action: Action<P::Move>) -> Result<Option<P::Effect>, Error> {
        let mut effect = None;
        match action {
            Action::Move(step) => effect = Some(self.make(step)?),
            Action::Undo => self.undo()?,
            Action::Restart => self.restart(),
            Action::AddCup => self.add_cup(None)?,
            Action::AddCupOf(capacity) => self.add_cup(Some(capacity))?,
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

    /// How many extra cups this attempt has used.
    pub fn extra_cups(&self) -> usize {
        self.extra_cups.len()
    }

    /// Each counted move, in order, with the position that it was made in.
    pub fn history(&self) -> impl Iterator<Item = (P, &P::Move)> {
        let (mut position, mut added) = (self.start.clone(), 0);
        self.turns.iter().map_while(move |turn| {
            for &capacity in &self.extra_cups[added..turn.extra_cups] {
                position.add_cup(capacity).ok()?;
            }
            added = turn.extra_cups;
            let before = position.clone();
            position.play(&turn.step).ok().map(|_| (before, &turn.step))
        })
    }

    pub(crate) fn turns(&self) -> &[Turn<P>] {
        &self.turns
    }

    pub(crate) fn extra_cups_left(&self) -> usize {
        self.allowed_cups.saturating_sub(self.extra_cups())
    }

    /// The puzzle with this attempt's extra cups.
    pub(crate) fn roomier_start(&self) -> Result<P, Error> {
        let mut start = self.start.clone();
        self.extra_cups.iter().try_for_each(|&capacity| start.add_cup(capacity))?;
        Ok(start)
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
        let (index, extra_cups) = (self.actions, self.extra_cups());
        self.turns.push(Turn { index, step, effect: effect.clone(), extra_cups });
        Ok(effect)
    }

    fn undo(&mut self) -> Result<(), Error> {
        let turn = self.turns.pop().ok_or_else(|| {
            Error::illegal_move("There is no move to take back. Leave this undo out.")
                .because(reason!("nothing_to_undo", "There is no move to take back."))
        })?;
        self.position.take_back(&turn.step, &turn.effect);
        Ok(())
    }

    fn restart(&mut self) {
        self.position = self.start.clone();
        self.turns.clear();
        self.extra_cups.clear();
    }

    fn add_cup(&mut self, capacity: Option<u64>) -> Result<(), Error> {
        self.check_unfinished()?;
        if self.extra_cups_left() == 0 {
            return Err(self.no_cup_left());
        }
        self.position.add_cup(capacity)?;
        self.extra_cups.push(capacity);
        Ok(())
    }

    fn no_cup_left(&self) -> Error {
        let detail = match self.allowed_cups {
            0 => "This game allows no extra cup. Raise `extra_cups`, or leave this out.".into(),
            1 => "This attempt has already used its one extra cup. \
                  Restart to get it back, or raise `extra_cups`."
                .into(),
            count => format!(
                "This attempt has already used its {count} extra cups. Restart to get them back."
            ),
        };
        Error::illegal_move(detail).because(match self.allowed_cups {
            0 => reason!("no_extra_cups", "This game allows no extra cup."),
            count => reason!(
                "extra_cups_used",
                "This attempt has already used its {allowed}.",
                allowed = Counted(count, "extra cup"),
            ),
        })
    }

    fn check_unfinished(&self) -> Result<(), Error> {
        if self.position.is_finished() {
            let detail = "The puzzle is already finished. End the list before this move.";
            let reason = reason!("already_finished", "The puzzle is already finished.");
            return Err(Error::illegal_move(detail).because(reason));
        }
        Ok(())
    }
}
