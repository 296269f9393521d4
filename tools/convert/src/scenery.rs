//! Small scenery, walls and scenery groups, both ways.

use parkforge_dat::{self as dat, ObjectHeader, SmallFlags, WallFlags};
use parkforge_parkobj::{self as json, Cursor, Source};
use parkforge_stream::{Result, ensure};

use crate::mirror::{Mirror, mirror, mirror_flags};
use crate::naming::{group_header, official_header};
use crate::report::some_of;
use crate::{Naming, Report};

/// In a DAT, anything taller is a tree.
const TREE_HEIGHT: u8 = 64;

mirror!(dat::SmallScenery, json::SmallScenery {
    height, cursor, price, removal_price, animation_delay, animation_mask, frames => num_frames,
});

mirror_flags!(SmallFlags, json::SmallScenery {
    CENTRED => is_centred, NEEDS_FLAT_GROUND => requires_flat_surface, ROTATABLE => is_rotatable,
    ANIMATED => is_animated, WITHERS => can_wither, WATERABLE => can_be_watered, OVERLAY => has_overlay_image,
    GLASS => has_glass, PRIMARY_COLOUR => has_primary_colour, FOUNTAIN => is_fountain,
    CUPID_FOUNTAIN => is_cupid_fountain, CLOCK => is_clock, SWAMP_GOO => is_swamp_goo, FLAG_17 => flag_17,
    STACKABLE => is_stackable, NO_WALLS => prohibit_walls, SECONDARY_COLOUR => has_secondary_colour,
    NO_SUPPORTS => has_no_supports, VISIBLE_WHEN_ZOOMED => is_visible_when_zoomed, COGWHEEL => is_cogwheel,
    SUPPORTS_ABOVE => allow_supports_above, PAINTED_SUPPORTS => supports_have_primary_colour, FLAG_27 => flag_27,
    TREE => is_tree, TERTIARY_COLOUR => has_tertiary_colour,
});

mirror!(dat::Wall, json::Wall { cursor, height, price, scrolling_mode });

mirror_flags!(WallFlags, json::Wall {
    GLASS => has_glass, DOUBLE_SIDED => is_double_sided, DOOR => is_door, LONG_DOOR_ANIMATION => is_long_door_animation,
    SECONDARY_COLOUR => has_secondary_colour, TERTIARY_COLOUR => has_tertiary_colour, OPAQUE => is_opaque,
    ANIMATED => is_animated,
} unless { NOT_ON_SLOPES => is_allowed_on_slope });

/// Replaces a cursor that JSON has no name for.
pub fn name_cursor(cursor: &mut Cursor, usual: Cursor, report: &mut Report) {
    if cursor.name().is_none() {
        report.warn(format!("cursor {} has no name in JSON; it becomes {usual:?}", cursor.0));
        *cursor = usual;
    }
}

pub fn small_to_json(dat: &dat::SmallScenery, naming: &Naming, report: &mut Report) -> json::SmallScenery {
    let mut json: json::SmallScenery = dat.mirrored();
    dat.flags.give(&mut json);
    name_cursor(&mut json.cursor, Cursor::STATUE_DOWN, report);
    json.scenery_group = naming.group_id(&dat.group, report);
    json.is_tree |= dat.height > TREE_HEIGHT;
    json.frame_offsets = dat.flags.has(SmallFlags::FRAME_OFFSETS).then(|| dat.frame_offsets.clone());
    let bits = [SmallFlags::FULL_TILE, SmallFlags::HALF_TILE, SmallFlags::THREE_QUARTERS].map(|bit| dat.flags.has(bit));
    let quarters = match bits {
        [false, ..] => 1,
        [true, true, _] => 2,
        [true, false, true] => 3,
        [true, false, false] => 4,
    };
    json.shape = format!("{quarters}/4{}", if dat.flags.has(SmallFlags::DIAGONAL) { "+D" } else { "" });
    if bits != shape_bits(quarters) {
        report.warn(format!("its flags give it two shapes at once; it becomes {}", json.shape));
    }
    json
}

/// Full tile, half tile and three quarters.
fn shape_bits(quarters: u8) -> [bool; 3] {
    [quarters > 1, quarters == 2, quarters == 3]
}

