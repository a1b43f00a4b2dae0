//! Runs the steps that lead from a picture to arrangements of cups.

use pourhouse_core::Budget;

use super::arrangement::Arrangement;
use super::edges::{Direction, Edges, Point, Sensitivity};
use super::matching::{search, split_best};
use super::outline::Outline;
use super::overlay::Window;
use super::rows;
use super::walls::{self, Pair};
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::select::best;

/// How many members of a group the first outline is learnt from.
const MOST_EXAMPLES: usize = 12;

/// A size at which to look for cups.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    /// How many times smaller than the picture it is.
    factor: i32,
    sensitivity: Sensitivity,
    /// The least height of a pair of walls, as a share of its width.
    squattest: f32,
    /// How many groups of wall pairs are tried. Each may give another outline.
    most_groups: usize,
}

impl Scale {
    pub(crate) fn is_shrunk(self) -> bool {
        self.factor > 1
    }
}

/// The scales to try in turn. Shrinking straightens the wavy sides of a stack of hoops or balls,
/// and averages noise away, so that fainter glass can be told from it.
pub(crate) const SCALES: [Scale; 3] = [
    Scale {
        factor: 1,
        sensitivity: Sensitivity { faintest: 5, ringing: 0.12 },
        squattest: 1.0,
        most_groups: 5,
    },
    Scale { factor: 2, sensitivity: KEEN, squattest: 0.6, most_groups: 3 },
    Scale { factor: 3, sensitivity: KEEN, squattest: 0.6, most_groups: 3 },
];

const KEEN: Sensitivity = Sensitivity { faintest: 3, ringing: 0.02 };

/// Offers arrangements one by one, the likeliest first. They are found only as they are asked for,
/// so that a good reading can spare the work on the rest.
pub(crate) struct Finder {
    edges: Edges,
    /// How many times smaller than the picture `edges` and `groups` are.
    factor: f32,
    /// The groups of wall pairs that have not been tried yet, the likeliest last.
    groups: Vec<Vec<Pair>>,
    found: Vec<Arrangement>,
    /// How many of `found` have been offered.
    offered: usize,
}

impl Finder {
    /// `None` if the picture is too small for this scale.
    pub(crate) fn new(
        picture: &Picture,
        scale: Scale,
        budget: &Budget,
    ) -> Result<Option<Self>, Error> {
        if picture.width.min(picture.height) < scale.factor {
            return Ok(None);
        }
        let shrunk = scale.is_shrunk().then(|| picture.shrunk(scale.factor));
        let picture = shrunk.as_ref().unwrap_or(picture);
        let edges = Edges::new(picture, scale.sensitivity, budget)?;
        let mut groups = walls::groups(picture, &edges, scale.squattest, budget)?;
        groups.truncate(scale.most_groups);
        groups.reverse();
        Ok(Some(Self { edges, factor: scale.factor as f32, groups, found: Vec::new(), offered: 0 }))
    }

    pub(crate) fn next(&mut self, budget: &Budget) -> Result<Option<&Arrangement>, Error> {
        while self.offered == self.found.len() {
            let Some(mut group) = self.groups.pop() else { return Ok(None) };
            group.truncate(MOST_EXAMPLES);
            let arrangements = arrangements_from(&self.edges, &group, budget)?.into_iter();
            let mut arrangements: Vec<_> =
                arrangements.map(|one| one.enlarged(self.factor)).collect();
            arrangements.retain(|one| {
                one.strays() <= 2 + one.cups.len() / 8
                    && !self.found.iter().any(|known| known.is_like(one))
            });
            self.found.extend(arrangements);
        }
        self.offered += 1;
        Ok(self.found.get(self.offered - 1))
    }

    /// To be called when the last arrangement has been read well. Another view of the same cups
    /// cannot do better, so this keeps only the groups that lie elsewhere in the picture and are at
    /// least half as large.
    pub(crate) fn prune(&mut self) {
        let Some(arrangement) = self.found[..self.offered].last() else { return };
        let is_elsewhere = |pair: &&Pair| {
            let (x, y) = (pair.centre() as f32, (pair.top + pair.bottom) as f32 / 2.0);
            !arrangement.covers(x * self.factor, y * self.factor)
        };
        let size = |group: &[Pair]| {
            group.iter().filter(is_elsewhere).map(Pair::height).sum::<i32>() as f32 * self.factor
        };
        self.groups
            .retain(|group| size(group) > 0.5 * arrangement.height * arrangement.cups.len() as f32);
    }
}

/// The arrangements that one group of wall pairs leads to. A rough outline is learnt from the
/// group. Its best matches then give a more exact outline, which is sought in the whole picture.
fn arrangements_from(
    edges: &Edges,
    group: &[Pair],
    budget: &Budget,
) -> Result<Vec<Arrangement>, Error> {
    let anchors = anchors(edges, group, budget)?;
    let (width, height) = (group[0].width(), group[0].height());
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
    // The pair's walls may be only a part of the cup's, so look above and below them, and further
    // if that shows no whole outline.
    let Some(rough) = learn(2 * width).or_else(|| learn(6 * width)).transpose()? else {
        return Ok(Vec::new());
    };
    let ys = || anchors.iter().map(|at| at.1);
    let rows =
        ys().min().unwrap_or(0) - width..ys().max().unwrap_or(0) + rough.height.max(2 * width);
    let found = search(edges, &rough, rows, budget)?;

    // The rough outline's matches are more examples than the group had, and better aligned.
    let anchors: Vec<Point> = split_best(found).0.iter().map(|one| one.at).take(16).collect();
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
    rows::arrangements(edges, &outline, budget)
}

/// Aligns the pairs of a group. An *anchor* is a point that lies at the same spot on each cup: for
/// the first pair it is midway between the lower ends of its walls, and for each other pair it is
/// the point whose surroundings match that best. The ends of the walls would not do for all,
/// because a wall is detected only as far as it has contrast, which differs from cup to cup.
fn anchors(edges: &Edges, group: &[Pair], budget: &Budget) -> Result<Vec<Point>, Error> {
    let (first, width) = (group[0], group[0].width());
    let row = |y| (-width * 6 / 10..=width * 6 / 10).map(move |x| (x, y));
    let points = (-first.height() - 2 * width..2 * width).flat_map(row);
    let strength = |direction, (x, y)| edges.at(direction, first.centre() + x, first.bottom + y);
    // A vertical edge looks the same when it is shifted up or down, so only horizontal ones are
    // compared.
    let points: Vec<Point> =
        points.filter(|&point| strength(Direction::Horizontal, point) > 12).collect();
    let points: Vec<Point> = points.iter().copied().step_by(1 + points.len() / 300).collect();
    let anchor = |pair: &Pair| {
        let similarity = |&bottom: &i32| {
            let strengths = points.iter().map(|&(x, y)| {
                let own = strength(Direction::Horizontal, (x, y)).min(80);
                let (x, y) = (pair.centre() + x, bottom + y);
                2 * edges.near(Direction::Horizontal, x, y).min(own)
                    + edges.at(Direction::Horizontal, x, y).min(own)
            });
            let is_level = (bottom - first.bottom).abs() <= 1;
            strengths.map(f32::from).sum::<f32>() * if is_level { 1.2 } else { 1.0 }
        };
        let bottoms = pair.bottom - width * 3 / 2..=pair.bottom + width * 3 / 2;
        check_time(budget)
            .map(|()| (pair.centre(), best(bottoms, similarity).unwrap_or(pair.bottom)))
    };
    group.iter().map(anchor).collect()
}
