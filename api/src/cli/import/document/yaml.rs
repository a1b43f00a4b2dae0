//! YAML as a tree. It is built from the parser's events, because a loader would take Unity's
//! `01000000` for the number one million, and would expand aliases before they could be counted.

use std::collections::{HashMap, HashSet};

use indicatif::ProgressBar;
use pourhouse_operations::host::Problem;
use saphyr_parser::{Event, ParseOptions, Parser, ScalarStyle, StrInput};

use super::{Builder, Field, Node, invalid};

/// What Unity writes on every object, which says nothing about a level.
const ENGINE_FIELDS: [&str; 11] = [
    "m_CorrespondingSourceObject",
    "m_EditorClassIdentifier",
    "m_EditorHideFlags",
    "m_Enabled",
    "m_GameObject",
    "m_ObjectHideFlags",
    "m_PrefabAsset",
    "m_PrefabInstance",
    "m_PrefabInternal",
    "m_PrefabParentObject",
    "m_Script",
];

pub(super) fn documents(
    text: &str,
    builder: &mut Builder,
    progress: &ProgressBar,
) -> Result<Vec<Node>, Problem> {
    // Unity declares its tag once, for all of a file's documents.
    let mut options = ParseOptions::default();
    options.keep_tags = true;
    let mut loader = Loader {
        parser: Parser::new_from_str_with_options(text, options),
        builder,
        anchors: HashMap::new(),
        is_unity: text.contains("MonoBehaviour:"),
        progress,
        position: 0,
    };
    let mut documents = Vec::new();
    loop {
        match loader.next()? {
            Event::StreamEnd => return Ok(documents),
            Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
            event => documents.push(without_class(loader.node(event, 0)?)),
        }
    }
}

/// A script's fields, without the `MonoBehaviour` that Unity puts round them.
fn without_class(document: Node) -> Node {
    match document.fields() {
        Some([(class, fields)]) if &*class.text == "MonoBehaviour" => fields.clone(),
        _ => document,
    }
}

struct Loader<'t, 'b, 'a> {
    parser: Parser<'t, StrInput<'t>>,
    builder: &'b mut Builder<'a>,
    /// Each anchored node, with the number of values in it.
    anchors: HashMap<usize, (Node, usize)>,
    is_unity: bool,
    progress: &'b ProgressBar,
    /// How far into the text `progress` has been advanced.
    position: usize,
}

impl<'t> Loader<'t, '_, '_> {
    fn next(&mut self) -> Result<Event<'t>, Problem> {
        let Some(parsed) = self.parser.next_event() else { return Ok(Event::StreamEnd) };
        let (event, span) = parsed.map_err(|error| match error.info() {
            "recursion limit exceeded" => Builder::too_deep(),
            _ => invalid(format!("The file is not YAML: {error}.")),
        })?;
        if span.start.index() > self.position + (1 << 16) {
            self.progress.inc((span.start.index() - self.position) as u64);
            self.position = span.start.index();
        }
        Ok(event)
    }

    /// The node that begins with `event`.
    fn node(&mut self, event: Event, depth: usize) -> Result<Node, Problem> {
        let values_before = self.builder.values;
        self.builder.count(1, depth)?;
        let (node, anchor) = match event {
            Event::Scalar(text, ScalarStyle::Plain, anchor, _) => {
                (self.plain(&text, depth)?, anchor)
            }
            Event::Scalar(text, _, anchor, _) => (self.builder.text(&text, depth)?, anchor),
            Event::SequenceStart(anchor, _) => (self.list(depth)?, anchor),
            Event::MappingStart(anchor, _) => (self.map(depth)?, anchor),
            Event::Alias(anchor) if let Some((node, values)) = self.anchors.get(&anchor) => {
                self.builder.count(*values, depth)?;
                self.builder.count(0, depth + nesting(node))?;
                return Ok(node.clone());
            }
            _ => return Err(invalid("The file has a YAML alias inside the value that it names.")),
        };
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), self.builder.values - values_before));
        }
        Ok(node)
    }

    /// A scalar without quotation marks.
    fn plain(&mut self, text: &str, depth: usize) -> Result<Node, Problem> {
        let is_hex = self.is_unity
            && text.len().is_multiple_of(2)
            && (text.len() >= 8 || text.starts_with('0'))
            && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        Ok(match text {
            "" | "~" | "null" => Node::Null,
            "true" | "True" => Node::Bool(true),
            "false" | "False" => Node::Bool(false),
            _ if is_hex => {
                self.builder.count(text.len() / 8, depth)?;
                Node::Hex(text.into())
            }
            _ => match text.parse::<f64>() {
                Ok(number) if number.is_finite() => Node::Number(number),
                _ => self.builder.text(text, depth)?,
            },
        })
    }

    fn list(&mut self, depth: usize) -> Result<Node, Problem> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(Node::List(items.into())),
                event => items.push(self.node(event, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Node, Problem> {
        let (mut fields, mut merged) = (Vec::new(), Vec::<Field>::new());
        loop {
            let key = match self.next()? {
                Event::MappingEnd => break,
                Event::Scalar(key, ..) => key,
                _ => return Err(invalid("The file has a YAML key that is not plain text.")),
            };
            let event = self.next()?;
            let value = self.node(event, depth + 1)?;
            if key == "<<" {
                let maps = value.items().unwrap_or(std::slice::from_ref(&value));
                merged.extend(maps.iter().filter_map(Node::fields).flatten().cloned());
            } else if !ENGINE_FIELDS.contains(&&*key) {
                fields.extend(self.builder.name(&key).map(|name| (name, value)));
            }
        }
        if !merged.is_empty() {
            // A map's own fields override those that `<<` merges into it.
            let mut names: HashSet<_> = fields.iter().map(|(name, _)| name.text.clone()).collect();
            fields.extend(merged.into_iter().filter(|(name, _)| names.insert(name.text.clone())));
        }
        Ok(Node::Map(fields.into()))
    }
}

/// How many lists and objects lie round the deepest value in a node.
fn nesting(node: &Node) -> usize {
    let deepest = match node {
        Node::List(items) => items.iter().map(nesting).max(),
        Node::Map(fields) => fields.iter().map(|(_, value)| nesting(value)).max(),
        _ => None,
    };
    deepest.map_or(0, |deepest| deepest + 1)
}
