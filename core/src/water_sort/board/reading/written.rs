//! From cups of labels to a valid [`Board`].

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::diagnosis::{self, Contents};
use super::layout::is_empty_slot;
use super::padding::{Conflict, Heights, Slots, labels_at_one_end};
use super::{Order, Spec};
use crate::error::in_range;
use crate::text::{counted, folded};
use crate::water_sort::board::{
    Board, Cup, Labels, MAX_COLORS, MAX_CUPS, MAX_LAYERS, UNKNOWN, balance,
};
use crate::{Error, ErrorKind};

const MAX_LABEL_CHARACTERS: usize = 64;
pub(super) const DEFAULT_CAPACITY: usize = 4;

/// How the cups were given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Lists,
    Strings,
    Layout,
}

/// Keyboards differ in whether they add the selector that asks for an emoji's coloured form.
pub(super) fn loosely(label: &str) -> String {
    folded(label).replace('\u{fe0f}', "")
}

/// The cups as written, whichever field they came from.
pub(super) struct Written<'s, 'a> {
    pub(super) spec: &'s Spec<'a>,
    pub(super) source: Source,
    pub(super) cups: &'s [Vec<&'a str>],
}

impl<'a> Written<'_, 'a> {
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
        let otherwise =
            board.err().map_or("List the empty cups.".into(), |error| error.to_string());
        Err(Error::invalid(self.field(&[]), format!("{mend} If it is a colour: {otherwise}")))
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
        let is_refused = match heights.conflict {
            Conflict::Uneven
                if !is_text
                    && is_guess
                    && !self.adds_cups()
                    && !heights.has_a_single_slot()
                    && let Some(own) = own() =>
            {
                return own;
            }
            Conflict::Uneven => self.contents(Cow::Borrowed).is_ok() || board.is_ok(),
            Conflict::ShorterCups if is_text && self.tallest() == DEFAULT_CAPACITY => false,
            Conflict::ShorterCups => {
                is_guess && (board.is_ok() || own().is_some_and(|own| own.is_ok()))
            }
            Conflict::OtherHeight => is_guess && board.is_ok(),
        };
        if is_refused { Err(Error::invalid(self.field(&[]), heights.refusal())) } else { board }
    }

    fn in_cups_of(&self, capacities: &[usize]) -> Result<Board, Error> {
        let board = |contents| self.filled(contents, capacities);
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

    /// Whether a label is an empty slot whatever `empty` is. In a list, a dash is a colour.
    fn is_blank(&self, label: &str) -> bool {
        label.is_empty() || self.source != Source::Lists && is_empty_slot(label)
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
        Written { spec: &spec, ..*self }.board().ok()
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

    fn tallest(&self) -> usize {
        self.cups.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn has_given_capacity(&self) -> bool {
        self.spec.capacity.is_some() || self.spec.capacities.is_some()
    }

    fn adds_cups(&self) -> bool {
        self.spec.empty_cups.is_some_and(|count| count > 0)
    }

    /// The path to a cup or a slot, as far as the field has such parts.
    fn field(&self, indices: &[usize]) -> String {
        let (name, depth) = match self.source {
            Source::Lists => ("cups", 2),
            Source::Strings => ("cups", 1),
            Source::Layout => ("layout", 0),
        };
        indices.iter().take(depth).fold(name.into(), |path, index| format!("{path}[{index}]"))
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.cups.is_empty() {
            return Err(Error::invalid(self.field(&[]), "There are no cups. List at least one."));
        }
        if self.cups.len() > MAX_CUPS {
            let detail = format!("There are too many cups. The limit is {MAX_CUPS}.");
            return Err(Error::over_limit(self.field(&[]), detail));
        }
        for (index, cup) in self.cups.iter().enumerate() {
            if cup.len() > MAX_LAYERS {
                let detail = format!("Cup {index} has too many layers. The limit is {MAX_LAYERS}.");
                return Err(Error::over_limit(self.field(&[index]), detail));
            }
            let too_long = |label: &&str| {
                label.len() > MAX_LABEL_CHARACTERS && label.chars().count() > MAX_LABEL_CHARACTERS
            };
            if let Some(slot) = cup.iter().position(too_long) {
                let detail = format!(
                    "A label in cup {index} is too long. \
                     The limit is {MAX_LABEL_CHARACTERS} characters."
                );
                return Err(Error::over_limit(self.field(&[index, slot]), detail));
            }
        }
        Ok(())
    }

    /// One capacity for each cup, those that `empty_cups` adds included.
    fn capacities(&self) -> Result<Vec<usize>, Error> {
        let checked = |field: &str, capacity, least| {
            in_range(field, capacity, least..=MAX_LAYERS as u64).map(|capacity| capacity as usize)
        };
        let Some(capacities) = &self.spec.capacities else {
            let tallest = self.tallest().max(DEFAULT_CAPACITY);
            // Cups of one layer are spares, and spares alone make no puzzle.
            let capacity = checked("capacity", self.spec.capacity.unwrap_or(tallest as u64), 2)?;
            let room = (MAX_CUPS - self.cups.len()) as u64;
            let added = in_range("empty_cups", self.spec.empty_cups.unwrap_or(0), 0..=room)?;
            return Ok(vec![capacity; self.cups.len() + added as usize]);
        };
        if self.spec.capacity.is_some() {
            return Err(Error::invalid("capacities", "Give `capacity` or `capacities`, not both."));
        }
        if self.adds_cups() {
            let detail = "`empty_cups` cannot stand beside `capacities`, because the added cups \
                          would have no height. List the empty cups with the others.";
            return Err(Error::invalid("empty_cups", detail));
        }
        if capacities.len() != self.cups.len() {
            let (given, cups) = (counted(capacities.len(), "number"), self.cups.len());
            let detail = format!("`capacities` has {given}. Give {cups}, one for each cup.");
            return Err(Error::invalid("capacities", detail));
        }
        let each = capacities.iter().enumerate();
        each.map(|(index, &capacity)| checked(&format!("capacities[{index}]"), capacity, 1))
            .collect()
    }

    /// What the cups hold, taking labels with the same `identity` for one colour.
    fn contents(&self, identity: impl Fn(&'a str) -> Cow<'a, str>) -> Result<Contents, Error> {
        let empty = self.spec.empty.map(&identity);
        let mut palette = Palette::with_room_for(self.cups.len());
        let mut cups = vec![Cup::new(MAX_LAYERS, &[]); self.cups.len()];
        for (index, (slots, cup)) in self.cups.iter().zip(&mut cups).enumerate() {
            for level in 0..slots.len() {
                let slot = match self.spec.order {
                    Order::BottomFirst => level,
                    Order::TopFirst => slots.len() - 1 - level,
                };
                let name = identity(slots[slot]);
                if name.is_empty() || self.is_blank(slots[slot]) || Some(&name) == empty.as_ref() {
                    continue;
                }
                if level > cup.height() {
                    return Err(self.gap(index, slot));
                }
                let is_unknown = self.spec.takes_unknown && slots[slot].trim() == "?";
                let color = if is_unknown { Ok(UNKNOWN) } else { palette.color(name, slots[slot]) };
                cup.push(color.map_err(|error| error.at(self.field(&[index, slot])))?);
            }
        }
        Ok(Contents { cups, labels: palette.labels })
    }

    /// Puts the contents into cups of these capacities.
    fn filled(&self, mut contents: Contents, capacities: &[usize]) -> Result<Board, Error> {
        let held = |index: usize| contents.cups.get(index).map_or(&[][..], Cup::layers);
        let sized = |(index, &capacity): (usize, &usize)| {
            (held(index).len() <= capacity).then(|| Cup::new(capacity, held(index)))
        };
        let cups: Option<Vec<Cup>> = capacities.iter().enumerate().map(sized).collect();
        let has_unknown = self.spec.takes_unknown && contents.has_unknown();
        let fill_whole_cups = |cups: &Vec<Cup>| {
            let fills = |&total: &usize| balance::fewest_and_most_cups(cups, total).is_some();
            has_unknown || contents.totals().iter().all(fills)
        };
        let Some(cups) = cups.filter(fill_whole_cups) else {
            let (spares, given) = (self.spares(capacities), self.has_given_capacity());
            let (cup, detail) = diagnosis::mistake(&contents, capacities, &spares, given);
            return Err(Error::invalid(self.field(cup.as_slice()), detail));
        };
        let seen_colors = contents.labels.len();
        if has_unknown {
            let left = self.cups_left(&contents, capacities)?;
            contents.add_named_colors(self.spec, left);
        }
        if self.adds_cups()
            && let Some(index) = contents.cups.iter().position(Cup::is_empty)
        {
            let detail = format!(
                "Cup {index} is already listed as empty, so it is unclear whether \
                 `empty_cups` counts it. List the empty cups or count them, not both."
            );
            return Err(Error::invalid("empty_cups", detail));
        }
        if cups.iter().all(|cup| cup.room() == 0) && cups.iter().any(|cup| cup.runs() > 1) {
            let detail = "No cup has a free slot, so nothing can be poured. List the empty cups, or \
                          count them in `empty_cups`.";
            return Err(Error::invalid(self.field(&[]), detail));
        }
        let named_colors = seen_colors as u8..contents.labels.len() as u8;
        let labels = Arc::new(Labels::from_iter(contents.labels));
        let mut board = Board::from_cups(cups, self.spec.rules, labels);
        named_colors.for_each(|color| board.expect_more(color));
        Ok(board)
    }

    /// The most cups that may be left for unseen colours, if the unknown layers can make the board
    /// add up. Among cups of several heights that takes a search, which advice makes.
    fn cups_left(&self, contents: &Contents, capacities: &[usize]) -> Result<usize, Error> {
        let is_table = self.spec.layout.is_some_and(|text| text.trim().contains('\n'));
        let left = if is_table && contents.starts_with_header() {
            Err("The first line looks like a header. Remove it, or put / between the cups.".into())
        } else if capacities.iter().all(|&capacity| capacity == capacities[0]) {
            contents.cups_left(capacities[0])
        } else {
            Ok(capacities.len())
        };
        left.map_err(|detail| Error::invalid(self.field(&[]), detail))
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

    fn gap(&self, cup: usize, slot: usize) -> Error {
        let other_order = match self.spec.order {
            Order::BottomFirst => "top_first",
            Order::TopFirst => "bottom_first",
        };
        let detail = format!(
            "Cup {cup} has an empty slot under liquid. Close the gap, or set `order` to \
             \"{other_order}\" if the cups are written the other way up."
        );
        Error::invalid(self.field(&[cup, slot]), detail)
    }
}

/// Numbers the colours as they first appear.
struct Palette<'a> {
    colors: FxHashMap<Cow<'a, str>, u8>,
    labels: Vec<String>,
}

impl<'a> Palette<'a> {
    fn with_room_for(colors: usize) -> Self {
        let labels = Vec::with_capacity(colors);
        Self { colors: FxHashMap::with_capacity_and_hasher(colors, FxBuildHasher), labels }
    }

    fn color(&mut self, identity: Cow<'a, str>, label: &str) -> Result<u8, Error> {
        if let Some(&known) = self.colors.get(&identity) {
            return Ok(known);
        }
        if label.trim() == "?" {
            let detail = "`?` is a layer of unknown colour, which only /v1/water-sort/advise takes. \
                          Ask there for the next pours; or name the colour, and if it is hidden, \
                          say so in `special_cups`.";
            return Err(Error::invalid("", detail));
        }
        if self.labels.len() == MAX_COLORS {
            let detail = format!("{label} is one colour too many. The limit is {MAX_COLORS}.");
            return Err(Error::over_limit("", detail));
        }
        self.colors.insert(identity, self.labels.len() as u8);
        self.labels.push(label.into());
        Ok(self.labels.len() as u8 - 1)
    }
}
