//! Special cups in JSON.

use pourhouse_core::water_sort::{self as core, Board, Lock, LockSpec};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::label::Label;
use crate::kinds::filled;
use crate::problem::Problem;
use crate::reason::BareReason;

/// What is special about one cup. A cup is *complete* when it is open, full of one colour, hides
/// nothing, and need not end empty.
#[derive(Deserialize, Serialize, ToSchema)]
pub(super) struct SpecialCup {
    /// The cup's number. Those that `empty_cups` adds come after the others.
    cup: u32,
    /// The places of hidden layers, counted from the bottom whatever `order` says; never the top
    /// one. A pour leaves a hidden layer behind. It is revealed on coming to the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<Vec<u32>>,
    /// If false, nothing is poured out of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    gives: Option<bool>,
    /// If false, nothing is poured into it, and it must end empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    receives: Option<bool>,
    /// It takes this colour alone, and is complete with no other.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    only: Option<Label>,
    /// If true, it must end empty. A cup that holds one layer is always a spare.
    #[serde(skip_serializing_if = "Option::is_none")]
    spare: Option<bool>,
    /// If true, any colour may be poured onto any other in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    takes_any: Option<bool>,
    /// If true, the board is finished as soon as every such cup is complete, and any `goal_colors`
    /// are. Colours need not fill whole cups.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lock: Option<CupLock>,
}

/// A locked cup neither gives nor receives until it opens, which is for good. Give one field, or
/// `color` with `completed`.
#[derive(Default, Deserialize, Serialize, ToSchema)]
struct CupLock {
    /// It opens when some cup is complete in this colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    color: Option<Label>,
    /// It opens when this many cups are complete at once: in any colours, or all in `color`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 64)]
    completed: Option<u32>,
    /// It opens when any of these cups is complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    cups: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<LockKey>,
    /// It opens after this many pours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 255)]
    moves: Option<u32>,
}

/// The lock opens when this layer of an open cup is on top, or gone.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
struct LockKey {
    cup: u32,
    /// Counted from the bottom.
    layer: u32,
}

/// What is revealed when a hidden layer comes to the top: that `layer` (the default), or the `run`
/// of hidden layers of its colour that it heads.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reveal {
    Layer,
    Run,
}

impl From<Reveal> for core::Reveal {
    fn from(reveal: Reveal) -> Self {
        match reveal {
            Reveal::Layer => Self::Layer,
            Reveal::Run => Self::Run,
        }
    }
}

pub(super) fn special_cups(entries: &[SpecialCup]) -> Result<Vec<core::SpecialCup<'_>>, Problem> {
    let mut cups = Vec::with_capacity(entries.len());
    for (index, entry) in entries.iter().enumerate() {
        let mut cup = core::SpecialCup::new(entry.cup.into());
        cup.hidden = widened(entry.hidden.as_deref().unwrap_or_default());
        cup.gives = entry.gives.unwrap_or(cup.gives);
        cup.receives = entry.receives.unwrap_or(cup.receives);
        cup.only = entry.only.as_ref().map(|label| &*label.0);
        cup.spare = entry.spare.unwrap_or(cup.spare);
        cup.takes_any = entry.takes_any.unwrap_or(cup.takes_any);
        cup.target = entry.target.unwrap_or(cup.target);
        cup.lock = entry.lock.as_ref().map(|lock| lock.spec(index)).transpose()?;
        cups.push(cup);
    }
    Ok(cups)
}

/// An entry for each cup that is not plain.
pub(super) fn write_special_cups(board: &Board) -> Vec<SpecialCup> {
    let label = |color: u8| Label(board.label(color).into());
    let lock = |lock: Lock| {
        let json = CupLock { color: lock.color().map(label), ..CupLock::default() };
        match lock {
            Lock::Completed(count) | Lock::ColorCups { count, .. } => {
                CupLock { completed: Some(count.into()), ..json }
            }
            Lock::Cups(_) => {
                CupLock { cups: Some(lock.cups().map(|cup| cup as u32).collect()), ..json }
            }
            Lock::Key { cup, layer } => {
                CupLock { key: Some(LockKey { cup: cup.into(), layer: layer.into() }), ..json }
            }
            Lock::Moves(left) => CupLock { moves: Some(left.into()), ..json },
            _ => json,
        }
    };
    let entries = (0..).zip(board.cups()).filter_map(|(index, cup)| {
        let places = 0..cup.layers().len() as u32;
        let (hidden, rule) = (places.filter(|&place| cup.is_hidden(place as usize)), cup.rule());
        let entry = SpecialCup {
            cup: index,
            hidden: filled(Some(hidden.collect())),
            gives: (!rule.gives).then_some(false),
            receives: (!rule.receives).then_some(false),
            only: rule.only.map(label),
            spare: rule.spare.then_some(true),
            takes_any: rule.takes_any.then_some(true),
            target: rule.target.then_some(true),
            lock: cup.lock().map(lock),
        };
        (entry.hidden.is_some() || !cup.is_plain()).then_some(entry)
    });
    entries.collect()
}

impl CupLock {
    fn spec(&self, entry: usize) -> Result<LockSpec<'_>, Problem> {
        let key = |LockKey { cup, layer }| LockSpec::Key { cup: cup.into(), layer: layer.into() };
        let by_complete_cups = match (&self.color, self.completed.map(u64::from)) {
            (Some(Label(color)), Some(count)) => {
                ("color", Some(LockSpec::ColorCups { color, count }))
            }
            (Some(Label(color)), None) => ("color", Some(LockSpec::Color(color))),
            (None, count) => ("completed", count.map(LockSpec::Completed)),
        };
        let conditions = [
            by_complete_cups,
            ("cups", filled(self.cups.as_deref()).map(|cups| LockSpec::Cups(widened(cups)))),
            ("key", self.key.map(key)),
            ("moves", self.moves.map(|count| LockSpec::Moves(count.into()))),
        ];
        let mut given = conditions.into_iter().filter_map(|(name, lock)| Some((name, lock?)));
        let detail = match (given.next(), given.next()) {
            (Some((_, lock)), None) => return Ok(lock),
            (Some((first, _)), Some((second, _))) => {
                format!("A lock opens in one way. Give `{first}` or `{second}`, not both.")
            }
            (None, _) => {
                "Nothing opens this lock. Give one of `color`, `completed`, `cups`, `key` \
                          and `moves`, or leave `lock` out."
                    .into()
            }
        };
        let reason = BareReason::new("unclear_lock");
        Err(Problem::invalid(format!("special_cups[{entry}].lock"), detail).because(reason))
    }
}

fn widened(numbers: &[u32]) -> Vec<u64> {
    numbers.iter().map(|&number| number.into()).collect()
}
