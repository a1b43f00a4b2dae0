//! Whether a plain board of like cups can be sorted at all, decided on a far smaller state.
//!
//! All that matters is how many of its original runs each cup still has (Ito et al., FUN 2022).
//! The layers of a colour that show can be gathered onto its top runs in mixed cups until those
//! are full, and the *excess* into as few pure cups as hold it. No arrangement uses fewer cups, so
//! a top run can be dug out exactly when the excesses still fit without its cup's help. That holds
//! for water and for balls, and [`witness`](super::witness) turns an order of digs into pours.

use super::fingerprint::{Words, words};
use super::game::Game;
use super::sets::{CupSet, Each, EachColor};
use super::sleep::Asleep;
use super::stacks::{Stacks, Strata, Top};
use crate::water_sort::{Board, Pour};

/// A game whose steps are cups, each to have its top run dug out. They waste nothing.
pub(super) struct Digging<'a> {
    strata: &'a Strata,
    words: &'static Words,
    stacks: Stacks<u128>,
    capacity: i16,
    excess: EachColor<i16>,
    /// Above zero once a colour needs all its cups for good, whatever else is uncovered.
    settled: EachColor<i16>,
    /// The cups that are neither mixed nor needed for an excess.
    spare: i16,
    /// Each cup that was dug, with the run that it lost.
    path: Vec<(u8, Top)>,
    now: Mark,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    key: u128,
    mixed: u128,
    /// A dig that takes a spare cup counts as a pour into an empty one.
    asleep: Asleep<u128>,
    depth: usize,
}

/// What a run adds to its colour's excess when it comes to show.
#[inline(always)]
fn shown(run: Top) -> i16 {
    i16::from(run.len()) - i16::from(run.headroom()) * i16::from(!run.is_pure())
}

impl<'a> Digging<'a> {
    pub(super) fn new(board: &Board, strata: &'a Strata) -> Self {
        let capacity = board.cups[0].capacity() as i16;
        let mut game = Self {
            strata,
            words: words(),
            stacks: Stacks::new(board, strata),
            capacity,
            excess: Each::default(),
            settled: Each([capacity; 64]),
            spare: board.cups.len() as i16,
            path: Vec::new(),
            now: Mark::default(),
        };
        for cup in 0..board.cups.len() as u8 {
            let top = game.stacks.tops[cup];
            game.add_excess(top.color, shown(top));
            if !top.is_pure() {
                game.spare -= 1;
                game.now.mixed |= u128::of(cup);
                for run in strata.runs(cup, top) {
                    game.settled[run.color] +=
                        shown(run) * i16::from(!run.is_pure()) - i16::from(run.len());
                }
            }
        }
        game.dig_settled();
        game
    }

    #[inline(always)]
    fn cups_for(&self, excess: i16) -> i16 {
        if excess <= self.capacity {
            i16::from(excess > 0)
        } else {
            (excess - 1) / self.capacity + 1
        }
    }

    #[inline(always)]
    fn add_excess(&mut self, color: u8, layers: i16) {
        let before = self.excess[color];
        self.excess[color] += layers;
        self.spare += self.cups_for(before) - self.cups_for(before + layers);
    }

    #[inline(always)]
    fn needs_a_cup(&self, cup: u8) -> bool {
        let top = self.stacks.tops[cup];
        let excess = self.excess[top.color];
        self.cups_for(excess + i16::from(top.headroom())) > self.cups_for(excess)
    }

    /// Accounts for a run that is `dug` out and the one `left`: `sign` is 1, or -1 to take it back.
    #[inline(always)]
    fn account(&mut self, dug: Top, left: Top, sign: i16) {
        let bared = sign * i16::from(left.is_pure());
        self.add_excess(dug.color, sign * i16::from(dug.headroom()));
        self.add_excess(left.color, sign * shown(left));
        self.settled[dug.color] += sign * i16::from(dug.headroom());
        self.settled[left.color] += bared * i16::from(left.height);
        self.spare += bared;
    }

    #[inline(always)]
    fn dig(&mut self, cup: u8) {
        let had_spare = self.spare > i16::from(self.needs_a_cup(cup));
        let dug = self.stacks.tops[cup];
        let left = self.strata.at(cup, dug.base);
        self.stacks.set(cup, left);
        self.account(dug, left, 1);
        self.path.push((cup, dug));
        let related = self.stacks.showing[dug.color] | self.stacks.showing[left.color];
        self.now = Mark {
            key: self.now.key.wrapping_add(self.words.of_mixed(cup, dug)),
            mixed: self.now.mixed ^ u128::of(cup).when(left.is_pure()),
            asleep: self.now.asleep.after(related, had_spare),
            depth: self.path.len(),
        };
    }

    /// Digging out a settled colour costs no cup now or later, and what it uncovers can only help.
    /// False if such a dig is known to fail.
    #[inline(always)]
    fn dig_settled(&mut self) -> bool {
        let is_settled = |game: &Self, cup: u8| game.settled[game.stacks.tops[cup].color] > 0;
        while let Some(cup) = self.now.mixed.cups().find(|&cup| is_settled(self, cup)) {
            if self.now.asleep.onto_color.has(cup) {
                return false;
            }
            self.dig(cup);
        }
        true
    }
}

impl Game for Digging<'_> {
    type Step = u8;
    type Mark = Mark;

    fn mark(&self) -> Mark {
        self.now
    }

    #[inline(always)]
    fn rewind(&mut self, mark: &Mark) {
        while self.path.len() > mark.depth
            && let Some((cup, dug)) = self.path.pop()
        {
            self.account(dug, self.stacks.tops[cup], -1);
            self.stacks.set(cup, dug);
        }
        self.now = *mark;
    }

    fn key(&self) -> Option<u128> {
        Some(self.now.key)
    }

    fn is_finished(&self) -> bool {
        self.now.mixed == 0
    }

    #[inline(always)]
    fn steps(&self, _slack: u32, out: &mut Vec<u8>) {
        let awake = self.now.mixed & !self.now.asleep.onto_color & !self.now.asleep.into_empty;
        let costly =
            awake.cups().fold(0, |set, cup| set | u128::of(cup).when(self.needs_a_cup(cup)));
        out.extend(costly.when(self.spare > 0).cups().chain((awake & !costly).cups()));
    }

    #[inline(always)]
    fn make(&mut self, cup: u8, _slack: u32) -> Option<u32> {
        self.dig(cup);
        self.dig_settled().then_some(0)
    }

    #[inline(always)]
    fn note_tried(&self, cup: u8, Mark { asleep, .. }: &mut Mark) {
        let sort =
            if self.needs_a_cup(cup) { &mut asleep.into_empty } else { &mut asleep.onto_color };
        *sort |= u128::of(cup);
    }

    /// A dig names its cup twice.
    fn pours(&self) -> Vec<Pour> {
        self.path.iter().map(|&(cup, _)| Pour { from: cup.into(), to: cup.into() }).collect()
    }

    fn path_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }
}
