//! The eight kinds of tile element.

use bytemuck::TransparentWrapper;
use parkforge_stream::newtype;

use super::element::{Bits, Element, Value, fields};
use crate::{BannerId, Colour, Direction, RideId, RideType, Slot, StationId, TrackType};
use parkforge_stream::flags;

flags!(
    /// The raised corners of a surface. `STEEP` raises the middle one of three by another step.
    pub struct Slope(u8) {
        NORTH = 0, EAST = 1, SOUTH = 2, WEST = 3, STEEP = 4,
    }
);

flags!(
    /// Who has a tile, and whether it is for sale.
    pub struct Ownership(u8) {
        CONSTRUCTION_RIGHTS = 0, OWNED = 1, CONSTRUCTION_RIGHTS_FOR_SALE = 2, FOR_SALE = 3,
    }
);

newtype!(
    /// What an entrance element is.
    pub struct EntranceKind(u8) {
        RIDE_ENTRANCE = 0, RIDE_EXIT = 1, PARK_ENTRANCE = 2,
    }
);

macro_rules! kinds {
    ($($(#[$meta:meta])* $number:literal $name:literal $variant:ident($type:ident) $as_ref:ident $as_mut:ident;)+) => {
        /// The name and fields of each kind, by its number.
        pub(super) const KINDS: [(&str, &[Bits]); 9] = [$(($name, $type::FIELDS),)+ ("unknown", &[])];

        /// An element as its kind.
        #[derive(Clone, Copy, Debug)]
        pub enum Typed<'a> {
            $($(#[$meta])* $variant(&'a $type),)+
            /// A kind that no game has.
            Unknown,
        }

        impl Element {
            /// What dumps call its kind.
            pub fn kind_name(&self) -> &'static str {
                KINDS[self.kind_index()].0
            }

            /// The element as its kind, to match on.
            #[inline]
            pub fn view(&self) -> Typed<'_> {
                match Self::KIND.get(self) {
                    $($number => Typed::$variant($type::wrap_ref(self)),)+
                    _ => Typed::Unknown,
                }
            }

            $(
                #[doc = concat!("The element, if it is a [`", stringify!($type), "`].")]
                #[inline]
                pub fn $as_ref(&self) -> Option<&$type> {
                    (Self::KIND.get(self) == $number).then(|| $type::wrap_ref(self))
                }

                #[doc = concat!("The element, if it is a [`", stringify!($type), "`].")]
                #[inline]
                pub fn $as_mut(&mut self) -> Option<&mut $type> {
                    (Self::KIND.get(self) == $number).then(|| $type::wrap_mut(self))
                }
            )+
        }

        $(
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, TransparentWrapper)]
            #[repr(transparent)]
            pub struct $type(Element);

            impl $type {
                /// An element between two heights, in steps, whose other fields are all 0.
                pub fn new(base_height: u8, clearance_height: u8) -> Self {
                    let mut element = Element::default();
                    Element::KIND.set(&mut element, $number);
                    Self(*element.set_base_height(base_height).set_clearance_height(clearance_height))
                }
            }

            impl From<$type> for Element {
                fn from(typed: $type) -> Self {
                    typed.0
                }
            }

            impl std::ops::Deref for $type {
                type Target = Element;

                fn deref(&self) -> &Element {
                    &self.0
                }
            }

            impl std::ops::DerefMut for $type {
                fn deref_mut(&mut self) -> &mut Element {
                    &mut self.0
                }
            }
        )+
    };
}

kinds! {
    /// The ground and its water.
    0 "surface" Surface(Surface) as_surface as_surface_mut;
    /// A footpath or queue.
    1 "path" Path(Path) as_path as_path_mut;
    /// One tile of a track piece, flat ride or stall.
    2 "track" Track(Track) as_track as_track_mut;
    /// Scenery within one tile.
    3 "small_scenery" SmallScenery(SmallScenery) as_small_scenery as_small_scenery_mut;
    /// A ride's entrance or exit, or one tile of a park entrance.
    4 "entrance" Entrance(Entrance) as_entrance as_entrance_mut;
    /// A wall or fence on one edge.
    5 "wall" Wall(Wall) as_wall as_wall_mut;
    /// One tile of a larger piece of scenery.
    6 "large_scenery" LargeScenery(LargeScenery) as_large_scenery as_large_scenery_mut;
    /// A banner over a path.
    7 "banner" Banner(BannerElement) as_banner as_banner_mut;
}

