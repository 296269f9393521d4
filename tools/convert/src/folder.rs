//! A bundle as a folder, and back.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use parkforge_files::{find_inside, has_extension, safe_name};
use parkforge_parkobj::{Bundle, Files, JSON_NAME};
use parkforge_stream::{Result, ensure, limits};

use crate::Report;
use crate::report::some_of;

/// The files of a bundle, object.json among them, under names that stay inside a folder on any system.
pub fn to_folder(bundle: Bundle) -> Result<Files> {
    let mut files = Files::new();
    for (name, bytes) in bundle.files {
        let parts: Vec<_> = name.split('/').filter(|part| *part != ".").collect();
        let safe = parts.iter().all(|part| safe_name(part) == *part || is_hidden_name(part));
        ensure!(safe && !parts.is_empty(), "its member {name:?} cannot be a file in a folder");
        files.insert(parts.join("/"), bytes);
    }
    files.insert(JSON_NAME.to_owned(), bundle.json.to_bytes());
    Ok(files)
}

/// Such as `.DS_Store`, which has no stem and is harmless.
fn is_hidden_name(part: &str) -> bool {
    part.strip_prefix('.').is_some_and(|rest| safe_name(rest) == rest)
}

/// Adds to a bundle the licence, readme and such texts of the folder that it was read from.
///
/// Anything else, such as an artist's working files, is left out and told in a note.
pub fn add_texts(bundle: &mut Bundle, folder: &Path, report: &mut Report) -> Result<()> {
    let names = bundle.files.keys().map(String::as_str).chain([JSON_NAME]);
    let named: HashSet<PathBuf> = names.filter_map(|name| find_inside(folder, name).ok()).collect();
    let (mut left_out, mut total) = (Vec::new(), bundle.files.values().map(Vec::len).sum::<usize>());
    let unnamed = |path: &Path| !named.contains(path) && !has_extension(path, &["parkobj"]);
    for found in parkforge_files::walk(&[folder.to_owned()], None, unnamed) {
        let name = found?.relative.to_string_lossy().replace('\\', "/");
        if !is_text(&name) {
            left_out.push(name);
            continue;
        }
        let bytes = parkforge_files::read(&find_inside(folder, &name)?)?;
        total = limits::check((total + bytes.len()) as u64, limits::BUNDLE_BYTES, "bytes of files")?;
        bundle.files.insert(name, bytes);
    }
    if !left_out.is_empty() {
        report.note(format!("files that object.json does not name are left out: {}", some_of(&left_out)));
    }
    Ok(())
}

fn is_text(name: &str) -> bool {
    const TEXTS: [&str; 7] = ["licence", "license", "copying", "readme", "credits", "authors", "changelog"];
    let stem = Path::new(name).file_stem().unwrap_or_default();
    TEXTS.iter().any(|known| stem.eq_ignore_ascii_case(known))
}
