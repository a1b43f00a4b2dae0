//! `--lines`: a body a line in, an answer or a problem a line out, on every core.
//!
//! Each thread takes the next line, works it out, and writes whatever answers are then due.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::sync::{Condvar, Mutex};

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressStyle};
use pourhouse_operations::host::{MAX_BODY_BYTES, Request, run_offline};

use super::body::{Doubts, as_json, is_remark, open};
use super::{Failure, exit_status, terminal};

/// How many bytes of answers may wait for an earlier, slower one.
const MOST_BYTES_WAITING: usize = 8 << 20;
const SPREAD_JSON: &str = "This is JSON spread over several lines, and --lines takes a whole body \
                           on each. For one body, leave --lines out. For a list, `jq -c '.[]'` \
                           puts each item on a line.";
const UNPOISONED: &str = "no thread panics while it reads or writes";

/// Gives the exit status: the highest of any line's.
pub(super) fn run(request: &Request, source: Option<&str>, doubts: Doubts) -> Result<u8, Failure> {
    let progress = progress_bar(source);
    // Windows tools write UTF-16, which they mark.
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
    let input = Mutex::new((0..).zip(lines));
    let (output, written) = (Mutex::new(Output::default()), Condvar::new());
    let work = || -> io::Result<u8> {
        let mut status = 0;
        loop {
            let Some((number, line)) = input.lock().expect(UNPOISONED).next() else {
                return Ok(status);
            };
            let body = as_json(request, line?, doubts);
            let mut answer = match body.and_then(|body| run_offline(request, &body, &())) {
                Ok(answer) => answer.bytes,
                Err(problem) => {
                    status = status.max(exit_status(&problem));
                    problem.to_json()
                }
            };
            if !answer.ends_with(b"\n") {
                answer.push(b'\n');
            }
            let mut output = output.lock().expect(UNPOISONED);
            let was_full = output.is_full();
            let result = output.put(number, answer);
            if was_full {
                written.notify_all();
            }
            result?;
            drop(written.wait_while(output, |output| output.is_full()));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let status = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let mut statuses =
            threads.into_iter().map(|thread| thread.join().expect("a line panicked"));
        statuses.try_fold(0, |highest, status| status.map(|status| status.max(highest)))
    });
    progress.finish_and_clear();
    Ok(status?)
}

/// Turns each CR into an LF. Blank lines are skipped, so this serves for every line end.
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

/// The next line that is neither blank nor a remark.
fn next_body(text: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    loop {
        let mut line = Vec::with_capacity(512);
        // A line is kept only as far as it takes to be refused.
        if text.take(MAX_BODY_BYTES as u64 + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.pop_if(|last| *last == b'\n').is_none() {
            text.skip_until(b'\n')?;
        }
        let is_skipped = |line: &str| line.trim().is_empty() || is_remark(line);
        if line.len() > MAX_BODY_BYTES || !str::from_utf8(&line).is_ok_and(is_skipped) {
            return Ok(Some(line));
        }
    }
}

#[derive(Default)]
struct Output {
    waiting: BTreeMap<u64, Vec<u8>>,
    bytes_waiting: usize,
    due: u64,
    is_broken: bool,
}

impl Output {
    fn put(&mut self, number: u64, answer: Vec<u8>) -> io::Result<()> {
        if self.is_broken {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.bytes_waiting += answer.capacity();
        self.waiting.insert(number, answer);
        while let Some(answer) = self.waiting.remove(&self.due) {
            self.bytes_waiting -= answer.capacity();
            self.due += 1;
            terminal::write_answer(io::stdout(), &answer).inspect_err(|_| self.is_broken = true)?;
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.bytes_waiting > MOST_BYTES_WAITING && !self.is_broken
    }
}

/// It follows the bytes read, and is drawn on standard error if that alone is a terminal.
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
