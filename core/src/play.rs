use crate::error::in_range;
use crate::reason::{Counted, reason};
use crate::sight::Sight;
use crate::{Change, Error, Puzzle};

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
    /// A booster in water sort: the cups get these layers, bottom first. Each cup keeps its number
    /// of layers and its hidden places, each colour keeps its total, and locked and served cups
    /// stay as they are. Undo does not reach back past it.
    Shuffle(Vec<Vec<u8>>),
    /// A booster in water sort: every hidden layer is revealed. Undo does not reach back past it.
    Uncover,
}

/// Something that has led to the position of a [`Play`].
#[derive(Debug)]
pub enum Event<'a, M> {
    /// A move that counts.
    Move(&'a M),
    /// Anything else that has changed the board.
    Change(&'a Change),
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Play<P: Puzzle> {
    start: P,
    position: P,
    turns: Vec<Turn<P>>,
    actions: usize,
    undos: usize,
    restarts: usize,
    /// Those of this attempt, in order.
    changes: Vec<Change>,
    extra_cups: usize,
    /// How many of the turns were made before the last booster, and so cannot be taken back.
    fixed_turns: usize,
    allowed_cups: usize,
    undo_hides: bool,
    sight: Sight,
    /// After a shuffle, what was seen of the start, which a restart brings back.
    sight_of_start: Option<Sight>,
}

/// A move that still counts.
#[derive(Clone, Debug)]
pub(crate) struct Turn<P: Puzzle> {
    /// Its place among all of the player's actions.
    pub(crate) index: usize,
    pub(crate) step: P::Move,
    pub(crate) effect: P::Effect,
    /// How many of the play's changes came before it.
    pub(crate) changes: usize,
    /// The cups that were locked before it, as bits.
    locked_cups: u64,
    /// What the player had seen before it.
    pub(crate) sight: Sight,
}

impl<M> Event<'_, M> {
    pub(crate) fn happen_in(&self, position: &mut impl Puzzle<Move = M>) -> Result<(), Error> {
        match self {
            Self::Move(step) => position.play(step).map(drop),
            Self::Change(change) => position.apply(change),
        }
    }
}

impl<P: Puzzle> Turn<P> {
    /// Undoes this move, which is the last in `position`. Gives the change if layers stay revealed.
    pub(crate) fn take_back(&self, position: &mut P, hides: bool) -> Option<Change> {
        if !hides {
            return position.take_back_revealed(&self.step, &self.effect, self.locked_cups);
        }
        position.take_back(&self.step, &self.effect);
        None
    }
}

impl<P: Puzzle> Play<P> {
    /// Starts a game, in which an attempt may add one extra cup.
    pub fn new(puzzle: P) -> Result<Self, Error> {
        puzzle.check_playable()?;
        Ok(Self {
            sight: Sight::of_deal(puzzle.hidden_places()),
            sight_of_start: None,
            position: puzzle.clone(),
            start: puzzle,
            turns: Vec::new(),
            actions: 0,
            undos: 0,
            restarts: 0,
            changes: Vec::new(),
            extra_cups: 0,
            fixed_turns: 0,
            allowed_cups: 1,
            undo_hides: true,
        })
    }

    /// Sets how many extra cups an attempt may add, from 0 to 3.
    pub fn allow_extra_cups(&mut self, count: u64) -> Result<(), Error> {
        self.allowed_cups = in_range("extra_cups", count, 0..=MOST_EXTRA_CUPS as u64)? as usize;
        Ok(())
    }

    /// From now on, a layer that was revealed stays so after an undo. A restart still hides it.
    pub fn keep_revealed_on_undo(&mut self) {
        self.undo_hides = false;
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
            Action::Shuffle(after) => self.shuffle(after)?,
            Action::Uncover => self.boost(Change::Uncover)?,
        }
        self.sight.look(self.position.hidden_places());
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

    /// How many moves were taken back, in all attempts.
    pub fn undos(&self) -> usize {
        self.undos
    }

    /// How many times the player began again.
    pub fn restarts(&self) -> usize {
        self.restarts
    }

    /// How many extra cups this attempt has used.
    pub fn extra_cups(&self) -> usize {
        self.extra_cups
    }

    /// How many shuffles and uncoverings this attempt has used.
    pub fn boosters(&self) -> usize {
        self.changes.iter().filter(|change| change.is_booster()).count()
    }

    /// Whether some layer is hidden that the player has not seen, in this attempt or an earlier one.
    pub fn has_unseen_layers(&self) -> bool {
        self.sight.unseen().iter().any(|&layers| layers != 0)
    }

    /// What has changed the board in this attempt besides the moves, in order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Each counted move and each change, in order, with the position that it led to.
    pub fn events(&self) -> impl Iterator<Item = (Event<'_, P::Move>, P)> {
        let mut position = self.start.clone();
        self.timeline().map_while(move |event| {
            event.happen_in(&mut position).ok().map(|()| (event, position.clone()))
        })
    }

    /// Each counted move, in order, with the position that it was made in.
    pub fn history(&self) -> impl Iterator<Item = (P, &P::Move)> {
        let mut position = self.start.clone();
        let moves = self.timeline().map_while(move |event| {
            let made = match event {
                Event::Move(step) => Some((position.clone(), step)),
                Event::Change(_) => None,
            };
            event.happen_in(&mut position).ok().map(|()| made)
        });
        moves.flatten()
    }

    /// Each counted move and each change, in order.
    pub(crate) fn timeline(&self) -> impl Iterator<Item = Event<'_, P::Move>> {
        let (mut turns, mut changes) =
            (self.turns.iter().peekable(), self.changes.iter().enumerate().peekable());
        std::iter::from_fn(move || {
            let comes_first =
                |&(index, _): &(usize, _)| turns.peek().is_none_or(|turn| index < turn.changes);
            match changes.next_if(comes_first) {
                Some((_, change)) => Some(Event::Change(change)),
                None => turns.next().map(|turn| Event::Move(&turn.step)),
            }
        })
    }

    pub(crate) fn turns(&self) -> &[Turn<P>] {
        &self.turns
    }

    /// The turns that undos could take back.
    pub(crate) fn undoable_turns(&self) -> &[Turn<P>] {
        &self.turns[self.fixed_turns..]
    }

    pub(crate) fn sight(&self) -> &Sight {
        &self.sight
    }

    pub(crate) fn undo_hides(&self) -> bool {
        self.undo_hides
    }

    pub(crate) fn extra_cups_left(&self) -> usize {
        self.allowed_cups.saturating_sub(self.extra_cups)
    }

    fn make(&mut self, step: P::Move) -> Result<P::Effect, Error> {
        self.check_unfinished()?;
        let locked_cups = self.position.locked_cups();
        let effect = self.position.play(&step)?;
        let (index, changes, sight) = (self.actions, self.changes.len(), self.sight.clone());
        self.turns.push(Turn { index, step, effect: effect.clone(), changes, locked_cups, sight });
        Ok(effect)
    }

    fn undo(&mut self) -> Result<(), Error> {
        if self.fixed_turns > 0 && self.undoable_turns().is_empty() {
            let detail = "An undo does not reach back past a booster. Leave it out, or restart.";
            let reason = reason!("undo_past_booster", "A move before a booster cannot be undone.");
            return Err(Error::illegal_move(detail).because(reason));
        }
        let turn = self.turns.pop().ok_or_else(|| {
            Error::illegal_move("There is no move to take back. Leave this undo out.")
                .because(reason!("nothing_to_undo", "There is no move to take back."))
        })?;
        self.changes.extend(turn.take_back(&mut self.position, self.undo_hides));
        self.undos += 1;
        Ok(())
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.position = self.start.clone();
        self.turns.clear();
        self.changes.clear();
        (self.extra_cups, self.fixed_turns) = (0, 0);
        if let Some(sight) = self.sight_of_start.take() {
            self.sight = sight;
        }
    }

    fn add_cup(&mut self, capacity: Option<u64>) -> Result<(), Error> {
        self.check_unfinished()?;
        if self.extra_cups_left() == 0 {
            return Err(self.no_cup_left());
        }
        self.change(Change::AddCup(capacity))?;
        self.extra_cups += 1;
        Ok(())
    }

    fn shuffle(&mut self, after: Vec<Vec<u8>>) -> Result<(), Error> {
        self.boost(Change::Shuffle(after))?;
        let dealt = Sight::of_deal(self.position.hidden_places());
        self.sight_of_start.get_or_insert(std::mem::replace(&mut self.sight, dealt));
        Ok(())
    }

    fn boost(&mut self, booster: Change) -> Result<(), Error> {
        self.check_unfinished()?;
        self.change(booster)?;
        self.fixed_turns = self.turns.len();
        Ok(())
    }

    fn change(&mut self, change: Change) -> Result<(), Error> {
        self.position.apply(&change)?;
        self.changes.push(change);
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
