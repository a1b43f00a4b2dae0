//! How each kind of puzzle is written in JSON. The operations are written once against [`Kind`].

pub(crate) mod hypercups;
pub(crate) mod jugs;
mod settings;
mod shuffle;
pub(crate) mod unit;
pub(crate) mod water_sort;

use std::fmt::Debug;
use std::ops::Deref;

use pourhouse_core::{
    Action, Budget, Cache, Count, Error, Generator, Hint, Level, MoveRange, Play, Puzzle, Review,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

pub(crate) use hypercups::HypercupsKind;
pub(crate) use jugs::JugsKind;
pub(crate) use settings::Stage;
pub(crate) use shuffle::Shuffle;
pub(crate) use water_sort::WaterSortKind;

use crate::language::Language;
use crate::problem::{Problem, ProblemKind};
use crate::reason::BareReason;

pub(crate) type MoveOf<K> = <<K as Kind>::Puzzle as Puzzle>::Move;
pub(crate) type EffectOf<K> = <<K as Kind>::Puzzle as Puzzle>::Effect;
pub(crate) type LevelOf<K> = Level<<K as Kind>::Puzzle, <K as Kind>::Details>;

pub(crate) trait Kind: Send + Sync + 'static {
    /// Its part of the path, such as `water-sort`.
    const PATH: &str;
    /// Its part of the names of operations and schemas, such as `WaterSort`.
    const NAME: &str;
    /// Its name in a sentence, such as "water-sort".
    const NOUN: &str;
    /// Its section of the docs.
    const TAG: &str;
    /// Whether a puzzle may be written as one `layout` string.
    const HAS_LAYOUT: bool = false;
    /// The memory that a level's solution takes, in a kind where some hundreds could take much.
    const SOLUTION_BYTES: Option<fn(&LevelOf<Self>) -> usize> = None;

    type Puzzle: Puzzle;
    type Details;
    type Settings: Generator<Puzzle = Self::Puzzle, Details = Self::Details>;
    type Settings2: Generator<Puzzle = Self::Puzzle, Details = Self::Details>;
    /// A puzzle in a request, which may be written in several ways.
    type PuzzleJson: DeserializeOwned + ToSchema;
    type MoveJson: DeserializeOwned + ToSchema;
    /// A puzzle in an answer. It has a type of its own so that the document can say which fields are
    /// always there. It must also read as a `PuzzleJson`, as must a `MoveOutput` as a `MoveJson`.
    type PuzzleOutput: Serialize + ToSchema;
    type MoveOutput: Serialize + ToSchema;
    /// The parameters of its hints, scores and drawings that set the rules of play.
    type PlayOptions: DeserializeOwned + IntoParams;
    /// The parameters that its hints add.
    type HintOptions: DeserializeOwned + IntoParams;
    /// The parameters that its reviews add.
    type ReviewOptions: DeserializeOwned + IntoParams;
    type SettingsQuery: DeserializeOwned + IntoParams;
    type StageJson: DeserializeOwned + ToSchema + Into<Stage<Self::SettingsQuery, Self::PuzzleJson>>;
    /// The fields that its analyses add.
    type FactsJson: Serialize + ToSchema;
    /// The fields that its levels add.
    type DetailsJson: Serialize + ToSchema;

    fn read_puzzle(json: Self::PuzzleJson) -> Result<Self::Puzzle, Problem>;

    /// The puzzle, and its JSON set to be read the other way up if the caller left that open.
    fn read_with_upside_down(
        json: Self::PuzzleJson,
    ) -> Result<(Self::Puzzle, Option<Self::PuzzleJson>), Problem> {
        Ok((Self::read_puzzle(json)?, None))
    }

    /// Gives a new game the rules of play that the caller chose.
    fn set_up(_play: &mut Play<Self::Puzzle>, _options: &Self::PlayOptions) -> Result<(), Error> {
        Ok(())
    }

    /// What the player does in `position`.
    fn read_action(
        json: &Self::MoveJson,
        position: &Self::Puzzle,
    ) -> Result<Action<MoveOf<Self>>, Problem>;

    fn hint(
        play: &Play<Self::Puzzle>,
        _options: &Self::HintOptions,
        cache: &dyn Cache,
        budget: &Budget,
    ) -> Result<Hint<MoveOf<Self>>, Error> {
        pourhouse_core::hint(play, cache, budget)
    }

    /// Takes out of a hinted move what would tell of a layer that the player has not seen.
    fn conceal(_hinted: &mut Self::MoveOutput, _position: &Self::Puzzle) {}

    fn review(
        play: &Play<Self::Puzzle>,
        _options: &Self::ReviewOptions,
        cache: &dyn Cache,
        budget: &Budget,
    ) -> Result<Review<Self::Puzzle>, Error> {
        pourhouse_core::review(play, cache, budget)
    }

    /// Looks for a shuffle that saves a lost game, if the caller asks for one.
    fn saving_shuffle(
        _play: &Play<Self::Puzzle>,
        _options: &Self::HintOptions,
        _budget: &Budget,
    ) -> Option<Result<Option<Shuffle>, Error>> {
        None
    }

    /// Blanks the puzzle's own mark for an empty slot wherever the moves' claims use it.
    fn clear_padding(_puzzle: &Self::PuzzleJson, _moves: &mut [Self::MoveJson]) {}

    /// Refuses a move that says it did something else than it did. `effect` is `None` for an
    /// action that is not a move.
    fn check_claims(
        json: &Self::MoveJson,
        effect: Option<&EffectOf<Self>>,
        after: &Self::Puzzle,
    ) -> Result<(), Problem>;

    /// A move that has just led to `after`, which is shown too if `states` is set.
    fn write_move(
        step: &MoveOf<Self>,
        effect: &EffectOf<Self>,
        after: &Self::Puzzle,
        states: bool,
    ) -> Self::MoveOutput;

    /// Gives written moves their sentences, in a kind whose moves have one.
    fn describe_moves(
        _written: &mut [Self::MoveOutput],
        _moves: &[MoveOf<Self>],
        _puzzle: &Self::Puzzle,
        _language: Language,
    ) {
    }

    fn read_settings(query: Self::SettingsQuery, moves: MoveRange) -> Self::Settings;

    fn read_settings2(query: Self::SettingsQuery, moves: MoveRange) -> Self::Settings2;

    /// Gives the settings a template, in a kind whose stages can have one.
    fn set_template(_settings: &mut Self::Settings2, _like: Self::Puzzle) {}

    /// A setting that is given, and that only generator 2 has: its name, or `name=value` if
    /// generator 1 lacks only that value.
    fn newer_setting(_query: &Self::SettingsQuery) -> Option<&'static str> {
        None
    }

    /// What an analysis says of any puzzle.
    fn plain_facts(puzzle: &Self::Puzzle) -> Self::FactsJson;

    /// What it says of a solvable one.
    fn solvable_facts(puzzle: &Self::Puzzle, _: &Budget) -> Result<Self::FactsJson, Error> {
        Ok(Self::plain_facts(puzzle))
    }

    /// Whether those hold every part, in a kind that gives some of them when time runs out.
    fn are_complete(_solvable_facts: &Self::FactsJson) -> bool {
        true
    }

    fn write_level(level: &LevelOf<Self>) -> (Self::PuzzleOutput, Self::DetailsJson);

    /// How much work a level is, in fifths of a move, for making pupils' pages alike.
    fn effort(level: &LevelOf<Self>) -> u64 {
        5 * level.moves.len() as u64
    }

    /// A puzzle for the docs, and a shortest solution of it.
    fn example() -> (Value, Vec<Value>);

    /// The path of one of its operations.
    fn path(verb: &str) -> String {
        format!("/v1/{}/{verb}", Self::PATH)
    }
}

