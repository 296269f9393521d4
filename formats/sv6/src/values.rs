//! Small values that many records share.

use parkforge_stream::codec::Blob;
use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream, ensure, newtype, project};

newtype!(
    /// Tenths of a pound, in 16 bits.
    pub struct Money16(i16) { UNDEFINED = -1 }
);
newtype!(
    /// Tenths of a pound, in 32 bits.
    pub struct Money32(i32) { UNDEFINED = i32::MIN }
);
newtype!(
    /// A slot of the ride table.
    pub struct RideIndex(u8) { NONE = 255 }
);
newtype!(
    /// A slot of the entity table.
    pub struct EntityIndex(u16) { NONE = 0xFFFF }
);
newtype!(
    /// A slot of one type's object list.
    pub struct ObjectSlot(u8) { NONE = 255 }
);
newtype!(
    /// One of the game's own strings, or one that the player typed.
    pub struct StringId(u16)
);

impl StringId {
    /// Whether the player typed it, so that the save holds its text.
    pub fn is_user_string(self) -> bool {
        (0x8000..0x9000).contains(&self.0)
    }
}

/// A tile's position.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilePosition {
    pub x: u8,
    pub y: u8,
}

impl TilePosition {
    /// No tile.
    pub const NONE: Self = Self { x: 255, y: 255 };
}

/// `N` bytes that are mostly zero: unused space, bitmaps and samples. JSON leaves out the zeros at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes<const N: usize>(pub [u8; N]);

impl<const N: usize> Bytes<N> {
    /// The positions of the set bits, counted from the lowest bit of the first byte.
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        let used = self.0.iter().enumerate().filter(|(_, byte)| **byte != 0);
        used.flat_map(|(at, byte)| (0..8).filter(move |bit| byte >> bit & 1 != 0).map(move |bit| at * 8 + bit))
    }
}

impl<const N: usize> Default for Bytes<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> Record for Bytes<N> {
    #[inline]
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        if S::NAMED { trimmed(s, project!(this.0[..])) } else { s.bytes(project!(this.0[..])) }
    }
}

fn trimmed<S: Stream>(s: &mut S, mut field: Ref<S, [u8]>) -> Result<()> {
    let mut used = parkforge_stream::trim_end(&field, &0).to_vec();
    Blob(Length::Rest).stream(s, Ref::local(&mut used))?;
    if let Some(target) = field.target() {
        ensure!(used.len() <= target.len(), "{} bytes do not fit in {}", used.len(), target.len());
        used.resize(target.len(), 0);
        target.copy_from_slice(&used);
    }
    Ok(())
}
