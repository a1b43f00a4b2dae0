//! Turns steps into the moves of single balls between real cups.

use super::slots::Slots;
use super::steps::Step;
use crate::water_sort::Pour;
use crate::water_sort::search::sets::{CupSet, EachColor};
use crate::water_sort::search::stacks::{Made, Stacks, Strata};

struct Replay<'a> {
    strata: &'a Strata,
    stacks: Stacks<u128>,
    moves: Vec<Pour>,
}

impl<B: CupSet> Slots<'_, B> {
    pub(super) fn moves(&self, steps: &[Step]) -> Vec<Pour> {
        let stacks = Stacks::new(self.board, self.strata);
        let mut replay = Replay { strata: self.strata, stacks, moves: Vec::new() };
        let (mut homes, mut parking) = (Vec::new(), EachColor::<Option<u8>>::default());
        for step in steps {
            let empty = replay.stacks.empty().trailing_zeros() as u8;
            match *step {
                Step::Shift { from, to } => {
                    let [source, target] = [from, to].map(|place| match place.slot() {
                        Ok(slot) => self.cups[slot],
                        Err(color) => *parking[color].get_or_insert(empty),
                    });
                    replay.shift(source, target);
                    if let Err(color) = from.slot() {
                        parking[color].take_if(|&mut cup| replay.stacks.empty().has(cup));
                    }
                }
                Step::StartHome(slot) => homes.push((self.runs[slot].color, empty)),
                Step::Keep(slot) => homes.push((self.runs[slot].color, self.cups[slot])),
                Step::GiveUp(_) => {}
            }
            while let Some((from, home)) = homes.iter().find_map(|&(color, home)| {
                Some((replay.stacks.showing[color].with(home, false).lowest()?, home))
            }) {
                replay.shift(from, home);
            }
        }
        replay.moves
    }
}

impl Replay<'_> {
    fn shift(&mut self, from: u8, to: u8) {
        let made = Made { from, to, source: self.stacks.tops[from], target: self.stacks.tops[to] };
        let balls = made.source.len().min(made.target.room());
        let (left, filled) = made.result(balls, self.strata);
        self.stacks.set(from, left);
        self.stacks.set(to, filled);
        self.moves.extend(std::iter::repeat_n(made.pour(), balls.into()));
    }
}
