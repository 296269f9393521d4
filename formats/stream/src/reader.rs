//! Bytes to values.

use std::fmt::Display;

use byteorder::{BigEndian, ByteOrder, LittleEndian};

use crate::number::out_of_range;
use crate::stream::{count, each_item};
use crate::{Codec, Error, Filling, Int, Layout, Length, Record, Ref, Result, Stream};

/// A count can lie, so no more than this is reserved on its word; beyond it a list grows as items are really read.
const TRUSTED_BYTES: usize = 1 << 20;

/// Reads one record that fills `bytes` exactly.
pub fn read<T: Record + Default>(bytes: &[u8], layout: Layout) -> Result<T> {
    let mut reader = Reader::new(bytes, layout);
    let value = reader.read()?;
    reader.finish()?;
    Ok(value)
}

/// The stream that reads bytes. Container code also uses it directly.
pub struct Reader<'a> {
    left: &'a [u8],
    /// The offset of the end of the input.
    end: usize,
    /// Where [`Length::Rest`] stops, as an offset; in the past if there is no rest.
    rest_end: usize,
    layout: Layout,
}

impl<'a> Reader<'a> {
    /// Reads from the start of `bytes`.
    pub fn new(bytes: &'a [u8], layout: Layout) -> Self {
        Self::at(bytes, 0, layout)
    }

    /// Reads a slice that starts at `offset` of its file, so that errors give offsets in the file.
    pub fn at(bytes: &'a [u8], offset: usize, layout: Layout) -> Self {
        let end = offset + bytes.len();
        Self { left: bytes, end, rest_end: end, layout }
    }

    /// Reads a record.
    pub fn read<T: Record + Default>(&mut self) -> Result<T> {
        self.read_with(crate::codec::Plain)
    }

    /// Reads a value through a codec.
    pub fn read_with<T: Default>(&mut self, codec: impl Codec<T>) -> Result<T> {
        let mut value = T::default();
        codec.stream(self, Ref(&mut value))?;
        Ok(value)
    }

    /// The offset of the next byte.
    #[inline]
    pub fn offset(&self) -> usize {
        self.end - self.left.len()
    }

    /// The bytes not yet read.
    #[inline]
    pub fn remaining(&self) -> &'a [u8] {
        self.left
    }

    /// The next `len` bytes, without copying.
    #[inline]
    pub fn take(&mut self, len: usize) -> Result<&'a [u8]> {
        self.left.split_off(..len).ok_or_else(|| self.cut_short(len))
    }

    /// Fails if any bytes are left.
    pub fn finish(self) -> Result<()> {
        match self.left.len() {
            0 => Ok(()),
            left => Err(self.error(format_args!("{left} unexpected bytes follow the end"))),
        }
    }

    #[cold]
    fn cut_short(&self, needed: usize) -> Error {
        self.error(format_args!("cut short: {needed} bytes are needed and {} are left", self.left.len()))
    }

    fn take_until(&mut self, terminator: &[u8]) -> Result<&'a [u8]> {
        let len = self.left.windows(terminator.len()).position(|window| window == terminator);
        let bytes = self.take(len.ok_or_else(|| self.error("cut short: the end marker is missing"))?)?;
        self.take(terminator.len())?;
        Ok(bytes)
    }

    #[inline]
    fn raw_int<B: ByteOrder, T: Int>(&mut self, width: usize) -> Result<i128> {
        let bytes = self.take(width)?;
        Ok(if T::SIGNED { B::read_int(bytes, width).into() } else { B::read_uint(bytes, width).into() })
    }

    /// Whether a list without a count is over.
    fn list_ends(&mut self, length: Length) -> Result<bool> {
        match length {
            Length::Until(marker) if self.left.starts_with(marker) => self.take(marker.len()).map(|_| true),
            Length::Until(_) => Ok(false),
            _ => Ok(self.offset() >= self.rest_end),
        }
    }

    /// Runs `element` on one element of a .park array whose elements take `size` bytes, or any number if that is 0.
    fn sized(&mut self, size: usize, element: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let start = self.offset();
        let outer = std::mem::replace(&mut self.rest_end, start.saturating_add(size));
        element(self)?;
        self.rest_end = outer;
        let used = self.offset() - start;
        if size != 0 && used != size {
            let version = self.layout.version;
            let cause = format!("the element has {size} bytes, but its fields at version {version} take {used}");
            return Err(Error::new(cause).at(start));
        }
        Ok(())
    }
}

