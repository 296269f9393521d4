//! Paths, what stands on them, and the ways into parks and rides.

use super::NO_SCROLLING;
use crate::typed::records;
use crate::{Colour, Cursor, RenderAs, SupportType};

records! {
    /// A path of RCT2: surface, queue and railings in one. The game reads these only from a DAT.
    pub struct Footpath {
        support_type: SupportType = "supportType",
        scrolling_mode: u8 = "scrollingMode",
        has_support_images: bool = "hasSupportImages",
        has_elevated_path_images: bool = "hasElevatedPathImages",
        editor_only: bool = "editorOnly",
        no_slope_railings: bool = "noSlopeRailings",
    }

    /// The paving of a path or queue.
    pub struct FootpathSurface {
        is_queue: bool = "isQueue",
        editor_only: bool = "editorOnly",
        no_slope_railings: bool = "noSlopeRailings",
    }

    /// The fences and supports of a path.
    pub struct FootpathRailings {
        support_type: SupportType = "supportType",
        scrolling_mode: u8 = "scrollingMode",
        colour: Option<Colour> = "colour",
        has_support_images: bool = "hasSupportImages",
        has_elevated_path_images: bool = "hasElevatedPathImages",
        no_queue_banner: bool = "noQueueBanner",
    }

    /// A lamp, bin, bench, fountain or screen.
    pub struct PathAddition {
        render_as: RenderAs = "renderAs",
        cursor: Cursor = "cursor" or Cursor::LAMPPOST_DOWN,
        /// In tenths of a pound.
        price: i64 = "price",
        /// The id of the group that it joins, or empty.
        scenery_group: String = "sceneryGroup",
        is_bin: bool = "isBin",
        is_bench: bool = "isBench",
        is_breakable: bool = "isBreakable",
        is_lamp: bool = "isLamp",
        is_jumping_fountain_water: bool = "isJumpingFountainWater",
        is_jumping_fountain_snow: bool = "isJumpingFountainSnow",
        is_allowed_on_queue: bool = "isAllowedOnQueue",
        is_allowed_on_slope: bool = "isAllowedOnSlope",
        is_television: bool = "isTelevision",
    }

    /// The gate of a park.
    pub struct ParkEntrance {
        scrolling_mode: u8 = "scrollingMode",
        text_height: u8 = "textHeight",
    }

    /// A style of ride entrance, exit and platform.
    pub struct Station {
        height: i32 = "height",
        scrolling_mode: u8 = "scrollingMode" or NO_SCROLLING,
        has_primary_colour: bool = "hasPrimaryColour",
        has_secondary_colour: bool = "hasSecondaryColour",
        is_transparent: bool = "isTransparent",
        no_platforms: bool = "noPlatforms",
        has_shelter: bool = "hasShelter",
    }
}
