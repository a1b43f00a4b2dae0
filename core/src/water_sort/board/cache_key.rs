//! The cache's key: one spelling for all boards that differ only in cup order and colour names.
//!
//! Each cup gets a hash of its own shape, then of its colours, which are hashed by where they lie,
//! and of the cups that locks tie it to. What is special about a cup comes from its [`Traits`].
//! Cups that still tie are nearly always interchangeable, so the first is set apart and the hashing
//! goes on. Where they are not, two arrangements of a board get different keys. That costs a cache
//! miss and nothing else, because a key spells out the whole board. No level depends on it.

use super::goal::GoalCups;
use super::kinds::Traits;
use super::{Board, Cup, Goal, MAX_COLORS, MAX_LAYERS};
use crate::water_sort::sets::cups_in;

/// The cups' numbers in canonical order.
pub(crate) fn order(board: &Board) -> Vec<u8> {
    let mut ranking = Ranking::by_shape(board);
    if ranking.settle().is_some() {
        ranking.add_group_sizes();
        for round in 0..board.cups.len() as u64 {
            let Some(place) = ranking.settle() else { break };
            let (hash, _) = &mut ranking.hashes[place];
            *hash = combine(*hash, round);
        }
    }
    ranking.hashes.iter().map(|&(_, cup)| cup).collect()
}

/// The whole board as bytes: its cups in `order`, its colours numbered as they first appear.
pub(crate) fn key(board: &Board, order: &[u8]) -> Vec<u8> {
    let mut key = Vec::with_capacity(3 + order.len() * (2 + board.cups[0].capacity()));
    key.push(b'w');
    key.extend(board.features().bits().to_le_bytes());
    let (mut numbers, mut named) = ([0; MAX_COLORS], 0);
    let mut number = |color: u8| {
        let number = &mut numbers[usize::from(color)];
        if *number == 0 {
            named += 1;
            *number = named;
        }
        *number
    };
    for cup in order.iter().map(|&index| &board.cups[usize::from(index)]) {
        let Traits { shape, colors, cups } = cup.traits();
        key.extend([cup.capacity() as u8 | u8::from(shape != 0) << 7, cup.height() as u8]);
        key.extend(cup.layers().iter().map(|&color| number(color)));
        if shape != 0 {
            key.extend(shape.to_le_bytes());
            key.extend(colors.map(|color| color.map_or(0, &mut number)));
            key.push(cups.count_ones() as u8);
            let places = (0..).zip(order).filter(|&(_, &cup)| u128::from(cups) >> cup & 1 == 1);
            key.extend(places.map(|(place, _): (u8, _)| place));
        }
    }
    if board.goal == Goal::Named {
        // No capacity is 0, so this cannot be taken for another cup.
        key.push(0);
        let first = key.len();
        key.extend(board.goal_colors().map(number));
        key[first..].sort_unstable();
    }
    key
}

struct Ranking<'a> {
    cups: &'a [Cup],
    goal_cups: &'a GoalCups,
    /// Each cup's hash and number.
    hashes: Vec<(u64, u8)>,
    /// Whether any cup's traits name a colour or a cup.
    has_links: bool,
    /// The cups that locks name, as bits.
    named: u128,
}

impl<'a> Ranking<'a> {
    /// A cup's shape is its capacity, its traits' shape, and which of its layers are of one colour.
    fn by_shape(board: &'a Board) -> Self {
        let (cups, goal_cups) = (&board.cups[..], &board.goal_cups);
        let shape = |cup: &Cup| {
            let layers = cup.layers();
            let lowest_alike = |color| layers.iter().take_while(|&other| other != color).count();
            let pattern = layers.iter().fold(0, |all, color| all << 4 | lowest_alike(color) as u64);
            let vessel = cup.traits().shape << 8 | cup.capacity() as u64;
            combine(combine(vessel, pattern), layers.len() as u64)
        };
        let links = |Traits { shape: _, colors, cups }| colors != [None; 2] || cups != 0;
        let has_links = cups.iter().map(Cup::traits).any(links);
        let named = cups.iter().fold(0, |all, cup| all | u128::from(cup.traits().cups));
        Self {
            cups,
            goal_cups,
            hashes: cups.iter().map(shape).zip(0..).collect(),
            has_links,
            named,
        }
    }

