//! How tricky a board is, measured by how a simulated casual player fares on it.
//!
//! Levels are chosen by this number, so all of it is frozen with the generator. It plays only
//! generator 1's own boards, and only ever pours whole runs.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use super::identity;
use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Cup, Rules};
use crate::water_sort::packed::{Run, RunTable};
use crate::water_sort::sets::cups_in;

const GAMES: u32 = 100;

/// The score of a generated board, which must have interchangeable cups and one cupful of each
/// colour.
pub(crate) fn score(board: &Board, fewest_moves: u64) -> u8 {
    Games::of(board).score(fewest_moves)
}

/// As [`score`], but gives `None` as soon as the games so far show that the score cannot be among
/// `scores`.
pub(crate) fn score_among(
    scores: &RangeInclusive<u8>,
    board: &Board,
    fewest_moves: u64,
) -> Option<u8> {
    let mut halves = 0;
    for (games_left, game) in (0..GAMES).rev().zip(play(board)) {
        halves += halves_for(game, fewest_moves);
        if as_score(halves) > *scores.end() || as_score(halves + 2 * games_left) < *scores.start() {
            return None;
        }
    }
    Some(as_score(halves))
}

/// For each of the player's games, the moves that it took, or `None` if it was lost.
pub(crate) struct Games(Vec<Option<u64>>);

impl Games {
    pub(crate) fn of(board: &Board) -> Self {
        Self(play(board).collect())
    }

    /// The score, given the length of a shortest solution. A greater length never gives a higher
    /// score, since it only makes three stars easier to earn.
    pub(crate) fn score(&self, fewest_moves: u64) -> u8 {
        as_score(self.0.iter().map(|&game| halves_for(game, fewest_moves)).sum())
    }
}

fn play(board: &Board) -> impl Iterator<Item = Option<u64>> {
    // In standard order, with a seed that is the same for every board, neither the order of the
    // cups nor the names of the colours can matter.
    let cups = identity::standard_cups(board);
    let mut rng = SeededRng::for_bytes(&[], "casual player");
    let runs = RunTable::of_cups(&cups, board.reveal);
    let start = Position::new(&cups, board.rules);
    (0..GAMES).map(move |game| start.clone().play(&runs, Mood::of_game(game), &mut rng))
}

/// What one game adds to the score, in half points: two if it was lost, and one if it was won with
/// fewer than three stars.
fn halves_for(game: Option<u64>, fewest_moves: u64) -> u32 {
    game.map_or(2, |moves| u32::from(moves > three_star_limit(fewest_moves)))
}

fn as_score(halves: u32) -> u8 {
    (halves * 50 / GAMES) as u8
}

/// The most moves that count as three stars here, whatever rule a game is scored by.
fn three_star_limit(fewest_moves: u64) -> u64 {
    fewest_moves + 1 + fewest_moves.div_ceil(10)
}

/// The player's attention varies from game to game. One level of skill would win every small
/// board and lose every large one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    /// Sometimes overlooks a pour onto the same colour, and gives an empty cup to any colour.
    Careless,
    /// Prefers to give an empty cup to a colour that is on top of several cups.
    Ordinary,
    /// Also considers what lies under that colour in those cups.
    Careful,
}

impl Mood {
    fn of_game(game: u32) -> Self {
        [Self::Careless, Self::Ordinary, Self::Careful, Self::Careful][game as usize % 4]
    }
}

/// More cups and colours than the generator deals. A power of two spares the bounds checks.
const MOST_CUPS: usize = 32;

/// The player's position. The masks are sets of cups.
#[derive(Clone)]
struct Position {
    capacity: u8,
    rules: Rules,
    tops: [Run; MOST_CUPS],
    showing: [u32; MOST_CUPS],
    /// The cups whose top colour is on top of another cup too.
    paired: u32,
    empty: u32,
    mixed: u32,
    /// The cups that are neither full nor empty.
    open: u32,
}

impl Position {
    fn new(cups: &[Cup], rules: Rules) -> Self {
        let (tops, showing) = ([Run::default(); MOST_CUPS], [0; MOST_CUPS]);
        let capacity = cups[0].capacity() as u8;
        let mut position =
            Self { capacity, rules, tops, showing, paired: 0, empty: 0, mixed: 0, open: 0 };
        for (index, cup) in cups.iter().enumerate() {
            position.show(index, Run::on_top_of(cup));
        }
        position
    }

