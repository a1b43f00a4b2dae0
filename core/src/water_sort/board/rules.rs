//! The plain rules, which replay every solution that the search finds.

use std::sync::Arc;

use super::goal::GoalCups;
use super::{Cup, Goal, Labels, Lock, LockView, MAX_COLORS, Reveal, UNKNOWN};
use crate::water_sort::sets::cups_in;

pub(crate) const MAX_CUPS: usize = 64;

/// How much one move carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The whole top run, or as much of it as fits.
    #[default]
    Water,
    /// One layer.
    Ball,
    /// The whole top run. A pour in which it does not fit is illegal.
    WholeRun,
}

/// A move from one cup into another. Cups count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pour {
    /// The cup that is tipped.
    pub from: usize,
    /// The cup that receives.
    pub to: usize,
}

/// What a [`Pour`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Poured {
    /// The colour that moved; see [`Board::label`].
    pub color: u8,
    /// How many layers moved.
    pub layers: usize,
    /// Whether the receiving cup is now served.
    pub serves: bool,
    /// How many hidden layers came to light in the cup that was tipped.
    pub reveals: usize,
    /// A bit for each cup that it opened.
    opened: u64,
}

impl Poured {
    /// The cups whose locks it opened.
    pub fn opens(&self) -> impl Iterator<Item = usize> + use<> {
        cups_in(self.opened)
    }
}

/// Why a pour is illegal.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Obstacle {
    SameCup,
    SourceEmpty,
    SourceServed,
    Locked,
    NeverGives,
    NeverReceives,
    TakesOnly { poured: u8, only: u8 },
    TargetFull,
    RunTooLong { layers: usize, room: usize },
    OtherColor { poured: u8, below: u8 },
}

/// A valid position of water sort.
///
/// It is read from a layout by [`str::parse`], or with more settings by [`Board::new`]. `Display`
/// writes a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) cups: Vec<Cup>,
    pub(crate) rules: Rules,
    pub(crate) reveal: Reveal,
    pub(crate) seals_full_cups: bool,
    pub(crate) goal: Goal,
    pub(crate) goal_cups: GoalCups,
    /// The number of layers of each colour, which no move changes.
    pub(super) totals: [u16; MAX_COLORS],
    pub(super) labels: Arc<Labels>,
    /// Whether any cup has or had a lock. It saves other boards a look at each cup after each pour.
    pub(super) has_locks: bool,
}

impl Board {
    /// `labels` may run on past the last colour in use.
    pub(crate) fn from_cups(cups: Vec<Cup>, rules: Rules, labels: Arc<Labels>) -> Self {
        let mut totals = [0; MAX_COLORS];
        for &color in cups.iter().flat_map(Cup::layers).filter(|&&color| color != UNKNOWN) {
            totals[usize::from(color)] += 1;
        }
        let mut board = Self {
            has_locks: cups.iter().any(|cup| cup.lock.is_some()),
            goal: if cups.iter().any(|cup| cup.rule.target) { Goal::Named } else { Goal::Full },
            goal_cups: [0; MAX_COLORS],
            reveal: Reveal::default(),
            seals_full_cups: false,
            cups,
            rules,
            totals,
            labels,
        };
        board.open_locks();
        board
    }

    /// Other cups under the same rules, goal and labels.
    pub(crate) fn with_cups(&self, cups: Vec<Cup>) -> Self {
        let Self { reveal, seals_full_cups, goal, goal_cups, .. } = *self;
        let board = Self::from_cups(cups, self.rules, self.labels.clone());
        Self { reveal, seals_full_cups, goal, goal_cups, ..board }
    }

    /// The same board with its colours numbered in this order.
    pub(crate) fn renumbered(&self, order: &[u8]) -> Self {
        let number =
            |color| order.iter().position(|&old| old == color).map_or(UNKNOWN, |n| n as u8);
        let labels = order.iter().map(|&old| self.label(old).to_owned()).collect();
        let mut board = Self { labels: Arc::new(labels), ..self.clone() };
        for (new, &old) in order.iter().enumerate() {
            board.totals[new] = self.totals[usize::from(old)];
            board.goal_cups[new] = self.goal_cups[usize::from(old)];
        }
        for cup in &mut board.cups {
            cup.slots[..cup.height.into()].iter_mut().for_each(|slot| *slot = number(*slot));
            cup.rule.only = cup.rule.only.map(number);
            cup.lock = cup.lock.map(|lock| lock.with_colors(number));
        }
        board
    }

