//! The engine for the commonest board: water, in plain cups of four layers, with one cupful of each
//! colour.
//!
//! It exists because on such a board nearly everything can be worked out in advance. Colours
//! interact in two ways only: one uncovers another, and they share the empty cups. So a position is
//! one small state for each colour, and a move is two table look-ups, one for the colour that is
//! poured and one for the colour that it uncovers.
//!
//! - [`placement`] describes where one colour's layers lie, and [`graph`] lists every placement
//!   that a colour can reach, with the moves between them.
//! - [`dominance`] finds the moves that need not be tried, and [`states`] stores the rest in tables
//!   that last as long as the process.
//! - [`colors`] translates a board into those states, and moves back into pours.
//! - This file runs IDA* over the states, with [`agenda`] as its sleep set.

mod agenda;
mod colors;
mod dominance;
mod graph;
mod placement;
mod states;
#[cfg(test)]
mod tests;

use agenda::{Agenda, MOST_COLORS};
use colors::Colors;
use graph::Move;
use placement::{LAYERS, Placement};
use states::{Choice, State};

use super::prover::{Prover, Schedule};
use super::space::Probe;
use super::transposition::{MOST_SLACK, TranspositionTable};
use super::zobrist::{Zobrist, zobrist};
use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::water_sort::board::{Board, Features};

/// Builds the solver's tables now, in about 30 ms, rather than bit by bit in its first searches.
pub fn warm_up() {
    zobrist();
    let built = Placement::starts()
        .into_iter()
        .all(|start| State::buried(start, &Budget::default()).is_ok());
    debug_assert!(built, "nothing stops an unlimited budget");
}

pub(super) struct ByColor {
    colors: Colors,
    table: TranspositionTable,
}

impl ByColor {
    /// This engine is correct with any number of empty cups, but pays only where they are few. With
    /// two it is two or three times as fast as [`anchored`](super::anchored), and with three they
    /// are level. With four, `anchored` is faster, because it detects [deadlocks](super::deadlock).
    pub(super) fn claims(board: &Board, features: Features) -> bool {
        Features::HIDING.contains(features)
            && (1..=MOST_COLORS).contains(&board.color_count())
            && board.cups[0].capacity() == LAYERS.into()
            && board.cups.len() <= board.color_count() + 3
    }

    pub(super) fn new(board: &Board, bytes: usize, budget: &Budget) -> Result<Self, Stopped> {
        Ok(Self { colors: Colors::of(board, budget)?, table: TranspositionTable::within(bytes) })
    }

    #[inline(always)]
    fn states(&self) -> impl Iterator<Item = (u8, &'static State)> {
        (0..self.colors.count).map(|color| (color, self.colors.states[color]))
    }

    /// Every move of the current position, with none asleep.
    fn agenda(&self) -> Agenda {
        self.states().fold(Agenda::default(), |all, (color, state)| {
            all | Agenda::default().with(color, state)
        })
    }

    /// The colours that have a forced move at this slack, as bits.
    fn forced(&self, slack: u8) -> u32 {
        self.states()
            .fold(0, |all, (color, state)| all | u32::from(state.forced_below > slack) << color)
    }
}

impl Prover for ByColor {
    fn schedule(&self) -> Schedule {
        Schedule { first_turn: 1000, beam_from: 32_000, expects_waste: false }
    }

    fn bound(&self) -> u32 {
        self.states().map(|(_, state)| u32::from(state.bound)).sum()
    }

    /// A position that this refutes has no solution at any slack. It shares the transposition table
    /// with the other probes, so they skip such positions too.
    fn decide(&mut self, positions_left: &mut u64, budget: &Budget) -> Result<Probe, Stopped> {
        self.probe(MOST_SLACK, positions_left, budget)
    }

    /// After a pause this starts again from the root. The transposition table then cuts off every
    /// branch that was finished, so the search is soon back where it was.
    fn probe(
        &mut self,
        slack: u32,
        positions_left: &mut u64,
        budget: &Budget,
    ) -> Result<Probe, Stopped> {
        let slack = slack.min(MOST_SLACK) as u8;
        let empties = self.colors.empty_cups.len() as u8;
        let tally = Tally { forced: self.forced(slack), slack, empties, bound: self.bound() as u8 };
        let agenda = self.agenda().affordable(slack, empties);
        let (zobrist, meter, path) = (zobrist(), budget.meter(), Vec::new());
        let price = u8::from(u32::from(slack) < MOST_SLACK);
        let mut descent =
            Descent { search: self, zobrist, meter, budget, positions_left, price, path };
        match descent.visit(0, agenda, tally) {
            Ok(()) => Ok(Probe::Refuted),
            Err(End::Found) => {
                Ok(Probe::Found(descent.search.colors.pours(descent.path.into_iter().rev())))
            }
            Err(End::Paused) => Ok(Probe::Paused),
            Err(End::Stopped) => Err(Stopped),
        }
    }
}

