//! A file of any format, parsed.

use std::path::Path;

use parkforge_dat::Dat;
use parkforge_files::{Kind, find_inside, has_extension, read};
use parkforge_g1::ImageTable;
use parkforge_park::Park;
use parkforge_parkobj::{Bundle, ObjectJson};
use parkforge_sg::Index;
use parkforge_stream::{Context, Result, bail};
use parkforge_sv6::Save;

/// A file as its format's crate models it.
pub enum Document {
    /// A .park.
    Park(Box<Park>),
    /// An SV6, SC6 or SEA.
    Save(Box<Save>),
    /// An RCT2 object.
    Dat(Box<Dat>),
    /// A .parkobj, or an object.json with those of its files that are there.
    Bundle(Box<Bundle>),
    /// A G1 sprite file.
    G1(ImageTable),
    /// An SG2 or SG3 index, without its pixels.
    Sg(Box<Index>),
}

impl Document {
    /// Parses the bytes of the file at `path`, whose format is told by content. Errors name the file.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self> {
        let parse = || -> Result<Self> {
            Ok(match Kind::of(path, bytes)? {
                Kind::Park => Self::Park(Park::read(bytes)?.into()),
                Kind::Sv6 => Self::Save(Save::read(bytes, path)?.into()),
                Kind::Dat => Self::Dat(Dat::read(bytes)?.into()),
                Kind::Parkobj => Self::Bundle(Bundle::read(bytes)?.into()),
                Kind::Json => {
                    let (json, folder) = (ObjectJson::parse(bytes)?, path.with_file_name(""));
                    let file =
                        |name: &str| Some((name.replace('\\', "/"), read(&find_inside(&folder, name).ok()?).ok()?));
                    Self::Bundle(
                        Bundle { files: json.files().filter_map(file).collect(), json, ..Bundle::default() }.into(),
                    )
                }
                Kind::G1 => Self::G1(ImageTable::read(bytes)?),
                Kind::Sg => Self::Sg(Index::read(bytes)?.into()),
                kind => bail!("this is {kind}, which has no fields to show"),
            })
        };
        parse().in_file(path)
    }

    /// The bytes of a file that will be called `path`. Only a SEA depends on its name.
    pub fn to_bytes(&self, path: &Path) -> Result<Vec<u8>> {
        match self {
            Self::Park(park) => park.to_bytes(),
            Self::Save(save) if has_extension(path, &["sea"]) => save.write_sea(path),
            Self::Save(save) => save.write(),
            Self::Dat(dat) => dat.write(),
            Self::Bundle(bundle) => bundle.write(),
            Self::G1(table) => table.to_bytes(),
            Self::Sg(index) => index.to_bytes(),
        }
    }

    /// Its format.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Park(_) => Kind::Park,
            Self::Save(_) => Kind::Sv6,
            Self::Dat(_) => Kind::Dat,
            Self::Bundle(_) => Kind::Parkobj,
            Self::G1(_) => Kind::G1,
            Self::Sg(_) => Kind::Sg,
        }
    }

    /// The name of its format in dumps and in `info --json`.
    pub(crate) fn format(&self) -> &'static str {
        match self {
            Self::Park(_) => "park",
            Self::Save(_) => "sv6",
            Self::Dat(_) => "dat",
            Self::Bundle(_) => "parkobj",
            Self::G1(_) => "g1",
            Self::Sg(_) => "sg",
        }
    }
}
