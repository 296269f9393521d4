//! Akhenaten's .sgx packs.

use std::io::{Cursor, Write};

use parkforge_sg::{Art, GROUP_SLOTS, RgbaImage};
use parkforge_stream::{Error, Result, ensure, limits};
use rayon::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// The engine's ids are 16 bits.
const MOST_PICTURES: usize = 65_534;

/// The pack of `art`, which must be saved as `NAME.sgx`.
pub fn pack(art: &Art, name: &str) -> Result<Vec<u8>> {
    let is_identifier =
        name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(
        is_identifier,
        "Akhenaten takes a pack's name for a JavaScript name, which {name:?} is not; name it with -o"
    );
    let groups: Vec<_> = art.groups.iter().filter(|group| !group.pieces.is_empty()).collect();
    limits::check(groups.len() as u64, GROUP_SLOTS, "groups in an Akhenaten pack")?;
    limits::check(art.pieces().count() as u64, MOST_PICTURES, "pictures in an Akhenaten pack")?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: String, bytes: &[u8]| -> Result<()> {
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
        zip.start_file(name, options.compression_level(Some(1))).map_err(Error::new)?;
        Ok(zip.write_all(bytes)?)
    };
    let (mut script, blank) = (format!("{name} = [\n"), RgbaImage::new(1, 1));
    for (group, name) in groups.iter().zip(crate::plain_names(groups.iter().map(|group| group.name.as_str()))) {
        let (name, count) = (name.to_lowercase(), group.pieces.len());
        script += &format!("  {{ name: \"{name}\", prefix: \"{name}_\", start_index: 1, finish_index: {count} }},\n");
        // An empty picture still takes its number, so that those after it keep theirs.
        let pngs =
            group.pieces.par_iter().map(|piece| crate::png(if piece.is_empty() { &blank } else { &piece.picture }));
        for (number, png) in (1..).zip(pngs.collect::<Result<Vec<_>>>()?) {
            add(format!("{name}_{number:05}.png"), &png)?;
        }
    }
    add(format!("{name}.js"), (script + "]\n").as_bytes())?;
    Ok(zip.finish().map_err(Error::new)?.into_inner())
}
