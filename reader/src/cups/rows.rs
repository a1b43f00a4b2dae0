//! Decides which matches of an outline are cups. The best matches are taken on trust. Games set
//! their cups in evenly spaced rows, so a weaker match is judged by how well it lines up with
//! those.

use pourhouse_core::Budget;

use super::arrangement::{Arrangement, Location};
use super::edges::{Edges, Point};
use super::heights::HeightEstimator;
use super::matching::{Match, search, split_best, walls_run_on};
use super::outline::Outline;
use super::pegs;
use crate::error::{Error, check_time};
use crate::select::best;

const MOST_CUPS: usize = 64;

/// The cups that have been accepted so far.
struct Rows<'a> {
    edges: &'a Edges,
    outline: &'a Outline,
    cups: Vec<Match>,
    /// The least distance between two of the best matches in a row.
    spacing: i32,
}

/// The least distance between two neighbours in a row.
pub(super) fn spacing(points: &[Point], height: i32) -> i32 {
    let pairs = points.iter().flat_map(|a| points.iter().map(move |b| (b.0 - a.0, b.1 - a.1)));
    let in_a_row = pairs.filter(|&(across, down)| across > 0 && down.abs() < height / 2);
    in_a_row.map(|(across, _)| across).min().unwrap_or(i32::MAX)
}

/// Gives an arrangement of the cups that match the outline. If further cups can be *inferred*, from
/// part of an outline just where a row would have its next cup, a second arrangement has those too.
/// If there are bare pegs, another has those. Reading the layers will show which is right.
pub(super) fn arrangements(
    edges: &Edges,
    outline: &Outline,
    budget: &Budget,
) -> Result<Vec<Arrangement>, Error> {
    let matches = search(edges, outline, 0..edges.height, budget)?;
    let (plain, others) = split_best(matches);
    if !(2..=MOST_CUPS).contains(&plain.len()) {
        return Ok(Vec::new());
    }
    let points: Vec<Point> = plain.iter().map(|one| one.at).collect();
    let spacing = spacing(&points, outline.height).min(3 * outline.width);
    let pegs = pegs::find(edges, outline, &plain, budget)?.and_then(|pegs| {
        let cups = [&plain[..], &pegs.others].concat();
        let (count, (x, y)) = (cups.len(), pegs.on_rod);
        let rows = Rows { edges, outline, cups, spacing };
        (count <= MOST_CUPS).then(|| Arrangement {
            on_rod: Some((x as f32, y as f32)),
            ..rows.arrangement(count, count, &pegs.bases_alone)
        })
    });
    let mut rows = Rows { edges, outline, cups: plain, spacing };
    let suspects = rows.admit(others, budget)?;

    let (found, mut doubtful) = (rows.cups.len(), suspects);
    let mut tried = Vec::new();
    while rows.cups.len() < MOST_CUPS
        && let Some(inferred) = rows.next_inferred(&mut tried, budget)?
    {
        doubtful.push(inferred.at);
        rows.cups.push(inferred);
    }
    let counts = [found, rows.cups.len()];
    let counts = &counts[..if found < rows.cups.len() { 2 } else { 1 }];
    let of_cups = counts.iter().map(|&count| rows.arrangement(count, found, &doubtful));
    Ok(of_cups.chain(pegs).collect())
}

/// Sorts cups into reading order: rows from the top, each from the left.
fn in_rows(cups: &[Match]) -> Vec<Vec<Match>> {
    let mut cups = cups.to_vec();
    cups.sort_by_key(|cup| 2 * cup.at.1 - cup.height);
    let mut rows: Vec<Vec<Match>> = Vec::new();
    for cup in cups {
        let is_beside =
            |other: &Match| other.shared_height(&cup) > other.height.min(cup.height) * 2 / 5;
        // A cup is compared with the first of the row too, or a tall one would join two rows.
        match rows.last_mut() {
            Some(row) if row.last().is_some_and(is_beside) && row[0].shared_height(&cup) > 0 => {
                row.push(cup);
            }
            _ => rows.push(vec![cup]),
        }
    }
    let sorted = |row: &[Match]| {
        let mut row = row.to_vec();
        row.sort_by_key(|cup| cup.at.0);
        row
    };
    rows.iter().flat_map(|row| unstaggered(row)).map(sorted).collect()
}

/// Splits cups that share much of their height, given from the highest, into staggered rows. Each
/// must have two cups or more, since a single raised cup has only been tapped.
fn unstaggered(cups: &[Match]) -> Vec<&[Match]> {
    let is_level = |a: &Match, b: &Match| {
        let (down, taller) = (b.at.1 - a.at.1, b.height - a.height);
        down.min(down - taller) < a.height.min(b.height) / 4
    };
    let rows: Vec<_> = cups.chunk_by(is_level).collect();
    if rows.iter().all(|row| row.len() >= 2) { rows } else { vec![cups] }
}

