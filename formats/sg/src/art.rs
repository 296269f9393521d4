//! Pictures in named groups, with what the games need to place and animate them.

use image::RgbaImage;
use parkforge_stream::{Context, Error, FixedText, Result, ensure, limits};

use crate::pixel::{FULL_LEVEL, narrow};
use crate::{
    Archive, Footprint, GROUP_SLOTS, Group, Image, ImageType, Index, Rules, Sheet, Source, Storage, Version,
    encode_name,
};

/// In version 0xD5, records 1 to this are art that all archives share.
const SYSTEM_RECORDS: usize = 200;

/// A set of pictures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// What the set is called.
    pub name: String,
    /// Its groups, in order.
    pub groups: Vec<ArtGroup>,
}

/// Pictures that belong together: a walker, a building and its frames, the stages of a monument.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArtGroup {
    /// What the group is called.
    pub name: String,
    /// Its pictures, in order.
    pub pieces: Vec<Piece>,
}

impl ArtGroup {
    /// A group of these pieces.
    pub fn new(name: impl Into<String>, pieces: Vec<Piece>) -> Self {
        Self { name: name.into(), pieces }
    }
}

/// One picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    /// Its pixels; none if it only holds a place.
    pub picture: RgbaImage,
    /// The tiles that it stands on, if it is a building or ground.
    pub footprint: Option<Footprint>,
    /// A walker's feet within the picture, or where within a building its frames go.
    pub anchor: (i16, i16),
    /// For a building, how many of the following pieces are its frames. For the first piece of a walker, the frames
    /// in each direction.
    pub frames: u16,
    /// For the first piece of a walker, its directions. They vary faster than the frames.
    pub directions: u16,
    /// The time of a frame, in units of 20 ms.
    pub speed: u8,
    /// Whether the frames play forward and then backward.
    pub reversible: bool,
    /// How many pieces back is the one that this is a flipped copy of.
    pub mirror: Option<usize>,
}

impl Piece {
    /// A picture and nothing more.
    pub fn new(picture: RgbaImage) -> Self {
        Self { picture, ..Self::default() }
    }

    /// Whether it starts a walker.
    pub fn is_walker(&self) -> bool {
        self.directions > 0 && self.frames > 0 && self.footprint.is_none()
    }

    /// Whether it has no pixels.
    pub fn is_empty(&self) -> bool {
        self.picture.is_empty()
    }

    fn source(&self, rules: Rules, sheet: u8, group: &[Piece], position: usize) -> Result<Source> {
        let mut record = Image {
            frames: self.frames,
            directions: self.directions,
            x: self.anchor.0,
            y: self.anchor.1,
            speed: self.speed,
            reversible: self.reversible.into(),
            tiles: self.footprint.map_or(0, |footprint| footprint.tiles as u8),
            sheet,
            ..Image::default()
        };
        if self.is_empty() {
            return Ok(Source::Kept(record));
        }
        record.runs = 1;
        record.shadow = (rules.version >= Version::ALPHA && self.pixels().contains(&crate::SHADOW)).into();
        // Engines that ignore links, Julius among them, need the pixels.
        if let Some(back) = self.mirror.filter(|_| rules.version >= Version::PHARAOH && self.footprint.is_none()) {
            let origin = position.checked_sub(back).map(|origin| &group[origin]).filter(|it| it.mirror.is_none());
            ensure!(origin.is_some(), "it mirrors no picture of its group");
            (record.width, record.height) = (self.picture.width() as i16, self.picture.height() as i16);
            return Ok(Source::Kept(Image { mirror: -(back as i32), mirrored: 1, ..record }));
        }
        if self.footprint.is_some_and(|footprint| self.fits(footprint, rules.version)) {
            (record.image_type, record.runs) = (ImageType::ISOMETRIC, 0);
        }
        rules.encode(record, &self.picture).map(Source::New)
    }

    fn pixels(&self) -> &[[u8; 4]] {
        self.picture.as_chunks().0
    }

    /// Whether an isometric record would hold the picture as well as a sprite would.
    fn fits(&self, footprint: Footprint, version: Version) -> bool {
        let (width, height) = (self.picture.width() as usize, self.picture.height() as usize);
        let holds = |(y, row): (usize, &[[u8; 4]])| {
            let base = footprint.columns(y, height);
            row.iter().enumerate().all(|(x, pixel)| {
                let level = narrow(pixel[3]);
                let drawn = level > FULL_LEVEL / 2;
                let in_place = if base.contains(&x) { drawn } else { !drawn || y < footprint.top_rows(height) };
                in_place && (version < Version::ALPHA || level == 0 || level == FULL_LEVEL)
            })
        };
        let sized = footprint.width() == width && footprint.height() <= height;
        sized && self.pixels().chunks_exact(width).enumerate().all(holds)
    }
}

