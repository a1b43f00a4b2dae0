//! The built-in colours of generated levels, which are called flavours.

use crate::rng::SeededRng;

/// A built-in colour, named for a fruit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flavour {
    /// Its label on a generated board.
    pub name: &'static str,
    /// Its label in a generated layout.
    pub letter: char,
    /// Its colour, as `#rrggbb`.
    pub hex: &'static str,
    /// Its fruit, as an emoji.
    pub icon: &'static str,
}

const fn flavour(
    name: &'static str,
    letter: char,
    hex: &'static str,
    icon: &'static str,
) -> Flavour {
    Flavour { name, letter, hex, icon }
}

/// Generator 1's flavours. The earlier ones are the easiest to tell apart, both in full colour and
/// under colour blindness. The order, the names and the letters are frozen, because the level that
/// a code gives depends on them.
static FLAVOURS: [Flavour; 20] = [
    flavour("strawberry", 'S', "#e01a17", "🍓"),
    flavour("blueberry", 'B', "#2f38ba", "🫐"),
    flavour("lemon", 'L', "#ffe740", "🍋"),
    flavour("kiwi", 'K', "#3bad6f", "🥝"),
    flavour("grape", 'G', "#6a207a", "🍇"),
    flavour("coconut", 'C', "#eafdfe", "🥥"),
    flavour("orange", 'O', "#f0b748", "🍊"),
    flavour("watermelon", 'W', "#ff7eb2", "🍉"),
    flavour("cherry", 'H', "#77001d", "🍒"),
    flavour("avocado", 'V', "#29704b", "🥑"),
    flavour("melon", 'E', "#b0f4ca", "🍈"),
    flavour("peach", 'P', "#dac6aa", "🍑"),
    flavour("mango", 'M', "#d3a100", "🥭"),
    flavour("apple", 'A', "#788460", "🍏"),
    flavour("banana", 'N', "#fff5aa", "🍌"),
    flavour("pear", 'R', "#c9e06b", "🍐"),
    flavour("pineapple", 'I', "#c2900c", "🍍"),
    flavour("tomato", 'T', "#de5c3d", "🍅"),
    flavour("green apple", 'Y', "#36db83", "🧃"),
    flavour("olive", 'F', "#4c5033", "🫒"),
];

/// Generator 2 uses these in place of the older flavours that look most like others.
static NEWER_FLAVOURS: [Flavour; 6] = [
    flavour("ice", 'Z', "#62bbff", "🧊"),
    flavour("coffee", 'J', "#17110e", "☕"),
    flavour("taro", 'U', "#9d5ffb", "🍠"),
    flavour("chocolate", 'X', "#892b07", "🍫"),
    flavour("mint", 'D', "#057ea2", "🌿"),
    flavour("bubblegum", 'Q', "#cf30a2", "🍬"),
];

impl Flavour {
    /// Every flavour that either generator uses.
    pub fn known() -> impl Iterator<Item = &'static Self> {
        FLAVOURS.iter().chain(&NEWER_FLAVOURS)
    }

    /// The twenty flavours that generator 1 uses.
    pub fn all() -> &'static [Self] {
        &FLAVOURS
    }

    /// Draws flavours for a board of `count` colours. They come from the front of the list, where
    /// the flavours are easiest to tell apart, but from enough of it that levels vary.
    pub(crate) fn draw(count: usize, rng: &mut SeededRng) -> Vec<Self> {
        let choice = match count {
            ..=7 => 8,
            8..=14 => 14,
            _ => 20,
        };
        let mut drawn = FLAVOURS[..choice].to_vec();
        rng.shuffle(&mut drawn);
        drawn.truncate(count);
        drawn
    }
}
