use std::fmt;

use hmac::{Hmac, Mac};
use sha2::Sha256;

use crate::day::Day;
use crate::text::folded;
use crate::{Code, Error};

/// The key to sealed daily levels, which nobody can work out without it. What it gives is frozen.
///
/// ```
/// use pourhouse_core::{Budget, Code, Secret, jugs};
/// let secret = Secret::read("0123456789abcdef0123456789abcdef")?;
/// let code = secret.code_for(&Code::classic(), "2027-03-01")?;
/// let level = jugs::daily_level(&code, "2027-03-01", &Budget::default())?;
/// assert_eq!(level.moves.len(), 4);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Secret(Hmac<Sha256>);

impl Secret {
    /// Past levels are public, so anyone can test guesses at a secret against them, at leisure.
    const LEAST_CHARACTERS: usize = 32;

    /// Reads a secret, without the white space around it that a file may add. A refusal does not
    /// quote it.
    pub fn read(text: &str) -> Result<Self, Error> {
        let (text, least) = (text.trim_ascii(), Self::LEAST_CHARACTERS);
        if text.chars().count() < least {
            let detail = format!(
                "The secret is too short. Give at least {least} random characters, such as those \
                 of `openssl rand -hex 32`."
            );
            return Err(Error::invalid("secret", detail));
        }
        Ok(Self(Hmac::new_from_slice(text.as_bytes()).expect("HMAC takes a key of any length")))
    }

    /// The code to make the daily level of `date` from, in place of the `series`' own. It makes
    /// that level again, so it must not be shown.
    ///
    /// Each date has an unrelated code. Daily jugs and hypercups go round a list, so with one code
    /// for a whole series, the levels of past years would be those of the coming ones.
    pub fn code_for(&self, series: &Code, date: &str) -> Result<Code, Error> {
        // A date has a fixed length, so no two pairs of a date and a series give the same message.
        Day::read(date)?;
        let message = format!("sealed daily {date} {}", folded(series.as_str()));
        Ok(Code::from_digest(&self.0.clone().chain_update(message).finalize().into_bytes()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Secret").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECRET: &str = "0123456789abcdef0123456789abcdef";

    fn code(secret: &str, series: &str, date: &str) -> String {
        let series = Code::read(series).unwrap().unwrap();
        Secret::read(secret).unwrap().code_for(&series, date).unwrap().to_string()
    }

    /// The value is that of Python's `hmac.new(secret, b"sealed daily 2027-03-01 strasse", "sha256")`.
    #[test]
    fn a_sealed_code_is_frozen() {
        let frozen = "71b0a02bfdc8fad41e1abe4099f8c3a99bdc23f9137d898fd17b32d53d323978";
        assert_eq!(code(SECRET, "strasse", "2027-03-01"), frozen);
        assert_eq!(code(&format!(" {SECRET}\r\n"), " Straße", "2027-03-01"), frozen);
    }

    #[test]
    fn a_secret_is_never_written_out() {
        assert_eq!(format!("{:?}", Secret::read(SECRET).unwrap()), "Secret(..)");
        let refusal = Secret::read(&format!(" {} ", &SECRET[1..])).unwrap_err();
        assert!(!format!("{refusal} {refusal:?}").contains("abcdef"));
    }
}
