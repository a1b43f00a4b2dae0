//! Levels that are dealt like a template, levels that need no luck, and stages with a code.

use pourhouse_core::water_sort::{
    Board, Cup, Goal, LockSpec, Reveal, Rules, Settings2, Spec, SpecialCup, difficulty, needs_luck,
};
use pourhouse_core::{Budget, ErrorKind, Generator, MoveRange, Plan, Puzzle, solve};

use crate::{code, pack, settings};

const SORTED: &str = "AAAA/BBBB/CCCC/DDDD/EEEE/-/-";

fn template(layout: &str, change: impl FnOnce(&mut Spec)) -> Settings2 {
    let (mut spec, mut settings) = (Spec::default(), Settings2::default());
    spec.layout = Some(layout);
    spec.special_cups = (0..layout.split('/').count() as u64).map(SpecialCup::new).collect();
    change(&mut spec);
    settings.like = Some(Board::new(&spec).unwrap());
    settings
}

/// A template with each mechanic.
pub fn templates() -> Vec<Settings2> {
    let locked = |lock| template(SORTED, |spec| spec.special_cups[0].lock = Some(lock));
    vec![
        template("AAAA/AAAA/BBBB/BBBB/CCCC/CCCC/-/-", |_| ()),
        template("AAA/BBB/CCC/DDD/AB/CD", |spec| spec.rules = Rules::Ball),
        template("AAAA/AAAA/BBBB/CCCC/DDDD/-/-", |spec| {
            spec.capacities = Some(vec![4, 4, 4, 4, 4, 4, 8]);
            spec.special_cups[6].only = Some("A");
        }),
        // Next to no shuffle of this can be won.
        template("AAA/BBB/CCC/DDDD/EEEE/FFFF/ABC/-", |spec| {
            spec.special_cups[..3].iter_mut().for_each(|cup| cup.gives = false);
        }),
        template(SORTED, |spec| {
            (spec.special_cups[1].hidden, spec.reveal) = (vec![0, 2], Reveal::Run);
            (spec.rules, spec.special_cups[6].spare) = (Rules::WholeRun, true);
        }),
        template("AAA/BBBB/CCCC/DD/EEEE/-", |spec| spec.goal = Some(Goal::Unmixed)),
        template(SORTED, |spec| {
            (spec.goal_colors, spec.special_cups[5].target) = (vec!["B", "C"], true);
            spec.special_cups[6].takes_any = true;
        }),
        locked(LockSpec::Color("B")),
        locked(LockSpec::Completed(2)),
        locked(LockSpec::Cups(vec![1, 2])),
        locked(LockSpec::Key { cup: 3, layer: 1 }),
        locked(LockSpec::Moves(4)),
    ]
}

pub fn fair(colors: u64, hidden_layers: u64, change: impl FnOnce(&mut Settings2)) -> Settings2 {
    settings(colors, |all| {
        (all.hidden_layers, all.needs_luck) = (hidden_layers, Some(false));
        change(all);
    })
}

#[test]
fn a_level_is_its_template_in_all_but_the_places_of_its_layers() {
    let frame = |board: &Board| {
        let hidden = |cup: &Cup| (0..24).map(|layer| cup.is_hidden(layer)).collect::<Vec<_>>();
        let cup = |cup: &Cup| (cup.layers().len(), cup.capacity(), cup.rule(), hidden(cup));
        let layers = board.cups().iter().flat_map(Cup::layers);
        let mut labels: Vec<String> = layers.map(|&color| board.label(color).into()).collect();
        labels.sort();
        let rules =
            (board.rules(), board.reveal(), board.goal(), board.goal_colors().collect::<Vec<_>>());
        (board.cups().iter().map(cup).collect::<Vec<_>>(), labels, rules)
    };
    for (index, settings) in templates().iter().enumerate() {
        for level in pack(settings, 5) {
            let board = &level.puzzle;
            assert_eq!(frame(board), frame(settings.like.as_ref().unwrap()));
            assert_eq!(board.cups()[0].lock().is_some(), index >= 7, "{board:?}");
            assert!(!board.is_finished() && !board.cups().iter().any(Cup::is_complete), "{board}");
            let outcome = solve(board, &Budget::default()).unwrap();
            assert_eq!(outcome.fewest_moves(), Some(&(level.moves.len() as u64).into()));
            assert!(level.moves.len() > 5, "{board}");
        }
    }
}

