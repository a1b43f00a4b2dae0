//! A cup's outline, which is the template for matching. It is learnt from the picture itself, as
//! the outermost edges that several of its cups share.

use pourhouse_core::Budget;

use super::edges::Direction::{Horizontal, Vertical};
use super::edges::{Edges, Point};
use super::overlay::{Overlay, Window};
use crate::error::Error;
use crate::statistics::median;

/// The edge points of a cup's four sides. They are measured from the middle of its lowest edge, so
/// `y` is never positive.
pub(super) struct Outline {
    pub(super) left: Vec<Point>,
    pub(super) right: Vec<Point>,
    pub(super) bottom: Vec<Point>,
    pub(super) top: Vec<Point>,
    /// The distance between the walls.
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Outline {
    /// Learns the outline of the cups at these anchors. `None` if what they share is not shaped
    /// like a cup.
    pub(super) fn learn(
        edges: &Edges,
        anchors: &[Point],
        window: &Window,
        budget: &Budget,
    ) -> Result<Option<Self>, Error> {
        Ok(Self::trace(&Overlay::new(edges, anchors, window, budget)?, window))
    }

    /// Scans inwards from each side of the window, and takes the first edge on each scan line.
    fn trace(overlay: &Overlay, window: &Window) -> Option<Self> {
        let [left, right] = [-1, 1].map(|sign| -> Vec<Point> {
            let inwards = |y| (1..=window.reach).rev().map(move |x| (sign * x, y));
            (window.top..=window.bottom)
                .filter_map(|y| overlay.outermost(Vertical, inwards(y)))
                .collect()
        });
        let [first, last] = [&left, &right].map(|side| {
            let body = side.iter().filter(|(_, y)| (window.body.0..window.body.1).contains(y));
            median(body.map(|&(x, _)| x as f32)) as i32
        });
        let middle = (window.body.0 + window.body.1) / 2;
        let [top, bottom] = [window.top, window.bottom].map(|end| -> Vec<Point> {
            let inwards = |x| {
                (0..(end - middle).abs()).map(move |step| (x, end + step * (middle - end).signum()))
            };
            (first..=last).filter_map(|x| overlay.outermost(Horizontal, inwards(x))).collect()
        });

        let ys = || [&left, &right, &top, &bottom].into_iter().flatten().map(|&(_, y)| y);
        let origin = ((first + last).div_euclid(2), ys().max()?);
        let (width, height) = (last - first, origin.1 - ys().min()?);
        let is_whole = first < 0
            && last > 0
            && width >= 8
            && height >= width
            && 2 * bottom.len() as i32 >= width;
        let [left, right, bottom, top] = [left, right, bottom, top]
            .map(|points| points.into_iter().map(|(x, y)| (x - origin.0, y - origin.1)).collect());
        is_whole.then_some(Self { left, right, bottom, top, width, height })
    }

    /// The same outline stretched or shortened. Only the straight middle of the walls changes, so
    /// the rim and the foot keep their shapes.
    pub(super) fn with_height(&self, height: i32) -> Self {
        let (rise, joint) = (height - self.height, -height.min(self.height) * 2 / 5);
        let raised = |&(x, y): &Point| (x, y - rise);
        let side = |points: &[Point]| {
            let (head, foot) = points.split_at(points.partition_point(|&(_, y)| y < joint));
            let wall = foot
                .first()
                .into_iter()
                .flat_map(|&(x, _)| (joint - rise..joint).map(move |y| (x, y)));
            let head = head.iter().map(raised).filter(|&(_, y)| y < joint);
            head.chain(wall).chain(foot.iter().copied()).collect()
        };
        let (left, right, top) =
            (side(&self.left), side(&self.right), self.top.iter().map(raised).collect());
        Self { left, right, bottom: self.bottom.clone(), top, width: self.width, height }
    }

    /// The same outline with its walls and its bottom `margin` pixels further out.
    pub(super) fn grown(&self, margin: i32) -> Self {
        let moved = |points: &[Point], dx: i32, dy: i32| {
            points.iter().map(|&(x, y)| (x + dx, y + dy)).collect()
        };
        let (left, right) = (moved(&self.left, -margin, 0), moved(&self.right, margin, 0));
        Self { left, right, bottom: moved(&self.bottom, 0, margin), top: self.top.clone(), ..*self }
    }

    /// The lowest part, which cups of every height have.
    pub(super) fn foot(&self) -> Self {
        self.lowest(self.width * 9 / 10)
    }

    /// The part that lies below this height.
    pub(super) fn lowest(&self, height: i32) -> Self {
        let low = |points: &[Point]| points.iter().copied().filter(|&(_, y)| y > -height).collect();
        let (left, right) = (low(&self.left), low(&self.right));
        Self {
            left,
            right,
            bottom: self.bottom.clone(),
            top: Vec::new(),
            width: self.width,
            height,
        }
    }
}
