//! Estimates a player's chance of winning a board at the first attempt, by a stochastic beam
//! search.
//!
//! Playing one game after another would take thousands of games to tell one win in a hundred from
//! one in a thousand. So all possible games advance together, one choice at a time. Each position
//! carries a *share*, which is the probability of reaching it, and positions that coincide are
//! merged. When there are too many positions, the unlikely ones are resampled: a few of them,
//! chosen at random, take over the shares of the rest. That leaves the expected result unchanged.

use super::game_state::GameState;
use super::players::{Choice, Player};
use crate::Budget;
use crate::budget::Stopped;
use crate::rng::SeededRng;

/// The share that stands for a probability of 1. Shares are integers so that every platform gets
/// the same result.
pub(super) const ALL: u64 = 1 << 48;
/// How many [idle](Choice::is_idle) pours a player makes before giving up. The count starts again
/// whenever another run is uncovered.
const IDLE_POURS: u8 = 2;

/// A position, with the share of all games that are in it.
#[derive(Clone)]
struct Game<S> {
    state: S,
    share: u64,
    idle_pours_left: u8,
}

/// One choice from the position with the index `game`, and the share of all games that make it.
struct Branch {
    game: usize,
    choice: Choice,
    share: u64,
}

pub(super) struct WinShare {
    /// The share of games that were won.
    pub(super) won: u64,
    /// An estimate of that share from how near the lost games came to winning. It is used when no
    /// game was won.
    pub(super) nearly_won: u64,
}

/// Plays a board, following about `width` positions at a time at first.
pub(super) fn play<S: GameState>(
    start: &S,
    player: Player,
    width: usize,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<WinShare, Stopped> {
    let mut games = vec![Game { state: start.clone(), share: ALL, idle_pours_left: IDLE_POURS }];
    let (mut next, mut hashes) = (Vec::<Game<S>>::with_capacity(width + 2), Vec::new());
    let (mut choices, mut branches, mut meter) = (Vec::new(), Vec::new(), budget.meter());
    let (mut won, mut nearly_won, runs) = (0, 0, start.position().runs_left());
    while !games.is_empty() {
        branches.clear();
        let mut runs_left = 0;
        for (game, Game { state, share, idle_pours_left }) in games.iter().enumerate() {
            if state.is_won() {
                won += share;
                continue;
            }
            player.choose(state, *idle_pours_left > 0, &mut choices);
            meter.steps(1 + choices.len() / 4)?;
            let per_weight = share / choices.iter().map(|one| one.weight).sum::<u64>().max(1);
            let branch =
                |&choice: &Choice| Branch { game, choice, share: per_weight * choice.weight };
            runs_left += state.position().runs_left();
            branches.extend(choices.iter().map(branch));
            if choices.is_empty() {
                // On large boards, about half of the games are lost for every three runs to go.
                nearly_won += share >> (state.position().runs_left() / 3).min(63);
            }
        }
        next.clear();
        hashes.clear();
        // Few games are lost late, so fewer positions will do then.
        let width = 1 + width * runs_left / (runs * games.len()).max(1);
        resample(&branches, width, rng, |Branch { game, choice, .. }, share| {
            let last = next.len();
            next.push(games[*game].clone());
            let game = &mut next[last];
            game.go_on(player, choice, share);
            let hash = game.state.hash();
            match hashes.iter().position(|&other| other == hash) {
                Some(twin) => next[twin].share += next.pop().map_or(0, |game| game.share),
                None => hashes.push(hash),
            }
        });
        std::mem::swap(&mut games, &mut next);
    }
    // Resampling can take the total a little above `ALL`.
    Ok(WinShare { won: won.min(ALL), nearly_won: nearly_won.min(ALL) })
}

impl<S: GameState> Game<S> {
    fn go_on(&mut self, player: Player, choice: &Choice, share: u64) {
        let runs = self.state.position().runs_left();
        player.make(choice, &mut self.state);
        self.idle_pours_left = match self.state.position().runs_left() < runs {
            true => IDLE_POURS,
            false => self.idle_pours_left - u8::from(choice.is_idle()),
        };
        self.share = share;
    }
}

/// Systematic resampling: calls `keep` for about `width` of the branches, each with its new share.
fn resample(
    branches: &[Branch],
    width: usize,
    rng: &mut SeededRng,
    mut keep: impl FnMut(&Branch, u64),
) {
    // A branch whose share is at least `threshold` keeps that share. Each of the others gets either
    // `threshold` or nothing, with a chance in proportion to its share.
    let mut threshold = 1;
    if branches.len() > width {
        threshold = u64::MAX;
        for _ in 0..2 {
            let small =
                branches.iter().map(|branch| branch.share).filter(|&share| share < threshold);
            let (count, sum) = small.fold((0, 0), |(count, sum), share| (count + 1, sum + share));
            let places = (width + count).saturating_sub(branches.len()).max(1);
            threshold = sum / places as u64 + 1;
        }
    }
    let mut carried = rng.word() % threshold;
    for branch in branches {
        if branch.share >= threshold {
            keep(branch, branch.share);
        } else if carried + branch.share >= threshold {
            carried = carried + branch.share - threshold;
            keep(branch, threshold);
        } else {
            carried += branch.share;
        }
    }
}
