use std::borrow::Cow;

use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::fault::{Fault, nearest_first, quoted};
use super::json::Json;
use super::tips;

/// Hands a [`Json`] value to a derived `Deserialize`.
#[derive(Clone, Copy)]
pub(super) struct Reader<'j, 'a>(pub(super) &'j Json<'a>);

impl Reader<'_, '_> {
    fn mismatch(self, wanted: &str) -> Fault {
        let found = match self.0 {
            Json::Null => "null".into(),
            Json::Bool(value) => value.to_string(),
            Json::Whole(value) => value.to_string(),
            Json::Huge(value) => value.to_string(),
            Json::Inexact(value) => format!("{value:?}"),
            Json::Text(text) => format!("the text {}", quoted(text)),
            Json::Parameter(text) => quoted(text),
            Json::List(_) => "a list".into(),
            Json::Object(_) => "an object".into(),
        };
        Fault::new(format!("must be {wanted}, not {found}"))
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
            _ => Err(self.mismatch("a whole number, 0 or more")),
        }
    }
}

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
        let is = |text: &str, words: [&str; 2]| {
            words.iter().any(|word| text.trim().eq_ignore_ascii_case(word))
        };
        visitor.visit_bool(match *self.0 {
            Json::Bool(value) => value,
            Json::Parameter(text) if is(text, ["true", "1"]) => true,
            Json::Parameter(text) if is(text, ["false", "0"]) => false,
            _ => return Err(self.mismatch("true or false")),
        })
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.count(i32::MAX as u64)?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.count(pourhouse_core::Count::MAX_SAFE)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Json::Text(_) | Json::Parameter(_) => self.deserialize_any(visitor),
            _ => Err(self.mismatch("text in quotes")),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Json::List(_) => self.deserialize_any(visitor),
            _ => Err(self.mismatch("a list")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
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
        self.deserialize_any(visitor).map_err(|fault| {
            let entry = entries.iter().find(|(name, _)| fault.is_in_field(name));
            fault.with_tip(entry.and_then(|(name, value)| tips::wrong_value(name, value, fields)))
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        keywords: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let given = match self.0 {
            Json::Text(text) => text,
            Json::Parameter(text) => *text,
            _ => "",
        };
        let given = given.trim().to_ascii_lowercase().replace('-', "_");
        match keywords.iter().find(|&&keyword| keyword == given) {
            Some(&keyword) => visitor.visit_enum(keyword.into_deserializer()),
            None => {
                let choices = nearest_first(&given, keywords.iter().copied()).join(", ");
                Err(self.mismatch(&format!("one of {choices}")))
            }
        }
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
pub(super) struct Entries<'j, 'a>(pub(super) &'j [(Cow<'a, str>, Json<'a>)]);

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
