//! Sorts the layers' shades into the game's colours, by agglomerative clustering. No one distance
//! tells two colours from two shades of the same colour in every game. So the clustering stops
//! where the counts best fit the rule that each colour fills whole cups.

use crate::color::Color;
use crate::select::best;

/// Shades this near are one colour, whatever the counts.
const SAME: f32 = 5.0;
/// Beyond this many shades it is a photograph, and no board.
const MOST_SHADES: usize = 120;

/// The rule that each colour fills whole cups, with the figures needed to test it.
#[derive(Clone, Copy)]
pub(super) struct CountRule {
    /// How many layers fill a cup.
    pub(super) capacity: usize,
    /// How many layers are hidden. They may make up what any colour lacks.
    pub(super) hidden: usize,
}

/// The layers that are taken to be one colour.
#[derive(Clone)]
pub(super) struct Cluster {
    pub(super) centroid: Color,
    /// Indices into the list of shades.
    pub(super) members: Vec<usize>,
}

pub(super) struct Palette {
    pub(super) clusters: Vec<Cluster>,
    pub(super) count_rule: CountRule,
    pub(super) cost: f32,
}

impl CountRule {
    /// The fewest layers that must have been misread, roughly. 0 if the colours add up.
    fn miscount(self, clusters: &[Cluster]) -> usize {
        let Self { capacity, hidden } = self;
        let counts = clusters.iter().map(|cluster| cluster.members.len());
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

    /// The miscount, plus a little for each further cup that a colour fills, since most games give
    /// each colour only one.
    fn cost(self, clusters: &[Cluster]) -> f32 {
        let further_cups =
            clusters.iter().map(|cluster| (cluster.members.len() - 1) / self.capacity);
        self.miscount(clusters) as f32 + 0.5 * further_cups.sum::<usize>() as f32
    }
}

impl Palette {
    /// Merges the two nearest clusters again and again, and keeps the stage that costs least. A
    /// stage pays for wrong counts, for having merged distant clusters, and for leaving two close
    /// ones apart. `None` if there are no shades or far too many.
    pub(super) fn new(shades: &[Color], count_rule: CountRule) -> Option<Self> {
        let mut clusters: Vec<Cluster> = Vec::new();
        for (index, &shade) in shades.iter().enumerate() {
            match clusters.iter_mut().find(|cluster| cluster.centroid.distance(shade) < SAME) {
                Some(cluster) => cluster.members.push(index),
                None => clusters.push(Cluster { centroid: shade, members: vec![index] }),
            }
        }
        if !(1..=MOST_SHADES).contains(&clusters.len()) {
            return None;
        }
        let (mut cheapest, mut merge_cost) = (None::<Self>, 0.0);
        loop {
            let nearest = nearest_pair(&clusters, count_rule.capacity);
            let distance = nearest
                .map_or(f32::MAX, |(a, b)| clusters[a].centroid.distance(clusters[b].centroid));
            let cost =
                merge_cost + count_rule.cost(&clusters) + ((20.0 - distance) / 10.0).max(0.0);
            if cheapest.as_ref().is_none_or(|known| cost < known.cost) {
                cheapest = Some(Self { clusters: clusters.clone(), count_rule, cost });
            }
            let Some((a, b)) = nearest.filter(|_| distance < 90.0) else { break };
            merge_cost += ((distance - 14.0) / 30.0).max(0.0).powi(2);
            let joined = clusters.swap_remove(b);
            clusters[a].members.extend(joined.members);
            clusters[a].members.sort_unstable();
            clusters[a].centroid =
                Color::mean(clusters[a].members.iter().map(|&member| shades[member]));
        }
        cheapest
    }

    pub(super) fn adds_up(&self) -> bool {
        self.miscount() == 0
    }

    /// The fewest layers that must have been misread, roughly.
    pub(super) fn miscount(&self) -> usize {
        self.count_rule.miscount(&self.clusters)
    }

    /// Replaces each cluster by its parts, if `parts` gives any.
    pub(super) fn split(&mut self, parts: impl Fn(&Cluster) -> Option<Vec<Vec<usize>>>) {
        for cluster in std::mem::take(&mut self.clusters) {
            let parts = parts(&cluster).unwrap_or_else(|| vec![cluster.members.clone()]);
            self.clusters.extend(parts.into_iter().map(|members| Cluster { members, ..cluster }));
        }
    }

    /// A different RGB value for each cluster. Clusters that only a symbol tells apart have the
    /// same centroid, so all but the first are made lighter or darker, enough for a person to see.
    pub(super) fn distinct_colors(&self) -> Vec<[u8; 3]> {
        let mut colors = Vec::new();
        for cluster in &self.clusters {
            let towards =
                Color([if cluster.centroid.lightness() > 100.0 { 0.0 } else { 255.0 }; 3]);
            let shades = (0..).map(|step: u8| {
                let [red, green, blue] = (cluster.centroid
                    + (towards - cluster.centroid) * (1.0 - 0.75f32.powi(step.into())))
                .to_bytes();
                [red, green, blue ^ step]
            });
            colors.extend(shades.take(200).find(|shade| !colors.contains(shade)));
        }
        colors
    }

    /// Whether a shade of this cluster could as well be of another colour.
    pub(super) fn is_close_call(&self, cluster: usize, shade: Color) -> bool {
        let count_rule = self.count_rule;
        let own = shade.distance(self.clusters[cluster].centroid);
        let others = self.clusters.iter().enumerate().filter(|(other, _)| *other != cluster);
        let other =
            others.map(|(_, other)| shade.distance(other.centroid)).fold(f32::MAX, f32::min);
        let is_counted =
            count_rule.hidden == 0 && self.clusters[cluster].members.len() == count_rule.capacity;
        let (furthest, nearest) = if is_counted { (40.0, 10.0) } else { (14.0, 32.0) };
        own > furthest || other < nearest || own > 0.5 * other
    }
}

/// The two clusters to merge next. Those that would together overfill a cup count as further apart.
fn nearest_pair(clusters: &[Cluster], capacity: usize) -> Option<(usize, usize)> {
    let pairs = (0..clusters.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    best(pairs, |&(a, b)| {
        let apart = clusters[a].centroid - clusters[b].centroid;
        let overfills = clusters[a].members.len() + clusters[b].members.len() > capacity;
        -apart.dot(apart) * if overfills { 6.0 } else { 1.0 }
    })
}
