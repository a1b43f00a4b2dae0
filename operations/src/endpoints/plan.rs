use pourhouse_core::{Code, Error, MoveRange};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::levels::{LevelJson, LevelOptions, Pack};
use crate::kinds::{Kind, Stage};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::Problem;

/// The levels that a pack is to hold.
#[derive(Deserialize, ToSchema)]
struct Plan<S> {
    /// The same code and plan give the same pack in every release. Without one, a code is drawn.
    #[schema(max_length = 100)]
    code: Option<String>,
    /// A server makes at most 100 levels in all.
    #[schema(min_items = 1)]
    stages: Vec<S>,
    /// The fingerprints of puzzles to keep out, such as those of earlier packs.
    exclude: Option<Vec<String>>,
}

pub(super) fn operation<K: Kind>() -> Operation {
    let description = Description::of_kind::<K>("pack")
        .id(format_args!("plan{}Pack", K::NAME))
        .summary("Make one from a plan")
        .details(
            "Generator 2 makes the levels of each stage in turn, spread evenly over what its \
             settings allow. No level repeats another, or one in `exclude`. A longer plan begins \
             with the levels of a shorter one.",
        )
        .example(|| {
            json!({"stages": [
            {"count": 2, "min_moves": 4, "max_moves": 8}, {"count": 1, "min_moves": 10}]})
        })
        .with_part::<K::StageJson>()
        .with_part::<LevelJson<K>>()
        .generates()
        .searches();
    Operation::new(description, plan::<K>)
}

fn plan<K: Kind>(
    (options,): (LevelOptions,),
    Json(json): Json<Plan<K::StageJson>>,
    context: &Context,
) -> Result<Answer<Pack<LevelJson<K>>>, Problem> {
    let version = options.source.second_only("follows a plan")?;
    let code = match (Code::read(json.code.as_deref().unwrap_or_default())?, &options.source.code) {
        (Some(_), Some(_)) => {
            let detail = "`code` is given both in the plan and beside it. Give only one.";
            return Err(Problem::invalid("code", detail));
        }
        (own, _) => own.unwrap_or_else(|| options.source.code_or_drawn(context)),
    };
    let mut plan = pourhouse_core::Plan::new(code.clone());
    let stages: Vec<Stage<K::SettingsQuery>> = json.stages.into_iter().map(Into::into).collect();
    check_size(&stages, context)?;
    for (index, Stage { count, min_moves, max_moves, settings }) in stages.into_iter().enumerate() {
        MoveRange::new(min_moves, max_moves)
            .and_then(|moves| plan.add_stage(K::read_settings2(settings, moves), count))
            .map_err(|error| in_list("stages", index, error))?;
    }
    for (index, text) in json.exclude.iter().flatten().enumerate() {
        plan.exclude(text.parse().map_err(|error| in_list("exclude", index, error))?);
    }
    let levels = plan.make(context.workers, context.budget)?;
    options.write_pack::<K>(&code, &levels, version, context).map(Answer::complete)
}

fn in_list(list: &str, index: usize, error: Error) -> Problem {
    Problem::from(error).within(&format!("{list}[{index}]"))
}

fn check_size<S>(stages: &[Stage<S>], context: &Context) -> Result<(), Problem> {
    let total = stages.iter().fold(0, |total: u64, stage| total.saturating_add(stage.count));
    let most = context.limits.max_levels();
    if stages.is_empty() {
        let detail = "The plan has no stages. List at least one, such as {\"count\": 10}.";
        return Err(Problem::invalid("stages", detail));
    }
    if total > most {
        let detail = format!(
            "The stages have {total} levels in all, and the limit is {most}. Ask for the rest in \
             another plan, with these levels' fingerprints in its `exclude`."
        );
        return Err(Problem::over_limit("stages", detail));
    }
    Ok(())
}
