//! Pruning rule for water: some colours are sure to waste a pour, whatever the others do.
//!
//! The bound lets a colour keep one of its bottom runs. If more of that colour lies above the bottom
//! run, it has to be parked on a run elsewhere first, and those runs may have too little room. Then
//! the colour must split a run, borrow an empty cup or give its bottom run up, and each of those is a
//! wasted pour. Such a colour is a *debtor*. Hidden layers make many, because they cut runs in two.
//!
//! Whether a colour is a debtor is worked out as if all other colours could vanish. A pour's waste
//! belongs to the colour that is poured, so the debts of different colours add up.

use super::facts::MOST_DEBTOR_LAYERS;
use super::position::Homes;
use crate::water_sort::sets::CupSet;

/// The waste that the next step may have.
#[derive(Clone, Copy)]
pub(crate) struct Slack {
    /// What is left of the slack once one pour is set aside for each debtor.
    pub(super) spare: u32,
    pub(super) debtors: u64,
}

impl Slack {
    #[inline(always)]
    pub(super) fn of(self, color: u8) -> u32 {
        self.spare + u32::from(self.debtors.has(color))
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
    /// Those with no run of the colour above them.
    uppermost: u64,
    /// Those with another below them, which is the next in `runs`.
    covering: u64,
}

impl<S: CupSet> Homes<'_, S> {
    /// `None` if the debts are more than `slack`.
    #[inline]
    pub(crate) fn allowance(&self, slack: u32) -> Option<Slack> {
        let suspects = self.facts.may_cause_debt & self.now.mixed;
        let mut debtors = 0;
        // With more slack than there can be debts, looking for them would save next to nothing.
        if slack <= suspects.count_ones() && self.never_decided == S::zero() {
            for cup in suspects.cups() {
                let color = self.facts.run_table.at(cup, 1).color;
                debtors |= u64::of(color).when(self.is_debtor(color));
            }
        }
        Some(Slack { spare: slack.checked_sub(debtors.count_ones())?, debtors })
    }

    /// For a colour that fills one cup, and is the bottom run of a possible home that is mixed.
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
    /// Whether whole runs can be poured onto others until none lies above the bottom of a home.
    /// Moving a run that covers none would only use room up.
    fn can_bare_a_home(&self) -> bool {
        let run = |index: u8| self.runs[usize::from(index) % MOST_DEBTOR_LAYERS];
        self.uppermost.cups().any(|index| run(index).is_bottom_of_a_home)
            || (self.uppermost & self.covering).cups().any(|from| {
                let hosts = self.uppermost.with(from, false).cups();
                hosts.filter(|&to| run(to).room >= run(from).layers).any(|to| {
                    let mut next = *self;
                    next.runs[usize::from(to)].layers += run(from).layers;
                    next.runs[usize::from(to)].room -= run(from).layers;
                    next.uppermost ^= 0b11 << from;
                    next.can_bare_a_home()
                })
            })
    }
}
