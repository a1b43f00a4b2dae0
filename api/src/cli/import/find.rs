//! Walks a file's tree and collects its levels, in the file's order.
//!
//! The walk first takes only convincing boards. Where one is found, its neighbours are levels too,
//! so for those a plausible board will do, and one with no board is still reported. That is how a
//! level with a mistake gets a problem in its place instead of being overlooked.

use std::mem::discriminant;
use std::rc::Rc;

use super::board::{self, Likeness, MOST_CUPS, Place, WrittenBoard, numbers_in};
use super::document::{Field, Node, get};
use super::facts::Facts;
use super::level::Level;
use super::names::Name;

/// How many fields are compared to tell whether two objects are alike, or listed as unread.
const MOST_FIELDS: usize = 24;
/// How much of a key, and of a whole path, goes into a level's name.
const MOST_KEY_CHARS: usize = 60;
const MOST_PATH_BYTES: usize = 240;

/// The levels in a tree, and the names of the fields round them that were passed over.
pub(super) fn levels(root: &Node) -> (Vec<Level>, Vec<Rc<Name>>) {
    let mut finder = Finder { unread: Vec::new() };
    let mut search = |least| finder.search(root, Place { name: None, capacities: None, least });
    let mut levels = search(Likeness::Convincing);
    if levels.is_empty() {
        levels = search(Likeness::Plausible);
    }
    for board in levels.iter_mut().filter_map(|level| level.board.as_mut()) {
        std::mem::take(&mut board.unread).iter().for_each(|name| finder.pass_over(name));
    }
    (levels, finder.unread)
}

struct Finder {
    unread: Vec<Rc<Name>>,
}

impl Finder {
    /// The levels in a value. A level's path stays empty until it is one of a list or a map of levels.
    fn search(&mut self, node: &Node, place: Place) -> Vec<Level> {
        match node {
            Node::List(items) => self.in_list(node, items, place),
            Node::Map(fields) => self.in_map(fields, place),
            _ => board::from_value(node, place).map(Level::new).into_iter().collect(),
        }
    }

    fn in_list(&mut self, node: &Node, items: &[Node], place: Place) -> Vec<Level> {
        let inner = Place { name: None, capacities: None, ..place };
        let is_convincing = place.least == Likeness::Convincing;
        // Levels that each list their colours would otherwise pass for the cups of one board.
        let are_levels = items.iter().take(MOST_CUPS).any(has_cups_of_its_own);
        let as_board = || if are_levels { None } else { board::from_value(node, place) };
        if !is_convincing && let Some(board) = as_board() {
            return vec![Level::new(board)];
        }
        // The items come first, because a list of levels can look like a board of very tall cups.
        let found = items.iter().map(|item| self.search(item, inner)).enumerate();
        let found: Vec<_> = found.filter(|(_, levels)| !levels.is_empty()).collect();
        if is_convincing && found.len() * 2 <= items.len() {
            let may_be_rows = found.is_empty() || place.name.is_some_and(|name| name.is_row);
            let rows = || board::from_rows(&Vec::from_iter(items.iter().take(MOST_CUPS)), place);
            if let Some(board) = as_board().or_else(|| may_be_rows.then(rows)?) {
                return vec![Level::new(board)];
            }
        }
        let Some((first, levels)) = found.first() else { return Vec::new() };
        let model = Model::new(&items[*first], levels);
        let (mut all, mut found) = (Vec::new(), found.into_iter().peekable());
        for (index, item) in items.iter().enumerate() {
            let mut levels = match found.next_if(|&(own, _)| own == index) {
                Some((_, levels)) => levels,
                None => self.beside_levels(item, inner, model.is_like(item)),
            };
            levels.iter_mut().for_each(|level| put_under(level, &format!("[{index}]")));
            all.append(&mut levels);
        }
        all
    }

