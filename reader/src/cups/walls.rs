//! Finds the first candidates for cups, before any outline is known: pairs of long vertical edges
//! with horizontal stripes of colour between them.

use std::cmp::Reverse;

use pourhouse_core::Budget;

use super::edges::Edges;
use crate::color::Color;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::select::distinct;
use crate::statistics::mean;

const SHORTEST_WALL: i32 = 20;
const NARROWEST_CUP: i32 = 10;
const WIDEST_CUP: i32 = 240;
/// The longest gap in a wall, in rows. Its edge is lost where a layer's boundary or a ball meets
/// it.
const LONGEST_BREAK: i32 = 4;
/// These bound the work on a busy picture.
const MOST_WALLS: usize = 500;
const MOST_PAIRS: usize = 400;

/// A long vertical edge.
#[derive(Clone, Copy, Default)]
struct Wall {
    x: i32,
    top: i32,
    bottom: i32,
    /// The sum of the edge's strength along it, so greater for a long, strong and straight wall.
    weight: u32,
}

impl Wall {
    fn strength(&self) -> f32 {
        self.weight as f32 / (self.bottom - self.top) as f32
    }
}

/// The space between two walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) left: i32,
    pub(super) right: i32,
    pub(super) top: i32,
    pub(super) bottom: i32,
    /// How likely it is to be a cup. It grows with the area, the stripes and the walls' strength.
    score: f32,
}

impl Pair {
    pub(super) fn width(&self) -> i32 {
        self.right - self.left
    }

    pub(super) fn height(&self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn centre(&self) -> i32 {
        (self.left + self.right) / 2
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.left.max(other.left) < self.right.min(other.right)
            && self.top.max(other.top) < self.bottom.min(other.bottom)
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.width() - other.width()).abs() <= 1 + self.width() / 40
            && (self.height() - other.height()).abs() <= self.height() / 4
    }
}

/// Finds the pairs of walls and groups them by size, since the cups of a board have one size. Both
/// the groups and the pairs in each come likeliest first. `squattest` is the least height of a pair,
/// as a share of its width.
pub(super) fn groups(
    picture: &Picture,
    edges: &Edges,
    squattest: f32,
    budget: &Budget,
) -> Result<Vec<Vec<Pair>>, Error> {
    let mut pairs = pairs(picture, &walls(edges, budget)?, squattest, budget)?;
    let mut groups = Vec::new();
    while let Some(&first) = pairs.first() {
        check_time(budget)?;
        let same_size = pairs.extract_if(.., |pair| first.is_like(pair));
        groups.push(distinct(same_size, MOST_PAIRS, Pair::overlaps));
    }
    // Most of the best pair's score is taken off, so that one large thing, such as an advert, ranks
    // below several small ones.
    let score = |group: &[Pair]| {
        group.iter().map(|pair| pair.score.sqrt()).sum::<f32>() - 0.7 * group[0].score.sqrt()
    };
    groups.sort_by(|a, b| score(b).total_cmp(&score(a)));
    Ok(groups)
}

fn walls(edges: &Edges, budget: &Budget) -> Result<Vec<Wall>, Error> {
    let mut growing = vec![Wall::default(); edges.width as usize];
    let mut walls = Vec::new();
    let is_long = |wall: &Wall| wall.bottom - wall.top >= SHORTEST_WALL;
    for y in 0..edges.height {
        check_time(budget)?;
        for (x, strengths) in (1..).zip(edges.vertical_row(y).windows(3)) {
            if strengths[0] | strengths[1] | strengths[2] == 0 {
                continue;
            }
            let wall = &mut growing[x as usize];
            if wall.weight == 0 || y - wall.bottom > LONGEST_BREAK {
                walls.extend(Some(*wall).filter(is_long));
                *wall = Wall { x, top: y, bottom: y, weight: 0 };
            }
            wall.bottom = y;
            wall.weight += 1 + u32::from(strengths[1].min(60));
        }
    }
    walls.extend(growing.into_iter().filter(is_long));
    walls.sort_by_key(|wall| Reverse(wall.weight));

    // Each edge was counted in its own column and in the two beside it. Keep only the heaviest.
    let is_same_edge = |known: &Wall, wall: &Wall| {
        let shared = known.bottom.min(wall.bottom) - known.top.max(wall.top);
        (known.x - wall.x).abs() <= 1 && 2 * shared > wall.bottom - wall.top
    };
    let mut kept = distinct(walls.into_iter().take(4 * MOST_WALLS), MOST_WALLS, is_same_edge);
    let slanted = slanted(&kept);
    kept.extend(slanted);
    Ok(kept)
}

