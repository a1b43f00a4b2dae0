//! The positions that no move may lead to.

use std::sync::Arc;

use super::MAX_JUGS;

/// An amount for each jug, or [`ANY`]. Places beyond the last jug hold `ANY`.
pub(super) type Pattern = [u32; MAX_JUGS];

/// No jug holds this much.
pub(super) const ANY: u32 = u32::MAX;

/// The patterns as they were given. Positions are cloned often, so they share the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Avoid(Option<Arc<[Pattern]>>);

impl Avoid {
    pub(super) fn new(patterns: Vec<Pattern>) -> Self {
        Self((!patterns.is_empty()).then(|| patterns.into()))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn patterns(&self) -> &[Pattern] {
        self.0.as_deref().unwrap_or_default()
    }

    /// The first pattern that `amounts` match. If some of them are [`ANY`], it is the first that
    /// they match whatever those jugs hold.
    pub(super) fn find(&self, amounts: &[u32]) -> Option<usize> {
        self.patterns().iter().position(|pattern| {
            amounts.iter().zip(pattern).all(|(&held, &named)| named == held || named == ANY)
        })
    }

    /// The list for the jugs that are left when one is taken away, and so holds nothing.
    pub(super) fn without(&self, jug: usize) -> Self {
        let mut patterns = self.patterns().to_vec();
        patterns.retain(|pattern| [0, ANY].contains(&pattern[jug]));
        for pattern in &mut patterns {
            pattern[jug] = ANY;
            pattern[jug..].rotate_left(1);
        }
        Self::new(patterns)
    }
}
