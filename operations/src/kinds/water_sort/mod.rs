//! Water sort in JSON. This file turns puzzles and moves into the core's types and back.
//!
//! `shapes` has a request's puzzle and move, built from a `cup`, a `label` and the `special` cups,
//! and `output` has an answer's. `after` is the board that a move says it leads to.
//! `settings` is what can be asked of a level, and `level` what is said about one.

mod after;
mod cup;
mod label;
mod level;
mod output;
mod settings;
mod shapes;
mod special;

use pourhouse_core::water_sort::{self, Board, Pour, Poured, Settings, Settings2, Spec};
use pourhouse_core::{Action, Budget, Cache, Error, Hint, MoveRange, Play, Review};
use serde_json::{Value, json};

use self::cup::set_cups;
pub(crate) use self::label::Label;
pub(crate) use self::level::Flavour;
use self::level::{WaterSortDetails, WaterSortFacts};
use self::output::opened;
pub(crate) use self::output::{WaterSortMoveOutput, WaterSortPuzzleOutput};
use self::settings::{WaterSortSettings, WaterSortStage};
pub(crate) use self::shapes::WaterSortPuzzle;
use self::shapes::{
    LayerOrder, WaterSortAction, WaterSortHintOptions, WaterSortMove, WaterSortPlayOptions,
    WaterSortReviewOptions,
};
use self::special::special_cups;
use super::{Kind, LevelOf, Shuffle, check_claim, filled, needed, unused};
use crate::problem::Problem;

pub(crate) struct WaterSortKind;

pub(crate) fn spec(json: &WaterSortPuzzle) -> Result<Spec<'_>, Problem> {
    let mut spec = Spec::default();
    if let Some(cups) = filled(json.cups.as_deref()) {
        set_cups(&mut spec, cups)?;
    }
    spec.layout = json.layout.as_deref();
    (spec.capacity, spec.capacities) = (json.capacity, filled(json.capacities.clone()));
    spec.rules = json.rules.map(Into::into).unwrap_or_default();
    spec.order = json.order.map(Into::into).unwrap_or_default();
    spec.empty = json.empty.as_ref().map(|label| &*label.0);
    spec.empty_cups = json.empty_cups;
    spec.special_cups = special_cups(json.special_cups.as_deref().unwrap_or_default())?;
    spec.reveal = json.reveal.map(Into::into).unwrap_or_default();
    spec.seal_full_cups = json.seal_full_cups.unwrap_or_default();
    spec.goal = json.goal.map(Into::into);
    spec.goal_colors = json.goal_colors.iter().flatten().map(|label| &*label.0).collect();
    Ok(spec)
}

fn board(json: &WaterSortPuzzle) -> Result<Board, Problem> {
    Ok(Board::new(&spec(json)?)?)
}

/// A board in which `?` is a layer of unknown colour.
pub(crate) fn partial_board(json: &WaterSortPuzzle) -> Result<water_sort::PartialBoard, Problem> {
    Ok(water_sort::PartialBoard::new(&spec(json)?)?)
}

impl Kind for WaterSortKind {
    const PATH: &str = "water-sort";
    const NAME: &str = "WaterSort";
    const NOUN: &str = "water-sort";
    const TAG: &str = "Water sort";
    const HAS_LAYOUT: bool = true;

    type Puzzle = Board;
    type Details = water_sort::Details;
    type Settings = Settings;
    type Settings2 = Settings2;
    type PuzzleJson = WaterSortPuzzle;
    type MoveJson = WaterSortMove;
    type PuzzleOutput = WaterSortPuzzleOutput;
    type MoveOutput = WaterSortMoveOutput;
    type PlayOptions = WaterSortPlayOptions;
    type HintOptions = WaterSortHintOptions;
    type ReviewOptions = WaterSortReviewOptions;
    type SettingsQuery = WaterSortSettings;
    type StageJson = WaterSortStage;
    type FactsJson = WaterSortFacts;
    type DetailsJson = WaterSortDetails;

    fn read_puzzle(json: WaterSortPuzzle) -> Result<Board, Problem> {
        board(&json)
    }

    fn read_with_upside_down(
        json: WaterSortPuzzle,
    ) -> Result<(Board, Option<WaterSortPuzzle>), Problem> {
        let (board, is_open) = (board(&json)?, json.order.is_none());
        Ok((
            board,
            is_open.then_some(WaterSortPuzzle { order: Some(LayerOrder::TopFirst), ..json }),
        ))
    }

    fn set_up(play: &mut Play<Board>, options: &WaterSortPlayOptions) -> Result<(), Error> {
        if options.undo_hides == Some(false) {
            play.keep_revealed_on_undo();
        }
        options.extra_cups.map_or(Ok(()), |count| play.allow_extra_cups(count))
    }

    fn hint(
        play: &Play<Board>,
        options: &WaterSortHintOptions,
        cache: &dyn Cache,
        budget: &Budget,
    ) -> Result<Hint<Pour>, Error> {
        match options.blind {
            Some(true) => water_sort::blind_hint(play, cache, budget),
            _ => pourhouse_core::hint(play, cache, budget),
        }
    }

    fn conceal(hinted: &mut WaterSortMoveOutput, board: &Board) {
        if board.reveal() == water_sort::Reveal::Run {
            hinted.reveals = None;
        }
    }

