//! Counts the pours that it takes to move a cup's runs.

use crate::water_sort::board::{Board, Cup, Rules};
use crate::water_sort::sets::{CupSet, PerColor};

/// The places in one cup that each take a pour of their own to empty.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    /// A bit for the lowest layer of each run, and one just above the top layer.
    bases: u32,
    /// A bit for the highest layer of each run or, under ball rules, for every layer.
    pours: u32,
}

impl Runs {
    #[inline]
    pub(super) fn of(cup: &Cup, position: &Board) -> Self {
        let above_top = 1 << cup.height();
        let bases = cup.run_bases(position.reveal) | above_top;
        Self {
            bases,
            pours: if position.rules == Rules::Ball { above_top - 1 } else { bases >> 1 },
        }
    }

    /// The fewest pours out of the cup that leave it with no more than `height` layers.
    #[inline]
    pub(super) fn pours_down_to(self, height: usize) -> u32 {
        (self.pours >> height).count_ones()
    }

    /// How many layers the bottom run has: none in an empty cup.
    #[inline]
    pub(super) fn bottom_length(self) -> usize {
        (self.bases >> 1).lowest().map_or(0, |highest| usize::from(highest) + 1)
    }

    /// The pours that move the bottom run, once it is on top.
    #[inline]
    pub(super) fn bottom_pours(self) -> u32 {
        self.pours_down_to(0) - self.pours_down_to(self.bottom_length())
    }
}

/// The bottom runs that could stay where they are to the end, by colour.
#[derive(Default)]
pub(super) struct StayingRuns {
    colors: u64,
    of_color: PerColor<Savings>,
}

/// The pours that one colour's bottom runs would save by staying.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Savings {
    count: u8,
    largest: u8,
    sum: u16,
}

impl StayingRuns {
    /// Adds the bottom run of a cup that is not empty, if the cup can keep its colour.
    #[inline]
    pub(super) fn offer(&mut self, cup: &Cup, runs: Runs) {
        let color = cup.layers()[0];
        if cup.rule().can_keep(color) {
            let (savings, pours) = (&mut self.of_color[color], runs.bottom_pours() as u8);
            savings.count += 1;
            savings.largest = savings.largest.max(pours);
            savings.sum += u16::from(pours);
            self.colors |= u64::of(color);
        }
    }

    pub(super) fn count(&self, color: u8) -> u8 {
        self.of_color[color].count
    }

    /// The pours that are saved if they all stay.
    pub(super) fn total(&self) -> u32 {
        self.colors.cups().map(|color| u32::from(self.of_color[color].sum)).sum()
    }

    /// The most pours that can be saved if each colour ends in at most so many cups.
    pub(super) fn saving(&self, most_cups: &PerColor<u8>) -> u32 {
        let saving = |color| {
            let Savings { largest, sum, .. } = self.of_color[color];
            u32::from(sum.min(u16::from(largest) * u16::from(most_cups[color])))
        };
        self.colors.cups().map(saving).sum()
    }
}
