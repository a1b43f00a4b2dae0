//! A card: the PNG that a chat or a feed shows for a link. It has the puzzle's figure in a stall
//! on the right, and on the left its name and either a challenge or a player's result.
//!
//! A card is put together as SVG, which `render` turns into pixels. It shows none of a caller's own
//! text, since the built-in fonts have only the letters of our messages.

#![cfg_attr(not(feature = "cards"), expect(dead_code, reason = "nothing renders a card"))]

#[cfg(feature = "cards")]
mod render;

use maud::{Markup, html};
use pourhouse_core::Play;

use super::figure::Figure;
use super::story::PAPER;
use super::{Drawn, Medium};
use crate::language::{Language, say};
use crate::problem::Problem;

const WIDTH: i32 = 1200;
const HEIGHT: i32 = 630;
/// The room for the words on the left, and the margin around everything.
const COLUMN: i32 = 380;
const MARGIN: i32 = 30;
const STALL_LEFT: i32 = COLUMN + 2 * MARGIN;
const STALL_WIDTH: i32 = WIDTH - STALL_LEFT;
const STRIPES: i32 = 10;
const AWNING: i32 = 62;

/// How far a small figure is enlarged, in percent.
const LARGEST_SCALE: i32 = 260;
/// Below this scale a figure's lettering cannot be read, and it would take most of the time.
const LEGIBLE_SCALE: i32 = 40;
/// The font family of text that is left out.
const NO_FONT: &str = "none";

// The page's colours.
const BROWN: &str = "#40241c";
const CREAM: &str = "#fff6e3";
const GOLD: &str = "#ffc933";
const RED: &str = "#d63a2f";
const DULL: &str = "#694a3e";

/// How a player did, as far as the caller says.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Achievement {
    pub(crate) stars: Option<u64>,
    pub(crate) moves: Option<u64>,
}

/// Which level of a series a card shows.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    /// A checked one, written YYYY-MM-DD.
    Date(&'a str),
    Number(u64),
}

pub(crate) struct Card<'a> {
    pub(super) title: String,
    pub(super) figure: Figure,
    pub(super) task: Option<String>,
    pub(super) language: Language,
    pub(crate) place: Option<Place<'a>>,
    pub(crate) fewest_moves: Option<u64>,
}

impl Card<'_> {
    /// The position that a play has reached, as its player sees it.
    pub(crate) fn of<P: Drawn>(play: &Play<P>, options: &P::Options, language: Language) -> Self {
        let picture = play.position().in_game(play, options, Medium::Screen);
        Self {
            title: P::title(language),
            figure: picture.figure(None, Medium::Screen, language),
            task: (!P::FIGURE_SHOWS_GOAL).then(|| picture.task(language)),
            language,
            place: None,
            fewest_moves: None,
        }
    }

    #[cfg(feature = "cards")]
    pub(crate) fn png(&self, achievement: Achievement) -> Result<Vec<u8>, Problem> {
        render::png(&self.svg(achievement).into_string())
    }

    #[cfg(not(feature = "cards"))]
    pub(crate) fn png(&self, _: Achievement) -> Result<Vec<u8>, Problem> {
        let detail = "Cards are left out of this library, to keep it small. Ask for `svg`, or use a \
                      Pourhouse server, the command line or the C library.";
        Err(Problem::invalid("format", detail))
    }

    fn svg(&self, achievement: Achievement) -> Markup {
        let words = self.words(achievement);
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(HEIGHT) font-size="13"
                text-anchor="middle" fill=(BROWN) stroke-linecap="round" stroke-linejoin="round"
            {
                rect width=(STALL_LEFT) height=(HEIGHT) {}
                rect x=(STALL_LEFT) width=(STALL_WIDTH) height=(HEIGHT) fill=(PAPER) {}
                (awning())
                (self.stall())
                g fill=(CREAM) {
                    (words.at(MARGIN, (HEIGHT - 70 - words.height) / 2))
                    (logo(STALL_LEFT / 2, HEIGHT - 44))
                }
            }
        }
    }

    /// The figure, as large as fits, over its task.
    fn stall(&self) -> Markup {
        let width = STALL_WIDTH - 2 * MARGIN;
        // A task that is too long for the smallest letters is left out.
        let in_size = |size| Some(Figure::paragraph(self.task.as_ref()?, size, width));
        let task = [40, 32, 26, 20].into_iter().filter_map(in_size).find(|task| task.height <= 110);
        let task_height = task.as_ref().map_or(0, |task| task.height + MARGIN / 2);
        let height = HEIGHT - AWNING - 2 * MARGIN - task_height;
        let figure = &self.figure;
        let percent = (100 * width / figure.width).min(100 * height / figure.height);
        let percent = percent.clamp(1, LARGEST_SCALE);
        let (shown_width, shown_height) =
            (figure.width * percent / 100, figure.height * percent / 100);
        let x = STALL_LEFT + (STALL_WIDTH - shown_width) / 2;
        let y = AWNING + MARGIN + (height - shown_height) / 2;
        html! {
            g transform={ "translate(" (x) " " (y) ") scale(" (percent) "e-2)" }
                font-family=[(percent < LEGIBLE_SCALE).then_some(NO_FONT)] { (figure.shapes) }
            @if let Some(task) = task { (task.at(STALL_LEFT + MARGIN, y + shown_height + MARGIN / 2)) }
        }
    }

    fn words(&self, achievement: Achievement) -> Figure {
        let (language, fewest) = (self.language, self.fewest_moves);
        let place = self.place.map(|place| line(&place.in_words(language), 34));
        let heading = [lines(&self.title, 64)].into_iter().chain(place).collect();
        let message = if achievement == Achievement::default() {
            let challenge = match fewest {
                Some(moves) => say!(language, "card-solve-in", moves = moves),
                None => say!(language, "card-solve"),
            };
            vec![golden(lines(&challenge, 44))]
        } else {
            let made =
                |moves: u64| golden(line(&say!(language, "card-moves-made", moves = moves), 54));
            let best = |moves: u64| line(&say!(language, "card-fewest", moves = moves), 28);
            let parts =
                [achievement.stars.map(star_row), achievement.moves.map(made), fewest.map(best)];
            parts.into_iter().flatten().collect()
        };
        Figure::stack(vec![Figure::stack(heading, 4), Figure::stack(message, 8)], 36)
    }
}

