//! Whole runs, the other goals, cups that take any colour and locks that count pours, held against
//! breadth-first search by the plain rules.

use super::solving::{assert_solves, assert_solves_all, each_stacking};
use super::special_boards::any_special_board;
use super::*;
use crate::water_sort::levels::v1::catalog::each_filling;
use crate::water_sort::levels::v1::deal::Shape;
use crate::water_sort::{CupRule, Goal, Lock, LockSpec, SpecialCup, difficulty};
use crate::{Budget, ErrorKind};

#[derive(Clone, Copy, Debug)]
enum Rule {
    WholeRun,
    Unmixed,
    GoalColor(usize),
    Target(usize),
    TakesAny(usize),
    MoveLock(usize, u8),
}

fn each_rule(board: &Board) -> Vec<Rule> {
    let of_cup = |cup| {
        [Rule::Target(cup), Rule::TakesAny(cup), Rule::MoveLock(cup, 1), Rule::MoveLock(cup, 4)]
    };
    let colors = (0..board.color_count()).map(Rule::GoalColor);
    let cups = (0..board.cups.len()).flat_map(of_cup);
    [Rule::WholeRun, Rule::Unmixed].into_iter().chain(colors).chain(cups).collect()
}

fn with_rule(board: &Board, rule: Rule) -> Board {
    let mut board = board.clone();
    let mut change = |index: usize, change: fn(CupRule) -> CupRule, lock: Option<Lock>| {
        let (mut cups, cup) = (board.cups.clone(), board.cups[index]);
        let hidden = (0..cup.height()).map(|layer| u32::from(cup.is_hidden(layer)) << layer).sum();
        cups[index] = cup.special(hidden, change(cup.rule()), lock.or(cup.lock()));
        board = board.with_cups(cups);
    };
    match rule {
        Rule::Target(cup) => change(cup, |rule| CupRule { target: true, ..rule }, None),
        Rule::TakesAny(cup) => change(cup, |rule| CupRule { takes_any: true, ..rule }, None),
        Rule::MoveLock(cup, moves) => change(cup, |rule| rule, Some(Lock::Moves(moves))),
        Rule::WholeRun => board.rules = Rules::WholeRun,
        Rule::Unmixed if board.goal == Goal::Named => {}
        Rule::Unmixed => board.goal = Goal::Unmixed,
        Rule::GoalColor(color) => board.goal_cups[color] += 1,
    }
    if matches!(rule, Rule::Target(_) | Rule::GoalColor(_)) {
        board.goal = Goal::Named;
    }
    board
}

/// A small board with any mix of all the rules. Where the goal allows it, a top layer may be gone,
/// so that the colours do not add up.
pub(crate) fn any_mix(rng: &mut SeededRng) -> Board {
    let is_small = |board: &Board| board.totals().iter().sum::<u16>() <= 10;
    let any = |rng: &mut SeededRng| match rng.below(2) {
        0 => any_special_board(rng),
        _ => any_small_board(rng),
    };
    let mut board = std::iter::repeat_with(|| any(rng)).find(is_small).unwrap();
    for _ in 0..1 + rng.below(3) {
        let rules = each_rule(&board);
        board = with_rule(&board, rules[rng.below(rules.len()).min(rng.below(2 * rules.len()))]);
    }
    let (mut cups, cup) = (board.cups.clone(), rng.below(2 * board.cups.len()));
    let can_lose_top = |cup: &Cup| cup.top_run() > 1;
    if board.goal != Goal::Full && cups.get(cup).is_some_and(can_lose_top) {
        cups[cup].pop();
        board = board.with_cups(cups);
    }
    board
}

#[test]
fn every_small_board_with_each_rule() {
    let (mut solvable, mut unsolvable) = (0, 0);
    // The colours and their layers, then the cups and their height.
    for (colors, layers, cups, capacity) in [(3, 2, 4, 2), (2, 3, 3, 3), (2, 4, 3, 4), (2, 4, 4, 3)]
    {
        let shape = Shape { colors, capacity: layers, empty_cups: 0, rules: Rules::Water };
        let mut boards = Vec::new();
        let mut collect = |layers: &[u8]| {
            for cups in each_stacking(layers, cups, capacity, capacity) {
                boards.extend(
                    [Rules::Water, Rules::Ball].map(|rules| from_cups(cups.clone(), rules)),
                );
            }
            Ok(())
        };
        each_filling(shape, &mut Vec::new(), &mut collect).unwrap();
        for board in &boards {
            for board in each_rule(board).into_iter().map(|rule| with_rule(board, rule)) {
                if board.goal != Goal::Full || layers == capacity {
                    let truth = plain_fewest(&board);
                    *if truth.is_some() { &mut solvable } else { &mut unsolvable } += 1;
                    assert_solves(&board, truth);
                }
            }
        }
    }
    assert!(solvable > 5000 && unsolvable > 300, "{solvable} and {unsolvable}");
}

