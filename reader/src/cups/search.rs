//! Looks for an outline everywhere in the picture.

use pourhouse_core::Budget;

use super::edges::Direction::{self, Horizontal, Vertical};
use super::edges::Edges;
use super::outline::{Outline, Point};
use crate::error::{Error, check_time};

/// Below this score a place is not worth a second look.
const LEAST_SCORE: f32 = 0.5;
/// A few points of each wall rule out nearly every place.
const PROBES: usize = 10;
const MOST_MATCHES: usize = 100;

/// How much of each part of an outline lies on edges at one place, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub(super) at: Point,
    pub(super) walls: f32,
    pub(super) bottom: f32,
    pub(super) top: f32,
}

impl Match {
    pub(super) fn new(edges: &Edges, outline: &Outline, at: Point) -> Self {
        let share = |direction: Direction, points: &[Point]| {
            // An exact hit counts a little more, to centre the match.
            let hit = |&(x, y): &Point| match (at.0 + x, at.1 + y) {
                (x, y) if edges.at(direction, x, y) > 0 => 1.0,
                (x, y) if edges.near(direction, x, y) > 0 => 0.95,
                _ => 0.0,
            };
            points.iter().map(hit).sum::<f32>() / points.len().max(1) as f32
        };
        let walls = share(Vertical, &outline.left).min(share(Vertical, &outline.right));
        let (bottom, top) = (share(Horizontal, &outline.bottom), share(Horizontal, &outline.top));
        Self { at, walls, bottom, top }
    }

    /// The top counts least: it may be open, or under a cork.
    pub(super) fn score(&self) -> f32 {
        0.55 * self.walls + 0.3 * self.bottom + 0.15 * self.top
    }
}

/// The best matches that do not overlap, best first.
pub(super) fn search(
    edges: &Edges,
    outline: &Outline,
    budget: &Budget,
) -> Result<Vec<Match>, Error> {
    let probes = |points: &[Point]| -> Vec<Point> {
        (0..PROBES).map(|probe| points[(2 * probe + 1) * points.len() / (2 * PROBES)]).collect()
    };
    let (left, right, bottom) =
        (probes(&outline.left), probes(&outline.right), probes(&outline.bottom));
    let mut matches = Vec::new();
    for y in outline.height * 3 / 4..edges.height {
        check_time(budget)?;
        let hits = [(Vertical, &left), (Vertical, &right), (Horizontal, &bottom)]
            .map(|(direction, probes)| edges.hits_along_row(direction, probes, y));
        for x in 0..edges.width {
            let [left, right, bottom] = [0, 1, 2].map(|part| hits[part][x as usize]);
            if left.min(right) >= 6 && bottom >= 4 {
                matches.push((2 * left.min(right) + bottom, (x, y)));
            }
        }
    }
    matches.sort_by_key(|&(hits, _)| std::cmp::Reverse(hits));
    let mut scored = Vec::new();
    for &(_, at) in matches.iter().take(6000) {
        check_time(budget)?;
        scored
            .extend(Some(Match::new(edges, outline, at)).filter(|one| one.score() >= LEAST_SCORE));
    }
    scored.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let mut kept: Vec<Match> = Vec::new();
    for one in scored {
        let overlaps = |known: &Match| {
            (known.at.0 - one.at.0).abs() < outline.width * 9 / 10
                && (known.at.1 - one.at.1).abs() < outline.height * 9 / 10
        };
        if kept.len() < MOST_MATCHES && !kept.iter().any(overlaps) {
            kept.push(one);
        }
    }
    Ok(kept)
}