    /// Hashes and sorts until no more cups come apart. Gives the place of the first that still ties.
    fn settle(&mut self) -> Option<usize> {
        let mut known = 0;
        loop {
            self.hash_through_colors();
            self.hashes.sort_unstable();
            let tie = self.first_tie()?;
            let distinct = self.hashes.chunk_by(|a, b| a.0 == b.0).count();
            if distinct <= std::mem::replace(&mut known, distinct) {
                return Some(tie);
            }
        }
    }

    fn hash_through_colors(&mut self) {
        let mut colors = self.goal_cups.map(u64::from);
        for &(hash, cup) in &self.hashes {
            for (level, &color) in (0..).zip(self.cups[usize::from(cup)].layers()) {
                let sum = &mut colors[usize::from(color)];
                *sum = sum.wrapping_add(combine(hash, level));
            }
        }
        if self.has_links {
            self.hash_through_links(&mut colors);
        }
        for (hash, cup) in &mut self.hashes {
            for &color in self.cups[usize::from(*cup)].layers() {
                *hash = combine(*hash, colors[usize::from(color)]);
            }
        }
    }

    /// A cup, and each colour or cup that it names, are hashed by each other.
    fn hash_through_links(&mut self, colors: &mut [u64; MAX_COLORS]) {
        let add = |sum: &mut u64, hash, role| *sum = sum.wrapping_add(combine(hash, role));
        self.hashes.sort_by_key(|&(_, cup)| cup);
        let (mut links, as_layers) = (vec![0; self.cups.len()], *colors);
        for (index, cup) in self.cups.iter().enumerate() {
            let (traits, hash) = (cup.traits(), self.hashes[index].0);
            for (role, color) in (MAX_LAYERS as u64..).zip(traits.colors) {
                let Some(color) = color.map(usize::from) else { continue };
                add(&mut colors[color], hash, role);
                add(&mut links[index], as_layers[color], role);
            }
            for named in cups_in(traits.cups) {
                add(&mut links[named], hash, 0);
                add(&mut links[index], self.hashes[named].0, 1);
            }
        }
        for ((hash, _), link) in self.hashes.iter_mut().zip(links) {
            *hash = combine(*hash, link);
        }
    }

    /// Copies of one cup are no tie, unless a lock names one: either order spells the same.
    fn first_tie(&self) -> Option<usize> {
        let spelling = |index: u8| {
            let cup = &self.cups[usize::from(index)];
            (cup.capacity(), cup.layers(), cup.traits(), self.named & 1 << index)
        };
        let mut pairs = self.hashes.iter().zip(self.hashes.iter().skip(1));
        pairs.position(|(a, b)| a.0 == b.0 && spelling(a.1) != spelling(b.1))
    }

    /// Nearly sorted boards are rings of cups that share colours. From close by, a cup in a small
    /// ring looks like one in a large ring.
    fn add_group_sizes(&mut self) {
        let colors_of = |cup: &Cup| cup.layers().iter().fold(0u64, |set, color| set | 1 << color);
        let mut groups: Vec<u64> = Vec::new();
        for colors in self.cups.iter().map(colors_of) {
            let linked = groups.extract_if(.., |group| *group & colors != 0);
            let joined = linked.fold(colors, |all, group| all | group);
            groups.push(joined);
        }
        for (hash, cup) in &mut self.hashes {
            let colors = colors_of(&self.cups[usize::from(*cup)]);
            let group = groups.iter().find(|&group| group & colors != 0);
            *hash = combine(*hash, group.map_or(0, |group| group.count_ones().into()));
        }
    }
}

fn combine(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash.rotate_left(23) ^ !word) * 0xd6e8_feb8_6659_fd93;
    (product >> 64) as u64 ^ product as u64
}
