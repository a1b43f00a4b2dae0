//! Finds good solutions without proof, by keeping only the most promising positions.
//!
//! Positions of water with no empty cup are mostly dead ends, and would crowd out the rest. So the
//! beam moves in *legs*: from a position with an empty cup to the next such position.

use rustc_hash::FxHashSet;

use super::game::Game;
use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::water_sort::Pour;

/// A leg is cut short after this many choices, which also bounds the recursion.
const LONGEST_LEG: usize = 12;
/// The positions looked at along the legs that start with one step.
const POSITIONS_PER_STEP: u32 = 48;
/// The legs kept for each place in the beam. Many turn out to end in the same position.
const LEGS_KEPT: usize = 4;
/// Copying a position takes as long as this many of a budget's steps.
const STEPS_PER_NODE: usize = 4;
/// The beam's width is its effort over this, for each pour of the bound.
const EFFORT_PER_POUR: u64 = 128;
const STEPWISE_EFFORT_PER_POUR: u64 = 6;

/// A game whose positions can be compared.
pub(super) trait Beamed: Game + Clone {
    /// The lower bound on the pours left.
    fn bound(&self) -> u32;

    /// How promising the position is, if it was reached with this much waste. Lower is better.
    fn score(&self, waste: u32) -> i32;

    /// Whether the score can be trusted after every step, so that each is a leg.
    fn is_stepwise(&self) -> bool;

    fn has_empty_cup(&self) -> bool;

    /// Forgets which steps have been tried.
    fn wake_all(&mut self);
}

/// What one run of the beam may spend, and must achieve.
pub(super) struct Run<'b> {
    /// Sets its width.
    pub(super) effort: u64,
    /// The positions that it may still look at. Beyond those it narrows to one.
    pub(super) allowance: u64,
    pub(super) bytes: usize,
    /// A solution is of use only if it is shorter than this.
    pub(super) to_beat: Option<u32>,
    pub(super) budget: &'b Budget,
}

/// A position in the beam.
struct Node<G> {
    game: G,
    waste: u32,
}

/// A way onward from a node.
#[derive(Clone, Copy)]
struct Leg<T> {
    node: u32,
    steps: [Option<T>; LONGEST_LEG],
    len: usize,
    /// Since the start of the puzzle.
    waste: u32,
    key: u128,
    /// Lower is better.
    score: i32,
}

/// A solution, if the beam comes upon one.
pub(super) fn search<G: Beamed>(start: G, run: &mut Run) -> Result<Option<Vec<Pour>>, Stopped> {
    let least = start.bound();
    // With far more slack than a good solution needs, the beam would go round in circles.
    let too_long = run.to_beat.map_or(2 * least + 8, |to_beat| to_beat.min(3 * least + 16));
    let Some(slack) = too_long.checked_sub(least + 1) else {
        return Ok(None);
    };
    // A node's path takes twelve bytes a pour, and has room to grow.
    let node_bytes = size_of::<Node<G>>() + 48 * least as usize + 64;
    // Each place also remembers a key for each leg, in a table that may be moving to a larger one.
    let seen_bytes = 4 * size_of::<u128>() * too_long as usize;
    let place_bytes = 2 * node_bytes + 6 * LEGS_KEPT * size_of::<Leg<G::Step>>() + seen_bytes;
    let per_pour = if start.is_stepwise() { STEPWISE_EFFORT_PER_POUR } else { EFFORT_PER_POUR };
    let width = (run.effort / per_pour / u64::from(least + 1)) as usize;
    let width = width.min(run.bytes / place_bytes).max(1);

    let (meter, kept) = (run.budget.meter(), LEGS_KEPT * width);
    let mut finder =
        LegFinder { meter, slack, kept, legs: Vec::new(), steps: Vec::new(), positions: 0 };
    let mut beam = vec![Node { game: start, waste: 0 }];
    let (mut best, mut seen) = (None, FxHashSet::default());
    while !beam.is_empty() {
        for (node, Node { game, waste }) in (0..).zip(&mut beam) {
            finder.meter.steps(game.position_cost())?;
            let leg =
                Leg { node, steps: [None; LONGEST_LEG], len: 0, waste: *waste, key: 0, score: 0 };
            finder.extend(game, leg, &mut 0)?;
        }
        finder.keep_best();
        run.allowance = run.allowance.saturating_sub(std::mem::take(&mut finder.positions));
        let width = if run.allowance == 0 { 1 } else { width };
        let mut next = Vec::with_capacity(width.min(finder.legs.len()));
        for leg in finder.legs.drain(..).filter(|leg| seen.insert(leg.key)).take(width) {
            finder.meter.steps(STEPS_PER_NODE)?;
            let mut game = beam[leg.node as usize].game.clone();
            for &step in leg.steps.iter().flatten() {
                game.wake_all();
                game.make(step, 0);
            }
            game.wake_all();
            if !game.is_finished() {
                next.push(Node { game, waste: leg.waste });
            } else if leg.waste <= finder.slack {
                best = Some(game.pours());
                let Some(less) = leg.waste.checked_sub(1) else { return Ok(best) };
                finder.slack = less;
            }
        }
        beam = next;
    }
    Ok(best)
}

