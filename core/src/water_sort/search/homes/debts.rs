//! Pruning rule for water: some colours are sure to waste a pour, whatever the others do.
//!
//! The bound assumes that a colour can keep one of its bottom runs. If more of that colour lies
//! higher in the same cup, it must first be moved onto runs in other cups, and those may have too
//! little room. The colour must then split a run, borrow an empty cup or give up its bottom run,
//! and each of those wastes a pour. Such a colour is a *debtor*. Hidden layers make many debtors,
//! because they cut runs in two.
//!
//! Whether a colour is a debtor is worked out as if all other colours could vanish. A pour's waste
//! belongs to the colour that is poured, so the debts of different colours add up.

use super::facts::MOST_DEBTOR_LAYERS;
use super::position::Homes;
use crate::water_sort::sets::CupSet;

/// The waste that the next step may have, which depends on the colour that it pours.
#[derive(Clone, Copy)]
pub(crate) struct SlackByColor {
    /// What is left of the slack once one pour is set aside for each debtor.
    pub(super) shared: u32,
    /// The colours that are debtors, as bits. Each may also spend the pour set aside for it.
    pub(super) debtors: u64,
}

impl SlackByColor {
    #[inline(always)]
    pub(super) fn of(self, color: u8) -> u32 {
        self.shared + u32::from(self.debtors.has(color))
    }
}

/// One run of the colour that is being looked at.
#[derive(Clone, Copy, Default)]
struct ColorRun {
    layers: u8,
    room: u8,
    is_bottom_of_a_home: bool,
}

/// The runs of one colour, cup by cup and from the top down. Each set has a bit for each run.
#[derive(Clone, Copy, Default)]
struct ColorRuns {
    runs: [ColorRun; MOST_DEBTOR_LAYERS],
    /// The runs that have no run of the colour above them in their cup.
    uppermost: u64,
    /// The runs that have another run of the colour below them, which is the next one in `runs`.
    covering: u64,
}

impl<S: CupSet> Homes<'_, S> {
    /// Sets aside one pour of `slack` for each debtor. Gives `None` if there is not enough, in
    /// which case the position has no solution within `slack`.
    #[inline]
    pub(crate) fn split_slack(&self, slack: u32) -> Option<SlackByColor> {
        let suspects = self.facts.may_cause_debt & self.now.mixed;
        let mut debtors = self.now.must_split;
        // With more slack than there can be debts, looking for them would save next to nothing.
        if slack <= suspects.count_ones() && self.never_decided == S::zero() {
            for cup in suspects.cups() {
                let color = self.facts.run_table.at(cup, 1).color;
                debtors |= u64::of(color).when(self.is_debtor(color));
            }
        }
        Some(SlackByColor { shared: slack.checked_sub(debtors.count_ones())?, debtors })
    }

    /// Whether a colour is sure to waste a pour. The colour must fill exactly one cup, and be at
    /// the bottom of a mixed cup that could be its home.
    fn is_debtor(&self, color: u8) -> bool {
        let bottoms = self.bottoms(color);
        if self.now.settled.has(color) || bottoms & !self.facts.may_cause_debt != S::zero() {
            return false;
        }
        let (mut all, mut count) = (ColorRuns::default(), 0);
        let holders = self.facts.color(color).holders & self.now.mixed | self.cups.showing[color];
        for cup in holders.cups() {
            let first = count;
            let runs = self.facts.run_table.runs(cup, self.cups.tops[cup]);
            for run in runs.filter(|run| run.color == color) {
                let is_bottom_of_a_home = run.is_pure() && bottoms.has(cup);
                all.runs[count] =
                    ColorRun { layers: run.len(), room: run.room(), is_bottom_of_a_home };
                if count == first {
                    all.uppermost |= 1 << count;
                } else {
                    all.covering |= 1 << (count - 1);
                }
                count += 1;
            }
        }
        !all.can_bare_a_home()
    }
}

impl ColorRuns {
    /// Whether whole runs can be poured onto one another until the bottom run of some possible home
    /// has none of the colour above it. Only runs that cover another are moved, since moving any
    /// other would only use up room.
    fn can_bare_a_home(&self) -> bool {
        let run = |index: u8| self.runs[usize::from(index) % MOST_DEBTOR_LAYERS];
        self.uppermost.cups().any(|index| run(index).is_bottom_of_a_home)
            || (self.uppermost & self.covering).cups().any(|from| {
                let targets = self.uppermost.with(from, false).cups();
                targets.filter(|&to| run(to).room >= run(from).layers).any(|to| {
                    let mut next = *self;
                    next.runs[usize::from(to)].layers += run(from).layers;
                    next.runs[usize::from(to)].room -= run(from).layers;
                    next.uppermost ^= 0b11 << from;
                    next.can_bare_a_home()
                })
            })
    }
}
