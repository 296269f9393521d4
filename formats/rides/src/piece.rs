//! What a piece of track is: its ends, tiles, flags and price.

mod footprints;
mod table;

use parkforge_stream::newtype;

use crate::sets::{enumeration, flags};
use crate::{Heading, Path};

newtype!(
    /// The kind of a piece of track, as `.park` files number it.
    pub struct TrackType(u16)
);

impl TrackType {
    /// How many kinds there are.
    pub const COUNT: usize = 350;

    /// The piece, unless the number is unknown.
    #[inline]
    pub fn piece(self) -> Option<&'static Piece> {
        table::PIECES.get(usize::from(self.0))
    }

    /// A station platform.
    pub fn is_station(self) -> bool {
        matches!(self, Self::END_STATION | Self::BEGIN_STATION | Self::MIDDLE_STATION)
    }

    /// A brake that trims speed.
    pub fn is_brakes(self) -> bool {
        matches!(self, Self::BRAKES | Self::DIAG_BRAKES | Self::DOWN_25_BRAKES | Self::DIAG_DOWN_25_BRAKES)
    }

    /// A brake that ends a block section.
    pub fn is_block_brakes(self) -> bool {
        matches!(self, Self::BLOCK_BRAKES | Self::DIAG_BLOCK_BRAKES)
    }

    /// A booster.
    pub fn is_booster(self) -> bool {
        matches!(self, Self::BOOSTER | Self::DIAG_BOOSTER)
    }

    /// Whether its tile elements store a speed.
    pub fn has_speed(self) -> bool {
        self.is_brakes() || self.is_block_brakes() || self.is_booster()
    }

    /// A tube on a slide, or the water channel of a water coaster.
    pub fn is_covered(self) -> bool {
        (Self::FLAT_COVERED..=Self::RIGHT_QUARTER_TURN_3_TILES_COVERED).contains(&self)
    }

    /// A turntable of the reverser coaster.
    pub fn is_reverser(self) -> bool {
        matches!(self, Self::LEFT_REVERSER | Self::RIGHT_REVERSER)
    }

    /// A full vertical loop.
    pub fn is_vertical_loop(self) -> bool {
        matches!(self, Self::LEFT_VERTICAL_LOOP | Self::RIGHT_VERTICAL_LOOP)
    }

    /// A hole of mini golf.
    pub fn is_golf_hole(self) -> bool {
        (Self::MINI_GOLF_HOLE_A..=Self::MINI_GOLF_HOLE_E).contains(&self)
    }

    /// The floor of a flat ride, stall or maze, which no car runs along.
    pub fn is_floor(self) -> bool {
        self == Self::MAZE || (Self::FLAT_TRACK_1X4_A..=Self::FLAT_TRACK_3X3).contains(&self)
    }

    /// Whether a block section ends on this piece, given whether it has a chain.
    pub fn ends_block(self, chain: bool) -> bool {
        match self {
            Self::END_STATION | Self::CABLE_LIFT_HILL | Self::BLOCK_BRAKES | Self::DIAG_BLOCK_BRAKES => true,
            Self::UP_25_TO_FLAT | Self::UP_60_TO_FLAT | Self::DIAG_UP_25_TO_FLAT | Self::DIAG_UP_60_TO_FLAT => chain,
            _ => false,
        }
    }
}

/// One kind of track piece, facing direction 0.
#[derive(Debug)]
pub struct Piece {
    /// Its number.
    pub id: TrackType,
    /// The name of its [`TrackType`] constant.
    pub name: &'static str,
    /// What a ride type must support to build it.
    pub group: TrackGroup,
    /// Its price, in 65536ths of the ride type's price for a straight.
    pub price: u32,
    /// The length that the game counts when it works out how many powered vehicles fit.
    pub nominal_length: u8,
    /// Where it begins.
    pub begin: End,
    /// Where it ends.
    pub end: End,
    /// The tile it leaves from, relative to its first, in map units.
    pub last_tile: [i16; 2],
    /// What it is and allows.
    pub flags: PieceFlags,
    /// Its mirror image.
    pub mirror: TrackType,
    /// Its tiles, by sequence number.
    pub tiles: &'static [PieceTile],
    pub(crate) run: Run,
    pub(crate) vertical: &'static [Bend],
    pub(crate) lateral: &'static [Bend],
}

impl Piece {
    /// Every piece, by id.
    pub fn all() -> &'static [Piece] {
        &table::PIECES
    }

    /// The piece with this name, in any letter case.
    pub fn by_name(name: &str) -> Option<&'static Piece> {
        Self::all().iter().find(|piece| piece.name.eq_ignore_ascii_case(name))
    }

    /// The line that cars follow.
    #[inline]
    pub fn path(&self) -> &'static Path {
        Path::of(self)
    }

    /// Whether a station starts on it: a platform, a tower base, or the floor of a flat ride.
    pub fn is_origin(&self) -> bool {
        self.tiles.first().is_some_and(|tile| tile.flags.has(TileFlags::ORIGIN))
    }

    /// The height of its first tile above its lowest point.
    pub fn first_tile_z(&self) -> i16 {
        self.tiles.first().map_or(0, |tile| tile.z)
    }
}

/// One end of a piece. Two pieces fit where one's end equals the other's beginning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    /// The way a car travels there.
    pub heading: Heading,
    /// The height, on the scale of [`PieceTile::z`].
    pub z: i16,
    /// The slope.
    pub slope: Slope,
    /// The bank.
    pub bank: Bank,
}

