//! `--lines`: reads a body from each line, and writes its answer or its problem on a line. The
//! lines are worked out on every core, and stream through in order, so a file may be of any size.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressStyle};
use pourhouse_operations::host::{MAX_BODY_BYTES, Problem, Request, run_offline};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::body::{Doubts, as_json, is_comment};
use super::failure::{Failure, exit_status};
use super::input::open;
use super::named::{self, Content, with_name};
use super::ordered::{OrderedOutput, Sink};
use super::table::Audit;
use super::terminal;

const SPREAD_JSON: &str = "This is JSON spread over several lines, and --lines takes a whole body \
                           on each. For one body, leave --lines out. For a list, `jq -c '.[]'` \
                           puts each item on a line.";

/// How the answers are written.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Json,
    /// As the rows of an audit.
    Csv,
}

/// Gives the exit status: the highest of any line's.
pub(super) fn run(
    request: &Request,
    source: Option<&str>,
    doubts: Doubts,
    format: Format,
) -> Result<u8, Failure> {
    let progress = progress_bar(source);
    // Some Windows tools write UTF-16, with a byte-order mark.
    let text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(progress.wrap_read(open(source)?));
    let mut text = BufReader::new(LineFeeds(text));
    let mut lines = std::iter::from_fn(move || next_body(&mut text).transpose()).peekable();
    if matches!(lines.peek(), Some(Ok(first)) if matches!(first.trim_ascii(), b"[" | b"{" | b"[{"))
    {
        return Err(Failure::Input(SPREAD_JSON.into()));
    }
    let output = OrderedOutput::new(sink(format)?);
    let answer_line = |(number, line): (u64, io::Result<Vec<u8>>)| {
        let (mut answer, status) = answer(request, line?, doubts);
        if !answer.ends_with(b"\n") {
            answer.push(b'\n');
        }
        output.write(number, answer).map(|()| status)
    };
    // The bridge gives each thread the next line as it becomes free, and never reads ahead.
    let statuses = (0..).zip(lines).par_bridge().map(answer_line);
    let status = statuses.try_reduce(|| 0, |one, other| Ok(one.max(other)));
    progress.finish_and_clear();
    Ok(status?)
}

/// A line's answer or problem, under the line's name if it has one, and its exit status.
fn answer(request: &Request, line: Vec<u8>, doubts: Doubts) -> (Vec<u8>, u8) {
    let refusal = |problem: Problem| (problem.to_json(), exit_status(&problem));
    let (name, content) = match as_json(request, line, doubts) {
        Ok(json) => named::split(request.operation(), json),
        Err(problem) => return refusal(problem),
    };
    let (answer, status) = match content {
        Content::Body(body) => {
            run_offline(request, &body, &()).map_or_else(refusal, |answer| (answer.bytes, 0))
        }
        Content::Problem(problem) => (problem.to_string().into(), 2),
    };
    (if let Some(name) = name { with_name(&name, answer) } else { answer }, status)
}

fn sink(format: Format) -> io::Result<Sink> {
    Ok(match format {
        Format::Json => Box::new(|answer| terminal::write_answer(io::stdout(), answer)),
        Format::Csv => {
            let mut audit = Audit::start()?;
            Box::new(move |answer| audit.write(answer))
        }
    })
}

/// A reader that turns each CR into an LF. CRLF then makes an extra blank line, which is skipped.
struct LineFeeds<R>(R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        for byte in &mut buffer[..count] {
            *byte = if *byte == b'\r' { b'\n' } else { *byte };
        }
        Ok(count)
    }
}

/// The next line that is neither blank nor a comment.
fn next_body(text: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    loop {
        let mut line = Vec::with_capacity(512);
        // Of a line that is too long, keep only enough for the operation to refuse it.
        if text.take(MAX_BODY_BYTES as u64 + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.pop_if(|last| *last == b'\n').is_none() {
            text.skip_until(b'\n')?;
        }
        let is_skipped = |line: &str| line.trim().is_empty() || is_comment(line);
        if line.len() > MAX_BODY_BYTES || !str::from_utf8(&line).is_ok_and(is_skipped) {
            return Ok(Some(line));
        }
    }
}

/// A bar that follows the bytes read. It is hidden if the answers go to the terminal too.
fn progress_bar(source: Option<&str>) -> ProgressBar {
    if io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let file = source.and_then(|name| std::fs::metadata(name).ok()).filter(|file| file.is_file());
    let (bar, template) = match file {
        Some(file) => (ProgressBar::new(file.len()), "{wide_bar} {percent}%, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read in {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
