//! Players that the difficulty scale was not built on. They share no code with it: they play by the
//! plain rules, a run at a time, and judge whole positions. None undoes a pour or returns to a
//! position, and none looks past a pour that reveals a layer.

use std::hash::{Hash, Hasher};

use pourhouse_core::Puzzle;
use pourhouse_core::water_sort::{Board, Cup, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rustc_hash::{FxHashSet, FxHasher};

#[derive(Clone, Copy, Debug)]
pub enum Rival {
    /// Any legal pour.
    Random,
    /// The pour that leaves the tidiest board, give or take.
    Tidy,
    /// The first of the two pours that do.
    TwoAhead,
}

impl Rival {
    pub const ALL: [Self; 3] = [Self::Random, Self::Tidy, Self::TwoAhead];

    /// The share of `games` that it loses.
    pub fn losses(self, board: &Board, games: u32) -> f64 {
        let mut random = Pcg64Mcg::seed_from_u64(key(board));
        let lost = (0..games).filter(|_| !self.wins(board, &mut random)).count();
        lost as f64 / f64::from(games)
    }

    fn wins(self, start: &Board, random: &mut Pcg64Mcg) -> bool {
        let (mut board, mut seen) = (start.clone(), FxHashSet::from_iter([key(start)]));
        while !board.is_finished() {
            let options = options(&board).filter(|(next, _)| !seen.contains(&key(next)));
            let cost = |(next, mess): &(Board, usize)| match self {
                Self::Random => random.random_range(0..1000),
                Self::Tidy => 10 * mess + random.random_range(0..25),
                Self::TwoAhead => {
                    let sees_on = next.hidden_layers() == board.hidden_layers();
                    let best = if sees_on && !next.is_finished() {
                        self::options(next).map(|(_, mess)| mess).min().unwrap_or(99)
                    } else {
                        *mess
                    };
                    10 * best + 3 * mess + random.random_range(0..15)
                }
            };
            let Some((next, _)) = options.min_by_key(cost) else { return false };
            seen.insert(key(&next));
            board = next;
        }
        true
    }
}

/// Each position one pour on, and how messy it is as far as `board` shows.
fn options(board: &Board) -> impl Iterator<Item = (Board, usize)> {
    board.legal_moves().map(move |pour| {
        let mut next = board.clone();
        let color = next.play(&pour).unwrap().color;
        // Ball by ball, a player who never returns to a position gives up on games that are not lost.
        let is_more = |next: &Board| {
            let shows = next.cups()[pour.from].layers().last() == Some(&color);
            shows && next.rules() == Rules::Ball && next.hidden_layers() == board.hidden_layers()
        };
        while is_more(&next) && next.play(&pour).is_ok() {}
        let mess = |(now, before): (&Cup, &Cup)| {
            let layers = now.layers();
            let breaks = |&up: &usize| before.is_hidden(up - 1) || layers[up] != layers[up - 1];
            2 * (1..layers.len()).filter(breaks).count() + 3 * usize::from(!layers.is_empty())
        };
        let mess = next.cups().iter().zip(board.cups()).map(mess).sum();
        (next, mess)
    })
}

/// The same for any order of the cups.
fn key(board: &Board) -> u64 {
    let hash = |cup: &Cup| {
        let mut hasher = FxHasher::default();
        cup.hash(&mut hasher);
        hasher.finish().wrapping_pow(3).rotate_left(31)
    };
    board.cups().iter().map(hash).fold(0, u64::wrapping_add)
}

/// Spearman's coefficient. Equal values share their ranks.
pub fn rank_correlation(one: &[f64], other: &[f64]) -> f64 {
    let ranks = |values: &[f64]| -> Vec<f64> {
        let lead = |a: &f64| values.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum();
        values.iter().map(lead).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (ranks(one), ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}
