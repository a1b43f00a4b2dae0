//! A position as the simulated players see it: the top run of each cup, and sets of cups that
//! answer their questions at a glance. The players move balls a run at a time too.

use crate::water_sort::board::{Board, Cup, Features, LockView};
use crate::water_sort::packed::{NO_COLOR, PackedPour, Run, RunTable};
use crate::water_sort::sets::cups_in;

const MOST_CUPS: usize = 64;

/// For each colour, a set of cups as bits.
type CupsByColor = [u64; NO_COLOR as usize + 1];

pub(super) fn has(cups: u64, cup: usize) -> bool {
    cups >> cup & 1 == 1
}

/// Whether some of these capacities add up to `layers`. From 128 layers on, it is taken that they
/// do.
fn may_fill(capacities: impl Iterator<Item = usize>, layers: usize) -> bool {
    let sums = || capacities.fold(1u128, |sums, capacity| sums | sums << capacity);
    layers == 0 || layers >= 128 || sums() >> layers & 1 == 1
}

/// What never changes about a cup.
struct CupFacts {
    cup: Cup,
    /// The cups that no rule tells from this one, itself among them.
    alike: u64,
}

/// What never changes about a board.
pub(super) struct BoardFacts {
    cups: Vec<CupFacts>,
    run_table: RunTable,
    givers: u64,
    takers: CupsByColor,
    /// For each colour, the cups that can be complete with it.
    keepers: CupsByColor,
    /// For each colour, the keepers that hold exactly all of it.
    exact: CupsByColor,
    seals_full_cups: bool,
    /// The keepers in which a colour can end, because the rest of it fills other keepers exactly.
    homes: CupsByColor,
}

impl BoardFacts {
    pub(super) fn new(board: &Board) -> Self {
        let cups = board.cups();
        let those = |test: &dyn Fn(&Cup) -> bool| {
            cups.iter().rev().fold(0u64, |set, cup| set << 1 | u64::from(test(cup)))
        };
        let locks = cups.iter().filter_map(Cup::lock);
        let special = locks.fold(those(&|cup| cup.lock().is_some()), |all, lock| {
            lock.cups().fold(all, |all, cup| all | 1 << cup)
        });
        let cup_facts = |(index, cup): (usize, &Cup)| {
            let like =
                those(&|other| (other.capacity(), other.rule()) == (cup.capacity(), cup.rule()));
            let alike = if has(special, index) { 1 << index } else { like & !special };
            CupFacts { cup: *cup, alike }
        };
        let none = [0; _];
        let mut facts = Self {
            cups: cups.iter().enumerate().map(cup_facts).collect(),
            run_table: RunTable::of(board),
            givers: those(&|cup| cup.rule().gives),
            takers: none,
            keepers: none,
            exact: none,
            seals_full_cups: board.seals_full_cups(),
            homes: none,
        };
        for (color, total) in board.totals().iter().map(|&total| usize::from(total)).enumerate() {
            let keepers = those(&|cup| cup.rule().can_keep(color as u8));
            let is_home = |&cup: &usize| {
                let others = cups_in(keepers & !(1 << cup)).map(|other| cups[other].capacity());
                total.checked_sub(cups[cup].capacity()).is_some_and(|rest| may_fill(others, rest))
            };
            let exact = keepers & those(&|cup| cup.capacity() == total);
            facts.takers[color] = those(&|cup| cup.rule().takes(color as u8));
            facts.keepers[color] = keepers;
            facts.exact[color] = exact;
            facts.homes[color] =
                cups_in(keepers).filter(is_home).fold(0, |set, cup| set | 1 << cup);
        }
        facts
    }

