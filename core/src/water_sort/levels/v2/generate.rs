//! From settings and a code to a level.

use super::frame::Frame;
use super::palette::{details, name_colors};
use super::refusal::refusal;
use super::settings::{DEFAULT_COLORS, Settings2};
use super::shape::Shape;
use super::wanted::{Found, Miss, Wanted};
use crate::plan::Aim;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Details, Settings};
use crate::{Budget, Code, Error, Generator, Level, Plan, Workers};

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
        if self.like.is_some() {
            let wanted = self.wanted()?;
            return wanted.make(None, code, budget)?.map_err(|miss| refusal(self, &wanted, miss));
        }
        let mut colors = self.first_colors()?;
        loop {
            let wanted = self.with_colors(colors).wanted()?;
            let miss = match wanted.make(self.palette.as_deref(), code, budget)? {
                Ok(level) => return Ok(level),
                Err(miss) => miss,
            };
            let could_help = matches!(miss, Miss::TooShort(_) | Miss::TooEasy(_) | Miss::IdleCups);
            let more = self.colors_after(colors).filter(|_| could_help);
            colors = more.ok_or_else(|| refusal(self, &wanted, miss))?;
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
        let colors = self.basic.colors.unwrap_or(DEFAULT_COLORS);
        self.like.is_none() && level.puzzle.color_count() as u64 > colors
    }
}

impl Settings2 {
    fn with_colors(&self, colors: u64) -> Self {
        Self { basic: Settings { colors: Some(colors), ..self.basic }, ..self.clone() }
    }

    /// The number of colours to try first.
    fn first_colors(&self) -> Result<u64, Error> {
        self.check()?;
        let colors = self.basic.colors.unwrap_or(DEFAULT_COLORS);
        // Skip the default shape when it cannot reach the score. Finding that out by searching
        // would take a quarter of a second for each level of a pack.
        let is_hopeless = self.shape()? == Self::default().shape()?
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
}

impl Wanted {
    fn make(
        &self,
        names: Option<&[String]>,
        code: &Code,
        budget: &Budget,
    ) -> Result<Result<Level<Board, Details>, Miss>, Error> {
        // No cup starts complete, so each has something to pour.
        if let Frame::Shape(Shape { colors, .. }) = self.frame
            && self.moves.most() < colors as u64
        {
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

    /// Gives a deal its solution. A shape's cups and colours are first shuffled, and given names.
    pub(super) fn level(
        &self,
        found: &Found,
        names: Option<&[String]>,
        code: &Code,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Level<Board, Details>, Error> {
        let (board, flavours) = match &self.frame {
            Frame::Shape(shape) => {
                let mut numbers: Vec<u8> = (0..shape.colors as u8).collect();
                rng.shuffle(&mut numbers);
                let mut cups = found.deal.cups(shape, &numbers);
                rng.shuffle(&mut cups[..shape.colors]);
                name_colors(&shape.board(cups), names, rng)
            }
            Frame::Template(_) => (found.deal.board(), Vec::new()),
        };
        let details = details(&board, flavours, found.difficulty);
        Level::proved(code, board, found.fewest_moves, details, budget)
    }
}
