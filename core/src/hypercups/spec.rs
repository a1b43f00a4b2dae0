//! A puzzle as its author writes it, and the checks that make it a valid position.

use super::rules::Row;
use super::{Cup, Hypercups, MAX_PLAYED_CUPS};
use crate::error::in_range;
use crate::reason::reason;
use crate::{Error, Reason};

const MAX_LIKE_CUPS: u64 = 1_000_000_000;
const MAX_LIKE_SIDES: u64 = 1_000_000;
const MAX_MIXED_SIDES: u64 = 1_000;

/// A hypercups puzzle, not yet checked. [`Hypercups::new`] checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spec {
    /// How many like cups there are, up to 10^9.
    pub cups: Option<u64>,
    /// How many different cups each move turns.
    pub flips: u64,
    /// How many sides a cup has: 2 (the default) to 10^6, or to 1,000 with `each`.
    pub sides: Option<u64>,
    /// The side that a cup starts on. The default is 0.
    pub start: Option<u64>,
    /// The side that a cup must end on. The default is 1.
    pub goal: Option<u64>,
    /// Instead of `cups`: up to 1,000 cups, one by one.
    pub each: Option<Vec<CupSpec>>,
}

/// One cup of a [`Spec`]. What it leaves out comes from the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CupSpec {
    /// How many sides it has: 2 to 1,000.
    pub sides: Option<u64>,
    /// The side that it starts on.
    pub start: Option<u64>,
    /// The side that it must end on.
    pub goal: Option<u64>,
}

impl Hypercups {
    /// Checks a puzzle. More flips than cups is valid, and leaves no move to make.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let row = match (spec.cups, &spec.each) {
            (Some(count), None) => spec.like_cups(count)?,
            (None, Some(each)) => spec.listed_cups(each)?,
            (Some(_), Some(_)) => {
                let detail = "`cups` and `each` both say which cups there are. Give only one.";
                return Err(Error::conflict("each", detail));
            }
            (None, None) => {
                let detail =
                    "There are no cups. Give their number in `cups`, or list them in `each`.";
                return Err(Error::invalid("cups", detail).because(Reason::no_cups()));
            }
        };
        if spec.flips == 0 {
            let detail = "`flips` is 0, but a move must turn some cups. Give 1 or more.";
            let reason = reason!("no_flips", "A move must turn at least one cup.");
            return Err(Error::invalid("flips", detail).because(reason));
        }
        Ok(Self { row, flips: spec.flips })
    }
}

impl Spec {
    fn like_cups(&self, count: u64) -> Result<Row, Error> {
        let count = in_range("cups", count, 1..=MAX_LIKE_CUPS)?;
        let sides = in_range("sides", self.sides.unwrap_or(2), 2..=MAX_LIKE_SIDES)?;
        let side =
            |field: &str, side| checked_side(side, sides, || (field.into(), "Each cup".into()));
        let (side, goal) = (side("start", self.start_side())?, side("goal", self.goal_side())?);
        Ok(Row::Like { count, cup: Cup { sides: sides as u32, side, goal } })
    }

    fn listed_cups(&self, each: &[CupSpec]) -> Result<Row, Error> {
        if each.is_empty() {
            let detail = "`each` is empty. List at least one cup.";
            return Err(Error::invalid("each", detail).because(Reason::no_cups()));
        }
        if each.len() as u64 > MAX_PLAYED_CUPS {
            let detail = format!(
                "`each` lists {} cups. The limit is {MAX_PLAYED_CUPS}; \
                 more can be given through `cups` if they are all alike.",
                each.len()
            );
            let reason = Reason::too_many_cups(MAX_PLAYED_CUPS);
            return Err(Error::over_limit("each", detail).because(reason));
        }
        let usual_sides = in_range("sides", self.sides.unwrap_or(2), 2..=MAX_MIXED_SIDES)?;
        let cups = each.iter().enumerate().map(|(index, cup)| {
            let sides = match cup.sides {
                Some(own) => in_range(&format!("each[{index}].sides"), own, 2..=MAX_MIXED_SIDES)?,
                None => usual_sides,
            };
            let side = |name: &str, own: Option<u64>, usual| {
                checked_side(own.unwrap_or(usual), sides, || {
                    let field = own.map_or(name.into(), |_| format!("each[{index}].{name}"));
                    (field, format!("Cup {index}"))
                })
            };
            Ok(Cup {
                sides: sides as u32,
                side: side("start", cup.start, self.start_side())?,
                goal: side("goal", cup.goal, self.goal_side())?,
            })
        });
        cups.collect::<Result<_, _>>().map(Row::Each)
    }

    fn start_side(&self) -> u64 {
        self.start.unwrap_or(0)
    }

    fn goal_side(&self) -> u64 {
        self.goal.unwrap_or(1)
    }
}

/// Passes a side that a cup has. `blame` gives the field and the cup's name for a refusal.
fn checked_side(
    side: u64,
    sides: u64,
    blame: impl FnOnce() -> (String, String),
) -> Result<u32, Error> {
    if side < sides {
        return Ok(side as u32);
    }
    let (field, cup) = blame();
    let detail = format!(
        "{cup} has {sides} sides, counted from 0, so there is no side {side}. \
         Give `{field}` a number from 0 to {}.",
        sides - 1
    );
    Err(Error::invalid(field, detail).because(reason!(
        "no_such_side",
        "A cup with {sides} sides has no side {side}: its last is {last}.",
        sides = sides,
        side = side,
        last = sides - 1,
    )))
}
