//! The engine for the common water board: plain cups of one height, and one cupful of each colour.
//!
//! It exists because it is several times as fast on these boards as [`homes`](super::homes), which
//! branches on whether each pure cup will stay to the end. This engine never decides that. With the
//! cups all alike, a count is usually enough to show that a colour will always have a pure cup, and
//! the colour's pours are then forced.
//!
//! [`anchors`] keeps that count and proves the rule. [`pours`] has the lower bound, and lists the
//! pours to try. This file holds the position, and presents it to the depth-first search and the
//! beam.

mod anchors;
mod pours;

use self::anchors::Anchors;
use super::beam::{BeamSpace, water_score};
use super::deadlock::Throttle;
use super::sleep_set::SleepSet;
use super::space::SearchSpace;
use super::zobrist::{Zobrist, zobrist};
use crate::water_sort::board::Features;
use crate::water_sort::packed::{PackedPour, Run, RunTable, TopRuns};
use crate::water_sort::sets::CupSet;
use crate::water_sort::{Board, Pour};

#[derive(Clone)]
pub(super) struct Anchored<'a> {
    run_table: &'a RunTable,
    zobrist: &'static Zobrist,
    cups: TopRuns<u64>,
    anchors: Anchors,
    now: Checkpoint,
    path: Vec<PackedPour>,
    throttle: Throttle,
}

/// The parts of a position that are cheaper to restore whole than to take back pour by pour.
#[derive(Clone, Copy, Default)]
pub(super) struct Checkpoint {
    key: u128,
    mixed: u64,
    /// The cups that are not full, empty ones included.
    roomy: u64,
    asleep: SleepSet<u64>,
    depth: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    from: u8,
    to: u8,
    waste: u8,
}

impl<'a> Anchored<'a> {
    pub(super) fn claims(board: &Board, features: Features) -> bool {
        Features::HIDING.contains(features) && board.cups.len() <= u64::BITS as usize
    }

    pub(super) fn new(board: &Board, run_table: &'a RunTable) -> Self {
        let cups = TopRuns::new(board, run_table);
        let (anchors, path) = (Anchors::new(run_table, &cups), Vec::with_capacity(80));
        let (now, throttle) = (Checkpoint::default(), Throttle::default());
        let mut space = Self { run_table, zobrist: zobrist(), cups, anchors, now, path, throttle };
        (0..board.cups.len() as u8).for_each(|cup| space.summarise(cup, space.cups.tops[cup]));
        space
    }

    /// Enters a cup's top run in the hash and in the sets of cups. The cup's old run must already
    /// have been taken out of the hash.
    #[inline(always)]
    fn summarise(&mut self, cup: u8, top: Run) {
        self.now.key = self.now.key.wrapping_add(self.zobrist.of_plain(cup, top));
        self.now.mixed = self.now.mixed.with(cup, !top.is_pure());
        self.now.roomy = self.now.roomy.with(cup, top.room() > 0);
    }

    #[inline(always)]
    fn pour(&mut self, from: u8, to: u8) {
        let (source, target) = (self.cups.tops[from], self.cups.tops[to]);
        let made = PackedPour { from, to, source, target };
        let (left, filled) = made.result(source.len().min(target.room()), self.run_table);
        let before =
            self.zobrist.of_plain(from, source).wrapping_add(self.zobrist.of_plain(to, target));
        self.now.key = self.now.key.wrapping_sub(before);
        for (cup, top) in [(from, left), (to, filled)] {
            self.cups.set(cup, top);
            self.summarise(cup, top);
        }
        self.anchors.update(source, left, 1);
        self.path.push(made);
        let related = self.cups.showing[source.color] | self.cups.showing[left.color];
        self.now.asleep = self.now.asleep.after(related, self.cups.empty().with(from, false) != 0);
    }

    /// The cups that have both liquid and room.
    #[inline(always)]
    fn partly_filled(&self) -> u64 {
        self.now.roomy & !self.cups.empty()
    }

