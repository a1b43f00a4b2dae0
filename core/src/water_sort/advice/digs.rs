//! Plays a sample out by [digs](DigState), on the boards that those cover. A step digs out a cup's
//! top run, and is written as a pour from that cup into itself.

use std::rc::Rc;

use super::openings::{Playout, Sample};
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::board::{MAX_CUPS, Pour};
use crate::water_sort::packed::{DigState, NO_COLOR, Run, RunTable};
use crate::water_sort::search::scrambled;

#[derive(Clone)]
pub(super) struct Digs {
    run_table: Rc<RunTable>,
    /// For each cup, a bit for each layer that was unknown at the start.
    unknown_places: Rc<[u32]>,
    state: DigState,
    /// How many layers lie under each cup's top run. A cup with none is pure, and not dug further.
    depths: [u8; MAX_CUPS],
    top_colors: [u8; MAX_CUPS],
    capacity: u8,
    /// How many layers of each colour have come to the top.
    uncovered: [i16; NO_COLOR as usize + 1],
    unknown: u32,
    /// How many of the layers under top runs are known to the player.
    buried: u32,
}

impl Digs {
    /// A mixed cup's top run. Its length is not stored, because digs do not depend on it, and is
    /// given as one.
    fn top(&self, cup: usize) -> Run {
        let (color, base) = (self.top_colors[cup], self.depths[cup]);
        Run { color, base, height: base + 1, capacity: self.capacity }
    }

    fn mixed_cups(&self) -> impl Iterator<Item = (usize, Run)> {
        let cups = 0..self.unknown_places.len().min(MAX_CUPS);
        cups.filter(|&cup| self.depths[cup] > 0).map(|cup| (cup, self.top(cup)))
    }

    fn uncover(&mut self, cup: usize, run: Run) {
        let places = (1u32 << run.height) - (1 << run.base);
        let unknown = (self.unknown_places[cup] & places).count_ones();
        (self.depths[cup], self.top_colors[cup]) = (run.base, run.color);
        self.unknown -= unknown;
        self.buried -= u32::from(run.len()) - unknown;
        self.uncovered[usize::from(run.color)] += i16::from(run.len());
    }
}

impl Playout for Digs {
    const OPENINGS_PER_CUP: usize = 8;

    fn new(sample: &Sample) -> Self {
        let cups = &sample.board.cups;
        let tops: Vec<Run> = cups.iter().map(Run::on_top_of).collect();
        let unknown = sample.unknown.iter().map(|bits| bits.count_ones()).sum();
        let mut playout = Self {
            run_table: RunTable::of(&sample.board).into(),
            unknown_places: sample.unknown.clone(),
            state: DigState::new(&tops),
            depths: [0; MAX_CUPS],
            top_colors: [0; MAX_CUPS],
            capacity: tops[0].capacity,
            uncovered: [0; _],
            unknown,
            buried: cups.iter().map(|cup| cup.height() as u32).sum::<u32>() - unknown,
        };
        tops.into_iter().enumerate().for_each(|(cup, top)| playout.uncover(cup, top));
        playout
    }

    /// The weights here and in `evaluation` were fitted to the win rate on random deals.
    fn steps(&self, mut each: impl FnMut(Pour, i32)) {
        let (capacity, free_cups) = (i16::from(self.capacity), self.state.free_cups());
        for (cup, top) in self.mixed_cups() {
            let (uncovered, depth) = (self.uncovered[usize::from(top.color)], i16::from(top.base));
            let excess = self.state.excess(top.color);
            let to_come = match capacity - uncovered {
                to_come @ 0.. => to_come,
                over => over.rem_euclid(capacity),
            };
            let rating = if !self.state.needs_a_cup(top) {
                4 * to_come + 7 * i16::from(to_come == 0) + 2 * i16::from(excess > 0) - depth
            } else if free_cups > 0 {
                // A cup is best spent on a colour that then lets many others be dug.
                let room_elsewhere = uncovered - excess - i16::from(top.headroom());
                3 * room_elsewhere - 10 * to_come - i16::from(free_cups == 1) * depth - 8
            } else {
                continue;
            };
            // Digs that uncover a known layer are tried first, since they risk nothing.
            let is_known = self.unknown_places[cup] >> (depth - 1) & 1 == 0;
            each(Pour { from: cup, to: cup }, i32::from(rating) + 30 * i32::from(is_known));
        }
    }

    fn make(&mut self, Pour { from: cup, .. }: Pour) {
        let dug = self.top(cup);
        if !dug.is_pure() {
            let under = self.run_table.under(cup as u8, dug);
            self.state.dig(dug, under, 1);
            self.uncover(cup, under);
        }
    }

    fn unknown(&self) -> u32 {
        self.unknown
    }

    fn evaluation(&self) -> i32 {
        let free_digs = self.mixed_cups().filter(|&(_, top)| !self.state.needs_a_cup(top));
        40 * i32::from(self.state.free_cups()) + 6 * free_digs.count() as i32
            - 4 * self.buried as i32
    }

    fn key(&self) -> u128 {
        let words = self.depths.as_chunks().0.iter().map(|&chunk| u128::from_le_bytes(chunk));
        words.fold(0, |key, word| scrambled(key ^ word))
    }

    /// The playout is won once there is a free cup for every layer that is still buried, since no
    /// dig takes more than one cup.
    fn verdict(&self, _budget: &Budget) -> Result<Option<bool>, Stopped> {
        Ok((self.unknown + self.buried <= self.state.free_cups() as u32).then_some(true))
    }

    fn limit_once_found(&self) -> usize {
        if self.unknown == 0 { 0 } else { (4 * self.buried as usize).min(32) }
    }

    fn cost(&self) -> usize {
        30 + 2 * self.unknown_places.len()
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
