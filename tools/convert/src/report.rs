//! What a conversion could not carry over.

/// What a conversion could not carry over, for one object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Changes that a player could notice.
    pub warnings: Vec<String>,
    /// Losses that make no difference in OpenRCT2, and other things worth knowing.
    pub notes: Vec<String>,
}

impl Report {
    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        add(&mut self.warnings, message.into());
    }

    pub(crate) fn note(&mut self, message: impl Into<String>) {
        add(&mut self.notes, message.into());
    }

    /// Warns of those JSON keys that are in use, and that a DAT has no place for.
    pub(crate) fn dropped<const N: usize>(&mut self, keys: [(&str, bool); N]) {
        for (key, _) in keys.into_iter().filter(|key| key.1) {
            self.warn(format!("a DAT has no place for {key:?}; it is left out"));
        }
    }
}

fn add(messages: &mut Vec<String>, message: String) {
    if messages.last() != Some(&message) {
        messages.push(message);
    }
}

/// The first few of some names, and how many more there are.
pub(crate) fn some_of(names: &[impl ToString]) -> String {
    const SHOWN: usize = 5;
    let shown = names.iter().take(SHOWN).map(ToString::to_string).collect::<Vec<_>>().join(", ");
    if names.len() > SHOWN { format!("{shown} and {} more", names.len() - SHOWN) } else { shown }
}
