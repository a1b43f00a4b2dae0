//! How tricky a board is, measured by how a simulated casual player fares on it.
//!
//! Levels are chosen by this number, so all of it is frozen with the generator. That is why the
//! player has a position of its own rather than the solver's.

use std::hint::select_unpredictable;

use super::identity;
use crate::dice::Dice;
use crate::water_sort::board::{Board, Cup, MAX_COLORS, Rules};

const GAMES: u32 = 100;

/// The score of a generated board: like cups, one for each colour.
pub(crate) fn score(board: &Board, fewest_moves: u64) -> u8 {
    // In standard order, with dice that are the same for every board, neither the order of the
    // cups nor the names of the colours can matter.
    let cups = identity::standard_cups(board);
    let mut dice = Dice::for_bytes(&[], "casual player");
    let three_stars = three_star_limit(fewest_moves);
    let runs: Vec<Runs> = cups.iter().map(runs_of).collect();
    let start = Position::new(&cups, &runs, board.rules);
    let halves = (0..GAMES).map(|game| match start.clone().play(Mood::of_game(game), &mut dice) {
        None => 2,
        Some(moves) => u32::from(moves > three_stars),
    });
    (halves.sum::<u32>() * 50 / GAMES) as u8
}

/// The most moves that count as three stars here, whatever rule a game is scored by.
fn three_star_limit(fewest_moves: u64) -> u64 {
    fewest_moves + 1 + fewest_moves.div_ceil(10)
}

/// The player's attention varies from game to game. One level of skill would win every small
/// board and lose every large one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    /// Sometimes overlooks a join, and gives an empty cup to any colour.
    Careless,
    /// Gives an empty cup to a colour that shows in several places.
    Ordinary,
    /// Also looks at what lies under those places.
    Careful,
}

impl Mood {
    fn of_game(game: u32) -> Self {
        [Self::Careless, Self::Ordinary, Self::Careful, Self::Careful][game as usize % 4]
    }
}

/// The most cups and layers that the generator deals.
const MOST_CUPS: usize = 24;
const MOST_LAYERS: usize = 8;

/// A cup's top run: layers `base..height` are of `color`.
#[derive(Clone, Copy, Default)]
struct Run {
    color: u8,
    base: u8,
    height: u8,
}

/// The run that shows when a cup is poured down to each height.
type Runs = [Run; MOST_LAYERS + 1];

fn runs_of(cup: &Cup) -> Runs {
    let (mut runs, mut height) = (Runs::default(), 0);
    for run in cup.layers().chunk_by(u8::eq) {
        let base = height;
        for &color in run {
            height += 1;
            runs[usize::from(height)] = Run { color, base, height };
        }
    }
    runs
}

/// The player's position. The masks are sets of cups.
#[derive(Clone)]
struct Position<'a> {
    runs: &'a [Runs],
    capacity: u8,
    rules: Rules,
    tops: [Run; MOST_CUPS],
    showing: [u32; MAX_COLORS],
    empty: u32,
    mixed: u32,
    /// Neither full nor empty.
    open: u32,
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cup = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        cup
    })
}

impl<'a> Position<'a> {
    fn new(cups: &[Cup], runs: &'a [Runs], rules: Rules) -> Self {
        let (tops, showing) = ([Run::default(); MOST_CUPS], [0; MAX_COLORS]);
        let capacity = cups[0].capacity() as u8;
        let mut position =
            Self { runs, capacity, rules, tops, showing, empty: 0, mixed: 0, open: 0 };
        for (index, cup) in cups.iter().enumerate() {
            position.set(index, position.run_at(index, cup.height() as u8));
        }
        position
    }

