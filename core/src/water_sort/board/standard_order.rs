//! The standard order of a board's cups, which fingerprints and scores rest on. Users store both,
//! so it is frozen.
//!
//! Cups are marked with hashes of what they hold and name. While some tie, each is singled out in
//! turn, and those that give the lowest marks are followed up. Nothing in this depends on how the
//! board was written, so its rearrangements all end in the same set of orders. The standard one is
//! that which spells lowest. A collision of marks could cost time, but not change that.
//!
//! Two orders that spell alike reveal a symmetry, and what a symmetry repeats is skipped.

use std::collections::BTreeMap;

use super::{Board, Cup, CupRule, Goal, Lock, MAX_COLORS, Reveal, Rules};
use crate::budget::{Meter, Stopped};
use crate::error::in_range;
use crate::spelling::Spelling;
use crate::{Budget, Error};

/// The text that a fingerprint hashes.
pub(crate) fn spelling(board: &Board, budget: &Budget) -> Result<Spelling, Error> {
    Ok(spelled(&standard_board(board, budget)?))
}

/// The board with its cups in standard order, and its colours numbered as they first appear. Its
/// labels no longer match those numbers.
pub(crate) fn standard_board(board: &Board, budget: &Budget) -> Result<Board, Error> {
    let cups = board.cups();
    // Only a position with extra cups can have more.
    in_range("cups", cups.len() as u64, 1..=64)?;
    let named = cups.iter().filter_map(Cup::lock).flat_map(Lock::cups);
    let mut search = Search {
        board,
        named: named.fold(0, |all, cup| all | 1 << cup),
        orders: BTreeMap::new(),
        symmetries: Vec::new(),
        meter: budget.meter(),
    };
    let mut marks: Vec<u64> = cups.iter().map(own_mark).collect();
    refine(board, &mut marks);
    if search.first_tie(&marks).is_none() {
        return Ok(rearranged(board, &order_by(&marks)));
    }
    search.follow(&marks, &mut Vec::new())?;
    let (_, order) = search.orders.pop_first().expect("the first choices lead to an order");
    Ok(rearranged(board, &order))
}

struct Search<'a> {
    board: &'a Board,
    /// The cups that closed locks name, as bits.
    named: u64,
    /// The first order found for each spelling.
    orders: BTreeMap<Spelling, Vec<usize>>,
    /// Each gives, for each cup, the cup that can take its place.
    symmetries: Vec<Vec<usize>>,
    meter: Meter<'a>,
}

impl Search<'_> {
    /// Finds the orders that follow once the cups of `path` have been singled out.
    fn follow(&mut self, marks: &[u64], path: &mut Vec<usize>) -> Result<(), Stopped> {
        let Some(tied) = self.first_tie(marks) else {
            self.note(order_by(marks));
            return Ok(());
        };
        let mut choices = Vec::new();
        for cup in tied {
            self.meter.steps(marks.len())?;
            let mut marks = marks.to_vec();
            marks[cup] = mix(marks[cup], path.len() as u64);
            refine(self.board, &mut marks);
            choices.push((
                marks.iter().fold(0, |sum: u64, &mark| sum.wrapping_add(mark)),
                cup,
                marks,
            ));
        }
        let lowest = choices.iter().map(|(sum, ..)| *sum).min();
        for (_, cup, marks) in choices.iter().filter(|(sum, ..)| Some(*sum) == lowest) {
            if self.repeats(path, *cup) {
                continue;
            }
            path.push(*cup);
            self.follow(marks, path)?;
            path.pop();
            if (0..path.len()).any(|depth| self.repeats(&path[..depth], path[depth])) {
                break;
            }
        }
        Ok(())
    }

    fn note(&mut self, order: Vec<usize>) {
        let spelling = spelled(&rearranged(self.board, &order));
        let earlier = self.orders.entry(spelling).or_insert_with(|| order.clone());
        if *earlier != order {
            let mut symmetry = vec![0; order.len()];
            order.iter().zip(earlier).for_each(|(&cup, &mut other)| symmetry[cup] = other);
            self.symmetries.push(symmetry);
        }
    }

    /// Whether symmetries that leave `path` alone turn `cup` into one that is tried before it.
    fn repeats(&self, path: &[usize], cup: usize) -> bool {
        let keeps_path = |symmetry: &&Vec<usize>| path.iter().all(|&cup| symmetry[cup] == cup);
        let symmetries: Vec<_> = self.symmetries.iter().filter(keeps_path).collect();
        let (mut reached, mut waiting) = (1u64 << cup, vec![cup]);
        while let Some(next) = waiting.pop() {
            for other in symmetries.iter().map(|symmetry| symmetry[next]) {
                if other < cup {
                    return true;
                }
                if reached >> other & 1 == 0 {
                    reached |= 1 << other;
                    waiting.push(other);
                }
            }
        }
        false
    }

    /// The cups with the lowest shared mark. Copies that no lock names spell alike in any order,
    /// so they are no tie.
    fn first_tie(&self, marks: &[u64]) -> Option<Vec<usize>> {
        let look = |index: usize| {
            let cup = &self.board.cups()[index];
            (own_mark(cup), cup.layers(), cup.rule(), cup.lock(), self.named & 1 << index)
        };
        let order = order_by(marks);
        let mut groups = order.chunk_by(|&one, &other| marks[one] == marks[other]);
        groups.find(|tied| tied[1..].iter().any(|&cup| look(cup) != look(tied[0]))).map(Vec::from)
    }
}

