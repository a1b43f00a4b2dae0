//! `water-sort import`: finds the boards in a game's own level files, and writes each on a line.
//!
//! 1. `document/` parses a file into a tree, and `names.rs` says what each field's name suggests.
//! 2. `find.rs` walks the tree for levels. `board/` recognises a board, and `facts.rs` reads the
//!    fields round it.
//! 3. `reading.rs` chooses a file's padding and height, by trying each `level.rs` under them.
//! 4. `puzzle.rs` writes each level's puzzle or problem, and `summary.rs` tells how it was read.

mod board;
mod document;
mod facts;
mod find;
mod level;
mod names;
mod options;
mod puzzle;
mod reading;
mod summary;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::{ArgMatches, FromArgMatches};
use indicatif::{ProgressBar, ProgressStyle};
use pourhouse_operations::host::{Problem, ProblemKind};
use walkdir::WalkDir;

use self::document::{Builder, has_extension};
use self::level::Level;
use self::names::Name;
use self::options::Options;
pub(super) use self::options::command;
use self::puzzle::Converter;
use self::reading::{Choice, HeightVotes, Votes};
use self::summary::{Summary, files_named};
use super::failure::Failure;
use super::named::with_name;
use super::terminal::{sanitized, write_answer};

/// The files that are taken from a folder.
const EXTENSIONS: [&str; 6] = ["asset", "json", "jsonc", "jsonl", "yaml", "yml"];
const NO_BOARD: &str = "No board was found. A board is a list of cups, or one flat array, in which \
    each colour has the layers to fill whole cups. A cup may be a list, a string, a Unity hex \
    array, or an object that holds one of those.";

/// Files whose cups and layers lie in fields of the same names are taken to be of one game.
type Shape = [Option<String>; 2];

/// The levels of one file.
struct Found {
    levels: Vec<Level>,
    unread: Vec<Rc<Name>>,
    shape: Shape,
    votes: Votes,
}

/// Gives the exit status: 2 if any file or level was refused.
pub(super) fn run(matches: &ArgMatches) -> Result<u8, Failure> {
    let options = Options::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    let paths = files(&options.files)?;
    let progress = ProgressBar::no_length();
    let found = find_all(&paths, &options, &progress);
    let output = convert_all(&paths, found, &options, &progress);
    progress.finish_and_clear();
    // The account comes first, because the next command in a pipe may take minutes over the lines.
    let _ = io::stderr().write_all(output.account().as_bytes());
    write_answer(io::stdout(), &output.lines).and_then(|()| io::stdout().flush())?;
    Ok(if output.has_refusal { 2 } else { 0 })
}

/// The files that the arguments name. Those in a folder come with `Level2` before `Level10`.
fn files(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            files.push(argument.clone());
            continue;
        }
        let entries = WalkDir::new(argument)
            .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()))
            .into_iter()
            .filter_entry(|one| {
                one.depth() == 0 || !one.file_name().as_encoded_bytes().starts_with(b".")
            });
        let count = files.len();
        for entry in entries {
            let path = entry.map_err(|error| Failure::Input(error.to_string()))?.into_path();
            files.extend((has_extension(&path, &EXTENSIONS) && path.is_file()).then_some(path));
        }
        if files.len() == count {
            return Err(Failure::Input(format!(
                "{} has no file that ends in .{}. Name the files themselves.",
                argument.display(),
                EXTENSIONS.join(", .")
            )));
        }
    }
    Ok(files)
}

fn find_all(
    paths: &[PathBuf],
    options: &Options,
    progress: &ProgressBar,
) -> Vec<Result<Found, Problem>> {
    let size = |path: &PathBuf| path.metadata().map_or(0, |file| file.len());
    start(progress, "Reading {wide_bar} {bytes} of {total_bytes}", paths.iter().map(size).sum());
    let mut builder = Builder::new(&options.ignore);
    let find = |path: &PathBuf| {
        let end = progress.position() + size(path);
        let tree = builder.read(path, progress);
        progress.set_position(end);
        let (levels, unread) = find::levels(&tree?);
        let first =
            levels.first().ok_or_else(|| Problem::new(ProblemKind::InvalidInput, NO_BOARD))?;
        let layers_field = first.board.as_ref().and_then(|board| board.layers_field.as_ref());
        let shape =
            [first.cups_field.as_ref(), layers_field].map(|name| Some(name?.text.to_string()));
        Ok(Found { votes: Votes::of(&levels, options), levels, unread, shape })
    };
    paths.iter().map(find).collect()
}

