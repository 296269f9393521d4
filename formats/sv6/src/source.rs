//! A file's plain bytes: the cipher taken off, and the checksum tested.

use std::borrow::Cow;
use std::path::Path;

use parkforge_stream::{Layout, Reader, Result, bail, ensure};

use crate::Header;
use crate::cipher::Key;

const SUM_BYTES: usize = 4;
/// Enough for the header's chunk in any encoding.
const FRONT_BYTES: usize = 80;

/// What to do about the sum at the end of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Checksum {
    /// Refuse a file whose sum is wrong. Nothing else shows most damage, because any bytes are a valid park.
    #[default]
    Verify,
    /// Read on, as OpenRCT2 does.
    Ignore,
}

/// Runs `parse` on a file's plain bytes, without the sum.
pub fn open<T>(
    bytes: &[u8],
    file: &Path,
    checksum: Checksum,
    parse: impl FnOnce(&mut Reader) -> Result<T>,
) -> Result<T> {
    let plain = plain(bytes, file)?;
    let Some((body, stored)) = plain.split_last_chunk::<SUM_BYTES>() else { bail!("the file is cut short") };
    // A cut file has a wrong sum too, and where it ends is the more useful thing to say.
    let value = parse(&mut Reader::new(body, Layout::PACKED))?;
    if checksum == Checksum::Verify {
        let (stored, found) = (u32::from_le_bytes(*stored), sum(body));
        ensure!(
            stored == found,
            "the checksum is {stored:#010x} but the bytes add up to {found:#010x}, so the file is damaged or was \
             edited by hand"
        );
    }
    Ok(value)
}

/// Appends the sum.
pub fn seal(mut body: Vec<u8>) -> Vec<u8> {
    body.extend(sum(&body).to_le_bytes());
    body
}

fn sum(bytes: &[u8]) -> u32 {
    // 256 bytes add up within 16 bits, which vectorises twice as wide.
    let block = |block: &[u8]| block.iter().map(|&byte| u16::from(byte)).sum::<u16>();
    bytes.chunks(256).map(block).fold(0, |sum, block| sum.wrapping_add(block.into()))
}

fn plain<'a>(bytes: &'a [u8], file: &Path) -> Result<Cow<'a, [u8]>> {
    if Header::begins(bytes) {
        return Ok(Cow::Borrowed(bytes));
    }
    let front = &bytes[..bytes.len().min(FRONT_BYTES)];
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    // Copying a file often changes its letter case or extension, and the first name is then still to be guessed.
    let names = [name(file), name(&file.with_extension("sea"))];
    let mut keys = names.iter().flat_map(|name| [name.clone(), name.to_lowercase()]).map(|name| Key::new(&name));
    match keys.find(|key| Header::begins(&key.decipher(front))) {
        Some(key) => Ok(Cow::Owned(key.decipher(bytes))),
        None if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sea")) => bail!(
            "this SEA has been renamed, or is damaged: its name is the key to its cipher, and {:?} does not open it; \
             give it the name that it had in RCT Classic",
            names[0]
        ),
        None => bail!(
            "the header of an RCT2 save is missing: the file is damaged, or it is a renamed SEA, which opens only \
             under the name that it had in RCT Classic"
        ),
    }
}
