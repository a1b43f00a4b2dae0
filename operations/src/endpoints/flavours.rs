use pourhouse_core::water_sort;
use serde::Serialize;
use utoipa::ToSchema;

use crate::kinds::water_sort::Flavour;
use crate::kinds::{Kind, WaterSortKind};
use crate::operation::{Answer, Context, Description, Operation};
use crate::problem::Problem;

/// The built-in colours.
#[derive(Serialize, ToSchema)]
struct Flavours {
    /// Those of both generators. Each has a name and a letter of its own.
    flavours: Vec<Flavour>,
}

pub(super) fn operation() -> Operation {
    let path = WaterSortKind::path("flavours");
    let description = Description::new(path, "listWaterSortFlavours", WaterSortKind::TAG)
        .summary("List the built-in colours")
        .details(
            "Gives every flavour that a level's `palette` can hold, with its colour and its fruit.",
        )
        .repeatable();
    Operation::new(description, flavours)
}

fn flavours((): (), (): (), _: &Context) -> Result<Answer<Flavours>, Problem> {
    let flavours = water_sort::Flavour::known().map(Flavour::from).collect();
    Ok(Answer::complete(Flavours { flavours }))
}
