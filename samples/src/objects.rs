//! The sample DATs. Each source is an object.json with a `model` in place of its images.

use parkforge_convert::{Report, to_dat};
use parkforge_g1::ImageTable;
use parkforge_parkobj::{Object, ObjectJson, ObjectType, parse_json};
use parkforge_stream::{Context, Result};
use parkforge_viewer::sculpt::sculpt;

macro_rules! sources {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../objects/", $name, ".json")))),+] };
}

/// For each image that a type needs: its quarter turns, and the point that the game draws it from.
fn views(object_type: ObjectType) -> Vec<(u8, [i32; 2])> {
    let around = |anchor| (0..4).map(move |turns| (turns, anchor));
    match object_type {
        ObjectType::Ride => [(2, [-24, -80]); 3].into_iter().chain(around([0, 0])).collect(),
        ObjectType::Wall => [(3, [2, 1]), (0, [0, 0])].repeat(3),
        ObjectType::PathAddition => [(0, [16, 16]); 5].into(),
        _ => around([15, 15]).collect(),
    }
}

pub fn dats() -> Result<Vec<(String, Vec<u8>)>> {
    let dat = |source: &str| {
        let mut json = parse_json(source.as_bytes())?;
        let model = json.as_object_mut().and_then(|json| json.remove("model")).unwrap_or_default();
        let lines = || model.as_array().into_iter().flatten().filter_map(|line| line.as_str());
        let (json, mut images) = (ObjectJson::from_value(&json)?, ImageTable::default());
        views(json.object_type())
            .into_iter()
            .try_for_each(|(turns, anchor)| images.push(&sculpt(lines(), 2 * turns, anchor)?))?;
        to_dat(&Object::new(json, images), &mut Report::default())
    };
    let sources = sources!("PFCHERRY" "PFGAZEBO" "PFLANTRN" "PFLEMON" "PFTRELLS");
    sources.into_iter().map(|(name, source)| Ok((format!("objects/{name}.DAT"), dat(source).in_part(name)?))).collect()
}
