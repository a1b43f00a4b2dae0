//! An answer in a form for reading. It goes by the answer's fields, so a new operation has one too.
//! As in pictures, cups count from 1.

use pourhouse_operations::host::{Operation, Problem, sketch};
use serde_json::{Map, Value, json};

pub(super) fn answer(operation: &Operation, body: &[u8], media_type: &str, bytes: &[u8]) -> String {
    let answer = serde_json::from_slice(bytes).ok().filter(|_| media_type == "application/json");
    let Some(Value::Object(answer)) = answer else { return String::from_utf8_lossy(bytes).into() };
    let text = pourhouse_operations::host::decode_text(body).unwrap_or_default();
    let body: Value = serde_json::from_str(&text).unwrap_or_default();
    let play = if body["puzzle"].is_null() { json!({"puzzle": body}) } else { body };
    let position = sketch(&operation.path, &play);
    position.into_iter().chain(paragraphs(operation, answer)).collect::<Vec<_>>().join("\n\n")
}

/// The detail, with parameters named as flags.
pub(super) fn problem(operation: &Operation, problem: &Problem) -> String {
    let flags = operation.parameters.iter().filter(|parameter| !parameter.is_in_path);
    flags.fold(harmless(problem.detail()), |detail, flag| {
        detail.replace(&format!("`{}`", flag.name), &format!("--{}", flag.name.replace('_', "-")))
    })
}

/// A caller's text without the characters that would command the terminal.
pub(super) fn harmless(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn paragraphs(operation: &Operation, mut answer: Map<String, Value>) -> Vec<String> {
    let mut take = |name: &str| answer.shift_remove(name).unwrap_or_default();
    let (puzzle, moves, levels, review) =
        (take("puzzle"), take("moves"), take("levels"), take("review"));
    // The drawing shows it.
    take("palette");
    let verdict = verdict(&mut answer, &moves);
    let facts = answer.iter().filter(|(_, value)| !value.is_null());
    let facts = facts.map(|(name, value)| format!("{}: {}", spaced(name), in_words(name, value)));
    let numbered = |list: &Value, line: fn(&Value) -> Option<String>| {
        let lines = (1..).zip(items(list));
        let lines =
            lines.filter_map(|(number, item)| Some(format!("{number:>3}. {}", line(item)?)));
        lines.collect::<Vec<_>>().join("\n")
    };
    let mut paragraphs = vec![
        sketch(&operation.path, &json!({"puzzle": puzzle})).unwrap_or_default(),
        verdict.into_iter().chain(facts).collect::<Vec<_>>().join("\n"),
        numbered(&moves, |step| Some(move_in_words(step))),
        numbered(&review, fault_in_words),
    ];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let levels = items(&levels).filter_map(Value::as_object);
    paragraphs.extend(levels.flat_map(|level| self::paragraphs(operation, level.clone())));
    paragraphs
}

/// A solution's status as a sentence, in place of the fields that it sums up.
fn verdict(answer: &mut Map<String, Value>, moves: &Value) -> Option<String> {
    let field = |name: &str| answer.get(name).unwrap_or(&Value::Null);
    let (count, bound) = (items(moves).count(), field("lower_bound"));
    let verdict = match field("status").as_str()? {
        "solved" if field("optimal") == true => {
            let text = field("fewest_moves_text").as_str().map(String::from);
            let fewest = text.unwrap_or_else(|| field("fewest_moves").to_string());
            let plural = if fewest == "1" { "" } else { "s" };
            format!("Solved in {fewest} move{plural}, which is the fewest.")
        }
        "solved" => {
            format!("Solved in {count} moves. It is proved only that it takes at least {bound}.")
        }
        "unsolvable" => format!("Unsolvable. {}", in_words("reason", field("reason"))),
        "unknown" if !bound.is_null() => {
            format!(
                "Time or memory ran out. A solution, if there is one, takes at least {bound} moves."
            )
        }
        _ => return None,
    };
    for name in ["status", "optimal", "fewest_moves", "fewest_moves_text", "lower_bound", "reason"]
    {
        answer.shift_remove(name);
    }
    Some(verdict)
}

fn in_words(name: &str, value: &Value) -> String {
    match value {
        _ if name == "move" => move_in_words(value),
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        Value::String(text) => harmless(text),
        Value::Object(_) if value["text"].is_string() => in_words(name, &value["text"]),
        Value::Object(fields) => {
            let fields = fields
                .iter()
                .map(|(name, value)| format!("{} {}", spaced(name), in_words(name, value)));
            fields.collect::<Vec<_>>().join(", ")
        }
        Value::Array(list) => {
            list.iter().map(|item| format!("\n  {}", in_words("", item))).collect()
        }
        Value::Null | Value::Number(_) => value.to_string(),
    }
}

fn move_in_words(step: &Value) -> String {
    let cup = |index: &Value| index.as_u64().map_or(String::new(), |index| (index + 1).to_string());
    if let Some(text) = step["text"].as_str() {
        let after: Vec<_> = items(&step["after"]).map(Value::to_string).collect();
        return format!("{text}: {}", after.join(", "));
    }
    if step["cups"].is_array() {
        return format!("Turn {}", items(&step["cups"]).map(cup).collect::<Vec<_>>().join(", "));
    }
    let (from, to, color) = (cup(&step["from"]), cup(&step["to"]), in_words("", &step["color"]));
    let layers =
        if step["layers"] == 1 { String::new() } else { format!(" × {}", step["layers"]) };
    let serves = if step["serves"] == true { ", which completes it" } else { "" };
    format!("Cup {from} → cup {to}: {color}{layers}{serves}")
}

/// What was wrong with a reviewed move, if anything.
fn fault_in_words(verdict: &Value) -> Option<String> {
    let better = move_in_words(verdict.get("better")?);
    Some(match verdict["cost"].as_u64() {
        Some(cost) => format!("This move cost {cost} more. Better: {better}"),
        None => format!("This move lost the game. Better: {better}"),
    })
}

fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use pourhouse_operations::call;
    use pourhouse_operations::host::operations;

    fn shown(path: &str, body: &str) -> String {
        let operation = operations().iter().find(|one| one.path == path).unwrap();
        let response = call(operation.method(), path, body.as_bytes());
        super::answer(operation, body.as_bytes(), response.media_type, &response.body)
    }

    #[test]
    fn a_solution_is_a_coloured_board_and_numbered_pours() {
        let coloured =
            shown("/v1/water-sort/solve", r#"{"layout": "AAB/B/-", "capacities": [3, 2, 2]}"#);
        let expected = "\
│ B  │
│ A  ││    ││    │
│ A  ││ B  ││    │
╰────╯╰────╯╰────╯
  1     2     3

Solved in 2 moves, which is the fewest.

  1. Cup 1 → cup 2: B, which completes it
  2. Cup 1 → cup 3: A × 2, which completes it";
        assert!(coloured.contains("\x1b["));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), expected);
    }

    #[test]
    fn a_label_cannot_command_the_terminal() {
        let body = r#"{"cups": [["\u001b[2J"], ["\u001b[2J"]], "capacity": 2}"#;
        let shown = shown("/v1/water-sort/solve", body);
        assert!(shown.contains("\u{fffd}[2J") && !shown.contains("\x1b[2J"), "{shown}");
    }
}
