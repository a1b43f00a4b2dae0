//! Finds good solutions without proof, by keeping only the most promising positions.
//!
//! Positions with no empty cup are mostly dead ends, and would crowd out the rest. So the beam
//! moves in *legs*: from a position with an empty cup to the next such position.

use std::collections::HashSet;

use num_traits::PrimInt;

use super::game::{Game, Step};
use super::sets::CupSet;
use super::sleep::Asleep;
use super::stacks::Made;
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

/// A position in the beam.
#[derive(Clone)]
struct Node<G> {
    game: G,
    waste: u32,
    pours: Vec<[u8; 2]>,
}

/// A way onward from a node.
#[derive(Clone, Copy)]
struct Leg {
    node: u32,
    steps: [Step; LONGEST_LEG],
    len: usize,
    /// The waste and the pours since the start of the puzzle.
    waste: u32,
    pours: u32,
    key: u128,
    /// Lower is better.
    score: i32,
}

/// The widest beam that fits in `bytes`.
pub(super) fn widest<'a, G: Game<'a>>(game: &G, bytes: usize) -> usize {
    let node = size_of::<Node<G>>() + 12 * game.bound() as usize + 64;
    let (leg, key) = (size_of::<Leg>(), size_of::<u128>());
    bytes / (2 * node + 6 * LEGS_KEPT * leg + 8 * key)
}

/// A solution that wastes at most `slack` pours, if a beam of this width comes upon one.
pub(super) fn search<'a, G: Game<'a>>(
    start: G,
    width: usize,
    slack: u32,
    budget: &Budget,
) -> Result<Option<Vec<Pour>>, Stopped> {
    let mut finder = LegFinder {
        meter: budget.meter(),
        slack,
        kept: LEGS_KEPT * width,
        legs: Vec::new(),
        steps: Vec::new(),
        made: Vec::new(),
    };
    let mut beam = vec![Node { game: start, waste: 0, pours: Vec::new() }];
    let (mut best, mut seen) = (None, HashSet::new());
    while !beam.is_empty() {
        for (index, node) in (0..).zip(&mut beam) {
            finder.meter.steps(node.game.position_cost())?;
            finder.set_out(index, node)?;
        }
        finder.keep_best();
        seen.clear();
        let mut next = Vec::with_capacity(width.min(finder.legs.len()));
        for leg in finder.legs.drain(..).filter(|leg| seen.insert(leg.key)).take(width) {
            finder.meter.steps(STEPS_PER_NODE)?;
            let mut node = Node { waste: leg.waste, ..beam[leg.node as usize].clone() };
            for &step in &leg.steps[..leg.len] {
                advance(&mut node.game, step, &mut Asleep::default(), &mut finder.made);
            }
            node.pours.extend(finder.made.drain(..).map(|made| [made.from, made.to]));
            if !node.game.is_finished() {
                next.push(node);
            } else if node.waste <= finder.slack {
                let pour = |&[from, to]: &[u8; 2]| Pour { from: from.into(), to: to.into() };
                best = Some(node.pours.iter().map(pour).collect());
                let Some(less) = node.waste.checked_sub(1) else { return Ok(best) };
                finder.slack = less;
            }
        }
        beam = next;
    }
    Ok(best)
}

/// Collects the legs that lead on from the beam.
struct LegFinder<'b> {
    meter: Meter<'b>,
    slack: u32,
    kept: usize,
    legs: Vec<Leg>,
    steps: Vec<Step>,
    made: Vec<Made>,
}

impl LegFinder<'_> {
    fn set_out<'a, G: Game<'a>>(&mut self, index: u32, node: &mut Node<G>) -> Result<(), Stopped> {
        let (waste, pours) = (node.waste, node.pours.len() as u32);
        let steps = [Step { from: 0, to: 0, waste: 0 }; LONGEST_LEG];
        let leg = Leg { node: index, steps, len: 0, waste, pours, key: 0, score: 0 };
        self.extend(&mut node.game, leg, Asleep::default(), &mut 0)
    }

    fn extend<'a, G: Game<'a>>(
        &mut self,
        game: &mut G,
        leg: Leg,
        mut asleep: Asleep<G::Set>,
        positions_left: &mut u32,
    ) -> Result<(), Stopped> {
        let Some(slack) = self.slack.checked_sub(leg.waste) else { return Ok(()) };
        let (summary, first_step, depth) =
            (game.stacks().summary, self.steps.len(), self.made.len());
        game.steps(slack, asleep, &mut self.steps);
        while self.steps.len() > first_step
            && let Some(step) = self.steps.pop()
        {
            self.meter.steps(game.position_cost())?;
            if leg.len == 0 {
                (*positions_left, asleep) = (POSITIONS_PER_STEP, Asleep::default());
            }
            let Some(fewer) = positions_left.checked_sub(1) else { continue };
            *positions_left = fewer;
            let mut onward = asleep;
            asleep = game.after_failure(step, asleep);
            let waste = leg.waste + advance(game, step, &mut onward, &mut self.made);
            let mut longer = Leg { len: leg.len + 1, waste, ..leg };
            longer.steps[leg.len] = step;
            longer.pours += (self.made.len() - depth) as u32;
            let at_rest = game.stacks().empty().lowest().is_some() || longer.len == LONGEST_LEG;
            if at_rest || game.is_finished() {
                self.add(Leg {
                    key: game.stacks().summary.key,
                    score: score(game, &longer),
                    ..longer
                });
            } else {
                self.extend(game, longer, onward, positions_left)?;
            }
            self.made.drain(depth..).rev().for_each(|made| game.unmake(&made));
            game.stacks_mut().summary = summary;
        }
        Ok(())
    }

    fn add(&mut self, leg: Leg) {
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

/// Makes a step, and the pours that would be forced if no more could be wasted. Gives the waste.
///
/// Balls move a whole run at a time here. Otherwise the beam fills with runs that are half moved.
fn advance<'a, G: Game<'a>>(
    game: &mut G,
    step: Step,
    asleep: &mut Asleep<G::Set>,
    made: &mut Vec<Made>,
) -> u32 {
    let (mut next, mut waste) = (Some(step), 0);
    while let Some(step) = next {
        waste += u32::from(step.waste);
        let pour = game.make_and_wake(step, asleep);
        next = game.again(&pour);
        made.push(pour);
    }
    while let Some(forced) = game.forced(0) {
        made.push(game.make_and_wake(forced, asleep));
    }
    waste
}

/// Waste weighs against progress and against room to move.
fn score<'a, G: Game<'a>>(game: &G, leg: &Leg) -> i32 {
    let stacks = game.stacks();
    let progress = leg.pours as i32 - leg.waste as i32;
    let (empty, mixed) = (stacks.empty().count_ones(), stacks.summary.mixed.count_ones());
    G::WASTE_WEIGHT * leg.waste as i32 - progress - 4 * empty as i32 + 2 * mixed as i32
}
