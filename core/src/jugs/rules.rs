//! The plain rules. They replay the listed moves of every solution.

use super::avoid::{ANY, Avoid};
use super::{MAX_JUGS, Unit};
use crate::{Error, Puzzle};

/// A valid position: the jugs, what they hold now, and what is wanted.
///
/// As text it is each jug's contents and size, then the goal: `0/5 0/3 -> 4`, `0/5 0/3 -> 7 total`
/// or `8/8 0/5 0/3 -> [4 4 *], no tap, no drain, avoid [* 5 3], in pints`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jugs {
    pub(super) count: usize,
    pub(super) capacities: [u32; MAX_JUGS],
    pub(super) amounts: [u32; MAX_JUGS],
    pub(super) tap: bool,
    pub(super) drain: bool,
    pub(super) goal: Goal,
    pub(super) avoid: Avoid,
    pub(super) unit: Unit,
}

/// What finishes a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This much in any one jug.
    AnyJug(u64),
    /// This much in all the jugs together.
    Total(u64),
    /// An amount for each jug, `None` for any.
    Each(Vec<Option<u64>>),
}

/// One move. Jugs count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Fills a jug to the brim from the tap.
    Fill {
        /// The jug that is filled.
        to: usize,
    },
    /// Empties a jug down the drain.
    Empty {
        /// The jug that is emptied.
        from: usize,
    },
    /// Pours until one jug is empty or the other is full.
    Pour {
        /// The jug that gives.
        from: usize,
        /// The jug that receives.
        to: usize,
    },
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    NoSuchJug(usize),
    NoTap,
    NoDrain,
    IntoItself(usize),
    AlreadyEmpty(usize),
    AlreadyFull(usize),
    /// It would lead to this entry of `avoid`.
    Avoided(usize),
}

impl Move {
    /// The jug that loses water and the jug that gains it.
    fn ends(self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Fill { to } => (None, Some(to)),
            Self::Empty { from } => (Some(from), None),
            Self::Pour { from, to } => (Some(from), Some(to)),
        }
    }
}

impl Jugs {
    /// Empty jugs, a tap and a drain, and a target in any jug.
    pub(super) fn classic(sizes: &[u32], target: u64) -> Self {
        let mut capacities = [0; MAX_JUGS];
        capacities[..sizes.len()].copy_from_slice(sizes);
        let (count, amounts, goal) = (sizes.len(), [0; MAX_JUGS], Goal::AnyJug(target));
        let (avoid, unit) = Default::default();
        Self { count, capacities, amounts, tap: true, drain: true, goal, avoid, unit }
    }

    /// The same puzzle in other words.
    pub fn with_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// The size of each jug.
    pub fn capacities(&self) -> &[u32] {
        &self.capacities[..self.count]
    }

    /// What each jug holds now.
    pub fn amounts(&self) -> &[u32] {
        &self.amounts[..self.count]
    }

    /// Whether jugs may be filled.
    pub fn has_tap(&self) -> bool {
        self.tap
    }

    /// Whether jugs may be emptied.
    pub fn has_drain(&self) -> bool {
        self.drain
    }

    /// What finishes the puzzle.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The positions that no move may lead to: an amount for each jug, `None` for any.
    pub fn avoided(&self) -> impl Iterator<Item = Vec<Option<u32>>> {
        self.avoid.patterns().iter().map(|pattern| {
            pattern[..self.count].iter().map(|&amount| (amount != ANY).then_some(amount)).collect()
        })
    }

    /// What the amounts are measured in.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The litres in all the jugs together.
    pub(super) fn water(&self) -> u64 {
        self.amounts().iter().map(|&amount| u64::from(amount)).sum()
    }

    /// Every move that names these jugs, legal or not.
    pub(super) fn every_move(&self) -> impl Iterator<Item = Move> + use<> {
        let jugs = 0..self.count;
        jugs.clone().flat_map(move |from| {
            let pours = jugs.clone().filter(move |&to| to != from);
            [Move::Fill { to: from }, Move::Empty { from }]
                .into_iter()
                .chain(pours.map(move |to| Move::Pour { from, to }))
        })
    }

    fn litres_moved(&self, step: Move) -> Result<u32, Fault> {
        Ok(match step {
            Move::Fill { .. } if !self.tap => return Err(Fault::NoTap),
            Move::Empty { .. } if !self.drain => return Err(Fault::NoDrain),
            Move::Pour { from, to } if from == to && from < self.count => {
                return Err(Fault::IntoItself(from));
            }
            Move::Fill { to } => self.room_in(to)?,
            Move::Empty { from } => self.water_in(from)?,
            Move::Pour { from, to } => self.water_in(from)?.min(self.room_in(to)?),
        })
    }

    /// Makes a move and gives the litres moved, or changes nothing.
    #[inline(always)]
    pub(super) fn attempt(&mut self, step: Move) -> Result<u32, Fault> {
        let litres = self.litres_moved(step)?;
        let (from, to) = step.ends();
        self.transfer(from, to, litres);
        if !self.avoid.is_empty()
            && let Some(entry) = self.avoid.find(self.amounts())
        {
            self.reverse(step, litres);
            return Err(Fault::Avoided(entry));
        }
        Ok(litres)
    }

    pub(super) fn reverse(&mut self, step: Move, litres: u32) {
        let (from, to) = step.ends();
        self.transfer(to, from, litres);
    }

    fn water_in(&self, jug: usize) -> Result<u32, Fault> {
        match *self.amounts().get(jug).ok_or(Fault::NoSuchJug(jug))? {
            0 => Err(Fault::AlreadyEmpty(jug)),
            amount => Ok(amount),
        }
    }

    fn room_in(&self, jug: usize) -> Result<u32, Fault> {
        match self.capacities().get(jug).ok_or(Fault::NoSuchJug(jug))? - self.amounts[jug] {
            0 => Err(Fault::AlreadyFull(jug)),
            room => Ok(room),
        }
    }

    fn transfer(&mut self, from: Option<usize>, to: Option<usize>, litres: u32) {
        if let Some(from) = from {
            self.amounts[from] -= litres;
        }
        if let Some(to) = to {
            self.amounts[to] += litres;
        }
    }
}

impl Puzzle for Jugs {
    type Move = Move;
    /// The amount moved.
    type Effect = u32;

    fn is_finished(&self) -> bool {
        let mut held = self.amounts().iter().map(|&amount| u64::from(amount));
        match &self.goal {
            Goal::AnyJug(target) => held.any(|amount| amount == *target),
            Goal::Total(target) => self.water() == *target,
            Goal::Each(goal) => {
                held.zip(goal).all(|(amount, wanted)| wanted.is_none_or(|wanted| wanted == amount))
            }
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.every_move().filter(|&step| self.clone().attempt(step).is_ok())
    }

    fn play(&mut self, step: &Move) -> Result<u32, Error> {
        self.attempt(*step).map_err(|fault| self.illegal_move(fault))
    }
}
