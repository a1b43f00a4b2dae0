//! Beam search, which finds good solutions without proof by keeping only the most promising
//! positions at each depth.
//!
//! Under water rules, positions with no empty cup are mostly dead ends, and would crowd out the
//! rest. So the beam advances by *macro steps*. A macro step is a sequence of steps that leads from
//! one position with an empty cup to the next such position.

use rustc_hash::FxHashSet;

use super::space::SearchSpace;
use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::water_sort::Pour;

/// A macro step is cut short after this many steps, which also bounds the recursion.
const LONGEST_MACRO_STEP: usize = 12;
/// How many positions may be visited in listing the macro steps that share a first step.
const POSITIONS_PER_STEP: u32 = 48;
/// How many macro steps are kept for each place in the beam. Several are needed, because many turn
/// out to end in the same position.
const MACRO_STEPS_KEPT: usize = 4;
/// Copying a position takes as long as this many of a budget's steps.
const STEPS_PER_NODE: usize = 4;
/// The beam's width is its effort divided by this, and by the number of pours in the lower bound.
const EFFORT_PER_POUR: u64 = 128;
/// Replaces [`EFFORT_PER_POUR`] where every macro step is a single step, and so is cheaper.
const STEPWISE_EFFORT_PER_POUR: u64 = 6;

/// A search space whose positions can be copied and scored.
pub(super) trait BeamSpace: SearchSpace + Clone {
    /// The lower bound on the pours left.
    fn bound(&self) -> u32;

    /// How promising the position is, if it was reached with this much waste. Lower is better.
    fn score(&self, waste: u32) -> i32;

    /// Whether the score can be trusted after every step. If so, each step is a whole macro step.
    fn is_stepwise(&self) -> bool;

    fn has_empty_cup(&self) -> bool;

    /// Clears the [sleep set](super::sleep_set).
    fn wake_all(&mut self);

    /// The most heap memory that a copy holds on the way to a solution of about this many pours.
    /// A packed pour takes twelve bytes, and the path has room to grow.
    fn heap_bytes(&self, pours: usize) -> usize {
        48 * pours
    }
}

/// What one run of the beam may spend, and must achieve.
pub(super) struct BeamLimits<'b> {
    /// Determines the width of the beam.
    pub(super) effort: u64,
    /// How many more positions the beam may visit. After that its width drops to one.
    pub(super) positions_left: u64,
    pub(super) bytes: usize,
    /// A solution is of use only if it is shorter than this.
    pub(super) to_beat: Option<u32>,
    pub(super) budget: &'b Budget,
}

/// A position in the beam.
struct Node<G> {
    space: G,
    waste: u32,
}

/// A sequence of steps from the beam's node with the index `node`.
#[derive(Clone, Copy)]
struct MacroStep<T> {
    node: u32,
    steps: [Option<T>; LONGEST_MACRO_STEP],
    len: usize,
    /// The total waste from the start of the search to the end of this macro step.
    waste: u32,
    key: u128,
    /// Lower is better.
    score: i32,
}

/// A solution, if the beam comes upon one.
pub(super) fn search<G: BeamSpace>(
    start: G,
    limits: &mut BeamLimits,
) -> Result<Option<Vec<Pour>>, Stopped> {
    let least = start.bound();
    // With far more slack than a good solution needs, the beam would go round in circles.
    let too_long = limits.to_beat.map_or(2 * least + 8, |to_beat| to_beat.min(3 * least + 16));
    let Some(slack) = too_long.checked_sub(least + 1) else {
        return Ok(None);
    };
    let node_bytes = size_of::<Node<G>>() + start.heap_bytes(least as usize) + 64;
    // Each place in the beam also adds one hash to `seen` at each depth. The factor of four allows
    // for that set's spare room, and for its old storage while it grows.
    let seen_bytes = 4 * size_of::<u128>() * too_long as usize;
    let place_bytes =
        2 * node_bytes + 6 * MACRO_STEPS_KEPT * size_of::<MacroStep<G::Step>>() + seen_bytes;
    let per_pour = if start.is_stepwise() { STEPWISE_EFFORT_PER_POUR } else { EFFORT_PER_POUR };
    let width = (limits.effort / per_pour / u64::from(least + 1)) as usize;
    let width = width.min(limits.bytes / place_bytes).max(1);

    let (meter, kept) = (limits.budget.meter(), MACRO_STEPS_KEPT * width);
    let mut finder = MacroStepFinder {
        meter,
        slack,
        kept,
        macro_steps: Vec::new(),
        steps: Vec::new(),
        positions: 0,
    };
    let mut beam = vec![Node { space: start, waste: 0 }];
    let (mut best, mut seen) = (None, FxHashSet::default());
    while !beam.is_empty() {
        for (node, Node { space, waste }) in (0..).zip(&mut beam) {
            finder.meter.steps(space.position_cost())?;
            let macro_step = MacroStep {
                node,
                steps: [None; LONGEST_MACRO_STEP],
                len: 0,
                waste: *waste,
                key: 0,
                score: 0,
            };
            finder.extend(space, macro_step, &mut 0)?;
        }
        finder.keep_best();
        limits.positions_left =
            limits.positions_left.saturating_sub(std::mem::take(&mut finder.positions));
        let width = if limits.positions_left == 0 { 1 } else { width };
        let mut next = Vec::with_capacity(width.min(finder.macro_steps.len()));
        for macro_step in finder
            .macro_steps
            .drain(..)
            .filter(|macro_step| seen.insert(macro_step.key))
            .take(width)
        {
            finder.meter.steps(STEPS_PER_NODE)?;
            let mut space = beam[macro_step.node as usize].space.clone();
            for &step in macro_step.steps.iter().flatten() {
                space.wake_all();
                space.make(step, 0);
            }
            space.wake_all();
            if !space.is_finished() {
                next.push(Node { space, waste: macro_step.waste });
            } else if macro_step.waste <= finder.slack {
                best = Some(space.pours());
                let Some(less) = macro_step.waste.checked_sub(1) else { return Ok(best) };
                finder.slack = less;
            }
        }
        beam = next;
    }
    Ok(best)
}

