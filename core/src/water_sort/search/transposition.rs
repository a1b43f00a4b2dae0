//! The transposition table, which remembers the positions that a search has refuted.

use crate::Budget;
use crate::budget::Stopped;

/// The greatest slack that an entry can record. It also stands for unlimited slack.
pub(super) const MOST_SLACK: u32 = 254;

/// Maps a position's hash to the greatest slack with which the position is known to fail.
///
/// The entries lie in a list, and a sparse index with linear probing finds them. Most look-ups end
/// at their first slot, where a denser table would mispredict a branch. Which entries are kept
/// depends only on what was inserted, never on the random hashes, so a search takes the same steps
/// in every process.
pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    keys: Vec<u128>,
    slacks: Vec<u8>,
    /// How many entries fit before the table must grow or evict.
    room: usize,
    most_entries: usize,
}

/// A slot of the index, which is zero if free. Otherwise its top byte is the top byte of the
/// entry's hash, and its low 24 bits are the entry's number plus one.
type Slot = u32;

const ENTRY_MASK: Slot = (1 << 24) - 1;
const FIRST_ENTRIES: usize = 128;
/// An entry takes 17 bytes and its two slots take 8. While the lists grow, the index is dropped,
/// but the lists' old storage is still held, and that adds up to half of 17 bytes.
const ENTRY_BYTES: usize = 26;

impl TranspositionTable {
    pub(super) fn within(bytes: usize) -> Self {
        let most_entries =
            1 << (bytes / ENTRY_BYTES).clamp(FIRST_ENTRIES, ENTRY_MASK as usize).ilog2();
        Self { slots: Vec::new(), keys: Vec::new(), slacks: Vec::new(), room: 0, most_entries }
    }

    /// The largest number that was inserted for the position, if it is still held.
    #[inline]
    pub(super) fn get(&self, key: u128) -> Option<u8> {
        (self.room > 0).then(|| self.find(key).ok()).flatten().map(|entry| self.slacks[entry])
    }

    /// Whether the position is known to have no solution within `slack`.
    #[inline]
    pub(super) fn refutes(&self, key: u128, slack: u32) -> bool {
        self.room > 0 && self.find(key).is_ok_and(|entry| u32::from(self.slacks[entry]) >= slack)
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u128, slack: u32, budget: &Budget) -> Result<(), Stopped> {
        if self.keys.len() == self.room {
            self.make_room(budget)?;
        }
        let slack = slack.min(MOST_SLACK) as u8;
        match self.find(key) {
            Ok(entry) => self.slacks[entry] = self.slacks[entry].max(slack),
            Err(free) => {
                self.slots[free] = Self::slot(key, self.keys.len());
                self.keys.push(key);
                self.slacks.push(slack);
            }
        }
        Ok(())
    }

    #[inline]
    fn slot(key: u128, entry: usize) -> Slot {
        (key >> 96) as Slot & !ENTRY_MASK | (entry as Slot + 1)
    }

    /// The number of the key's entry, or else the free slot where the key belongs.
    #[inline]
    fn find(&self, key: u128) -> Result<usize, usize> {
        let mask = self.slots.len() - 1;
        let mut at = key as usize & mask;
        loop {
            let slot = self.slots[at];
            let Some(entry) = ((slot & ENTRY_MASK) as usize).checked_sub(1) else { return Err(at) };
            if slot == Self::slot(key, entry) && self.keys[entry] == key {
                return Ok(entry);
            }
            at = (at + 1) & mask;
        }
    }

    #[cold]
    fn make_room(&mut self, budget: &Budget) -> Result<(), Stopped> {
        self.slots = Vec::new();
        if self.room == self.most_entries {
            self.forget_cheapest(budget)?;
        } else {
            self.room = (4 * self.room).clamp(FIRST_ENTRIES, self.most_entries);
            budget.grow(&mut self.keys, self.room)?;
            budget.grow(&mut self.slacks, self.room)?;
        }
        self.slots = vec![0; (4 * self.room).min(2 * self.most_entries)];
        let mut meter = budget.meter();
        for (entry, &key) in self.keys.iter().enumerate() {
            if let Err(free) = self.find(key) {
                self.slots[free] = Self::slot(key, entry);
            }
            meter.step()?;
        }
        Ok(())
    }

    /// Drops half of the entries: those with the least slack, which are the quickest to work out
    /// again, and among equals the oldest.
    fn forget_cheapest(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let (mut to_drop, mut meter) = ([0; 256], budget.meter());
        for &slack in &self.slacks {
            meter.step()?;
            to_drop[usize::from(slack)] += 1;
        }
        let mut left = self.keys.len() / 2;
        for count in &mut to_drop {
            *count = left.min(*count);
            left -= *count;
        }
        let mut kept = 0;
        for entry in 0..self.keys.len() {
            meter.step()?;
            let (key, slack) = (self.keys[entry], self.slacks[entry]);
            match to_drop[usize::from(slack)].checked_sub(1) {
                Some(fewer) => to_drop[usize::from(slack)] = fewer,
                None => {
                    (self.keys[kept], self.slacks[kept]) = (key, slack);
                    kept += 1;
                }
            }
        }
        self.keys.truncate(kept);
        self.slacks.truncate(kept);
        Ok(())
    }
}
