//! From settings and a code to a level.

use std::sync::Arc;

use super::catalog::catalog;
use super::deal::Shape;
use super::identity;
use super::rating::{Rated, rate};
use super::tuning::Wanted;
use crate::budget::Stopped;
use crate::error::in_range;
use crate::rng::SeededRng;
use crate::text::listed;
use crate::water_sort::{Board, Details, Flavour, Grade, Rules, Settings, Settings2, difficulty};
use crate::{Budget, Code, Error, Generator, Level, MoveRange, Workers, pack1};

impl Settings {
    fn wanted(&self) -> Result<Wanted, Error> {
        if self.rules == Rules::WholeRun {
            let detail = "Generator 1 makes levels of water and of balls. Use generator 2.";
            return Err(Error::invalid("rules", detail));
        }
        let shape = Shape {
            colors: in_range("colors", self.colors.unwrap_or(5), 2..=20)? as usize,
            capacity: in_range("capacity", self.capacity.unwrap_or(4), 3..=8)? as usize,
            empty_cups: in_range("empty_cups", self.empty_cups.unwrap_or(2), 1..=4)? as usize,
            rules: self.rules,
        };
        Ok(Wanted::new(shape, self.moves, self.difficulty.map_or(0..=100, Grade::scores)))
    }

    /// Draws a level from the catalog `all`, or explains why none of them meets the settings.
    fn draw(&self, all: &[Rated], wanted: &Wanted, rng: &mut SeededRng) -> Result<Rated, Error> {
        let fitting: Vec<&Rated> = all.iter().filter(|rated| wanted.is_met_by(rated)).collect();
        if let Some(&drawn) = fitting.get(rng.below(fitting.len())) {
            let mut drawn = drawn.clone();
            drawn.deal.shuffle_cups(rng);
            return Ok(drawn);
        }
        let mut of_grade =
            all.iter().filter(|rated| wanted.scores.contains(&rated.score)).peekable();
        if of_grade.peek().is_some() {
            return Err(self.moves.refusal(of_grade.map(|rated| rated.fewest_moves)));
        }
        let exists = |grade: &Grade| all.iter().any(|rated| grade.scores().contains(&rated.score));
        let grades = listed(Grade::ALL.into_iter().filter(exists).map(Grade::name));
        let detail = format!(
            "No board of this size has that difficulty: there are only {grades} ones. \
             Ask for one of those, or for more `colors`."
        );
        Err(Error::no_such_puzzle("difficulty", detail))
    }

    /// Finds a level by local search, or says which setting to change if none is found.
    fn tune(&self, wanted: &Wanted, rng: &mut SeededRng, budget: &Budget) -> Result<Rated, Error> {
        // No level is shorter than this. Every cup starts mixed, so each needs a pour to remove an
        // upper run. One more pour is always needed. Either two cups share a bottom colour, and one
        // of those bottom runs must move too, or every colour has a bottom run, and the first pour
        // is wasted on starting a second one in an empty cup.
        let shortest = wanted.shape.colors as u64 + 1;
        if self.moves.most() < shortest {
            let detail = format!(
                "No level of {} colours takes fewer than {shortest} moves. \
                 Raise `max_moves`, or lower `colors`.",
                wanted.shape.colors
            );
            return Err(Error::no_such_puzzle("max_moves", detail));
        }
        let mut closest = |wanted: &Wanted| wanted.closest(|_| Ok(true), rate, rng, budget);
        if let Some(preferred) = wanted.preferred()
            && let Some(rated) = closest(&preferred)?.filter(|rated| wanted.is_met_by(rated))
        {
            return Ok(rated);
        }
        let is_ranged = self.moves != MoveRange::default();
        let for_grade = |change: &str| {
            let range = if is_ranged { "widen the move range, " } else { "" };
            ("difficulty", format!("Try another `difficulty`, {range}or ask for {change}"))
        };
        let (field, mend) = match closest(wanted)? {
            Some(rated) if wanted.is_met_by(&rated) => return Ok(rated),
            Some(rated) if rated.score < *wanted.scores.start() => {
                for_grade("more `colors` or fewer `empty_cups`")
            }
            Some(_) => for_grade("fewer `colors` or more `empty_cups`"),
            None if self.moves.least() > shortest + 2 => {
                ("min_moves", "Lower `min_moves`, or raise `colors` or `capacity`".into())
            }
            None => ("max_moves", "Raise `max_moves` or `empty_cups`, or lower `colors`".into()),
        };
        let grade = self.difficulty.map_or(String::new(), |grade| format!("{} ", grade.name()));
        let range = if is_ranged { format!("that takes {} ", self.moves) } else { String::new() };
        let detail = format!(
            "No {grade}level {range}was found among {} candidates. {mend}. \
             If such levels are only rare, another `code` may find one.",
            wanted.candidates,
        );
        Err(Error::no_such_puzzle(field, detail))
    }
}

