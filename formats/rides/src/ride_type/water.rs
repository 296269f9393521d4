//! Water rides. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const BOAT_HIRE: RideTypeInfo = RideTypeInfo {
    id: RideType(8), name: "boat_hire", category: Category::Water, start_piece: TrackType::END_STATION, special:
        Special::BoatHire,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS TRACK_MUST_BE_ON_WATER NO_TEST_MODE
        HAS_LOAD_OPTIONS HAS_VEHICLE_COLOURS CHECK_FOR_STALLING HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT],
    modes: set![Modes: BOAT_HIRE], default_mode: Mode::BOAT_HIRE, option: [5, 18],
    groups: set![TrackGroups: STRAIGHT STATION_END S_BEND CURVE_VERY_SMALL CURVE_SMALL CURVE CURVE_LARGE],
    breakdowns: set![Breakdowns: VEHICLE_MALFUNCTION],
    heights: heights(255, 16, 0, 3), max_mass: 255, lift_speed: [5, 5], colours: [13, 13, 2],
    costs: costs(275, 0), upkeep: upkeep(50, 1, 0, 4, 0, 0), prices: [10, 0], music: "rct2.music.water", photo_item: 3,
        guest_draw: 40, value_weights: [70, 6, 0], unreliability: 7,
    rating: rating(Measured, [190, 80, 90], Some(0), false, rules![BoatHireNoCircuit[20] Proximity[11183]
        Scenery[22310]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const DINGHY_SLIDE: RideTypeInfo = RideTypeInfo {
    id: RideType(16), name: "dinghy_slide", category: Category::Water, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: COASTER THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        HAS_COVERED_PIECES HAS_ENTRANCE_AND_EXIT HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END LIFT_HILL SLOPE SLOPE_STEEP_DOWN S_BEND CURVE_SMALL CURVE
        SLOPE_STEEP_UP],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(15, 24, 5, 7), max_mass: 5, lift_speed: [4, 5], colours: [12, 23, 12],
    costs: costs(200, 20), upkeep: upkeep(40, 20, 80, 4, 3, 10), prices: [20, 20], music: "rct2.music.water",
        photo_item: 34, guest_draw: 55, value_weights: [50, 30, 10], unreliability: 13,
    rating: rating(Measured, [270, 200, 150], None, false, rules![Length(6000)[764] Synchronised[50, 5]
        TrainLength[187245] MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214]
        GForces[65536, 29789, 49648] Turns[26749, 34767, 45749] Drops[29127, 46811, 49152]
        Sheltered[15420, 32768, 35108] Proximity[11183] Scenery[5577] NeedsDropHeight(12)[2, 2, 2]
        NeedsMaxSpeed(458752)[2, 2, 2] NeedsLength(9175040)[2, 2, 2] PenaltyLateralG[65536, 29789, 49648]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LOG_FLUME: RideTypeInfo = RideTypeInfo {
    id: RideType(23), name: "log_flume", category: Category::Water, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_DROPS HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN
        HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        ALLOW_MORE_VEHICLES_THAN_STATION_FITS HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE SLOPE_STEEP_DOWN S_BEND CURVE_SMALL ON_RIDE_PHOTO
        LOG_FLUME_REVERSER],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT BRAKES_FAILURE],
    heights: heights(10, 24, 7, 9), max_mass: 255, lift_speed: [5, 5], colours: [24, 24, 1],
    costs: costs(225, 25), upkeep: upkeep(80, 20, 0, 9, 0, 10), prices: [20, 20], music: "rct2.music.water",
        photo_item: 34, guest_draw: 65, value_weights: [80, 34, 6], unreliability: 15,
    rating: rating(Measured, [150, 55, 30], None, false, rules![Length(2000)[7208] Synchronised[40, 5]
        MaxSpeed[531372, 655360, 301111] Duration(300)[13107] Turns[22291, 20860, 4574] Drops[69905, 62415, 49152]
        Sheltered[16705, 30583, 35108] Proximity[22367] Scenery[11155] NeedsDropHeight(6)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const RIVER_RAPIDS: RideTypeInfo = RideTypeInfo {
    id: RideType(24), name: "river_rapids", category: Category::Water, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS
        HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING
        HAS_DROPS HAS_LOAD_OPTIONS NO_WALLS_AROUND_TRACK GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK
        SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS
        HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE CURVE_VERY_SMALL ON_RIDE_PHOTO RAPIDS WATERFALL WHIRLPOOL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT BRAKES_FAILURE],
    heights: heights(9, 32, 14, 15), max_mass: 255, lift_speed: [5, 5], colours: [2, 0, 24],
    costs: costs(310, 30), upkeep: upkeep(82, 20, 0, 10, 0, 10), prices: [20, 20], music: "rct2.music.water",
        photo_item: 34, guest_draw: 70, value_weights: [72, 26, 6], unreliability: 16,
    rating: rating(Measured, [120, 70, 50], None, false, rules![Length(2000)[6225] Synchronised[30, 5]
        MaxSpeed[115130, 159411, 106274] Duration(500)[13107] Turns[29721, 22598, 5718] Drops[40777, 46811, 49152]
        Sheltered[16705, 30583, 35108] Proximity[31314] Scenery[13943] NeedsDropHeight(2)[2, 2, 2]
        NeedsLength(13107200)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SPLASH_BOATS: RideTypeInfo = RideTypeInfo {
    id: RideType(60), name: "splash_boats", category: Category::Water, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_DROPS HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN
        HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        ALLOW_MORE_VEHICLES_THAN_STATION_FITS HAS_AIR_TIME SHOW_IN_TRACK_DESIGNER SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE SLOPE_STEEP_DOWN S_BEND CURVE ON_RIDE_PHOTO],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT BRAKES_FAILURE],
    heights: heights(16, 24, 7, 11), max_mass: 255, lift_speed: [5, 5], colours: [24, 24, 0],
    costs: costs(285, 25), upkeep: upkeep(70, 20, 0, 9, 0, 10), prices: [20, 20], music: "rct2.music.water",
        photo_item: 34, guest_draw: 65, value_weights: [80, 34, 6], unreliability: 15,
    rating: rating(Measured, [146, 35, 30], None, false, rules![Length(2000)[7208] Synchronised[40, 5]
        MaxSpeed[797059, 655360, 301111] Duration(500)[13107] Turns[22291, 20860, 4574] Drops[87381, 93622, 62259]
        Sheltered[16705, 30583, 35108] Proximity[22367] Scenery[11155] NeedsDropHeight(6)[2, 2, 2]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SUBMARINE_RIDE: RideTypeInfo = RideTypeInfo {
    id: RideType(78), name: "submarine_ride", category: Category::Water, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION TRACK_MUST_BE_ON_WATER
        HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES
        ALLOW_MUSIC CHECK_G_FORCES HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT,
    groups: set![TrackGroups: STRAIGHT STATION_END CURVE_VERY_SMALL CURVE_SMALL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(255, 16, 0, 3), max_mass: 255, lift_speed: [5, 5], colours: [1, 1, 0],
    costs: costs(350, 25), upkeep: upkeep(50, 1, 0, 4, 0, 0), prices: [10, 0], music: "rct2.music.water", photo_item: 3,
        guest_draw: 40, value_weights: [70, 6, 0], unreliability: 7,
    rating: rating(Measured, [220, 180, 140], None, false, rules![Length(6000)[764] Proximity[11183] Scenery[22310]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const RIVER_RAFTS: RideTypeInfo = RideTypeInfo {
    id: RideType(79), name: "river_rafts", category: Category::Water, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS GUESTS_WILL_RIDE_AGAIN
        HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT
        ALLOW_MORE_VEHICLES_THAN_STATION_FITS SHOW_IN_TRACK_DESIGNER SLIGHTLY_INTERESTING_TO_LOOK_AT],
    modes: set![Modes: CONTINUOUS_CIRCUIT], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END S_BEND CURVE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(12, 24, 7, 11), max_mass: 255, lift_speed: [5, 5], colours: [0, 0, 23],
    costs: costs(200, 25), upkeep: upkeep(50, 20, 0, 9, 0, 10), prices: [10, 20], music: "rct2.music.gentle",
        photo_item: 34, guest_draw: 65, value_weights: [80, 34, 6], unreliability: 12,
    rating: rating(Measured, [145, 25, 34], None, false, rules![Length(2000)[7208] Synchronised[40, 5]
        MaxSpeed[531372, 655360, 301111] Duration(500)[13107] Turns[22291, 20860, 4574] Drops[78643, 93622, 62259]
        Proximity[13420] Scenery[11155]]),
    ..UNUSED
};
