//! Pruning rule: leave out a move if another *dominates* it, which means that the other is at least
//! as good whatever comes later.
//!
//! All that the other colours need from this one is that it digs out its runs and takes up few
//! cups. Say that placement `a` *covers* placement `b` if it has dug out every run that `b` has,
//! and takes up no more cups. Suppose that after each move and each uncovering from `b`, moves from
//! `a` can cover it again, without ever having wasted more. Then any solution from `b` can be
//! turned into one from `a` that is no longer: the other colours' pours stay as they are, and stay
//! legal.
//!
//! That condition is a simulation relation. It is computed here as a small two-player game, in
//! which `b` tries to reach a placement that `a` cannot cover, by a memoised search of every line
//! of play.

use super::graph::{Move, Vertex};

/// More waste than any search allows.
pub(super) const NEVER: u8 = u8::MAX;
/// The *lead* is how many fewer pours `a` has wasted than `b`. Only leads below this number are
/// told apart. A greater one is rounded down, which can only lose a chance to prune.
const LEADS: usize = 3;

pub(super) struct Dominance<'a> {
    graph: &'a [Vertex],
    identities: usize,
    /// The known results of [`Self::holds_below`], for each pair of identities and each lead.
    solved: Vec<[Option<u8>; LEADS]>,
}

impl<'a> Dominance<'a> {
    pub(super) fn new(graph: &'a [Vertex]) -> Self {
        let identities = graph.iter().map(|vertex| usize::from(vertex.identity) + 1).max();
        let identities = identities.unwrap_or(0);
        Self { graph, identities, solved: vec![[None; LEADS]; identities * identities] }
    }

    /// The slack below which a move from the vertex `now` can be forced, because making it at once
    /// is as good as anything else.
    pub(super) fn over_waiting(&mut self, (step, next): (Move, usize), now: usize) -> u8 {
        if step.waste > 0 || step.empties < 0 { 0 } else { self.holds_below(next, now, 0) }
    }

    /// The slack below which the first move dominates the second.
    pub(super) fn over(&mut self, (one, a): (Move, usize), (other, b): (Move, usize)) -> u8 {
        if one.waste > other.waste || (one.empties < 0 && other.empties >= 0) {
            return 0;
        }
        other.waste.saturating_add(self.holds_below(a, b, other.waste - one.waste))
    }

    /// The least waste that `b` must spend to reach a placement that `a` cannot cover, or [`NEVER`]
    /// if it cannot. So `a` simulates `b` at any slack below the result. It is `a`'s turn to move,
    /// and `a` has so far wasted `lead` pours fewer.
    fn holds_below(&mut self, a: usize, b: usize, lead: u8) -> u8 {
        let (ours, theirs) = (&self.graph[a], &self.graph[b]);
        if ours.identity == theirs.identity {
            return NEVER;
        }
        let lead = lead.min(LEADS as u8 - 1);
        let pair = usize::from(ours.identity) * self.identities + usize::from(theirs.identity);
        if let Some(known) = self.solved[pair][usize::from(lead)] {
            return known;
        }
        let mut best =
            if ours.placement.covers(theirs.placement) { self.wait(a, b, lead) } else { 0 };
        let has_a_cup_to_take = ours.placement.pure_cups() < theirs.placement.pure_cups();
        for &(step, next) in &ours.moves {
            if best < NEVER && step.waste <= lead && (step.empties >= 0 || has_a_cup_to_take) {
                best = best.max(self.holds_below(next, b, lead - step.waste));
            }
        }
        self.solved[pair][usize::from(lead)] = Some(best);
        best
    }

    /// As [`Self::holds_below`], but on `b`'s turn: `a` already covers `b`, and waits for `b` to
    /// move or for a run to be uncovered.
    fn wait(&mut self, a: usize, b: usize, lead: u8) -> u8 {
        let (ours, theirs) = (&self.graph[a], &self.graph[b]);
        let mut least = NEVER;
        for (&a, &b) in ours.uncovered.iter().flatten().zip(theirs.uncovered.iter().flatten()) {
            if least > 0 {
                least = least.min(self.holds_below(a, b, lead));
            }
        }
        for &(step, next) in &theirs.moves {
            if least > step.waste {
                let later = self.holds_below(a, next, lead + step.waste);
                least = least.min(step.waste.saturating_add(later));
            }
        }
        least
    }
}
