//! Tells apart layers of one colour by what is drawn on them.

use super::palette::Group;
use crate::color::Color;
use crate::picture::Picture;
use crate::statistics::{best, mean, median};

const CELLS: usize = 6;

/// The middle of a slot, as a coarse picture.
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
            Color::mean((0..9).map(point).map(|(u, v)| picture.near(x + u * across, y + v * down)))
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

/// Splits a group that fills several cups, if its symbols fall plainly into sets that fill one
/// each. `levels` has each layer's slot: sets at different levels differ only by the cup's shape.
pub(super) fn split(
    group: &Group,
    symbols: &[Symbol],
    levels: &[usize],
    capacity: usize,
) -> Option<Vec<Vec<usize>>> {
    let count = group.members.len();
    if count == capacity || !count.is_multiple_of(capacity) || count > 64 {
        return None;
    }
    let (mut left, mut sets) = (group.members.clone(), Vec::new());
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
        let level_pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
        let level_pairs = level_pairs.filter(|&(a, b)| levels[a] == levels[b]);
        apart(symbols, a, b) > 1.3 * within + 4.0
            && median(level_pairs.map(|(a, b)| symbols[a].distance(&symbols[b]))) > within + 4.0
    };
    (0..sets.len()).all(|b| (0..b).all(|a| differ(&sets[a], &sets[b]))).then_some(sets)
}

/// The layers whose symbols are unlike those of most of their group, as when two colours have been
/// taken for one, or something covers a layer.
pub(super) fn strays(groups: &[Group], symbols: &[Symbol], capacity: usize) -> Vec<usize> {
    let from_the_rest = |group: &Group, member: usize| {
        let others = group.members.iter().filter(|&&other| other != member);
        median(others.map(|&other| symbols[member].distance(&symbols[other])))
    };
    let all =
        || groups.iter().flat_map(|group| group.members.iter().map(move |&member| (group, member)));
    let distances: Vec<f32> = all().map(|(group, member)| from_the_rest(group, member)).collect();
    let usual = median(distances.iter().copied().filter(|&distance| distance > 0.0));
    let is_stray = |group: &Group, distance: f32| match group.members.len() {
        count if count == capacity => distance > 3.0 * usual + 45.0,
        _ => distance > (1.5 * usual + 10.0).min(30.0),
    };
    let strays = all().zip(distances).filter(|&((group, _), distance)| is_stray(group, distance));
    strays.map(|((_, member), _)| member).collect()
}
