use pourhouse_core::hypercups::{CupSpec, Hypercups, Move, Settings, Spec, components};
use pourhouse_core::{Action, MoveRange};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::settings::settings;
use super::{Kind, LevelOf, NoOptions, check_claim, filled, needed, number_or_text, unused};
use crate::problem::Problem;

pub(crate) struct HypercupsKind;

/// Cups to bring to their goal sides, turning exactly `flips` of them at each move. Give `cups`
/// or `each`.
#[derive(Deserialize, ToSchema)]
pub(crate) struct HypercupsPuzzle {
    /// How many like cups there are, up to 1,000,000,000.
    #[schema(minimum = 1, maximum = 1_000_000_000)]
    cups: Option<u64>,
    /// How many different cups each move turns on by one side.
    #[schema(minimum = 1)]
    flips: u64,
    /// The sides of a cup: 2 by default, at most 1,000,000. After the last comes side 0.
    #[schema(minimum = 2, maximum = 1_000_000)]
    sides: Option<u64>,
    /// The side that a cup starts on. 0 by default.
    start: Option<u64>,
    /// The side that a cup must end on. 1 by default.
    goal: Option<u64>,
    /// Up to 1,000 cups, one by one.
    #[schema(min_items = 1, max_items = 1000)]
    each: Option<Vec<Hypercup>>,
}

/// One cup. What is left out comes from the puzzle's own fields.
#[derive(Deserialize, ToSchema)]
struct Hypercup {
    /// Its sides, at most 1,000.
    #[schema(minimum = 2, maximum = 1000)]
    sides: Option<u64>,
    /// The side that it starts on.
    start: Option<u64>,
    /// The side that it must end on.
    goal: Option<u64>,
}

/// A move, or something else that a player did. Cups count from 0.
#[derive(Deserialize, ToSchema)]
pub(crate) struct HypercupsMove {
    action: Option<HypercupsAction>,
    /// The cups that are turned.
    cups: Option<Vec<u32>>,
    /// The side that each cup then shows. Checked if given.
    after: Option<Vec<u32>>,
}

/// A level's cups, which are alike and start on side 0. Its JSON is also a `HypercupsPuzzle`.
#[derive(Serialize, ToSchema)]
pub(crate) struct HypercupsPuzzleOutput {
    /// How many cups there are.
    cups: u64,
    /// How many different cups each move turns on by one side.
    flips: u64,
    /// The sides of a cup. After the last comes side 0.
    sides: u64,
    /// The side that every cup must end on.
    goal: u64,
}

/// A move in an answer. Its JSON is also a `HypercupsMove`. Cups count from 0.
#[derive(Serialize, ToSchema)]
pub(crate) struct HypercupsMoveOutput {
    /// The cups that are turned.
    cups: Vec<u32>,
    /// With `states=true`, the side that each cup then shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Vec<u32>>,
}

/// `flip` by default.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum HypercupsAction {
    Flip,
    Undo,
    Restart,
}

settings!(HypercupsSettings, HypercupsStage, HypercupsPuzzle {
    /// The most cups: 12 by default, from 3 to 50.
    max_cups: u64 [minimum = 3, maximum = 50],
    /// The most sides: 4 by default, from 2 to 12.
    max_sides: u64 [minimum = 2, maximum = 12],
});

#[derive(Serialize, ToSchema)]
pub(crate) struct HypercupsFacts {
    /// Into how many parts the graph of all the cups' positions falls. Null above 2^53.
    #[schema(required)]
    components: Option<u64>,
    /// The same in decimal when it is above 2^53, for up to 1,000 cups.
    #[serde(skip_serializing_if = "Option::is_none")]
    components_text: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct HypercupsDetails {}

fn sides_shown(puzzle: &Hypercups) -> Vec<u32> {
    puzzle.cups().map(|cup| cup.side).collect()
}

impl Kind for HypercupsKind {
    const PATH: &str = "hypercups";
    const NAME: &str = "Hypercups";
    const NOUN: &str = "hypercups";
    const TAG: &str = "Hypercups";
    const SOLUTION_BYTES: Option<fn(&LevelOf<Self>) -> usize> = Some(|level| {
        level.moves.iter().map(|step| size_of_val(step) + size_of_val(&step.cups[..])).sum()
    });

