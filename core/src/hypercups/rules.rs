//! The plain rules. They replay the listed moves of every solution.

use std::iter::{repeat_n, successors};

use super::MAX_LISTED_FLIPS;
use crate::reason::{Counted, reason};
use crate::text::counted;
use crate::{Arg, Error, Puzzle, Reason};

/// A valid position: the cups as they stand, and how many each move turns.
///
/// As text a cup is `side->goal/sides`: `0->1/2 2->0/3, flips 1`, or for like cups
/// `100 x 0->1/2, flips 93`. It parses back if it is within the limits of a [`Spec`](super::Spec).
#[derive(Clone, Debug)]
pub struct Hypercups {
    pub(super) row: Row,
    pub(super) flips: u64,
}

#[derive(Clone, Debug)]
pub(super) enum Row {
    /// Cups that are all the same. They may be too many to lay out.
    Like {
        count: u64,
        cup: Cup,
    },
    Each(Vec<Cup>),
}

/// One cup. Its sides count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cup {
    /// How many sides it has.
    pub sides: u32,
    /// The side that it stands on now.
    pub side: u32,
    /// The side that it must end on.
    pub goal: u32,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cups that are each turned on by one side, counted from 0, in any order.
    pub cups: Vec<usize>,
}

impl Move {
    /// The move that turns `cups`.
    pub fn new(cups: Vec<usize>) -> Self {
        Self { cups }
    }

    /// The next choice of as many out of `count` cups, in dictionary order.
    fn next_among(&self, count: usize) -> Option<Self> {
        let flips = self.cups.len();
        let raised = (0..flips).rfind(|&place| self.cups[place] < count - flips + place)?;
        let kept = self.cups[..raised].iter().copied();
        Some(Self::new(kept.chain(self.cups[raised] + 1..).take(flips).collect()))
    }
}

impl Hypercups {
    /// How many cups there are.
    pub fn cup_count(&self) -> u64 {
        match &self.row {
            Row::Like { count, .. } => *count,
            Row::Each(cups) => cups.len() as u64,
        }
    }

    /// How many different cups each move turns.
    pub fn flips(&self) -> u64 {
        self.flips
    }

    /// The cups as they stand. There may be 10^9 of them: see [`cup_count`](Self::cup_count).
    pub fn cups(&self) -> impl Iterator<Item = Cup> {
        let (like, each) = match &self.row {
            Row::Like { count, cup } => (Some(repeat_n(*cup, *count as usize)), &[][..]),
            Row::Each(cups) => (None, &cups[..]),
        };
        like.into_iter().flatten().chain(each.iter().copied())
    }

    /// Turns the cups of a legal move by `turn`, laying like cups out first.
    pub(super) fn turn_each(&mut self, step: &Move, turn: impl Fn(Cup) -> u32) {
        if let Row::Like { count, cup } = self.row {
            self.row = Row::Each(vec![cup; count as usize]);
        }
        if let Row::Each(cups) = &mut self.row {
            step.cups.iter().for_each(|&cup| cups[cup].side = turn(cups[cup]));
        }
    }

    /// Why the move is illegal, if it is.
    fn fault(&self, step: &Move) -> Option<Error> {
        let (count, flips, turned) = (self.cup_count(), self.flips, step.cups.len());
        let illegal = |detail: String, reason| Some(Error::illegal_move(detail).because(reason));
        if flips > count {
            let cups = counted(count, "cup");
            let detail =
                format!("No move can be made: each must turn {flips} cups, out of {cups}.");
            return illegal(detail, Reason::too_few_cups(flips, count));
        }
        if turned as u64 != flips {
            let reason = reason!(
                "wrong_number_turned",
                "A move must turn exactly {flips}, but this one turns {turned}.",
                flips = Counted(flips, "cup"),
                turned = turned,
            );
            return illegal(reason.text.clone(), reason);
        }
        if let Some(&cup) = step.cups.iter().find(|&&cup| cup as u64 >= count) {
            let last = count - 1;
            let detail =
                format!("There is no cup {cup}. Cups count from 0, and the last is {last}.");
            return illegal(detail, Reason::no_such_cup(cup as u64, count));
        }
        // The solvers list cups in order, and a long move is slow to copy.
        if step.cups.is_sorted_by(|a, b| a < b) {
            return None;
        }
        let mut sorted = step.cups.clone();
        sorted.sort_unstable();
        let cup = sorted.windows(2).find(|pair| pair[0] == pair[1])?[0];
        illegal(
            format!("Cup {cup} is named twice. A move must turn {flips} different cups."),
            reason!(
                "cup_turned_twice",
                "A move cannot turn cup {cup} twice.",
                cup = Arg::index(cup)
            ),
        )
    }
}

impl Puzzle for Hypercups {
    type Move = Move;
    type Effect = ();

    fn is_finished(&self) -> bool {
        match &self.row {
            Row::Like { cup, .. } => cup.side == cup.goal,
            Row::Each(cups) => cups.iter().all(|cup| cup.side == cup.goal),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let count = self.cup_count();
        let can_move = self.flips <= count && count <= MAX_LISTED_FLIPS;
        let first = can_move.then(|| Move::new((0..self.flips as usize).collect()));
        successors(first, move |step| step.next_among(count as usize))
    }

    /// Refuses more than 200,000 cups, which no listed solution has, rather than lay them out.
    fn play(&mut self, step: &Move) -> Result<(), Error> {
        self.check_at_most(MAX_LISTED_FLIPS)?;
        if let Some(fault) = self.fault(step) {
            return Err(fault);
        }
        self.turn_each(step, |cup| if cup.side + 1 < cup.sides { cup.side + 1 } else { 0 });
        Ok(())
    }
}

impl Hypercups {
    pub(super) fn check_at_most(&self, limit: u64) -> Result<(), Error> {
        let count = self.cup_count();
        if count <= limit {
            return Ok(());
        }
        let detail =
            format!("{count} cups are too many to play move by move. The limit is {limit}.");
        Err(Error::over_limit("cups", detail).because(Reason::too_many_cups(limit)))
    }
}
