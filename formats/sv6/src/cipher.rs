//! The cipher of RCT Classic's SEA files, whose key is the file's name.

/// The key stream repeats after this many bytes.
const PERIOD: usize = 4096;

/// What is added to, xored with and taken from each byte of one period.
pub struct Key(Vec<[u8; 3]>);

impl Key {
    pub fn new(file_name: &str) -> Self {
        // The game's characters are signed.
        let step = |hash: u32, byte: u8| hash.wrapping_mul(33) ^ i32::from(byte.cast_signed()).cast_unsigned();
        let seed = (file_name.bytes().rev().fold(0, step), file_name.bytes().fold(0, step));
        let states = std::iter::successors(Some(seed), |&(a, b)| {
            Some((a.wrapping_add((b ^ 0xF765_4321).rotate_left(25)), a.rotate_right(3)))
        });
        let mask: Vec<u8> = states.take(PERIOD / 4).flat_map(|(a, _)| a.rotate_right(3).to_le_bytes()).collect();
        Self((0..PERIOD).map(|at| [7 * at, 3 * at, 7 * at + 1].map(|index| mask[index % PERIOD])).collect())
    }

    pub fn decipher(&self, bytes: &[u8]) -> Vec<u8> {
        self.apply(bytes, |byte, [plus, xor, minus]| (byte.wrapping_sub(minus) ^ xor).wrapping_add(plus))
    }

    pub fn encipher(&self, bytes: &[u8]) -> Vec<u8> {
        self.apply(bytes, |byte, [plus, xor, minus]| (byte.wrapping_sub(plus) ^ xor).wrapping_add(minus))
    }

    fn apply(&self, bytes: &[u8], change: impl Fn(u8, [u8; 3]) -> u8) -> Vec<u8> {
        let mut out = Vec::with_capacity(bytes.len());
        for period in bytes.chunks(PERIOD) {
            out.extend(period.iter().zip(&self.0).map(|(&byte, &key)| change(byte, key)));
        }
        out
    }
}