    fn in_map(&mut self, fields: &[Field], place: Place) -> Vec<Level> {
        let capacities = fields.iter().find_map(capacities_in);
        let place = Place { capacities: capacities.as_ref(), ..place };
        if let Some(level) = self.in_rows(fields, place) {
            return vec![level];
        }
        if place.least == Likeness::Plausible
            && let Some(level) = self.in_series(fields, place)
        {
            return vec![level];
        }
        let mut found = self.in_each_field(fields, place);
        let holders: Vec<usize> = (0..fields.len()).filter(|&one| !found[one].is_empty()).collect();
        if holders.len() * 2 <= fields.len()
            && holders.iter().all(|&one| fields[one].0.series().is_some())
            && let Some(level) = self.in_series(fields, place)
        {
            return vec![level];
        }
        let Some(&first) = holders.first() else { return Vec::new() };
        let (model_name, model) = (&fields[first].0, Model::new(&fields[first].1, &found[first]));
        let series = model_name.series();
        let is_next = |(name, value): &Field| match value {
            Node::Map(_) => model.is_like(value),
            _ => series.is_some() && name.series() == series && model.is_like(value),
        };
        let is_one_level = holders.len() == 1
            && model.is_one_level
            && !model_name.text.bytes().all(|digit| digit.is_ascii_digit())
            && fields.iter().filter(|field| is_next(field)).count() <= 1;
        if is_one_level {
            let mut level = found[first].remove(0);
            level.cups_field.get_or_insert_with(|| model_name.clone());
            let others = fields.iter().enumerate().filter(|&(index, _)| index != first);
            return vec![self.with_facts(level, others.map(|(_, field)| field))];
        }
        for (field @ (name, value), levels) in fields.iter().zip(&mut found) {
            let is_same_sort = discriminant(value) == discriminant(model.node) && !is_aside(name);
            if levels.is_empty() && (is_same_sort || is_next(field)) {
                let place = Place { name: Some(name), ..place };
                *levels = self.beside_levels(value, place, is_next(field));
            }
        }
        let others = fields.iter().zip(&found).filter(|(_, levels)| levels.is_empty());
        let shared =
            Facts::read(others.map(|(field, _)| field), false, &mut |name| self.pass_over(name));
        for ((name, _), levels) in fields.iter().zip(&mut found) {
            let key: String = name.text.chars().take(MOST_KEY_CHARS).collect();
            for level in levels {
                level.facts.inherit(&shared);
                put_under(level, &key);
            }
        }
        found.into_iter().flatten().collect()
    }

    /// The levels in each field, without the boards that only accompany a level's own.
    fn in_each_field(&mut self, fields: &[Field], place: Place) -> Vec<Vec<Level>> {
        let is_skipped =
            |name: &Name| name.is_play || is_aside(name) && place.least == Likeness::Plausible;
        let search = |(name, value): &Field| match is_skipped(name) {
            true => Vec::new(),
            false => self.search(value, Place { name: Some(name), ..place }),
        };
        let mut found: Vec<Vec<Level>> = fields.iter().map(search).collect();
        // A mask, a goal or a layout string beside the cups can be a board too. The name that
        // speaks most clearly of cups wins.
        let rank = |(name, value): &Field, levels: &[Level]| match levels {
            [level] if level.path.is_empty() && name.series().is_none() => Some(match value {
                _ if is_aside(name) => 0,
                Node::Text(_) => 1,
                _ if name.is_cups => 3,
                _ => 2,
            }),
            _ => None,
        };
        let best =
            fields.iter().zip(&found).filter_map(|(field, levels)| rank(field, levels)).max();
        for (field, levels) in fields.iter().zip(&mut found) {
            let is_object = field.1.fields().is_some();
            if !is_object && rank(field, levels).is_some_and(|rank| Some(rank) < best) {
                levels.clear();
            }
        }
        found
    }

    /// The level whose cups are split over fields such as `firstRow` and `secondRow`.
    fn in_rows(&mut self, fields: &[Field], place: Place) -> Option<Level> {
        let is_row = |(name, value): &Field| {
            (name.is_row || name.is_cup_count) && matches!(value, Node::List(_))
        };
        let (name, _) = fields.iter().find(|field| field.0.is_row && is_row(field))?;
        let rows: Vec<&Node> = fields.iter().filter(|one| is_row(one)).map(|one| &one.1).collect();
        // Rows that are named so make one level even if it has a mistake.
        let place = Place { name: Some(name), least: Likeness::Plausible, ..place };
        Some(self.level_among(board::from_rows(&rows, place)?, fields, is_row))
    }

    /// The level whose cups are fields: `tube1`, `tube2` and so on, or else all the lists.
    fn in_series(&mut self, fields: &[Field], place: Place) -> Option<Level> {
        let is_scalar = |value: &Node| matches!(value, Node::Number(_) | Node::Bool(_));
        let numbered = fields.iter().filter(|(_, value)| !is_scalar(value));
        let series = numbered.take(MOST_FIELDS).find_map(|(name, _)| name.series());
        let is_cup = |(name, value): &Field| match series {
            Some(_) => name.series() == series,
            None => matches!(value, Node::List(_)) && name.text.chars().count() == 1,
        };
        let cups = fields.iter().filter(|field| is_cup(field)).map(|(_, value)| value);
        let board = board::from_cups(&Vec::from_iter(cups.take(MOST_CUPS + 1)), place)?;
        Some(self.level_among(board, fields, is_cup))
    }

