//! The ways in which a board can end, so that each can be searched with a bound of its own.
//!
//! The bound lets every colour keep as many bottom runs as it could have homes. That is far too
//! hopeful if a colour could fill four short cups, but must in fact go into one tall one. An
//! *ending* settles such questions before the first pour. Every solution has one of the endings
//! listed here, so the shortest solution among them is the shortest of all.

use crate::water_sort::board::{Board, Cup, MAX_LAYERS};
use crate::water_sort::sets::CupSet;

/// With more endings than these, the work that they repeat outweighs their better bounds.
const MOST_BY_HEIGHT: usize = 64;
const MOST_BY_TARGET: usize = 48;
/// Listing gives up after this many steps, since it is a bin-packing problem.
const MOST_STEPS: usize = 20_000;

/// For each colour, where it ends. `None` for a colour that the goal does not need.
pub(crate) type Ending = Vec<Option<Destination>>;

/// A colour ends in exactly `count` of these `cups`.
#[derive(Clone, Copy)]
pub(crate) struct Destination {
    pub(super) cups: u128,
    pub(super) count: u8,
}

fn cups_where(board: &Board, is_member: impl Fn(&Cup) -> bool) -> u128 {
    board.cups.iter().rev().fold(0, |set, cup| set << 1 | u128::from(is_member(cup)))
}

/// For a board that must be sorted whole: each way to give every colour so many cups of each height.
/// `None` if there are too many.
pub(crate) fn by_height(board: &Board) -> Option<Vec<Ending>> {
    let keepers: Vec<u128> = (0..board.color_count() as u8)
        .map(|color| cups_where(board, |cup| cup.rule().can_keep(color)))
        .collect();
    let any_keeper = keepers.iter().fold(0, |all, cups| all | cups);
    let of_height =
        |height| (height, any_keeper & cups_where(board, |cup| cup.capacity() == height));
    let heights: Vec<_> =
        (2..=MAX_LAYERS).rev().map(of_height).filter(|&(_, cups)| cups != 0).collect();
    let mut packing = Packing {
        totals: board.totals(),
        free: heights.iter().map(|(_, cups)| cups.count_ones()).collect(),
        keepers,
        heights,
        ending: Vec::new(),
        endings: Vec::new(),
        steps_left: MOST_STEPS,
    };
    packing.next_color()?;
    Some(packing.endings)
}

/// A depth-first listing, a colour at a time and within a colour a height at a time.
struct Packing<'a> {
    totals: &'a [u16],
    keepers: Vec<u128>,
    /// Each height, tallest first, with the cups of that height that can keep some colour.
    heights: Vec<(usize, u128)>,
    /// How many of those are not yet given away.
    free: Vec<u32>,
    ending: Ending,
    endings: Vec<Ending>,
    steps_left: usize,
}

impl Packing<'_> {
    fn next_color(&mut self) -> Option<()> {
        match self.totals.get(self.ending.len()) {
            Some(&total) => self.house(total.into(), 0, Destination { cups: 0, count: 0 }),
            None => (self.endings.len() < MOST_BY_HEIGHT)
                .then(|| self.endings.push(self.ending.clone())),
        }
    }

    /// Houses the current colour's remaining `layers` in cups of this height and the lower ones.
    fn house(&mut self, layers: usize, index: usize, so_far: Destination) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if layers == 0 {
            self.ending.push(Some(so_far));
            self.next_color()?;
            self.ending.pop();
        } else if let Some(&(height, cups)) = self.heights.get(index) {
            let cups = cups & self.keepers[self.ending.len()];
            for count in
                (0..=self.free[index].min(cups.count_ones()).min((layers / height) as u32)).rev()
            {
                let cups = so_far.cups | cups.when(count > 0);
                self.free[index] -= count;
                let rest = layers - count as usize * height;
                self.house(
                    rest,
                    index + 1,
                    Destination { cups, count: so_far.count + count as u8 },
                )?;
                self.free[index] += count;
            }
        }
        Some(())
    }
}

/// For a named goal: each way to give every target cup a colour. `None` if there are too many, or if
/// the goal could be met with only some of a colour's layers.
pub(crate) fn by_target(board: &Board) -> Option<Vec<Ending>> {
    let colors = || (0u8..).zip(board.totals().iter().map(|&total| usize::from(total)));
    let mut endings = vec![vec![None; board.color_count()]];
    for (index, cup) in (0..).zip(&board.cups).filter(|(_, cup)| cup.rule().target) {
        let mut longer: Vec<Ending> = Vec::new();
        let can_fill =
            |&(color, total): &(u8, usize)| cup.rule().can_keep(color) && total >= cup.capacity();
        for (color, total) in colors().filter(can_fill) {
            for ending in endings.iter().filter(|ending| ending[usize::from(color)].is_none()) {
                let mut ending = ending.clone();
                ending[usize::from(color)] = Some(Destination { cups: u128::of(index), count: 1 });
                longer.push(ending);
            }
            if total > cup.capacity() || longer.len() > MOST_BY_TARGET {
                return None;
            }
        }
        endings = longer;
    }
    for ((color, total), count) in colors().zip(board.goal_cups).filter(|&(_, count)| count > 0) {
        let keeps = |cup: &Cup| cup.rule().can_keep(color);
        let share = |cup: &Cup| cup.capacity() * usize::from(count);
        let may_leave_some = board.cups.iter().any(|cup| keeps(cup) && share(cup) < total);
        let cups = cups_where(board, |cup| keeps(cup) && share(cup) == total && !cup.rule().target);
        for ending in &mut endings {
            match &mut ending[usize::from(color)] {
                // Its target is the complete cup that the goal asks for.
                Some(_) if count == 1 => {}
                place @ None if !may_leave_some => *place = Some(Destination { cups, count }),
                _ => return None,
            }
        }
    }
    let has_cups = |&Destination { cups, count }: &_| cups.count_ones() >= count.into();
    endings.retain(|ending| ending.iter().flatten().all(has_cups));
    Some(endings)
}
