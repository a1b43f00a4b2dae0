//! Tells a board from the other lists in a file, and a board's padding from its colours. The
//! evidence is that colours fill whole cups, which moves, positions and prices seldom do.

use super::heights::{Cup, Padding, Side, fill_whole_cups};
use super::{BLANK, Slot, WrittenBoard};

/// Labels that are never colours.
const EMPTY_WORDS: [&str; 13] = [
    "-1", "-", "_", ".", "air", "blank", "empty", "free", "nil", "none", "nothing", "null", "void",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli::import) enum Likeness {
    /// A trivial board, or one with a mistake. It is looked for only where a level is expected.
    Plausible,
    /// Several colours are mixed, and fill whole cups of three layers or more.
    Convincing,
}

impl WrittenBoard {
    /// `is_named_cups` is whether the name of the field that holds it speaks of cups.
    pub(super) fn is_at_least(&self, least: Likeness, is_named_cups: bool) -> bool {
        let labels = [BLANK].into_iter().chain(self.padding_labels());
        let mut paddings = labels.flat_map(|label| Side::BOTH.map(|side| Padding { label, side }));
        paddings.any(|padding| {
            let totals = self.totals(padding);
            if totals.is_empty() || totals.iter().sum::<usize>() < 2 * totals.len() {
                return false;
            }
            let heights = self.heights(padding, true).into_iter();
            let mut balanced = heights
                .filter_map(|height| self.cups(padding, height, false).ok())
                .filter(|cups| cups.len() > 1 && fill_whole_cups(&totals, cups))
                .filter(|cups| has_few_heights(cups) && totals.iter().all(|&total| total > 1));
            let shows_room = || {
                self.slots.iter().any(|slot| padding.is_empty(slot))
                    || self.cups.iter().any(|cup| cup.slots == 0)
            };
            match least {
                Likeness::Convincing => balanced
                    .any(|cups| self.is_mixed(&cups) && (has_room(&cups) || !self.could_be_mask())),
                Likeness::Plausible => {
                    is_named_cups
                        || balanced.any(|cups| has_room(&cups) || self.is_mixed(&cups))
                        || shows_room() && self.nearly_fills(&totals)
                }
            }
        })
    }

    /// Whether balanced cups are too well mixed to be a table or a pattern.
    fn is_mixed(&self, cups: &[Cup]) -> bool {
        let filled = cups.iter().map(|cup| &self.slots[cup.layers.clone()]);
        let filled: Vec<&[Slot]> = filled.filter(|layers| !layers.is_empty()).collect();

        cups.iter().any(|cup| cup.capacity > 2)
            && filled.iter().any(|layers| layers.iter().any(|one| one.label != layers[0].label))
            && filled.iter().any(|layers| *layers != filled[0])
    }

    fn could_be_mask(&self) -> bool {
        self.labels.iter().all(|label| label == "0" || label == "1")
    }

    /// Whether the colours would fill whole cups but for a mistake or two.
    fn nearly_fills(&self, totals: &[usize]) -> bool {
        let layers: usize = totals.iter().sum();
        let wrong = |height: usize| -> usize {
            totals.iter().map(|total| (total % height).min(height - total % height)).sum()
        };
        let mut heights = self.tallest().map_or(4..=6, |tallest| tallest.max(4) - 1..=tallest);
        let colors = totals.iter().filter(|&&total| total > 2).count();
        colors > 1
            && totals.len() <= colors + 2
            && heights.any(|height| wrong(height) <= (layers / 10).clamp(2, 4))
    }

    /// The labels that could be padding: the usual ones, any that fills a cup, and a word that
    /// lies only at one end of the cups.
    pub(in crate::cli::import) fn padding_labels(&self) -> impl Iterator<Item = u8> {
        let labels = (0..self.labels.len()).map(|index| index as u8 + 1);
        labels.filter(|&label| {
            self.is_usual_padding(label)
                || self.fills_a_cup(label)
                || self.is_word_at_one_end(label)
        })
    }

    fn is_word_at_one_end(&self, label: u8) -> bool {
        let is_sorted = |is_last: bool| {
            self.written_cups()
                .all(|(_, slots)| slots.is_sorted_by_key(|slot| (slot.label == label) == is_last))
        };
        let is_even = self.cups.iter().all(|cup| cup.slots == self.cups[0].slots);
        !self.is_flat()
            && is_even
            && self.label(label).parse::<i64>().is_err()
            && (is_sorted(true) || is_sorted(false))
    }

    pub(in crate::cli::import) fn is_usual_padding(&self, label: u8) -> bool {
        self.label(label) == "0" || self.is_empty_word(label)
    }

    fn is_empty_word(&self, label: u8) -> bool {
        EMPTY_WORDS.iter().any(|word| self.label(label).eq_ignore_ascii_case(word))
    }

    /// In a flat array, the empty cups come last.
    fn fills_a_cup(&self, label: u8) -> bool {
        let is_all = |slots: &[Slot]| slots.len() > 1 && slots.iter().all(|one| one.label == label);
        self.is_flat() && self.slots.last_chunk::<3>().is_some_and(|last| is_all(last))
            || self.written_cups().any(|(_, slots)| is_all(slots))
    }

    /// Whether a game that meant this padding would have written the board as it is. That decides
    /// between readings that are both valid.
    pub(in crate::cli::import) fn is_natural(&self, padding: Padding) -> bool {
        if padding.label == BLANK {
            // A level seldom starts with a finished cup of the very label that pads most games,
            // or of one that outnumbers every colour.
            let total = |label| self.slots.iter().filter(|slot| slot.label == label).count();
            let totals = self.totals(padding);
            let is_commonest =
                |label| totals.iter().filter(|&&one| one >= total(label)).count() == 1;
            return !self.padding_labels().any(|label| {
                self.is_empty_word(label)
                    || self.fills_a_cup(label) && (self.label(label) == "0" || is_commonest(label))
            });
        }
        // A game that pads its cups has no second way to write an empty one.
        self.is_empty_word(padding.label)
            || self.cups.iter().all(|cup| cup.slots > 0)
                && self.slots.iter().all(|slot| slot.label != BLANK)
    }
}

/// Cups of many heights can hold any totals, so that they do is no evidence.
fn has_few_heights(cups: &[Cup]) -> bool {
    let heights = cups.iter().fold(0_u128, |heights, cup| heights | 1 << cup.capacity);
    heights.count_ones() <= 4
}

fn has_room(cups: &[Cup]) -> bool {
    cups.iter().any(|cup| cup.layers.len() < cup.capacity)
}
