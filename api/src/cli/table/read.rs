//! A table as a spreadsheet saves it.

use encoding_rs::Encoding;

use super::columns::Columns;
use super::write::Dialect;

/// How many rows of titles and notes may stand above the header.
const MOST_TITLE_ROWS: usize = 50;
const LABELS: &str = "windows-1252 (Western), windows-1251 (Cyrillic) or shift_jis (Japanese)";

pub(super) struct Table {
    pub(super) dialect: Dialect,
    pub(super) header: Vec<String>,
    pub(super) columns: Columns,
    /// The rows below the header that are not blank.
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    /// As a spreadsheet shows it: from 1, counting every row.
    pub(super) number: u64,
    /// Without the blank ones at the end.
    pub(super) cells: Vec<String>,
    /// Whether a quotation mark opens a cell and runs on over other lines, never to be closed.
    has_open_quote: bool,
}

impl Table {
    /// A byte-order mark overrides the `encoding`. Fails with a sentence for the user.
    pub(super) fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err("That is a workbook. Save its sheet as CSV, and give that.".into());
        }
        let label = encoding.unwrap_or("utf-8");
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| format!("No encoding is called {label}. Give one such as {LABELS}."))?;
        let (text, used, has_faults) = encoding.decode(bytes);
        if has_faults {
            return Err(format!(
                "The table is not {}. Save it as CSV UTF-8, or name its code page with \
                 --encoding LABEL, such as {LABELS}.",
                used.name()
            ));
        }
        if text.starts_with(r#"{"name":"#) {
            return Err(
                "Those are named lines, not a table. Use --lines --csv, not --table.".into()
            );
        }
        let has_bom = text.as_bytes() != bytes;

        // Try each separator, and keep the one with which a header is found. If several find one,
        // the right one splits it into the most cells.
        let headers = b"|\t;,".iter().filter_map(|&separator| {
            let mut top = rows(&text, separator).take(MOST_TITLE_ROWS);
            Some((separator, top.find(|row| Columns::are_named_in(&row.cells))?))
        });
        let (separator, header) = headers.max_by_key(|(_, header)| header.cells.len()).ok_or(
            "No header was found. Put a row above the levels that names a `layout` column, or a \
             column for each cup, such as `cup 1` and `cup 2`.",
        )?;
        let rows: Vec<_> =
            rows(&text, separator).filter(|row| row.number > header.number).collect();
        if let Some(Row { number, .. }) = rows.iter().find(|row| row.has_open_quote) {
            return Err(format!(
                "A quotation mark in row {number} is never closed. Close or remove it."
            ));
        }
        let columns = Columns::new(&header.cells, rows.iter().map(|row| &row.cells[..]))?;
        Ok(Self { dialect: Dialect { separator, has_bom }, header: header.cells, columns, rows })
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    // A first line such as `sep=;` tells Excel the separator, and is not shown as a row.
    let mut next = u64::from(!text.trim_start_matches('"').starts_with("sep="));
    let all = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader
            .read_record(&mut record)
            .expect("text is read as any number of cells")
            .then_some(())?;
        let source = &text[start..reader.position().byte() as usize];
        let written = source.trim_start_matches(['\r', '\n']);
        // The CSV reader passes over empty lines, but a spreadsheet numbers them, so count them
        // here. The last record may have ended between a CR and its LF, and that LF is no line.
        let skipped = &source[..source.len() - written.len()];
        let is_split = text[..start].ends_with('\r') && skipped.starts_with('\n');
        let number = next + (skipped.replace("\r\n", "\n").len() - usize::from(is_split)) as u64;
        next = number + 1;
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        while cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        let has_open_quote =
            written.matches('"').count() % 2 == 1 && written.trim_end().contains(['\r', '\n']);
        Some(Row { number, cells, has_open_quote })
    });
    // A table copied from a chat may still have its Markdown fence.
    all.filter(|row| row.cells.first().is_some_and(|first| !first.starts_with("```")))
}
