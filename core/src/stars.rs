use crate::error::in_range;
use crate::{Count, Error};

/// How many moves beyond the fewest still earn three stars, and two.
///
/// With `p` the fewest moves, a limit is `p + extra + ceil(p * percent / 100)`.
///
/// ```
/// use pourhouse_core::StarRule;
/// let limits = StarRule::default().limits(20).unwrap();
/// assert_eq!((limits.three, limits.two), (23, 32));
/// assert_eq!(limits.stars(24, 0), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StarRule {
    /// 1 by default.
    pub three_stars_extra: u64,
    /// 10 by default.
    pub three_stars_percent: u64,
    /// 2 by default.
    pub two_stars_extra: u64,
    /// 50 by default.
    pub two_stars_percent: u64,
}

impl Default for StarRule {
    fn default() -> Self {
        Self {
            three_stars_extra: 1,
            three_stars_percent: 10,
            two_stars_extra: 2,
            two_stars_percent: 50,
        }
    }
}

impl StarRule {
    /// Refuses a number above 1,000,000.
    pub fn checked(self) -> Result<Self, Error> {
        for (field, value) in [
            ("three_stars_extra", self.three_stars_extra),
            ("three_stars_percent", self.three_stars_percent),
            ("two_stars_extra", self.two_stars_extra),
            ("two_stars_percent", self.two_stars_percent),
        ] {
            in_range(field, value, 0..=1_000_000)?;
        }
        Ok(self)
    }

    /// The limits for a puzzle, unless one of them is above [`Count::MAX_SAFE`].
    pub fn limits(&self, fewest_moves: u64) -> Option<StarLimits> {
        let limits = self.saturating_limits(fewest_moves);
        (limits.three.max(limits.two) <= Count::MAX_SAFE).then_some(limits)
    }

    pub(crate) fn saturating_limits(&self, fewest_moves: u64) -> StarLimits {
        let limit = |extra: u64, percent: u64| {
            let share = (u128::from(fewest_moves) * u128::from(percent)).div_ceil(100);
            let share = u64::try_from(share).unwrap_or(u64::MAX);
            fewest_moves.saturating_add(extra).saturating_add(share)
        };
        StarLimits {
            three: limit(self.three_stars_extra, self.three_stars_percent),
            two: limit(self.two_stars_extra, self.two_stars_percent),
        }
    }
}

/// The most moves that earn three stars, and two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StarLimits {
    /// The most moves that earn three stars.
    pub three: u64,
    /// The most moves that earn two stars.
    pub two: u64,
}

impl StarLimits {
    /// The stars for a finished puzzle. `aids` counts the extra cups and boosters that were used.
    /// Each costs a star, but never the last.
    pub fn stars(&self, moves: u64, aids: u64) -> u8 {
        let earned: u64 = match moves {
            _ if moves <= self.three => 3,
            _ if moves <= self.two => 2,
            _ => 1,
        };
        earned.saturating_sub(aids).max(1) as u8
    }
}
