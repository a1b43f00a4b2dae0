//! The game against luck on the boards that [digs](DigState) cover. The player's moves are digs.
//!
//! Pruning rule: a colour is *settled* once it will need all its cups for good, wherever its unknown
//! layers lie. Digging out a run of it takes no cup, now or later, and what that uncovers can only
//! help. So such a dig is made at once. Settled colours then vanish as soon as they show, which
//! makes them interchangeable: the opponent need try only one, and the hash leaves them out.
//!
//! A win takes far longer to prove than a loss, since every choice of the opponent's must be answered.
//! With three cups to spare most positions are won, so each is first played by a *wasteful* player,
//! who never takes a cup back from a colour that has all of its own. That settles colours much
//! sooner, and what this player wins is won.

mod hash;
mod ranked;

use self::ranked::Ranked;
use super::bag::{Bag, Uncovered, most_revealed};
use super::history::History;
use super::knowledge::Knowledge;
use super::referee::Referee;
use super::verdicts::{MOST_DEPTH, Verdicts};
use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::water_sort::board::{Board, Cup, CupRule, Goal, Pour, UNKNOWN};
use crate::water_sort::packed::{DigState, Run, RunTable};
use crate::water_sort::search::zobrist::{Zobrist, zobrist};
use crate::water_sort::sets::{Array, CupSet};

/// A position is copied at each dig, so it is kept small.
const MOST_CUPS: usize = 32;

pub(super) fn claims(board: &Board) -> bool {
    DigState::COVERS.contains(board.features()) && board.cups.len() < MOST_CUPS
}

/// Whether a position that this search loses is lost. It plays as if every cup were plain, and as tall
/// as the tallest. In any real position the uncovered layers lie on their own colour or in pure cups,
/// so each real dig is possible in that easier game too.
pub(super) fn is_optimistic_on(board: &Board) -> bool {
    let fills_cups = |&total: &u16| usize::from(total).is_multiple_of(tallest(board));
    board.cups.len() < MOST_CUPS
        && board.goal != Goal::Named
        && board.cups.iter().all(|cup| !cup.rule().takes_any)
        && board.totals().iter().all(fills_cups)
}

fn tallest(board: &Board) -> usize {
    board.cups.iter().map(Cup::capacity).max().unwrap_or(1)
}

impl Referee for Search<'_> {
    fn is_sure(&mut self, board: &Board) -> Result<bool, Stopped> {
        self.is_sure_with(board, self.bag, 0)
    }

    fn is_sure_after_reveal(&mut self, board: &Board, pour: Pour) -> Result<bool, Stopped> {
        self.dig_wins(&self.position(board, self.bag), pour.from as u8, 0)
    }
}

#[derive(Clone)]
struct Position {
    digs: DigState,
    bag: Bag,
    tops: Array<Run, MOST_CUPS>,
    mixed: u32,
    /// A cupful, less the most layers of each colour that mixed cups could ever hold. Above zero,
    /// the colour is settled.
    unhoused: Array<i16, MOST_CUPS>,
    /// For the wasteful player, the colours that keep their cups. Their excess is no longer counted.
    kept: Option<u32>,
}

impl Position {
    fn is_settled(&self, color: u8) -> bool {
        self.unhoused[color] > 0 || self.is_kept(color)
    }

    fn is_kept(&self, color: u8) -> bool {
        self.kept.is_some_and(|kept| kept.has(color))
    }
}

/// The most layers of its colour that a run's place can hold while its cup is mixed.
fn housing(run: Run) -> i16 {
    if run.is_pure() { run.len().into() } else { run.headroom().into() }
}

