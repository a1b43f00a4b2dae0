//! What `import` tells on standard error: how it read some files, and which flag would change that.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::rc::Rc;

use pourhouse_core::water_sort::Order;
use pourhouse_operations::host::Problem;

use super::board::{BLANK, Padding, Side, WrittenBoard};
use super::level::{Arrangement, Level};
use super::names::Name;
use super::options::Options;
use super::reading::Choice;
use crate::cli::terminal::sanitized;

/// How many different things a line lists.
const MOST_LISTED: usize = 24;

/// A few different texts, in the order in which they came.
#[derive(Default)]
struct Listed(Vec<String>);

impl Listed {
    fn add(&mut self, text: &str) {
        if self.0.len() < MOST_LISTED && !self.0.iter().any(|known| known == text) {
            self.0.push(text.into());
        }
    }
}

/// The account of the files that have one shape and one reading.
#[derive(Default)]
pub(super) struct Summary {
    first_file: String,
    files: usize,
    levels: usize,
    refused: usize,
    first_refusal: String,
    padding: Listed,
    heights: BTreeSet<usize>,
    height_sources: Listed,
    other_height: Option<usize>,
    order: Listed,
    rules: Listed,
    empty_cups: Listed,
    hidden: Listed,
    unread: Listed,
    unknown: Listed,
}

impl Summary {
    pub(super) fn note_file(&mut self, file: &str, choice: &Choice, unread: &[Rc<Name>]) {
        if self.files == 0 {
            self.first_file = file.into();
        }
        self.files += 1;
        unread.iter().for_each(|name| self.unread.add(&name.text));
        match choice.rival.as_deref().filter(|_| !choice.is_tie) {
            Some("") => self.padding.add("It could also be a colour: if so, give --empty null."),
            Some(label) => self
                .padding
                .add(&format!("{label} could also be an empty slot: if so, give --empty {label}.")),
            None => {}
        }
    }

    pub(super) fn note_result(&mut self, name: &str, result: &Result<String, Problem>) {
        self.levels += 1;
        if let Err(problem) = result {
            if self.refused == 0 {
                self.first_refusal = format!("{name}: {}", problem.detail());
            }
            self.refused += 1;
        }
    }

    pub(super) fn note_unknown(&mut self, names: &[Rc<Name>]) {
        names.iter().for_each(|name| self.unknown.add(&name.text));
    }

    pub(super) fn note_other_height(&mut self, height: usize) {
        self.other_height.get_or_insert(height);
    }

