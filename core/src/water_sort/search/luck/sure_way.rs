//! Finds pours that keep a sure position sure, a *leg* at a time. A leg ends with a pour that
//! [is for good](Board::is_for_good), or with a win.
//!
//! Many legs are sure, and most waste pours. Dijkstra's algorithm finds the one that wastes the fewest,
//! and among those the shortest. That also stops a player who asks again after each pour from going
//! round in circles: the rest of the leg is still open, so each new leg is cheaper than the last.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::referee::Referee;
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::board::{Board, Cup, Pour, Rules};
use crate::water_sort::search::general::PositionHasher;

/// A pour from a position that has been reached. The cheapest is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    /// Of the whole leg up to and including this pour.
    waste: u32,
    length: u32,
    /// Decides among legs that cost the same.
    appeal: Reverse<u32>,
    position: usize,
    from: u8,
    to: u8,
}

impl Edge {
    fn pour(self) -> Pour {
        Pour { from: self.from.into(), to: self.to.into() }
    }
}

/// `start` must be sure and unfinished. The search takes half of the budget's memory.
pub(super) fn next_leg(
    start: &Board,
    referee: &mut dyn Referee,
    budget: &Budget,
) -> Result<Vec<Pour>, Stopped> {
    let (hasher, mut meter) = (PositionHasher::new(start), budget.meter());
    // A list that grows by doubling takes up to three times the room of what it holds.
    let position_bytes =
        3 * size_of::<(Board, Option<Edge>, u128)>() + size_of_val(&start.cups[..]);
    let mut seen = FxHashSet::from_iter([hasher.hash(start)]);
    let mut reached = vec![(start.clone(), None)];
    let mut edges: BinaryHeap<_> = edges_from(start, 0, None).collect();
    while let Some(Reverse(edge)) = edges.pop() {
        meter.steps(start.cups.len() / 4 + 1)?;
        let (mut board, pour) = (reached[edge.position].0.clone(), edge.pour());
        let is_for_good = board.is_for_good(&pour);
        let ends_leg = match is_for_good {
            true => referee.is_sure_after(&board, pour)?,
            false => board.pour(&pour).is_ok() && board.is_won(),
        };
        if ends_leg {
            let back = std::iter::successors(Some(edge), |edge| reached[edge.position].1);
            let mut pours: Vec<Pour> = back.map(Edge::pour).collect();
            pours.reverse();
            return Ok(pours);
        }
        if !is_for_good && seen.insert(hasher.hash(&board)) {
            edges.extend(edges_from(&board, reached.len(), Some(edge)));
            reached.push((board, Some(edge)));
        }
        if reached.len() * position_bytes + 3 * size_of::<Edge>() * edges.len() > budget.bytes() / 2
        {
            break;
        }
    }
    Err(Stopped)
}

fn edges_from(
    board: &Board,
    position: usize,
    arrival: Option<Edge>,
) -> impl Iterator<Item = Reverse<Edge>> {
    let (waste_so_far, length) = arrival.map_or((0, 0), |edge| (edge.waste, edge.length));
    board.legal_pours().map(move |pour| {
        Reverse(Edge {
            waste: waste_so_far + waste(board, pour),
            length: length + 1,
            appeal: Reverse(appeal(board, pour)),
            position,
            from: pour.from as u8,
            to: pour.to as u8,
        })
    })
}

fn is_pure(cup: &Cup) -> bool {
    cup.top_run() == cup.height()
}

/// About how many pours this one adds to the shortest finish.
fn waste(board: &Board, Pour { from, to }: Pour) -> u32 {
    let (source, target) = (&board.cups[from], &board.cups[to]);
    let is_joined = target.top() == source.top();
    match board.rules {
        // A ball is at home in a pure cup. Anywhere else it must move again.
        Rules::Ball => u32::from(is_pure(source)) + u32::from(!is_pure(target)),
        Rules::Water | Rules::WholeRun => u32::from(!is_joined || source.top_run() > target.room()),
    }
}

/// A colour that many cups have on top is the best one to pour, and a pure cup the best place for it.
fn appeal(board: &Board, Pour { from, to }: Pour) -> u32 {
    let color = board.cups[from].top();
    let showing = board.cups.iter().filter(|cup| cup.top() == color).count() as u32;
    2 * showing + u32::from(is_pure(&board.cups[to]))
}
