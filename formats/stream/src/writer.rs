//! Values to bytes.

use byteorder::{ByteOrder, LittleEndian};

use crate::stream::{count, each_item};
use crate::{Codec, Error, Int, Layout, Length, Record, Ref, Result, Stream, Viewing, ensure};

/// Writes one record.
pub fn write<T: Record + ?Sized>(value: &T, layout: Layout) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Writer::new(&mut bytes, layout).write(value)?;
    Ok(bytes)
}

/// The stream that writes bytes. Container code also uses it directly.
///
/// It refuses a value that would not read back the same, such as text with a NUL in it.
pub struct Writer<'a> {
    out: &'a mut Vec<u8>,
    layout: Layout,
}

impl<'a> Writer<'a> {
    /// Appends to `out`.
    pub fn new(out: &'a mut Vec<u8>, layout: Layout) -> Self {
        Self { out, layout }
    }

    /// Writes a record.
    pub fn write<T: Record + ?Sized>(&mut self, value: &T) -> Result<()> {
        T::stream(self, Ref(value))
    }

    /// Writes a value through a codec.
    pub fn write_with<T: ?Sized>(&mut self, value: &T, codec: impl Codec<T>) -> Result<()> {
        codec.stream(self, Ref(value))
    }

    fn begin(&mut self, length: Length, len: usize) -> Result<()> {
        let expected = count(self, length, len)?.unwrap_or(len);
        ensure!(expected == len, "{expected} items are needed, not {len}");
        Ok(())
    }
}

impl Stream for Writer<'_> {
    type Direction = Viewing;
    const NAMED: bool = false;

    fn layout(&mut self) -> &mut Layout {
        &mut self.layout
    }

    #[inline]
    fn version(&self) -> u32 {
        self.layout.version
    }

    #[inline]
    fn int<T: Int>(&mut self, value: Ref<Self, T>) -> Result<()> {
        let (wide, width) = (value.widen() as u64, self.layout.width_of::<T>());
        // Each little-endian arm has a constant width, so that the write compiles to one store.
        match (self.layout.big_endian, width == T::BYTES) {
            (false, true) => self.out.extend_from_slice(&wide.to_le_bytes()[..T::BYTES]),
            (false, false) => self.out.extend_from_slice(&wide.to_le_bytes()[..4]),
            (true, _) => self.out.extend_from_slice(&wide.to_be_bytes()[8 - width..]),
        }
        Ok(())
    }

    #[inline]
    fn boolean(&mut self, value: Ref<Self, bool>) -> Result<()> {
        self.out.push(u8::from(*value));
        Ok(())
    }

    fn text(&mut self, value: Ref<Self, Vec<u8>>) -> Result<()> {
        self.blob(value, Length::Until(&[0]))
    }

    #[inline]
    fn bytes(&mut self, value: Ref<Self, [u8]>) -> Result<()> {
        self.out.extend_from_slice(&value);
        Ok(())
    }

    fn blob(&mut self, value: Ref<Self, Vec<u8>>, length: Length) -> Result<()> {
        self.begin(length, value.len())?;
        self.out.extend_from_slice(&value);
        if let Length::Until(marker) = length {
            if value.windows(marker.len()).any(|window| window == marker) {
                return Err(holds_marker(marker));
            }
            self.out.extend_from_slice(marker);
        }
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
        self.begin(length, list.len())?;
        let size_at = self.out.len();
        if let Length::Sized = length {
            self.write(&0u32)?;
        }
        let mut shared_size = None;
        each_item(self, Ref(list.as_slice()), |s, item| {
            let start = s.out.len();
            each(s, item)?;
            let written = &s.out[start..];
            shared_size = Some(if shared_size.is_none_or(|size| size == written.len()) { written.len() } else { 0 });
            match length {
                Length::Until(marker) if written.starts_with(marker) => Err(holds_marker(marker)),
                _ => Ok(()),
            }
        })?;
        match length {
            Length::Sized => LittleEndian::write_u32(&mut self.out[size_at..], shared_size.unwrap_or(0) as u32),
            Length::Until(marker) => self.out.extend_from_slice(marker),
            _ => {}
        }
        Ok(())
    }
}

#[cold]
fn holds_marker(marker: &[u8]) -> Error {
    Error::new(format_args!("holds the bytes {}, which would be read as its end", hex::encode(marker)))
}
