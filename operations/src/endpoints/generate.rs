use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{LevelJson, LevelOptions, Pack, giving_levels, pack_size};
use super::wanted::Wanted;
use crate::draw::Drawn;
use crate::kinds::{Kind, WaterSortKind};
use crate::operation::{Answer, Context, Description, FormatOption, Operation, OrImage};
use crate::problem::Problem;

const READY_MADE: &str = "For a ready-made series that needs no settings, use `levels`.";

#[derive(Deserialize, IntoParams)]
struct PackSize {
    /// How many levels: 10 by default. A server makes at most 100.
    #[param(minimum = 1, maximum = 100)]
    count: Option<u64>,
}

pub(super) fn one<K: Kind<Puzzle: Drawn>>() -> Operation {
    let description = Description::of_kind::<K>("generate")
        .summary(format_args!("Make a {} level", K::NOUN))
        .details(
            "Makes a solvable puzzle whose fewest moves lie in the range asked. A range that \
             cannot be met is refused with what to widen. Running out of time is a 503, never \
             another puzzle.\n\nTwo calls may give the same puzzle. For several that differ, use \
             `pack`.",
        )
        .details_for::<WaterSortKind>(READY_MADE)
        .generates();
    Operation::new(giving_levels(description), generate::<K>)
}

fn generate<K: Kind<Puzzle: Drawn>>(
    (wanted, options, FormatOption(style)): (Wanted<K>, LevelOptions, FormatOption),
    (): (),
    context: &Context,
) -> Result<Answer<OrImage<LevelJson<K>>>, Problem> {
    let level = wanted.level(&options.source.code_or_drawn(context), context)?;
    options.write_as::<K>(style, &level, None, wanted.version(), context)
}

pub(super) fn several<K: Kind>() -> Operation {
    let description = Description::of_kind::<K>("pack")
        .summary(format_args!("Make a pack of {} levels", K::NOUN))
        .details(
            "Makes several levels, no two alike. A smaller pack is the start of a larger one, and \
             each level's own code makes it again through `generate` with the same settings.\n\nAll \
             have the same settings. For a pack that grows harder, post a plan to this address.",
        )
        .details_for::<WaterSortKind>(READY_MADE)
        .with_part::<LevelJson<K>>()
        .generates();
    Operation::new(giving_levels(description), pack::<K>)
}

fn pack<K: Kind>(
    (size, wanted, options): (PackSize, Wanted<K>, LevelOptions),
    (): (),
    context: &Context,
) -> Result<Answer<Pack<LevelJson<K>>>, Problem> {
    let (code, version) = (options.source.code_or_drawn(context), wanted.version());
    let levels = wanted.pack(&code, pack_size(size.count, context)?, context)?;
    options.write_pack::<K>(&code, &levels, version, context).map(Answer::complete)
}
