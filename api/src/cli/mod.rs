//! The command line. With no operation named it serves; otherwise it runs that one and exits. It
//! calls the same functions as the routes do, so both give the same bytes.
//!
//! - Arguments: `commands.rs` defines the subcommands, and `invocation.rs` parses what was typed.
//! - Input: `input.rs` finds the body, and `body.rs` turns its text into JSON.
//! - Output: `show.rs` and `graph.rs` put an answer into words for a terminal, and `terminal.rs`
//!   makes text safe to print there. `failure.rs` has the ways to fail.
//! - Many puzzles at once: `lines.rs` with `ordered.rs` is `--lines`, `table/` reads and writes
//!   CSV, and `cores.rs` spreads a pack or a table over the cores.
//! - A game's own level files: `import/` finds their boards, and `named.rs` carries each one's name
//!   through the next command.
//! - `health.rs` is the command that checks on a running server.

mod body;
mod commands;
mod cores;
mod failure;
mod graph;
mod health;
mod import;
mod input;
mod invocation;
mod lines;
mod named;
mod ordered;
mod show;
mod table;
mod terminal;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};
use clap_complete::Shell;
use pourhouse_operations::host::{Encoded, Limits, Request, SystemCalendar, run_offline};

use self::body::{ACCEPT_DOUBTS, Doubts};
use self::commands::{BODY, CSV, ENCODING, JSON, LINES, TABLE};
use self::cores::Cores;
use self::failure::{Failure, exit_status};
use self::invocation::Chosen;
use self::lines::Format;
use self::named::{Content, with_name};
use crate::config::Config;
use crate::server::process::serve;

/// The whole program.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let matches = invocation::parse(words);
    let config = |matches| Config::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    let result = match matches.subcommand() {
        None => serve(config(&matches)).map(|()| 0).map_err(Failure::from),
        Some(("serve", matches)) => serve(config(matches)).map(|()| 0).map_err(Failure::from),
        Some(("health", matches)) => {
            health::check(&config(matches)).map(|()| 0).map_err(Failure::from)
        }
        Some(("completions", matches)) => completions(matches),
        Some(("water-sort", kind)) if let Some(("import", matches)) = kind.subcommand() => {
            import::run(matches)
        }
        Some(_) => return ExitCode::from(operate(&invocation::chosen(&matches))),
    };
    ExitCode::from(result.unwrap_or_else(|failure| report(failure, None)))
}

fn completions(matches: &ArgMatches) -> Result<u8, Failure> {
    let shell: Shell = *matches.get_one("shell").expect("it is required");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut commands::all(), "pourhouse", &mut script);
    io::stdout().write_all(&script)?;
    Ok(0)
}

fn operate(chosen: &Chosen) -> u8 {
    let run = || {
        let Chosen { operation, path_value, query, .. } = chosen;
        let request = Request::new(operation, path_value, query, Limits::Offline, &SystemCalendar)?;
        let source = chosen.value(BODY);
        let doubts = if chosen.is_set(ACCEPT_DOUBTS) { Doubts::Accepted } else { Doubts::Refused };
        if chosen.is_set(LINES) {
            let format = if chosen.is_set(CSV) { Format::Csv } else { Format::Json };
            return lines::run(&request, source, doubts, format);
        }
        if chosen.is_set(TABLE) {
            return table::analyze(&request, source, chosen.value(ENCODING));
        }
        let (name, body) =
            match named::split(operation, input::read_body(&request, source, doubts)?) {
                (name, Content::Body(body)) => (name, body),
                (_, Content::Problem(problem)) => {
                    return Err(Failure::Input(
                        problem["detail"].as_str().unwrap_or_default().into(),
                    ));
                }
            };
        let Encoded { media_type, bytes } = run_offline(&request, &body, &Cores::new())?;
        if chosen.is_set(CSV) {
            table::write_pack(&bytes)?;
        } else if io::stdout().is_terminal() && !chosen.is_set(JSON) {
            writeln!(anstream::stdout(), "{}", show::answer(&request, &body, media_type, &bytes))?;
        } else {
            let bytes = if let Some(name) = name { with_name(&name, bytes) } else { bytes };
            terminal::write_answer(io::stdout(), &bytes).and_then(|()| io::stdout().flush())?;
        }
        Ok(0)
    };
    run().unwrap_or_else(|failure| report(failure, Some(chosen)))
}

/// Says what went wrong, and gives the exit status.
fn report(failure: Failure, chosen: Option<&Chosen>) -> u8 {
    let (message, status) = match failure {
        Failure::Problem(problem) => {
            let for_reading = chosen.filter(|one| io::stderr().is_terminal() && !one.is_set(JSON));
            let message = match for_reading {
                Some(chosen) => format!("pourhouse: {}", show::problem(chosen.operation, &problem)),
                None => String::from_utf8_lossy(&problem.to_json()).into(),
            };
            (message, exit_status(&problem))
        }
        Failure::Input(message) => (format!("pourhouse: {}", terminal::sanitized(&message)), 2),
        // The reader has all that it wants, as with `| head`.
        Failure::Other(error) if error.kind() == io::ErrorKind::BrokenPipe => return 1,
        Failure::Other(error) => (format!("pourhouse: {error}"), 1),
    };
    let _ = terminal::write_answer(io::stderr(), (message + "\n").as_bytes());
    status
}
