//! `analyze --lines --csv`: a row for each line's answer, written as the answers come.

use std::collections::HashMap;
use std::io;

use serde_json::Value;

use super::reason_in;
use super::write::{self, Dialect, text_of};

const HEADER: [&str; 9] = [
    "name",
    "status",
    "par",
    "score",
    "grade",
    "needs_luck",
    "duplicate_of",
    "fingerprint",
    "reason",
];

pub(in crate::cli) struct Audit {
    rows: u64,
    /// The name of the first level with each fingerprint.
    first_names: HashMap<String, String>,
}

impl Audit {
    /// Writes the header.
    pub(in crate::cli) fn start() -> io::Result<Self> {
        write::lines(
            &[HEADER.map(String::from).into()],
            Dialect { separator: b',', has_bom: true },
        )?;
        Ok(Self { rows: 0, first_names: HashMap::new() })
    }

    /// Writes the row for an analysis or a problem. A level without a name is known by its number.
    pub(in crate::cli) fn write(&mut self, answer: &[u8]) -> io::Result<()> {
        let found: Value = serde_json::from_slice(answer)?;
        self.rows += 1;
        let name = found.get("name").map_or_else(|| self.rows.to_string(), text_of);
        let (status, reason) = match found["status"].as_u64() {
            Some(..500) => ("invalid".into(), text_of(&found["detail"])),
            Some(_) => ("unknown".into(), text_of(&found["detail"])),
            None => (text_of(&found["status"]), reason_in(&found)),
        };
        let fingerprint = text_of(&found["fingerprint"]);
        let duplicate_of = self.first_names.get(&fingerprint).cloned();
        if duplicate_of.is_none() && !fingerprint.is_empty() {
            self.first_names.insert(fingerprint.clone(), name.clone());
        }
        let row = vec![
            name,
            status,
            text_of(&found["fewest_moves"]),
            text_of(&found["difficulty"]["score"]),
            text_of(&found["difficulty"]["grade"]),
            text_of(&found["needs_luck"]),
            duplicate_of.unwrap_or_default(),
            fingerprint,
            reason,
        ];
        write::lines(&[row], Dialect { separator: b',', has_bom: false })
    }
}
