//! A level file as a tree of values, whichever format it came in. `json.rs` and `yaml.rs` build
//! the tree from their parsers' output, within the limits that [`Builder`] keeps.

mod json;
mod yaml;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use indicatif::ProgressBar;
use pourhouse_operations::host::{Problem, ProblemKind, decode_text};
use serde_json::Value;

use super::names::Name;

const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_DEPTH: usize = 64;
const MAX_VALUES: usize = 20_000_000;
/// A long text counts as one value for each this many bytes, because an alias can repeat it.
const BYTES_IN_A_VALUE: usize = 32;

pub(super) type Field = (Rc<Name>, Node);

/// A value. Cloning one is cheap, so a YAML alias takes no memory.
#[derive(Clone, PartialEq)]
pub(super) enum Node {
    Null,
    Bool(bool),
    Number(f64),
    Text(Rc<str>),
    /// Hexadecimal digits in a Unity file, which is how Unity writes an array of numbers. They may
    /// also be one decimal number: only their place can tell.
    Hex(Rc<str>),
    List(Rc<[Node]>),
    /// The fields in the file's order, repeated names included.
    Map(Rc<[Field]>),
}

impl Node {
    pub(super) fn fields(&self) -> Option<&[Field]> {
        if let Self::Map(fields) = self { Some(fields) } else { None }
    }

    /// The items of a list. Serializers often wrap one in an object, as in `{"$values": […]}`.
    pub(super) fn items(&self) -> Option<&[Node]> {
        match self {
            Self::List(items) => Some(items),
            Self::Map(fields) => {
                let is_note = |(name, _): &&Field| matches!(&*name.text, "$type" | "$id");
                let mut others = fields.iter().filter(|field| !is_note(field));
                match (others.next()?, others.next()) {
                    ((name, Self::List(items)), None) if name.is_wrapper => Some(items),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// A whole number that is not negative, even if it is written as text.
    pub(super) fn count(&self) -> Option<usize> {
        match self {
            Self::Number(number) if number.fract() == 0.0 && *number >= 0.0 => {
                Some(*number as usize)
            }
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// Unity writes a boolean as 0 or 1.
    pub(super) fn flag(&self) -> Option<bool> {
        match self {
            Self::Bool(flag) => Some(*flag),
            Self::Number(number) if [0.0, 1.0].contains(number) => Some(*number == 1.0),
            _ => None,
        }
    }

    /// Whether it says no more than a field that is left out.
    pub(super) fn is_void(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.is_empty(),
            Self::List(items) => items.iter().all(Self::is_void),
            Self::Map(fields) => fields.is_empty(),
            _ => false,
        }
    }

    /// Whether it is what a game writes for a feature that is switched off.
    pub(super) fn is_default(&self) -> bool {
        const WORDS: [&str; 7] = ["", "none", "normal", "default", "standard", "regular", "false"];
        match self {
            Self::Null => true,
            Self::Bool(flag) => !flag,
            Self::Number(number) => [0.0, -1.0].contains(number),
            Self::Text(text) => WORDS.iter().any(|word| text.eq_ignore_ascii_case(word)),
            // A lone 0 in a list may be the number of the first cup.
            Self::Hex(digits) => digits.len() > 8 && digits.bytes().all(|digit| digit == b'0'),
            Self::List(items) if items[..] == [Self::Number(0.0)] => false,
            // A lone list in a list is no mask. It may be the first cup and its first layer.
            Self::List(items) if matches!(&items[..], [Self::List(entry)] if !entry.is_empty()) => {
                false
            }
            // An object in a list is an entry, even if it is about cup 0 and colour 0.
            Self::List(items) => items.iter().all(|one| one.fields().is_none() && one.is_default()),
            Self::Map(fields) => {
                fields.iter().all(|(name, value)| !name.may_be_place(value) && value.is_default())
            }
        }
    }

    pub(super) fn to_json(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(flag) => (*flag).into(),
            Self::Number(number) if number.fract() == 0.0 => (*number as i64).into(),
            Self::Number(number) => (*number).into(),
            Self::Text(text) | Self::Hex(text) => (**text).into(),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(fields) => {
                fields.iter().map(|(name, value)| (&*name.text, value.to_json())).collect()
            }
        }
    }
}

/// The value of the field with this name.
pub(super) fn get<'a>(fields: &'a [Field], name: &str) -> Option<&'a Node> {
    fields.iter().find(|(own, _)| *own.text == *name).map(|(_, value)| value)
}

/// Reads files into trees.
pub(super) struct Builder<'a> {
    /// The names of the fields to leave out.
    ignored: &'a [String],
    /// Each name is kept once, so that its words are looked up once.
    names: HashMap<Box<str>, Rc<Name>>,
    values: usize,
    /// The limit that the file has passed. It is kept here because serde's errors hold only text.
    over_limit: Option<Problem>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(ignored: &'a [String]) -> Self {
        Self { ignored, names: HashMap::new(), values: 0, over_limit: None }
    }

    /// The tree of a file, or of standard input for `-`. Several documents, as in JSON Lines, make
    /// a list. `progress` advances by the bytes parsed.
    pub(super) fn read(&mut self, path: &Path, progress: &ProgressBar) -> Result<Node, Problem> {
        (self.values, self.over_limit) = (0, None);
        let bytes = bytes_of(path)?;
        let text = decode_text(&bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
            invalid(
                "The file is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as \
                 UTF-8. In Unity, set Asset Serialization to Force Text.",
            )
        })?;
        let is_yaml = ["%YAML", "---"].iter().any(|start| text.starts_with(start))
            || has_extension(path, &["asset", "yaml", "yml"]);
        let parsed = if is_yaml {
            yaml::documents(&text, self, progress)
        } else {
            json::documents(progress.wrap_read(text.as_bytes()), self, 0)
        };
        let mut documents = parsed.map_err(|error| self.over_limit.take().unwrap_or(error))?;
        Ok(if documents.len() == 1 { documents.remove(0) } else { Node::List(documents.into()) })
    }

