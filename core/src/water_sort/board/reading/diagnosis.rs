//! The likeliest mistake behind a board that does not add up.

use super::pasted::excerpt;
use super::written::DEFAULT_CAPACITY;
use crate::text::{counted, listed};
use crate::water_sort::board::{Cup, MAX_LAYERS, UNKNOWN, balance};

const MOST_NAMED: usize = 8;

/// The layers in each cup, before the cups have capacities.
pub(super) struct Contents {
    pub(super) cups: Vec<Cup>,
    pub(super) labels: Vec<String>,
}

impl Contents {
    /// The number of layers of each colour.
    pub(super) fn totals(&self) -> Vec<usize> {
        let mut totals = vec![0; self.labels.len()];
        let known = self.cups.iter().flat_map(Cup::layers).filter(|&&color| color != UNKNOWN);
        known.for_each(|&color| totals[usize::from(color)] += 1);
        totals
    }

    /// Whether the colours fill whole cups of some one capacity.
    pub(super) fn is_balanced(&self) -> bool {
        self.likeliest_capacity().0 == 0
    }

    /// The fewest layers that must be wrong if the cups are alike, and the capacity then.
    fn likeliest_capacity(&self) -> (usize, usize) {
        let totals = self.totals();
        let wrong_layers = |capacity: usize| {
            let off = |total: &usize| (total % capacity).min(capacity - total % capacity);
            let spilled = self.cups.iter().map(|cup| cup.height().saturating_sub(capacity));
            (totals.iter().map(off).sum::<usize>().max(spilled.sum()), capacity)
        };
        // A tie goes to the default, and then to the smaller capacity.
        (2..=MAX_LAYERS).map(wrong_layers).fold(wrong_layers(DEFAULT_CAPACITY), |best, other| {
            if other.0 < best.0 { other } else { best }
        })
    }

    fn cups_where(&self, is_wanted: impl Fn(&Cup) -> bool) -> Vec<usize> {
        (0..self.cups.len()).filter(|&index| is_wanted(&self.cups[index])).collect()
    }
}

/// The cup at fault if there is one, and what to say. Unless the `capacities` were `given`, they
/// are only a guess, which one mistyped cup may have spoiled. No colour is meant to fill the
/// `spares`.
pub(super) fn mistake(
    contents: &Contents,
    capacities: &[usize],
    spares: &[bool],
    given: bool,
) -> (Option<usize>, String) {
    let overfull = |(cup, capacity): (&Cup, &usize)| cup.height() > *capacity;
    // The totals of a board with unknown layers say nothing of which layer is too much.
    if let Some(cup) = contents.cups.iter().zip(capacities).position(overfull)
        && contents.has_unknown()
    {
        let capacity = capacities[cup];
        let fault = format!("Cup {cup} has more layers than its capacity of {capacity}");
        return (Some(cup), format!("{fault}. Check that cup's layers."));
    }
    let (wrong_layers, likeliest) = contents.likeliest_capacity();
    // With more wrong than this, no capacity is likely.
    let is_guessed = !given && (1..=4).contains(&wrong_layers);
    let sized = |&capacity: &usize| Cup::new(if is_guessed { likeliest } else { capacity }, &[]);
    let sizes: Vec<Cup> = capacities.iter().map(sized).collect();
    let homes = sizes.iter().zip(spares).filter(|(_, is_spare)| !**is_spare);
    let (homes, totals): (Vec<Cup>, _) = (homes.map(|(cup, _)| *cup).collect(), contents.totals());
    let is_odd = |&color: &usize| balance::fewest_and_most_cups(&homes, totals[color]).is_none();
    let odd = (0..totals.len()).filter(is_odd).collect();
    let capacity = balance::shared_capacity(&homes);
    let case = Case { contents, totals, odd, capacity };

    let are_alike = balance::shared_capacity(&sizes).is_some();
    let better_capacity = (wrong_layers == 0 && are_alike).then(|| {
        format!("The colours would fill cups of {likeliest}: set `capacity` to {likeliest}.")
    });
    let mut cups = contents.cups.iter().zip(&sizes);
    match cups.position(|(cup, size)| cup.height() > size.capacity()) {
        Some(cup) => (Some(cup), case.overfull(cup, sizes[cup].capacity(), given, better_capacity)),
        None => (None, case.imbalance(better_capacity)),
    }
}

