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

/// Every operation, in the order of the docs: each kind's everyday routes, and then the rest.
pub fn operations() -> &'static [Operation] {
    static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let mut all = Vec::from(campaign::operations());
        all.extend(verbs::<WaterSortKind>(
            daily::of_water_sort(),
            solve::operation::<WaterSortKind>(),
        ));
        all.push(flavours::operation());
        all.extend(verbs::<JugsKind>(daily::of_jugs(), solve::of_jugs()));
        all.push(amounts::operation());
        all.extend(verbs::<HypercupsKind>(
            daily::of_hypercups(),
            solve::operation::<HypercupsKind>(),
        ));
        all.extend([check::operation(), stars::operation()]);

        all.extend(sheet::operations::<WaterSortKind>());
        all.extend(sheet::operations::<JugsKind>());
        all.extend(sheet::operations::<HypercupsKind>());
        all.extend([graph::of_jugs(), graph::of_hypercups()]);
        all.extend([read::operation(), advise::operation(), parse::operation()]);
        all
    });
    &OPERATIONS
}

/// What every kind answers to, in the order in which a game needs them.
fn verbs<K: Kind<Puzzle: Drawn>>(daily: Operation, solve: Operation) -> Vec<Operation> {
    let mut verbs = vec![
        generate::one::<K>(),
        daily,
        hint::operation::<K>(),
        score::operation::<K>(),
        solve,
        analyze::operation::<K>(),
        generate::several::<K>(),
        plan::operation::<K>(),
    ];
    verbs.extend(draw::operations::<K>());
    verbs
}

/// Ways to build, side by side, what would otherwise hold up the first requests.
pub fn warm_up() -> [fn(); 2] {
    [pourhouse_core::jugs::warm_up, pourhouse_core::water_sort::warm_up]
}