/// For a kind that has no parameters of some sort.
#[derive(Default, Deserialize, IntoParams)]
pub(crate) struct NoOptions {}

/// Refuses a claim that differs from what the replay gave.
fn check_claim<T: PartialEq + Debug>(
    field: &str,
    claimed: Option<T>,
    actual: Option<T>,
) -> Result<(), Problem> {
    let detail = match (claimed, actual) {
        (None, _) => return Ok(()),
        (Some(claimed), Some(actual)) if claimed == actual => return Ok(()),
        (_, Some(actual)) => {
            format!("By the rules this move's `{field}` is {actual:?}. Correct it or leave it out.")
        }
        (_, None) => format!("This action has no `{field}`. Leave it out."),
    };
    let reason = BareReason::new("other_effect");
    Err(Problem::new(ProblemKind::IllegalMove, detail).because(reason))
}

/// An optional list, unless it is empty. Some generated clients send `[]` for every list not set.
fn filled<T, L: Deref<Target = [T]>>(list: Option<L>) -> Option<L> {
    list.filter(|list| !list.is_empty())
}

/// A count as a number if every JSON reader holds it exactly, or else as text.
pub(crate) fn number_or_text(count: Option<&Count>) -> (Option<u64>, Option<String>) {
    let number = count.and_then(Count::get);
    (number, count.filter(|_| number.is_none()).map(Count::to_string))
}

/// A field that the action needs.
fn needed<T>(field: &str, value: Option<T>) -> Result<T, Problem> {
    value.ok_or_else(|| Problem::invalid(field, format!("This move needs `{field}`. Add it.")))
}

/// Refuses a field that the action has no use for, because ignoring it could misread the move.
fn unused<T>(field: &str, value: Option<T>) -> Result<(), Problem> {
    let refusal =
        || Problem::invalid(field, format!("This action takes no `{field}`. Leave it out."));
    value.map_or(Ok(()), |_| Err(refusal()))
}
