//! Plays a sample out on any board, a pour at a time, by the plain rules.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::moves::{is_won_early, may_be_served};
use super::openings::{Playout, Sample};
use crate::budget::Stopped;
use crate::water_sort::board::{Board, Cup, Goal, MAX_CUPS, Pour, UNKNOWN};
use crate::water_sort::search::{self, scrambled};
use crate::{Budget, Puzzle};

/// What an empty cup is worth, if any colour may be poured into it and out again.
const FREE_CUP: i32 = 40;
/// What it is worth to pour a colour onto its own in a cup that the goal could be met with.
const TOWARDS_GOAL: i32 = 16;

/// A playout by single pours. If `IS_WARY` is set, it never pours from a cup that
/// [`may_be_served`].
#[derive(Clone)]
pub(super) struct Pours<const IS_WARY: bool = false> {
    start: Rc<Board>,
    board: Board,
    /// For each cup, a bit for each layer that is still unknown.
    unknown: [u32; MAX_CUPS],
    unknown_count: u32,
}

/// What it is worth to have this cup empty.
fn worth_empty(cup: &Cup) -> i32 {
    let rule = cup.rule();
    match (rule.receives && cup.lock().is_none() && rule.only.is_none(), rule.gives) {
        (false, _) => 0,
        (true, false) => FREE_CUP * 3 / 4,
        (true, true) => FREE_CUP - 20 / cup.capacity() as i32,
    }
}

/// Whether a pour between these cups gathers a colour where a goal that names its cups wants it.
fn serves_goal(board: &Board, source: &Cup, target: &Cup) -> bool {
    let is_named =
        |color: u8| board.goal_cups.get(usize::from(color)).is_some_and(|&cups| cups > 0);
    board.goal == Goal::Named
        && source.top().is_some_and(|color| target.rule().target || is_named(color))
        && source.top() == target.top()
        && target.is_unmixed()
}

impl<const IS_WARY: bool> Playout for Pours<IS_WARY> {
    const OPENINGS_PER_CUP: usize = 2;

    fn new(sample: &Sample) -> Self {
        let mut unknown = [0; MAX_CUPS];
        unknown[..sample.unknown.len()].copy_from_slice(&sample.unknown);
        let unknown_count = unknown.iter().map(|bits| bits.count_ones()).sum();
        Self {
            start: sample.board.clone(),
            board: Board::clone(&sample.board),
            unknown,
            unknown_count,
        }
    }

    fn steps(&self, mut each: impl FnMut(Pour, i32)) {
        let cups = &self.board.cups;
        let mut on_top = [0; UNKNOWN as usize + 1];
        for cup in cups.iter().filter(|cup| cup.lock().is_none()) {
            on_top[usize::from(cup.top().unwrap_or(UNKNOWN))] += cup.top_run() as i32;
        }
        for pour in self.board.legal_moves() {
            let (source, target) = (&cups[pour.from], &cups[pour.to]);
            if IS_WARY && may_be_served(self.board.reveal, &self.start.cups[pour.from], source) {
                continue;
            }
            let (run, color) = (source.top_run(), source.top().unwrap_or(UNKNOWN));
            let depth = (source.height() - run) as i32;
            let spent = if target.is_empty() { worth_empty(target) } else { 0 };
            let gained = match (run <= target.room(), depth) {
                (false, _) => -12,
                (true, 0) => worth_empty(source) - 4,
                // A cup is best spent on a colour that many others have on top.
                (true, _) if spent > 0 => 6 * on_top[usize::from(color)].min(4) - 12 - depth,
                (true, _) => 8 - depth + i32::from(target.top_run() == target.height()),
            };
            // Only a cup that takes any colour lets one be buried, and it must be dug out again.
            let buried =
                if target.top().is_some_and(|top| top != color) { FREE_CUP / 2 } else { 0 };
            let towards_goal = TOWARDS_GOAL * i32::from(serves_goal(&self.board, source, target));
            each(pour, gained - spent - buried + towards_goal);
        }
    }

    fn make(&mut self, pour: Pour) {
        // An opening is planned without the sample's colours. In the sample, a revealed run may
        // have been longer and taken this step's layers with it. The step is then illegal, and is
        // skipped.
        let Ok(poured) = self.board.play(&pour) else { return };
        for index in poured.opens().chain([pour.from]) {
            let (cup, unknown) = (&self.board.cups[index], &mut self.unknown[index]);
            while *unknown != 0 && cup.shows_any(1 << unknown.ilog2()) {
                *unknown ^= 1 << unknown.ilog2();
                self.unknown_count -= 1;
            }
        }
    }

    fn unknown(&self) -> u32 {
        self.unknown_count
    }

    fn is_won_early(&self) -> bool {
        is_won_early(&self.board)
    }

    fn evaluation(&self) -> i32 {
        let of_cup = |cup: &Cup| match (cup.lock(), cup.height() - cup.top_run()) {
            (Some(_), _) => -2 * FREE_CUP,
            (None, _) if cup.is_empty() => worth_empty(cup),
            (None, buried) => -4 * buried as i32,
        };
        self.board.cups.iter().map(of_cup).sum()
    }

    /// The hash ignores the order of cups of one kind, except those with a lock or an unknown
    /// layer.
    fn key(&self) -> u128 {
        let cups = self.board.cups.iter().zip(self.board.kinds()).enumerate();
        let of_cup = |(index, (cup, kind)): (usize, (&Cup, _))| {
            let own_place = (cup.lock().is_some() || self.unknown[index] != 0).then_some(index);
            let mut hasher = rustc_hash::FxHasher::default();
            (kind, own_place).hash(&mut hasher);
            // A word has room for only 21 layers.
            let packed = |start, layers: &[u8]| {
                let word = layers.iter().fold(1u128, |all, &color| all << 6 | u128::from(color));
                scrambled(start ^ word)
            };
            let layers = cup.layers().chunks(21).fold(0, packed);
            let rest = u128::from(hasher.finish()) << 64 | u128::from(cup.traits().shape);
            scrambled(layers ^ rest)
        };
        cups.map(of_cup).fold(0, u128::wrapping_add)
    }

    fn verdict(&self, budget: &Budget) -> Result<Option<bool>, Stopped> {
        if self.is_won_early() {
            return Ok(Some(true));
        }
        (self.unknown_count == 0).then(|| search::is_winnable(&self.board, budget)).transpose()
    }

    fn limit_once_found(&self) -> usize {
        0
    }

    fn cost(&self) -> usize {
        let cups = self.board.cups.len();
        60 + cups * (cups + 8)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.board.cups[..])
    }
}
