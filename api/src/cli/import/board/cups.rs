//! The ways in which values can be a board's cups. Where cups or layers are objects, each field
//! that could hold the layers or the colour is tried, and the first that gives a board is kept.

use std::collections::HashSet;
use std::rc::Rc;

use super::layers::label_of;
use super::likeness::Likeness;
use super::{MOST_CUPS, MOST_SLOTS, WrittenBoard, WrittenCup};
use crate::cli::import::document::{Field, Node, get};
use crate::cli::import::names::Name;

/// How many of an object's fields are tried, the likeliest first.
const MOST_TRIED: usize = 6;
const MOST_ROWS: usize = 8;
/// A flat array with fewer slots is more likely one cup.
const FEWEST_FLAT_SLOTS: usize = 8;

/// What is known where a board is looked for.
#[derive(Clone, Copy)]
pub(in crate::cli::import) struct Place<'a> {
    /// The field that holds the value.
    pub(in crate::cli::import) name: Option<&'a Name>,
    /// A list beside that field which gives each cup's capacity.
    pub(in crate::cli::import) capacities: Option<&'a (Rc<Name>, Vec<usize>)>,
    /// How much like a board the value must be.
    pub(in crate::cli::import) least: Likeness,
}

impl Place<'_> {
    fn is_named_cups(self) -> bool {
        self.name.is_some_and(|name| name.is_cups)
    }

    /// The letters of prose, dates and codes often nearly add up, so in strings a mistake is
    /// forgiven only under a name that speaks of cups.
    fn for_text(self) -> Self {
        if self.is_named_cups() { self } else { Self { least: Likeness::Convincing, ..self } }
    }
}

/// Where a cup that is an object has its layers.
#[derive(Clone, Copy)]
pub(super) enum Layers<'a> {
    /// No cup is an object.
    Bare,
    Field(&'a Rc<Name>),
    /// In numbered fields such as `color1`, which are this without their digits.
    Series(&'a str),
}

impl Layers<'_> {
    pub(super) fn are_in(self, name: &Name) -> bool {
        match self {
            Self::Bare => false,
            Self::Field(field) => field.text == name.text,
            Self::Series(series) => name.series().as_deref() == Some(series),
        }
    }

    /// The values of a cup's layers. A string or a Unity array has none.
    pub(super) fn of(self, cup: &Node) -> Vec<&Node> {
        let list = match (self, cup.fields()) {
            (Self::Series(_), Some(fields)) => {
                let mut slots: Vec<_> =
                    fields.iter().filter(|(name, _)| self.are_in(name)).collect();
                slots.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0.text, &b.0.text));
                return slots.iter().map(|(_, slot)| slot).collect();
            }
            _ => self.list_in(cup).items(),
        };
        list.unwrap_or_default().iter().collect()
    }

    /// The one value that holds a cup's layers. Some serializers leave out an empty list.
    fn list_in(self, cup: &Node) -> &Node {
        match (self, cup.fields()) {
            (Self::Field(name), Some(fields)) => get(fields, &name.text).unwrap_or(&Node::Null),
            _ => cup,
        }
    }
}

/// The board that one value holds: a list of cups, a flat array, or a layout string.
pub(in crate::cli::import) fn from_value(node: &Node, place: Place) -> Option<WrittenBoard> {
    match node {
        Node::List(items) if items.len() <= MOST_CUPS * MOST_SLOTS => {
            from_cups(&Vec::from_iter(&**items), place).or_else(|| from_flat(node, place))
        }
        Node::Hex(_) => from_flat(node, place),
        Node::Text(text) if (7..=1 << 16).contains(&text.len()) => {
            let separators: [&[char]; 3] = [&['/', '|', ';', '\n'], &[','], &[' ']];
            let separator = separators.into_iter().find(|marks| text.contains(*marks));
            let layout = separator.and_then(|marks| {
                let cups = text.trim().split(marks).map(|cup| Node::Text(cup.into()));
                from_cups(&Vec::from_iter(&Vec::from_iter(cups)), place)
            });

            let is_digits = text.bytes().all(|digit| digit.is_ascii_digit());
            let may_be_flat = text.contains(',') || place.is_named_cups() && is_digits;
            layout.or_else(|| may_be_flat.then(|| from_flat(node, place.for_text()))?)
        }
        _ => None,
    }
}

