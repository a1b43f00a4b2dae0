//! The likeliest mistake behind a board that does not add up.

use std::fmt::{self, Display};

use super::contents::{Contents, MOST_NAMED};
use super::syntax_error::excerpt;
use crate::reason::{Counted, reason};
use crate::text::{counted, listed};
use crate::water_sort::board::{Cup, balance};
use crate::{Arg, Error, ErrorKind, Reason};

/// With more layers wrong than this, no capacity is likely.
pub(super) const MOST_WRONG_LAYERS: usize = 4;

/// The cup at fault if there is one, and the refusal. Unless the `capacities` were `given`, they
/// are only a guess, which one mistyped cup may have spoiled. No colour is meant to fill the
/// `spares`.
pub(super) fn mistake(
    contents: &Contents,
    capacities: &[usize],
    spares: &[bool],
    given: bool,
) -> (Option<usize>, Error) {
    let overfull = |(cup, capacity): (&Cup, &usize)| cup.height() > *capacity;
    // The totals of a board with unknown layers say nothing of which layer is too much.
    if let Some(cup) = contents.cups.iter().zip(capacities).position(overfull)
        && contents.has_unknown()
    {
        let capacity = capacities[cup];
        let fault = format!("Cup {cup} has more layers than its capacity of {capacity}");
        let detail = format!("{fault}. Check that cup's layers.");
        return (Some(cup), invalid(detail, overfull_reason(contents, cup, capacity)));
    }
    let (wrong_layers, likeliest) = contents.likeliest_capacity();
    let is_guessed = !given && (1..=MOST_WRONG_LAYERS).contains(&wrong_layers);
    let sized = |&capacity: &usize| Cup::new(if is_guessed { likeliest } else { capacity }, &[]);
    let sizes: Vec<Cup> = capacities.iter().map(sized).collect();
    let homes = sizes.iter().zip(spares).filter(|(_, is_spare)| !**is_spare);
    let (homes, totals): (Vec<Cup>, _) = (homes.map(|(cup, _)| *cup).collect(), contents.totals());
    let is_odd = |&color: &usize| balance::fewest_and_most_cups(&homes, totals[color]).is_none();
    let odd = (0..totals.len()).filter(is_odd).collect();
    let capacity = balance::shared_capacity(&homes);
    let case = Case { contents, totals, odd, capacity };

    let are_alike = balance::shared_capacity(&sizes).is_some();
    let better = (wrong_layers == 0 && are_alike).then_some(likeliest);
    let mend = better.map(|capacity| {
        format!("The colours would fill cups of {capacity}: set `capacity` to {capacity}.")
    });
    let mut cups = contents.cups.iter().zip(&sizes);
    let cup = cups.position(|(cup, size)| cup.height() > size.capacity());
    let (detail, reason) = match cup.map(|cup| (cup, sizes[cup].capacity())) {
        Some((cup, capacity)) => {
            (case.overfull(cup, capacity, given, mend), overfull_reason(contents, cup, capacity))
        }
        None => (case.imbalance(mend), case.imbalance_reason()),
    };
    let other_capacity = |capacity| {
        reason!(
            "other_capacity",
            "The colours would fill cups of {capacity}. Check how many layers a cup holds.",
            capacity = capacity,
        )
    };
    (cup, invalid(detail, better.map_or(reason, other_capacity)))
}

fn invalid(detail: String, reason: Reason) -> Error {
    Error::new(ErrorKind::Invalid, detail).because(reason)
}

pub(super) fn overfull_reason(contents: &Contents, cup: usize, capacity: usize) -> Reason {
    reason!(
        "cup_overfull",
        "Cup {cup} has {layers} layers, but holds only {capacity}.",
        cup = Arg::index(cup),
        layers = contents.cups[cup].height(),
        capacity = capacity,
    )
}

