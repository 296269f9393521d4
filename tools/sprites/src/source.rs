//! Pictures from whichever format holds them.

use parkforge_files::Kind;
use parkforge_g1::ImageTable;
use parkforge_sg::{Archive, Art};
use parkforge_stream::{Result, bail};

use crate::{augustus, palette, sg};

/// The pictures of an SG index, an Augustus list, a G1 file or a picture: all groups, or those named.
pub fn art(
    path: &std::path::Path,
    kind: Kind,
    bytes: &[u8],
    groups: &[String],
    caesar: Option<&Archive>,
    warnings: &mut Vec<String>,
) -> Result<Art> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_wanted = |name: &str| groups.is_empty() || groups.iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
    let mut names = Vec::new();
    let mut art = match kind {
        Kind::Sg => {
            let archive = sg::open(path, bytes)?;
            warnings.extend(
                sg::absent_files(&archive).iter().map(|file| format!("{file} is absent, so its images are empty")),
            );
            let (groups, others): (Vec<_>, Vec<_>) =
                archive.named_groups().into_iter().partition(|group| is_wanted(&group.name));
            names.extend(others.into_iter().map(|group| group.name));
            archive.to_art(&name, &groups)?
        }
        Kind::Xml => {
            let (art, missing) = augustus::read(path, bytes, caesar)?;
            let missing: Vec<_> = missing.into_iter().collect();
            warnings.extend(
                (!missing.is_empty())
                    .then(|| format!("missing, and left out (--sg2 names Caesar 3's art): {}", missing.join(", "))),
            );
            art
        }
        Kind::G1 => palette::to_art(&ImageTable::read(bytes)?, &name, &Default::default())?,
        Kind::Image => {
            let piece = parkforge_sg::Piece::new(crate::decode(bytes)?);
            Art { name: name.to_string(), groups: vec![parkforge_sg::ArtGroup::new(name, vec![piece])] }
        }
        _ => bail!("this is {kind}, which cannot become that; `sprite exportobject` writes an object's pictures"),
    };
    names.extend(art.groups.iter().map(|group| group.name.clone()));
    art.groups.retain(|group| is_wanted(&group.name));
    if let Some(unknown) =
        groups.iter().find(|wanted| !art.groups.iter().any(|group| wanted.eq_ignore_ascii_case(&group.name)))
    {
        bail!("it has no group {unknown:?}, but {}", names.join(", "));
    }
    Ok(art)
}
