//! Small and large scenery, walls, banners and their groups.

use super::NO_SCROLLING;
use crate::Cursor;
use crate::typed::records;

records! {
    /// Scenery on one tile or a part of one.
    pub struct SmallScenery {
        /// In pounds.
        price: i16 = "price",
        /// In pounds, and negative for a refund.
        removal_price: i16 = "removalPrice",
        cursor: Cursor = "cursor" or Cursor::STATUE_DOWN,
        /// In pixels, 8 to a height step.
        height: u8 = "height",
        /// See [`SmallScenery::quarters`] and [`SmallScenery::is_diagonal`].
        shape: String = "shape",
        /// The id of the group that it joins, or empty.
        scenery_group: String = "sceneryGroup",
        is_centred: bool = "SMALL_SCENERY_FLAG_VOFFSET_CENTRE",
        requires_flat_surface: bool = "requiresFlatSurface",
        is_rotatable: bool = "isRotatable",
        is_animated: bool = "isAnimated",
        can_wither: bool = "canWither",
        can_be_watered: bool = "canBeWatered",
        has_overlay_image: bool = "hasOverlayImage",
        has_glass: bool = "hasGlass",
        has_primary_colour: bool = "hasPrimaryColour",
        has_secondary_colour: bool = "hasSecondaryColour",
        has_tertiary_colour: bool = "hasTertiaryColour",
        is_fountain: bool = "SMALL_SCENERY_FLAG_FOUNTAIN_SPRAY_1",
        is_cupid_fountain: bool = "SMALL_SCENERY_FLAG_FOUNTAIN_SPRAY_4",
        is_clock: bool = "isClock",
        is_swamp_goo: bool = "SMALL_SCENERY_FLAG_SWAMP_GOO",
        flag_17: bool = "SMALL_SCENERY_FLAG17",
        is_stackable: bool = "isStackable",
        prohibit_walls: bool = "prohibitWalls",
        has_no_supports: bool = "hasNoSupports",
        is_visible_when_zoomed: bool = "SMALL_SCENERY_FLAG_VISIBLE_WHEN_ZOOMED",
        is_cogwheel: bool = "SMALL_SCENERY_FLAG_COG",
        allow_supports_above: bool = "allowSupportsAbove",
        supports_have_primary_colour: bool = "supportsHavePrimaryColour",
        flag_27: bool = "SMALL_SCENERY_FLAG27",
        is_tree: bool = "isTree",
        animation_delay: u16 = "animationDelay",
        animation_mask: u16 = "animationMask",
        num_frames: u16 = "numFrames",
        frame_offsets: Option<Vec<u8>> = "frameOffsets",
    }

    /// Scenery on several tiles.
    pub struct LargeScenery {
        /// In pounds.
        price: i16 = "price",
        /// In pounds, and negative for a refund.
        removal_price: i16 = "removalPrice",
        cursor: Cursor = "cursor" or Cursor::STATUE_DOWN,
        scrolling_mode: u8 = "scrollingMode" or NO_SCROLLING,
        /// The id of the group that it joins, or empty.
        scenery_group: String = "sceneryGroup",
        has_primary_colour: bool = "hasPrimaryColour",
        has_secondary_colour: bool = "hasSecondaryColour",
        has_tertiary_colour: bool = "hasTertiaryColour",
        is_animated: bool = "isAnimated",
        is_photogenic: bool = "isPhotogenic",
        is_tree: bool = "isTree",
        tiles: Vec<Tile> = "tiles",
        font: Option<Font> = "3dFont",
    }

    /// One tile of large scenery. Lengths are in map units, 32 to a tile.
    pub struct Tile {
        x: i16 = "x",
        y: i16 = "y",
        z: i16 = "z",
        clearance: i16 = "clearance",
        has_supports: bool = "hasSupports",
        allow_supports_above: bool = "allowSupportsAbove",
        /// A bit for each quarter that it fills.
        corners: u8 = "corners" or 15,
        /// A bit for each edge that allows a wall.
        walls: u8 = "walls",
    }

    /// The letters of a sign with raised text.
    pub struct Font {
        offsets: Vec<Point> = "offsets",
        max_width: u16 = "maxWidth",
        num_images: u16 = "numImages",
        is_vertical: bool = "isVertical",
        is_two_line: bool = "isTwoLine",
        /// By character code.
        glyphs: Vec<Glyph> = "glyphs",
    }

    /// An offset in pixels.
    pub struct Point {
        x: i16 = "x",
        y: i16 = "y",
    }

    /// One raised letter.
    pub struct Glyph {
        image: u8 = "image",
        width: u8 = "width",
        height: u8 = "height",
    }

    /// A wall, fence or door on the edge of a tile.
    pub struct Wall {
        /// In tenths of a pound.
        price: i64 = "price",
        cursor: Cursor = "cursor" or Cursor::FENCE_DOWN,
        /// In height steps.
        height: u8 = "height",
        scrolling_mode: u8 = "scrollingMode" or NO_SCROLLING,
        /// The id of the group that it joins, or empty.
        scenery_group: String = "sceneryGroup",
        has_primary_colour: bool = "hasPrimaryColour",
        has_secondary_colour: bool = "hasSecondaryColour",
        has_tertiary_colour: bool = "hasTertiaryColour",
        /// An older spelling, which [`Wall::tertiary_colour`] takes in.
        has_ternary_colour: bool = "hasTernaryColour",
        is_allowed_on_slope: bool = "isAllowedOnSlope",
        has_glass: bool = "hasGlass",
        is_double_sided: bool = "isDoubleSided",
        /// An older spelling, which [`Wall::double_sided`] takes in.
        is_banner: bool = "isBanner",
        is_door: bool = "isDoor",
        is_long_door_animation: bool = "isLongDoorAnimation",
        is_opaque: bool = "isOpaque",
        /// Official objects have it, and the game does not read it.
        is_transparent: bool = "isTransparent",
        is_animated: bool = "isAnimated",
        door_sound: u8 = "doorSound",
    }

    /// A sign across a path.
    pub struct Banner {
        /// In tenths of a pound.
        price: i64 = "price",
        scrolling_mode: u8 = "scrollingMode",
        has_primary_colour: bool = "hasPrimaryColour",
        /// The id of the group that it joins, or empty.
        scenery_group: String = "sceneryGroup",
    }

    /// A tab of the scenery window.
    pub struct SceneryGroup {
        priority: u8 = "priority" or 40,
        /// Ids, or DAT objects as [`ObjectHeader::group_entry`](crate::ObjectHeader::group_entry) writes them.
        entries: Vec<String> = "entries",
    }
}

impl SmallScenery {
    /// How many quarters of the tile it fills, 1 to 4.
    pub fn quarters(&self) -> u8 {
        match self.shape.get(..3) {
            Some("2/4") => 2,
            Some("3/4") => 3,
            Some("4/4") => 4,
            _ => 1,
        }
    }

    /// Whether it stands across the tile from corner to corner.
    pub fn is_diagonal(&self) -> bool {
        self.shape.get(3..) == Some("+D")
    }
}

impl Wall {
    /// Whether it has a third colour, by either spelling.
    pub fn tertiary_colour(&self) -> bool {
        self.has_tertiary_colour || self.has_ternary_colour
    }

    /// Whether each side has its own images, by either spelling.
    pub fn double_sided(&self) -> bool {
        self.is_double_sided || self.is_banner
    }

    /// Whether it is drawn in its primary colour, which any other colour implies.
    pub fn is_recoloured(&self) -> bool {
        self.has_primary_colour || self.has_secondary_colour || self.tertiary_colour()
    }
}
