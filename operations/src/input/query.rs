use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Deserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Value;

use super::fault::Fault;
use super::json::Json;
use super::reader::Entries;
use super::tips;
use crate::problem::Problem;

/// A parameter that an operation accepts.
#[derive(Debug)]
pub struct Parameter {
    /// As it is written in an address.
    pub name: String,
    /// Whether it is the variable part of the path, rather than in the query string.
    pub is_in_path: bool,
    /// Whether it is true or false.
    pub is_switch: bool,
    /// Its entry in the OpenAPI document, with the feature `document`.
    pub entry: Value,
}

impl Parameter {
    /// One for each field of `T`, with no entry.
    pub(crate) fn all_of<T: DeserializeOwned>() -> Vec<Self> {
        let mut names: &[&str] = &[];
        let _ = T::deserialize(FieldNames(&mut names));
        Self::all(names, |entries| from_entries::<T>(entries).err())
    }

    /// Only a switch takes a JSON `true`.
    fn all(names: &[&str], fault: fn(Entries) -> Option<Fault>) -> Vec<Self> {
        let parameter = |&name: &&str| {
            let fault = fault(Entries(&[(name.into(), Json::Bool(true))]));
            let is_switch = !fault.is_some_and(|fault| fault.is_in_field(name));
            Self { name: name.into(), is_in_path: false, is_switch, entry: Value::Null }
        };
        names.iter().map(parameter).collect()
    }
}

/// Learns the fields that a struct asks for, and reads nothing.
struct FieldNames<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for FieldNames<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Fault> {
        Err(Fault::new("has no value"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        *self.0 = fields;
        self.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// The parameters of a request, each known to its operation and given once.
#[derive(Debug, Default)]
pub(crate) struct Arguments(Vec<(&'static str, String)>);

impl Arguments {
    /// Checks the names against those that the operation documents, so the two cannot drift apart.
    pub(crate) fn parse(
        known: &'static [Parameter],
        path_value: &str,
        query: &str,
    ) -> Result<Self, Problem> {
        let in_path = known.iter().filter(|parameter| parameter.is_in_path);
        let mut given: Vec<_> = in_path.map(|one| (&*one.name, path_value.to_owned())).collect();
        let known = || known.iter().filter(|parameter| !parameter.is_in_path);
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (raw_name, raw_value) = pair.split_once('=').unwrap_or((pair, ""));
            let not_text =
                || Fault::new("is not valid text. Percent-encode it as UTF-8").in_field(raw_name);
            let name = decode(raw_name).ok_or_else(not_text)?;
            if is_for_tracking(&name) {
                continue;
            }
            let value = decode(raw_value).ok_or_else(not_text)?;
            let Some(parameter) = known().find(|parameter| parameter.name == name) else {
                let names: Vec<&str> = known().map(|parameter| &*parameter.name).collect();
                return Err(Fault::unknown(&name, "parameter", &names)
                    .with_tip(tips::other_kinds(&name))
                    .into());
            };
            // A form sends a blank for a field left empty, but a bare `solution` may mean true.
            if value.trim().is_empty() && !parameter.is_switch {
                continue;
            }
            if given.iter().any(|(earlier, _)| *earlier == name) {
                return Err(Fault::repeated(&name).into());
            }
            given.push((&parameter.name, value));
        }
        Ok(Self(given))
    }

    /// Reads the parameters that `T` has fields for.
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        Ok(from_entries(Entries(&self.entries()))?)
    }

    fn entries(&self) -> Vec<(Cow<'_, str>, Json<'_>)> {
        self.iter().map(|(name, value)| (name.into(), Json::Parameter(value))).collect()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    pub(crate) fn remove(&mut self, name: &str) -> Option<String> {
        let index = self.0.iter().position(|(given, _)| *given == name)?;
        Some(self.0.remove(index).1)
    }

    /// Gives a parameter that is there another value.
    pub(crate) fn set(&mut self, name: &str, value: String) {
        if let Some((_, old)) = self.0.iter_mut().find(|(given, _)| *given == name) {
            *old = value;
        }
    }

    /// Each name and its value.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }
}

/// Whether this is a parameter that newsletters and social sites add to any link that they pass on.
fn is_for_tracking(name: &str) -> bool {
    name.starts_with("utm_") || name == "fbclid" || name == "gclid"
}

fn from_entries<T: DeserializeOwned>(entries: Entries) -> Result<T, Fault> {
    T::deserialize(MapAccessDeserializer::new(entries))
}

fn decode(text: &str) -> Option<String> {
    percent_decode_str(&text.replace('+', " ")).decode_utf8().ok().map(Cow::into_owned)
}
