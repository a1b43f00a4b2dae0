//! The text that a fingerprint hashes. It is frozen.

use super::avoid::{ANY, Pattern};
use super::{Goal, Jugs, MAX_JUGS};
use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::spelling::Spelling;

/// A jug's size, its contents and the amount wanted in it.
type Jug = (u32, u32, Option<u64>);

/// The jugs go by size, then contents, then the amount wanted in them. The positions to avoid
/// come last, each as the place and the amount of every jug that it names.
pub(super) fn spelling(jugs: &Jugs, budget: &Budget) -> Result<Spelling, Stopped> {
    let Jugs { count, capacities, amounts, tap, drain, goal, avoid, unit: _ } = jugs;
    let wanted = |jug: usize| if let Goal::Each(each) = goal { each[jug] } else { None };
    let given: Vec<Jug> = (0..*count).map(|i| (capacities[i], amounts[i], wanted(i))).collect();
    let mut sorted = given.clone();
    sorted.sort_unstable();
    let mut text = Spelling::of_kind('j');
    for &(capacity, amount, wanted) in &sorted {
        text.field("jug", [capacity.into(), amount.into()].into_iter().chain(wanted));
    }
    match *goal {
        Goal::AnyJug(target) => text.field("target", [target]),
        Goal::Total(target) => text.field("total", [target]),
        Goal::Each(_) => {}
    }
    text.flag("no_tap", !tap);
    text.flag("no_drain", !drain);
    if !avoid.is_empty() {
        for pattern in standard_order(avoid.patterns(), &given, &sorted, budget)? {
            let named = (0..).zip(pattern).filter(|&(_, amount)| amount != ANY);
            text.field("avoid", named.flat_map(|(place, amount)| [place, amount.into()]));
        }
    }
    Ok(text)
}

/// The different patterns, as the sorted rows of a table with a column for each jug.
///
/// Where jugs tie, their order is the one that makes the table least, read column by column.
/// A pattern counts even if another covers it or no move can lead to it: in general only a search
/// could tell which ones matter.
fn standard_order(
    patterns: &[Pattern],
    given: &[Jug],
    sorted: &[Jug],
    budget: &Budget,
) -> Result<Vec<Pattern>, Stopped> {
    let mut rows: Vec<Pattern> = Vec::new();
    for pattern in patterns {
        if !rows.contains(pattern) {
            rows.push(*pattern);
        }
    }
    let mut search = Search { sorted, least: Vec::new(), meter: budget.meter() };
    search.place_from(0, given, &rows)?;
    Ok(search.least)
}

struct Search<'a> {
    sorted: &'a [Jug],
    /// The least table so far.
    least: Vec<Pattern>,
    meter: Meter<'a>,
}

impl Search<'_> {
    /// Tries each jug that may stand at `place`. The rows are sorted by the columns before it, and
    /// later choices leave those columns as they are.
    fn place_from(&mut self, place: usize, jugs: &[Jug], rows: &[Pattern]) -> Result<(), Stopped> {
        if !self.least.is_empty() && is_before(&self.least, rows, place) {
            return Ok(());
        }
        if place == jugs.len() {
            self.least = rows.to_vec();
            return Ok(());
        }
        for jug in (place..jugs.len()).filter(|&jug| jugs[jug] == self.sorted[place]) {
            let is_twin = |other: usize| {
                jugs[other] == jugs[jug] && rows.iter().all(|row| row[other] == row[jug])
            };
            if (place..jug).any(is_twin) {
                continue;
            }
            self.meter.steps(1 + rows.len() / MAX_JUGS)?;
            let (mut jugs, mut rows) = (jugs.to_vec(), rows.to_vec());
            jugs.swap(place, jug);
            rows.iter_mut().for_each(|row| row.swap(place, jug));
            rows.sort_unstable();
            self.place_from(place + 1, &jugs, &rows)?;
        }
        Ok(())
    }
}

/// Whether one table is less than another in its first `columns`, read column by column.
fn is_before(one: &[Pattern], other: &[Pattern], columns: usize) -> bool {
    let mut cells = (0..columns)
        .flat_map(|column| one.iter().zip(other).map(move |(a, b)| (a[column], b[column])));
    cells.find(|(a, b)| a != b).is_some_and(|(a, b)| a < b)
}
