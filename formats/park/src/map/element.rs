//! The 16 bytes that every kind of tile element shares, and the means to describe a kind's bits.

use bytemuck::{Pod, Zeroable};
use parkforge_stream::{Number, Raw, Record, Ref, Result, Stream, Variant};

use super::kinds::KINDS;
use crate::{Direction, HEIGHT_STEP};

/// One thing on a tile. [`Element::view`] and the `as_*` functions give the fields of its kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Element(pub [u8; Element::BYTES]);

/// A run of bits of an element.
#[derive(Clone, Copy)]
pub(super) struct Bits {
    pub name: &'static str,
    pub start: u32,
    pub width: u32,
}

impl Bits {
    #[inline]
    pub const fn new(name: &'static str, byte: u32, bit: u32, width: u32) -> Self {
        Self { name, start: byte * 8 + bit, width }
    }

    #[inline]
    const fn largest(self) -> u16 {
        u16::MAX >> (16 - self.width)
    }

    #[inline]
    pub const fn get(self, element: &Element) -> u16 {
        (u128::from_le_bytes(element.0) >> self.start) as u16 & self.largest()
    }

    /// Bits of `value` beyond the width are dropped.
    #[inline]
    pub const fn set(self, element: &mut Element, value: u16) {
        let mask = (self.largest() as u128) << self.start;
        element.0 = (u128::from_le_bytes(element.0) & !mask | (value as u128) << self.start & mask).to_le_bytes();
    }
}

/// A type that a run of bits can be read as.
pub(super) trait Value {
    fn from_bits(bits: u16) -> Self;
    fn to_bits(self) -> u16;
}

impl Value for bool {
    #[inline]
    fn from_bits(bits: u16) -> Self {
        bits != 0
    }

    #[inline]
    fn to_bits(self) -> u16 {
        self.into()
    }
}

macro_rules! values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            #[inline]
            fn from_bits(bits: u16) -> Self {
                Self::narrow(bits.into()).unwrap_or_default()
            }

            #[inline]
            fn to_bits(self) -> u16 {
                self.widen() as u16
            }
        }
    )+};
}

values!(u8, u16, Direction, crate::Slot, crate::Colour, crate::RideId, crate::BannerId, crate::StationId);
values!(crate::TrackType, crate::RideType, super::Ownership, super::Slope, super::EntranceKind);

