//! A water-sort puzzle and a pour as an answer has them.

use pourhouse_core::water_sort::{self as core, Board, Pour, Poured};
use serde::Serialize;
use utoipa::ToSchema;

use super::label::{Label, labels};
use super::shapes::{Rules, WaterSortGoal};
use super::special::{Reveal, SpecialCup, write_special_cups};
use crate::kinds::filled;

/// A board in an answer. Its JSON is also a `WaterSortPuzzle`.
#[derive(Serialize, ToSchema)]
pub(crate) struct WaterSortPuzzleOutput {
    /// The layers of each cup, **bottom first**, hidden ones too.
    #[schema(value_type = Vec<Vec<String>>)]
    cups: Vec<Vec<Label>>,
    /// The layers that every cup holds, if they are all of one height.
    #[serde(skip_serializing_if = "Option::is_none")]
    capacity: Option<u64>,
    /// Otherwise, the layers that each cup holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    capacities: Option<Vec<u64>>,
    rules: Rules,
    /// Hidden layers, locks and cups with rules of their own, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    special_cups: Option<Vec<SpecialCup>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<Reveal>,
    /// True if a cup that is full of one colour gives no more, even if its colour fills others too.
    #[serde(skip_serializing_if = "Option::is_none")]
    seal_full_cups: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<WaterSortGoal>,
    /// The colours that must each have a complete cup, if not all must.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>)]
    goal_colors: Option<Vec<Label>>,
}

/// A pour in an answer. Its JSON is also a `WaterSortMove`. Cups count from 0.
#[derive(Serialize, ToSchema)]
pub(crate) struct WaterSortMoveOutput {
    /// The cup that is tipped.
    from: u32,
    /// The cup that receives.
    to: u32,
    /// The colour poured.
    #[schema(value_type = String)]
    color: Label,
    /// How many layers move.
    layers: u32,
    /// Whether the receiving cup is then served: complete, and sealed or holding all of its colour.
    serves: bool,
    /// How many hidden layers it reveals, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reveals: Option<u32>,
    /// The cups whose locks it opens, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens: Option<Vec<u32>>,
    /// With `states=true`, the board afterwards, bottom first and hidden layers too.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<String>>>)]
    after: Option<Vec<Vec<Label>>>,
}

impl WaterSortPuzzleOutput {
    /// Plain cups, which need be no valid board.
    pub(crate) fn unchecked(cups: Vec<Vec<Label>>, heights: Vec<u64>, rules: core::Rules) -> Self {
        let is_even = heights.iter().all(|&height| height == heights[0]);
        Self {
            cups,
            capacity: is_even.then(|| heights[0]),
            capacities: (!is_even).then_some(heights),
            rules: rules.into(),
            special_cups: None,
            reveal: None,
            seal_full_cups: None,
            goal: None,
            goal_colors: None,
        }
    }

    pub(super) fn new(board: &Board) -> Self {
        let heights = board.cups().iter().map(|cup| cup.capacity() as u64).collect();
        let reveal = if board.reveal() == core::Reveal::Run { Reveal::Run } else { Reveal::Layer };
        let goal_colors = board.goal_colors().map(|color| Label(board.label(color).into()));
        Self {
            special_cups: filled(Some(write_special_cups(board))),
            reveal: (board.hidden_layers() > 0).then_some(reveal),
            seal_full_cups: board.seals_full_cups().then_some(true),
            goal: (board.goal() == core::Goal::Unmixed).then_some(WaterSortGoal::Unmixed),
            goal_colors: filled(Some(goal_colors.collect())),
            ..Self::unchecked(labels(board).collect(), heights, board.rules())
        }
    }
}

impl WaterSortMoveOutput {
    pub(super) fn new(pour: &Pour, poured: &Poured, after: &Board, states: bool) -> Self {
        Self {
            from: pour.from as u32,
            to: pour.to as u32,
            color: Label(after.label(poured.color).into()),
            layers: poured.layers as u32,
            serves: poured.serves,
            reveals: (poured.reveals > 0).then_some(poured.reveals as u32),
            opens: filled(Some(opened(poured))),
            after: states.then(|| labels(after).collect()),
        }
    }
}

pub(super) fn opened(poured: &Poured) -> Vec<u32> {
    poured.opens().map(|cup| cup as u32).collect()
}
