//! Gives each label of a water-sort board a colour and a mark that no other label has.

use pourhouse_core::water_sort::Flavour;

use super::fruit::{Fruit, fruit_of};
use crate::draw::words::{legible, shortened};

/// A layer labelled "red" should not be drawn green. Each colour has several names.
/// These, lighter and darker, also serve all other labels.
const NAMED: [(&str, u32); 16] = [
    ("red r 🟥 🔴 ❤", 0xe5383b),
    ("blue b 🟦 🔵 💙", 0x2f6fde),
    ("yellow y 🟨 🟡 💛", 0xffd93b),
    ("green g 🟩 🟢 💚", 0x2a9d55),
    ("purple p violet 🟪 🟣 💜", 0x8440b5),
    ("pink 🩷", 0xff8fc0),
    ("cyan aqua turquoise", 0x4fd5e8),
    ("brown 🟫 🟤 🤎", 0x8a5a33),
    ("lime", 0x9bd93c),
    ("grey gray", 0x9499a1),
    ("navy", 0x1d2f75),
    ("teal", 0x12877f),
    ("magenta", 0xd62ba8),
    ("orange o 🟧 🟠 🧡", 0xff8c2e),
    ("black ⬛ ⚫ 🖤", 0x2b2b30),
    ("white ⬜ ⚪ 🤍", 0xf2f0e9),
];
/// Those of them that have an initial for a name.
const BASIC: [&str; 6] = ["r", "b", "y", "g", "p", "o"];
/// Colours this far apart, by [`distance`], are plainly different.
const FAR_ENOUGH: u32 = 40_000;
const MOST_NAME_CHARACTERS: usize = 24;

/// How one colour of the board is shown.
pub(super) struct Look {
    pub(super) label: String,
    pub(super) rgb: u32,
    /// Its flavour's emoji, or else one or two letters or digits.
    pub(super) mark: String,
    /// What a figure shows in place of that emoji.
    pub(super) fruit: Option<Fruit>,
    pub(super) flavour: Option<&'static Flavour>,
}

impl Look {
    /// The label, fit to stand in a picture.
    pub(super) fn name(&self) -> String {
        legible(&shortened(&self.label, MOST_NAME_CHARACTERS))
    }

    pub(super) fn hex(&self) -> String {
        format!("#{:06x}", self.rgb)
    }
}

/// A look for each label, which no move changes.
///
/// The labels come in the order in which the player meets them, and `at_first` of them at once.
/// No look depends on a later label, which would give that one away. If more `may_follow`, a board
/// that names its colours keeps the basic ones free for them.
pub(super) fn looks(labels: &[&str], at_first: usize, may_follow: bool) -> Vec<Look> {
    let (mut flavours, mut colours, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    let (mut looks, mut reserved) = (Vec::new(), Vec::new());
    for end in at_first..=labels.len() {
        for &label in &labels[looks.len()..end] {
            let flavour = claim(&mut flavours, flavour_named(label));
            let (colour, mark) = match flavour {
                Some(flavour) => (from_hex(flavour.hex), Some(flavour.icon.to_string())),
                None => (colour_named(label), is_mark(label).then(|| label.to_string())),
            };
            claim(&mut colours, colour);
            claim(&mut marks, mark);
        }
        if may_follow && end == at_first && colours.iter().any(Option::is_some) {
            reserved.extend(BASIC.into_iter().filter_map(colour_named));
        }
        for (index, &label) in labels[..end].iter().enumerate().skip(looks.len()) {
            let rgb = settled(&mut colours, index, |taken| spare_colour(taken, &reserved));
            let mark = settled(&mut marks, index, |taken| spare_mark(label, taken));
            let (flavour, fruit) = (flavours[index], flavours[index].map(fruit_of));
            looks.push(Look { label: label.into(), rgb, mark, fruit, flavour });
        }
    }
    looks
}

/// Each label's colour, as `#rrggbb`, and its mark.
pub(crate) fn colours_and_marks(labels: &[&str]) -> impl Iterator<Item = (String, String)> {
    looks(labels, labels.len(), false).into_iter().map(|look| (look.hex(), look.mark))
}

/// Grants the next label its wish, unless an earlier one has the same.
fn claim<T: Clone + PartialEq>(granted: &mut Vec<Option<T>>, wish: Option<T>) -> Option<T> {
    let wish = if granted.contains(&wish) { None } else { wish };
    granted.push(wish.clone());
    wish
}

/// The value at `index`, which `spare` chooses in view of the others if there is none yet.
fn settled<T: Clone>(
    values: &mut [Option<T>],
    index: usize,
    spare: impl Fn(&[Option<T>]) -> T,
) -> T {
    let value = values[index].clone().unwrap_or_else(|| spare(values));
    values[index].insert(value).clone()
}

/// So that "Green_Apple" is "green apple".
fn plain(label: &str) -> impl Iterator<Item = char> {
    let kept =
        |&letter: &char| !letter.is_whitespace() && !matches!(letter, '_' | '-' | '\u{fe0f}');
    label.chars().filter(kept).map(|letter| letter.to_ascii_lowercase())
}

fn flavour_named(label: &str) -> Option<&'static Flavour> {
    let is = |name| plain(label).eq(plain(name));
    Flavour::known().find(|flavour| is(flavour.name) || is(flavour.icon))
}

