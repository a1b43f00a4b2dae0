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

/// Assumptions about which cups the colours may end in.
#[derive(Clone, Copy)]
struct Assumptions {
    /// The cups that may be homes.
    homes: Homes,
    /// Whether each colour must end in a single cup, unless more of it shows than any cup holds.
    has_one_home_each: bool,
}

/// What is known of a board's colours. Each must end in cups of its own, its *homes*.
pub(super) struct Totals {
    /// The known layers of each colour.
    seen: Vec<usize>,
    layers: usize,
    /// The strictest assumptions under which the board adds up. Samples are drawn under these.
    likely: Assumptions,
    /// Assumptions that allow any colour in any cups. Whatever even these rule out is impossible.
    loosest: Assumptions,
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
            .map(|(homes, has_one_home_each)| Assumptions { homes, has_one_home_each });
        let layers = board.cups.iter().map(Cup::height).sum();
        let has_like_cups = shared_capacity(&board.cups).is_some();
        let mut totals = Self { seen, layers, likely: strict, loosest, has_like_cups };
        // A board that only its special cups make impossible is not refused.
        for assumptions in [strict, loose, loosest] {
            totals.likely = assumptions;
            if totals.missing_layers(&mut rng(), budget)?.is_some() {
                return Ok(totals);
            }
        }
        let detail = "Whatever is hidden, the colours cannot each fill whole cups of these \
                      heights. Check `capacities`, and the labels for a typo.";
        Err(Error::invalid("capacities", detail))
    }

    /// Whether the homes are of one height, so that the unknown layers are shared out in one way only.
    pub(super) fn is_certain(&self) -> bool {
        self.likely.homes.iter().filter(|&&count| count > 0).count() == 1
    }

    /// Draws one way to share out the unknown layers: how many of them each colour has, with the
    /// colours that have not been seen last. Gives `None` if there is no way.
    pub(super) fn missing_layers(
        &self,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Option<Vec<usize>>, Stopped> {
        let totals = HomeSearch::find(self, self.likely, None, rng, budget)?;
        let seen = || self.seen.iter().chain(std::iter::repeat(&0));
        Ok(totals.map(|totals| totals.iter().zip(seen()).map(|(all, seen)| all - seen).collect()))
    }

    /// The colour that every unknown layer must have, if counting shows that only one is missing.
    /// In no other case can counting settle a layer, because any two unknown layers could change
    /// places.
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

    /// The colours whose known layers would exactly fill some cup, but which must have more layers
    /// among the unknown ones. A cup full of such a colour only looks served.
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

    /// Whether the colour's total could lie in this range, under the loosest assumptions.
    fn may_have(
        &self,
        color: usize,
        total: RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        Ok(HomeSearch::find(self, self.loosest, Some((color, total)), &mut rng(), budget)?
            .is_some())
    }
}

/// An RNG with a fixed seed, so that the same board always gets the same advice.
pub(super) fn rng() -> SeededRng {
    SeededRng::for_bytes(&[], "advice")
}

/// A depth-first search that gives homes to one colour after another.
struct HomeSearch<'a> {
    totals: &'a Totals,
    assumptions: Assumptions,
    /// A colour whose total must lie in a range.
    wanted: Option<(usize, RangeInclusive<usize>)>,
    free: Homes,
    /// The total of each colour that has been given its homes.
    chosen: Vec<usize>,
    tried: FxHashSet<(usize, usize, Homes)>,
    most_tried: usize,
    rng: &'a mut SeededRng,
    meter: Meter<'a>,
}

impl<'a> HomeSearch<'a> {
    /// Finds some way to give every colour homes that it fills exactly. Gives each colour's total,
    /// with the colours that have not been seen last.
    fn find(
        totals: &'a Totals,
        assumptions: Assumptions,
        wanted: Option<(usize, RangeInclusive<usize>)>,
        rng: &'a mut SeededRng,
        budget: &'a Budget,
    ) -> Result<Option<Vec<usize>>, Stopped> {
        let (free, chosen, tried) = (assumptions.homes, Vec::new(), FxHashSet::default());
        let (most_tried, meter) = (budget.bytes() / 256, budget.meter());
        let mut search =
            Self { totals, assumptions, wanted, free, chosen, tried, most_tried, rng, meter };
        Ok(search.extend(0, totals.layers)?.then_some(search.chosen))
    }

    /// Continues the search, and gives whether it succeeded. The current colour is the first one
    /// not in `chosen`, and its homes so far hold `housed` layers. `left` layers of the board have
    /// no home yet.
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
        let fits_one_cup = self.assumptions.homes.iter().skip(needed).any(|&count| count > 0);
        let least = if self.assumptions.has_one_home_each && fits_one_cup { needed } else { 1 };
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
