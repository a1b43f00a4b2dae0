//! The game in like cups, on the small state that the search's `digging` explains: all that matters
//! is how far down each cup has been dug. A step digs out a cup's top run, and names the cup twice.

use std::cmp::Reverse;

use super::openings::{Game, Guess, scrambled};
use crate::budget::Stopped;
use crate::water_sort::board::{Board, Cup, MAX_CUPS, Pour, UNKNOWN};
use crate::{Budget, Puzzle};

const COLORS: usize = UNKNOWN as usize + 1;

#[derive(Clone)]
pub(super) struct Digs {
    guess: Guess,
    capacity: i16,
    /// How many layers lie under each cup's top run. A cup with none is pure, and not dug further.
    depths: [u8; MAX_CUPS],
    tops: [u8; MAX_CUPS],
    /// The layers of each colour that have come to the top.
    surfaced: [i16; COLORS],
    /// The room for each colour in the mixed cups that have it on top, counting its runs there.
    room: [i16; COLORS],
    /// The cups that are neither mixed nor needed for what that room does not hold.
    spare: i16,
    unknown: u32,
    /// The layers under top runs that the player knows.
    buried: u32,
}

impl Digs {
    fn mixed_cups(&self) -> impl Iterator<Item = (usize, usize, i16)> {
        let depths = self.depths[..self.guess.unknown.len()].iter().enumerate();
        let mixed = depths.filter(|&(_, &depth)| depth > 0);
        mixed.map(|(cup, &depth)| (cup, self.tops[cup].into(), depth.into()))
    }

    /// The pure cups that a colour needs if its room shrinks by `lost`.
    fn cups_needed(&self, color: usize, lost: i16) -> i16 {
        match self.surfaced[color] - self.room[color] + lost {
            excess if excess <= self.capacity => i16::from(excess > 0),
            excess => (excess - 1) / self.capacity + 1,
        }
    }

    /// Whether a top run of this colour, over `depth` layers, can be dug out with no spare cup.
    fn is_free(&self, color: usize, depth: i16) -> bool {
        self.cups_needed(color, self.capacity - depth) == self.cups_needed(color, 0)
    }

    fn change(&mut self, color: usize, surfaced: i16, room: i16) {
        self.spare += self.cups_needed(color, 0);
        self.surfaced[color] += surfaced;
        self.room[color] += room;
        self.spare -= self.cups_needed(color, 0);
    }

    /// Takes the highest `run` layers under a cup's old top run for its new one.
    fn surface(&mut self, cup: usize, run: usize) {
        let height = usize::from(self.depths[cup]);
        let (color, depth) = (self.guess.board.cups[cup].layers()[height - 1], height - run);
        let unknown = (self.guess.unknown[cup] >> depth & u16::MAX >> (16 - run)).count_ones();
        (self.depths[cup], self.tops[cup]) = (depth as u8, color);
        self.unknown -= unknown;
        self.buried -= run as u32 - unknown;
        self.spare += i16::from(depth == 0);
        let room = if depth == 0 { 0 } else { self.capacity - depth as i16 };
        self.change(color.into(), run as i16, room);
    }
}

impl Game for Digs {
    const OPENINGS_PER_CUP: usize = 8;

    fn new(guess: &Guess) -> Self {
        let cups = &guess.board.cups;
        let unknown = guess.unknown.iter().map(|bits| bits.count_ones()).sum();
        let mut game = Self {
            guess: guess.clone(),
            capacity: cups[0].capacity() as i16,
            depths: [0; MAX_CUPS],
            tops: [0; MAX_CUPS],
            surfaced: [0; COLORS],
            room: [0; COLORS],
            spare: 0,
            unknown,
            buried: cups.iter().map(|cup| cup.height() as u32).sum::<u32>() - unknown,
        };
        for (index, cup) in cups.iter().enumerate() {
            game.depths[index] = cup.height() as u8;
            match cup.top_run() {
                0 => game.spare += 1,
                run => game.surface(index, run),
            }
        }
        game
    }

