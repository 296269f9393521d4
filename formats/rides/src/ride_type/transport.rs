//! Transport rides. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const MINIATURE_RAILWAY: RideTypeInfo = RideTypeInfo {
    id: RideType(5), name: "miniature_railway", category: Category::Transport, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_SUPPORTS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS HAS_VEHICLE_COLOURS HAS_TRACK
        SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS
        ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER IS_TRANSPORT_RIDE SUPPORTS_LEVEL_CROSSINGS],
    modes: set![Modes: CONTINUOUS_CIRCUIT SHUTTLE], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE S_BEND CURVE_SMALL CURVE CURVE_LARGE DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT VEHICLE_MALFUNCTION],
    heights: heights(7, 32, 5, 9), max_mass: 39, lift_speed: [5, 5], colours: [7, 2, 24],
    costs: costs(175, 30), upkeep: upkeep(60, 20, 0, 10, 3, 5), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 50, value_weights: [70, 6, -10], unreliability: 11,
    rating: rating(Measured, [250, 0, 0], None, false, rules![Length(6000)[764] TrainLength[140434]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Sheltered[-6425, 6553, 23405]
        Proximity[8946] Scenery[20915] NeedsLength(13107200)[2, 2, 2] NeedsUnsheltered(4)[4, 1, 1]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const MONORAIL: RideTypeInfo = RideTypeInfo {
    id: RideType(6), name: "monorail", category: Category::Transport, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS HAS_VEHICLE_COLOURS HAS_TRACK
        SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS
        ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER IS_TRANSPORT_RIDE],
    modes: set![Modes: CONTINUOUS_CIRCUIT SHUTTLE], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE S_BEND CURVE_SMALL CURVE CURVE_LARGE DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT DOORS_STUCK_CLOSED DOORS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(8, 32, 8, 9), max_mass: 78, lift_speed: [5, 5], colours: [1, 1, 16],
    costs: costs(210, 25), upkeep: upkeep(65, 20, 0, 10, 3, 10), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 60, value_weights: [70, 6, -10], unreliability: 14,
    rating: rating(Measured, [200, 0, 0], None, false, rules![Length(6000)[764] TrainLength[93622]
        MaxSpeed[44281, 70849, 35424] AverageSpeed[291271, 218453] Duration(150)[21845] Sheltered[5140, 6553, 18724]
        Proximity[8946] Scenery[16732] NeedsLength(11141120)[2, 2, 2] NeedsUnsheltered(4)[4, 1, 1]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CHAIRLIFT: RideTypeInfo = RideTypeInfo {
    id: RideType(18), name: "chairlift", category: Category::Transport, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS
        HAS_LOAD_OPTIONS HAS_VEHICLE_COLOURS HAS_TRACK SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC
        HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS SHOW_IN_TRACK_DESIGNER IS_TRANSPORT_RIDE
        SLIGHTLY_INTERESTING_TO_LOOK_AT IS_SUSPENDED RUNNING_SPEED_AFFECTS_RELIABILITY],
    modes: set![Modes: STATION_TO_STATION], default_mode: Mode::STATION_TO_STATION, option: [1, 4],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE CURVE_VERY_SMALL],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT],
    heights: heights(40, 32, 28, 2), max_mass: 18, lift_speed: [5, 5], colours: [26, 26, 1],
    costs: costs(325, 5), upkeep: upkeep(60, 20, 0, 4, 3, 10), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 55, value_weights: [70, 10, 0], unreliability: 14,
    rating: rating(Measured, [160, 40, 50], None, false, rules![Length(6000)[764] TrainLength[187245]
        MaxSpeed[44281, 88562, 35424] AverageSpeed[291271, 436906] Duration(150)[26214] Turns[7430, 3476, 4574]
        Sheltered[-19275, 21845, 23405] Proximity[11183] Scenery[25098] NeedsLength(9830400)[2, 2, 2]
        NeedsStations(1)[0, 2, 1] NeedsUnsheltered(4)[4, 1, 1]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const LIFT: RideTypeInfo = RideTypeInfo {
    id: RideType(43), name: "lift", category: Category::Transport, start_piece: TrackType::TOWER_BASE,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_TRACK_COLOUR_SUPPORTS HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS
        HAS_LOAD_OPTIONS NO_WALLS_AROUND_TRACK HAS_VEHICLE_COLOURS HAS_TRACK ALLOW_EXTRA_TOWER_BASES
        SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT SHOW_IN_TRACK_DESIGNER IS_TRANSPORT_RIDE],
    modes: set![Modes: SHUTTLE], default_mode: Mode::SHUTTLE, option: [5, 27],
    groups: set![TrackGroups: TOWER],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT DOORS_STUCK_CLOSED DOORS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(255, 32, 3, 2), max_mass: 15, lift_speed: [5, 5], colours: [26, 26, 1],
    costs: costs(195, 0), upkeep: upkeep(50, 20, 0, 10, 0, 0), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 45, value_weights: [80, 10, 0], unreliability: 15,
    rating: rating(Measured, [111, 35, 30], Some(7), false, rules![Proximity[11183] Scenery[83662]
        TowerRide[45875, 0, 26214] NeedsUnsheltered(5)[4, 1, 1]]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SUSPENDED_MONORAIL: RideTypeInfo = RideTypeInfo {
    id: RideType(63), name: "suspended_monorail", category: Category::Transport, start_piece: TrackType::END_STATION,
    flags: set![RideTypeFlags: THREE_COLOURS HAS_LEAVE_WHEN_ANOTHER_VEHICLE_ARRIVES_AT_STATION
        CAN_SYNCHRONISE_WITH_ADJACENT_STATIONS HAS_DATA_LOGGING HAS_LOAD_OPTIONS HAS_VEHICLE_COLOURS HAS_TRACK
        SUPPORTS_MULTIPLE_COLOUR_SCHEMES ALLOW_MUSIC HAS_ENTRANCE_AND_EXIT ALLOW_MORE_VEHICLES_THAN_STATION_FITS
        ALLOW_MULTIPLE_CIRCUITS SHOW_IN_TRACK_DESIGNER IS_TRANSPORT_RIDE IS_SUSPENDED],
    modes: set![Modes: CONTINUOUS_CIRCUIT SHUTTLE], default_mode: Mode::CONTINUOUS_CIRCUIT, option: [5, 27],
    groups: set![TrackGroups: STRAIGHT STATION_END SLOPE S_BEND CURVE_SMALL CURVE CURVE_LARGE DIAG_SLOPE],
    breakdowns: set![Breakdowns: SAFETY_CUT_OUT DOORS_STUCK_CLOSED DOORS_STUCK_OPEN VEHICLE_MALFUNCTION],
    heights: heights(12, 40, 32, 8), max_mass: 78, lift_speed: [5, 5], colours: [26, 0, 0],
    costs: costs(325, 25), upkeep: upkeep(70, 20, 0, 10, 3, 10), prices: [10, 0], music: "rct2.music.summer",
        photo_item: 3, guest_draw: 60, value_weights: [70, 6, -10], unreliability: 14,
    rating: rating(Measured, [215, 23, 8], None, false, rules![Length(6000)[764] TrainLength[93622]
        MaxSpeed[44281, 70849, 35424] AverageSpeed[291271, 218453] Duration(150)[21845] Sheltered[5140, 6553, 18724]
        Proximity[12525] Scenery[25098] NeedsLength(11141120)[2, 2, 2] NeedsUnsheltered(4)[4, 1, 1]]),
    ..UNUSED
};
