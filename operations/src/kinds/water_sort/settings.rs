//! The settings of water-sort levels.

use std::fmt;

use pourhouse_core::MoveRange;
use pourhouse_core::water_sort::{Settings, Settings2};
use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};

use super::label::Label;
use super::level::Grade;
use super::shapes::{Rules, WaterSortPuzzle};
use super::special::Reveal;
use crate::kinds::settings::settings;

settings!(WaterSortSettings, WaterSortStage, WaterSortPuzzle {
    /// 2 to 20; 5 by default. In generator 2, more if five give no level of the grade or score.
    colors: u64 [minimum = 2, maximum = 20],
    /// The layers in a cup: 3 to 8; 4 by default.
    capacity: u64 [minimum = 3, maximum = 8],
    /// Plain empty cups: 1 to 4; 2 by default. Beside special empty cups that hold a cupful between
    /// them, 0 to 4, and 1 by default.
    empty_cups: u64 [maximum = 4],
    /// `water` by default. `whole_run` selects generator 2.
    rules: Rules,
    /// The grade; any by default.
    difficulty: Grade,
    /// Instead of `difficulty`, the lowest difficulty score. Selects generator 2.
    min_score: u64 [maximum = 100],
    /// The highest difficulty score. Levels spread evenly over the range. Selects generator 2.
    max_score: u64 [maximum = 100],
    /// Your own colour names, separated by commas. A level of n colours uses the first n. Selects
    /// generator 2.
    palette: Names [value_type = Option<String>],
    /// How many layers are hidden: at most all but each cup's top one. Selects generator 2.
    hidden_layers: u64,
    /// With `false`, only levels that are proved to need no luck. They hide their layers in whichever
    /// places serve. `true` is refused. Selects generator 2.
    needs_luck: bool,
    /// How hidden layers come to light; `layer` by default. Selects generator 2.
    reveal: Reveal,
    /// How many full cups are locked until a colour is complete: at most half of `colors`. Selects
    /// generator 2.
    locked_cups: u64,
    /// How many more empty cups there are that give nothing back. Selects generator 2.
    receive_only_cups: u64 [maximum = 4],
    /// How many more empty cups there are that take only one colour. Selects generator 2.
    one_color_cups: u64 [maximum = 4],
    /// How many more empty cups there are that must end empty. Selects generator 2.
    spare_cups: u64 [maximum = 4],
    /// The layers that a spare holds: 1 by default, at most `capacity`. Selects generator 2.
    spare_capacity: u64 [minimum = 1],
},
    /// A template. The stage's levels are this puzzle with its layers dealt anew. Beside it, only the
    /// moves, the score or grade, and `needs_luck` may be set.
    like
);

impl WaterSortSettings {
    /// The first of those given that generator 1 lacks.
    pub(super) fn newer(&self) -> Option<&'static str> {
        let given = [
            ("min_score", self.min_score.is_some()),
            ("max_score", self.max_score.is_some()),
            ("palette", self.palette.is_some()),
            ("hidden_layers", self.hidden_layers.is_some()),
            ("needs_luck", self.needs_luck.is_some()),
            ("reveal", self.reveal.is_some()),
            ("locked_cups", self.locked_cups.is_some()),
            ("receive_only_cups", self.receive_only_cups.is_some()),
            ("one_color_cups", self.one_color_cups.is_some()),
            ("spare_cups", self.spare_cups.is_some()),
            ("spare_capacity", self.spare_capacity.is_some()),
            ("rules=whole_run", self.rules == Some(Rules::WholeRun)),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    pub(super) fn basic(&self, moves: MoveRange) -> Settings {
        let mut settings = Settings::default();
        (settings.colors, settings.capacity) = (self.colors, self.capacity);
        settings.empty_cups = self.empty_cups;
        settings.rules = self.rules.map(Into::into).unwrap_or_default();
        settings.difficulty = self.difficulty.map(Into::into);
        settings.moves = moves;
        settings
    }

    pub(super) fn all(self, moves: MoveRange) -> Settings2 {
        let mut settings = Settings2::default();
        settings.basic = self.basic(moves);
        (settings.min_score, settings.max_score) = (self.min_score, self.max_score);
        settings.palette = self.palette.map(|Names(names)| names).filter(|names| !names.is_empty());
        settings.hidden_layers = self.hidden_layers.unwrap_or(0);
        settings.needs_luck = self.needs_luck;
        settings.reveal = self.reveal.map(Into::into).unwrap_or_default();
        settings.locked_cups = self.locked_cups.unwrap_or(0);
        settings.receive_only_cups = self.receive_only_cups.unwrap_or(0);
        settings.one_color_cups = self.one_color_cups.unwrap_or(0);
        settings.spare_cups = self.spare_cups.unwrap_or(0);
        settings.spare_capacity = self.spare_capacity;
        settings
    }
}

/// Text with commas between the names or, in a body, a list of them.
struct Names(Vec<String>);

/// Far more than a level can use, and few enough to keep for each stage.
const MOST_NAMES: usize = 64;

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Names {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("colour names with commas between them")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(text.split_terminator(',').take(MOST_NAMES).map(String::from).collect()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while let Some(Label(name)) = names.next_element()?.filter(|_| self.0.len() < MOST_NAMES) {
            self.0.push(name.into());
        }
        Ok(self)
    }
}
