//! Finds the height of a cup that is taller or shorter than the rest.

use super::edges::{Direction, Edges, Point};
use super::matching::{Match, edge_support};
use super::outline::Outline;
use crate::select::best;
use crate::statistics::median;

pub(super) struct HeightEstimator<'a> {
    edges: &'a Edges,
    outline: &'a Outline,
    /// How far above its bottom the walls of a usual cup end.
    usual_walls: i32,
}

impl<'a> HeightEstimator<'a> {
    pub(super) fn new(edges: &'a Edges, outline: &'a Outline, usual: &[Match]) -> Self {
        let estimator = Self { edges, outline, usual_walls: 0 };
        let ends = usual.iter().take(5).map(|cup| estimator.end_of_walls(cup.at) as f32);
        Self { usual_walls: median(ends) as i32, ..estimator }
    }

    /// Takes a match of the outline at its usual height, and gives the match of a stretched or
    /// shortened outline instead if that clearly fits better. It must not overlap the `others`.
    pub(super) fn measure(&self, usual: Match, others: &[Match]) -> Match {
        let (&Outline { width, height, .. }, (x, y)) = (self.outline, usual.at);
        let by_walls = height + self.end_of_walls(usual.at) - self.usual_walls;
        let least = if usual.walls() < 0.9 && usual.top < 0.6 { width * 3 / 4 } else { height };
        let most = if by_walls > height + width / 3 { by_walls + width / 2 } else { height };
        let has_top = |tall: i32| {
            let top = edge_support(
                self.edges,
                Direction::Horizontal,
                &self.outline.top,
                (x, y + height - tall),
            );
            // An open cup has no top edge to match, so the end of its walls has to do.
            top >= 0.7 || tall == by_walls && usual.top < 0.6
        };
        let heights =
            (least..=most).filter(|&tall| (tall - height).abs() > width / 3 && has_top(tall));
        let cups =
            heights.map(|tall| Match::new(self.edges, &self.outline.with_height(tall), usual.at));
        let fits = |one: &Match| {
            one.walls() >= 0.85f32.max(usual.walls() - 0.05)
                && one.bottom >= 0.7
                && others.iter().all(|cup| cup.at == one.at || !cup.overlaps(one, width))
        };
        best(cups.filter(fits), |cup| cup.score() + 0.1 * cup.height as f32 / height as f32)
            .unwrap_or(usual)
    }

    /// How far both walls can be followed upwards from this bottom before one of them fades.
    fn end_of_walls(&self, (x, y): Point) -> i32 {
        let &Outline { width, height, .. } = self.outline;
        let strength = |up: i32| self.edges.walls(x, width, y - up);
        let least = 0.4 * median((width / 2..width).map(strength)).min(60.0);
        let has_ended = |&up: &i32| (up..up + 3 + width / 8).all(|up| strength(up) <= least);
        (width * 3 / 4..3 * height).find(has_ended).unwrap_or(3 * height)
    }
}