impl Generator for Settings {
    type Puzzle = Board;
    type Details = Details;
    type Second = Settings2;

    fn check(&self) -> Result<(), Error> {
        self.wanted().map(drop)
    }

    fn generate(&self, code: &Code, budget: &Budget) -> Result<Level<Board, Details>, Error> {
        let wanted = self.wanted()?;
        let mut rng = SeededRng::for_code(code, "water sort");
        let rated = match catalog(wanted.shape, budget)? {
            Some(all) => self.draw(&all, &wanted, &mut rng)?,
            None => {
                let mut tuned = self.tune(&wanted, &mut rng, budget)?;
                if wanted.preferred().is_some() {
                    tuned = tuned.exact(budget)?;
                }
                let kept = wanted.preferred().filter(|preferred| preferred.is_met_by(&tuned));
                kept.unwrap_or(wanted).mixed(tuned, rate, &mut rng, budget)?
            }
        };
        into_level(rated, code, &mut rng, budget)
    }

    fn population(&self, budget: &Budget) -> Result<Option<usize>, Error> {
        let wanted = self.wanted()?;
        let all = catalog(wanted.shape, budget)?;
        Ok(all.map(|all| all.iter().filter(|rated| wanted.is_met_by(rated)).count()))
    }

    fn pack(
        &self,
        code: &Code,
        count: u64,
        _workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<Level<Board, Details>>, Error> {
        pack1::make(self, identity::key, code, count, budget)
    }
}

/// Gives a deal its flavours and its solution.
fn into_level(
    rated: Rated,
    code: &Code,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    let rated = rated.exact(budget)?;
    let palette = Flavour::draw(rated.deal.shape.colors, rng);
    let labels = palette.iter().map(|flavour| String::from(flavour.name)).collect();
    let board = rated.deal.board_with(Arc::new(labels));
    let cups = board.cups().iter().map(|cup| match cup.layers() {
        [] => "-".to_owned(),
        layers => layers.iter().map(|&color| palette[usize::from(color)].letter).collect(),
    });
    let layout = cups.collect::<Vec<_>>().join("/");
    let mut difficulty = difficulty(&board, budget)?;
    difficulty.grade = Grade::of(rated.score);
    let details = Details { palette, layout, difficulty, own_score: rated.score };
    Level::proved(code, board, rated.fewest_moves, details, budget)
}

/// A campaign or daily level: among the boards that are `admitted`, the one found whose score comes
/// closest to `score`.
pub(super) fn stall_level(
    colors: usize,
    score: u8,
    admitted: impl Fn(&Board) -> Result<bool, Stopped>,
    code: &Code,
    mut rng: SeededRng,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    let tolerance = 1 + score / 48;
    let scores = score.saturating_sub(tolerance)..=score + tolerance;
    let wanted = Wanted::new(Shape::stall(colors), MoveRange::default(), scores);
    let rated = wanted.closest(admitted, rate, &mut rng, budget)?;
    let rated =
        rated.ok_or_else(|| Error::check_failed("No candidate for a level was solvable."))?;
    into_level(rated, code, &mut rng, budget)
}
