//! Template matching: looks for an outline among the picture's edges. A quick pass tests a few of
//! its points at every location, and the whole outline is tested only at the best of those.

use std::cmp::Reverse;
use std::ops::Range;

use pourhouse_core::Budget;

use super::edges::Direction::{self, Horizontal, Vertical};
use super::edges::{Edges, Point};
use super::outline::Outline;
use crate::error::{Error, check_time};
use crate::select::{best, distinct};
use crate::statistics::median;

/// How many points of each side the quick pass tests. That many rule out nearly every location.
const PROBES: usize = 16;
/// These bound the work on a busy picture.
const MOST_LOCATIONS: usize = 5000;
const MOST_MATCHES: usize = 120;

/// How well an outline fits at one location. `sides`, `bottom` and `top` are the fractions of those
/// parts of it that lie on edges, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    /// The middle of its lowest edge.
    pub(super) at: Point,
    pub(super) height: i32,
    pub(super) sides: [f32; 2],
    pub(super) bottom: f32,
    pub(super) top: f32,
    /// The median strength of the edges along its walls.
    pub(super) strength: f32,
}

impl Match {
    pub(super) fn new(edges: &Edges, outline: &Outline, at: Point) -> Self {
        let sides =
            [&outline.left, &outline.right].map(|side| edge_support(edges, Vertical, side, at));
        let [bottom, top] =
            [&outline.bottom, &outline.top].map(|end| edge_support(edges, Horizontal, end, at));
        // An open cup's outline has only a few top points, which would match by chance. So a top
        // that spans less than half of the width counts for less.
        let top = top * (2.0 * outline.top.len() as f32 / outline.width as f32).min(1.0);
        let walls = outline.left.iter().chain(&outline.right).step_by(1 + outline.left.len() / 16);
        let strengths = walls.map(|&(x, y)| f32::from(edges.near(Vertical, at.0 + x, at.1 + y)));
        Self { at, height: outline.height, sides, bottom, top, strength: median(strengths) }
    }

    /// A match of nothing, which only marks a location.
    pub(super) fn blank(at: Point, height: i32) -> Self {
        Self { at, height, sides: [0.0; 2], bottom: 0.0, top: 0.0, strength: 0.0 }
    }

    /// The best match within two pixels of a point. The walls decide its column, and then the
    /// bottom and the top decide its row.
    pub(super) fn around(edges: &Edges, outline: &Outline, (x, y): Point) -> Self {
        let both = |direction, parts: [&[Point]; 2], at| {
            parts.map(|part| edge_support(edges, direction, part, at)).iter().sum()
        };
        let across = |&x: &i32| both(Vertical, [&outline.left, &outline.right], (x, y));
        let x = best(x - 2..=x + 2, across).unwrap_or(x);
        let down = |&y: &i32| both(Horizontal, [&outline.bottom, &outline.top], (x, y));
        Self::new(edges, outline, (x, best(y - 2..=y + 2, down).unwrap_or(y)))
    }

    pub(super) fn walls(&self) -> f32 {
        self.sides[0].min(self.sides[1])
    }

    /// From 0 to 1. The top counts least, because a cup may be open or have a cork.
    pub(super) fn score(&self) -> f32 {
        0.4 * self.walls()
            + 0.075 * (self.sides[0] + self.sides[1])
            + 0.3 * self.bottom
            + 0.15 * self.top
    }

    /// Whether its edges are so much weaker than the other's that it may be a background pattern.
    pub(super) fn is_faint_beside(&self, other: &Self) -> bool {
        self.strength < 0.35 * other.strength.min(80.0)
    }

    /// Whether its walls and its bottom match very well, whatever its top is like.
    pub(super) fn is_clear(&self) -> bool {
        self.walls() >= 0.85 && self.bottom >= 0.8
    }

    /// Whether all four sides match fairly well.
    pub(super) fn is_whole(&self) -> bool {
        self.walls() >= 0.72 && self.bottom >= 0.6 && self.top >= 0.5
    }

    /// Whether the other match is too close to this one to be a cup as well. A match with a poor
    /// top must keep further off. It may be the gap between two cups, which borrows their walls and
    /// can have a shelf for a bottom.
    pub(super) fn crowds_out(&self, other: &Self, width: i32) -> bool {
        self.overlaps(
            other,
            if other.top < 0.5f32.max(self.top - 0.3) { (width + 4) * 10 / 9 } else { width },
        )
    }

    pub(super) fn overlaps(&self, other: &Self, width: i32) -> bool {
        (self.at.0 - other.at.0).abs() < width * 9 / 10
            && self.shared_height(other) > self.height.min(other.height) / 10
    }

