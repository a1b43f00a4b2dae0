//! Why a pour is refused.

use super::rules::Obstacle;
use super::{Board, Lock, Pour};
use crate::Error;
use crate::water_sort::sets::cups_in;

impl Board {
    #[cold]
    pub(crate) fn explain(&self, &Pour { from, to }: &Pour, obstacle: Obstacle) -> Error {
        Error::illegal_move(match obstacle {
            Obstacle::SameCup => format!("Cup {from} cannot be poured into itself."),
            Obstacle::SourceEmpty => format!("Cup {from} is empty, so there is nothing to pour."),
            Obstacle::SourceServed => {
                format!("Cup {from} is served (full of one colour) and takes no further part.")
            }
            Obstacle::Locked => {
                let why = |cup: usize| {
                    let until = self.what_opens(self.cups[cup].lock()?);
                    Some(format!("Cup {cup} is locked until {until}."))
                };
                why(from).or_else(|| why(to)).unwrap_or_default()
            }
            Obstacle::NeverGives => {
                format!("Cup {from} only receives: nothing is poured out of it.")
            }
            Obstacle::NeverReceives => format!("Cup {to} only gives: nothing is poured into it."),
            Obstacle::TakesOnly { poured, only } => format!(
                "Cup {to} takes only {}, and cup {from} has {} on top.",
                self.label(only),
                self.label(poured),
            ),
            Obstacle::TargetFull => format!("Cup {to} is full. Pour into a cup that has room."),
            Obstacle::OtherColor { poured, below } => format!(
                "Cup {from} has {} on top and cup {to} has {}. \
                 Pour onto the same colour or into an empty cup.",
                self.label(poured),
                self.label(below),
            ),
        })
    }

    fn what_opens(&self, lock: Lock) -> String {
        match lock {
            Lock::Color(color) => format!("a cup of {} is complete", self.label(color)),
            Lock::Completed(1) => "a cup is complete".into(),
            Lock::Completed(count) => format!("{count} cups are complete"),
            Lock::Cups(cups) => {
                let cups: Vec<_> = cups_in(cups).map(|cup| cup.to_string()).collect();
                format!("cup {} is complete", cups.join(" or "))
            }
            Lock::Key { cup, layer } => {
                format!("the key in layer {layer} of cup {cup} is on top, with that cup open")
            }
        }
    }
}
