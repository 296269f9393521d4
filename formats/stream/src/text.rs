//! Text that people type.

use std::borrow::Cow;

use crate::Result;

/// The text of a UTF-8 file, or of whatever its byte order mark says, without the mark.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
        crate::bail!("line {line}: the text is not valid {}; save the file as UTF-8", encoding.name());
    }
    Ok(text)
}

/// The candidate that `word` is most likely a misspelling of, if any is near.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let reach = word.len().div_ceil(4);
    let near = candidates.into_iter().filter(|other| other.len().abs_diff(word.len()) <= reach);
    let best = near.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other)).min()?;
    (best.0 <= reach).then_some(best.1)
}