    /// How many rows of pixels both stand in.
    pub(super) fn shared_height(&self, other: &Self) -> i32 {
        self.at.1.min(other.at.1) - (self.at.1 - self.height).max(other.at.1 - other.height)
    }
}

/// The fraction of the points that lie on or beside an edge, with their origin `at` a location. An
/// exact hit counts a little more than a near one, so that the best match is a centred one.
pub(super) fn edge_support(
    edges: &Edges,
    direction: Direction,
    points: &[Point],
    at: Point,
) -> f32 {
    let sample = points.iter().step_by(1 + points.len() / 100);
    let hits = sample.clone().map(|&(x, y)| match edges.near(direction, at.0 + x, at.1 + y) {
        0 => 0,
        _ => 19 + u32::from(edges.at(direction, at.0 + x, at.1 + y) > 0),
    });
    hits.sum::<u32>() as f32 / (20 * sample.len().max(1)) as f32
}

/// Whether the walls go on below what would be the cup's bottom. If so, they are lines in the
/// background.
pub(super) fn walls_run_on(edges: &Edges, outline: &Outline, (x, y): Point) -> bool {
    let width = outline.width;
    let own = median((y - width..y - width / 2).map(|y| edges.walls(x, width, y)));
    let below =
        (y - width / 4..y + width * 3 / 4).filter(|&y| edges.walls(x, width, y) > 0.6 * own);
    below.count() as i32 > width * 4 / 5
}

/// The best matches that have their bottoms in these rows of pixels and do not overlap, best first.
pub(super) fn search(
    edges: &Edges,
    outline: &Outline,
    rows: Range<i32>,
    budget: &Budget,
) -> Result<Vec<Match>, Error> {
    let probes = |points: &[Point]| -> Vec<Point> {
        (0..PROBES)
            .filter_map(|probe| points.get((2 * probe + 1) * points.len() / (2 * PROBES)))
            .copied()
            .collect()
    };
    let parts = [
        (Vertical, &outline.left),
        (Vertical, &outline.right),
        (Horizontal, &outline.bottom),
        (Horizontal, &outline.top),
    ];
    let parts = parts.map(|(direction, points)| (direction, probes(points)));
    let mut locations = Vec::new();
    // Dilated edges are three pixels thick, so testing every other row misses no cup.
    for y in (rows.start.max(0)..rows.end.min(edges.height)).step_by(2) {
        check_time(budget)?;
        let hits =
            |part: usize| edges.hits_along_row(parts[part].0, &parts[part].1, y, edges.width);
        let bottom = hits(2);
        if bottom.iter().max() < Some(&7) {
            continue;
        }
        let (left, right, top) = (hits(0), hits(1), hits(3));
        for x in (0..bottom.len()).filter(|&x| bottom[x] >= 7 && left[x].min(right[x]) >= 8) {
            locations.push((4 * left[x].min(right[x]) + 2 * bottom[x] + top[x], (x as i32, y)));
        }
        if locations.len() > 2 * MOST_LOCATIONS {
            locations.sort_by_key(|&(hits, _)| Reverse(hits));
            locations.truncate(MOST_LOCATIONS);
        }
    }
    locations.sort_by_key(|&(hits, _)| Reverse(hits));

    let mut matches: Vec<Match> = Vec::new();
    for (_, (x, y)) in locations {
        let here = Match::blank((x, y), outline.height);
        let rules_out = |known: &Match| {
            let is_beside =
                (known.at.0 - x).abs().max((known.at.1 - y).abs()) <= 1 + outline.width / 8;
            is_beside
                || known.score() > 0.9
                    && known.strength > 30.0
                    && known.overlaps(&here, outline.width)
        };
        if matches.len() == MOST_MATCHES {
            break;
        }
        if !matches.iter().any(rules_out) {
            check_time(budget)?;
            let one = Match::around(edges, outline, (x, y));
            matches.push(if walls_run_on(edges, outline, one.at) { here } else { one });
        }
    }
    matches.retain(|one| one.walls() > 0.0);
    let rank = |one: &Match| one.score() + 0.15 * (one.strength / 40.0).min(1.0);
    matches.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    Ok(distinct(matches, MOST_MATCHES, |known, one| known.crowds_out(one, outline.width)))
}

/// Splits matches, given best first, into those that are surely cups and the rest. The standard is
/// the second best, because a board has at least two cups and the best could be a freak.
pub(super) fn split_best(matches: Vec<Match>) -> (Vec<Match>, Vec<Match>) {
    let Some(&second) = matches.get(1) else { return (Vec::new(), matches) };
    matches.into_iter().partition(|one| {
        one.score() >= second.score() - 0.12
            && !one.is_faint_beside(&second)
            && (one.is_whole() || one.is_clear() && !second.is_whole())
    })
}
