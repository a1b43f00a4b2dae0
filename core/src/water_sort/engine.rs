//! Makes [`Board`] a [`Puzzle`], so that the code which all kinds share can play and solve it.

use super::board::{Board, Cup, Pour, Poured, cache_key, standard_order};
use super::search;
use crate::puzzle::Engine;
use crate::spelling::Spelling;
use crate::text::counted;
use crate::{Budget, Change, Error, Outcome, Puzzle, Reason};

impl Puzzle for Board {
    type Move = Pour;
    type Effect = Poured;

    fn is_finished(&self) -> bool {
        self.is_won()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Pour> {
        self.legal_pours()
    }

    fn play(&mut self, pour: &Pour) -> Result<Poured, Error> {
        let highest = pour.from.max(pour.to);
        if highest >= self.cups.len() {
            let cups = counted(self.cups.len(), "cup");
            return Err(Error::illegal_move(format!(
                "There is no cup {highest}: the board has {cups}, counted from 0."
            ))
            .because(Reason::no_such_cup(highest as u64, self.cups.len() as u64)));
        }
        self.pour(pour).map_err(|obstacle| self.explain(pour, obstacle))
    }
}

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

    fn locked_cups(&self) -> u64 {
        self.closed_locks()
    }

    fn hidden_places(&self) -> impl Iterator<Item = u32> {
        self.cups.iter().map(Cup::hidden)
    }

    fn take_back_revealed(&mut self, pour: &Pour, poured: &Poured, locked: u64) -> Option<Change> {
        self.unpour_revealed(pour, poured, locked)
    }

    fn apply(&mut self, change: &Change) -> Result<(), Error> {
        match *change {
            Change::AddCup(capacity) => self.add_cup(capacity)?,
            Change::Shuffle(ref after) => self.shuffle(after)?,
            Change::Uncover => self.uncover_all(),
            Change::KeepRevealed { cup, layers } => self.uncover(cup, layers),
        }
        Ok(())
    }

    fn normal_form(&self) -> (Vec<u8>, Vec<u8>) {
        let order = cache_key::order(self);
        (cache_key::key(self, &order), order)
    }

    fn spelling(&self, budget: &Budget) -> Result<Spelling, Error> {
        standard_order::spelling(self, budget)
    }

    fn rename(pour: &mut Pour, names: &[u8]) {
        *pour = Pour { from: names[pour.from].into(), to: names[pour.to].into() };
    }
}
