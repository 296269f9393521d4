//! RCT2's text to and from UTF-8.
//!
//! Western languages use Latin-1 with Polish letters and symbols in place of some characters. Japanese, Korean and
//! Chinese use Windows code pages. In all of them 0xFF introduces a character of two bytes.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use encoding_rs::Encoding;
use parkforge_stream::newtype;

const WIDE: u8 = 0xFF;
/// Placeholders for values, then text colours.
const FORMAT_CODES: RangeInclusive<char> = '\u{7B}'..='\u{9C}';

#[rustfmt::skip]
const REPLACED: [(u8, char); 32] = [
    (0x9F, 'Ą'), (0xA0, '▲'), (0xA2, 'Ć'), (0xA6, 'Ę'), (0xA7, 'Ł'), (0xAA, '▼'), (0xAC, '✓'), (0xAD, '❌'),
    (0xAF, '▶'), (0xB1, '\u{1F6E4}'), (0xB4, '“'), (0xB5, '€'), (0xB6, '\u{1F6E3}'), (0xB7, '☁'), (0xB8, '\u{1F30A}'),
    (0xB9, '⁻'), (0xBA, '•'), (0xBC, '▴'), (0xBD, '▾'), (0xBE, '◀'), (0xC6, 'Ń'), (0xD0, 'Ś'), (0xD7, 'Ź'),
    (0xD8, 'Ż'), (0xDD, 'ą'), (0xDE, 'ć'), (0xE6, 'ę'), (0xF0, 'ń'), (0xF7, 'ł'), (0xF8, 'ś'), (0xFD, 'ż'),
    (0xFE, 'ź'),
];

#[rustfmt::skip]
const TOKENS: [(u8, &str); 16] = [
    (5, "{NEWLINE}"), (6, "{NEWLINE_SMALLER}"), (142, "{BLACK}"), (143, "{GREY}"), (144, "{WHITE}"), (145, "{RED}"),
    (146, "{GREEN}"), (147, "{YELLOW}"), (148, "{TOPAZ}"), (149, "{CELADON}"), (150, "{BABYBLUE}"),
    (151, "{PALELAVENDER}"), (152, "{PALEGOLD}"), (153, "{LIGHTPINK}"), (154, "{PEARLAQUA}"), (155, "{PALESILVER}"),
];

newtype!(
    /// One of RCT2's languages. Ids without a constant occur in real objects, and are read as Western text.
    pub struct Language(u8) {
        /// en-GB.
        ENGLISH_UK = 0,
        /// en-US.
        ENGLISH_US = 1,
        /// fr-FR.
        FRENCH = 2,
        /// de-DE.
        GERMAN = 3,
        /// es-ES.
        SPANISH = 4,
        /// it-IT.
        ITALIAN = 5,
        /// nl-NL.
        DUTCH = 6,
        /// sv-SE.
        SWEDISH = 7,
        /// ja-JP, code page 932.
        JAPANESE = 8,
        /// ko-KR, code page 949.
        KOREAN = 9,
        /// zh-CN, code page 936.
        CHINESE_SIMPLIFIED = 10,
        /// zh-TW, code page 950.
        CHINESE_TRADITIONAL = 11,
        /// pt-BR.
        PORTUGUESE = 13,
    }
);

#[rustfmt::skip]
const LOCALES: [(u8, &str); 13] = [
    (0, "en-GB"), (1, "en-US"), (2, "fr-FR"), (3, "de-DE"), (4, "es-ES"), (5, "it-IT"), (6, "nl-NL"), (7, "sv-SE"),
    (8, "ja-JP"), (9, "ko-KR"), (10, "zh-CN"), (11, "zh-TW"), (13, "pt-BR"),
];

