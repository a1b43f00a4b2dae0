//! Pruning rule: an anchored colour is poured into its pure cup at once. The rule needs
//! interchangeable cups, and one cupful of each colour.
//!
//! A colour is *anchored* if it has a pure cup at every later moment of every solution within the
//! slack. Take such a solution, and change it so that each run of the colour goes into that cup as
//! soon as it comes to the top. The colour then takes the fewest pours that it can. It occupies one
//! cup, which is never more than it did before, and whatever lay under it is uncovered no later.
//! Every other colour's pours therefore stay legal, and the solution is no longer than it was.

use crate::water_sort::packed::{Run, RunTable, TopRuns};
use crate::water_sort::sets::{Array, PerColor};

/// The counts that tell whether one colour is anchored.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    /// How many mixed cups have the colour at the bottom.
    pub(super) buried_bottoms: i8,
    /// How many of the colour's layers the mixed cups could not hold, even if each of its runs
    /// there, other than a bottom run, were uncovered and topped up to the brim. This number never
    /// falls. Once it is positive, some layers must always be in a pure cup, so the colour is
    /// anchored.
    pub(super) homeless: i16,
}

#[derive(Clone)]
pub(super) struct Anchors(PerColor<Anchor>);

impl Anchors {
    pub(super) fn new(run_table: &RunTable, cups: &TopRuns<u64>) -> Self {
        let layers = cups.tops[0].capacity.into();
        let mut anchors = Array([Anchor { buried_bottoms: 0, homeless: layers }; 64]);
        cups.runs(run_table).filter(|&(cup, _)| !cups.tops[cup].is_pure()).for_each(|(_, run)| {
            let housed = if run.is_pure() { run.height } else { run.headroom() };
            anchors[run.color].homeless -= i16::from(housed);
            anchors[run.color].buried_bottoms += i8::from(run.is_pure());
        });
        Self(anchors)
    }

    #[inline(always)]
    pub(super) fn of(&self, color: u8) -> Anchor {
        self.0[color]
    }

    /// Updates the counts for a pour out of the run `source`, which leaves `left` on top of that
    /// cup. `sign` is 1 to make the pour, or -1 to take it back.
    #[inline(always)]
    pub(super) fn update(&mut self, source: Run, left: Run, sign: i8) {
        let dug = sign * i8::from(left.base != source.base);
        let bared = dug * i8::from(left.is_pure());
        self.0[source.color].homeless += i16::from(dug * source.headroom() as i8);
        self.0[left.color].homeless += i16::from(bared * left.height as i8);
        self.0[left.color].buried_bottoms -= bared;
    }
}