struct Case<'a> {
    contents: &'a Contents,
    totals: Vec<usize>,
    /// The colours that cannot fill whole cups.
    odd: Vec<usize>,
    /// The capacity, if the cups are alike but for the spares.
    capacity: Option<usize>,
}

impl Case<'_> {
    fn overfull(&self, cup: usize, capacity: usize, given: bool, mend: Option<String>) -> String {
        let layers = self.contents.cups[cup].layers();
        let fault = if given {
            format!("Cup {cup} has more layers than its capacity of {capacity}")
        } else {
            format!("Cup {cup} has {} layers on a board whose cups hold {capacity}", layers.len())
        };
        if let Some(mend) = mend {
            return format!("{fault}. {mend}");
        }
        let surplus = self.odd.iter().filter(|&&color| layers.contains(&(color as u8)));
        let surplus: Vec<usize> = surplus.copied().collect();
        match surplus[..] {
            [] => format!(
                "{fault}. Move what is too much to the cup that it belongs in or, if the cups differ \
                 in height, give `capacities`."
            ),
            [color] if self.odd.len() == 1 => format!(
                "{fault}, and {} in all. Remove the extra {} from that cup.",
                self.counts(&surplus),
                self.contents.labels[color]
            ),
            _ => format!("{fault}, and {}. Check that cup's layers.", self.counts(&self.odd)),
        }
    }

    fn imbalance(&self, mend: Option<String>) -> String {
        let size = self.capacity.map_or(String::new(), |size| format!(" of {size}"));
        let mend = mend.or_else(|| self.one_slip()).unwrap_or_else(|| {
            "Check the labels for a typo; if one stands for an empty slot, name it in `empty`."
                .into()
        });
        format!("Each colour must fill whole cups{size}, but {}. {mend}", self.counts(&self.odd))
    }

    /// The mend, if one layer was mislabelled, left out or added.
    fn one_slip(&self) -> Option<String> {
        let capacity = self.capacity.filter(|&capacity| capacity > 2)?;
        let leaving =
            |rest| self.odd.iter().copied().find(|&color| self.totals[color] % capacity == rest);
        let label = |color: usize| &self.contents.labels[color];
        let holders = |color: usize| {
            name_cups(&self.contents.cups_where(|cup| cup.layers().contains(&(color as u8))))
        };
        match (leaving(1), leaving(capacity - 1), self.odd.len()) {
            (Some(over), Some(short), 2) => Some(format!(
                "One {} is probably meant to be {}: look in {}.",
                label(over),
                label(short),
                holders(over)
            )),
            (Some(over), None, 1) => Some(format!(
                "Remove one {} from {}; or if it stands for an empty slot, name it in `empty`.",
                label(over),
                holders(over)
            )),
            (None, Some(short), 1) => {
                let part_full =
                    self.contents.cups_where(|cup| (1..capacity).contains(&cup.height()));
                Some(format!(
                    "One {} is probably missing: look in {}.",
                    label(short),
                    name_cups(&part_full)
                ))
            }
            _ => None,
        }
    }

    /// "lime has 3 layers and lemon has 5".
    fn counts(&self, colors: &[usize]) -> String {
        let named = colors.iter().take(MOST_NAMED).enumerate().map(|(place, &color)| {
            let total = self.totals[color];
            let layers = if place == 0 { counted(total, "layer") } else { total.to_string() };
            format!("{} has {layers}", self.contents.labels[color])
        });
        let rest = (colors.len() > MOST_NAMED)
            .then(|| format!("{} more are off", colors.len() - MOST_NAMED));
        listed(named.chain(rest))
    }
}

fn name_cups(cups: &[usize]) -> String {
    match cups {
        [cup] => format!("cup {cup}"),
        _ => format!("cups {}", listed(cups)),
    }
}

/// What to say of the `lines` above a board, each with its number. There is at least one.
pub(super) fn title(lines: &[(usize, &str)]) -> String {
    let named =
        listed(lines.iter().map(|(number, line)| format!("line {number} ({})", excerpt(line))));
    let mend = if lines.len() == 1 {
        "looks like a title or a header, not a cup. Remove that line, or start it"
    } else {
        "look like a title or a header, not cups. Remove those lines, or start them"
    };
    format!("The layout's {named} {mend} with \"# \".")
}
