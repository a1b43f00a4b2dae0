//! Reads a board in which `?` stands for a layer of unknown colour.

use super::diagnosis::Contents;
use super::written::loosely;
use super::{LockSpec, Order, Spec};
use crate::Error;
use crate::text::{counted, listed};
use crate::water_sort::board::{Board, Cup, MAX_COLORS, UNKNOWN};

const MOST_NAMED: usize = 8;

impl Board {
    /// As [`Board::new`], but `?` is read as a hidden layer of the colour [`UNKNOWN`].
    pub(crate) fn with_unknown_layers(spec: &Spec) -> Result<Self, Error> {
        let texts = spec.cups.iter().flatten().chain(&spec.cup_strings).flatten();
        if !texts.chain(&spec.layout).any(|text| text.contains('?')) {
            return Self::new(spec);
        }
        match Self::new(&Spec { takes_unknown: true, ..spec.clone() }) {
            Ok(board) if board.unknown_layers().next().is_some() => hide_unknown(spec, board),
            // Its `?` is a part of some label, or the mark for an empty slot.
            other => Self::new(spec).or(other),
        }
    }
}

fn hide_unknown(spec: &Spec, mut board: Board) -> Result<Board, Error> {
    for (index, cup) in board.cups.iter_mut().enumerate() {
        if cup.top() == Some(UNKNOWN) && !cup.is_locked {
            let other_order = match spec.order {
                Order::BottomFirst => "top_first",
                Order::TopFirst => "bottom_first",
            };
            let detail = format!(
                "Cup {index} has ? on top, but the top of an open cup can be seen. Name its colour, \
                 give the cup its lock, or set `order` to \"{other_order}\" if the cups are written \
                 the other way up."
            );
            let field = spec.layout.map_or(format!("cups[{index}]"), |_| "layout".into());
            return Err(Error::invalid(field, detail));
        }
        cup.hidden |= cup.unknown();
    }
    Ok(board)
}

impl Contents {
    pub(super) fn has_unknown(&self) -> bool {
        self.cups.iter().any(|cup| cup.unknown() != 0)
    }

    /// How many cups of this capacity are left for colours that nobody has seen, or else why the
    /// layers cannot fill whole cups whatever is hidden.
    pub(super) fn cups_left(&self, capacity: usize) -> Result<usize, String> {
        let (layers, totals) = (self.cups.iter().map(Cup::height).sum::<usize>(), self.totals());
        if !layers.is_multiple_of(capacity) {
            return Err(format!(
                "The board has {}, counting each ?, which cannot fill whole cups of {capacity}. \
                 Look for a layer that was left out or added, or set `capacity`.",
                counted(layers, "layer"),
            ));
        }
        let needed: usize = totals.iter().map(|total| total.div_ceil(capacity)).sum();
        (layers / capacity).checked_sub(needed).ok_or_else(|| {
            let odd = totals.iter().zip(&self.labels).filter(|(total, _)| *total % capacity != 0);
            // Where one layer is mistyped, a colour that overfills a cup is the first to look at.
            let over = odd.clone().filter(|&(&total, _)| total > capacity);
            let odd = over.chain(odd.filter(|&(&total, _)| total < capacity));
            let counts = odd.take(MOST_NAMED).map(|(total, name)| format!("{name} has {total}"));
            format!(
                "The colours that show need {} of {capacity}, but all the layers fill only {}: {}. \
                 Check the labels for a typo.",
                counted(needed, "cup"),
                layers / capacity,
                listed(counts),
            )
        })
    }

    /// Whether the first cup is more likely a table's header: words that occur nowhere else, above
    /// cups that all hide something. Unknown layers could make up any such "colours".
    pub(super) fn starts_with_header(&self) -> bool {
        let totals = self.totals();
        let is_lone_word = |&color: &u8| {
            let color = usize::from(color);
            totals.get(color) == Some(&1) && self.labels[color].chars().count() > 1
        };
        self.cups.split_first().is_some_and(|(first, others)| {
            first.height() > 2
                && first.layers().iter().all(is_lone_word)
                && others.iter().all(|cup| cup.is_empty() || cup.unknown() != 0)
        })
    }

    /// Adds up to `most` colours that only a special cup names, all of whose layers are unknown.
    pub(super) fn add_named_colors(&mut self, spec: &Spec, most: usize) {
        let most = MAX_COLORS.min(self.labels.len() + most);
        for entry in &spec.special_cups {
            let opener = match entry.lock {
                Some(LockSpec::Color(name)) => Some(name),
                _ => None,
            };
            for name in entry.only.into_iter().chain(opener) {
                let is_label = !["", "?"].contains(&name.trim()) && name.chars().nth(64).is_none();
                if self.labels.len() < most
                    && is_label
                    && self.labels.iter().all(|label| loosely(label) != loosely(name))
                {
                    self.labels.push(name.into());
                }
            }
        }
    }
}
