//! Levels: like cups that start on side 0, drawn from a complete list. Both generators are frozen.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::needs::Needs;
use super::rules::Row;
use super::{Cup, Hypercups, alike};
use crate::budget::{Stopped, get_or_build};
use crate::error::in_range;
use crate::plan::Aim;
use crate::rng::SeededRng;
use crate::{Budget, Code, Error, Generator, Level, MoveRange, Plan, Workers, pack1};

const MAX_CUPS: u8 = 50;
const MAX_SIDES: u8 = 12;

/// What a hypercups level should be like.
///
/// In a level a move turns at least two cups but not all, and turning each cup once does not
/// solve it. Generator 1 makes every such puzzle that meets the settings equally likely.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The most cups, from 3 to 50. The default is 12.
    pub max_cups: Option<u64>,
    /// The most sides, from 2 to 12. The default is 4.
    pub max_sides: Option<u64>,
    /// The fewest moves. By default, any number.
    pub moves: MoveRange,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    cups: u8,
    flips: u8,
    sides: u8,
    goal: u8,
    fewest_moves: u16,
}

/// For each number of sides from 2, every puzzle by cups, flips and goal. The order is frozen:
/// codes depend on it. A list is worked out when it is first wanted.
static LISTS: [OnceLock<Vec<Candidate>>; MAX_SIDES as usize - 1] =
    [const { OnceLock::new() }; MAX_SIDES as usize - 1];

impl Candidate {
    fn all_with(sides: u8, budget: &Budget) -> Result<&'static Vec<Self>, Stopped> {
        get_or_build(&LISTS[usize::from(sides) - 2], || {
            let mut list = Vec::new();
            for cups in 3..=MAX_CUPS {
                budget.check()?;
                for flips in 2..cups {
                    list.extend(
                        (1..sides).filter_map(|goal| Self::solved(cups, flips, sides, goal)),
                    );
                }
            }
            Ok(list)
        })
    }

    /// `None` if it cannot be solved, or is solved by turning each cup once.
    fn solved(cups: u8, flips: u8, sides: u8, goal: u8) -> Option<Self> {
        let unsolved = Self { cups, flips, sides, goal, fewest_moves: 0 };
        let moves = alike::plan(&Needs::of(&unsolved.puzzle()), sides.into())?.moves;
        let once_each = moves * u64::from(flips) == cups.into();
        (!once_each).then_some(Self { fewest_moves: moves as u16, ..unsolved })
    }

    /// Whether a shortest solution turns some cup past its goal.
    pub(super) fn goes_round(&self) -> bool {
        let turns = u32::from(self.fewest_moves) * u32::from(self.flips);
        turns > u32::from(self.cups) * u32::from(self.goal)
    }

    fn puzzle(&self) -> Hypercups {
        let cup = Cup { sides: self.sides.into(), side: 0, goal: self.goal.into() };
        Hypercups { row: Row::Like { count: self.cups.into(), cup }, flips: self.flips.into() }
    }
}

impl Settings {
    fn most_cups_and_sides(&self) -> Result<(u8, u8), Error> {
        let cups = in_range("max_cups", self.max_cups.unwrap_or(12), 3..=MAX_CUPS.into())? as u8;
        let sides = in_range("max_sides", self.max_sides.unwrap_or(4), 2..=MAX_SIDES.into())? as u8;
        Ok((cups, sides))
    }

    /// The puzzles of the right size, whatever their fewest moves.
    fn sized(
        &self,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = &'static Candidate> + Clone, Error> {
        let (cups, sides) = self.most_cups_and_sides()?;
        let lists = (2..=sides).map(|sides| Candidate::all_with(sides, budget));
        Ok(lists.collect::<Result<Vec<_>, _>>()?.into_iter().flat_map(move |list| {
            &list[..list.partition_point(|candidate| candidate.cups <= cups)]
        }))
    }

    pub(super) fn qualifying(
        &self,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = &'static Candidate> + Clone, Error> {
        Ok(self
            .sized(budget)?
            .filter(|candidate| self.moves.contains(candidate.fewest_moves.into())))
    }

    /// The level of the puzzle that was `chosen`, or the reason why there was none to choose.
    pub(super) fn level(
        &self,
        chosen: Option<&Candidate>,
        code: &Code,
        budget: &Budget,
    ) -> Result<Level<Hypercups, ()>, Error> {
        if let Some(chosen) = chosen {
            return Level::proved(code, chosen.puzzle(), chosen.fewest_moves.into(), (), budget);
        }
        if self.sized(budget)?.next().is_none() {
            let detail = "No puzzle is that small. Raise `max_cups` or `max_sides`.";
            return Err(Error::no_such_puzzle("max_cups", detail));
        }
        Err(self.moves.refusal(self.sized(budget)?.map(|other| other.fewest_moves.into())))
    }
}

fn draw<T>(mut all: impl Iterator<Item = T> + Clone, mut rng: SeededRng) -> Option<T> {
    all.nth(rng.below(all.clone().count()))
}

impl Generator for Settings {
    type Puzzle = Hypercups;
    type Details = ();
    type Second = Settings2;

    fn check(&self) -> Result<(), Error> {
        self.most_cups_and_sides().map(drop)
    }

    fn generate(&self, code: &Code, budget: &Budget) -> Result<Level<Hypercups, ()>, Error> {
        self.level(
            draw(self.qualifying(budget)?, SeededRng::for_code(code, "hypercups")),
            code,
            budget,
        )
    }

    fn population(&self, budget: &Budget) -> Result<Option<usize>, Error> {
        Ok(Some(self.qualifying(budget)?.count()))
    }

    fn pack(
        &self,
        code: &Code,
        count: u64,
        _workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<Level<Hypercups, ()>>, Error> {
        // Levels have like cups that start on side 0, so equal puzzles are written alike.
        pack1::make(self, |puzzle| puzzle.to_string().into_bytes(), code, count, budget)
    }
}

/// The same settings, for generator 2. It makes every number of moves equally likely.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings2 {
    /// The settings that generator 1 has too.
    pub basic: Settings,
}

impl From<Settings> for Settings2 {
    fn from(basic: Settings) -> Self {
        Self { basic }
    }
}

impl Generator for Settings2 {
    type Puzzle = Hypercups;
    type Details = ();
    type Second = Self;

    fn check(&self) -> Result<(), Error> {
        self.basic.most_cups_and_sides().map(drop)
    }

    fn generate(&self, code: &Code, budget: &Budget) -> Result<Level<Hypercups, ()>, Error> {
        let (qualifying, mut lengths) = (self.basic.qualifying(budget)?, BTreeSet::new());
        lengths.extend(qualifying.clone().map(|candidate| candidate.fewest_moves));
        let length = lengths.iter().nth(Aim::of(code).among(lengths.len()));
        let as_long = qualifying.filter(|candidate| Some(&candidate.fewest_moves) == length);
        self.basic.level(draw(as_long, SeededRng::for_code(code, "hypercups 2")), code, budget)
    }

    fn pack(
        &self,
        code: &Code,
        count: u64,
        workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<Level<Hypercups, ()>>, Error> {
        Plan::single_stage(self, code, count, workers, budget)
    }

    fn every_puzzle(&self, budget: &Budget) -> Result<Option<Vec<Hypercups>>, Error> {
        Ok(Some(self.basic.qualifying(budget)?.map(Candidate::puzzle).collect()))
    }
}
