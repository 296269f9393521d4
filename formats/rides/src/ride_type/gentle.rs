//! Gentle rides. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const CAR_RIDE: RideTypeInfo = RideTypeInfo {
    id: RideType(11), name: "car_ride", category: Category::Gentle, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS
        GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_DOORS_ON_TRACK
        ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS SHOW_IN_TRACK_DESIGNER
        SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE CURVE_VERY_SMALL CURVE_SMALL SPINNING_TUNNEL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(6, 24, 4, 7), max_mass: 2, lift_speed: [5, 5], colours: [23, 23, 1],
    costs: costs(125, 25), upkeep: upkeep(70, 20, 0, 8, 3, 5), prices: [15, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 50, value_weights: [70, 10, 10], unreliability: 12,
    rating: rating(Measured, [200, 50, 0], None, false, rules![Length(6000)[764] Synchronised[15] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Turns[14860, 0, 11437]
        Drops[8738] Sheltered[12850, 6553, 4681] Proximity[11183] Scenery[8366] NeedsLength(13107200)[8, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const OBSERVATION_TOWER: RideTypeInfo = RideTypeInfo {
    id: RideType(14), name: "observation_tower", category: Category::Gentle, start_piece: TrackType::TOWER_BASE,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS
        NO_WALLS_AROUND_TRACK HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT SHOW_IN_TRACK_DESIGNER SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: ROTATING_LIFT], default_mode: Mode::ROTATING_LIFT, option: [5, 27],
    groups: set![TrackGroups: TOWER],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(255, 32, 3, 2), max_mass: 15, lift_speed: [5, 5], colours: [28, 0, 1],
    costs: costs(185, 0), upkeep: upkeep(50, 20, 0, 10, 0, 0), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 45, value_weights: [80, 10, 0], unreliability: 15,
    rating: rating(Measured, [150, 0, 10], Some(7), false, rules![Proximity[20130] Scenery[83662]
        TowerRide[45875, 0, 26214] NeedsUnsheltered(5)[4, 1, 1]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MAZE: RideTypeInfo = RideTypeInfo {
    id: RideType(20), name: "maze", category: Category::Gentle, start_piece: TrackType::MAZE, special: Special::Maze,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_SUPPORTS HAS_SINGLE_PIECE_STATION NO_TEST_MODE NO_VEHICLES
        NO_WALLS_AROUND_TRACK DESCRIBE_AS_INSIDE HAS_TRACK HAS_ENTRANCE_AND_EXIT GUESTS_CAN_USE_UMBRELLA],
    modes: set![Modes: MAZE], default_mode: Mode::MAZE, option: [1, 64],
    heights: heights(6, 24, 0, 1), max_mass: 18, lift_speed: [5, 5], colours: [1, 1, 1],
    costs: costs(275, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 40, value_weights: [50, 0, 0], unreliability: 8,
    rating: rating(Fixed, [130, 50, 0], Some(0), false, rules![MazeSize(100)[1, 2] Scenery[22310]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SPIRAL_SLIDE: RideTypeInfo = RideTypeInfo {
    id: RideType(21), name: "spiral_slide", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_2X2, special:
        Special::SpiralSlide,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT INTERESTING_TO_LOOK_AT
        LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SINGLE_RIDE_PER_ADMISSION UNLIMITED_RIDES_PER_ADMISSION], default_mode:
        Mode::SINGLE_RIDE_PER_ADMISSION, option: [1, 5],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(15, 128, 0, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 18, 24],
    costs: costs(825, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [15, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 40, value_weights: [50, 10, 0], unreliability: 8,
    rating: rating(Fixed, [150, 140, 90], Some(2), false, rules![SlideUnlimitedRides[40, 20, 25] Scenery[25098]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const DODGEMS: RideTypeInfo = RideTypeInfo {
    id: RideType(25), name: "dodgems", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_4X4,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS HAS_MUSIC_BY_DEFAULT ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SLIGHTLY_INTERESTING_TO_LOOK_AT HAS_ROOF_OVER_WHOLE_RIDE],
    modes: set![Modes: DODGEMS], default_mode: Mode::DODGEMS, option: [20, 180],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(9, 48, 2, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 23, 23],
    costs: costs(275, 10), upkeep: upkeep(50, 1, 0, 5, 0, 0), prices: [15, 0], music: "rct2.music.dodgems",
        photo_item: 3, guest_draw: 35, value_weights: [40, 20, 0], unreliability: 16,
    rating: rating(Fixed, [130, 50, 35], Some(7), false, rules![OperationOption[1, -2] NumTrains(4)[80] Scenery[5577]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MERRY_GO_ROUND: RideTypeInfo = RideTypeInfo {
    id: RideType(33), name: "merry_go_round", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS HAS_MUSIC_BY_DEFAULT ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SINGLE_SESSION INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY REQUIRE_EXPLICIT_LISTING_IN_MUSIC_OBJECTS],
    modes: set![Modes: ROTATION], default_mode: Mode::ROTATION, option: [4, 25],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT CONTROL_FAILURE],
    heights: heights(12, 64, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(575, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.fairground",
        photo_item: 3, guest_draw: 45, value_weights: [50, 10, 0], unreliability: 16,
    rating: rating(Fixed, [60, 15, 30], Some(7), false, rules![Rotations[5, 5, 5] Scenery[19521]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const FERRIS_WHEEL: RideTypeInfo = RideTypeInfo {
    id: RideType(37), name: "ferris_wheel", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_1X4_C,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION
        SLIGHTLY_INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: FORWARD_ROTATION BACKWARD_ROTATION], default_mode: Mode::FORWARD_ROTATION, option: [1, 3],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(16, 176, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [0, 0, 0],
    costs: costs(1125, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 45, value_weights: [60, 20, 10], unreliability: 16,
    rating: rating(Fixed, [60, 25, 30], Some(0), false, rules![Rotations[25, 25, 25] Scenery[41831]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SPACE_RINGS: RideTypeInfo = RideTypeInfo {
    id: RideType(41), name: "space_rings", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_3X3, special:
        Special::SpaceRings,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_WALLS_AROUND_TRACK IS_FLAT_RIDE
        HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION SLIGHTLY_INTERESTING_TO_LOOK_AT
        LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SPACE_RINGS], default_mode: Mode::SPACE_RINGS,
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(16, 48, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(360, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [5, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 30, value_weights: [12, 4, 4], unreliability: 7,
    rating: rating(Fixed, [150, 210, 650], Some(0), false, rules![Scenery[25098]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const HAUNTED_HOUSE: RideTypeInfo = RideTypeInfo {
    id: RideType(47), name: "haunted_house", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE DESCRIBE_AS_INSIDE ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION
        LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: HAUNTED_HOUSE], default_mode: Mode::HAUNTED_HOUSE,
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(16, 160, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(425, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.horror",
        photo_item: 3, guest_draw: 22, value_weights: [20, 10, 0], unreliability: 8,
    rating: rating(Fixed, [341, 153, 10], Some(7), false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CIRCUS: RideTypeInfo = RideTypeInfo {
    id: RideType(49), name: "circus", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE DESCRIBE_AS_INSIDE HAS_VEHICLE_COLOURS HAS_MUSIC_BY_DEFAULT
        HAS_ENTRANCE_AND_EXIT SINGLE_SESSION LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: CIRCUS], default_mode: Mode::CIRCUS,
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(12, 128, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(625, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [15, 0], music: "", photo_item: 3, guest_draw: 39,
        value_weights: [20, 10, 0], unreliability: 9,
    rating: rating(Fixed, [210, 30, 0], Some(7), false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const GHOST_TRAIN: RideTypeInfo = RideTypeInfo {
    id: RideType(50), name: "ghost_train", category: Category::Gentle, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_G_FORCES HAS_DATA_LOGGING
        HAS_DROPS HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES
        ALLOW_DOORS_ON_TRACK ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS HAS_AIR_TIME
        SHOW_IN_TRACK_DESIGNER INTERESTING_TO_LOOK_AT HAS_LANDSCAPE_DOORS],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE CURVE_VERY_SMALL CURVE_SMALL BRAKES SPINNING_TUNNEL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(8, 24, 6, 7), max_mass: 2, lift_speed: [5, 5], colours: [12, 26, 0],
    costs: costs(130, 25), upkeep: upkeep(80, 20, 0, 8, 3, 5), prices: [15, 0], music: "rct2.music.horror",
        photo_item: 3, guest_draw: 50, value_weights: [70, 10, 10], unreliability: 12,
    rating: rating(Measured, [200, 20, 3], None, false, rules![Length(6000)[764] Synchronised[15]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Turns[14860, 0, 11437]
        Drops[8738] Sheltered[25700, 6553, 4681] Proximity[11183] Scenery[8366] NeedsLength(11796480)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MINI_HELICOPTERS: RideTypeInfo = RideTypeInfo {
    id: RideType(61), name: "mini_helicopters", category: Category::Gentle, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS
        GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_DOORS_ON_TRACK
        ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS SHOW_IN_TRACK_DESIGNER
        SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE CURVE_VERY_SMALL CURVE_SMALL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(7, 24, 4, 7), max_mass: 2, lift_speed: [5, 5], colours: [3, 18, 3],
    costs: costs(125, 25), upkeep: upkeep(70, 20, 0, 8, 3, 5), prices: [15, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 45, value_weights: [70, 10, 10], unreliability: 12,
    rating: rating(Measured, [160, 40, 0], Some(6), false, rules![Length(6000)[764] Synchronised[15] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Turns[14860, 0, 4574]
        Drops[8738] Sheltered[12850, 6553, 4681] Proximity[8946] Scenery[8366] NeedsLength(10485760)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MINI_GOLF: RideTypeInfo = RideTypeInfo {
    id: RideType(67), name: "mini_golf", category: Category::Gentle, start_piece: TrackType::END_STATION, special:
        Special::MiniGolf,
    flags: set![RideTypeFlags: THREE_COLOURS NO_TEST_MODE HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT SLIGHTLY_INTERESTING_TO_LOOK_AT HAS_ONE_STATION],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT,
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE CURVE_VERY_SMALL MINI_GOLF_HOLE],
    heights: heights(7, 32, 2, 2), max_mass: 255, lift_speed: [5, 5], colours: [11, 24, 0],
    costs: costs(250, 35), upkeep: upkeep(30, 60, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 23, value_weights: [50, 30, 10], unreliability: 0,
    rating: rating(Measured, [150, 90, 0], None, false, rules![Length(6000)[873] Turns[14860] Holes(6)[6]
        Sheltered[5140, 6553, 4681] Proximity[15657] Scenery[27887] Holes(31)[5] NeedsHoles(1)[8, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const FLYING_SAUCERS: RideTypeInfo = RideTypeInfo {
    id: RideType(70), name: "flying_saucers", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_4X4,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_ADDITIONAL HAS_SINGLE_PIECE_STATION
        CANNOT_HAVE_GAPS NO_TEST_MODE NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS HAS_MUSIC_BY_DEFAULT
        ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION INTERESTING_TO_LOOK_AT],
    modes: set![Modes: DODGEMS], default_mode: Mode::DODGEMS, option: [20, 180],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(9, 48, 2, 2), max_mass: 255, lift_speed: [5, 5], colours: [3, 1, 0],
    costs: costs(350, 20), upkeep: upkeep(90, 1, 0, 5, 0, 0), prices: [15, 0], music: "rct2.music.rock1", photo_item: 3,
        guest_draw: 35, value_weights: [50, 25, 0], unreliability: 32,
    rating: rating(Fixed, [240, 55, 39], Some(0), false, rules![OperationOption[1, -2] NumTrains(4)[80] Scenery[5577]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CROOKED_HOUSE: RideTypeInfo = RideTypeInfo {
    id: RideType(71), name: "crooked_house", category: Category::Gentle, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE DESCRIBE_AS_INSIDE ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION
        LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: CROOKED_HOUSE], default_mode: Mode::CROOKED_HOUSE,
    heights: heights(16, 96, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 0, 1],
    costs: costs(325, 10), upkeep: upkeep(30, 1, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.gentle",
        photo_item: 3, guest_draw: 22, value_weights: [15, 8, 0], unreliability: 5,
    rating: rating(Fixed, [215, 62, 34], Some(7), false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MONORAIL_CYCLES: RideTypeInfo = RideTypeInfo {
    id: RideType(72), name: "monorail_cycles", category: Category::Gentle, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING NO_TEST_MODE
        HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES
        ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END S_BEND CURVE_SMALL CURVE],
    breakdowns: set![Breakdowns: VEHICLE_MALFUNCTION],
    heights: heights(5, 24, 8, 7), max_mass: 2, lift_speed: [5, 5], colours: [24, 1, 24],
    costs: costs(100, 25), upkeep: upkeep(47, 20, 0, 8, 3, 5), prices: [15, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 45, value_weights: [50, 10, 10], unreliability: 4,
    rating: rating(Measured, [140, 20, 0], None, false, rules![Length(6000)[764] Synchronised[15] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Turns[14860, 0, 4574]
        Drops[8738] Sheltered[5140, 6553, 2340] Proximity[8946] Scenery[11155] NeedsLength(9175040)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MONSTER_TRUCKS: RideTypeInfo = RideTypeInfo {
    id: RideType(93), name: "monster_trucks", category: Category::Gentle, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS
        GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS SHOW_IN_TRACK_DESIGNER
        SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE SLOPE_STEEP_DOWN CURVE_VERY_SMALL CURVE_SMALL RAPIDS
        SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(18, 24, 4, 7), max_mass: 2, lift_speed: [5, 5], colours: [23, 23, 1],
    costs: costs(125, 25), upkeep: upkeep(70, 20, 0, 8, 3, 5), prices: [15, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 50, value_weights: [70, 10, 10], unreliability: 12,
    rating: rating(Measured, [200, 50, 0], None, false, rules![Length(6000)[764] Synchronised[15] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Turns[14860, 0, 11437]
        Drops[8738] Sheltered[12850, 6553, 4681] Proximity[11183] Scenery[8366] NeedsLength(13107200)[8, 2, 2]]),
    ..UNUSED
};