impl Place<'_> {
    fn in_words(self, language: Language) -> String {
        match self {
            Self::Number(number) => say!(language, "card-level", number = number),
            Self::Date(date) => {
                let number = |digits: &str| digits.parse::<u8>().unwrap_or_default();
                let (year, month, day) = (&date[..4], number(&date[5..7]), number(&date[8..]));
                say!(language, "card-date", year = year, month = month, day = day)
            }
        }
    }
}

/// The sentence under a link's card: a challenge if the link is to a puzzle, or else what the page is.
pub fn link_description(is_to_a_puzzle: bool, language: Language) -> String {
    if is_to_a_puzzle { say!(language, "card-solve") } else { say!(language, "link-description") }
}

/// Text on one line of the column, in the `largest` size or as large as fits.
fn line(text: &str, largest: i32) -> Figure {
    Figure::paragraph(text, Figure::size_to_fit(text, COLUMN).min(largest), COLUMN)
}

/// Text on as many lines as it takes, in a size at which no word is broken.
fn lines(text: &str, largest: i32) -> Figure {
    let sizes = text.split_whitespace().map(|word| Figure::size_to_fit(word, COLUMN));
    let size = sizes.fold(largest, i32::min);
    Figure::stack(text.lines().map(|line| Figure::paragraph(line, size, COLUMN)).collect(), 0)
}

fn golden(figure: Figure) -> Figure {
    Figure { shapes: html! { g fill=(GOLD) { (figure.shapes) } }, ..figure }
}

/// Three stars, of which those that were not earned are dull and smaller.
fn star_row(earned: u64) -> Figure {
    const STAR: &str = "M0-44l13 28 31 4-23 21 6 31-27-15-27 15 6-31-23-21 31-4z";
    let shapes = html! {
        @for (star, x) in (1..=3).zip([-114, 0, 114]) {
            @let (colour, scale) = if star <= earned { (GOLD, "1") } else { (DULL, ".75") };
            path d=(STAR) transform={ "translate(" (COLUMN / 2 + x) " 52) scale(" (scale) ")" }
                fill=(colour) stroke=(colour) stroke-width="10" {}
        }
    };
    Figure { width: COLUMN, height: 104, shapes }
}

fn awning() -> Markup {
    let width = STALL_WIDTH / STRIPES;
    html! {
        @for stripe in 0..STRIPES {
            path d={ "M" (STALL_LEFT + stripe * width) " 0v" (AWNING - 26) "a" (width / 2) " 26 0 0 0 " (width) " 0V0" }
                fill=(if stripe % 2 == 0 { RED } else { "#ffe3b3" }) {}
        }
    }
}

/// The page's cup and name, centred on a point of the baseline.
fn logo(x: i32, y: i32) -> Markup {
    const CUP: &str = "M7 9h18l-2.5 21h-13z";
    html! {
        g transform={ "translate(" (x - 112) " " (y - 40) ") scale(1.5)" } {
            path d="M17 14 19 4l6-2" fill="none" stroke="#ff7eb2" stroke-width="3" {}
            path d=(CUP) fill="#ffe740" {}
            path d="M7.8 16h16.4l-1.7 14h-13z" fill="#3bad6f" {}
            path d="M8.7 23h14.6l-.8 7h-13z" fill="#ef4b3f" {}
            path d=(CUP) fill="none" stroke=(CREAM) stroke-width="2" {}
        }
        text x=(x - 60) y=(y) font-size="34" text-anchor="start" { "Pourhouse" }
    }
}
