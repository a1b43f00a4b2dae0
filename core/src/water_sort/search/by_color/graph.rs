//! Every spread that a colour can reach, with all its moves.

use rustc_hash::FxHashMap;

use super::spread::{PLACES, PlacePour, Spread};

/// A pour of a whole run, with the partial pours that prepare it.
///
/// A partial pour uncovers nothing and frees no cup, so it can always wait for its colour's next
/// pour. Each move therefore makes progress, and no search can go round in a circle.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) waste: u8,
    /// By how much it lowers the bound.
    pub(super) gain: u8,
    /// The change in the number of empty cups. Unless it is 1, the move digs out `last.from`.
    pub(super) empties: i8,
    pub(super) last: PlacePour,
    pub(super) partials: [Option<PlacePour>; 2],
}

pub(super) struct Vertex {
    pub(super) spread: Spread,
    /// Equal for spreads that are the same position.
    pub(super) identity: u8,
    /// The vertex after each buried place is uncovered.
    pub(super) uncovered: [Option<usize>; PLACES],
    /// Each with the vertex that it leads to.
    pub(super) moves: Vec<(Move, usize)>,
}

/// Each vertex comes after all that it leads to, so `start` is the last.
pub(super) fn grow(start: Spread) -> Vec<Vertex> {
    let mut graph = Graph::default();
    graph.add(start);
    graph.vertices
}

#[derive(Default)]
struct Graph {
    vertices: Vec<Vertex>,
    known: FxHashMap<Spread, usize>,
    identities: FxHashMap<[Spread; 2], u8>,
}

impl Graph {
    fn add(&mut self, spread: Spread) -> usize {
        if let Some(&index) = self.known.get(&spread) {
            return index;
        }
        let uncovered = [0, 1, 2, 3].map(|place| Some(self.add(spread.uncovered(place)?)));
        let mut moves = Vec::new();
        for (partials, arranged) in spread.rearrangements() {
            for (last, end) in arranged.pours(true) {
                let gain = spread.bound() - end.bound();
                let step = Move {
                    waste: partials.len() as u8 + 1 - gain,
                    gain,
                    empties: spread.pure_cups() as i8 - end.pure_cups() as i8,
                    last,
                    partials: [0, 1].map(|nth| partials.get(nth).copied()),
                };
                assert!(partials.len() <= step.partials.len());
                moves.push((step, self.add(end)));
            }
        }
        let unused = u8::try_from(self.identities.len()).expect("four layers lie in few ways");
        let identity = *self.identities.entry(spread.identity()).or_insert(unused);
        self.known.insert(spread, self.vertices.len());
        self.vertices.push(Vertex { spread, identity, uncovered, moves });
        self.vertices.len() - 1
    }
}
