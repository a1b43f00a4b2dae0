//! Decides which matches of an outline are cups, by how well they match and how they stand.

use pourhouse_core::Budget;

use super::edges::{Edges, Point};
use super::heights::Ruler;
use super::outline::Outline;
use super::search::{Match, plainest, search, walls_run_on};
use super::{Layout, Place};
use crate::error::{Error, check_time};
use crate::statistics::best;

const MOST_CUPS: usize = 64;

struct Rows<'a> {
    edges: &'a Edges,
    outline: &'a Outline,
    cups: Vec<Match>,
    /// The least distance between two of the plainest cups.
    spacing: i32,
}

/// The least distance between two neighbours in a row.
pub(super) fn spacing(points: &[Point], height: i32) -> i32 {
    let pairs = points.iter().flat_map(|a| points.iter().map(move |b| (b.0 - a.0, b.1 - a.1)));
    let in_a_row = pairs.filter(|&(across, down)| across > 0 && down.abs() < height / 2);
    in_a_row.map(|(across, _)| across).min().unwrap_or(i32::MAX)
}

/// The cups that match well. If there are traces of more, a second layout has those too.
pub(super) fn layouts(
    edges: &Edges,
    outline: &Outline,
    budget: &Budget,
) -> Result<Vec<Layout>, Error> {
    let matches = search(edges, outline, 0..edges.height, budget)?;
    let (plain, others) = plainest(matches);
    if !(2..=MOST_CUPS).contains(&plain.len()) {
        return Ok(Vec::new());
    }
    let points: Vec<Point> = plain.iter().map(|one| one.at).collect();
    let spacing = spacing(&points, outline.height).min(3 * outline.width);
    let mut rows = Rows { edges, outline, cups: plain, spacing };
    let suspects = rows.admit(others, budget)?;

    let (found, mut doubtful) = (rows.cups.len(), suspects);
    let mut traces = Vec::new();
    while rows.cups.len() < MOST_CUPS
        && let Some(trace) = rows.best_trace(&mut traces, budget)?
    {
        doubtful.push(trace.at);
        rows.cups.push(trace);
    }
    let counts = [found, rows.cups.len()];
    let counts = &counts[..if found < rows.cups.len() { 2 } else { 1 }];
    Ok(counts.iter().map(|&count| rows.layout(count, found, &doubtful)).collect())
}

/// Rows from the top, each from the left.
fn in_rows(cups: &[Match]) -> Vec<Vec<Match>> {
    let mut cups = cups.to_vec();
    cups.sort_by_key(|cup| 2 * cup.at.1 - cup.height);
    let rows = cups.chunk_by_mut(|a, b| a.shared_height(b) > a.height.min(b.height) * 2 / 5);
    let sorted = |row: &mut [Match]| {
        row.sort_by_key(|cup| cup.at.0);
        row.to_vec()
    };
    rows.map(sorted).collect()
}

