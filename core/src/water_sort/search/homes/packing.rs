//! Whether the runs of a colour that has several homes can all go into them whole.
//!
//! Pours that waste nothing only ever join runs. So if the runs as they are cannot be packed into
//! the colour's homes, one of them must be split, and the colour is a [debtor](super::debts). If
//! they can, and all the homes are chosen, each run can go to its home as soon as it is on top.
//!
//! This is bin packing. Runs of one layer fill whatever room is left, so only longer ones count.

use super::position::Homes;
use crate::water_sort::sets::CupSet;

/// With more homes or more long runs than this, nothing is concluded.
const MOST_ITEMS: usize = 16;
/// Nor is it if the search for a packing takes more steps than this.
const MOST_STEPS: u32 = 64;

#[derive(Clone, Copy, Default)]
struct Sizes {
    sizes: [u8; MOST_ITEMS],
    count: usize,
}

impl Sizes {
    fn push(&mut self, size: u8) -> Option<()> {
        *self.sizes.get_mut(self.count)? = size;
        self.count += 1;
        Some(())
    }
}

impl<S: CupSet> Homes<'_, S> {
    /// Notes whether a colour that has just been poured, or had a cup decided, must split a run.
    #[inline]
    pub(super) fn note_packing(&mut self, color: u8) {
        if self.facts.packed_colors.has(color) && self.never_decided == S::zero() {
            let must_split = self.packs(color, None) == Some(false);
            self.now.must_split = self.now.must_split.with(color, must_split);
        }
    }

    /// Of a settled colour's `homes`, one that takes the top run of `from` and leaves the rest a packing.
    pub(super) fn home_in_a_packing(&self, from: u8, homes: S) -> Option<u8> {
        let top = self.cups.tops[from];
        if !(self.facts.packed_colors & !self.now.must_split).has(top.color) {
            return None;
        }
        homes.cups().find(|&to| {
            self.cups.tops[to].room() >= top.len()
                && self.packs(top.color, Some((from, to))) == Some(true)
        })
    }

    /// Whether the colour's runs can be packed, if that is quick to tell. With a `pour` from a cup
    /// into a home, it is asked of the position after that.
    fn packs(&self, color: u8, pour: Option<(u8, u8)>) -> Option<bool> {
        let (facts, tops) = (self.facts.color(color), &self.cups.tops);
        let (mut rooms, mut runs) = (Sizes::default(), Sizes::default());
        for home in (self.homes_of(color) & self.now.roomy).cups() {
            let poured = pour.filter(|&(_, to)| to == home).map_or(0, |(from, _)| tops[from].len());
            rooms.push(tops[home].room() - poured)?;
        }
        // The bound counts on each of these bottom runs to stay, so each starts a home of its own.
        let to_come = self.homes_to_come(color);
        let staying = self.bottoms(color).when(self.bottoms(color).count_ones() <= to_come);
        let height = self.facts.capacity(facts.homes.lowest()?);
        (staying.count_ones()..to_come).try_for_each(|_| rooms.push(height))?;
        let holders = (facts.holders & self.now.mixed | self.cups.showing[color]) & !self.now.homes;
        for cup in holders.cups() {
            let is_poured = pour.is_some_and(|(from, _)| from == cup);
            for run in self.facts.run_table.runs(cup, tops[cup]).skip(is_poured.into()) {
                if run.color == color && run.is_pure() && staying.has(cup) {
                    rooms.push(run.room())?;
                } else if run.color == color && run.len() > 1 {
                    runs.push(run.len())?;
                }
            }
        }
        let runs = &mut runs.sizes[..runs.count];
        runs.sort_unstable();
        fit(runs, &mut rooms.sizes[..rooms.count], &mut { MOST_STEPS })
    }
}

/// Whether the `runs`, which are in ascending order, fit the `rooms`. `None` if the steps run out.
fn fit(runs: &[u8], rooms: &mut [u8], steps_left: &mut u32) -> Option<bool> {
    let Some((&longest, rest)) = runs.split_last() else { return Some(true) };
    *steps_left = steps_left.checked_sub(1)?;
    let mut tried = 0u32;
    for index in 0..rooms.len() {
        let room = rooms[index];
        if room >= longest && !tried.has(room) {
            tried |= u32::of(room);
            rooms[index] -= longest;
            let fits = fit(rest, rooms, steps_left)?;
            rooms[index] = room;
            if fits {
                return Some(true);
            }
        }
    }
    Some(false)
}