#[derive(Default)]
struct Output {
    lines: Vec<u8>,
    /// For each reason to refuse a whole file, the first such file and how many there are.
    refused_files: BTreeMap<String, (String, usize)>,
    summaries: Vec<Summary>,
    has_refusal: bool,
}

impl Output {
    /// What goes to standard error.
    fn account(&self) -> String {
        let refusals = self.refused_files.iter().map(|(detail, (first, count))| {
            sanitized(&format!("{}: {detail}", files_named(first, *count))) + "\n"
        });
        refusals.chain(self.summaries.iter().map(Summary::to_string)).collect()
    }

    fn push(&mut self, name: &str, result: Result<String, Problem>) {
        self.has_refusal |= result.is_err();
        let line = match result {
            Ok(puzzle) => format!("{{\"puzzle\":{puzzle}}}").into(),
            Err(problem) => problem.to_json(),
        };
        self.lines.extend(with_name(&name.into(), line));
        self.lines.push(b'\n');
    }
}

fn convert_all(
    paths: &[PathBuf],
    found: Vec<Result<Found, Problem>>,
    options: &Options,
    progress: &ProgressBar,
) -> Output {
    let levels: usize = found.iter().flatten().map(|file| file.levels.len()).sum();
    start(progress, "Checking {wide_bar} {pos} of {len} levels", levels as u64);
    let mut readings = choose_readings(&found, options).into_iter();
    let (mut output, mut summaries, mut places) = (Output::default(), Vec::new(), HashMap::new());
    for (path, found) in paths.iter().zip(found) {
        let file = if path == Path::new("-") { "stdin".into() } else { path.to_string_lossy() };
        let found = match found {
            Ok(found) => found,
            Err(problem) => {
                let detail = problem.detail().to_owned();
                output.refused_files.entry(detail).or_insert((file.to_string(), 0)).1 += 1;
                output.push(&file, Err(problem));
                continue;
            }
        };
        let (choice, usual_height) = readings.next().expect("each file with levels has a reading");
        let place = *places.entry((found.shape, choice.reading.clone())).or_insert_with(|| {
            summaries.push(Summary::default());
            summaries.len() - 1
        });
        summaries[place].note_file(&file, &choice, &found.unread);
        let mut converter =
            Converter { options, choice: &choice, usual_height, summary: &mut summaries[place] };
        for level in found.levels {
            let (name, result) = (name_of(&level, &file), converter.puzzle(&level));
            converter.summary.note_result(&name, &result);
            output.push(&name, result);
            progress.inc(1);
        }
    }
    Output { summaries, ..output }
}

/// The reading and the usual height of each file that has levels.
fn choose_readings(
    found: &[Result<Found, Problem>],
    options: &Options,
) -> Vec<(Choice, Option<usize>)> {
    let mut games: HashMap<&Shape, (Votes, HeightVotes)> = HashMap::new();
    for file in found.iter().flatten() {
        games.entry(&file.shape).or_default().0.include(&file.votes);
    }
    let mut chosen = Vec::new();
    for file in found.iter().flatten() {
        let (votes, heights) = games.entry(&file.shape).or_default();
        let choice = file.votes.choose(votes);
        let own = HeightVotes::of(&file.levels, &choice.reading, options);
        heights.include(&own);
        chosen.push((choice, own.winner()));
    }
    for (file, (_, height)) in found.iter().flatten().zip(&mut chosen) {
        *height = height.or_else(|| games[&file.shape].1.winner());
    }
    chosen
}

/// The file, the level's place in it, and what the level calls itself: `all.json#levels[3] (id 4)`.
fn name_of(level: &Level, file: &str) -> String {
    let name = if level.path.is_empty() { file.into() } else { format!("{file}#{}", level.path) };
    match &level.facts.title {
        Some(title) if !level.path.is_empty() || !file.contains(&**title) => {
            format!("{name} ({title})")
        }
        _ => name,
    }
}

fn start(progress: &ProgressBar, template: &str, length: u64) {
    progress.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    progress.set_length(length);
    progress.reset();
}