impl Art {
    /// Every piece, in order.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.groups.iter().flat_map(|group| &group.pieces)
    }

    /// A new archive, and sentences on what it could not hold as it was.
    pub fn to_archive(&self, version: Version) -> Result<(Archive, Vec<String>)> {
        let mut archive = Archive::new(Index::new(version)?, Vec::new());
        let (rules, index) = (archive.rules(), &mut archive.index);
        let (mut sources, mut notes) = (Vec::new(), Vec::new());
        if version == Version::PHARAOH {
            // Engines take for granted that the shared block comes first.
            sources.resize(SYSTEM_RECORDS, Source::Kept(Image::default()));
            index.sheets.push(sheet("system", 1, SYSTEM_RECORDS, version));
        }
        if version < Version::ALPHA {
            index.group_starts.push(0);
            index.group_names.push(FixedText::default());
        }
        let (first, own_sheet) = (sources.len() + 1, index.sheets.len() as u8);
        let (mut unnamed, mut renamed, mut sprites, mut flattened) = (0, 0, 0, 0);
        for group in self.groups.iter().filter(|group| !group.pieces.is_empty()) {
            match u16::try_from(sources.len() + 1).ok().filter(|_| index.group_starts.len() < GROUP_SLOTS) {
                Some(start) => {
                    index.group_starts.push(start);
                    index.group_names.push(fitted(&group.name));
                    renamed += usize::from(encode_name::<48>(&group.name).is_err());
                }
                None => unnamed += 1,
            }
            for (position, piece) in group.pieces.iter().enumerate() {
                let source = piece.source(rules, own_sheet, &group.pieces, position);
                let source = source.in_part(format_args!("picture {} of {}", position + 1, group.name))?;
                if let Source::New(encoded) = &source {
                    sprites += usize::from(piece.footprint.is_some() && encoded.record.form() != Storage::Isometric);
                    flattened += usize::from(encoded.flattened > 0);
                }
                sources.push(source);
            }
        }
        index.sheets.push(sheet(&self.name, first, sources.len(), version));
        index.header.sheets = index.sheets.len() as u32;
        index.header.own_sheets = (version < Version::ALPHA).into();
        if !index.extent.has_names {
            index.group_names.clear();
        }
        if version >= Version::ALPHA {
            sources.push(Source::Kept(Image::default()));
        }
        archive.set_images(sources)?;
        for (count, what) in [
            (unnamed, "groups are past the 300 that an index has room for, and have joined the last"),
            (renamed, "group names are shortened or respelled to fit"),
            (
                sprites,
                "isometric images are stored as sprites: they have soft edges, or do not fill their tiles exactly",
            ),
            (flattened, "images have lost their partial transparency, which only version 0xD6 stores"),
        ] {
            notes.extend((count > 0).then(|| format!("{count} {what}")));
        }
        Ok((archive, notes))
    }
}

/// As much of a name as a field holds.
fn fitted<const N: usize>(name: &str) -> FixedText<N> {
    let storable = |letter: char| encode_name::<2>(letter.encode_utf8(&mut [0; 4])).is_ok();
    let name: String = name.chars().take(N - 1).map(|letter| if storable(letter) { letter } else { '_' }).collect();
    encode_name(&name).unwrap_or_default()
}

fn sheet(name: &str, first: usize, last: usize, version: Version) -> Sheet {
    if version >= Version::ALPHA {
        return Sheet { name: fitted(name), ..Sheet::default() };
    }
    let (first, last) = (first as u32, last as u32);
    Sheet { name: fitted(&format!("{name:.60}.bmp")), images: last + 1 - first, first, last, ..Sheet::default() }
}

impl Archive {
    /// The groups, each once, after one for any pictures that come before them. Each has a name.
    pub fn named_groups(&self) -> Vec<Group> {
        let mut groups = self.index.groups();
        groups.dedup_by_key(|group| group.records.start);
        for group in groups.iter_mut().filter(|group| group.name.is_empty()) {
            group.name = format!("group_{}", group.slot);
        }
        let loose = 1..groups.first().map_or(self.index.used().end, |group| group.records.start);
        if self.index.images[loose.clone()].iter().any(Image::has_pixels) {
            groups.insert(0, Group { slot: GROUP_SLOTS, name: "ungrouped".into(), records: loose });
        }
        groups
    }

    /// Decodes `groups`, which are some or all of [`Archive::named_groups`]. Images of absent files are empty.
    pub fn to_art(&self, name: &str, groups: &[Group]) -> Result<Art> {
        self.validate()?;
        let sizes = groups.iter().flat_map(|group| group.records.clone()).map(|number| {
            let record = self.index.images[self.index.origin(number)?];
            Ok::<_, Error>(if record.has_pixels() { 4 * (record.size().0 * record.size().1) as u64 } else { 0 })
        });
        limits::check(sizes.sum::<Result<u64>>()?, limits::SPRITE_BYTES, "bytes of pictures")?;
        let decode = |group: &Group| {
            let mut records = group.records.clone();
            // Version 0xD6 ends with a record that is all zero.
            if records.end == self.index.used().end && self.index.images[records.end - 1] == Image::default() {
                records.end -= 1;
            }
            let pieces = records.map(|number| self.piece(number, group.records.start));
            Ok(ArtGroup::new(&group.name, pieces.collect::<Result<_>>()?))
        };
        Ok(Art { name: name.to_owned(), groups: groups.iter().map(decode).collect::<Result<_>>()? })
    }

    fn piece(&self, number: usize, group_start: usize) -> Result<Piece> {
        let (record, origin) = (&self.index.images[number], self.index.origin(number)?);
        let picture = if self.absent_file(number).is_some() { RgbaImage::default() } else { self.decode(number)? };
        let stands = record.form() == Storage::Isometric || record.tiles != 0;
        let footprint = Footprint::of(picture.width() as usize, picture.height() as usize, record.tiles);
        Ok(Piece {
            picture,
            footprint: footprint.ok().filter(|_| stands),
            anchor: (record.x, record.y),
            frames: record.frames,
            directions: record.directions,
            speed: record.speed,
            reversible: record.reversible != 0,
            mirror: (group_start..number).contains(&origin).then(|| number - origin),
        })
    }
}
