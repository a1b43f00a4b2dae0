//! What the fields round a board say about it.
//!
//! A list or an object beside the cups may be a mechanic, so it is unknown unless its name is
//! harmless. A single value is usually a number, a par or a timer, so it is unknown only if its
//! name is a mechanic's. The fields round a whole list of levels are held to that second rule.

use std::rc::Rc;

use pourhouse_core::water_sort::Order;
use serde_json::Value;

use super::board::MOST_CUPS;
use super::document::{Field, Node, get};
use super::names::{Name, order_in};

/// How many unknown fields a level remembers.
const MOST_UNKNOWN: usize = 12;
const MOST_TITLE_CHARS: usize = 60;

/// A value, and the field that gave it.
pub(super) type Stated<T> = Option<(T, Rc<Name>)>;

#[derive(Default)]
pub(super) struct Facts {
    pub(super) title: Option<String>,
    pub(super) capacity: Stated<usize>,
    pub(super) empty_cups: Stated<usize>,
    pub(super) cups: Stated<usize>,
    pub(super) order: Stated<Order>,
    pub(super) rules: Stated<&'static str>,
    /// Fields that are written as in a puzzle, and go into it as they are.
    pub(super) puzzle_fields: Vec<(Box<str>, Value)>,
    pub(super) unknown: Vec<Rc<Name>>,
}

