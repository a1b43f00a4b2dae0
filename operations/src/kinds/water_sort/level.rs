//! What a water-sort level and an analysis say about a board.

use pourhouse_core::water_sort::{self as core, Board, Details};
use pourhouse_core::{Budget, Error, ErrorKind};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::label::{Label, labels};
use crate::draw::colours_and_marks;

/// A band of difficulty scores: 0 to 24, 25 to 49, 50 to 74, 75 to 100.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct WaterSortDetails {
    /// The cups in the palette's letters. The `puzzle` has their capacity, the rules and any special
    /// cups.
    layout: String,
    /// The colours on the board.
    palette: Vec<Flavour>,
    difficulty: Difficulty,
    /// Its place in the campaign.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) number: Option<u64>,
    /// Its part of the campaign: `morning` (levels 1 to 20), `lunch` (to 40), `evening` (to 60) or
    /// `night`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shift: Option<&'static str>,
    /// In generator 2's campaign, the setting of the mechanic that this level is the first to have,
    /// such as `locked_cups`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) introduces: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct WaterSortFacts {
    /// The board as it was read, bottom first and hidden layers too.
    #[schema(value_type = Vec<Vec<String>>)]
    cups: Vec<Vec<Label>>,
    /// The layers that each cup holds.
    capacities: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    /// For a solvable board: false if a player who sees no hidden layer, knows only which colours they
    /// have between them, and never undoes, can win however they lie. Otherwise true. Either is proved;
    /// it is null if time ran out.
    #[schema(required)]
    needs_luck: Option<bool>,
}

/// A colour: a built-in one, named for a fruit, or one of your own.
#[derive(Serialize, ToSchema)]
pub(crate) struct Flavour {
    /// Its label in `cups`.
    name: String,
    /// Its label in `layout`.
    #[schema(value_type = String)]
    letter: char,
    /// Its colour, as `#rrggbb`.
    hex: String,
    /// Its fruit, as an emoji. A name of your own gets a letter.
    icon: String,
}

/// How hard a board is for simulated players. A board has one score, wherever it comes from.
#[derive(Serialize, ToSchema)]
struct Difficulty {
    /// From 0 to 100.
    #[schema(maximum = 100)]
    score: u8,
    /// The score's band. A level of generator 1 has the grade that it was made for instead, which
    /// ranks it among boards of its size.
    grade: Grade,
    /// The share of first attempts that the simulated players win, from 0 to 1.
    win_rate: f64,
}

impl WaterSortDetails {
    pub(super) fn new(board: &Board, details: &Details) -> Self {
        Self {
            layout: details.layout.clone(),
            palette: match &details.palette[..] {
                [] => own_palette(board),
                flavours => flavours.iter().map(Flavour::from).collect(),
            },
            difficulty: details.difficulty.into(),
            number: None,
            shift: None,
            introduces: None,
        }
    }
}

fn own_palette(board: &Board) -> Vec<Flavour> {
    let names: Vec<&str> = (0..board.color_count() as u8).map(|color| board.label(color)).collect();
    let looks = names.iter().zip(Details::own_letters()).zip(colours_and_marks(&names));
    looks
        .map(|((&name, letter), (hex, icon))| Flavour { name: name.into(), letter, hex, icon })
        .collect()
}

impl WaterSortFacts {
    pub(super) fn as_read(board: &Board) -> Self {
        let capacities = board.cups().iter().map(|cup| cup.capacity() as u64).collect();
        Self { cups: labels(board).collect(), capacities, difficulty: None, needs_luck: None }
    }

    pub(super) fn rated(board: &Board, budget: &Budget) -> Result<Self, Error> {
        let difficulty = Some(core::difficulty(board, budget)?.into());
        // This can take far longer than the rest, which is worth having without it.
        let needs_luck = match core::needs_luck(board, budget) {
            Err(error) if error.kind() == ErrorKind::Stopped => None,
            verdict => Some(verdict?),
        };
        Ok(Self { difficulty, needs_luck, ..Self::as_read(board) })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.needs_luck.is_some()
    }
}

impl From<&core::Flavour> for Flavour {
    fn from(&core::Flavour { name, letter, hex, icon, .. }: &core::Flavour) -> Self {
        Self { name: name.into(), letter, hex: hex.into(), icon: icon.into() }
    }
}

impl From<Grade> for core::Grade {
    fn from(grade: Grade) -> Self {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert][grade as usize]
    }
}

impl From<core::Difficulty> for Difficulty {
    fn from(difficulty: core::Difficulty) -> Self {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
        let (score, win_rate) = (difficulty.score, difficulty.win_rate());
        Self { score, grade: grades[difficulty.grade as usize], win_rate }
    }
}