    pub(super) fn note_level(
        &mut self,
        level: &Level,
        board: &WrittenBoard,
        padding: Padding,
        arrangement: &Arrangement,
        options: &Options,
    ) {
        let facts = &level.facts;
        let has_blanks = board.slots.iter().any(|slot| slot.label == BLANK);
        let is_padded = has_blanks || padding.label != BLANK;
        let mut sentence = |text: &str| {
            if !self.padding.0.iter().any(|known| known == text) {
                self.padding.0.insert(0, text.into());
            }
        };
        if padding.label != BLANK {
            sentence(&format!("{} is an empty slot.", board.label(padding.label)));
        } else if board.label_named("0").is_some() {
            sentence("0 is a colour.");
        }
        if has_blanks {
            sentence("A null or blank slot is empty.");
        }

        self.heights.extend(arrangement.cups.iter().map(|cup| cup.capacity));
        if let Some(name) = &board.capacity_field {
            self.height_sources.add(&quoted(name));
        }
        if board.is_flat() || board.tallest().is_some() {
            self.height_sources.add(&match &facts.capacity {
                _ if options.capacity.is_some() => "--capacity".into(),
                Some((_, name)) => quoted(name),
                None if is_padded && !board.is_flat() => "the padding".into(),
                None => "the colours' totals".into(),
            });
        }

        let words = |order| if order == Order::TopFirst { "Top first" } else { "Bottom first" };
        match (options.order, &facts.order) {
            (Some(order), _) => self.order.add(&format!("{}, from --order.", words(order))),
            (_, Some((order, name))) => {
                self.order.add(&format!("{}, from {}.", words(*order), quoted(name)))
            }
            _ if is_padded && padding.side == Side::Start => self.order.add(
                "Top first, because the empty slots come first. If not, give --order bottom_first.",
            ),
            _ => {
                self.order.add("Bottom first. If the top is written first, give --order top_first.")
            }
        }

        let names = [&level.cups_field, &board.layers_field];
        let balls = names.into_iter().flatten().find(|name| name.is_about_balls);
        self.rules.add(&match (&options.rules, &facts.rules, balls) {
            (Some(rules), ..) => format!("{rules}, from --rules."),
            (_, Some((rules, name)), _) => format!("{rules}, from {}.", quoted(name)),
            (.., Some(name)) => format!(
                "water, although the file has {}. If they move singly, give --rules ball.",
                quoted(name)
            ),
            _ => "water. If layers move singly, give --rules ball.".into(),
        });

        match (arrangement.added, facts.empty_cups.as_ref().or(facts.cups.as_ref())) {
            (1.., _) if options.empty_cups.is_some() => {
                self.empty_cups.add("Added from --empty-cups.")
            }
            (1.., Some((_, name))) => self.empty_cups.add(&format!("Added from {}.", quoted(name))),
            (0, Some((_, name))) if facts.empty_cups.is_some() => self
                .empty_cups
                .add(&format!("{} adds none where that much room is listed.", quoted(name))),
            _ => {}
        }
        if let Some(name) = &board.hidden_field
            && board.slots.iter().any(|slot| slot.is_hidden)
        {
            self.hidden.add(&format!(
                "From {0}; any places count from 0. If they pour along with their colour, give \
                 --ignore {1}.",
                quoted(name),
                name.text
            ));
        }
    }

    fn height(&self) -> String {
        let heights: Vec<String> = self.heights.iter().map(usize::to_string).collect();
        let other = self
            .other_height
            .map(|other| format!(" Cups of {other} also fit: if so, give --capacity {other}."));
        format!(
            "{}, from {}.{}",
            heights.join(", "),
            self.height_sources.0.join(" and "),
            other.unwrap_or_default()
        )
    }
}

impl Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let files = sanitized(&files_named(&self.first_file, self.files));
        writeln!(
            formatter,
            "{files}: {} level{}",
            self.levels,
            if self.levels == 1 { "" } else { "s" }
        )?;
        let mut line = |heading: &str, text: String| match &*text {
            "" => Ok(()),
            _ => writeln!(formatter, "  {heading:<12}{}", sanitized(&text)),
        };
        if !self.heights.is_empty() {
            let has_padding = !self.padding.0.is_empty();
            line("Padding:", if has_padding { self.padding.0.join(" ") } else { "None.".into() })?;
            line("Height:", self.height())?;
        }
        line("Order:", self.order.0.join(" "))?;
        line("Rules:", self.rules.0.join(" "))?;
        line("Empty cups:", self.empty_cups.0.join(" "))?;
        line("Hidden:", self.hidden.0.join(" "))?;
        line("Not read:", self.unread.0.join(", "))?;
        if self.refused > 0 {
            line("Refused:", format!("{}. The first is {}", self.refused, self.first_refusal))?;
        }
        if self.refused > 1 && !self.unknown.0.is_empty() {
            let names = self.unknown.0.join(",");
            line("Fields:", format!("To leave out all that were refused, give --ignore {names}."))?;
        }
        Ok(())
    }
}

pub(super) fn files_named(first: &str, count: usize) -> String {
    match count {
        1 => first.into(),
        2 => format!("{first} and 1 more file"),
        _ => format!("{first} and {} more files", count - 1),
    }
}

fn quoted(name: &Name) -> String {
    format!("`{}`", name.text)
}
