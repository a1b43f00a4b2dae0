//! The game against luck on any board, by the plain rules.
//!
//! Between two reveals the player moves among known positions, and may go round in circles. So the
//! player's turn is a search of all the positions that can be reached without a reveal. If none of
//! them has a winning reveal, they are all lost.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::bag::{Bag, Uncovered, most_revealed};
use super::by_digs;
use super::history::History;
use super::knowledge::Knowledge;
use super::referee::{Referee, height_if_revealing};
use super::verdicts::{MOST_DEPTH, Verdicts};
use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::water_sort::board::{Board, Cup, Pour, Poured, UNKNOWN};
use crate::water_sort::search::assemble::is_winnable;
use crate::water_sort::search::general::PositionHasher;
use crate::water_sort::search::strategy::Strategy;
use crate::water_sort::sets::CupSet;

/// What a position costs while a turn is searched: its hash in a growing set, and its place on the path.
const POSITION_BYTES: usize = 256;
/// Setting the solver up takes about as long as this many steps.
const STEPS_PER_DEAL: usize = 128;

impl Referee for Search<'_> {
    fn is_sure(&mut self, board: &Board) -> Result<bool, Stopped> {
        self.board = board.clone();
        self.is_sure_with(&self.start.bag, 0)
    }

    fn is_sure_after_reveal(&mut self, board: &Board, pour: Pour) -> Result<bool, Stopped> {
        self.board = board.clone();
        let height = height_if_revealing(board, &pour).ok_or(Stopped)?;
        self.reveal_wins(&self.start.bag, pour, height, 0)
    }
}

pub(super) struct Search<'a> {
    start: &'a Knowledge,
    /// An easier game, which is far quicker to lose.
    pub(super) easier: Option<by_digs::Search<'a>>,
    /// The position that is being searched.
    board: Board,
    hasher: PositionHasher,
    verdicts: Verdicts,
    history: History,
    /// How many more positions the turns in progress may hold between them.
    positions_left: usize,
    solver_budget: Budget,
    meter: Meter<'a>,
}

/// A position on a turn's path.
struct Visit {
    arrival: Option<(Pour, Poured)>,
    /// How many of its pours have been tried.
    tried: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(start: &'a Knowledge, bytes: usize, budget: &'a Budget) -> Self {
        let quarter = bytes / 4;
        Self {
            start,
            easier: by_digs::is_optimistic_on(&start.board)
                .then(|| by_digs::Search::new(start, quarter, budget)),
            board: start.board.clone(),
            hasher: PositionHasher::new(&start.board),
            verdicts: Verdicts::within(quarter),
            history: History::new(&start.board),
            positions_left: quarter / POSITION_BYTES,
            solver_budget: budget.clone().with_bytes(quarter),
            meter: budget.meter(),
        }
    }

    /// The player's turn. It leaves the board as it found it.
    fn is_sure_with(&mut self, bag: &Bag, depth: usize) -> Result<bool, Stopped> {
        if self.board.is_won() {
            return Ok(true);
        } else if depth > MOST_DEPTH {
            return Err(Stopped);
        }
        let start = self.hash(bag);
        if let Some(known) = self.verdicts.get(start) {
            return Ok(known);
        }
        if !self.may_be_sure(bag, depth)? {
            return Ok(false);
        }
        let mut seen = FxHashSet::from_iter([start]);
        let is_sure = match self.wins_one_deal(bag)? {
            Some(wins) if !wins || bag.colors().count_ones() <= 1 => wins,
            _ => self.reaches_a_win(bag, &mut seen, depth)?,
        };
        self.positions_left += seen.len() - 1;
        for &hash in seen.iter().filter(|&&hash| hash == start || !is_sure) {
            self.meter.step()?;
            self.verdicts.put(hash, is_sure, &self.solver_budget)?;
        }
        Ok(is_sure)
    }

    fn may_be_sure(&mut self, bag: &Bag, depth: usize) -> Result<bool, Stopped> {
        self.easier.as_mut().map_or(Ok(true), |easier| easier.is_sure_with(&self.board, bag, depth))
    }

