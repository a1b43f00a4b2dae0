//! Tells apart layers of one colour by what is drawn on them.

use super::palette::Cluster;
use crate::color::Color;
use crate::picture::Picture;
use crate::select::best;
use crate::statistics::{mean, median};

const CELLS: usize = 6;

/// A thumbnail of the middle of a slot, where a game would draw its symbol.
#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol([Color; CELLS * CELLS]);

impl Symbol {
    pub(super) fn new(picture: &Picture, (x, y): (f32, f32), (across, down): (f32, f32)) -> Self {
        let offset = |cell: usize, third: usize| {
            (2 * (3 * cell + third) + 1) as f32 / (3 * CELLS) as f32 - 1.0
        };
        Self(std::array::from_fn(|cell| {
            let point =
                |part: usize| (offset(cell % CELLS, part % 3), offset(cell / CELLS, part / 3));
            Color::mean(
                (0..9).map(point).map(|(u, v)| picture.nearest(x + u * across, y + v * down)),
            )
        }))
    }

    fn distance(&self, other: &Self) -> f32 {
        mean(self.0.iter().zip(&other.0).map(|(a, b)| a.distance(*b)))
    }
}

/// The mean distance from one of `these` to another of `those`.
fn apart(symbols: &[Symbol], these: &[usize], those: &[usize]) -> f32 {
    let pairs =
        these.iter().flat_map(|&a| those.iter().filter(move |&&b| a != b).map(move |&b| (a, b)));
    mean(pairs.map(|(a, b)| symbols[a].distance(&symbols[b])))
}

/// Splits a cluster that fills several cups, if its symbols fall clearly into sets that fill one
/// cup each. `slots` has the slot of each layer. The sets must differ even between layers in the
/// same slot, because the cup's own shape makes thumbnails differ from one height to another.
pub(super) fn split(
    cluster: &Cluster,
    symbols: &[Symbol],
    slots: &[usize],
    capacity: usize,
) -> Option<Vec<Vec<usize>>> {
    let count = cluster.members.len();
    if count == capacity || !count.is_multiple_of(capacity) || count > 64 {
        return None;
    }
    let (mut left, mut sets) = (cluster.members.clone(), Vec::new());
    while !left.is_empty() {
        let nearest = |&first: &usize| {
            let mut others = left.clone();
            others.sort_by_cached_key(|&other| {
                (100.0 * symbols[first].distance(&symbols[other])) as u32
            });
            others.truncate(capacity);
            others
        };
        let set = best(left.iter().map(nearest), |set| -apart(symbols, set, set))?;
        left.retain(|member| !set.contains(member));
        sets.push(set);
    }
    let differ = |a: &[usize], b: &[usize]| {
        let within = (apart(symbols, a, a) + apart(symbols, b, b)) / 2.0;
        let same_slot_pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
        let same_slot_pairs = same_slot_pairs.filter(|&(a, b)| slots[a] == slots[b]);
        apart(symbols, a, b) > 1.3 * within + 4.0
            && median(same_slot_pairs.map(|(a, b)| symbols[a].distance(&symbols[b]))) > within + 4.0
    };
    (0..sets.len()).all(|b| (0..b).all(|a| differ(&sets[a], &sets[b]))).then_some(sets)
}

/// The layers whose symbols are unlike those of most of their cluster, as when two colours have been
/// taken for one, or something covers a layer.
pub(super) fn outliers(clusters: &[Cluster], symbols: &[Symbol], capacity: usize) -> Vec<usize> {
    let from_the_rest = |cluster: &Cluster, member: usize| {
        let others = cluster.members.iter().filter(|&&other| other != member);
        median(others.map(|&other| symbols[member].distance(&symbols[other])))
    };
    let all = || {
        clusters
            .iter()
            .flat_map(|cluster| cluster.members.iter().map(move |&member| (cluster, member)))
    };
    let distances: Vec<f32> =
        all().map(|(cluster, member)| from_the_rest(cluster, member)).collect();
    let usual = median(distances.iter().copied().filter(|&distance| distance > 0.0));
    let is_outlier = |cluster: &Cluster, distance: f32| match cluster.members.len() {
        count if count == capacity => distance > 3.0 * usual + 45.0,
        _ => distance > (1.5 * usual + 10.0).min(30.0),
    };
    let outliers =
        all().zip(distances).filter(|&((cluster, _), distance)| is_outlier(cluster, distance));
    outliers.map(|((_, member), _)| member).collect()
}
