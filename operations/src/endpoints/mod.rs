//! The one list of operations. The router, the OpenAPI document, the command line and the
//! bindings are all made from it.
//!
//! Most files hold the operation of their name. The others hold what several operations share:
//! `play` replays a player's moves, `levels` and `wanted` read which levels are asked for, and
//! `shapes` has the common parts of answers.

mod advise;
mod amounts;
mod analyze;
mod campaign;
mod check;
mod daily;
mod draw;
mod flavours;
mod generate;
mod graph;
mod hint;
mod levels;
mod parse;
mod plan;
mod play;
mod read;
mod score;
mod shapes;
mod sheet;
mod solve;
mod stars;
mod wanted;

use std::sync::LazyLock;

pub(crate) use play::{PlayOf, replay};

use crate::draw::Drawn;
use crate::kinds::{HypercupsKind, JugsKind, Kind, WaterSortKind};
use crate::operation::Operation;

/// Every operation, in the order of the docs.
pub fn operations() -> &'static [Operation] {
    static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let mut all = verbs::<WaterSortKind>(solve::operation::<WaterSortKind>());
        all.extend([read::operation(), parse::operation(), advise::operation()]);
        all.extend(campaign::operations());
        all.extend([daily::of_water_sort(), flavours::operation()]);
        all.extend(verbs::<JugsKind>(solve::of_jugs()));
        all.extend([daily::of_jugs(), amounts::operation(), graph::of_jugs()]);
        all.extend(verbs::<HypercupsKind>(solve::operation::<HypercupsKind>()));
        all.extend([daily::of_hypercups(), check::operation(), graph::of_hypercups()]);
        all.push(stars::operation());
        all
    });
    &OPERATIONS
}

/// What every kind answers to.
fn verbs<K: Kind<Puzzle: Drawn>>(solve: Operation) -> Vec<Operation> {
    let mut verbs = vec![
        solve,
        hint::operation::<K>(),
        score::operation::<K>(),
        analyze::operation::<K>(),
        generate::one::<K>(),
        generate::several::<K>(),
        plan::operation::<K>(),
    ];
    verbs.extend(draw::operations::<K>());
    verbs.extend(sheet::operations::<K>());
    verbs
}

/// Ways to build, side by side, what would otherwise hold up the first requests.
pub fn warm_up() -> [fn(); 2] {
    [pourhouse_core::jugs::warm_up, pourhouse_core::water_sort::warm_up]
}
