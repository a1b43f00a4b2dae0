//! Translates a board into a state for each colour, and the search's moves back into pours.

use super::agenda::MOST_COLORS;
use super::graph::Move;
use super::placement::Stage::Buried;
use super::placement::{LAYERS, PLACES, PlacePour, Placement, RunState};
use super::states::State;
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::sets::Array;
use crate::water_sort::{Board, Pour};

/// More than a board has with its extra cups.
const MOST_CUPS: usize = 72;

type PerPlace<T> = Array<Array<T, PLACES>, MOST_COLORS>;

/// A position, with the links between its colours' places and the board's cups.
pub(super) struct Colors {
    pub(super) count: u8,
    /// The current state of each colour, which the search changes as it goes.
    pub(super) states: Array<&'static State, MOST_COLORS>,
    /// The colour and the place of the run that lies under each place.
    pub(super) under: PerPlace<(u8, u8)>,
    /// The cup in which each place lies at the start.
    cups: PerPlace<u8>,
    pub(super) empty_cups: Vec<u8>,
}

impl Colors {
    pub(super) fn of(board: &Board, budget: &Budget) -> Result<Self, Stopped> {
        let count = board.color_count() as u8;
        let runs = runs_by_color(board);
        let buried =
            |color: u8| State::buried(Placement(runs[color].0.map(|(place, _)| place)), budget);
        let mut states = Array([buried(0)?; MOST_COLORS]);
        let mut ending_at = [[(0, 0); LAYERS as usize + 1]; MOST_CUPS];
        for color in 0..count {
            states[color] = buried(color)?;
            for (place, (run, cup)) in (0..).zip(runs[color].0) {
                let RunState { stage: Buried, base, len } = run else { break };
                let (cup, height) = (usize::from(cup), usize::from(base + len));
                ending_at[cup][height] = (color, place);
                if height == board.cups[cup].height() {
                    states[color] = states[color].uncover(place);
                }
            }
        }
        let (mut under, mut cups) = (PerPlace::default(), PerPlace::default());
        for color in 0..count {
            for (place, (run, cup)) in (0..).zip(runs[color].0) {
                let RunState { stage: Buried, base, .. } = run else { break };
                under[color][place] = ending_at[usize::from(cup)][usize::from(base)];
                cups[color][place] = cup;
            }
        }
        let empty = (0..).zip(&board.cups).filter(|(_, cup)| cup.is_empty());
        Ok(Self { count, states, under, cups, empty_cups: empty.map(|(index, _)| index).collect() })
    }

    /// The pours that these moves of these colours stand for.
    pub(super) fn pours(&self, moves: impl ExactSizeIterator<Item = (u8, Move)>) -> Vec<Pour> {
        let (mut cups, mut empty_cups) = (self.cups, self.empty_cups.clone());
        let mut pours = Vec::with_capacity(moves.len());
        for (color, Move { empties, last, partials, .. }) in moves {
            let cups = &mut cups[color];
            let between = |PlacePour { from, to }| (cups[from].into(), cups[to].into());
            pours.extend(
                partials.into_iter().flatten().map(between).map(|(from, to)| Pour { from, to }),
            );
            let from = cups[last.from];
            match empties {
                1 => empty_cups.push(from),
                -1 => cups[last.to] = empty_cups.pop().expect("the search counts the empty cups"),
                _ => {}
            }
            pours.push(Pour { from: from.into(), to: cups[last.to].into() });
        }
        pours
    }
}

/// Each colour's runs with their cups, in ascending order of base.
fn runs_by_color(board: &Board) -> PerPlace<(RunState, u8)> {
    let mut runs = Array([Array([(RunState::GONE, 0); PLACES]); MOST_COLORS]);
    let mut counts = Array::<u8, MOST_COLORS>::default();
    let mut bases = [0; MOST_CUPS];
    bases.iter_mut().zip(&board.cups).for_each(|(bases, cup)| *bases = cup.run_bases(board.reveal));
    // Going up level by level finds them in that order.
    for base in 0..LAYERS {
        for (index, cup) in (0..).zip(&board.cups) {
            let bases = bases[usize::from(index)] >> base;
            if bases & 1 == 0 {
                continue;
            }
            let color = cup.layers()[usize::from(base)];
            let len = ((bases >> 1).trailing_zeros() as u8 + 1).min(cup.height() as u8 - base);
            runs[color][counts[color]] = (RunState { stage: Buried, base, len }, index);
            counts[color] += 1;
        }
    }
    runs
}
