//! The two ways in which a simulated game is refereed: by the packed [`Position`] on the boards
//! that it claims, and by the plain rules on any other. Both give the same score where both apply.

use std::hash::{Hash, Hasher};

use super::position::{BoardFacts, Position};
use crate::water_sort::board::{Board, Pour, Rules};

/// A game in progress. Players choose by what they see, and this says what the rules make of it.
pub(super) trait GameState: Clone {
    /// What the player sees.
    fn position(&self) -> &Position<'_>;

    /// Whether the rules allow a pour that looks possible.
    fn allows(&self, from: usize, to: usize) -> bool;

    /// Each legal pour that goes neither onto its own colour nor into an empty cup.
    fn other_pours(&self, visit: impl FnMut(usize, usize));

    /// Makes a legal pour, and says whether it uncovered a run that had been buried from the start.
    fn pour(&mut self, from: usize, to: usize) -> bool;

    /// Makes a pour that the player only imagines while thinking ahead, so it reveals no hidden
    /// layer.
    fn imagine(&mut self, from: usize, to: usize);

    fn is_won(&self) -> bool;

    /// A hash that is equal for games that have come to the same position.
    fn hash(&self) -> u64;
}

impl GameState for Position<'_> {
    #[inline(always)]
    fn position(&self) -> &Position<'_> {
        self
    }

    #[inline(always)]
    fn allows(&self, _from: usize, _to: usize) -> bool {
        true
    }

    #[inline(always)]
    fn other_pours(&self, _visit: impl FnMut(usize, usize)) {}

    #[inline]
    fn pour(&mut self, from: usize, to: usize) -> bool {
        Position::pour(self, from, to)
    }

    #[inline]
    fn imagine(&mut self, from: usize, to: usize) {
        if Position::pour(self, from, to) {
            self.forget_if_hidden(from);
        }
    }

    #[inline]
    fn is_won(&self) -> bool {
        Position::is_won(self)
    }

    #[inline]
    fn hash(&self) -> u64 {
        Position::hash(self)
    }
}

/// A game that is played on the board itself, with a [`Position`] kept beside it for the player.
#[derive(Clone)]
pub(super) struct PlainGame<'a> {
    board: Board,
    position: Position<'a>,
    /// For each cup, how many of its first layers have never been uncovered.
    buried: Vec<u8>,
}

impl<'a> PlainGame<'a> {
    pub(super) fn new(board: &Board, facts: &'a BoardFacts) -> Self {
        let (mut board, position) = (board.clone(), facts.start());
        if board.rules == Rules::Ball {
            board.rules = Rules::Water;
        }
        let buried = (0..board.cups.len()).map(|cup| position.top(cup).base).collect();
        Self { board, position, buried }
    }
}

impl GameState for PlainGame<'_> {
    fn position(&self) -> &Position<'_> {
        &self.position
    }

    fn allows(&self, from: usize, to: usize) -> bool {
        self.board.load(&Pour { from, to }).is_ok()
    }

    fn other_pours(&self, mut visit: impl FnMut(usize, usize)) {
        for Pour { from, to } in self.board.legal_pours() {
            let (source, target) = (&self.board.cups[from], &self.board.cups[to]);
            if !target.is_empty() && target.top() != source.top() {
                visit(from, to);
            }
        }
    }

    fn pour(&mut self, from: usize, to: usize) -> bool {
        self.board.pour(&Pour { from, to }).expect("players choose only pours that are allowed");
        let source = &self.board.cups[from];
        let base = (source.height() - source.top_run()) as u8;
        let uncovers = base < self.buried[from];
        self.buried[from] = self.buried[from].min(base);
        self.position.copy_pour(&self.board, [from, to], uncovers);
        uncovers
    }

    fn imagine(&mut self, from: usize, to: usize) {
        if self.pour(from, to) {
            self.position.forget_if_hidden(from);
        }
    }

    fn is_won(&self) -> bool {
        self.board.is_won()
    }

    /// The position's hash, and what that leaves out: the layers under the top runs, and all that
    /// is special about each cup.
    fn hash(&self) -> u64 {
        let mut hasher = rustc_hash::FxHasher::default();
        for cup in &self.board.cups {
            (&cup.layers()[..cup.height() - cup.top_run()], cup.traits().shape).hash(&mut hasher);
        }
        self.position.hash() ^ hasher.finish()
    }
}
