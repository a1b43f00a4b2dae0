//! Sorts the layers' shades into colours. That each colour fills whole cups settles close calls.

use crate::color::Color;
use crate::statistics::best;

/// Shades this near are one colour, whatever the counts.
const SAME: f32 = 5.0;
/// Beyond this many shades it is a photograph, and no board.
const MOST_SHADES: usize = 120;

/// What the counts must come to.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    /// The layers that fill a cup.
    pub(super) capacity: usize,
    /// Layers that may be of any colour.
    pub(super) hidden: usize,
}

#[derive(Clone)]
pub(super) struct Group {
    pub(super) centre: Color,
    /// Places in the list of shades.
    pub(super) members: Vec<usize>,
}

pub(super) struct Palette {
    pub(super) groups: Vec<Group>,
    pub(super) quota: Quota,
    pub(super) cost: f32,
}

impl Quota {
    /// The fewest layers that must have been misread, roughly. 0 if the colours add up.
    fn misfit(self, groups: &[Group]) -> usize {
        let Self { capacity, hidden } = self;
        let counts = groups.iter().map(|group| group.members.len());
        let lacking = |count: usize| count.next_multiple_of(capacity) - count;
        let off = |count: usize| lacking(count).min(count % capacity);
        if hidden == 0 {
            return counts.map(off).sum();
        }
        let lacking: usize = counts.map(lacking).sum();
        match hidden.checked_sub(lacking) {
            Some(spare) => off(spare),
            None => (lacking - hidden).div_ceil(2),
        }
    }

    /// Most games give each colour one cup.
    fn cost(self, groups: &[Group]) -> f32 {
        let further_cups = groups.iter().map(|group| (group.members.len() - 1) / self.capacity);
        self.misfit(groups) as f32 + 0.5 * further_cups.sum::<usize>() as f32
    }
}

impl Palette {
    /// Joins the nearest groups one by one, and keeps the stage that costs least.
    pub(super) fn new(shades: &[Color], quota: Quota) -> Option<Self> {
        let mut groups: Vec<Group> = Vec::new();
        for (index, &shade) in shades.iter().enumerate() {
            match groups.iter_mut().find(|group| group.centre.distance(shade) < SAME) {
                Some(group) => group.members.push(index),
                None => groups.push(Group { centre: shade, members: vec![index] }),
            }
        }
        if !(1..=MOST_SHADES).contains(&groups.len()) {
            return None;
        }
        let (mut cheapest, mut strain) = (None::<Self>, 0.0);
        loop {
            let nearest = nearest_pair(&groups, quota.capacity);
            let distance =
                nearest.map_or(f32::MAX, |(a, b)| groups[a].centre.distance(groups[b].centre));
            let cost = strain + quota.cost(&groups) + ((20.0 - distance) / 10.0).max(0.0);
            if cheapest.as_ref().is_none_or(|known| cost < known.cost) {
                cheapest = Some(Self { groups: groups.clone(), quota, cost });
            }
            let Some((a, b)) = nearest.filter(|_| distance < 90.0) else { break };
            strain += ((distance - 14.0) / 30.0).max(0.0).powi(2);
            let joined = groups.swap_remove(b);
            groups[a].members.extend(joined.members);
            groups[a].members.sort_unstable();
            groups[a].centre = Color::mean(groups[a].members.iter().map(|&member| shades[member]));
        }
        cheapest
    }

    pub(super) fn adds_up(&self) -> bool {
        self.quota.misfit(&self.groups) == 0
    }

    /// Replaces each group by its parts, if `parts` gives any.
    pub(super) fn split(&mut self, parts: impl Fn(&Group) -> Option<Vec<Vec<usize>>>) {
        for group in std::mem::take(&mut self.groups) {
            let parts = parts(&group).unwrap_or_else(|| vec![group.members.clone()]);
            self.groups.extend(parts.into_iter().map(|members| Group { members, ..group }));
        }
    }

    /// Each group's colour. One that only a symbol tells from another is given a lighter or darker
    /// shade, so that a person can tell them apart too.
    pub(super) fn names(&self) -> Vec<[u8; 3]> {
        let mut names = Vec::new();
        for group in &self.groups {
            let towards = Color([if group.centre.lightness() > 100.0 { 0.0 } else { 255.0 }; 3]);
            let shades = (0..).map(|step: u8| {
                let [red, green, blue] = (group.centre
                    + (towards - group.centre) * (1.0 - 0.75f32.powi(step.into())))
                .to_bytes();
                [red, green, blue ^ step]
            });
            names.extend(shades.take(200).find(|shade| !names.contains(shade)));
        }
        names
    }

    /// Whether a shade of this group could as well be of another colour.
    pub(super) fn is_close_call(&self, group: usize, shade: Color) -> bool {
        let quota = self.quota;
        let own = shade.distance(self.groups[group].centre);
        let others = self.groups.iter().enumerate().filter(|(other, _)| *other != group);
        let other = others.map(|(_, other)| shade.distance(other.centre)).fold(f32::MAX, f32::min);
        let is_counted = quota.hidden == 0 && self.groups[group].members.len() == quota.capacity;
        let (furthest, nearest) = if is_counted { (40.0, 10.0) } else { (14.0, 32.0) };
        own > furthest || other < nearest || own > 0.5 * other
    }
}

/// Groups that would overfill a cup count as further apart.
fn nearest_pair(groups: &[Group], capacity: usize) -> Option<(usize, usize)> {
    let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    best(pairs, |&(a, b)| {
        let apart = groups[a].centre - groups[b].centre;
        let overfills = groups[a].members.len() + groups[b].members.len() > capacity;
        -apart.dot(apart) * if overfills { 6.0 } else { 1.0 }
    })
}
