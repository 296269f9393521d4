//! A running park: edits, replays, scripts, lockstep and the window.

pub mod edit;
pub mod lockstep;
pub mod replay;
#[cfg(feature = "scripts")]
pub mod script;
mod session;
#[cfg(feature = "window")]
pub mod window;

use parkforge_pack::{Detail, Library, load_objects};
use parkforge_sim::{Snapshot, World};
use parkforge_stream::{Result, ensure, limits};
pub use session::{Local, Session};

/// The world of a snapshot, with the official objects and those that it has packed.
fn restore(snapshot: Snapshot, library: &Library, detail: Detail) -> World {
    let (objects, _) = load_objects(&snapshot.park, library, detail);
    World::restore(snapshot, objects)
}

/// Wide enough for the state of the largest real park to refer back to all of an earlier one.
const WINDOW_BITS: u32 = 27;

/// Compresses bytes as changes to `base`, which may be empty.
fn compress(bytes: &[u8], base: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = zstd::Encoder::with_ref_prefix(Vec::new(), 3, base)?;
    encoder.set_pledged_src_size(Some(bytes.len() as u64))?;
    encoder.window_log(WINDOW_BITS)?;
    encoder.long_distance_matching(true)?;
    encoder.include_checksum(true)?;
    std::io::Write::write_all(&mut encoder, bytes)?;
    Ok(encoder.finish()?)
}

fn decompress(bytes: &[u8], base: &[u8]) -> Result<Vec<u8>> {
    let size = zstd::zstd_safe::get_frame_content_size(bytes).ok().flatten();
    ensure!(size.is_some(), "it is cut short or garbled");
    let size = limits::check(size.unwrap_or(0), limits::SNAPSHOT_BYTES, "bytes of park")?;
    let mut plain = Vec::new();
    std::io::Read::read_to_end(
        &mut std::io::Read::take(zstd::Decoder::with_ref_prefix(bytes, base)?, size as u64 + 1),
        &mut plain,
    )?;
    Ok(plain)
}
