//! Looks for an outline in the picture.

use std::cmp::Reverse;
use std::ops::Range;

use pourhouse_core::Budget;

use super::edges::Direction::{self, Horizontal, Vertical};
use super::edges::{Edges, Point};
use super::outline::Outline;
use crate::error::{Error, check_time};
use crate::statistics::{best, median};

/// So many points of each part rule out nearly every place.
const PROBES: usize = 16;
/// These bound the work on a busy picture.
const MOST_PLACES: usize = 5000;
const MOST_MATCHES: usize = 120;

/// How much of each part of an outline lies on edges at one place, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub(super) at: Point,
    pub(super) height: i32,
    pub(super) sides: [f32; 2],
    pub(super) bottom: f32,
    pub(super) top: f32,
    /// The usual step in colour at its walls.
    pub(super) strength: f32,
}

impl Match {
    pub(super) fn new(edges: &Edges, outline: &Outline, at: Point) -> Self {
        let sides = [&outline.left, &outline.right].map(|side| share(edges, Vertical, side, at));
        let [bottom, top] =
            [&outline.bottom, &outline.top].map(|end| share(edges, Horizontal, end, at));
        // A few points are no top.
        let top = top * (2.0 * outline.top.len() as f32 / outline.width as f32).min(1.0);
        let walls = outline.left.iter().chain(&outline.right).step_by(1 + outline.left.len() / 16);
        let steps = walls.map(|&(x, y)| f32::from(edges.near(Vertical, at.0 + x, at.1 + y)));
        Self { at, height: outline.height, sides, bottom, top, strength: median(steps) }
    }

    /// A place that has not been looked at.
    pub(super) fn blank(at: Point, height: i32) -> Self {
        Self { at, height, sides: [0.0; 2], bottom: 0.0, top: 0.0, strength: 0.0 }
    }

    /// The best within two pixels. The walls settle where it is across, and the ends where down.
    pub(super) fn around(edges: &Edges, outline: &Outline, (x, y): Point) -> Self {
        let both = |direction, parts: [&[Point]; 2], at| {
            parts.map(|part| share(edges, direction, part, at)).iter().sum()
        };
        let across = |&x: &i32| both(Vertical, [&outline.left, &outline.right], (x, y));
        let x = best(x - 2..=x + 2, across).unwrap_or(x);
        let down = |&y: &i32| both(Horizontal, [&outline.bottom, &outline.top], (x, y));
        Self::new(edges, outline, (x, best(y - 2..=y + 2, down).unwrap_or(y)))
    }

    pub(super) fn walls(&self) -> f32 {
        self.sides[0].min(self.sides[1])
    }

    /// The top counts least: it may be open, or under a cork.
    pub(super) fn score(&self) -> f32 {
        0.4 * self.walls()
            + 0.075 * (self.sides[0] + self.sides[1])
            + 0.3 * self.bottom
            + 0.15 * self.top
    }

    /// Then it may be a pattern in the background.
    pub(super) fn is_faint_beside(&self, other: &Self) -> bool {
        self.strength < 0.35 * other.strength.min(80.0)
    }

    /// Whatever its top is like.
    pub(super) fn is_clear(&self) -> bool {
        self.walls() >= 0.85 && self.bottom >= 0.8
    }

    pub(super) fn is_whole(&self) -> bool {
        self.walls() >= 0.72 && self.bottom >= 0.6 && self.top >= 0.5
    }

    /// The gap between two cups may have two walls and a shelf under it. But it has no top, and
    /// its walls are theirs.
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

/// An exact hit counts a little more than a near one, to centre a match.
pub(super) fn share(edges: &Edges, direction: Direction, points: &[Point], at: Point) -> f32 {
    let sample = points.iter().step_by(1 + points.len() / 100);
    let hits = sample.clone().map(|&(x, y)| match edges.near(direction, at.0 + x, at.1 + y) {
        0 => 0,
        _ => 19 + u32::from(edges.at(direction, at.0 + x, at.1 + y) > 0),
    });
    hits.sum::<u32>() as f32 / (20 * sample.len().max(1)) as f32
}

/// Lines in the background go on below what would be the cup's bottom.
pub(super) fn walls_run_on(edges: &Edges, outline: &Outline, (x, y): Point) -> bool {
    let width = outline.width;
    let own = median((y - width..y - width / 2).map(|y| edges.walls(x, width, y)));
    let below =
        (y - width / 4..y + width * 3 / 4).filter(|&y| edges.walls(x, width, y) > 0.6 * own);
    below.count() as i32 > width * 4 / 5
}

/// The best matches that stand on these rows and do not overlap, best first.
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
    let mut places = Vec::new();
    // Edges are three pixels thick here, so no cup falls between two rows.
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
            places.push((4 * left[x].min(right[x]) + 2 * bottom[x] + top[x], (x as i32, y)));
        }
        if places.len() > 2 * MOST_PLACES {
            places.sort_by_key(|&(hits, _)| Reverse(hits));
            places.truncate(MOST_PLACES);
        }
    }
    places.sort_by_key(|&(hits, _)| Reverse(hits));

    let mut matches: Vec<Match> = Vec::new();
    for (_, (x, y)) in places {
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
    let mut kept: Vec<Match> = Vec::new();
    for one in matches {
        if !kept.iter().any(|known| known.crowds_out(&one, outline.width)) {
            kept.push(one);
        }
    }
    Ok(kept)
}

/// Parts the matches that are nearly as good as the best from the rest.
pub(super) fn plainest(matches: Vec<Match>) -> (Vec<Match>, Vec<Match>) {
    let Some(&second) = matches.get(1) else { return (Vec::new(), matches) };
    matches.into_iter().partition(|one| {
        one.score() >= second.score() - 0.12
            && !one.is_faint_beside(&second)
            && (one.is_whole() || one.is_clear() && !second.is_whole())
    })
}
