//! The baseline for boards of every sort: the `pathfinding` crate's A*, with sorted cups.
//!
//! Its bound is the runs, or under ball rules the balls, less the best bottoms that each colour can
//! keep. Of the locks it knows only those that open by colour.

use std::time::{Duration, Instant};

use pathfinding::prelude::astar;
use pourhouse_core::water_sort::{Board, Lock, Reveal, Rules};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Cup {
    /// Zero above `height`.
    slots: [u8; 8],
    height: u8,
    capacity: u8,
    /// A bit for each hidden layer.
    hidden: u8,
    gives: bool,
    only: Option<u8>,
    lock: Option<u8>,
}

impl Cup {
    fn layers(&self) -> &[u8] {
        &self.slots[..self.height.into()]
    }

    fn top_run(&self) -> u8 {
        let top = self.layers().last();
        let is_in_run =
            |&at: &u8| Some(&self.slots[usize::from(at)]) == top && self.hidden >> at & 1 == 0;
        (0..self.height).rev().take_while(is_in_run).count() as u8
    }

    fn is_complete(&self) -> bool {
        self.top_run() == self.capacity && self.lock.is_none() && self.takes(self.slots[0])
    }

    fn takes(&self, color: u8) -> bool {
        self.only.is_none_or(|only| only == color)
    }
}

/// The fewest pours. `Err` if it takes longer than `limit`.
pub fn fewest(board: &Board, reveal: Reveal, limit: Duration) -> Result<Option<u64>, ()> {
    let mut start: Vec<Cup> = board.cups().iter().map(packed).collect();
    start.sort_unstable();
    let total =
        |color| start.iter().flat_map(Cup::layers).filter(|&&one| one == color).count() as u8;
    let totals: Vec<u8> = (0..board.color_count() as u8).map(total).collect();
    let smallest = start.iter().map(|cup| cup.capacity).min().unwrap();
    let has_balls = board.rules() == Rules::Ball;
    let (began, mut is_late) = (Instant::now(), false);
    let successors = |cups: &Vec<Cup>| {
        is_late = began.elapsed() > limit;
        let sources = 0..if is_late { 0 } else { cups.len() };
        let pairs = sources.flat_map(|from| (0..cups.len()).map(move |to| (from, to)));
        let next = pairs.filter_map(|(from, to)| pour(cups, from, to, has_balls, reveal, &totals));
        next.map(|cups| (cups, 1)).collect::<Vec<_>>()
    };
    let bound = |cups: &Vec<Cup>| {
        let (mut moves, mut bottoms) = (0, Vec::with_capacity(cups.len()));
        for cup in cups {
            let mut runs = runs(cup, reveal).map(|len| if has_balls { len } else { 1 });
            if let Some(bottom) = runs.next() {
                bottoms.push((bottom, cup.slots[0]));
                moves += u64::from(bottom) + runs.map(u64::from).sum::<u64>();
            }
        }
        bottoms.sort_unstable();
        let mut kept = [0; 48];
        for (saved, color) in
            bottoms.into_iter().rev().map(|(saved, color)| (saved, usize::from(color)))
        {
            kept[color] += 1;
            moves -= u64::from(if kept[color] <= totals[color] / smallest { saved } else { 0 });
        }
        moves
    };
    let is_finished = |cups: &Vec<Cup>| cups.iter().all(|cup| cup.height == 0 || cup.is_complete());
    let found = astar(&start, successors, bound, is_finished).map(|(_, moves)| moves);
    if is_late { Err(()) } else { Ok(found) }
}

fn packed(given: &pourhouse_core::water_sort::Cup) -> Cup {
    let (rule, mut slots) = (given.rule(), [0; 8]);
    assert!(rule.receives && !rule.spare, "the baseline has no such cups");
    slots[..given.layers().len()].copy_from_slice(given.layers());
    Cup {
        slots,
        height: given.layers().len() as u8,
        capacity: given.capacity() as u8,
        hidden: (0..8).map(|layer| u8::from(given.is_hidden(layer)) << layer).sum(),
        gives: rule.gives,
        only: rule.only,
        lock: given.lock().map(|lock| match lock {
            Lock::Color(color) => color,
            _ => panic!("the baseline has no such lock"),
        }),
    }
}

/// The length of each run that the cup will give, from the bottom.
fn runs(cup: &Cup, reveal: Reveal) -> impl Iterator<Item = u8> {
    let is_hidden = |at: u8| cup.hidden >> at & 1 == 1;
    let ends_run = move |&top: &u8| {
        let stays_hidden = is_hidden(top - 1) && !(reveal == Reveal::Run && is_hidden(top));
        top == cup.height
            || stays_hidden
            || cup.slots[usize::from(top)] != cup.slots[usize::from(top - 1)]
    };
    (1..=cup.height).filter(ends_run).scan(0, |base, top| Some(top - std::mem::replace(base, top)))
}

fn pour(
    cups: &[Cup],
    from: usize,
    to: usize,
    has_balls: bool,
    reveal: Reveal,
    totals: &[u8],
) -> Option<Vec<Cup>> {
    let (source, target) = (&cups[from], &cups[to]);
    let &color = source.layers().last()?;
    let fits =
        target.height < target.capacity && target.layers().last().is_none_or(|&top| top == color);
    let is_served = || source.is_complete() && totals[usize::from(color)] == source.capacity;
    let is_open = source.lock.is_none() && target.lock.is_none();
    if from == to || !fits || !is_open || !source.gives || !target.takes(color) || is_served() {
        return None;
    }
    let mut after = cups.to_vec();
    for _ in 0..if has_balls { 1 } else { source.top_run().min(target.capacity - target.height) } {
        after[from].height -= 1;
        let [emptied, filled] = [after[from].height, after[to].height].map(usize::from);
        (after[from].slots[emptied], after[to].slots[filled]) = (0, color);
        after[to].height += 1;
    }
    let left = after[from];
    let is_uncovered = |&at: &u8| {
        left.hidden >> at & 1 == 1 && left.layers().last() == Some(&left.slots[usize::from(at)])
    };
    let most = if reveal == Reveal::Run { 8 } else { 1 };
    (0..left.height)
        .rev()
        .take(most)
        .take_while(is_uncovered)
        .for_each(|at| after[from].hidden ^= 1 << at);
    if after[to].is_complete() {
        after.iter_mut().for_each(|cup| cup.lock = cup.lock.filter(|&opener| opener != color));
    }
    after.sort_unstable();
    Some(after)
}
