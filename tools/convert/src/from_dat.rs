//! From a DAT to an object, and to bundles.

use parkforge_dat::{Body, Dat, Decoded};
use parkforge_parkobj::{Bundle, Object, ObjectJson, ParkEntrance, Properties, ScenarioMeta};
use parkforge_stream::{Context, Result};

use crate::mirror::Mirror;
use crate::naming::source_games;
use crate::{
    Naming, Part, Report, large_scenery, others, ride, scenery, split_footpath, sprites, strings, to_pictures,
};

/// How a bundle holds its art.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ImageForm {
    /// One sprite table, which the game loads fastest.
    #[default]
    Table,
    /// A PNG for each image that one can hold, and a table for the rest.
    Png,
}

/// How to convert DATs.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Ids, authors and version.
    pub naming: Naming,
    /// How the art is stored.
    pub images: ImageForm,
}

/// What a DAT becomes.
#[derive(Clone, Debug)]
pub struct Converted {
    /// One bundle, or three for a path.
    pub bundles: Vec<(Part, Bundle)>,
    /// Whether parks that name the DAT still need it, because no bundle can stand in for it.
    pub keep_dat: bool,
}

/// The object that the game makes of a DAT. A path stays whole, and sprites are not checked.
pub fn from_dat(decoded: &Decoded, naming: &Naming, report: &mut Report) -> Result<Object> {
    Ok(describe(decoded, decoded.parse()?, naming, report))
}

fn describe(decoded: &Decoded, dat: Dat, naming: &Naming, report: &mut Report) -> Object {
    let Dat { header, body, images, .. } = dat;
    let mut images = images.into_table();
    let mut more_strings = Vec::new();
    let properties: Properties = match &body {
        Body::Ride(dat) => {
            more_strings = vec![("description", &dat.description), ("capacity", &dat.capacity)];
            ride::to_json(dat, &mut images, report).into()
        }
        Body::SmallScenery(dat) => scenery::small_to_json(dat, naming, report).into(),
        Body::LargeScenery(dat) => large_scenery::to_json(dat, &images, naming, report).into(),
        Body::Wall(dat) => scenery::wall_to_json(dat, &header, naming, report).into(),
        Body::Banner(dat) => others::banner_to_json(dat).into(),
        Body::Footpath(dat) => others::footpath_to_json(dat, report).into(),
        Body::PathAddition(dat) => others::addition_to_json(dat, report).into(),
        Body::SceneryGroup(dat) => scenery::group_to_json(dat, report).into(),
        Body::ParkEntrance(dat) => Mirror::<ParkEntrance>::mirrored(dat).into(),
        Body::Water(dat) => others::water_to_json(dat, &mut images).into(),
        Body::ScenarioText(dat) => {
            more_strings = vec![("park_name", &dat.park_name), ("details", &dat.details)];
            ScenarioMeta::default().into()
        }
    };
    let mut json = ObjectJson {
        authors: naming.authors.clone(),
        version: naming.version.clone(),
        original_id: header.original_id(),
        source_games: source_games(&header),
        ..ObjectJson::new(naming.id(decoded, body.object_type()), properties)
    };
    for (key, table) in [("name", body.name())].into_iter().chain(more_strings) {
        strings::give(table, key, &mut json, report);
    }
    Object::new(json, images)
}

/// Converts a DAT file to self-contained bundles. Fails if any of its sprites is damaged.
pub fn dat_to_bundles(file: &[u8], options: &Options, report: &mut Report) -> Result<Converted> {
    let decoded = Decoded::read(file)?;
    let (dat, as_published) = (decoded.parse()?, decoded.checksum_holds());
    let lacks_data = dat.images.stated_size.is_some_and(|size| size as usize > dat.images.table.data.len());
    let mut object = describe(&decoded, dat, &options.naming, report);
    drop(decoded);
    let table = &mut object.images.table;
    if lacks_data && as_published {
        sprites::drop_cut_sprites(table, report)?;
    }
    table.validate().in_part("images")?;
    sprites::prepare_for_bundle(table, report)?;
    if !as_published {
        report.warn("its checksum is wrong, so it was edited or is damaged; OpenRCT2 loads it, and RCT2 does not");
    }
    if let Some(official) = object.json.dat_header().and_then(|header| parkforge_catalog::by_dat_name(&header)) {
        report.note(format!("OpenRCT2 ships {} under this DAT name, and takes that in its place", official.id));
    }
    let mut parts = split_footpath(&object)?;
    let keep_dat = !parts.is_empty() || object.json.original_id.is_none();
    if parts.is_empty() {
        if keep_dat {
            report.warn("originalId cannot hold its name, which is not ASCII; old parks need the DAT, which is kept");
        }
        parts.push((Part::Whole, object));
    }
    let bundle = |(part, object): (Part, Object)| match options.images {
        ImageForm::Table => Ok((part, object.into_bundle()?)),
        ImageForm::Png => Ok((part, to_pictures(object.into_bundle()?)?)),
    };
    Ok(Converted { bundles: parts.into_iter().map(bundle).collect::<Result<_>>()?, keep_dat })
}
