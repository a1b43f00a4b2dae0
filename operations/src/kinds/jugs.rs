use pourhouse_core::jugs::{self, Goal, Jugs, Move, Settings, Spec};
use pourhouse_core::{Action, Budget, Error, MoveRange};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::settings::settings;
use super::unit::JugsUnit;
use super::{Kind, LevelOf, NoOptions, check_claim, filled, needed, unused};
use crate::language::Language;
use crate::problem::Problem;

pub(crate) struct JugsKind;

/// Jugs and what to measure with them, in a request. Give `target` or `goal`.
#[derive(Deserialize, ToSchema)]
pub(crate) struct JugsPuzzle {
    /// 1 to 8 jugs of 1 to 1,000,000 units.
    #[schema(min_items = 1, max_items = 8)]
    capacities: Vec<u64>,
    /// What each jug holds at first. They start empty by default.
    start: Option<Vec<u64>>,
    /// Whether jugs may be filled. True by default.
    tap: Option<bool>,
    /// Whether jugs may be emptied. True by default.
    drain: Option<bool>,
    /// The amount to measure.
    target: Option<u64>,
    target_in: Option<TargetIn>,
    /// Instead of `target`, an amount for each jug, null for any.
    goal: Option<Vec<Option<u64>>>,
    /// Positions that no move may lead to, each an amount for each jug, null for any. The start
    /// may be one of them.
    #[schema(max_items = 100)]
    avoid: Option<Vec<Vec<Option<u64>>>>,
    unit: Option<JugsUnit>,
}

/// Jugs with nothing to measure yet.
#[derive(Deserialize, ToSchema)]
pub(crate) struct JugsWithoutGoal {
    /// 1 to 8 jugs of 1 to 1,000,000 units.
    #[schema(min_items = 1, max_items = 8)]
    capacities: Vec<u64>,
    /// What each jug holds at first. They start empty by default.
    start: Option<Vec<u64>>,
    /// Whether jugs may be filled. True by default.
    tap: Option<bool>,
    /// Whether jugs may be emptied. True by default.
    drain: Option<bool>,
    target_in: Option<TargetIn>,
    /// Positions that no move may lead to, each an amount for each jug, null for any.
    #[schema(max_items = 100)]
    avoid: Option<Vec<Vec<Option<u64>>>>,
    unit: Option<JugsUnit>,
    // A client that sends a whole puzzle with these left blank is understood.
    #[schema(ignore)]
    target: Option<u64>,
    #[schema(ignore)]
    goal: Option<Vec<Option<u64>>>,
}

/// Where the target counts: in any one jug (the default), or in all of them together.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TargetIn {
    Any,
    Total,
}

/// A move, or something else that a player did. Jugs count from 0.
#[derive(Deserialize, ToSchema)]
pub(crate) struct JugsMove {
    action: JugsAction,
    /// The jug that is emptied or poured.
    from: Option<u32>,
    /// The jug that is filled or poured into.
    to: Option<u32>,
    /// The amount moved. Checked if given.
    amount: Option<u32>,
    /// What each jug then holds. Checked if given.
    after: Option<Vec<u32>>,
    /// Ignored.
    #[expect(dead_code, reason = "a solution's moves have it, and may be sent back")]
    text: Option<String>,
}

/// A level's jugs, which start empty. Its JSON is also a `JugsPuzzle`.
#[derive(Serialize, ToSchema)]
pub(crate) struct JugsPuzzleOutput {
    /// What each jug can hold.
    capacities: Vec<u64>,
    /// The amount to measure, in any one jug.
    target: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<JugsUnit>,
}

/// A move in an answer: a `fill`, an `empty` or a `pour`. Its JSON is also a `JugsMove`. Jugs count
/// from 0.
#[derive(Serialize, ToSchema)]
pub(crate) struct JugsMoveOutput {
    action: JugsAction,
    /// The jug that is emptied or poured. A `fill` has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<u32>,
    /// The jug that is filled or poured into. An `empty` has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<u32>,
    /// The amount moved.
    amount: u32,
    /// What each jug then holds.
    after: Vec<u32>,
    /// The move as a sentence, in the language of `lang`.
    text: String,
}

