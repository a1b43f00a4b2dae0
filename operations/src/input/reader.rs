//! A serde deserializer that is lenient about forms and strict about names.

use std::borrow::Cow;

use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::fault::{Fault, nearest_first, quoted, shortened};
use super::json::Json;
use super::tips;
use crate::reason::BareReason;

/// Hands a [`Json`] value to a derived `Deserialize`.
#[derive(Clone, Copy)]
pub(super) struct Reader<'j, 'a>(pub(super) &'j Json<'a>);

impl<'j, 'a> Reader<'j, 'a> {
    fn mismatch(self, wanted: &str) -> Fault {
        Fault::new(format!("must be {wanted}, not {}", self.found()))
    }

    /// The value as a message names it.
    fn found(self) -> String {
        match self.0 {
            Json::Null => "null".into(),
            Json::Bool(value) => value.to_string(),
            Json::Whole(value) => value.to_string(),
            Json::Huge(value) => value.to_string(),
            Json::Inexact(value) => format!("{value:?}"),
            Json::Text(text) => format!("the text {}", quoted(text)),
            Json::Parameter(text) => quoted(text),
            Json::List(_) => "a list".into(),
            Json::Object(_) => "an object".into(),
        }
    }

    fn count(self, limit: u64) -> Result<u64, Fault> {
        let number = match *self.0 {
            Json::Parameter(text) => {
                let text = text.trim();
                let inexact =
                    || text.parse().ok().filter(|n: &f64| n.is_finite()).map(Json::number);
                &text.parse().ok().map(Json::Whole).or_else(inexact).unwrap_or(Json::Null)
            }
            _ => self.0,
        };
        match *number {
            Json::Whole(whole @ 0..) if whole as u64 <= limit => Ok(whole as u64),
            Json::Whole(0..) | Json::Huge(_) => Err(Fault::over_limit(limit)),
            Json::Inexact(large) if large > limit as f64 => Err(Fault::over_limit(limit)),
            _ => {
                let value = self.text().map_or_else(|| self.found(), shortened);
                let reason = BareReason::new("not_a_whole_number").with("value", &*value);
                Err(self.mismatch("a whole number, 0 or more").because(reason))
            }
        }
    }

    fn switch(self) -> Result<bool, Fault> {
        let is = |text: &str, words: [&str; 2]| {
            words.iter().any(|word| text.trim().eq_ignore_ascii_case(word))
        };
        match *self.0 {
            Json::Bool(value) => Ok(value),
            Json::Parameter(text) if is(text, ["true", "1"]) => Ok(true),
            Json::Parameter(text) if is(text, ["false", "0"]) => Ok(false),
            _ => Err(self.mismatch("true or false")),
        }
    }

    fn text(self) -> Option<&'j str> {
        match self.0 {
            Json::Text(text) => Some(text),
            Json::Parameter(text) => Some(text),
            _ => None,
        }
    }

    fn keyword(self, keywords: &[&'static str]) -> Result<&'static str, Fault> {
        let given = self.text().unwrap_or_default().trim().to_ascii_lowercase().replace('-', "_");
        keywords.iter().copied().find(|&keyword| keyword == given).ok_or_else(|| {
            let choices = nearest_first(&given, keywords.iter().copied()).join(", ");
            self.mismatch(&format!("one of {choices}"))
        })
    }

    /// An object's entries, if each is one of `fields` and is given once.
    fn entries(self, fields: &[&str]) -> Result<Entries<'j, 'a>, Fault> {
        let Json::Object(entries) = self.0 else {
            return Err(
                self.mismatch(&format!("an object with fields from: {}", fields.join(", ")))
            );
        };
        for (index, (name, _)) in entries.iter().enumerate() {
            if !fields.contains(&&**name) {
                let tip = tips::misplacement(name, entries, fields);
                return Err(Fault::unknown(name, "field", fields).with_tip(tip));
            }
            if entries[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(Fault::repeated(name));
            }
        }
        Ok(Entries(entries))
    }
}

// These are compiled again for each type that is read, so the work is left to the methods above.
impl<'de> Deserializer<'de> for Reader<'_, '_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Json::Null => visitor.visit_unit(),
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Whole(value) => visitor.visit_i64(*value),
            Json::Huge(value) => visitor.visit_u64(*value),
            Json::Inexact(value) => visitor.visit_f64(*value),
            Json::Text(text) => visitor.visit_str(text),
            Json::Parameter(text) => visitor.visit_str(text),
            Json::List(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Json::Object(entries) => visitor.visit_map(Entries(entries)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.switch()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.count(i32::MAX as u64)?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.count(pourhouse_core::Count::MAX_SAFE)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text().ok_or_else(|| self.mismatch("text in quotes"))?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Json::List(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            _ => Err(self.mismatch("a list")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let entries = self.entries(fields)?;
        visitor.visit_map(entries).map_err(|fault| entries.with_tip(fault, fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        keywords: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(self.keyword(keywords)?.into_deserializer())
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct map identifier ignored_any
    }
}

struct Items<'j, 'a>(std::iter::Enumerate<std::slice::Iter<'j, Json<'a>>>);

impl<'de> SeqAccess<'de> for Items<'_, '_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Fault> {
        let read =
            |(index, item)| seed.deserialize(Reader(item)).map_err(|fault| fault.in_item(index));
        self.0.next().map(read).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

/// The entries not yet read. Those that are null are passed over.
#[derive(Clone, Copy)]
pub(super) struct Entries<'j, 'a>(pub(super) &'j [(Cow<'a, str>, Json<'a>)]);

impl Entries<'_, '_> {
    fn with_tip(self, fault: Fault, fields: &[&str]) -> Fault {
        let entry = self.0.iter().find(|(name, _)| fault.is_in_field(name));
        fault.with_tip(entry.and_then(|(name, value)| tips::wrong_value(name, value, fields)))
    }
}

impl<'de> MapAccess<'de> for Entries<'_, '_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Fault> {
        while let [(_, Json::Null), rest @ ..] = self.0 {
            self.0 = rest;
        }
        self.0.first().map(|(name, _)| seed.deserialize((&**name).into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let (name, value) = self.0.split_off_first().ok_or_else(|| Fault::new("has no value"))?;
        seed.deserialize(Reader(value)).map_err(|fault| fault.in_field(name))
    }
}
