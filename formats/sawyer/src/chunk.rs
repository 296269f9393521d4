//! A chunk: one byte for the encoding, the encoded length, and the encoded bytes.

use parkforge_stream::{Error, Layout, Reader, Record, Result, Writer, ensure, limits};

use crate::{repeat, rle};

/// How a chunk is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Record)]
pub enum Encoding {
    /// As it is.
    Stored,
    /// Run-length coded.
    #[default]
    Rle,
    /// Repeats of the last 32 bytes replaced by references, then run-length coded.
    Repeat,
    /// Each byte rotated; no smaller.
    Rotate,
}

/// A decoded chunk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chunk {
    /// How it was stored.
    pub encoding: Encoding,
    /// Its content.
    pub data: Vec<u8>,
}

#[derive(Default, Record)]
struct Frame {
    encoding: Encoding,
    length: u32,
}

/// Reads and decodes the next chunk.
pub fn read(reader: &mut Reader) -> Result<Chunk> {
    let (encoding, encoded) = skip(reader)?;
    let data = decode_at(encoding, encoded, reader.offset() - encoded.len())?;
    Ok(Chunk { encoding, data })
}

/// Passes over the next chunk, and gives its encoded bytes.
pub fn skip<'a>(reader: &mut Reader<'a>) -> Result<(Encoding, &'a [u8])> {
    let start = reader.offset();
    let frame: Frame = reader.read()?;
    let length = within_limit(frame.length as usize).map_err(|error| error.at(start))?;
    Ok((frame.encoding, reader.take(length)?))
}

/// Appends `data` as a chunk.
pub fn write(out: &mut Vec<u8>, encoding: Encoding, data: &[u8]) -> Result<()> {
    within_limit(data.len())?;
    let encoded = encode(encoding, data);
    let length = within_limit(encoded.len())? as u32;
    Writer::new(out, Layout::PACKED).write(&Frame { encoding, length })?;
    out.extend_from_slice(&encoded);
    Ok(())
}

/// Decodes the bytes of a chunk, without its frame.
pub fn decode(encoding: Encoding, encoded: &[u8]) -> Result<Vec<u8>> {
    decode_at(encoding, encoded, 0)
}

/// Encodes the bytes of a chunk, without its frame.
pub fn encode(encoding: Encoding, data: &[u8]) -> Vec<u8> {
    match encoding {
        Encoding::Stored => data.to_vec(),
        Encoding::Rle => rle::encode(data),
        Encoding::Repeat => rle::encode(&repeat::encode(data)),
        Encoding::Rotate => rotate(data, u8::rotate_left),
    }
}

fn decode_at(encoding: Encoding, encoded: &[u8], offset: usize) -> Result<Vec<u8>> {
    match encoding {
        Encoding::Stored => Ok(encoded.to_vec()),
        Encoding::Rle => rle::decode(encoded, offset),
        Encoding::Repeat => repeat::decode(&rle::decode(encoded, offset)?),
        Encoding::Rotate => Ok(rotate(encoded, u8::rotate_right)),
    }
    .map_err(|error| error.at(offset))
}

fn rotate(bytes: &[u8], turn: impl Fn(u8, u32) -> u8) -> Vec<u8> {
    bytes.iter().enumerate().map(|(index, &byte)| turn(byte, index as u32 % 4 * 2 + 1)).collect()
}

fn within_limit(length: usize) -> Result<usize> {
    limits::check(length as u64, limits::SAWYER_CHUNK_BYTES, "bytes in a chunk")
}

/// The output of a decoder. It keeps room past its end, so that short runs can be copied at one fixed size.
pub(crate) struct Output {
    pub bytes: Vec<u8>,
    pub len: usize,
}

impl Output {
    /// More than any one run needs.
    const SLACK: usize = 256;

    pub fn expecting(len: usize) -> Self {
        Self { bytes: vec![0; len.min(limits::SAWYER_CHUNK_BYTES) + Self::SLACK], len: 0 }
    }

    /// Room for one more run.
    #[inline]
    pub fn room(&mut self) -> Result<&mut [u8]> {
        if self.len + Self::SLACK > self.bytes.len() {
            self.grow()?;
        }
        Ok(&mut self.bytes[self.len..][..Self::SLACK])
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Error> {
        const LIMIT: usize = limits::SAWYER_CHUNK_BYTES;
        ensure!(self.len <= LIMIT, "the chunk decodes to more than the limit of {LIMIT} bytes");
        self.bytes.resize((self.len + self.len / 2).min(LIMIT) + Self::SLACK, 0);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.bytes.truncate(within_limit(self.len)?);
        Ok(self.bytes)
    }
}
