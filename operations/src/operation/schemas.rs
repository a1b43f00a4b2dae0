use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::kinds::Kind;

/// Without the feature nothing points to the code that builds schemas, so the linker leaves it out
/// of the bindings.
pub(crate) const IS_DOCUMENTED: bool = cfg!(feature = "document");

const COMPONENTS: &str = "#/components/schemas/";

/// Named schemas, in the plain forms that client generators handle well.
#[derive(Default)]
pub(crate) struct Schemas {
    named: BTreeMap<String, Value>,
    /// The kind whose operation is being described, if any.
    kind: &'static str,
    /// The name that each generic type has been given, such as `JugsLevel` for `Level`.
    instances: BTreeMap<String, String>,
    /// The parts that are written into a level or an analysis, and so need no name in the document.
    inlined: Vec<String>,
}

impl Schemas {
    /// From here on, a type is named for this kind. Any generic type inside it must be added first.
    pub(super) fn begin_kind<K: Kind>(&mut self) {
        self.add::<K::PuzzleJson>();
        self.add::<K::MoveJson>();
        self.add::<K::PuzzleOutput>();
        self.add::<K::MoveOutput>();
        self.add::<K::DetailsJson>();
        self.add::<K::FactsJson>();
        self.kind = K::NAME;
        self.inlined = vec![K::DetailsJson::name().into(), K::FactsJson::name().into()];
    }

    /// Adds `T` and the types in it, and gives a reference to it.
    pub(crate) fn add<T: ToSchema>(&mut self) -> Value {
        let mut name = T::name().into_owned();
        if !name.starts_with(self.kind) {
            name.insert_str(0, self.kind);
            self.instances.insert(T::name().into(), name.clone());
        }
        let mut schemas = vec![(name.clone(), T::schema())];
        T::schemas(&mut schemas);
        self.add_all(schemas);
        json!({"$ref": format!("{COMPONENTS}{name}")})
    }

    /// Adds a type that is the same for every kind.
    pub(super) fn add_shared<T: ToSchema>(&mut self) {
        self.add_all(vec![(T::name().into(), T::schema())]);
    }

    pub(crate) fn into_named(mut self) -> BTreeMap<String, Value> {
        self.named.retain(|name, _| !self.inlined.contains(name));
        self.named
    }

    fn add_all(&mut self, schemas: Vec<(String, RefOr<Schema>)>) {
        for (name, schema) in schemas {
            let mut schema = self.flattened(json!(schema));
            self.simplify(&mut schema);
            self.named.insert(name, schema);
        }
    }

    /// Writes a struct with a flattened part as one object.
    fn flattened(&self, schema: Value) -> Value {
        let Some([part, own]) = schema["allOf"].as_array().map(Vec::as_slice) else {
            return schema;
        };
        let (part, mut whole) = (&self.named[referent(part).unwrap_or_default()], own.clone());
        for (name, property) in part["properties"].as_object().into_iter().flatten() {
            whole["properties"][name] = property.clone();
        }
        let required = [own, part].into_iter().filter_map(|side| side["required"].as_array());
        whole["required"] = required.flatten().cloned().collect();
        whole["description"] = schema["description"].clone();
        whole
    }

    /// Only numbers, text and booleans are ever sent as null. Elsewhere, allowing it would make
    /// a union.
    fn simplify(&self, schema: &mut Value) {
        if schema["oneOf"].is_array() || schema["type"][0] == "array" {
            drop_null(schema);
        }
        if let Some(instance) = referent(schema).and_then(|name| self.instances.get(name)) {
            schema["$ref"] = format!("{COMPONENTS}{instance}").into();
        }
        let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
        properties.into_iter().flatten().for_each(|(_, property)| self.simplify(property));
        schema.get_mut("items").into_iter().for_each(|items| self.simplify(items));
    }
}

/// Gives each `…Output` schema the other fields of its twin in requests, so that a client can read
/// both alike, or change an answer's puzzle and send it back.
pub(crate) fn complete_outputs(named: &mut BTreeMap<String, Value>) {
    let inputs = named.clone();
    for (name, output) in named {
        let Some(input) = name.strip_suffix("Output") else { continue };
        for (field, property) in inputs[input]["properties"].as_object().into_iter().flatten() {
            if output["properties"][field].is_null() {
                output["properties"][field] = property.clone();
                output["properties"][field]["description"] = "Only a request has this.".into();
            }
        }
    }
}

/// Turns the schema of an `Option` into that of its contents. Panics on any other union, which
/// generated clients could not read.
pub(super) fn drop_null(schema: &mut Value) {
    let only = |choices: &[Value]| {
        let is_null = |choice: &&Value| *choice == "null" || choice["type"] == "null";
        match choices.iter().filter(|choice| !is_null(choice)).collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            _ => panic!("the API may have no union, but has {choices:?}"),
        }
    };
    if let Some(choices) = schema["oneOf"].as_array() {
        *schema = only(choices);
    } else if let Some(types) = schema["type"].as_array() {
        schema["type"] = only(types);
    }
}

pub(super) fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(COMPONENTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "no union")]
    fn a_real_union_is_not_cut_down_to_its_first_branch() {
        #[derive(serde::Serialize, ToSchema)]
        #[serde(untagged)]
        #[expect(dead_code, reason = "only its schema is used")]
        enum Either {
            Number(u64),
            Text(String),
        }
        Schemas::default().add::<Either>();
    }
}
