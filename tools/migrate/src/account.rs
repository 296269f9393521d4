//! What a migration changed.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display};

use parkforge_park::User;

/// What a migration changed, beyond the layout.
#[derive(Clone, Debug, Default)]
pub struct Account {
    /// Changes that the game would make too, and dropped data that it works out again.
    pub notes: Vec<String>,
    /// What a player built or chose, and the target cannot hold.
    pub losses: Vec<Loss>,
    by_what: HashMap<String, usize>,
}

/// One thing that the target cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// What it is.
    pub what: String,
    /// What became of it.
    pub instead: String,
    /// Where it is; empty if it is about the whole park.
    pub places: BTreeSet<User>,
}

impl Account {
    pub(crate) fn note(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    pub(crate) fn note_count(&mut self, count: usize, what: &str) {
        if count > 0 {
            self.note(format_args!("{what}: {count}"));
        }
    }

    pub(crate) fn lose(&mut self, what: impl Display, instead: impl Display, place: Option<User>) {
        let index = *self.by_what.entry(what.to_string()).or_insert_with(|| {
            self.losses.push(Loss { what: what.to_string(), instead: instead.to_string(), places: BTreeSet::new() });
            self.losses.len() - 1
        });
        self.losses[index].places.extend(place);
    }
}

/// What it is and its first places.
impl Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 6;
        f.write_str(&self.what)?;
        for (index, place) in self.places.iter().take(SHOWN).enumerate() {
            write!(f, "{} {place}", if index == 0 { ", at" } else { "," })?;
        }
        match self.places.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}
