//! Opens any park or object for a command, with the objects that it needs.

use std::path::Path;

use parkforge_files::{Kind, find_relative, read};
use parkforge_g1::ImageTable;
pub use parkforge_pack::Detail;
use parkforge_pack::{Library, Missing, Opened, Places};
use parkforge_parkobj::Object;
use parkforge_sg::Archive;
use parkforge_sprites::sg;
use parkforge_stream::{Context as _, Result};

use crate::context::Context;

/// The objects and art that `--objects`, `--rct2` and the installed game offer. Nothing is searched until it is asked for.
pub fn library(context: &Context) -> Result<Library> {
    let places = Places::given(&context.objects, context.rct2.as_deref())?;
    Ok(Library::new(if context.no_installed { places } else { places.with_installed() }))
}

/// A .park of any version or an RCT2 save, in the newest model and with its objects. Prints what was missing or assumed.
pub fn park(path: &Path, detail: Detail, context: &Context) -> Result<Opened> {
    let opened = parkforge_pack::open(path, &library(context)?, detail)?;
    let file = path.display();
    opened.notes.iter().for_each(|note| context.note(format_args!("{file}: {note}")));
    let warnings = opened.warnings.iter().cloned().chain(missing_lines(&opened.missing));
    warnings.for_each(|warning| context.warn(format_args!("{file}: {warning}")));
    Ok(opened)
}

/// A DAT, a bundle, a loose object.json or its folder, with what art of the games is at hand.
pub fn object(path: &Path, context: &Context) -> Result<Object> {
    let library = library(context)?;
    let object = parkforge_convert::load(path, library.art())?;
    library.art().take_problems().iter().for_each(|problem| context.warn(problem));
    Ok(object)
}

/// A line for each object that is there but of no use, and one for all that are not there.
fn missing_lines(missing: &[Missing]) -> Vec<String> {
    const SHOWN: usize = 8;
    let unusable = |missing: &Missing| Some(format!("{} is left out: {}", missing.name, missing.cause.as_ref()?));
    let mut lines: Vec<_> = missing.iter().filter_map(unusable).collect();
    let absent: Vec<_> = missing.iter().filter(|one| one.cause.is_none()).map(|one| one.name.to_string()).collect();
    if !absent.is_empty() {
        let more = if absent.len() > SHOWN { format!(" and {} more", absent.len() - SHOWN) } else { String::new() };
        let shown = absent[..absent.len().min(SHOWN)].join(", ");
        lines.push(format!("missing {shown}{more}; `parkforge deps` lists them, and --objects DIR finds objects"));
    }
    lines
}

/// A file's format, unless it may be a sprite file that is cut short: that is taken for a DAT by its name.
pub fn certain_kind(path: &Path, bytes: &[u8]) -> Option<Kind> {
    let loads = || parkforge_convert::load(path, &parkforge_parkobj::NoArt).is_ok();
    Kind::of(path, bytes).ok().filter(|&kind| kind != Kind::Dat || loads())
}

/// A G1 file, or either half of RCT1's CSG pair.
pub fn sprites(path: &Path) -> Result<ImageTable> {
    let is =
        |names: &[&str]| path.file_name().is_some_and(|name| names.iter().any(|one| name.eq_ignore_ascii_case(one)));
    let beside = |name| read(&find_relative(path.parent().unwrap_or(path), name)?);
    let table = || match is(&["CSG1I.DAT", "CSG1.DAT", "CSG1.1"]) {
        true => ImageTable::from_csg(&beside("CSG1I.DAT")?, beside("CSG1.DAT").or_else(|_| beside("CSG1.1"))?),
        false => match read(path).map(|bytes| (certain_kind(path, &bytes), bytes))? {
            (Some(Kind::G1) | None, bytes) => ImageTable::from_vec(bytes),
            (Some(other), _) => parkforge_stream::bail!("this is {other}, and a G1 sprite file is needed"),
        },
    };
    table().in_file(path)
}

/// An SG2 or SG3 index with its .555 files.
pub fn archive(path: &Path, context: &Context) -> Result<Archive> {
    let archive = sg::open(path, &read(path)?)?;
    for file in sg::absent_files(&archive) {
        context.warn(format_args!("{}: {file} is absent, so its images are left as they are", path.display()));
    }
    Ok(archive)
}

/// A running park with its custom objects packed, so that its snapshots are whole.
pub fn packed_world(path: &Path, detail: Detail, context: &Context) -> Result<parkforge_sim::World> {
    let opened = park(path, detail, context)?;
    let mut container = opened.park.to_container()?;
    parkforge_pack::pack(&mut container, &library(context)?, &Default::default()).in_file(path)?;
    Ok(parkforge_sim::World::new(parkforge_park::Park::from_container(container)?, opened.objects))
}
