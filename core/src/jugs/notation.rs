//! A position as one line of text, such as `0/5 0/3 -> 4`.

use std::fmt;
use std::str::FromStr;

use super::{Goal, Jugs, Spec, TargetIn};
use crate::Error;
use crate::text::{number, unreadable};

const EXAMPLE: &str = "0/5 0/3 -> 4";

impl fmt::Display for Jugs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (amount, capacity) in self.amounts().iter().zip(self.capacities()) {
            write!(formatter, "{amount}/{capacity} ")?;
        }
        match &self.goal {
            Goal::AnyJug(target) => write!(formatter, "-> {target}")?,
            Goal::Total(target) => write!(formatter, "-> {target} total")?,
            Goal::Each(goal) => {
                let word = |wanted: &Option<u64>| wanted.map_or("*".into(), |n| n.to_string());
                write!(formatter, "-> [{}]", goal.iter().map(word).collect::<Vec<_>>().join(" "))?;
            }
        }
        formatter.write_str(if self.tap { "" } else { ", no tap" })?;
        formatter.write_str(if self.drain { "" } else { ", no drain" })
    }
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
            match clause {
                "no tap" => spec.tap = Some(false),
                "no drain" => spec.drain = Some(false),
                _ => return Err(unreadable(clause, EXAMPLE)),
            }
        }
        Self::new(&spec)
    }
}

fn read_goal(goal: &str, spec: &mut Spec) -> Result<(), Error> {
    if let Some(each) = goal.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let wanted = |word| (word != "*").then(|| number(word, EXAMPLE)).transpose();
        spec.goal = Some(each.split_whitespace().map(wanted).collect::<Result<_, _>>()?);
    } else {
        let total = goal.strip_suffix("total");
        spec.target = Some(number(total.unwrap_or(goal), EXAMPLE)?);
        spec.target_in = total.map(|_| TargetIn::Total);
    }
    Ok(())
}