    /// Plays until sorted, giving the moves taken, or until no pour looks useful.
    fn play(&mut self, runs: &RunTable, mood: Mood, rng: &mut SeededRng) -> Option<u64> {
        let mut moves = 0;
        while self.mixed | self.open != 0 {
            let overlooks = mood == Mood::Careless && rng.below(3) == 0;
            let hasty = if overlooks { self.start_a_cup(runs, mood, rng) } else { None };
            let join = if hasty.is_none() { self.join(rng) } else { None };
            let (from, to) = join.or(hasty).or_else(|| self.start_a_cup(runs, mood, rng))?;
            let (from, to) = (from % MOST_CUPS, to % MOST_CUPS);
            let (source, target) = (self.tops[from], self.tops[to]);
            let layers = source.height - source.base;
            moves += if self.rules == Rules::Ball { layers.into() } else { 1 };

            let places = self.places(source.color) & !(1 << from) | 1 << to;
            self.showing[usize::from(source.color) % MOST_CUPS] = places;
            let is_alone = places == 1 << to;
            self.paired =
                self.paired & !(1 << from | 1 << to) | select_unpredictable(is_alone, 0, places);
            let height = target.height + layers;
            self.tops[to] = Run { color: source.color, height, ..target };
            self.empty &= !(1 << to);
            self.open = self.open & !(1 << to) | u32::from(height < self.capacity) << to;
            self.show(from, runs.under(from as u8, source));
        }
        Some(moves)
    }

    /// The player's first choice of pour: a whole run onto its colour, preferably in a pure cup. A
    /// pure cup is poured onto a mixed one only to get an empty cup when there is none.
    #[inline(always)]
    fn join(&self, rng: &mut SeededRng) -> Option<(usize, usize)> {
        let mut pick = WeightedDraw::default();
        for to in cups_in(self.open & self.paired) {
            let target = self.tops[to];
            for from in cups_in(self.places(target.color) & !(1 << to)) {
                let source = self.tops[from];
                let (pure_source, pure_target) = (source.base == 0, target.base == 0);
                let from_mixed = select_unpredictable(pure_target, 12, 4);
                let from_pure = select_unpredictable(
                    pure_target,
                    12 * usize::from(source.height <= target.height),
                    usize::from(self.empty == 0),
                );
                let weight = select_unpredictable(pure_source, from_pure, from_mixed);
                let fits = source.height - source.base <= self.capacity - target.height;
                pick.enter((from, to), weight * usize::from(fits), rng);
            }
        }
        pick.winner()
    }

    /// The player's second choice of pour: from a mixed cup into an empty one.
    fn start_a_cup(
        &self,
        runs: &RunTable,
        mood: Mood,
        rng: &mut SeededRng,
    ) -> Option<(usize, usize)> {
        let to = cups_in(self.empty).next()?;
        let (mut pick, mut promises) = (WeightedDraw::default(), [0u8; MOST_CUPS]);
        if mood == Mood::Careful {
            for cup in cups_in(self.mixed) {
                promises[usize::from(self.tops[cup].color) % MOST_CUPS] += self.promise(runs, cup);
            }
        }
        for from in cups_in(self.mixed) {
            let color = self.tops[from].color;
            let weight = match mood {
                Mood::Careless => 1,
                Mood::Ordinary => (self.places(color).count_ones() as usize).pow(2),
                Mood::Careful => usize::from(promises[usize::from(color) % MOST_CUPS]).pow(4),
            };
            pick.enter((from, to), weight, rng);
        }
        pick.winner()
    }

    /// How inviting a cup looks once its top run is gone: 1, plus 1 if the colour under it shows
    /// elsewhere, plus 1 if that colour is its last.
    fn promise(&self, runs: &RunTable, cup: usize) -> u8 {
        let under = runs.under(cup as u8, self.tops[cup]);
        1 + u8::from(self.places(under.color) != 0) + u8::from(under.base == 0)
    }

    /// The cups that have this colour on top.
    #[inline(always)]
    fn places(&self, color: u8) -> u32 {
        self.showing[usize::from(color) % MOST_CUPS]
    }

    /// Sets a cup's top run. The cup must already have been removed from `showing` for its old
    /// colour.
    #[inline(always)]
    fn show(&mut self, cup: usize, run: Run) {
        let with = |set: u32, member: bool| set & !(1 << cup) | u32::from(member) << cup;
        let (others, this) = (self.places(run.color), u32::from(run.height > 0) << cup);
        self.showing[usize::from(run.color) % MOST_CUPS] = others | this;
        self.paired |= select_unpredictable((others != 0) & (this != 0), others | this, 0);
        self.empty = with(self.empty, run.height == 0);
        self.mixed = with(self.mixed, run.base > 0);
        self.open = with(self.open, (run.height > 0) & (run.height < self.capacity));
        self.tops[cup] = run;
    }
}

/// Weighted reservoir sampling: draws one pour, with a chance in proportion to its weight, without
/// keeping a list.
#[derive(Default)]
struct WeightedDraw {
    /// The total weight of the pours entered so far.
    weight: usize,
    /// The pour that is drawn so far, as its two cups in a byte each.
    winner: usize,
}

impl WeightedDraw {
    fn winner(&self) -> Option<(usize, usize)> {
        (self.weight > 0).then_some((self.winner >> 8, self.winner & 255))
    }

    #[inline(always)]
    fn enter(&mut self, (from, to): (usize, usize), weight: usize, rng: &mut SeededRng) {
        self.weight += weight;
        let wins = rng.below(self.weight) < weight;
        self.winner = select_unpredictable(wins, from << 8 | to, self.winner);
    }
}
