//! The ways in which a board can differ from the common one, which has water in plain cups of one
//! height, and one cupful of each colour.
//!
//! Each tuned engine lists the features that its arguments cover, and *claims* only boards that
//! have no other. A new mechanic gets a new feature here. No engine lists it at first, so boards
//! with it are played by the plain rules.

use super::{Board, CupRule, Goal, Lock, Reveal, Rules};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Features: u16 {
        const BALLS = 1;
        const HIDDEN_LAYERS = 1 << 1;
        /// Hidden layers of one colour are revealed together.
        const REVEALS_RUNS = 1 << 2;
        const MIXED_HEIGHTS = 1 << 3;
        /// Some colour has more or fewer layers than some cup holds.
        const UNEVEN_COLORS = 1 << 4;
        /// A cup only gives, only receives, takes one colour or must end empty.
        const CUP_RULES = 1 << 5;
        /// A closed lock that waits for complete cups or a key.
        const LOCKS = 1 << 6;
        /// A complete cup can be served while more of its colour is in other cups.
        const SEALING = 1 << 7;
        /// A run moves whole or not at all.
        const WHOLE_RUNS = 1 << 8;
        /// Cups need only be unmixed.
        const UNMIXED_GOAL = 1 << 9;
        /// Only the goal colours and the target cups need be complete.
        const NAMED_GOAL = 1 << 10;
        /// In some cup any colour may be poured onto any other.
        const TAKES_ANY = 1 << 11;
        /// A closed lock that counts pours, so that a pour can be worth making just to pass time.
        const MOVE_LOCKS = 1 << 12;
    }
}

impl Features {
    /// To a search, a hidden layer only ends a run, so all engines cover both ways of revealing.
    pub(crate) const HIDING: Self = Self::HIDDEN_LAYERS.union(Self::REVEALS_RUNS);

    /// The features that only describe the sizes of the cups and colours.
    pub(crate) const SIZES: Self = Self::MIXED_HEIGHTS.union(Self::UNEVEN_COLORS);
}

impl Board {
    /// The board's features, without those that can make no difference from here on.
    pub(crate) fn features(&self) -> Features {
        // The patterns name every field and variant, so that a new one does not compile until it
        // has a feature.
        let Self {
            cups,
            rules,
            reveal,
            seals_full_cups,
            goal,
            goal_cups: _,
            totals: _,
            labels: _,
            has_locks: _,
        } = self;
        let mut features = match rules {
            Rules::Water => Features::empty(),
            Rules::Ball => Features::BALLS,
            Rules::WholeRun => Features::WHOLE_RUNS,
        };
        features |= match goal {
            Goal::Full => Features::empty(),
            Goal::Unmixed => Features::UNMIXED_GOAL,
            Goal::Named => Features::NAMED_GOAL,
        };
        let hiding = match reveal {
            Reveal::Layer => Features::HIDDEN_LAYERS,
            Reveal::Run => Features::HIDING,
        };
        let capacity = cups[0].capacity();
        let mut add = |feature, is_present| {
            if is_present {
                features |= feature;
            }
        };
        for cup in cups {
            let CupRule { gives, receives, only, spare, takes_any, target: _ } = cup.rule();
            add(hiding, cup.hidden != 0);
            add(Features::SIZES, cup.capacity() != capacity);
            add(Features::CUP_RULES, !gives || !receives || only.is_some() || spare);
            add(Features::TAKES_ANY, takes_any);
            match cup.lock() {
                None => {}
                Some(Lock::Moves(_)) => add(Features::MOVE_LOCKS, true),
                Some(
                    Lock::Color(_)
                    | Lock::ColorCups { .. }
                    | Lock::Completed(_)
                    | Lock::Cups(_)
                    | Lock::Key { .. },
                ) => {
                    add(Features::LOCKS, true);
                }
            }
        }
        let totals = || self.totals().iter().map(|&total| usize::from(total));
        add(Features::UNEVEN_COLORS, totals().any(|total| total != capacity));
        // A complete cup that holds all of its colour is served with or without sealing.
        let overfills_a_cup = |total| cups.iter().any(|cup| cup.capacity() < total);
        add(Features::SEALING, *seals_full_cups && totals().any(overfills_a_cup));
        features
    }
}
