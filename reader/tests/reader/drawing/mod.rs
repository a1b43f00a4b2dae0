//! Draws screenshots of games that do not exist.

mod canvas;
mod cup;
mod peg;
mod scenery;
mod skins;
mod style;

pub use canvas::Canvas;
use canvas::{Rgb, cover, mix, rounded};
use cup::{Cup, Paint};
use pourhouse_core::water_sort::Rules;
use pourhouse_reader::{Layer, Reading};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
pub use skins::Skin;
pub use style::{Backdrop, Filling, Shape, Style};

const COLORS: [u32; 14] = [
    0xe03131, 0x2f5fe0, 0xf7d633, 0x35b44a, 0xf08a24, 0x8a35c9, 0xf27bb5, 0x4fd0ee, 0x80501e,
    0x9be37a, 0x14693a, 0x8c9096, 0x8f9a1d, 0xc2185b,
];

/// A position, with a letter for each layer from the bottom up, and `?` for a hidden one.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub cups: Vec<String>,
    pub capacities: Vec<usize>,
    pub is_ball: bool,
}

/// A board in a style.
#[derive(Clone, Debug)]
pub struct Scene {
    pub board: Board,
    pub style: Style,
    /// The cup that the player has tapped. It is raised, or its top ball is.
    pub lifted: Option<usize>,
    /// For each letter, as `0xrrggbb`.
    pub colors: [u32; 14],
}

impl Board {
    /// Letters are given out in the order of first sight, so that equal boards compare equal.
    fn new<T: PartialEq>(cups: Vec<Vec<Option<T>>>, capacities: Vec<usize>, is_ball: bool) -> Self {
        let mut seen = Vec::new();
        let mut letter = |layer: Option<T>| {
            let Some(layer) = layer else { return '?' };
            let place = seen.iter().position(|known| *known == layer).unwrap_or(seen.len());
            seen.extend((place == seen.len()).then_some(layer));
            char::from(b'A' + place as u8)
        };
        let cups = cups.into_iter().map(|cup| cup.into_iter().map(&mut letter).collect());
        Self { cups: cups.collect(), capacities, is_ball }
    }

    pub fn of(reading: &Reading) -> Self {
        let shown = |&layer: &Layer| Some(layer).filter(|&layer| layer != Layer::Hidden);
        let cups = reading.cups.iter().map(|cup| cup.layers.iter().map(shown).collect()).collect();
        let capacities = reading.cups.iter().map(|cup| cup.capacity).collect();
        Self::new(cups, capacities, reading.rules == Rules::Ball)
    }
}

impl Scene {
    /// `layout` is such as `AB??/BA/-`, in cups of four.
    pub fn new(layout: &str, style: Style) -> Self {
        let layers =
            |cup: &str| cup.replace('-', "").chars().map(|c| (c != '?').then_some(c)).collect();
        let cups: Vec<Vec<_>> = layout.split('/').map(layers).collect();
        let capacities = vec![4; cups.len()];
        Self {
            board: Board::new(cups, capacities, style.filling.is_ball()),
            style,
            lifted: None,
            colors: COLORS,
        }
    }

    /// Any style, with a level that may be under way, have hidden layers or have a short cup.
    pub fn random(seed: u64) -> Self {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let style = Style::random(rng);
        let capacity = [4, 4, 4, 4, 4, 3, 5, 6][rng.random_range(0..8)];
        let mut layers: Vec<_> =
            (0..rng.random_range(3..=13) * capacity).map(|at| Some(at / capacity)).collect();
        layers.shuffle(rng);
        let mut cups: Vec<_> =
            layers.chunks(capacity).chain([&[][..]; 2]).map(<[_]>::to_vec).collect();
        for _ in 0..[0, 0, 30, 400][rng.random_range(0..4)] {
            let [from, to] = [(); 2].map(|()| rng.random_range(0..cups.len()));
            while from != to
                && cups[to].len() < capacity
                && cups[from]
                    .last()
                    .is_some_and(|top| cups[to].last().is_none_or(|other| other == top))
            {
                let layer = cups[from].pop();
                cups[to].extend(layer);
            }
        }
        if rng.random_bool(0.25) {
            for cup in &mut cups {
                let run = cup.chunk_by(|a, b| a == b).last().map_or(0, <[_]>::len);
                cup.iter_mut().rev().skip(run).for_each(|layer| *layer = None);
            }
        }
        let lifted = Some(rng.random_range(0..cups.len()))
            .filter(|&cup| !cups[cup].is_empty() && rng.random_bool(0.1));
        let mut capacities = vec![capacity; cups.len()];
        if rng.random_bool(0.1) {
            cups.push(Vec::new());
            capacities.push(rng.random_range(1..capacity));
        }
        let mut colors = COLORS;
        colors.shuffle(rng);
        Self { board: Board::new(cups, capacities, style.filling.is_ball()), style, lifted, colors }
    }