impl Facts {
    /// Reads the fields of one level if `is_one_level`, and otherwise those that several share.
    /// Those that are passed over go into `unread`.
    pub(super) fn read<'a>(
        fields: impl Iterator<Item = &'a Field>,
        is_one_level: bool,
        unread: &mut impl FnMut(&Rc<Name>),
    ) -> Self {
        let mut facts = Self::default();
        for field in fields {
            facts.read_field(field, is_one_level, unread);
        }
        facts
    }

    fn read_field(
        &mut self,
        field: &Field,
        is_one_level: bool,
        unread: &mut impl FnMut(&Rc<Name>),
    ) {
        let (name, value) = field;
        if value.is_void() {
            return;
        }
        match self.understand(field, is_one_level) {
            Some(true) => return,
            Some(false) => return self.add_unknown(name),
            None => {}
        }
        if let Node::Map(inner) = value
            && name.is_settings
            && get(inner, "fileID").is_none()
        {
            return inner.iter().for_each(|field| self.read_field(field, is_one_level, unread));
        }
        let is_single = match value {
            Node::List(_) => false,
            Node::Map(inner) => get(inner, "fileID").is_some(),
            Node::Hex(digits) => !digits.starts_with('0') && !digits.ends_with("000000"),
            _ => true,
        };
        let is_off = value.is_default() && !name.may_be_place(value);
        let may_matter = if is_single {
            let is_mode =
                matches!(value, Node::Text(mode) if name.is_rules && Name::new(mode).is_mechanic);
            is_mode
                || name.is_mechanic && !name.is_progress
                || name.text.eq_ignore_ascii_case("rules")
        } else if is_one_level {
            name.is_capacity || !name.is_harmless && !name.is_palette
        } else {
            name.is_mechanic && !name.is_about_levels
        };
        if may_matter && !is_off {
            return self.add_unknown(name);
        }
        unread(name);
        // An object with a harmless name, such as `difficulty`, may still hold a mechanic.
        for (name, value) in value.fields().into_iter().flatten().filter(|_| is_one_level) {
            if name.is_mechanic && !name.is_progress && !value.is_default() {
                self.add_unknown(name);
            }
        }
    }

    /// `None` if the field is not understood, and false if it contradicts an earlier one.
    fn understand(&mut self, (name, value): &Field, is_one_level: bool) -> Option<bool> {
        let text = if let Node::Text(text) = value { &**text } else { "" };
        let is_puzzle_field = match &*name.text {
            "special_cups" | "goal_colors" | "seal_full_cups" => is_one_level,
            "goal" => ["full", "unmixed"].contains(&text),
            "reveal" => ["layer", "run"].contains(&text),
            _ => false,
        };
        if is_puzzle_field {
            let is_new = !self.has_puzzle_field(&name.text);
            self.puzzle_fields.extend(is_new.then(|| (name.text.clone(), value.to_json())));
            return Some(is_new);
        }
        // A larger number is a size in pixels, or no count of cups.
        match value.count().filter(|&count| count <= MOST_CUPS) {
            Some(count @ 2..=48) if name.is_capacity => {
                return state(&mut self.capacity, count, name);
            }
            Some(count @ 1..) if name.is_empty_count => {
                return state(&mut self.empty_cups, count, name);
            }
            Some(count) if name.is_cup_count && is_one_level => {
                self.cups =
                    self.cups.take().filter(|cups| cups.0 > count).or(Some((count, name.clone())));
                return Some(true);
            }
            _ => {}
        }
        let order = match (name.order, value.flag()) {
            (Some(order), Some(true)) => Some(order),
            (Some(Order::TopFirst), Some(false)) => Some(Order::BottomFirst),
            (Some(_), Some(false)) => Some(Order::TopFirst),
            _ if text.len() < 20 && !name.is_title => order_in(text),
            _ => None,
        };
        if let Some(order) = order {
            return state(&mut self.order, order, name);
        }
        if name.is_rules
            && let Some(rules) = rules_in(text)
        {
            return state(&mut self.rules, rules, name);
        }
        if name.is_title && is_one_level && self.title.is_none() {
            let title = match value {
                Node::Text(text) => text.to_string(),
                Node::Number(number) => format!("{} {number}", name.text),
                _ => return None,
            };
            self.title = Some(title.chars().take(MOST_TITLE_CHARS).collect());
            return Some(true);
        }
        None
    }

    /// Adds what an object further out says, where nothing nearer has said it.
    pub(super) fn inherit(&mut self, outer: &Self) {
        fn fill<T: Clone>(own: &mut Option<T>, outer: &Option<T>) {
            *own = own.take().or_else(|| outer.clone());
        }
        fill(&mut self.title, &outer.title);
        fill(&mut self.capacity, &outer.capacity);
        fill(&mut self.empty_cups, &outer.empty_cups);
        fill(&mut self.cups, &outer.cups);
        fill(&mut self.order, &outer.order);
        fill(&mut self.rules, &outer.rules);
        for field in &outer.puzzle_fields {
            if !self.has_puzzle_field(&field.0) {
                self.puzzle_fields.push(field.clone());
            }
        }
        outer.unknown.iter().for_each(|name| self.add_unknown(name));
    }

    pub(super) fn add_unknown(&mut self, name: &Rc<Name>) {
        if self.unknown.len() < MOST_UNKNOWN && !self.unknown.contains(name) {
            self.unknown.push(name.clone());
        }
    }

    /// Whether the level's goal lets its colours fall short of whole cups.
    pub(super) fn has_loose_goal(&self) -> bool {
        self.puzzle_fields.iter().any(|(name, value)| match &**name {
            "special_cups" => {
                value.as_array().into_iter().flatten().any(|cup| cup["target"] == true)
            }
            name => name == "goal_colors" || value == "unmixed",
        })
    }

    fn has_puzzle_field(&self, name: &str) -> bool {
        self.puzzle_fields.iter().any(|(own, _)| **own == *name)
    }
}

/// Keeps the first value that is stated, and says whether this one agrees with it.
fn state<T: Copy + PartialEq>(fact: &mut Stated<T>, value: T, name: &Rc<Name>) -> Option<bool> {
    Some(fact.get_or_insert_with(|| (value, name.clone())).0 == value)
}

fn rules_in(text: &str) -> Option<&'static str> {
    match &*text.to_lowercase().replace(['_', '-', ' '], "") {
        "water" | "watersort" => Some("water"),
        "ball" | "balls" | "ballsort" => Some("ball"),
        "wholerun" => Some("whole_run"),
        _ => None,
    }
}