/// Collects the legs that lead on from the beam.
struct LegFinder<'b, T> {
    meter: Meter<'b>,
    slack: u32,
    kept: usize,
    legs: Vec<Leg<T>>,
    steps: Vec<T>,
    positions: u64,
}

impl<T: Copy> LegFinder<'_, T> {
    fn extend<G: Beamed<Step = T>>(
        &mut self,
        game: &mut G,
        leg: Leg<T>,
        positions_left: &mut u32,
    ) -> Result<(), Stopped> {
        let Some(slack) = self.slack.checked_sub(leg.waste) else { return Ok(()) };
        let (mut mark, first_step) = (game.mark(), self.steps.len());
        game.steps(slack, &mut self.steps);
        while self.steps.len() > first_step
            && let Some(step) = self.steps.pop()
        {
            self.meter.steps(game.position_cost())?;
            if leg.len == 0 {
                *positions_left = POSITIONS_PER_STEP;
            }
            let Some(fewer) = positions_left.checked_sub(1) else { continue };
            *positions_left = fewer;
            self.positions += 1;
            // Each first step has its own share of positions, so none makes another needless.
            if leg.len > 0 {
                game.note_tried(step, &mut mark);
            }
            // It also makes the pours that would be forced if no more could be wasted.
            if let Some(waste) = game.make(step, 0) {
                let mut longer = Leg { len: leg.len + 1, waste: leg.waste + waste, ..leg };
                longer.steps[leg.len] = Some(step);
                let may_rest = game.is_stepwise() || game.has_empty_cup();
                match game.key() {
                    Some(key)
                        if may_rest || longer.len >= LONGEST_LEG - 1 || game.is_finished() =>
                    {
                        self.add(Leg { key, score: game.score(longer.waste), ..longer });
                    }
                    _ if longer.len < LONGEST_LEG => self.extend(game, longer, positions_left)?,
                    _ => {}
                }
            }
            game.rewind(&mark);
        }
        Ok(())
    }

    fn add(&mut self, leg: Leg<T>) {
        self.legs.push(leg);
        if self.legs.len() == 2 * self.kept {
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        self.legs.sort_by_cached_key(|leg| leg.score);
        self.legs.truncate(self.kept);
    }
}

/// Waste weighs against progress and against room to move.
pub(super) fn water_score(waste: u32, pours: usize, empty_cups: u32, mixed_cups: u32) -> i32 {
    let progress = pours as i32 - waste as i32;
    8 * waste as i32 - progress - 4 * empty_cups as i32 + 2 * mixed_cups as i32
}
