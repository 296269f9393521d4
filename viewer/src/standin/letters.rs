//! The small capitals that scroll across signs.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Model, Point, Shape};

const ROWS: usize = 5;

/// The columns of each character, with the top row in the lowest bit.
static FONT: LazyLock<HashMap<u8, Vec<u8>, rustc_hash::FxBuildHasher>> = LazyLock::new(|| {
    let lines: Vec<_> = include_str!("../../data/font.txt").lines().skip(1).map(str::as_bytes).collect();
    let mut font = HashMap::default();
    for (names, rows) in lines.chunks(1 + ROWS).map(|block| (block[0], &block[1..])) {
        for (start, &name) in names.iter().enumerate().filter(|(_, name)| **name != b' ') {
            let places = (start..rows[0].len()).take_while(|&x| rows[0][x] != b' ');
            let column = |x: usize| rows.iter().rev().fold(0, |bits, row| bits << 1 | u8::from(row[x] == b'#'));
            font.insert(name, places.map(column).chain([0]).collect());
        }
    }
    font
});

/// The columns that spell a text, in Latin letters. A character that the font lacks is a gap.
pub(crate) fn spell(text: &str) -> Vec<u8> {
    let columns = |letter: u8| FONT.get(&letter.to_ascii_uppercase()).map_or(&[0, 0][..], Vec::as_slice);
    deunicode::deunicode_with_tofu_cow(text, "?").bytes().flat_map(columns).copied().collect()
}

/// One column of a text, hanging from its anchor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Column {
    pub bits: u8,
    pub index: u8,
}

impl Shape for Column {
    fn build(self, model: &mut Model) {
        for row in (0..ROWS as i32).filter(|row| self.bits >> row & 1 != 0) {
            model.pixel(Point::default(), [0, 1 + row], self.index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::spell;

    #[test]
    fn case_and_accents_fall_away() {
        assert_eq!(spell("Lé"), [0b11111, 0b10000, 0b10000, 0, 0b11111, 0b10101, 0b10001, 0]);
    }
}
