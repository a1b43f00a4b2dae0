//! The scale of difficulty: from the simulated players' chances to a score.

use super::game_state::{GameState, PlainGame};
use super::players::Player::{self, Careful, Careless, Casual};
use super::position::{BoardFacts, Position};
use super::simulation::{ALL, play};
use crate::budget::Stopped;
use crate::rng::SeededRng;
use crate::water_sort::board::standard_order::standard_board;
use crate::water_sort::{Board, Cup, Difficulty, Rules};
use crate::{Budget, Error};

/// The players, and how many positions of each are followed at a time.
struct Panel {
    players: [(Player, usize); 3],
    /// Whether a player who wins no game plays again, following three times as many positions.
    retries: bool,
    /// For a player who still wins no game, the chance is taken to be `WinShare::nearly_won` halved
    /// this many times. A wider panel halves more often, because winning nothing among many
    /// positions is stronger evidence than among few.
    halvings: u32,
}

const FULL: Panel =
    Panel { players: [(Careless, 64), (Casual, 36), (Careful, 36)], retries: true, halvings: 8 };
const ROUGH: Panel =
    Panel { players: [(Careless, 8), (Casual, 6), (Careful, 5)], retries: false, halvings: 1 };

/// The score, in tenths of a point, for a chance of winning of 1, 1/2, 1/4 and so on. Chances in
/// between are interpolated linearly. The long tail is what tells hard boards from very hard ones.
const POINTS: [u64; 33] = [
    0, 320, 500, 620, 703, 762, 806, 839, 865, 886, 903, 917, 928, 937, 945, 952, 958, 963, 968,
    972, 976, 979, 982, 985, 987, 989, 991, 993, 995, 997, 998, 999, 1000,
];

/// How hard a board is, on a scale that holds for any size, rules and special cups.
///
/// It is simulated, and depends on neither the order of the cups nor the names of the colours. It
/// proves nothing: a board that cannot be won only gets a high score.
///
/// ```
/// use pourhouse_core::Budget;
/// use pourhouse_core::water_sort::{Grade, difficulty};
///
/// let found = difficulty(&"ABAB/BABA/-/-".parse()?, &Budget::default())?;
/// assert_eq!((found.grade, found.win_rate()), (Grade::Easy, 1.0));
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
pub fn difficulty(board: &Board, budget: &Budget) -> Result<Difficulty, Error> {
    Ok(rate(&standard_board(board, budget)?, &FULL, budget)?)
}

/// An estimate of [`difficulty`] that takes a fifth of the time, and is often off by ten points.
pub(super) fn rough_difficulty(board: &Board, budget: &Budget) -> Result<Difficulty, Stopped> {
    rate(board, &ROUGH, budget)
}

fn rate(board: &Board, panel: &Panel, budget: &Budget) -> Result<Difficulty, Stopped> {
    let facts = BoardFacts::new(board);
    if Position::claims(board.features()) {
        rate_from(&facts.start(), board, panel, budget)
    } else {
        rate_from(&PlainGame::new(board, &facts), board, panel, budget)
    }
}

fn rate_from(
    start: &impl GameState,
    board: &Board,
    panel: &Panel,
    budget: &Budget,
) -> Result<Difficulty, Stopped> {
    let mut rng = SeededRng::for_bytes(&[], "players 2");
    let (mut won, mut tenths) = (0, 0);
    for (player, width) in panel.players {
        let mut games = play(start, player, width, &mut rng, budget)?;
        if games.won == 0 && panel.retries {
            games = play(start, player, 3 * width, &mut rng, budget)?;
        }
        won += games.won;
        tenths +=
            points(if games.won > 0 { games.won } else { games.nearly_won >> panel.halvings });
    }
    (won, tenths) = (won / 3, tenths / 3);
    // Length counts too. Every six pours move the score 1% of the remaining way to 100, up to 10%.
    tenths += (1000 - tenths) * least_pours(board.cups(), board.rules()).min(60) / 600;
    Ok(Difficulty::simulated(((tenths + 5) / 10) as u8, ((won * 10_000 + ALL / 2) / ALL) as u16))
}

/// The score for a share of games won, in tenths of a point.
fn points(share: u64) -> u64 {
    let halvings = (ALL / share.max(1)).ilog2() as usize;
    let Some(&[upper, lower]) = POINTS.get(halvings..halvings + 2) else { return 1000 };
    let top = ALL >> halvings;
    upper + (lower - upper) * (top - share) / (top / 2)
}

/// A lower bound on the pours: whatever lies on another colour must be poured at least once.
fn least_pours(cups: &[Cup], rules: Rules) -> u64 {
    let upper_runs = cups.iter().flat_map(|cup| cup.layers().chunk_by(u8::eq).skip(1));
    upper_runs.map(|run| if rules == Rules::Ball { run.len() as u64 } else { 1 }).sum()
}