/// A wall that leans or curves is detected as several pieces, each a little aside from the one
/// above. This joins each chain of such pieces into one wall.
fn slanted(pieces: &[Wall]) -> Vec<Wall> {
    let mut pieces = pieces.to_vec();
    pieces.sort_by_key(|piece| Reverse(piece.top));
    let mut walls = Vec::new();
    while let Some(first) = pieces.pop() {
        let (mut last, mut columns, mut weight) = (first, vec![first.x as f32], first.weight);
        loop {
            let follows = |next: &Wall| {
                (next.x - last.x).abs() <= 3
                    && (last.top + SHORTEST_WALL / 2..=last.bottom + LONGEST_BREAK)
                        .contains(&next.top)
                    && next.bottom > last.bottom + SHORTEST_WALL / 4
            };
            let Some(next) = pieces.iter().rposition(follows) else { break };
            last = pieces.remove(next);
            columns.push(last.x as f32);
            weight += last.weight;
        }
        if columns.len() > 1 {
            walls.push(Wall {
                x: mean(columns).round() as i32,
                bottom: last.bottom,
                weight,
                ..first
            });
        }
    }
    walls
}

/// The pairs of walls that have a cup's proportions and stripes between them, the likeliest first.
fn pairs(
    picture: &Picture,
    walls: &[Wall],
    squattest: f32,
    budget: &Budget,
) -> Result<Vec<Pair>, Error> {
    let mut pairs = Vec::new();
    for left in walls {
        check_time(budget)?;
        for right in
            walls.iter().filter(|right| (NARROWEST_CUP..=WIDEST_CUP).contains(&(right.x - left.x)))
        {
            let (top, bottom) = (left.top.max(right.top), left.bottom.min(right.bottom));
            let pair = Pair { left: left.x, right: right.x, top, bottom, score: 0.0 };
            let shortest = ((squattest * pair.width() as f32) as i32).max(SHORTEST_WALL);
            if (shortest..16 * pair.width()).contains(&pair.height()) {
                let clearness = (left.strength().min(right.strength()) / 25.0).min(1.0);
                let score = stripe_score(picture, &pair).max(0.0).powi(2)
                    * clearness
                    * (pair.width() * pair.height()) as f32;
                pairs.extend((score > 0.0).then_some(Pair { score, ..pair }));
            }
        }
    }
    pairs.sort_by(|a, b| b.score.total_cmp(&a.score));
    pairs.truncate(MOST_PAIRS);
    Ok(pairs)
}

/// How much the space between two walls looks like layers, up to about 1: the colour should change
/// going down, and not going across. In the gap between two cups it changes in neither direction,
/// and in a pair that spans several cups it changes in both.
fn stripe_score(picture: &Picture, pair: &Pair) -> f32 {
    const ROWS: usize = 12;
    let middle = (pair.left + pair.right) as f32 / 2.0;
    let rows: [[Color; 5]; ROWS] = std::array::from_fn(|row| {
        let y = pair.top as f32 + pair.height() as f32 * (row as f32 + 0.5) / ROWS as f32;
        [-0.33, -0.17, 0.0, 0.17, 0.33]
            .map(|x| picture.nearest(middle + x * pair.width() as f32, y))
    });
    let unlike = |a: Color, b: Color| (a.distance(b) / 120.0).min(1.0);
    let down = |x: usize| mean((0..ROWS).map(|y| unlike(rows[y][x], rows[(y + 5) % ROWS][x])));
    let across = |a: usize, b: usize| mean(rows.iter().map(|row| unlike(row[a], row[b])));
    // The outer columns count separately, because small balls do not reach them.
    let changes = 0.6 * (1..4).map(down).fold(1.0, f32::min) + 0.4 * down(0).min(down(4));
    // A cup of one colour has no stripes, so it also counts to be more vivid than the background.
    let y = (pair.top + 3 * pair.bottom) as f32 / 4.0;
    let outside = [-0.65, 0.65].map(|x| picture.nearest(middle + x * pair.width() as f32, y));
    let is_vivid = ((rows[9][2].chroma() - outside[0].chroma().max(outside[1].chroma())) / 120.0)
        .clamp(0.0, 1.0);
    changes + 0.25 * is_vivid
        - 0.3 * (across(0, 4) + across(1, 3) + across(0, 3).min(across(1, 4)))
        - 0.03
}
