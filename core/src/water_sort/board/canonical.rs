//! The cache's key: one spelling for all boards that differ only in cup order and colour names.
//!
//! Each cup gets a hash of its own shape, then of its colours, which are hashed by where they lie.
//! Cups that still tie are nearly always interchangeable, so the first is set apart and the hashing
//! goes on. Where they are not, two arrangements of a board get different keys. That costs a cache
//! miss and nothing else, because a key spells out the whole board. No level depends on it.

use super::{Board, Cup, MAX_COLORS, Rules};

/// The cups' numbers in canonical order.
pub(crate) fn order(board: &Board) -> Vec<u8> {
    let mut ranking = Ranking::by_shape(&board.cups);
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
    let mut key = Vec::with_capacity(2 + order.len() * (2 + board.cups[0].capacity()));
    key.extend([b'w', u8::from(board.rules == Rules::Ball)]);
    for cup in board.rearranged(order) {
        key.extend([cup.capacity() as u8, cup.height() as u8]);
        key.extend(cup.layers());
    }
    key
}

struct Ranking<'a> {
    cups: &'a [Cup],
    /// Each cup's hash and number.
    hashes: Vec<(u64, u8)>,
}

impl<'a> Ranking<'a> {
    /// A cup's shape is its capacity, and which of its layers are of one colour.
    fn by_shape(cups: &'a [Cup]) -> Self {
        let shape = |cup: &Cup| {
            let layers = cup.layers();
            let lowest_alike = |color| layers.iter().take_while(|&other| other != color).count();
            let pattern = layers.iter().fold(0, |all, color| all << 4 | lowest_alike(color) as u64);
            combine(combine(cup.capacity() as u64, pattern), layers.len() as u64)
        };
        Self { cups, hashes: cups.iter().map(shape).zip(0..).collect() }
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
        let mut colors = [0u64; MAX_COLORS];
        for &(hash, cup) in &self.hashes {
            for (level, &color) in (0..).zip(self.cups[usize::from(cup)].layers()) {
                let sum = &mut colors[usize::from(color)];
                *sum = sum.wrapping_add(combine(hash, level));
            }
        }
        for (hash, cup) in &mut self.hashes {
            for &color in self.cups[usize::from(*cup)].layers() {
                *hash = combine(*hash, colors[usize::from(color)]);
            }
        }
    }

    /// Copies of one cup are no tie: either order spells the same.
    fn first_tie(&self) -> Option<usize> {
        let cup = |index: u8| &self.cups[usize::from(index)];
        self.hashes.array_windows().position(|[a, b]| a.0 == b.0 && cup(a.1) != cup(b.1))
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
