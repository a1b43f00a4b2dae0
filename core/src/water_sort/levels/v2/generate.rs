//! From settings and a code to a level.

use std::cmp::Reverse;

use super::palette::name_colors;
use super::settings::{DEFAULT_COLORS, Settings2};
use super::wanted::{Found, Miss, Wanted};
use crate::plan::Aim;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Details, Settings};
use crate::{Budget, Code, Error, Generator, Level, MoveRange, Plan, Workers};

/// The numbers of colours to fall back on, each with the highest `min_score` that it is tried for.
const MORE_COLORS: [(u64, u8); 6] = [(7, 49), (8, 74), (12, 85), (14, 100), (17, 100), (20, 100)];
/// From this score up, the default shape is not even tried. The hardest of four million candidates
/// of that shape scored 49, so none is expert. That is too near to 50 to rule out a hard one.
const BEYOND_THE_DEFAULT_BOARD: u8 = 75;

impl Generator for Settings2 {
    type Puzzle = Board;
    type Details = Details;
    type Second = Self;

    fn check(&self) -> Result<(), Error> {
        self.wanted().map(drop)
    }

    fn generate(&self, code: &Code, budget: &Budget) -> Result<Level<Board, Details>, Error> {
        let mut colors = self.first_colors()?;
        loop {
            let wanted = self.with_colors(colors).wanted()?;
            let miss = match wanted.make(self.palette.as_deref(), code, budget)? {
                Ok(level) => return Ok(level),
                Err(miss) => miss,
            };
            let could_help = matches!(miss, Miss::TooShort | Miss::TooEasy(_) | Miss::IdleCups);
            let more = self.colors_after(colors).filter(|_| could_help);
            colors = more.ok_or_else(|| self.refusal(&wanted, miss))?;
        }
    }

    fn pack(
        &self,
        code: &Code,
        count: u64,
        workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<Level<Board, Details>>, Error> {
        Plan::single_stage(self, code, count, workers, budget)
    }

    fn is_last_resort(&self, level: &Level<Board, Details>) -> bool {
        level.puzzle.color_count() as u64 > self.basic.colors.unwrap_or(DEFAULT_COLORS)
    }
}

impl Settings2 {
    fn with_colors(&self, colors: u64) -> Self {
        Self { basic: Settings { colors: Some(colors), ..self.basic }, ..self.clone() }
    }

    /// The number of colours to try first.
    fn first_colors(&self) -> Result<u64, Error> {
        let (wanted, colors) = (self.wanted()?, self.basic.colors.unwrap_or(DEFAULT_COLORS));
        // Skip the default shape when it cannot reach the score. Finding that out by searching
        // would take a quarter of a second for each level of a pack.
        let is_hopeless = wanted.shape == Self::default().wanted()?.shape
            && self.least_score() >= Some(BEYOND_THE_DEFAULT_BOARD);
        Ok(self.colors_after(colors).filter(|_| is_hopeless).unwrap_or(colors))
    }

    /// The number of colours to try after `colors` has failed. There is one only if the caller
    /// asked for a grade or a score, and did not fix the number of colours.
    fn colors_after(&self, colors: u64) -> Option<u64> {
        let least_score = self.least_score().filter(|_| self.basic.colors.is_none())?;
        let suits = |&&(more, reach): &&(u64, u8)| more > colors && reach >= least_score;
        let (more, _) = MORE_COLORS.iter().find(suits)?;
        let named = self.palette.as_ref().map_or(u64::MAX, |names| names.len() as u64);
        Some(named.min(*more).min(self.basic.moves.most())).filter(|&more| more > colors)
    }

    fn least_score(&self) -> Option<u8> {
        self.scores().ok()?.map(|scores| *scores.start())
    }

    fn refusal(&self, wanted: &Wanted, miss: Miss) -> Error {
        let by_grade = |field| if self.basic.difficulty.is_some() { "difficulty" } else { field };
        let range =
            if wanted.moves == MoveRange::default() { "" } else { "widen the move range, " };
        let for_score = |field, end: &str, score, change: &str| {
            let field = by_grade(field);
            let mend = format!("Change `{field}`, {range}or ask for {change} `empty_cups`");
            (field, format!("The {end} scored {score}. {mend}"))
        };
        let (field, mend) = match miss {
            Miss::Unsolvable => ("empty_cups", "None could be won: raise `empty_cups`".into()),
            Miss::TooShort => {
                ("min_moves", "Lower `min_moves`, or raise `colors` or `capacity`".into())
            }
            Miss::TooLong => {
                ("max_moves", "Raise `max_moves` or `empty_cups`, or lower `colors`".into())
            }
            Miss::TooEasy(score) => {
                for_score("min_score", "hardest", score, "more `colors` or fewer")
            }
            Miss::TooHard(Reverse(score)) => {
                for_score("max_score", "easiest", score, "fewer `colors` or more")
            }
            Miss::NeedsLuck => {
                let easier = if wanted.scores.is_some() { ", ask for a lower score" } else { "" };
                let detail = format!(
                    "Every level that was found with these settings needs luck. Lower \
                     `hidden_layers` or `colors`{easier}, or raise `empty_cups`. If fair levels are \
                     only rare, another `code` may find one."
                );
                return Error::no_such_puzzle("hidden_layers", detail);
            }
            Miss::IdleCups => {
                let field = if self.locked_cups > 0 { "locked_cups" } else { "receive_only_cups" };
                let mend = format!(
                    "In those that came nearest, a special cup changed neither par nor score. \
                     Lower `{field}` or `empty_cups`, or ask for a harder level"
                );
                (field, mend)
            }
        };
        let detail = format!(
            "No level with these settings was found among {} candidates. {mend}. \
             If such levels are only rare, another `code` may find one.",
            wanted.most_steps(),
        );
        Error::no_such_puzzle(field, detail)
    }
}

impl Wanted {
    fn make(
        &self,
        names: Option<&[String]>,
        code: &Code,
        budget: &Budget,
    ) -> Result<Result<Level<Board, Details>, Miss>, Error> {
        // No cup starts complete, so each has something to pour.
        let colors = self.shape.colors;
        if self.moves.most() < colors as u64 {
            let detail = format!(
                "No level of {colors} colours takes fewer than {colors} moves. \
                 Raise `max_moves`, or lower `colors`."
            );
            return Err(Error::no_such_puzzle("max_moves", detail));
        }
        let mut rng = SeededRng::for_code(code, "water sort 2");
        match self.find(Aim::of(code), &mut rng, budget)? {
            Ok(found) => self.level(&found, names, code, &mut rng, budget).map(Ok),
            Err(miss) => Ok(Err(miss)),
        }
    }

    /// Shuffles a deal's cups and colours, and gives it names and its solution.
    pub(super) fn level(
        &self,
        found: &Found,
        names: Option<&[String]>,
        code: &Code,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Level<Board, Details>, Error> {
        let colors = self.shape.colors;
        let mut numbers: Vec<u8> = (0..colors as u8).collect();
        rng.shuffle(&mut numbers);
        let mut cups = found.deal.cups(&numbers);
        rng.shuffle(&mut cups[..colors]);
        let (board, details) = name_colors(&self.shape.board(cups), names, found.difficulty, rng);
        Level::proved(code, board, found.fewest_moves, details, budget)
    }
}