/// The slope at the end of a piece, by the game's nominal angles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Slope {
    Flat,
    Up25,
    Up60,
    Up90,
    Down25,
    Down60,
    Down90,
}

/// The bank at the end of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Bank {
    Level,
    Left,
    Right,
    UpsideDown,
}

impl Bank {
    /// The same bank on the hanging track of a flying coaster, where level and upside down trade places.
    pub fn flipped(self) -> Self {
        match self {
            Self::Level => Self::UpsideDown,
            Self::UpsideDown => Self::Level,
            banked => banked,
        }
    }
}

/// One tile of a piece.
#[derive(Clone, Copy, Debug)]
pub struct PieceTile {
    /// Map units from the first tile.
    pub x: i16,
    /// Map units from the first tile.
    pub y: i16,
    /// The height of its base.
    pub z: i16,
    /// The height it takes up, before the ride type's own clearance is added.
    pub clearance: u8,
    /// The quarters of the tile that it covers, a bit each.
    pub quarters: u8,
    /// The quarters where it is raised by its slope.
    pub raised_quarters: u8,
    /// The sides where a wall may stand, a bit a direction.
    pub wall_sides: u8,
    /// The sides where an entrance, an exit or a path may join.
    pub entrance_sides: u8,
    /// What else holds of it.
    pub flags: TileFlags,
}

/// What a piece's computed path is scaled to, so that cars take as long over it and gain as much speed on it as in the
/// game. Where a figure is 0 the geometry alone decides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    /// Saved cars count their progress in these.
    pub steps: u16,
    /// In 256s of the game's distance unit.
    pub length: u16,
    /// The length weighted by the sine of the pitch, up or down.
    pub climb: u16,
}

/// How sharply a piece bends from one step on. The g-force is speed over `radius`; 0 is straight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bend {
    pub from: u16,
    pub radius: i16,
    /// What the radius gains in four steps.
    pub change: i16,
}

flags! {
    /// Facts about one tile of a piece. `ORIGIN`: a station starts here. `VERTICAL`: the ride type's clearance is capped
    /// at 24.
    TileFlags(u8): ORIGIN CONNECTS_TO_PATH NO_DOORS VERTICAL
}

flags! {
    /// Facts about a piece. `INVERTS` also marks the holes of mini golf. `LIFT` and `CURVED_LIFT` allow a chain.
    PieceFlags(u32):
    UNDERWATER LEFT RIGHT BANKED_TURN SLOPED_TURN DOWN UP INVERTS HALF_HEIGHT ABOVE_GROUND STEEP_UP HELIX LIFT
    CURVED_LIFT UNINVERTS BANKED PARTLY_UNDERGROUND
}

enumeration! {
    /// A family of pieces that a ride type can or cannot build.
    TrackGroup, TrackGroups(u128):
    FLAT STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP LIFT_HILL_CURVE FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE
    SLOPE_STEEP_DOWN FLAT_TO_STEEP_SLOPE SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_VERY_SMALL CURVE_SMALL CURVE
    CURVE_LARGE TWIST HALF_LOOP CORKSCREW TOWER HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER
    HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO WATER_SPLASH
    SLOPE_VERTICAL BARREL_ROLL POWERED_LIFT HALF_LOOP_LARGE SLOPE_CURVE_BANKED LOG_FLUME_REVERSER HEARTLINE_ROLL
    REVERSER REVERSE_FREEFALL SLOPE_TO_FLAT BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL
    LIFT_HILL_CABLE LIFT_HILL_CURVED QUARTER_LOOP SPINNING_TUNNEL BOOSTER INLINE_TWIST_UNINVERTED INLINE_TWIST_INVERTED
    QUARTER_LOOP_UNINVERTED_UP QUARTER_LOOP_UNINVERTED_DOWN QUARTER_LOOP_INVERTED_UP QUARTER_LOOP_INVERTED_DOWN RAPIDS
    FLYING_HALF_LOOP_UNINVERTED_UP FLYING_HALF_LOOP_INVERTED_DOWN FLAT_RIDE_BASE WATERFALL WHIRLPOOL BRAKE_FOR_DROP
    CORKSCREW_UNINVERTED CORKSCREW_INVERTED HEARTLINE_TRANSFER MINI_GOLF_HOLE ROTATION_CONTROL_TOGGLE SLOPE_STEEP_UP
    CORKSCREW_LARGE HALF_LOOP_MEDIUM ZERO_G_ROLL ZERO_G_ROLL_LARGE FLYING_LARGE_HALF_LOOP_UNINVERTED_UP
    FLYING_LARGE_HALF_LOOP_INVERTED_DOWN FLYING_LARGE_HALF_LOOP_UNINVERTED_DOWN FLYING_LARGE_HALF_LOOP_INVERTED_UP
    FLYING_HALF_LOOP_UNINVERTED_DOWN FLYING_HALF_LOOP_INVERTED_UP SLOPE_CURVE_LARGE SLOPE_CURVE_LARGE_BANKED DIAG_BRAKES
    DIAG_BLOCK_BRAKES INCLINED_BRAKES DIAG_BOOSTER DIAG_SLOPE_STEEP_LONG DIVE_LOOP DIAG_SLOPE DIAG_SLOPE_STEEP_UP
    DIAG_SLOPE_STEEP_DOWN
}
