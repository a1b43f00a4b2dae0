use pourhouse_core::{Code, Error, MoveRange};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::levels::{LevelJson, Pack, SecondOnly, Version};
use crate::kinds::{Kind, Stage};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::{Problem, check_time};

type StageOf<K> = Stage<<K as Kind>::SettingsQuery, <K as Kind>::PuzzleJson>;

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
        .summary("Make a pack from a plan of stages")
        .details(
            "Generator 2 makes the levels of each stage in turn, spread evenly over what its \
             settings allow. No level repeats another, or one in `exclude`. A longer plan begins \
             with the levels of a shorter one. Give each stage a `code`, and stages can also be \
             inserted, removed or moved.\n\nIf all the levels have the same settings, a GET of this \
             address is simpler.",
        )
        .example(|| {
            json!({"stages": [
            {"count": 2, "min_moves": 4, "max_moves": 8}, {"count": 1, "min_moves": 10}]})
        })
        .with_part::<K::StageJson>()
        .with_part::<LevelJson<K>>()
        .generates()
        .searches()
        .slow();
    Operation::new(description, plan::<K>)
}

fn plan<K: Kind>(
    (SecondOnly(options),): (SecondOnly,),
    Json(json): Json<Plan<K::StageJson>>,
    context: &Context,
) -> Result<Answer<Pack<LevelJson<K>>>, Problem> {
    let code = match (Code::read(json.code.as_deref().unwrap_or_default())?, &options.source.code) {
        (Some(_), Some(_)) => {
            let detail = "`code` is given both in the plan and beside it. Give only one.";
            return Err(Problem::invalid("code", detail));
        }
        (own, _) => own.unwrap_or_else(|| options.source.code_or_drawn(context)),
    };
    let mut plan = pourhouse_core::Plan::new(code.clone());
    let stages: Vec<StageOf<K>> = json.stages.into_iter().map(Into::into).collect();
    check_size::<K>(&stages, context)?;
    for (index, stage) in stages.into_iter().enumerate() {
        check_time(context.budget)?;
        add_stage::<K>(&mut plan, stage).map_err(|error| in_list("stages", index, error))?;
    }
    for (index, text) in json.exclude.iter().flatten().enumerate() {
        plan.exclude(text.parse().map_err(|error: Error| in_list("exclude", index, error))?);
    }
    let levels = plan.make(context.workers, context.budget)?;
    let mut pack = options.write_pack::<K>(&code, &levels, Version::Second, context)?;
    for (place, level) in pack.levels.iter_mut().enumerate() {
        level.stage = Some(plan.stage_of(place) as u64);
    }
    Ok(Answer::complete(pack))
}

fn add_stage<K: Kind>(
    plan: &mut pourhouse_core::Plan<K::Settings2>,
    Stage { count, code, like, min_moves, max_moves, settings }: StageOf<K>,
) -> Result<(), Problem> {
    let mut settings = K::read_settings2(settings, MoveRange::new(min_moves, max_moves)?);
    if let Some(like) = like {
        let like = K::read_puzzle(like).map_err(|problem| problem.within("like"))?;
        K::set_template(&mut settings, like);
    }
    Ok(match Code::read(code.as_deref().unwrap_or_default())? {
        Some(code) => plan.add_stage_with_code(settings, count, code),
        None => plan.add_stage(settings, count),
    }?)
}

fn in_list(list: &str, index: usize, error: impl Into<Problem>) -> Problem {
    error.into().within(&format!("{list}[{index}]"))
}

fn check_size<K: Kind>(stages: &[StageOf<K>], context: &Context) -> Result<(), Problem> {
    let total = stages.iter().fold(0, |total: u64, stage| total.saturating_add(stage.count));
    let most = context.limits.max_levels();
    if stages.is_empty() {
        let detail = "The plan has no stages. List at least one, such as {\"count\": 10}.";
        return Err(Problem::invalid("stages", detail));
    }
    if total > most {
        let detail = format!(
            "The stages have {total} levels in all, and the limit is {most}. The command line's \
             `pack` has no limit. Or give each stage a `code` and at most {most} levels, and send \
             them a few at a time, with all earlier levels' fingerprints in `exclude`: that gives \
             the levels that the whole of such a plan would."
        );
        return Err(Problem::over_limit("stages", detail));
    }
    Ok(())
}
