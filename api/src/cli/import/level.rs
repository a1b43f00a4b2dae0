//! A level as it was found, and the cups that it has under a reading.

use std::rc::Rc;

use super::board::{Cup, Fault, Padding, WrittenBoard, fill_whole_cups};
use super::facts::Facts;
use super::names::Name;
use super::options::Options;

/// Levels have a few cups' worth of free room. A height that gives more is unlikely.
const MOST_FREE_CUPS: usize = 3;

#[derive(Default)]
pub(super) struct Level {
    /// Where it is in its file, such as `levels[3]`. Empty if the file is this one level.
    pub(super) path: String,
    /// The field that holds its cups.
    pub(super) cups_field: Option<Rc<Name>>,
    /// `None` where a level was expected and no board was found.
    pub(super) board: Option<WrittenBoard>,
    pub(super) facts: Facts,
}

/// A level's cups at one height.
pub(super) struct Arrangement {
    pub(super) height: usize,
    pub(super) cups: Vec<Cup>,
    /// How many empty cups were added at the end, because the file only counts them.
    pub(super) added: usize,
}

pub(super) enum Misfit {
    Slots(Fault),
    /// The field counts cups, and neither agrees with those listed nor plainly adds to them.
    Count(Rc<Name>),
    /// The field gives one capacity, and the padding shows several.
    Capacity(Rc<Name>),
}

impl Level {
    pub(super) fn new(mut board: WrittenBoard) -> Self {
        let mut facts = Facts { order: board.order(), ..Facts::default() };
        std::mem::take(&mut board.unknown).iter().for_each(|name| facts.add_unknown(name));
        Self { board: Some(board), facts, ..Self::default() }
    }

    pub(super) fn stated_height(&self, options: &Options) -> Option<usize> {
        options.capacity.map(usize::from).or(self.facts.capacity.as_ref().map(|stated| stated.0))
    }

    /// Each arrangement that makes a valid board, the likeliest first.
    pub(super) fn arrangements(&self, padding: Padding, options: &Options) -> Vec<Arrangement> {
        let Some(board) = &self.board else { return Vec::new() };
        let must_fill = options.goal.as_deref() != Some("unmixed") && !self.facts.has_loose_goal();
        let totals = if must_fill { board.totals(padding) } else { Vec::new() };
        let heights = match self.stated_height(options) {
            Some(height) => vec![height],
            None => board.heights(padding, must_fill),
        };
        let mut valid: Vec<Arrangement> = (heights.into_iter())
            .filter_map(|height| self.arrange(board, padding, height, options).ok())
            .filter(|one| fill_whole_cups(&totals, &one.cups) && free_slots(&one.cups) > 0)
            .collect();
        if board.is_flat() {
            // Whatever divides the true height fits a flat array too.
            let counted = self.facts.cups.as_ref().map(|stated| stated.0);
            narrow(&mut valid, |one| Some(one.cups.len()) == counted);

            narrow(&mut valid, |one| free_slots(&one.cups) <= MOST_FREE_CUPS * one.height);
        }
        valid
    }

    pub(super) fn arrange(
        &self,
        board: &WrittenBoard,
        padding: Padding,
        height: usize,
        options: &Options,
    ) -> Result<Arrangement, Misfit> {
        let is_given = options.capacity.is_some();
        if let Some((_, name)) = &self.facts.capacity
            && !is_given
            && board.is_uneven(padding)
        {
            return Err(Misfit::Capacity(name.clone()));
        }
        let mut cups = board.cups(padding, height, is_given).map_err(Misfit::Slots)?;
        // Cups that all state one capacity lend it to those that are added.
        let is_even = cups.iter().all(|cup| cup.capacity == cups[0].capacity);
        let height = cups.first().filter(|_| is_even).map_or(height, |cup| cup.capacity);
        let added = self.unlisted_cups(&cups, height, options)?;
        let is_height_known = is_even || self.stated_height(options).is_some();
        if added > 0 && !is_height_known {
            return Err(Misfit::Slots(Fault::Uneven));
        }
        cups.resize(cups.len() + added, Cup { layers: 0..0, capacity: height });
        Ok(Arrangement { height, cups, added })
    }

    /// How many empty cups the level counts without listing them.
    fn unlisted_cups(
        &self,
        cups: &[Cup],
        height: usize,
        options: &Options,
    ) -> Result<usize, Misfit> {
        let listed = cups.iter().filter(|cup| cup.layers.is_empty()).count();
        if let Some(count) = options.empty_cups {
            return Ok(if listed == 0 { count.into() } else { 0 });
        }
        let total = self.facts.cups.as_ref();
        match (&self.facts.empty_cups, total.filter(|(total, _)| *total > cups.len())) {
            (Some((count, _)), Some((total, _))) if cups.len() + count == *total => Ok(*count),
            (None, Some((total, _))) if listed == 0 => Ok(total - cups.len()),
            (_, Some((_, name))) => Err(Misfit::Count(name.clone())),
            // A generator's count of empty cups stays in the file after it has poured into them.
            (Some((count, _)), None) if listed == *count || free_slots(cups) == count * height => {
                Ok(0)
            }
            (Some((count, _)), None) if listed == 0 => Ok(*count),
            (Some((_, name)), None) => Err(Misfit::Count(name.clone())),
            (None, None) => Ok(0),
        }
    }
}

fn free_slots(cups: &[Cup]) -> usize {
    cups.iter().map(|cup| cup.capacity.saturating_sub(cup.layers.len())).sum()
}

/// Keeps the arrangements that are likely, unless none is.
fn narrow(arrangements: &mut Vec<Arrangement>, is_likely: impl Fn(&Arrangement) -> bool) {
    if arrangements.iter().any(&is_likely) {
        arrangements.retain(is_likely);
    }
}
