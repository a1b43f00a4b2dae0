//! The plain rules of all that changes a board and is no pour: extra cups, boosters, and an undo
//! that leaves layers revealed.

use super::{Board, Cup, CupRule, MAX_COLORS, MAX_CUPS, Pour, Poured};
use crate::error::in_range;
use crate::play::MOST_EXTRA_CUPS;
use crate::reason::{Counted, reason};
use crate::text::counted;
use crate::water_sort::sets::cups_in;
use crate::{Arg, Change, Error, Reason};

impl Board {
    pub(crate) fn add_cup(&mut self, capacity: Option<u64>) -> Result<(), Error> {
        // A game may start from a position that has had its extra cups.
        if self.cups.len() >= MAX_CUPS + MOST_EXTRA_CUPS {
            let reason = Reason::too_many_cups(self.cups.len() as u64);
            return Err(
                Error::illegal_move("The board has no room for another cup.").because(reason)
            );
        }
        let tallest = self.cups.iter().map(Cup::capacity).max().unwrap_or(1) as u64;
        let capacity = in_range("capacity", capacity.unwrap_or(tallest), 1..=tallest)?;
        let rule = CupRule { spare: capacity < tallest, ..CupRule::PLAIN };
        self.cups.push(Cup::new(capacity as usize, &[]).special(0, rule, None));
        Ok(())
    }

    /// Gives the cups these layers, or changes nothing if no shuffle could.
    pub(crate) fn shuffle(&mut self, after: &[Vec<u8>]) -> Result<(), Error> {
        self.check_shuffle(after)?;
        for (cup, layers) in self.cups.iter_mut().zip(after) {
            cup.slots[..layers.len()].copy_from_slice(layers);
        }
        self.open_locks();
        Ok(())
    }

    /// The board after a shuffle of one cup, to `layers` that are its own in another order.
    pub(crate) fn with_rearranged(&self, cup: usize, layers: &[u8]) -> Self {
        let mut board = self.clone();
        board.cups[cup].slots[..layers.len()].copy_from_slice(layers);
        board.open_locks();
        board
    }

    /// A new game on the same cups, with every lock closed again and these layers, one cup after
    /// another.
    pub(crate) fn redealt(&self, mut layers: &[u8]) -> Self {
        let redealt = |cup: &Cup| {
            let own = layers.split_off(..cup.height()).expect("there is a layer for each place");
            Cup::new(cup.capacity(), own).special(cup.hidden, cup.rule, cup.lock)
        };
        self.with_cups(self.cups.iter().map(redealt).collect())
    }

    /// Whether a shuffle may change this cup.
    pub(crate) fn may_shuffle(&self, cup: &Cup) -> bool {
        !cup.is_locked && !self.is_served(cup)
    }

    pub(crate) fn uncover_all(&mut self) {
        self.cups.iter_mut().for_each(|cup| cup.hidden = 0);
        self.open_locks();
    }

    /// Reveals these layers of a cup, given as bits from the bottom.
    pub(crate) fn uncover(&mut self, cup: usize, layers: u32) {
        self.cups[cup].hidden &= !layers;
        self.open_locks();
    }

    /// The cups that are locked, as bits.
    pub(crate) fn closed_locks(&self) -> u64 {
        let cups = if self.has_locks { &self.cups[..] } else { &[] };
        cups.iter().rev().fold(0, |all, cup| all << 1 | u64::from(cup.is_locked))
    }

    /// Takes back the last pour, but leaves revealed what it revealed.
    ///
    /// A layer that stays revealed can complete its cup and so open a lock, which no pour has a
    /// record of. So all the locks that were closed before the pour are closed and tested again.
    pub(crate) fn unpour_revealed(
        &mut self,
        pour: &Pour,
        poured: &Poured,
        closed_locks: u64,
    ) -> Option<Change> {
        let (cup, hidden) = (pour.from, self.cups[pour.from].hidden);
        self.unpour(pour, poured);
        cups_in(closed_locks).for_each(|cup| self.cups[cup].is_locked = true);
        let layers = self.cups[cup].hidden & !hidden;
        self.uncover(cup, layers);
        (layers != 0).then_some(Change::KeepRevealed { cup, layers })
    }

    fn check_shuffle(&self, after: &[Vec<u8>]) -> Result<(), Error> {
        if after.len() != self.cups.len() {
            let cups = counted(self.cups.len(), "cup");
            let detail = format!("The board has {cups}. List each in `after`, even an empty one.");
            return Err(Error::illegal_move(detail).because(reason!(
                "shuffle_changes_cups",
                "A shuffle keeps the board's {cups}.",
                cups = Counted(self.cups.len(), "cup"),
            )));
        }
        for (index, (cup, layers)) in self.cups.iter().zip(after).enumerate() {
            if layers.len() != cup.height() {
                let held = counted(cup.height(), "layer");
                let detail = format!("Cup {index} has {held}, and a shuffle keeps that number.");
                return Err(Error::illegal_move(detail).because(reason!(
                    "shuffle_changes_height",
                    "Cup {cup} has {layers}, and a shuffle keeps that number.",
                    cup = Arg::index(index),
                    layers = Counted(cup.height(), "layer"),
                )));
            }
            if layers != cup.layers() && !self.may_shuffle(cup) {
                let detail = format!("Cup {index} is locked or served, so a shuffle leaves it.");
                return Err(Error::illegal_move(detail).because(reason!(
                    "shuffle_changes_closed_cup",
                    "Cup {cup} is locked or served, so a shuffle leaves it as it is.",
                    cup = Arg::index(index),
                )));
            }
        }
        let mut totals = [0; 1 << u8::BITS];
        after.iter().flatten().for_each(|&color| totals[usize::from(color)] += 1);
        // The cups have as many layers as before, so a colour that the board lacks leaves another short.
        match (0..MAX_COLORS).find(|&color| totals[color] != self.totals[color]) {
            None => Ok(()),
            Some(color) => {
                let reason = reason!(
                    "shuffle_changes_color",
                    "The board has {layers} of {color}, and a shuffle keeps that number.",
                    layers = Counted(usize::from(self.totals[color]), "layer"),
                    color = self.label(color as u8),
                );
                Err(Error::illegal_move(&reason.text).because(reason))
            }
        }
    }
}
