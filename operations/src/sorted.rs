use std::collections::BinaryHeap;

/// A heapsort. Each use of the standard library's sorts adds kilobytes to the JavaScript package.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}
