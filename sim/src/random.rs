//! The game's random generator.

use parkforge_stream::Record;

/// The one source of chance in a running park: two words that rotate into each other.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Random(pub [u32; 2]);

impl Random {
    const SALT: u32 = 0x1234_567F;

    /// The next 32 bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        let [sum, last] = self.0;
        self.0 = [sum.wrapping_add((last ^ Self::SALT).rotate_right(7)), sum.rotate_right(3)];
        self.0[1]
    }

    /// A number from 0 to just under `bound`; 0 if `bound` is.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.bits().checked_rem(bound).unwrap_or(0)
    }

    /// True `odds` times in 65,536.
    #[inline]
    pub fn chance(&mut self, odds: u32) -> bool {
        self.bits() & 0xFFFF < odds
    }

    /// True once in `times`.
    #[inline]
    pub fn one_in(&mut self, times: u32) -> bool {
        self.chance(0x1_0000 / times)
    }

    /// One of some choices, unless there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as u32) as usize).copied()
    }
}
