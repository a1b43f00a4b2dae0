//! Puts an answer into words for a terminal. It goes by the names of the answer's fields and not by
//! the operation, so a new operation needs no code here to be readable. As in the drawings, cups
//! count from 1.

use pourhouse_operations::host::{Operation, Problem, Request, decode_text, sketch};
use serde_json::{Map, Value, json};

use super::terminal::{changes_direction, sanitized};

pub(super) fn answer(request: &Request, body: &[u8], media_type: &str, bytes: &[u8]) -> String {
    let body: Value =
        serde_json::from_str(&decode_text(body).unwrap_or_default()).unwrap_or_default();
    let play = if body["puzzle"].is_null() { json!({"puzzle": body}) } else { body };
    let rest = match serde_json::from_slice(bytes) {
        Ok(Value::Object(answer)) => {
            super::graph::paragraphs(&answer).unwrap_or_else(|| paragraphs(request, answer))
        }
        _ => {
            let ending = media_type.split(['/', '+', ';']).nth(1).unwrap_or_default();
            let name = ending.to_uppercase();
            vec![format!(
                "The answer is {name}. To keep it, add `> puzzle.{ending}` to the command."
            )]
        }
    };
    let paragraphs: Vec<_> = sketch(request, &play).into_iter().chain(rest).collect();
    // The drawing keeps any direction controls that a label has, so they are replaced here.
    paragraphs.join("\n\n").replace(changes_direction, "\u{fffd}")
}

/// A problem's detail, with the names of parameters changed to those of their flags.
pub(super) fn problem(operation: &Operation, problem: &Problem) -> String {
    let flags = operation.parameters.iter().filter(|parameter| !parameter.is_in_path);
    let mut detail = flags.fold(sanitized(problem.detail()), |detail, flag| {
        detail.replace(&format!("`{}`", flag.name), &format!("--{}", flag.name.replace('_', "-")))
    });
    if let Some(field) = problem.field().filter(|field| field.contains('['))
        && !detail.contains(field)
    {
        detail = format!("In {}: {detail}", sanitized(field));
    }
    if names_a_place(&detail) { detail + " (Counting starts at 0, as in JSON.)" } else { detail }
}

/// Whether it has words such as "cup 2", which a drawing would call cup 3.
fn names_a_place(detail: &str) -> bool {
    let words: Vec<String> = detail.split(' ').map(str::to_lowercase).collect();
    words.windows(2).any(|pair| {
        ["cup", "cups", "jug"].contains(&&*pair[0]) && pair[1].starts_with(char::is_numeric)
    })
}

fn paragraphs(request: &Request, mut answer: Map<String, Value>) -> Vec<String> {
    let mut take = |name: &str| answer.shift_remove(name).unwrap_or_default();
    let (puzzle, moves, levels, review) =
        (take("puzzle"), take("moves"), take("levels"), take("review"));
    // The drawing shows these.
    for name in ["palette", "cups", "capacities"] {
        take(name);
    }
    let deduced = items(&take("deduced")).map(deduction_in_words).collect::<Vec<_>>();
    let shuffle = items(&take("shuffle")["after"]).map(cup_in_words).collect::<Vec<_>>();
    let shuffle = (!shuffle.is_empty())
        .then(|| format!("This shuffle saves it, bottom first: {}", shuffle.join(" / ")));
    let caveat = (take("complete") == false).then(|| "Time ran out before all was proved.".into());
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
        sketch(request, &json!({"puzzle": puzzle})).unwrap_or_default(),
        verdict
            .into_iter()
            .chain(deduced)
            .chain(facts)
            .chain(shuffle)
            .chain(caveat)
            .collect::<Vec<_>>()
            .join("\n"),
        numbered(&moves, |step| Some(move_in_words(step))),
        numbered(&review, fault_in_words),
    ];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let levels = items(&levels).filter_map(Value::as_object);
    paragraphs.extend(levels.flat_map(|level| self::paragraphs(request, level.clone())));
    paragraphs
}

