//! A save's texts as UTF-8.

use parkforge_sawyer::{Language, text};
use parkforge_stream::Text;
use parkforge_sv6::{State, StringId};

/// A name that the player typed, without its colour codes. Empty for one of the game's own strings.
pub fn typed(state: &State, id: StringId) -> Text {
    let decode = |bytes| text::strip_formatting(&text::decode(bytes, Language::ENGLISH_UK));
    state.user_string(id).map(|stored| decode(stored.bytes())).unwrap_or_default().into()
}

/// A scenario's name, details or file name. Early OpenRCT2 builds stored these as UTF-8, which RCT2's own accented
/// letters hardly ever form by chance.
pub fn prose(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| text::decode(bytes, Language::ENGLISH_UK), str::to_owned)
}
