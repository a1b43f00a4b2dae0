//! A game as the simulated players have it. No pour changes what lies under a cup's top run, so a
//! position is only those runs. Balls are moved a run at a time too.

use crate::water_sort::board::{Board, Cup, Lock, MAX_COLORS, MAX_LAYERS};

const MOST_CUPS: usize = 64;
/// The colour of an empty cup.
const NO_COLOR: u8 = MAX_COLORS as u8;

/// For each colour, a set of cups as bits.
type CupsByColor = [u64; MAX_COLORS + 1];

/// The cups in a set.
pub(super) fn each(mut cups: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = cups.trailing_zeros() as usize;
        cups &= cups.checked_sub(1)?;
        Some(lowest % MOST_CUPS)
    })
}

pub(super) fn has(cups: u64, cup: usize) -> bool {
    cups >> cup & 1 == 1
}

/// Whether some of these capacities add up to `layers`. From 128 layers on, it is taken that they do.
fn may_fill(capacities: impl Iterator<Item = usize>, layers: usize) -> bool {
    let sums = || capacities.fold(1u128, |sums, capacity| sums | sums << capacity);
    layers == 0 || layers >= 128 || sums() >> layers & 1 == 1
}

/// A cup's top run: layers `base..height` are of `color`.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Top {
    pub(super) color: u8,
    pub(super) base: u8,
    pub(super) height: u8,
}

impl Top {
    const EMPTY: Self = Self { color: NO_COLOR, base: 0, height: 0 };

    pub(super) fn layers(self) -> u8 {
        self.height - self.base
    }
}

/// What never changes about a cup.
struct Vessel {
    cup: Cup,
    capacity: u8,
    /// The top run once it has been poured down to each height.
    tops: [Top; MAX_LAYERS + 1],
    /// The cups that no rule tells from this one, itself among them.
    alike: u64,
}

/// What never changes about a board.
pub(super) struct Setup {
    vessels: Vec<Vessel>,
    givers: u64,
    takers: CupsByColor,
    /// The cups that can be complete in each colour, and those of them that then hold all of it.
    keepers: CupsByColor,
    exact: CupsByColor,
    seals_full_cups: bool,
    /// The keepers in which a colour can end, because the rest of it fills other keepers exactly.
    homes: CupsByColor,
}

impl Setup {
    /// `cups` are those of `board`, in any order and with their colours under any numbers.
    pub(super) fn new(board: &Board, cups: &[Cup]) -> Self {
        let those = |test: &dyn Fn(&Cup) -> bool| {
            cups.iter().rev().fold(0u64, |set, cup| set << 1 | u64::from(test(cup)))
        };
        let locks = cups.iter().filter_map(Cup::lock);
        let special = locks.fold(those(&|cup| cup.lock().is_some()), |all, lock| {
            lock.cups().fold(all, |all, cup| all | 1 << cup)
        });
        let vessel = |(index, cup): (usize, &Cup)| {
            let (mut tops, mut base) = ([Top::EMPTY; MAX_LAYERS + 1], 0);
            let bases = cup.run_bases(board.reveal());
            for (layer, &color) in (0..).zip(cup.layers()) {
                base = if bases >> layer & 1 == 1 { layer } else { base };
                tops[usize::from(layer) + 1] = Top { color, base, height: layer + 1 };
            }
            let like =
                those(&|other| (other.capacity(), other.rule()) == (cup.capacity(), cup.rule()));
            let alike = if has(special, index) { 1 << index } else { like & !special };
            Vessel { cup: *cup, capacity: cup.capacity() as u8, tops, alike }
        };
        let none = [0; MAX_COLORS + 1];
        let mut setup = Self {
            vessels: cups.iter().enumerate().map(vessel).collect(),
            givers: those(&|cup| cup.rule().gives),
            takers: none,
            keepers: none,
            exact: none,
            seals_full_cups: board.seals_full_cups(),
            homes: none,
        };
        let mut totals = [0usize; MAX_COLORS];
        cups.iter().flat_map(Cup::layers).for_each(|&color| totals[usize::from(color)] += 1);
        for (color, &total) in totals[..board.color_count()].iter().enumerate() {
            let keepers = those(&|cup| cup.rule().can_keep(color as u8));
            let is_home = |&cup: &usize| {
                let others = each(keepers & !(1 << cup)).map(|other| cups[other].capacity());
                total.checked_sub(cups[cup].capacity()).is_some_and(|rest| may_fill(others, rest))
            };
            let exact = keepers & those(&|cup| cup.capacity() == total);
            setup.takers[color] = those(&|cup| cup.rule().takes(color as u8));
            setup.keepers[color] = keepers;
            setup.exact[color] = exact;
            setup.homes[color] = each(keepers).filter(is_home).fold(0, |set, cup| set | 1 << cup);
        }
        setup
    }

    pub(super) fn start(&self) -> Position<'_> {
        let (tops, showing) = ([Top::EMPTY; MOST_CUPS], [0; MAX_COLORS + 1]);
        let mut position = Position {
            setup: self,
            tops,
            showing,
            partly_full: 0,
            sorted: 0,
            served: 0,
            at_home: 0,
            locked: 0,
            runs_left: 0,
        };
        for (index, vessel) in self.vessels.iter().enumerate() {
            position.set(index, vessel.tops[vessel.cup.height()]);
            let is_lowest_layer = |top: &&Top| top.base > 0 && top.layers() == 1;
            position.runs_left += vessel.tops.iter().filter(is_lowest_layer).count();
            position.locked |= u64::from(vessel.cup.lock().is_some()) << index;
        }
        position
    }
}