/// A solution's or a hint's status as a sentence, in place of the fields that it sums up.
fn verdict(answer: &mut Map<String, Value>, moves: &Value) -> Option<String> {
    let field = |name: &str| answer.get(name).unwrap_or(&Value::Null);
    let (count, bound) = (items(moves).count(), field("lower_bound"));
    let in_moves = |name: &str| match field(&format!("{name}_text")).as_str() {
        Some(huge) => format!("{huge} moves"),
        None if *field(name) == 1 => "1 move".into(),
        None => format!("{} moves", field(name)),
    };
    let verdict = match field("status").as_str()? {
        "solved" if !field("fewest_moves").is_null() || !field("fewest_moves_text").is_null() => {
            format!("Solved in {}, which is the fewest.", in_moves("fewest_moves"))
        }
        "solved" if !field("least_water").is_null() => {
            format!("Solved. The least water that can be moved is {}.", field("least_water"))
        }
        "solved" if moves.is_null() => "It can be solved, but not proved in how few moves.".into(),
        "solved" => {
            format!("Solved in {count} moves. It is proved only that it takes at least {bound}.")
        }
        "unsolvable" => format!("Unsolvable. {}", in_words("reason", field("reason"))),
        "solvable" if !field("move").is_null() => {
            let how = if field("optimal") == true { "at best" } else { "or perhaps fewer" };
            let (next, left) = (move_in_words(field("move")), in_moves("moves_left"));
            format!("Next: {next}\nWith it, {left} to go, {how}.")
        }
        "reveal" => {
            let percent = 100.0 * field("win_chance").as_f64()?;
            format!(
                "Pour as below, see what appears, and ask again. Chance of winning: about {percent:.0}%."
            )
        }
        "stuck" => format!("Stuck. {}", in_words("reason", field("reason"))),
        "finished" => "Finished.".into(),
        "unknown" if !bound.is_null() => {
            format!(
                "Time or memory ran out. A solution, if there is one, takes at least {bound} moves."
            )
        }
        "unknown" if !field("water_lower_bound").is_null() => format!(
            "Time or memory ran out. The least water, if there is a solution, is {} or more.",
            field("water_lower_bound")
        ),
        _ => return None,
    };
    let summed_up = ["status", "optimal", "lower_bound", "reason", "move", "win_chance"];
    let counts = ["fewest_moves", "moves_left", "least_water", "water_lower_bound"];
    answer.retain(|name, _| {
        !summed_up.contains(&&**name) && !counts.contains(&name.trim_end_matches("_text"))
    });
    Some(verdict)
}

