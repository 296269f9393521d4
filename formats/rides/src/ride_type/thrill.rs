//! Thrill rides. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const LAUNCHED_FREEFALL: RideTypeInfo = RideTypeInfo {
    id: RideType(12), name: "launched_freefall", category: Category::Thrill, start_piece: TrackType::TOWER_BASE,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_DATA_LOGGING HAS_LOAD_OPTIONS
        NO_WALLS_AROUND_TRACK GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES
        ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SHOW_IN_TRACK_DESIGNER INTERESTING_TO_LOOK_AT],
    modes: set![Modes: UPWARD_LAUNCH DOWNWARD_LAUNCH], default_mode: Mode::UPWARD_LAUNCH, option: [10, 40],
    groups: set![TrackGroups: TOWER],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(255, 32, 3, 2), max_mass: 15, lift_speed: [5, 5], colours: [2, 28, 4],
    costs: costs(250, 0), upkeep: upkeep(50, 20, 0, 10, 0, 0), prices: [20, 0], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 65, value_weights: [50, 50, 10], unreliability: 16,
    rating: rating(Measured, [270, 300, 350], None, false, rules![DownwardLaunch[30, 65, 45]
        LaunchedFreefallSpecial[0, 1355917, 451972] Proximity[20130] Scenery[25098]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const GO_KARTS: RideTypeInfo = RideTypeInfo {
    id: RideType(22), name: "go_karts", category: Category::Thrill, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS NO_TEST_MODE NO_WALLS_AROUND_TRACK
        GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT INTERESTING_TO_LOOK_AT HAS_ONE_STATION],
    modes: set![Modes: CONTINUOUS_CIRCUIT RACE], default_mode: Mode::RACE, option: [1, 10],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE SLOPE_CURVE S_BEND CURVE_VERY_SMALL CURVE_SMALL CURVE
        CURVE_LARGE SLOPE_CURVE_LARGE DIAG_SLOPE],
    breakdowns: set![Breakdowns: VEHICLE_MALFUNCTION],
    heights: heights(8, 24, 2, 1), max_mass: 255, lift_speed: [5, 5], colours: [26, 26, 24],
    costs: costs(310, 20), upkeep: upkeep(50, 20, 0, 8, 0, 0), prices: [20, 0], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 55, value_weights: [120, 20, 0], unreliability: 16,
    rating: rating(Measured, [142, 173, 40], None, false, rules![Length(700)[32768] GoKartRace(4)[140, 50]
        Turns[4458, 3476, 5718] Drops[8738, 5461, 6553] Sheltered[2570, 8738, 2340] Proximity[11183] Scenery[16732]
        NeedsUnsheltered(6)[2, 1, 1]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SWINGING_SHIP: RideTypeInfo = RideTypeInfo {
    id: RideType(26), name: "swinging_ship", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_1X5,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS
        HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT SINGLE_SESSION INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SWING], default_mode: Mode::SWING, option: [7, 25],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(12, 112, 7, 11), max_mass: 255, lift_speed: [5, 5], colours: [24, 24, 0],
    costs: costs(775, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [15, 0], music: "rct2.music.pirate",
        photo_item: 3, guest_draw: 35, value_weights: [50, 30, 10], unreliability: 10,
    rating: rating(Fixed, [150, 190, 141], Some(0), false, rules![OperationOption[5, 5, 10] Scenery[16732]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SWINGING_INVERTER_SHIP: RideTypeInfo = RideTypeInfo {
    id: RideType(27), name: "swinging_inverter_ship", category: Category::Thrill, start_piece:
        TrackType::FLAT_TRACK_1X4_B,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS
        VEHICLE_IS_INTEGRAL NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SINGLE_SESSION INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SWING], default_mode: Mode::SWING, option: [7, 15],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(15, 176, 7, 11), max_mass: 255, lift_speed: [5, 5], colours: [26, 18, 0],
    costs: costs(1060, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [15, 0], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 35, value_weights: [50, 30, 10], unreliability: 16,
    rating: rating(Fixed, [250, 270, 274], Some(0), false, rules![OperationOption[11, 22, 22] Scenery[11155]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MOTION_SIMULATOR: RideTypeInfo = RideTypeInfo {
    id: RideType(38), name: "motion_simulator", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_2X2,
        special: Special::MotionSimulator,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION
        SLIGHTLY_INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: FILM_AVENGING_AVIATORS FILM_THRILL_RIDERS], default_mode: Mode::FILM_AVENGING_AVIATORS,
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(12, 64, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(1100, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [20, 0], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 45, value_weights: [24, 20, 10], unreliability: 21,
    rating: rating(Fixed, [1, 1, 1], Some(7), false, rules![MotionSimulatorMode[0]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CINEMA_3D: RideTypeInfo = RideTypeInfo {
    id: RideType(39), name: "3d_cinema", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE DESCRIBE_AS_INSIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SINGLE_SESSION LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: MOUSE_TAILS_FILM STORM_CHASERS_FILM SPACE_RAIDERS_FILM], default_mode: Mode::MOUSE_TAILS_FILM,
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(12, 128, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(700, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [20, 0], music: "rct2.music.rock1", photo_item: 3,
        guest_draw: 45, value_weights: [20, 10, 0], unreliability: 21,
    rating: rating(Fixed, [1, 1, 1], Some(7), false, rules![CinemaMode[0]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const TOP_SPIN: RideTypeInfo = RideTypeInfo {
    id: RideType(40), name: "top_spin", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS
        VEHICLE_IS_INTEGRAL NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SINGLE_SESSION INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: BEGINNERS INTENSE BERSERK], default_mode: Mode::BEGINNERS,
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(16, 112, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 18, 18],
    costs: costs(725, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [20, 0], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 55, value_weights: [24, 20, 10], unreliability: 19,
    rating: rating(Fixed, [1, 1, 1], Some(0), false, rules![TopSpinMode[0] Scenery[11155]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const TWIST: RideTypeInfo = RideTypeInfo {
    id: RideType(46), name: "twist", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_3X3,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION
        INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: ROTATION], default_mode: Mode::ROTATION, option: [3, 6],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(12, 64, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(450, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [10, 0], music: "rct2.music.gentle",
        photo_item: 3, guest_draw: 40, value_weights: [40, 20, 10], unreliability: 16,
    rating: rating(Fixed, [113, 97, 190], Some(0), false, rules![Rotations[20, 20, 20] Scenery[13943]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const ROTO_DROP: RideTypeInfo = RideTypeInfo {
    id: RideType(69), name: "roto_drop", category: Category::Thrill, start_piece: TrackType::TOWER_BASE,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_DATA_LOGGING HAS_LOAD_OPTIONS
        NO_WALLS_AROUND_TRACK GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES
        ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SINGLE_SESSION SHOW_IN_TRACK_DESIGNER INTERESTING_TO_LOOK_AT],
    modes: set![Modes: FREEFALL_DROP], default_mode: Mode::FREEFALL_DROP,
    groups: set![TrackGroups: TOWER],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(255, 32, 3, 2), max_mass: 15, lift_speed: [5, 5], colours: [26, 18, 1],
    costs: costs(225, 0), upkeep: upkeep(50, 20, 0, 10, 0, 0), prices: [20, 0], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 45, value_weights: [50, 50, 10], unreliability: 24,
    rating: rating(Measured, [280, 350, 350], None, false, rules![Proximity[11183] Scenery[25098] RotoDrop[0]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MAGIC_CARPET: RideTypeInfo = RideTypeInfo {
    id: RideType(77), name: "magic_carpet", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_1X4_A,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS
        VEHICLE_IS_INTEGRAL NO_WALLS_AROUND_TRACK IS_FLAT_RIDE HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SINGLE_SESSION INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SWING], default_mode: Mode::SWING, option: [7, 15],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(15, 176, 7, 11), max_mass: 255, lift_speed: [5, 5], colours: [3, 2, 0],
    costs: costs(990, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [15, 0], music: "rct2.music.egyptian",
        photo_item: 3, guest_draw: 35, value_weights: [50, 30, 10], unreliability: 16,
    rating: rating(Fixed, [245, 160, 260], Some(0), false, rules![OperationOption[10, 20, 20] Scenery[11155]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const ENTERPRISE: RideTypeInfo = RideTypeInfo {
    id: RideType(81), name: "enterprise", category: Category::Thrill, start_piece: TrackType::FLAT_TRACK_4X4, special:
        Special::Enterprise,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS HAS_LOAD_OPTIONS VEHICLE_IS_INTEGRAL
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        SINGLE_SESSION INTERESTING_TO_LOOK_AT LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: ROTATION], default_mode: Mode::ROTATION, option: [10, 20],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(16, 160, 3, 2), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(500, 10), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [20, 0], music: "rct2.music.rock2", photo_item: 3,
        guest_draw: 45, value_weights: [50, 10, 0], unreliability: 22,
    rating: rating(Fixed, [360, 455, 572], Some(3), false, rules![OperationOption[1, 16, 16] Scenery[19521]]),
    ..UNUSED
};