#[test]
fn seeded_mixes_of_all_the_rules() {
    let mut rng = SeededRng::for_test(1);
    let (_, unsolvable) = assert_solves_all((0..4000).map(|_| any_mix(&mut rng)));
    assert!((400..2700).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn whole_runs_on_larger_boards() {
    let (mut rng, mut differ) = (SeededRng::for_test(2), 0);
    for round in 0..1500 {
        let mut board =
            if round % 2 == 0 { any_small_board(&mut rng) } else { any_special_board(&mut rng) };
        board.rules = Rules::Water;
        let whole = with_rule(&board, Rule::WholeRun);
        let truth = plain_fewest(&whole);
        differ += usize::from(truth != plain_fewest(&board));
        assert_solves(&whole, truth);
    }
    assert!(differ > 10, "{differ}");
}

#[test]
fn simulated_players_win_only_what_can_be_won_and_most_of_that() {
    let (mut rng, mut winnable, mut missed) = (SeededRng::for_test(3), 0, 0);
    for _ in 0..600 {
        let mut board = any_mix(&mut rng);
        if board.rules == Rules::Ball {
            board.rules = Rules::Water;
        }
        let is_won = difficulty(&board, &Budget::default()).unwrap().win_rate() > 0.0;
        let can_be_won = plain_fewest(&board).is_some();
        assert!(can_be_won || !is_won, "{board:?}");
        winnable += u32::from(can_be_won);
        missed += u32::from(can_be_won != is_won);
    }
    assert!(winnable > 200 && missed * 10 < winnable, "{missed} of {winnable}");
}

#[test]
fn a_goal_that_lacks_the_layers_is_refuted_without_a_search() {
    let dealt = deal(40, &[4; 40], &[4; 8], Rules::Water, &mut SeededRng::for_test(4));
    let mut cups = dealt.cups.clone();
    let short = usize::from(cups[0].top().unwrap());
    cups[0].pop();
    cups.push(Cup::new(9, &[]));
    let board = dealt.with_cups(cups);
    let twice =
        with_rule(&with_rule(&board, Rule::GoalColor(39 - short)), Rule::GoalColor(39 - short));
    for board in
        [with_rule(&board, Rule::GoalColor(short)), with_rule(&board, Rule::Target(48)), twice]
    {
        assert_solves(&board, None);
    }
}

#[test]
fn an_undo_gives_a_lock_its_pour_back() {
    let mut locked = SpecialCup::new(3);
    locked.lock = Some(LockSpec::Moves(2));
    let spec =
        Spec { layout: Some("ABAB/BABA/-/-"), special_cups: vec![locked], ..Spec::default() };
    let start = Board::new(&spec).unwrap();
    let (mut board, pours) = (start.clone(), [Pour { from: 0, to: 2 }, Pour { from: 1, to: 0 }]);
    let first = board.play(&pours[0]).unwrap();
    let refusal = board.play(&Pour { from: 1, to: 3 }).unwrap_err();
    assert_eq!(refusal.reason().unwrap().text, "Cup 4 is locked for 1 more pour.");
    let second = board.play(&pours[1]).unwrap();
    assert!(second.opens().eq([3]));
    board.unpour(&pours[1], &second);
    board.unpour(&pours[0], &first);
    assert_eq!(board, start);
}

#[test]
fn a_loose_goal_takes_colours_that_do_not_add_up_and_still_reads_pasted_text() {
    let unmixed = |layout| {
        Board::new(&Spec { layout: Some(layout), goal: Some(Goal::Unmixed), ..Spec::default() })
    };
    let clean = unmixed("ABAB/BA/-").unwrap();
    for pasted in [
        r#"[["A","B","A","B"], ["B","A"], []]"#,
        "1: ABAB\n2: BA\n3: -",
        "# mine\nABAB\r\nBA\r\n-\r\n",
    ] {
        assert_eq!(unmixed(pasted).unwrap(), clean, "{pasted}");
    }
    assert_eq!(unmixed("ABA/BAB/-").unwrap().cups[0].capacity(), 4);
    for (text, clean) in [
        ("A,B\nB,C\n-", "AB/BC/-"),
        ("A\tB\nB\tC\n\t", "AB/BC/-"),
        ("red,blue\nblue,green\n-", "red blue/blue green/-"),
        ("light blue,red\nred,red\n-", "light blue,red/red,red/-"),
        ("1 2 A / A 2 / -", "12A/A2/-"),
        ("🍓🍋\n🍋🍓🍓\n-", "🍓🍋/🍋🍓🍓/-"),
    ] {
        let board = unmixed(text).unwrap();
        assert_eq!((&board, board.cups.len()), (&unmixed(clean).unwrap(), 3), "{text}");
    }
    for text in [
        "Level5\nABAB\nBA\n-",
        "Level 1\nABAB\nBABA\n-\n-",
        "TITLE\nABAB\nBA\n-",
        "first level\nred blue\nblue red red\n-",
        "ABAB\nBABA\n-\n-\npar 7",
        "1. A,B,A,B\n2. B,A\n3. -",
        "1) ABAB\n2) BA\n3) -",
        "1,A,B,A\n2,B,A\n3",
        "1,1,2,1\n2,2,1\n3",
        "ABAB\nBABA\nempty\nempty",
        "abab/ba/empty",
        "1: ABAB\n2: BA\n3: Empty",
        "- ABAB\n- BA\n- -",
        "ABAB/BABA/–/–",
        "🍓🍋/🍋🍓🍓/—",
        "ABA/BA/-\nCDC/DC/-",
        "ABAB,BA,-",
        "red/blue/-",
    ] {
        let refusal = unmixed(text).expect_err(text);
        assert_eq!(refusal.reason().unwrap().code, "unclear_text", "{text}");
    }
    let padded = unmixed("1,2,0,0/2,1,1,0/0,0,0,0").unwrap_err();
    assert_eq!(padded.reason().unwrap().code, "unnamed_padding");
    let both = Spec {
        layout: Some("ABAB/BABA/-"),
        goal: Some(Goal::Full),
        goal_colors: vec!["A"],
        ..Spec::default()
    };
    let refusal = Board::new(&both).unwrap_err();
    assert_eq!((refusal.kind(), refusal.field()), (ErrorKind::Invalid, Some("goal")));
}
