//! Compressing a payload.

use std::io::{Result, Write};

use zstd::stream::raw::CParameter::{self, HashLog, JobSize, MinMatch, OverlapSizeLog};

use super::Compression;
use super::data::Piece;

/// The level of the game's own saves.
const ZSTD_LEVEL: i32 = 7;
/// Each job starts afresh, which would cost a small park several per cent of its size.
const JOB_BYTES: u32 = 1536 << 10;
/// On real parks these take a quarter off the time, for at most 2% of size.
const SHARED_OUT: [CParameter; 4] = [JobSize(JOB_BYTES), OverlapSizeLog(5), MinMatch(6), HashLog(18)];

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
            let content: usize =
                pieces.iter().map(|piece| if let Piece::Bytes(bytes) = piece { bytes.len() } else { 0 }).sum();
            if content > JOB_BYTES as usize {
                // Still one frame, with the same bytes for any number of workers.
                encoder
                    .multithread(std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4) as u32))?;
                SHARED_OUT.into_iter().try_for_each(|parameter| encoder.set_parameter(parameter))?;
            }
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
