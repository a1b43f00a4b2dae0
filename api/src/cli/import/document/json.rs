//! JSON as a tree. The parser allows comments and trailing commas.

use std::fmt;
use std::io::{BufReader, Read};

use pourhouse_operations::host::Problem;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Builder, Node};

/// Each of the values that stand one after another in `source`, which lies at `depth`.
pub(super) fn documents(
    source: impl Read,
    builder: &mut Builder,
    depth: usize,
) -> Result<Vec<Node>, Problem> {
    // `end` fails after every document but the last. A reader knows its line for that error, where
    // a slice would count the lines again each time.
    let mut parser = serde_json_lenient::Deserializer::from_reader(BufReader::new(source));
    let mut documents = Vec::new();
    while parser.end().is_err() {
        documents.push(NodeSeed { builder, depth }.deserialize(&mut parser).map_err(|error| {
            Problem::malformed_json(format!(
                "The file is not JSON: {error}. Give JSON, YAML or a Unity .asset file. For a \
                 spreadsheet use `analyze --table`, and for a layout on each line `--lines`."
            ))
        })?);
    }
    Ok(documents)
}

struct NodeSeed<'b, 'a> {
    builder: &'b mut Builder<'a>,
    depth: usize,
}

impl<'a> NodeSeed<'_, 'a> {
    fn inner(&mut self) -> NodeSeed<'_, 'a> {
        NodeSeed { builder: self.builder, depth: self.depth + 1 }
    }
}

fn stop<E: Error>(problem: Problem) -> E {
    E::custom(problem.detail())
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.builder.count(1, self.depth).map_err(stop)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeSeed<'_, '_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        Ok(Node::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        Ok(Node::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        self.builder.text(text, self.depth).map_err(stop)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.inner())? {
            items.push(item);
        }
        Ok(Node::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Node, A::Error> {
        let mut fields = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let value = map.next_value_seed(self.inner())?;
            fields.extend(self.builder.name(&key).map(|name| (name, value)));
        }
        Ok(Node::Map(fields.into()))
    }
}
