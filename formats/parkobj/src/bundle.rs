//! A .parkobj: an object.json and its files in a zip.

use std::collections::{BTreeMap, HashMap, HashSet, btree_map};
use std::io::{Cursor, Read, Seek, Write};

use parkforge_stream::{Context, Error, Result, bail, ensure, limits};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use crate::{ObjectJson, Remark, RemarkKind};

/// The name of the member that describes the object.
pub const JSON_NAME: &str = "object.json";

/// Files by their path in a bundle, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// An object as it is stored: its images are still the files and `$` forms that the JSON names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bundle {
    /// The object.json.
    pub json: ObjectJson,
    /// Every other member.
    pub files: Files,
    /// What reading put right that the game would stumble on, each of [`RemarkKind::Layout`].
    pub mended: Vec<Remark>,
}

impl Bundle {
    /// Reads a .parkobj.
    ///
    /// A folder around everything and names in another letter case than the JSON's are put right, and listed in
    /// [`Bundle::mended`]. A file that the JSON names may still be absent: see [`Bundle::absent_files`].
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut archive = Archive::open(Cursor::new(bytes))?;
        let mut bundle = archive.description()?;
        let mut total = 0_u64;
        for index in 0..archive.names.len() {
            total = total.saturating_add(archive.zip.by_index_data(index).map_err(Error::new)?.size());
        }
        limits::check(total, limits::BUNDLE_BYTES, "unpacked bytes")?;
        // Of two members that come to one name, the one inside the folder counts.
        let mut order: Vec<_> = (0..archive.names.len()).collect();
        order.sort_by_key(|&index| !archive.names[index].starts_with(&archive.folder));
        for index in order {
            let whole = &archive.names[index];
            // A licence often lies beside the folder. macOS adds a twin of each file there too.
            let name = whole
                .strip_prefix(&archive.folder)
                .unwrap_or(if whole.starts_with("__MACOSX/") { "" } else { whole })
                .to_owned();
            if index != archive.json && !name.is_empty() && !name.ends_with('/') && !bundle.files.contains_key(&name) {
                bundle.files.insert(name, archive.member(index, limits::BUNDLE_BYTES)?);
            }
        }
        bundle.match_names()?;
        Ok(bundle)
    }

    /// Reads only the object.json of a .parkobj.
    pub fn read_json(source: impl Read + Seek) -> Result<ObjectJson> {
        Ok(Archive::open(source)?.description()?.json)
    }

    /// Bundles a loose object with all the files that it names. `read` gives the file of a name.
    pub fn gather(json: ObjectJson, read: impl FnMut(&str) -> Result<Vec<u8>>) -> Result<Self> {
        Ok(Self { files: gather(json.files(), read)?, json, mended: Vec::new() })
    }

    /// [`Bundle::gather`] without the sounds, which is enough to draw it.
    pub fn gather_images(json: ObjectJson, read: impl FnMut(&str) -> Result<Vec<u8>>) -> Result<Self> {
        Ok(Self { files: gather(json.image_files(), read)?, json, mended: Vec::new() })
    }

    /// The file that the JSON means by `name`.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&slashed(name)).map(Vec::as_slice)
    }

    /// The files that the JSON names and the bundle lacks, each once.
    pub fn absent_files(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.json.files().filter(|name| seen.insert(*name) && self.file(name).is_none()).collect()
    }

    /// The bytes of a .parkobj: the same for the same object, whenever and wherever it is written.
    pub fn write(&self) -> Result<Vec<u8>> {
        /// On sprite data the levels above cost far more time than they save bytes.
        const LEVEL: i64 = 2;
        const COMPRESSED_ALREADY: [&str; 3] = ["png", "ogg", "flac"];
        // Left alone, these would follow the system that writes the file.
        let stored = SimpleFileOptions::DEFAULT.system(System::Unix).unix_permissions(0o644);
        let stored = stored.compression_method(CompressionMethod::Stored);
        let deflated = stored.compression_method(CompressionMethod::Deflated).compression_level(Some(LEVEL));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, bytes: &[u8]| -> Result<()> {
            let extension = name.rsplit('.').next().unwrap_or_default();
            let compressed = COMPRESSED_ALREADY.iter().any(|known| extension.eq_ignore_ascii_case(known));
            zip.start_file(name, if compressed { stored } else { deflated }).map_err(Error::new)?;
            Ok(zip.write_all(bytes)?)
        };
        add(JSON_NAME, &self.json.to_bytes())?;
        for (name, bytes) in self.files.iter().filter(|file| file.0 != JSON_NAME) {
            add(name, bytes).in_part(name)?;
        }
        Ok(zip.finish().map_err(Error::new)?.into_inner())
    }

    /// Gives files the names that the JSON uses for them, where only letter case or a `./` differs.
    fn match_names(&mut self) -> Result<()> {
        let absent: Vec<_> = self.absent_files().into_iter().map(slashed).collect();
        if absent.is_empty() {
            return Ok(());
        }
        let loose =
            |name: &str| name.split('/').filter(|part| *part != ".").collect::<Vec<_>>().join("/").to_lowercase();
        let mut alike = HashMap::<_, Vec<String>>::new();
        self.files.keys().for_each(|name| alike.entry(loose(name)).or_default().push(name.clone()));
        let mut total: usize = self.files.values().map(Vec::len).sum();
        let mut renamed = Vec::new();
        for name in absent {
            let stored = match alike.get(&loose(&name)).map(Vec::as_slice) {
                None => continue,
                Some([only]) => only,
                Some(_) => bail!("{name:?} could be any of several members whose names differ only in letter case"),
            };
            total = limits::check((total + self.files[stored].len()) as u64, limits::BUNDLE_BYTES, "unpacked bytes")?;
            self.mended
                .push(mended(stored, format!("object.json names it {name:?}, and the game needs that spelling")));
            self.files.insert(name, self.files[stored].clone());
            renamed.push(stored);
        }
        let named: HashSet<_> = self.json.files().map(slashed).collect();
        renamed.into_iter().filter(|old| !named.contains(*old)).for_each(|old| drop(self.files.remove(old)));
        Ok(())
    }
}