    type Puzzle = Hypercups;
    type Details = ();
    type Settings = Settings;
    type Settings2 = pourhouse_core::hypercups::Settings2;
    type PuzzleJson = HypercupsPuzzle;
    type MoveJson = HypercupsMove;
    type PuzzleOutput = HypercupsPuzzleOutput;
    type MoveOutput = HypercupsMoveOutput;
    type PlayOptions = NoOptions;
    type HintOptions = NoOptions;
    type ReviewOptions = NoOptions;
    type SettingsQuery = HypercupsSettings;
    type StageJson = HypercupsStage;
    type FactsJson = HypercupsFacts;
    type DetailsJson = HypercupsDetails;

    fn read_puzzle(json: HypercupsPuzzle) -> Result<Hypercups, Problem> {
        let cup = |json: Hypercup| {
            let mut cup = CupSpec::default();
            (cup.sides, cup.start, cup.goal) = (json.sides, json.start, json.goal);
            cup
        };
        let mut spec = Spec::default();
        (spec.cups, spec.flips) = (json.cups, json.flips);
        (spec.sides, spec.start, spec.goal) = (json.sides, json.start, json.goal);
        spec.each = filled(json.each).map(|each| each.into_iter().map(cup).collect());
        Ok(Hypercups::new(&spec)?)
    }

    fn read_action(json: &HypercupsMove, _: &Hypercups) -> Result<Action<Move>, Problem> {
        let cups = json.cups.as_deref();
        match json.action.unwrap_or(HypercupsAction::Flip) {
            HypercupsAction::Flip => {
                let cups = needed("cups", cups)?.iter().map(|&cup| cup as usize);
                Ok(Action::Move(Move::new(cups.collect())))
            }
            HypercupsAction::Undo => unused("cups", filled(cups)).map(|()| Action::Undo),
            HypercupsAction::Restart => unused("cups", filled(cups)).map(|()| Action::Restart),
        }
    }

    fn check_claims(
        json: &HypercupsMove,
        _: Option<&()>,
        after: &Hypercups,
    ) -> Result<(), Problem> {
        let Some(claimed) = filled(json.after.as_deref()) else { return Ok(()) };
        check_claim("after", Some(claimed), Some(&sides_shown(after)))
    }

    fn write_move(step: &Move, _: &(), after: &Hypercups, states: bool) -> HypercupsMoveOutput {
        let cups = step.cups.iter().map(|&cup| cup as u32).collect();
        HypercupsMoveOutput { cups, after: states.then(|| sides_shown(after)) }
    }

    fn read_settings(query: HypercupsSettings, moves: MoveRange) -> Settings {
        let mut settings = Settings::default();
        (settings.max_cups, settings.max_sides, settings.moves) =
            (query.max_cups, query.max_sides, moves);
        settings
    }

    fn read_settings2(query: HypercupsSettings, moves: MoveRange) -> Self::Settings2 {
        Self::read_settings(query, moves).into()
    }

    fn plain_facts(puzzle: &Hypercups) -> HypercupsFacts {
        let (components, components_text) = number_or_text(components(puzzle).as_ref());
        HypercupsFacts { components, components_text }
    }

    fn write_level(level: &LevelOf<Self>) -> (HypercupsPuzzleOutput, HypercupsDetails) {
        let cup = level.puzzle.cups().next().expect("a puzzle has a cup");
        let puzzle = HypercupsPuzzleOutput {
            cups: level.puzzle.cup_count(),
            flips: level.puzzle.flips(),
            sides: cup.sides.into(),
            goal: cup.goal.into(),
        };
        (puzzle, HypercupsDetails {})
    }

    fn example() -> (Value, Vec<Value>) {
        let moves = [[0, 1, 2], [0, 1, 3], [0, 1, 4]].map(|cups| json!({"cups": cups}));
        (json!({"cups": 5, "flips": 3}), moves.into())
    }
}
