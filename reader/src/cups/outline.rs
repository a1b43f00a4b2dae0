//! A cup's outline, learnt from the picture itself: the outermost edges that its cups share.

use super::edges::Direction::{self, Horizontal, Vertical};
use super::edges::Edges;
use crate::statistics::{best, median};

/// The share of the examples that must have an edge for it to be part of the outline.
const SHARED: f32 = 0.7;
/// An edge this much fainter than one just inside it is a ripple of compression.
const RIPPLE: f32 = 0.12;

pub(super) type Point = (i32, i32);

/// Points are measured from the middle of the cup's lowest edge, so `y` is never positive.
pub(super) struct Outline {
    pub(super) left: Vec<Point>,
    pub(super) right: Vec<Point>,
    pub(super) bottom: Vec<Point>,
    pub(super) top: Vec<Point>,
    /// Between the walls.
    pub(super) width: i32,
    pub(super) height: i32,
}

/// A rectangle around each example's anchor. `body` is a range of rows that is surely in the cup.
pub(super) struct Window {
    pub(super) reach: i32,
    pub(super) top: i32,
    pub(super) bottom: i32,
    pub(super) body: (i32, i32),
}

/// What the examples have in common at one point of the window.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// By direction: the mean step of the edges near here, or 0 if too few examples have one.
    near: [f32; 2],
    /// By direction: how many have an edge exactly here.
    exact: [u8; 2],
    is_joined: bool,
}

struct Overlay<'a> {
    window: &'a Window,
    cells: Vec<Cell>,
}

impl Outline {
    /// Also gives its origin, measured from an anchor.
    pub(super) fn learn(
        edges: &Edges,
        anchors: &[Point],
        window: &Window,
    ) -> Option<(Self, Point)> {
        let mut overlay = Overlay::new(edges, anchors, window);
        overlay.join_to_body();
        let (reach, rows) = (window.reach, window.top..=window.bottom);
        let side = |sign: i32| -> Vec<Point> {
            let inwards = |y| (1..=reach).rev().map(move |x| (sign * x, y));
            rows.clone().filter_map(|y| overlay.outermost(Vertical, inwards(y))).collect()
        };
        let (left, right) = (side(-1), side(1));
        let wall = |side: &[Point]| {
            let body = side.iter().filter(|(_, y)| (window.body.0..window.body.1).contains(y));
            median(body.map(|&(x, _)| x as f32)) as i32
        };
        let (first, last) = (wall(&left), wall(&right));
        let end = |rows: &dyn Fn() -> Vec<i32>| -> Vec<Point> {
            let inwards = |x| rows().into_iter().map(move |y| (x, y));
            (first..=last).filter_map(|x| overlay.outermost(Horizontal, inwards(x))).collect()
        };
        let middle = (window.body.0 + window.body.1) / 2;
        let top = end(&|| (window.top..middle).collect());
        let bottom = end(&|| (middle..=window.bottom).rev().collect());

        let levels = || [&left, &right, &top, &bottom].into_iter().flatten().map(|&(_, y)| y);
        let origin = ((first + last).div_euclid(2), levels().max()?);
        let (width, height) = (last - first, origin.1 - levels().min()?);
        let is_whole = first < 0 && last > 0 && width >= 8 && height >= width && !bottom.is_empty();
        let moved = |points: Vec<Point>| -> Vec<Point> {
            points.into_iter().map(|(x, y)| (x - origin.0, y - origin.1)).collect()
        };
        let [left, right, bottom, top] = [left, right, bottom, top].map(moved);
        is_whole.then_some((Self { left, right, bottom, top, width, height }, origin))
    }
}

impl<'a> Overlay<'a> {
    fn new(edges: &Edges, anchors: &[Point], window: &'a Window) -> Self {
        let needed = (SHARED * anchors.len() as f32).ceil() as usize;
        let cell = |x: i32, y: i32| {
            let mut cell = Cell::default();
            for direction in [Vertical, Horizontal] {
                let steps = anchors.iter().map(|at| edges.near(direction, at.0 + x, at.1 + y));
                let spare = anchors.len() - needed;
                if steps.clone().filter(|&step| step == 0).nth(spare).is_none() {
                    let exact =
                        anchors.iter().filter(|at| edges.at(direction, at.0 + x, at.1 + y) > 0);
                    cell.near[direction as usize] =
                        steps.map(f32::from).sum::<f32>() / anchors.len() as f32;
                    cell.exact[direction as usize] = exact.count() as u8;
                }
            }
            cell
        };
        let row = |y| (-window.reach..=window.reach).map(move |x| cell(x, y));
        Self { window, cells: (window.top..=window.bottom).flat_map(row).collect() }
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let Window { reach, top, bottom, .. } = *self.window;
        let is_inside = x.abs() <= reach && (top..=bottom).contains(&y);
        is_inside.then(|| ((y - top) * (2 * reach + 1) + x + reach) as usize)
    }

    /// Marks the shared edges that can be reached from the body. The rest belong to other things.
    fn join_to_body(&mut self) {
        let Window { reach, body, .. } = *self.window;
        let row = |y| (-reach..=reach).map(move |x| (x, y));
        let mut waiting: Vec<Point> = (body.0..body.1).flat_map(row).collect();
        while let Some((x, y)) = waiting.pop() {
            let Some(index) = self.index((x, y)) else { continue };
            let cell = &mut self.cells[index];
            if !cell.is_joined && cell.near != [0.0; 2] {
                cell.is_joined = true;
                waiting.extend((-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (x + dx, y + dy))));
            }
        }
    }

    /// The first true edge along a line that runs into the cup.
    fn outermost(&self, direction: Direction, line: impl Iterator<Item = Point>) -> Option<Point> {
        let cells = line.filter_map(|point| Some((point, self.cells[self.index(point)?])));
        let cells: Vec<(Point, Cell)> = cells.collect();
        let step = |(_, cell): &(Point, Cell)| {
            if cell.is_joined { cell.near[direction as usize] } else { 0.0 }
        };
        let first = (0..cells.len()).find(|&index| {
            let (own, inside) = (step(&cells[index]), cells[index..].iter().take(7));
            own > 0.0 && own >= RIPPLE * inside.map(step).fold(0.0, f32::max)
        })?;
        let exact = |(_, cell): &&(Point, Cell)| f32::from(cell.exact[direction as usize]);
        best(cells[first..].iter().take(2), exact).map(|(point, _)| *point)
    }
}
