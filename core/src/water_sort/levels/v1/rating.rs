//! Finds out as much about a candidate as tuning needs, and no more.
//!
//! Whatever is skipped here could not have changed a choice, so none of it is frozen.

use std::cell::LazyCell;
use std::ops::RangeInclusive;
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::deal::Deal;
use super::identity;
use super::player::{self, Games};
use crate::budget::Stopped;
use crate::water_sort::{Board, search};
use crate::{Budget, MoveRange};

/// A solvable deal, with its length and its score.
#[derive(Clone, Debug)]
pub(crate) struct Rated {
    pub(crate) deal: Deal,
    pub(crate) fewest_moves: u64,
    pub(crate) score: u8,
    /// Whether the two numbers are the true ones. If not, they are stand-ins that meet or miss what
    /// was wanted just as the true ones do.
    pub(crate) is_exact: bool,
}

impl Rated {
    /// Replaces any stand-ins by the true numbers.
    pub(crate) fn exact(self, budget: &Budget) -> Result<Self, Stopped> {
        if self.is_exact {
            return Ok(self);
        }
        let board = self.deal.board();
        let fewest_moves = search::fewest(&board, budget)?.unwrap_or(self.fewest_moves);
        Ok(Self {
            fewest_moves,
            score: player::score(&board, fewest_moves),
            is_exact: true,
            ..self
        })
    }
}

/// What tuning wants to know of a deal.
pub(crate) struct Question {
    pub(crate) moves: MoveRange,
    /// The scores that are wanted. Tuning need not know which of them a deal has.
    pub(crate) wanted: RangeInclusive<u8>,
    /// The scores that could still affect tuning. It need not know a score that lies outside them.
    pub(crate) of_interest: RangeInclusive<u8>,
}

pub(crate) enum Rating {
    /// The deal cannot be won. Tuning also gives this rating, with no search, to a deal that is far
    /// too short.
    Unsolvable,
    /// The deal's fewest moves, given here, are outside the wanted range.
    WrongLength(u64),
    /// The deal's score is outside [`Question::of_interest`].
    FarOff,
    Rated(Rated),
}

/// Answers a question about a deal.
pub(crate) type Rater = fn(&Deal, &Question, &Budget) -> Result<Rating, Stopped>;

impl Question {
    /// The answer for a deal with these exact facts. `score` may give `None` if it is of no
    /// interest.
    pub(crate) fn answer(
        &self,
        deal: &Deal,
        fewest_moves: u64,
        score: impl FnOnce() -> Option<u8>,
    ) -> Rating {
        if !self.moves.contains(fewest_moves) {
            return Rating::WrongLength(fewest_moves);
        }
        match score().filter(|score| self.of_interest.contains(score)) {
            Some(score) => {
                Rating::Rated(Rated { deal: deal.clone(), fewest_moves, score, is_exact: true })
            }
            None => Rating::FarOff,
        }
    }

    /// Whether the answer is the same for every score from `easiest` to `hardest`.
    fn is_settled_by(&self, easiest: u8, hardest: u8) -> bool {
        easiest == hardest
            || hardest < *self.of_interest.start()
            || easiest > *self.of_interest.end()
            || self.wanted.contains(&easiest) && self.wanted.contains(&hardest)
    }
}

/// Answers a question about a deal, with as little search as possible.
///
/// A score depends on the fewest moves only through the limit for three stars. So on a board that
/// is slow to prove, a lower and an upper bound on the fewest moves often settle the question long
/// before they meet.
pub(crate) fn rate(deal: &Deal, question: &Question, budget: &Budget) -> Result<Rating, Stopped> {
    let board = deal.board();
    if deal.shape.layers() <= MOST_LAYERS_REMEMBERED {
        return Ok(remembered(&board, budget)?
            .map_or(Rating::Unsolvable, |(fewest_moves, score)| {
                question.answer(deal, fewest_moves.into(), || Some(score))
            }));
    }
    let games = LazyCell::new(|| Games::of(&board));
    let are_enough = |least, most| {
        question.moves.contains(least)
            && question.moves.contains(most)
            && question.is_settled_by(games.score(most), games.score(least))
    };
    Ok(match search::fewest_within(&board, &are_enough, budget)? {
        None => Rating::Unsolvable,
        Some((least, most)) if least == most => {
            question.answer(deal, most, || player::score_among(&question.of_interest, &board, most))
        }
        Some((_, most)) => match question.answer(deal, most, || Some(games.score(most))) {
            Rating::Rated(rated) => Rating::Rated(Rated { is_exact: false, ..rated }),
            other => other,
        },
    })
}

/// Ratings are cached for boards of up to this many layers. Finding a rare grade at so small a size
/// takes thousands of candidates, and the same boards keep coming up.
const MOST_LAYERS_REMEMBERED: usize = 16;
/// A table of this many takes 1.1 MiB.
const MOST_BOARDS_REMEMBERED: usize = 57_000;

/// A small board's fewest moves and score, through the cache. `None` if it is unsolvable.
fn remembered(board: &Board, budget: &Budget) -> Result<Option<(u8, u8)>, Stopped> {
    type Facts = FxHashMap<u64, Option<(u8, u8)>>;
    static KNOWN: LazyLock<Mutex<Facts>> = LazyLock::new(Mutex::default);

    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    // The key packs the shape into 9 bits and each layer into 3. A leading 1 marks where it begins,
    // so boards with different numbers of layers have different keys.
    let shape =
        (board.cups[0].capacity() << 5 | board.cups.len() << 1 | board.rules as usize) as u64;
    let layers = identity::standard_cups(board).into_iter().flat_map(|cup| cup.layers().to_vec());
    let key = layers.fold(1 << 9 | shape, |key, color| key << 3 | u64::from(color));
    if let Some(&facts) = known().get(&key) {
        return Ok(facts);
    }
    let facts =
        search::fewest(board, budget)?.map(|fewest| (fewest as u8, player::score(board, fewest)));
    let mut known = known();
    if known.len() == MOST_BOARDS_REMEMBERED {
        known.clear();
    }
    known.insert(key, facts);
    Ok(facts)
}
