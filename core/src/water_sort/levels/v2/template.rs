//! A board whose layers are dealt anew, while all else stays as it is. Nothing here knows a
//! mechanic, so every one that the board has can be generated.

use std::ops::Range;

use crate::Error;
use crate::water_sort::board::{Board, Cup, Features};

#[derive(Debug)]
pub(super) struct Template {
    pub(super) board: Board,
    pub(super) needs_no_luck: bool,
    /// The layers are numbered through all the cups. For each, the number of its cup, and the
    /// numbers of that cup's layers.
    places: Vec<(usize, Range<usize>)>,
}

impl Template {
    pub(super) fn new(board: &Board, needs_no_luck: bool) -> Result<Self, Error> {
        if board.color_count() < 2 {
            let detail =
                "`like` has only one way to be dealt. Give a puzzle of two colours or more.";
            return Err(Error::invalid("like", detail));
        }
        let mut places = Vec::new();
        for (index, cup) in board.cups.iter().enumerate() {
            let layers = places.len()..places.len() + cup.height();
            places.resize(layers.end, (index, layers));
        }
        // A level's layout has a letter for each number. In this order A stays A, and 2 comes before 10.
        let mut order: Vec<u8> = (0..board.color_count() as u8).collect();
        order.sort_by_key(|&color| (board.label(color).len(), board.label(color)));
        Ok(Self { board: board.renumbered(&order), needs_no_luck, places })
    }

    pub(super) fn layers(&self) -> Vec<u8> {
        self.board.cups.iter().flat_map(Cup::layers).copied().collect()
    }

    pub(super) fn layer_count(&self) -> usize {
        self.places.len()
    }

    /// The layers of the cup that holds this one.
    pub(super) fn cup_of(&self, slot: usize) -> Range<usize> {
        self.places[slot].1.clone()
    }

    /// No cup starts full of one colour, unless nothing can be poured out of it.
    pub(super) fn longest_run(&self, slot: usize) -> usize {
        let cup = &self.board.cups[self.places[slot].0];
        (cup.capacity() - usize::from(cup.rule().gives)).max(1)
    }

    pub(super) fn has_special_cups(&self) -> bool {
        !(Features::BALLS | Features::WHOLE_RUNS | Features::HIDING | Features::UNEVEN_COLORS)
            .contains(self.board.features())
    }
}
