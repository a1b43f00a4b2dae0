//! The layers of a board that may not add up yet, and what can be counted in them.

use std::borrow::Cow;

use super::{LockSpec, Spec};
use crate::reason::{Counted, reason};
use crate::text::{counted, folded, listed};
use crate::water_sort::board::{Cup, MAX_COLORS, MAX_LAYERS, UNKNOWN};
use crate::{Error, ErrorKind};

pub(super) const DEFAULT_CAPACITY: usize = 4;
/// How many colours a refusal lists.
pub(super) const MOST_NAMED: usize = 8;

/// A label without its letter case or Unicode form. It also loses what keyboards differ in: whether
/// they add the selector that asks for an emoji's coloured form.
pub(super) fn loosely(label: &str) -> String {
    folded(label).replace('\u{fe0f}', "")
}

/// The layers in each cup, before the cups have capacities.
pub(super) struct Contents {
    pub(super) cups: Vec<Cup>,
    pub(super) labels: Vec<String>,
}

impl Contents {
    /// The number of layers of each colour.
    pub(super) fn totals(&self) -> Vec<usize> {
        let mut totals = vec![0; self.labels.len()];
        let known = self.cups.iter().flat_map(Cup::layers).filter(|&&color| color != UNKNOWN);
        known.for_each(|&color| totals[usize::from(color)] += 1);
        totals
    }

    /// Whether the colours fill whole cups of some one capacity.
    pub(super) fn is_balanced(&self) -> bool {
        self.likeliest_capacity().0 == 0
    }

    /// The fewest layers that must be wrong if the cups are alike, and the capacity then.
    pub(super) fn likeliest_capacity(&self) -> (usize, usize) {
        let totals = self.totals();
        let wrong_layers = |capacity: usize| {
            let off = |total: &usize| (total % capacity).min(capacity - total % capacity);
            let spilled = self.cups.iter().map(|cup| cup.height().saturating_sub(capacity));
            (totals.iter().map(off).sum::<usize>().max(spilled.sum()), capacity)
        };
        // A tie goes to the default, and then to the smaller capacity.
        (2..=MAX_LAYERS).map(wrong_layers).fold(wrong_layers(DEFAULT_CAPACITY), |best, other| {
            if other.0 < best.0 { other } else { best }
        })
    }

    pub(super) fn cups_where(&self, is_wanted: impl Fn(&Cup) -> bool) -> Vec<usize> {
        (0..self.cups.len()).filter(|&index| is_wanted(&self.cups[index])).collect()
    }

    pub(super) fn has_unknown(&self) -> bool {
        self.cups.iter().any(|cup| cup.unknown() != 0)
    }

    /// How many cups of this capacity are left for colours that nobody has seen, or else why the
    /// layers cannot fill whole cups whatever is hidden.
    pub(super) fn cups_left(&self, capacity: usize) -> Result<usize, Error> {
        let (layers, totals) = (self.cups.iter().map(Cup::height).sum::<usize>(), self.totals());
        if !layers.is_multiple_of(capacity) {
            let detail = format!(
                "The board has {}, counting each ?, which cannot fill whole cups of {capacity}. \
                 Look for a layer that was left out or added, or set `capacity`.",
                counted(layers, "layer"),
            );
            return Err(Error::new(ErrorKind::Invalid, detail).because(reason!(
                "uneven_total",
                "The board has {layers}, counting each ?, which cannot fill whole cups of \
                 {capacity}. Look for a layer that was left out or added.",
                layers = Counted(layers, "layer"),
                capacity = capacity,
            )));
        }
        let needed: usize = totals.iter().map(|total| total.div_ceil(capacity)).sum();
        (layers / capacity).checked_sub(needed).ok_or_else(|| {
            let odd = totals.iter().zip(&self.labels).filter(|(total, _)| *total % capacity != 0);
            // Where one layer is mistyped, a colour that overfills a cup is the first to look at.
            let over = odd.clone().filter(|&(&total, _)| total > capacity);
            let odd = over.chain(odd.filter(|&(&total, _)| total < capacity));
            let counts = odd.take(MOST_NAMED).map(|(total, name)| format!("{name} has {total}"));
            let detail = format!(
                "The colours that show need {} of {capacity}, but all the layers fill only {}: {}. \
                 Check the labels for a typo.",
                counted(needed, "cup"),
                layers / capacity,
                listed(counts),
            );
            Error::new(ErrorKind::Invalid, detail).because(reason!(
                "too_few_unknown",
                "The colours that show need {needed} to fill whole cups, but all the layers fill \
                 only {filled}. Check the colours.",
                needed = Counted(needed, "cup"),
                filled = layers / capacity,
            ))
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

    /// Adds up to `most` colours that only a special cup or the goal names, all of whose layers are unknown.
    pub(super) fn add_named_colors(&mut self, spec: &Spec, most: usize) {
        let most = MAX_COLORS.min(self.labels.len() + most);
        let named_by_cups = spec.special_cups.iter().flat_map(|entry| {
            let opener = match entry.lock {
                Some(LockSpec::Color(color) | LockSpec::ColorCups { color, .. }) => Some(color),
                _ => None,
            };
            entry.only.into_iter().chain(opener)
        });
        for name in named_by_cups.chain(spec.goal_colors.iter().copied()) {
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

/// What tells colours apart where their totals cannot. A phone's keyboard starts each line with a
/// capital, so words are taken loosely. Single letters may differ in case on purpose.
pub(super) fn likely_color(label: &str) -> Cow<'_, str> {
    if label.chars().count() == 1 { label.into() } else { loosely(label).into() }
}