fn in_words(name: &str, value: &Value) -> String {
    match value {
        _ if name == "move" => move_in_words(value),
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        Value::String(text) => sanitized(text),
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
    let after: Vec<_> = items(&step["after"]).map(Value::to_string).collect();
    let after = if after.is_empty() { String::new() } else { format!(" → {}", after.join(", ")) };
    if let Some(text) = step["text"].as_str() {
        return sanitized(text) + &after;
    }
    if step["cups"].is_array() {
        let cups: Vec<_> = items(&step["cups"]).map(cup).collect();
        return format!("Turn {}{after}", cups.join(", "));
    }
    let (from, to, color) = (cup(&step["from"]), cup(&step["to"]), in_words("", &step["color"]));
    let layers =
        if step["layers"] == 1 { String::new() } else { format!(" × {}", step["layers"]) };
    let serves = if step["serves"] == true { ", which completes it" } else { "" };
    let reveals = step["reveals"].as_u64().map(|count| format!("; reveals {count}"));
    let opens = items(&step["opens"]).map(|index| format!("; opens cup {}", cup(index)));
    let effects: String = reveals.into_iter().chain(opens).collect();
    format!("Cup {from} → cup {to}: {color}{layers}{serves}{effects}")
}

fn cup_in_words(cup: &Value) -> String {
    let layers: Vec<_> = items(cup).map(|label| in_words("", label)).collect();
    if layers.is_empty() { "-".into() } else { layers.join(", ") }
}

fn deduction_in_words(place: &Value) -> String {
    let [cup, layer] = ["cup", "layer"].map(|name| place[name].as_u64().unwrap_or(0) + 1);
    let color = in_words("", &place["color"]);
    format!("By counting, layer {layer} from the bottom of cup {cup} is {color}.")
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
    use pourhouse_operations::host::{Limits, Request, SystemCalendar, operations};

    fn shown(path: &str, body: &str) -> String {
        let operation = operations().iter().find(|one| path.starts_with(&one.path)).unwrap();
        let response = call(operation.method(), path, body.as_bytes());
        let query = path.split_once('?').map_or("", |(_, query)| query);
        let request = Request::new(operation, "", query, Limits::Offline, &SystemCalendar).unwrap();
        super::answer(&request, body.as_bytes(), response.media_type, &response.body)
    }

    #[test]
    fn a_saving_shuffle_is_written_as_cups() {
        let body = r#"{"puzzle": {"layout": "BCCC/ABAA/BCAB/-"}}"#;
        let shown = shown("/v1/water-sort/hint?shuffle=true", body);
        assert!(
            shown.ends_with("bottom first: B, C, C, C / A, A, A, B / B, C, A, B / -"),
            "{shown}"
        );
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
    fn a_pour_says_what_it_reveals_and_opens() {
        let special = r#"[{"cup": 0, "hidden": [0]}, {"cup": 2, "lock": {"color": "A"}}]"#;
        let body = format!(r#"{{"layout": "BA/A/B", "special_cups": {special}}}"#);
        let shown = shown("/v1/water-sort/solve", &body);
        assert!(shown.contains("cup 2: A, which completes it; reveals 1; opens cup 3"), "{shown}");
    }

    #[test]
    fn advice_draws_unknown_layers_and_gives_the_chance() {
        let advised = |layout: &str| {
            let shown = shown("/v1/water-sort/advise", &format!(r#"{{"layout": "{layout}"}}"#));
            anstream::adapter::strip_str(&shown).to_string()
        };
        let open = advised("???A/???B/-/-");
        assert!(
            open.contains("│░??░││░??░│") && open.contains("about 100%.\n\n  1. Cup"),
            "{open}"
        );
        let settled = advised("?BAB/BABA/-/-");
        let words = "fewest.\nBy counting, layer 1 from the bottom of cup 1 is A.\n\n";
        assert!(settled.contains(words), "{settled}");
    }

    #[test]
    fn a_hint_shows_the_jugs_and_the_next_move() {
        let shown = shown("/v1/jugs/hint", r#"{"puzzle": {"capacities": [5, 3], "target": 4}}"#);
        let (position, hint) = shown.split_once("\n\n").unwrap();
        assert!(["5", "3", "Measure 4"].iter().all(|part| position.contains(part)), "{position}");
        assert_eq!(hint, "Next: Fill the 5-litre jug → 5, 0\nWith it, 6 moves to go, at best.");
    }

    #[test]
    fn the_least_water_is_not_called_the_fewest_moves() {
        let body = r#"{"capacities": [5, 4], "target": 1, "unit": "pint"}"#;
        let shown = shown("/v1/jugs/solve?minimize=water", body);
        let words =
            "Measure 1 pint.\n\nSolved. The least water that can be moved is 9.\n\n  1. Fill";
        assert!(shown.contains(words), "{shown}");
    }

    #[test]
    fn a_graph_is_a_path_and_its_positions_by_distance() {
        let shown = shown("/v1/hypercups/graph", r#"{"cups": 2, "flips": 1}"#);
        let expected = "\
positions: 4
moves between them: 8
goals: 1

A shortest path takes 2 moves.
  (0,0) → (1,0) → (1,1)*

By moves from the start, with * on a goal:
  0  (0,0)
  1  (1,0) (0,1)
  2  (1,1)*
";
        assert!(shown.contains(expected), "{shown}");
    }

    #[test]
    fn a_label_cannot_command_the_terminal() {
        let body = r#"{"cups": [["\u001b[2J"], ["\u001b[2J"]], "capacity": 2}"#;
        let shown = shown("/v1/water-sort/solve", body);
        assert!(shown.contains("\u{fffd}[2J") && !shown.contains("\x1b[2J"), "{shown}");
        let body = r#"{"cups": [["a\u202e\u200f\u009b"], ["a\u202e\u200f\u009b"]], "capacity": 2}"#;
        let shown = self::shown("/v1/water-sort/solve", body);
        assert!(!shown.contains(['\u{202e}', '\u{200f}', '\u{9b}']), "{shown}");
    }
}
