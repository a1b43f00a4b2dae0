//! From settings and a code to a level.

use std::cmp::Reverse;

use super::palette::name_colors;
use super::settings::Settings2;
use super::wanted::{Found, Miss, Wanted};
use crate::dice::Dice;
use crate::plan::Aim;
use crate::water_sort::{Board, Details};
use crate::{Budget, Code, Error, Generator2, Level, MoveRange};

impl Generator2 for Settings2 {
    type Puzzle = Board;
    type Details = Details;

    fn check(&self) -> Result<(), Error> {
        self.wanted().map(drop)
    }

    fn generate2(&self, code: &Code, budget: &Budget) -> Result<Level<Board, Details>, Error> {
        let (wanted, mut dice) = (self.wanted()?, Dice::for_code(code, "water sort 2"));
        // No cup starts complete, so each has something to pour.
        if wanted.moves.most() < wanted.shape.colors as u64 {
            let colors = wanted.shape.colors;
            let detail = format!(
                "No level of {colors} colours takes fewer than {colors} moves. \
                 Raise `max_moves`, or lower `colors`."
            );
            return Err(Error::no_such_puzzle("max_moves", detail));
        }
        let found = wanted.find(Aim::of(code), &mut dice, budget)?;
        let found = found.map_err(|miss| self.refusal(&wanted, miss))?;
        wanted.level(&found, self.palette.as_deref(), code, &mut dice, budget)
    }
}

impl Settings2 {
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
    /// Shuffles a deal's cups and colours, and gives it names and its solution.
    pub(super) fn level(
        &self,
        found: &Found,
        names: Option<&[String]>,
        code: &Code,
        dice: &mut Dice,
        budget: &Budget,
    ) -> Result<Level<Board, Details>, Error> {
        let colors = self.shape.colors;
        let mut numbers: Vec<u8> = (0..colors as u8).collect();
        dice.shuffle(&mut numbers);
        let mut cups = found.deal.cups(&numbers);
        dice.shuffle(&mut cups[..colors]);
        let (board, details) = name_colors(&self.shape.board(cups), names, found.difficulty, dice);
        Level::proved(code, board, found.fewest_moves, details, budget)
    }
}
