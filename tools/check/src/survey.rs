//! Checks a set of files together.

use std::path::{Path, PathBuf};

use parkforge_convert::{Naming, Report};
use parkforge_dat::Decoded;
use parkforge_files::Kind;
use parkforge_g1::ImageTable;
use parkforge_pack::{Detail, Library, Search};
use parkforge_park::{LATEST_VERSION, ObjectRef, ObjectType, Park};
use parkforge_parkobj::{Object, ObjectJson};
use parkforge_sim::World;
use parkforge_sim::ride::Verdict;
use parkforge_stream::{Result, ensure};
use parkforge_viewer::{Scene, View, Wardrobe, Zoom, palette};
use rayon::prelude::*;

use crate::finding::*;
use crate::showroom::{Exhibit, Showroom};
use crate::{objects, parks, running};

/// The formats that are picked from folders.
pub const KINDS: [Kind; 7] = [Kind::Dat, Kind::Parkobj, Kind::Json, Kind::Park, Kind::Sv6, Kind::G1, Kind::Sg];
/// So many exhibits share a showroom, as a park has 255 slots for some types.
const ROOM: usize = 250;
/// The free tiles around an exhibit, which keep its neighbours out of its picture.
const GAP: i32 = 3;

/// What to do besides finding faults.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Codes to leave out.
    pub allow: Vec<&'static Code>,
    /// Codes to report as errors.
    pub deny: Vec<&'static Code>,
    /// Keep pictures, for [`Checked::report`].
    pub pictures: bool,
    /// Show all objects in one park, and keep that.
    pub showroom: bool,
}

/// One file that was checked.
#[derive(Default)]
pub struct Item {
    /// Its path, as it is shown.
    pub file: String,
    /// The name of its object or park.
    pub name: String,
    /// Its format, or its object's type.
    pub kind: &'static str,
    pub(crate) pictures: Vec<Vec<u8>>,
    /// What a DAT and its bundle, or an RCT2 save and its park, have in common.
    pub(crate) pair: Option<String>,
    /// Whether it is the DAT or the RCT2 save.
    pub(crate) is_before: bool,
    pub(crate) runs: Vec<(String, Verdict)>,
    findings: Vec<Finding>,
    json: Option<ObjectJson>,
    exhibits: Vec<Exhibit>,
    lacks_art: bool,
}

/// The outcome of a check.
pub struct Checked {
    /// The files.
    pub items: Vec<Item>,
    /// What was found, file by file.
    pub findings: Vec<Finding>,
    /// The showroom, with its objects packed, if it was asked for.
    pub showroom: Option<Park>,
}

impl Item {
    fn examine(&mut self, path: &Path, library: &Library, options: &Options) -> Result<()> {
        let bytes = parkforge_files::read(path)?;
        let (found, kind) = (&mut self.findings, Kind::of(path, &bytes)?);
        self.is_before = matches!(kind, Kind::Dat | Kind::Sv6);
        let object = match kind {
            Kind::Park | Kind::Sv6 => return self.examine_park(path, &bytes, library, options),
            Kind::Dat => {
                let (decoded, mut report) = (Decoded::read(&bytes)?, Report::default());
                found.extend(
                    (!decoded.checksum_holds()).then(|| CHECKSUM.at("header", "the checksum is not that of the data")),
                );
                let object = parkforge_convert::from_dat(&decoded, &Naming::default(), &mut report)?;
                found.extend(report.warnings.iter().map(|warning| CONVERSION_LOSS.at("", warning)));
                object
            }
            Kind::Parkobj | Kind::Json => {
                let is_official =
                    || ObjectJson::parse(&bytes).is_ok_and(|json| parkforge_catalog::by_id(&json.id).is_some());
                let bundle = match parkforge_convert::bundle_of(path, kind, &bytes) {
                    // The game's own sound and art are often kept apart from their JSON.
                    Err(_) if is_official() => {
                        self.lacks_art = true;
                        return Ok(());
                    }
                    bundle => bundle?,
                };
                objects::pictures(&bundle, found);
                Object::resolve(bundle, library.art())?
            }
            Kind::Sg => {
                return parkforge_sprites::sg::open(path, &bytes)
                    .and_then(|archive| archive.to_art("", &archive.named_groups()))
                    .map(drop);
            }
            Kind::G1 => return ImageTable::read(&bytes).map(|table| _ = objects::sprites(&table, found)),
            other => parkforge_stream::bail!("this is {other}, which cannot be checked"),
        };
        objects::object(&object, found);
        (self.name, self.kind, self.lacks_art) =
            (object.json.name().into(), object.object_type().name(), object.images.absent_count() > 0);
        let is_official = parkforge_catalog::by_id(&object.json.id).is_some();
        if !self.lacks_art && !is_official && found.iter().all(|finding| finding.code != DAMAGED_IMAGE.name) {
            self.exhibits = crate::exhibits(&object)?;
            let is_left_out = self.exhibits.is_empty() && object.object_type() == ObjectType::Ride;
            found.extend(is_left_out.then(|| NOT_TESTED.at("", "no test course can be laid for its ride type")));
        }
        let mut json = object.json;
        self.pair = json.original_id.clone();
        json.images.clear();
        self.json = Some(json);
        Ok(())
    }