/// The board whose cups are split over rows. A row is a list of cups, or an object round one.
pub(in crate::cli::import) fn from_rows(rows: &[&Node], place: Place) -> Option<WrittenBoard> {
    if !(2..=MOST_ROWS).contains(&rows.len()) {
        return None;
    }
    let mut cups = Vec::new();
    for row in rows.iter().filter(|row| !matches!(row, Node::Null)) {
        let list = match row.fields() {
            Some(fields) => {
                match fields.iter().filter(|(name, _)| !name.is_harmless).collect::<Vec<_>>()[..] {
                    [(_, list)] => list,
                    _ => return None,
                }
            }
            None => row,
        };
        cups.extend(list.items().filter(|cups| cups.len() <= MOST_CUPS)?);
    }
    from_cups(&cups, place)
}

/// The board that has these values for its cups.
pub(in crate::cli::import) fn from_cups(cups: &[&Node], place: Place) -> Option<WrittenBoard> {
    let is_scalar = |cup: &&Node| match cup {
        Node::Map(fields) => !fields.is_empty() && label_of(cup).is_some(),
        _ => matches!(cup, Node::Number(_) | Node::Bool(_)),
    };
    if !(2..=MOST_CUPS).contains(&cups.len()) || cups.iter().any(is_scalar) {
        return None;
    }
    let fields = || cups.iter().filter_map(|cup| cup.fields()).flatten();
    let lists = likeliest(fields(), |(name, value)| match value {
        _ if name.is_play || name.is_hidden || name.is_coordinates => None,
        Node::List(_) | Node::Hex(_) => Some(u8::from(name.is_harmless || name.is_mechanic)),
        Node::Map(_) if value.items().is_some() => Some(0),
        Node::Text(_) if !name.is_harmless => Some(2),
        _ => None,
    });
    let series = fields().take(MOST_SLOTS).find_map(|(name, _)| name.series());
    let ways = (fields().next().is_none().then_some(Layers::Bare).into_iter())
        .chain(lists.into_iter().map(Layers::Field))
        .chain(series.as_deref().map(Layers::Series));
    for layers in ways {
        let texts = texts_in(cups, layers);
        // Three times `red` has letters that add up, but those are one cup's colours: real cups are
        // seldom alike.
        if !texts.is_empty() && HashSet::<&&str>::from_iter(&texts).len() * 2 <= texts.len() {
            continue;
        }
        let place = if texts.is_empty() { place } else { place.for_text() };
        for color_field in color_fields(cups.iter().flat_map(|cup| layers.of(cup))) {
            let color_field = color_field.map(|name| &*name.text);
            if let Some(mut board) = with_cups(cups, layers, color_field) {
                board.read_capacities(cups, layers);
                if board.is_taken_at(place) {
                    board.read_fields(cups, layers, color_field);
                    return Some(board);
                }
            }
        }
    }
    None
}

fn with_cups(cups: &[&Node], layers: Layers, color_field: Option<&str>) -> Option<WrittenBoard> {
    let mut board = WrittenBoard::default();
    for cup in cups {
        let start = board.slots.len();
        if matches!(layers, Layers::Series(_)) && cup.fields().is_some() {
            layers.of(cup).iter().try_for_each(|slot| board.push_layer(slot, color_field))?;
        } else if !matches!(cup, Node::Map(fields) if fields.is_empty()) {
            board.push_slots(layers.list_in(cup), color_field)?;
        }
        let slots = Some(board.slots.len() - start).filter(|&slots| slots <= MOST_SLOTS)?;
        board.cups.push(WrittenCup { slots, capacity: None });
    }
    if let Layers::Field(name) = layers {
        board.layers_field = Some(name.clone());
    }
    Some(board)
}

