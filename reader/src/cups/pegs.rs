//! Finds the pegs of a nut or hoop game. Such a game draws no glass, so the outline that was learnt
//! is that of a full stack, and a peg with room on it matches only at its base. It is recognised by
//! that base and by the bare rod above it.

use pourhouse_core::Budget;

use super::edges::{Direction, Edges, Point};
use super::matching::{Match, edge_support, search};
use super::outline::Outline;
use crate::error::{Error, check_time};
use crate::select::best;

/// The longest gap in the edges of a rod, in rows. Threads and joints break them.
const LONGEST_BREAK: i32 = 3;
/// The least strength of a rod's edges. Rods are solid, so fainter lines are background.
const FAINTEST_ROD: u8 = 14;

pub(super) struct Pegs {
    /// The pegs that are not among the stacks that were given.
    pub(super) others: Vec<Match>,
    /// The bases that have no rod of the usual height, such as that of a peg for sale.
    pub(super) bases_alone: Vec<Point>,
    /// A point on the clearest bare rod.
    pub(super) on_rod: Point,
}

/// The bare part of a rod.
#[derive(Clone, Copy)]
struct Rod {
    x: i32,
    /// Its ends, as heights above the bottom of its base.
    from: i32,
    to: i32,
    radius: i32,
}

/// Looks for pegs beside the full `stacks`. `None` unless one is bare for a good part of its height,
/// since a bottle's neck is like a short rod.
pub(super) fn find(
    edges: &Edges,
    outline: &Outline,
    stacks: &[Match],
    budget: &Budget,
) -> Result<Option<Pegs>, Error> {
    let &Outline { width, height, .. } = outline;
    let ys = || stacks.iter().map(|stack| stack.at.1);
    let rows = ys().min().unwrap_or(0) - 2 * height..ys().max().unwrap_or(0) + 4 * height;
    let (mut pegs, mut bases_alone) = (Vec::<(Match, Rod)>::new(), Vec::new());
    let mut more_stacks = Vec::new();
    for base in search(edges, &outline.lowest(width * 3 / 10), rows, budget)? {
        check_time(budget)?;
        let peg = Match { height, top: 1.0, ..base };
        let mut known = stacks.iter().chain(&more_stacks).chain(pegs.iter().map(|(peg, _)| peg));
        if base.bottom < 0.55 || known.any(|known| known.overlaps(&peg, width)) {
            continue;
        }
        match rod(edges, outline, base.at) {
            Some(rod) => pegs.push((peg, rod)),
            // A full stack hides its rod, and matches poorly if it is seen from another angle.
            None if base.is_clear() && Match::new(edges, outline, base.at).walls() >= 0.6 => {
                more_stacks.push(peg);
            }
            None => bases_alone.extend(base.is_clear().then_some(base.at)),
        }
    }
    let long = pegs.iter().filter(|(_, rod)| rod.to - rod.from >= height / 4);
    let clearness =
        |(peg, rod): &&(Match, Rod)| peg.score() + 0.3 * (rod.to - rod.from) as f32 / height as f32;
    let Some(&(peg, rod)) = best(long, clearness) else { return Ok(None) };
    // Buttons and lettering can pass for a base and a rod, but not for ones just like the clearest.
    let levels: Vec<i32> = ys().chain([peg.at.1]).collect();
    let row_of = |peg: &Match| {
        levels.iter().copied().find(|level| (level - peg.at.1).abs() <= 2 + width / 16)
    };
    pegs.retain(|(other, other_rod)| {
        let is_alike = (other_rod.to - rod.to).abs() <= height / 6
            && (other_rod.radius - rod.radius).abs() <= 2 + width / 12;
        if row_of(other).is_some() {
            is_alike || other.is_clear()
        } else {
            is_alike && other.score() >= peg.score() - 0.1
        }
    });
    let on_rod = (rod.x, peg.at.1 - (rod.from + 2 * rod.to) / 3);
    // A base alone is placed less exactly than a whole stack, so it takes the level of its row.
    let levelled =
        |(peg, _): &(Match, Rod)| Match { at: (peg.at.0, row_of(peg).unwrap_or(peg.at.1)), ..*peg };
    more_stacks.retain(|stack| row_of(stack).is_some());
    let others = pegs.iter().map(levelled).chain(more_stacks).collect();
    Ok(Some(Pegs { others, bases_alone, on_rod }))
}

/// The longest pair of close vertical edges that is centred over a base and ends about where a full
/// stack does. `None` if there is none, or if the outline's walls stand beside it, as they do beside
/// the highlights of a glass.
fn rod(edges: &Edges, outline: &Outline, (x, y): Point) -> Option<Rod> {
    let &Outline { width, height, .. } = outline;
    let mut rods = Vec::new();
    for (middle, radius) in (x - 1..=x + 1).flat_map(|x| (2..=width * 3 / 10).map(move |r| (x, r)))
    {
        let is_edged = |&up: &i32| {
            let side = |x: i32| edges.near(Direction::Vertical, x, y - up);
            side(middle - radius).min(side(middle + radius)) >= FAINTEST_ROD
        };
        let heights: Vec<i32> = (0..height * 3 / 2).filter(is_edged).collect();
        let runs = heights.chunk_by(|a, b| b - a <= 1 + LONGEST_BREAK);
        rods.extend(runs.map(|run| Rod {
            x: middle,
            from: run[0],
            to: run[run.len() - 1],
            radius,
        }));
    }
    rods.retain(|rod| (height * 7 / 10..height * 13 / 10).contains(&rod.to));
    let rod = best(rods, |rod| (rod.to - rod.from) as f32)?;
    let walls = [&outline.left, &outline.right].map(|side| {
        let is_high = |&(_, y): &Point| (height * 7 / 10..height * 9 / 10).contains(&-y);
        let high: Vec<Point> = side.iter().copied().filter(is_high).collect();
        edge_support(edges, Direction::Vertical, &high, (x, y))
    });
    (rod.to - rod.from >= (width / 6).max(5) && walls[0].min(walls[1]) < 0.7).then_some(rod)
}
