//! What objects a folder holds, remembered between runs.

use std::collections::HashMap;
use std::fs::{self, File, Metadata};
use std::io::{BufReader, Read};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use parkforge_files::{Input, Kind, Outputs, Replace};
use parkforge_parkobj::{Bundle, ObjectHeader, ObjectJson, parse_json};
use parkforge_stream::{Layout, Record, Result, Text, limits};

/// Starts a cache file. The number changes with [`Entry`].
const CACHE_MAGIC: &[u8] = b"parkforge index 1\n";
/// Fewer files are read about as fast as a cache, and one-off folders should leave nothing behind.
const FEWEST_CACHED: usize = 500;

/// What a file turned out to be.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub(crate) enum Content {
    /// Some other file with an object's extension, such as a sprite manifest.
    #[default]
    Foreign,
    Damaged {
        cause: Text,
    },
    Dat {
        header: ObjectHeader,
    },
    /// A bundle or a loose object.json.
    Json {
        id: Text,
        header: Option<ObjectHeader>,
    },
}

#[derive(Record, Clone, Debug, Default, PartialEq)]
struct Entry {
    /// Below the folder.
    path: Text,
    bytes: u64,
    /// In nanoseconds.
    modified: u64,
    content: Content,
}

/// Each file below `folder` that may be an object, in order of name. Only new and changed files are opened.
pub(crate) fn scan(folder: &Path, cache: Option<&Path>) -> Vec<(PathBuf, Content)> {
    let wanted = |path: &Path| matches!(Kind::by_extension(path), Some(Kind::Dat | Kind::Parkobj | Kind::Json));
    let (mut inputs, mut found) = (Vec::new(), Vec::new());
    for input in parkforge_files::walk(&[folder.to_owned()], None, wanted) {
        match input {
            Ok(input) => inputs.push(input),
            Err(error) => found.push((error.file().unwrap_or(folder).to_owned(), damaged(error.cause()))),
        }
    }
    let file = cache.filter(|_| inputs.len() >= FEWEST_CACHED).and_then(|cache| cache_file(cache, folder));
    let before = file.as_deref().and_then(read_cache).unwrap_or_default();
    let known: HashMap<_, _> = before.iter().map(|entry| (entry.path.0.as_slice(), entry)).collect();
    let entries = in_threads(&inputs, |input| entry(input, &known));
    if let Some(file) = file.filter(|_| entries != before) {
        // The cache only saves time, so a run that cannot write it goes on.
        let _ = write_cache(&file, &entries);
    }
    found.extend(inputs.into_iter().zip(entries).map(|(input, entry)| (input.path, entry.content)));
    found
}

/// Not rayon's threads: its workers may all be waiting for this index, and one that helped would wait for itself.
fn in_threads(inputs: &[Input], each: impl Fn(&Input) -> Entry + Sync) -> Vec<Entry> {
    const FEWEST_FOR_A_THREAD: usize = 64;
    let share = inputs.len().div_ceil(rayon::current_num_threads()).max(FEWEST_FOR_A_THREAD);
    std::thread::scope(|scope| {
        let parts = inputs.chunks(share).map(|part| part.iter().map(&each));
        let threads: Vec<_> = parts.map(|part| scope.spawn(|| part.collect::<Vec<_>>())).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

fn entry(input: &Input, known: &HashMap<&[u8], &Entry>) -> Entry {
    let path = input.relative.as_os_str().as_encoded_bytes();
    let (bytes, modified) = fs::metadata(&input.path).ok().and_then(stamp).unwrap_or_default();
    // What could not be read is tried again: its permissions may have changed, which the stamp does not show.
    let holds = |entry: &&&Entry| {
        (entry.bytes, entry.modified) == (bytes, modified) && !matches!(entry.content, Content::Damaged { .. })
    };
    let content = match known.get(path).filter(holds) {
        Some(entry) => entry.content.clone(),
        None => identify(&input.path, bytes).unwrap_or_else(|error| damaged(error.cause())),
    };
    Entry { path: Text(path.to_vec()), bytes, modified, content }
}

fn stamp(metadata: Metadata) -> Option<(u64, u64)> {
    Some((metadata.len(), metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64))
}

fn damaged(cause: &str) -> Content {
    Content::Damaged { cause: cause.replace('\0', " ").into() }
}

fn identify(path: &Path, bytes: u64) -> Result<Content> {
    let json = match Kind::by_extension(path) {
        Some(Kind::Parkobj) => Bundle::read_json(BufReader::new(File::open(path)?))?,
        Some(Kind::Json) if bytes <= limits::OBJECT_JSON_BYTES as u64 => {
            let value = parse_json(&parkforge_files::read(path)?)?;
            if value.get("objectType").is_none() {
                return Ok(Content::Foreign);
            }
            ObjectJson::from_value(&value)?
        }
        Some(Kind::Dat) => {
            let mut start = [0; ObjectHeader::BYTES];
            File::open(path)?.read_exact(&mut start)?;
            return Ok(parkforge_dat::read_header(&start).map_or(Content::Foreign, |header| Content::Dat { header }));
        }
        _ => return Ok(Content::Foreign),
    };
    Ok(Content::Json { header: json.dat_header(), id: json.id.into() })
}

fn cache_file(cache: &Path, folder: &Path) -> Option<PathBuf> {
    let hash = blake3::hash(folder.canonicalize().ok()?.as_os_str().as_encoded_bytes());
    Some(cache.join(format!("objects-{}.index", &hash.to_hex()[..16])))
}

fn read_cache(file: &Path) -> Option<Vec<Entry>> {
    let bytes = parkforge_files::read(file).ok()?;
    let (hash, entries) = bytes.strip_prefix(CACHE_MAGIC)?.split_first_chunk::<{ blake3::OUT_LEN }>()?;
    (blake3::hash(entries) == *hash).then(|| parkforge_stream::read(entries, Layout::PACKED).ok())?
}

fn write_cache(file: &Path, entries: &Vec<Entry>) -> Result<()> {
    let entries = parkforge_stream::write(entries, Layout::PACKED)?;
    let bytes = [CACHE_MAGIC, blake3::hash(&entries).as_bytes(), &entries].concat();
    Outputs::new(Replace { others: true, ..Replace::default() }, [""; 0]).write(file, &bytes)
}
