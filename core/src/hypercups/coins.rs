//! Paying an exact sum from a purse that holds many coins of small values.

use crate::Budget;
use crate::budget::Stopped;

/// Some coins of one value, which is at most 1,000.
#[derive(Clone, Copy)]
pub(super) struct Coins {
    pub(super) value: u64,
    pub(super) count: u64,
}

/// Splits `count` into 1, 2, 4, ... and the rest. Every number up to it is a sum of some of them.
fn bundles(mut count: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map_while(move |power| {
        let bundle = count.min(1 << power);
        count -= bundle;
        (bundle > 0).then_some(bundle)
    })
}

/// For each remainder of a modulus, the least sum of coins that leaves it.
pub(super) struct LeastSums {
    least: Vec<i32>,
    before: Vec<i32>,
}

impl LeastSums {
    /// Above every least sum, and low enough that adding a bundle cannot overflow.
    const NONE: i32 = i32::MAX / 2;

    pub(super) fn new(modulus: u64) -> Self {
        let mut least = vec![Self::NONE; modulus as usize];
        least[0] = 0;
        Self { before: least.clone(), least }
    }

    /// False only if no choice of the coins adds up to `sum`.
    pub(super) fn may_reach(&self, sum: u64) -> bool {
        let least = self.least[(sum % self.least.len() as u64) as usize];
        least != Self::NONE && sum >= least as u64
    }

    /// Adds at least one coin. Returns false once no more of this value can ever lower a sum.
    pub(super) fn add(&mut self, coins: Coins) -> bool {
        let modulus = self.least.len();
        // A least sum has fewer coins than the modulus.
        for (index, bundle) in bundles(coins.count.min(modulus as u64)).enumerate() {
            let worth = (bundle * coins.value) as usize;
            self.before.copy_from_slice(&self.least);
            self.before.rotate_right(worth % modulus);
            let mut lowered = false;
            for (least, before) in self.least.iter_mut().zip(&self.before) {
                lowered |= before + (worth as i32) < *least;
                *least = (*least).min(before + worth as i32);
            }
            if index == 0 && !lowered {
                return false;
            }
        }
        true
    }
}

/// Coins from `purse` that add up to exactly `sum`, which is at most what the purse is worth.
///
/// If there is a way, there is one that swaps only a few coins of a near miss (Lemma 7).
pub(super) fn pay(
    sum: u64,
    purse: &[Coins],
    budget: &Budget,
) -> Result<Option<Vec<Coins>>, Stopped> {
    let mut paid = near_miss(sum, purse);
    let short = sum - worth(&paid);
    if short == 0 {
        return Ok(Some(paid));
    }
    let unspent = |(all, paid): (&Coins, &Coins)| Coins { count: all.count - paid.count, ..*all };
    let unspent: Vec<_> = purse.iter().zip(&paid).map(unspent).collect();
    let largest = purse.iter().map(|coins| coins.value).max().unwrap_or(0);
    let most_taken_back = (largest * largest).min(worth(&paid)).min(worth(&unspent) - short);
    // A small swap is usually enough, and far cheaper to find.
    let mut limit = largest.min(most_taken_back);
    loop {
        let room = budget.bytes() / 2;
        let taken_back = Sums::up_to(limit, &paid, room, budget)?;
        let added = Sums::up_to(limit + short, &unspent, room, budget)?;
        if let Some(swap) = taken_back.all().find(|&swap| added.has(swap + short)) {
            added.parts(swap + short).for_each(|(kind, count)| paid[kind].count += count);
            taken_back.parts(swap).for_each(|(kind, count)| paid[kind].count -= count);
            return Ok(Some(paid));
        }
        if limit == most_taken_back {
            return Ok(None);
        }
        limit = (4 * limit).min(most_taken_back);
    }
}

fn worth(purse: &[Coins]) -> u64 {
    purse.iter().map(|coins| coins.value * coins.count).sum()
}

