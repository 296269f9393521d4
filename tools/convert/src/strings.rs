//! String tables to `strings` and back.

use parkforge_dat::{Language, StringTable, Translation};
use parkforge_parkobj::{ObjectJson, Translations};

use crate::Report;
use crate::report::some_of;

/// Adds a table to the JSON's strings under `key`.
pub fn give(table: &StringTable, key: &str, json: &mut ObjectJson, report: &mut Report) {
    let (mut texts, mut homeless) = (Translations::new(), Vec::new());
    for (language, text) in table.texts() {
        let Some(locale) = language.locale() else {
            homeless.push((language, text));
            continue;
        };
        // Of two texts in one language the game shows the first in the alphabet.
        if texts.get(locale).is_none_or(|other| text.to_lowercase() < other.to_lowercase()) {
            texts.insert(locale.to_owned(), text);
        }
    }
    if let (true, Some((_, text))) = (texts.is_empty(), homeless.first()) {
        texts.insert("en-GB".to_owned(), text.clone());
    }
    let lost = homeless.iter().filter(|entry| texts.values().all(|kept| *kept != entry.1));
    let lost: Vec<_> = lost.map(|entry| entry.0).collect();
    if !lost.is_empty() {
        report.note(format!("the {key} in language {} is left out: no locale has that number", some_of(&lost)));
    }
    let damaged = texts.iter().filter(|text| text.1.contains(char::REPLACEMENT_CHARACTER));
    let damaged: Vec<_> = damaged.map(|text| text.0).collect();
    if !damaged.is_empty() {
        report.note(format!("the {key} in {} has bytes that are not in its code page", some_of(&damaged)));
    }
    if !texts.is_empty() {
        json.strings.insert(key.to_owned(), texts);
    }
}

/// The table for the JSON's strings under `key`.
pub fn take(json: &ObjectJson, key: &str, report: &mut Report) -> StringTable {
    let (mut table, mut lost, mut changed) = (StringTable::default(), Vec::new(), Vec::new());
    for (locale, text) in json.strings.get(key).into_iter().flatten() {
        let Some(language) = Language::from_locale(locale) else {
            lost.push(locale);
            continue;
        };
        let entry = Translation::new(language, text);
        if entry.decode() != text.trim_ascii() {
            changed.push(locale);
        }
        table.0.push(entry);
    }
    if let (true, Some(text)) = (table.0.is_empty(), json.text(key)) {
        table = StringTable::english(text);
    }
    if !lost.is_empty() {
        report.warn(format!("the {key} in {} is left out: RCT2 has no such language", some_of(&lost)));
    }
    if !changed.is_empty() {
        report.warn(format!("the {key} in {} has characters that RCT2 lacks; they become \"?\"", some_of(&changed)));
    }
    table
}
