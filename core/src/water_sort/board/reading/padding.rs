//! What the empty slots that were written out say about the heights of the cups.
//!
//! Padding a cup shows how tall it is. A board is never read at one height if its padding shows
//! several, because the fewest moves would then be those of another board.

use crate::reason::reason;
use crate::{Arg, Error};

/// One cup as it was written.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    pub(super) layers: usize,
    /// The layers and the empty slots together.
    pub(super) written: usize,
    /// Whether it is only dashes or blank cells, which stand for an empty cup of any height.
    pub(super) is_dashes: bool,
}

/// How the written heights disagree with the one capacity that the cups would be given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conflict {
    /// The padding shows several heights.
    Uneven,
    /// The padding agrees, but some cups without any are shorter. They may be full or partly full.
    ShorterCups,
    /// Every cup is written at one height, which is not the capacity.
    OtherHeight,
}

/// The height at which each cup is written, if that shows.
pub(super) struct Heights {
    each: Vec<Option<usize>>,
    pub(super) conflict: Conflict,
}

impl Heights {
    /// `None` if the cups agree with `capacity`, or none of them is padded.
    pub(super) fn against(cups: &[Slots], capacity: usize) -> Option<Self> {
        let is_padded = |cup: &&Slots| cup.layers < cup.written && !cup.is_dashes;
        // Where nothing else is padded, a single mark is only a way to write an empty cup.
        let padded = cups.iter().filter(is_padded).map(|cup| cup.written);
        let tallest = padded.clone().max().filter(|&tallest| tallest > 1)?;
        let full = || cups.iter().filter(|cup| cup.layers == cup.written && cup.layers > 0);
        let is_uneven = padded.min() < Some(tallest)
            || full()
                .any(|cup| cup.layers > tallest || cup.layers == capacity && capacity < tallest);
        // A writer who leaves an empty cup unpadded may leave a partly full one so too.
        let pads_all = cups.iter().all(|cup| cup.written > 0);
        let conflict = if is_uneven {
            Conflict::Uneven
        } else if full().any(|cup| cup.layers < tallest) && (pads_all || tallest != capacity) {
            Conflict::ShorterCups
        } else if tallest != capacity {
            Conflict::OtherHeight
        } else {
            return None;
        };
        let height = |cup: &Slots| (cup.written > 0 && !cup.is_dashes).then_some(cup.written);
        Some(Self { each: cups.iter().map(height).collect(), conflict })
    }

    /// Whether a cup is written as one slot, which is also a way to write an empty cup.
    pub(super) fn has_a_single_slot(&self) -> bool {
        self.each.contains(&Some(1))
    }

    /// The heights as `capacities`, if every cup shows its own.
    pub(super) fn capacities(&self) -> Option<Vec<u64>> {
        self.each.iter().map(|height| height.map(|height| height as u64)).collect()
    }

    pub(super) fn refusal(&self, field: String) -> Error {
        let is_used = |height: &usize| self.each.contains(&Some(*height));
        let heights =
            Arg::list((1..=self.each.iter().flatten().copied().max().unwrap_or(0)).filter(is_used));
        let capacities = match self.capacities() {
            Some(each) => format!("set `capacities` to {each:?}"),
            None => "give each cup's in `capacities`".into(),
        };
        let detail = format!(
            "With their padding, the cups are written {heights} slots high. If that is how tall they \
             are, {capacities}. If not, leave the padding out, and write - or [] for an empty cup."
        );
        Error::invalid(field, detail).because(reason!(
            "uneven_padding",
            "With their padding, the cups are written {heights} slots high. Set each cup's height, \
             or leave the padding out and write - for an empty cup.",
            heights = heights,
        ))
    }
}

/// The labels that could be padding: each comes more than once, and always at the same end of a cup.
pub(super) fn labels_at_one_end<'a>(cups: &[Vec<&'a str>]) -> Vec<&'a str> {
    let is_at_one_end = |label: &&str| {
        let count = |cup: &Vec<&str>| cup.iter().filter(|one| *one == label).count();
        let is_start = |cup: &Vec<&str>| cup[..count(cup)].iter().all(|one| one == label);
        let is_end = |cup: &Vec<&str>| cup[cup.len() - count(cup)..].iter().all(|one| one == label);
        cups.iter().map(count).sum::<usize>() > 1
            && (cups.iter().all(is_end) || cups.iter().all(is_start))
    };
    let mut labels: Vec<&str> = Vec::new();
    for &label in cups.iter().flat_map(|cup| cup.last().into_iter().chain(cup.first())) {
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels.retain(is_at_one_end);
    labels
}
