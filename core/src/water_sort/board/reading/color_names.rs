//! English names of colours, for a [`Spec`](super::Spec) that `knows_color_names`.
//!
//! Other readings rely on the colours adding up to tell `red` from the layers `r`, `e` and `d`, or
//! `light blue` from two colours. A board that is still being typed does not add up yet.

const SHADES: &str = "light dark pale deep bright hot sky baby royal neon medium";
const COLORS: &str = "red blue green yellow orange purple pink brown grey gray black white lime \
                      teal cyan magenta olive lilac peach violet indigo navy maroon turquoise aqua \
                      gold silver beige tan coral salmon crimson lavender plum khaki mint \
                      strawberry blueberry lemon kiwi grape coconut watermelon cherry mango";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_color(word: &str) -> bool {
    is_among(COLORS, word)
}

/// Whether any word of `text` is a colour.
pub(super) fn occur_in(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(is_color)
}

/// The length of the name such as `light blue` that starts `text`, if one does.
pub(super) fn shaded_length(text: &str) -> Option<usize> {
    let (shade, rest) = first_word(text);
    let (color, rest) = first_word(rest.strip_prefix(' ')?.trim_start_matches(' '));
    (is_among(SHADES, shade) && is_color(color)).then_some(text.len() - rest.len())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()))
}