/// `fill` takes `to`, `empty` takes `from` and `pour` takes both.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum JugsAction {
    Fill,
    Empty,
    Pour,
    Undo,
    Restart,
}

settings!(JugsSettings, JugsStage, JugsPuzzle {
    /// 2 or 3. By default 2, or in generator 2 with sizes up to 20 either. With no range given, a level
    /// takes 4 to 8 moves.
    jugs: u64 [minimum = 2, maximum = 3],
    /// The smallest jug allowed. 2 by default.
    min_capacity: u64 [minimum = 1, maximum = 100],
    /// The largest jug allowed: 20 by default, at most 100.
    max_capacity: u64 [minimum = 1, maximum = 100],
    /// True allows only puzzles that need every jug.
    needs_every_jug: bool,
    /// What amounts are called: `litre` by default. It changes words only, never the puzzle.
    unit: JugsUnit,
});

#[derive(Serialize, ToSchema)]
pub(crate) struct JugsFacts {
    /// For a solvable puzzle, how many different shortest solutions it has; 2^53 stands for that
    /// many or more.
    #[schema(required)]
    shortest_answers: Option<u64>,
    /// For a solvable puzzle, whether taking any one jug away, with its water, would make it longer
    /// or impossible.
    #[schema(required)]
    needs_every_jug: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct JugsDetails {
    /// How many different shortest solutions it has; 2^53 stands for that many or more.
    shortest_answers: u64,
    /// Whether taking any one jug away would make it longer or impossible.
    needs_every_jug: bool,
}

impl From<JugsPuzzle> for Spec {
    fn from(json: JugsPuzzle) -> Self {
        let mut spec = Self::default();
        spec.capacities = json.capacities;
        spec.start = filled(json.start);
        (spec.tap, spec.drain) = (json.tap, json.drain);
        (spec.target, spec.goal) = (json.target, filled(json.goal));
        spec.target_in = json.target_in.map(|place| match place {
            TargetIn::Any => jugs::TargetIn::Any,
            TargetIn::Total => jugs::TargetIn::Total,
        });
        (spec.avoid, spec.unit) = (json.avoid.unwrap_or_default(), JugsUnit::read(json.unit));
        spec
    }
}

impl From<JugsWithoutGoal> for Spec {
    fn from(json: JugsWithoutGoal) -> Self {
        let JugsWithoutGoal { capacities, start, tap, drain, target_in, avoid, unit, target, goal } =
            json;
        JugsPuzzle { capacities, start, tap, drain, target, target_in, goal, avoid, unit }.into()
    }
}

impl Kind for JugsKind {
    const PATH: &str = "jugs";
    const NAME: &str = "Jugs";
    const NOUN: &str = "jug";
    const TAG: &str = "Jugs";

    type Puzzle = Jugs;
    type Details = jugs::Details;
    type Settings = Settings;
    type Settings2 = pourhouse_core::jugs::Settings2;
    type PuzzleJson = JugsPuzzle;
    type MoveJson = JugsMove;
    type PuzzleOutput = JugsPuzzleOutput;
    type MoveOutput = JugsMoveOutput;
    type PlayOptions = NoOptions;
    type HintOptions = NoOptions;
    type ReviewOptions = NoOptions;
    type SettingsQuery = JugsSettings;
    type StageJson = JugsStage;
    type FactsJson = JugsFacts;
    type DetailsJson = JugsDetails;

    fn read_puzzle(json: JugsPuzzle) -> Result<Jugs, Problem> {
        Ok(Jugs::new(&json.into())?)
    }

