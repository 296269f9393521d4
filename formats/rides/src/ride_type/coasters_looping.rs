//! Roller coasters that can turn upside down. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const STAND_UP_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(1), name: "stand_up_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE S_BEND CURVE_SMALL CURVE CURVE_LARGE HALF_LOOP CORKSCREW HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO HALF_LOOP_LARGE SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG SLOPE_STEEP_UP
        CORKSCREW_LARGE HALF_LOOP_MEDIUM SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(25, 24, 9, 11), max_mass: 18, lift_speed: [4, 6], colours: [28, 28, 0],
    costs: costs(500, 25), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 90, value_weights: [50, 30, 10], unreliability: 17,
    rating: rating(Measured, [250, 300, 300], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 123987, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 35746, 59578] Turns[26749, 34767, 45749] Drops[34952, 46811, 49152]
        Sheltered[12850, 28398, 30427] ReversedTrains[2, 20, 30] Proximity[17893] Scenery[5577]
        NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(50)[2, 2, 2]
        PenaltyLateralG[24576, 35746, 59578]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LOOPING_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(15), name: "looping_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS
        POWERED_LAUNCH_AFFECTS_RELIABILITY],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE POWERED_LAUNCH_PASSTHROUGH
        CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES
        ON_RIDE_PHOTO SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG BOOSTER SLOPE_STEEP_UP
        DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(35, 24, 5, 7), max_mass: 18, lift_speed: [4, 6], power: power(18, 18, 2, 12), colours: [22, 22, 0],
    costs: costs(450, 25), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 95, value_weights: [50, 30, 10], unreliability: 15,
    rating: rating(Measured, [300, 50, 20], None, true, rules![Length(6000)[764] Synchronised[40, 5] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[24576, 35746, 49648]
        Turns[26749, 34767, 45749] Drops[29127, 46811, 49152] Sheltered[15420, 32768, 35108] ReversedTrains[2, 15, 30]
        Proximity[20130] Scenery[6693] NeedsDropHeight(14)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2]
        NeedsNegativeG(10)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CORKSCREW_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(19), name: "corkscrew_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE POWERED_LAUNCH_PASSTHROUGH
        CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [10, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HALF_LOOP CORKSCREW HELIX_UP_BANKED_HALF
        HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER
        HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO HALF_LOOP_LARGE SLOPE_CURVE_BANKED BLOCK_BRAKES
        SLOPE_ROLL_BANKING SLOPE_STEEP_LONG BOOSTER SLOPE_STEEP_UP CORKSCREW_LARGE HALF_LOOP_MEDIUM SLOPE_CURVE_LARGE
        DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(28, 24, 8, 11), max_mass: 18, lift_speed: [4, 6], power: power(25, 25, 2, 12), colours: [26, 26,
        0],
    costs: costs(525, 25), upkeep: upkeep(40, 20, 80, 11, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 100, value_weights: [50, 30, 10], unreliability: 16,
    rating: rating(Measured, [300, 50, 20], None, true, rules![Length(6000)[764] Synchronised[40, 5] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[24576, 35746, 49648]
        Turns[26749, 34767, 45749] Drops[29127, 46811, 49152] Sheltered[15420, 32768, 35108] ReversedTrains[2, 12, 20]
        Proximity[20130] Scenery[6693] NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2]
        NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const VERTICAL_DROP_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(44), name: "vertical_drop_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE
        SLOPE_STEEP_DOWN FLAT_TO_STEEP_SLOPE SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE
        CORKSCREW HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER
        HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL HALF_LOOP_LARGE
        SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING CURVE_VERTICAL BRAKE_FOR_DROP SLOPE_STEEP_UP CORKSCREW_LARGE
        HALF_LOOP_MEDIUM ZERO_G_ROLL ZERO_G_ROLL_LARGE SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIVE_LOOP
        DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(55, 24, 8, 11), max_mass: 25, lift_speed: [4, 5], power: power(17, 68, 2, 12), colours: [0, 1, 0],
    costs: costs(600, 25), upkeep: upkeep(44, 20, 80, 11, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 95, value_weights: [52, 38, 10], unreliability: 16,
    rating: rating(Measured, [320, 80, 30], None, false, rules![Length(4000)[1146] Synchronised[40, 5]
        MaxSpeed[97418, 141699, 70849] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[40960, 35746, 49648]
        Turns[26749, 34767, 45749] Drops[58254, 46811, 49152] Sheltered[15420, 32768, 35108] Proximity[20130]
        Scenery[6693] NeedsDropHeight(20)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2]
        NeedsNumDrops(1)[2, 2, 2] PenaltyLateralG[40960, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const TWISTER_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(51), name: "twister_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE TWIST HALF_LOOP CORKSCREW
        HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER
        HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BARREL_ROLL
        POWERED_LIFT HALF_LOOP_LARGE SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL
        QUARTER_LOOP BOOSTER SLOPE_STEEP_UP CORKSCREW_LARGE HALF_LOOP_MEDIUM ZERO_G_ROLL ZERO_G_ROLL_LARGE
        SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE_STEEP_LONG DIVE_LOOP DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(40, 24, 8, 9), max_mass: 31, lift_speed: [5, 8], power: power(17, 68, 2, 12), colours: [18, 18,
        26],
    costs: costs(600, 25), upkeep: upkeep(43, 20, 80, 11, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 120, value_weights: [52, 36, 10], unreliability: 15,
    rating: rating(Measured, [350, 40, 30], None, true, rules![Length(6000)[764] Synchronised[40, 5] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] GForces[24576, 32768, 49648]
        Turns[26749, 34767, 45749] Drops[29127, 46811, 49152] Sheltered[15420, 32768, 35108] ReversedTrains[2, 12, 20]
        Proximity[20130] Scenery[6693] NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2]
        NeedsNegativeG(40)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 32768, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const WOODEN_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(52), name: "wooden_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE CONTINUOUS_CIRCUIT_BLOCK_SECTIONED],
        default_mode: Mode::CONTINUOUS_CIRCUIT, option: [7, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF
        BRAKES ON_RIDE_PHOTO WATER_SPLASH HALF_LOOP_LARGE SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING
        SLOPE_STEEP_LONG SLOPE_STEEP_UP HALF_LOOP_MEDIUM DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(41, 24, 8, 11), max_mass: 19, lift_speed: [5, 7], power: power(0, 68, 2, 12), colours: [26, 0, 2],
    costs: costs(375, 35), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 33, guest_draw: 105, value_weights: [52, 33, 8], unreliability: 19,
    rating: rating(Measured, [320, 260, 200], None, false, rules![Length(6000)[873] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[40960, 34555, 49648] Turns[26749, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] ReversedTrains[2, 10, 15] Proximity[22367] Scenery[11155]
        NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2]
        NeedsLength(24248320)[2, 2, 2] NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[40960, 34555, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LIM_LAUNCHED_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(90), name: "lim_launched_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: POWERED_LAUNCH_PASSTHROUGH POWERED_LAUNCH POWERED_LAUNCH_BLOCK_SECTIONED], default_mode:
        Mode::POWERED_LAUNCH, option: [10, 31],
    groups: set![TrackGroups: STRAIGHT STATION_END FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE TWIST HALF_LOOP CORKSCREW HELIX_UP_BANKED_HALF
        HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER
        HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BARREL_ROLL HALF_LOOP_LARGE SLOPE_CURVE_BANKED
        BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL QUARTER_LOOP SLOPE_STEEP_UP CORKSCREW_LARGE
        HALF_LOOP_MEDIUM ZERO_G_ROLL ZERO_G_ROLL_LARGE DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(35, 24, 5, 7), max_mass: 18, lift_speed: [4, 6], power: power(18, 52, 2, 12), colours: [14, 14, 2],
    costs: costs(475, 25), upkeep: upkeep(42, 20, 80, 9, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 55, value_weights: [50, 30, 10], unreliability: 25,
    rating: rating(Measured, [290, 150, 220], None, true, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 35746, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] ReversedTrains[2, 15, 20] Proximity[20130] Scenery[6693]
        NeedsDropHeight(10)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const HYBRID_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(96), name: "hybrid_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS
        HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME
        ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [10, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP FLAT_ROLL_BANKING SLOPE
        SLOPE_STEEP_DOWN SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HELIX_UP_BANKED_HALF
        HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER
        HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BARREL_ROLL POWERED_LIFT SLOPE_CURVE_BANKED
        BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL QUARTER_LOOP SLOPE_STEEP_UP ZERO_G_ROLL
        ZERO_G_ROLL_LARGE SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES INCLINED_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(43, 24, 13, 13), max_mass: 18, lift_speed: [5, 11], power: power(15, 52, 2, 12), colours: [20, 20,
        24],
    costs: costs(650, 35), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock2",
        photo_item: 3, guest_draw: 120, value_weights: [52, 36, 10], unreliability: 16,
    rating: rating(Measured, [380, 100, 45], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 400497] Duration(150)[26214]
        GForces[40960, 35746, 49648] Turns[34179, 34767, 45749] Drops[34952, 46811, 49152]
        Sheltered[15420, 32768, 35108] ReversedTrains[2, 15, 25] Proximity[22367] Scenery[6693]
        NeedsDropHeight(14)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(40)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SINGLE_RAIL_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(97), name: "single_rail_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [7, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL LIFT_HILL_STEEP FLAT_ROLL_BANKING SLOPE
        SLOPE_STEEP_DOWN FLAT_TO_STEEP_SLOPE SLOPE_CURVE SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE
        HALF_LOOP CORKSCREW HELIX_UP_BANKED_HALF HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER
        HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO
        SLOPE_VERTICAL BARREL_ROLL HALF_LOOP_LARGE SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING CURVE_VERTICAL
        QUARTER_LOOP SLOPE_STEEP_UP CORKSCREW_LARGE HALF_LOOP_MEDIUM ZERO_G_ROLL ZERO_G_ROLL_LARGE SLOPE_CURVE_LARGE
        DIAG_BRAKES DIAG_BLOCK_BRAKES INCLINED_BRAKES DIVE_LOOP DIAG_SLOPE DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(28, 24, 5, 7), max_mass: 18, lift_speed: [5, 8], power: power(15, 52, 2, 12), colours: [20, 20, 2],
    costs: costs(375, 25), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.rock1",
        photo_item: 3, guest_draw: 80, value_weights: [52, 36, 10], unreliability: 16,
    rating: rating(Measured, [350, 60, 40], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 436906] Duration(150)[26214]
        GForces[36864, 35746, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] ReversedTrains[2, 15, 25] Proximity[22367] Scenery[6693]
        NeedsDropHeight(14)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(40)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CLASSIC_WOODEN_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(99), name: "classic_wooden_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT,
        option: [7, 27],
    groups: set![TrackGroups: FLAT STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE S_BEND CURVE_SMALL CURVE CURVE_LARGE BRAKES ON_RIDE_PHOTO WATER_SPLASH HALF_LOOP_LARGE BLOCK_BRAKES
        SLOPE_STEEP_LONG SLOPE_STEEP_UP HALF_LOOP_MEDIUM DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(24, 24, 8, 11), max_mass: 19, lift_speed: [3, 5], power: power(0, 68, 2, 12), colours: [23, 23,
        23],
    costs: costs(375, 35), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.wildwest",
        photo_item: 33, guest_draw: 105, value_weights: [52, 33, 4], unreliability: 19,
    rating: rating(Measured, [280, 260, 200], None, false, rules![Length(6000)[873] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[364088, 655360] Duration(150)[26214]
        GForces[40960, 34555, 49648] Turns[26749, 43458, 45749] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] ReversedTrains[2, 12, 22] Proximity[22367] Scenery[11155]
        NeedsDropHeight(12)[2, 1, 2] NeedsMaxSpeed(655360)[2, 1, 2] NeedsNegativeG(10)[2, 1, 2]
        NeedsLength(24248320)[2, 1, 2] NeedsNumDrops(2)[2, 1, 2] PenaltyLateralG[40960, 34555, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CLASSIC_STAND_UP_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(100), name: "classic_stand_up_rc", category: Category::RollerCoaster, start_piece:
        TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT REVERSE_INCLINE_LAUNCHED_SHUTTLE POWERED_LAUNCH_PASSTHROUGH
        CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [7, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN
        SLOPE_CURVE S_BEND CURVE_SMALL CURVE CURVE_LARGE HALF_LOOP CORKSCREW HELIX_UP_UNBANKED_QUARTER
        HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO HALF_LOOP_LARGE BLOCK_BRAKES SLOPE_STEEP_LONG SLOPE_STEEP_UP
        CORKSCREW_LARGE HALF_LOOP_MEDIUM SLOPE_CURVE_LARGE DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_SLOPE DIAG_SLOPE_STEEP_UP
        DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION
        BRAKES_FAILURE],
    heights: heights(30, 24, 9, 11), max_mass: 18, lift_speed: [4, 6], colours: [28, 28, 0],
    costs: costs(500, 25), upkeep: upkeep(40, 20, 80, 10, 3, 10), prices: [20, 20], music: "rct2.music.techno",
        photo_item: 3, guest_draw: 90, value_weights: [50, 30, 10], unreliability: 17,
    rating: rating(Measured, [250, 300, 300], None, false, rules![Length(6000)[764] Synchronised[40, 10]
        TrainLength[187245] MaxSpeed[44281, 123987, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 35746, 59578] Turns[26749, 34767, 45749] Drops[34952, 46811, 49152]
        Sheltered[12850, 28398, 30427] ReversedTrains[2, 20, 30] Proximity[17893] Scenery[5577]
        NeedsDropHeight(12)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(50)[2, 2, 2]
        PenaltyLateralG[24576, 35746, 59578]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LSM_RC: RideTypeInfo = RideTypeInfo {
    id: RideType(101), name: "lsm_rc", category: Category::RollerCoaster, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CHECK_G_FORCES
        HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME ALLOW_MULTIPLE_CIRCUITS ALLOW_CABLE_LIFT_HILL SHOW_IN_TRACK_DESIGNER
        ALLOW_REVERSED_TRAINS],
    modes: set![Modes: CONTINUOUS_CIRCUIT CONTINUOUS_CIRCUIT_BLOCK_SECTIONED POWERED_LAUNCH
        POWERED_LAUNCH_BLOCK_SECTIONED], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [2, 10],
    groups: set![TrackGroups: STRAIGHT STATION_END FLAT_ROLL_BANKING VERTICAL_LOOP SLOPE SLOPE_STEEP_DOWN SLOPE_CURVE
        SLOPE_CURVE_STEEP S_BEND CURVE_SMALL CURVE CURVE_LARGE HALF_LOOP CORKSCREW HELIX_UP_BANKED_HALF
        HELIX_DOWN_BANKED_HALF HELIX_UP_BANKED_QUARTER HELIX_DOWN_BANKED_QUARTER HELIX_UP_UNBANKED_QUARTER
        HELIX_DOWN_UNBANKED_QUARTER BRAKES ON_RIDE_PHOTO SLOPE_VERTICAL BARREL_ROLL POWERED_LIFT HALF_LOOP_LARGE
        SLOPE_CURVE_BANKED BLOCK_BRAKES SLOPE_ROLL_BANKING SLOPE_STEEP_LONG CURVE_VERTICAL QUARTER_LOOP BOOSTER
        SLOPE_STEEP_UP CORKSCREW_LARGE HALF_LOOP_MEDIUM ZERO_G_ROLL ZERO_G_ROLL_LARGE SLOPE_CURVE_LARGE
        SLOPE_CURVE_LARGE_BANKED DIAG_BRAKES DIAG_BLOCK_BRAKES DIAG_BOOSTER DIAG_SLOPE_STEEP_LONG DIVE_LOOP DIAG_SLOPE
        DIAG_SLOPE_STEEP_UP DIAG_SLOPE_STEEP_DOWN],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT RESTRAINTS_STUCK_CLOSED RESTRAINTS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(33, 24, 9, 11), max_mass: 31, lift_speed: [5, 5], power: power(17, 68, 2, 12), colours: [7, 7, 0],
    costs: costs(570, 25), upkeep: upkeep(10, 20, 80, 12, 3, 40), prices: [20, 20], music: "rct2.music.modern",
        photo_item: 3, guest_draw: 120, value_weights: [51, 32, 10], unreliability: 14,
    rating: rating(Measured, [385, 40, 35], None, false, rules![Length(6000)[764] Synchronised[40, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[24576, 35746, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] ReversedTrains[2, 15, 20] Proximity[20130] Scenery[6693]
        NeedsDropHeight(10)[2, 2, 2] NeedsMaxSpeed(655360)[2, 2, 2] NeedsNegativeG(10)[2, 2, 2]
        NeedsNumDrops(2)[2, 2, 2] PenaltyLateralG[24576, 35746, 49648]]),
    ..UNUSED
};
