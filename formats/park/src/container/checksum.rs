//! The payload's checksum: FNV-1a's constants, but over little-endian words of eight bytes.

use super::data::Piece;

const BASIS: u64 = 0xCBF2_9CE4_8422_2325;
const PRIME: u64 = 0x0100_0000_01B3;
const WORD: usize = 8;

/// The checksum of the bytes that these pieces stand for.
pub(super) fn checksum<'a>(pieces: impl Iterator<Item = Piece<'a>>) -> u64 {
    let mut state = State { hash: BASIS, pending: [0; WORD], filled: 0 };
    for piece in pieces {
        match piece {
            Piece::Bytes(bytes) => state.bytes(bytes),
            // The bytes that are pending are the unit's last, before the run and after it.
            Piece::Repeat(unit, times) => {
                let words = u128::from_le_bytes(*unit).rotate_left(8 * state.filled as u32);
                let (first, second) = (words as u64, (words >> 64) as u64);
                state.hash = (0..times).fold(state.hash, |hash, _| step(step(hash, first), second));
            }
        }
    }
    state.bytes(&[0; WORD][..(WORD - state.filled) % WORD]);
    state.hash
}

#[inline]
fn step(hash: u64, word: u64) -> u64 {
    (hash ^ word).wrapping_mul(PRIME)
}

struct State {
    hash: u64,
    /// The start of a word.
    pending: [u8; WORD],
    filled: usize,
}

impl State {
    fn bytes(&mut self, bytes: &[u8]) {
        let (head, rest) = bytes.split_at(bytes.len().min(WORD - self.filled));
        self.pending[self.filled..][..head.len()].copy_from_slice(head);
        self.filled += head.len();
        if self.filled == WORD {
            let (words, tail) = rest.as_chunks();
            let words = std::iter::once(&self.pending).chain(words);
            self.hash = words.fold(self.hash, |hash, word| step(hash, u64::from_le_bytes(*word)));
            self.pending[..tail.len()].copy_from_slice(tail);
            self.filled = tail.len();
        }
    }
}
