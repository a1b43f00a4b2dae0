//! Sets up the searches of each [`Strategy`], shares the memory among them, and runs them.

use std::cell::Cell;

use super::anchored::Anchored;
use super::balls::Balls;
use super::beam::{self, BeamLimits};
use super::best_first::{AnyBestFirst, BestFirst};
use super::by_color::ByColor;
use super::depth_first::DepthFirst;
use super::digging::Digging;
use super::general::{Bound, General, PositionHasher};
use super::homes::endings::{self, Ending};
use super::homes::{Endings, Facts, Homes, MOST_SNAPSHOT_CUPS, Snapshots};
use super::portfolio::{Bounds, Portfolio, Role, StopWhen, prover_bytes};
use super::prover::{DepthFirstProver, Prover, Schedule};
use super::space::{ANY_WASTE, Probe, SearchSpace};
use super::strategy::Strategy;
use crate::Budget;
use crate::budget::Stopped;
use crate::outcome::MAX_LISTED_MOVES;
use crate::water_sort::board::Features;
use crate::water_sort::packed::{RunTable, witness};
use crate::water_sort::sets::CupSet;
use crate::water_sort::{Board, Goal, Pour, Rules};

pub(super) const WATER_SCHEDULE: Schedule =
    Schedule { first_turn: 2000, beam_from: 0, expects_waste: false };
/// Special cups make many boards unsolvable. The first turn is short so that the search for any
/// solution, which proves that, starts early.
pub(super) const HOMES_SCHEDULE: Schedule =
    Schedule { first_turn: 500, beam_from: 32_000, expects_waste: false };
/// Ball boards of a size that games use are mostly proved before the beam joins in.
const SMALL_BALL_SCHEDULE: Schedule =
    Schedule { first_turn: 500, beam_from: 128_000, expects_waste: false };
/// The bound for a named goal does not see the pours that make room, which can be half of them.
const NAMED_GOAL_SCHEDULE: Schedule =
    Schedule { first_turn: 2000, beam_from: 128_000, expects_waste: true };
const MOST_SMALL_BALL_CUPS: usize = 18;
/// Unless homes are scarce, the depth-first search is the quicker one at first. The best-first
/// search joins it only once this much waste has been ruled out.
const WASTE_BEFORE_BEST_FIRST: u32 = 8;

/// What the strategy's searches can prove about the fewest pours. `None` if the board is
/// unsolvable.
pub(super) fn bounds(
    strategy: Strategy,
    board: &Board,
    stop_when: StopWhen,
    budget: &Budget,
) -> Option<Bounds> {
    let job = Job { board, stop_when, budget };
    match strategy {
        Strategy::ByColor => job.by_color(),
        Strategy::Anchored => job.anchored(),
        Strategy::Balls { .. } | Strategy::Homes { .. } if fits_64_bits(board) => {
            job.homes::<u64>(strategy)
        }
        Strategy::Balls { .. } | Strategy::Homes { .. } => job.homes::<u128>(strategy),
        Strategy::NamedGoal => job.named_goal(),
        Strategy::General => job.general(),
    }
}

/// Whether any solution exists.
pub(super) fn is_winnable(
    strategy: Strategy,
    board: &Board,
    budget: &Budget,
) -> Result<bool, Stopped> {
    fn decide(space: impl SearchSpace, budget: &Budget) -> Result<bool, Stopped> {
        let (mut search, mut unlimited) = (DepthFirst::new(space, budget.bytes()), u64::MAX);
        Ok(matches!(search.probe(ANY_WASTE, &mut unlimited, budget)?, Probe::Found(_)))
    }
    fn by_homes<S: CupSet>(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
        let run_table = RunTable::of(board);
        let facts = Facts::<S>::of(board, &run_table);
        Ok(!facts.is_hopeless() && decide(Homes::without_decisions(&facts), budget)?)
    }
    match strategy {
        Strategy::Homes { can_dig: false } if fits_64_bits(board) => by_homes::<u64>(board, budget),
        Strategy::Homes { can_dig: false } => by_homes::<u128>(board, budget),
        Strategy::NamedGoal => match &named_endings(board, &RunTable::of(board)) {
            Some(endings) => decide(endings.space(), budget),
            None => Ok(false),
        },
        Strategy::General => match &Bound::for_board(board) {
            Some(bound) => decide(General::new(board, bound, &PositionHasher::new(board)), budget),
            None => Ok(false),
        },
        Strategy::ByColor
        | Strategy::Anchored
        | Strategy::Balls { .. }
        | Strategy::Homes { can_dig: true } => {
            decide(Digging::new(board, &RunTable::of(board)), budget)
        }
    }
}

/// Whether a set of the board's cups fits a `u64`. Only extra cups can take a board beyond that.
fn fits_64_bits(board: &Board) -> bool {
    board.cups.len() <= u64::BITS as usize
}

