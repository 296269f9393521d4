//! Large scenery, both ways.

use std::ops::RangeInclusive;

use parkforge_dat::{self as dat, FontFlags, LargeFlags, TileFlags};
use parkforge_g1::{ImageTable, palette};
use parkforge_parkobj::{self as json, Cursor};
use parkforge_stream::Result;

use crate::mirror::{Mirror, mirror, mirror_flags};
use crate::naming::group_header;
use crate::scenery::name_cursor;
use crate::{Naming, Report};

mirror!(dat::LargeScenery, json::LargeScenery { cursor, price, removal_price, scrolling_mode });

mirror_flags!(LargeFlags, json::LargeScenery {
    PRIMARY_COLOUR => has_primary_colour, SECONDARY_COLOUR => has_secondary_colour, ANIMATED => is_animated,
    PHOTOGENIC => is_photogenic, TREE => is_tree, TERTIARY_COLOUR => has_tertiary_colour,
});

mirror!(dat::Tile, json::Tile { x, y, z, clearance });
mirror_flags!(TileFlags, json::Tile { SUPPORTS_ABOVE => allow_supports_above } unless { NO_SUPPORTS => has_supports });
mirror!(dat::Font, json::Font { max_width, images => num_images });
mirror_flags!(FontFlags, json::Font { VERTICAL => is_vertical, TWO_LINES => is_two_line });
mirror!(dat::Glyph, json::Glyph { image, width, height });

pub fn to_json(
    dat: &dat::LargeScenery,
    images: &ImageTable,
    naming: &Naming,
    report: &mut Report,
) -> json::LargeScenery {
    let mut json: json::LargeScenery = dat.mirrored();
    dat.flags.give(&mut json);
    name_cursor(&mut json.cursor, Cursor::STATUE_DOWN, report);
    json.scenery_group = naming.group_id(&dat.group, report);
    json.tiles = dat.tiles.iter().map(tile_to_json).collect();
    json.font = dat.font.as_deref().map(font_to_json);
    // A DAT is recoloured even without a picker. That matters only where its art has the colours.
    for (has, name, range) in colours(&mut json) {
        if !*has && uses(images, range) {
            *has = true;
            report
                .warn(format!("JSON cannot hide the {name} colour's picker; it is shown, so that the colour applies"));
        }
    }
    if dat.flags.has_all(LargeFlags::PRIMARY_COLOUR | LargeFlags::HIDE_PRIMARY_PICKER) {
        report.warn("JSON cannot hide the primary colour's picker; it is shown");
    }
    json
}

pub fn to_dat(json: &json::LargeScenery, images: &ImageTable, report: &mut Report) -> Result<dat::LargeScenery> {
    for (has, name, range) in colours(&mut json.clone()) {
        if !*has && uses(images, range) {
            report.warn(format!("a DAT is always recoloured, so its art in the {name} colour's shades will change"));
        }
    }
    let mut flags = LargeFlags::taken(json)?;
    flags.set(LargeFlags::FONT, json.font.is_some());
    let font = json.font.as_ref().map(font_to_dat).transpose()?.map(Box::new);
    let tile = |(index, tile)| tile_to_dat(tile).map_err(|error| error.in_item(index).in_field("tiles"));
    let tiles = json.tiles.iter().enumerate().map(tile).collect::<Result<_>>()?;
    let group = group_header(&json.scenery_group, report);
    Ok(dat::LargeScenery { flags, font, tiles, group, ..Mirror::taken(json)? })
}

fn colours(json: &mut json::LargeScenery) -> [(&mut bool, &'static str, RangeInclusive<u8>); 2] {
    [
        (&mut json.has_primary_colour, "primary", palette::PRIMARY),
        (&mut json.has_secondary_colour, "secondary", palette::SECONDARY),
    ]
}

/// Whether any sprite has one of these indices. A damaged one counts as far as it can be read.
fn uses(images: &ImageTable, range: RangeInclusive<u8>) -> bool {
    let (first, span) = (*range.start(), range.end() - range.start());
    let in_range = |index: &u8| index.wrapping_sub(first) <= span;
    // Sprites may share data, and so be far more pixels than the file has bytes. Those count as using everything.
    let mut budget = parkforge_stream::limits::IMAGE_PIXELS;
    images.iter().any(|sprite| {
        let mut found = false;
        (0..sprite.element.size().1).any(|y| {
            let read =
                sprite.row(y, |_, pixels| found |= pixels.iter().fold(false, |any, index| any | in_range(index)));
            budget = budget.saturating_sub(sprite.element.size().0);
            found || budget == 0 || read.is_err()
        }) && (found || budget == 0)
    })
}

fn tile_to_json(dat: &dat::Tile) -> json::Tile {
    let (walls, corners) = (dat.walls_and_corners & 0x0F, dat.walls_and_corners >> 4);
    let mut json = json::Tile { walls, corners, ..dat.mirrored() };
    dat.flags.give(&mut json);
    ["x", "y"].into_iter().for_each(|key| json.kept.state(key));
    json
}

fn tile_to_dat(json: &json::Tile) -> Result<dat::Tile> {
    let walls_and_corners = json.walls & 0x0F | json.corners << 4;
    Ok(dat::Tile { flags: Mirror::taken(json)?, walls_and_corners, ..Mirror::taken(json)? })
}

fn font_to_json(dat: &dat::Font) -> json::Font {
    let offsets = dat.offsets.iter().map(|&[x, y]| json::Point { x, y, ..Default::default() }).collect();
    let mut json = json::Font { offsets, glyphs: dat.glyphs.iter().map(Mirror::mirrored).collect(), ..dat.mirrored() };
    dat.flags.give(&mut json);
    json
}

fn font_to_dat(json: &json::Font) -> Result<dat::Font> {
    let mut dat = dat::Font { flags: Mirror::taken(json)?, ..Mirror::taken(json)? };
    dat.offsets.iter_mut().zip(&json.offsets).for_each(|(offset, point)| *offset = [point.x, point.y]);
    dat.glyphs.iter_mut().zip(&json.glyphs).try_for_each(|(glyph, given)| glyph.take(given))?;
    Ok(dat)
}
