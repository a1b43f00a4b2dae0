//! What can be asked of a level. Every level has two or three empty jugs, a tap and a drain, and a
//! target that plain filling misses.

use super::survey::Candidate;
use super::{Details, Jugs, Unit};
use crate::error::in_range;
use crate::{Error, Level, MoveRange, Reason};

/// The largest jug that a level may have.
pub(super) const MAX_LITRES: u8 = 100;
/// The largest jug for which every puzzle of two or three jugs is listed.
pub(super) const LISTED_LITRES: u8 = 20;

/// What a jug level should be like.
///
/// With generator 1, every puzzle that meets the settings is equally likely, and with generator 2
/// every solution. One is found whenever one exists, except with three jugs and a `max_capacity`
/// above 20, where a fixed number are tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How many jugs: 2 or 3. The default is 2, or in generator 2 up to 20 litres either.
    pub jugs: Option<u64>,
    /// The smallest size that a jug may have. The default is 2.
    pub min_capacity: Option<u64>,
    /// The largest size that a jug may have, at most 100. The default is 20.
    pub max_capacity: Option<u64>,
    /// The fewest moves. With both ends open, 4 to 8.
    pub moves: MoveRange,
    /// If true, only puzzles with [`Details::needs_every_jug`]. False, the default, allows any.
    pub needs_every_jug: Option<bool>,
    /// The puzzle's unit. It has no part in which puzzle is made.
    pub unit: Unit,
}

/// Checked settings.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) jugs: u64,
    pub(super) smallest: u8,
    pub(super) largest: u8,
    pub(super) moves: MoveRange,
    pub(super) needs_every_jug: bool,
    pub(super) unit: Unit,
}

/// The same settings, for generator 2. It spreads its levels evenly over the solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings2 {
    /// The settings that generator 1 has too.
    pub basic: Settings,
}

impl From<Settings> for Settings2 {
    fn from(basic: Settings) -> Self {
        Self { basic }
    }
}

impl Settings {
    /// Whether levels come from the list of all puzzles up to 20 litres. After
    /// [`warm_up`](super::warm_up) they take microseconds, whatever the budget.
    pub fn is_listed(&self) -> bool {
        self.max_capacity.is_none_or(|largest| largest <= LISTED_LITRES.into())
    }

    pub(super) fn checked(&self) -> Result<Request, Error> {
        let jugs = in_range("jugs", self.jugs.unwrap_or(2), 2..=3)?;
        let size =
            |field, size| in_range(field, size, 1..=MAX_LITRES.into()).map(|size| size as u8);
        let smallest = size("min_capacity", self.min_capacity.unwrap_or(2))?;
        let largest = size("max_capacity", self.max_capacity.unwrap_or(LISTED_LITRES.into()))?;
        if smallest > largest {
            let detail = format!(
                "`min_capacity` is {smallest}, above `max_capacity` at {largest}. \
                 Lower the first or raise the second."
            );
            let reason = Reason::backwards(smallest.into(), largest.into());
            return Err(Error::invalid("min_capacity", detail).because(reason));
        }
        let open = self.moves == MoveRange::default();
        let moves = if open { MoveRange { min: Some(4), max: Some(8) } } else { self.moves };
        let needs_every_jug = self.needs_every_jug.unwrap_or(false);
        Ok(Request { jugs, smallest, largest, moves, needs_every_jug, unit: self.unit })
    }

    pub(super) fn in_unit(&self, mut level: Level<Jugs, Details>) -> Level<Jugs, Details> {
        level.puzzle.unit = self.unit;
        level
    }
}

impl Request {
    pub(super) fn has_sizes_of(&self, puzzle: &Candidate) -> bool {
        puzzle.smallest() >= self.smallest && puzzle.largest() <= self.largest
    }

    /// The refusal for sizes that allow no puzzle of any length.
    pub(super) fn sizes_refusal(&self) -> Error {
        let (Self { jugs, smallest, .. }, largest) = (self, self.unit.of(self.largest));
        let that = if self.needs_every_jug { " that needs every jug" } else { "" };
        let detail = format!(
            "No {jugs} jugs of different sizes from {smallest} to {largest} make a \
             puzzle{that}. Raise `max_capacity` or lower `min_capacity`."
        );
        Error::no_such_puzzle("max_capacity", detail)
    }
}
