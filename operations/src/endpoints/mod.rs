//! The one table of operations. The router, the OpenAPI document, the command line and the
//! bindings are all made from it. Each file holds an operation, or what several of them share.

mod advise;
mod amounts;
mod analyze;
mod campaign;
mod check;
mod daily;
mod draw;
mod generate;
mod graph;
mod hint;
mod levels;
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
    static TABLE: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let mut table = verbs::<WaterSortKind>(solve::operation::<WaterSortKind>());
        table.push(read::operation());
        table.push(advise::operation());
        table.extend(campaign::operations());
        table.push(daily::of_water_sort());
        table.extend(verbs::<JugsKind>(solve::of_jugs()));
        table.extend([daily::of_jugs(), amounts::operation(), graph::of_jugs()]);
        table.extend(verbs::<HypercupsKind>(solve::operation::<HypercupsKind>()));
        table.extend([daily::of_hypercups(), check::operation(), graph::of_hypercups()]);
        table.push(stars::operation());
        table
    });
    &TABLE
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
