//! Water sort in JSON. This file turns puzzles and moves into the core's types and back.
//!
//! `shapes` has the puzzle and the move, built from a `cup`, a `label` and the `special` cups.
//! `after` is the board that a move says it leads to.
//! `settings` is what can be asked of a level, and `level` what is said about one.

mod after;
mod cup;
mod label;
mod level;
mod settings;
mod shapes;
mod special;

use pourhouse_core::water_sort::{self, Board, Pour, Poured, Settings, Settings2, Spec};
use pourhouse_core::{Action, Budget, Cache, Error, Hint, MoveRange, Play, Review};
use serde_json::{Value, json};

use self::cup::{WrittenCup, set_cups};
use self::label::{Label, labels};
pub(crate) use self::level::Flavour;
use self::level::{WaterSortDetails, WaterSortFacts};
use self::settings::{WaterSortSettings, WaterSortStage};
use self::shapes::{
    LayerOrder, WaterSortAction, WaterSortGoal, WaterSortHintOptions, WaterSortPlayOptions,
    WaterSortReviewOptions,
};
pub(crate) use self::shapes::{WaterSortMove, WaterSortPuzzle};
use self::special::{Reveal, special_cups, write_special_cups};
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

fn write_board(board: &Board) -> WaterSortPuzzle {
    let capacities: Vec<u64> = board.cups().iter().map(|cup| cup.capacity() as u64).collect();
    let is_even = capacities.iter().all(|&capacity| capacity == capacities[0]);
    let is_run = board.reveal() == water_sort::Reveal::Run;
    let goal_colors = board.goal_colors().map(|color| Label(board.label(color).into()));
    WaterSortPuzzle {
        cups: Some(labels(board).map(WrittenCup::Layers).collect()),
        capacity: is_even.then_some(capacities[0]),
        capacities: (!is_even).then_some(capacities),
        rules: Some(board.rules().into()),
        special_cups: filled(Some(write_special_cups(board))),
        reveal: (board.hidden_layers() > 0).then_some(if is_run {
            Reveal::Run
        } else {
            Reveal::Layer
        }),
        seal_full_cups: board.seals_full_cups().then_some(true),
        goal: (board.goal() == water_sort::Goal::Unmixed).then_some(WaterSortGoal::Unmixed),
        goal_colors: filled(Some(goal_colors.collect())),
        ..Default::default()
    }
}

fn opened(poured: &Poured) -> Vec<u32> {
    poured.opens().map(|cup| cup as u32).collect()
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

    fn conceal(hinted: &mut WaterSortMove, board: &Board) {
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

    fn write_move(pour: &Pour, poured: &Poured, after: &Board, states: bool) -> WaterSortMove {
        WaterSortMove {
            action: None,
            from: Some(pour.from as u32),
            to: Some(pour.to as u32),
            color: Some(Label(after.label(poured.color).into())),
            layers: Some(poured.layers as u32),
            serves: Some(poured.serves),
            reveals: (poured.reveals > 0).then_some(poured.reveals as u32),
            opens: filled(Some(opened(poured))),
            capacity: None,
            after: states.then(|| after::write(after)),
        }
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

    fn write_level(level: &LevelOf<Self>) -> (WaterSortPuzzle, WaterSortDetails) {
        (write_board(&level.puzzle), WaterSortDetails::new(&level.puzzle, &level.details))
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