    /// The weights here and in `promise` were fitted to the win rate on random deals.
    fn steps(&self, mut each: impl FnMut(Pour, i32)) {
        for (cup, color, depth) in self.mixed_cups() {
            let (own_room, held) = (self.capacity - depth, self.cups_needed(color, 0));
            let to_come = match self.capacity - self.surfaced[color] {
                to_come @ 0.. => to_come,
                over => over.rem_euclid(self.capacity),
            };
            let rating = if self.is_free(color, depth) {
                4 * to_come + 7 * i16::from(to_come == 0) + 2 * held.min(1) - depth
            } else if self.spare > 0 {
                // A cup is best spent on a colour that then lets many others be dug.
                let last_cup = i16::from(self.spare == 1);
                3 * (self.room[color] - own_room) - 10 * to_come - last_cup * depth - 8
            } else {
                continue;
            };
            // What is known is looked into first, since that risks nothing.
            let is_known = self.guess.unknown[cup] >> (depth - 1) & 1 == 0;
            each(Pour { from: cup, to: cup }, i32::from(rating) + 30 * i32::from(is_known));
        }
    }

    fn make(&mut self, Pour { from: cup, .. }: Pour) {
        let depth = self.depths[cup];
        if depth > 0 {
            self.change(self.tops[cup].into(), 0, i16::from(depth) - self.capacity);
            let board = &self.guess.board;
            let bases = board.cups[cup].run_bases(board.reveal) & u16::MAX >> (16 - depth);
            self.surface(cup, usize::from(depth) - bases.ilog2() as usize);
        }
    }

    fn unknown(&self) -> u32 {
        self.unknown
    }

    fn promise(&self) -> i32 {
        let free_digs = self.mixed_cups().filter(|&(_, color, depth)| self.is_free(color, depth));
        40 * i32::from(self.spare) + 6 * free_digs.count() as i32 - 4 * self.buried as i32
    }

    fn key(&self) -> u128 {
        let words = self.depths.as_chunks().0.iter().map(|&chunk| u128::from_le_bytes(chunk));
        words.fold(0, |key, word| scrambled(key ^ word))
    }

    /// With a spare cup for each dig that is left, nothing can go wrong.
    fn verdict(&self, _budget: &Budget) -> Result<Option<bool>, Stopped> {
        Ok((self.unknown + self.buried <= self.spare as u32).then_some(true))
    }

    fn patience(&self) -> usize {
        if self.unknown == 0 { 0 } else { (4 * self.buried as usize).min(32) }
    }

    fn cost(&self) -> usize {
        30 + 2 * self.guess.unknown.len()
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// The pours of water that make these digs. The budget can pause this, but not end it.
pub(super) fn pours(mut board: Board, digs: &[Pour], budget: &Budget) -> Vec<Pour> {
    let mut pours = Vec::new();
    for &Pour { from: dug, .. } in digs {
        budget.is_spent();
        let depth = board.cups[dug].height() - board.cups[dug].top_run();
        while board.cups[dug].height() > depth
            && let Some(pour) = next_pour(&board, dug)
            && board.play(&pour).is_ok()
        {
            pours.push(pour);
        }
    }
    pours
}

/// A pour out of the `dug` cup or, failing that, one that gathers a pure cup's layers elsewhere to
/// free it. Those go into a mixed cup or a fuller pure one, so they come to an end.
fn next_pour(board: &Board, dug: usize) -> Option<Pour> {
    let is_pure = |cup: &Cup| cup.top_run() == cup.height();
    let rated = board.legal_moves().filter_map(|pour| {
        let (source, target) = (&board.cups[pour.from], &board.cups[pour.to]);
        let is_onward = !is_pure(target) || target.height() >= source.height();
        let gathers = is_pure(source) && is_onward && pour.to != dug;
        let left_behind = source.top_run().saturating_sub(target.room());
        let rating = (pour.from == dug, Reverse(left_behind), !target.is_empty(), is_pure(target));
        (pour.from == dug || gathers).then_some((Reverse(rating), pour))
    });
    rated.min_by_key(|&(rating, _)| rating).map(|(_, pour)| pour)
}
