//! Shops, stalls and facilities. The figures are OpenRCT2's.

use super::table::*;

#[rustfmt::skip]
pub(super) const FOOD_STALL: RideTypeInfo = RideTypeInfo {
    id: RideType(28), name: "food_stall", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_A,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES
        IS_SHOP_OR_FACILITY NO_WALLS_AROUND_TRACK IS_FLAT_RIDE SELLS_FOOD LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL,
    heights: heights(12, 64, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 28, 28],
    costs: costs(3000, 0), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 15, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const DRINK_STALL: RideTypeInfo = RideTypeInfo {
    id: RideType(30), name: "drink_stall", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_A,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES
        IS_SHOP_OR_FACILITY NO_WALLS_AROUND_TRACK IS_FLAT_RIDE SELLS_DRINKS LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL,
    heights: heights(12, 64, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 28, 28],
    costs: costs(2500, 0), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 15, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const SHOP: RideTypeInfo = RideTypeInfo {
    id: RideType(32), name: "shop", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_A,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES
        IS_SHOP_OR_FACILITY NO_WALLS_AROUND_TRACK IS_FLAT_RIDE LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL,
    heights: heights(12, 64, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 28, 28],
    costs: costs(2000, 0), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 15, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const INFORMATION_KIOSK: RideTypeInfo = RideTypeInfo {
    id: RideType(35), name: "information_kiosk", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_B,
    flags: set![RideTypeFlags: HAS_TRACK_COLOUR_MAIN HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES
        IS_SHOP_OR_FACILITY NO_WALLS_AROUND_TRACK IS_FLAT_RIDE LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL,
    heights: heights(12, 48, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 28, 28],
    costs: costs(2500, 0), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 15, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const TOILETS: RideTypeInfo = RideTypeInfo {
    id: RideType(36), name: "toilets", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_A, special:
        Special::Toilet,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES IS_SHOP_OR_FACILITY
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE GUESTS_SHOULD_GO_INSIDE_FACILITY DESCRIBE_AS_INSIDE
        LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL, option: [4, 4],
    heights: heights(12, 32, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(2250, 0), upkeep: upkeep(50, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 5, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const CASH_MACHINE: RideTypeInfo = RideTypeInfo {
    id: RideType(45), name: "cash_machine", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_A, special:
        Special::CashMachine,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES IS_SHOP_OR_FACILITY
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL,
    heights: heights(12, 64, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(2000, 0), upkeep: upkeep(40, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 5, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};

#[rustfmt::skip]
pub(super) const FIRST_AID: RideTypeInfo = RideTypeInfo {
    id: RideType(48), name: "first_aid", category: Category::Shop, start_piece: TrackType::FLAT_TRACK_1X1_A, special:
        Special::FirstAid,
    flags: set![RideTypeFlags: HAS_SINGLE_PIECE_STATION CANNOT_HAVE_GAPS NO_TEST_MODE NO_VEHICLES IS_SHOP_OR_FACILITY
        NO_WALLS_AROUND_TRACK IS_FLAT_RIDE GUESTS_SHOULD_GO_INSIDE_FACILITY DESCRIBE_AS_INSIDE
        LIST_VEHICLES_SEPARATELY],
    modes: set![Modes: SHOP_STALL], default_mode: Mode::SHOP_STALL, option: [8, 8],
    heights: heights(12, 48, 0, 0), max_mass: 255, lift_speed: [5, 5], colours: [28, 7, 18],
    costs: costs(2500, 0), upkeep: upkeep(45, 1, 0, 0, 0, 0), prices: [0, 0], music: "rct2.music.gentle", photo_item: 3,
        guest_draw: 5, value_weights: [0, 0, 0], unreliability: 1,
    rating: rating(Stall, [1, 1, 1], None, false, rules![]),
    ..UNUSED
};