    fn examine_park(&mut self, path: &Path, bytes: &[u8], library: &Library, options: &Options) -> Result<()> {
        let opened = parkforge_pack::open_bytes(
            path,
            bytes,
            library,
            if options.pictures { Detail::Images } else { Detail::Properties },
        )?;
        (self.name, self.kind) = (opened.park.business.name.to_string(), "park");
        self.pair = path.file_stem().map(|stem| stem.to_string_lossy().to_lowercase());
        parks::objects(&opened.park, library, &mut self.findings);
        self.findings.extend(
            opened.missing.iter().filter_map(|missing| Some(UNREADABLE.at(&missing.name, missing.cause.as_ref()?))),
        );
        parks::references(&opened.park, &mut self.findings);
        let world = World::new(opened.park, opened.objects);
        self.runs = parks::rides(&world, &mut self.findings);
        if options.pictures {
            let (wardrobe, size, mut png) = (Wardrobe::new(&world.objects), world.park.map.size(), Vec::new());
            let scene = Scene::new(
                &world.park,
                &wardrobe,
                View { zoom: Zoom::new((size.x + size.y).max(32).ilog2() as u8 - 5), ..View::default() },
            );
            self.pictures
                .extend(scene.write_png(&mut png, scene.whole(), &palette(&world.objects, 0)).ok().map(|()| png));
        }
        Ok(())
    }
}

/// Checks files, each given with the name to show for it.
pub fn check(files: &[(PathBuf, String)], library: &Library, options: &Options) -> Result<Checked> {
    let examine = |(path, shown): &(PathBuf, String)| {
        let mut item = Item {
            file: shown.clone(),
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            kind: "file",
            ..Item::default()
        };
        if let Err(error) = item.examine(path, library, options) {
            item.findings.push(UNREADABLE.at(error.place(), error.cause()));
        }
        item
    };
    let mut items: Vec<Item> = files.par_iter().with_max_len(4).map(examine).collect();
    let (owners, all): (Vec<_>, Vec<_>) = items
        .iter()
        .enumerate()
        .filter_map(|(index, item)| Some((index, (item.file.as_str(), item.json.as_ref()?, item.is_before))))
        .unzip();
    let is_elsewhere = |name: &ObjectRef| {
        parkforge_migrate::objects::official(name, LATEST_VERSION).is_some()
            || !matches!(library.find(name), Search::Nothing)
    };
    objects::together(&all, is_elsewhere)
        .into_iter()
        .for_each(|(index, finding)| items[owners[index]].findings.push(finding));

    let exhibits: Vec<_> = items
        .iter_mut()
        .enumerate()
        .flat_map(|(index, item)| item.exhibits.drain(..).map(move |exhibit| (index, exhibit)))
        .collect();
    ensure!(!options.showroom || !exhibits.is_empty(), "there are no objects for a showroom");
    let mut showroom = None;
    for some in exhibits.chunks(if options.showroom { exhibits.len() } else { ROOM }) {
        let mut room = Showroom::build(&some.iter().map(|row| &row.1).collect::<Vec<_>>(), GAP)?;
        for (outcome, (index, _)) in running::run(&mut room, options.pictures)?.into_iter().zip(some) {
            let item = &mut items[*index];
            let is_new = |finding: &Finding| item.findings.iter().all(|known| known.code != finding.code);
            item.findings.extend(outcome.findings.into_iter().filter(is_new).collect::<Vec<_>>());
            item.pictures.extend(Some(outcome.picture).filter(|png| !png.is_empty()));
            item.runs.extend(outcome.run.map(|run| ("Test track".into(), run)));
        }
        showroom = options.showroom.then(|| room.world.save());
    }
    let lacking = items.iter().filter(|item| item.lacks_art).count();
    let of_files = items.iter_mut().flat_map(|Item { file, findings, .. }| {
        findings.drain(..).map(|finding| Finding { file: file.clone(), ..finding })
    });
    let mut findings: Vec<_> = of_files
        .chain((lacking > 0).then(|| ABSENT_ART.at("", format_args!("{lacking} objects use art of the games"))))
        .collect();
    findings.retain(|finding| options.allow.iter().all(|code| code.name != finding.code));
    findings
        .iter_mut()
        .filter(|finding| options.deny.iter().any(|code| code.name == finding.code))
        .for_each(|finding| finding.severity = Severity::Error);
    Ok(Checked { items, findings, showroom })
}
