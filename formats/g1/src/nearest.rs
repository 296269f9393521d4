//! From a colour to a palette index, without searching the palette for each pixel.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::palette::{Class, Rgb, STANDARD};

/// A colour whose channels dithering may have pushed outside 0 to 255.
pub type Wide = [i16; 3];

/// The index that has exactly this colour.
#[inline]
pub fn exact(colour: Rgb) -> Option<u8> {
    let index = EXACT[slot(colour)];
    (STANDARD[usize::from(index)] == colour).then_some(index)
}

const SLOT_BITS: u32 = 12;
/// Gives each colour of the palette a slot of its own, as the making of `EXACT` checks.
const SLOT_FACTOR: u32 = 0xa44f_9bf1;

const fn slot([red, green, blue]: Rgb) -> usize {
    (u32::from_le_bytes([red, green, blue, 0]).wrapping_mul(SLOT_FACTOR) >> (u32::BITS - SLOT_BITS)) as usize
}

static EXACT: [u8; 1 << SLOT_BITS] = {
    let mut slots = [0; 1 << SLOT_BITS];
    let mut index = STANDARD.len();
    while index > 0 {
        index -= 1;
        assert!(slots[slot(STANDARD[index])] == 0);
        slots[slot(STANDARD[index])] = index as u8;
    }
    slots
};

/// The nearest index that is neither special nor in the primary remap range: least squared distance in RGB, and the
/// lowest index on a tie.
#[inline]
pub fn closest(colour: Wide) -> u8 {
    let [r, g, b] = colour.map(|channel| ((i32::from(channel) - GRID_START) >> CELL_BITS) as usize);
    if r | g | b >= GRID_SIDE {
        return search(colour);
    }
    let cell = &CELLS[(r * GRID_SIDE + g) * GRID_SIDE + b];
    let mut list = cell.load(Ordering::Relaxed);
    if list == 0 {
        list = shortlist([r, g, b]);
        cell.store(list, Ordering::Relaxed);
    }
    if list <= u64::from(u8::MAX) {
        return list as u8;
    }
    if list == CROWDED {
        return search(colour);
    }
    let mut best = u32::MAX;
    while list != 0 {
        // Within the grid a distance takes 20 bits, which leaves room to break ties by the index.
        best = best.min(distance(colour, list as u8) << 8 | u32::from(list as u8));
        list >>= 8;
    }
    best as u8
}

const CELL_BITS: u32 = 3;
const GRID_START: i32 = -128;
const GRID_SIDE: usize = 64;
/// A cell with more candidates than a list holds.
const CROWDED: u64 = u64::MAX;

/// For each small cube of colours, the indices that can be nearest somewhere in it, one a byte. Filled on first use:
/// art touches few of them. Threads that race store the same value.
static CELLS: [AtomicU64; GRID_SIDE.pow(3)] = [const { AtomicU64::new(0) }; GRID_SIDE.pow(3)];

/// The indices that may be chosen, and their channels side by side so that loops over them are vectorised.
struct Choices {
    indices: Vec<u8>,
    channels: [Vec<f32>; 3],
}

static CHOICES: LazyLock<Choices> = LazyLock::new(|| {
    let open = |&index: &u8| !matches!(Class::of(index), Class::Special | Class::Primary);
    let indices: Vec<u8> = (0..=u8::MAX).filter(open).collect();
    let channel = |c: usize| indices.iter().map(|&index| f32::from(STANDARD[usize::from(index)][c])).collect();
    Choices { channels: std::array::from_fn(channel), indices }
});

impl Choices {
    fn colours(&self) -> impl Iterator<Item = [f32; 3]> {
        let [reds, greens, blues] = &self.channels;
        reds.iter().zip(greens).zip(blues).map(|((&r, &g), &b)| [r, g, b])
    }
}

#[inline]
fn distance(colour: Wide, index: u8) -> u32 {
    let entry = STANDARD[usize::from(index)];
    let square = |c: usize| (i32::from(colour[c]) - i32::from(entry[c])).pow(2) as u32;
    square(0).wrapping_add(square(1)).wrapping_add(square(2))
}

#[cold]
fn search(colour: Wide) -> u8 {
    let mut best = (u32::MAX, 0);
    for &index in &CHOICES.indices {
        let distance = distance(colour, index);
        if distance < best.0 {
            best = (distance, index);
        }
    }
    best.1
}

/// Drops each index that the one nearest to the cell's centre beats all over the cell. All values are small multiples
/// of a quarter, so the floats are exact.
#[cold]
fn shortlist(cell: [usize; 3]) -> u64 {
    const REACH: f32 = ((1 << CELL_BITS) - 1) as f32 / 2.0;
    let centre = cell.map(|step| (GRID_START + ((step as i32) << CELL_BITS)) as f32 + REACH);
    let choices = &*CHOICES;
    let mut scores = [0.0; 256];
    let scores = &mut scores[..choices.indices.len()];
    for (score, [r, g, b]) in scores.iter_mut().zip(choices.colours()) {
        let [r, g, b] = [r - centre[0], g - centre[1], b - centre[2]];
        *score = r * r + g * g + b * b;
    }
    // Positive floats are ordered like their bits, whose minimum is vectorised.
    let least = f32::from_bits(scores.iter().map(|score| score.to_bits() as i32).fold(i32::MAX, i32::min) as u32);
    let winner = scores.iter().position(|&score| score == least).unwrap_or_default();
    let winner = choices.channels.each_ref().map(|channel| channel[winner]);
    for (score, [r, g, b]) in scores.iter_mut().zip(choices.colours()) {
        *score -= 2.0 * REACH * ((r - winner[0]).abs() + (g - winner[1]).abs() + (b - winner[2]).abs());
    }
    let mut candidates = choices.indices.iter().zip(scores).filter(|(_, score)| **score <= least);
    let add = |list: u64, (&index, _): (&u8, _)| (list.leading_zeros() >= 8).then(|| list << 8 | u64::from(index));
    candidates.try_fold(0, add).unwrap_or(CROWDED)
}
