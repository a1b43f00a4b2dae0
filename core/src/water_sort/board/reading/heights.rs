//! Works out how tall the cups of one reading are, and which of its labels are only padding.

use std::borrow::Cow;

use super::contents::{DEFAULT_CAPACITY, likely_color, loosely};
use super::padding::{Conflict, Heights, Slots, labels_at_one_end};
use super::written::{Source, Written};
use super::{Order, Spec};
use crate::reason::reason;
use crate::water_sort::board::Board;
use crate::{Error, ErrorKind};

impl<'a> Written<'_, 'a> {
    /// The board, unless a label that was taken for a colour is more likely padding.
    pub(super) fn board(&self) -> Result<Board, Error> {
        self.check_size()?;
        let board = self.at_written_heights();
        let is_about_layers = |error: &Error| {
            error.kind() == ErrorKind::Invalid && error.field() != Some("empty_cups")
        };
        if self.spec.empty.is_some()
            || !board.as_ref().map_or_else(is_about_layers, |_| self.adds_cups())
        {
            return board;
        }
        // With cups added, a board whose padding was taken for a colour would be accepted.
        let is_suspect =
            |label: &&str| ["0", "-1"].contains(label) || board.is_err() && !self.is_blank(label);
        let mut suspects = labels_at_one_end(self.cups).into_iter().filter(is_suspect);
        let Some(label) = suspects.find(|label| self.is_board_without(label)) else { return board };
        let mend = format!(
            "{label} lies only where empty slots would. If it stands for one, name it in `empty`."
        );
        let otherwise = board.as_ref().err();
        // A player who writes `?` means an unknown layer, so the board's own mistake is the one to tell.
        let own_reason = otherwise.and_then(Error::reason).filter(|_| label == "?").cloned();
        let reason = own_reason.unwrap_or_else(|| {
            reason!(
                "unnamed_padding",
                "{label} lies only where empty slots would. If it stands for one, write - instead.",
                label = label,
            )
        });
        let otherwise = otherwise.map_or("List the empty cups.".into(), Error::to_string);
        let detail = format!("{mend} If it is a colour: {otherwise}");
        Err(Error::invalid(self.field(&[]), detail).because(reason))
    }

    /// Lists that are padded to several heights are read so. In a text that may be carelessness.
    fn at_written_heights(&self) -> Result<Board, Error> {
        let capacities = self.capacities()?;
        let board = self.in_cups_of(&capacities);
        let heights = self.spec.capacities.is_none().then(|| self.heights(capacities[0]));
        let Some(heights) = heights.flatten() else { return board };
        let own = || {
            let spec = Spec {
                capacity: None,
                capacities: Some(heights.capacities()?),
                ..self.spec.clone()
            };
            Some(Written { spec: &spec, ..*self }.at_written_heights())
        };
        let (is_text, is_guess) = (self.source != Source::Lists, self.spec.capacity.is_none());
        if matches!(heights.conflict, Conflict::Uneven)
            && !is_text
            && is_guess
            && !self.adds_cups()
            && !heights.has_a_single_slot()
            && let Some(own) = own()
        {
            return own;
        }
        let is_refused = match heights.conflict {
            Conflict::Uneven => self.contents(Cow::Borrowed).is_ok() || board.is_ok(),
            Conflict::ShorterCups if is_text && self.tallest() == DEFAULT_CAPACITY => false,
            Conflict::ShorterCups => {
                is_guess && (board.is_ok() || own().is_some_and(|own| own.is_ok()))
            }
            Conflict::OtherHeight => is_guess && board.is_ok(),
        };
        if is_refused { Err(heights.refusal(self.field(&[]))) } else { board }
    }

    fn in_cups_of(&self, capacities: &[usize]) -> Result<Board, Error> {
        let board = |contents| self.filled(contents, capacities);
        if self.spec.takes_any_totals {
            return board(self.contents(likely_color)?);
        }
        // Labels are taken loosely only when the board makes no sense as written.
        (self.contents(Cow::Borrowed).and_then(board))
            .or_else(|_| board(self.contents(|label| loosely(label).into())?))
    }

    fn heights(&self, capacity: usize) -> Option<Heights> {
        let is_empty = |label: &&&str| self.is_blank(label) || self.is_own_mark(label);
        self.cups.iter().flatten().find(is_empty)?;
        let slots = |cup: &Vec<&str>| {
            let layers = cup.len() - cup.iter().filter(is_empty).count();
            let is_dash = |label: &&str| {
                label.bytes().all(|byte| byte == b'-')
                    && (self.source != Source::Lists || !label.is_empty())
            };
            Slots { layers, written: cup.len(), is_dashes: layers == 0 && cup.iter().all(is_dash) }
        };
        Heights::against(&self.cups.iter().map(slots).collect::<Vec<_>>(), capacity)
    }

    fn is_own_mark(&self, label: &str) -> bool {
        self.spec.empty.is_some_and(|mark| mark.trim().eq_ignore_ascii_case(label.trim()))
    }

    /// Whether the cups make a board, either way up, if `padding` stands for an empty slot.
    fn is_board_without(&self, padding: &'a str) -> bool {
        [Order::BottomFirst, Order::TopFirst].into_iter().any(|order| {
            let spec = Spec { empty: Some(padding), empty_cups: None, order, ..self.spec.clone() };
            let without = Written { spec: &spec, ..*self };
            without.is_balanced()
                || without.at_written_heights().is_ok_and(|board| board.color_count() > 1)
        })
    }

    /// The board at its tallest cup's height, if that is under the default and no other is given.
    pub(super) fn board_in_short_cups(&self) -> Option<Board> {
        if self.has_given_capacity() || self.tallest() >= DEFAULT_CAPACITY {
            return None;
        }
        let spec = Spec { capacity: Some(self.tallest() as u64), ..self.spec.clone() };
        let board = Written { spec: &spec, ..*self }.board().ok()?;
        // Under a loose goal the board makes sense in cups of the default height too, unless the
        // goal is to complete a cup and no colour has the layers for that.
        let fills_default = board.totals().iter().any(|&total| total >= DEFAULT_CAPACITY as u16);
        (!spec.has_loose_goal() || spec.names_a_goal() && !fills_default).then_some(board)
    }

    /// Whether there are several colours and they fill whole cups, whatever else may be wrong.
    pub(super) fn is_balanced(&self) -> bool {
        let contents = self.check_size().and_then(|()| self.contents(Cow::Borrowed));
        contents.is_ok_and(|contents| {
            if !contents.has_unknown() {
                return contents.labels.len() > 1 && contents.is_balanced();
            }
            let capacities = self.capacities();
            capacities.is_ok_and(|capacities| self.cups_left(&contents, &capacities).is_ok())
        })
    }
}
