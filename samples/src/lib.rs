//! parkforge's own small art and park, made from the readable sources beside this crate.

mod forum;
mod objects;

use parkforge_stream::Result;

/// The actions that build the sample park.
pub const GARDEN: &str = include_str!("../garden.json");

/// Every sample as a user would have it, by its path: DATs of several types, an SG3 set and the park's actions.
pub fn files() -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = objects::dats()?;
    let (archive, _) = forum::art()?.to_archive(parkforge_sg::Version::ALPHA)?;
    files.extend([("forum/Forum.sg3".into(), archive.index.to_bytes()?), ("forum/Forum.555".into(), archive.internal)]);
    let texts = [
        ("forum/scene.json", include_str!("../forum/scene.json")),
        ("garden.json", GARDEN),
        ("parkforge.toml", include_str!("../parkforge.toml")),
    ];
    files.extend(texts.map(|(name, text)| (name.into(), text.into())));
    Ok(files)
}