/// A single wrong layer that would explain the totals. Each names a colour.
enum Slip {
    Mislabelled { written: usize, meant: usize },
    Added(usize),
    LeftOut(usize),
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
        let mend = mend.or_else(|| self.slip().map(|slip| self.mend(&slip))).unwrap_or_else(|| {
            "Check the labels for a typo; if one stands for an empty slot, name it in `empty`."
                .into()
        });
        format!("Each colour must fill whole cups{size}, but {}. {mend}", self.counts(&self.odd))
    }

    fn imbalance_reason(&self) -> Reason {
        let Some(slip) = self.slip() else {
            let named = self.odd.iter().take(MOST_NAMED).map(|&color| self.label(color));
            return reason!(
                "uneven_colors",
                "Each colour must fill whole cups. Count the layers of {colors}.",
                colors = Arg::list(named),
            );
        };
        let cups = Cups(self.suspects(&slip).into_iter().map(Arg::index).collect());
        match slip {
            Slip::Mislabelled { written, meant } => reason!(
                "mislabelled_layer",
                "{color} has {layers} and {other_color} has {other_layers}. \
                 One {color} is probably meant to be {other_color}: look in {cups}.",
                color = self.label(written),
                layers = Counted(self.totals[written], "layer"),
                other_color = self.label(meant),
                other_layers = self.totals[meant],
                cups = cups,
            ),
            Slip::Added(color) => reason!(
                "extra_layer",
                "There is one {color} too many: look in {cups}.",
                color = self.label(color),
                cups = cups,
            ),
            Slip::LeftOut(color) => reason!(
                "missing_layer",
                "One {color} is probably missing: look in {cups}.",
                color = self.label(color),
                cups = cups,
            ),
        }
    }

    fn slip(&self) -> Option<Slip> {
        let capacity = self.capacity.filter(|&capacity| capacity > 2)?;
        let leaving =
            |rest| self.odd.iter().copied().find(|&color| self.totals[color] % capacity == rest);
        match (leaving(1), leaving(capacity - 1), self.odd.len()) {
            (Some(written), Some(meant), 2) => Some(Slip::Mislabelled { written, meant }),
            (Some(color), None, 1) => Some(Slip::Added(color)),
            (None, Some(color), 1) => Some(Slip::LeftOut(color)),
            _ => None,
        }
    }

    /// The cups in which the slip can lie.
    fn suspects(&self, slip: &Slip) -> Vec<usize> {
        self.contents.cups_where(|cup| match *slip {
            Slip::Mislabelled { written: color, .. } | Slip::Added(color) => {
                cup.layers().contains(&(color as u8))
            }
            Slip::LeftOut(_) => !cup.is_empty() && Some(cup.height()) < self.capacity,
        })
    }

    fn mend(&self, slip: &Slip) -> String {
        let cups = name_cups(&self.suspects(slip));
        match *slip {
            Slip::Mislabelled { written, meant } => {
                let (written, meant) = (self.label(written), self.label(meant));
                format!("One {written} is probably meant to be {meant}: look in {cups}.")
            }
            Slip::Added(color) => format!(
                "Remove one {} from {cups}; or if it stands for an empty slot, name it in `empty`.",
                self.label(color)
            ),
            Slip::LeftOut(color) => {
                format!("One {} is probably missing: look in {cups}.", self.label(color))
            }
        }
    }

    fn label(&self, color: usize) -> &str {
        &self.contents.labels[color]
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

fn name_cups(cups: &[impl Display]) -> String {
    match cups {
        [cup] => format!("cup {cup}"),
        _ => format!("cups {}", listed(cups)),
    }
}

/// Cups that a reason shows as "cup 1" or "cups 1 and 2".
struct Cups(Vec<Arg>);

impl Display for Cups {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        name_cups(&self.0).fmt(formatter)
    }
}

impl From<Cups> for Arg {
    fn from(cups: Cups) -> Self {
        Self::List(cups.0)
    }
}

/// The refusal of the `lines` above a board, each with its index. There is at least one.
pub(super) fn title(lines: &[(usize, &str)]) -> Error {
    let named =
        |&(index, line): &(usize, &str)| format!("line {} ({:?})", index + 1, excerpt(line));
    let mend = if lines.len() == 1 {
        "looks like a title or a header, not a cup. Remove that line, or start it"
    } else {
        "look like a title or a header, not cups. Remove those lines, or start them"
    };
    let detail = format!("The layout's {} {mend} with \"# \".", listed(lines.iter().map(named)));
    let (last, text) = lines[lines.len() - 1];
    let text = excerpt(text);
    Error::invalid("layout", detail).because(reason!(
        "title",
        "The text up to line {line} (“{excerpt}”) looks like a title, not cups. Remove it.",
        line = Arg::index(last),
        excerpt = &*text,
    ))
}
