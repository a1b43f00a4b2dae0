//! Every core of the machine, with a progress bar.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pourhouse_core::Workers;

/// The bar appears with the first work, if standard error is a terminal, and goes when dropped.
pub(super) struct Cores(ProgressBar);

impl Cores {
    pub(super) fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} levels, {eta} left");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }
}

impl Workers for Cores {
    fn share(&self, levels: Range<usize>, total: usize, make: &(dyn Fn(usize) + Sync)) {
        self.0.set_length(total as u64);
        let next = AtomicUsize::new(levels.start);
        let work = || {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for level in taken.take_while(|level| levels.contains(level)) {
                make(level);
                self.0.inc(1);
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
        });
    }
}
