//! Finds a shuffle of one cup that saves a lost game.
//!
//! Each arrangement of each cup is tested for a win. Those that gather each colour into one run
//! come first, because they leave the least to dig. The cups take turns, so that a tall one, which
//! has more arrangements than could ever be tried, does not keep the others waiting.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::board::{Board, Cup};
use super::search;
use crate::budget::Stopped;
use crate::{Budget, Error};

/// The cups after a shuffle that rearranges one of them and makes the board winnable, for
/// [`Action::Shuffle`](crate::Action::Shuffle). `None` means that it is proved that no such
/// shuffle does. When the budget ends first, the error is [`Stopped`](crate::ErrorKind::Stopped).
///
/// ```
/// use pourhouse_core::water_sort::{Board, saving_shuffle};
/// use pourhouse_core::{Action, Budget, Play, is_winnable};
///
/// let (lost, budget) = ("BACB/CCCB/AABA/-".parse::<Board>()?, Budget::default());
/// let after = saving_shuffle(&lost, &budget)?.expect("a shuffle saves it");
/// let mut play = Play::new(lost)?;
/// play.act(Action::Shuffle(after))?;
/// assert!(is_winnable(play.position(), &budget)?);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
pub fn saving_shuffle(board: &Board, budget: &Budget) -> Result<Option<Vec<Vec<u8>>>, Error> {
    let mut turns: VecDeque<_> = cups_worth_trying(board)
        .into_iter()
        .map(|cup| (cup, arrangements(board.cups[cup].layers())))
        .collect();
    let mut verdict = Ok(None);
    while let Some((cup, mut untried)) = turns.pop_front() {
        budget.check()?;
        let Some(layers) = untried.next() else { continue };
        turns.push_back((cup, untried));
        let Some(layers) = layers.filter(|layers| layers != board.cups[cup].layers()) else {
            continue;
        };
        let shuffled = board.with_rearranged(cup, &layers);
        match search::is_winnable(&shuffled, budget) {
            Ok(true) => {
                return Ok(Some(shuffled.cups.iter().map(|cup| cup.layers().into()).collect()));
            }
            Ok(false) => {}
            // If it was memory that ran out, another arrangement may still be settled.
            Err(Stopped) => verdict = Err(Stopped.into()),
        }
    }
    verdict
}

/// The mixed cups that a shuffle may change, without any that is interchangeable with an earlier
/// one. Those in which gathering joins the most runs come first.
fn cups_worth_trying(board: &Board) -> Vec<usize> {
    let cups: Vec<_> = board.cups.iter().zip(board.kinds()).collect();
    let is_worth_trying = |&index: &usize| {
        let cup: &Cup = cups[index].0;
        cup.runs() > 1 && board.may_shuffle(cup) && !cups[..index].contains(&cups[index])
    };
    let mut worth_trying: Vec<usize> = (0..cups.len()).filter(is_worth_trying).collect();
    let joined = |cup: &Cup| cup.runs() - sorted(cup.layers()).chunk_by(u8::eq).count();
    worth_trying.sort_by_key(|&index| Reverse(joined(&board.cups[index])));
    worth_trying
}

/// Each distinct order of the layers, beginning with those that have one run of each colour. When
/// such an order comes round again it is given as `None`, so that no step takes long.
fn arrangements(layers: &[u8]) -> impl Iterator<Item = Option<Vec<u8>>> {
    let layers = sorted(layers);
    let runs: Vec<Vec<u8>> = layers.chunk_by(u8::eq).map(Vec::from).collect();
    let colors = runs.len();
    let is_scattered = move |layers: &Vec<u8>| layers.chunk_by(u8::eq).count() > colors;
    let gathered = permutations(runs).map(|runs| Some(runs.concat()));
    gathered.chain(permutations(layers).map(move |layers| Some(layers).filter(is_scattered)))
}

fn sorted(layers: &[u8]) -> Vec<u8> {
    let mut layers = layers.to_vec();
    layers.sort_unstable();
    layers
}

/// The distinct permutations of a sorted list, in lexicographic order. The end of the list changes
/// fastest, and the top of a cup matters most.
fn permutations<T: Ord + Clone>(first: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    std::iter::successors(Some(first), |items| {
        let pivot = items.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = items.iter().rposition(|item| *item > items[pivot])?;
        let mut next = items.clone();
        next.swap(pivot, larger);
        next[pivot + 1..].reverse();
        Some(next)
    })
}
