//! One puzzle of a sheet and its answer, in a form that no longer depends on its kind.

use pourhouse_core::{Budget, Play, Reason, StarLimits, StarRule, fingerprint};

use crate::draw::figure::Figure;
use crate::draw::{Drawn, Medium};
use crate::language::Language;
use crate::problem::Problem;
use crate::reason::BareReason;

/// The room for writing where no answer gives it a length.
const LEAST_ROOM: usize = 4;

pub(crate) struct Exercise {
    /// The query string that makes a generated puzzle alone. Its code would not, without the
    /// settings.
    pub(crate) query: String,
    pub(super) fingerprint: String,
    pub(super) instructions: String,
    pub(super) task: String,
    pub(super) figure: Figure,
    pub(super) in_words: String,
    pub(super) notes: String,
    /// The millimetres that one move takes in handwriting.
    pub(super) move_width: usize,
    pub(super) key_heading: String,
    pub(super) key_note: String,
    /// Or why there is none.
    pub(super) answer: Result<Solution, String>,
}

pub(super) struct Solution {
    pub(super) entries: Vec<String>,
    pub(super) limits: StarLimits,
}

impl Exercise {
    /// `answer` is a shortest solution, or the reason that there is none.
    pub(crate) fn new<P: Drawn>(
        play: &Play<P>,
        answer: Result<&[P::Move], &Reason>,
        look: &P::Options,
        rule: &StarRule,
        language: Language,
        budget: &Budget,
    ) -> Result<Self, Problem> {
        let puzzle = play.start();
        let picture = puzzle.in_game(play, look, Medium::Paper);
        let figure = picture.figure(None, Medium::Paper, language);
        let legend = picture.legend(figure.width);
        let (mut position, mut entries) = (puzzle.clone(), Vec::new());
        for step in answer.unwrap_or_default() {
            position.play(step)?;
            entries.push(position.key_entry(step, language));
        }
        Ok(Self {
            query: String::new(),
            fingerprint: fingerprint(puzzle, budget)?.to_string(),
            instructions: puzzle.instructions(language),
            task: picture.task(language),
            figure: with_legend(figure, legend),
            in_words: picture.in_words(language),
            notes: language.paragraph(picture.notes(language)),
            move_width: puzzle.move_width(),
            key_heading: puzzle.key_heading(language),
            key_note: P::key_note(language),
            answer: match answer {
                Ok(_) => Ok(Solution::new(entries, rule)?),
                Err(reason) => Err(BareReason::from(reason.clone()).text(language)),
            },
        })
    }

    /// The fewest moves, or 0 for an impossible puzzle.
    pub(crate) fn length(&self) -> usize {
        self.answer.as_ref().map_or(0, |solution| solution.entries.len())
    }

    /// About how many bytes it adds to a sheet.
    pub(crate) fn bytes(&self) -> usize {
        let entries = self.answer.iter().flat_map(|solution| &solution.entries);
        let texts = [&self.task, &self.figure.shapes.0, &self.in_words, &self.notes, &self.query];
        texts.into_iter().chain(entries).map(|text| text.len() + "<li></li><hr>".len()).sum()
    }

    /// How many moves a pupil can write: those of any answer that earns three stars, unless the
    /// star rule is very lenient.
    pub(super) fn room(&self) -> usize {
        let three_stars = self.answer.as_ref().map_or(0, |solution| solution.limits.three);
        (three_stars.min(2 * self.length() as u64) as usize).max(LEAST_ROOM)
    }
}

impl Solution {
    fn new(entries: Vec<String>, rule: &StarRule) -> Result<Self, Problem> {
        let limits = rule.limits(entries.len() as u64);
        Ok(Self { entries, limits: limits.ok_or_else(|| Problem::internal("a key is too long"))? })
    }
}

fn with_legend(figure: Figure, legend: Option<Figure>) -> Figure {
    match legend {
        Some(legend) => Figure::stack(vec![figure, legend], 6),
        None => figure,
    }
}
