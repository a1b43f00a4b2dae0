//! Puts a spec's special cups on the board that was read from it.
//!
//! Only an entry that names something the board lacks is refused. One that makes the board
//! impossible, such as a lock whose key is in its own cup, is for the search to find out.

use super::contents::loosely;
use super::{LockSpec, Spec, SpecialCup};
use crate::error::in_range;
use crate::reason::reason;
use crate::text::{counted, listed};
use crate::water_sort::board::{Board, Cup, CupRule, Lock, MAX_CUPS};
use crate::{Arg, Error, Reason};

const MOST_COLORS_NAMED: usize = 12;

pub(super) fn apply(spec: &Spec, mut board: Board) -> Result<Board, Error> {
    (board.reveal, board.seals_full_cups) = (spec.reveal, spec.seal_full_cups);
    for (index, special) in spec.special_cups.iter().enumerate() {
        let entry = Entry { board: &board, index };
        let cup = entry.cup("cup", special.cup)?;
        let mut earlier = spec.special_cups[..index].iter();
        if let Some(first) = earlier.position(|other| other.cup == special.cup) {
            let detail = format!(
                "Cup {cup} already has an entry, `special_cups[{first}]`. \
                 Put all that is special about a cup in one entry."
            );
            return Err(entry.refusal("cup", detail, Reason::conflict()));
        }
        board.cups[cup] = entry.made_special(cup, special)?;
        board.has_locks |= special.lock.is_some();
    }
    board.open_locks();
    Ok(board)
}

/// One of `special_cups`.
struct Entry<'a> {
    board: &'a Board,
    index: usize,
}

impl Entry<'_> {
    fn made_special(&self, cup: usize, special: &SpecialCup) -> Result<Cup, Error> {
        let SpecialCup {
            cup: _,
            ref hidden,
            gives,
            receives,
            only,
            spare,
            takes_any,
            target,
            ref lock,
        } = *special;
        let hidden = self.hidden(cup, hidden)?;
        let only = only.map(|label| self.color("only", label)).transpose()?;
        let lock = lock.as_ref().map(|lock| self.lock(lock)).transpose()?;
        let rule = CupRule { gives, receives, only, spare, takes_any, target };
        Ok(self.board.cups[cup].special(hidden, rule, lock))
    }

    fn hidden(&self, cup: usize, places: &[u64]) -> Result<u32, Error> {
        let height = self.board.cups[cup].height() as u64;
        let Some(index) = places.iter().position(|&place| place >= height.saturating_sub(1)) else {
            return Ok(places.iter().fold(0, |all, place| all | 1 << place));
        };
        let place = places[index];
        let fault = if place < height {
            format!("Layer {place} is the top of cup {cup}, and a top layer is never hidden")
        } else {
            format!("Cup {cup} has {}, so there is no layer {place}", counted(height, "layer"))
        };
        let mend = match height {
            0 | 1 => "Leave `hidden` out".into(),
            2 => "Only layer 0, the bottom one, can be hidden".into(),
            _ => format!("Give places from 0 to {}, counted from the bottom", height - 2),
        };
        let reason = reason!(
            "cannot_be_hidden",
            "Layer {layer} of cup {cup} cannot be hidden: only those under the top one can.",
            cup = Arg::index(cup),
            layer = Arg::Index(place),
        );
        Err(self.refusal(&format!("hidden[{index}]"), format!("{fault}. {mend}."), reason))
    }

    fn lock(&self, lock: &LockSpec) -> Result<Lock, Error> {
        Ok(match *lock {
            LockSpec::Color(label) => Lock::Color(self.color("lock.color", label)?),
            LockSpec::Completed(count) => Lock::Completed(self.completed(count)?),
            LockSpec::ColorCups { color, count } => {
                match (self.color("lock.color", color)?, self.completed(count)?) {
                    (color, 1) => Lock::Color(color),
                    (color, count) => Lock::ColorCups { color, count },
                }
            }
            LockSpec::Moves(count) => {
                Lock::Moves(in_range(&self.field("lock.moves"), count, 1..=u8::MAX.into())? as u8)
            }
            LockSpec::Cups(ref cups) if cups.is_empty() => {
                let reason =
                    reason!("unclear_lock", "A lock must have exactly one thing that opens it.");
                let detail = "No cup is named. List at least one.".into();
                return Err(self.refusal("lock.cups", detail, reason));
            }
            LockSpec::Cups(ref cups) => {
                let mut bits = 0;
                for (index, &cup) in cups.iter().enumerate() {
                    bits |= 1 << self.cup(&format!("lock.cups[{index}]"), cup)?;
                }
                Lock::Cups(bits)
            }
            LockSpec::Key { cup, layer } => {
                let cup = self.cup("lock.key.cup", cup)?;
                let highest = self.board.cups[cup].capacity() as u64 - 1;
                if layer > highest {
                    let detail = format!(
                        "Cup {cup} has no place for a layer {layer}. \
                         Give a place from 0 to {highest}, counted from the bottom."
                    );
                    let reason = reason!(
                        "no_such_layer",
                        "Cup {cup} has no place for a layer {layer}.",
                        cup = Arg::index(cup),
                        layer = Arg::Index(layer),
                    );
                    return Err(self.refusal("lock.key.layer", detail, reason));
                }
                Lock::Key { cup: cup as u8, layer: layer as u8 }
            }
        })
    }

    fn completed(&self, count: u64) -> Result<u8, Error> {
        Ok(in_range(&self.field("lock.completed"), count, 1..=MAX_CUPS as u64)? as u8)
    }

    fn cup(&self, field: &str, cup: u64) -> Result<usize, Error> {
        let last = self.board.cups.len() as u64 - 1;
        if cup > last {
            let detail = format!("There is no cup {cup}. Give a cup from 0 to {last}.");
            return Err(self.refusal(field, detail, Reason::no_such_cup(cup, last + 1)));
        }
        Ok(cup as usize)
    }

    fn color(&self, field: &str, label: &str) -> Result<u8, Error> {
        color_named(self.board, label, || self.field(field))
    }

    fn field(&self, name: &str) -> String {
        format!("special_cups[{}].{name}", self.index)
    }

    fn refusal(&self, field: &str, detail: String, reason: Reason) -> Error {
        Error::invalid(self.field(field), detail).because(reason)
    }
}

/// The colour that a `field` of the spec names.
pub(super) fn color_named(
    board: &Board,
    label: &str,
    field: impl FnOnce() -> String,
) -> Result<u8, Error> {
    let colors = 0..board.color_count() as u8;
    let loose_match = || {
        let label = loosely(&format!("{label:.4096}"));
        colors.clone().find(|&color| loosely(board.label(color)) == label)
    };
    board.color_named(label).or_else(loose_match).ok_or_else(|| {
        let named = colors.clone().take(MOST_COLORS_NAMED).map(|color| board.label(color));
        let rest = (colors.len() > MOST_COLORS_NAMED).then_some("others");
        let mend = match colors.len() {
            0 => "The board is empty, so leave it out".into(),
            _ => format!("Name one of the board's colours: {}", listed(named.chain(rest))),
        };
        let label = format!("{label:.64}");
        let reason = reason!("no_such_color", "No layer is “{color}”.", color = &*label);
        Error::invalid(field(), format!("No layer is \"{label}\". {mend}.")).because(reason)
    })
}