/// The counts that are passed down the recursion by value, so that they need no undoing. They fit
/// in one register.
#[derive(Clone, Copy)]
struct Tally {
    /// The colours that have a forced move.
    forced: u32,
    slack: u8,
    empties: u8,
    bound: u8,
}

/// Why a descent is cut short.
enum End {
    Found,
    Paused,
    Stopped,
}

/// The state of one probe. It recurses once for each move, and each move either digs out one of at
/// most 96 runs or frees a cup, so the stack stays small.
struct Descent<'a> {
    search: &'a mut ByColor,
    zobrist: &'static Zobrist,
    meter: Meter<'a>,
    budget: &'a Budget,
    positions_left: &'a mut u64,
    /// The slack that a wasted pour costs: 1, or 0 when any solution will do.
    price: u8,
    /// The solution, last move first.
    path: Vec<(u8, Move)>,
}

impl Descent<'_> {
    /// Searches from the current position. Gives `Ok` if it has no solution within its slack.
    fn visit(&mut self, key: u128, mut agenda: Agenda, tally: Tally) -> Result<(), End> {
        if tally.forced != 0 {
            // A forced move that is off the agenda is asleep, and so is already known to fail.
            let has_failed = tally.forced & !agenda.free_colors() != 0;
            let color = tally.forced.trailing_zeros() as u8;
            let choice = &self.search.colors.states[color].choices(0)[0];
            return if has_failed {
                Ok(())
            } else {
                self.follow(key, agenda, tally, color, choice)
            };
        }
        if tally.bound == 0 {
            self.path.reserve(self.search.colors.count as usize * 4);
            return Err(End::Found);
        }
        if self.search.table.refutes(key, tally.slack.into()) {
            return Ok(());
        }
        *self.positions_left = self.positions_left.checked_sub(1).ok_or(End::Paused)?;
        self.meter.step().map_err(|_| End::Stopped)?;
        while let Some((class, color)) = agenda.first() {
            for choice in self.search.colors.states[color].choices(class) {
                if choice.needs <= tally.slack {
                    self.follow(key, agenda, tally, color, choice)?;
                }
            }
            agenda = agenda.rest();
        }
        self.search.table.insert(key, tally.slack.into(), self.budget).map_err(|_| End::Stopped)
    }

    /// Makes a move, visits the position, and takes the move back.
    #[inline(always)]
    fn follow(
        &mut self,
        key: u128,
        agenda: Agenda,
        tally: Tally,
        color: u8,
        choice: &Choice,
    ) -> Result<(), End> {
        let (step, colors) = (&choice.step, &mut self.search.colors);
        let slack = tally.slack - step.waste * self.price;
        let empties = tally.empties.wrapping_add_signed(step.empties);
        // `other` is the colour that the move uncovers. A move that frees a cup uncovers none, so
        // the poured colour stands in for it, with no further change of state.
        let (other, covered, uncovered) = if step.empties > 0 {
            (color, choice.next, choice.next)
        } else {
            let (other, place) = colors.under[color][step.last.from];
            // Over a hidden layer, a colour can uncover itself.
            let covered = if other == color { choice.next } else { colors.states[other] };
            (other, covered, covered.uncover(place))
        };
        let mut agenda =
            agenda.with(color, choice.next).with(other, uncovered).affordable(slack, empties);
        if agenda == Agenda::default() && empties == 0 {
            return Ok(());
        }

        let before = std::mem::replace(&mut colors.states[color], choice.next);
        colors.states[other] = uncovered;
        let word = |color, state: &State| self.zobrist.of_state(color, state.identity);
        let key = key
            ^ word(color, before)
            ^ word(color, choice.next)
            ^ word(other, covered)
            ^ word(other, uncovered);
        let is_forced = |color: u8, state: &State| u32::from(state.forced_below > slack) << color;
        let mut forced = tally.forced & !(1 << color | 1 << other)
            | is_forced(color, choice.next) & !(1 << other)
            | is_forced(other, uncovered);
        if slack < tally.slack {
            forced = self.search.forced(slack);
        }
        // This move has freed a cup when none was empty, so all moves into an empty cup wake.
        if tally.empties < empties.min(1) {
            agenda = agenda | self.search.agenda().into_empty().affordable(slack, empties);
        }
        let end = self.visit(
            key,
            agenda,
            Tally { forced, slack, empties, bound: tally.bound - step.gain },
        );
        self.search.colors.states[other] = covered;
        self.search.colors.states[color] = before;
        if let Err(End::Found) = end {
            self.path.push((color, *step));
        }
        end
    }
}
