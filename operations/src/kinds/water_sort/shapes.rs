//! A water-sort puzzle, move and options as a request has them.

use pourhouse_core::water_sort as core;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::cup::WrittenCup;
use super::label::Label;
use super::special::{Reveal, SpecialCup};

/// A board in a request. Give `cups` or `layout`. Up to 64 cups, 48 colours and 24 layers a cup.
#[derive(Deserialize, ToSchema)]
pub(crate) struct WaterSortPuzzle {
    /// The layers of each cup, **bottom first**. A colour is any text of up to 64 characters
    /// except `?`, an unknown layer, which only `advise` and `parse` take. Integers are accepted too,
    /// null or `""` as an empty slot, null as an empty cup, and a string for each cup, as in a `layout`.
    #[schema(value_type = Option<Vec<Vec<String>>>, min_items = 1, max_items = 64)]
    pub(super) cups: Option<Vec<WrittenCup>>,
    /// The board as one string, such as `ABAB/BABA/-/-`, or as pasted from code or a spreadsheet.
    pub(super) layout: Option<String>,
    /// The layers that every cup holds: 4 by default, or the tallest cup as written if that is more,
    /// or if the board makes sense only so.
    #[schema(minimum = 2, maximum = 24)]
    pub(super) capacity: Option<u64>,
    /// Instead of `capacity`, one for each cup. A cup that holds one layer must end empty.
    pub(super) capacities: Option<Vec<u64>>,
    pub(super) rules: Option<Rules>,
    pub(super) order: Option<LayerOrder>,
    /// Your own mark for an empty slot, such as `AIR` or 0.
    #[schema(value_type = Option<String>)]
    pub(super) empty: Option<Label>,
    /// Adds this many empty cups at the end of a board that lists none.
    pub(super) empty_cups: Option<u64>,
    /// Hidden layers, locks and cups with rules of their own. At most one entry for a cup.
    #[schema(max_items = 64)]
    pub(super) special_cups: Option<Vec<SpecialCup>>,
    pub(super) reveal: Option<Reveal>,
    /// If true, a cup that is full of one colour gives no more, even if its colour fills others too.
    pub(super) seal_full_cups: Option<bool>,
    pub(super) goal: Option<WaterSortGoal>,
    /// The board is finished as soon as each of these colours has a complete cup, and every `target`
    /// cup is complete. A colour that is listed twice needs two. Colours need not fill whole cups.
    #[schema(value_type = Option<Vec<String>>, max_items = 64)]
    pub(super) goal_colors: Option<Vec<Label>>,
}

/// What finishes the board. With `full` (the default), every cup is empty or complete. With
/// `unmixed`, a cup need not be full, so colours need not fill whole cups. Leave it out beside
/// `goal_colors` or a `target` cup.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum WaterSortGoal {
    Full,
    Unmixed,
}

/// `water` (the default) moves the whole top run, as far as it fits. `ball` moves one layer.
/// `whole_run` moves the whole top run, and refuses a pour in which it does not fit.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rules {
    Water,
    Ball,
    WholeRun,
}

/// Which end of a cup is written first; the bottom by default. Answers are always bottom first.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum LayerOrder {
    BottomFirst,
    TopFirst,
}

/// A pour, or something else that a player did. Cups count from 0.
#[derive(Deserialize, ToSchema)]
pub(crate) struct WaterSortMove {
    pub(super) action: Option<WaterSortAction>,
    /// For a pour, the cup that is tipped.
    pub(super) from: Option<u32>,
    /// For a pour, the cup that receives.
    pub(super) to: Option<u32>,
    /// The colour poured. Checked if given.
    #[schema(value_type = Option<String>)]
    pub(super) color: Option<Label>,
    /// How many layers moved. Checked if given.
    pub(super) layers: Option<u32>,
    /// Ignored.
    #[expect(dead_code, reason = "a solution's moves have it, and may be sent back")]
    serves: Option<bool>,
    /// How many hidden layers it revealed. Checked if given.
    pub(super) reveals: Option<u32>,
    /// The cups whose locks it opened. Checked if given.
    pub(super) opens: Option<Vec<u32>>,
    /// For `add_cup`: at most that of the tallest cup, which is the default. A shorter cup must end
    /// empty.
    #[schema(minimum = 1, maximum = 24)]
    pub(super) capacity: Option<u32>,
    /// The board afterwards, bottom first and hidden layers too. Checked if given. A `shuffle`
    /// needs it.
    #[schema(value_type = Option<Vec<Vec<String>>>)]
    pub(super) after: Option<Vec<Option<Vec<Label>>>>,
}

/// `pour` by default. `add_cup` adds an extra cup, after the others. `shuffle` and `uncover` are
/// boosters: each costs a star, and no undo reaches back past it. `uncover` reveals every hidden
/// layer. `shuffle` puts the layers as in `after`: each cup keeps its number of layers and its hidden
/// places, each colour keeps its total, and locked and served cups do not change.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum WaterSortAction {
    Pour,
    Undo,
    Restart,
    AddCup,
    Shuffle,
    Uncover,
}

#[derive(Deserialize, IntoParams)]
pub(crate) struct WaterSortPlayOptions {
    /// How many extra cups an attempt may add: 1 by default. Each one used costs a star.
    #[param(maximum = 3)]
    pub(super) extra_cups: Option<u64>,
    /// If false, a layer that was revealed stays so after an undo. True by default.
    pub(super) undo_hides: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
pub(crate) struct WaterSortHintOptions {
    /// When stuck, looks for a `shuffle` of one cup that makes the game winnable.
    pub(super) shuffle: Option<bool>,
    /// Gives no hidden layer away: the hint rests only on what the player has seen, in this attempt
    /// or an earlier one. Send undos and restarts in `moves`, so that what they showed counts.
    pub(super) blind: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
pub(crate) struct WaterSortReviewOptions {
    /// With `review=true`, marks the moves that went wrong only because of layers that the player had
    /// not seen.
    pub(super) blind: Option<bool>,
}

impl From<Rules> for core::Rules {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Water => Self::Water,
            Rules::Ball => Self::Ball,
            Rules::WholeRun => Self::WholeRun,
        }
    }
}

impl From<core::Rules> for Rules {
    fn from(rules: core::Rules) -> Self {
        match rules {
            core::Rules::Ball => Self::Ball,
            core::Rules::WholeRun => Self::WholeRun,
            _ => Self::Water,
        }
    }
}

impl From<WaterSortGoal> for core::Goal {
    fn from(goal: WaterSortGoal) -> Self {
        match goal {
            WaterSortGoal::Full => Self::Full,
            WaterSortGoal::Unmixed => Self::Unmixed,
        }
    }
}

impl From<LayerOrder> for core::Order {
    fn from(order: LayerOrder) -> Self {
        match order {
            LayerOrder::BottomFirst => Self::BottomFirst,
            LayerOrder::TopFirst => Self::TopFirst,
        }
    }
}
