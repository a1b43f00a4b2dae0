//! Ways to choose among candidates.

/// The first item with the highest score.
pub(crate) fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

/// Goes through the items in order, and keeps up to `most` of them. An item is dropped if
/// `rules_out(kept, item)` holds for one that is already kept. Given the items best first, this is
/// greedy non-maximum suppression.
pub(crate) fn distinct<T>(
    items: impl IntoIterator<Item = T>,
    most: usize,
    rules_out: impl Fn(&T, &T) -> bool,
) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() < most && !kept.iter().any(|known| rules_out(known, &item)) {
            kept.push(item);
        }
    }
    kept
}