impl Rows<'_> {
    /// Adds the weaker matches that fit in, and cups of other heights. Gives the near misses.
    fn admit(&mut self, mut others: Vec<Match>, budget: &Budget) -> Result<Vec<Point>, Error> {
        let (edges, outline) = (self.edges, self.outline);
        let ruler = Ruler::new(edges, outline, &self.cups);
        for index in 0..self.cups.len() {
            check_time(budget)?;
            self.cups[index] = ruler.measure(self.cups[index], &self.cups);
        }
        let levels = || self.cups.iter().map(|cup| cup.at.1);
        let span = levels().min().unwrap_or(0) - outline.height
            ..levels().max().unwrap_or(0) + outline.width;
        let feet = search(edges, &outline.foot(), span, budget)?;
        let feet = feet.iter().filter(|foot| foot.walls().min(foot.bottom) >= 0.7);
        others.extend(feet.map(|foot| Match::new(edges, outline, foot.at)));

        let mut misses = Vec::new();
        for one in others {
            check_time(budget)?;
            if self.cups.len() < MOST_CUPS && self.has_room_for(&one) {
                let one = ruler.measure(one, &self.cups);
                if self.accepts(&one) { self.cups.push(one) } else { misses.push(one) }
            }
        }
        misses.retain(|one| {
            let is_like_a_cup = one.walls() >= 0.7 && one.bottom >= 0.6
                || self.is_in_a_row(one) && one.bottom >= 0.75;
            is_like_a_cup && self.has_room_for(one)
        });
        Ok(misses.iter().map(|one| one.at).collect())
    }

    fn has_room_for(&self, one: &Match) -> bool {
        let width = self.outline.width;
        let least = if one.is_whole() && one.is_clear() && !self.is_faint(one) {
            width
        } else {
            (self.spacing * 7 / 10).max(width)
        };
        // Only its foot is sure to be there.
        let foot = Match { height: width, ..*one };
        !self.cups.iter().any(|cup| cup.overlaps(&foot, least))
    }

    fn is_faint(&self, one: &Match) -> bool {
        one.is_faint_beside(&self.cups[1])
    }

    fn is_in_a_row(&self, one: &Match) -> bool {
        let is_level = |cup: &Match| {
            let (down, taller) = (one.at.1 - cup.at.1, one.height - cup.height);
            // With their bottoms, their middles or their tops.
            [0, taller / 2, taller]
                .iter()
                .any(|shift| (down - shift).abs() <= 2 + self.outline.width / 8)
        };
        self.cups.iter().any(is_level)
    }

    fn accepts(&self, one: &Match) -> bool {
        if self.cups.iter().any(|cup| cup.crowds_out(one, self.outline.width)) {
            return false;
        }
        // A faint match needs a neighbour at the right distance, unless it is perfect.
        let is_next = |cup: &Match| {
            (cup.at.1 - one.at.1).abs() <= 3 && (cup.at.0 - one.at.0).abs() < 2 * self.spacing
        };
        if self.is_faint(one)
            && (one.height != self.outline.height
                || !self.cups.iter().any(is_next) && one.score() < 0.93)
        {
            return false;
        }
        if !self.is_in_a_row(one) {
            let is_closed = one.is_whole() && one.walls().min(one.top) >= 0.85;
            return (one.is_clear() || is_closed) && one.height == self.outline.height;
        }
        // Empty cups are alike, so one that is faint vouches for another.
        let faintest = self.cups.iter().map(Match::walls).fold(1.0, f32::min);
        one.walls() >= (faintest - 0.25).max(0.55)
            && one.bottom >= 0.5
            && one.top.max(one.bottom) >= 0.65
    }

    /// The plainest trace of a cup in the places where a row would have its next one. `tried` are
    /// places that are known to have none.
    fn best_trace(&self, tried: &mut Vec<Point>, budget: &Budget) -> Result<Option<Match>, Error> {
        for row in in_rows(&self.cups) {
            let step = row
                .windows(2)
                .map(|pair| pair[1].at.0 - pair[0].at.0)
                .min()
                .unwrap_or(self.spacing);
            for at in
                row.iter().flat_map(|cup| [-step, step].map(|step| (cup.at.0 + step, cup.at.1)))
            {
                let place = Match::blank(at, self.outline.height);
                if !tried.contains(&at) && self.has_room_for(&place) {
                    check_time(budget)?;
                    tried.push(at);
                    if self.has_trace(at) && !walls_run_on(self.edges, self.outline, at) {
                        return Ok(Some(place));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Where the glass is faint the outline follows the liquid, and an empty cup is a little larger.
    fn has_trace(&self, at: Point) -> bool {
        let width = self.outline.width;
        let is_cut_off = !(width / 2..self.edges.width - width / 2).contains(&at.0);
        let foot = Match::around(self.edges, &self.outline.foot(), at);
        foot.walls() >= 0.2 && foot.bottom >= 0.7
            || (0..=width / 8).step_by(2).any(|margin| {
                let trace = Match::around(self.edges, &self.outline.grown(margin), at);
                let walls = if is_cut_off && margin == 0 {
                    trace.sides[0].max(trace.sides[1])
                } else {
                    trace.walls()
                };
                walls >= 0.75 || walls >= 0.4 && trace.bottom.max(trace.top) >= 0.55
            })
    }

    /// Of the first `count` cups. Those beyond `found` are traces.
    fn layout(&self, count: usize, found: usize, doubtful: &[Point]) -> Layout {
        let &Outline { width, height, .. } = self.outline;
        let place = |cup: &Match| Place {
            x: cup.at.0 as f32,
            bottom: cup.at.1 as f32,
            height: cup.height as f32,
            likeness: if self.cups[..found].iter().any(|known| known.at == cup.at) {
                cup.score()
            } else {
                0.45
            },
            is_doubtful: self.is_faint(cup)
                || cup.walls() < 0.78
                || cup.bottom < 0.65
                || cup.height != height,
        };
        let mut cups: Vec<Place> =
            in_rows(&self.cups[..count]).iter().flatten().map(place).collect();
        for &(x, y) in doubtful {
            let nearest = best(&mut cups, |cup| -(cup.x - x as f32).hypot(cup.bottom - y as f32));
            nearest.into_iter().for_each(|cup| cup.is_doubtful = true);
        }
        let gap = (self.spacing - width).min(width) as f32;
        Layout { cups, width: width as f32, height: height as f32, gap }
    }
}
