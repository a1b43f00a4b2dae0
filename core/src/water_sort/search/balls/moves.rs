//! Turns steps into the moves of single balls between real cups.

use super::position::Step;
use super::slots::Slots;
use crate::water_sort::Pour;
use crate::water_sort::packed::{PackedPour, RunTable, TopRuns};
use crate::water_sort::sets::{CupSet, PerColor};

struct Replay<'a> {
    run_table: &'a RunTable,
    cups: TopRuns<u128>,
    moves: Vec<Pour>,
}

impl<B: CupSet> Slots<'_, B> {
    pub(super) fn moves(&self, steps: &[Step]) -> Vec<Pour> {
        let cups = TopRuns::new(self.board, self.run_table);
        let mut replay = Replay { run_table: self.run_table, cups, moves: Vec::new() };
        let (mut homes, mut parking) = (Vec::new(), PerColor::<Option<u8>>::default());
        for step in steps {
            let empty = replay.cups.empty().trailing_zeros() as u8;
            match *step {
                Step::Shift { from, to } => {
                    let [source, target] = [from, to].map(|pile| match pile.slot() {
                        Ok(slot) => self.cups[slot],
                        Err(color) => *parking[color].get_or_insert(empty),
                    });
                    replay.shift(source, target);
                    if let Err(color) = from.slot() {
                        parking[color].take_if(|&mut cup| replay.cups.empty().has(cup));
                    }
                }
                Step::StartHome(slot) => homes.push((self.runs[slot].color, empty)),
                Step::Keep(slot) => homes.push((self.runs[slot].color, self.cups[slot])),
                Step::GiveUp(_) => {}
            }
            while let Some((from, home)) = homes.iter().find_map(|&(color, home)| {
                Some((replay.cups.showing[color].with(home, false).lowest()?, home))
            }) {
                replay.shift(from, home);
            }
        }
        replay.moves
    }
}

impl Replay<'_> {
    fn shift(&mut self, from: u8, to: u8) {
        let made =
            PackedPour { from, to, source: self.cups.tops[from], target: self.cups.tops[to] };
        let balls = made.source.len().min(made.target.room());
        let (left, filled) = made.result(balls, self.run_table);
        self.cups.set(from, left);
        self.cups.set(to, filled);
        self.moves.extend(std::iter::repeat_n(made.pour(), balls.into()));
    }
}