/// One request for bounds. Its methods set up and run the portfolio of each engine.
#[derive(Clone, Copy)]
struct Job<'a> {
    board: &'a Board,
    stop_when: StopWhen<'a>,
    budget: &'a Budget,
}

impl Job<'_> {
    fn by_color(self) -> Option<Bounds> {
        match &mut ByColor::new(self.board, prover_bytes(self.budget), self.budget) {
            Ok(prover) => self.common_water(prover, &Some),
            // The budget ended while the tables of colour states were being built. The anchored
            // engine needs no tables, and can still give a lower bound.
            Err(Stopped) => self.anchored(),
        }
    }

    fn anchored(self) -> Option<Bounds> {
        let (board, run_table) = (self.board, &RunTable::of(self.board));
        let (exact, digging) = (Anchored::new(board, run_table), || Digging::new(board, run_table));
        let bytes = [prover_bytes(self.budget) / 2; 2];
        let prover = &mut DepthFirstProver::new(exact, digging, WATER_SCHEDULE, bytes);
        self.common_water(prover, &|digs| witness::solution(board, &digs, self.budget))
    }

    /// Runs `prover` together with a beam over the anchored engine.
    fn common_water(
        self,
        prover: &mut dyn Prover,
        to_pours: &dyn Fn(Vec<Pour>) -> Option<Vec<Pour>>,
    ) -> Option<Bounds> {
        let Self { board, stop_when, budget } = self;
        let beam = &|from: &Board, limits: &mut BeamLimits| {
            beam::search(Anchored::new(from, &RunTable::of(from)), limits)
        };
        Portfolio { board, prover, best_first: None, beam, to_pours }.take_turns(stop_when, budget)
    }

    /// Runs the homes engine. The common ball board comes here too: a best-first search over
    /// [`Balls`] runs first, and [`Homes`] takes over if that search fills its memory.
    fn homes<S: CupSet>(self, strategy: Strategy) -> Option<Bounds> {
        let Self { board, stop_when, budget } = self;
        let run_table = &RunTable::of(board);
        let facts = &Facts::<S>::of(board, run_table);
        if facts.is_hopeless() {
            return None;
        }
        let quarter = prover_bytes(budget) / 4;
        let best_first = match strategy {
            Strategy::Balls { is_narrow: true } => {
                leader(Balls::<u64>::new(board, run_table), quarter)
            }
            Strategy::Balls { .. } => leader(Balls::<u128>::new(board, run_table), quarter),
            _ => rival(board, facts, quarter),
        };
        let bytes = match best_first {
            Some((_, Role::Leads)) => [3 * quarter, quarter],
            Some((_, Role::Rivals { .. })) => [quarter; 2],
            None => [2 * quarter; 2],
        };
        let has_balls = board.rules == Rules::Ball;
        let is_small = has_balls && board.cups.len() <= MOST_SMALL_BALL_CUPS;
        let schedule = if is_small { SMALL_BALL_SCHEDULE } else { HOMES_SCHEDULE };
        // When there are few empty cups, a beam search under ball rules dies out in the opening,
        // and can only improve on a solution that it is given. Solving the board as water supplies
        // one.
        let has_tried_water = Cell::new(!has_balls);
        let beam = &|from: &Board, limits: &mut BeamLimits| {
            let run_table = RunTable::of(from);
            let Some(endings) = endings_of::<S>(from, &run_table) else { return Ok(None) };
            let found = beam::search(endings.space(), limits)?;
            let tries_water = found.is_none()
                && (!has_tried_water.replace(true) || limits.to_beat.is_none() && has_balls);
            Ok(if tries_water { by_way_of_water(from, limits) } else { found })
        };
        let endings = endings_of::<S>(board, run_table)?;
        let exact = endings.space();
        if strategy == (Strategy::Homes { can_dig: false }) {
            let decider_space = || Homes::without_decisions(facts);
            let prover = &mut DepthFirstProver::new(exact, decider_space, schedule, bytes);
            Portfolio { board, prover, best_first, beam, to_pours: &Some }
                .take_turns(stop_when, budget)
        } else {
            let digging = || Digging::new(board, run_table);
            let prover = &mut DepthFirstProver::new(exact, digging, schedule, bytes);
            let to_pours = &|digs: Vec<Pour>| witness::solution(board, &digs, budget);
            Portfolio { board, prover, best_first, beam, to_pours }.take_turns(stop_when, budget)
        }
    }

    fn named_goal(self) -> Option<Bounds> {
        let Self { board, stop_when, budget } = self;
        let run_table = &RunTable::of(board);
        let endings = &named_endings(board, run_table)?;
        let (space, bytes) = (|| endings.space(), [prover_bytes(budget) / 2; 2]);
        let prover = &mut DepthFirstProver::new(space(), space, NAMED_GOAL_SCHEDULE, bytes);
        let beam = &|from: &Board, limits: &mut BeamLimits| {
            let run_table = RunTable::of(from);
            let Some(endings) = named_endings(from, &run_table) else { return Ok(None) };
            Ok(beam::search(endings.space(), limits)?.map(|pours| until_won(from, pours)))
        };
        let to_pours = &|pours| Some(until_won(board, pours));
        Portfolio { board, prover, best_first: None, beam, to_pours }.take_turns(stop_when, budget)
    }

    fn general(self) -> Option<Bounds> {
        let Self { board, stop_when, budget } = self;
        let (bound, hasher) = (&Bound::for_board(board)?, &PositionHasher::new(board));
        let (space, bytes) = (|| General::new(board, bound, hasher), [prover_bytes(budget) / 2; 2]);
        let schedule = Schedule { expects_waste: board.goal == Goal::Named, ..HOMES_SCHEDULE };
        let prover = &mut DepthFirstProver::new(space(), space, schedule, bytes);
        let beam = &|from: &Board, limits: &mut BeamLimits| {
            beam::search(General::new(from, bound, hasher), limits)
        };
        Portfolio { board, prover, best_first: None, beam, to_pours: &Some }
            .take_turns(stop_when, budget)
    }
}

