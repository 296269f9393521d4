//! Names that come out of files, and must not lead anywhere that the user did not mean.

use std::fs;
use std::path::{Path, PathBuf};

use parkforge_stream::{Result, bail, ensure};

/// One file name, valid on Windows, macOS and Linux, from any text. Different texts can give the same name.
pub fn safe_name(text: &str) -> String {
    /// Leaves room for a suffix under the usual limit of 255.
    const MAX_BYTES: usize = 200;
    let forbidden = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let name = text[..text.floor_char_boundary(MAX_BYTES)].replace(forbidden, "_");
    let name = name.trim_start().trim_end_matches([' ', '.']);
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let device = matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    if device || stem.is_empty() { format!("_{name}") } else { name.to_owned() }
}

/// The file that `name` means from `folder`, as Windows would find it: either slash separates, and letter case counts
/// only where it tells two files apart.
pub fn find_relative(folder: &Path, name: &str) -> Result<PathBuf> {
    let slashed = name.replace('\\', "/");
    let exact = folder.join(&slashed);
    if exact.exists() {
        return Ok(exact);
    }
    let mut path = folder.to_owned();
    for part in Path::new(&slashed).components() {
        let next = path.join(part);
        if next.exists() {
            path = next;
            continue;
        }
        let wanted = part.as_os_str().to_string_lossy().to_lowercase();
        let entries = fs::read_dir(Path::new(".").join(&path)).into_iter().flatten().flatten();
        let mut alike = entries.filter(|entry| entry.file_name().to_string_lossy().to_lowercase() == wanted);
        match (alike.next(), alike.next()) {
            (Some(only), None) => path.push(only.file_name()),
            (None, _) => bail!("{name:?} is not found"),
            _ => bail!("{name:?} could be any of several files whose names differ only in letter case"),
        }
    }
    Ok(path)
}

/// [`find_relative`], refusing a name or link that leads out of `folder`.
pub fn find_inside(folder: &Path, name: &str) -> Result<PathBuf> {
    let path = find_relative(folder, name)?;
    let inside = path.canonicalize()?.starts_with(Path::new(".").join(folder).canonicalize()?);
    ensure!(inside, "{name:?} leads outside the folder");
    Ok(path)
}
