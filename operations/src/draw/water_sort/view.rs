//! What a player knows of a board. Every picture is made from this alone, so none can give a
//! hidden layer away.

use pourhouse_core::water_sort::{Board, Cup, CupRule, Goal, Lock, Rules};
use pourhouse_core::{Event, Play};

use super::palette::{Look, looks};

pub(super) struct View {
    pub(super) cups: Vec<SeenCup>,
    /// Colours are numbered by their place here, which is the order in which they were first seen.
    pub(super) looks: Vec<Look>,
    pub(super) rules: Rules,
    pub(super) seals_full_cups: bool,
    pub(super) goal: Goal,
    /// Each colour that the goal names, and how many complete cups it asks of it.
    pub(super) goal_colors: Vec<(usize, usize)>,
    /// Whether the game began with a lock, so that its pictures all leave room for one.
    pub(super) had_locks: bool,
}

pub(super) struct SeenCup {
    pub(super) capacity: usize,
    pub(super) layers: Vec<Layer>,
    pub(super) rule: CupRule,
    pub(super) lock: Option<Lock>,
    pub(super) is_complete: bool,
    /// Whether it is known to be served.
    pub(super) is_served: bool,
    /// Whether it is served, or complete and perhaps served. Which of the two depends on whether
    /// more of its colour is hidden.
    pub(super) is_done: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// `None` for a hidden layer, unless the caller asked to see those.
    pub(super) color: Option<usize>,
    pub(super) is_hidden: bool,
}

impl View {
    /// A board at the start of a game.
    pub(super) fn of(board: &Board) -> Self {
        Self::new(board, board, Sight::at_start(board), false)
    }

    /// A position of `play`. A colour looks the same in all of them.
    pub(super) fn in_game(position: &Board, play: &Play<Board>, shows_hidden: bool) -> Self {
        let (start, mut sight) = (play.start(), Sight::at_start(play.start()));
        let mut events = play.events();
        while sight.colors.len() < start.color_count()
            && let Some((event, position)) = events.next()
        {
            match event {
                Event::Move(pour) => sight.add_visible(&position.cups()[pour.from]),
                Event::Change(_) => position.cups().iter().for_each(|cup| sight.add_visible(cup)),
            }
        }
        if shows_hidden {
            (0..start.color_count() as u8).for_each(|color| sight.add(color));
        }
        Self::new(position, start, sight, shows_hidden)
    }

    fn new(board: &Board, start: &Board, sight: Sight, shows_hidden: bool) -> Self {
        let number = |color: u8| sight.colors.iter().take_while(|&&seen| seen != color).count();
        let knows_all = shows_hidden || board.hidden_layers() == 0;
        let seen = |cup: &Cup| {
            let layer = |(level, &color): (usize, &u8)| {
                let is_hidden = cup.is_hidden(level);
                Layer { color: (shows_hidden || !is_hidden).then(|| number(color)), is_hidden }
            };
            let mut rule = cup.rule();
            rule.only = rule.only.map(|color| number(color) as u8);
            let lock = cup.lock().map(|lock| lock.with_colors(|color| number(color) as u8));
            SeenCup {
                capacity: cup.capacity(),
                layers: cup.layers().iter().enumerate().map(layer).collect(),
                rule,
                lock,
                is_complete: cup.is_complete(),
                is_served: board.is_served(cup) && (knows_all || board.seals_full_cups()),
                is_done: if knows_all { board.is_served(cup) } else { cup.is_complete() },
            }
        };
        let labels: Vec<&str> = sight.colors.iter().map(|&color| board.label(color)).collect();
        let asked = |color| board.goal_colors().filter(|&named| named == color).count();
        let goal_colors = sight.colors.iter().map(|&color| asked(color)).enumerate();
        Self {
            cups: board.cups().iter().map(seen).collect(),
            looks: looks(&labels, sight.at_first, start.hidden_layers() > 0),
            rules: board.rules(),
            seals_full_cups: board.seals_full_cups(),
            goal: board.goal(),
            goal_colors: goal_colors.filter(|&(_, cups)| cups > 0).collect(),
            had_locks: start.cups().iter().any(|cup| cup.lock().is_some()),
        }
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.cups.iter().flat_map(|cup| &cup.layers)
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = usize> {
        (0..self.cups.len()).filter(|&cup| self.cups[cup].rule.target)
    }

    /// The cup and the layer of each key whose lock is still closed.
    pub(super) fn keys(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cups.iter().filter_map(|cup| match cup.lock? {
            Lock::Key { cup, layer } => Some((cup.into(), layer.into())),
            _ => None,
        })
    }
}

impl SeenCup {
    pub(super) fn must_end_empty(&self) -> bool {
        self.rule.spare || !self.rule.receives
    }

    /// The lowest and the highest level of each run of several layers that the player can see.
    pub(super) fn long_runs(&self) -> impl Iterator<Item = (usize, usize)> {
        let runs = self.layers.chunk_by(|a, b| a.color == b.color && !a.is_hidden && !b.is_hidden);
        let spans = runs.scan(0, |level, run| {
            *level += run.len();
            Some((*level - run.len(), *level - 1))
        });
        spans.filter(|(lowest, highest)| lowest < highest)
    }
}

/// The board's colours in the order in which the player meets them. The board's own numbers follow
/// the hidden layers too.
struct Sight {
    colors: Vec<u8>,
    /// How many of them can be seen at the start.
    at_first: usize,
}

impl Sight {
    fn at_start(board: &Board) -> Self {
        let mut sight = Self { colors: Vec::new(), at_first: 0 };
        if board.hidden_layers() == 0 {
            sight.colors.extend(0..board.color_count() as u8);
        }
        for cup in board.cups() {
            sight.add_visible(cup);
            cup.rule().only.into_iter().for_each(|color| sight.add(color));
            cup.lock().and_then(Lock::color).into_iter().for_each(|color| sight.add(color));
        }
        // In the board's own order, the goal's colours would tell which of them is hidden first.
        let mut goal_colors: Vec<u8> = board.goal_colors().collect();
        goal_colors.sort_by_key(|&color| board.label(color));
        goal_colors.into_iter().for_each(|color| sight.add(color));
        Self { at_first: sight.colors.len(), ..sight }
    }

    fn add_visible(&mut self, cup: &Cup) {
        let visible = cup.layers().iter().enumerate().filter(|&(level, _)| !cup.is_hidden(level));
        visible.for_each(|(_, &color)| self.add(color));
    }

    fn add(&mut self, color: u8) {
        if !self.colors.contains(&color) {
            self.colors.push(color);
        }
    }
}
