//! The pours that are worth trying, and what they waste.
//!
//! The bound is the number of runs less the number of colours that lie at the bottom of a cup.
//! A pour leaves it as it is, and so is wasted, in three cases: it moves only part of a run; it
//! starts a new bottom for a colour that has one; it takes away a colour's last bottom.

use super::anchors::Anchor;
use super::{Anchored, Step};
use crate::water_sort::search::deadlock::Relaxation;
use crate::water_sort::sets::CupSet;

/// Whether a colour that has a pure cup will always have one. Giving up its last bottom would be
/// waste, so with no slack that anchors it too.
#[inline(always)]
fn holds(anchor: Anchor, slack: u32) -> bool {
    (anchor.homeless > 0) | ((slack == 0) & (anchor.buried_bottoms == 0))
}

impl Anchored<'_> {
    /// A pour without waste that some solution within `slack` starts with, if there is any.
    #[inline(always)]
    pub(super) fn forced(&self, slack: u32) -> Option<Step> {
        let homes = (self.hosts() & !self.now.mixed).cups().fold(0, |homes, cup| {
            let anchored = holds(self.anchors.of(self.cups.tops[cup].color), slack);
            homes | u64::of(cup).when(anchored & (self.others(cup) != 0))
        });
        let to = homes.lowest()?;
        Some(Step { from: self.others(to).trailing_zeros() as u8, to, waste: 0 })
    }

    /// Adds the pours that `slack` affords and that are worth trying.
    #[inline(always)]
    pub(super) fn list_pours(&self, slack: u32, out: &mut Vec<Step>) {
        if slack == 0 && self.throttle.finds(|| self.is_deadlocked()) {
            return;
        }
        if let Some(empty) = self.cups.empty().lowest() {
            self.steps_into_empty(empty, slack, out);
        }
        self.guests().cups().for_each(|from| self.steps_onto_color(from, slack, out));
    }

    pub(crate) fn is_deadlocked(&self) -> bool {
        // A full, pure cup offers nothing.
        let open = self.hosts() | self.now.mixed;
        Relaxation { tops: self.cups.tops, open, locked: 0, mixed: self.now.mixed }.is_deadlocked(
            self.run_table,
            |color| self.anchors.of(color).buried_bottoms == 0 && self.pure(color) == 0,
            |_, _| true,
        )
    }

    #[inline(always)]
    fn steps_into_empty(&self, to: u8, slack: u32, out: &mut Vec<Step>) {
        let cups = &self.cups;
        let mut anchored_colors = 0u64;
        for from in self.now.mixed.cups() {
            let source = cups.tops[from];
            let mut anchor = self.anchors.of(source.color);
            let has_cup = self.pure(source.color) != 0;
            let waste = u8::from(has_cup | (anchor.buried_bottoms > 0));
            anchor.homeless += i16::from(source.headroom());
            // A pour that anchors its colour is followed by all the colour's other top runs. So it
            // does not matter which goes first, and a cup that the colour already has will do.
            let anchors = holds(anchor, slack.saturating_sub(waste.into()));
            let needless = anchors & (has_cup | anchored_colors.has(source.color));
            anchored_colors |= u64::of(source.color).when(anchors);
            if (u32::from(waste) <= slack) & !needless & !self.now.asleep.into_empty.has(from) {
                out.push(Step { from, to, waste });
            }
        }
    }

    #[inline(always)]
    fn steps_onto_color(&self, from: u8, slack: u32, out: &mut Vec<Step>) {
        let cups = &self.cups;
        let source = cups.tops[from];
        let others = self.others(from);
        let last_bottom = (self.pure(source.color) == u64::of(from))
            & (self.anchors.of(source.color).buried_bottoms == 0);
        for to in (others & self.now.roomy).cups() {
            let target = cups.tops[to];
            let partial = source.len() > target.room();
            let waste = u8::from(partial | last_bottom);
            // Two pure cups join to the same position either way round.
            let mirrored = source.is_pure() & target.is_pure() & (from < to);
            let can_wait = if cups.empty() == 0 {
                // Part of a run uncovers nothing, so it can wait for its colour's next pour. With
                // no third cup that is a pour straight back, and the pair is never shortest.
                partial & (others == u64::of(to))
            } else {
                // Freeing a cup with the last slack can wait until no other is empty. Until then
                // the colour moves only whole runs, and these layers can follow theirs.
                !partial & last_bottom & (slack == 1)
            };
            if (u32::from(waste) <= slack) & !mirrored & !can_wait {
                out.push(Step { from, to, waste });
            }
        }
    }
}
