//! Advice on a board with layers that nobody has seen. No search can solve such a board, so advice
//! gives the pours up to the next unknown layer that look likeliest to win. Such a sequence of
//! pours is an *opening*.
//!
//! The method is Monte Carlo. A *sample* is the board with a colour guessed for every unknown
//! layer, and a *playout* is a simulated player's game on a sample.
//!
//! - [`totals`] works out which colours the unknown layers can have between them, or
//!   [`loose`] guesses them where they need not fill whole cups. [`samples`] deals those colours into
//!   the unknown places at random, and keeps the deals that are [`plausible`].
//! - [`openings`](mod@openings) finds the openings, and [`halving`] picks the one after which most
//!   playouts are won.
//! - A playout proceeds by [`digs`] on the boards that those cover, and otherwise by single
//!   [`pours`] under the plain rules.
//! - [`sure`] replaces that opening by one that is proved to win, if there is one.
//! - [`moves`] turns the chosen opening into the moves that the caller is given.
//!
//! "How advice is chosen" in `docs/screenshots.md` describes the method.

mod digs;
mod halving;
mod loose;
mod moves;
mod openings;
mod plausible;
mod pours;
mod samples;
mod sure;
#[cfg(test)]
mod tests;
mod totals;

use digs::Digs;
use moves::{Ending, SafePart};
use openings::{Playout, Sample, openings, sure_win};
use pours::Pours;
use samples::Sampler;
use totals::Totals;

use super::board::{Board, Cup, Goal, Pour, Rules, Spec, UNKNOWN};
use super::packed::witness;
use super::search::Knowledge;
use crate::budget::Stopped;
use crate::{Budget, Error, ErrorKind, Outcome, Puzzle, Reason, Solution, solve};

/// The highest chance that is given without a proof.
const NEARLY_SURE: f64 = 0.99;

/// A board as its player sees it, in which `?` is a layer of unknown colour.
#[derive(Clone, Debug)]
pub struct PartialBoard(Board);

impl PartialBoard {
    /// Checks a board as [`Board::new`] does, but takes `?` anywhere except on top of an open cup.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        Board::with_unknown_layers(spec).map(Self)
    }

    /// The board itself, for drawing it and describing its moves. Its colours need not add up, so
    /// it must not be given to a search.
    #[doc(hidden)]
    pub fn as_seen(&self) -> &Board {
        &self.0
    }
}

/// What [`advise`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    pub next: Next,
    /// The unknown layers whose colour follows from counting.
    pub deduced: Vec<Deduced>,
    /// False if a larger budget could change the advice.
    pub is_complete: bool,
    /// The board that the moves are played on: the one given, with what counting has settled.
    #[doc(hidden)]
    pub board: Board,
}

/// What a player should do next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Next {
    /// Uncover a layer, and ask again.
    #[non_exhaustive]
    Reveal {
        /// The moves to make, which are legal whatever is hidden. The last uncovers a layer, or
        /// opens a cup that has `?` on top.
        moves: Vec<Pour>,
        /// The chance, from 0 to 1, that following the advice wins with no undo. It is 1 only if that
        /// is proved, and otherwise an estimate.
        win_chance: f64,
    },
    /// This finishes the board. Every layer is known, or the goal is met without the unknown ones.
    Solved(Solution<Pour>),
    /// It is proved that no `?` can be uncovered and the goal cannot be met without one.
    Stuck(Reason),
    /// Time or memory ran out with nothing found.
    Unknown,
}

/// An unknown layer whose colour follows from counting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduced {
    /// The cup's number.
    pub cup: usize,
    /// The layer's place, counted from the bottom.
    pub layer: usize,
    /// The colour's label.
    pub color: String,
}

/// The pours that look likeliest to win, up to the next layer that comes to light.
///
/// Every colour is taken to fill one cup unless more of it shows. The same board gets the same
/// advice, unless the budget ends first.
///
/// ```
/// use pourhouse_core::Budget;
/// use pourhouse_core::water_sort::{Next, PartialBoard, Spec, advise};
///
/// let mut spec = Spec::default();
/// spec.layout = Some("???A/???B/???A/-/-");
/// let advice = advise(&PartialBoard::new(&spec)?, &Budget::default())?;
/// let Next::Reveal { moves, win_chance, .. } = advice.next else { panic!("a cup is free") };
/// assert!(moves.len() == 1 && win_chance > 0.9);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
pub fn advise(board: &PartialBoard, budget: &Budget) -> Result<Advice, Error> {
    let mut advice = Advice::unknown(&board.0);
    match advice.work_out(budget) {
        Err(error) if error.kind() != ErrorKind::Stopped => Err(error),
        _ => Ok(advice),
    }
}

