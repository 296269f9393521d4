//! Every ceiling on input, set above what real files need. Input past one is refused before the work is done.

use crate::{Result, ensure};

const MIB: usize = 1 << 20;

/// Bytes of any one input file. The largest real ones, RCT1's CSG1.DAT and parks with packed music, are near 50 MiB.
pub const FILE_BYTES: usize = 1024 * MIB;
/// Uncompressed bytes of a .park payload. A full map of 1001 x 1001 built-up tiles is near 100 MiB.
pub const PARK_PAYLOAD_BYTES: usize = 512 * MIB;
/// Bytes of a snapshot of a running park, in a replay or a message. That of a large park is near 10 MiB.
pub const SNAPSHOT_BYTES: usize = 192 * MIB;
/// Encoded or decoded bytes of a Sawyer chunk; the game has the same limit.
pub const SAWYER_CHUNK_BYTES: usize = 16 * MIB;
/// Unpacked bytes of all members of a bundle or other zip. Music bundles are near 20 MiB.
pub const BUNDLE_BYTES: usize = 192 * MIB;
/// Members of a bundle or other zip.
pub const BUNDLE_MEMBERS: usize = 200_000;
/// Bytes of a project file or a script.
pub const TEXT_BYTES: usize = 64 * MIB;
/// Bytes of an object.json, a manifest or a list of actions. One that lists 20,000 PNGs is near 4 MiB.
pub const OBJECT_JSON_BYTES: usize = 16 * MIB;
/// Images in one object, sprite file or manifest. RCT1's CSG has 69,917.
pub const IMAGES: usize = 1_000_000;
/// Pixels of one decoded image or sheet.
pub const IMAGE_PIXELS: usize = 48_000_000;
/// Bytes of sprite data in one object or sprite file, counting shared data each time that it is used.
pub const SPRITE_BYTES: usize = 512 * MIB;
/// Pixels of all the pictures that one sprite file is built from, the transparent ones included.
pub const SPRITE_PIXELS: usize = 2048 * MIB;
/// Pixels of a contact sheet, scene or frame that parkforge lays out itself.
pub const CANVAS_PIXELS: usize = 2 * IMAGE_PIXELS;

/// Refuses an amount past its limit. `what` is plural, such as "bytes of payload".
pub fn check(amount: u64, limit: usize, what: &str) -> Result<usize> {
    ensure!(amount <= limit as u64, "{amount} {what} is over the limit of {limit}");
    Ok(amount as usize)
}
