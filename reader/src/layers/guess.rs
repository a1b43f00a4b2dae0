//! One whole way to read the cups: a grid, how full each cup is, and which layers are one colour.

use super::grid::Grid;
use super::palette::{Palette, Quota};
use super::shading::evened;
use super::slots::{Filling, Slot};
use crate::color::Color;
use crate::reading::Layer;

pub(super) struct Guess {
    pub(super) grid: Grid,
    /// Each cup's, whether filled or not.
    pub(super) slots: Vec<Vec<Slot>>,
    pub(super) filling: Filling,
    /// The cup and the slot of each layer that is not hidden. The palette's members count in this.
    pub(super) shown: Vec<(usize, usize)>,
    pub(super) shades: Vec<Color>,
    pub(super) palette: Palette,
    pub(super) cost: f32,
}

impl Guess {
    pub(super) fn new(grid: Grid, slots: Vec<Vec<Slot>>, filling: Filling) -> Option<Self> {
        let levels = filling.levels.iter().enumerate();
        let filled = levels.flat_map(|(cup, &level)| (0..level).map(move |slot| (cup, slot)));
        let (hidden, shown): (Vec<_>, Vec<_>) =
            filled.partition(|&(cup, slot)| slots[cup][slot].is_hidden);
        let shades: Vec<_> =
            shown.iter().map(|&(cup, slot)| (slots[cup][slot].shade, slot)).collect();
        let shades = evened(&shades, grid.slots - 1);
        let palette = Palette::new(&shades, Quota { capacity: grid.slots, hidden: hidden.len() })?;
        let cost = grid.cost + filling.cost + palette.cost;
        let mut guess = Self { grid, slots, filling, shown, shades, palette, cost };
        guess.cost += guess.oddness();
        Some(guess)
    }

    /// Some games hide a layer with a dull colour alone, or under a sign that is no question mark.
    pub(super) fn with_plain_veil(&self) -> Option<Self> {
        let is_covered =
            |&member: &usize| self.shown[member].1 + 1 < self.filling.levels[self.shown[member].0];
        let groups = self.palette.groups.iter().filter(|_| !self.palette.adds_up());
        let veils = groups
            .filter(|group| group.centre.chroma() < 70.0 && group.members.iter().all(is_covered));
        let veil = veils.max_by_key(|group| group.members.len())?;
        let mut slots = self.slots.clone();
        for (cup, slot) in veil.members.iter().map(|&member| self.shown[member]) {
            (slots[cup][slot].is_hidden, slots[cup][slot].is_guessed) = (true, true);
        }
        let veiled = Self::new(self.grid, slots, self.filling.clone())?;
        veiled.palette.adds_up().then_some(Self { cost: veiled.cost + 2.5, ..veiled })
    }

    pub(super) fn cups(&self) -> Vec<Vec<Layer>> {
        let mut cups: Vec<_> =
            self.filling.levels.iter().map(|&level| vec![Layer::Hidden; level]).collect();
        for (group, name) in self.palette.groups.iter().zip(self.palette.names()) {
            for (cup, slot) in group.members.iter().map(|&member| self.shown[member]) {
                cups[cup][slot] = Layer::Color(name);
            }
        }
        cups
    }

    /// The slots that are empty.
    pub(super) fn room(&self) -> usize {
        self.slots.iter().map(Vec::len).sum::<usize>() - self.filling.levels.iter().sum::<usize>()
    }

    /// Whether every run has a multiple of some number of layers, so that fewer slots would do.
    pub(super) fn is_too_fine(&self) -> bool {
        let cups = self.cups();
        let runs = cups.iter().flat_map(|cup| cup.chunk_by(|a, b| a == b && *a != Layer::Hidden));
        (2..=self.grid.slots).any(|parts| runs.clone().all(|run| run.len() % parts == 0))
    }

    /// Buttons, lettering and charts can be read as cups too, but at a cost that few changes of
    /// colour make up for, or with much room or many odd sizes.
    pub(super) fn is_like_a_board(&self) -> bool {
        let cups = self.cups();
        let pairs = cups.iter().flat_map(|cup| cup.windows(2));
        let changes = pairs.filter(|pair| pair[0] != pair[1] || pair[0] == Layer::Hidden).count();
        let odd = self.slots.iter().filter(|slots| slots.len() != self.grid.slots).count();
        let mut filled = cups.iter().filter(|cup| !cup.is_empty());
        let first = filled.next();
        filled.any(|cup| Some(cup) != first)
            && self.cost <= 3.5 + 0.6 * changes as f32
            && self.palette.groups.len() + self.palette.quota.hidden >= 2
            && self.room() <= (2 + cups.len() / 4) * self.grid.slots + self.grid.slots / 2
            && odd <= 1 + cups.len() / 2
    }

    /// The cost of what adds up and is still unlike a game.
    fn oddness(&self) -> f32 {
        let hidden_tops =
            self.cups().iter().filter(|cup| cup.last() == Some(&Layer::Hidden)).count();
        let is_none_full = self.filling.levels.iter().all(|&level| level < self.grid.slots);
        1.5 * f32::from(self.is_too_fine())
            + 3.0 * f32::from(self.room() < self.grid.slots)
            + 0.7 * f32::from(self.room() < 2 * self.grid.slots)
            + 2.0 * f32::from(self.palette.groups.len() < 2)
            + 1.5 * f32::from(is_none_full)
            + 0.5 * hidden_tops as f32
    }
}