/// The same share of each kind of coin, short of `sum` by less than the largest coin.
fn near_miss(sum: u64, purse: &[Coins]) -> Vec<Coins> {
    let whole = u128::from(worth(purse).max(1));
    let share = |coins: &Coins| Coins {
        count: (u128::from(coins.count) * u128::from(sum) / whole) as u64,
        ..*coins
    };
    let mut paid: Vec<_> = purse.iter().map(share).collect();
    let mut short = sum - worth(&paid);
    for (paid, all) in paid.iter_mut().zip(purse) {
        if paid.count < all.count && paid.value <= short {
            paid.count += 1;
            short -= paid.value;
        }
    }
    paid
}

/// The sums that some coins can make, up to a limit, and a way to make each.
struct Sums {
    bits: Vec<u64>,
    /// For each sum, the bundle that first made it possible.
    last_bundle: Vec<u16>,
    bundles: Vec<Bundle>,
}

struct Bundle {
    /// The coins' place in the purse.
    kind: usize,
    coins: Coins,
}

impl Sums {
    fn up_to(limit: u64, purse: &[Coins], bytes: usize, budget: &Budget) -> Result<Self, Stopped> {
        let words = limit as usize / 64 + 1;
        if words * (size_of::<u64>() + 64 * size_of::<u16>()) > bytes {
            return Err(Stopped);
        }
        let mut sums =
            Self { bits: vec![0; words], last_bundle: vec![0; 64 * words], bundles: Vec::new() };
        sums.bits[0] = 1;
        for (kind, coins) in purse.iter().enumerate() {
            for count in bundles(coins.count.min(limit / coins.value)) {
                budget.check()?;
                sums.add(Bundle { kind, coins: Coins { count, ..*coins } });
            }
        }
        Ok(sums)
    }

    fn add(&mut self, bundle: Bundle) {
        let worth = (bundle.coins.value * bundle.coins.count) as usize;
        let (words, bits) = (worth / 64, worth % 64);
        // From the top down, so that no sum uses the bundle twice.
        for word in (words..self.bits.len()).rev() {
            let below = (word - words).checked_sub(1).map_or(0, |below| self.bits[below]);
            let shifted = self.bits[word - words] << bits | below >> 1 >> (63 - bits);
            let new = shifted & !self.bits[word];
            self.bits[word] |= new;
            ones(new).for_each(|bit| self.last_bundle[64 * word + bit] = self.bundles.len() as u16);
        }
        self.bundles.push(bundle);
    }

    fn has(&self, sum: u64) -> bool {
        self.bits.get(sum as usize / 64).is_some_and(|word| word >> (sum % 64) & 1 == 1)
    }

    fn all(&self) -> impl Iterator<Item = u64> {
        let words = self.bits.iter().enumerate();
        words.flat_map(|(word, &bits)| ones(bits).map(move |bit| (64 * word + bit) as u64))
    }

    /// The kinds and counts of coins that make one of the sums.
    fn parts(&self, mut sum: u64) -> impl Iterator<Item = (usize, u64)> {
        std::iter::from_fn(move || {
            let last = (sum > 0).then(|| self.last_bundle[sum as usize])?;
            let Bundle { kind, coins } = self.bundles[usize::from(last)];
            sum -= coins.value * coins.count;
            Some((kind, coins.count))
        })
    }
}

fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::SeededRng;

    #[test]
    fn every_sum_agrees_with_adding_coins_one_by_one() {
        let mut rng = SeededRng::for_test(1);
        for _ in 0..150 {
            let kinds = 1 + rng.below(4);
            let coins =
                |_| Coins { value: 2 + rng.below(40) as u64, count: 1 + rng.below(50) as u64 };
            let purse: Vec<_> = (0..kinds).map(coins).collect();
            let mut payable = vec![false; worth(&purse) as usize + 1];
            payable[0] = true;
            let mut least = LeastSums::new(purse[0].value);
            for &coins in &purse {
                least.add(coins);
                for _ in 0..coins.count {
                    for sum in (coins.value as usize..payable.len()).rev() {
                        payable[sum] |= payable[sum - coins.value as usize];
                    }
                }
            }
            for (sum, payable) in (0..).zip(payable) {
                let paid = pay(sum, &purse, &Budget::default()).unwrap();
                assert_eq!(paid.as_deref().map(worth), payable.then_some(sum));
                assert!(
                    paid.iter().flatten().zip(&purse).all(|(paid, all)| paid.count <= all.count)
                );
                assert!(least.may_reach(sum) || !payable);
            }
        }
    }
}
