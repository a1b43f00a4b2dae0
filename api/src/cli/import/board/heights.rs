//! Stands a board's slots in cups, given which label is padding and how tall a cup is.

use std::ops::Range;

use super::{BLANK, MOST_CUPS, Slot, WrittenBoard};

/// The tallest cup that a puzzle may have.
const MOST_LAYERS: usize = 24;
const USUAL_HEIGHT: usize = 4;

/// The end of a cup's list at which its empty slots are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::cli::import) enum Side {
    End,
    Start,
}

impl Side {
    pub(in crate::cli::import) const BOTH: [Self; 2] = [Self::End, Self::Start];
}

/// How a board writes its empty slots. A blank slot is empty whatever `label` is.
#[derive(Clone, Copy)]
pub(in crate::cli::import) struct Padding {
    pub(in crate::cli::import) label: u8,
    pub(in crate::cli::import) side: Side,
}

impl Padding {
    pub(in crate::cli::import) fn is_empty(self, slot: &Slot) -> bool {
        slot.label == BLANK || slot.label == self.label
    }
}

#[derive(Clone)]
pub(in crate::cli::import) struct Cup {
    /// Which of the board's slots are its layers.
    pub(in crate::cli::import) layers: Range<usize>,
    pub(in crate::cli::import) capacity: usize,
}

/// Why the slots do not stand in cups.
pub(in crate::cli::import) enum Fault {
    /// This cup has an empty slot where a layer must be.
    Gap(usize),
    /// The cups are padded to several heights, but some cup does not show its own.
    Uneven,
    /// A flat array does not divide into cups.
    Remainder,
}

impl WrittenBoard {
    /// The number of layers of each colour.
    pub(in crate::cli::import) fn totals(&self, padding: Padding) -> Vec<usize> {
        let mut totals = vec![0; self.labels.len() + 1];
        for slot in self.slots.iter().filter(|slot| !padding.is_empty(slot)) {
            totals[usize::from(slot.label)] += 1;
        }
        totals.retain(|&total| total > 0);
        totals
    }

    /// The most slots in a cup that does not state its capacity.
    pub(in crate::cli::import) fn tallest(&self) -> Option<usize> {
        self.cups.iter().filter(|cup| cup.capacity.is_none()).map(|cup| cup.slots).max()
    }

    /// The heights worth trying for cups that do not state their own, the likeliest first.
    /// `must_fill` is whether the colours have to fill whole cups.
    pub(in crate::cli::import) fn heights(&self, padding: Padding, must_fill: bool) -> Vec<usize> {
        let totals = self.totals(padding);
        let divides = |height: &usize| !must_fill || totals.iter().all(|total| total % height == 0);
        if self.is_flat() {
            // Cups of two would fit nearly any array, and so would hide what its padding shows.
            let heights = (3..=MOST_LAYERS).rev().filter(divides);
            return heights.filter(|&height| self.slots.len().is_multiple_of(height)).collect();
        }
        let Some(tallest) = self.tallest() else { return vec![USUAL_HEIGHT] };
        if self.padded_heights(padding).next().is_some() {
            return vec![tallest];
        }
        // Cups that are all written at one height are full, or padded with a label yet to be found.
        if tallest > 2 && self.cups.iter().all(|cup| cup.slots == tallest) {
            return vec![tallest];
        }
        let mut heights: Vec<usize> = if must_fill && self.capacity_field.is_none() {
            (tallest.max(2)..=MOST_LAYERS).filter(divides).collect()
        } else {
            vec![if tallest > 2 { tallest } else { USUAL_HEIGHT }]
        };
        // Cups of two layers are rare, and half-full cups of four are a common first level.
        heights.sort_by_key(|&height| height == 2);
        heights
    }