#[test]
fn a_template_meets_its_moves_score_and_luck() {
    let budget = Budget::default();
    let mut settings = template("AAAA/BBBB/CCCC/DDDD/EEEE/FFFF/GGGG/-/-", |spec| {
        spec.special_cups[..3].iter_mut().for_each(|cup| cup.hidden = vec![0, 1, 2]);
    });
    (settings.min_score, settings.max_score, settings.needs_luck) =
        (Some(15), Some(35), Some(false));
    settings.basic.moves = MoveRange::new(Some(20), Some(22)).unwrap();
    for level in pack(&settings, 4) {
        assert!((20..=22).contains(&level.moves.len()));
        assert!((15..=35).contains(&difficulty(&level.puzzle, &budget).unwrap().score));
        assert!(!needs_luck(&level.puzzle, &budget).unwrap());
    }
}

#[test]
fn a_range_that_a_template_cannot_reach_is_refused_with_the_nearest_found() {
    let refusal = |change: fn(&mut Settings2)| {
        let mut settings = template("AAAA/BBBB/-/-", |_| ());
        change(&mut settings);
        let error = settings.generate(&code("a"), &Budget::default()).unwrap_err();
        (error.kind(), error.field().unwrap().to_owned(), error.to_string())
    };
    let long = refusal(|all| all.basic.moves = MoveRange::new(Some(30), None).unwrap());
    assert_eq!((long.0, &*long.1), (ErrorKind::NoSuchPuzzle, "min_moves"));
    assert!(long.2.contains("The longest that was solved took 7."), "{}", long.2);
    let short = refusal(|all| all.basic.moves = MoveRange::new(None, Some(1)).unwrap());
    assert!(short.2.contains("The shortest that was solved took 3."), "{}", short.2);
    let hard = refusal(|all| all.min_score = Some(90));
    assert!(hard.1 == "min_score" && hard.2.contains("The hardest scored"), "{}", hard.2);
    assert_eq!(refusal(|all| all.basic.colors = Some(2)).1, "colors");
}

#[test]
fn a_fair_level_hides_what_was_asked_and_needs_no_luck() {
    for settings in [
        fair(7, 10, |_| ()),
        fair(12, 9, |all| all.min_score = Some(50)),
        fair(6, 8, |all| (all.reveal, all.basic.rules) = (Reveal::Run, Rules::Ball)),
        fair(6, 6, |all| (all.locked_cups, all.spare_cups) = (1, 1)),
    ] {
        for level in pack(&settings, 3) {
            assert_eq!(level.puzzle.hidden_layers() as u64, settings.hidden_layers);
            assert!(!needs_luck(&level.puzzle, &Budget::default()).unwrap());
        }
    }
    let refusal = fair(4, 12, |all| all.basic.empty_cups = Some(1));
    let refusal = refusal.generate(&code("a"), &Budget::default()).unwrap_err();
    assert_eq!((refusal.kind(), refusal.field()), (ErrorKind::NoSuchPuzzle, Some("hidden_layers")));
}

#[test]
fn stages_with_codes_give_the_same_levels_in_any_order_and_in_parts() {
    let make = |stages: &[(u64, &str)], excluded: &[Board]| {
        let (mut plan, budget) = (Plan::new(code(&format!("{stages:?}"))), Budget::default());
        for &(colors, own) in stages {
            plan.add_stage_with_code(settings(colors, |_| ()), 4, code(own)).unwrap();
        }
        for board in excluded {
            plan.exclude(pourhouse_core::fingerprint(board, &budget).unwrap());
        }
        plan.make(&(), &budget).unwrap().into_iter().map(|level| level.puzzle).collect::<Vec<_>>()
    };
    let (forest, beach) = (make(&[(5, "forest")], &[]), make(&[(6, "beach")], &[]));
    assert_eq!(make(&[(6, "beach"), (5, "forest")], &[]), [beach, forest].concat());
    // There are so few boards of two colours that the second stage must pass over some of the first.
    let whole = make(&[(2, "a"), (2, "a")], &[]);
    assert_eq!(make(&[(2, "a")], &whole[..4]), whole[4..]);
}
