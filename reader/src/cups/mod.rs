//! Finds the cups. Those of one game are drawn alike, so a few that are plain to see teach the
//! outline by which the rest are found, however faint or empty.

mod background;
mod edges;
mod heights;
mod outline;
mod overlay;
mod rows;
mod search;
mod walls;

use pourhouse_core::Budget;

use self::edges::{Direction, Edges, Point};
use self::outline::Outline;
use self::overlay::Window;
use self::search::{plainest, search};
use self::walls::Pair;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::statistics::best;

/// How many families of walls are followed up.
const MOST_FAMILIES: usize = 5;
const MOST_EXAMPLES: usize = 12;

/// One way to see the picture as cups.
#[derive(Debug)]
pub(crate) struct Layout {
    /// In reading order.
    pub(crate) cups: Vec<Place>,
    /// Between a cup's walls.
    pub(crate) width: f32,
    /// Of the usual cup.
    pub(crate) height: f32,
    /// Between neighbours.
    pub(crate) gap: f32,
}

/// Where a cup stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) x: f32,
    pub(crate) bottom: f32,
    pub(crate) height: f32,
    /// How well it matches the outline, up to 1.
    pub(crate) likeness: f32,
    /// It may be no cup, or one may be missing beside it.
    pub(crate) is_doubtful: bool,
}

impl Layout {
    pub(crate) fn covers(&self, x: f32, y: f32) -> bool {
        let covers = |cup: &Place| {
            (x - cup.x).abs() < self.width / 2.0 && (0.0..cup.height).contains(&(cup.bottom - y))
        };
        self.cups.iter().any(covers)
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_near = |a: f32, b: f32| (a - b).abs() <= 0.08 * self.width;
        let are_alike = |(a, b): (&Place, &Place)| {
            is_near(a.x, b.x) && is_near(a.bottom, b.bottom) && is_near(a.height, b.height)
        };
        self.cups.len() == other.cups.len()
            && is_near(self.width, other.width)
            && self.cups.iter().zip(&other.cups).all(are_alike)
    }
}

/// Offers layouts one by one, the likeliest first.
pub(crate) struct Finder {
    edges: Edges,
    /// The likeliest last.
    families: Vec<Vec<Pair>>,
    found: Vec<Layout>,
    offered: usize,
}

impl Finder {
    pub(crate) fn new(picture: &Picture, budget: &Budget) -> Result<Self, Error> {
        let edges = Edges::new(picture, budget)?;
        let mut families = walls::families(picture, &edges, budget)?;
        families.truncate(MOST_FAMILIES);
        families.reverse();
        Ok(Self { edges, families, found: Vec::new(), offered: 0 })
    }

    pub(crate) fn next(&mut self, budget: &Budget) -> Result<Option<&Layout>, Error> {
        while self.offered == self.found.len() {
            let Some(mut family) = self.families.pop() else { return Ok(None) };
            family.truncate(MOST_EXAMPLES);
            let mut layouts = follow(&self.edges, &family, budget)?;
            layouts.retain(|layout| !self.found.iter().any(|known| known.is_like(layout)));
            self.found.extend(layouts);
        }
        self.offered += 1;
        Ok(self.found.get(self.offered - 1))
    }

    /// The last layout has been read well. Only something else that is as large can now be better.
    pub(crate) fn settle(&mut self) {
        let Some(layout) = self.found[..self.offered].last() else { return };
        let is_elsewhere = |pair: &&Pair| {
            !layout.covers(pair.centre() as f32, (pair.top + pair.bottom) as f32 / 2.0)
        };
        let size = |family: &[Pair]| {
            family.iter().filter(is_elsewhere).map(Pair::height).sum::<i32>() as f32
        };
        self.families
            .retain(|family| size(family) > 0.5 * layout.height * layout.cups.len() as f32);
    }
}

fn follow(edges: &Edges, family: &[Pair], budget: &Budget) -> Result<Vec<Layout>, Error> {
    let anchors = anchors(edges, family, budget)?;
    let (width, height) = (family[0].width(), family[0].height());
    let reach = (width * 7 / 10 + 1).min(rows::spacing(&anchors, height) / 2);
    let learn = |beyond: i32| {
        let window = Window {
            reach,
            top: -height - beyond,
            bottom: beyond,
            body: (-height * 3 / 4, -height / 4),
        };
        Outline::learn(edges, &anchors, &window, budget).transpose()
    };
    // The walls may be only a part of the cup.
    let Some(rough) = learn(2 * width).or_else(|| learn(6 * width)).transpose()? else {
        return Ok(Vec::new());
    };
    let levels = || anchors.iter().map(|at| at.1);
    let rows = levels().min().unwrap_or(0) - width
        ..levels().max().unwrap_or(0) + rough.height.max(2 * width);
    let found = search(edges, &rough, rows, budget)?;

    // The cups that it finds are more examples, and better aligned.
    let anchors: Vec<Point> = plainest(found).0.iter().map(|one| one.at).take(16).collect();
    if anchors.len() < 2 {
        return Ok(Vec::new());
    }
    let Outline { width, height, .. } = rough;
    let window = Window {
        reach: (width * 6 / 10 + 2).min(rows::spacing(&anchors, height) / 2),
        top: -height - 2 * width,
        bottom: width,
        body: (-height * 2 / 3, -height / 4),
    };
    let outline = Outline::learn(edges, &anchors, &window, budget)?.unwrap_or(rough);
    rows::layouts(edges, &outline, budget)
}

/// For each pair, the point that matches the middle of the first one's foot. Walls end where
/// contrast fails, which differs from cup to cup.
fn anchors(edges: &Edges, family: &[Pair], budget: &Budget) -> Result<Vec<Point>, Error> {
    let (first, width) = (family[0], family[0].width());
    let row = |y| (-width * 6 / 10..=width * 6 / 10).map(move |x| (x, y));
    let points = (-first.height() - 2 * width..2 * width).flat_map(row);
    let step = |direction, (x, y)| edges.at(direction, first.centre() + x, first.bottom + y);
    // Straight walls say nothing of height, so ends and curves are used.
    let points: Vec<Point> =
        points.filter(|&point| step(Direction::Horizontal, point) > 12).collect();
    let points: Vec<Point> = points.iter().copied().step_by(1 + points.len() / 300).collect();
    let anchor = |pair: &Pair| {
        let likeness = |&bottom: &i32| {
            let steps = points.iter().map(|&(x, y)| {
                let own = step(Direction::Horizontal, (x, y)).min(80);
                let (x, y) = (pair.centre() + x, bottom + y);
                2 * edges.near(Direction::Horizontal, x, y).min(own)
                    + edges.at(Direction::Horizontal, x, y).min(own)
            });
            let is_level = (bottom - first.bottom).abs() <= 1;
            steps.map(f32::from).sum::<f32>() * if is_level { 1.2 } else { 1.0 }
        };
        let bottoms = pair.bottom - width * 3 / 2..=pair.bottom + width * 3 / 2;
        check_time(budget).map(|()| (pair.centre(), best(bottoms, likeness).unwrap_or(pair.bottom)))
    };
    family.iter().map(anchor).collect()
}
