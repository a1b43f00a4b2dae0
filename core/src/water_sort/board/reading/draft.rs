//! A board as far as it can be read, for an editor that draws it while it is typed.

use super::choice::{MOST_PASTED_BYTES, tidied};
use super::contents::likely_color;
use super::layout::Reading;
use super::written::{Source, Written};
use super::{Spec, cells, pasted};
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
            Some((reason, draft)) => Ok(Self { mistake: Some(reason.clone()), ..draft }),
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
        let capacities = written.capacities().ok()?;
        let contents = written.contents(likely_color).ok()?;
        let mut cups = labelled(&contents.cups, |color| match color {
            UNKNOWN => "?",
            _ => &contents.labels[usize::from(color)],
        });
        cups.resize(capacities.len(), Vec::new());
        Some(Self { cups, capacities, mistake: None })
    }
}

fn labelled<'a>(cups: &[Cup], label: impl Fn(u8) -> &'a str) -> Vec<Vec<String>> {
    cups.iter().map(|cup| cup.layers().iter().map(|&color| label(color).into()).collect()).collect()
}
