use pourhouse_core::water_sort::{self, Board, Next, Pour, Reveal};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::shapes::write_moves;
use crate::kinds::water_sort::{WaterSortMoveOutput, WaterSortPuzzle, partial_board};
use crate::kinds::{Kind, WaterSortKind};
use crate::operation::{Answer, Context, Description, Json, Operation, tags};
use crate::problem::Problem;
use crate::reason::ReasonJson;

#[derive(Deserialize, IntoParams)]
struct Options {
    /// Adds the position after each move, with `?` for each layer that is unknown before it.
    states: Option<bool>,
}

/// What to do on a board with unknown layers.
#[derive(Serialize, ToSchema)]
struct Advice {
    status: AdviceStatus,
    /// False when time ran out, so that more of it could give other advice.
    complete: bool,
    /// For `reveal` they are legal whatever is hidden, and the last uncovers a layer or opens a
    /// cup with `?` on top. For `solved` they finish the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<WaterSortMoveOutput>>,
    /// For `reveal`, the chance that following the advice wins with no undo. It is 1 only if that is
    /// proved, and otherwise an estimate for a game whose deals can all be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 1)]
    win_chance: Option<f64>,
    /// For `solved`, whether it is proved that no solution is shorter.
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    /// For `solved`, given only when proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_moves: Option<u64>,
    /// For `solved`: no solution is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
    /// Each `?` that counting settles.
    deduced: Vec<DeducedLayer>,
    /// The board as it was read, bottom first.
    cups: Vec<Vec<String>>,
    /// How many layers each cup holds.
    capacities: Vec<u64>,
}

/// `reveal`: make the moves, and ask again. `solved`: the moves finish the board, because every
/// layer is known or deduced, or the goal needs no `?`. `stuck`: it is proved that no `?` can be
/// uncovered, and that the goal cannot be met without one.
/// `unknown`: time or memory ran out.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum AdviceStatus {
    Reveal,
    Solved,
    Stuck,
    Unknown,
}

/// A `?` whose colour follows from counting.
#[derive(Serialize, ToSchema)]
struct DeducedLayer {
    cup: u64,
    /// Counted from the bottom, whatever the `order`.
    layer: u64,
    color: String,
}

pub(super) fn operation() -> Operation {
    let path = WaterSortKind::path("advise");
    let description = Description::new(path, "adviseWaterSort", tags::SCREENSHOTS)
        .summary("Get the next pours on a board with unknown layers")
        .details(
            "Takes a puzzle in which `?` is a layer that the player cannot see, and gives the pours \
             up to the next one that comes to light, with the chance of winning. Every colour is \
             taken to fill one cup unless more of it shows. After a restart, write in the layers \
             that were seen and list them under `hidden`.\n\nThis is for a board from someone \
             else's game. If you know what is hidden, as in a game of your own, use `hint`, with \
             `blind=true` to give nothing away.",
        )
        .example(|| {
            let cup = |top| ["?", "?", "?", top];
            json!({"cups": [cup("lime"), cup("mango"), cup("lime"), [], []]})
        })
        .searches();
    Operation::new(description, advise)
}

fn advise(
    (Options { states },): (Options,),
    Json(json): Json<WaterSortPuzzle>,
    context: &Context,
) -> Result<Answer<Advice>, Problem> {
    let given = partial_board(&json)?;
    let advice = water_sort::advise(&given, context.budget)?;
    let may_uncover_a_run = advice.board.reveal() == Reveal::Run
        && labels(&advice.board).iter().flatten().any(|label| label == "?");
    let write = |moves: &[Pour]| {
        let (board, states) = (&advice.board, states == Some(true));
        let mut moves = write_moves::<WaterSortKind>(board, moves, states, context)?;
        // Nobody knows how long the run is that the last pour uncovers.
        if let Some(last) = moves.last_mut().filter(|_| may_uncover_a_run) {
            last.reveals = None;
        }
        Ok::<_, Problem>(moves)
    };
    let deduced = advice.deduced.iter().map(|one| DeducedLayer {
        cup: one.cup as u64,
        layer: one.layer as u64,
        color: one.color.clone(),
    });
    let blank = Advice {
        status: AdviceStatus::Unknown,
        complete: advice.is_complete,
        moves: None,
        win_chance: None,
        optimal: None,
        fewest_moves: None,
        lower_bound: None,
        reason: None,
        deduced: deduced.collect(),
        cups: labels(given.as_seen()),
        capacities: given.as_seen().cups().iter().map(|cup| cup.capacity() as u64).collect(),
    };
    let value = match &advice.next {
        Next::Reveal { moves, win_chance, .. } => {
            let win_chance = Some((win_chance * 100.0).round() / 100.0);
            Advice { status: AdviceStatus::Reveal, moves: Some(write(moves)?), win_chance, ..blank }
        }
        Next::Solved(solution) => Advice {
            status: AdviceStatus::Solved,
            moves: solution.moves().map(write).transpose()?,
            optimal: Some(solution.is_optimal()),
            fewest_moves: solution.length().get().filter(|_| solution.is_optimal()),
            lower_bound: solution.lower_bound().get(),
            ..blank
        },
        Next::Stuck(reason) => {
            let reason = Some(ReasonJson::new(reason.clone(), context.language));
            Advice { status: AdviceStatus::Stuck, reason, ..blank }
        }
        _ => blank,
    };
    Ok(Answer { value, is_complete: advice.is_complete })
}

fn labels(board: &Board) -> Vec<Vec<String>> {
    let of_cup = |layers: &[u8]| layers.iter().map(|&color| board.label(color).into()).collect();
    board.cups().iter().map(|cup| of_cup(cup.layers())).collect()
}
