//! Compressing a payload.

use std::io::{Result, Write};

use super::Compression;
use super::data::Piece;

/// The level of the game's own saves.
const ZSTD_LEVEL: i32 = 7;

/// Appends the stored form of a payload.
pub(super) fn compress(pieces: &[Piece], compression: Compression, out: &mut Vec<u8>) -> Result<()> {
    match compression {
        Compression::None => expand(pieces, out),
        Compression::Gzip => {
            let mut encoder = flate2::write::GzEncoder::new(out, flate2::Compression::default());
            expand(pieces, &mut encoder)?;
            encoder.finish().map(drop)
        }
        Compression::Zstd => {
            let mut encoder = zstd::Encoder::new(out, ZSTD_LEVEL)?;
            expand(pieces, &mut encoder)?;
            encoder.finish().map(drop)
        }
    }
}

/// Writes the bytes that these pieces stand for.
pub(super) fn expand(pieces: &[Piece], out: &mut impl Write) -> Result<()> {
    const BATCH: usize = 1024;
    pieces.iter().try_for_each(|piece| match *piece {
        Piece::Bytes(bytes) => out.write_all(bytes),
        Piece::Repeat(unit, times) => {
            let batch = unit.repeat(times.min(BATCH));
            (0..times / BATCH).try_for_each(|_| out.write_all(&batch))?;
            out.write_all(&batch[..times % BATCH * unit.len()])
        }
    })
}
