use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::reason::reason;
use crate::text::{folded, trimmed};

/// The text from which a puzzle is made. The same code and settings always give the same puzzle.
///
/// Codes are compared trimmed, in Unicode form NFC and without letter case.
///
/// ```
/// use pourhouse_core::Code;
/// assert_eq!(Code::read(" Harbour ")?, Code::read("harbour")?);
/// assert_eq!(Code::read("  ")?, None);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    const MAX_CHARACTERS: usize = 100;
    /// No vowels, so that a code spells no word, and nothing that looks like something else.
    const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

    /// Reads a person's code. Blank text is no code.
    pub fn read(text: &str) -> Result<Option<Self>, Error> {
        let text: String = trimmed(text).nfc().collect();
        let length = text.chars().count();
        if length > Self::MAX_CHARACTERS {
            let limit = Self::MAX_CHARACTERS;
            let detail = format!("The code has {length} characters. The limit is {limit}.");
            let reason =
                reason!("code_too_long", "A code has at most {most} characters.", most = limit);
            return Err(Error::over_limit("code", detail).because(reason));
        }
        // The compiler's tables change with its version, so they may alter only how a code looks.
        let known: String = text.chars().map(lower_new_capital).collect();
        let lower: String = known.to_lowercase().nfc().collect();
        let lower = if folded(&lower) == folded(&known) { lower } else { known };
        // A few letters grow in lower case, and the code that we show must be accepted back.
        let shown = if lower.chars().count() <= Self::MAX_CHARACTERS { lower } else { text };
        Ok((length > 0).then_some(Self(shown)))
    }

    /// A short readable code, such as `k7m2-q9xd`, spelled from random bits.
    pub fn from_bits(mut bits: u64) -> Self {
        let base = Self::ALPHABET.len() as u64;
        let mut text = String::with_capacity(9);
        for place in 0..8 {
            if place == 4 {
                text.push('-');
            }
            text.push(Self::ALPHABET[(bits % base) as usize].into());
            bits /= base;
        }
        Self(text)
    }

    /// A code that spells these bytes in hexadecimal.
    pub(crate) fn from_digest(digest: &[u8]) -> Self {
        Self(digest.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// The code of the campaign and the daily level that everyone shares.
    pub fn classic() -> Self {
        Self("classic".into())
    }

    /// The code as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Lowers the capitals that came with Unicode 17, which the tables of `caseless` lack.
fn lower_new_capital(char: char) -> char {
    let distance = match char {
        '\u{a7ce}' | '\u{a7d2}' | '\u{a7d4}' => 1,
        '\u{16ea0}'..='\u{16eb8}' => 27,
        _ => 0,
    };
    char::from_u32(u32::from(char) + distance).unwrap_or(char)
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[test]
fn the_seed_of_every_character_is_frozen() {
    let mut sum = 0u64;
    for letter in '\0'..'\u{20000}' {
        for text in [format!("{letter}"), format!("A{letter}\u{301}")] {
            let code = Code::read(&text).unwrap().unwrap_or_else(Code::classic);
            sum = sum.wrapping_add(crate::rng::SeededRng::for_code(&code, "test").word());
        }
    }
    assert_eq!(sum, 1_809_929_064_996_642_219);
}
