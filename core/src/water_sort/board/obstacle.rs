//! Why a pour is refused.

use super::rules::Obstacle;
use super::{Board, Lock, Pour};
use crate::reason::{Counted, reason};
use crate::water_sort::sets::cups_in;
use crate::{Arg, Error, Reason};

impl Board {
    #[cold]
    pub(crate) fn explain(&self, pour: &Pour, obstacle: Obstacle) -> Error {
        Error::illegal_move(self.detail(pour, &obstacle)).because(self.reason(pour, &obstacle))
    }

    /// The obstacle for a player, who counts cups from 1.
    fn reason(&self, pour: &Pour, obstacle: &Obstacle) -> Reason {
        let (from, to) = (Arg::index(pour.from), Arg::index(pour.to));
        match *obstacle {
            Obstacle::SameCup => {
                reason!("same_cup", "Cup {cup} cannot be poured into itself.", cup = from)
            }
            Obstacle::SourceEmpty => {
                reason!("cup_empty", "Cup {cup} is empty, so there is nothing to pour.", cup = from)
            }
            Obstacle::SourceServed => {
                reason!("cup_served", "Cup {cup} is served and takes no further part.", cup = from)
            }
            Obstacle::Locked => {
                let (cup, lock) = self.locked_end(pour);
                self.locked_reason(Arg::index(cup), lock)
            }
            Obstacle::NeverGives => {
                reason!("never_gives", "Nothing is poured out of cup {cup}.", cup = from)
            }
            Obstacle::NeverReceives => {
                reason!("never_receives", "Nothing is poured into cup {cup}.", cup = to)
            }
            Obstacle::TakesOnly { poured, only } => reason!(
                "takes_only",
                "Cup {to} takes only {only}, and cup {from} has {color} on top.",
                from = from,
                to = to,
                color = self.label(poured),
                only = self.label(only),
            ),
            Obstacle::TargetFull => {
                reason!("cup_full", "Cup {cup} is full. Pour into a cup that has room.", cup = to)
            }
            Obstacle::RunTooLong { layers, room } => reason!(
                "run_too_long",
                "The {layers} layers on top of cup {from} must move together, \
                 and cup {to} has room for only {room}.",
                from = from,
                to = to,
                layers = layers,
                room = room,
            ),
            Obstacle::OtherColor { poured, below } => reason!(
                "other_color",
                "Cup {from} has {color} on top and cup {to} has {other_color}. \
                 Pour onto the same colour or into an empty cup.",
                from = from,
                to = to,
                color = self.label(poured),
                other_color = self.label(below),
            ),
        }
    }

    fn locked_reason(&self, cup: Arg, lock: Lock) -> Reason {
        match lock {
            Lock::Color(color) => reason!(
                "locked_by_color",
                "Cup {cup} is locked until a cup of {color} is complete.",
                cup = cup,
                color = self.label(color),
            ),
            Lock::Completed(count) => reason!(
                "locked_by_count",
                "Cup {cup} is locked until you complete {count}.",
                cup = cup,
                count = Counted(u64::from(count), "cup"),
            ),
            Lock::ColorCups { color, count } => reason!(
                "locked_by_color_count",
                "Cup {cup} is locked until {count} cups of {color} are complete.",
                cup = cup,
                color = self.label(color),
                count = u64::from(count),
            ),
            Lock::Moves(left) => reason!(
                "locked_by_moves",
                "Cup {cup} is locked for {moves}.",
                cup = cup,
                moves = Counted(u64::from(left), "more pour"),
            ),
            Lock::Cups(cups) => reason!(
                "locked_by_cups",
                "Cup {cup} is locked until one of these cups is complete: {cups}.",
                cup = cup,
                cups = Arg::list(cups_in(cups).map(Arg::index)),
            ),
            Lock::Key { cup: key_cup, layer } => reason!(
                "locked_by_key",
                "Cup {cup} is locked until the key in layer {layer} of cup {key_cup} is on top, \
                 with that cup open.",
                cup = cup,
                key_cup = Arg::Index(key_cup.into()),
                layer = Arg::Index(layer.into()),
            ),
        }
    }

    /// The locked cup of a pour that has one, and its lock.
    fn locked_end(&self, pour: &Pour) -> (usize, Lock) {
        let locked = |cup: usize| Some((cup, self.cups[cup].lock()?));
        locked(pour.from).or_else(|| locked(pour.to)).expect("the obstacle is a lock")
    }

    /// The obstacle for a programmer, who counts cups from 0.
    fn detail(&self, pour: &Pour, obstacle: &Obstacle) -> String {
        let Pour { from, to } = *pour;
        match *obstacle {
            Obstacle::SameCup => format!("Cup {from} cannot be poured into itself."),
            Obstacle::SourceEmpty => format!("Cup {from} is empty, so there is nothing to pour."),
            Obstacle::SourceServed => {
                format!("Cup {from} is served (full of one colour) and takes no further part.")
            }
            Obstacle::Locked => {
                let (cup, lock) = self.locked_end(pour);
                format!("Cup {cup} is locked until {}.", self.what_opens(lock))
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
            Obstacle::RunTooLong { layers, room } => format!(
                "The {layers} layers on top of cup {from} must move together, \
                 and cup {to} has room for only {room}."
            ),
            Obstacle::OtherColor { poured, below } => format!(
                "Cup {from} has {} on top and cup {to} has {}. \
                 Pour onto the same colour or into an empty cup.",
                self.label(poured),
                self.label(below),
            ),
        }
    }

    fn what_opens(&self, lock: Lock) -> String {
        match lock {
            Lock::Color(color) => format!("a cup of {} is complete", self.label(color)),
            Lock::Completed(1) => "a cup is complete".into(),
            Lock::Completed(count) => format!("{count} cups are complete"),
            Lock::ColorCups { color, count } => {
                format!("{count} cups of {} are complete", self.label(color))
            }
            Lock::Moves(1) => "one more pour has been made".into(),
            Lock::Moves(left) => format!("{left} more pours have been made"),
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
