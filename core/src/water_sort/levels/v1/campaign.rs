//! The first campaign. Its theme is a juice stall, so levels are called *orders* and are grouped
//! into *shifts*: three shifts of twenty levels, and then the night shift.

use super::generate::stall_level;
use super::identity;
use crate::budget::Stopped;
use crate::error::in_range;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Cup, Details, search};
use crate::{Budget, Code, Error, Level};

const ORDERS_PER_SHIFT: u64 = 20;

/// A part of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// Levels 1 to 20, of 3 or 4 flavours.
    Morning,
    /// Levels 21 to 40, of 5 to 7 flavours.
    Lunch,
    /// Levels 41 to 60, of 8 to 10 flavours.
    Evening,
    /// Levels 61 to 1,000,000, of 10 to 14 flavours.
    Night,
}

impl Shift {
    /// The highest level number.
    pub const LAST_LEVEL: u64 = 1_000_000;

    /// The shift that a level belongs to.
    pub fn of(number: u64) -> Self {
        match number {
            ..=20 => Self::Morning,
            21..=40 => Self::Lunch,
            41..=60 => Self::Evening,
            _ => Self::Night,
        }
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["morning", "lunch", "evening", "night"][self as usize]
    }
}

/// One level of the campaign that `code` names, computed from its number alone.
pub fn campaign_level(
    code: &Code,
    number: u64,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    in_range("number", number, 1..=Shift::LAST_LEVEL)?;
    let rng = SeededRng::for_code(code, &format!("campaign {number}"));
    let admitted = |board: &Board| {
        // The first two shifts have so few possible boards that two levels could draw the same one.
        // So the boards are divided into twenty shares, and each level of a shift draws only from
        // its own.
        if number <= 2 * ORDERS_PER_SHIFT && share_of(board) != number % ORDERS_PER_SHIFT {
            return Ok(false);
        }
        Ok(number > 1 || !can_be_lost(board, budget)?)
    };
    stall_level(flavours(number), aimed_score(number), admitted, code, rng, budget)
}

fn flavours(number: u64) -> usize {
    match number {
        ..=6 => 3,
        7..=20 => 4,
        21..=26 => 5,
        27..=33 => 6,
        34..=40 => 7,
        41..=46 => 8,
        47..=53 => 9,
        54..=60 => 10,
        // The count rises from 10 to 14 and falls back again, with five levels at each size.
        _ => 14 - ((number - 61) / 5 % 8).abs_diff(4) as usize,
    }
}

/// The score that a level should have. It rises through the campaign, and every seventh level is a
/// little easier.
fn aimed_score(number: u64) -> u8 {
    let trend = match Shift::of(number) {
        Shift::Morning => number * 2 / 5,
        Shift::Lunch => 8 + (number - 20) * 13 / 10,
        Shift::Evening => 34 + (number - 40) * 9 / 5,
        Shift::Night => 72 + 4 * (flavours(number) as u64 - 10),
    };
    let breather = if number.is_multiple_of(7) { (trend / 4).min(6) } else { 0 };
    (trend - breather) as u8
}

/// Which of the twenty shares a board belongs to. Its rearrangements belong to the same one.
fn share_of(board: &Board) -> u64 {
    let cups = identity::standard_cups(board);
    let layers: Vec<u8> = cups.iter().flat_map(Cup::layers).copied().collect();
    SeededRng::for_bytes(&layers, "share").word() % ORDERS_PER_SHIFT
}

/// Whether some sequence of legal pours leads to a position that cannot be won.
fn can_be_lost(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    search::can_reach(board, budget, |position| Ok(!search::is_winnable(position, budget)?))
}
