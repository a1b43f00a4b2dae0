//! Sorts that take little code. Each use of the standard library's adds several kilobytes to the
//! JavaScript package.

use std::collections::BinaryHeap;

/// A heapsort, for a list that may be long but is seldom sorted.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}

/// An insertion sort, as quick as any for a few dozen items. Those with equal keys keep their order.
#[inline]
pub(crate) fn sort_short<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for end in 1..items.len() {
        let (item, mut place) = (items[end], end);
        while place > 0 && key(items[place - 1]) > key(item) {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut dice = crate::dice::Dice::for_test(1);
    for length in 0..70 {
        let mut ours: Vec<_> = (0..length).map(|place| (dice.below(8), place)).collect();
        let mut standard = ours.clone();
        sort_short(&mut ours, |(key, _)| key);
        standard.sort_by_key(|&(key, _)| key);
        assert_eq!(ours, standard);
    }
}