#[derive(Clone)]
pub(super) struct Position<'a> {
    setup: &'a Setup,
    tops: [Top; MOST_CUPS],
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
    pub(super) fn top(&self, cup: usize) -> Top {
        self.tops[cup]
    }

    pub(super) fn room(&self, cup: usize) -> u8 {
        self.setup.vessels[cup].capacity - self.tops[cup].height
    }

    /// Whether a cup is one in which `color` can end.
    pub(super) fn is_home(&self, cup: usize, color: u8) -> bool {
        has(self.setup.homes[usize::from(color)], cup)
    }

    /// Whether it is a home for all of that colour.
    pub(super) fn holds_all(&self, cup: usize, color: u8) -> bool {
        has(self.setup.exact[usize::from(color)], cup)
    }

    /// Whether a pour would seal a cup that is no home for its colour, which loses the game.
    pub(super) fn would_misplace(&self, from: usize, to: usize) -> bool {
        let (source, color) = (self.tops[from], usize::from(self.tops[from].color));
        self.setup.seals_full_cups
            && has(self.setup.keepers[color] & !self.setup.homes[color], to)
            && self.tops[to].base == 0
            && source.layers() >= self.room(to)
    }

    pub(super) fn is_won(&self) -> bool {
        let done = self.sorted & !self.locked | self.empty();
        done.count_ones() as usize == self.setup.vessels.len()
    }

    fn empty(&self) -> u64 {
        self.showing[usize::from(NO_COLOR)]
    }

    /// The cups that can be poured out of.
    pub(super) fn sources(&self) -> u64 {
        self.setup.givers & !(self.locked | self.served | self.empty())
    }

    /// The cups that hold something and could take more.
    pub(super) fn targets(&self) -> u64 {
        self.partly_full & !self.locked
    }

    /// Those of them that hold one colour, which can end there.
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
        self.setup.takers[usize::from(color)]
    }

    pub(super) fn alike(&self, cup: usize) -> u64 {
        self.setup.vessels[cup].alike
    }

    pub(super) fn runs_left(&self) -> usize {
        self.runs_left
    }

    /// The same if like cups of one colour each change places.
    pub(super) fn hash(&self) -> u64 {
        let cups = self.setup.vessels.iter().zip(self.tops).zip(0..);
        cups.fold(self.locked, |sum, ((vessel, top), cup)| {
            let place = if top.base == 0 { vessel.alike.trailing_zeros() as u8 } else { cup };
            let word = u64::from(u32::from_le_bytes([top.color, top.base, top.height, place]));
            let spread = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let hash = (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            sum.wrapping_add(hash ^ hash >> 32)
        })
    }

    /// Makes a legal pour, and says whether it uncovered another run.
    pub(super) fn pour(&mut self, from: usize, to: usize) -> bool {
        let (source, target) = (self.tops[from], self.tops[to]);
        let layers = source.layers().min(self.room(to));
        let left = if layers < source.layers() {
            Top { height: source.height - layers, ..source }
        } else {
            self.setup.vessels[from].tops[usize::from(source.base)]
        };
        self.set(from, left);
        self.set(to, Top { color: source.color, height: target.height + layers, ..target });
        if self.locked != 0 {
            self.open_locks();
        }
        let uncovers = left.base < source.base;
        self.runs_left -= usize::from(uncovers);
        uncovers
    }

    /// A pour in a player's mind. A cup in which it uncovers a hidden layer drops out of play.
    pub(super) fn imagine(&mut self, from: usize, to: usize) {
        let cup = &self.setup.vessels[from].cup;
        if self.pour(from, to) && cup.is_hidden(usize::from(self.tops[from].height) - 1) {
            self.showing[usize::from(self.tops[from].color)] &= !(1 << from);
            self.partly_full &= !(1 << from);
        }
    }

    #[inline(always)]
    fn set(&mut self, cup: usize, top: Top) {
        let (setup, bit, color) = (self.setup, 1u64 << cup, usize::from(top.color));
        let only_if = |is_member: bool| u64::from(is_member) << cup;
        let is_full = top.height == setup.vessels[cup].capacity;
        let filled = only_if(is_full & (top.base == 0));
        self.showing[usize::from(self.tops[cup].color)] &= !bit;
        self.showing[color] |= bit;
        self.partly_full = self.partly_full & !bit | only_if(!is_full & (top.height > 0));
        self.sorted = self.sorted & !bit | filled & setup.keepers[color];
        self.at_home = self.at_home & !bit | only_if(top.base == 0) & setup.homes[color];
        self.served |=
            if setup.seals_full_cups { self.sorted } else { filled & setup.exact[color] };
        self.tops[cup] = top;
    }

    fn open_locks(&mut self) {
        while let Some(cup) = each(self.locked).find(|&cup| self.is_due(cup)) {
            self.locked &= !(1 << cup);
        }
    }

    fn is_due(&self, cup: usize) -> bool {
        let complete = self.sorted & !self.locked;
        self.setup.vessels[cup].cup.lock().is_some_and(|lock| match lock {
            Lock::Color(color) => complete & self.showing(color) != 0,
            Lock::Completed(count) => complete.count_ones() >= count.into(),
            Lock::Cups(cups) => complete & cups != 0,
            Lock::Key { cup, layer } => {
                !has(self.locked, cup.into()) && self.tops[usize::from(cup)].height <= layer + 1
            }
        })
    }
}
