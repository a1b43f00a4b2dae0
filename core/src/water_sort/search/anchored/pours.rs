//! The pours that are worth trying, and what they waste.
//!
//! The lower bound is the number of runs, less the number of colours that lie at the bottom of some
//! cup. A pour fails to lower it, and so is wasted, in three cases: the pour moves only part of a
//! run; it goes into an empty cup when its colour already has a bottom run; or it takes away its
//! colour's last bottom run.

use super::anchors::Anchor;
use super::{Anchored, Step};
use crate::water_sort::search::deadlock::Relaxation;
use crate::water_sort::sets::CupSet;

/// Whether a colour that has a pure cup is [anchored](super::anchors). Besides having homeless
/// layers, it is anchored if there is no slack and it has no buried bottom run, because giving up
/// its last bottom run would be a wasted pour.
#[inline(always)]
fn is_anchored(anchor: Anchor, slack: u32) -> bool {
    (anchor.homeless > 0) | ((slack == 0) & (anchor.buried_bottoms == 0))
}

impl Anchored<'_> {
    /// A pour of an anchored colour into its pure cup, if there is one to make. It has no waste,
    /// and if any solution is within `slack`, then one that is no longer begins with this pour.
    #[inline(always)]
    pub(super) fn forced(&self, slack: u32) -> Option<Step> {
        let homes = (self.partly_filled() & !self.now.mixed).cups().fold(0, |homes, cup| {
            let anchored = is_anchored(self.anchors.of(self.cups.tops[cup].color), slack);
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
        self.awake_sources().cups().for_each(|from| self.steps_onto_color(from, slack, out));
    }

    /// Whether the position is in a [deadlock](crate::water_sort::search::deadlock), and so cannot
    /// be sorted without waste.
    pub(crate) fn is_deadlocked(&self) -> bool {
        // A full, pure cup offers nothing.
        let open = self.partly_filled() | self.now.mixed;
        Relaxation { tops: self.cups.tops, open, locked: 0, mixed: self.now.mixed }
            .ends_in_deadlock(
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
            // If this pour anchors its colour, all the colour's other top runs are forced to follow
            // it. So only one of them need be tried as the first. If the colour already has a pure
            // cup, none need be, since that cup serves as well as a new one.
            let anchors = is_anchored(anchor, slack.saturating_sub(waste.into()));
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
                // Pouring part of a run uncovers nothing, so it can wait until just before its
                // colour's next pour. If no third cup shows the colour and none is empty, that next
                // pour goes straight back, and a shortest solution never has such a pair.
                partial & (others == u64::of(to))
            } else {
                // This pour would spend the last of the slack on emptying a cup, which can wait
                // until no other cup is empty. In the meantime the colour moves only in whole runs,
                // so these layers can later be poured wherever the target's run has gone.
                !partial & last_bottom & (slack == 1)
            };
            if (u32::from(waste) <= slack) & !mirrored & !can_wait {
                out.push(Step { from, to, waste });
            }
        }
    }
}
