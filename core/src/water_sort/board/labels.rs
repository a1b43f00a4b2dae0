use std::sync::OnceLock;

use crate::text::folded;

/// The caller's names for a board's colours.
#[derive(Debug)]
pub(crate) struct Labels {
    names: Vec<String>,
    /// Worked out when a name is first spelled another way, which for most boards is never.
    folded: OnceLock<Vec<String>>,
}

impl Labels {
    /// No spelling of a label of 64 characters comes near this.
    const LONGEST_SPELLING: usize = 4096;

    /// A colour that nobody has seen has no name.
    pub(super) fn name(&self, color: u8) -> &str {
        self.names.get(usize::from(color)).map_or("?", String::as_str)
    }

    /// The first colour with exactly this name or, failing that, with one that folds the same.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|label| label == name).or_else(|| {
            let name = Some(name.trim()).filter(|name| name.len() <= Self::LONGEST_SPELLING)?;
            let name = folded(name);
            let all =
                self.folded.get_or_init(|| self.names.iter().map(|name| folded(name)).collect());
            all.iter().position(|label| *label == name)
        })
    }
}

impl FromIterator<String> for Labels {
    fn from_iter<I: IntoIterator<Item = String>>(names: I) -> Self {
        Self { names: names.into_iter().collect(), folded: OnceLock::new() }
    }
}

impl PartialEq for Labels {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for Labels {}