fn from_flat(node: &Node, place: Place) -> Option<WrittenBoard> {
    let items = node.items();
    // An object with a list in it is a cup or a level rather than a layer.
    let has_list = |item: &Node| {
        item.fields()
            .into_iter()
            .flatten()
            .any(|(_, value)| value.items().is_some() && label_of(value).is_none())
    };
    if items.is_some_and(|items| items.len() < FEWEST_FLAT_SLOTS || items.iter().any(has_list)) {
        return None;
    }
    color_fields(items.unwrap_or_default().iter()).into_iter().find_map(|color_field| {
        let (mut board, color_field) =
            (WrittenBoard::default(), color_field.map(|name| &*name.text));
        board.push_slots(node, color_field)?;
        (board.slots.len() >= FEWEST_FLAT_SLOTS && board.is_taken_at(place)).then(|| {
            board.read_fields(&[node], Layers::Bare, color_field);
            board
        })
    })
}

impl WrittenBoard {
    /// Gives the cups the capacities that stand beside them, and judges the board.
    fn is_taken_at(&mut self, place: Place) -> bool {
        if let Some((name, capacities)) = place.capacities
            && self.capacity_field.is_none()
        {
            if self.is_flat() && capacities.iter().sum::<usize>() == self.slots.len() {
                self.cups
                    .extend(capacities.iter().map(|&slots| WrittenCup { slots, capacity: None }));
            }
            if !self.is_flat() && capacities.len() >= self.cups.len() {
                // Capacities beyond the cups that are listed are those of empty cups.
                self.cups.resize(capacities.len(), WrittenCup { slots: 0, capacity: None });
                for (cup, &capacity) in self.cups.iter_mut().zip(capacities) {
                    cup.capacity = Some(capacity);
                }
                self.capacity_field = Some(name.clone());
            }
        }
        self.is_at_least(place.least, place.is_named_cups())
    }
}

/// The cups that are strings, without the empty ones.
fn texts_in<'a>(cups: &[&'a Node], layers: Layers) -> Vec<&'a str> {
    let texts = cups.iter().filter_map(|cup| match layers.list_in(cup) {
        Node::Text(text) => Some(&**text),
        _ => None,
    });
    texts.filter(|text| text.contains(|letter| !"-_., ".contains(letter))).collect()
}

/// The fields that may hold a layer's colour, or just `None` if no layer is an object with fields.
fn color_fields<'a>(layers: impl Iterator<Item = &'a Node>) -> Vec<Option<&'a Rc<Name>>> {
    let objects = layers.filter(|layer| layer.fields().is_some() && label_of(layer).is_none());
    let fields = objects.take(MOST_SLOTS).filter_map(Node::fields).flatten();
    let names = likeliest(fields, |(name, value)| {
        let is_other = name.is_mechanic
            || name.is_amount
            || name.is_coordinates
            || name.is_index && !name.is_color;
        let rank = u8::from(!name.is_color) + u8::from(name.is_harmless);
        (!is_other && label_of(value).is_some()).then_some(rank)
    });
    if names.is_empty() { vec![None] } else { names.into_iter().map(Some).collect() }
}

/// The names of the fields that have a rank, the lowest rank first.
fn likeliest<'a>(
    fields: impl Iterator<Item = &'a Field>,
    rank: impl Fn(&Field) -> Option<u8>,
) -> Vec<&'a Rc<Name>> {
    let mut ranked: Vec<(u8, &Rc<Name>)> = Vec::new();
    for field in fields {
        if ranked.len() < MOST_SLOTS && !ranked.iter().any(|(_, name)| Rc::ptr_eq(name, &field.0)) {
            ranked.extend(rank(field).map(|rank| (rank, &field.0)));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().take(MOST_TRIED).map(|(_, name)| name).collect()
}
