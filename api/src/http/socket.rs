//! Tells from the bytes that pass what a connection is doing, so that each phase can be timed.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Instant;

use super::pool::Loan;

pub(super) const MAX_HEAD_BYTES: usize = 16 << 10;

/// What a connection is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    FirstRequest,
    NextRequest,
    RestOfHead,
    Answer,
    Reader,
}

pub(super) struct Progress {
    pub(super) phase: Phase,
    pub(super) since: Instant,
    /// For the answer that is being sent.
    pub(super) loan: Option<Loan>,
    /// Whether hyper found the head faulty. Its own refusal, which has no body, is not sent.
    pub(super) is_head_refused: bool,
    head_bytes: usize,
}

/// Shared by a connection's socket, its handler and its timer.
pub(super) struct Tracker(Mutex<Progress>);

impl Tracker {
    pub(super) fn new() -> Self {
        Self(Mutex::new(Progress::new(Phase::FirstRequest, None)))
    }

    pub(super) fn enter(&self, phase: Phase, loan: Option<Loan>) {
        *self.progress() = Progress::new(phase, loan);
    }

    pub(super) fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress {
    fn new(phase: Phase, loan: Option<Loan>) -> Self {
        Self { phase, since: Instant::now(), loan, is_head_refused: false, head_bytes: 0 }
    }

    fn has_request(&self) -> bool {
        matches!(self.phase, Phase::Answer | Phase::Reader)
    }
}

/// A connection as hyper sees it.
pub(super) struct Socket<'a> {
    pub(super) stream: &'a mut TcpStream,
    pub(super) tracker: &'a Tracker,
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let Self { stream, tracker } = self.get_mut();
        let mut progress = tracker.progress();
        // hyper refuses a head once its buffer holds this much, but would read beyond it.
        let most = MAX_HEAD_BYTES.saturating_sub(progress.head_bytes).max(1);
        let before = into.filled().len();
        ready!(Pin::new(&mut stream.take(most as u64)).poll_read(context, into))?;
        let read = into.filled().len() - before;
        if read > 0 && !progress.has_request() {
            if progress.phase != Phase::RestOfHead {
                *progress = Progress::new(Phase::RestOfHead, None);
            }
            progress.head_bytes += read;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, tracker } = self.get_mut();
        let mut progress = tracker.progress();
        if !progress.has_request() {
            progress.is_head_refused = true;
            return Poll::Ready(Ok(parts.iter().map(|part| part.len()).sum()));
        }
        Pin::new(stream).poll_write_vectored(context, parts)
    }

    /// This lets hyper send a large body without copying it.
    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper flushes once all that it had to write is written.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        if self.tracker.progress().phase == Phase::Reader {
            self.tracker.enter(Phase::NextRequest, None);
        }
        Poll::Ready(Ok(()))
    }

    /// The stream's owner may have a last word, and closes it.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