    /// The cups, empty ones included.
    pub fn cups(&self) -> &[Cup] {
        &self.cups
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How much is revealed when a hidden layer comes to the top.
    pub fn reveal(&self) -> Reveal {
        self.reveal
    }

    /// Whether every complete cup is served, even if its colour fills others too.
    pub fn seals_full_cups(&self) -> bool {
        self.seals_full_cups
    }

    /// What finishes the board.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The colours that a [`Goal::Named`] asks for, each once for every complete cup that it needs.
    pub fn goal_colors(&self) -> impl Iterator<Item = u8> {
        (0..).zip(self.goal_cups).flat_map(|(color, cups)| std::iter::repeat_n(color, cups.into()))
    }

    /// How many layers the player cannot see.
    pub fn hidden_layers(&self) -> usize {
        self.cups.iter().map(|cup| cup.hidden.count_ones() as usize).sum()
    }

    /// How many colours there are. They are numbered from 0.
    pub fn color_count(&self) -> usize {
        self.totals().len()
    }

    /// The caller's name for a colour. It is `?` if the board has no such colour.
    pub fn label(&self, color: u8) -> &str {
        self.labels.name(color)
    }

    /// The colour with this label or, failing that, with one that differs only in letter case,
    /// outer spaces or Unicode form.
    pub fn color_named(&self, name: &str) -> Option<u8> {
        self.labels.find(name).filter(|&color| color < self.color_count()).map(|color| color as u8)
    }

    /// Whether a cup takes no further part: it is complete, and holds all of its colour or is sealed.
    pub fn is_served(&self, cup: &Cup) -> bool {
        let holds_all = || usize::from(self.totals[usize::from(cup.layers()[0])]) == cup.capacity();
        cup.is_complete() && (self.seals_full_cups || holds_all())
    }

    pub(crate) fn totals(&self) -> &[u16] {
        &self.totals[..self.totals.iter().take_while(|&&total| total > 0).count()]
    }

    pub(crate) fn runs(&self) -> usize {
        self.cups.iter().map(Cup::runs).sum()
    }

    /// The colour and the number of layers that a pour would move.
    #[inline]
    pub(crate) fn load(&self, pour: &Pour) -> Result<(u8, usize), Obstacle> {
        let (source, target) = (&self.cups[pour.from], &self.cups[pour.to]);
        if pour.from == pour.to {
            return Err(Obstacle::SameCup);
        }
        if source.is_locked || target.is_locked {
            return Err(Obstacle::Locked);
        }
        let color = self.color_given_by(source)?;
        target.check_takes(color)?;
        match self.rules {
            Rules::Water => Ok((color, source.top_run().min(target.room()))),
            Rules::Ball => Ok((color, 1)),
            Rules::WholeRun => match (source.top_run(), target.room()) {
                (layers, room) if layers > room => Err(Obstacle::RunTooLong { layers, room }),
                (layers, _) => Ok((color, layers)),
            },
        }
    }

    /// The colour that would be poured out of an open cup.
    #[inline]
    fn color_given_by(&self, source: &Cup) -> Result<u8, Obstacle> {
        let color = source.top().ok_or(Obstacle::SourceEmpty)?;
        if self.is_served(source) {
            return Err(Obstacle::SourceServed);
        }
        if !source.rule.gives {
            return Err(Obstacle::NeverGives);
        }
        Ok(color)
    }

    /// Whether a pour is legal and no later pour can lead back to this position, because it uncovers
    /// a hidden layer, or a colour that its own cannot be poured onto.
    pub(crate) fn is_for_good(&self, pour: &Pour) -> bool {
        let source = &self.cups[pour.from];
        let (run, under) = (source.top_run(), source.height() - source.top_run());
        under > 0
            && self.load(pour).is_ok_and(|(_, layers)| layers == run)
            && (source.is_hidden(under - 1) || !source.rule.takes_any)
    }

    /// Every legal pour.
    pub(crate) fn legal_pours(&self) -> impl Iterator<Item = Pour> {
        let cups = 0..self.cups.len();
        let targets = cups.clone().filter(|&to| self.cups[to].room() > 0);
        targets
            .flat_map(move |to| cups.clone().map(move |from| Pour { from, to }))
            // Most pairs fail this part of `load`, which is much the quicker.
            .filter(|pour| {
                self.cups[pour.from]
                    .top()
                    .is_some_and(|color| self.cups[pour.to].check_takes(color).is_ok())
            })
            .filter(|pour| self.load(pour).is_ok())
    }

    /// Makes a pour between two of the board's cups, or changes nothing if it is illegal.
    pub(crate) fn pour(&mut self, pour: &Pour) -> Result<Poured, Obstacle> {
        let (color, layers) = self.load(pour)?;
        self.carry(pour.from, pour.to, color, layers);
        self.count_moves_down_by(1);
        let (reveals, opened) = (self.cups[pour.from].reveal(self.reveal), self.open_locks());
        Ok(Poured { color, layers, serves: self.is_served(&self.cups[pour.to]), reveals, opened })
    }

    /// Whether the goal is met.
    pub(crate) fn is_won(&self) -> bool {
        self.goal.is_met(&self.cups, &self.goal_cups)
    }

    /// Takes back the pour that was just made.
    pub(crate) fn unpour(&mut self, pour: &Pour, poured: &Poured) {
        poured.opens().for_each(|cup| self.cups[cup].is_locked = true);
        self.count_moves_down_by(-1);
        self.cups[pour.from].toggle_hidden_on_top(poured.reveals);
        self.carry(pour.to, pour.from, poured.color, poured.layers);
    }

    fn carry(&mut self, from: usize, to: usize, color: u8, layers: usize) {
        for _ in 0..layers {
            self.cups[from].pop();
            self.cups[to].push(color);
        }
    }

    /// Tells each closed lock that counts pours of one more, or with -1 of one that is taken back.
    #[inline]
    fn count_moves_down_by(&mut self, pours: i8) {
        if self.has_locks {
            for cup in self.cups.iter_mut().filter(|cup| cup.is_locked) {
                if let Some(Lock::Moves(left)) = &mut cup.lock {
                    *left = left.wrapping_add_signed(-pours);
                }
            }
        }
    }

    /// Opens each lock that is due, and then each that this makes due. Gives them as bits.
    #[inline]
    pub(super) fn open_locks(&mut self) -> u64 {
        if self.has_locks { self.open_due_locks() } else { 0 }
    }

    fn open_due_locks(&mut self) -> u64 {
        let mut opened = 0;
        while let Some(cup) =
            self.cups.iter().position(|cup| cup.lock().is_some_and(|lock| lock.is_due(self)))
        {
            self.cups[cup].is_locked = false;
            opened |= 1 << cup;
        }
        opened
    }
}

impl Cup {
    /// Whether an open cup can take at least one layer of this colour.
    #[inline]
    fn check_takes(&self, color: u8) -> Result<(), Obstacle> {
        if !self.rule.receives {
            return Err(Obstacle::NeverReceives);
        }
        if let Some(only) = self.rule.only.filter(|&only| only != color) {
            return Err(Obstacle::TakesOnly { poured: color, only });
        }
        if self.room() == 0 {
            return Err(Obstacle::TargetFull);
        }
        match self.top() {
            Some(below) if below != color && !self.rule.takes_any => {
                Err(Obstacle::OtherColor { poured: color, below })
            }
            _ => Ok(()),
        }
    }
}

impl LockView for Board {
    fn complete_cups(&self, color: Option<u8>) -> u128 {
        let counts = |cup: &Cup| (color.is_none() || cup.top() == color) && cup.is_complete();
        self.cups.iter().rev().fold(0, |all, cup| all << 1 | u128::from(counts(cup)))
    }

    fn height_if_open(&self, cup: u8) -> Option<u8> {
        let cup = &self.cups[usize::from(cup)];
        (!cup.is_locked).then_some(cup.height)
    }
}