fields!(Surface {
    /// The raised corners.
    slope set_slope: Slope = 5, 0, 8;
    /// The water level in double steps; 0 for none.
    water_level set_water_level: u8 = 6, 0, 8;
    /// From 0, mown, to 6 in the low three bits; the high four count towards the next stage.
    grass set_grass: u8 = 7, 0, 8;
    /// One bit for each edge with a park fence.
    fences set_fences: u8 = 8, 0, 4;
    /// Who has the tile.
    ownership set_ownership: Ownership = 8, 4, 4;
    /// The terrain surface object.
    surface_object set_surface_object: Slot = 9, 0, 8;
    /// The terrain edge object.
    edge_object set_edge_object: Slot = 10, 0, 8;
    /// Whether track here needs the water.
    track_needs_water set_track_needs_water: bool = 0, 6, 1;
});

impl Surface {
    /// Level ground with short grass, as on a new map.
    pub fn flat(height: u8) -> Self {
        *Self::new(height, height).set_grass(1)
    }

    /// The water level in world units; 0 for none.
    pub fn water_z(&self) -> i32 {
        i32::from(self.water_level()) * 2 * crate::HEIGHT_STEP
    }
}

fields!(Path {
    /// Whether it is a queue.
    queue set_queue: bool = 0, 0, 1;
    /// Whether it is part of a wide path, which guests avoid when they look for a way.
    wide set_wide: bool = 0, 1, 1;
    /// The edge of a queue's banner.
    banner_direction set_banner_direction: Direction = 0, 6, 2;
    /// The path surface object or, with [`Self::legacy`], the legacy path object.
    surface_object set_surface_object: Slot = 5, 0, 16;
    /// The railings object.
    railings_object set_railings_object: Slot = 7, 0, 16;
    /// One more than the slot of its bench, lamp or bin; 0 for none.
    addition_number set_addition_number: u8 = 9, 0, 8;
    /// One bit for each direction in which it leads on.
    edges set_edges: u8 = 10, 0, 4;
    /// One bit for each corner that is filled.
    corners set_corners: u8 = 10, 4, 4;
    /// Whether it rises.
    sloped set_sloped: bool = 11, 0, 1;
    /// Whether a queue has its banner here.
    queue_banner set_queue_banner: bool = 11, 1, 1;
    /// Whether the addition is only a preview.
    addition_ghost set_addition_ghost: bool = 11, 2, 1;
    /// Whether a train is crossing.
    blocked set_blocked: bool = 11, 3, 1;
    /// Whether the addition is vandalised.
    broken set_broken: bool = 11, 4, 1;
    /// Whether one legacy object gives both surface and railings.
    legacy set_legacy: bool = 11, 5, 1;
    /// Whether a queue has railings at a junction.
    junction_railings set_junction_railings: bool = 11, 6, 1;
    /// The direction in which it rises.
    slope_direction set_slope_direction: Direction = 12, 0, 8;
    /// The ride that a queue leads to.
    ride set_ride: RideId = 13, 0, 16;
    /// The station that a queue leads to.
    station set_station: StationId = 15, 0, 8;
} also {
    /// The room left in each of four bins, two bits each.
    addition_status set_addition_status: u8 = 13, 0, 8;
});

impl Path {
    /// The object of its bench, lamp or bin.
    pub fn addition(&self) -> Option<Slot> {
        self.addition_number().checked_sub(1).map(|slot| Slot(slot.into()))
    }

    /// Sets or removes the addition.
    pub fn set_addition(&mut self, addition: Option<Slot>) -> &mut Self {
        self.set_addition_number(addition.map_or(0, |slot| (slot.0 as u8).wrapping_add(1)))
    }
}

fields!(Track {
    /// The direction in which the piece was laid.
    direction set_direction: Direction = 0, 0, 2;
    /// The piece.
    track_type set_track_type: TrackType = 5, 0, 16;
    /// Which of the piece's tiles it is.
    sequence set_sequence: u8 = 7, 0, 8;
    /// Which of the ride's four colour schemes it has.
    colour_scheme set_colour_scheme: u8 = 8, 0, 2;
    /// The frame of the door at the piece's start.
    door_a set_door_a: u8 = 8, 2, 3;
    /// The frame of the door at the piece's end.
    door_b set_door_b: u8 = 8, 5, 3;
    /// Half the speed of a brake or booster.
    half_speed set_half_speed: u8 = 9, 0, 8;
    /// The station that it is part of.
    station set_station: StationId = 10, 0, 8;
    /// Whether it has a chain lift.
    chain set_chain: bool = 11, 0, 1;
    /// Whether trains hang below it.
    inverted set_inverted: bool = 11, 1, 1;
    /// Whether it is part of a cable lift hill.
    cable_lift set_cable_lift: bool = 11, 2, 1;
    /// Whether the player has selected it.
    highlighted set_highlighted: bool = 11, 3, 1;
    /// Whether a station's light is green.
    green_light set_green_light: bool = 11, 4, 1;
    /// Whether a brake is closed.
    brake_closed set_brake_closed: bool = 11, 5, 1;
    /// Whether the scenario forbids removing it.
    indestructible set_indestructible: bool = 11, 6, 1;
    /// The ride.
    ride set_ride: RideId = 12, 0, 16;
    /// The ride type that it is drawn as.
    ride_type set_ride_type: RideType = 14, 0, 16;
} also {
    /// One bit for each of a maze tile's 16 walls and posts.
    maze_walls set_maze_walls: u16 = 7, 0, 16;
    /// The angle of seats that can turn.
    seat_rotation set_seat_rotation: u8 = 8, 4, 4;
    /// How long an on-ride camera still flashes.
    photo_timeout set_photo_timeout: u8 = 9, 0, 8;
});