pub(super) struct Search<'a> {
    board: &'a Board,
    bag: &'a Bag,
    capacity: u8,
    totals: &'a [u16],
    /// Only its runs of known layers are ever read.
    run_table: RunTable,
    /// The most [`housing`] that an unknown layer can bring its colour.
    most_housing: i16,
    /// The cups that no colour needs at the end. With no more mixed cups than these, every colour
    /// can have its cups at once, and nothing can go wrong.
    cups_to_spare: u32,
    /// Whether the wasteful player goes first. It changes no verdict.
    pub(super) tries_wasteful: bool,
    zobrist: &'static Zobrist,
    verdicts: Verdicts,
    history: History,
    budget: &'a Budget,
    meter: Meter<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        Knowledge { board, bag }: &'a Knowledge,
        bytes: usize,
        budget: &'a Budget,
    ) -> Self {
        let capacity = tallest(board);
        let plain = |cup: &Cup| {
            Cup::new(capacity, cup.layers()).special(cup.hidden(), CupRule::PLAIN, None)
        };
        let cups: Vec<Cup> = board.cups.iter().map(plain).collect();
        let lowest_unknown =
            (1..capacity).find(|&layer| board.cups.iter().any(|cup| cup.is_unknown(layer)));
        let layers: usize = board.totals().iter().map(|&total| usize::from(total)).sum();
        let cups_to_spare = (board.cups.len() - layers / capacity) as u32;
        Self {
            board,
            bag,
            capacity: capacity as u8,
            totals: board.totals(),
            run_table: RunTable::of_cups(&cups, board.reveal),
            most_housing: lowest_unknown.map_or(1, |layer| capacity - layer) as i16,
            cups_to_spare,
            tries_wasteful: cups_to_spare > 2,
            zobrist: zobrist(),
            verdicts: Verdicts::within(bytes),
            history: History::new(board),
            budget,
            meter: budget.meter(),
        }
    }

    /// `board` is any position of the game, and `bag` has what is still unknown in it. `depth` is
    /// that of the search that asks, since the two share a stack.
    pub(super) fn is_sure_with(
        &mut self,
        board: &Board,
        bag: &Bag,
        depth: usize,
    ) -> Result<bool, Stopped> {
        self.is_sure_from(&self.position(board, bag), depth)
    }

    fn position(&self, board: &Board, bag: &Bag) -> Position {
        let (cups, bag) = (&board.cups, bag.clone());
        let (mut tops, mut mixed) = (Array::default(), 0);
        let mut unhoused = Array([i16::from(self.capacity); MOST_CUPS]);
        bag.colors()
            .cups()
            .for_each(|color| unhoused[color] -= self.most_housing * bag.count(color) as i16);
        for (index, cup) in (0..).zip(cups) {
            let top = Run { capacity: self.capacity, ..Run::on_top_of(cup) };
            (tops[index], mixed) = (top, u32::with(mixed, index, !top.is_pure()));
            let is_known = |run: &Run| run.color != UNKNOWN;
            for run in self.run_table.runs(index, top).filter(|run| !top.is_pure() && is_known(run))
            {
                unhoused[run.color] -= housing(run);
            }
        }
        Position {
            digs: DigState::new(&tops.0[..cups.len()]),
            bag,
            tops,
            mixed,
            unhoused,
            kept: None,
        }
    }

    /// The player's turn: whether some dig wins.
    fn is_sure_from(&mut self, position: &Position, depth: usize) -> Result<bool, Stopped> {
        if position.mixed.count_ones() <= self.cups_to_spare {
            return Ok(true);
        } else if depth > MOST_DEPTH {
            return Err(Stopped);
        }
        let is_settled = |&cup: &u8| position.is_settled(position.tops[cup].color);
        let settled =
            position.mixed.cups().filter(is_settled).fold(0, |all, cup| all | u32::of(cup));
        if let Some(cup) = settled.cups().find(|&cup| !self.hides_next(position, cup)) {
            return self.dig_wins(position, cup, depth);
        }
        let hash = self.hash(position);
        if let Some(known) = self.verdicts.get(hash) {
            return Ok(known);
        }
        self.meter.step()?;
        if self.tries_wasteful && position.kept.is_none() {
            let mut wasteful = Position { kept: Some(0), ..position.clone() };
            (0..self.totals.len() as u8).for_each(|color| self.keep(&mut wasteful, color));
            if self.is_sure_from(&wasteful, depth)? {
                return self.verdicts.put(hash, true, self.budget).map(|()| true);
            }
        }
        let mut ranked = match settled.lowest() {
            Some(cup) => Ranked::only(cup),
            None => self.possible_digs(position),
        };
        let mut is_sure = false;
        while !is_sure && let Some(cup) = ranked.pop() {
            is_sure = self.dig_wins(position, cup, depth)?;
        }
        self.verdicts.put(hash, is_sure, self.budget)?;
        Ok(is_sure)
    }

    /// The opponent's turn: whether digging a cup wins whatever it uncovers.
    fn dig_wins(&mut self, position: &Position, cup: u8, depth: usize) -> Result<bool, Stopped> {
        let (dug, bag) = (position.tops[cup], &position.bag);
        let most =
            most_revealed(&self.board.cups[usize::from(cup)], dug.base.into(), self.board.reveal);
        if most == 0 {
            let mut next = position.clone();
            let under = self.run_table.under(cup, dug);
            next.unhoused[under.color] += housing(under);
            return self.is_sure_from(self.uncover(&mut next, cup, under), depth + 1);
        }
        let is_settled = |&color: &u8| position.is_settled(color);
        let mut colors = bag.colors();
        // A settled colour that is ruled out somewhere is not like the others.
        if !bag.ruled_out().any(|(_, color)| is_settled(&color)) {
            bag.colors()
                .cups()
                .filter(is_settled)
                .skip(1)
                .for_each(|color| colors ^= u64::of(color));
        }
        let (place, mut ranked) = ((cup.into(), dug.base.into()), Ranked::default());
        for color in colors.cups() {
            let refutations = (*self.history.count(place.0, place.1, color)).min(1 << 16);
            ranked.push(nastiness(position, color, refutations), color);
        }
        while let Some(color) = ranked.pop() {
            // A run of a settled colour is dug out at once, so it may as well come a layer at a time.
            let most = if is_settled(&color) { 1 } else { most };
            for layers in 1..=most {
                let uncovered = Uncovered { color, layers };
                let Some(bag) = bag.after(cup, uncovered, most) else { continue };
                let mut next = Position { bag, digs: position.digs.clone(), ..*position };
                let under = self.revealed_run(&mut next, cup, uncovered);
                if !self.is_sure_from(self.uncover(&mut next, cup, under), depth + 1)? {
                    *self.history.count(place.0, place.1, color) += 1;
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The run that these layers make under a cup's top run, with any visible ones of their colour
    /// below. What was allowed for their housing is taken out of the position.
    fn revealed_run(
        &self,
        position: &mut Position,
        cup: u8,
        Uncovered { color, layers }: Uncovered,
    ) -> Run {
        let dug = position.tops[cup];
        let mut run = Run { color, base: dug.base - layers, height: dug.base, ..dug };
        position.unhoused[color] += self.most_housing * i16::from(layers);
        let below = self.run_table.under(cup, run);
        if below.color == color {
            position.unhoused[color] += housing(below);
            run.base = below.base;
        }
        run
    }

    /// Digs out a cup's top run, which leaves `under` on top. Its housing must not be counted yet.
    fn uncover<'p>(&self, position: &'p mut Position, cup: u8, under: Run) -> &'p Position {
        let dug = std::mem::replace(&mut position.tops[cup], under);
        position.digs.dig_counting(
            dug,
            under,
            [dug, under].map(|run| !position.is_kept(run.color)),
        );
        position.unhoused[dug.color] += housing(dug);
        position.unhoused[under.color] -= housing(under) * i16::from(!under.is_pure());
        position.mixed = position.mixed.with(cup, !under.is_pure());
        self.keep(position, dug.color);
        self.keep(position, under.color);
        position
    }

    /// Lets the wasteful player leave a colour its cups, if it now takes up all that it will fill.
    fn keep(&self, position: &mut Position, color: u8) {
        let in_other_cups = self.totals[usize::from(color)] as i16 - i16::from(self.capacity);
        if let Some(kept) = &mut position.kept
            && position.digs.excess(color) > in_other_cups
        {
            *kept |= u32::of(color);
        }
    }

    fn hides_next(&self, position: &Position, cup: u8) -> bool {
        self.board.cups[usize::from(cup)].is_unknown(usize::from(position.tops[cup].base) - 1)
    }

    /// The cups that can be dug, best first. A dig is better if it gives the opponent no choice, if
    /// it takes no cup, if its colour has many layers on top or in the bag, and if its cup is nearly
    /// dug out. The weights were tuned on the benchmark, and change no verdict.
    fn possible_digs(&self, position: &Position) -> Ranked {
        let (digs, mut showing, mut ranked) =
            (&position.digs, Array::<u32, MOST_CUPS>::default(), Ranked::default());
        position.mixed.cups().for_each(|cup| showing[position.tops[cup].color] += 1);
        for cup in position.mixed.cups() {
            let top = position.tops[cup];
            let worth = match digs.needs_a_cup(top) {
                true if digs.free_cups() == 0 => continue,
                true => 6 * showing[top.color] + 4 * u32::from(position.bag.count(top.color)),
                false => 32,
            };
            let work = 8 * u32::from(top.base) + 40 * u32::from(self.hides_next(position, cup));
            ranked.push(256 + worth - work, cup);
        }
        ranked
    }
}

/// How likely a colour is to refute a dig if the opponent uncovers it. Where its `refutations` so far
/// do not tell, the worst is one that has no cup, and no room on other runs.
fn nastiness(position: &Position, color: u8, refutations: u32) -> u32 {
    let excess = position.digs.excess(color);
    let lack_of_room = if excess > 0 { 0 } else { (excess + 15).max(1) as u32 };
    u32::from(!position.is_settled(color)) << 23 | refutations << 4 | lack_of_room
}
