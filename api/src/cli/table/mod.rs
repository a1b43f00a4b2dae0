//! CSV for level designers, who keep their levels in spreadsheets. `analyze --table` reads a table
//! and gives it back with its findings, which this file does. `--csv` writes a pack as a table,
//! which `pack.rs` does, or the answers of `analyze --lines`, which `audit.rs` does.
//!
//! `read.rs` finds a file's encoding, separator and header, `columns.rs` turns a row into a puzzle,
//! and `write.rs` writes CSV that is safe to open.

mod audit;
mod columns;
mod pack;
mod read;
mod write;

use std::collections::HashMap;
use std::io::Read;
use std::sync::OnceLock;

use pourhouse_core::Workers;
use pourhouse_operations::host::{Request, run_offline};
use serde_json::Value;

pub(super) use self::audit::Audit;
pub(super) use self::pack::write_pack;
use self::read::{Row, Table};
use self::write::text_of;
use super::cores::Cores;
use super::failure::{Failure, exit_status};
use super::input::open;
use super::show;

/// The columns that are added to each row.
const ADDED: [&str; 9] = [
    "row",
    "status",
    "par",
    "score",
    "grade",
    "fingerprint",
    "duplicate_of",
    "reason",
    "needs_luck",
];

/// Why a row has no analysis, and the exit status for that.
type Refusal = (String, u8);

/// Gives the exit status: the highest of any row's.
pub(super) fn analyze(
    request: &Request,
    source: Option<&str>,
    encoding: Option<&str>,
) -> Result<u8, Failure> {
    let mut bytes = Vec::new();
    open(source)?.read_to_end(&mut bytes)?;
    let table = Table::read(&bytes, encoding).map_err(Failure::Input)?;
    let analyses: Vec<_> = table.rows.iter().map(|_| OnceLock::new()).collect();
    Cores::new().share(0..analyses.len(), analyses.len(), &|index| {
        analyses[index].get_or_init(|| analysis(request, &table, &table.rows[index]));
    });

    let (header, kept) = header(&table);
    let (mut lines, mut first_rows, mut status) = (vec![header], HashMap::new(), 0);
    for (row, analysis) in table.rows.iter().zip(analyses.iter().filter_map(OnceLock::get)) {
        let findings = match analysis {
            Ok(found) => {
                let first = *first_rows.entry(text_of(&found["fingerprint"])).or_insert(row.number);
                findings(found, (first != row.number).then_some(first))
            }
            Err((reason, its_status)) => {
                status = status.max(*its_status);
                let verdict = if *its_status == 2 { "invalid" } else { "unknown" };
                [verdict, "", "", "", "", "", reason, ""].map(String::from)
            }
        };
        let cells = kept.iter().map(|&column| row.cells.get(column).cloned().unwrap_or_default());
        lines.push(cells.chain([row.number.to_string()]).chain(findings).collect());
    }
    write::lines(&lines, table.dialect)?;
    Ok(status)
}

fn analysis(request: &Request, table: &Table, row: &Row) -> Result<Value, Refusal> {
    let puzzle = table.columns.puzzle(&row.cells).map_err(|reason| (reason, 2))?;
    match run_offline(request, puzzle.to_string().as_bytes(), &()) {
        Ok(answer) => Ok(serde_json::from_slice(&answer.bytes).expect("an analysis is JSON")),
        Err(problem) => Err((show::problem(request.operation(), &problem), exit_status(&problem))),
    }
}

/// The added columns after `row`.
fn findings(found: &Value, duplicate_of: Option<u64>) -> [String; 8] {
    [
        text_of(&found["status"]),
        text_of(&found["fewest_moves"]),
        text_of(&found["difficulty"]["score"]),
        text_of(&found["difficulty"]["grade"]),
        text_of(&found["fingerprint"]),
        duplicate_of.map_or(String::new(), |row| row.to_string()),
        reason_in(found),
        text_of(&found["needs_luck"]),
    ]
}

/// Why an analysed level is unsolvable or unfinished.
fn reason_in(found: &Value) -> String {
    match (&found["reason"]["text"], &found["complete"]) {
        (Value::Null, Value::Bool(false)) => "Time ran out. Raise --time-limit-ms.".into(),
        (reason, _) => text_of(reason),
    }
}

/// The new header, and the indices of the columns that are kept: all but the findings of an earlier
/// run. If the designer has a column with the name of an added one, the added one gets a prefix.
fn header(table: &Table) -> (Vec<String>, Vec<usize>) {
    const PREFIX: &str = "pourhouse_";

    // A table that was saved from an earlier release lacks the last of the added columns.
    let earlier = [&ADDED[..], &ADDED[..ADDED.len() - 1]].into_iter().find_map(|added| {
        let is_added = |names: &[String]| {
            names.iter().map(|name| name.trim_start_matches(PREFIX)).eq(added.iter().copied())
        };
        table.header.windows(added.len()).position(is_added).map(|first| first..first + added.len())
    });
    let earlier = earlier.unwrap_or(0..0);
    let width = table.rows.iter().map(|row| row.cells.len()).fold(table.header.len(), usize::max);
    let kept: Vec<usize> = (0..width).filter(|column| !earlier.contains(column)).collect();
    let mut names: Vec<String> =
        kept.iter().map(|&column| table.header.get(column).cloned().unwrap_or_default()).collect();
    for name in ADDED {
        let is_taken = names.iter().any(|own| own.trim().eq_ignore_ascii_case(name));
        names.push(if is_taken { format!("{PREFIX}{name}") } else { name.into() });
    }
    (names, kept)
}