/// The opening that playouts choose for a player who knows the missing colours.
pub(super) fn likeliest_opening(known: &Knowledge, budget: &Budget) -> Result<Advice, Error> {
    let mut advice = Advice::unknown(&known.board);
    advice.open(&mut Sampler::of_bags(&known.board, vec![known.missing_layers()]), budget)?;
    Ok(advice)
}

impl Advice {
    fn unknown(board: &Board) -> Self {
        Self { next: Next::Unknown, deduced: Vec::new(), is_complete: false, board: board.clone() }
    }

    fn work_out(&mut self, budget: &Budget) -> Result<(), Error> {
        if self.board.unknown_layers().next().is_none() {
            return self.finish(budget);
        }
        if self.board.goal == Goal::Full {
            return self.count_and_open(budget);
        }
        let seen = Sample::new(&self.board, self.board.clone());
        let is_named = self.board.goal == Goal::Named;
        match is_named.then(|| sure_win::<Pours<true>>(&seen, budget)).transpose()?.flatten() {
            Some(moves) if moves.is_empty() => {
                self.give(SafePart { moves, ending: Ending::Wins }, 1.0)
            }
            Some(moves) => self.give(moves::safe_part(&self.board, moves)?, 1.0),
            None => return self.open(&mut Sampler::new(&self.board, None, budget)?, budget),
        }
        self.is_complete = true;
        Ok(())
    }

    /// For a board whose colours must fill whole cups, so that counting may settle its layers.
    fn count_and_open(&mut self, budget: &Budget) -> Result<(), Error> {
        let totals = Totals::of(&self.board, budget)?;
        if let Some(color) = totals.only_missing_color(budget)? {
            let label = self.board.label(color);
            let deduced = |(cup, layer)| Deduced { cup, layer, color: label.into() };
            self.deduced = self.board.unknown_layers().map(deduced).collect();
            // If a locked cup has `?` on top, do not solve the board outright. Games differ in how
            // much of such a cup they show when it opens, so the player must look first.
            if self.board.cups.iter().all(|cup| cup.top() != Some(UNKNOWN)) {
                self.board = self.board.filled_in(&vec![color; self.deduced.len()]);
                return self.finish(budget);
            }
        }
        for color in totals.unserved_colors(budget)? {
            self.board.expect_more(color);
        }
        let mut samples = Sampler::new(&self.board, Some(&totals), budget)?;
        self.open(&mut samples, budget)?;
        samples.only_bag().map_or(Ok(()), |bag| self.prefer_sure_way(bag, budget))
    }

    /// Chooses an opening by playouts.
    fn open(&mut self, samples: &mut Sampler, budget: &Budget) -> Result<(), Error> {
        let Some(mut choice) = choose(&self.board, samples, budget)? else {
            (self.next, self.is_complete) = (Next::Stuck(why_stuck(&self.board)), true);
            return Ok(());
        };
        let mut safe = moves::safe_part(&self.board, choice.steps.clone())?;
        if safe.ending == Ending::CutShort
            && let Some(wary) = best::<Pours<true>>(&self.board, samples, budget)?
        {
            (safe, choice) = (moves::safe_part(&self.board, wary.steps.clone())?, wary);
        }
        self.give(safe, win_chance(choice.win_rate, &self.board).min(NEARLY_SURE));
        self.is_complete = choice.is_complete;
        Ok(())
    }

    fn give(&mut self, SafePart { moves, ending }: SafePart, win_chance: f64) {
        self.next = match ending {
            // A way through the unknown layers could be shorter.
            Ending::Wins => Next::Solved(Solution::best_found(moves, 1)),
            Ending::Uncovers | Ending::CutShort => Next::Reveal { moves, win_chance },
        };
    }

