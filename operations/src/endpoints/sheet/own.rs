//! A sheet of the caller's own puzzles.

use pourhouse_core::{Outcome, Play, solve};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::deal::deal;
use super::{Options, Tally, most_puzzles};
use crate::draw::{Drawn, Exercise, Sheet};
use crate::kinds::Kind;
use crate::operation::{Answer, Context, Description, Html, Json, Operation, tags};
use crate::problem::Problem;
use crate::reason::BareReason;

/// Of one answer. It is more than any generated level takes.
const MOST_MOVES: usize = 1000;

/// Puzzles to print.
#[derive(Deserialize, ToSchema)]
#[schema(as = Sheet)]
struct Puzzles<P> {
    /// A server takes up to 400.
    puzzles: Vec<P>,
}

pub(super) fn operation<K: Kind<Puzzle: Drawn>>() -> Operation {
    let description = Description::of_kind::<K>("sheet")
        .tagged(tags::WORKSHEETS)
        .id(format_args!("own{}Sheet", K::NAME))
        .summary(format_args!("Print {} puzzles of your own", K::NOUN))
        .details(
            "Solves each puzzle and lays them out in order, with an answer key last. For a puzzle \
             that cannot be solved the key says why. With `copies` they are shared out equally, \
             and the first stays first.",
        )
        .example(|| json!({"puzzles": [K::example().0]}))
        .searches()
        .slow();
    Operation::new(description, sheet::<K>)
}

fn sheet<K: Kind<Puzzle: Drawn>>(
    (options, look): (Options, <K::Puzzle as Drawn>::Options),
    Json(Puzzles { puzzles }): Json<Puzzles<K::PuzzleJson>>,
    context: &Context,
) -> Result<Answer<Html>, Problem> {
    let copies = check_count(puzzles.len(), options.copies.unwrap_or(1), context)?;
    let exercise = |json| {
        let play = Play::new(K::read_puzzle(json)?)?;
        let outcome = solve(play.start(), context.budget)?;
        let answer = match &outcome {
            Outcome::Unsolvable(reason) => Err(reason),
            Outcome::Solved(solution) if solution.is_optimal() => Ok(solution
                .moves()
                .filter(|moves| moves.len() <= MOST_MOVES)
                .ok_or_else(too_long)?),
            _ => return Err(Problem::out_of_time()),
        };
        Exercise::new(&play, answer, &look, &options.rule, context.language, context.overtime)
    };
    let (mut exercises, mut tally) = (Vec::new(), Tally { context, field: "puzzles", bytes: 0 });
    for (index, json) in puzzles.into_iter().enumerate() {
        let made = exercise(json).map_err(|problem| problem.within(&format!("puzzles[{index}]")));
        exercises.push(tally.add(made?)?);
    }
    let pages = share_out(exercises, copies);
    let (title, language) = (K::Puzzle::title(context.language), context.language);
    Ok(options.answer(&Sheet { title, language, pages, origin: None }))
}

/// Gives the number of pages.
fn check_count(count: usize, copies: u64, context: &Context) -> Result<usize, Problem> {
    let (count, most) = (count as u64, most_puzzles(context));
    if count == 0 {
        return Err(Problem::invalid("puzzles", "`puzzles` is empty. List at least one."));
    }
    if count > most {
        let detail = format!("`puzzles` has {count}, over the limit of {most}. Split the list.");
        return Err(Problem::over_limit("puzzles", detail));
    }
    if count % copies != 0 {
        let detail = format!(
            "`puzzles` has {count}, which cannot be shared equally among {copies} copies. Give a \
             multiple of {copies}. For the same page for everyone, leave `copies` out and let the \
             printer copy it."
        );
        return Err(Problem::invalid("copies", detail));
    }
    Ok(copies as usize)
}

fn too_long() -> Problem {
    let detail = format!("Its answer is too long to print: the limit is {MOST_MOVES} moves.");
    let reason = BareReason::new("answer_too_long").with("most", MOST_MOVES);
    Problem::over_limit("", detail + " Leave this puzzle out.").because(reason)
}

/// Pages, and the puzzles on each, stay in the order given.
fn share_out(exercises: Vec<Exercise>, copies: usize) -> Vec<Vec<Exercise>> {
    let efforts: Vec<u64> = exercises.iter().map(|one| one.length() as u64).collect();
    let mut pupils = vec![0; exercises.len()];
    for (pupil, page) in deal(&efforts, copies, exercises.len() / copies).iter().enumerate() {
        page.iter().for_each(|&place| pupils[place] = pupil);
    }
    let (mut pages, mut page_of) = (Vec::new(), vec![None; copies]);
    for (exercise, pupil) in exercises.into_iter().zip(pupils) {
        let page = *page_of[pupil].get_or_insert(pages.len());
        if page == pages.len() {
            pages.push(Vec::new());
        }
        pages[page].push(exercise);
    }
    pages
}
