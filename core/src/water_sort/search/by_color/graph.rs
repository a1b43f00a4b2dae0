//! The graph of every placement that a colour can reach, with all the moves between them.

use rustc_hash::FxHashMap;

use super::placement::{PLACES, PlacePour, Placement};

/// A pour of a whole run, with the partial pours that prepare for it.
///
/// A partial pour uncovers nothing and frees no cup, so it can always wait until just before its
/// colour's next pour. Each move therefore ends by digging out a run or freeing a cup, and the
/// graph has no cycles.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) waste: u8,
    /// By how much it lowers the bound.
    pub(super) gain: u8,
    /// The change in the number of empty cups. Unless it is 1, the move digs out `last.from`.
    pub(super) empties: i8,
    /// The pour of the whole run, which follows the `partials`.
    pub(super) last: PlacePour,
    pub(super) partials: [Option<PlacePour>; 2],
}

pub(super) struct Vertex {
    pub(super) placement: Placement,
    /// A number that is equal for placements that are the same position.
    pub(super) identity: u8,
    /// The vertex after each buried place is uncovered.
    pub(super) uncovered: [Option<usize>; PLACES],
    /// Each move, with the index of the vertex that it leads to.
    pub(super) moves: Vec<(Move, usize)>,
}

/// Builds the graph of the placements that `start` leads to. Each vertex comes after all its
/// successors, so `start` is the last.
pub(super) fn grow(start: Placement) -> Vec<Vertex> {
    let mut graph = Graph::default();
    graph.add(start);
    graph.vertices
}

#[derive(Default)]
struct Graph {
    vertices: Vec<Vertex>,
    known: FxHashMap<Placement, usize>,
    identities: FxHashMap<[Placement; 2], u8>,
}

impl Graph {
    fn add(&mut self, placement: Placement) -> usize {
        if let Some(&index) = self.known.get(&placement) {
            return index;
        }
        let uncovered = [0, 1, 2, 3].map(|place| Some(self.add(placement.uncovered(place)?)));
        let mut moves = Vec::new();
        for (partials, arranged) in placement.rearrangements() {
            for (last, end) in arranged.pours(true) {
                let gain = placement.bound() - end.bound();
                let step = Move {
                    waste: partials.len() as u8 + 1 - gain,
                    gain,
                    empties: placement.pure_cups() as i8 - end.pure_cups() as i8,
                    last,
                    partials: [0, 1].map(|nth| partials.get(nth).copied()),
                };
                assert!(partials.len() <= step.partials.len());
                moves.push((step, self.add(end)));
            }
        }
        let unused = u8::try_from(self.identities.len()).expect("four layers lie in few ways");
        let identity = *self.identities.entry(placement.identity()).or_insert(unused);
        self.known.insert(placement, self.vertices.len());
        self.vertices.push(Vertex { placement, identity, uncovered, moves });
        self.vertices.len() - 1
    }
}
