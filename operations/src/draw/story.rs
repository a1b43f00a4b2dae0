//! A play as a picture: the position reached, or every step on the way.

use std::mem::discriminant;

use pourhouse_core::{Budget, Change, Event, Play};

use super::figure::{Figure, WON};
use super::{Drawn, Medium, Picture};
use crate::language::{Language, say};
use crate::problem::{Problem, check_time};

/// The most moves that are drawn one by one.
pub(crate) const MAX_STEPS: usize = 200;

/// With more pieces than this over all the steps, vector fruit could take a drawing past 2 MiB.
const CROWD: usize = 4000;

pub(super) const PAPER: &str = "#fffaf0";
pub(super) const EDGE: &str = "#ecdfc8";
pub(super) const MARGIN: i32 = 16;
const GAP: i32 = 12;
/// Room for a caption under the narrowest figure.
const LEAST_WIDTH: i32 = 230;
/// Steps stand side by side up to this width.
const PAGE_WIDTH: i32 = 1100;

/// What a drawing will show. Making it is cheap and checks the limits.
pub(crate) struct Story<P: Drawn> {
    /// Empty unless each step is shown.
    steps: Vec<Step<P>>,
    reached: Box<dyn Picture<P::Move>>,
    is_finished: bool,
    move_count: usize,
    language: Language,
}

struct Step<P: Drawn> {
    caption: String,
    last: Option<P::Move>,
    picture: Box<dyn Picture<P::Move>>,
    is_finished: bool,
}

impl<P: Drawn> Story<P> {
    /// Only the position reached.
    pub(crate) fn ending(play: &Play<P>, options: &P::Options, language: Language) -> Self {
        Self {
            steps: Vec::new(),
            reached: play.position().in_game(play, options, Medium::Screen),
            is_finished: play.position().is_finished(),
            move_count: play.move_count(),
            language,
        }
    }

    /// The start, and the position after each move that counts and each other change. `switch` is
    /// the parameter that asked for them.
    pub(crate) fn step_by_step(
        play: &Play<P>,
        options: &P::Options,
        switch: &str,
        language: Language,
    ) -> Result<Self, Problem> {
        check_size(play, switch)?;
        let step = |caption: String, last: Option<P::Move>, position: &P| Step {
            caption,
            last,
            picture: position.in_game(play, options, Medium::Screen),
            is_finished: position.is_finished(),
        };
        let mut steps = vec![step(say!(language, "step-start"), None, play.start())];
        let (mut events, mut number) = (play.events().peekable(), 0);
        while let Some((event, mut position)) = events.next() {
            let (caption, last) = match event {
                Event::Move(made) => {
                    number += 1;
                    let caption = position.caption(made, language);
                    let caption =
                        say!(language, "step-numbered", number = number, caption = caption);
                    (caption, Some(made.clone()))
                }
                Event::Change(change) => {
                    // Like changes in a row share one picture.
                    let is_like = |(next, _): &(Event<_>, P)| {
                        matches!(next, Event::Change(next) if !change.is_booster()
                            && discriminant(*next) == discriminant(change))
                    };
                    let mut count = 1;
                    while let Some((_, later)) = events.next_if(is_like) {
                        (position, count) = (later, count + 1);
                    }
                    (change_caption(change, count, play.extra_cups(), language), None)
                }
            };
            steps.push(step(caption, last, &position));
        }
        if steps.len() * pieces_in_each(play) > CROWD {
            steps.iter_mut().for_each(|step| step.picture.economize());
        }
        Ok(Self { steps, ..Self::ending(play, options, language) })
    }

    pub(crate) fn svg(&self, budget: &Budget) -> Result<String, Problem> {
        let (language, task) = (self.language, self.reached.task(self.language));
        let body = if self.steps.is_empty() {
            self.reached.figure(None, Medium::Screen, language)
        } else {
            self.panels(budget)?
        };
        let width = body.width.max(LEAST_WIDTH);
        let mut parts = vec![Figure::paragraph(&task, 16, width), body];
        parts.extend(self.reached.legend(width));
        // Locks open on the way, so the first picture has the most to explain.
        let notes =
            self.steps.first().map_or(&self.reached, |start| &start.picture).notes(language);
        let notes: Vec<_> = notes.iter().map(|note| Figure::paragraph(note, 12, width)).collect();
        parts.extend((!notes.is_empty()).then(|| Figure::stack(notes, GAP / 4)));
        parts.extend(self.progress().map(|progress| Figure::paragraph(&progress, 13, width)));
        let whole = Figure::stack(parts, GAP);
        let (width, height) = (whole.width + 2 * MARGIN, whole.height + 2 * MARGIN);
        let title = say!(language, "drawing-title", kind = P::title(language), task = task);
        let card = whole.on_card(width, height, PAPER, EDGE);
        Ok(card.svg(&title, &self.in_words(), language).into_string())
    }