impl Language {
    /// OpenRCT2's name for it, such as `en-GB`.
    pub fn locale(self) -> Option<&'static str> {
        LOCALES.iter().find(|row| row.0 == self.0).map(|row| row.1)
    }

    /// The language of this locale, if RCT2 has it.
    pub fn from_locale(locale: &str) -> Option<Self> {
        LOCALES.iter().find(|row| row.1 == locale).map(|row| Self(row.0))
    }

    fn code_page(self) -> Option<&'static Encoding> {
        match self {
            Self::JAPANESE => Some(encoding_rs::SHIFT_JIS),
            Self::KOREAN => Some(encoding_rs::EUC_KR),
            Self::CHINESE_SIMPLIFIED => Some(encoding_rs::GBK),
            Self::CHINESE_TRADITIONAL => Some(encoding_rs::BIG5),
            _ => None,
        }
    }
}

/// The text up to the first NUL. Format codes stay, as the code points of the same number; what the code page lacks
/// becomes U+FFFD.
pub fn decode(bytes: &[u8], language: Language) -> String {
    let bytes = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    if let Ok(ascii) = str::from_utf8(bytes)
        && ascii.is_ascii()
    {
        return ascii.to_owned();
    }
    let Some(code_page) = language.code_page() else { return units(bytes).map(western).collect() };
    let plain: Vec<u8> = units(bytes).flat_map(u16::to_be_bytes).filter(|&byte| byte != 0).collect();
    code_page.decode_without_bom_handling(&plain).0.into_owned()
}

/// [`decode`] for a park's own text, with line breaks and colours as OpenRCT2's tokens, such as `{RED}`.
pub fn decode_formatted(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for letter in decode(bytes, Language::ENGLISH_UK).chars() {
        match TOKENS.iter().find(|token| char::from(token.0) == letter) {
            Some(token) => text.push_str(token.1),
            None => text.push(letter),
        }
    }
    text
}

/// Whether this code point is a placeholder or a colour in decoded text.
pub fn is_format_code(letter: char) -> bool {
    FORMAT_CODES.contains(&letter)
}

/// Decoded text without its placeholders and colours.
pub fn strip_formatting(text: &str) -> String {
    text.replace(is_format_code, "")
}

/// RCT2's bytes for the text, without a closing NUL. What the language cannot hold becomes `?`, so compare with
/// [`decode`] of the result to learn of a loss.
pub fn encode(text: &str, language: Language) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    let mut utf8 = [0; 4];
    for letter in text.chars() {
        let stored = match language.code_page() {
            Some(code_page) => {
                let (bytes, _, unmappable) = code_page.encode(letter.encode_utf8(&mut utf8));
                (!unmappable).then_some(bytes)
            }
            None => western_bytes(letter).map(Cow::Owned),
        };
        match stored.as_deref() {
            Some(&[byte]) if byte != 0 => out.push(byte),
            Some(&[high, low]) if high != 0 && low != 0 => out.extend([WIDE, high, low]),
            _ => out.push(b'?'),
        }
    }
    out
}

/// The characters' numbers. A wide character that is cut short is dropped.
fn units(bytes: &[u8]) -> impl Iterator<Item = u16> {
    let mut bytes = bytes.iter().copied();
    std::iter::from_fn(move || match bytes.next()? {
        WIDE => Some(u16::from_be_bytes([bytes.next()?, bytes.next()?])),
        byte => Some(byte.into()),
    })
}

fn western(unit: u16) -> char {
    let replaced = REPLACED.iter().find(|row| u16::from(row.0) == unit).map(|row| row.1);
    replaced.or(char::from_u32(unit.into())).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn western_bytes(letter: char) -> Option<Vec<u8>> {
    if let Some(row) = REPLACED.iter().find(|row| row.1 == letter) {
        return Some(vec![row.0]);
    }
    let unit = u16::try_from(letter).ok().filter(|&unit| unit != u16::from(WIDE) && western(unit) == letter)?;
    Some(u8::try_from(unit).map_or_else(|_| unit.to_be_bytes().to_vec(), |byte| vec![byte]))
}
