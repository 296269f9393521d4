//! Putting a park's custom objects inside it.

use std::collections::{HashMap, HashSet};

use parkforge_convert::{Options, Report, dat_to_bundles};
use parkforge_dat::Dat;
use parkforge_files::Kind;
use parkforge_park::{Container, LATEST_VERSION, ObjectRef, PackedObject, Park};
use parkforge_parkobj::{Bundle, NoArt, Object, Source};
use parkforge_stream::{Context, Error, Result, Text, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Found, Library, Manifest, Need, Search, Standing, prune};

/// What [`pack`] does besides adding what is not packed yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct PackOptions {
    /// Replace packed objects by those that the library has.
    pub refresh: bool,
    /// Drop the objects that nothing in the park uses.
    pub prune: bool,
}

/// What [`pack`] did. Objects are named by id or DAT name.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Packing {
    /// Packed now and not before.
    pub added: Vec<String>,
    /// Packed before with other content.
    pub refreshed: Vec<String>,
    /// How many stay packed as they were.
    pub kept: usize,
    /// No longer named or packed.
    pub pruned: Vec<String>,
    /// Other changes.
    #[serde(skip)]
    pub notes: Vec<String>,
    /// What was assumed.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// Packs every custom object that the park needs, and drops the folders from its scenario's file name.
///
/// Other chunks are not parsed unless it prunes, so the park may be of any version. If any object is missing,
/// ambiguous or damaged, the error lists them all.
pub fn pack(container: &mut Container, library: &Library, options: &PackOptions) -> Result<Packing> {
    let mut packing = Packing::default();
    if options.prune {
        let mut park = Park::from_container(container.clone()).in_part("--prune")?;
        packing.pruned = prune::prune(&mut park, library);
        *container = park.to_container()?;
    }
    let manifest = Manifest::of_container(container)?;
    let plan = Plan::new(&manifest, library, options.refresh);
    let files: Vec<_> = plan.steps.par_iter().map(|step| packable(step.found)).collect();
    let Plan { steps, mut problems, warnings } = plan;
    problems.damaged.extend(files.iter().filter_map(|file| Some(file.as_ref().err()?.to_string())));
    problems.refuse(library)?;
    packing.warnings = warnings;
    let steps: Vec<_> = steps.into_iter().map(|step| (step.replaces, step.found.path.clone())).collect();
    let mut packed = manifest.packed.into_owned();
    let before = packed.len();
    for ((replaces, path), file) in steps.into_iter().zip(files) {
        let (object, changes) = file?;
        packing.notes.extend(changes.iter().map(|change| format!("{}: {change}", path.display())));
        let name = object.name().to_string();
        match replaces {
            Some(index) if packed[index] == object => {}
            Some(index) => {
                packed[index] = object;
                packing.refreshed.push(name);
            }
            None => {
                packed.push(object);
                packing.added.push(name);
            }
        }
    }
    packing.kept = before - packing.refreshed.len();
    if !packing.added.is_empty() || !packing.refreshed.is_empty() {
        refuse_shared_ids(&packed, &packing)?;
        container.set_packed(packed)?;
    }
    drop_scenario_folders(container, &mut packing)?;
    Ok(packing)
}

/// The files to pack.
#[derive(Default)]
struct Plan<'a> {
    steps: Vec<Step<'a>>,
    problems: Problems,
    warnings: Vec<String>,
}

struct Step<'a> {
    found: &'a Found,
    /// The index of a packed object.
    replaces: Option<usize>,
}

impl<'a> Plan<'a> {
    fn new(manifest: &'a Manifest, library: &'a Library, refresh: bool) -> Self {
        let mut plan = Self::default();
        let needs = manifest.needs(library);
        let mut names: Vec<_> = manifest.packed.iter().map(PackedObject::name).collect();
        for Need { name, standing, object_type, .. } in needs {
            match standing {
                Standing::Official(_) | Standing::Newer(Some(_)) => {}
                Standing::Packed(index) => names[index] = name.clone(),
                Standing::Found(found) => plan.add(name, found, None),
                Standing::Newer(None) => {
                    plan.warnings.push(format!("{name} is taken to come with the newer game that saved the park"));
                }
                Standing::Ambiguous(found) => plan.problems.add_ambiguous(name, &found),
                Standing::Missing => plan.problems.missing.push(format!("{name} ({object_type})")),
            }
        }
        for (index, name) in names.iter().enumerate().filter(|_| refresh) {
            match library.find_replacement(name) {
                Search::One(found) => plan.add(name, found, Some(index)),
                Search::Ambiguous(found) => plan.problems.add_ambiguous(name, &found),
                Search::Nothing => {}
            }
        }
        // A park may name one object twice, by its id and by its header.
        let mut seen = HashSet::new();
        plan.steps.sort_by_key(|step| step.replaces.is_none());
        plan.steps.retain(|step| seen.insert(&step.found.path));
        plan
    }

    fn add(&mut self, name: &ObjectRef, found: &'a Found, replaces: Option<usize>) {
        let doubt = found.doubt(name).filter(|_| replaces.is_none());
        self.warnings.extend(doubt.map(|doubt| format!("{name} is taken from {}: {doubt}", found.path.display())));
        self.steps.push(Step { found, replaces });
    }
}

