//! Generator 2's settings, and the checks on them.

use std::ops::RangeInclusive;

use super::frame::Frame;
use super::palette;
use super::shape::Shape;
use super::template::Template;
use super::wanted::Wanted;
use crate::Error;
use crate::error::in_range;
use crate::water_sort::{Board, Reveal, Rules, Settings};

pub(super) const DEFAULT_COLORS: u64 = 5;

/// What kind of level generator 2 is to make.
///
/// ```
/// use pourhouse_core::water_sort::Settings2;
/// use pourhouse_core::{Budget, Code, Generator};
///
/// let mut settings = Settings2::default();
/// settings.basic.colors = Some(8);
/// (settings.min_score, settings.max_score, settings.locked_cups) = (Some(40), Some(60), 1);
/// let level = settings.generate(&Code::classic(), &Budget::default())?;
/// assert!((40..=60).contains(&level.details.difficulty.score));
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings2 {
    /// The settings that generator 1 has too. `empty_cups` counts only the plain empty cups. If the
    /// special ones hold a cupful between them, it is 1 by default and may be 0. If `colors` is not
    /// given, and five colours cannot reach the wanted grade or score, more are used.
    pub basic: Settings,
    /// Instead of a grade, the lowest score.
    pub min_score: Option<u64>,
    /// Instead of a grade, the highest score.
    pub max_score: Option<u64>,
    /// Names for the colours, of which a level uses the first. Flavours by default.
    pub palette: Option<Vec<String>>,
    /// How many layers are hidden: at most all but each cup's top one.
    pub hidden_layers: u64,
    /// How they come to light.
    pub reveal: Reveal,
    /// With `Some(false)`, the level is proved not to [need luck](crate::water_sort::needs_luck), and
    /// hides its layers in whichever places serve. `Some(true)` is refused.
    pub needs_luck: Option<bool>,
    /// How many full cups are locked until a colour is complete: at most half of them, and none if
    /// there are only two.
    pub locked_cups: u64,
    /// How many empty cups give nothing back: at most 4.
    pub receive_only_cups: u64,
    /// How many empty cups take only one colour: at most 4.
    pub one_color_cups: u64,
    /// How many empty cups must end empty: at most 4.
    pub spare_cups: u64,
    /// The layers that a spare holds: 1 by default, at most the others' capacity.
    pub spare_capacity: Option<u64>,
    /// A template. A level is this board with its layers dealt anew: it keeps the cups, each as full,
    /// the colours, the rules, the goal and the special cups. Only the moves, the score or grade, and
    /// `needs_luck` may be set beside it.
    pub like: Option<Board>,
}

impl From<Settings> for Settings2 {
    fn from(basic: Settings) -> Self {
        Self { basic, ..Self::default() }
    }
}

impl Settings2 {
    pub(super) fn wanted(&self) -> Result<Wanted, Error> {
        if self.needs_luck == Some(true) {
            let detail =
                "`needs_luck` can only be false. Leave it out for levels that may need luck.";
            return Err(Error::invalid("needs_luck", detail));
        }
        Ok(Wanted { frame: self.frame()?, moves: self.basic.moves, scores: self.scores()? })
    }

    fn frame(&self) -> Result<Frame, Error> {
        if let Some(board) = &self.like {
            return match self.first_of_shape() {
                Some(field) => Err(beside_template(field)),
                None => {
                    Ok(Frame::Template(Template::new(board, self.needs_luck.is_some())?.into()))
                }
            };
        }
        let shape = self.shape()?;
        if let Some(names) = &self.palette {
            palette::check(names, shape.colors)?;
        }
        Ok(Frame::Shape(shape))
    }

    /// The first setting that is given, of those that a template settles.
    fn first_of_shape(&self) -> Option<&'static str> {
        let given = [
            ("colors", self.basic.colors.is_some()),
            ("capacity", self.basic.capacity.is_some()),
            ("empty_cups", self.basic.empty_cups.is_some()),
            ("rules", self.basic.rules != Rules::default()),
            ("palette", self.palette.is_some()),
            ("hidden_layers", self.hidden_layers > 0),
            ("reveal", self.reveal != Reveal::default()),
            ("locked_cups", self.locked_cups > 0),
            ("receive_only_cups", self.receive_only_cups > 0),
            ("one_color_cups", self.one_color_cups > 0),
            ("spare_cups", self.spare_cups > 0),
            ("spare_capacity", self.spare_capacity.is_some()),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    pub(super) fn shape(&self) -> Result<Shape, Error> {
        let count = |field, value, range| in_range(field, value, range).map(|value| value as usize);
        let colors = in_range("colors", self.basic.colors.unwrap_or(DEFAULT_COLORS), 2..=20)?;
        let capacity = in_range("capacity", self.basic.capacity.unwrap_or(4), 3..=8)?;
        let receive_only_cups = count("receive_only_cups", self.receive_only_cups, 0..=4)?;
        let one_color_cups = count("one_color_cups", self.one_color_cups, 0..=colors.min(4))?;
        let spare_cups = count("spare_cups", self.spare_cups, 0..=4)?;
        let spare_capacity =
            count("spare_capacity", self.spare_capacity.unwrap_or(1), 1..=capacity)?;
        let has_room = receive_only_cups + one_color_cups > 0
            || spare_cups * spare_capacity >= capacity as usize;
        let fewest_empty = u64::from(!has_room);
        let empty_cups = self.basic.empty_cups.unwrap_or(fewest_empty + 1);
        let hidden_layers =
            count("hidden_layers", self.hidden_layers, 0..=colors * (capacity - 1))?;
        Ok(Shape {
            colors: colors as usize,
            capacity: capacity as usize,
            empty_cups: count("empty_cups", empty_cups, fewest_empty..=4)?,
            rules: self.basic.rules,
            hidden_layers,
            needs_no_luck: self.needs_luck.is_some() && hidden_layers > 0,
            reveal: if hidden_layers > 0 { self.reveal } else { Reveal::Layer },
            locked_cups: count("locked_cups", self.locked_cups, 0..=(colors / 2).min(colors - 2))?,
            receive_only_cups,
            one_color_cups,
            spare_cups,
            spare_capacity,
        })
    }

    pub(super) fn scores(&self) -> Result<Option<RangeInclusive<u8>>, Error> {
        let grade = self.basic.difficulty;
        if self.min_score.or(self.max_score).is_none() {
            return Ok(grade.map(|grade| grade.scores()));
        }
        if grade.is_some() {
            let detail = "`difficulty` stands for a range of scores. \
                          Give it or `min_score` and `max_score`, not both.";
            return Err(Error::invalid("difficulty", detail));
        }
        let min = in_range("min_score", self.min_score.unwrap_or(0), 0..=100)?;
        let max = in_range("max_score", self.max_score.unwrap_or(100), 0..=100)?;
        if min > max {
            let detail = format!("`min_score` is {min}, above `max_score` at {max}. Swap them.");
            return Err(Error::invalid("min_score", detail));
        }
        Ok(Some(min as u8..=max as u8))
    }
}

fn beside_template(field: &str) -> Error {
    let detail = format!(
        "`{field}` cannot stand beside `like`, which settles it. Change that puzzle instead."
    );
    Error::conflict(field, detail)
}
