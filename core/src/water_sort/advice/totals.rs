//! How many layers each colour may have in all, given those that show.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::budget::{Meter, Stopped};
use crate::rng::SeededRng;
use crate::water_sort::board::balance::shared_capacity;
use crate::water_sort::board::{Board, Cup, MAX_LAYERS, UNKNOWN};
use crate::{Budget, Error};

/// How many cups there are of each capacity.
type Homes = [u8; MAX_LAYERS + 1];

/// How the colours may be housed.
#[derive(Clone, Copy)]
struct Terms {
    homes: Homes,
    /// Whether a colour has one home, unless it shows more than any holds.
    has_one_home_each: bool,
}

/// What is known of a board's colours. Each must end in cups of its own, its *homes*.
pub(super) struct Totals {
    /// The known layers of each colour.
    seen: Vec<usize>,
    layers: usize,
    /// The strictest terms on which the board adds up. Guesses keep to these.
    likely: Terms,
    /// Terms that allow any colour in any cups. What these rule out is impossible.
    loosest: Terms,
    has_like_cups: bool,
}

impl Totals {
    /// Refuses a board that cannot add up, whatever is hidden.
    pub(super) fn of(board: &Board, budget: &Budget) -> Result<Self, Error> {
        let mut seen = vec![0; board.color_count()];
        for &color in board.cups.iter().flat_map(Cup::layers).filter(|&&color| color != UNKNOWN) {
            seen[usize::from(color)] += 1;
        }
        let (mut homes, mut all_cups) = (Homes::default(), Homes::default());
        for cup in &board.cups {
            homes[cup.capacity()] += u8::from(cup.rule().receives && !cup.rule().spare);
            all_cups[cup.capacity()] += 1;
        }
        let [strict, loose, loosest] = [(homes, true), (homes, false), (all_cups, false)]
            .map(|(homes, has_one_home_each)| Terms { homes, has_one_home_each });
        let layers = board.cups.iter().map(Cup::height).sum();
        let has_like_cups = shared_capacity(&board.cups).is_some();
        let mut totals = Self { seen, layers, likely: strict, loosest, has_like_cups };
        // A board that only its special cups make impossible is not refused.
        for terms in [strict, loose, loosest] {
            totals.likely = terms;
            if totals.missing_layers(&mut rng(), budget)?.is_some() {
                return Ok(totals);
            }
        }
        let detail = "Whatever is hidden, the colours cannot each fill whole cups of these \
                      heights. Check `capacities`, and the labels for a typo.";
        Err(Error::invalid("capacities", detail))
    }

    /// Whether the unknown layers can be shared among the colours in one way only.
    pub(super) fn is_certain(&self) -> bool {
        self.has_like_cups
    }

    /// One way that it may be: how many unknown layers each colour has, unseen colours last.
    pub(super) fn missing_layers(
        &self,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Option<Vec<usize>>, Stopped> {
        let totals = Housing::find(self, self.likely, None, rng, budget)?;
        let seen = || self.seen.iter().chain(std::iter::repeat(&0));
        Ok(totals.map(|totals| totals.iter().zip(seen()).map(|(all, seen)| all - seen).collect()))
    }

    /// The colour that every unknown layer has, if counting settles that. It settles no single
    /// layer otherwise, because any two could change places.
    pub(super) fn only_missing_color(&self, budget: &Budget) -> Result<Option<u8>, Stopped> {
        let unknown = self.layers - self.seen.iter().sum::<usize>();
        let missing = self.missing_layers(&mut rng(), budget)?.unwrap_or_default();
        let Some(color) = missing.iter().take(self.seen.len()).position(|&count| count == unknown)
        else {
            return Ok(None);
        };
        let may_be_fewer = self.may_have(color, 0..=self.seen[color] + unknown - 1, budget)?;
        Ok((!may_be_fewer).then_some(color as u8))
    }

    /// The colours whose known layers would fill some cup, but cannot be all that there are.
    pub(super) fn unserved_colors(&self, budget: &Budget) -> Result<Vec<u8>, Stopped> {
        let mut colors = Vec::new();
        for (color, &seen) in self.seen.iter().enumerate() {
            let fills_a_cup = self.loosest.homes.get(seen).is_some_and(|&count| count > 0);
            if fills_a_cup && !self.has_like_cups && !self.may_have(color, seen..=seen, budget)? {
                colors.push(color as u8);
            }
        }
        Ok(colors)
    }

    fn may_have(
        &self,
        color: usize,
        total: RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        Ok(Housing::find(self, self.loosest, Some((color, total)), &mut rng(), budget)?.is_some())
    }
}

/// The same dice every time, so that the same board gets the same advice.
pub(super) fn rng() -> SeededRng {
    SeededRng::for_bytes(&[], "advice")
}

/// A depth-first search that gives homes to one colour after another.
struct Housing<'a> {
    totals: &'a Totals,
    terms: Terms,
    /// A colour whose total must lie in a range.
    wanted: Option<(usize, RangeInclusive<usize>)>,
    free: Homes,
    chosen: Vec<usize>,
    tried: FxHashSet<(usize, usize, Homes)>,
    most_tried: usize,
    rng: &'a mut SeededRng,
    meter: Meter<'a>,
}

impl<'a> Housing<'a> {
    /// The total of each colour in some way to house them all, unseen colours last.
    fn find(
        totals: &'a Totals,
        terms: Terms,
        wanted: Option<(usize, RangeInclusive<usize>)>,
        rng: &'a mut SeededRng,
        budget: &'a Budget,
    ) -> Result<Option<Vec<usize>>, Stopped> {
        let (free, chosen, tried) = (terms.homes, Vec::new(), FxHashSet::default());
        let (most_tried, meter) = (budget.bytes() / 256, budget.meter());
        let mut housing =
            Self { totals, terms, wanted, free, chosen, tried, most_tried, rng, meter };
        Ok(housing.extend(0, totals.layers)?.then_some(housing.chosen))
    }

    /// The colour after those in `chosen` has `housed` layers so far, and `left` have no home.
    fn extend(&mut self, housed: usize, left: usize) -> Result<bool, Stopped> {
        self.meter.step()?;
        let color = self.chosen.len();
        let waiting = self.totals.seen.get(color..).unwrap_or_default();
        let needed = waiting.first().map_or(1, |&seen| seen.max(1));
        if housed >= needed {
            let is_wanted = |(one, range): &(usize, RangeInclusive<usize>)| {
                *one != color || range.contains(&housed)
            };
            self.chosen.push(housed);
            if self.wanted.as_ref().is_none_or(is_wanted) && self.extend(0, left)? {
                return Ok(true);
            }
            self.chosen.pop();
            return Ok(false);
        }
        if left == 0 || left + housed < waiting.iter().sum() {
            return Ok(left == 0 && waiting.is_empty());
        }
        if self.tried.len() > self.most_tried {
            return Err(Stopped);
        }
        // The search ends at its first success, so a state that it meets again has failed.
        if !self.tried.insert((color, housed, self.free)) {
            return Ok(false);
        }
        let fits_one_cup = self.terms.homes.iter().skip(needed).any(|&count| count > 0);
        let least = if self.terms.has_one_home_each && fits_one_cup { needed } else { 1 };
        let mut heights: Vec<usize> =
            (least..=left.min(MAX_LAYERS)).filter(|&height| self.free[height] > 0).collect();
        self.rng.shuffle(&mut heights);
        for height in heights {
            self.free[height] -= 1;
            if self.extend(housed + height, left - height)? {
                return Ok(true);
            }
            self.free[height] += 1;
        }
        Ok(false)
    }
}
