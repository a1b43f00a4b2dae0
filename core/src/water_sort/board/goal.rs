//! When a board is finished.

use super::{Cup, MAX_COLORS};

/// What finishes a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Every cup is empty or complete.
    #[default]
    Full,
    /// Every cup is empty, or would be complete if it were full.
    Unmixed,
    /// Each of the board's goal colours has its complete cups, and every target cup is complete.
    /// The other cups do not matter. A board has this goal when it names such colours or cups.
    Named,
}

/// For each colour, how many complete cups the goal asks of it.
pub(crate) type GoalCups = [u8; MAX_COLORS];

impl Goal {
    pub(super) fn is_met(self, cups: &[Cup], goal_cups: &GoalCups) -> bool {
        match self {
            Self::Full => cups.iter().all(|cup| cup.is_empty() || cup.is_complete()),
            Self::Unmixed => cups.iter().all(|cup| cup.is_empty() || cup.is_unmixed()),
            Self::Named => {
                let mut missing = *goal_cups;
                for cup in cups {
                    if cup.is_complete() {
                        // A cup of unknown layers hides them, so a complete one has a colour.
                        let missing = &mut missing[usize::from(cup.layers()[0])];
                        *missing = missing.saturating_sub(1);
                    } else if cup.rule.target {
                        return false;
                    }
                }
                missing == [0; MAX_COLORS]
            }
        }
    }
}
