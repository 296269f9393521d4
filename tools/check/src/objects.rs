//! What can be told of an object without running it.

use std::collections::HashMap;

use parkforge_g1::palette::{DARKEST, WATER};
use parkforge_g1::{ImageTable, Import, Mode, Picture, Rect};
use parkforge_parkobj::{
    Bundle, ImageEntry, Object, ObjectHeader, ObjectJson, Properties, RemarkKind, RenderAs, Source,
};
use parkforge_rides::{RideType, RideTypeFlags};

use crate::finding::*;

/// How many images the game will ask an object for, at the least.
fn images_needed(properties: &Properties) -> usize {
    match properties {
        Properties::Ride(ride) => {
            match ride.types.iter().find_map(|name| RideType::by_name(name)).map(RideType::info) {
                Some(info) if info.has(RideTypeFlags::IS_SHOP_OR_FACILITY) => 7,
                Some(info) if info.has(RideTypeFlags::HAS_TRACK) => {
                    // Towers, boats on rapids and golfers are drawn by rules of their own.
                    let plain = ride.cars.iter().zip(ride.car_images()).filter(|(car, _)| car.car_visual == 0);
                    plain.map(|(_, images)| images.end).max().unwrap_or(0)
                }
                _ => 0,
            }
        }
        Properties::SmallScenery(small) => {
            let frames = small.frame_offsets.iter().flatten().max().filter(|_| small.is_animated);
            let first = 4 * usize::from(small.is_visible_when_zoomed || small.flag_17);
            let still = if small.can_wither { 12 } else { 4 } + 4 * usize::from(small.has_glass);
            frames.map_or(0, |&last| first + 4 * usize::from(last) + 4).max(still)
        }
        Properties::LargeScenery(large) => 4 + 4 * large.tiles.len(),
        Properties::Wall(wall) => {
            if wall.has_glass || wall.double_sided() {
                8
            } else {
                2
            }
        }
        Properties::Banner(_) => 8,
        Properties::PathAddition(addition) => {
            if addition.render_as == RenderAs::BIN {
                13
            } else {
                5
            }
        }
        Properties::ParkEntrance(_) => 12,
        Properties::FootpathSurface(surface) => {
            if surface.is_queue {
                21
            } else {
                52
            }
        }
        _ => 0,
    }
}

/// Damaged sprites, and colours that the game changes. Also tells whether any pixel is drawn.
pub fn sprites(table: &ImageTable, found: &mut Vec<Finding>) -> bool {
    let (mut special, mut is_drawn) = (Vec::new(), false);
    for (index, sprite) in table.iter().enumerate().filter(|(_, sprite)| sprite.element.has_pixels()) {
        let mut has_special = false;
        let read = sprite.runs(|_, _, run| {
            is_drawn = true;
            has_special |= run.iter().any(|&index| index < DARKEST || index == u8::MAX);
        });
        found.extend(read.err().map(|error| DAMAGED_IMAGE.at(format_args!("image {index}"), error.cause())));
        special.extend(has_special.then_some(index));
    }
    let summary = |first| {
        SPECIAL_COLOURS.at(
            format_args!("image {first}"),
            format_args!(
                "{} images use indices below {DARKEST} or 255, which are not for art (water is {WATER:?})",
                special.len()
            ),
        )
    };
    found.extend(special.first().map(summary));
    is_drawn
}

/// The PNGs of a bundle that have colours outside the palette.
pub fn pictures(bundle: &Bundle, found: &mut Vec<Finding>) {
    let mut by_file = std::collections::BTreeMap::<&str, Vec<Rect>>::new();
    for entry in &bundle.json.images {
        if let ImageEntry::Png(png) = entry
            && png.palette != "keep"
        {
            let [x, y, width, height] =
                [png.src_x, png.src_y, png.src_width, png.src_height].map(|side| side.max(0) as usize);
            by_file.entry(&png.path).or_default().push(Rect { x, y, width, height });
        }
    }
    for (path, parts) in by_file {
        let Some(Ok(picture)) = bundle.file(path).map(Picture::decode) else { continue };
        let lost = |rect| {
            picture.import(&Import { mode: Mode::Exact, keep: false, rect }).map_or(0, |imported| imported.off_palette)
        };
        let count: usize = parts.into_iter().map(lost).sum();
        found.extend(
            (count > 0).then(|| OFF_PALETTE.at(path, format_args!("{count} pixels have colours outside the palette"))),
        );
    }
}

