//! A reorder buffer: threads finish their answers in any order, and it writes them in the order of
//! the input. rayon can keep order only by collecting everything first, which would neither stream
//! nor bound memory.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex};

/// How many bytes of answers may wait for an earlier, slower one.
const MOST_BYTES_WAITING: usize = 8 << 20;

/// Writes one answer.
pub(super) type Sink = Box<dyn FnMut(&[u8]) -> io::Result<()> + Send>;

/// Gives a sink the answers, which are numbered from 0, in order.
pub(super) struct OrderedOutput {
    buffer: Mutex<Buffer>,
    has_room: Condvar,
}

struct Buffer {
    sink: Sink,
    waiting: BTreeMap<u64, Vec<u8>>,
    bytes_waiting: usize,
    /// The number of the answer to write next.
    due: u64,
    /// Whether a write has failed.
    is_broken: bool,
}

impl OrderedOutput {
    pub(super) fn new(sink: Sink) -> Self {
        let buffer =
            Buffer { sink, waiting: BTreeMap::new(), bytes_waiting: 0, due: 0, is_broken: false };
        Self { buffer: Mutex::new(buffer), has_room: Condvar::new() }
    }

    /// Takes an answer, and writes all that are then due. Blocks while the buffer is full. That
    /// cannot deadlock, because the thread that has the due answer is still at work on it.
    pub(super) fn write(&self, number: u64, answer: Vec<u8>) -> io::Result<()> {
        let mut buffer = self.buffer.lock().expect("no thread panics while it writes");
        let was_full = buffer.is_full();
        let result = buffer.put(number, answer);
        if was_full {
            self.has_room.notify_all();
        }
        result?;
        drop(self.has_room.wait_while(buffer, |buffer| buffer.is_full()));
        Ok(())
    }
}

impl Buffer {
    fn put(&mut self, number: u64, answer: Vec<u8>) -> io::Result<()> {
        if self.is_broken {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.bytes_waiting += answer.capacity();
        self.waiting.insert(number, answer);
        while let Some(answer) = self.waiting.remove(&self.due) {
            self.bytes_waiting -= answer.capacity();
            self.due += 1;
            (self.sink)(&answer).inspect_err(|_| self.is_broken = true)?;
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.bytes_waiting > MOST_BYTES_WAITING && !self.is_broken
    }
}