    fn read_action(json: &JugsMove, _: &Jugs) -> Result<Action<Move>, Problem> {
        let (from, to) = (json.from.map(|jug| jug as usize), json.to.map(|jug| jug as usize));
        let (from, to, action) = match json.action {
            JugsAction::Fill => (from, None, Action::Move(Move::Fill { to: needed("to", to)? })),
            JugsAction::Empty => {
                (None, to, Action::Move(Move::Empty { from: needed("from", from)? }))
            }
            JugsAction::Pour => (
                None,
                None,
                Action::Move(Move::Pour { from: needed("from", from)?, to: needed("to", to)? }),
            ),
            JugsAction::Undo => (from, to, Action::Undo),
            JugsAction::Restart => (from, to, Action::Restart),
        };
        unused("from", from).and(unused("to", to)).map(|()| action)
    }

    fn check_claims(json: &JugsMove, amount: Option<&u32>, after: &Jugs) -> Result<(), Problem> {
        check_claim("amount", json.amount.as_ref(), amount)?;
        check_claim("after", filled(json.after.as_deref()), Some(after.amounts()))
    }

    fn write_move(step: &Move, amount: &u32, after: &Jugs, _states: bool) -> JugsMoveOutput {
        let (action, from, to) = match *step {
            Move::Fill { to } => (JugsAction::Fill, None, Some(to as u32)),
            Move::Empty { from } => (JugsAction::Empty, Some(from as u32), None),
            Move::Pour { from, to } => (JugsAction::Pour, Some(from as u32), Some(to as u32)),
        };
        let after = after.amounts().to_vec();
        JugsMoveOutput { action, from, to, amount: *amount, after, text: String::new() }
    }

    fn describe_moves(
        written: &mut [JugsMoveOutput],
        moves: &[Move],
        jugs: &Jugs,
        language: Language,
    ) {
        let names = language.jug_names(jugs);
        for (index, step) in moves.iter().enumerate() {
            // A solution repeats a few moves, and copying a sentence is quicker than making it.
            written[index].text = match moves[..index].iter().rposition(|earlier| earlier == step) {
                Some(earlier) => written[earlier].text.clone(),
                None => language.jug_move(*step, &names),
            };
        }
    }

    fn read_settings(query: JugsSettings, moves: MoveRange) -> Settings {
        let mut settings = Settings::default();
        settings.jugs = query.jugs;
        (settings.min_capacity, settings.max_capacity) = (query.min_capacity, query.max_capacity);
        settings.needs_every_jug = query.needs_every_jug;
        (settings.moves, settings.unit) = (moves, JugsUnit::read(query.unit));
        settings
    }

    fn read_settings2(query: JugsSettings, moves: MoveRange) -> Self::Settings2 {
        Self::read_settings(query, moves).into()
    }

    fn plain_facts(_: &Jugs) -> JugsFacts {
        JugsFacts { shortest_answers: None, needs_every_jug: None }
    }

    fn solvable_facts(puzzle: &Jugs, budget: &Budget) -> Result<JugsFacts, Error> {
        let details = jugs::details(puzzle, budget)?;
        Ok(JugsFacts {
            shortest_answers: details.map(|details| details.shortest_answers),
            needs_every_jug: details.map(|details| details.needs_every_jug),
        })
    }

    fn write_level(level: &LevelOf<Self>) -> (JugsPuzzleOutput, JugsDetails) {
        let capacities = level.puzzle.capacities().iter().map(|&litres| litres.into()).collect();
        let Goal::AnyJug(target) = *level.puzzle.goal() else {
            unreachable!("both generators ask for an amount in any jug")
        };
        let unit = JugsUnit::write(level.puzzle.unit());
        let jugs::Details { shortest_answers, needs_every_jug, .. } = level.details;
        (
            JugsPuzzleOutput { capacities, target, unit },
            JugsDetails { shortest_answers, needs_every_jug },
        )
    }

    fn example() -> (Value, Vec<Value>) {
        let (fill, pour) =
            (json!({"action": "fill", "to": 0}), json!({"action": "pour", "from": 0, "to": 1}));
        let empty = json!({"action": "empty", "from": 1});
        let moves = [&fill, &pour, &empty, &pour, &fill, &pour].map(Value::clone);
        (json!({"capacities": [5, 3], "target": 4}), moves.into())
    }
}
