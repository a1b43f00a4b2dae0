//! Generator 2, which is frozen. Generator 1's puzzles mostly share a few solutions, so this one
//! first chooses a solution, and then a puzzle that has it. No puzzle is another one scaled up.

use super::list::List;
use super::settings::{LISTED_LITRES, Request};
use super::survey::Candidate;
use super::{Details, Jugs, Settings, Settings2, sample};
use crate::plan::Aim;
use crate::rng::SeededRng;
use crate::{Budget, Code, Error, Generator, Level, Plan, Workers};

/// How many of the sampled puzzles may be scaled-up ones before giving up.
const MOST_SAMPLES: usize = 20;

impl Settings {
    /// For each solution, the listed puzzles that have it, of any length. `None` if there is no list.
    ///
    /// Two jugs have very few solutions of any one length, so three are used too unless `jugs` is set.
    fn families(&self, budget: &Budget) -> Result<Option<Vec<&'static [Candidate]>>, Error> {
        let request = self.checked()?;
        let may_add_a_jug = self.jugs.is_none() && request.largest <= LISTED_LITRES;
        let mut families = Vec::new();
        for jugs in request.jugs..=request.jugs + u64::from(may_add_a_jug) {
            let Some(list) = List::covering(&Request { jugs, ..request }, budget)? else {
                return Ok(None);
            };
            families.extend(list.by_solution(budget)?.iter().map(Vec::as_slice));
        }
        Ok(Some(families))
    }
}

impl Request {
    fn has_length_of(&self, family: &[Candidate]) -> bool {
        self.moves.contains(family[0].fewest_moves.into())
    }

    fn has_sizes_in(&self, family: &[Candidate]) -> bool {
        family.iter().any(|puzzle| self.has_sizes_of(puzzle))
    }

    fn sampled(&self, rng: &mut SeededRng, budget: &Budget) -> Result<Candidate, Error> {
        for _ in 0..MOST_SAMPLES {
            let puzzle = sample::draw(self, rng, budget)?;
            if !puzzle.is_scaled_up() {
                return Ok(puzzle);
            }
        }
        let detail =
            "Only multiples of smaller puzzles were found. Widen the move range or the sizes.";
        Err(Error::no_such_puzzle("min_capacity", detail))
    }
}

impl Generator for Settings2 {
    type Puzzle = Jugs;
    type Details = Details;
    type Second = Self;

    fn check(&self) -> Result<(), Error> {
        self.basic.checked().map(drop)
    }

    fn generate(&self, code: &Code, budget: &Budget) -> Result<Level<Jugs, Details>, Error> {
        let (request, mut rng) = (self.basic.checked()?, SeededRng::for_code(code, "jugs 2"));
        let Some(all) = self.basic.families(budget)? else {
            return Ok(self.basic.in_unit(request.sampled(&mut rng, budget)?.level(code, budget)?));
        };
        let fits = |family: &&&[_]| request.has_length_of(family) && request.has_sizes_in(family);
        let fitting: Vec<_> = all.iter().filter(fits).collect();
        let Some(family) = fitting.get(Aim::of(code).among(fitting.len())) else {
            let sized = all.iter().filter(|family| request.has_sizes_in(family));
            let lengths: Vec<u64> = sized.map(|family| family[0].fewest_moves.into()).collect();
            return Err(match lengths.is_empty() {
                true => request.sizes_refusal(),
                false => request.moves.refusal(lengths),
            });
        };
        let puzzles: Vec<_> = family.iter().filter(|puzzle| request.has_sizes_of(puzzle)).collect();
        Ok(self.basic.in_unit(puzzles[rng.below(puzzles.len())].level(code, budget)?))
    }

    fn pack(
        &self,
        code: &Code,
        count: u64,
        workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<Level<Jugs, Details>>, Error> {
        Plan::single_stage(self, code, count, workers, budget)
    }

    fn every_puzzle(&self, budget: &Budget) -> Result<Option<Vec<Jugs>>, Error> {
        let request = self.basic.checked()?;
        Ok(self.basic.families(budget)?.map(|all| {
            let puzzles = all.into_iter().filter(|family| request.has_length_of(family)).flatten();
            let fitting = puzzles.filter(|puzzle| request.has_sizes_of(puzzle));
            fitting.map(|puzzle| puzzle.puzzle().with_unit(self.basic.unit)).collect()
        }))
    }
}
