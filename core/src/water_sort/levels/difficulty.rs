//! The scale of difficulty. Levels are asked for by grade, so the bands are frozen.

use std::ops::RangeInclusive;

/// How hard a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// From 0 to 100, as [`difficulty`](crate::water_sort::difficulty()) gives it.
    pub score: u8,
    /// The band that the score lies in. A level of generator 1 has the grade that it was made for,
    /// which is the band of its [`own_score`](crate::water_sort::Details::own_score).
    pub grade: Grade,
    /// How many of 10,000 first attempts the simulated players win.
    wins: u16,
}

/// A band of difficulty scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// 0 to 24.
    Easy,
    /// 25 to 49.
    Medium,
    /// 50 to 74.
    Hard,
    /// 75 to 100.
    Expert,
}

impl Grade {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub(super) fn scores(self) -> RangeInclusive<u8> {
        [0..=24, 25..=49, 50..=74, 75..=100][self as usize].clone()
    }

    pub(super) fn of(score: u8) -> Self {
        Self::ALL[usize::from(score / 25).min(3)]
    }
}

impl Difficulty {
    /// The share of first attempts that the simulated players win, to four places.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / 10_000.0
    }

    pub(super) fn is_ever_won(&self) -> bool {
        self.wins > 0
    }

    pub(super) fn simulated(score: u8, wins: u16) -> Self {
        Self { score, grade: Grade::of(score), wins }
    }
}
