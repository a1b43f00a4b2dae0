//! Why a move is illegal, in words that name its jugs by their sizes.

use super::avoid::ANY;
use super::rules::Fault;
use super::{Jugs, MAX_JUGS};
use crate::reason::{Counted, reason};
use crate::text::listed;
use crate::{Arg, Error, Reason};

const ORDINALS: [&str; MAX_JUGS] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

impl Jugs {
    /// "the 5-litre jug" or, among jugs of one size, "the second 5-litre jug".
    pub(super) fn name(&self, jug: usize) -> String {
        let (size, unit) = (self.capacities[jug], self.unit.name());
        match self.ordinal(jug) {
            0 => format!("the {size}-{unit} jug"),
            ordinal => format!("the {} {size}-{unit} jug", ORDINALS[ordinal - 1]),
        }
    }

    /// The jug's place among those of its size, from 1, or 0 if no other has that size.
    pub fn ordinal(&self, jug: usize) -> usize {
        let size = self.capacities[jug];
        let alike = |jugs: &[u32]| jugs.iter().filter(|&&other| other == size).count();
        if alike(self.capacities()) == 1 { 0 } else { alike(&self.capacities[..=jug]) }
    }

    /// Adds the args from which the jug's [`name`](Self::name) is made.
    pub(super) fn naming(&self, jug: usize, reason: Reason) -> Reason {
        (reason.with("jug", Arg::index(jug)).with("capacity", u64::from(self.capacities[jug])))
            .with("ordinal", self.ordinal(jug))
            .with("unit", self.unit.name())
    }

    /// "the 5-litre jug full", "2 litres in the 5-litre jug".
    fn holding(&self, jug: usize, amount: u32) -> String {
        let name = self.name(jug);
        match amount {
            0 => format!("{name} empty"),
            _ if amount == self.capacities[jug] => format!("{name} full"),
            _ => format!("{} in {name}", self.unit.of(amount)),
        }
    }

    #[cold]
    pub(super) fn illegal_move(&self, fault: Fault) -> Error {
        let detail = self.explain(fault);
        let as_detail = |code| Reason::new(code, &detail);
        let reason = match fault {
            Fault::NoSuchJug(jug) => reason!(
                "no_such_jug",
                "There is no jug {jug}: the puzzle has {jugs}.",
                jug = Arg::index(jug),
                jugs = Counted(self.count, "jug"),
            ),
            Fault::NoTap => as_detail("no_tap"),
            Fault::NoDrain => as_detail("no_drain"),
            Fault::IntoItself(jug) => self.naming(jug, as_detail("same_jug")),
            Fault::AlreadyEmpty(jug) => self.naming(jug, as_detail("jug_empty")),
            Fault::AlreadyFull(jug) => self.naming(jug, as_detail("jug_full")),
            Fault::Avoided(entry) => reason!("avoided", "That would lead to a position to avoid.")
                .with("entry", Arg::index(entry)),
        };
        Error::illegal_move(detail).because(reason)
    }

    fn explain(&self, fault: Fault) -> String {
        match fault {
            Fault::NoSuchJug(jug) => {
                format!(
                    "There is no jug {jug}. Jugs count from 0, and the last is {}.",
                    self.count - 1
                )
            }
            Fault::NoTap => "This puzzle has no tap. Pour from another jug instead.".into(),
            Fault::NoDrain => "This puzzle has no drain. Pour into another jug instead.".into(),
            Fault::IntoItself(jug) => {
                format!(
                    "You cannot pour {} into itself. Choose two different jugs.",
                    self.name(jug)
                )
            }
            Fault::AlreadyEmpty(jug) => {
                format!("Nothing can come out of {}: it is already empty.", self.name(jug))
            }
            Fault::AlreadyFull(jug) => {
                format!("Nothing more fits in {}: it is already full.", self.name(jug))
            }
            Fault::Avoided(entry) => {
                let named = self.avoid.patterns()[entry].into_iter().enumerate();
                let named = named.filter(|&(_, amount)| amount != ANY);
                match &*listed(named.map(|(jug, amount)| self.holding(jug, amount))) {
                    "" => "Every position is one to avoid, so no move is allowed.".into(),
                    jugs => format!("That would leave {jugs}, which is a position to avoid."),
                }
            }
        }
    }
}