    /// Whether one way of dealing the bag can be won with open eyes. If it cannot, neither can the
    /// game, and if the bag has one colour there is no other way. `None` if this deal is ruled out.
    fn wins_one_deal(&mut self, bag: &Bag) -> Result<Option<bool>, Stopped> {
        let dealt = self.board.filled_in(&bag.layers());
        self.meter.steps(STEPS_PER_DEAL)?;
        bag.allows(&self.board, &dealt)
            .then(|| is_winnable(Strategy::of(&dealt), &dealt, &self.solver_budget))
            .transpose()
    }

    /// Whether pours that reveal nothing lead to the goal, or to a reveal that wins.
    fn reaches_a_win(
        &mut self,
        bag: &Bag,
        seen: &mut FxHashSet<u128>,
        depth: usize,
    ) -> Result<bool, Stopped> {
        let (mut path, mut is_won) = (vec![Visit { arrival: None, tried: 0 }], false);
        while let Some(visit) = path.last_mut() {
            let mut onward = None;
            let pours = if is_won { Vec::new() } else { self.pours() };
            for &(_, pour) in pours.iter().skip(visit.tried) {
                self.meter.steps(self.board.cups.len() / 8 + 1)?;
                visit.tried += 1;
                if let Some(height) = height_if_revealing(&self.board, &pour) {
                    is_won = self.reveal_wins(bag, pour, height, depth)?;
                } else if let Ok(poured) = self.board.pour(&pour) {
                    let hash = self.hash(bag);
                    let known = self.verdicts.get(hash);
                    is_won = known == Some(true) || self.board.is_won();
                    if known.is_none() && seen.insert(hash) {
                        self.positions_left = self.positions_left.checked_sub(1).ok_or(Stopped)?;
                        onward = Some(Visit { arrival: Some((pour, poured)), tried: 0 });
                        break;
                    }
                    self.board.unpour(&pour, &poured);
                }
                if is_won {
                    break;
                }
            }
            if onward.is_some() {
                path.extend(onward);
            } else if let Some((pour, poured)) = path.pop().and_then(|visit| visit.arrival) {
                self.board.unpour(&pour, &poured);
            }
        }
        Ok(is_won)
    }

    /// The opponent's turn: whether a pour that leaves `height` layers wins whatever it reveals.
    fn reveal_wins(
        &mut self,
        bag: &Bag,
        pour: Pour,
        height: usize,
        depth: usize,
    ) -> Result<bool, Stopped> {
        let most = most_revealed(&self.board.cups[pour.from], height, self.board.reveal);
        let mut colors: Vec<u8> = bag.colors().cups().collect();
        colors.sort_by_key(|&color| Reverse(*self.history.count(pour.from, height, color)));
        for color in colors {
            for layers in 1..=most {
                let Some(bag) = bag.after(pour.from as u8, Uncovered { color, layers }, most)
                else {
                    continue;
                };
                let places = height - usize::from(layers)..height;
                self.board.cups[pour.from].paint(places.clone(), color);
                let poured = self.board.pour(&pour).map_err(|_| Stopped)?;
                let is_sure = self.is_sure_with(&bag, depth + 1)?;
                self.board.unpour(&pour, &poured);
                self.board.cups[pour.from].paint(places, UNKNOWN);
                if !is_sure {
                    *self.history.count(pour.from, height, color) += 1;
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The legal pours with their ranks, the likeliest to be good first: whole runs onto their colour,
    /// then into empty cups, then the rest.
    fn pours(&self) -> Vec<(u8, Pour)> {
        let ranked = |pour: Pour| {
            let (source, target) = (&self.board.cups[pour.from], &self.board.cups[pour.to]);
            let is_pure = |cup: &Cup| cup.top_run() == cup.height();
            let rank = match target.top() {
                _ if source.top_run() > target.room() => 4,
                top if top == source.top() => u8::from(!is_pure(target)),
                None if !is_pure(source) => 2,
                _ => 3,
            };
            (rank, pour)
        };
        let mut pours: Vec<_> = self.board.legal_pours().map(ranked).collect();
        pours.sort_by_key(|&(rank, _)| rank);
        pours
    }

    /// The layers that show tell what is in the bag, but not what is ruled out.
    fn hash(&self, bag: &Bag) -> u128 {
        let ruled_out =
            bag.ruled_out().map(|(cup, color)| self.hasher.note_on(&self.board, cup.into(), color));
        ruled_out.fold(self.hasher.hash(&self.board), u128::wrapping_add)
    }
}
