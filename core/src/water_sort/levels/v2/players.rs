//! The simulated players: how likely each is to make each pour. None undoes a pour, and none knows
//! a hidden layer before it is revealed.

use super::game_state::GameState;
use super::position::{Position, has};
use crate::water_sort::sets::cups_in;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    /// Makes any pour that does something, with a slight liking for those that join colours.
    Careless,
    /// Nearly always joins colours first, and gives an empty cup to a colour that shows often.
    Casual,
    /// Makes the [`obvious`] pours, and otherwise looks ahead at what each choice would lead to.
    Careful,
}

/// What a pour does, as a player sees it. The variants run from the most useful to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    /// Adds to a cup of one colour, where that colour can end.
    Gather,
    /// Moves a run off other colours, and onto its own.
    Stack,
    /// Empties a cup, onto its colour elsewhere.
    Clear,
    /// Moves a run off other colours, and into an empty cup.
    Start,
    /// Moves part of a run, when the rest of the run has room somewhere too.
    Split,
    /// Moves a whole run off other colours and onto yet another, in a cup that takes any.
    Park,
    /// Moves part of a run when the rest has nowhere to go, or moves all of a cup into another sort
    /// of empty cup.
    Shift,
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) from: usize,
    pub(super) to: usize,
    /// The pour's chance is in proportion to this.
    pub(super) weight: u64,
    purpose: Purpose,
}

impl Choice {
    /// Whether this pour is *idle*, which means that pours like it could go on for ever.
    ///
    /// Any other pour makes progress, because it lowers one of the following counts and raises none
    /// that comes earlier: the runs that still lie as they were dealt, the cups in use, the cups
    /// that are not a home for what they hold, and the cups that are not complete.
    pub(super) fn is_idle(&self) -> bool {
        self.purpose >= Purpose::Split
    }
}

/// How many pours the careful player sees ahead, after the one that it weighs.
const FORESIGHT: u64 = 5;

impl Player {
    /// Fills `choices` with the pours that the player might make, which are none if it is stuck.
    pub(super) fn choose(self, game: &impl GameState, may_idle: bool, choices: &mut Vec<Choice>) {
        let position = game.position();
        choices.clear();
        let mut add = |from, to, purpose| {
            if !game.allows(from, to) {
                return;
            }
            let choice = Choice { from, to, weight: 1, purpose };
            let color = position.top(from).color;
            // Once one run goes into a cup that holds its whole colour, the other top runs of that
            // colour follow. So it makes no difference which goes first, and they are one choice.
            let is_twin = |other: &&mut Choice| {
                (other.to, other.purpose, position.top(other.from).color) == (to, purpose, color)
            };
            if matches!(purpose, Purpose::Gather | Purpose::Start)
                && position.holds_all(to, color)
                && let Some(twin) = choices.iter_mut().find(is_twin)
            {
                twin.weight += 1;
            } else if may_idle || !choice.is_idle() {
                choices.push(choice);
            }
        };
        joins(position, &mut add);
        starts(position, &mut add);
        game.other_pours(|from, to| {
            let source = position.top(from);
            let parks = !source.is_pure() && source.len() <= position.room(to);
            add(from, to, if parks { Purpose::Park } else { Purpose::Shift });
        });
        let better = if self == Self::Careless { Purpose::Stack } else { Purpose::Split };
        if choices.iter().any(|choice| choice.purpose <= better) {
            choices.retain(|choice| choice.purpose < Purpose::Shift);
        }
        if choices.len() > 1 {
            choices.iter_mut().for_each(|choice| choice.weight *= self.weight(game, choice));
        }
    }

    /// Makes a pour, and then all the [`obvious`] pours that follow. The careless player notices
    /// only those into the cup that it has just poured into.
    pub(super) fn make(self, choice: &Choice, game: &mut impl GameState) {
        game.pour(choice.from, choice.to);
        let noticed = if self == Self::Careless { 1 << choice.to } else { u64::MAX };
        while let Some((from, to)) = obvious(game, noticed) {
            game.pour(from, to);
        }
    }

