//! Turns a level into a puzzle under its file's reading, or says why it cannot be one.

use std::rc::Rc;

use pourhouse_core::water_sort::Order;
use pourhouse_operations::host::{Problem, ProblemKind, check_water_sort};
use serde_json::{Value, json};

use super::board::{Fault, Padding, Side, Slot, WrittenBoard};
use super::level::{Arrangement, Level, Misfit};
use super::names::Name;
use super::options::Options;
use super::reading::Choice;
use super::summary::Summary;

/// Everything that holds for a whole file.
pub(super) struct Converter<'a> {
    pub(super) options: &'a Options,
    pub(super) choice: &'a Choice,
    /// The height that most levels must have, which is taken wherever it fits.
    pub(super) usual_height: Option<usize>,
    pub(super) summary: &'a mut Summary,
}

impl Converter<'_> {
    /// The level's puzzle as JSON, checked as `solve` would check it.
    pub(super) fn puzzle(&mut self, level: &Level) -> Result<String, Problem> {
        let board = level.board.as_ref().ok_or_else(|| {
            invalid(
                "The entries round this one are levels, but it has no board that can be read. \
                 Look for missing cups, or a layer that is not a colour.",
            )
        })?;
        if !level.facts.unknown.is_empty() {
            return Err(self.not_understood(&level.facts.unknown));
        }
        let Choice { reading, rival, is_tie } = self.choice;
        let labels = [Some(&reading.padding), rival.as_ref()].into_iter().flatten();
        if *is_tie
            && let Some(label) = labels.into_iter().find(|one| board.label_named(one).is_some())
        {
            return Err(invalid(format!(
                "{label} makes sense both as an empty slot and as a colour. Give --empty {label} if \
                 it is an empty slot, or --empty null if it is a colour."
            )));
        }
        let padding = reading.padding_in(board);
        let arrangement = self.arrangement(level, board, padding)?;
        let puzzle = self.written(level, board, padding, &arrangement)?.to_string();
        check_water_sort(puzzle.as_bytes()).map_err(|problem| with_flags(&problem, level))?;
        Ok(puzzle)
    }

    fn arrangement(
        &mut self,
        level: &Level,
        board: &WrittenBoard,
        padding: Padding,
    ) -> Result<Arrangement, Problem> {
        let mut valid = level.arrangements(padding, self.options);
        if let Some(usual) = valid.iter().position(|one| Some(one.height) == self.usual_height) {
            return Ok(valid.swap_remove(usual));
        }
        match &valid[..] {
            [] => {}
            [one, other, ..] if board.is_flat() => {
                return Err(invalid(format!(
                    "The array makes sense as cups of {} and as cups of {}. Give --capacity.",
                    other.height, one.height
                )));
            }
            [_, others @ ..] => {
                if let Some(other) = others.first() {
                    self.summary.note_other_height(other.height);
                }
                return Ok(valid.swap_remove(0));
            }
        }
        // The board is not valid. At its likeliest height, the puzzle's own check can say why.
        let padded = board.heights(padding, false).first().copied().filter(|_| !board.is_flat());
        let own = board.heights(padding, true).first().copied();
        let height = (level.stated_height(self.options).or(own).or(self.usual_height).or(padded))
            .unwrap_or(4);
        level.arrange(board, padding, height, self.options).map_err(|misfit| match misfit {
            Misfit::Slots(Fault::Gap(cup)) => invalid(format!(
                "Cup {cup} has an empty slot under liquid, as the file is read. Close the gap. If \
                 another label is the empty slot, give --empty."
            )),
            Misfit::Slots(Fault::Uneven) => invalid(
                "The cups have several heights, and an empty one does not show its own. Write out \
                 its slots, or give --capacity.",
            ),
            Misfit::Slots(Fault::Remainder) => invalid(format!(
                "The array's {} slots do not make cups of {height}. Look for a slot that was left \
                 out or added, or give --capacity.",
                board.slots.len()
            )),
            Misfit::Count(name) => self.contradicted(&name, "does not agree with the cups listed"),
            Misfit::Capacity(name) => {
                self.contradicted(&name, "gives one height, but the padding shows several")
            }
        })
    }

    fn written(
        &mut self,
        level: &Level,
        board: &WrittenBoard,
        padding: Padding,
        arrangement: &Arrangement,
    ) -> Result<Value, Problem> {
        let is_padded = board.slots.iter().any(|slot| padding.is_empty(slot));
        let by_padding = (is_padded && padding.side == Side::Start).then_some(Order::TopFirst);
        let stated = level.facts.order.as_ref().map(|stated| stated.0);
        let order = self.options.order.or(stated).or(by_padding).unwrap_or_default();
        let (mut cups, mut special_cups) = (Vec::new(), Vec::new());
        for (index, cup) in arrangement.cups.iter().enumerate() {
            let mut layers: Vec<Slot> = board.slots[cup.layers.clone()].into();
            if order == Order::TopFirst {
                layers.reverse();
            }
            if let Some(name) = &board.hidden_field
                && board.may_count_from_one
                && layers.last().is_some_and(|top| top.is_hidden)
            {
                return Err(self.contradicted(name, "hides a top layer, so it may count from 1"));
            }
            // A hidden layer on top is revealed at once.
            let below_top = 0..layers.len().saturating_sub(1);
            let hidden: Vec<usize> = below_top.filter(|&place| layers[place].is_hidden).collect();
            if !hidden.is_empty() {
                special_cups.push(json!({"cup": index, "hidden": hidden}));
            }
            cups.push(Value::from_iter(layers.iter().map(|slot| board.label(slot.label))));
        }
        let mut puzzle = Value::from_iter([("cups", cups)]);
        let capacities: Vec<usize> = arrangement.cups.iter().map(|cup| cup.capacity).collect();
        if capacities.iter().all(|&capacity| capacity == arrangement.height) {
            puzzle["capacity"] = arrangement.height.into();
        } else {
            puzzle["capacities"] = capacities.into();
        }
        let stated = level.facts.rules.as_ref().map(|stated| stated.0);
        puzzle["rules"] = self.options.rules.as_deref().or(stated).unwrap_or("water").into();
        for (name, value) in &level.facts.puzzle_fields {
            puzzle[&**name] = value.clone();
        }
        if let Some(goal) = &self.options.goal {
            puzzle["goal"] = (**goal).into();
        }
        if let Some(name) = board.hidden_field.as_ref().filter(|_| !special_cups.is_empty()) {
            if !puzzle["special_cups"].is_null() {
                return Err(self.contradicted(name, "stands beside `special_cups`"));
            }
            puzzle["special_cups"] = special_cups.into();
        }
        self.summary.note_level(level, board, padding, arrangement, self.options);
        Ok(puzzle)
    }

    fn not_understood(&mut self, names: &[Rc<Name>]) -> Problem {
        self.summary.note_unknown(names);
        let texts: Vec<&str> = names.iter().map(|name| &*name.text).collect();
        let (verb, them) = if texts.len() == 1 { ("is", "it") } else { ("are", "them") };
        let detail = format!(
            "`{}` may change the game, and {verb} not understood. To read the level without \
             {them}, give --ignore {}.",
            texts.join("`, `"),
            texts.join(",")
        );
        Problem::invalid(texts[0], detail)
    }

    fn contradicted(&mut self, name: &Rc<Name>, fault: &str) -> Problem {
        self.summary.note_unknown(std::slice::from_ref(name));
        let name = &name.text;
        Problem::invalid(name, format!("`{name}` {fault}. Mend it, or give --ignore {name}."))
    }
}

/// A puzzle's refusal in the terms of `import`, whose user has flags in place of a puzzle's fields.
fn with_flags(problem: &Problem, level: &Level) -> Problem {
    let fields = ["capacity", "empty", "empty_cups", "goal", "order"];
    let mut detail = fields.iter().fold(problem.detail().to_owned(), |detail, field| {
        detail.replace(&format!("`{field}`"), &format!("--{}", field.replace('_', "-")))
    });
    if let Some((capacity, name)) = &level.facts.capacity {
        detail += &format!(" The file's `{}` gives a height of {capacity}.", name.text);
    }
    problem.clone().reworded(detail)
}

fn invalid(detail: impl Into<String>) -> Problem {
    Problem::new(ProblemKind::InvalidInput, detail)
}
