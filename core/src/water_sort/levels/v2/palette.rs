//! The names of a level's colours.

use std::sync::Arc;

use crate::Error;
use crate::rng::SeededRng;
use crate::text::{counted, folded};
use crate::water_sort::{Board, Cup, Details, Difficulty, Flavour};

/// The letters of the flavours that generator 2 uses. The earlier ones are the easiest to tell
/// apart, and strawberry is the only red.
const LETTERS: &str = "SBLKGCOWZJUXEDVPQNFM";
const MOST_CHARACTERS: usize = 64;

/// Draws flavours for a board of `count` colours. They come from the front of [`LETTERS`], but from
/// enough of it that levels vary.
pub(crate) fn draw(count: usize, rng: &mut SeededRng) -> Vec<Flavour> {
    let choice = if count <= 14 { (count + 1).clamp(8, 14) } else { (count + 1).min(20) };
    let flavour = |letter| Flavour::known().find(|flavour| flavour.letter == letter).copied();
    let mut drawn: Vec<_> = LETTERS[..choice].chars().filter_map(flavour).collect();
    rng.shuffle(&mut drawn);
    drawn.truncate(count);
    drawn
}

/// Labels a board's colours with `names`, or else with flavours, which it also gives.
pub(super) fn name_colors(
    board: &Board,
    names: Option<&[String]>,
    rng: &mut SeededRng,
) -> (Board, Vec<Flavour>) {
    let count = board.color_count();
    let flavours = if names.is_some() { Vec::new() } else { draw(count, rng) };
    let labels = match names {
        Some(names) => names[..count].iter().map(|name| name.trim().to_owned()).collect(),
        None => flavours.iter().map(|flavour| flavour.name.to_owned()).collect(),
    };
    let mut named = Board::from_cups(board.cups.clone(), board.rules, Arc::new(labels));
    named.reveal = board.reveal;
    (named, flavours)
}

/// `palette` is empty if the caller named the colours.
pub(super) fn details(board: &Board, palette: Vec<Flavour>, difficulty: Difficulty) -> Details {
    let letters: Vec<char> = match &palette[..] {
        [] => Details::own_letters().collect(),
        flavours => flavours.iter().map(|flavour| flavour.letter).collect(),
    };
    let spelled = |cup: &Cup| match cup.layers() {
        [] => "-".to_owned(),
        layers => layers.iter().map(|&color| letters[usize::from(color)]).collect(),
    };
    let layout = board.cups().iter().map(spelled).collect::<Vec<_>>().join("/");
    Details { palette, layout, difficulty, own_score: difficulty.score }
}

/// Checks a caller's colour names. The first `colors` of them must be valid labels, so that the
/// level can be sent back as a board.
pub(super) fn check(names: &[String], colors: usize) -> Result<(), Error> {
    let refusal = |detail: String| Err(Error::invalid("palette", detail));
    if names.len() < colors {
        let names = counted(names.len(), "name");
        return refusal(format!(
            "`palette` has {names} for {colors} colours. \
             Add more, with commas between them, or lower `colors`."
        ));
    }
    for (index, name) in names[..colors].iter().map(|name| name.trim()).enumerate() {
        let fault = if name.is_empty() {
            "is blank. Remove the extra comma".into()
        } else if name.chars().count() > MOST_CHARACTERS {
            format!("has more than {MOST_CHARACTERS} characters. Shorten it")
        } else if name == "?" {
            "is `?`, which stands for an unknown layer. Choose another".into()
        } else if names[..index].iter().any(|earlier| folded(earlier) == folded(name)) {
            format!("is \"{name}\" again. Give each colour a name of its own")
        } else {
            continue;
        };
        return refusal(format!("Name {index} of `palette`, counted from 0, {fault}."));
    }
    Ok(())
}
