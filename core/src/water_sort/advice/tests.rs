//! Follows advice on boards whose hidden layers are known to the test, and checks it against
//! brute-force searches.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::moves::safe_part;
use super::*;
use crate::rng::SeededRng;
use crate::water_sort::tests::further_rules::any_mix;
use crate::water_sort::tests::special_boards::{any_special_board, hiding, with_hidden_layers};
use crate::water_sort::tests::{after, any_small_board, deal, plain_fewest};
use crate::water_sort::{Lock, LockSpec, Reveal, SpecialCup, search};

/// For each cup, a bit for each layer that was seen in an earlier attempt.
type Memory = Vec<u32>;

fn is_unknown(board: &Board, memory: &Memory, cup: usize, place: usize) -> bool {
    board.cups[cup].is_hidden(place) && memory[cup] >> place & 1 == 0
}

/// What the player of `board` would send.
fn as_seen(board: &Board, memory: &Memory) -> PartialBoard {
    let mut spec = Spec { rules: board.rules, reveal: board.reveal, ..Spec::default() };
    spec.seal_full_cups = board.seals_full_cups;
    spec.goal = Some(board.goal);
    spec.goal_colors = board.goal_colors().map(|color| board.label(color)).collect();
    spec.capacities = Some(board.cups.iter().map(|cup| cup.capacity() as u64).collect());
    for (index, cup) in board.cups.iter().enumerate() {
        let label = |(place, &color): (usize, &u8)| {
            if is_unknown(board, memory, index, place) { "?" } else { board.label(color) }
        };
        spec.cups
            .get_or_insert_default()
            .push(cup.layers().iter().enumerate().map(label).collect());
        let lock = cup.lock().map(|lock| match lock {
            Lock::Color(color) => LockSpec::Color(board.label(color)),
            Lock::Completed(count) => LockSpec::Completed(count.into()),
            Lock::ColorCups { color, count } => {
                LockSpec::ColorCups { color: board.label(color), count: count.into() }
            }
            Lock::Moves(left) => LockSpec::Moves(left.into()),
            Lock::Cups(_) => LockSpec::Cups(lock.cups().map(|cup| cup as u64).collect()),
            Lock::Key { cup, layer } => LockSpec::Key { cup: cup.into(), layer: layer.into() },
        });
        let rule = cup.rule();
        spec.special_cups.push(SpecialCup {
            cup: index as u64,
            takes_any: rule.takes_any,
            target: rule.target,
            hidden: (0..24).filter(|&place| cup.is_hidden(place as usize)).collect(),
            gives: rule.gives,
            receives: rule.receives,
            only: rule.only.map(|color| board.label(color)),
            spare: rule.spare,
            lock,
        });
    }
    PartialBoard::new(&spec).unwrap_or_else(|error| panic!("{error} {spec:?}"))
}

fn unknown_places(board: &Board, memory: &Memory) -> Vec<(usize, usize)> {
    let places = (0..board.cups.len()).flat_map(|cup| (0..24).map(move |place| (cup, place)));
    places.filter(|&(cup, place)| is_unknown(board, memory, cup, place)).collect()
}

fn after_all(board: Board, moves: &[Pour]) -> Board {
    moves.iter().fold(board, |board, pour| {
        assert!(board.goal == Goal::Full || !board.is_finished(), "{board:?} is already won");
        after(&board, pour)
    })
}

