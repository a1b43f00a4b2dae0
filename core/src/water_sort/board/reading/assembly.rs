//! Puts one reading's layers into cups of known capacities, and checks that they make a board.

use std::sync::Arc;

use super::contents::Contents;
use super::diagnosis;
use super::written::Written;
use crate::reason::reason;
use crate::water_sort::board::{Board, Cup, Labels, balance};
use crate::{Error, ErrorKind};

impl Written<'_, '_> {
    /// Puts the contents into cups of these capacities.
    pub(super) fn filled(
        &self,
        mut contents: Contents,
        capacities: &[usize],
    ) -> Result<Board, Error> {
        let held = |index: usize| contents.cups.get(index).map_or(&[][..], Cup::layers);
        let sized = |(index, &capacity): (usize, &usize)| {
            (held(index).len() <= capacity).then(|| Cup::new(capacity, held(index)))
        };
        let cups: Option<Vec<Cup>> = capacities.iter().enumerate().map(sized).collect();
        let has_unknown = self.spec.takes_unknown && contents.has_unknown();
        let fill_whole_cups = |cups: &Vec<Cup>| {
            let fills = |&total: &usize| balance::fewest_and_most_cups(cups, total).is_some();
            has_unknown || self.spec.takes_any_totals || contents.totals().iter().all(fills)
        };
        let Some(cups) = cups.filter(fill_whole_cups) else {
            let (spares, given) = (self.spares(capacities), self.has_given_capacity());
            let (cup, error) = diagnosis::mistake(&contents, capacities, &spares, given);
            return Err(error.at(self.field(cup.as_slice())));
        };
        let seen_colors = contents.labels.len();
        if has_unknown {
            let left = self.cups_left(&contents, capacities)?;
            // Under a loose goal, one unknown layer is enough for an unseen colour.
            let unknown = contents.cups.iter().map(|cup| cup.unknown().count_ones() as usize).sum();
            let most = if self.spec.has_loose_goal() { unknown } else { left };
            contents.add_named_colors(self.spec, most);
        }
        if self.adds_cups()
            && let Some(index) = contents.cups.iter().position(Cup::is_empty)
        {
            let detail = format!(
                "Cup {index} is already listed as empty, so it is unclear whether \
                 `empty_cups` counts it. List the empty cups or count them, not both."
            );
            return Err(Error::conflict("empty_cups", detail));
        }
        if cups.iter().all(|cup| cup.room() == 0) && cups.iter().any(|cup| cup.runs() > 1) {
            let detail = "No cup has a free slot, so nothing can be poured. List the empty cups, or \
                          count them in `empty_cups`.";
            return Err(Error::invalid(self.field(&[]), detail).because(reason!(
                "no_free_slot",
                "No cup has a free slot, so nothing can be poured. Add the empty cups. In text, \
                 write - for each."
            )));
        }
        let named_colors = seen_colors as u8..contents.labels.len() as u8;
        let labels = Arc::new(Labels::from_iter(contents.labels));
        let mut board = Board::from_cups(cups, self.spec.rules, labels);
        named_colors.for_each(|color| board.expect_more(color));
        Ok(board)
    }

    /// The most cups that may be left for unseen colours, if the unknown layers can make the board
    /// add up. Among cups of several heights that takes a search, which advice makes.
    pub(super) fn cups_left(
        &self,
        contents: &Contents,
        capacities: &[usize],
    ) -> Result<usize, Error> {
        let are_alike = capacities.iter().all(|&capacity| capacity == capacities[0]);
        let left = if self.is_in_rows() && contents.starts_with_header() {
            Err(header())
        } else if are_alike && !self.spec.takes_any_totals {
            contents.cups_left(capacities[0])
        } else {
            Ok(capacities.len())
        };
        left.map_err(|error| error.at(self.field(&[])))
    }

    fn is_in_rows(&self) -> bool {
        self.spec.layout.is_some_and(|text| text.trim().contains('\n'))
    }

    /// For each cup, whether it must end empty.
    fn spares(&self, capacities: &[usize]) -> Vec<bool> {
        let mut spares: Vec<bool> = capacities.iter().map(|&capacity| capacity == 1).collect();
        for entry in self.spec.special_cups.iter().filter(|entry| entry.spare || !entry.receives) {
            if entry.cup < spares.len() as u64 {
                spares[entry.cup as usize] = true;
            }
        }
        spares
    }
}

fn header() -> Error {
    let reason = reason!(
        "header",
        "The first line looks like a header. Remove it, or put / between the cups."
    );
    Error::new(ErrorKind::Invalid, &reason.text).because(reason)
}
