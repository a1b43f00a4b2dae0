//! A position as one line of text, such as `4 x 0->1/2, flips 3`.

use std::fmt;
use std::str::FromStr;

use super::rules::Row;
use super::{Cup, CupSpec, Hypercups, Spec};
use crate::Error;
use crate::notation::{number, unreadable};

const EXAMPLE: &str = "4 x 0->1/2, flips 3";

impl fmt::Display for Hypercups {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |cup: &Cup| format!("{}->{}/{}", cup.side, cup.goal, cup.sides);
        let cups = match &self.row {
            Row::Like { count, cup } => format!("{count} x {}", written(cup)),
            Row::Each(cups) => cups.iter().map(written).collect::<Vec<_>>().join(" "),
        };
        write!(formatter, "{cups}, flips {}", self.flips)
    }
}

impl FromStr for Hypercups {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (cups, flips) = text.split_once(", flips").ok_or_else(|| unreadable(text, EXAMPLE))?;
        let mut spec = Spec { flips: number(flips, EXAMPLE)?, ..Spec::default() };
        if let Some((count, cup)) = cups.split_once('x') {
            spec.cups = Some(number(count, EXAMPLE)?);
            CupSpec { sides: spec.sides, start: spec.start, goal: spec.goal } = read_cup(cup)?;
        } else {
            spec.each = Some(cups.split_whitespace().map(read_cup).collect::<Result<_, _>>()?);
        }
        Self::new(&spec)
    }
}

fn read_cup(text: &str) -> Result<CupSpec, Error> {
    let (start, rest) = text.split_once("->").ok_or_else(|| unreadable(text, EXAMPLE))?;
    let (goal, sides) = rest.split_once('/').ok_or_else(|| unreadable(text, EXAMPLE))?;
    let read = |part| number(part, EXAMPLE).map(Some);
    Ok(CupSpec { start: read(start)?, goal: read(goal)?, sides: read(sides)? })
}