    /// The left, top, right and bottom of each cup, in rows as even and cups as large as may be.
    pub fn boxes(&self) -> Vec<[f32; 4]> {
        let (style, capacities) = (&self.style, &self.board.capacities);
        let (width, height) = (style.size.0 as f32, style.size.1 as f32);
        let count = capacities.len() + usize::from(style.button_height > 0.0);
        let tall = |capacity: usize| Cup { style, width: 1.0, capacity }.height();
        let tallest = tall(*capacities.iter().max().unwrap());
        let (step, drop) = (1.0 + style.gap, tallest + 1.2);
        if style.stagger > 0.0 {
            return self.staggered_boxes(tallest);
        }
        let cup_width = |rows: usize| {
            let across = 0.94 * width / (count.div_ceil(rows) as f32 * step);
            across.min(0.74 * height / (rows as f32 * drop)).min(width.min(height) / 8.0)
        };
        let rows = (1..=3).rev().max_by_key(|&rows| cup_width(rows) as u32).unwrap();
        let (unit, in_a_row) = (cup_width(rows), count.div_ceil(rows));
        let place = |cup: usize| {
            let (row, column) = (cup / in_a_row, cup % in_a_row);
            let beside = in_a_row.min(count - row * in_a_row);
            let x = width / 2.0 + (column as f32 - (beside - 1) as f32 / 2.0) * step * unit;
            let is_raised = self.lifted == Some(cup) && !self.board.is_ball;
            let down =
                (row as f32 + 1.0 - rows as f32 / 2.0) * drop - if is_raised { 0.9 } else { 0.4 };
            let bottom = height / 2.0 + down * unit;
            [x - unit / 2.0, bottom - tall(capacities[cup]) * unit, x + unit / 2.0, bottom]
        };
        (0..capacities.len()).map(place).collect()
    }

    /// Two rows that interlock.
    fn staggered_boxes(&self, tall: f32) -> Vec<[f32; 4]> {
        let (style, count) = (&self.style, self.board.cups.len());
        let (width, height) = (style.size.0 as f32, style.size.1 as f32);
        let (step, drop) = (1.0 + style.gap, style.stagger * tall);
        let unit = (0.94 * width / (count as f32 * step)).min(0.7 * height / (tall + drop));
        let mut columns: Vec<usize> = (0..count).collect();
        columns.sort_by_key(|column| column % 2);
        let place = |column: usize| {
            let x = width / 2.0 + (column as f32 - (count - 1) as f32 / 2.0) * step * unit;
            let top = height / 2.0 + ((column % 2) as f32 * drop - (tall + drop) / 2.0) * unit;
            [x - unit / 2.0, top, x + unit / 2.0, top + tall * unit]
        };
        columns.into_iter().map(place).collect()
    }

    pub fn draw(&self) -> Canvas {
        self.draw_in(self.boxes())
    }

    /// Draws the cups in other places than [`Self::boxes`].
    pub fn draw_in(&self, boxes: Vec<[f32; 4]>) -> Canvas {
        let (style, rng) = (&self.style, &mut Pcg64::seed_from_u64(self.style.seed));
        let mut canvas = scenery::backdrop(style, rng);
        scenery::furnish(&mut canvas, style, rng);
        let colors: [Rgb; 14] =
            self.colors.map(|hex| [16, 8, 0].map(|shift| (hex >> shift & 255) as f32));
        let paint =
            |letter: u8| letter.checked_sub(b'A').map(|at| (colors[usize::from(at)], at.into()));
        for (index, [left, _, right, bottom]) in boxes.into_iter().enumerate() {
            let cup = Cup { style, width: right - left, capacity: self.board.capacities[index] };
            let (foot, unit) = (((left + right) / 2.0, bottom), cup.width);
            if style.has_cards {
                let reach = ((0.5 + 0.4 * style.gap) * unit, cup.height() / 2.0 + 0.4 * unit);
                canvas.paint((foot.0, bottom - cup.height() / 2.0), reach, |x, y, under| {
                    mix(under, [128.0; 3], 0.3 * cover(rounded(x, y, reach.0, reach.1, 0.2 * unit)))
                });
            }
            if style.has_shelves {
                let reach = ((1.0 + style.gap) * unit / 2.0 + 1.0, 0.12 * unit);
                canvas.paint((foot.0, bottom + reach.1), reach, |x, y, under| {
                    mix(under, [150.0, 105.0, 60.0], cover(rounded(x, y, reach.0, reach.1, 0.0)))
                });
            }
            let mut layers: Vec<Paint> = self.board.cups[index].bytes().map(paint).collect();
            if self.lifted == Some(index) && self.board.is_ball {
                cup.draw_lifted(&mut canvas, foot, layers.pop().unwrap());
            }
            if style.shape == Shape::Peg {
                peg::draw(&cup, &mut canvas, foot, &layers);
            } else {
                cup.draw(&mut canvas, foot, &layers);
            }
            if style.button_height > 0.0 && index + 1 == self.board.cups.len() {
                let reach = (unit / 2.0, style.button_height * unit / 2.0);
                let centre = (foot.0 + (1.0 + style.gap) * unit, bottom - reach.1);
                scenery::plus_button(&mut canvas, centre, reach, rng);
            }
        }
        canvas
    }
}
