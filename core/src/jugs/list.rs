//! Complete lists of puzzles, worked out once, from which levels are drawn exactly.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::sample::sets;
use super::settings::{LISTED_LITRES, MAX_LITRES, Request};
use super::survey::{Candidate, fair_targets, pairs, survey, triples};
use super::{Details, Jugs, Move};
use crate::budget::{Stopped, get_or_build};
use crate::rng::SeededRng;
use crate::{Budget, Code, Error, Level};

/// Builds the generator's lists now. Otherwise the first level waits for them: whatever its budget
/// with jugs of up to 20 litres, and within it with larger ones.
pub fn warm_up() {
    let unlimited = Budget::default();
    let lists = [List::two, List::three_all_needed, List::two_large];
    let built = lists.iter().all(|list| list(&unlimited).is_ok()) && sets(&unlimited).is_ok();
    debug_assert!(built, "nothing stops an unlimited budget");
}

pub(super) struct List {
    /// By fewest moves, then sizes, then target. The order is frozen: codes depend on it.
    puzzles: Vec<Candidate>,
    largest: u8,
    /// Each puzzle's checked solution, once it has been drawn. Empty for the large jugs.
    solutions: Vec<OnceLock<Vec<Move>>>,
    by_solution: OnceLock<Vec<Vec<Candidate>>>,
}

impl List {
    /// `groups` are in the order of their sizes.
    fn new(
        groups: impl Iterator<Item = Result<Vec<Candidate>, Stopped>>,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (mut by_moves, mut largest) = (BTreeMap::<u16, Vec<Candidate>>::new(), 0);
        for group in groups {
            budget.check()?;
            for puzzle in group? {
                largest = largest.max(puzzle.largest());
                by_moves.entry(puzzle.fewest_moves).or_default().push(puzzle);
            }
        }
        let mut puzzles = Vec::with_capacity(by_moves.values().map(Vec::len).sum());
        for equally_long in by_moves.into_values() {
            budget.check()?;
            puzzles.extend(equally_long);
        }
        let kept = if largest <= LISTED_LITRES { puzzles.len() } else { 0 };
        let (solutions, by_solution) = (vec![OnceLock::new(); kept], OnceLock::new());
        Ok(Self { puzzles, largest, solutions, by_solution })
    }

    fn surveyed<const N: usize>(
        sets: impl Iterator<Item = [u8; N]>,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let puzzles = |sizes| survey(sizes, fair_targets(sizes), u64::MAX, &mut budget.meter());
        Self::new(sets.map(puzzles), budget)
    }

    fn two(budget: &Budget) -> Result<&'static Self, Stopped> {
        static LIST: OnceLock<List> = OnceLock::new();
        get_or_build(&LIST, || Self::surveyed(pairs(LISTED_LITRES), &budget.without_stopping()))
    }

    fn three(budget: &Budget) -> Result<&'static Self, Stopped> {
        static LIST: OnceLock<List> = OnceLock::new();
        get_or_build(&LIST, || Self::surveyed(triples(LISTED_LITRES), &budget.without_stopping()))
    }

    fn three_all_needed(budget: &Budget) -> Result<&'static Self, Stopped> {
        static LIST: OnceLock<List> = OnceLock::new();
        get_or_build(&LIST, || {
            let all = Self::three(budget)?.puzzles.iter().copied();
            let needed = all.filter(|puzzle| puzzle.needs_every_jug).collect();
            Self::new(std::iter::once(Ok(needed)), &budget.without_stopping())
        })
    }

    fn two_large(budget: &Budget) -> Result<&'static Self, Stopped> {
        static LIST: OnceLock<List> = OnceLock::new();
        get_or_build(&LIST, || Self::surveyed(pairs(MAX_LITRES), budget))
    }

    /// The list that holds every puzzle that `request` allows, if there is one.
    pub(super) fn covering(
        request: &Request,
        budget: &Budget,
    ) -> Result<Option<&'static Self>, Stopped> {
        // Two jugs are always both needed: a target is never the size of one.
        let list = match (request.jugs, request.largest <= LISTED_LITRES) {
            (2, true) => Self::two,
            (2, false) => Self::two_large,
            (_, true) if request.needs_every_jug => Self::three_all_needed,
            (_, true) => Self::three,
            (_, false) => return Ok(None),
        };
        list(budget).map(Some)
    }

    /// For generator 2: the puzzles that are not scaled up, grouped by length and solution.
    pub(super) fn by_solution(&self, budget: &Budget) -> Result<&Vec<Vec<Candidate>>, Stopped> {
        get_or_build(&self.by_solution, || {
            let (mut groups, mut meter) = (BTreeMap::<_, Vec<_>>::new(), budget.meter());
            for puzzle in self.puzzles.iter().filter(|puzzle| !puzzle.is_scaled_up()) {
                meter.step()?;
                groups.entry((puzzle.fewest_moves, puzzle.opening)).or_default().push(*puzzle);
            }
            Ok(groups.into_values().collect())
        })
    }

    pub(super) fn population(&self, request: &Request) -> usize {
        let places = self.places_by_moves(request);
        if self.has_only_sizes_of(request) {
            return places.len();
        }
        self.puzzles[places].iter().filter(|puzzle| request.has_sizes_of(puzzle)).count()
    }

    pub(super) fn draw(
        &self,
        request: &Request,
        code: &Code,
        rng: &mut SeededRng,
    ) -> Result<Level<Jugs, Details>, Error> {
        let choice = rng.below(self.population(request));
        let mut places = self.places_by_moves(request);
        let place = if self.has_only_sizes_of(request) {
            places.nth(choice)
        } else {
            places.filter(|&place| request.has_sizes_of(&self.puzzles[place])).nth(choice)
        };
        self.level(place.ok_or_else(|| self.refusal(request))?, code)
    }

    fn level(&self, place: usize, code: &Code) -> Result<Level<Jugs, Details>, Error> {
        let (chosen, kept) = (&self.puzzles[place], self.solutions.get(place));
        if let Some(moves) = kept.and_then(OnceLock::get) {
            let (puzzle, details) = (chosen.puzzle(), chosen.details());
            return Ok(Level { code: code.clone(), puzzle, moves: moves.clone(), details });
        }
        // The search is too small to need the caller's budget.
        let level = chosen.level(code, &Budget::default())?;
        if let Some(kept) = kept {
            kept.get_or_init(|| level.moves.clone());
        }
        Ok(level)
    }

    fn places_by_moves(&self, request: &Request) -> Range<usize> {
        let moves = |puzzle: &Candidate| u64::from(puzzle.fewest_moves);
        self.puzzles.partition_point(|puzzle| moves(puzzle) < request.moves.least())
            ..self.puzzles.partition_point(|puzzle| moves(puzzle) <= request.moves.most())
    }

    fn has_only_sizes_of(&self, request: &Request) -> bool {
        request.smallest <= 2 && request.largest >= self.largest
    }

    fn refusal(&self, request: &Request) -> Error {
        let wanted = self.places_by_moves(request);
        let shorter =
            self.puzzles[..wanted.start].iter().rfind(|puzzle| request.has_sizes_of(puzzle));
        let longer = self.puzzles[wanted.end..].iter().find(|puzzle| request.has_sizes_of(puzzle));
        if shorter.is_none() && longer.is_none() {
            return request.sizes_refusal();
        }
        request
            .moves
            .refusal(shorter.into_iter().chain(longer).map(|near| near.fewest_moves.into()))
    }
}
