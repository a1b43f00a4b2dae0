//! Chooses one reading for a whole file: which label is padding, at which end of a cup it stands,
//! and which height to take where several fit.
//!
//! Each level votes for the readings under which it is a valid board. Files of one shape are
//! taken to come from one game, so where a file's own levels leave a tie, the others' break it.
//! That matters most when each level has a file to itself.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use compact_str::CompactString;

use super::board::{BLANK, Padding, Side, WrittenBoard};
use super::level::Level;
use super::options::Options;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Reading {
    /// The label of an empty slot. `""` if there is none but null and `""` themselves.
    pub(super) padding: CompactString,
    pub(super) side: Side,
}

impl Reading {
    pub(super) fn padding_in(&self, board: &WrittenBoard) -> Padding {
        Padding { label: board.label_named(&self.padding).unwrap_or(BLANK), side: self.side }
    }
}

/// How many more levels are valid, and how many more natural, than with no padding label.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Gain {
    valid: i64,
    natural: i64,
}

/// The votes of a file, or of all the files of one shape.
#[derive(Default)]
pub(super) struct Votes {
    levels: i64,
    /// Each reading's gain, and whether its label is one that games usually pad with.
    gains: BTreeMap<Reading, (Gain, bool)>,
    /// Whether some level is valid with no padding label.
    has_valid: bool,
}

/// What the votes came to.
pub(super) struct Choice {
    pub(super) reading: Reading,
    /// Another padding that makes just as many levels valid.
    pub(super) rival: Option<CompactString>,
    /// Whether nothing at all speaks for the reading rather than its rival.
    pub(super) is_tie: bool,
}

impl Votes {
    pub(super) fn of(levels: &[Level], options: &Options) -> Self {
        let mut votes = Self::default();
        for level in levels {
            let Some(board) = &level.board else { continue };
            let scores = |label| {
                Side::BOTH.map(|side| {
                    let padding = Padding { label, side };
                    let valid = (!level.arrangements(padding, options).is_empty()).into();
                    (side, Gain { valid, natural: board.is_natural(padding).into() })
                })
            };
            let given = options.empty.as_deref().map(|text| (text, board.label_named(text)));
            let (text, label) = given.unwrap_or_default();
            let plain = scores(label.unwrap_or(BLANK));
            let base = plain[0].1.max(plain[1].1);
            let mut cast = |text: &str, is_usual, scores: [(Side, Gain); 2]| {
                for (side, score) in scores {
                    let gain = Gain {
                        valid: score.valid - base.valid,
                        natural: score.natural - base.natural,
                    };
                    votes.add(Reading { padding: text.into(), side }, gain, is_usual);
                }
            };
            cast(text, true, plain);
            for label in board.padding_labels().filter(|_| given.is_none()) {
                cast(board.label(label), board.is_usual_padding(label), scores(label));
            }
            votes.levels += 1;
            votes.has_valid |= base.valid > 0;
        }
        votes
    }

    pub(super) fn include(&mut self, other: &Self) {
        self.levels += other.levels;
        for (reading, &(gain, is_usual)) in &other.gains {
            self.add(reading.clone(), gain, is_usual);
        }
    }

    fn add(&mut self, reading: Reading, gain: Gain, is_usual: bool) {
        let (sum, _) = self.gains.entry(reading).or_insert((Gain::default(), is_usual));
        (sum.valid, sum.natural) = (sum.valid + gain.valid, sum.natural + gain.natural);
    }

    /// The reading of the file that cast these votes. `game` includes them.
    pub(super) fn choose(&self, game: &Self) -> Choice {
        let usual = self.gains.values().filter(|(_, is_usual)| *is_usual);
        let best_usual = usual.map(|&(gain, _)| gain).max();
        let mut ranked = Vec::new();
        for (reading, &(own, is_usual)) in &self.gains {
            let shared = game.gains[reading].0;
            // A colour can lie like padding by chance. So an unusual label must help most of the
            // game's levels, and do better than any usual one.
            let helps_most = 2 * shared.valid.max(shared.natural) > game.levels;
            if is_usual || helps_most && Some(own) > best_usual {
                let rank = [own.valid, shared.valid, own.natural, shared.natural];
                ranked.push((Reverse(rank), reading));
            }
        }
        ranked.sort();
        let Some(&(Reverse(best), reading)) = ranked.first() else {
            let reading = Reading { padding: "".into(), side: Side::End };
            return Choice { reading, rival: None, is_tie: false };
        };
        let rival = ranked.iter().find(|(Reverse(rank), other)| {
            self.has_valid && other.padding != reading.padding && rank[..2] == best[..2]
        });
        Choice {
            reading: reading.clone(),
            rival: rival.map(|(_, other)| other.padding.clone()),
            is_tie: rival.is_some_and(|(Reverse(rank), _)| *rank == best),
        }
    }
}

/// How many levels can have only this height, for each height.
#[derive(Default)]
pub(super) struct HeightVotes(HashMap<usize, usize>);

impl HeightVotes {
    pub(super) fn of(levels: &[Level], reading: &Reading, options: &Options) -> Self {
        let mut votes = Self::default();
        for level in levels {
            let Some(board) = &level.board else { continue };
            if let [only] = &level.arrangements(reading.padding_in(board), options)[..] {
                *votes.0.entry(only.height).or_default() += 1;
            }
        }
        votes
    }

    pub(super) fn include(&mut self, other: &Self) {
        other.0.iter().for_each(|(&height, count)| *self.0.entry(height).or_default() += count);
    }

    pub(super) fn winner(&self) -> Option<usize> {
        self.0.iter().max_by_key(|&(&height, count)| (count, Reverse(height))).map(|(&one, _)| one)
    }
}