    fn panels(&self, budget: &Budget) -> Result<Figure, Problem> {
        let panel = |step: &Step<P>| {
            let figure = step.picture.figure(step.last.as_ref(), Medium::Screen, self.language);
            let caption = Figure::paragraph(&step.caption, 13, figure.width.max(LEAST_WIDTH));
            check_time(budget).map(|()| Figure::stack(vec![figure, caption], GAP / 2))
        };
        let mut panels: Vec<Figure> = self.steps.iter().map(panel).collect::<Result<_, _>>()?;
        let width = panels.iter().map(|panel| panel.width).max().unwrap_or(0) + 2 * GAP;
        let height = panels.iter().map(|panel| panel.height).max().unwrap_or(0);
        // Figures line up along a row however long their captions are.
        panels.iter_mut().for_each(|panel| panel.height = height);
        let cards = panels.into_iter().zip(&self.steps).map(|(panel, step)| {
            let edge = if step.is_finished { WON } else { EDGE };
            panel.on_card(width, height + 2 * GAP, "#fff", edge)
        });
        Ok(Figure::grid(cards.collect(), (PAGE_WIDTH / width).max(1) as usize, GAP))
    }

    fn progress(&self) -> Option<String> {
        match (self.is_finished, self.move_count) {
            (false, 0) => None,
            (false, moves) => Some(say!(self.language, "after-moves", moves = moves)),
            (true, moves) => Some(say!(self.language, "finished-in", moves = moves)),
        }
    }

    fn in_words(&self) -> String {
        let (language, mut sentences) = (self.language, Vec::new());
        if let [start, later @ ..] = &self.steps[..]
            && !later.is_empty()
        {
            let sentence =
                |step: &Step<P>| say!(language, "step-sentence", caption = &*step.caption);
            sentences.push(start.picture.in_words(language));
            sentences.extend(later.iter().map(sentence));
        }
        sentences.extend(self.progress());
        sentences.push(self.reached.in_words(language));
        language.paragraph(sentences)
    }
}

/// For `count` changes of one sort, in a game that has `extra_cups` in all.
fn change_caption(change: &Change, count: usize, extra_cups: usize, language: Language) -> String {
    match change {
        Change::AddCup(_) if extra_cups == 1 => say!(language, "add-the-extra-cup"),
        Change::AddCup(_) => say!(language, "add-extra-cups", count = count),
        Change::Shuffle(_) => say!(language, "step-shuffle"),
        Change::Uncover => say!(language, "step-uncover"),
        _ => say!(language, "step-undo"),
    }
}

fn pieces_in_each<P: Drawn>(play: &Play<P>) -> usize {
    play.position().pieces().max(play.start().pieces())
}

fn check_size<P: Drawn>(play: &Play<P>, switch: &str) -> Result<(), Problem> {
    // A booster takes a picture as a move does, and so may an undo that leaves layers revealed.
    let moves = play.move_count() + play.changes().len() - play.extra_cups();
    let asides = 1 + play.extra_cups();
    let fitting = (P::MAX_PIECES / pieces_in_each(play)).saturating_sub(asides);
    let limit = if moves > fitting && fitting < MAX_STEPS {
        let (most, pieces) = (P::MAX_PIECES, P::PIECES);
        let noun = if fitting == 1 { "move" } else { "moves" };
        format!("{most} {pieces} in one drawing, which for this puzzle is {fitting} {noun}")
    } else if moves > MAX_STEPS {
        format!("{MAX_STEPS} moves")
    } else {
        return Ok(());
    };
    let detail = format!(
        "{moves} moves are too many to draw step by step. The limit is {limit}. \
         Ask for fewer moves, or leave `{switch}` out to draw only one position."
    );
    Err(Problem::over_limit(switch, detail))
}
