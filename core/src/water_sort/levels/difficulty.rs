//! The scale of difficulty. Levels are asked for by grade, so the bands are frozen.

use std::ops::RangeInclusive;

/// How tricky a board is, on one scale for all sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// From 0 to 100. Of a simulated player's 100 games, each that got stuck adds 1 and each that
    /// finished short of three stars adds a half.
    pub score: u8,
    /// The band that the score lies in.
    pub grade: Grade,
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
    pub(super) fn of_score(score: u8) -> Self {
        Self { score, grade: Grade::ALL[usize::from(score / 25).min(3)] }
    }
}