    /// Counts values that lie inside `depth` lists and objects.
    fn count(&mut self, values: usize, depth: usize) -> Result<(), Problem> {
        self.values += values;
        let problem = if depth > MAX_DEPTH {
            Self::too_deep()
        } else if self.values > MAX_VALUES {
            over_limit(format!(
                "The file has too many values, counting all that YAML aliases repeat. The limit \
                 is {} million. Split it.",
                MAX_VALUES / 1_000_000
            ))
        } else {
            return Ok(());
        };
        Err(self.over_limit.insert(problem).clone())
    }

    fn too_deep() -> Problem {
        over_limit(format!(
            "The file nests too deeply. The limit is {MAX_DEPTH} lists and objects."
        ))
    }

    /// A field's name, unless the field is to be left out.
    fn name(&mut self, text: &str) -> Option<Rc<Name>> {
        if self.ignored.iter().any(|name| name == text) {
            return None;
        }
        if let Some(name) = self.names.get(text) {
            return Some(name.clone());
        }
        Some(self.names.entry(text.into()).or_insert(Rc::new(Name::new(text))).clone())
    }

    /// A string's node. Games often keep a level as JSON inside a string, so that is opened.
    fn text(&mut self, text: &str, depth: usize) -> Result<Node, Problem> {
        if text.trim_start().starts_with(['{', '[']) {
            match json::documents(text.as_bytes(), self, depth + 1) {
                Ok(mut documents) if documents.len() == 1 => return Ok(documents.remove(0)),
                Err(problem) if self.over_limit.is_some() => return Err(problem),
                _ => {}
            }
        }
        self.count(text.len() / BYTES_IN_A_VALUE, depth)?;
        Ok(Node::Text(text.into()))
    }
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| invalid(format!("The file cannot be read: {error}."));
    let too_large = || {
        over_limit(format!("The file is over the limit of {} MiB. Split it.", MAX_FILE_BYTES >> 20))
    };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn invalid(detail: impl Into<String>) -> Problem {
    Problem::new(ProblemKind::InvalidInput, detail)
}

fn over_limit(detail: String) -> Problem {
    Problem::new(ProblemKind::OverLimit, detail)
}
