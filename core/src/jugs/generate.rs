//! Generator 1, which is frozen. Every puzzle that meets the settings is equally likely.

use super::list::List;
use super::{Details, Jugs, Settings, Settings2, sample};
use crate::rng::SeededRng;
use crate::{Budget, Code, Error, Generator, Level, Workers, pack1};

impl Generator for Settings {
    type Puzzle = Jugs;
    type Details = Details;
    type Second = Settings2;

    fn check(&self) -> Result<(), Error> {
        self.checked().map(drop)
    }

    fn generate(&self, code: &Code, budget: &Budget) -> Result<Level<Jugs, Details>, Error> {
        let request = self.checked()?;
        let mut rng = SeededRng::for_code(code, "jugs");
        let level = match List::covering(&request, budget)? {
            Some(list) => list.draw(&request, code, &mut rng),
            None => sample::draw(&request, &mut rng, budget)?.level(code, budget),
        };
        level.map(|level| self.in_unit(level))
    }

    fn population(&self, budget: &Budget) -> Result<Option<usize>, Error> {
        let request = self.checked()?;
        Ok(List::covering(&request, budget)?.map(|list| list.population(&request)))
    }

    fn pack(
        &self,
        code: &Code,
        count: u64,
        _workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<Level<Jugs, Details>>, Error> {
        // Levels list their jugs largest first, so equal puzzles are written alike.
        pack1::make(self, |jugs| jugs.to_string().into_bytes(), code, count, budget)
    }
}
