//! Roller coasters that hang under their track. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const SUSPENDED_SWINGING_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(2), name: "suspended_swinging_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER IS_SUSPENDED],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE S_BEND CURVE_SMALL CURVE
        CURVE_LARGE HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES BLOCK_BRAKES SLOPE_STEEP_UP DIAG_SLOPE
        DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(24, 40, 29, 8), max_mass: 26, lift_speed: [4, 6], colours: [15, 15, 22],
    costs: costs(475, 25), upkeep: upkeep(40, 20, 80, 20, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 32, guest_draw: 90, value_weights: [50, 30, 10], unreliability: 18,
    rating: rating(Measured, [330, 290, 350], None, false, rules![Length(6000)[764] Synchronised[40, 10]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[32768, 23831, 79437] Turns[26749, 34767, 48036] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6971] NeedsDropHeight(8)[2, 2, 2]
        NeedsMaxSpeed(786432)[2, 2, 2] NeedsNegativeG(60)[2, 2, 2] NeedsLateralG(150)[2, 2, 2]
        NeedsLength(24248320)[2, 2, 2] PenaltyLateralG[32768, 23831, 79437]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const INVERTED_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(3), name: "inverted_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER IS_SUSPENDED
        ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT POWERED_LAUNCH_PASSTHROUGH CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH],
        default_mode: Mode::CONTINUOUS_CIRCUIT, option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE TWIST HALF_LOOP CORKSCREW
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO SLOPE_VERTICAL HALF_LOOP_LARGE SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG
        CURVE_VERTICAL QUARTER_LOOP SLOPE_STEEP_UP CORKSCREW_LARGE HALF_LOOP_MEDIUM SLOPE_CURVE_LARGE
        SLOPE_CURVE_LARGE_BANKED DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIVE_LOOP DIAG_SLOPE
        DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(42, 40, 29, 8), max_mass: 27, lift_speed: [5, 7], power: power(0, 38, 2, 12), colours: [26, 26, 0],
    costs: costs(650, 25), upkeep: upkeep(40, 20, 80, 13, 3, 10), prices: [20, 20], music: "rct2.music.techno",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 17,
    rating: rating(Measured, [360, 280, 320], None, true, rules![Length(6000)[764] Synchronised[42, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 29789, 55606] Turns[26749, 29552, 57186] Drops[29127, 39009, 49152]
        Sheltered[15420, 15291, 35108] ReversedTrains[2, 12, 20] Proximity[15657] Scenery[8366]
        NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(30)[2, 2, 2]
        PenaltyLateralG[24576, 29789, 55606]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MINI_SUSPENDED_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(7), name: "mini_suspended_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS
        HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME
        SHOW_IN_TRACK_DESIGNER IS_SUSPENDED],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE S_BEND CURVE_SMALL CURVE CURVE_LARGE DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(10, 24, 24, 8), max_mass: 3, lift_speed: [4, 5], colours: [0, 0, 23],
    costs: costs(300, 25), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 32, guest_draw: 50, value_weights: [50, 30, 10], unreliability: 15,
    rating: rating(Measured, [280, 250, 270], None, false, rules![Length(6000)[764] Synchronised[45, 15]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 35746, 49648] Turns[34179, 34767, 45749] Drops[58254, 46811, 49152]
        Sheltered[19275, 32768, 35108] Proximity[20130] Scenery[13943] NeedsDropHeight(6)[2, 2, 2]
        NeedsMaxSpeed(524288)[2, 2, 2] NeedsLateralG(130)[2, 2, 2] NeedsLength(13107200)[2, 2, 2]
        PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MULTI_DIMENSION_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(55), name: "multi_dimension_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        HAS_INVERTED_VARIANT CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS
        SHOW_IN_TRACK_DESIGNER HAS_SEAT_ROTATION ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN S_BEND CURVE_SMALL
        CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER
        HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BLOCK_BRAKES
        INLINE_TWIST_UNINVERTED QUARTER_LOOP_UNINVERTED_UP QUARTER_LOOP_UNINVERTED_DOWN SLOPE_STEEP_UP DIAG_BRAKES
        DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    inverted_groups: set![TrackGroups: STRAIGHT FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN S_BEND CURVE_SMALL CURVE
        CURVE_LARGE BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BLOCK_BRAKES INLINE_TWIST_INVERTED QUARTER_LOOP_INVERTED_UP
        QUARTER_LOOP_INVERTED_DOWN SLOPE_STEEP_UP DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(40, 24, 8, 11), max_mass: 78, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [30, 18,
        18],
    costs: costs(900, 25), upkeep: upkeep(75, 20, 90, 11, 3, 15), prices: [20, 20], music: "rct2.music.rock3",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 18,
    rating: rating(Measured, [375, 195, 479], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 38130, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsInversions(1)[4, 1, 1]
        NeedsMaxSpeed(655360)[2, 1, 1] NeedsNegativeG(40)[2, 1, 1] NeedsNumDrops(2)[2, 1, 1]
        PenaltyLateralG[24576, 38130, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MULTI_DIMENSION_RC_ALT: RideTypeInfo = RideTypeInfo {
    id: RideType(56), name: "multi_dimension_rc_alt", category: Category::None, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION HAS_SEAT_ROTATION
        IS_DUMMY_TYPE],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(40, 24, 8, 11), max_mass: 78, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [30, 18,
        18],
    costs: costs(900, 25), upkeep: upkeep(75, 20, 90, 11, 3, 15), prices: [20, 20], music: "rct2.music.rock3",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 18,
    rating: rating(Measured, [375, 195, 479], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 38130, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsInversions(1)[4, 1, 1]
        NeedsMaxSpeed(655360)[2, 1, 1] NeedsNegativeG(40)[2, 1, 1] NeedsNumDrops(2)[2, 1, 1]
        PenaltyLateralG[24576, 38130, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const FLYING_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(57), name: "flying_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        HAS_INVERTED_VARIANT CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS
        SHOW_IN_TRACK_DESIGNER START_CONSTRUCTION_INVERTED],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: STRAIGHT FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND
        CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER
        HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO
        SLOPE_VERTICAL SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING INLINE_TWIST_UNINVERTED
        QUARTER_LOOP_UNINVERTED_UP FLYING_HALF_LOOP_UNINVERTED_UP SLOPE_STEEP_UP FLYING_LARGE_HALF_LOOP_UNINVERTED_UP
        SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    inverted_groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_QUARTER
        HELIX_DOWN_BANKED_QUARTER BRAKES ON_RIDE_PHOTO BLOCK_BRAKES SLOPE_ROLL_BANKING BOOSTER INLINE_TWIST_INVERTED
        QUARTER_LOOP_INVERTED_DOWN FLYING_HALF_LOOP_INVERTED_DOWN SLOPE_STEEP_UP FLYING_LARGE_HALF_LOOP_INVERTED_DOWN
        DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(30, 24, 8, 11), max_mass: 35, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [15, 15,
        9],
    costs: costs(625, 25), upkeep: upkeep(49, 20, 90, 11, 3, 15), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 17,
    rating: rating(Measured, [435, 185, 433], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 38130, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsInversions(1)[2, 1, 1]
        NeedsMaxSpeed(655360)[2, 1, 1] NeedsNegativeG(40)[2, 1, 1] NeedsNumDrops(2)[2, 1, 1]
        PenaltyLateralG[24576, 38130, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const FLYING_RC_ALT: RideTypeInfo = RideTypeInfo {
    id: RideType(58), name: "flying_rc_alt", category: Category::None, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        START_CONSTRUCTION_INVERTED IS_DUMMY_TYPE],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(30, 24, 8, 11), max_mass: 35, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [15, 15,
        9],
    costs: costs(625, 25), upkeep: upkeep(49, 20, 90, 11, 3, 15), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 17,
    rating: rating(Measured, [435, 185, 433], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 38130, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsInversions(1)[2, 1, 1]
        NeedsMaxSpeed(655360)[2, 1, 1] NeedsNegativeG(40)[2, 1, 1] NeedsNumDrops(2)[2, 1, 1]
        PenaltyLateralG[24576, 38130, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LAY_DOWN_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(62), name: "lay_down_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        HAS_INVERTED_VARIANT CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS
        SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG INLINE_TWIST_UNINVERTED
        FLYING_HALF_LOOP_UNINVERTED_UP CORKSCREW_UNINVERTED SLOPE_STEEP_UP SLOPE_CURVE_LARGE DIAG_BRAKES
        DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    inverted_groups: set![TrackGroups: STRAIGHT FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE SLOPE_CURVE_STEEP
        S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER BRAKES ON_RIDE_PHOTO
        BLOCK_BRAKES INLINE_TWIST_INVERTED FLYING_HALF_LOOP_INVERTED_DOWN CORKSCREW_INVERTED SLOPE_STEEP_UP DIAG_BRAKES
        DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(26, 24, 8, 11), max_mass: 25, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [28, 28,
        18],
    costs: costs(535, 25), upkeep: upkeep(49, 20, 90, 11, 3, 15), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 18,
    rating: rating(Measured, [385, 115, 275], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 38130, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsInversions(1)[4, 2, 2]
        NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2]
        PenaltyLateralG[24576, 38130, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LAY_DOWN_RC_ALT: RideTypeInfo = RideTypeInfo {
    id: RideType(64), name: "lay_down_rc_alt", category: Category::None, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION IS_DUMMY_TYPE],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(26, 24, 8, 11), max_mass: 25, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [28, 28,
        18],
    costs: costs(535, 25), upkeep: upkeep(49, 20, 90, 11, 3, 15), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 32, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 18,
    rating: rating(Measured, [385, 115, 275], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 38130, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsInversions(1)[4, 2, 2]
        NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2]
        PenaltyLateralG[24576, 38130, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const COMPACT_INVERTED_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(73), name: "compact_inverted_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER IS_SUSPENDED
        REVERSE_INCLINE_LAUNCH_AFFECTS_RELIABILITY],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE CONTINUOUS_CIRCUIT_BLOCK_SECTIONED],
        default_mode: Mode::CONTINUOUS_CIRCUIT, option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE TWIST HALF_LOOP CORKSCREW
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BLOCK_BRAKES
        SLOPE_STEEP_UP DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(27, 40, 29, 8), max_mass: 18, lift_speed: [4, 6], colours: [17, 17, 28],
    costs: costs(500, 25), upkeep: upkeep(40, 20, 80, 13, 3, 10), prices: [20, 20], music: "rct2.music.techno",
        photo_item: 32, guest_draw: 80, value_weights: [50, 30, 10], unreliability: 21,
    rating: rating(Measured, [315, 280, 320], None, true, rules![Length(6000)[764] Synchronised[42, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 30980, 55606] Turns[26749, 29552, 57186] Drops[29127, 39009, 49152]
        Sheltered[15420, 15291, 35108] Proximity[15657] Scenery[8366] NeedsDropHeight(12)[2, 2, 2]
        NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(30)[2, 2, 2] PenaltyLateralG[24576, 30980, 55606]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const INVERTED_HAIRPIN_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(76), name: "inverted_hairpin_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER IS_SUSPENDED],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP SLOPE SLOPE_STEEP_DOWN FLAT_TO_STEEP_SLOPE
        SLOPE_CURVE CURVE_VERY_SMALL CURVE_SMALL BRAKES BLOCK_BRAKES SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(16, 24, 24, 7), max_mass: 4, lift_speed: [4, 6], colours: [17, 17, 28],
    costs: costs(335, 20), upkeep: upkeep(40, 20, 80, 9, 3, 10), prices: [20, 20], music: "rct2.music.rock2",
        photo_item: 32, guest_draw: 55, value_weights: [50, 30, 30], unreliability: 14,
    rating: rating(Measured, [300, 265, 225], None, false, rules![Length(6000)[873] Synchronised[40, 8]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[102400, 35746, 49648] Turns[29721, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[17893] Scenery[5577] NeedsDropHeight(8)[2, 2, 2]
        NeedsMaxSpeed(458752)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2] NeedsLateralG(150)[2, 2, 2]
        NeedsLength(11141120)[2, 2, 2] NeedsNumDrops(3)[2, 2, 2] PenaltyLateralG[102400, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const INVERTED_IMPULSE_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(86), name: "inverted_impulse_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER IS_SUSPENDED
        ALLOW_REVERSED_TRAINS],
    modes: set![Modes: POWERED_LAUNCH_PASSTHROUGH POWERED_LAUNCH], default_mode: Mode::POWERED_LAUNCH_PASSTHROUGH,
        option: [10, 33],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE SLOPE_STEEP_DOWN SLOPE_VERTICAL CURVE_VERTICAL SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(45, 40, 29, 8), max_mass: 23, lift_speed: [4, 7], power: power(25, 25, 2, 12), colours: [28, 28,
        1],
    costs: costs(625, 25), upkeep: upkeep(180, 20, 80, 11, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 32, guest_draw: 75, value_weights: [50, 30, 10], unreliability: 20,
    rating: rating(Measured, [400, 300, 320], None, false, rules![Length(6000)[764] Synchronised[42, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 29789, 55606] Turns[26749, 29552, 57186] Drops[29127, 39009, 49152]
        Sheltered[15420, 15291, 35108] Proximity[15657] Scenery[9760] NeedsDropHeight(20)[2, 2, 2]
        NeedsMaxSpeed(655360)[2, 2, 2] PenaltyLateralG[24576, 29789, 55606]]),
    ..UNUSED
};
