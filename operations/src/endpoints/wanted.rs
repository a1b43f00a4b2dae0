use pourhouse_core::{Code, Generator, MoveRange};
use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{Source, Version};
use crate::input::{Arguments, Parameter};
use crate::kinds::{Kind, LevelOf};
use crate::operation::{Context, Group, Query};
use crate::problem::Problem;

#[derive(Deserialize, IntoParams)]
struct Range {
    /// The least that the fewest moves may be.
    min_moves: Option<u64>,
    /// The most that the fewest moves may be.
    max_moves: Option<u64>,
}

/// A kind's settings and the range of moves, for the generator that they ask for.
pub(super) enum Wanted<K: Kind> {
    First(K::Settings),
    Second(K::Settings2),
}

impl<K: Kind> Group for Wanted<K> {
    fn parameters() -> Vec<Parameter> {
        <(K::SettingsQuery, Range)>::parameters()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let (settings, Range { min_moves, max_moves }, Source { version, .. }) =
            Query::read(arguments)?;
        let moves = MoveRange::new(min_moves, max_moves)?;
        match (version, K::newer_setting(&settings)) {
            (Some(Version::First), Some(setting)) => {
                let detail =
                    format!("Generator 1 has no `{setting}`. Leave it or `generator` out.");
                let name = setting.split_once('=').map_or(setting, |(name, _)| name);
                Err(Problem::invalid(name, detail))
            }
            (None | Some(Version::First), None) => {
                Ok(Self::First(K::read_settings(settings, moves)))
            }
            _ => Ok(Self::Second(K::read_settings2(settings, moves))),
        }
    }
}

impl<K: Kind> Wanted<K> {
    pub(super) fn version(&self) -> Version {
        if matches!(self, Self::First(_)) { Version::First } else { Version::Second }
    }

    pub(super) fn level(&self, code: &Code, context: &Context) -> Result<LevelOf<K>, Problem> {
        Ok(match self {
            Self::First(settings) => settings.generate(code, context.budget)?,
            Self::Second(settings) => settings.generate(code, context.budget)?,
        })
    }

    pub(super) fn pack(
        &self,
        code: &Code,
        count: u64,
        context: &Context,
    ) -> Result<Vec<LevelOf<K>>, Problem> {
        let Context { workers, budget, .. } = *context;
        Ok(match self {
            Self::First(settings) => settings.pack(code, count, workers, budget)?,
            Self::Second(settings) => settings.pack(code, count, workers, budget)?,
        })
    }
}
