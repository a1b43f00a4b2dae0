//! The search on boards with special cups, held against breadth-first search by the plain rules.

use super::solving::{assert_solves, assert_solves_all, each_stacking};
use super::*;
use crate::water_sort::levels::v1::catalog::each_filling;
use crate::water_sort::levels::v1::deal::Shape;
use crate::water_sort::{CupRule, Lock, Reveal};

/// What makes one cup special.
#[derive(Clone, Copy)]
struct Special {
    hidden: u32,
    rule: CupRule,
    lock: Option<Lock>,
}

const NOTHING: Special = Special { hidden: 0, rule: CupRule::PLAIN, lock: None };

fn with(board: &Board, specials: impl Fn(usize) -> Special) -> Board {
    let cups = board.cups.iter().enumerate().map(|(index, cup)| {
        let Special { hidden, rule, lock } = specials(index);
        Cup::new(cup.capacity(), cup.layers()).special(hidden & below_top(cup), rule, lock)
    });
    let mut special = from_cups(cups.collect(), board.rules);
    (special.reveal, special.seals_full_cups) = (board.reveal, board.seals_full_cups);
    special
}

fn below_top(cup: &Cup) -> u32 {
    (1 << cup.height().saturating_sub(1)) - 1
}

/// Every way to give cup `index` one mechanic.
fn each_special(board: &Board, index: usize) -> Vec<Special> {
    let (plain, colors) = (CupRule::PLAIN, 0..board.color_count() as u8);
    let rules = [
        CupRule { gives: false, ..plain },
        CupRule { receives: false, ..plain },
        CupRule { spare: true, ..plain },
    ];
    let rules = colors.clone().map(|color| CupRule { only: Some(color), ..plain }).chain(rules);
    let mut locks: Vec<Lock> = colors.map(Lock::Color).chain([1, 2].map(Lock::Completed)).collect();
    for (cup, other) in (0..).zip(&board.cups).filter(|&(cup, _)| usize::from(cup) != index) {
        locks.push(Lock::Cups(1 << cup));
        locks.extend((0..other.height() as u8).map(|layer| Lock::Key { cup, layer }));
    }
    locks.extend((0..board.color_count() as u8).map(|color| Lock::ColorCups { color, count: 2 }));
    let hidden = (1..=below_top(&board.cups[index])).map(|hidden| Special { hidden, ..NOTHING });
    let locks = locks.into_iter().map(|lock| Special { lock: Some(lock), ..NOTHING });
    hidden.chain(rules.map(|rule| Special { rule, ..NOTHING })).chain(locks).collect()
}

pub(crate) fn with_hidden_layers(board: &Board, rng: &mut SeededRng) -> Board {
    let hidden: Vec<u32> = board.cups.iter().map(|_| (rng.word() | rng.word()) as u32).collect();
    let mut special = with(board, |index| Special { hidden: hidden[index], ..NOTHING });
    special.reveal = [Reveal::Layer, Reveal::Run][rng.below(2)];
    special
}

/// A small board of any variant with any mix of mechanics, sometimes in mid-game.
pub(crate) fn any_special_board(rng: &mut SeededRng) -> Board {
    // Cups that differ make many more positions, which a plain search must all visit.
    let is_small =
        |board: &Board| board.totals().iter().sum::<u16>() <= 14 && board.cups.len() <= 6;
    let mut board = std::iter::repeat_with(|| any_small_board(rng)).find(is_small).unwrap();
    // Most boards would be unsolvable without some more room.
    board.cups.push(Cup::new(1 + rng.below(board.cups[0].capacity()), &[]));
    board.reveal = [Reveal::Layer, Reveal::Run][rng.below(2)];
    board.seals_full_cups = rng.below(3) == 0;
    let mut specials = vec![NOTHING; board.cups.len()];
    for _ in 0..1 + rng.below(4) {
        let index = rng.below(specials.len());
        let choices = each_special(&board, index);
        // Locks are most of the list, so the others get a second chance.
        let (new, old) =
            (choices[rng.below(choices.len()).min(rng.below(choices.len()))], specials[index]);
        let rule = CupRule {
            gives: old.rule.gives && new.rule.gives,
            receives: old.rule.receives && new.rule.receives,
            only: new.rule.only.or(old.rule.only),
            spare: old.rule.spare || new.rule.spare,
            ..CupRule::PLAIN
        };
        specials[index] =
            Special { hidden: old.hidden | new.hidden, rule, lock: new.lock.or(old.lock) };
    }
    let mut board = with(&board, |index| specials[index]);
    for _ in 0..rng.below(2) * rng.below(6) {
        any_pour(&board, rng).map(|pour| board.play(&pour));
    }
    board
}