/// Whether any unknown layer can be uncovered or the goal met, by a search of every position. A
/// complete cup is taken as served if no more of its colour shows.
fn can_uncover(start: &Board, memory: &Memory) -> bool {
    let unknown = unknown_places(start, memory);
    let hidden = |color| unknown.iter().filter(move |at| start.cups[at.0].layers()[at.1] == color);
    let seems_served = |cup: &Cup| {
        let color = cup.layers()[0];
        let known = usize::from(start.totals()[usize::from(color)]) - hidden(color).count();
        cup.is_complete() && known == cup.capacity()
    };
    let (mut open, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(board) = open.pop() {
        if unknown_places(&board, memory) != unknown || board.is_finished() {
            return true;
        }
        let pours = board.legal_moves().filter(|pour| !seems_served(&board.cups[pour.from]));
        let reached = pours.map(|pour| after(&board, &pour));
        open.extend(reached.filter(|next| seen.insert(next.cups.clone())));
    }
    false
}

/// Follows advice until the game is won or stuck, checks all that it says, and notes what appears.
fn attempt(start: &Board, memory: &mut Memory, rng: &mut SeededRng) -> bool {
    let mut board = start.clone();
    loop {
        let (seen, unknown) = (as_seen(&board, memory), unknown_places(&board, memory));
        let advice =
            advise(&seen, &Budget::default()).unwrap_or_else(|error| panic!("{error} {seen:?}"));
        assert!(board.goal == Goal::Full || advice.deduced.is_empty(), "{seen:?}");
        for Deduced { cup, layer, color } in &advice.deduced {
            assert_eq!(board.label(board.cups[*cup].layers()[*layer]), color, "{seen:?}");
        }
        let moves = match &advice.next {
            Next::Reveal { moves, .. } => moves,
            Next::Solved(solution) => {
                assert!(!solution.is_optimal() || plain_fewest(&board) == solution.length().get());
                assert!(after_all(board, solution.moves().unwrap()).is_finished(), "{seen:?}");
                return true;
            }
            Next::Stuck(_) => {
                let is_known = unknown.len() == advice.deduced.len();
                let can_go_on = if is_known {
                    plain_fewest(&board).is_some()
                } else {
                    can_uncover(&board, memory)
                };
                assert!(!can_go_on, "{seen:?} is not stuck");
                return false;
            }
            Next::Unknown => panic!("{seen:?} has no advice"),
        };
        // The same moves must suit the same layers in any other order.
        let mut colors: Vec<u8> =
            unknown.iter().map(|at| board.cups[at.0].layers()[at.1]).collect();
        let number = |&color: &u8| seen.0.color_named(board.label(color)).unwrap_or(30 + color);
        colors = colors.iter().map(number).collect();
        for _ in 0..8 {
            rng.shuffle(&mut colors);
            after_all(seen.0.filled_in(&colors), moves);
        }
        let hidden = board.hidden_layers();
        board = after_all(board, moves);
        assert!(board.hidden_layers() < hidden, "{seen:?} had nothing uncovered");
        for (cup, place) in unknown {
            memory[cup] |= u32::from(!board.cups[cup].is_hidden(place)) << place;
        }
    }
}

/// Restarts until the game is won or nothing new is seen. Gives the attempts of a win.
fn attempts_to_win(board: &Board, mut memory: Memory, rng: &mut SeededRng) -> Option<usize> {
    for attempts in 1.. {
        let before = memory.clone();
        if attempt(board, &mut memory, rng) {
            return Some(attempts);
        } else if memory == before {
            break;
        }
    }
    None
}

fn hide_all_but_tops(mut board: Board, reveal: Reveal) -> Board {
    board.reveal = reveal;
    for cup in &mut board.cups {
        *cup = cup.special((1 << (cup.height() - cup.top_run())) - 1, cup.rule(), None);
    }
    board
}

fn advice_on(layout: &str, change: impl FnOnce(&mut Spec)) -> Advice {
    let mut spec = Spec { layout: Some(layout), ..Spec::default() };
    change(&mut spec);
    advise(&PartialBoard::new(&spec).unwrap(), &Budget::default()).unwrap()
}

fn moves_of(advice: &Advice) -> Vec<(usize, usize)> {
    let Next::Reveal { moves, .. } = &advice.next else { panic!("{advice:?}") };
    moves.iter().map(|pour| (pour.from, pour.to)).collect()
}

#[test]
fn advice_holds_on_small_boards_of_every_sort() {
    let (mut rng, mut wins, mut losses) = (SeededRng::for_test(1), 0, 0);
    for round in 0..120 {
        let board = match round % 2 {
            0 => with_hidden_layers(&any_small_board(&mut rng), &mut rng),
            _ => {
                let mut board = any_special_board(&mut rng);
                for cup in &mut board.cups {
                    let was_hidden =
                        (0..24).map(|at| u32::from(cup.is_hidden(at)) << at).sum::<u32>();
                    let under_top = (1 << cup.height().saturating_sub(1)) - 1;
                    *cup = cup.special(
                        rng.word() as u32 & under_top | was_hidden,
                        cup.rule(),
                        cup.lock(),
                    );
                }
                board
            }
        };
        // An earlier attempt has seen each cup down to the end of some run.
        let remembered = |cup: &Cup| {
            let bases = cup.run_bases(board.reveal) & rng.word() as u32;
            if round % 3 == 0 && bases != 0 { u32::MAX << bases.ilog2() } else { 0 }
        };
        let memory = board.cups.iter().map(remembered).collect();
        match attempts_to_win(&board, memory, &mut rng) {
            Some(_) => wins += 1,
            None => losses += 1,
        }
    }
    assert!(wins > 30 && losses > 10, "{wins} {losses}");
}

#[test]
fn advice_holds_under_any_mix_of_the_further_rules() {
    let (mut rng, mut wins, mut losses) = (SeededRng::for_test(6), 0, 0);
    for round in 0..600 {
        let mut board = any_mix(&mut rng);
        board.reveal = [Reveal::Layer, Reveal::Run][rng.below(2)];
        for cup in &mut board.cups {
            let under_top = (1 << cup.height().saturating_sub(1)) - 1;
            *cup =
                cup.special((rng.word() | rng.word()) as u32 & under_top, cup.rule(), cup.lock());
        }
        let remembered = |cup: &Cup| {
            let bases = cup.run_bases(board.reveal) & rng.word() as u32;
            if round % 2 == 0 && bases != 0 { u32::MAX << bases.ilog2() } else { 0 }
        };
        let memory = board.cups.iter().map(remembered).collect();
        match attempts_to_win(&board, memory, &mut rng) {
            Some(_) => wins += 1,
            None => losses += 1,
        }
    }
    assert!(wins > 60 && losses > 20, "{wins} {losses}");
}

#[test]
fn a_loose_goal_deduces_nothing_and_takes_colours_that_do_not_add_up() {
    for layout in ["?BAB/B?BA/-/-", "?BAB/?CD/E/-/-/-"] {
        let unmixed = advice_on(layout, |spec| spec.goal = Some(Goal::Unmixed));
        let unseen = advice_on(layout, |spec| spec.goal_colors = vec!["Z"]);
        for advice in [unmixed, unseen] {
            assert!(advice.deduced.is_empty() && !moves_of(&advice).is_empty(), "{advice:?}");
        }
    }
}

#[test]
fn a_named_goal_is_met_without_the_unknown_layers_where_it_can_be() {
    let pours = |layout| match advice_on(layout, |spec| spec.goal_colors = vec!["A"]).next {
        Next::Solved(solution) => (solution.moves().unwrap().len(), solution.is_optimal()),
        other => panic!("{other:?}"),
    };
    assert_eq!(pours("AAAA/???B/-"), (0, true));
    assert_eq!(pours("AAA/??BA/???B/-"), (1, true));
    assert_eq!(pours("AAAC/??BA/???B/-"), (2, false));
}

#[test]
fn a_run_that_must_move_whole_is_looked_at_before_it_is_poured() {
    // If the `?` is A too, the run of two does not fit into the second cup.
    let mut spec =
        Spec { layout: Some("?AB/CCA/B/??CB/B"), reveal: Reveal::Run, ..Spec::default() };
    (spec.rules, spec.capacity) = (Rules::WholeRun, Some(4));
    spec.special_cups = vec![SpecialCup { hidden: vec![1], ..SpecialCup::new(0) }];
    let pours = [(0, 2), (0, 1)].map(|(from, to)| Pour { from, to });
    let seen = PartialBoard::new(&spec).unwrap().0;
    assert_eq!(safe_part(&seen, pours.into()).unwrap().moves, pours[..1]);
}

#[test]
fn advice_passes_the_time_until_a_lock_that_counts_pours_opens() {
    for rules in [Rules::Water, Rules::Ball] {
        let advice = advice_on("????/AA/-/BB", |spec| {
            let lock = Some(LockSpec::Moves(5));
            (spec.rules, spec.special_cups) =
                (rules, vec![SpecialCup { lock, ..SpecialCup::new(0) }]);
        });
        assert_eq!(moves_of(&advice).len(), 5, "{rules:?}");
    }
}

#[test]
fn a_player_who_restarts_and_remembers_wins_every_solvable_deal() {
    let (mut rng, mut most_attempts) = (SeededRng::for_test(2), 0);
    for (rules, reveal) in [(Rules::Water, Reveal::Run), (Rules::Ball, Reveal::Layer)] {
        let deals = std::iter::repeat_with(|| deal(6, &[4; 6], &[4], rules, &mut rng));
        let is_solvable = |board: &Board| crate::is_winnable(board, &Budget::default()).unwrap();
        for board in deals.filter(is_solvable).take(3).collect::<Vec<_>>() {
            let board = hide_all_but_tops(board, reveal);
            most_attempts =
                most_attempts.max(attempts_to_win(&board, vec![0; 7], &mut rng).unwrap());
        }
    }
    assert!(most_attempts > 1);
}

#[test]
fn the_chance_is_the_share_of_the_solvable_deals_that_are_won() {
    let Next::Reveal { win_chance, .. } = advice_on("???A/???B/???C/-", |_| ()).next else {
        panic!()
    };
    let (mut rng, mut wins) = (SeededRng::for_test(3), 0);
    let mut layers = [0, 0, 0, 1, 1, 1, 2, 2, 2];
    let seen = PartialBoard::new(&Spec { layout: Some("???A/???B/???C/-"), ..Spec::default() });
    let seen = seen.unwrap().0;
    for _ in 0..100 {
        let mut deal = || {
            rng.shuffle(&mut layers);
            Some(seen.filled_in(&layers))
        };
        let solvable = std::iter::from_fn(&mut deal).find(|deal| plain_fewest(deal).is_some());
        wins += u32::from(attempt(&solvable.unwrap(), &mut vec![0; 4], &mut rng));
    }
    assert!((win_chance - f64::from(wins) / 100.0).abs() < 0.15, "{win_chance} and {wins}");
    assert!((0.2..0.95).contains(&win_chance), "{win_chance}");
}

#[test]
fn the_chance_is_one_exactly_where_no_luck_is_needed_and_advice_then_wins() {
    let (mut rng, mut counts) = (SeededRng::for_test(9), [0; 2]);
    for round in 0..60 {
        let rules = if round % 5 == 0 { Rules::Ball } else { Rules::Water };
        let (colors, empty): (_, &[usize]) = if round % 2 == 0 { (6, &[4, 4]) } else { (4, &[4]) };
        let board = hiding(&deal(colors, &vec![4; colors], empty, rules, &mut rng), 12, &mut rng);
        let mut memory = vec![0; board.cups.len()];
        let advice = advise(&as_seen(&board, &memory), &Budget::default()).unwrap();
        if let Next::Reveal { win_chance, .. } = advice.next {
            let is_fair = !search::needs_luck(&board, &Budget::default()).unwrap();
            assert_eq!(win_chance == 1.0, is_fair, "{board:?}");
            assert!(attempt(&board, &mut memory, &mut rng) || !is_fair, "{board:?}");
            counts[usize::from(is_fair)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn counting_settles_layers_only_when_one_colour_is_missing() {
    let deduced = |layout, capacities: &[u64]| {
        let advice = advice_on(layout, |spec| spec.capacities = Some(capacities.into()));
        let place = |one: &Deduced| format!("{}.{}{}", one.cup, one.layer, one.color);
        advice.deduced.iter().map(place).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(deduced("?BAB/B?BA/-/-", &[4; 4]), "0.0A 1.1A");
    assert_eq!(deduced("??AB/BABA/-/-", &[4; 4]), "");
    assert_eq!(deduced("?AAB/AABA/BBAA/-", &[4; 4]), "0.0A");
    assert_eq!(deduced("??AA/??AA/-/-", &[4; 4]), "", "nobody has seen that colour");
    assert_eq!(deduced("?BAB/BAB/-", &[4, 3, 4]), "0.0A");
    assert_eq!(deduced("?BAB/ABA/-", &[4, 3, 4]), "", "either colour may have four");
}

#[test]
fn a_locked_cup_may_have_an_unknown_top_and_an_unseen_colour_for_its_key() {
    let locked_until = |lock| {
        advice_on("????/?AAB/BBB/A/-", |spec| {
            spec.special_cups = vec![SpecialCup { lock: Some(lock), ..SpecialCup::new(0) }];
        })
    };
    assert_eq!(moves_of(&locked_until(LockSpec::Color("B"))), [(1, 2)]);
    assert!(moves_of(&locked_until(LockSpec::Color("C"))).len() > 1);
}

#[test]
fn a_cup_that_a_revealed_run_may_have_completed_is_not_poured_from() {
    // The `?` lies at the bottom, or on a layer that shows.
    for (layout, remembered) in [("?AB/AA/?BB/-", 1), ("A?AB/A/?BB/-", 2)] {
        let mut spec = Spec { layout: Some(layout), reveal: Reveal::Run, ..Spec::default() };
        spec.special_cups = vec![SpecialCup { hidden: vec![remembered], ..SpecialCup::new(0) }];
        let pours = [(0, 2), (1, 0), (0, 3)].map(|(from, to)| Pour { from, to });
        let seen = PartialBoard::new(&spec).unwrap().0;
        assert_eq!(safe_part(&seen, pours.into()).unwrap().moves, pours[..1], "{layout}");
    }
}

#[test]
fn advice_goes_round_such_a_cup_until_a_layer_is_uncovered() {
    let mut spec = Spec { layout: Some("?AB/-/?BA"), reveal: Reveal::Run, ..Spec::default() };
    spec.capacity = Some(3);
    spec.special_cups = vec![SpecialCup { hidden: vec![1], ..SpecialCup::new(2) }];
    let seen = PartialBoard::new(&spec).unwrap();
    let advice = advise(&seen, &Budget::default()).unwrap();
    let Next::Reveal { moves, .. } = advice.next else { panic!("{advice:?}") };
    assert!(safe_part(&seen.0, moves).unwrap().ending == Ending::Uncovers);
}

#[test]
fn the_same_board_gets_the_same_advice_and_a_short_budget_never_says_stuck() {
    let board = deal(12, &[4; 12], &[4, 4], Rules::Water, &mut SeededRng::for_test(4));
    let seen = as_seen(&hide_all_but_tops(board, Reveal::Run), &vec![0; 14]);
    let whole = advise(&seen, &Budget::default()).unwrap();
    assert!(whole.is_complete && advise(&seen, &Budget::default()).unwrap() == whole);
    for (checks, has_moves) in [(0, false), (100, true)] {
        let count = AtomicUsize::new(0);
        let budget =
            Budget::default().stopped_by(move || count.fetch_add(1, Ordering::Relaxed) >= checks);
        let cut_short = advise(&seen, &budget).unwrap();
        assert!(!cut_short.is_complete);
        assert_eq!(cut_short.next != Next::Unknown, has_moves);
        assert!(!matches!(cut_short.next, Next::Stuck(_)));
    }
}

#[test]
fn the_largest_boards_get_advice() {
    for empty in [[24; 4], [24, 24, 24, 9]] {
        let board = deal(48, &[24; 60], &empty, Rules::Ball, &mut SeededRng::for_test(5));
        let seen = as_seen(&hide_all_but_tops(board, Reveal::Layer), &vec![0; 64]);
        assert!(!moves_of(&advise(&seen, &Budget::default()).unwrap()).is_empty());
    }
}