/// Collects the best macro steps that lead on from the nodes of the beam.
struct MacroStepFinder<'b, T> {
    meter: Meter<'b>,
    slack: u32,
    /// How many macro steps to keep.
    kept: usize,
    macro_steps: Vec<MacroStep<T>>,
    steps: Vec<T>,
    positions: u64,
}

impl<T: Copy> MacroStepFinder<'_, T> {
    /// Collects the macro steps that begin with `macro_step`, by a depth-first search from the
    /// position at its end.
    fn extend<G: BeamSpace<Step = T>>(
        &mut self,
        space: &mut G,
        macro_step: MacroStep<T>,
        share_left: &mut u32,
    ) -> Result<(), Stopped> {
        let Some(slack) = self.slack.checked_sub(macro_step.waste) else { return Ok(()) };
        let (mut checkpoint, first_step) = (space.checkpoint(), self.steps.len());
        space.steps(slack, &mut self.steps);
        while self.steps.len() > first_step
            && let Some(step) = self.steps.pop()
        {
            self.meter.steps(space.position_cost())?;
            if macro_step.len == 0 {
                *share_left = POSITIONS_PER_STEP;
            }
            let Some(fewer) = share_left.checked_sub(1) else { continue };
            *share_left = fewer;
            self.positions += 1;
            // A first step is never put to sleep. Each has its own share of positions, so trying
            // one does not make any part of another's search redundant.
            if macro_step.len > 0 {
                space.note_tried(step, &mut checkpoint);
            }
            // With a slack of zero, this also makes the pours that would be forced if nothing more
            // could be wasted.
            if let Some(waste) = space.make(step, 0) {
                let mut longer = MacroStep {
                    len: macro_step.len + 1,
                    waste: macro_step.waste + waste,
                    ..macro_step
                };
                longer.steps[macro_step.len] = Some(step);
                let may_rest = space.is_stepwise() || space.has_empty_cup();
                match space.key() {
                    Some(key)
                        if may_rest
                            || longer.len >= LONGEST_MACRO_STEP - 1
                            || space.is_finished() =>
                    {
                        self.add(MacroStep { key, score: space.score(longer.waste), ..longer });
                    }
                    _ if longer.len < LONGEST_MACRO_STEP => {
                        self.extend(space, longer, share_left)?
                    }
                    _ => {}
                }
            }
            space.rewind(&checkpoint);
        }
        Ok(())
    }

    fn add(&mut self, macro_step: MacroStep<T>) {
        self.macro_steps.push(macro_step);
        if self.macro_steps.len() == 2 * self.kept {
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        self.macro_steps.sort_by_cached_key(|macro_step| macro_step.score);
        self.macro_steps.truncate(self.kept);
    }
}

/// The beam's score for a position under water rules. Lower is better: waste and mixed cups count
/// against a position, and useful pours and empty cups count for it.
pub(super) fn water_score(waste: u32, pours: usize, empty_cups: u32, mixed_cups: u32) -> i32 {
    let progress = pours as i32 - waste as i32;
    8 * waste as i32 - progress - 4 * empty_cups as i32 + 2 * mixed_cups as i32
}
