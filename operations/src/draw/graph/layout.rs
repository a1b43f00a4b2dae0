//! Where the boxes and lines of a graph go.
//!
//! The nodes at one distance from the start form a rank. Lines run only in the gaps between ranks
//! and in lanes beside them, so none passes behind a box.

use pourhouse_core::Graph;

pub(super) const BOX_HEIGHT: i32 = 24;
/// Ranks are rows unless a row would be wider than this, and columns would take less width.
const WIDEST_ROW: i32 = 560;
/// Room for the ranks' numbers.
const RULER: i32 = 30;
/// Room for the marks around a box.
const BORDER: i32 = 18;

/// A place across the ranks, from their middle, and along them, from the start.
type Place = (i32, i32);

pub(super) struct Layout<'a> {
    graph: &'a Graph,
    has_rows: bool,
    /// From the middle of a box to its sides.
    half: Place,
    /// From one box to the next.
    pitch: Place,
    centres: Vec<Place>,
    /// On each side, the nodes that a lane leads back to, from the outermost lane inwards.
    lanes: [Vec<usize>; 2],
    /// From the middle to the end of the longest rank.
    reach: i32,
    lane_width: i32,
}

impl<'a> Layout<'a> {
    pub(super) fn new(graph: &'a Graph, box_width: i32) -> Self {
        let ranks: Vec<_> = graph.nodes.chunk_by(|a, b| a.distance == b.distance).collect();
        let longest = ranks.iter().map(|rank| rank.len()).max().unwrap_or(1) as i32;
        let gap = 24 + 6 * longest.min(16);
        let (row, columns) = (longest * (box_width + 20), ranks.len() as i32 * (box_width + gap));
        let has_rows = row <= WIDEST_ROW.max(columns);
        let (size, space) =
            if has_rows { ((box_width, BOX_HEIGHT), 20) } else { ((BOX_HEIGHT, box_width), 12) };
        let pitch = (size.0 + space, size.1 + gap);
        let mut centres = Vec::new();
        for (distance, rank) in (0..).zip(ranks) {
            let count = rank.len() as i32;
            centres.extend(
                (0..count).map(|n| ((2 * n + 1 - count) * pitch.0 / 2, distance * pitch.1)),
            );
        }
        let (half, reach) = ((size.0 / 2, size.1 / 2), longest * pitch.0 / 2);
        let lanes = Default::default();
        let mut layout =
            Self { graph, has_rows, half, pitch, centres, lanes, reach, lane_width: 0 };
        for edge in &graph.edges {
            if let Some(side) = layout.lane_side(edge.source, edge.target)
                && let Err(place) = layout.lanes[side].binary_search(&edge.target)
            {
                layout.lanes[side].insert(place, edge.target);
            }
        }
        layout.lane_width = (80 / (layout.lanes[0].len() as i32 + 1)).clamp(3, 10);
        layout
    }

    /// The width and height of the whole.
    pub(super) fn size(&self) -> (i32, i32) {
        let last = self.centres[self.centres.len() - 1].1;
        // A line within the last rank runs in the gap after it.
        self.point((self.edge(1) + BORDER / 2, last + self.pitch.1 / 2 + BORDER / 2))
    }

    pub(super) fn centre(&self, node: usize) -> (i32, i32) {
        self.point(self.centres[node])
    }

    /// The middle of a rank's number.
    pub(super) fn ruler(&self, distance: usize) -> (i32, i32) {
        self.point((-self.edge(0) - RULER * 2 / 3, distance as i32 * self.pitch.1))
    }

    /// The path data of the line from one node to another, and that of its arrowhead.
    pub(super) fn line(&self, source: usize, target: usize, head: i32) -> (String, String) {
        let (from, to) = (self.centres[source], self.centres[target]);
        let gap = self.pitch.1 - 2 * self.half.1;
        // Each end is on the side of its box that faces the other, or the next rank if they are level.
        let facing = |here: Place, there: Place| if there.1 < here.1 { -1 } else { 1 };
        let (leaving, arriving) = (facing(from, to), facing(to, from));
        let lane = self.lane_side(source, target).map(|side| {
            let outside = self.lanes[side].binary_search(&target).unwrap_or(0) as i32;
            (2 * side as i32 - 1) * (self.edge(side) - outside * self.lane_width)
        });
        let start = self.port(from, lane.unwrap_or(to.0), leaving);
        let tip = self.port(to, lane.unwrap_or(from.0), arriving);
        let pulled = |(across, along): Place, by: i32| (across, along + by);
        let (end, bend) = (pulled(tip, arriving * head), gap * 2 / 5);
        let (first, last) = (pulled(start, leaving * bend), pulled(end, arriving * bend));
        let mut line = self.command('M', &[start]);
        match lane {
            Some(lane) => {
                let (joins, leaves) = ((lane, start.1 - gap), (lane, tip.1 + gap));
                line += &self.command('C', &[first, pulled(joins, bend), joins]);
                line += &self.command('L', &[leaves]);
                line += &self.command('C', &[pulled(leaves, -bend), last, end]);
            }
            None => line += &self.command('C', &[first, last, end]),
        }
        let corners = [(end.0 - head / 2, end.1), (end.0 + head / 2, end.1)];
        (line, self.command('M', &[tip, corners[0], corners[1]]) + "z")
    }

    /// The side on which a line runs back past other ranks, if it does.
    fn lane_side(&self, source: usize, target: usize) -> Option<usize> {
        let is_far = self.graph.nodes[source].distance > self.graph.nodes[target].distance + 1;
        is_far.then(|| usize::from((self.centres[source].0, self.centres[target].0) > (0, 0)))
    }

    /// From the middle to the outermost lane on a side.
    fn edge(&self, side: usize) -> i32 {
        self.reach + self.lanes[side].len() as i32 * self.lane_width
    }

    /// Where a line meets a box: the further aside it is bound, the nearer the corner.
    fn port(&self, (across, along): Place, bound_for: i32, side: i32) -> Place {
        let aside = bound_for - across;
        (
            across + aside * (self.half.0 - 3) / (aside.abs() + self.pitch.0),
            along + side * self.half.1,
        )
    }

    fn point(&self, (across, along): Place) -> (i32, i32) {
        let (across, along) = (across + self.edge(0) + RULER, along + self.half.1 + BORDER);
        if self.has_rows { (across, along) } else { (along, across) }
    }

    fn command(&self, letter: char, places: &[Place]) -> String {
        let mut text = String::from(letter);
        for &place in places {
            let (x, y) = self.point(place);
            text += &format!("{x} {y} ");
        }
        text
    }
}