    /// The cups that can be poured onto their own colour, except those for which that is asleep.
    #[inline(always)]
    fn awake_sources(&self) -> u64 {
        let sources = self.partly_filled().cups().fold(0, |all, target| all | self.others(target));
        sources & !self.now.asleep.onto_color
    }

    /// The pure cups of a colour.
    #[inline(always)]
    fn pure(&self, color: u8) -> u64 {
        self.cups.showing[color] & !self.now.mixed
    }

    /// The other cups that show this one's top colour.
    #[inline(always)]
    fn others(&self, cup: u8) -> u64 {
        self.cups.showing[self.cups.tops[cup].color] ^ u64::of(cup)
    }
}

impl SearchSpace for Anchored<'_> {
    type Step = Step;
    type Checkpoint = Checkpoint;

    #[inline(always)]
    fn checkpoint(&self) -> Checkpoint {
        Checkpoint { depth: self.path.len(), ..self.now }
    }

    #[inline(always)]
    fn rewind(&mut self, checkpoint: &Checkpoint) {
        for made in self.path[checkpoint.depth..].iter().rev() {
            self.anchors.update(made.source, self.cups.tops[made.from], -1);
            self.cups.take_back(made);
        }
        self.path.truncate(checkpoint.depth);
        self.now = *checkpoint;
    }

    #[inline(always)]
    fn key(&self) -> Option<u128> {
        Some(self.now.key)
    }

    #[inline(always)]
    fn is_finished(&self) -> bool {
        self.now.mixed | self.partly_filled() == 0
    }

    #[inline(always)]
    fn steps(&mut self, slack: u32, out: &mut Vec<Step>) {
        // Only the starting position can have a forced pour waiting, since `make` plays all those
        // that follow a step.
        if self.path.is_empty()
            && let Some(forced) = self.forced(slack)
        {
            return out.push(forced);
        }
        let first = out.len();
        self.list_pours(slack, out);
        if slack > 0 {
            out[first..].sort_by_key(|step| std::cmp::Reverse(step.waste));
        }
    }

    #[inline(always)]
    fn make(&mut self, step: Step, slack: u32) -> Option<u32> {
        self.pour(step.from, step.to);
        while let Some(Step { from, to, .. }) = self.forced(slack.saturating_sub(step.waste.into()))
        {
            if self.now.asleep.onto_color.has(from) {
                return None;
            }
            self.pour(from, to);
        }
        Some(step.waste.into())
    }

    /// The sleep set records source cups rather than single pours. So a cup's pours onto its colour
    /// go to sleep only if this step's target is the only such target that it has. A pour into an
    /// empty cup always goes to sleep, because all the empty cups are alike.
    #[inline(always)]
    fn note_tried(&self, step: Step, Checkpoint { asleep, .. }: &mut Checkpoint) {
        let (source, into_empty) = (u64::of(step.from), self.cups.empty().has(step.to));
        let is_only_target = self.others(step.from) & self.now.roomy == u64::of(step.to);
        asleep.onto_color |= source.when(is_only_target);
        asleep.into_empty |= source.when(into_empty);
    }

    fn pours(&self) -> Vec<Pour> {
        self.path.iter().map(PackedPour::pour).collect()
    }

    fn path_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }
}

impl BeamSpace for Anchored<'_> {
    fn bound(&self) -> u32 {
        let (runs, bottoms) =
            self.cups.runs(self.run_table).fold((0, 0), |(runs, bottoms), (_, run)| {
                (runs + 1, bottoms | u64::of(run.color).when(run.is_pure()))
            });
        runs - bottoms.count_ones()
    }

    fn score(&self, waste: u32) -> i32 {
        let (empty, mixed) = (self.cups.empty().count_ones(), self.now.mixed.count_ones());
        water_score(waste, self.path.len(), empty, mixed)
    }

    fn is_stepwise(&self) -> bool {
        false
    }

    fn has_empty_cup(&self) -> bool {
        self.cups.empty() != 0
    }

    fn wake_all(&mut self) {
        self.now.asleep = SleepSet::default();
    }
}
