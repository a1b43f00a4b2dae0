//! A board as far as it can be read, for an editor that draws it while it is typed.

use super::choice::{MOST_PASTED_BYTES, tidied};
use super::contents::{Contents, likely_color};
use super::layout::Reading;
use super::written::{Source, Written};
use super::{Spec, cells, diagnosis, pasted, typed};
use crate::water_sort::board::{Board, Cup, UNKNOWN};
use crate::{Error, Reason};

/// The cups of a board that may not add up yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The label of each layer, bottom first, with `?` for an unknown one.
    pub cups: Vec<Vec<String>>,
    /// How many layers each cup holds. With a `mistake`, a cup may have more than that.
    pub capacities: Vec<usize>,
    /// Why this is not a valid board, if it is not.
    pub mistake: Option<Reason>,
}

impl Draft {
    /// Reads a board in which `?` is an unknown layer. It is refused only if its layers cannot be
    /// found, or pass a limit.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let is_typed = |text: &&str| spec.knows_color_names && text.len() <= MOST_PASTED_BYTES;
        let plain = spec.layout.filter(is_typed).map(typed::plain);
        let spec = &Spec { layout: plain.as_deref().or(spec.layout), ..spec.clone() };
        let error = match Board::with_unknown_layers(spec) {
            Ok(board) => {
                let cups = labelled(&board.cups, |color| board.label(color));
                let capacities = board.cups.iter().map(Cup::capacity).collect();
                return Ok(Self { cups, capacities, mistake: None });
            }
            Err(error) => error,
        };
        let spec = Spec { takes_unknown: true, ..spec.clone() };
        match error.reason().zip(Self::likeliest(&spec)) {
            Some((reason, draft)) => {
                Ok(Self { mistake: draft.mistake.or_else(|| Some(reason.clone())), ..draft })
            }
            None => Err(error),
        }
    }

    /// The first reading, which is the one that a refusal speaks of.
    fn likeliest(spec: &Spec) -> Option<Self> {
        let first = |cups: &[&str], source| Self::of(spec, source, &cells::readings(cups, spec)[0]);
        match (&spec.cups, &spec.cup_strings, spec.layout) {
            (Some(cups), None, None) => Self::of(spec, Source::Lists, cups),
            (None, Some(cups), None) => first(cups, Source::Strings),
            (None, None, Some(text)) if text.len() <= MOST_PASTED_BYTES => {
                first(&pasted::cups(&tidied(text), spec).ok()?, Source::Layout)
            }
            _ => None,
        }
    }

    fn of(spec: &Spec, source: Source, cups: &Reading) -> Option<Self> {
        let written = Written { spec, source, cups };
        written.check_size().ok()?;
        let mut capacities = written.capacities().ok()?;
        let contents = written.contents(likely_color).ok()?;
        let mut mistake = None;
        if let Some(capacity) =
            overfilled_capacity(&contents).filter(|_| !written.has_given_capacity())
        {
            capacities.fill(capacity);
            let cup = contents.cups.iter().position(|cup| cup.height() > capacity)?;
            mistake = Some(diagnosis::overfull_reason(&contents, cup, capacity));
        }
        let mut cups = labelled(&contents.cups, |color| match color {
            UNKNOWN => "?",
            _ => &contents.labels[usize::from(color)],
        });
        cups.resize(capacities.len(), Vec::new());
        Some(Self { cups, capacities, mistake })
    }
}

/// The height of the cups, if a few were more likely given a layer too many than all are that tall.
fn overfilled_capacity(contents: &Contents) -> Option<usize> {
    let heights: Vec<_> = contents.cups.iter().map(Cup::height).filter(|&one| one > 0).collect();
    let count = |is_counted: &dyn Fn(usize) -> bool| {
        heights.iter().filter(|&&height| is_counted(height)).count()
    };
    let (wrong_layers, by_totals) = contents.likeliest_capacity();
    // The totals say nothing while layers are unknown, or many are still to be typed.
    let capacity = if wrong_layers <= diagnosis::MOST_WRONG_LAYERS && !contents.has_unknown() {
        by_totals
    } else {
        *heights.iter().find(|&&usual| 2 * count(&|height| height == usual) > heights.len())?
    };
    let overfull = count(&|height| height > capacity);
    (capacity > 2 && overfull > 0 && 2 * overfull < heights.len()).then_some(capacity)
}

fn labelled<'a>(cups: &[Cup], label: impl Fn(u8) -> &'a str) -> Vec<Vec<String>> {
    cups.iter().map(|cup| cup.layers().iter().map(|&color| label(color).into()).collect()).collect()
}