/// The endings of a board with a named goal. `None` if there is none.
fn named_endings<'a>(board: &'a Board, run_table: &'a RunTable) -> Option<Endings<'a, u64>> {
    let facts = |ending: Ending| Facts::for_ending(board, run_table, &ending);
    Endings::new(endings::by_target(board).into_iter().flatten().map(facts))
}

/// The pours up to the first that meets the goal. On its way to one ending, a solution that is not
/// the shortest may pass through another.
fn until_won(board: &Board, mut pours: Vec<Pour>) -> Vec<Pour> {
    let mut position = board.clone();
    pours.retain(|pour| !position.is_won() && position.pour(pour).is_ok());
    pours
}

/// The endings of a board that must be sorted whole, or all of them as one where they are not worth
/// telling apart. `None` if there is none.
fn endings_of<'a, S: CupSet>(board: &'a Board, run_table: &'a RunTable) -> Option<Endings<'a, S>> {
    let has_mixed_heights = board.features().contains(Features::MIXED_HEIGHTS);
    match has_mixed_heights.then(|| endings::by_height(board)).flatten() {
        Some(all) => {
            Endings::new(all.iter().map(|ending| Facts::for_ending(board, run_table, ending)))
        }
        None => Endings::new([Facts::of(board, run_table)]),
    }
}

type BestFirstWithRole<'a> = Option<(Box<dyn AnyBestFirst + 'a>, Role)>;

/// The best-first search for the common ball board. `quarter` is a quarter of the prover's memory.
fn leader<'a, B: CupSet + 'a>(balls: Balls<'a, B>, quarter: usize) -> BestFirstWithRole<'a> {
    Some((Box::new(BestFirst::new(balls, 3 * quarter)), Role::Leads))
}

/// A best-first search to run beside the depth-first one, if the board is small and some colour may
/// end in several cups. Such boards waste many pours, and iterative deepening repeats its work for
/// each wasted pour.
fn rival<'a, S: CupSet>(
    board: &Board,
    facts: &'a Facts<'a, S>,
    quarter: usize,
) -> BestFirstWithRole<'a> {
    // So few cups always fit a `u64` set. Testing that keeps a `u128` copy of this search from
    // being compiled.
    let is_small = size_of::<S>() == size_of::<u64>() && board.cups.len() <= MOST_SNAPSHOT_CUPS;
    (is_small && facts.has_shared_colors()).then(|| {
        // Where cups differ, a few colours can be shared out among them in so many ways that
        // choosing homes costs more than it saves. For balls in interchangeable cups, choosing
        // homes still pays, and this search is there only to avoid the repeated work of iterative
        // deepening.
        let chooses_homes = board.rules == Rules::Ball && !facts.has_scarce_homes;
        let space = if chooses_homes { Homes::new(facts) } else { Homes::without_decisions(facts) };
        let search: Box<dyn AnyBestFirst> =
            Box::new(BestFirst::new(Snapshots::new(space), 2 * quarter));
        let from_waste = if facts.has_scarce_homes { 0 } else { WASTE_BEFORE_BEST_FIRST };
        (search, Role::Rivals { from_waste })
    })
}

/// Finds a solution for balls by solving the board as water, which is far quicker. Each pour of
/// water is then replayed one ball at a time.
fn by_way_of_water(board: &Board, limits: &BeamLimits) -> Option<Vec<Pour>> {
    let mut water = board.clone();
    water.rules = Rules::Water;
    let budget = limits.budget.clone().with_bytes(limits.bytes);
    let stop_when = StopWhen::up_to(2 * limits.effort);
    let pours = bounds(Strategy::of(&water), &water, stop_when, &budget)?.best?;
    let moves = witness::ball_by_ball(water, &pours);
    let too_many = limits.to_beat.map_or(MAX_LISTED_MOVES + 1, |best| best as usize);
    (moves.len() < too_many).then_some(moves)
}