    /// The cups, `height` tall where neither they nor their padding say otherwise. `is_given`
    /// puts the height above the padding.
    pub(in crate::cli::import) fn cups(
        &self,
        padding: Padding,
        height: usize,
        is_given: bool,
    ) -> Result<Vec<Cup>, Fault> {
        let sizes: Vec<(usize, usize)> = if self.is_flat() {
            let count = self.slots.len() / height;
            if count * height != self.slots.len() || count > MOST_CUPS {
                return Err(Fault::Remainder);
            }
            vec![(height, height); count]
        } else {
            let is_uneven = !is_given && self.is_uneven(padding);
            let size = |cup: &super::WrittenCup| match cup.capacity {
                None if is_uneven && cup.slots == 0 => Err(Fault::Uneven),
                None if is_uneven => Ok((cup.slots, cup.slots)),
                capacity => Ok((cup.slots, capacity.unwrap_or(height))),
            };
            self.cups.iter().map(size).collect::<Result<_, _>>()?
        };
        let mut end = 0;
        let cup = |(index, (slots, capacity))| {
            let start = end;
            end += slots;
            let count =
                self.slots[start..end].iter().filter(|slot| !padding.is_empty(slot)).count();
            let layers =
                if padding.side == Side::End { start..start + count } else { end - count..end };
            let has_gap = self.slots[layers.clone()].iter().any(|slot| padding.is_empty(slot));
            if has_gap { Err(Fault::Gap(index)) } else { Ok(Cup { layers, capacity }) }
        };
        sizes.into_iter().enumerate().map(cup).collect()
    }

    /// The height of each cup that shows it by padding. A lone mark is only a way to write an
    /// empty cup.
    fn padded_heights(&self, padding: Padding) -> impl Iterator<Item = usize> + Clone {
        let is_padded = move |slots: &[Slot]| slots.iter().any(|slot| padding.is_empty(slot));
        let cups = self.written_cups().filter(|(cup, _)| cup.capacity.is_none() && cup.slots > 1);
        cups.filter(move |(_, slots)| is_padded(slots)).map(|(cup, _)| cup.slots)
    }

    /// Whether the padding shows cups of several heights.
    pub(in crate::cli::import) fn is_uneven(&self, padding: Padding) -> bool {
        let padded = self.padded_heights(padding);
        let (Some(shortest), Some(tallest)) = (padded.min(), self.tallest()) else { return false };
        if shortest < tallest {
            return true;
        }
        // A shorter cup without padding is either short or partly full. It is short if the file
        // pads other partly full cups, or if all the cups without padding are alike.
        let cups = self.written_cups().filter(|(cup, _)| cup.capacity.is_none());
        let layers = |slots: &[Slot]| slots.iter().filter(|slot| !padding.is_empty(slot)).count();
        let counts: Vec<_> = cups.map(|(cup, slots)| (layers(slots), cup.slots)).collect();
        let unpadded = || counts.iter().filter(|(layers, slots)| layers == slots).map(|one| one.1);
        let pads_liquid = counts.iter().any(|&(layers, slots)| layers > 0 && layers < slots);
        unpadded().min().is_some_and(|least| {
            (2..tallest).contains(&least) && (pads_liquid || unpadded().max() == Some(least))
        })
    }
}

/// Whether no cup overflows, and each colour's total is what some of the cups hold.
pub(in crate::cli::import) fn fill_whole_cups(totals: &[usize], cups: &[Cup]) -> bool {
    if cups.iter().any(|cup| cup.layers.len() > cup.capacity) {
        return false;
    }
    if let [first, others @ ..] = cups
        && others.iter().all(|cup| cup.capacity == first.capacity)
    {
        return totals.iter().all(|total| total.is_multiple_of(first.capacity));
    }
    // Subset sum: `is_held[n]` says that some of the cups hold exactly n layers.
    let mut is_held = vec![false; totals.iter().max().map_or(1, |most| most + 1)];
    is_held[0] = true;
    for cup in cups {
        for layers in (cup.capacity..is_held.len()).rev() {
            is_held[layers] |= is_held[layers - cup.capacity];
        }
    }
    totals.iter().all(|&total| is_held[total])
}
