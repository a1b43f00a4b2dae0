use super::*;
use crate::water_sort::{LockSpec, Pour, Spec, SpecialCup};

/// A board with one special cup.
fn board(layout: &str, cup: u64, change: impl FnOnce(&mut SpecialCup<'static>)) -> Board {
    let mut special = SpecialCup::new(cup);
    change(&mut special);
    let special_cups = vec![special];
    Board::new(&Spec { layout: Some(layout), special_cups, ..Spec::default() }).unwrap()
}

fn refusal(board: &Board, from: usize, to: usize) -> String {
    board.clone().play(&Pour { from, to }).unwrap_err().to_string()
}

#[test]
fn a_pour_leaves_hidden_layers_behind_and_reveals_one_or_a_run() {
    for (reveal, counts) in [(Reveal::Layer, [(1, 1), (1, 1)]), (Reveal::Run, [(1, 2), (2, 1)])] {
        let mut board = board("BAAA/BBBA/-", 0, |cup| cup.hidden = vec![0, 1, 2]);
        board.reveal = reveal;
        for count in counts {
            let poured = board.play(&Pour { from: 0, to: 2 }).unwrap();
            assert_eq!((poured.layers, poured.reveals), count);
        }
    }
}

#[test]
fn a_cup_is_complete_only_if_open_unhidden_and_meant_to_be_filled() {
    let changes: [fn(&mut SpecialCup); 5] = [
        |cup| cup.hidden = vec![0],
        |cup| cup.receives = false,
        |cup| cup.spare = true,
        |cup| cup.only = Some("B"),
        |cup| cup.lock = Some(LockSpec::Completed(2)),
    ];
    for change in changes {
        assert!(!board("AAAA/BBBB", 0, change).is_finished());
    }
    assert!(board("AAAA/BBBB", 0, |cup| (cup.gives, cup.only) = (false, Some("A"))).is_finished());
}

#[test]
fn a_sealed_cup_gives_no_more_though_its_colour_fills_another() {
    let mut board = board("AAAA/AA/AA", 0, |_| ());
    assert!(board.clone().play(&Pour { from: 0, to: 1 }).is_ok());
    board.seals_full_cups = true;
    assert_eq!(
        refusal(&board, 0, 1),
        "Cup 0 is served (full of one colour) and takes no further part."
    );
}

#[test]
fn each_lock_says_what_opens_it_and_opens_then() {
    for (lock, until) in [
        (LockSpec::Color("a"), "a cup of A is complete"),
        (LockSpec::Completed(2), "2 cups are complete"),
        (LockSpec::Cups(vec![3, 0]), "cup 0 or 3 is complete"),
        (
            LockSpec::Key { cup: 1, layer: 2 },
            "the key in layer 2 of cup 1 is on top, with that cup open",
        ),
    ] {
        let mut board = board("AAA/BBBA/B/-/CCCC", 2, |cup| cup.lock = Some(lock));
        assert_eq!(refusal(&board, 2, 3), format!("Cup 2 is locked until {until}."));
        assert!(board.play(&Pour { from: 1, to: 0 }).unwrap().opens().eq([2]));
        assert!(board.play(&Pour { from: 1, to: 2 }).unwrap().serves);
    }
}

#[test]
fn one_lock_can_open_the_next() {
    let plain = board("AAA/A/BBBB/CCCC", 0, |_| ());
    let mut cups = plain.cups.clone();
    cups[2] = cups[2].special(0, CupRule::PLAIN, Some(Lock::Color(2)));
    cups[3] = cups[3].special(0, CupRule::PLAIN, Some(Lock::Completed(1)));
    let mut board = with_cups(&plain, cups);
    assert!(board.play(&Pour { from: 1, to: 0 }).unwrap().opens().eq([2, 3]));
    assert!(board.is_finished());
}

#[test]
fn a_cups_rule_is_named_when_it_refuses_a_pour() {
    let refused =
        |cup, change: fn(&mut SpecialCup)| refusal(&board("ABAB/BABA/-", cup, change), 0, 2);
    assert!(refused(0, |cup| cup.gives = false).starts_with("Cup 0 only receives"));
    assert!(refused(2, |cup| cup.receives = false).starts_with("Cup 2 only gives"));
    assert_eq!(
        refused(2, |cup| cup.only = Some("A")),
        "Cup 2 takes only A, and cup 0 has B on top."
    );
}

#[test]
fn taking_a_pour_back_restores_hidden_layers_and_locks() {
    let (mut rng, mut reveals, mut opens) = (SeededRng::for_test(1), 0, 0);
    for _ in 0..2000 {
        let board = any_board(&mut rng);
        for pour in board.legal_moves() {
            let mut position = board.clone();
            let poured = position.play(&pour).unwrap();
            (reveals, opens) = (reveals + poured.reveals, opens + poured.opens().count());
            position.unpour(&pour, &poured);
            assert_eq!(position, board);
        }
    }
    assert!(reveals > 100 && opens > 100, "{reveals} {opens}");
}
