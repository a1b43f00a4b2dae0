//! The settings that both generators take, and the details that both give with a level.

use super::{Difficulty, Flavour, Grade};
use crate::MoveRange;
use crate::water_sort::Rules;

/// What kind of level to make. No cup of a level starts served.
///
/// ```
/// use pourhouse_core::water_sort::Settings;
/// use pourhouse_core::{Budget, Code, Generator};
///
/// let code = Code::read("harbour")?.expect("the code is not blank");
/// let level = Settings::default().generate(&code, &Budget::default())?;
/// assert_eq!(level.details.layout, "SCGW/WWGL/GSSW/LGCC/LSLC/-/-");
/// assert_eq!(level.moves.len(), 13);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// 2 to 20; 5 by default.
    pub colors: Option<u64>,
    /// The layers in a cup: 3 to 8; 4 by default.
    pub capacity: Option<u64>,
    /// 1 to 4; 2 by default.
    pub empty_cups: Option<u64>,
    /// How much a pour moves. Only generator 2 has whole runs.
    pub rules: Rules,
    /// Any, by default.
    pub difficulty: Option<Grade>,
    /// Any, by default.
    pub moves: MoveRange,
}

/// What a level says about its board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The flavour of each colour, by the colour's number. None if the caller named the colours.
    pub palette: Vec<Flavour>,
    /// The cups in the flavours' letters, such as `SLSL/LSLS/-/-`. The caller's own colours are
    /// [`A`, `B` and so on](Self::own_letters).
    pub layout: String,
    /// How tricky it is.
    pub difficulty: Difficulty,
    /// The score by which its generator chose it, and by which sheets are dealt. For generator 2 it
    /// equals the score in `difficulty`. For generator 1 it comes from 100 games by one simulated
    /// player: each game that got stuck adds 1, and each that finished short of three stars adds a
    /// half.
    pub own_score: u8,
}

impl Details {
    /// The letters in a layout for the caller's own colours, in the order of their numbers.
    pub fn own_letters() -> impl Iterator<Item = char> {
        ('A'..='Z').chain('a'..='z')
    }
}
