//! Joins the board and the search, for the code that all kinds share.

use super::board::{Board, Cup, MAX_CUPS, Pour, Poured, canonical};
use super::search;
use crate::puzzle::Engine;
use crate::{Budget, Error, Outcome};

impl Engine<Pour, Poured> for Board {
    fn search(&self, budget: &Budget) -> Result<Outcome<Pour>, Error> {
        Ok(search::shortest(self, budget))
    }

    fn is_winnable(&self, budget: &Budget) -> Result<bool, Error> {
        Ok(search::is_winnable(self, budget)?)
    }

    fn take_back(&mut self, pour: &Pour, poured: &Poured) {
        self.unpour(pour, poured);
    }

    fn with_extra_cup(&self) -> Option<Self> {
        let tallest = self.cups.iter().map(Cup::capacity).max()?;
        // The position may already have had its extra cup, and the search has room for one only.
        if self.cups.len() > MAX_CUPS {
            return None;
        }
        let mut roomier = self.clone();
        roomier.cups.push(Cup::new(tallest, &[]));
        Some(roomier)
    }

    fn normal_form(&self) -> (Vec<u8>, Vec<u8>) {
        let order = canonical::order(self);
        (canonical::key(self, &order), order)
    }

    fn rename(pour: &mut Pour, names: &[u8]) {
        *pour = Pour { from: names[pour.from].into(), to: names[pour.to].into() };
    }
}