    /// Solves the board, once all its layers are known.
    fn finish(&mut self, budget: &Budget) -> Result<(), Error> {
        let outcome = solve(&self.board, budget)?;
        self.is_complete = outcome.is_final();
        self.next = match outcome {
            Outcome::Solved(solution) => Next::Solved(solution),
            Outcome::Unsolvable(reason) => Next::Stuck(reason),
            Outcome::Unknown { .. } => Next::Unknown,
        };
        Ok(())
    }
}

/// The best way to uncover a layer, as moves on `board`, or `None` if there is no way.
fn choose(
    board: &Board,
    samples: &mut Sampler,
    budget: &Budget,
) -> Result<Option<halving::Choice>, Stopped> {
    // Plan under water rules even for balls. Water has far fewer positions, and balls can copy any
    // pour of water. The copy takes more moves, which only opens a lock that counts them sooner.
    let mut water = board.clone();
    if board.rules == Rules::Ball {
        water.rules = Rules::Water;
    }
    let can_dig = samples.can_dig(board);
    let choice = if can_dig {
        let choice = best::<Digs>(&water, samples, budget)?;
        // Advice that has been found is given, even if the budget ends while it is spelled out.
        let to_pours =
            |digs: &_| witness::dig(&mut water.clone(), digs, &budget.without_stopping());
        choice.map(|choice| choice.with_steps(|digs| to_pours(digs).unwrap_or_default()))
    } else {
        best::<Pours>(&water, samples, budget)?
    };
    match choice {
        Some(choice) => Ok(Some(choice.with_steps(|pours| {
            let pours = moves::without_detours(&water, pours.into(), budget);
            if board.rules == Rules::Ball { witness::ball_by_ball(water, &pours) } else { pours }
        }))),
        // Water found no opening. On a board that digs cover, that proves that balls have none
        // either. On any other, single balls may still find one.
        None if board.rules == Rules::Ball && !can_dig => best::<Pours>(board, samples, budget),
        None => Ok(None),
    }
}

/// The best opening by playouts of the sort `G`, or `None` if there is no opening.
fn best<G: Playout>(
    board: &Board,
    samples: &mut Sampler,
    budget: &Budget,
) -> Result<Option<halving::Choice>, Stopped> {
    let openings = openings::<G>(&Sample::new(board, board.clone()), budget)?;
    halving::run::<G>(openings, || samples.next(board, budget), budget)
}

/// Turns the simulated player's win rate into an estimate for someone who follows the advice.
///
/// Advice wins more often than the simulated player, who takes the best-looking opening without
/// testing it. The gain grows with the number of layers still to be revealed, and with the share of
/// buried layers that are known and so can be planned through. The formula was fitted to the
/// benchmark's games.
fn win_chance(simulated: f64, board: &Board) -> f64 {
    let unknown = board.unknown_layers().count() as f64;
    let buried = board.cups.iter().map(|cup| cup.height() - cup.top_run()).sum::<usize>() as f64;
    let to_come = ((unknown - 2.0) / 7.0).clamp(0.0, 1.0);
    let wins = simulated * (1.0 + to_come * (0.12 + 1.4 * (1.0 - unknown / buried)));
    wins / (wins + (1.0 - simulated))
}

fn why_stuck(board: &Board) -> Reason {
    let (code, fault) = match board.legal_moves().next() {
        None => ("no_moves", "No pour is possible, so no ? can be uncovered."),
        Some(_) => ("no_reveal", "Pours are possible, but none ever leads to uncovering a ?."),
    };
    let is_short = |cup: &Cup| board.cups.iter().any(|other| other.capacity() > cup.capacity());
    let may_be_more = |cup: &Cup| {
        !board.seals_full_cups
            && board.is_served(cup)
            && (is_short(cup) || board.goal != Goal::Full)
    };
    let assumes_complete = board.cups.iter().any(may_be_more);
    let caveat = if assumes_complete {
        " Each complete cup is taken to hold all of its colour."
    } else {
        ""
    };
    let text = format!("{fault}{caveat} Restart, and write in the layers that you have seen.");
    let case = if assumes_complete { "unknown_totals" } else { "unknown_layers" };
    Reason::new(code, text).with("case", case)
}
