//! Finds the cups. Those of one game are drawn alike, so a few that are plain to see teach the
//! outline by which the rest are found, however faint or empty.

mod edges;
mod outline;
mod search;
mod walls;

use pourhouse_core::Budget;

use self::edges::{Direction, Edges};
use self::outline::{Outline, Point, Window};
use self::search::{Match, search};
use self::walls::Pair;
use crate::error::Error;
use crate::picture::Picture;
use crate::statistics::best;

const MOST_CUPS: usize = 64;
/// How many families of walls are followed up.
const MOST_FAMILIES: usize = 4;
const MOST_EXAMPLES: usize = 12;

/// One way to see the picture as cups.
#[derive(Debug)]
pub(crate) struct Layout {
    /// In reading order.
    pub(crate) cups: Vec<Place>,
    /// Between a cup's walls.
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// Between neighbours.
    pub(crate) gap: f32,
}

/// Where a cup stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) x: f32,
    pub(crate) bottom: f32,
}

pub(crate) fn layouts(picture: &Picture, budget: &Budget) -> Result<Vec<Layout>, Error> {
    let edges = Edges::new(picture, budget)?;
    let mut layouts: Vec<Layout> = Vec::new();
    for family in walls::families(picture, &edges, budget)?.iter().take(MOST_FAMILIES) {
        layouts.extend(follow(&edges, family, budget)?);
    }
    Ok(layouts)
}

fn follow(edges: &Edges, family: &[Pair], budget: &Budget) -> Result<Option<Layout>, Error> {
    let family = &family[..family.len().min(MOST_EXAMPLES)];
    let first = family[0];
    let anchors: Vec<Point> = family.iter().map(|pair| aligned(edges, &first, pair)).collect();
    let (width, height) = (first.width(), first.height());
    let reach = (width * 17 / 20).min(spacing(&anchors, height) / 2);
    let window = Window {
        reach,
        top: -height - 2 * width,
        bottom: width * 3 / 2,
        body: (-height * 3 / 4, -height / 4),
    };
    let Some((outline, _)) = Outline::learn(edges, &anchors, &window) else { return Ok(None) };
    let matches = search(edges, &outline, budget)?;
    let cups: Vec<Match> =
        matches.into_iter().filter(|one| one.walls >= 0.75 && one.bottom >= 0.55).collect();
    if !(2..=MOST_CUPS).contains(&cups.len()) {
        return Ok(None);
    }
    let mut points: Vec<Point> = cups.iter().map(|one| one.at).collect();
    let gap = (spacing(&points, outline.height) - outline.width).min(outline.width) as f32;
    points.sort_by_key(|at| at.1);
    for row in points.chunk_by_mut(|a, b| b.1 - a.1 < outline.height / 2) {
        row.sort_unstable();
    }
    let cups = points.iter().map(|&(x, y)| Place { x: x as f32, bottom: y as f32 }).collect();
    Ok(Some(Layout { cups, width: outline.width as f32, height: outline.height as f32, gap }))
}

/// The point of `pair` that matches the middle of the foot of `first`. Walls end where contrast
/// fails, which differs from cup to cup.
fn aligned(edges: &Edges, first: &Pair, pair: &Pair) -> Point {
    let width = first.width();
    let columns = (-width / 2..=width / 2).step_by(1 + width as usize / 24);
    let points = columns.flat_map(|x| (-first.height() - width..width).map(move |y| (x, y)));
    let step =
        |(x, y): Point| edges.at(Direction::Horizontal, first.centre() + x, first.bottom + y);
    let points: Vec<Point> = points.filter(|&point| step(point) > 12).collect();
    let likeness = |&bottom: &i32| {
        let steps = points.iter().map(|&(x, y)| {
            let (x, y) = (pair.centre() + x, bottom + y);
            u32::from(edges.near(Direction::Horizontal, x, y).min(30)) * 2
                + u32::from(edges.at(Direction::Horizontal, x, y).min(30))
        });
        steps.sum::<u32>() as f32
    };
    let bottoms = pair.bottom - width * 2 / 3..=pair.bottom + width * 2 / 3;
    (pair.centre(), best(bottoms, likeness).unwrap_or(pair.bottom))
}

/// The least distance between two neighbours in a row.
fn spacing(points: &[Point], height: i32) -> i32 {
    let pairs = points.iter().flat_map(|a| points.iter().map(move |b| (b.0 - a.0, b.1 - a.1)));
    let in_a_row = pairs.filter(|&(across, down)| across > 0 && down.abs() < height / 2);
    in_a_row.map(|(across, _)| across).min().unwrap_or(i32::MAX)
}
