//! From a table's header and a row to a puzzle.

use serde_json::{Value, json};

use super::write::unescape_formula;

/// The puzzle's fields that a column may hold as text, and those that it holds as JSON.
const TEXT_FIELDS: [&str; 6] = ["layout", "rules", "order", "empty", "reveal", "goal"];
const JSON_FIELDS: [&str; 6] =
    ["capacity", "capacities", "empty_cups", "special_cups", "seal_full_cups", "goal_colors"];
/// The words that may stand before the number in the name of a cup's column.
const VESSELS: [&str; 9] = ["cup", "tube", "bottle", "vial", "flask", "glass", "c", "t", ""];
/// More blank cells than this are surely not all empty cups.
const MOST_EMPTY_CUPS: usize = 4;

pub(super) struct Columns {
    /// Each field that has a column, and that column's index.
    fields: Vec<(&'static str, usize)>,
    /// The indices of the cups' columns, in the order of the cups.
    cups: Vec<usize>,
    width: usize,
    blanks: Blanks,
}

/// What blank cells after a row's last cup stand for.
#[derive(Clone, Copy)]
enum Blanks {
    /// Nothing, because the table has another way to say that a cup is empty.
    Unused,
    /// Empty cups, in a row that has at most this many blanks, as the largest levels do. A row with
    /// more is refused: some of its blanks must be unused, and there is no telling how many.
    EmptyCups(usize),
}

/// A column's name in lower-case letters and digits alone, so that "Empty cups" matches
/// `empty_cups`.
fn normalized(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// The number of the cup that a column is named for, as in `Cup 1`, `tube_2`, `Bottle C` or `4`.
fn cup_number(name: &str) -> Option<u8> {
    let name = normalized(name);
    VESSELS.iter().find_map(|vessel| match name.strip_prefix(vessel)?.as_bytes() {
        &[letter @ b'a'..=b'r'] if vessel.len() > 1 => Some(letter),
        _ => name[vessel.len()..].parse().ok().filter(|&number| number <= 64),
    })
}

fn names_a_cup(name: &str) -> bool {
    cup_number(name).is_some()
}

fn is_empty_cup(cell: &str) -> bool {
    let is_dashes = !cell.is_empty() && cell.chars().all(|mark| "-_.–—".contains(mark));
    is_dashes || cell.eq_ignore_ascii_case("empty") || cell == "[]"
}

fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", |cell| unescape_formula(cell.trim()))
}

impl Columns {
    /// Whether a row is a header.
    pub(super) fn are_named_in(cells: &[String]) -> bool {
        let cups: Vec<_> =
            cells.iter().map(|name| normalized(name)).filter(|name| names_a_cup(name)).collect();
        // Bare numbers could be the colours of a level, so they make a header only if they count
        // up.
        let numbers: Vec<u8> = cups.iter().filter_map(|name| name.parse().ok()).collect();
        let count_up = numbers.len() >= 3 && numbers.array_windows().all(|[a, b]| a + 1 == *b);
        count_up
            || cups.len() >= numbers.len() + 2
            || cells.iter().any(|name| normalized(name) == "layout")
    }

    pub(super) fn new<'a>(
        header: &[String],
        rows: impl Iterator<Item = &'a [String]> + Clone,
    ) -> Result<Self, String> {
        let named = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..header.len()).filter(|&column| test(&header[column])).collect()
        };
        let mut fields = Vec::new();
        for field in TEXT_FIELDS.into_iter().chain(JSON_FIELDS) {
            match named(&|name| normalized(name) == normalized(field))[..] {
                [] => {}
                [column] => fields.push((field, column)),
                _ => return Err(format!("Two columns are named `{field}`. Rename one of them.")),
            }
        }
        let (mut cups, width) = (named(&names_a_cup), header.len());
        cups.sort_by_key(|&column| cup_number(&header[column]));
        let mut columns = Self { fields, cups, width, blanks: Blanks::Unused };
        let marks = |cells| columns.cups.iter().any(|&column| is_empty_cup(cell(cells, column)));
        if !rows.clone().any(marks) {
            let blanks = rows.map(|cells| columns.blanks_at_end(cells)).filter(|&count| count > 0);
            columns.blanks = Blanks::EmptyCups(blanks.min().unwrap_or(0).min(MOST_EMPTY_CUPS));
        }
        Ok(columns)
    }

    /// The row's puzzle, or why it has none.
    pub(super) fn puzzle(&self, cells: &[String]) -> Result<Value, String> {
        if cells.len() > self.width {
            return Err("The row has more cells than the header. If a cell holds the separator, \
                        put it in quotation marks; otherwise name the last column."
                .into());
        }
        let mut puzzle = json!({});
        for &(field, column) in &self.fields {
            match cell(cells, column) {
                "" => {}
                text if TEXT_FIELDS.contains(&field) => puzzle[field] = text.into(),
                text => puzzle[field] = value_of(field, text)?,
            }
        }
        if puzzle["layout"].is_null() {
            puzzle["cups"] = self.cups(cells, &puzzle)?.into();
        }
        Ok(puzzle)
    }

    fn blanks_at_end(&self, cells: &[String]) -> usize {
        self.cups.iter().rev().take_while(|&&column| cell(cells, column).is_empty()).count()
    }

    fn cups<'a>(&self, cells: &'a [String], puzzle: &Value) -> Result<Vec<&'a str>, String> {
        let (all, blanks) = (self.cups.len(), self.blanks_at_end(cells));
        let count = match (self.blanks, puzzle["capacities"].as_array()) {
            _ if blanks == all => {
                return Err("The row has no board. Fill it in, or remove it.".into());
            }
            (_, Some(capacities)) => capacities.len().clamp(all - blanks, all),
            _ if !puzzle["empty_cups"].is_null() => all - blanks,
            (Blanks::Unused, _) => all - blanks,
            (Blanks::EmptyCups(most), _) if blanks <= most => all,
            (Blanks::EmptyCups(_), _) => {
                return Err(format!(
                    "Its {blanks} blank cells may be empty cups or unused. Write - for each empty \
                     cup, or add an `empty_cups` column."
                ));
            }
        };
        let cups = self.cups[..count].iter().map(|&column| cell(cells, column));
        Ok(cups.map(|cup| if is_empty_cup(cup) { "" } else { cup }).collect())
    }
}

/// A cell as the JSON value of a field. It allows for a spreadsheet's `TRUE` and decimal comma, and
/// for a list without brackets.
fn value_of(field: &str, text: &str) -> Result<Value, String> {
    let json = match field {
        "special_cups" => text.into(),
        "capacities" => {
            let numbers =
                text.split([',', ';', ' ', '/', '[', ']']).filter(|part| !part.is_empty());
            format!("[{}]", numbers.collect::<Vec<_>>().join(","))
        }
        "goal_colors" if text.starts_with('[') => text.into(),
        "goal_colors" => return Ok(text.split([',', ';']).map(str::trim).collect()),
        _ => text.to_lowercase().replace(',', "."),
    };
    serde_json::from_str(&json).or_else(|error| match field {
        "special_cups" | "goal_colors" => {
            Err(format!("`{field}` must be a list in JSON: {error}."))
        }
        // Pass the text on, so that the operation refuses it and says what the field must be.
        _ => Ok(text.into()),
    })
}
