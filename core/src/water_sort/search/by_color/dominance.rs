//! Pruning rule: leave out a move when another serves at least as well, whatever comes later.
//!
//! All that other colours need from this one is that it digs out its runs and holds few cups. Say
//! that spread `a` *covers* spread `b` if it has dug out every run that `b` has, and holds no more
//! cups. Suppose that after each move and each uncovering from `b`, moves from `a` can cover it
//! again, never having wasted more. Then any solution from `b` becomes one from `a` that is no
//! longer: the other colours' pours stay as they are, and stay legal.
//!
//! This is a small game between two spreads, and is solved here by trying every line.

use super::graph::{Move, Vertex};

/// More waste than any search allows.
pub(super) const NEVER: u8 = u8::MAX;
/// A greater lead is rounded down, which can only lose a chance to prune.
const LEADS: usize = 3;

pub(super) struct Dominance<'a> {
    graph: &'a [Vertex],
    identities: usize,
    solved: Vec<[Option<u8>; LEADS]>,
}

impl<'a> Dominance<'a> {
    pub(super) fn new(graph: &'a [Vertex]) -> Self {
        let identities = graph.iter().map(|vertex| usize::from(vertex.identity) + 1).max();
        let identities = identities.unwrap_or(0);
        Self { graph, identities, solved: vec![[None; LEADS]; identities * identities] }
    }

    /// With less slack than this, making the move at once is as good as anything else.
    pub(super) fn over_waiting(&mut self, (step, next): (Move, usize), now: usize) -> u8 {
        if step.waste > 0 || step.empties < 0 { 0 } else { self.holds_below(next, now, 0) }
    }

    /// With less slack than this, the first move is as good as the second.
    pub(super) fn over(&mut self, (one, a): (Move, usize), (other, b): (Move, usize)) -> u8 {
        if one.waste > other.waste || (one.empties < 0 && other.empties >= 0) {
            return 0;
        }
        other.waste.saturating_add(self.holds_below(a, b, other.waste - one.waste))
    }

    /// The least waste with which `b` can shake off `a`, which is to move and has so far wasted
    /// `lead` pours fewer.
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
        let mut best = if ours.spread.covers(theirs.spread) { self.wait(a, b, lead) } else { 0 };
        let has_a_cup_to_take = ours.spread.pure_cups() < theirs.spread.pure_cups();
        for &(step, next) in &ours.moves {
            if best < NEVER && step.waste <= lead && (step.empties >= 0 || has_a_cup_to_take) {
                best = best.max(self.holds_below(next, b, lead - step.waste));
            }
        }
        self.solved[pair][usize::from(lead)] = Some(best);
        best
    }

    /// The same, when `a` covers `b` and waits for what happens there.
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
