//! The parts from which every picture is put together.

use maud::{Markup, html};

use super::words::{columns, wrapped};
use crate::language::Language;

pub(super) const INK: &str = "#33293a";
pub(super) const FAINT: &str = "#6f6475";
pub(super) const WOOD: &str = "#dcb98a";
pub(super) const WON: &str = "#1c7c4a";
pub(super) const GOAL: &str = "#d1411c";
pub(super) const SPOTLIGHT: &str = "#ffeab0";

/// Things that fit this width stay in one row.
const WIDEST_SHORT_ROW: usize = 540;
/// The width of a letter, in percent of its size. The reader's font is unknown, but few are wider.
const COLUMN_PERCENT: i32 = 58;
const FONTS: &str = "system-ui, 'Segoe UI', Roboto, 'Liberation Sans', Arial, sans-serif";

/// Some SVG, drawn from the origin rightwards and downwards.
pub(crate) struct Figure {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) shapes: Markup,
}

impl Figure {
    /// Centred text, broken into lines that fit `width`.
    pub(super) fn paragraph(text: &str, size: i32, width: i32) -> Self {
        let room = (width * 100 / (size * COLUMN_PERCENT)) as usize;
        let lines = wrapped(text, room);
        let leading = size * 4 / 3;
        let shapes = html! {
            g font-size=(size) {
                @for (row, line) in (0..).zip(&lines) {
                    text x=(width / 2) y=(size + row * leading) { (line) }
                }
            }
        };
        Self { width, height: lines.len() as i32 * leading, shapes }
    }

    /// The largest size at which a [`paragraph`](Self::paragraph) keeps the text on one line.
    pub(super) fn size_to_fit(text: &str, width: i32) -> i32 {
        (width * 100 / (columns(text).max(1) as i32 * COLUMN_PERCENT)).max(1)
    }

    /// Figures one below another, centred.
    pub(super) fn stack(figures: Vec<Self>, gap: i32) -> Self {
        Self::grid(figures, 1, gap)
    }

    /// Figures in rows, each centred in its column.
    pub(super) fn grid(figures: Vec<Self>, columns: usize, gap: i32) -> Self {
        let cell = figures.iter().map(|figure| figure.width).max().unwrap_or(0);
        let (mut top, mut placed) = (0, Vec::new());
        for row in figures.chunks(columns) {
            for (column, figure) in (0..).zip(row) {
                placed.push((column * (cell + gap) + (cell - figure.width) / 2, top, figure));
            }
            top += row.iter().map(|figure| figure.height).max().unwrap_or(0) + gap;
        }
        let shapes = html! { @for (x, y, figure) in placed { (figure.at(x, y)) } };
        let width = columns.min(figures.len()) as i32 * (cell + gap) - gap;
        Self { width, height: top - gap, shapes }
    }

    /// Centres the figure on a card of this size.
    pub(super) fn on_card(self, width: i32, height: i32, fill: &str, edge: &str) -> Self {
        let shapes = html! {
            rect x="1" y="1" width=(width - 2) height=(height - 2) rx="14" fill=(fill) stroke=(edge)
                stroke-width="1.5" {}
            (self.at((width - self.width) / 2, (height - self.height) / 2))
        };
        Self { width, height, shapes }
    }

    pub(super) fn at(&self, x: i32, y: i32) -> Markup {
        html! { g transform={ "translate(" (x) " " (y) ")" } { (self.shapes) } }
    }

    /// A whole image, with its text alternative.
    pub(super) fn svg(&self, title: &str, description: &str, language: Language) -> Markup {
        html! {
            svg xmlns="http://www.w3.org/2000/svg" role="img" lang=(language.tag()) width=(self.width) height=(self.height)
                viewBox={ "0 0 " (self.width) " " (self.height) } font-family=(FONTS) font-size="13"
                font-weight="400" direction="ltr" text-anchor="middle" fill=(INK)
                stroke-linecap="round" stroke-linejoin="round"
            {
                title { (title) }
                desc { (description) }
                (self.shapes)
            }
        }
    }
}

/// Like things in rows of nearly equal length.
pub(super) struct Rows {
    count: i32,
    columns: i32,
    cell: (i32, i32),
}

impl Rows {
    /// `cell` is the width and height that each thing takes.
    pub(super) fn new(count: usize, cell: (i32, i32)) -> Self {
        // Many things make a block about twice as wide as it is tall.
        let (width, height) = (cell.0 as usize, cell.1 as usize);
        let longest = (2 * count * height / width).isqrt().max(WIDEST_SHORT_ROW / width);
        let columns = count.div_ceil(count.div_ceil(longest));
        Self { count: count as i32, columns: columns as i32, cell }
    }

    pub(super) fn single(count: usize, cell: (i32, i32)) -> Self {
        Self { count: count as i32, columns: count as i32, cell }
    }

    /// The middle of the top edge of a thing's cell. A short last row is centred.
    pub(super) fn place(&self, index: usize) -> (i32, i32) {
        let (row, column) = (index as i32 / self.columns, index as i32 % self.columns);
        let missing = ((row + 1) * self.columns - self.count).max(0);
        ((2 * column + missing + 1) * self.cell.0 / 2, row * self.cell.1)
    }

    /// A shelf under each row, `floor` below its top.
    pub(super) fn shelves(&self, floor: i32) -> Markup {
        html! {
            @for row in 0..self.rows() {
                rect y=(row * self.cell.1 + floor + 1) width=(self.columns * self.cell.0) height="6"
                    rx="3" fill=(WOOD) {}
            }
        }
    }

    /// Lights up a thing that the last move touched.
    pub(super) fn spotlight(&self, index: usize) -> Markup {
        let ((x, y), (width, height)) = (self.place(index), self.cell);
        html! {
            rect x=(x - width / 2 + 1) y=(y + 1) width=(width - 2) height=(height - 2) rx="10"
                fill=(SPOTLIGHT) {}
        }
    }

    pub(super) fn figure(&self, shapes: Markup) -> Figure {
        Figure { width: self.columns * self.cell.0, height: self.rows() * self.cell.1, shapes }
    }

    fn rows(&self) -> i32 {
        (self.count + self.columns - 1) / self.columns
    }
}

/// Which way liquid went.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    Out,
    In,
}

/// An arrow centred on a point.
pub(super) fn arrow(x: i32, y: i32, flow: Flow) -> Markup {
    let head = match flow {
        Flow::Out => "m0 7v-14m-6 6l6-6 6 6",
        Flow::In => "m0-7v14m-6-6l6 6 6-6",
    };
    html! { path d={ "M" (x) " " (y) (head) } fill="none" stroke=(INK) stroke-width="2.5" {} }
}

/// A tick in a disc, centred on a point.
pub(super) fn tick(x: i32, y: i32) -> Markup {
    html! {
        circle cx=(x) cy=(y) r="9" fill=(WON) {}
        path d={ "M" (x - 4) " " (y) "l3 3 5-6" } fill="none" stroke="#fff" stroke-width="2" {}
    }
}