#[test]
fn every_small_board_with_each_mechanic_on_each_cup() {
    let (mut solvable, mut unsolvable) = (0, 0);
    // The colours and their layers, then the cups and their height.
    for (colors, layers, cups, capacity) in [(3, 2, 4, 2), (2, 3, 3, 3), (2, 3, 4, 3), (2, 4, 5, 2)]
    {
        let mut boards = Vec::new();
        let shape = Shape { colors, capacity: layers, empty_cups: 0, rules: Rules::Water };
        let mut collect = |layers: &[u8]| {
            for cups in each_stacking(layers, cups, capacity, capacity) {
                boards.extend(
                    [Rules::Water, Rules::Ball].map(|rules| from_cups(cups.clone(), rules)),
                );
            }
            Ok(())
        };
        each_filling(shape, &mut Vec::new(), &mut collect).unwrap();
        for (board, index) in boards.iter().flat_map(|board| (0..cups).map(move |cup| (board, cup)))
        {
            for special in each_special(board, index) {
                let mut board = with(board, |cup| if cup == index { special } else { NOTHING });
                for (reveal, seals) in [(Reveal::Layer, false), (Reveal::Run, true)] {
                    (board.reveal, board.seals_full_cups) = (reveal, seals);
                    let truth = plain_fewest(&board);
                    *if truth.is_some() { &mut solvable } else { &mut unsolvable } += 1;
                    assert_solves(&board, truth);
                }
            }
        }
    }
    assert!(solvable > 20_000 && unsolvable > 5000, "{solvable} and {unsolvable}");
}

#[test]
fn random_mixes_of_mechanics() {
    let mut rng = SeededRng::for_test(7);
    let (_, unsolvable) = assert_solves_all((0..4000).map(|_| any_special_board(&mut rng)));
    assert!((400..2700).contains(&unsolvable), "{unsolvable}");
}

/// Four layers a cup are searched by colour, and a colour can then uncover itself.
#[test]
fn hidden_layers_on_the_commonest_board() {
    let mut rng = SeededRng::for_test(8);
    for round in 0..1500 {
        let (colors, rules) =
            (2 + round % 4, if round % 5 == 0 { Rules::Ball } else { Rules::Water });
        let board = deal(colors, &vec![4; colors], &vec![4; 1 + rng.below(2)], rules, &mut rng);
        let board = with_hidden_layers(&board, &mut rng);
        assert_solves(&board, plain_fewest(&board));
    }
}

/// The board with up to `count` layers hidden, and no others.
pub(crate) fn hiding(board: &Board, count: usize, rng: &mut SeededRng) -> Board {
    let mut hidden = vec![0; board.cups.len()];
    for _ in 0..count {
        let cup = rng.below(hidden.len());
        let below_top = board.cups[cup].height().saturating_sub(1);
        hidden[cup] |= u32::from(below_top > 0) << rng.below(below_top);
    }
    let hide = |(cup, hidden): (&Cup, u32)| cup.special(hidden, cup.rule(), cup.lock());
    let mut board = board.with_cups(board.cups.iter().zip(hidden).map(hide).collect());
    board.reveal = [Reveal::Layer, Reveal::Run][rng.below(2)];
    board
}
