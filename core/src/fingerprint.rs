//! Fingerprints. Users store them, so the text that they hash is frozen.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::spelling::Spelling;
use crate::{Budget, Error, ErrorKind, Puzzle};

/// A name that puzzles share if they differ only in the order of their cups or jugs and the names
/// of their colours. It never changes in a later release.
///
/// As text it is the kind's initial, a hyphen and 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    kind: char,
    hash: u128,
}

/// Works out a puzzle's fingerprint. Only large, symmetric water-sort boards draw on the budget.
///
/// ```
/// use pourhouse_core::water_sort::Board;
/// use pourhouse_core::{Budget, fingerprint};
///
/// let of = |layout: &str| fingerprint(&layout.parse::<Board>()?, &Budget::default());
/// assert_eq!(of("AAAB/BBBA/-")?, of("-/xxxy/yyyx")?);
/// assert_ne!(of("AAAB/BBBA/-")?, of("AAAB/BBBA/-/-")?);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
pub fn fingerprint<P: Puzzle>(puzzle: &P, budget: &Budget) -> Result<Fingerprint, Error> {
    let Spelling { kind, text } = puzzle.spelling(budget)?;
    let digest = Sha256::digest(text);
    let hash = digest[..16].iter().fold(0, |hash, &byte| hash << 8 | u128::from(byte));
    Ok(Fingerprint { kind, hash })
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{:032x}", self.kind, self.hash)
    }
}

impl FromStr for Fingerprint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = || {
            let (initial, digits) = text.trim().split_once('-')?;
            let kind = initial.parse::<char>().ok()?.to_ascii_lowercase();
            let is_hash = digits.len() == 32 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
            let hash = u128::from_str_radix(digits, 16).ok()?;
            (is_hash && "wjh".contains(kind)).then_some(Self { kind, hash })
        };
        read().ok_or_else(|| {
            let detail = format!(
                "\"{text:.40}\" is no fingerprint. Copy one whole from a level or an analysis: \
                 a letter, a hyphen and 32 hexadecimal digits."
            );
            Error::new(ErrorKind::Invalid, detail)
        })
    }
}