    fn weight(self, game: &impl GameState, choice: &Choice) -> u64 {
        let position = game.position();
        let color = position.top(choice.from).color;
        match (self, choice.purpose) {
            (Self::Careless, Purpose::Gather | Purpose::Stack) => 6,
            (Self::Careless, Purpose::Clear) => 3,
            (Self::Careless, _) | (Self::Casual, Purpose::Park) => 1,
            (Self::Casual, Purpose::Start) => {
                u64::from((position.showing(color) & position.sources()).count_ones()).min(4)
            }
            (Self::Casual, Purpose::Gather | Purpose::Stack) => 48,
            (Self::Casual, _) => 16,
            (Self::Careful, _) => 1 << evaluation(game, choice).min(24),
        }
    }
}

/// The careful player's rating of a pour. It imagines the pour and the plainest joins that follow,
/// where a *join* is a pour onto the same colour. Each join off a mixed cup scores one point, and
/// each cup that is empty at the end scores three.
fn evaluation(game: &impl GameState, choice: &Choice) -> u64 {
    let (mut game, mut joined) = (game.clone(), u64::from(choice.purpose <= Purpose::Stack));
    game.imagine(choice.from, choice.to);
    for _ in 0..FORESIGHT {
        let Some((from, to)) = obvious(&game, u64::MAX).or_else(|| plainest(&game)) else { break };
        joined += u64::from(game.position().top(from).base > 0);
        game.imagine(from, to);
    }
    joined + 3 * u64::from(game.position().empty_targets().count_ones().min(4))
}

/// The first *obvious* pour into one of `cups`: a whole run onto a pure cup in which its colour can
/// end.
fn obvious(game: &impl GameState, cups: u64) -> Option<(usize, usize)> {
    let position = game.position();
    cups_in(position.homes_begun() & cups).find_map(|to| {
        let sources = position.showing(position.top(to).color) & position.sources() & !(1 << to);
        let fits =
            |&from: &usize| position.top(from).len() <= position.room(to) && game.allows(from, to);
        Some((cups_in(sources).find(fits)?, to))
    })
}

/// The best pour of a whole run onto its colour.
fn plainest(game: &impl GameState) -> Option<(usize, usize)> {
    let mut best = (Purpose::Start, None);
    joins(game.position(), &mut |from, to, purpose| {
        if purpose < best.0 && game.allows(from, to) {
            best = (purpose, Some((from, to)));
        }
    });
    best.1
}

/// Each pour onto its own colour.
fn joins(position: &Position, visit: &mut impl FnMut(usize, usize, Purpose)) {
    for to in cups_in(position.targets()) {
        let (target, room) = (position.top(to), position.room(to));
        if !has(position.takers(target.color), to) {
            continue;
        }
        let is_home = has(position.homes_begun(), to);
        for from in cups_in(position.showing(target.color) & position.sources() & !(1 << to)) {
            let source = position.top(from);
            let fits = source.len() <= room;
            let is_settled = source.base == 0 && position.room(from) == 0;
            let purpose = match source.base {
                _ if position.would_misplace(from, to) => continue,
                _ if is_home && (fits || !is_settled) => Purpose::Gather,
                _ if !fits => partial(position, from),
                0 => Purpose::Clear,
                _ => Purpose::Stack,
            };
            visit(from, to, purpose);
        }
    }
}

/// Each pour into an empty cup. Of like cups, only the first is used.
fn starts(position: &Position, visit: &mut impl FnMut(usize, usize, Purpose)) {
    let mut empty = position.empty_targets();
    while let Some(to) = cups_in(empty).next() {
        empty &= !position.alike(to);
        for from in cups_in(position.sources()) {
            let source = position.top(from);
            let purpose = match source.base {
                _ if !has(position.takers(source.color), to) => continue,
                _ if position.would_misplace(from, to) => continue,
                0 if has(position.alike(to), from) => continue,
                _ if source.len() > position.room(to) => partial(position, from),
                0 if position.is_home(from, source.color) => Purpose::Shift,
                0 if position.is_home(to, source.color) => Purpose::Gather,
                0 => Purpose::Shift,
                _ => Purpose::Start,
            };
            visit(from, to, purpose);
        }
    }
}

/// The purpose of a pour that moves only part of a run.
fn partial(position: &Position, from: usize) -> Purpose {
    let source = position.top(from);
    let alike = position.showing(source.color) & position.targets() & !(1 << from);
    let short = cups_in(position.empty_targets()).filter(|&cup| position.room(cup) < source.len());
    let others = cups_in(alike).chain(short).filter(|&cup| has(position.takers(source.color), cup));
    let room: usize = others.map(|cup| usize::from(position.room(cup))).sum();
    if room >= source.len().into() { Purpose::Split } else { Purpose::Shift }
}
