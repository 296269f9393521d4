//! One text in several languages.

use parkforge_sawyer::{Language, text};
use parkforge_stream::codec::List;
use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream, Text, project};

/// One text in several languages, as stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StringTable(pub Vec<Translation>);

/// One entry of a [`StringTable`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Record)]
pub struct Translation {
    /// Decides the code page.
    pub language: Language,
    /// In RCT2's encoding.
    pub text: Text,
}

impl Record for StringTable {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        List(Length::Until(&[0xFF])).stream(s, project!(this.0))
    }
}

impl Translation {
    /// What the language cannot hold becomes `?`.
    pub fn new(language: Language, text: &str) -> Self {
        Self { language, text: Text(text::encode(text, language)) }
    }

    /// The text as the game uses it, without the spaces around it.
    pub fn decode(&self) -> String {
        text::decode(&self.text.0, self.language).trim_ascii().to_owned()
    }
}

impl StringTable {
    /// A table with one entry, for en-GB.
    pub fn english(text: &str) -> Self {
        Self(vec![Translation::new(Language::ENGLISH_UK, text)])
    }

    /// The entries that are not blank, decoded.
    pub fn texts(&self) -> impl Iterator<Item = (Language, String)> {
        self.0.iter().map(|entry| (entry.language, entry.decode())).filter(|entry| !entry.1.is_empty())
    }

    /// The English text, or failing that any.
    pub fn text(&self) -> Option<String> {
        self.texts().min_by_key(|entry| entry.0).map(|entry| entry.1)
    }
}
