//! The second campaign, and the daily level.

use super::difficulty;
use super::local_search;
use super::palette::{details, name_colors};
use super::settings::Settings2;
use super::wanted::Wanted;
use crate::day::Day;
use crate::error::in_range;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Details, Shift};
use crate::{Budget, Code, Error, Level};

/// A sort of special cup that the second campaign brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mechanic {
    /// Layers that cannot be seen until they are on top.
    HiddenLayers,
    /// A short cup that must end empty.
    SpareCups,
    /// A cup that opens when a colour is complete.
    LockedCups,
    /// A cup that takes one colour.
    OneColorCups,
    /// A cup that gives nothing back.
    ReceiveOnlyCups,
}

impl Mechanic {
    const ALL: [Self; 5] = [
        Self::HiddenLayers,
        Self::SpareCups,
        Self::LockedCups,
        Self::OneColorCups,
        Self::ReceiveOnlyCups,
    ];

    /// The mechanic that this level is the first to have. Levels 6, 11, 16, 21 and 26 each bring
    /// one in.
    pub fn introduced_at(number: u64) -> Option<Self> {
        Self::newest(number).filter(|_| number % 5 == 1)
    }

    /// The name of its setting.
    pub fn name(self) -> &'static str {
        ["hidden_layers", "spare_cups", "locked_cups", "one_color_cups", "receive_only_cups"]
            [self as usize]
    }

    /// The mechanic that this level teaches. Each is taught for five levels, from the one that
    /// brings it in.
    fn newest(number: u64) -> Option<Self> {
        Self::ALL.get(usize::try_from(number.checked_sub(6)? / 5).ok()?).copied()
    }

    fn add_to(self, settings: &mut Settings2, colors: u64, rng: &mut SeededRng) {
        match self {
            Self::HiddenLayers => {
                settings.hidden_layers = 3 * (colors / 2 + rng.below(colors as usize / 2) as u64);
            }
            // Beside two empty cups, a spare would be too much help to be noticed.
            Self::SpareCups => {
                (settings.spare_cups, settings.spare_capacity) = (1, Some(2));
                settings.basic.empty_cups = Some(1);
            }
            Self::LockedCups => {
                settings.locked_cups = 1 + rng.below(colors as usize / 4).min(1) as u64
            }
            Self::OneColorCups => settings.one_color_cups = 1,
            Self::ReceiveOnlyCups => settings.receive_only_cups = 1,
        }
    }
}

/// The colours and the aimed score of levels 2 to 30, in which the mechanics come in.
#[rustfmt::skip]
const LESSONS: [(u64, u8); 29] = [
    /* tutorial */ (2, 0), (3, 2), (4, 5), (5, 20),
    (4, 4), (5, 9), (5, 13), (6, 17), (6, 40),
    (4, 6), (5, 14), (5, 18), (6, 22), (7, 53),
    (4, 6), (5, 15), (6, 20), (6, 25), (8, 63),
    (4, 8), (5, 17), (6, 23), (6, 28), (7, 55),
    (5, 8), (6, 19), (7, 25), (7, 30), (9, 67),
];

/// One level of the second campaign that `code` names, computed from its number alone.
///
/// It begins with a tutorial and brings in one [`Mechanic`] at a time. Every fifth level is hard,
/// and every tenth harder.
pub fn campaign_level2(
    code: &Code,
    number: u64,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    in_range("number", number, 1..=Shift::LAST_LEVEL)?;
    let mut rng = SeededRng::for_code(code, &format!("campaign 2 level {number}"));
    if number == 1 {
        return tutorial(code, &mut rng, budget);
    }
    let (colors, score) =
        LESSONS.get(number as usize - 2).copied().unwrap_or_else(|| after_lessons(number));
    let mut settings = Settings2::default();
    for mechanic in mechanics(number, &mut rng) {
        mechanic.add_to(&mut settings, colors, &mut rng);
    }
    aimed_level(settings, colors, score, code, &mut rng, budget)
}

/// The colours and the aimed score after the lessons. Both climb until level 120.
fn after_lessons(number: u64) -> (u64, u8) {
    let climb = number.min(120) - 30;
    let (extra_colors, first, last) = match number % 10 {
        0 => (3, 69, 86),
        5 => (2, 56, 70),
        1 | 6 => (0, 16, 24),
        2 | 7 => (1, 24, 33),
        3 | 8 => (1, 29, 40),
        _ => (1, 34, 46),
    };
    (6 + climb / 25 + extra_colors, (first + (last - first) * climb / 90) as u8)
}

fn mechanics(number: u64, rng: &mut SeededRng) -> Vec<Mechanic> {
    if number <= 30 {
        // The fourth level of each group of five revisits the previous group's mechanic.
        return Vec::from_iter(Mechanic::newest(if number % 5 == 4 {
            number.saturating_sub(5)
        } else {
            number
        }));
    }
    // A board has at most one sort of special empty cup. The easy level that follows each hard one
    // has at most one mechanic.
    let mut chosen: Vec<_> = Mechanic::ALL.into_iter().filter(|_| rng.below(3) == 0).collect();
    rng.shuffle(&mut chosen);
    let is_empty_cup =
        |one: &Mechanic| !matches!(one, Mechanic::HiddenLayers | Mechanic::LockedCups);
    let first_empty = chosen.iter().copied().find(is_empty_cup);
    chosen.retain(|one| !is_empty_cup(one) || Some(*one) == first_empty);
    chosen.truncate(if number % 5 == 1 { 1 } else { 2 + usize::from(number > 60) });
    chosen
}

/// The first level. It takes two pours, of which the first is the only one allowed and the second
/// cannot go wrong.
fn tutorial(
    code: &Code,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    let board = "AAAB/BBB/A".parse()?;
    let (board, flavours) = name_colors(&board, None, rng);
    let details = details(&board, flavours, difficulty(&board, budget)?);
    Level::proved(code, board, 2, details, budget)
}

/// Generator 2's level for a date written `YYYY-MM-DD`, in the series that `code` names. It has no
/// special cups, and grows harder from Monday to Sunday.
pub fn daily_level2(
    code: &Code,
    date: &str,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    let day = Day::read(date)?.weekday();
    let mut rng = SeededRng::for_code(code, &format!("daily 2 {date}"));
    let (colors, score) = (6 + u64::from(day), 15 + 11 * day);
    aimed_level(Settings2::default(), colors, score, code, &mut rng, budget)
}

fn aimed_level(
    mut settings: Settings2,
    colors: u64,
    score: u8,
    code: &Code,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    settings.basic.colors = Some(colors);
    let aimed = score.saturating_sub(2)..=score + 2;
    // There must always be a level, so failing all else the nearest score will do.
    for scores in [aimed.clone(), 0..=100] {
        let wanted = Wanted { scores: Some(scores), ..settings.wanted()? };
        if let Ok(found) = local_search::nearest(&wanted, aimed.clone(), rng, budget)? {
            return wanted.level(&found, None, code, rng, budget);
        }
    }
    Err(Error::check_failed("No candidate made a level."))
}
