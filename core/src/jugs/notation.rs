//! A position as one line of text, such as `0/5 0/3 -> 4`.

use std::fmt;
use std::str::FromStr;

use super::{Goal, Jugs, Spec, TargetIn, Unit};
use crate::Error;
use crate::notation::{number, unreadable};

const EXAMPLE: &str = "0/5 0/3 -> 4";

impl fmt::Display for Jugs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (amount, capacity) in self.amounts().iter().zip(self.capacities()) {
            write!(formatter, "{amount}/{capacity} ")?;
        }
        match &self.goal {
            Goal::AnyJug(target) => write!(formatter, "-> {target}")?,
            Goal::Total(target) => write!(formatter, "-> {target} total")?,
            Goal::Each(goal) => write!(formatter, "-> {}", bracketed(goal))?,
        }
        formatter.write_str(if self.tap { "" } else { ", no tap" })?;
        formatter.write_str(if self.drain { "" } else { ", no drain" })?;
        for position in self.avoided() {
            write!(formatter, ", avoid {}", bracketed(&position))?;
        }
        if self.unit != Unit::default() {
            write!(formatter, ", in {}s", self.unit.name())?;
        }
        Ok(())
    }
}

/// "[4 4 *]".
fn bracketed(amounts: &[Option<impl ToString>]) -> String {
    let words = amounts.iter().map(|amount| amount.as_ref().map_or("*".into(), |n| n.to_string()));
    format!("[{}]", words.collect::<Vec<_>>().join(" "))
}

impl FromStr for Jugs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (jugs, rest) = text.split_once("->").ok_or_else(|| unreadable(text, EXAMPLE))?;
        let mut spec = Spec::default();
        for jug in jugs.split_whitespace() {
            let (amount, capacity) = jug.split_once('/').ok_or_else(|| unreadable(jug, EXAMPLE))?;
            spec.start.get_or_insert_default().push(number(amount, EXAMPLE)?);
            spec.capacities.push(number(capacity, EXAMPLE)?);
        }
        let mut clauses = rest.split(',').map(str::trim);
        read_goal(clauses.next().unwrap_or_default(), &mut spec)?;
        for clause in clauses {
            let refusal = || unreadable(clause, EXAMPLE);
            match clause.split_once(' ').ok_or_else(refusal)? {
                ("no", "tap") => spec.tap = Some(false),
                ("no", "drain") => spec.drain = Some(false),
                ("avoid", position) => spec.avoid.push(read_each(position).ok_or_else(refusal)??),
                ("in", unit) => spec.unit = Unit::named(unit).ok_or_else(refusal)?,
                _ => return Err(refusal()),
            }
        }
        Self::new(&spec)
    }
}

/// An amount for each jug, or `None` if the text is not in brackets.
fn read_each(text: &str) -> Option<Result<Vec<Option<u64>>, Error>> {
    let each = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let amount = |word| (word != "*").then(|| number(word, EXAMPLE)).transpose();
    Some(each.split_whitespace().map(amount).collect())
}

fn read_goal(goal: &str, spec: &mut Spec) -> Result<(), Error> {
    if let Some(each) = read_each(goal) {
        spec.goal = Some(each?);
    } else {
        let total = goal.strip_suffix("total");
        spec.target = Some(number(total.unwrap_or(goal), EXAMPLE)?);
        spec.target_in = total.map(|_| TargetIn::Total);
    }
    Ok(())
}