fn order_by(marks: &[u64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..marks.len()).collect();
    order.sort_by_key(|&cup| marks[cup]);
    order
}

fn hidden_places(cup: &Cup) -> impl Iterator<Item = u64> {
    (0..cup.height()).filter(|&layer| cup.is_hidden(layer)).map(|layer| layer as u64)
}

/// A hash of all about a cup that has no other cup's or colour's number in it. A new attribute must
/// be mixed in only where a cup has it, so that other boards keep their order.
fn own_mark(cup: &Cup) -> u64 {
    let CupRule { gives, receives, only, spare, takes_any, target } = cup.rule();
    let lock = cup.lock().map_or([0; 2], Lock::sort_and_number);
    let flags = [gives, receives, only.is_some(), spare].map(u8::from);
    let bytes = [cup.capacity() as u8, cup.height() as u8].into_iter().chain(flags).chain(lock);
    let vessel = bytes.fold(0, |all, byte| all << 8 | u64::from(byte));
    let layers = cup.layers();
    let lowest_alike = |color| layers.iter().take_while(|&other| other != color).count() as u64;
    let pattern = layers.iter().fold(0, |all, color| all << 4 | lowest_alike(color));
    let later_flags = [(takes_any, 100), (target, 101)].into_iter();
    let later_flags = later_flags.filter_map(|(is_set, role)| is_set.then_some(role));
    hidden_places(cup).chain(later_flags).fold(mix(mix(0, vessel), pattern), mix)
}

/// Each colour that a cup holds or names, with a number for the part that it plays there.
fn roles(cup: &Cup) -> impl Iterator<Item = (u64, usize)> {
    let opener = cup.lock().and_then(Lock::color);
    let named = [cup.rule().only.map(|color| (100, color)), opener.map(|color| (101, color))];
    let all = (0..).zip(cup.layers().iter().copied()).chain(named.into_iter().flatten());
    all.map(|(role, color)| (role, usize::from(color)))
}

/// Mixes each mark with those of the cups that it shares a colour or a lock with, until no more
/// cups come apart.
fn refine(board: &Board, marks: &mut [u64]) {
    let cups = board.cups();
    let add = |sum: &mut u64, mark, role| *sum = sum.wrapping_add(mix(mark, role));
    let mut classes = 0;
    loop {
        let (mut colors, mut links) = (board.goal_cups.map(u64::from), vec![0; cups.len()]);
        for (index, cup) in cups.iter().enumerate() {
            roles(cup).for_each(|(role, color)| add(&mut colors[color], marks[index], role));
            for named in cup.lock().into_iter().flat_map(Lock::cups) {
                add(&mut links[named], marks[index], 0);
                add(&mut links[index], marks[named], 1);
            }
        }
        for ((cup, mark), link) in cups.iter().zip(&mut *marks).zip(links) {
            *mark = roles(cup).map(|(_, color)| colors[color]).fold(mix(*mark, link), mix);
        }
        let mut sorted = marks.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        if sorted.len() <= classes || sorted.len() == cups.len() {
            return;
        }
        classes = sorted.len();
    }
}

fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash.rotate_left(29).wrapping_add(!word)) * 0xbf58_476d_1ce4_e5b9;
    (product >> 64) as u64 ^ product as u64
}

/// The cups in `order`, with colours and locks renumbered. A lock that has opened is dropped.
fn rearranged(board: &Board, order: &[usize]) -> Board {
    let cups = board.cups();
    let (mut numbers, mut count) = ([None; MAX_COLORS], 0);
    for &color in order.iter().flat_map(|&cup| cups[cup].layers()) {
        if numbers[usize::from(color)].is_none() {
            (numbers[usize::from(color)], count) = (Some(count), count + 1);
        }
    }
    let number = |color: u8| numbers[usize::from(color)].expect("a cup names only colours in use");
    let place = |cup: usize| order.iter().take_while(|&&other| other != cup).count() as u8;
    let renumbered = |cup: &Cup| {
        let lock = cup.lock().map(|lock| match lock {
            Lock::Cups(_) => Lock::Cups(lock.cups().fold(0, |all, cup| all | 1 << place(cup))),
            Lock::Key { cup, layer } => Lock::Key { cup: place(cup.into()), layer },
            _ => lock.with_colors(number),
        });
        let mut plain = Cup::new(cup.capacity(), &[]);
        cup.layers().iter().for_each(|&color| plain.push(number(color)));
        let hidden = hidden_places(cup).fold(0, |all, layer| all | 1 << layer);
        plain.special(hidden, CupRule { only: cup.rule().only.map(number), ..cup.rule() }, lock)
    };
    let mut rearranged = board.with_cups(order.iter().map(|&cup| renumbered(&cups[cup])).collect());
    rearranged.goal_cups.fill(0);
    board.goal_colors().for_each(|color| rearranged.goal_cups[usize::from(number(color))] += 1);
    rearranged
}

fn spelled(board: &Board) -> Spelling {
    let mut text = Spelling::of_kind('w');
    for cup in board.cups() {
        let CupRule { gives, receives, only, spare, takes_any, target } = cup.rule();
        let layers = cup.layers().iter().map(|&color| color.into());
        text.field("cup", std::iter::once(cup.capacity() as u64).chain(layers));
        hidden_places(cup).for_each(|layer| text.field("hidden", [layer]));
        text.flag("never_gives", !gives);
        text.flag("never_receives", !receives);
        only.into_iter().for_each(|color| text.field("only", [color.into()]));
        text.flag("spare", spare);
        text.flag("takes_any", takes_any);
        text.flag("target", target);
        match cup.lock() {
            None => {}
            Some(Lock::Color(color)) => text.field("lock_color", [color.into()]),
            Some(Lock::Completed(count)) => text.field("lock_completed", [count.into()]),
            Some(Lock::ColorCups { color, count }) => {
                text.field("lock_color_cups", [color.into(), count.into()]);
            }
            Some(Lock::Moves(left)) => text.field("lock_moves", [left.into()]),
            Some(Lock::Cups(bits)) => text.field("lock_cups", [bits]),
            Some(Lock::Key { cup, layer }) => text.field("lock_key", [cup.into(), layer.into()]),
        }
    }
    match board.rules() {
        Rules::Water => {}
        Rules::Ball => text.flag("ball", true),
        Rules::WholeRun => text.flag("whole_run", true),
    }
    match board.reveal() {
        Reveal::Layer => {}
        Reveal::Run => text.flag("reveal_run", true),
    }
    text.flag("seal_full_cups", board.seals_full_cups());
    match board.goal() {
        Goal::Full => {}
        Goal::Unmixed => text.flag("unmixed", true),
        Goal::Named => text.field("goal_colors", board.goal_colors().map(u64::from)),
    }
    text
}
