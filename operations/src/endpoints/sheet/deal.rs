//! Shares puzzles out among pupils, so that every page is about as much work. A code gives the
//! same sheets in every release, so the choices made here are frozen.

/// For each of `copies` pages, the places in `efforts` of its `count` puzzles, easiest first.
/// There may be puzzles to spare, and those least like the others are left out.
pub(super) fn deal(efforts: &[u64], copies: usize, count: usize) -> Vec<Vec<usize>> {
    let puzzles = rising(efforts);
    let (mut pages, mut totals) = (vec![vec![0; count]; copies], vec![0; copies]);
    // Each page gets one puzzle from each band. The hard ones differ most, so they go first and
    // the easy ones make up for them.
    for band in (0..count).rev() {
        let all = &puzzles[band * (puzzles.len() / count)..][..puzzles.len() / count];
        // The most alike, and among those the most typical of the band.
        let spread = |first: usize| all[first + copies - 1].0 - all[first].0;
        let last = all.len() - copies;
        let first = (0..=last).min_by_key(|&first| (spread(first), first.abs_diff(last / 2)));
        let hardest_first = all[first.unwrap_or(0)..][..copies].iter().rev();
        for (&(effort, puzzle), (_, page)) in hardest_first.zip(rising(&totals)) {
            pages[page][band] = puzzle;
            totals[page] += effort;
        }
    }
    pages
}

/// Each value with its place, smallest first.
fn rising(values: &[u64]) -> Vec<(u64, usize)> {
    let mut placed: Vec<_> = values.iter().copied().zip(0..).collect();
    placed.sort_unstable();
    placed
}

#[test]
fn pages_are_even_and_outliers_are_left_out() {
    assert_eq!(deal(&[1, 2, 3, 4, 5, 6], 3, 2), [[0, 5], [1, 4], [2, 3]]);
    assert_eq!(deal(&[90, 4, 9, 1, 10, 5], 2, 2), [[1, 4], [5, 2]]);
}
