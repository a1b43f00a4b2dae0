//! A lower bound on the pours that a position of the plain board still needs.
//!
//! Every argument here counts runs that must leave the place where they lie. A pour empties at most
//! one such place, whatever it is poured onto. Under ball rules each ball counts by itself.

use super::named_goal::NamedGoal;
use super::runs::{Runs, StayingRuns};
use crate::water_sort::board::{Board, Cup, Features, Goal, Lock};
use crate::water_sort::sets::PerColor;

pub(crate) struct Bound {
    argument: Argument,
    has_move_locks: bool,
}

enum Argument {
    /// Every run must move, except at the bottom of a cup in which its colour ends. A colour can end
    /// in at most `most_cups`.
    Full {
        most_cups: PerColor<u8>,
    },
    /// The same, but a colour may end in any number of cups from `fewest_cups` up, as long as the
    /// colours together need no more than the `keepers` that there are.
    Unmixed {
        fewest_cups: PerColor<u8>,
        keepers: u32,
    },
    Named(Box<NamedGoal>),
    /// An unfinished position needs a pour. That is true under any rules, so a mechanic that no
    /// better argument covers is still searched exactly, only slowly.
    Trivial,
}

impl Bound {
    /// `None` if counting the layers shows that the goal can never be met.
    pub(crate) fn for_board(board: &Board) -> Option<Self> {
        use Features as F;
        let covered = F::BALLS
            | F::WHOLE_RUNS
            | F::HIDING
            | F::SIZES
            | F::CUP_RULES
            | F::TAKES_ANY
            | F::LOCKS
            | F::MOVE_LOCKS
            | F::SEALING
            | F::UNMIXED_GOAL
            | F::NAMED_GOAL;
        let features = board.features();
        let (mut most_cups, mut fewest_cups) = (PerColor::default(), PerColor::default());
        let mut is_a_color_homeless = false;
        for (color, &total) in (0..).zip(board.totals()) {
            let keepers = board.cups.iter().filter(|cup| cup.rule().can_keep(color));
            let heights = keepers.map(|cup| cup.capacity() as u16);
            most_cups[color] =
                heights.clone().min().map_or(0, |height| (total / height).min(255)) as u8;
            fewest_cups[color] =
                heights.clone().max().map_or(0, |height| total.div_ceil(height).min(255)) as u8;
            is_a_color_homeless |= heights.sum::<u16>() < total;
        }
        let argument = match board.goal {
            _ if !covered.contains(features) => Argument::Trivial,
            Goal::Named => Argument::Named(Box::new(NamedGoal::new(board, most_cups)?)),
            Goal::Full | Goal::Unmixed if is_a_color_homeless => return None,
            Goal::Full => Argument::Full { most_cups },
            Goal::Unmixed => {
                let keeps = |cup: &&Cup| cup.rule().receives && !cup.rule().spare;
                Argument::Unmixed {
                    fewest_cups,
                    keepers: board.cups.iter().filter(keeps).count() as u32,
                }
            }
        };
        Some(Self { argument, has_move_locks: features.contains(F::MOVE_LOCKS) })
    }

    /// The bound from the runs alone.
    pub(super) fn of_runs(&self, position: &Board) -> u32 {
        match &self.argument {
            Argument::Trivial => u32::from(!position.is_won()),
            Argument::Named(goal) => goal.bound(position),
            Argument::Full { most_cups } => {
                let (pours, staying) = all_runs(position);
                pours - staying.saving(most_cups)
            }
            Argument::Unmixed { fewest_cups, keepers } => {
                let (pours, staying) = all_runs(position);
                let colors = 0..position.color_count() as u8;
                let cups =
                    colors.map(|color| u32::from(staying.count(color).max(fewest_cups[color])));
                // For each cup too many, some bottom run must move after all.
                pours - staying.total() + cups.sum::<u32>().saturating_sub(*keepers)
            }
        }
    }

    /// The bound from waiting: a cup that must be open at the end, or be poured from, first needs the
    /// pours that its lock counts.
    pub(super) fn of_waiting(&self, position: &Board) -> u32 {
        if !self.has_move_locks {
            return 0;
        }
        let wait = |cup: &Cup| {
            let Some(Lock::Moves(left)) = cup.lock() else { return None };
            let runs = Runs::of(cup, position);
            let upper_runs = runs.pours_down_to(runs.bottom_length());
            let afterwards = match &self.argument {
                Argument::Trivial => return None,
                Argument::Named(goal) => goal.pours_out_of(cup, runs)?,
                _ if cup.is_empty() => return None,
                // A cup that is not then complete must still be filled up or emptied.
                Argument::Full { .. } => {
                    upper_runs + u32::from(runs.bottom_length() < cup.capacity())
                }
                Argument::Unmixed { .. } => upper_runs,
            };
            Some(u32::from(left) + afterwards)
        };
        position.cups.iter().filter_map(wait).max().unwrap_or(0)
    }
}

/// The pours that would empty every cup, and the bottom runs that need not move.
fn all_runs(position: &Board) -> (u32, StayingRuns) {
    let (mut pours, mut staying) = (0, StayingRuns::default());
    for cup in position.cups.iter().filter(|cup| !cup.is_empty()) {
        let runs = Runs::of(cup, position);
        pours += runs.pours_down_to(0);
        staying.offer(cup, runs);
    }
    (pours, staying)
}
