//! From an object to a DAT.

use parkforge_dat::{Body, Dat, ScenarioText};
use parkforge_g1::{Flags, ImageTable};
use parkforge_parkobj::{Object, Properties};
use parkforge_stream::{Context, Result, bail, ensure};

use crate::mirror::Mirror;
use crate::naming::new_header;
use crate::{Report, large_scenery, others, ride, scenery, strings};

/// The DAT file for an object of a type that RCT2 has.
///
/// One with an `originalId` gets that header, and salt if the checksum needs it, so that parks still find it.
pub fn to_dat(object: &Object, report: &mut Report) -> Result<Vec<u8>> {
    let json = &object.json;
    ensure!(
        json.object_type().exists_as_dat(),
        "RCT2 has no objects of type {}, so it cannot be a DAT",
        json.object_type()
    );
    let absent = object.images.absent_count();
    ensure!(absent == 0, "{absent} of its images are the art of a game that was not found; name it with --rct2");
    object.images.table.validate().in_part("images")?;
    let mut images = object.images.table.clone();
    let mut body = body(object, &mut images, report).map_err(|error| error.in_field("properties"))?;
    *body.name_mut() = strings::take(json, "name", report);
    report.dropped([("vehicleName", json.strings.contains_key("vehicleName"))]);
    // RCT2 draws no sprite without this flag, which OpenRCT2 leaves off those that it codes as runs.
    for element in images.elements.iter_mut().filter(|element| element.flags.has(Flags::RLE)) {
        element.flags = element.flags | Flags::TRANSPARENT;
    }
    let mut dat = Dat::new("", body, images)?;
    dat.header = json.dat_header().map_or_else(|| new_header(json), Ok)?;
    if json.dat_header().is_none() {
        dat.header.checksum = dat.checksum()?;
        report.note(format!("it has no originalId, so its DAT name is new: {}", dat.header));
    }
    let mut decoded = dat.to_decoded()?;
    decoded.mend();
    decoded.write()
}

fn body(object: &Object, images: &mut ImageTable, report: &mut Report) -> Result<Body> {
    let text = |key, report: &mut Report| strings::take(&object.json, key, report);
    Ok(match &object.json.properties {
        Properties::Ride(json) => {
            let mut dat = Box::new(ride::to_dat(json, report)?);
            (dat.description, dat.capacity) = (text("description", report), text("capacity", report));
            Body::Ride(dat)
        }
        Properties::SmallScenery(json) => Body::SmallScenery(scenery::small_to_dat(json, report)?),
        Properties::LargeScenery(json) => Body::LargeScenery(large_scenery::to_dat(json, images, report)?),
        Properties::Wall(json) => Body::Wall(scenery::wall_to_dat(json, report)?),
        Properties::Banner(json) => Body::Banner(others::banner_to_dat(json, report)?),
        Properties::Footpath(json) => Body::Footpath(others::footpath_to_dat(json)?),
        Properties::PathAddition(json) => Body::PathAddition(others::addition_to_dat(json, report)?),
        Properties::SceneryGroup(json) => Body::SceneryGroup(Box::new(scenery::group_to_dat(json, report)?)),
        Properties::ParkEntrance(json) => Body::ParkEntrance(Mirror::taken(json)?),
        Properties::Water(json) => Body::Water(others::water_to_dat(json, images)?),
        Properties::ScenarioMeta(_) => {
            report.dropped([("images", !images.is_empty())]);
            let (park_name, details) = (text("park_name", report), text("details", report));
            Body::ScenarioText(ScenarioText { park_name, details, ..Default::default() })
        }
        other => bail!("a DAT cannot be a {}", other.object_type()),
    })
}
