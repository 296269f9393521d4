//! Banners, paths, path additions, park entrances and water, both ways.

use parkforge_dat::{self as dat, BannerFlags, FootpathFlags, PathAdditionFlags, WaterFlags};
use parkforge_g1::{ImageTable, Sprite};
use parkforge_parkobj::{self as json, Cursor, Palette, RenderAs, SupportType};
use parkforge_stream::Result;

use crate::Report;
use crate::mirror::{Mirror, mirror, mirror_flags};
use crate::naming::group_header;
use crate::scenery::name_cursor;

/// The game puts every DAT banner and path addition here, whatever group the DAT names.
const PATH_GROUP: &str = "rct2.scenery_group.scgpathx";

mirror!(dat::Banner, json::Banner { scrolling_mode, price });
mirror_flags!(BannerFlags, json::Banner { PRIMARY_COLOUR => has_primary_colour });

mirror!(dat::Footpath, json::Footpath { support_type, scrolling_mode });
mirror_flags!(FootpathFlags, json::Footpath {
    SUPPORT_IMAGES => has_support_images, ELEVATED_IMAGES => has_elevated_path_images, EDITOR_ONLY => editor_only,
    NO_SLOPE_RAILINGS => no_slope_railings,
});

mirror!(dat::PathAddition, json::PathAddition { draw_type => render_as, cursor, price });
mirror_flags!(PathAdditionFlags, json::PathAddition {
    BIN => is_bin, BENCH => is_bench, BREAKABLE => is_breakable, LAMP => is_lamp,
    WATER_FOUNTAIN => is_jumping_fountain_water, SNOW_FOUNTAIN => is_jumping_fountain_snow, TELEVISION => is_television,
} unless { NOT_ON_QUEUES => is_allowed_on_queue, NOT_ON_SLOPES => is_allowed_on_slope });

mirror!(dat::ParkEntrance, json::ParkEntrance { scrolling_mode, text_height });
mirror_flags!(WaterFlags, json::Water { DUCKS => allow_ducks });

fn path_group(id: &str, report: &mut Report) -> dat::ObjectHeader {
    if id != PATH_GROUP {
        report.warn("OpenRCT2 puts a DAT of this type on the tab of signs and items for footpaths");
    }
    group_header(id, report)
}

pub fn banner_to_json(dat: &dat::Banner) -> json::Banner {
    let mut json = json::Banner { scenery_group: PATH_GROUP.into(), ..dat.mirrored() };
    dat.flags.give(&mut json);
    json
}

pub fn banner_to_dat(json: &json::Banner, report: &mut Report) -> Result<dat::Banner> {
    let group = path_group(&json.scenery_group, report);
    Ok(dat::Banner { flags: Mirror::taken(json)?, group, ..Mirror::taken(json)? })
}

pub fn footpath_to_json(dat: &dat::Footpath, report: &mut Report) -> json::Footpath {
    let mut json: json::Footpath = dat.mirrored();
    dat.flags.give(&mut json);
    if json.support_type.name().is_none() {
        report.warn(format!("support type {} does not exist; it becomes boxes", dat.support_type));
        json.support_type = SupportType::BOX;
    }
    json
}

pub fn footpath_to_dat(json: &json::Footpath) -> Result<dat::Footpath> {
    Ok(dat::Footpath { flags: Mirror::taken(json)?, ..Mirror::taken(json)? })
}

pub fn addition_to_json(dat: &dat::PathAddition, report: &mut Report) -> json::PathAddition {
    let mut json = json::PathAddition { scenery_group: PATH_GROUP.into(), ..dat.mirrored() };
    dat.flags.give(&mut json);
    name_cursor(&mut json.cursor, Cursor::LAMPPOST_DOWN, report);
    if json.render_as.name().is_none() {
        report.warn(format!("draw type {} does not exist; it is drawn as a lamp", dat.draw_type));
        json.render_as = RenderAs::LAMP;
    }
    json.kept.state("renderAs");
    json
}

pub fn addition_to_dat(json: &json::PathAddition, report: &mut Report) -> Result<dat::PathAddition> {
    let group = path_group(&json.scenery_group, report);
    Ok(dat::PathAddition { flags: Mirror::taken(json)?, group, ..Mirror::taken(json)? })
}

/// Moves the usual seven palettes out of `images`. Any other table stays as it is, which the game reads as well.
pub fn water_to_json(dat: &dat::Water, images: &mut ImageTable) -> json::Water {
    let palette = |sprite: Sprite| {
        let first = u16::try_from(sprite.element.x).ok().filter(|_| sprite.element.is_palette())?;
        Some(Palette::new(first, sprite.colours().ok()?))
    };
    let mut json: json::Water = dat.flags.mirrored();
    if images.len() == json::Water::PALETTES.len()
        && let Some(palettes) = images.iter().map(palette).collect::<Option<Vec<_>>>()
    {
        json.palettes = json::Water::PALETTES.into_iter().map(String::from).zip(palettes).collect();
        *images = ImageTable::default();
    }
    json
}

/// Adds the palettes to `images`.
pub fn water_to_dat(json: &json::Water, images: &mut ImageTable) -> Result<dat::Water> {
    for palette in json::Water::PALETTES.iter().filter_map(|name| json.palettes.get(*name)) {
        images.push(&Sprite::palette(palette.index.cast_signed(), &palette.rgb().collect::<Vec<_>>())?)?;
    }
    Ok(dat::Water { flags: Mirror::taken(json)?, ..Default::default() })
}
