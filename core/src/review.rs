use crate::cache::solve_cached;
use crate::{Budget, Cache, Count, Error, Outcome, Play, Puzzle};

/// A verdict on each counted move of a play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review<P: Puzzle> {
    /// In the order played.
    pub moves: Vec<ReviewedMove<P>>,
    /// False when the budget ended before every move was judged.
    pub complete: bool,
}

/// The verdict on one move. A part that was not proved in time is `None`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewedMove<P: Puzzle> {
    /// The move's place among all of the player's actions.
    pub index: usize,
    /// How many moves it added to the best finish. A fatal move has no cost, nor has one made
    /// while the game was lost.
    pub cost: Option<u64>,
    /// Whether it lost the game.
    pub fatal: Option<bool>,
    /// A best move, where the player's was not one.
    pub better: Option<P::Move>,
    /// Of a [blind review](crate::water_sort::blind_review): whether it cost moves or lost the game
    /// only because of layers that the player had not seen.
    pub unforeseeable: Option<bool>,
}

/// Judges each counted move by the fewest moves left before it and after it.
pub fn review<P: Puzzle>(
    play: &Play<P>,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Review<P>, Error> {
    let mut review = Review { moves: Vec::with_capacity(play.move_count()), complete: true };
    let (mut known, mut changes) = (None, 0);
    for (turn, (mut position, step)) in play.turns().iter().zip(play.history()) {
        if budget.is_spent() {
            break;
        }
        // What was known of the position no longer holds once a change has been made to it.
        let mut before = match known.filter(|_| turn.changes == changes) {
            Some(outcome) => outcome,
            None => solve_cached(&position, cache, budget)?,
        };
        let (verdict, after) = match judge_without_search(turn.index, &mut before, step) {
            Some(verdict) => (verdict, before),
            None => {
                position.play(step)?;
                let after = solve_cached(&position, cache, budget)?;
                review.complete &= before.is_proved() && after.is_proved();
                (judge(turn.index, &before, &after), after)
            }
        };
        review.moves.push(verdict);
        (known, changes) = (Some(after), turn.changes);
    }
    let unjudged = &play.turns()[review.moves.len()..];
    review.complete &= unjudged.is_empty();
    review.moves.extend(unjudged.iter().map(|turn| ReviewedMove::unjudged(turn.index)));
    Ok(review)
}

impl<P: Puzzle> ReviewedMove<P> {
    fn unjudged(index: usize) -> Self {
        Self { index, cost: None, fatal: None, better: None, unforeseeable: None }
    }
}

/// The verdict on a move in a lost game, or along a shortest solution. `outcome` then becomes the
/// one after the move.
fn judge_without_search<P: Puzzle>(
    index: usize,
    outcome: &mut Outcome<P::Move>,
    step: &P::Move,
) -> Option<ReviewedMove<P>> {
    let cost = match outcome {
        Outcome::Unsolvable(_) => None,
        Outcome::Solved(solution) => Some(solution.follow(step).then_some(0)?),
        Outcome::Unknown { .. } => return None,
    };
    Some(ReviewedMove { index, cost, fatal: Some(false), better: None, unforeseeable: None })
}

fn judge<P: Puzzle>(
    index: usize,
    before: &Outcome<P::Move>,
    after: &Outcome<P::Move>,
) -> ReviewedMove<P> {
    let fatal = match (before, after) {
        (Outcome::Unsolvable(_), _) | (_, Outcome::Solved(_)) => Some(false),
        (Outcome::Solved(_), Outcome::Unsolvable(_)) => Some(true),
        _ => None,
    };
    let cost = before.fewest_moves().zip(after.fewest_moves()).and_then(|(before, after)| {
        let by_this_move = &after.0 + 1u8;
        (by_this_move >= before.0).then(|| Count(by_this_move - &before.0))?.get()
    });
    let was_worse = fatal == Some(true) || cost.is_some_and(|cost| cost > 0);
    let better = match before {
        Outcome::Solved(best) if was_worse && best.is_optimal() => best.first_move().cloned(),
        _ => None,
    };
    ReviewedMove { index, cost, fatal, better, unforeseeable: None }
}