impl Stream for Reader<'_> {
    type Direction = Filling;
    const NAMED: bool = false;

    fn layout(&mut self) -> &mut Layout {
        &mut self.layout
    }

    #[inline]
    fn version(&self) -> u32 {
        self.layout.version
    }

    fn error(&self, cause: impl Display) -> Error {
        Error::new(cause).at(self.offset())
    }

    #[inline]
    fn int<T: Int>(&mut self, value: Ref<Self, T>) -> Result<()> {
        let width = self.layout.width_of::<T>();
        // Each arm has a constant width, so that the read compiles to one load.
        let wide = match (self.layout.big_endian, width == T::BYTES) {
            (false, true) => self.raw_int::<LittleEndian, T>(T::BYTES)?,
            (false, false) => self.raw_int::<LittleEndian, T>(4)?,
            (true, _) => self.raw_int::<BigEndian, T>(width)?,
        };
        *value.0 = T::narrow(wide).ok_or_else(|| out_of_range(wide, T::NAME).at(self.offset() - width))?;
        Ok(())
    }

    #[inline]
    fn boolean(&mut self, value: Ref<Self, bool>) -> Result<()> {
        *value.0 = self.take(1)?[0] != 0;
        Ok(())
    }

    fn text(&mut self, value: Ref<Self, Vec<u8>>) -> Result<()> {
        self.blob(value, Length::Until(&[0]))
    }

    #[inline]
    fn bytes(&mut self, value: Ref<Self, [u8]>) -> Result<()> {
        value.0.copy_from_slice(self.take(value.0.len())?);
        Ok(())
    }

    fn blob(&mut self, value: Ref<Self, Vec<u8>>, length: Length) -> Result<()> {
        let bytes = match (count(self, length, 0)?, length) {
            (Some(len), _) => self.take(len)?,
            (None, Length::Until(terminator)) => self.take_until(terminator)?,
            (None, _) => self.take(self.rest_end.saturating_sub(self.offset()))?,
        };
        bytes.clone_into(value.0);
        Ok(())
    }

    #[inline]
    fn items<T>(
        &mut self,
        items: Ref<Self, [T]>,
        each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        each_item(self, items, each)
    }

    fn list<T: Default>(
        &mut self,
        list: Ref<Self, Vec<T>>,
        length: Length,
        mut each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        let list = list.0;
        list.clear();
        let len = count(self, length, 0)?;
        let size = matches!(length, Length::Sized).then(|| self.read::<u32>()).transpose()?;
        if let Some(len) = len {
            let left = self.left.len();
            if len > left {
                return Err(self.error(format_args!("a count of {len} items, but only {left} bytes are left")));
            }
            list.reserve_exact(len.min(TRUSTED_BYTES / size_of::<T>().max(1)));
        }
        loop {
            let (index, start) = (list.len(), self.offset());
            if len.map_or_else(|| self.list_ends(length), |len| Ok(index == len))? {
                return Ok(());
            }
            list.push(T::default());
            let mut element = |s: &mut Self| each(s, Ref(&mut list[index]));
            match size {
                Some(size) => self.sized(size as usize, element),
                None => element(self),
            }
            .map_err(|error| error.in_item(index))?;
            if len.is_none() && self.offset() == start {
                return Err(self.error("a list of empty items has no end"));
            }
        }
    }
}
