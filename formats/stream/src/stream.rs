//! The two traits: what a record asks of a stream, and what a stream asks of a record.

use std::fmt::Display;

use crate::{Direction, Error, Int, Number, Ref, Result};

/// A type with one description for every stream. Usually derived.
pub trait Record {
    /// Passes each field through `s`, in stored order.
    fn stream<S: Stream>(s: &mut S, this: Ref<S, Self>) -> Result<()>;
}

/// What belongs to a whole stream and not to each record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The format version that gates fields.
    pub version: u32,
    /// Whether integers are stored high byte first.
    pub big_endian: bool,
    /// Whether integers of 8 and 16 bits take 4 bytes, as in a .park.
    pub widened: bool,
}

impl Layout {
    /// Little-endian, each integer at its own width.
    pub const PACKED: Self = Self { version: 0, big_endian: false, widened: false };
    /// Little-endian, small integers in 4 bytes.
    pub const WIDENED: Self = Self { widened: true, ..Self::PACKED };
    /// Big-endian, each integer at its own width.
    pub const BIG_ENDIAN: Self = Self { big_endian: true, ..Self::PACKED };

    /// This layout at another format version.
    pub const fn version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    #[inline]
    pub(crate) fn width_of<T: Int>(self) -> usize {
        if self.widened { T::BYTES.max(4) } else { T::BYTES }
    }
}

/// How bytes tell the length of a list. In JSON a list tells its own.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    /// A count of this width comes first.
    U8,
    /// See [`Length::U8`].
    U16,
    /// See [`Length::U8`].
    U32,
    /// The length is fixed or stored elsewhere. Writing a list of another length fails.
    Known(usize),
    /// Up to the end of the input, or of the enclosing [`Length::Sized`] element (nothing, if that has no size).
    Rest,
    /// Up to these bytes, which are consumed.
    Until(&'static [u8]),
    /// A .park array: a count, then the size that all elements share (0 if they differ), then the elements.
    Sized,
}

/// One variant of an enum.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// Its value in bytes.
    pub tag: u8,
    /// Its value in JSON.
    pub name: &'static str,
}

/// A source or sink of records.
pub trait Stream: Sized {
    /// Whether values are filled or viewed.
    type Direction: Direction;
    /// True for dumps, where fields have names and framing is left out; false for bytes.
    const NAMED: bool;

    /// The layout in force.
    fn layout(&mut self) -> &mut Layout;

    /// The format version in force.
    fn version(&self) -> u32;

    /// An error at the current place.
    fn error(&self, cause: impl Display) -> Error {
        Error::new(cause)
    }

    /// An integer.
    fn int<T: Int>(&mut self, value: Ref<Self, T>) -> Result<()>;

    /// One byte, never widened. Any value but 0 reads as true.
    fn boolean(&mut self, value: Ref<Self, bool>) -> Result<()>;

    /// NUL-terminated text in no particular encoding.
    fn text(&mut self, value: Ref<Self, Vec<u8>>) -> Result<()>;

    /// Opaque bytes of fixed length: the bulk path. Hex in JSON.
    fn bytes(&mut self, value: Ref<Self, [u8]>) -> Result<()>;

    /// Opaque bytes of varying length: the bulk path. Hex in JSON.
    fn blob(&mut self, value: Ref<Self, Vec<u8>>, length: Length) -> Result<()>;

    /// A fixed number of items.
    fn items<T>(
        &mut self,
        items: Ref<Self, [T]>,
        each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()>;

    /// A varying number of items.
    fn list<T: Default>(
        &mut self,
        list: Ref<Self, Vec<T>>,
        length: Length,
        each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()>;

    /// Whether an optional value follows: a bool in bytes; in JSON, `null` stands for none.
    fn presence(&mut self, mut present: bool) -> Result<bool> {
        self.boolean(Ref::local(&mut present))?;
        Ok(present)
    }

    /// An enum's tag. Takes and gives an index into `variants`.
    fn variant(&mut self, variants: &[Variant], current: usize) -> Result<usize> {
        let mut tag = variants[current].tag;
        self.int(Ref::local(&mut tag))?;
        let index = variants.iter().position(|variant| variant.tag == tag);
        index.ok_or_else(|| self.error(format_args!("unknown kind {tag}")))
    }

    /// A group of fields.
    #[inline]
    fn record(&mut self, fields: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        fields(self)
    }

    /// A record whose fields join those of the enclosing one.
    #[inline]
    fn flatten(&mut self, record: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        record(self)
    }

    /// One value of a record, under its name.
    #[inline]
    fn field(&mut self, name: &'static str, value: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        value(self).map_err(|error| error.in_field(name))
    }

    /// Whether the JSON being loaded leaves this field out. False for every other stream.
    fn omits(&mut self, _name: &'static str) -> bool {
        false
    }

    /// Streams part of a record in another layout.
    fn with_layout<T>(&mut self, layout: Layout, part: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(self.layout(), layout);
        let result = part(self);
        *self.layout() = outer;
        result
    }

    /// A value that only the bytes hold, such as a count stored away from its list. Gives what was read, or else
    /// `value` itself.
    fn framing<T: Record>(&mut self, name: &'static str, mut value: T) -> Result<T> {
        if !Self::NAMED {
            self.field(name, |s| T::stream(s, Ref::local(&mut value)))?;
        }
        Ok(value)
    }

    /// Framing that must have this value.
    fn constant<T: Record + Number>(&mut self, name: &'static str, value: T) -> Result<()> {
        let (expected, found) = (value.widen(), self.framing(name, value)?.widen());
        if found != expected {
            return Err(self.error(format_args!("expected {expected}, found {found}")).in_field(name));
        }
        Ok(())
    }
}

/// The count in front of a list, for both byte streams. Gives `None` if `length` stores no count.
pub(crate) fn count<S: Stream>(s: &mut S, length: Length, len: usize) -> Result<Option<usize>> {
    fn stored<S: Stream, T: Int>(s: &mut S, len: usize) -> Result<Option<usize>> {
        let too_many = || s.error(format_args!("{len} items are too many for a {} count", T::NAME));
        let mut count = T::narrow(len as i128).ok_or_else(too_many)?;
        s.int(Ref::local(&mut count))?;
        Ok(Some(count.widen() as usize))
    }
    match length {
        Length::U8 => stored::<S, u8>(s, len),
        Length::U16 => stored::<S, u16>(s, len),
        Length::U32 | Length::Sized => stored::<S, u32>(s, len),
        Length::Known(known) => Ok(Some(known)),
        Length::Rest | Length::Until(_) => Ok(None),
    }
}

/// Streams each item of a slice, naming the index in errors.
#[inline]
pub(crate) fn each_item<S: Stream, T>(
    s: &mut S,
    mut items: Ref<S, [T]>,
    mut each: impl FnMut(&mut S, Ref<S, T>) -> Result<()>,
) -> Result<()> {
    (0..items.len()).try_for_each(|i| each(s, crate::project!(items[i])).map_err(|error| error.in_item(i)))
}