impl Track {
    /// The speed of a brake or booster.
    pub fn speed(&self) -> u8 {
        self.half_speed() << 1
    }

    /// Sets the speed of a brake or booster.
    pub fn set_speed(&mut self, speed: u8) -> &mut Self {
        self.set_half_speed(speed >> 1)
    }
}

fields!(SmallScenery {
    /// The way that it faces.
    direction set_direction: Direction = 0, 0, 2;
    /// The quarter of the tile that it stands on.
    quadrant set_quadrant: u8 = 0, 6, 2;
    /// The object.
    object set_object: Slot = 5, 0, 16;
    /// How long a plant has gone without water.
    age set_age: u8 = 7, 0, 8;
    /// The first colour. Before format 23, 0x20 here may stand for [`Self::needs_supports`].
    primary set_primary: Colour = 8, 0, 8;
    /// The second colour.
    secondary set_secondary: Colour = 9, 0, 8;
    /// The third colour.
    tertiary set_tertiary: Colour = 10, 0, 8;
    /// Whether it is drawn on supports.
    needs_supports set_needs_supports: bool = 11, 0, 1;
});

fields!(Entrance {
    /// The way that it faces.
    direction set_direction: Direction = 0, 0, 2;
    /// What it is.
    entrance_kind set_entrance_kind: EntranceKind = 5, 0, 8;
    /// Of a park entrance: 0 for the middle, 1 and 2 for the sides.
    sequence set_sequence: u8 = 6, 0, 4;
    /// The station.
    station set_station: StationId = 7, 0, 8;
    /// The path surface object under a park entrance or, with [`Self::legacy`], the legacy path object.
    path_object set_path_object: Slot = 8, 0, 16;
    /// The ride.
    ride set_ride: RideId = 10, 0, 16;
    /// Whether its path is a legacy path object.
    legacy set_legacy: bool = 12, 0, 1;
    /// The park entrance object, from format 35.
    object set_object: Slot = 13, 0, 16;
});

fields!(Wall {
    /// The edge that it stands on.
    direction set_direction: Direction = 0, 0, 2;
    /// 0 for level; 1 and 2 for the two ways to rise.
    slope set_slope: u8 = 0, 6, 2;
    /// The object.
    object set_object: Slot = 5, 0, 16;
    /// The first colour.
    primary set_primary: Colour = 7, 0, 8;
    /// The second colour.
    secondary set_secondary: Colour = 8, 0, 8;
    /// The third colour.
    tertiary set_tertiary: Colour = 9, 0, 8;
    /// The text of a sign.
    banner set_banner: BannerId = 10, 0, 16;
    /// Whether a door is moving.
    animating set_animating: bool = 12, 1, 1;
    /// Whether it is a door across track.
    across_track set_across_track: bool = 12, 2, 1;
    /// The frame of a door.
    frame set_frame: u8 = 12, 3, 4;
    /// Whether a door opens the other way.
    backwards set_backwards: bool = 12, 7, 1;
});

fields!(LargeScenery {
    /// The way that it faces.
    direction set_direction: Direction = 0, 0, 2;
    /// The object.
    object set_object: Slot = 5, 0, 16;
    /// The text of a sign.
    banner set_banner: BannerId = 7, 0, 16;
    /// Which of the object's tiles it is.
    sequence set_sequence: u8 = 9, 0, 8;
    /// The first colour.
    primary set_primary: Colour = 10, 0, 8;
    /// The second colour.
    secondary set_secondary: Colour = 11, 0, 8;
    /// The third colour.
    tertiary set_tertiary: Colour = 12, 0, 8;
    /// Marks it while the game adds up the cost of clearing an area.
    accounted set_accounted: bool = 13, 0, 1;
});

fields!(BannerElement {
    /// Its text, colours and object.
    banner set_banner: BannerId = 5, 0, 16;
    /// The edge that it stands on.
    edge set_edge: Direction = 7, 0, 8;
    /// One bit for each direction in which guests may pass.
    allowed_edges set_allowed_edges: u8 = 8, 0, 4;
});