pub fn object(object: &Object, found: &mut Vec<Finding>) {
    let (json, images) = (&object.json, &object.images);
    let mut remarks = json.remarks();
    remarks.extend(
        object
            .remarks
            .iter()
            .filter(|remark| matches!(remark.kind, RemarkKind::Layout | RemarkKind::EmptyImage))
            .cloned(),
    );
    for remark in remarks {
        let code = match remark.kind {
            RemarkKind::UnknownKey => UNKNOWN_KEY,
            RemarkKind::WrongType => WRONG_TYPE,
            RemarkKind::BadValue => BAD_VALUE,
            RemarkKind::Layout => BUNDLE_LAYOUT,
            RemarkKind::EmptyImage => EMPTY_IMAGE,
        };
        found.push(code.at(remark.place, remark.message));
    }
    found.extend(json.id.is_empty().then(|| BAD_VALUE.at("id", "there is none, so no park can name the object")));
    if let Some(small) = json.properties.small_scenery() {
        let is_shape = matches!(small.shape.trim_end_matches("+D"), "" | "1/4" | "2/4" | "3/4" | "4/4");
        found.extend((!is_shape).then(|| {
            BAD_VALUE.at("properties.shape", format_args!("{:?} is not 1/4 to 4/4, with or without +D", small.shape))
        }));
    }
    let header = json.original_id.as_deref().map(|text| (text, ObjectHeader::from_original_id(text)));
    match header {
        Some((text, None)) if !text.is_empty() => found
            .push(IGNORED_ORIGINAL_ID.at("originalId", format_args!("{text:?} has {} bytes, and not 26", text.len()))),
        Some((_, Some(header)))
            if json.object_type().exists_as_dat() && header.object_type() != Some(json.object_type()) =>
        {
            found.push(MISFILED_ORIGINAL_ID.at(
                "originalId",
                format_args!("its type is {}, and the object's is {}", header.type_id(), json.object_type().id()),
            ));
        }
        _ => {}
    }
    let is_official = parkforge_catalog::by_id(&json.id).is_some();
    found.extend(
        (json.source() != Source::CUSTOM && !is_official)
            .then(|| CLAIMS_OFFICIAL.at("sourceGame", "it says that it comes with a game, and does not")),
    );
    if json.properties.station().is_some() && !is_official {
        found.push(UNREADABLE.at("id", "the game loads no station styles but its own"));
    }
    let needed = images_needed(&json.properties);
    if images.len() < needed && images.absent_count() == 0 {
        found.push(
            TOO_FEW_IMAGES
                .at("images", format_args!("it has {} images, and its type and flags need {needed}", images.len())),
        );
    }
    let is_meant_unseen = format!("{} {}", json.id, json.name()).to_lowercase().contains("invisible");
    if !sprites(&images.table, found)
        && needed > 0
        && images.len() >= needed
        && images.absent_count() == 0
        && !is_meant_unseen
    {
        found.push(DRAWS_NOTHING.at("images", "no image has a pixel"));
    }
}

/// What is wrong between objects, as the position of each object concerned and its finding.
pub fn together(
    all: &[(&str, &ObjectJson, bool)],
    is_elsewhere: impl Fn(&parkforge_park::ObjectRef) -> bool,
) -> Vec<(usize, Finding)> {
    let (mut ids, mut names, mut found) = (HashMap::new(), HashMap::new(), Vec::new());
    for (index, &(file, json, is_dat)) in all.iter().enumerate() {
        // A DAT has no id of its own, so it cannot clash with its bundle.
        if let Some(other) = (!is_dat).then(|| ids.insert(json.id.as_str(), file)).flatten() {
            found.push((index, ID_CLASH.at("id", format_args!("{other} has the id {} too", json.id))));
        } else if let Some(header) = json.dat_header()
            // A bundle that stands in for a DAT has that DAT's very header.
            && let Some((other, _)) = names.insert(header.name.0, (file, header)).filter(|other| other.1 != header)
        {
            found.push((index, DAT_NAME_CLASH.at("", format_args!("{other} has the DAT name {header} too"))));
        }
    }
    for (index, (_, json, _)) in all.iter().enumerate() {
        let is_absent = |entry: &&String| match ObjectHeader::from_group_entry(entry) {
            Some(header) => {
                !names.contains_key(&header.name.0) && !is_elsewhere(&parkforge_park::ObjectRef::Dat { header })
            }
            None => !ids.contains_key(entry.as_str()) && !is_elsewhere(&parkforge_park::ObjectRef::json(entry)),
        };
        let absent: Vec<_> =
            json.properties.scenery_group().into_iter().flat_map(|group| &group.entries).filter(is_absent).collect();
        let finding = |first| {
            GROUP_LISTS_ABSENT
                .at("properties.entries", format_args!("{} entries are not found, the first {first}", absent.len()))
        };
        found.extend(absent.first().map(|first| (index, finding(first))));
    }
    found
}
