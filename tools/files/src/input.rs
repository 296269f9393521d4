//! Reading files, and finding them in folders.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use parkforge_stream::{Context, Error, Result, decode_text, ensure, limits};
use walkdir::WalkDir;

/// A file's bytes. Errors name the file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, limits::FILE_BYTES).in_file(path)
}

/// The text of a file that someone typed. Errors name the file.
pub fn read_text(path: &Path) -> Result<String> {
    read_at_most(path, limits::TEXT_BYTES).and_then(|bytes| Ok(decode_text(&bytes)?.into_owned())).in_file(path)
}

fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    ensure!(!metadata.is_dir(), "this is a folder, and a file is needed");
    // A pipe or device has no size to check, and may never end.
    ensure!(metadata.is_file(), "this is not a regular file");
    limits::check(metadata.len(), limit, "bytes in the file")?;
    Ok(fs::read(path)?)
}

/// Whether the path ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// A file that the user named, or one found in a folder that they named.
#[derive(Clone, Debug)]
pub struct Input {
    /// Where it is.
    pub path: PathBuf,
    /// Its path below the folder that was named, or its file name if it was named itself.
    pub relative: PathBuf,
}

/// Each root that is not a folder, and the `wanted` files below each that is, in order of name. A file that several
/// roots or links lead to comes once.
///
/// Hidden entries are passed over: they hold version control and the resource forks (`._NAME.DAT`) that macOS adds to
/// archives. So is the folder `except`, which lets an output folder lie inside an input folder.
pub fn walk(roots: &[PathBuf], except: Option<&Path>, wanted: impl Fn(&Path) -> bool) -> Vec<Result<Input>> {
    let except = except.and_then(|folder| folder.canonicalize().ok());
    let passed_over = |entry: &walkdir::DirEntry| {
        let excepted = || entry.file_type().is_dir() && except.is_some() && entry.path().canonicalize().ok() == except;
        entry.depth() > 0 && (entry.file_name().as_encoded_bytes().starts_with(b".") || excepted())
    };
    let (mut found, mut may_repeat) = (Vec::new(), roots.len() > 1);
    for root in roots {
        if !root.is_dir() {
            found.push(Ok(Input { path: root.clone(), relative: root.file_name().unwrap_or_default().into() }));
            continue;
        }
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !passed_over(entry)) {
            may_repeat |= entry.as_ref().is_ok_and(walkdir::DirEntry::path_is_symlink);
            match entry {
                Ok(entry) if entry.file_type().is_file() && wanted(entry.path()) => {
                    let relative = entry.path().strip_prefix(root).unwrap_or(entry.path()).to_owned();
                    found.push(Ok(Input { path: entry.into_path(), relative }));
                }
                Ok(_) => {}
                // A link back to a folder above holds nothing that the walk does not reach anyway.
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    found.extend(error.into_io_error().map(|cause| Err(Error::new(cause).in_file(path))));
                }
            }
        }
    }
    if may_repeat {
        let mut seen = HashSet::new();
        found.retain(|one| {
            one.as_ref().ok().is_none_or(|one| seen.insert(one.path.canonicalize().unwrap_or(one.path.clone())))
        });
    }
    found
}

/// Whether a JSON file is an object's, and not a manifest, a dump or anything else that lies beside objects.
pub(crate) fn is_object_json(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("object.json"))
        || read_text(path).is_ok_and(|text| text.contains("\"objectType\""))
}
