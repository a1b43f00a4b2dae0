//! Writes a pack as a table, with a level in each row. `analyze --table` can read a water-sort one
//! back.

use std::io;

use serde_json::{Map, Value};

use super::write::{self, Dialect, text_of};

type Cells = Map<String, Value>;

/// `pack` is what the route gives.
pub(in crate::cli) fn write_pack(pack: &[u8]) -> io::Result<()> {
    let mut pack: Value = serde_json::from_slice(pack)?;
    let levels: Vec<Cells> = serde_json::from_value(pack["levels"].take())?;
    let rows: Vec<Cells> = (1..).zip(levels).map(|(number, level)| row(number, level)).collect();
    // Levels may have different fields. A field that is new is placed after the one that it follows
    // in its own level.
    let mut names: Vec<&String> = Vec::new();
    for row in &rows {
        let mut place = 0;
        for name in row.keys() {
            place = 1 + names.iter().position(|&known| known == name).unwrap_or_else(|| {
                names.insert(place, name);
                place
            });
        }
    }
    let line = |row: &Cells| {
        names.iter().map(|&name| row.get(name).map(text_of).unwrap_or_default()).collect()
    };
    let header = names.iter().map(|&name| name.clone()).collect();
    let lines: Vec<_> = std::iter::once(header).chain(rows.iter().map(line)).collect();
    write::lines(&lines, Dialect { separator: b',', has_bom: true })
}

fn row(number: u64, mut level: Cells) -> Cells {
    let mut row = Cells::from_iter([("number".into(), number.into())]);
    if level.contains_key("layout") {
        spell_in_letters(&mut level);
    }
    for (name, value) in level {
        match (&*name, value) {
            ("fewest_moves", par) => drop(row.insert("par".into(), par)),
            ("star_limits", Value::Object(limits)) => {
                row.extend(limits.into_iter().map(|(stars, most)| (stars + "_stars", most)));
            }
            ("puzzle" | "difficulty", Value::Object(fields)) => row.extend(fields),
            (_, value) => drop(row.insert(name, value)),
        }
    }
    row
}

/// Puts the layout in place of the puzzle's cups, and names colours by its letters throughout. The
/// palette becomes the key to them.
fn spell_in_letters(level: &mut Cells) {
    let palette = level["palette"].as_array().cloned().unwrap_or_default();
    let spell = |color: Option<&mut Value>| {
        if let Some(color) = color
            && let Some(flavour) = palette.iter().find(|flavour| flavour["name"] == *color)
        {
            *color = flavour["letter"].clone();
        }
    };
    for cup in
        level["puzzle"].get_mut("special_cups").and_then(Value::as_array_mut).into_iter().flatten()
    {
        spell(cup.get_mut("only"));
        spell(cup.pointer_mut("/lock/color"));
    }
    let goal = level["puzzle"].get_mut("goal_colors").and_then(Value::as_array_mut);
    goal.into_iter().flatten().for_each(|color| spell(Some(color)));
    for step in level.get_mut("moves").and_then(Value::as_array_mut).into_iter().flatten() {
        spell(step.get_mut("color"));
    }
    let layout = level.shift_remove("layout").unwrap_or_default();
    if let Some(puzzle) = level["puzzle"].as_object_mut() {
        puzzle.shift_remove("cups");
        puzzle.shift_insert(0, "layout".into(), layout);
    }
    let key = palette.iter().map(|flavour| (text_of(&flavour["letter"]), flavour["name"].clone()));
    level["palette"] = key.collect();
}