pub fn small_to_dat(json: &json::SmallScenery, report: &mut Report) -> Result<dat::SmallScenery> {
    let mut flags = SmallFlags::taken(json)?;
    let shape = [SmallFlags::FULL_TILE, SmallFlags::HALF_TILE, SmallFlags::THREE_QUARTERS];
    shape.into_iter().zip(shape_bits(json.quarters())).for_each(|(bit, on)| flags.set(bit, on));
    flags.set(SmallFlags::DIAGONAL, json.is_diagonal());
    flags.set(SmallFlags::TREE, json.is_tree && json.height <= TREE_HEIGHT);
    if !json.is_tree && json.height > TREE_HEIGHT {
        report.warn(format!("in a DAT, scenery taller than {TREE_HEIGHT} counts as a tree"));
    }
    let frame_offsets = json.frame_offsets.clone().unwrap_or_default();
    flags.set(SmallFlags::FRAME_OFFSETS, !frame_offsets.is_empty());
    let group = group_header(&json.scenery_group, report);
    Ok(dat::SmallScenery { flags, frame_offsets, group, ..Mirror::taken(json)? })
}

pub fn wall_to_json(dat: &dat::Wall, header: &ObjectHeader, naming: &Naming, report: &mut Report) -> json::Wall {
    /// The game gives this door its sound by name, which a bundle has to say itself.
    const SILENT_DOOR: &[u8; 8] = b"XXWLBR03";
    let (mut json, flags): (json::Wall, _) = (dat.mirrored(), dat.flags());
    flags.give(&mut json);
    name_cursor(&mut json.cursor, Cursor::FENCE_DOWN, report);
    json.scenery_group = naming.group_id(&dat.group, report);
    let sound = u8::from(flags.has(WallFlags::DOOR_SOUND_1)) + 2 * u8::from(flags.has(WallFlags::DOOR_SOUND_2));
    json.door_sound = if header.name.0 == *SILENT_DOOR { 1 } else { sound };
    let (recoloured, hidden) = (flags.has(WallFlags::RECOLOURED), flags.has(WallFlags::HIDE_PRIMARY_PICKER));
    let others = json.has_secondary_colour || json.has_tertiary_colour;
    json.has_primary_colour = recoloured && !(hidden && others);
    if recoloured && hidden && !others {
        report.warn("JSON cannot hide a wall's only colour picker; the picker is shown");
    } else if others && !recoloured {
        report.warn("JSON cannot give a wall a second or third colour without the first; it gets all");
    }
    json
}

pub fn wall_to_dat(json: &json::Wall, report: &mut Report) -> Result<dat::Wall> {
    let mut flags = WallFlags::taken(json)?;
    flags.set(WallFlags::TERTIARY_COLOUR, json.tertiary_colour());
    flags.set(WallFlags::DOUBLE_SIDED, json.double_sided());
    flags.set(WallFlags::RECOLOURED, json.is_recoloured());
    flags.set(WallFlags::HIDE_PRIMARY_PICKER, json.is_recoloured() && !json.has_primary_colour);
    flags.set(WallFlags::DOOR_SOUND_1, json.door_sound & 1 != 0);
    flags.set(WallFlags::DOOR_SOUND_2, json.door_sound & 2 != 0);
    let mut dat = dat::Wall { group: group_header(&json.scenery_group, report), ..Mirror::taken(json)? };
    dat.set_flags(flags);
    Ok(dat)
}

pub fn group_to_json(dat: &dat::SceneryGroup, report: &mut Report) -> json::SceneryGroup {
    let unnamed: Vec<_> = dat.entries.iter().filter(|entry| entry.group_entry().is_none()).collect();
    if !unnamed.is_empty() {
        report.warn(format!("JSON cannot hold the names of its members {}; they are left out", some_of(&unnamed)));
    }
    if dat.costumes != 0 {
        report.note("its entertainers' costumes are left out; OpenRCT2 has objects for those");
    }
    let entries = dat.entries.iter().filter_map(ObjectHeader::group_entry).collect();
    json::SceneryGroup { priority: dat.priority, entries, ..Default::default() }
}

pub fn group_to_dat(json: &json::SceneryGroup, report: &mut Report) -> Result<dat::SceneryGroup> {
    let (mut entries, mut unnamed) = (Vec::new(), Vec::new());
    for entry in &json.entries {
        match ObjectHeader::from_group_entry(entry).or_else(|| official_header(entry)) {
            Some(header) => entries.push(header),
            None => unnamed.push(entry),
        }
    }
    ensure!(unnamed.is_empty() || !entries.is_empty(), "a DAT can name none of its members: {}", some_of(&unnamed));
    if !unnamed.is_empty() {
        report.warn(format!("a DAT cannot name its members {}; they are left out", some_of(&unnamed)));
    }
    if entries.iter().any(|entry| entry.source() == Source::CUSTOM) {
        report.note("JSON keeps no checksums of its custom members; OpenRCT2 finds them by name, and RCT2 does not");
    }
    Ok(dat::SceneryGroup { priority: json.priority, entries, ..Default::default() })
}