impl Rows<'_> {
    /// Adds those of the weaker matches that fit in, and cups of other heights, which are found by
    /// their feet. Gives the locations of the matches that only just failed, so that they can raise
    /// doubts.
    fn admit(&mut self, mut others: Vec<Match>, budget: &Budget) -> Result<Vec<Point>, Error> {
        let (edges, outline) = (self.edges, self.outline);
        let estimator = HeightEstimator::new(edges, outline, &self.cups);
        for index in 0..self.cups.len() {
            check_time(budget)?;
            self.cups[index] = estimator.measure(self.cups[index], &self.cups);
        }
        let ys = || self.cups.iter().map(|cup| cup.at.1);
        let span =
            ys().min().unwrap_or(0) - outline.height..ys().max().unwrap_or(0) + outline.width;
        let feet = search(edges, &outline.foot(), span, budget)?;
        let feet = feet.iter().filter(|foot| foot.walls().min(foot.bottom) >= 0.7);
        others.extend(feet.map(|foot| Match::new(edges, outline, foot.at)));

        let mut misses = Vec::new();
        for one in others {
            check_time(budget)?;
            if self.cups.len() < MOST_CUPS && self.has_room_for(&one) {
                let one = estimator.measure(one, &self.cups);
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

    /// Whether a match is far enough from every accepted cup. A weak one must keep further off.
    fn has_room_for(&self, one: &Match) -> bool {
        let width = self.outline.width;
        let least = if one.is_whole() && one.is_clear() && !self.is_faint(one) {
            width
        } else {
            (self.spacing * 7 / 10).max(width)
        };
        // The match's true height is not known yet, so only its foot is tested.
        let foot = Match { height: width, ..*one };
        !self.cups.iter().any(|cup| cup.overlaps(&foot, least))
    }

    /// Whether its edges are much weaker than those of the second-best cup. The best could be a
    /// freak.
    fn is_faint(&self, one: &Match) -> bool {
        one.is_faint_beside(&self.cups[1])
    }

    fn is_in_a_row(&self, one: &Match) -> bool {
        let is_level = |cup: &Match| {
            let (down, taller) = (one.at.1 - cup.at.1, one.height - cup.height);
            // Cups of different heights may be aligned by their bottoms, their middles or their
            // tops.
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
        // Empty cups look alike. So if one with poorly matched walls has been accepted, the bar is
        // lowered for the others.
        let faintest = self.cups.iter().map(Match::walls).fold(1.0, f32::min);
        one.walls() >= (faintest - 0.25).max(0.55)
            && one.bottom >= 0.5
            && one.top.max(one.bottom) >= 0.65
    }

    /// Looks one step to the left and to the right of each cup, and gives the first such location
    /// that has part of an outline. `tried` collects the locations looked at, so that none is tried
    /// twice.
    fn next_inferred(
        &self,
        tried: &mut Vec<Point>,
        budget: &Budget,
    ) -> Result<Option<Match>, Error> {
        for row in in_rows(&self.cups) {
            let step = row
                .windows(2)
                .map(|pair| pair[1].at.0 - pair[0].at.0)
                .min()
                .unwrap_or(self.spacing);
            for at in
                row.iter().flat_map(|cup| [-step, step].map(|step| (cup.at.0 + step, cup.at.1)))
            {
                let location = Match::blank(at, self.outline.height);
                if !tried.contains(&at) && self.has_room_for(&location) {
                    check_time(budget)?;
                    tried.push(at);
                    if self.has_partial_outline(at) && !walls_run_on(self.edges, self.outline, at) {
                        return Ok(Some(location));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Whether enough of the outline shows at this location to infer a cup. Slightly larger
    /// outlines are tried too: if the glass is faint, the outline was learnt from the liquid inside
    /// it, and an empty cup shows only the glass.
    fn has_partial_outline(&self, at: Point) -> bool {
        let width = self.outline.width;
        let is_cut_off = !(width / 2..self.edges.width - width / 2).contains(&at.0);
        let foot = Match::around(self.edges, &self.outline.foot(), at);
        foot.walls() >= 0.2 && foot.bottom >= 0.7
            || (0..=width / 8).step_by(2).any(|margin| {
                let grown = Match::around(self.edges, &self.outline.grown(margin), at);
                let walls = if is_cut_off && margin == 0 {
                    grown.sides[0].max(grown.sides[1])
                } else {
                    grown.walls()
                };
                walls >= 0.75 || walls >= 0.4 && grown.bottom.max(grown.top) >= 0.55
            })
    }

    /// The arrangement of the first `count` cups. The first `found` were matched and any others
    /// inferred. The cup nearest to each of the `doubtful` points is marked as doubtful.
    fn arrangement(&self, count: usize, found: usize, doubtful: &[Point]) -> Arrangement {
        let &Outline { width, height, .. } = self.outline;
        let location = |cup: &Match| Location {
            x: cup.at.0 as f32,
            bottom: cup.at.1 as f32,
            height: cup.height as f32,
            similarity: if self.cups[..found].iter().any(|known| known.at == cup.at) {
                cup.score()
            } else {
                0.45
            },
            is_doubtful: self.is_faint(cup)
                || cup.walls() < 0.78
                || cup.bottom < 0.65
                || cup.height != height,
        };
        let mut cups: Vec<Location> =
            in_rows(&self.cups[..count]).iter().flatten().map(location).collect();
        for &(x, y) in doubtful {
            let nearest = best(&mut cups, |cup| -(cup.x - x as f32).hypot(cup.bottom - y as f32));
            nearest.into_iter().for_each(|cup| cup.is_doubtful = true);
        }
        let gap = (self.spacing - width).min(width) as f32;
        Arrangement { cups, width: width as f32, height: height as f32, gap, on_rod: None }
    }
}