    fn level_among(
        &mut self,
        board: WrittenBoard,
        fields: &[Field],
        is_part: impl Fn(&Field) -> bool,
    ) -> Level {
        let mut level = Level::new(board);
        level.cups_field = fields.iter().find(|one| is_part(one)).map(|(name, _)| name.clone());
        self.with_facts(level, fields.iter().filter(|field| !is_part(field)))
    }

    fn with_facts<'a>(
        &mut self,
        mut level: Level,
        fields: impl Iterator<Item = &'a Field>,
    ) -> Level {
        let capacities = level.board.as_ref().and_then(|board| board.capacity_field.as_ref());
        let is_used =
            |field: &Field| Some(&field.0) == capacities && capacities_in(field).is_some();
        let fields = fields.filter(|field| !is_used(field));
        level.facts.inherit(&Facts::read(fields, true, &mut |name| self.pass_over(name)));
        level
    }

    /// The levels in a value that has no convincing board, but stands among levels. If it
    /// `is_expected` to be one of them, it gives a level even without a board.
    fn beside_levels(&mut self, node: &Node, place: Place, is_expected: bool) -> Vec<Level> {
        let mut levels = match place.least {
            Likeness::Convincing => {
                self.search(node, Place { least: Likeness::Plausible, ..place })
            }
            Likeness::Plausible => Vec::new(),
        };
        if levels.is_empty() && is_expected {
            let title = Facts::read(node.fields().into_iter().flatten(), true, &mut |_| {}).title;
            levels.push(Level { facts: Facts { title, ..Facts::default() }, ..Level::default() });
        }
        levels
    }

    fn pass_over(&mut self, name: &Rc<Name>) {
        if self.unread.len() < MOST_FIELDS && !self.unread.iter().any(|one| Rc::ptr_eq(one, name)) {
            self.unread.push(name.clone());
        }
    }
}

/// Whether an object has a field that is named for cups and holds lists, as no cup has.
fn has_cups_of_its_own(node: &Node) -> bool {
    node.fields().into_iter().flatten().any(|(name, value)| {
        let holds_lists = matches!(value.items(), Some([Node::List(_), Node::List(_), ..]));
        name.is_cups && (holds_lists || has_cups_of_its_own(value))
    })
}

/// Whether a field is about a mechanic or positions, so that a board in it is likely a coincidence.
fn is_aside(name: &Name) -> bool {
    (name.is_mechanic || name.is_index) && !name.is_about_levels
}

/// A value that has levels, for its neighbours to be compared with.
struct Model<'a> {
    node: &'a Node,
    is_one_level: bool,
}

impl<'a> Model<'a> {
    fn new(node: &'a Node, levels: &[Level]) -> Self {
        Self { node, is_one_level: levels[0].path.is_empty() }
    }

    /// Whether a neighbour is so like the model that it must have levels too. It is if it has half
    /// of the model's fields. A pack may be empty, so there one of them must hold something.
    fn is_like(&self, node: &Node) -> bool {
        let is_filled =
            |node: &Node| matches!(node, Node::List(_) | Node::Map(_)) && !node.is_void();
        let (Some(fields), Some(model)) = (node.fields(), self.node.fields()) else {
            let is_same_sort = discriminant(node) == discriminant(self.node);
            return is_same_sort && (self.is_one_level || is_filled(node));
        };
        let model = &model[..model.len().min(MOST_FIELDS)];
        let mut shared = model.iter().filter_map(|(name, _)| get(fields, &name.text));
        2 * shared.clone().count() >= model.len() && (self.is_one_level || shared.any(is_filled))
    }
}

/// The capacity of each cup, if the field lists them.
fn capacities_in((name, value): &Field) -> Option<(Rc<Name>, Vec<usize>)> {
    let capacities: Vec<usize> = match value {
        _ if !name.is_size => None,
        Node::Hex(digits) => {
            numbers_in(digits)?.into_iter().map(|one| one.try_into().ok()).collect()
        }
        _ => value.items()?.iter().map(Node::count).collect(),
    }?;
    let are_capacities = (2..=MOST_CUPS).contains(&capacities.len())
        && capacities.iter().all(|capacity| (1..=48).contains(capacity));
    are_capacities.then(|| (name.clone(), capacities))
}

/// Puts a key or an index before a level's path.
fn put_under(level: &mut Level, step: &str) {
    if level.path.len() < MOST_PATH_BYTES {
        let dot = if level.path.is_empty() || level.path.starts_with('[') { "" } else { "." };
        let step = if step.is_empty() { "\"\"" } else { step };
        level.path = format!("{step}{dot}{}", level.path);
    }
}