fn slashed(name: &str) -> String {
    name.replace('\\', "/")
}

fn mended(place: &str, message: impl Into<String>) -> Remark {
    Remark { kind: RemarkKind::Layout, place: place.to_owned(), message: message.into() }
}

fn gather<'a>(names: impl Iterator<Item = &'a str>, mut read: impl FnMut(&str) -> Result<Vec<u8>>) -> Result<Files> {
    let (mut files, mut total) = (Files::new(), 0);
    for name in names.map(slashed) {
        ensure!(
            !name.starts_with('/') && name.split('/').all(|part| part != ".."),
            "{name:?} leads outside the folder"
        );
        if let btree_map::Entry::Vacant(new) = files.entry(name) {
            let bytes = read(new.key())?;
            total = limits::check((total + bytes.len()) as u64, limits::BUNDLE_BYTES, "bytes of files")?;
            new.insert(bytes);
        }
    }
    Ok(files)
}

struct Archive<R> {
    zip: ZipArchive<R>,
    names: Vec<String>,
    /// The index of object.json.
    json: usize,
    /// What its name starts with: nothing, or folders and a slash.
    folder: String,
}

impl<R: Read + Seek> Archive<R> {
    fn open(source: R) -> Result<Self> {
        let zip = ZipArchive::new(source).map_err(|cause| Error::new(format_args!("not a whole zip file: {cause}")))?;
        limits::check(zip.len() as u64, limits::BUNDLE_MEMBERS, "members")?;
        let names = zip.file_names().map(|name| name.map(|name| slashed(&name)).map_err(Error::new));
        let names: Vec<_> = names.collect::<Result<_>>()?;
        let is_json = |name: &str| name.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case(JSON_NAME));
        let found = names.iter().enumerate().filter(|(_, name)| is_json(name));
        let mut found: Vec<_> =
            found.map(|(index, name)| (name.matches('/').count(), name != JSON_NAME, index)).collect();
        found.sort_unstable();
        let json = match found[..] {
            [] => bail!("the zip holds no {JSON_NAME}"),
            [(depth, true, _), (next, ..), ..] if depth == next => {
                bail!("the zip holds {} objects, and a bundle is one; unzip it first", found.len())
            }
            [(_, _, index), ..] => index,
        };
        let folder = names[json][..names[json].len() - JSON_NAME.len()].to_owned();
        Ok(Self { zip, names, json, folder })
    }

    /// The bundle without its files.
    fn description(&mut self) -> Result<Bundle> {
        let bytes = self.member(self.json, limits::OBJECT_JSON_BYTES)?;
        let name = &self.names[self.json];
        let mut bundle = Bundle { json: ObjectJson::parse(&bytes).in_part(name)?, ..Bundle::default() };
        if name != JSON_NAME {
            bundle.mended.push(mended(name, "the game looks only for \"object.json\", at the top of the zip"));
        }
        if str::from_utf8(&bytes).is_err() {
            bundle.mended.push(mended(name, "the game reads only UTF-8"));
        }
        Ok(bundle)
    }

    fn member(&mut self, index: usize, limit: usize) -> Result<Vec<u8>> {
        let mut read = || {
            let member = self.zip.by_index(index).map_err(Error::new)?;
            let size = limits::check(member.size(), limit, "unpacked bytes")?;
            let mut bytes = Vec::with_capacity(size + 1);
            member.take(size as u64 + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() == size, "it does not unpack to the {size} bytes that the zip states");
            Ok::<_, Error>(bytes)
        };
        read().in_part(&self.names[index])
    }
}
