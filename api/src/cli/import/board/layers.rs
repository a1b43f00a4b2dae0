//! The slots of one cup: a list of colours or of objects, a string, or a Unity array.

use compact_str::{CompactString, ToCompactString, format_compact};

use super::{MOST_SLOTS, WrittenBoard};
use crate::cli::import::document::{Field, Node, get};

/// Longer text is no colour. A puzzle's own limit is 64 characters, of up to four bytes.
const MOST_LABEL_BYTES: usize = 256;

impl WrittenBoard {
    /// Adds the slots that `cup` holds, or fails if it is no cup. Where a layer is an object,
    /// `color_field` holds its colour.
    pub(super) fn push_slots(&mut self, cup: &Node, color_field: Option<&str>) -> Option<()> {
        match cup {
            Node::Null => Some(()),
            Node::Text(text) => self.push_text(text),
            Node::Hex(digits) => {
                numbers_in(digits)?.iter().try_for_each(|one| self.push(&one.to_compact_string()))
            }
            _ => cup.items()?.iter().try_for_each(|layer| self.push_layer(layer, color_field)),
        }
    }

    pub(super) fn push_layer(&mut self, layer: &Node, color_field: Option<&str>) -> Option<()> {
        if let Some(label) = label_of(layer) {
            return self.push(&label);
        }
        let fields = layer.fields()?;
        let label = get(fields, color_field?).map_or(Some("".into()), label_of)?;
        let is_hidden = hidden_flag(fields).is_some_and(|(_, flag)| flag.flag() == Some(true));
        for _ in 0..amount(fields, color_field?).map_or(1, |(_, amount)| amount) {
            self.push(&label)?;
            self.slots.last_mut()?.is_hidden = is_hidden;
        }
        Some(())
    }

    /// Adds a cup that is written as in a layout: `ABAB`, `AB..` or `red,blue`.
    pub(super) fn push_text(&mut self, text: &str) -> Option<()> {
        let is_mark = |letter| "-_.".contains(letter);
        let mut push = |label: &str| self.push(if label.chars().all(is_mark) { "" } else { label });
        match text.trim() {
            // Dashes alone are an empty cup of any height.
            text if text.chars().all(|letter| letter == '-') => Some(()),
            text if text.contains(',') => text.split(',').map(str::trim).try_for_each(push),
            text if text.contains(' ') => text.split_whitespace().try_for_each(push),
            text => text.chars().try_for_each(|letter| push(letter.encode_utf8(&mut [0; 4]))),
        }
    }
}

/// The field of a layer that says how many layers it stands for, and that number.
pub(super) fn amount<'a>(layer: &'a [Field], color_field: &str) -> Option<(&'a Field, usize)> {
    let field = layer.iter().find(|(name, _)| name.is_amount && *name.text != *color_field)?;
    Some((field, field.1.count().filter(|&amount| amount <= MOST_SLOTS)?))
}

/// The field of a layer that says whether it is hidden.
pub(super) fn hidden_flag(layer: &[Field]) -> Option<&Field> {
    layer.iter().find(|(name, value)| name.is_hidden && value.flag().is_some())
}

/// The label of a value that is a colour by itself. An empty slot has `""`.
pub(super) fn label_of(node: &Node) -> Option<CompactString> {
    match node {
        Node::Null => Some("".into()),
        Node::Number(number) if number.fract() == 0.0 => Some((*number as i64).to_compact_string()),
        Node::Text(text) if text.len() <= MOST_LABEL_BYTES => Some(text.trim().into()),
        Node::Hex(digits) if digits.len() <= 10 => Some((**digits).into()),
        Node::Map(fields) if fields.len() <= 4 => color_object(fields),
        Node::List(channels) if matches!(channels.len(), 3 | 4) => {
            // Small whole numbers are a cup's colours rather than a colour's channels.
            let channels: Vec<f64> = channels.iter().map(number).collect::<Option<_>>()?;
            let is_rgb = channels.iter().any(|&one| one > 99.0 || one.fract() != 0.0);
            is_rgb.then(|| rgb_label(&channels))?
        }
        _ => None,
    }
}

/// The label of `{r, g, b, a}`, of Unity's `Color32`, or of a Unity reference to a colour's asset.
fn color_object(fields: &[Field]) -> Option<CompactString> {
    let has_only = |names: &[&str]| fields.iter().all(|(name, _)| names.contains(&&*name.text));
    if fields.is_empty() {
        Some("".into())
    } else if has_only(&["r", "g", "b", "a"]) || has_only(&["R", "G", "B", "A"]) {
        rgb_label(&fields.iter().map(|(_, value)| number(value)).collect::<Option<Vec<_>>>()?)
    } else if has_only(&["serializedVersion", "rgba"]) {
        label_of(get(fields, "rgba")?)
    } else if has_only(&["fileID", "guid", "type"]) {
        let text = |name| match get(fields, name) {
            Some(Node::Hex(text) | Node::Text(text)) => Some((**text).into()),
            other => other.and_then(label_of),
        };
        let (object, file) = (text("fileID")?, text("guid").unwrap_or_default());
        Some(if object == "0" { "".into() } else { format_compact!("{file}:{object}") })
    } else {
        None
    }
}

/// `#rrggbb`, for channels that run to 1 or to 255. A transparent colour is an empty slot.
fn rgb_label(channels: &[f64]) -> Option<CompactString> {
    let rgb = channels.first_chunk::<3>()?;
    if channels.get(3) == Some(&0.0) {
        return Some("".into());
    }
    let scale = if rgb.iter().all(|&channel| channel <= 1.0) { 255.0 } else { 1.0 };
    let [red, green, blue] = rgb.map(|channel| (channel * scale).round() as u32);
    Some(format_compact!("#{red:02x}{green:02x}{blue:02x}"))
}

fn number(node: &Node) -> Option<f64> {
    if let Node::Number(number) = node { Some(*number) } else { None }
}

/// The numbers in a Unity array. Each is usually four bytes, little-endian; in an array of bytes or
/// of booleans each is one. The width that gives small numbers is taken.
pub(in crate::cli::import) fn numbers_in(digits: &str) -> Option<Vec<i32>> {
    let bytes = hex::decode(digits).ok()?;
    let (words, rest) = bytes.as_chunks();
    let words: Vec<i32> = words.iter().map(|&word| i32::from_le_bytes(word)).collect();
    let are_words = words.iter().all(|word| (-128..256).contains(word))
        || bytes.iter().any(|byte| (32..255).contains(byte));
    let as_bytes = || bytes.iter().map(|byte| byte.cast_signed().into()).collect();
    Some(if rest.is_empty() && are_words { words } else { as_bytes() })
}
