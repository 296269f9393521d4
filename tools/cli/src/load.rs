//! Opens any park or object for a command, with the objects that it needs.

use std::path::Path;

pub use parkforge_pack::Detail;
use parkforge_pack::{Library, Missing, Opened, Places};
use parkforge_parkobj::Object;
use parkforge_stream::Result;

use crate::context::Context;

/// The objects and art that `--objects`, `--rct2` and the installed game offer. Nothing is searched until it is asked for.
pub fn library(context: &Context) -> Result<Library> {
    let places = Places::given(&context.objects, context.rct2.as_deref())?;
    Ok(Library::new(if context.no_installed { places } else { places.with_installed() }))
}

/// A .park of any version or an RCT2 save, in the newest model and with its objects. Prints what was missing or assumed.
#[allow(dead_code)]
pub fn park(path: &Path, detail: Detail, context: &Context) -> Result<Opened> {
    let opened = parkforge_pack::open(path, &library(context)?, detail)?;
    let file = path.display();
    opened.notes.iter().for_each(|note| context.note(format_args!("{file}: {note}")));
    let warnings = opened.warnings.iter().cloned().chain(missing_lines(&opened.missing));
    warnings.for_each(|warning| context.warn(format_args!("{file}: {warning}")));
    Ok(opened)
}

/// A DAT, a bundle, a loose object.json or its folder, with what art of the games is at hand.
#[allow(dead_code)]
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
