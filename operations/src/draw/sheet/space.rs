//! How much of the paper a pupil's page takes, in millimetres. The sizes follow `sheet.css`, and
//! those of text are on the safe side because the reader's font is unknown.

use super::Exercise;

/// Within the margins of both A4 and Letter.
const PAGE: (usize, usize) = (181, 256);
const HEADER: usize = 13;
/// A puzzle's frame, its footer and the gap below it.
const FRAME: usize = 16;
const BLANK: usize = 7;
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

    fn height(self, exercise: &Exercise) -> usize {
        let (width, figure) = (self.width(), &exercise.figure);
        let (across, down) = (figure.width as usize, figure.height as usize);
        // A pixel is drawn at 0.17 mm, or less if the figure would be too wide.
        let figure = (down * 17 / 100).min(down * width / across) + 1;
        let text = lines(&exercise.task, width * 42 / 100) + lines(&exercise.notes, width * 6 / 10);
        FRAME + figure + 5 * text + BLANK * self.blanks(exercise, exercise.room()).1
    }
}

pub(super) fn fits(page: &[Exercise], instructions: &str) -> bool {
    let columns = Columns::of(page);
    let row = |row: &[Exercise]| row.iter().map(|one| columns.height(one)).max().unwrap_or(0);
    let puzzles: usize = page.chunks(columns as usize).map(row).sum();
    puzzles <= height_below(instructions)
}

pub(super) fn most_that_fit(page: &[Exercise], instructions: &str) -> usize {
    let columns = Columns::of(page);
    let lowest = page.iter().map(|one| columns.height(one)).min().unwrap_or(PAGE.1);
    height_below(instructions) / lowest * columns as usize
}

fn height_below(instructions: &str) -> usize {
    PAGE.1.saturating_sub(HEADER + lines(instructions, 85) * 21 / 4)
}

fn lines(text: &str, letters_in_a_line: usize) -> usize {
    text.chars().count().div_ceil(letters_in_a_line)
}