/// Declares a getter and a setter for each field, as `name set_name: Type = byte, first bit, width`. Fields before
/// `also` are the ones that dumps show; those after it are other views of the same bits.
macro_rules! fields {
    (
        $owner:ident { $($(#[$meta:meta])* $get:ident $set:ident: $type:ty = $byte:literal, $bit:literal, $width:literal;)* }
        $(also { $($alias:tt)* })?
    ) => {
        impl $owner {
            pub(super) const FIELDS: &[Bits] = &[$(Bits::new(stringify!($get), $byte, $bit, $width)),*];
        }
        fields!(@access $owner { $($(#[$meta])* $get $set: $type = $byte, $bit, $width;)* $($($alias)*)? });
    };
    (@access $owner:ident {
        $($(#[$meta:meta])* $get:ident $set:ident: $type:ty = $byte:literal, $bit:literal, $width:literal;)*
    }) => {
        impl $owner {$(
            $(#[$meta])*
            #[inline]
            pub fn $get(&self) -> $type {
                Value::from_bits(Bits::new("", $byte, $bit, $width).get(self))
            }

            #[doc = concat!("Sets [`Self::", stringify!($get), "`].")]
            #[inline]
            pub fn $set(&mut self, value: $type) -> &mut Self {
                Bits::new("", $byte, $bit, $width).set(self, value.to_bits());
                self
            }
        )*}
    };
}

pub(super) use fields;

fields!(Element {
    /// The bottom, in steps.
    base_height set_base_height: u8 = 2, 0, 8;
    /// The top, in steps.
    clearance_height set_clearance_height: u8 = 3, 0, 8;
    /// One bit for each quarter of the tile that it fills.
    quadrants set_quadrants: u8 = 1, 0, 4;
    /// A preview of something that the player is placing. The game never saves one.
    ghost set_ghost: bool = 1, 4, 1;
    /// Not drawn.
    invisible set_invisible: bool = 1, 5, 1;
    /// The park that owns it.
    owner set_owner: u8 = 4, 0, 4;
} also {
    /// The way that it faces. Paths use these bits otherwise.
    direction set_direction: Direction = 0, 0, 2;
});

impl Element {
    /// Its size in a file.
    pub const BYTES: usize = 16;
    pub(super) const KIND: Bits = Bits::new("kind", 0, 2, 4);
    /// Set in a file on the last element of each tile, and never within a [`Map`](super::Map).
    pub(super) const LAST: Bits = Bits::new("last", 1, 7, 1);

    /// The bottom, in world units.
    pub fn base_z(&self) -> i32 {
        i32::from(self.base_height()) * HEIGHT_STEP
    }

    /// The top, in world units.
    pub fn clearance_z(&self) -> i32 {
        i32::from(self.clearance_height()) * HEIGHT_STEP
    }

    #[inline]
    pub(super) fn ends_tile(&self) -> bool {
        Self::LAST.get(self) != 0
    }

    #[inline]
    pub(super) fn ending_tile(mut self, last: bool) -> Self {
        Self::LAST.set(&mut self, last.into());
        self
    }

    /// The index into [`KINDS`]. The last entry stands for every unknown kind.
    pub(super) fn kind_index(&self) -> usize {
        usize::from(Self::KIND.get(self)).min(KINDS.len() - 1)
    }

    fn named_fields(kind: usize) -> impl Iterator<Item = &'static Bits> {
        Self::FIELDS.iter().chain(KINDS[kind].1).chain([&Self::LAST])
    }
}

/// Raw bytes in a file. A dump names the kind and each field that is not 0; `other` holds the bits that have no name.
impl Record for Element {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        if !S::NAMED {
            return s.bytes(parkforge_stream::project!(this.0[..]));
        }
        let variants = KINDS.map(|(name, _)| Variant { tag: 0, name });
        let (loading, mut kind) = (this.target().is_some(), this.kind_index());
        let (mut unnamed, mut loaded) = (*this, Self::default());
        s.record(|s| {
            s.field("kind", |s| s.variant(&variants, kind).map(|chosen| kind = chosen))?;
            if kind < KINDS.len() - 1 {
                Self::KIND.set(&mut unnamed, 0);
                Self::KIND.set(&mut loaded, kind as u16);
            }
            for bits in Self::named_fields(kind) {
                let mut value = bits.get(&unnamed);
                if if loading { !s.omits(bits.name) } else { value != 0 } {
                    s.field(bits.name, |s| named_value(s, *bits, &mut value))?;
                }
                bits.set(&mut unnamed, 0);
                bits.set(&mut loaded, value);
            }
            let mut other = Raw(unnamed.0);
            if if loading { !s.omits("other") } else { unnamed != Self::default() } {
                s.field("other", |s| Raw::stream(s, Ref::local(&mut other)))?;
            }
            this.fill(Self(std::array::from_fn(|index| loaded.0[index] | other.0[index])));
            Ok(())
        })
    }
}

fn named_value<S: Stream>(s: &mut S, bits: Bits, value: &mut u16) -> Result<()> {
    if bits.width == 1 {
        let mut flag = *value != 0;
        return s.boolean(Ref::local(&mut flag)).map(|()| *value = flag.into());
    }
    s.int(Ref::local(value))?;
    parkforge_stream::ensure!(*value <= bits.largest(), "{value} does not fit in {} bits", bits.width);
    Ok(())
}

impl std::fmt::Debug for Element {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let kind = self.kind_index();
        let mut record = f.debug_struct(KINDS[kind].0);
        for bits in Self::named_fields(kind).filter(|bits| bits.get(self) != 0) {
            record.field(bits.name, &bits.get(self));
        }
        record.finish()
    }
}
