//! What hints, scores and drawings share: replaying what a player did.

use pourhouse_core::{Budget, Play};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::kinds::Kind;
use crate::problem::{Problem, ProblemKind, check_time};

/// A puzzle and what a player has done with it.
#[derive(Deserialize, ToSchema)]
#[schema(as = Play)]
pub(crate) struct PlayJson<P, M> {
    pub(crate) puzzle: P,
    /// In order, undos and restarts included.
    pub(crate) moves: Option<Vec<M>>,
}

pub(crate) type PlayOf<K> = PlayJson<<K as Kind>::PuzzleJson, <K as Kind>::MoveJson>;

/// The kind's example, with the first `moves` of its solution made.
pub(super) fn example<K: Kind>(moves: usize) -> Value {
    let (puzzle, mut solution) = K::example();
    solution.truncate(moves);
    json!({"puzzle": puzzle, "moves": solution})
}

/// Replays a play by the plain rules, and names the first move that breaks them.
pub(crate) fn replay<K: Kind>(
    puzzle: K::PuzzleJson,
    mut moves: Vec<K::MoveJson>,
    options: &K::PlayOptions,
    budget: &Budget,
) -> Result<Play<K::Puzzle>, Problem> {
    K::clear_padding(&puzzle, &mut moves);
    let start = |json| Ok(Play::new(K::read_puzzle(json)?)?);
    let mut play = start(puzzle).map_err(|problem: Problem| problem.within("puzzle"))?;
    K::set_up(&mut play, options)?;
    for (index, json) in moves.iter().enumerate() {
        check_time(budget)?;
        let mut act = || {
            let effect = play.act(K::read_action(json, play.position())?)?;
            K::check_claims(json, effect.as_ref(), play.position())
        };
        act().map_err(|problem: Problem| {
            let field = format!("moves[{index}]");
            if problem.is(ProblemKind::IllegalMove) {
                problem.blaming(&field)
            } else {
                problem.within(&field)
            }
        })?;
    }
    Ok(play)
}