    pub(super) fn start(&self) -> Position<'_> {
        let (tops, showing) = ([Run { color: NO_COLOR, ..Run::default() }; MOST_CUPS], [0; _]);
        let mut position = Position {
            facts: self,
            tops,
            showing,
            partly_full: 0,
            sorted: 0,
            served: 0,
            at_home: 0,
            locked: 0,
            runs_left: 0,
        };
        for (index, cup_facts) in self.cups.iter().enumerate() {
            let top = self.run_table.at(index as u8, cup_facts.cup.height() as u8);
            position.set(index, top);
            position.runs_left += self.run_table.runs(index as u8, top).skip(1).count();
            position.locked |= u64::from(cup_facts.cup.lock().is_some()) << index;
        }
        position
    }
}

#[derive(Clone)]
pub(super) struct Position<'a> {
    facts: &'a BoardFacts,
    tops: [Run; MOST_CUPS],
    showing: CupsByColor,
    partly_full: u64,
    /// The cups that are complete, or would be but for a lock.
    sorted: u64,
    served: u64,
    /// The cups that hold one colour, and are homes for it.
    at_home: u64,
    locked: u64,
    /// How many runs still lie on another, as they were dealt.
    runs_left: usize,
}

impl Position<'_> {
    /// Whether its own [`pour`](Self::pour) and [`is_won`](Self::is_won) are right for such a
    /// board.
    pub(super) fn claims(features: Features) -> bool {
        use Features as F;
        (F::BALLS | F::HIDING | F::SIZES | F::CUP_RULES | F::LOCKS | F::SEALING).contains(features)
    }

    pub(super) fn top(&self, cup: usize) -> Run {
        self.tops[cup]
    }

    pub(super) fn room(&self, cup: usize) -> u8 {
        self.tops[cup].room()
    }

    /// Whether a cup is one in which `color` can end.
    pub(super) fn is_home(&self, cup: usize, color: u8) -> bool {
        has(self.facts.homes[usize::from(color)], cup)
    }

    /// Whether a cup can be a home that holds all of this colour.
    pub(super) fn holds_all(&self, cup: usize, color: u8) -> bool {
        has(self.facts.exact[usize::from(color)], cup)
    }

    /// Whether a pour would seal a cup that is no home for its colour, which loses the game.
    pub(super) fn would_misplace(&self, from: usize, to: usize) -> bool {
        let (source, color) = (self.tops[from], usize::from(self.tops[from].color));
        self.facts.seals_full_cups
            && has(self.facts.keepers[color] & !self.facts.homes[color], to)
            && self.tops[to].base == 0
            && source.len() >= self.room(to)
    }

    pub(super) fn is_won(&self) -> bool {
        let done = self.sorted & !self.locked | self.empty();
        done.count_ones() as usize == self.facts.cups.len()
    }

    fn empty(&self) -> u64 {
        self.showing[usize::from(NO_COLOR)]
    }

    /// The cups that can be poured out of.
    pub(super) fn sources(&self) -> u64 {
        self.facts.givers & !(self.locked | self.served | self.empty())
    }

    /// The cups that hold something and could take more.
    pub(super) fn targets(&self) -> u64 {
        self.partly_full & !self.locked
    }

    /// The [targets](Self::targets) that hold a single colour, and in which that colour can end.
    pub(super) fn homes_begun(&self) -> u64 {
        self.targets() & self.at_home
    }

    pub(super) fn empty_targets(&self) -> u64 {
        self.empty() & !self.locked
    }

    pub(super) fn showing(&self, color: u8) -> u64 {
        self.showing[usize::from(color)]
    }

    pub(super) fn takers(&self, color: u8) -> u64 {
        self.facts.takers[usize::from(color)]
    }

    pub(super) fn alike(&self, cup: usize) -> u64 {
        self.facts.cups[cup].alike
    }

    pub(super) fn runs_left(&self) -> usize {
        self.runs_left
    }

    /// A hash of the position, which does not change if interchangeable pure cups swap contents.
    pub(super) fn hash(&self) -> u64 {
        let cups = self.facts.cups.iter().zip(self.tops).zip(0..);
        cups.fold(self.locked, |sum, ((cup_facts, top), cup)| {
            let place = if top.base == 0 { cup_facts.alike.trailing_zeros() as u8 } else { cup };
            let word = u64::from(u32::from_le_bytes([top.color, top.base, top.height, place]));
            let spread = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let hash = (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            sum.wrapping_add(hash ^ hash >> 32)
        })
    }

    /// Makes a legal pour, and says whether it uncovered another run.
    pub(super) fn pour(&mut self, from: usize, to: usize) -> bool {
        let (source, target) = (self.tops[from], self.tops[to]);
        let pour = PackedPour { from: from as u8, to: to as u8, source, target };
        let (left, filled) = pour.result(source.len().min(target.room()), &self.facts.run_table);
        self.set(from, left);
        self.set(to, filled);
        if self.locked != 0 {
            self.open_locks();
        }
        let uncovers = left.base < source.base;
        self.runs_left -= usize::from(uncovers);
        uncovers
    }

    /// Updates the position after a pour that was made on `board`. `uncovers` says whether the pour
    /// uncovered a run that had lain buried since the start.
    pub(super) fn copy_pour(&mut self, board: &Board, [from, to]: [usize; 2], uncovers: bool) {
        let cups = board.cups();
        let those = |test: &dyn Fn(&Cup) -> bool| {
            cups.iter().rev().fold(0u64, |set, cup| set << 1 | u64::from(test(cup)))
        };
        self.set(from, Run::on_top_of(&cups[from]));
        self.set(to, Run::on_top_of(&cups[to]));
        self.locked = those(&|cup| cup.lock().is_some());
        self.served = those(&|cup| board.is_served(cup));
        self.runs_left -= usize::from(uncovers);
    }

    /// Call this after a player who is thinking ahead has imagined a pour that uncovers this cup's
    /// top run. If that run was hidden, the player cannot know its colour, so the cup is left out
    /// of the rest of the plan.
    pub(super) fn forget_if_hidden(&mut self, cup: usize) {
        if self.facts.cups[cup].cup.is_hidden(usize::from(self.tops[cup].height) - 1) {
            self.showing[usize::from(self.tops[cup].color)] &= !(1 << cup);
            self.partly_full &= !(1 << cup);
        }
    }

    #[inline(always)]
    fn set(&mut self, cup: usize, top: Run) {
        let (facts, bit, color) = (self.facts, 1u64 << cup, usize::from(top.color));
        let only_if = |is_member: bool| u64::from(is_member) << cup;
        let is_full = top.room() == 0;
        let filled = only_if(is_full & (top.base == 0));
        self.showing[usize::from(self.tops[cup].color)] &= !bit;
        self.showing[color] |= bit;
        self.partly_full = self.partly_full & !bit | only_if(!is_full & (top.height > 0));
        self.sorted = self.sorted & !bit | filled & facts.keepers[color];
        self.at_home = self.at_home & !bit | only_if(top.base == 0) & facts.homes[color];
        self.served |=
            if facts.seals_full_cups { self.sorted } else { filled & facts.exact[color] };
        self.tops[cup] = top;
    }

    fn open_locks(&mut self) {
        while let Some(cup) = cups_in(self.locked).find(|&cup| self.is_due(cup)) {
            self.locked &= !(1 << cup);
        }
    }

    fn is_due(&self, cup: usize) -> bool {
        self.facts.cups[cup].cup.lock().is_some_and(|lock| lock.is_due(self))
    }
}

impl LockView for Position<'_> {
    #[inline]
    fn complete_cups(&self, color: Option<u8>) -> u128 {
        (self.sorted & !self.locked & color.map_or(u64::MAX, |color| self.showing(color))).into()
    }

    #[inline]
    fn height_if_open(&self, cup: u8) -> Option<u8> {
        (!has(self.locked, cup.into())).then_some(self.tops[usize::from(cup)].height)
    }
}
