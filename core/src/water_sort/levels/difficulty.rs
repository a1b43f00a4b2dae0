//! The scale of difficulty. Levels are asked for by grade, so the bands are frozen.

use std::ops::RangeInclusive;

/// How hard a board is. Each generator has a scale of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// From 0 to 100. For generator 2, see [`difficulty`](crate::water_sort::difficulty()). For
    /// generator 1, each of a simulated player's 100 games that got stuck adds 1, and each that
    /// finished short of three stars adds a half.
    pub score: u8,
    /// The band that the score lies in.
    pub grade: Grade,
    /// Of 10,000 first attempts.
    wins: Option<u16>,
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
}

impl Difficulty {
    /// The share of first attempts that generator 2's simulated players win, to four places.
    pub fn win_rate(&self) -> Option<f64> {
        self.wins.map(|wins| f64::from(wins) / 10_000.0)
    }

    pub(super) fn is_ever_won(&self) -> bool {
        self.wins > Some(0)
    }

    pub(super) fn of_score(score: u8) -> Self {
        Self { score, grade: Grade::ALL[usize::from(score / 25).min(3)], wins: None }
    }

    pub(super) fn simulated(score: u8, wins: u16) -> Self {
        Self { wins: Some(wins), ..Self::of_score(score) }
    }
}