fn colour_named(label: &str) -> Option<u32> {
    let word: String = plain(label).collect();
    let named = |word: &str| {
        let found = NAMED.iter().find(|(names, _)| names.split(' ').any(|name| name == word));
        found.map(|&(_, rgb)| rgb)
    };
    named(&word)
        .or_else(|| word.strip_prefix("light").and_then(named).map(lighter))
        .or_else(|| word.strip_prefix("dark").and_then(named).map(darker))
        .or_else(|| from_hex(&word))
}

/// Halfway to black.
fn darker(rgb: u32) -> u32 {
    (rgb >> 1) & 0x7f7f7f
}

/// Halfway to white.
fn lighter(rgb: u32) -> u32 {
    darker(rgb) + 0x808080
}

fn from_hex(text: &str) -> Option<u32> {
    let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
    u32::from_str_radix(text.strip_prefix('#').filter(is_hex)?, 16).ok()
}

/// Whether a label is short and plain enough to be its own mark.
fn is_mark(label: &str) -> bool {
    label.len() <= 2 && label.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The first free letter of the label, or else any free letter or number.
fn spare_mark(label: &str, taken: &[Option<String>]) -> String {
    let own = label.chars().filter(char::is_ascii_alphabetic).map(|own| own.to_ascii_uppercase());
    let mut marks = own.chain('A'..='Z').map(String::from).chain((1..).map(|n: u8| n.to_string()));
    marks.find(|mark| taken.iter().flatten().all(|other| other != mark)).unwrap_or_default()
}

/// The first of 48 colours that is far enough from all those taken, or else the furthest.
/// One that is `reserved` is the last resort.
fn spare_colour(taken: &[Option<u32>], reserved: &[u32]) -> u32 {
    let named = || NAMED.iter().map(|&(_, rgb)| rgb);
    let choices = named().chain(named().map(lighter)).chain(named().map(darker));
    let crowding = |&rgb: &u32| {
        taken.iter().flatten().map(|&other| FAR_ENOUGH.saturating_sub(distance(rgb, other))).max()
    };
    let rank = |rgb: &u32| (taken.contains(&Some(*rgb)), reserved.contains(rgb), crowding(rgb));
    choices.min_by_key(rank).unwrap_or_default()
}

/// Squared, with the channels weighted roughly as the eye weighs them.
fn distance(one: u32, other: u32) -> u32 {
    let channels = one.to_be_bytes().into_iter().zip(other.to_be_bytes());
    channels
        .zip([0, 3, 4, 2])
        .map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2))
        .sum()
}
