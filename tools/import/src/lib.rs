//! Imports an RCT2 save or scenario as an OpenRCT2 park, with no game at hand.
//!
//! The result is what the game's own import gives, at the newest format, with two things more: packed objects stay
//! packed, and a scenario's random state comes from its file. `parkforge-migrate` takes it to other versions.
//!
//! ```
//! use parkforge_import::{Options, import};
//! use parkforge_park::Money;
//! use parkforge_sv6::{FileKind, Money32, Save};
//!
//! let mut scenario = Save::blank(FileKind::SCENARIO, 64);
//! scenario.state.initial_cash = Money32(100_000);
//!
//! let imported = import(&scenario.write()?, "meadow.sc6".as_ref(), &Options::default())?;
//! assert_eq!(imported.park.business.cash, Money::pounds(10_000));
//! assert_eq!(imported.park.map.size().x, 64);
//! assert!(imported.warnings.is_empty());
//! # Ok::<(), parkforge_stream::Error>(())
//! ```

#![warn(missing_docs)]

mod business;
mod entities;
mod facts;
mod gates;
mod objects;
mod patch;
mod peeps;
mod research;
mod rides;
mod settings;
mod start;
mod strings;
mod tiles;
mod titles;
mod vehicles;
mod widen;

use std::path::Path;

pub use objects::packed_objects;
use parkforge_park::{LATEST_VERSION, ObjectType, Park, StringTable};
use parkforge_parkobj::{ObjectHeader, Properties};
use parkforge_stream::{Context, Result, Text};
use parkforge_sv6::Save;

use crate::facts::Facts;
use crate::widen::Widen;

/// RCT Classic's SV7 has no stations to draw.
const NO_STATION: &str = "openrct2.station.noplatformnoentrance";

/// Finds objects that are neither official nor packed. It is asked only about those that change the result.
pub trait Lookup {
    /// The properties of the object that the game would take for this header.
    fn properties(&self, header: &ObjectHeader) -> Option<Properties>;
}

impl<F: Fn(&ObjectHeader) -> Option<Properties>> Lookup for F {
    fn properties(&self, header: &ObjectHeader) -> Option<Properties> {
        self(header)
    }
}

/// What an import may draw on besides its file.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Where custom objects are found.
    pub lookup: Option<&'a dyn Lookup>,
    /// The `data/scenario_patches` folder of an OpenRCT2 install.
    pub patches: Option<&'a Path>,
}

/// A park, and the account of its import.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The park, at the newest format.
    pub park: Park,
    /// What was done beyond a plain import.
    pub notes: Vec<String>,
    /// What had to be assumed or left out.
    pub warnings: Vec<String>,
}

/// Imports the bytes of an SV6, SC6, SV7 or SEA. `path` is not opened: its name is a SEA's key and a scenario's identity.
pub fn import(bytes: &[u8], path: &Path, options: &Options) -> Result<Imported> {
    let save = Save::read(bytes, path).in_file(path)?;
    convert(&save, bytes, path, options).in_file(path)
}

/// Imports a save that has been read, with no other objects and no patches.
pub fn import_save(save: &Save) -> Result<Park> {
    Ok(convert(save, &[], Path::new(""), &Options::default())?.park)
}

fn convert(save: &Save, bytes: &[u8], path: &Path, options: &Options) -> Result<Imported> {
    let (mut notes, mut warnings) = (Vec::new(), Vec::new());
    let facts = Facts::new(save, options.lookup);
    let mut park = as_stored(save, path, &facts, &mut warnings)?;
    let text_object = save.contents.info.as_ref().and_then(|_| titles::text_object(&park.scenario.name.text()));
    let is_scenario = save.contents.header.is_scenario();
    if is_scenario {
        match options.patches.map_or(Ok(None), |folder| patch::find(folder, bytes))? {
            Some(patch) => {
                warnings.extend(patch.apply(&mut park));
                notes.push(format!("applied OpenRCT2's fixes for {}", patch.scenario_name));
            }
            None if text_object.is_some() && options.patches.is_none() => {
                notes.push(
                    "no OpenRCT2 install was found, so any fixes that it has for this scenario are not applied".into(),
                );
            }
            None => {}
        }
        start::reset(&mut park, &facts, save.state.initial_cash.wide());
    }
    if let Some(texts) = text_object {
        let text = |key| texts.text(key).filter(|text| !text.is_empty()).map(Text::from);
        park.business.name = text("park_name").unwrap_or(park.business.name);
        park.scenario.name = text("name").map_or(park.scenario.name, StringTable::new);
        park.scenario.details = text("details").map_or(park.scenario.details, StringTable::new);
    }
    if park.business.name.is_empty() {
        park.business.name = park.scenario.name.text().as_ref().into();
    }
    park.scenario.park_name = StringTable::new(park.business.name.clone());
    park.preview = Some(settings::preview(&park));
    warnings.extend(facts.into_warnings());
    Ok(Imported { park, notes, warnings })
}

/// The park as the file has it.
fn as_stored(save: &Save, path: &Path, facts: &Facts, warnings: &mut Vec<String>) -> Result<Park> {
    let (objects, paths) = objects::lists(save, warnings);
    let (map, banners) = tiles::import(save, facts, &paths)?;
    let mut park = Park {
        version: LATEST_VERSION,
        objects,
        entities: entities::import(save, facts, &map),
        map,
        banners,
        scenario: settings::scenario(save, &path.file_name().unwrap_or_default().to_string_lossy()),
        general: settings::general(save),
        business: business::import(save),
        climate: settings::climate(&save.state),
        research: research::import(&save.state, facts),
        news: settings::news(&save.state),
        view: settings::view(save),
        packed: packed_objects(&save.contents)?,
        ..Park::blank(Default::default())
    };
    park.business.name = strings::typed(&save.state, save.state.park_name);
    park.general.rating_states[0] = rides::rating_state(save, facts);
    park.rides = rides::import(save, facts, &park)?;
    gates::locate(&mut park);
    parkforge_migrate::animations::to_objects(&mut park);
    if parkforge_files::has_extension(path, &["sv7"]) {
        let slot = park.objects.find_or_add(ObjectType::Station, NO_STATION);
        park.rides.iter_mut().for_each(|ride| ride.station_object = slot);
    }
    Ok(park)
}
