//! A search stays within its byte budget, by the allocator's own count.

mod common;

use std::time::Duration;

use peak_alloc::PeakAlloc;
use pourhouse_core::water_sort::{Board, Rules, Spec};
use pourhouse_core::{Budget, Puzzle, jugs, solve};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The most memory that solving took, over the budget's.
fn share_used(puzzle: &impl Puzzle, bytes: usize) -> f64 {
    share_used_by(|budget| drop(solve(puzzle, budget).unwrap()), bytes)
}

fn share_used_by(work: impl Fn(&Budget), bytes: usize) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    work(&Budget::default().with_bytes(bytes).within(Duration::from_millis(400)));
    (HEAP.peak_usage() - before) as f64 / bytes as f64
}

/// One test, because the count is shared by all threads.
#[test]
fn searches_stay_within_their_bytes() {
    // The fingerprints' words are drawn once for the process.
    share_used(&common::deal(3, 4, 2, Rules::Water, 0), 1 << 20);
    let mut spec = jugs::Spec::default();
    spec.capacities = vec![999_983, 912_367, 731_123, 512_345, 400_009];
    spec.goal = Some(vec![Some(1), Some(2), Some(3), Some(4), Some(0)]);
    let jugs = jugs::Jugs::new(&spec).unwrap();
    let (layout, mut mixed) = (common::layout(24, 5, 3, 1), Spec::default());
    (mixed.layout, mixed.rules) = (Some(layout.as_str()), Rules::Ball);
    mixed.capacities = Some([vec![5; 26], vec![3]].concat());
    for bytes in [1 << 20, 3 << 20] {
        let shares = [
            share_used(&common::deal(48, 4, 3, Rules::Water, 1), bytes),
            share_used(&common::deal(20, 6, 3, Rules::Ball, 1), bytes),
            share_used(&common::deal(48, 16, 16, Rules::Ball, 1), bytes),
            share_used(&Board::new(&mixed).unwrap(), bytes),
            share_used(&jugs, bytes),
            share_used_by(|budget| drop(jugs::least_water(&jugs, &(), budget)), bytes),
            share_used_by(|budget| drop(jugs::graph(&jugs, usize::MAX, usize::MAX, budget)), bytes),
        ];
        assert!(shares.iter().all(|&share| share <= 1.0), "{shares:?}");
        assert!(shares.iter().any(|&share| share > 0.25), "no search was pressed: {shares:?}");
    }
}