    fn review(
        play: &Play<Board>,
        options: &WaterSortReviewOptions,
        cache: &dyn Cache,
        budget: &Budget,
    ) -> Result<Review<Board>, Error> {
        match options.blind {
            Some(true) => water_sort::blind_review(play, cache, budget),
            _ => pourhouse_core::review(play, cache, budget),
        }
    }

    fn saving_shuffle(
        play: &Play<Board>,
        options: &WaterSortHintOptions,
        budget: &Budget,
    ) -> Option<Result<Option<Shuffle>, Error>> {
        let board = play.position();
        let labelled = |cup: &Vec<u8>| cup.iter().map(|&color| board.label(color).into()).collect();
        let written = |cups: Vec<_>| Shuffle { after: cups.iter().map(labelled).collect() };
        // A shuffle lists every layer.
        let would_tell = options.blind == Some(true) && play.has_unseen_layers();
        let search = || match would_tell {
            true => Ok(None),
            false => Ok(water_sort::saving_shuffle(board, budget)?.map(written)),
        };
        (options.shuffle == Some(true)).then(search)
    }

    fn read_action(json: &WaterSortMove, board: &Board) -> Result<Action<Pour>, Problem> {
        let action = match json.action.unwrap_or(WaterSortAction::Pour) {
            WaterSortAction::Pour => {
                let (from, to) = (needed("from", json.from)?, needed("to", json.to)?);
                Action::Move(Pour { from: from as usize, to: to as usize })
            }
            WaterSortAction::Undo => Action::Undo,
            WaterSortAction::Restart => Action::Restart,
            WaterSortAction::AddCup => {
                json.capacity.map_or(Action::AddCup, |capacity| Action::AddCupOf(capacity.into()))
            }
            WaterSortAction::Shuffle => {
                let after = needed("after", filled(json.after.as_deref()))?;
                Action::Shuffle(after::colors(after, board)?)
            }
            WaterSortAction::Uncover => Action::Uncover,
        };
        if !matches!(action, Action::Move(_)) {
            unused("from", json.from).and(unused("to", json.to))?;
        }
        if !matches!(action, Action::AddCupOf(_)) {
            unused("capacity", json.capacity)?;
        }
        Ok(action)
    }

    fn clear_padding(puzzle: &WaterSortPuzzle, moves: &mut [WaterSortMove]) {
        let Some(Label(empty)) = &puzzle.empty else { return };
        let cups = moves.iter_mut().flat_map(|step| step.after.iter_mut().flatten().flatten());
        cups.flatten().filter(|Label(label)| label == empty).for_each(|Label(label)| label.clear());
    }

    fn check_claims(
        json: &WaterSortMove,
        poured: Option<&Poured>,
        after: &Board,
    ) -> Result<(), Problem> {
        let spelled =
            |Label(name): &Label| after.color_named(name).map_or("", |color| after.label(color));
        check_claim(
            "color",
            json.color.as_ref().map(spelled),
            poured.map(|poured| after.label(poured.color)),
        )?;
        check_claim("layers", json.layers, poured.map(|poured| poured.layers as u32))?;
        check_claim("reveals", json.reveals, poured.map(|poured| poured.reveals as u32))?;
        if let Some(mut opens) = filled(json.opens.clone()) {
            opens.sort_unstable();
            check_claim("opens", Some(opens), poured.map(opened))?;
        }
        filled(json.after.as_deref()).map_or(Ok(()), |claimed| after::check(claimed, after))
    }

    fn write_move(pour: &Pour, poured: &Poured, after: &Board, states: bool) -> Self::MoveOutput {
        WaterSortMoveOutput::new(pour, poured, after, states)
    }

    fn read_settings(query: WaterSortSettings, moves: MoveRange) -> Settings {
        query.basic(moves)
    }

    fn read_settings2(query: WaterSortSettings, moves: MoveRange) -> Settings2 {
        query.all(moves)
    }

    fn set_template(settings: &mut Settings2, like: Board) {
        settings.like = Some(like);
    }

    fn newer_setting(query: &WaterSortSettings) -> Option<&'static str> {
        query.newer()
    }

    fn plain_facts(board: &Board) -> WaterSortFacts {
        WaterSortFacts::as_read(board)
    }

    fn solvable_facts(board: &Board, budget: &Budget) -> Result<WaterSortFacts, Error> {
        WaterSortFacts::rated(board, budget)
    }

    fn are_complete(facts: &WaterSortFacts) -> bool {
        facts.is_complete()
    }

    fn write_level(level: &LevelOf<Self>) -> (WaterSortPuzzleOutput, WaterSortDetails) {
        let board = &level.puzzle;
        (WaterSortPuzzleOutput::new(board), WaterSortDetails::new(board, &level.details))
    }

    /// Boards of one size differ more in their traps than in their length.
    fn effort(level: &LevelOf<Self>) -> u64 {
        5 * level.moves.len() as u64 + u64::from(level.details.own_score)
    }

    fn example() -> (Value, Vec<Value>) {
        let cups =
            json!([["mango", "lime", "mango", "lime"], ["lime", "mango", "lime", "mango"], [], []]);
        let pours = [(0, 2), (1, 0), (1, 2), (0, 1), (0, 2), (1, 0), (1, 2)];
        (json!({"cups": cups}), pours.map(|(from, to)| json!({"from": from, "to": to})).into())
    }
}
