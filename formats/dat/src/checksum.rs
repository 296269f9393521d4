//! An object's checksum, and the salt that mends it.

use crate::ObjectHeader;

const SEED: u32 = 0xF369_A75B;
/// Each byte is mixed in, and then the sum turns left by this many bits.
const TURN: u32 = 11;
/// After this many bytes the sum has turned full circle.
const PERIOD: usize = 32;

/// The length of a [`salt`].
pub const SALT_BYTES: usize = 11;

/// The checksum that `header` should have for this decoded data.
pub fn checksum(header: &ObjectHeader, data: &[u8]) -> u32 {
    // Bytes a period apart land on the same bits, so whole periods fold into one first.
    let (periods, rest) = data.as_chunks::<PERIOD>();
    let mut folded = [0; PERIOD];
    for period in periods {
        folded.iter_mut().zip(period).for_each(|(sum, byte)| *sum ^= byte);
    }
    let parts: [&[u8]; 4] = [&[header.flags as u8], &header.name.0, &folded, rest];
    parts.into_iter().flatten().fold(SEED, |sum, &byte| (sum ^ u32::from(byte)).rotate_left(TURN))
}

/// Bytes to append to `data` so that the checksum in `header` holds. Parks that name the object then still find it.
pub fn salt(header: &ObjectHeader, data: &[u8]) -> [u8; SALT_BYTES] {
    let turn_of = |index: usize| TURN * (SALT_BYTES - index) as u32;
    let mut wrong = header.checksum ^ checksum(header, data).rotate_left(turn_of(0));
    std::array::from_fn(|index| {
        let byte = wrong.rotate_right(turn_of(index)) as u8;
        wrong ^= u32::from(byte).rotate_left(turn_of(index));
        byte
    })
}