    /// Plays until sorted, giving the moves taken, or until no pour looks useful.
    fn play(&mut self, mood: Mood, dice: &mut Dice) -> Option<u64> {
        let mut moves = 0;
        while self.mixed | self.open != 0 {
            let overlooks = mood == Mood::Careless && dice.below(3) == 0;
            let hasty = if overlooks { self.start_a_cup(mood, dice) } else { None };
            let (from, to) =
                hasty.or_else(|| self.join(dice)).or_else(|| self.start_a_cup(mood, dice))?;
            let (source, target) = (self.tops[from], self.tops[to]);
            let layers = source.height - source.base;
            moves += if self.rules == Rules::Ball { layers.into() } else { 1 };
            self.set(from, self.run_at(from, source.base));
            self.set(to, Run { color: source.color, height: target.height + layers, ..target });
        }
        Some(moves)
    }

    /// First choice: a whole run onto its colour, into a pure cup if possible. A pure cup is poured
    /// onto a mixed one only to get an empty cup when there is none.
    fn join(&self, dice: &mut Dice) -> Option<(usize, usize)> {
        let mut pick = Lottery::default();
        for to in members(self.open) {
            let target = self.tops[to];
            for from in members(self.showing[usize::from(target.color)] & !(1 << to)) {
                let source = self.tops[from];
                let (pure_source, pure_target) = (source.base == 0, target.base == 0);
                let from_mixed = select_unpredictable(pure_target, 12, 4);
                let from_pure = select_unpredictable(
                    pure_target,
                    12 * usize::from(source.height <= target.height),
                    usize::from(self.empty == 0),
                );
                let tickets = select_unpredictable(pure_source, from_pure, from_mixed);
                let fits = source.height - source.base <= self.capacity - target.height;
                pick.enter((from, to), tickets * usize::from(fits), dice);
            }
        }
        pick.winner()
    }

    /// Second choice: into an empty cup.
    fn start_a_cup(&self, mood: Mood, dice: &mut Dice) -> Option<(usize, usize)> {
        let to = members(self.empty).next()?;
        let mut pick = Lottery::default();
        for from in members(self.mixed) {
            let places = self.showing[usize::from(self.tops[from].color)];
            let tickets = match mood {
                Mood::Careless => 1,
                Mood::Ordinary => (places.count_ones() as usize).pow(2),
                Mood::Careful => {
                    members(places & self.mixed).map(|cup| self.promise(cup)).sum::<usize>().pow(4)
                }
            };
            pick.enter((from, to), tickets, dice);
        }
        pick.winner()
    }

    /// How inviting a cup looks once its top run is gone: 1, plus 1 if the colour under it shows
    /// elsewhere, plus 1 if that colour is its last.
    fn promise(&self, cup: usize) -> usize {
        let under = self.run_at(cup, self.tops[cup].base);
        1 + usize::from(self.showing[usize::from(under.color)] != 0) + usize::from(under.base == 0)
    }

    fn run_at(&self, cup: usize, height: u8) -> Run {
        self.runs[cup][usize::from(height)]
    }

    #[inline(always)]
    fn set(&mut self, cup: usize, run: Run) {
        let with = |set: u32, member: bool| set & !(1 << cup) | u32::from(member) << cup;
        self.showing[usize::from(self.tops[cup].color)] &= !(1 << cup);
        self.showing[usize::from(run.color)] |= u32::from(run.height > 0) << cup;
        self.empty = with(self.empty, run.height == 0);
        self.mixed = with(self.mixed, run.base > 0);
        self.open = with(self.open, (run.height > 0) & (run.height < self.capacity));
        self.tops[cup] = run;
    }
}

/// Draws one entry, with chances in proportion to its tickets, without keeping a list.
#[derive(Default)]
struct Lottery {
    tickets: usize,
    winner: (usize, usize),
}

impl Lottery {
    fn winner(&self) -> Option<(usize, usize)> {
        (self.tickets > 0).then_some(self.winner)
    }

    fn enter(&mut self, pour: (usize, usize), tickets: usize, dice: &mut Dice) {
        self.tickets += tickets;
        let wins = dice.below(self.tickets) < tickets;
        self.winner = select_unpredictable(wins, pour, self.winner);
    }
}
