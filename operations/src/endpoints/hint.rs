use pourhouse_core::ErrorKind;
use serde::Serialize;
use utoipa::ToSchema;

use super::play::{PlayOf, example, replay};
use super::shapes::write_move;
use crate::kinds::{Kind, Shuffle, WaterSortKind, number_or_text};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::Problem;
use crate::reason::ReasonJson;

/// The next best move, or why there is none.
#[derive(Serialize, ToSchema)]
struct Hint<M> {
    status: HintStatus,
    /// False when time ran out before every part was proved.
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#move: Option<M>,
    /// The moves still needed, counting that one. In water sort, null if a blind hint would tell of
    /// a layer by it.
    #[schema(required)]
    moves_left: Option<u64>,
    /// Hypercups only: the same in decimal, instead of `moves_left`, when that is above 2^53.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_left_text: Option<String>,
    /// Whether it is proved that no finish is shorter.
    #[schema(required)]
    optimal: Option<bool>,
    /// Water sort only: for `uncertain`, an estimate that following the hints wins with no undo.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 1)]
    win_chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
    /// When stuck, the fewest moves to take back to a position that can be won, if there is one. In
    /// water sort it stops at the last booster, and a blind hint has neither this nor extra cups
    /// while layers are unseen.
    #[schema(required)]
    undo: Option<u64>,
    /// Water sort only, and otherwise null: when stuck, whether adding one extra cup now makes the game winnable.
    #[schema(required)]
    extra_cup_helps: Option<bool>,
    /// Water sort only: the fewest extra cups that make it winnable, if the attempt has that many left.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra_cups_needed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(schema_with = Shuffle::nullable_schema)]
    shuffle: Option<Option<Shuffle>>,
}

/// `stuck` is said only when it is proved that the game cannot be won from here. `uncertain` comes
/// only in water sort, with `blind=true`: no way is known that wins whatever is hidden, and the move
/// is the likeliest.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum HintStatus {
    Solvable,
    Uncertain,
    Finished,
    Stuck,
    Unknown,
}

pub(super) fn operation<K: Kind>() -> Operation {
    let description = Description::of_kind::<K>("hint")
        .summary(format_args!("Get the next best move in a {} game", K::NOUN))
        .details(
            "Replays the player's moves and gives a best move from there. If the game is lost, \
             says why and how many moves to take back.\n\nFor all the moves from the start, use `solve`.",
        )
        .details_for::<WaterSortKind>(
            "A hint needs the whole board, hidden layers too. If you do not know them, use `advise`.",
        )
        .example(|| example::<K>(1))
        .replays()
        .searches()
        .cached();
    Operation::new(description, hint::<K>)
}

fn hint<K: Kind>(
    (options, wanted): (K::PlayOptions, K::HintOptions),
    Json(json): Json<PlayOf<K>>,
    context: &Context,
) -> Result<Answer<Hint<K::MoveOutput>>, Problem> {
    use pourhouse_core::Hint::{Finished, Solvable, Stuck, Sure, Uncertain, Unknown};

    let moves = json.moves.unwrap_or_default();
    let play = replay::<K>(json.puzzle, moves, &options, context.overtime)?;
    let hint = K::hint(&play, &wanted, context.cache(), context.budget)?;
    let search = || K::saving_shuffle(&play, &wanted, context.budget);
    let (shuffle, complete) = match matches!(hint, Stuck { .. }).then(search).flatten() {
        Some(Err(error)) if error.kind() == ErrorKind::Stopped => (Some(None), false),
        settled => (settled.transpose()?, hint.is_complete()),
    };
    let blank = Hint {
        status: HintStatus::Unknown,
        complete,
        r#move: None,
        moves_left: None,
        moves_left_text: None,
        optimal: None,
        win_chance: None,
        reason: None,
        undo: None,
        extra_cup_helps: None,
        extra_cups_needed: None,
        shuffle,
    };
    let concealed = |next| {
        let mut hinted = write_move::<K>(play.position(), &next, context)?;
        K::conceal(&mut hinted, play.position());
        Ok::<_, Problem>(Some(hinted))
    };
    let value = match hint {
        Unknown => blank,
        Finished => Hint { status: HintStatus::Finished, moves_left: Some(0), ..blank },
        Solvable { next, moves_left, optimal, .. } => {
            let r#move = Some(write_move::<K>(play.position(), &next, context)?);
            let (moves_left, moves_left_text) = number_or_text(Some(&moves_left));
            let (status, optimal) = (HintStatus::Solvable, Some(optimal));
            Hint { status, r#move, moves_left, moves_left_text, optimal, ..blank }
        }
        Sure { next, .. } => {
            Hint { status: HintStatus::Solvable, r#move: concealed(next)?, ..blank }
        }
        Uncertain { next, win_percent, .. } => {
            let win_chance = Some(f64::from(win_percent) / 100.0);
            Hint { status: HintStatus::Uncertain, r#move: concealed(next)?, win_chance, ..blank }
        }
        Stuck { reason, undo, extra_cup_helps, extra_cups_needed, .. } => {
            let (reason, undo) =
                (Some(ReasonJson::new(reason, context.language)), undo.map(|moves| moves as u64));
            let (status, extra_cups_needed) =
                (HintStatus::Stuck, extra_cups_needed.map(|cups| cups as u64));
            Hint { status, reason, undo, extra_cup_helps, extra_cups_needed, ..blank }
        }
    };
    Ok(Answer { value, is_complete: complete })
}
