//! Makes [`Board`] a [`Puzzle`], so that the code which all kinds share can play and solve it.

use super::board::{Board, Cup, CupRule, MAX_CUPS, Pour, Poured, cache_key, standard_order};
use super::search;
use crate::error::in_range;
use crate::play::MOST_EXTRA_CUPS;
use crate::puzzle::Engine;
use crate::spelling::Spelling;
use crate::text::counted;
use crate::{Budget, Error, Outcome, Puzzle, Reason};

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

    fn add_cup(&mut self, capacity: Option<u64>) -> Result<(), Error> {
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
