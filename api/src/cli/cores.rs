//! Runs the core library's parallel work on every core of the machine, with a progress bar.

use std::ops::Range;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pourhouse_core::Workers;
use rayon::iter::{ParallelBridge, ParallelIterator};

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
        // The bridge hands levels out in order, so that an early failure spares the later ones.
        levels.par_bridge().for_each(|level| {
            make(level);
            self.0.inc(1);
        });
    }
}
