//! Reads a board in which `?` stands for a layer of unknown colour.

use super::Spec;
use crate::reason::reason;
use crate::water_sort::board::{Board, UNKNOWN};
use crate::{Arg, Error};

impl Board {
    /// As [`Board::new`], but `?` is read as a hidden layer of the colour [`UNKNOWN`].
    pub(crate) fn with_unknown_layers(spec: &Spec) -> Result<Self, Error> {
        let texts = spec.cups.iter().flatten().chain(&spec.cup_strings).flatten();
        if !texts.chain(&spec.layout).any(|text| text.contains('?')) {
            return Self::new(spec);
        }
        match Self::new(&Spec { takes_unknown: true, ..spec.clone() }) {
            Ok(board) if board.unknown_layers().next().is_some() => hide_unknown(spec, board),
            // Its `?` is a part of some label, or the mark for an empty slot.
            other => Self::new(spec).or(other),
        }
    }
}

fn hide_unknown(spec: &Spec, mut board: Board) -> Result<Board, Error> {
    for (index, cup) in board.cups.iter_mut().enumerate() {
        if cup.top() == Some(UNKNOWN) && !cup.is_locked {
            let other_order = spec.order.opposite_keyword();
            let detail = format!(
                "Cup {index} has ? on top, but the top of an open cup can be seen. Name its colour, \
                 give the cup its lock, or set `order` to \"{other_order}\" if the cups are written \
                 the other way up."
            );
            let field = spec.layout.map_or(format!("cups[{index}]"), |_| "layout".into());
            return Err(Error::invalid(field, detail).because(reason!(
                "unknown_on_top",
                "Cup {cup} has ? on top, but the top of an open cup can be seen. Name its colour, \
                 lock the cup, or read the cups the other way up.",
                cup = Arg::index(index),
            )));
        }
        cup.hidden |= cup.unknown();
    }
    Ok(board)
}
