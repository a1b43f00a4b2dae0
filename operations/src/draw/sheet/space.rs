//! How much of the paper a sheet takes, in millimetres. The sizes follow `sheet.css`, and
//! those of text are on the safe side because the reader's font is unknown.

use maud::Markup;

use super::Exercise;
use crate::draw::words::columns;

/// Within the margins of both A4 and Letter.
pub(super) const PAGE: (usize, usize) = (181, 256);
pub(super) const HEADER: usize = 13;
/// A puzzle's frame, its footer and the gap below it.
const FRAME: usize = 16;
pub(super) const BLANK: usize = 7;
/// In pixels. A figure that is wider and taller would be too small to read in half of a page.
const LARGEST_IN_A_COLUMN: (i32, i32) = (480, 200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Columns {
    One = 1,
    Two = 2,
}

impl Columns {
    pub(super) fn of(page: &[Exercise]) -> Self {
        let (widest, tallest) = LARGEST_IN_A_COLUMN;
        let is_large = |one: &Exercise| one.figure.width > widest && one.figure.height > tallest;
        if page.len() == 1 || page.iter().any(is_large) { Self::One } else { Self::Two }
    }

    /// How many blanks go across and down, to hold this many moves.
    pub(super) fn blanks(self, exercise: &Exercise, moves: usize) -> (usize, usize) {
        let across = (self.width() / exercise.move_width).max(1);
        (across, moves.div_ceil(across))
    }

    /// Within a puzzle's frame.
    fn width(self) -> usize {
        PAGE.0 / self as usize - 7
    }

    /// With blanks for this many moves.
    pub(super) fn height(self, exercise: &Exercise, moves: usize) -> usize {
        let (width, figure) = (self.width(), &exercise.figure);
        let (across, down) = (figure.width as usize, figure.height as usize);
        // A pixel is drawn at 0.17 mm, or less if the figure would be too wide.
        let figure = (down * 17 / 100).min(down * width / across) + 1;
        let notes = 5 * lines(&exercise.notes, width * 6 / 10);
        self.height_of_frame(exercise) + figure + notes + BLANK * self.blanks(exercise, moves).1
    }

    /// With nothing in it but the task.
    pub(super) fn height_of_frame(self, exercise: &Exercise) -> usize {
        FRAME + 5 * lines(&exercise.task, self.width() * 42 / 100)
    }
}

pub(super) fn fits(page: &[Exercise], instructions: &str) -> bool {
    let columns = Columns::of(page);
    let row =
        |row: &[Exercise]| row.iter().map(|one| columns.height(one, one.room())).max().unwrap_or(0);
    let puzzles: usize = page.chunks(columns as usize).map(row).sum();
    puzzles <= height_below(instructions)
}

pub(super) fn most_that_fit(page: &[Exercise], instructions: &str) -> usize {
    let columns = Columns::of(page);
    let lowest = page.iter().map(|one| columns.height(one, one.room())).min().unwrap_or(PAGE.1);
    height_below(instructions) / lowest * columns as usize
}

pub(super) fn height_below(instructions: &str) -> usize {
    PAGE.1.saturating_sub(HEADER + lines(instructions, 85) * 21 / 4)
}

pub(super) fn lines(text: &str, letters_in_a_line: usize) -> usize {
    columns(text).div_ceil(letters_in_a_line)
}

/// A part of a sheet that stays on one side.
pub(super) struct Block {
    pub(super) height: usize,
    pub(super) markup: Markup,
}

/// The blocks in order, joined into as few as fit the `first` height and then the `later` one.
pub(super) fn stacked(
    blocks: impl IntoIterator<Item = Block>,
    first: usize,
    later: usize,
) -> Vec<Block> {
    let mut stacks: Vec<Block> = Vec::new();
    for block in blocks {
        let most = if stacks.len() > 1 { later } else { first };
        match stacks.last_mut() {
            Some(stack) if stack.height + block.height <= most => {
                stack.height += block.height;
                stack.markup.0 += &block.markup.0;
            }
            _ => stacks.push(block),
        }
    }
    stacks
}
