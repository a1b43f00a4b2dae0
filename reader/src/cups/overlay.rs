//! Lays several example cups over each other, and keeps the edges that they share. The cups'
//! contents and backgrounds differ, so what is left is the glass.

use pourhouse_core::Budget;

use super::edges::Direction::{self, Horizontal, Vertical};
use super::edges::{Edges, Point};
use crate::error::{Error, check_time};
use crate::select::best;

/// An edge is shared if this fraction of the examples have it.
const SHARED: f32 = 0.7;

/// The rectangle that is cut out around each example, measured from that example's anchor.
pub(super) struct Window {
    /// How far it extends to the left and to the right.
    pub(super) reach: i32,
    pub(super) top: i32,
    pub(super) bottom: i32,
    /// A range of rows that is surely in the cup.
    pub(super) body: (i32, i32),
}

/// What the examples have in common at one point, for each direction.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// The mean strength of the edges near here, or 0 if they are not shared.
    strength: [u8; 2],
    /// How many examples have an edge at exactly this point.
    exact: [u8; 2],
}

pub(super) struct Overlay {
    window: Window,
    cells: Vec<Cell>,
    /// As in [`Sensitivity`](super::edges::Sensitivity).
    ringing: f32,
}

impl Overlay {
    pub(super) fn new(
        edges: &Edges,
        anchors: &[Point],
        window: &Window,
        budget: &Budget,
    ) -> Result<Self, Error> {
        // The window is clipped to the picture, since there are no edges beyond it.
        let y = anchors[0].1;
        let window = Window {
            top: window.top.max(-y),
            bottom: window.bottom.min(edges.height - y),
            ..*window
        };
        let needed = (SHARED * anchors.len() as f32).ceil() as u8;
        let mut cells = Vec::new();
        for y in window.top..=window.bottom {
            check_time(budget)?;
            let starts: Vec<Point> = anchors.iter().map(|at| (at.0 - window.reach, at.1)).collect();
            let hits = [Vertical, Horizontal]
                .map(|direction| edges.hits_along_row(direction, &starts, y, 2 * window.reach + 1));
            for x in -window.reach..=window.reach {
                let mut cell = Cell::default();
                for direction in [Vertical, Horizontal] {
                    if hits[direction as usize][(x + window.reach) as usize] >= needed {
                        let strengths =
                            anchors.iter().map(|at| edges.near(direction, at.0 + x, at.1 + y));
                        let exact =
                            anchors.iter().filter(|at| edges.at(direction, at.0 + x, at.1 + y) > 0);
                        cell.strength[direction as usize] =
                            (strengths.map(usize::from).sum::<usize>() / anchors.len()) as u8;
                        cell.exact[direction as usize] = exact.count() as u8;
                    }
                }
                cells.push(cell);
            }
        }
        let mut overlay = Self { window, cells, ringing: edges.sensitivity.ringing };
        overlay.keep_symmetric();
        check_time(budget)?;
        overlay.keep_connected();
        Ok(overlay)
    }

    /// The first shared edge along a line that runs into the cup, passing over ringing.
    pub(super) fn outermost(
        &self,
        direction: Direction,
        line: impl Iterator<Item = Point> + Clone,
    ) -> Option<Point> {
        let strength = |point: Point| f32::from(self.cell(point).strength[direction as usize]);
        let mut line = line;
        loop {
            let inwards = line.clone();
            let own = strength(line.next()?);
            if own > 0.0
                && own >= self.ringing * inwards.clone().take(7).map(strength).fold(0.0, f32::max)
            {
                return best(inwards.take(2), |&point| {
                    self.cell(point).exact[direction as usize].into()
                });
            }
        }
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let Window { reach, top, bottom, .. } = self.window;
        let is_inside = x.abs() <= reach && (top..=bottom).contains(&y);
        is_inside.then(|| ((y - top) * (2 * reach + 1) + x + reach) as usize)
    }

    fn cell(&self, point: Point) -> Cell {
        self.index(point).map_or(Cell::default(), |index| self.cells[index])
    }

    /// The points that have a shared edge, in the rows from `top` to `bottom`.
    fn points(&self, top: i32, bottom: i32) -> Vec<Point> {
        let row = |y| (-self.window.reach..=self.window.reach).map(move |x| (x, y));
        (top..=bottom).flat_map(row).filter(|&point| self.cell(point).strength != [0; 2]).collect()
    }

    fn keep_only(&mut self, points: impl Iterator<Item = Point>) {
        let mut cells = vec![Cell::default(); self.cells.len()];
        points
            .filter_map(|point| self.index(point))
            .for_each(|index| cells[index] = self.cells[index]);
        self.cells = cells;
    }

    /// Finds the best vertical axis of symmetry, and keeps the edges that have a mirror image in
    /// it. A cup is symmetric, but its shadow, its highlights and the background are not.
    fn keep_symmetric(&mut self) {
        let points = self.points(self.window.top, self.window.bottom);
        let mirrored = |(x, y): Point, axis: i32| {
            let (own, other) = (self.cell((x, y)).strength, self.cell((axis - x, y)).strength);
            own[0].min(other[0]).max(own[1].min(other[1])).min(40)
        };
        let symmetry = |&axis: &i32| {
            points.iter().step_by(3).map(|&point| f32::from(mirrored(point, axis))).sum()
        };
        let axis = best(-self.window.reach / 2..=self.window.reach / 2, symmetry).unwrap_or(0);
        let is_mirrored =
            |&point: &Point| (axis - 1..=axis + 1).any(|axis| mirrored(point, axis) > 0);
        let kept: Vec<Point> = points.iter().copied().filter(is_mirrored).collect();
        self.keep_only(kept.into_iter());
    }

    /// Keeps the edges that are connected to those in the window's `body`, across gaps of a pixel.
    /// The others belong to things near the cup.
    fn keep_connected(&mut self) {
        let mut reached = self.points(self.window.body.0, self.window.body.1);
        let mut is_seen = vec![false; self.cells.len()];
        let mut next = 0;
        while let Some(&(x, y)) = reached.get(next) {
            for point in (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (x + dx, y + dy))) {
                if let Some(index) = self.index(point)
                    && self.cells[index].strength != [0; 2]
                    && !std::mem::replace(&mut is_seen[index], true)
                {
                    reached.push(point);
                }
            }
            next += 1;
        }
        self.keep_only(reached.into_iter());
    }
}
