//! Roller coasters that stay upright. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const SPIRAL_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(0), name: "spiral_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO BLOCK_BRAKES SLOPE_ROLL_BANKING LIFT_HILL_CURVED SLOPE_STEEP_UP DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(19, 24, 9, 11), max_mass: 31, lift_speed: [7, 7], power: power(17, 17, 2, 12), colours: [26, 26,
        12],
    costs: costs(350, 25), upkeep: upkeep(41, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock3",
        photo_item: 3, guest_draw: 85, value_weights: [50, 30, 10], unreliability: 14,
    rating: rating(Measured, [330, 30, 30], None, false, rules![Length(6000)[819] Synchronised[40, 5]
        TrainLength[140434] MaxSpeed[51366, 85019, 35424] AverageSpeed[364088, 400497] Duration(150)[26214]
        GForces[36864, 30384, 49648] Turns[28235, 34767, 45749] Drops[43690, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[20130] Scenery[6693] NeedsDropHeight(12)[2, 2, 2]
        NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2]
        PenaltyLateralG[36864, 30384, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const JUNIOR_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(4), name: "junior_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        ALLOW_DOORS_ON_TRACK CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS
        SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL LIFT_HILL_CURVE FLAT_ROLL_BANKING SLOPE FLAT_TO_STEEP_SLOPE
        SLOPE_CURVE S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF BRAKES BLOCK_BRAKES
        BOOSTER DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(12, 24, 4, 7), max_mass: 18, lift_speed: [4, 6], power: power(17, 16, 1, 12), colours: [18, 18,
        23],
    costs: costs(225, 20), upkeep: upkeep(40, 20, 80, 8, 3, 5), prices: [20, 20], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 60, value_weights: [50, 30, 10], unreliability: 13,
    rating: rating(Measured, [240, 250, 180], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[20480, 23831, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[25700, 30583, 35108] ReversedTrains[2, 10, 12] Proximity[20130] Scenery[9760]
        NeedsDropHeight(6)[2, 2, 2] NeedsMaxSpeed(458752)[2, 2, 2] NeedsNumDrops(1)[2, 2, 2]
        PenaltyLateralG[20480, 23831, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const WOODEN_WILD_MOUSE: RideTypeInfo = RideTypeInfo {
    id: RideType(9), name: "wooden_wild_mouse", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS
        HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION ALLOW_DOORS_ON_TRACK CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT
        HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP SLOPE SLOPE_STEEP_DOWN FLAT_TO_STEEP_SLOPE
        CURVE_VERY_SMALL CURVE_SMALL SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(14, 24, 4, 7), max_mass: 4, lift_speed: [4, 5], colours: [28, 28, 2],
    costs: costs(250, 30), upkeep: upkeep(40, 20, 80, 9, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 33, guest_draw: 55, value_weights: [50, 30, 30], unreliability: 14,
    rating: rating(Measured, [290, 290, 210], None, false, rules![Length(6000)[873] Synchronised[40, 8]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[102400, 35746, 49648] Turns[29721, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[17893] Scenery[5577] NeedsDropHeight(8)[2, 2, 2]
        NeedsMaxSpeed(458752)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2] NeedsLateralG(150)[2, 2, 2]
        NeedsLength(11141120)[2, 2, 2] NeedsNumDrops(3)[2, 2, 2] PenaltyLateralG[102400, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const STEEPLECHASE: RideTypeInfo = RideTypeInfo {
    id: RideType(10), name: "steeplechase", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE S_BEND CURVE_SMALL CURVE CURVE_LARGE
        HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES BLOCK_BRAKES DIAG_BRAKES DIAG_BLOCK_BRAKES
        DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(14, 24, 7, 7), max_mass: 4, lift_speed: [4, 5], colours: [7, 7, 0],
    costs: costs(285, 20), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 60, value_weights: [50, 30, 10], unreliability: 14,
    rating: rating(Measured, [270, 240, 180], None, false, rules![Length(6000)[764] Synchronised[75, 9]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[20480, 20852, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[25700, 30583, 35108] Proximity[20130] Scenery[9760] NeedsDropHeight(4)[2, 2, 2]
        NeedsMaxSpeed(524288)[2, 2, 2] NeedsNegativeG(50)[2, 2, 2] NeedsLength(15728640)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[20480, 20852, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const BOBSLEIGH_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(13), name: "bobsleigh_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE S_BEND CURVE_SMALL CURVE
        HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF BRAKES ON_RIDE_PHOTO BLOCK_BRAKES],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(19, 24, 5, 7), max_mass: 25, lift_speed: [4, 5], colours: [2, 28, 2],
    costs: costs(400, 25), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 75, value_weights: [50, 30, 10], unreliability: 16,
    rating: rating(Measured, [280, 320, 250], None, false, rules![Length(6000)[764] Synchronised[20] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[65536, 23831, 49648]
        Turns[26749, 34767, 45749] Drops[29127, 46811, 49152] Sheltered[15420, 32768, 35108] Proximity[20130]
        Scenery[5577] NeedsMaxSpeed(786432)[2, 2, 2] NeedsLateralG(120)[2, 2, 2] NeedsLength(24248320)[2, 2, 2]
        PenaltyLateralG[65536, 23831, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MINE_TRAIN_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(17), name: "mine_train_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE S_BEND
        CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF BRAKES ON_RIDE_PHOTO BLOCK_BRAKES
        SLOPE_STEEP_LONG SLOPE_STEEP_UP DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(21, 24, 4, 7), max_mass: 15, lift_speed: [4, 6], colours: [24, 1, 24],
    costs: costs(410, 30), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 3, guest_draw: 85, value_weights: [50, 30, 10], unreliability: 16,
    rating: rating(Measured, [290, 230, 210], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[40960, 35746, 49648] Turns[29721, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[19275, 32768, 35108] ReversedTrains[2, 10, 12] Proximity[21472] Scenery[16732]
        NeedsDropHeight(8)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2]
        NeedsLength(24248320)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[40960, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const REVERSE_FREEFALL_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(42), name: "reverse_freefall_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LSM_BEHAVIOUR_ON_FLAT HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME
        SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: LIM_POWERED_LAUNCH], default_mode: Mode::LIM_POWERED_LAUNCH, option: [7, 30],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL_STEEP ON_RIDE_PHOTO REVERSE_FREEFALL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(255, 32, 4, 7), max_mass: 255, lift_speed: [5, 5], power: power(40, 40, 2, 12), colours: [12, 18,
        12],
    costs: costs(1000, 0), upkeep: upkeep(80, 20, 0, 0, 0, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 70, value_weights: [44, 66, 10], unreliability: 25,
    rating: rating(Measured, [200, 320, 280], None, false, rules![Length(6000)[327] Synchronised[60, 15]
        MaxSpeed[436906, 436906, 320398] GForces[24576, 41704, 59578] Sheltered[12850, 28398, 11702]
        ReversedTrains[2, 10, 25] Proximity[17893] Scenery[11155] NeedsDropHeight(34)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SIDE_FRICTION_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(53), name: "side_friction_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT,
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE SLOPE_STEEP_DOWN S_BEND CURVE_SMALL CURVE CURVE_LARGE
        BRAKES SLOPE_STEEP_UP DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(18, 24, 4, 11), max_mass: 15, lift_speed: [3, 5], colours: [2, 24, 2],
    costs: costs(275, 30), upkeep: upkeep(39, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.gentle",
        photo_item: 33, guest_draw: 65, value_weights: [48, 28, 7], unreliability: 19,
    rating: rating(Measured, [250, 200, 150], None, false, rules![Length(6000)[873] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[28672, 35746, 49648] Turns[26749, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] ReversedTrains[2, 10, 12] Proximity[22367] Scenery[11155]
        NeedsDropHeight(6)[2, 2, 2] NeedsMaxSpeed(327680)[2, 2, 2] NeedsLength(16384000)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[28672, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const STEEL_WILD_MOUSE: RideTypeInfo = RideTypeInfo {
    id: RideType(54), name: "steel_wild_mouse", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        ALLOW_DOORS_ON_TRACK CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP SLOPE SLOPE_STEEP_DOWN FLAT_TO_STEEP_SLOPE
        SLOPE_CURVE CURVE_VERY_SMALL CURVE_SMALL BRAKES BLOCK_BRAKES SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(16, 24, 4, 7), max_mass: 4, lift_speed: [4, 6], colours: [7, 7, 18],
    costs: costs(275, 20), upkeep: upkeep(40, 20, 80, 9, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 55, value_weights: [50, 30, 30], unreliability: 14,
    rating: rating(Measured, [280, 250, 210], None, false, rules![Length(6000)[873] Synchronised[40, 8]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[102400, 35746, 49648] Turns[29721, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[17893] Scenery[5577] NeedsDropHeight(6)[2, 2, 2]
        NeedsMaxSpeed(458752)[2, 2, 2] NeedsLateralG(150)[2, 2, 2] NeedsLength(11141120)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[102400, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const VIRGINIA_REEL: RideTypeInfo = RideTypeInfo {
    id: RideType(59), name: "virginia_reel", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE CURVE_VERY_SMALL CURVE_SMALL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(14, 24, 6, 7), max_mass: 15, lift_speed: [3, 5], colours: [23, 1, 23],
    costs: costs(265, 30), upkeep: upkeep(39, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 33, guest_draw: 50, value_weights: [30, 15, 25], unreliability: 19,
    rating: rating(Measured, [210, 190, 370], None, false, rules![Length(6000)[873] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[110592, 29789, 59578] Turns[52012, 26075, 45749] Drops[43690, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[22367] Scenery[11155] NeedsLength(13762560)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[110592, 29789, 59578]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const REVERSER_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(65), name: "reverser_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        LAYERED_VEHICLE_PREVIEW CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE S_BEND CURVE_SMALL CURVE BRAKES REVERSER],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION BRAKES_FAILURE],
    heights: heights(18, 24, 8, 11), max_mass: 15, lift_speed: [3, 5], colours: [24, 22, 24],
    costs: costs(275, 30), upkeep: upkeep(39, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.techno",
        photo_item: 33, guest_draw: 65, value_weights: [48, 28, 7], unreliability: 19,
    rating: rating(Measured, [240, 180, 170], None, false, rules![Length(6000)[873] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Reversals(6)[20, 20, 20]
        Duration(150)[26214] GForces[28672, 23831, 49648] Turns[26749, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[22367] Scenery[11155] NeedsReversals(1)[8, 1, 1]
        NeedsLength(13107200)[2, 1, 1] NeedsNumDrops(2)[2, 1, 1] PenaltyLateralG[28672, 23831, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const HEARTLINE_TWISTER_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(66), name: "heartline_twister_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP SLOPE SLOPE_STEEP_DOWN HEARTLINE_ROLL
        HEARTLINE_TRANSFER SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(22, 24, 15, 9), max_mass: 18, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [2, 7, 2],
    costs: costs(725, 35), upkeep: upkeep(47, 20, 80, 11, 3, 10), prices: [15, 20], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 70, value_weights: [50, 30, 10], unreliability: 18,
    rating: rating(Measured, [300, 170, 165], None, false, rules![Length(6000)[764] Synchronised[20, 4]
        TrainLength[187245] MaxSpeed[97418, 123987, 70849] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 44683, 89367] Turns[26749, 52150, 57186] Drops[29127, 53052, 55705]
        Sheltered[15420, 34952, 35108] Proximity[9841] Scenery[3904] NeedsInversions(1)[4, 1, 1]
        NeedsNumDrops(1)[4, 1, 1] PenaltyLateralG[24576, 44683, 89367]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const GIGA_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(68), name: "giga_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS ALLOW_CABLE_LIFT_HILL SHOW_IN_TRACK_DESIGNER
        ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO SLOPE_VERTICAL SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL
        LIFT_HILL_CABLE SLOPE_STEEP_UP SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIAG_SLOPE
        DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(86, 24, 9, 11), max_mass: 31, lift_speed: [5, 8], power: power(17, 68, 4, 12), colours: [28, 28,
        2],
    costs: costs(600, 25), upkeep: upkeep(10, 20, 80, 12, 3, 40), prices: [20, 20], music: "rct2.music.rock3",
        photo_item: 3, guest_draw: 120, value_weights: [51, 32, 10], unreliability: 14,
    rating: rating(Measured, [385, 40, 35], None, false, rules![Length(6000)[819] Synchronised[40, 5]
        TrainLength[140434] MaxSpeed[51366, 85019, 35424] AverageSpeed[364088, 400497] Duration(150)[26214]
        GForces[36864, 30384, 49648] Turns[28235, 34767, 45749] Drops[43690, 46811, 49152]
        Sheltered[15420, 32768, 35108] ReversedTrains[2, 20, 20] Proximity[20130] Scenery[6693]
        NeedsDropHeight(16)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(40)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[36864, 30384, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const WATER_COASTER: RideTypeInfo = RideTypeInfo {
    id: RideType(74), name: "water_coaster", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        HAS_COVERED_PIECES CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE S_BEND
        CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF BRAKES ON_RIDE_PHOTO BLOCK_BRAKES
        BOOSTER SLOPE_STEEP_UP DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(18, 24, 4, 7), max_mass: 13, lift_speed: [4, 6], power: power(17, 16, 1, 12), colours: [12, 12, 0],
    costs: costs(275, 20), upkeep: upkeep(60, 20, 80, 8, 3, 10), prices: [20, 20], music: "rct2.music.water",
        photo_item: 34, guest_draw: 60, value_weights: [50, 30, 10], unreliability: 14,
    rating: rating(Measured, [270, 280, 210], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[20480, 23831, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[25700, 30583, 35108] Proximity[20130] Scenery[9760] NeedsDropHeight(8)[2, 2, 2]
        NeedsMaxSpeed(458752)[2, 2, 2] NeedsNumDrops(1)[2, 2, 2] NeedsSplashdown[8, 1, 1]
        PenaltyLateralG[20480, 23831, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const AIR_POWERED_VERTICAL_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(75), name: "air_powered_vertical_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME
        SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: POWERED_LAUNCH_PASSTHROUGH POWERED_LAUNCH], default_mode: Mode::POWERED_LAUNCH_PASSTHROUGH,
        option: [30, 50],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL_STEEP LIFT_HILL_CURVE FLAT_ROLL_BANKING CURVE BRAKES
        ON_RIDE_PHOTO REVERSE_FREEFALL SLOPE_TO_FLAT],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(255, 32, 4, 7), max_mass: 255, lift_speed: [5, 5], power: power(40, 40, 2, 13), colours: [2, 28,
        24],
    costs: costs(1000, 0), upkeep: upkeep(90, 20, 0, 0, 0, 10), prices: [20, 20], music: "rct2.music.rock2",
        photo_item: 3, guest_draw: 70, value_weights: [44, 66, 10], unreliability: 28,
    rating: rating(Measured, [413, 250, 280], None, false, rules![Length(6000)[327] Synchronised[60, 5]
        MaxSpeed[509724, 364088, 320398] GForces[24576, 35746, 59578] Sheltered[15420, 21845, 11702] Proximity[17893]
        Scenery[11155] NeedsDropHeight(34)[4, 1, 1] PenaltyLateralG[24576, 35746, 59578]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MINI_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(87), name: "mini_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_UP DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(16, 24, 9, 11), max_mass: 10, lift_speed: [4, 6], power: power(0, 68, 4, 12), colours: [1, 1, 24],
    costs: costs(325, 20), upkeep: upkeep(35, 20, 80, 8, 3, 10), prices: [20, 20], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 60, value_weights: [50, 30, 10], unreliability: 13,
    rating: rating(Measured, [255, 240, 185], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[20480, 23831, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[25700, 30583, 35108] ReversedTrains[2, 10, 12] Proximity[20130] Scenery[9760]
        NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(458752)[2, 2, 2] NeedsNegativeG(50)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[20480, 23831, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MINE_RIDE: RideTypeInfo = RideTypeInfo {
    id: RideType(88), name: "mine_ride", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END FLAT_ROLL_BANKING SLOPE S_BEND CURVE_SMALL CURVE CURVE_LARGE
        HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER
        HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER ON_RIDE_PHOTO DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(13, 24, 9, 11), max_mass: 27, lift_speed: [5, 5], colours: [24, 24, 0],
    costs: costs(425, 20), upkeep: upkeep(50, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 3, guest_draw: 70, value_weights: [60, 20, 10], unreliability: 16,
    rating: rating(Measured, [275, 100, 180], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[40960, 29789, 49648] Turns[29721, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[19275, 32768, 35108] ReversedTrains[2, 10, 12] Proximity[21472] Scenery[16732]
        NeedsLength(17694720)[2, 2, 2] PenaltyLateralG[40960, 29789, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const HYPERCOASTER: RideTypeInfo = RideTypeInfo {
    id: RideType(91), name: "hypercoaster", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE POWERED_LAUNCH_PASSTHROUGH
        CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG SLOPE_STEEP_UP
        SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(55, 24, 8, 11), max_mass: 18, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [26, 26,
        0],
    costs: costs(525, 25), upkeep: upkeep(40, 20, 80, 11, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 16,
    rating: rating(Measured, [300, 50, 20], None, true, rules![Length(6000)[764] Synchronised[40, 5] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[24576, 35746, 49648]
        Turns[26749, 34767, 45749] Drops[29127, 46811, 49152] Sheltered[15420, 32768, 35108] ReversedTrains[2, 20, 30]
        Proximity[20130] Scenery[6693] NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2]
        NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const HYPER_TWISTER: RideTypeInfo = RideTypeInfo {
    id: RideType(92), name: "hyper_twister", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO SLOPE_VERTICAL SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL
        SLOPE_STEEP_UP SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIAG_SLOPE
        DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(61, 24, 8, 9), max_mass: 31, lift_speed: [5, 8], power: power(17, 68, 2, 12), colours: [18, 18,
        26],
    costs: costs(600, 25), upkeep: upkeep(43, 20, 80, 11, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 120, value_weights: [52, 36, 10], unreliability: 15,
    rating: rating(Measured, [350, 40, 30], None, true, rules![Length(6000)[764] Synchronised[40, 5] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[24576, 32768, 49648]
        Turns[26749, 34767, 45749] Drops[29127, 46811, 49152] Sheltered[15420, 32768, 35108] ReversedTrains[2, 20, 30]
        Proximity[20130] Scenery[6693] NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2]
        NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 32768, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SPINNING_WILD_MOUSE: RideTypeInfo = RideTypeInfo {
    id: RideType(94), name: "spinning_wild_mouse", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE FLAT_TO_STEEP_SLOPE CURVE_VERY_SMALL CURVE_SMALL
        BRAKES BLOCK_BRAKES ROTATION_CONTROL_TOGGLE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(16, 24, 4, 7), max_mass: 4, lift_speed: [4, 6], colours: [7, 7, 18],
    costs: costs(275, 20), upkeep: upkeep(40, 20, 80, 9, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 55, value_weights: [50, 30, 30], unreliability: 14,
    rating: rating(Measured, [280, 250, 210], None, false, rules![Length(6000)[873] Synchronised[40, 8]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[102400, 35746, 49648] Turns[29721, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[17893] Scenery[5577] NeedsDropHeight(6)[2, 2, 2]
        NeedsMaxSpeed(458752)[2, 2, 2] NeedsLateralG(150)[2, 2, 2] NeedsLength(11141120)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[102400, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CLASSIC_MINI_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(95), name: "classic_mini_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        ALLOW_DOORS_ON_TRACK CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS
        SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE CONTINUOUS_CIRCUIT_BLOCK_SECTIONED],
        default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL LIFT_HILL_CURVE FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN
        FLAT_TO_STEEP_SLOPE SLOPE_CURVE S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        BRAKES BLOCK_BRAKES BOOSTER SLOPE_STEEP_UP DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(15, 24, 4, 7), max_mass: 18, lift_speed: [4, 6], power: power(17, 16, 1, 12), colours: [18, 18,
        23],
    costs: costs(225, 20), upkeep: upkeep(40, 20, 80, 8, 3, 5), prices: [20, 20], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 60, value_weights: [50, 30, 10], unreliability: 13,
    rating: rating(Measured, [240, 280, 190], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[20480, 23831, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[25700, 30583, 35108] ReversedTrains[2, 10, 12] Proximity[20130] Scenery[9760]
        NeedsDropHeight(6)[2, 2, 2] NeedsMaxSpeed(458752)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2]
        PenaltyLateralG[20480, 23831, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const ALPINE_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(98), name: "alpine_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS
        HAS_DATA_LOGGING HAS_DROPS NO_TEST_MODE HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS
        CHECK_FOR_STALLING HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        ALLOW_MORE_VEHICLES_THAN_STATION_FITS INTERESTING_TO_LOOK_AT UP_INCLINE_REQUIRES_LIFT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 18],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE FLAT_TO_STEEP_SLOPE
        SLOPE_CURVE S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_DOWN_BANKED_HALF HELIX_DOWN_BANKED_QUARTER
        HELIX_DOWN_UNBANKED_QUARTER DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(18, 24, 3, 7), max_mass: 4, lift_speed: [4, 5], colours: [1, 1, 0],
    costs: costs(225, 25), upkeep: upkeep(35, 20, 80, 8, 3, 10), prices: [20, 20], music: "rct2.music.gentle",
        photo_item: 3, guest_draw: 65, value_weights: [50, 30, 10], unreliability: 7,
    rating: rating(Measured, [230, 210, 104], None, false, rules![Length(6000)[873] Synchronised[75, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(300)[26214]
        Turns[29721, 34767, 45749] Drops[8738, 5461, 6553] Sheltered[15420, 32768, 35108] Proximity[22367]
        Scenery[11155] NeedsMaxSpeed(327680)[2, 2, 2] NeedsLength(24248320)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CLASSIC_WOODEN_TWISTER_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(102), name: "classic_wooden_twister_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [7, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF BRAKES
        ON_RIDE_PHOTO SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_STEEP_LONG SLOPE_STEEP_UP DIAG_BRAKES DIAG_BLOCK_BRAKES
        DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(24, 24, 8, 11), max_mass: 19, lift_speed: [3, 5], power: power(0, 68, 2, 12), colours: [26, 0, 2],
    costs: costs(375, 35), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 33, guest_draw: 105, value_weights: [52, 33, 4], unreliability: 19,
    rating: rating(Measured, [320, 260, 200], None, false, rules![Length(6000)[873] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[40960, 34555, 49648] Turns[26749, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] ReversedTrains[2, 12, 22] Proximity[22367] Scenery[11155]
        NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2]
        NeedsLength(24248320)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[40960, 34555, 49648]]),
    ..UNUSED
};