#[derive(Default)]
struct Problems {
    missing: Vec<String>,
    ambiguous: Vec<String>,
    damaged: Vec<String>,
}

impl Problems {
    fn add_ambiguous(&mut self, name: &ObjectRef, found: &[&Found]) {
        let paths: Vec<_> = found.iter().map(|found| found.path.display().to_string()).collect();
        self.ambiguous.push(format!("{name} ({})", paths.join(" or ")));
    }

    fn refuse(self, library: &Library) -> Result<()> {
        /// Enough to show the kind of trouble in a folder full of it.
        const SHOWN: usize = 5;
        let list = |what: &str, items: &[String]| match items.len() {
            0 => None,
            1 => Some(format!("1 object is {what}: {}", items[0])),
            count => Some(format!("{count} objects are {what}: {}", items.join(", "))),
        };
        let lists =
            [list("missing", &self.missing), list("ambiguous", &self.ambiguous), list("damaged", &self.damaged)];
        let mut parts: Vec<_> = lists.into_iter().flatten().collect();
        if !self.missing.is_empty() {
            parts.push("--objects DIR names a folder to look in".into());
            let unreadable = library.unreadable();
            parts.extend(unreadable.iter().take(SHOWN).map(|line| format!("passed over {line}")));
            parts.extend((unreadable.len() > SHOWN).then(|| format!("and {} more", unreadable.len() - SHOWN)));
        }
        if parts.is_empty() { Ok(()) } else { Err(Error::new(parts.join("; "))) }
    }
}

/// A file in the form in which the game will load it, and what had to change for that.
fn packable(found: &Found) -> Result<(PackedObject, Vec<String>)> {
    let read = || {
        let data = parkforge_files::read(&found.path)?;
        if found.is_dat {
            return packable_dat(data);
        }
        let is_zip = Kind::by_extension(&found.path) == Some(Kind::Parkobj);
        let bundle = parkforge_convert::bundle_of(&found.path, if is_zip { Kind::Parkobj } else { Kind::Json }, &data)?;
        if let Some(absent) = bundle.absent_files().first() {
            bail!("the bundle has no {absent:?}");
        }
        let changes: Vec<_> =
            bundle.mended.iter().map(|remark| format!("put right in the packed copy: {remark}")).collect();
        let packed = if is_zip && changes.is_empty() {
            packed_bundle(&bundle, data)
        } else {
            packed_bundle(&bundle, bundle.write()?)
        };
        Object::resolve(bundle, &NoArt)?;
        Ok((packed, changes))
    };
    read().in_file(&found.path)
}

fn packable_dat(data: Vec<u8>) -> Result<(PackedObject, Vec<String>)> {
    let header = Dat::read(&data)?.header;
    if header.source() == Source::CUSTOM {
        return Ok((PackedObject::Dat { header, data }, Vec::new()));
    }
    const WHY: &str = "the game loads no DAT that calls itself official";
    let bundles = dat_to_bundles(&data, &Options::default(), &mut Report::default())?.bundles;
    let stand_in = bundles.iter().map(|(_, bundle)| bundle).find(|bundle| bundle.json.dat_header().is_some());
    let bundle = stand_in.ok_or_else(|| Error::new(format_args!("{WHY}, and no bundle can stand in for this one")))?;
    Ok((packed_bundle(bundle, bundle.write()?), vec![format!("packed as a bundle, because {WHY}")]))
}

fn packed_bundle(bundle: &Bundle, data: Vec<u8>) -> PackedObject {
    PackedObject::Bundle { id: bundle.json.id.as_str().into(), data }
}

/// The game installs only the first bundle of an id, so the park would lack the second.
fn refuse_shared_ids(packed: &[PackedObject], packing: &Packing) -> Result<()> {
    let mut counts = HashMap::<_, usize>::new();
    for object in packed {
        if let PackedObject::Bundle { id, .. } = object {
            *counts.entry(id.to_str()).or_default() += 1;
        }
    }
    for name in packing.added.iter().chain(&packing.refreshed) {
        ensure!(
            counts.get(name.as_str()) < Some(&2),
            "the park needs two different bundles that both have the id {name}"
        );
    }
    Ok(())
}

/// The game uses only the last part of the name, and the rest is usually the author's home folder.
fn drop_scenario_folders(container: &mut Container, packing: &mut Packing) -> Result<()> {
    let path = match container.scenario() {
        Ok(scenario) => scenario.file_name,
        Err(error) if container.version > LATEST_VERSION => {
            packing.warnings.push(format!("the scenario's file name may still hold a folder of its author's: {error}"));
            return Ok(());
        }
        Err(error) => return Err(error),
    };
    if let Some(last) = path.0.iter().rposition(|byte| b"/\\".contains(byte)) {
        let name = Text(path.0[last + 1..].to_vec());
        packing.notes.push(format!("dropped the author's folders from the scenario's file name, leaving {name:?}"));
        container.set_scenario_file_name(name)?;
    }
    Ok(())
}
