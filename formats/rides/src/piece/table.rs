//! Every piece. The figures are OpenRCT2's; `run` is fitted to its vehicle tables.
//!
//! A row reads: name = id, group, price, nominal length, (heading, height, slope and bank where it begins) -> (the same
//! where it ends) at (its last tile), run (steps, length, climb; see [`Run`]), g (vertical and lateral [`Bend`]s, as
//! `from step:radius/change in four steps`), flags, the id of its mirror image, and its footprint.

use super::{Bank, Bend, End, Piece, PieceFlags, Run, Slope, TrackGroup, TrackType, footprints};
use crate::Heading;

macro_rules! pieces {
    ($(
        $name:ident = $id:literal, $group:ident $price:literal $length:literal, $begin:tt -> $end:tt
        at ($x:literal, $y:literal), run ($steps:literal $distance:literal $climb:literal), g $vertical:tt $lateral:tt,
        [$($flag:ident)*] mirror $mirror:literal tiles $tiles:ident;
    )*) => {
        #[allow(missing_docs)]
        impl TrackType {
            $(pub const $name: Self = Self($id);)*
        }

        pub(super) static PIECES: [Piece; TrackType::COUNT] = [$(Piece {
            id: TrackType::$name,
            name: stringify!($name),
            group: TrackGroup::$group,
            price: $price,
            nominal_length: $length,
            begin: pieces!(@end $begin),
            end: pieces!(@end $end),
            last_tile: [$x, $y],
            run: Run { steps: $steps, length: $distance, climb: $climb },
            vertical: pieces!(@bends $vertical),
            lateral: pieces!(@bends $lateral),
            flags: PieceFlags::of(&[$(PieceFlags::$flag),*]),
            mirror: TrackType($mirror),
            tiles: footprints::$tiles,
        }),*];
    };
    (@end ($heading:literal $z:literal $slope:ident $bank:ident)) => {
        End { heading: Heading($heading), z: $z, slope: Slope::$slope, bank: Bank::$bank }
    };
    (@bends [$($from:literal : $radius:literal $(/ $change:literal)?),*]) => {
        &[$(Bend { from: $from, radius: $radius, change: 0 $(+ $change)? }),*]
    };
}

pieces! {
    FLAT = 0, STRAIGHT 65536 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [LIFT] mirror 0 tiles FLAT;
    END_STATION = 1, STATION_END 98304 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 1 tiles END_STATION;
    BEGIN_STATION = 2, STATION_END 98304 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 2 tiles END_STATION;
    MIDDLE_STATION = 3, STATION_END 98304 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 3 tiles END_STATION;
    UP_25 = 4, SLOPE 79872 33, (0 0 Up25 Level) -> (0 16 Up25 Level) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT LIFT] mirror 4 tiles UP_25;
    UP_60 = 5, SLOPE_STEEP_UP 114688 40, (0 0 Up60 Level) -> (0 64 Up60 Level) at (0, 0),
        run (64 2174 1850), g [] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 5 tiles UP_60;
    FLAT_TO_UP_25 = 6, SLOPE 73728 32, (0 0 Flat Level) -> (0 8 Up25 Level) at (0, 0),
        run (32 1154 227), g [0:103] [], [UP LIFT] mirror 6 tiles FLAT_TO_UP_25;
    UP_25_TO_UP_60 = 7, SLOPE_STEEP_UP 96256 34, (0 0 Up25 Level) -> (0 32 Up60 Level) at (0, 0),
        run (37 1444 904), g [0:82] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 7 tiles UP_25_TO_UP_60;
    UP_60_TO_UP_25 = 8, SLOPE_STEEP_UP 96256 34, (0 0 Up60 Level) -> (0 32 Up25 Level) at (0, 0),
        run (37 1440 899), g [0:-82] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 8 tiles UP_25_TO_UP_60;
    UP_25_TO_FLAT = 9, SLOPE 73728 32, (0 0 Up25 Level) -> (0 8 Flat Level) at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT LIFT] mirror 9 tiles UP_25_TO_FLAT;
    DOWN_25 = 10, SLOPE 79872 33, (0 16 Down25 Level) -> (0 0 Down25 Level) at (0, 0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT LIFT] mirror 10 tiles DOWN_25;
    DOWN_60 = 11, SLOPE_STEEP_DOWN 114688 40, (0 64 Down60 Level) -> (0 0 Down60 Level) at (0, 0),
        run (64 2174 1850), g [] [], [DOWN HALF_HEIGHT LIFT] mirror 11 tiles DOWN_60;
    FLAT_TO_DOWN_25 = 12, SLOPE 73728 32, (0 8 Flat Level) -> (0 0 Down25 Level) at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT LIFT] mirror 12 tiles FLAT_TO_DOWN_25;
    DOWN_25_TO_DOWN_60 = 13, SLOPE_STEEP_DOWN 96256 34, (0 32 Down25 Level) -> (0 0 Down60 Level) at (0, 0),
        run (37 1444 904), g [0:-82] [], [DOWN HALF_HEIGHT LIFT] mirror 13 tiles DOWN_25_TO_DOWN_60;
    DOWN_60_TO_DOWN_25 = 14, SLOPE_STEEP_DOWN 96256 34, (0 32 Down60 Level) -> (0 0 Down25 Level) at (0, 0),
        run (37 1440 899), g [0:82] [], [DOWN HALF_HEIGHT LIFT] mirror 14 tiles DOWN_25_TO_DOWN_60;
    DOWN_25_TO_FLAT = 15, SLOPE 73728 32, (0 8 Down25 Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1158 214), g [0:103] [], [DOWN LIFT] mirror 15 tiles FLAT_TO_UP_25;
    LEFT_QUARTER_TURN_5_TILES = 16, CURVE 257359 124, (0 0 Flat Level) -> (3 0 Flat Level) at (-64, -64),
        run (114 4530 0), g [] [0:98], [LEFT] mirror 17 tiles LEFT_QUARTER_TURN_5_TILES;
    RIGHT_QUARTER_TURN_5_TILES = 17, CURVE 257359 124, (0 0 Flat Level) -> (1 0 Flat Level) at (-64, 64),
        run (114 4530 0), g [] [0:-98], [RIGHT] mirror 16 tiles RIGHT_QUARTER_TURN_5_TILES;
    FLAT_TO_LEFT_BANK = 18, FLAT_ROLL_BANKING 69632 32, (0 0 Flat Level) -> (0 0 Flat Left) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 19 tiles FLAT;
    FLAT_TO_RIGHT_BANK = 19, FLAT_ROLL_BANKING 69632 32, (0 0 Flat Level) -> (0 0 Flat Right) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 18 tiles FLAT;
    LEFT_BANK_TO_FLAT = 20, FLAT_ROLL_BANKING 69632 32, (0 0 Flat Left) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 21 tiles FLAT;
    RIGHT_BANK_TO_FLAT = 21, FLAT_ROLL_BANKING 69632 32, (0 0 Flat Right) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 20 tiles FLAT;
    BANKED_LEFT_QUARTER_TURN_5_TILES = 22, FLAT_ROLL_BANKING 273443 124, (0 0 Flat Left) -> (3 0 Flat Left) at (-64,
        -64),
        run (114 4530 0), g [0:200] [0:160], [LEFT BANKED_TURN BANKED] mirror 23 tiles LEFT_QUARTER_TURN_5_TILES;
    BANKED_RIGHT_QUARTER_TURN_5_TILES = 23, FLAT_ROLL_BANKING 273443 124, (0 0 Flat Right) -> (1 0 Flat Right) at (-64,
        64),
        run (114 4530 0), g [0:200] [0:-160], [RIGHT BANKED_TURN BANKED] mirror 22 tiles RIGHT_QUARTER_TURN_5_TILES;
    LEFT_BANK_TO_UP_25 = 24, FLAT_ROLL_BANKING 78336 32, (0 0 Flat Left) -> (0 8 Up25 Level) at (0, 0),
        run (32 1149 225), g [0:103] [], [UP BANKED] mirror 25 tiles FLAT_TO_UP_25;
    RIGHT_BANK_TO_UP_25 = 25, FLAT_ROLL_BANKING 78336 32, (0 0 Flat Right) -> (0 8 Up25 Level) at (0, 0),
        run (32 1149 225), g [0:103] [], [UP BANKED] mirror 24 tiles FLAT_TO_UP_25;
    UP_25_TO_LEFT_BANK = 26, FLAT_ROLL_BANKING 78336 32, (0 0 Up25 Level) -> (0 8 Flat Left) at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT BANKED] mirror 27 tiles UP_25_TO_FLAT;
    UP_25_TO_RIGHT_BANK = 27, FLAT_ROLL_BANKING 78336 32, (0 0 Up25 Level) -> (0 8 Flat Right) at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT BANKED] mirror 26 tiles UP_25_TO_FLAT;
    LEFT_BANK_TO_DOWN_25 = 28, FLAT_ROLL_BANKING 78336 32, (0 8 Flat Left) -> (0 0 Down25 Level) at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT BANKED] mirror 29 tiles FLAT_TO_DOWN_25;
    RIGHT_BANK_TO_DOWN_25 = 29, FLAT_ROLL_BANKING 78336 32, (0 8 Flat Right) -> (0 0 Down25 Level) at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT BANKED] mirror 28 tiles FLAT_TO_DOWN_25;
    DOWN_25_TO_LEFT_BANK = 30, FLAT_ROLL_BANKING 78336 32, (0 8 Down25 Level) -> (0 0 Flat Left) at (0, 0),
        run (32 1154 212), g [0:103] [], [DOWN BANKED] mirror 31 tiles FLAT_TO_UP_25;
    DOWN_25_TO_RIGHT_BANK = 31, FLAT_ROLL_BANKING 78336 32, (0 8 Down25 Level) -> (0 0 Flat Right) at (0, 0),
        run (32 1154 212), g [0:103] [], [DOWN BANKED] mirror 30 tiles FLAT_TO_UP_25;
    LEFT_BANK = 32, FLAT_ROLL_BANKING 69632 32, (0 0 Flat Left) -> (0 0 Flat Left) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 33 tiles FLAT;
    RIGHT_BANK = 33, FLAT_ROLL_BANKING 69632 32, (0 0 Flat Right) -> (0 0 Flat Right) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 32 tiles FLAT;
    LEFT_QUARTER_TURN_5_TILES_UP_25 = 34, SLOPE_CURVE 313656 130, (0 0 Up25 Level) -> (3 64 Up25 Level) at (-64, -64),
        run (114 5021 1903), g [] [0:98], [LEFT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 35
        tiles LEFT_QUARTER_TURN_5_TILES_UP_25;
    RIGHT_QUARTER_TURN_5_TILES_UP_25 = 35, SLOPE_CURVE 313656 130, (0 0 Up25 Level) -> (1 64 Up25 Level) at (-64, 64),
        run (114 5021 1903), g [] [0:-98], [RIGHT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 34
        tiles RIGHT_QUARTER_TURN_5_TILES_UP_25;
    LEFT_QUARTER_TURN_5_TILES_DOWN_25 = 36, SLOPE_CURVE 313656 130, (0 64 Down25 Level) -> (3 0 Down25 Level) at (-64,
        -64),
        run (114 5021 1903), g [] [0:98], [LEFT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 37
        tiles LEFT_QUARTER_TURN_5_TILES_DOWN_25;
    RIGHT_QUARTER_TURN_5_TILES_DOWN_25 = 37, SLOPE_CURVE 313656 130, (0 64 Down25 Level) -> (1 0 Down25 Level) at (-64,
        64),
        run (114 5021 1903), g [] [0:-98], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 36
        tiles RIGHT_QUARTER_TURN_5_TILES_DOWN_25;
    S_BEND_LEFT = 38, S_BEND 229376 96, (0 0 Flat Level) -> (0 0 Flat Level) at (-64, -32),
        run (96 3720 0), g [] [0:98, 48:-98], [] mirror 39 tiles S_BEND_LEFT;
    S_BEND_RIGHT = 39, S_BEND 229376 96, (0 0 Flat Level) -> (0 0 Flat Level) at (-64, 32),
        run (96 3720 0), g [] [0:-98, 48:98], [] mirror 38 tiles S_BEND_RIGHT;
    LEFT_VERTICAL_LOOP = 40, VERTICAL_LOOP 491520 120, (0 0 Up25 Level) -> (0 0 Down25 Level) at (-32, -32),
        run (310 11185 7993), g [0:105/-2, 157:29/2] [], [INVERTS HALF_HEIGHT UNINVERTS] mirror 41
        tiles LEFT_VERTICAL_LOOP;
    RIGHT_VERTICAL_LOOP = 41, VERTICAL_LOOP 491520 120, (0 0 Up25 Level) -> (0 0 Down25 Level) at (-32, 32),
        run (310 11185 7993), g [0:105/-2, 157:29/2] [], [INVERTS HALF_HEIGHT UNINVERTS] mirror 40
        tiles RIGHT_VERTICAL_LOOP;
    LEFT_QUARTER_TURN_3_TILES = 42, CURVE_SMALL 154415 75, (0 0 Flat Level) -> (3 0 Flat Level) at (-32, -32),
        run (68 2682 0), g [] [0:59], [LEFT] mirror 43 tiles LEFT_QUARTER_TURN_3_TILES;
    RIGHT_QUARTER_TURN_3_TILES = 43, CURVE_SMALL 154415 75, (0 0 Flat Level) -> (1 0 Flat Level) at (-32, 32),
        run (68 2682 0), g [] [0:-59], [RIGHT] mirror 42 tiles RIGHT_QUARTER_TURN_3_TILES;
    LEFT_BANKED_QUARTER_TURN_3_TILES = 44, FLAT_ROLL_BANKING 164065 75, (0 0 Flat Left) -> (3 0 Flat Left) at (-32,
        -32),
        run (68 2682 0), g [0:100] [0:100], [LEFT BANKED_TURN BANKED] mirror 45 tiles LEFT_QUARTER_TURN_3_TILES;
    RIGHT_BANKED_QUARTER_TURN_3_TILES = 45, FLAT_ROLL_BANKING 164065 75, (0 0 Flat Right) -> (1 0 Flat Right) at (-32,
        32),
        run (68 2682 0), g [0:100] [0:-100], [RIGHT BANKED_TURN BANKED] mirror 44 tiles RIGHT_QUARTER_TURN_3_TILES;
    LEFT_QUARTER_TURN_3_TILES_UP_25 = 46, SLOPE_CURVE 270226 77, (0 0 Up25 Level) -> (3 32 Up25 Level) at (-32, -32),
        run (68 2922 1107), g [] [0:59], [LEFT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 47
        tiles LEFT_QUARTER_TURN_3_TILES_UP_25;
    RIGHT_QUARTER_TURN_3_TILES_UP_25 = 47, SLOPE_CURVE 270226 77, (0 0 Up25 Level) -> (1 32 Up25 Level) at (-32, 32),
        run (68 2922 1107), g [] [0:-59], [RIGHT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 46
        tiles RIGHT_QUARTER_TURN_3_TILES_UP_25;
    LEFT_QUARTER_TURN_3_TILES_DOWN_25 = 48, SLOPE_CURVE 270226 77, (0 32 Down25 Level) -> (3 0 Down25 Level) at (-32,
        -32),
        run (68 2925 1108), g [] [0:59], [LEFT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 49
        tiles LEFT_QUARTER_TURN_3_TILES_DOWN_25;
    RIGHT_QUARTER_TURN_3_TILES_DOWN_25 = 49, SLOPE_CURVE 270226 77, (0 32 Down25 Level) -> (1 0 Down25 Level) at (-32,
        32),
        run (68 2925 1108), g [] [0:-59], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 48
        tiles RIGHT_QUARTER_TURN_3_TILES_DOWN_25;
    LEFT_QUARTER_TURN_1_TILE = 50, CURVE_VERY_SMALL 51471 24, (0 0 Flat Level) -> (3 0 Flat Level) at (0, 0),
        run (22 890 0), g [] [0:45], [LEFT] mirror 51 tiles LEFT_QUARTER_TURN_1_TILE;
    RIGHT_QUARTER_TURN_1_TILE = 51, CURVE_VERY_SMALL 51471 24, (0 0 Flat Level) -> (1 0 Flat Level) at (0, 0),
        run (22 890 0), g [] [0:-45], [RIGHT] mirror 50 tiles RIGHT_QUARTER_TURN_1_TILE;
    LEFT_TWIST_DOWN_TO_UP = 52, TWIST 212992 96, (0 0 Flat Level) -> (0 16 Flat UpsideDown) at (-64, 0),
        run (96 3268 0), g [] [0:98], [INVERTS UNINVERTS] mirror 53 tiles LEFT_TWIST_DOWN_TO_UP;
    RIGHT_TWIST_DOWN_TO_UP = 53, TWIST 212992 96, (0 0 Flat Level) -> (0 16 Flat UpsideDown) at (-64, 0),
        run (96 3268 0), g [] [0:-98], [INVERTS UNINVERTS] mirror 52 tiles LEFT_TWIST_DOWN_TO_UP;
    LEFT_TWIST_UP_TO_DOWN = 54, TWIST 212992 96, (0 0 Flat UpsideDown) -> (0 -16 Flat Level) at (-64, 0),
        run (96 3268 0), g [] [0:98], [UNINVERTS] mirror 55 tiles LEFT_TWIST_UP_TO_DOWN;
    RIGHT_TWIST_UP_TO_DOWN = 55, TWIST 212992 96, (0 0 Flat UpsideDown) -> (0 -16 Flat Level) at (-64, 0),
        run (96 3268 0), g [] [0:-98], [UNINVERTS] mirror 54 tiles LEFT_TWIST_UP_TO_DOWN;
    HALF_LOOP_UP = 56, HALF_LOOP 294912 60, (0 0 Up25 Level) -> (2 152 Flat UpsideDown) at (-32, 0),
        run (160 5493 3955), g [0:105/-2, 156:0] [], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 56 tiles HALF_LOOP_UP;
    HALF_LOOP_DOWN = 57, HALF_LOOP 294912 60, (0 0 Flat UpsideDown) -> (2 -152 Down25 Level) at (32, 0),
        run (160 5489 3987), g [0:28/2] [], [DOWN UNINVERTS] mirror 57 tiles HALF_LOOP_DOWN;
    LEFT_CORKSCREW_UP = 58, CORKSCREW 229376 55, (0 0 Flat Level) -> (3 80 Flat UpsideDown) at (-32, -32),
        run (97 3799 2465), g [0:52] [0:70], [UP INVERTS UNINVERTS] mirror 59 tiles LEFT_CORKSCREW_UP;
    RIGHT_CORKSCREW_UP = 59, CORKSCREW 229376 55, (0 0 Flat Level) -> (1 80 Flat UpsideDown) at (-32, 32),
        run (97 3799 2465), g [0:52] [0:-70], [UP INVERTS UNINVERTS] mirror 58 tiles RIGHT_CORKSCREW_UP;
    LEFT_CORKSCREW_DOWN = 60, CORKSCREW 229376 55, (0 0 Flat UpsideDown) -> (3 -80 Flat Level) at (-32, -32),
        run (97 3799 2465), g [0:52] [0:-70], [DOWN UNINVERTS] mirror 61 tiles LEFT_CORKSCREW_DOWN;
    RIGHT_CORKSCREW_DOWN = 61, CORKSCREW 229376 55, (0 0 Flat UpsideDown) -> (1 -80 Flat Level) at (-32, 32),
        run (97 3799 2465), g [0:52] [0:70], [DOWN UNINVERTS] mirror 60 tiles RIGHT_CORKSCREW_DOWN;
    FLAT_TO_UP_60 = 62, FLAT_TO_STEEP_SLOPE 98304 36, (0 0 Flat Level) -> (0 24 Up60 Level) at (0, 0),
        run (36 1354 583), g [0:56] [], [UP STEEP_UP LIFT] mirror 62 tiles FLAT_TO_UP_60;
    UP_60_TO_FLAT = 63, FLAT_TO_STEEP_SLOPE 98304 36, (0 0 Up60 Level) -> (0 24 Flat Level) at (0, 0),
        run (36 1354 579), g [0:-56] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 63 tiles UP_60_TO_FLAT;
    FLAT_TO_DOWN_60 = 64, FLAT_TO_STEEP_SLOPE 98304 36, (0 24 Flat Level) -> (0 0 Down60 Level) at (0, 0),
        run (36 1354 583), g [0:-56] [], [DOWN HALF_HEIGHT LIFT] mirror 64 tiles FLAT_TO_DOWN_60;
    DOWN_60_TO_FLAT = 65, FLAT_TO_STEEP_SLOPE 98304 36, (0 24 Down60 Level) -> (0 0 Flat Level) at (0, 0),
        run (36 1354 579), g [0:56] [], [DOWN LIFT] mirror 65 tiles FLAT_TO_UP_60;
    TOWER_BASE = 66, TOWER 524288 32, (0 0 Up90 Level) -> (0 96 Up90 Level) at (32, 0),
        run (94 2407 2407), g [] [], [] mirror 66 tiles TOWER_BASE;
    TOWER_SECTION = 67, TOWER 65536 32, (0 0 Up90 Level) -> (0 32 Up90 Level) at (32, 0),
        run (32 819 819), g [] [], [] mirror 67 tiles TOWER_SECTION;
    FLAT_COVERED = 68, FLAT 69632 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 68 tiles FLAT;
    UP_25_COVERED = 69, FLAT 83968 33, (0 0 Up25 Level) -> (0 16 Up25 Level) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT] mirror 69 tiles UP_25;
    UP_60_COVERED = 70, FLAT 118784 40, (0 0 Up60 Level) -> (0 64 Up60 Level) at (0, 0),
        run (64 2174 1850), g [] [], [UP HALF_HEIGHT] mirror 70 tiles UP_60;
    FLAT_TO_UP_25_COVERED = 71, FLAT 77824 32, (0 0 Flat Level) -> (0 8 Up25 Level) at (0, 0),
        run (32 1154 227), g [0:103] [], [UP] mirror 71 tiles FLAT_TO_UP_25;
    UP_25_TO_UP_60_COVERED = 72, FLAT 100352 34, (0 0 Up25 Level) -> (0 32 Up60 Level) at (0, 0),
        run (37 1444 904), g [0:82] [], [UP HALF_HEIGHT] mirror 72 tiles UP_25_TO_UP_60;
    UP_60_TO_UP_25_COVERED = 73, FLAT 100352 34, (0 0 Up60 Level) -> (0 32 Up25 Level) at (0, 0),
        run (37 1440 899), g [0:-82] [], [UP HALF_HEIGHT] mirror 73 tiles UP_25_TO_UP_60;
    UP_25_TO_FLAT_COVERED = 74, FLAT 77824 32, (0 0 Up25 Level) -> (0 8 Flat Level) at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT] mirror 74 tiles UP_25_TO_FLAT;
    DOWN_25_COVERED = 75, FLAT 83968 33, (0 16 Down25 Level) -> (0 0 Down25 Level) at (0, 0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT] mirror 75 tiles DOWN_25;
    DOWN_60_COVERED = 76, FLAT 118784 40, (0 64 Down60 Level) -> (0 0 Down60 Level) at (0, 0),
        run (64 2174 1850), g [] [], [DOWN HALF_HEIGHT] mirror 76 tiles DOWN_60;
    FLAT_TO_DOWN_25_COVERED = 77, FLAT 77824 32, (0 8 Flat Level) -> (0 0 Down25 Level) at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT] mirror 77 tiles FLAT_TO_DOWN_25;
    DOWN_25_TO_DOWN_60_COVERED = 78, FLAT 100352 34, (0 32 Down25 Level) -> (0 0 Down60 Level) at (0, 0),
        run (37 1444 904), g [0:-82] [], [DOWN HALF_HEIGHT] mirror 78 tiles DOWN_25_TO_DOWN_60;
    DOWN_60_TO_DOWN_25_COVERED = 79, FLAT 100352 34, (0 32 Down60 Level) -> (0 0 Down25 Level) at (0, 0),
        run (37 1440 899), g [0:82] [], [DOWN HALF_HEIGHT] mirror 79 tiles DOWN_25_TO_DOWN_60;
    DOWN_25_TO_FLAT_COVERED = 80, FLAT 77824 32, (0 8 Down25 Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1158 214), g [0:103] [], [DOWN] mirror 80 tiles FLAT_TO_UP_25;
    LEFT_QUARTER_TURN_5_TILES_COVERED = 81, FLAT 261455 124, (0 0 Flat Level) -> (3 0 Flat Level) at (-64, -64),
        run (114 4530 0), g [] [0:98], [LEFT] mirror 82 tiles LEFT_QUARTER_TURN_5_TILES;
    RIGHT_QUARTER_TURN_5_TILES_COVERED = 82, FLAT 261455 124, (0 0 Flat Level) -> (1 0 Flat Level) at (-64, 64),
        run (114 4530 0), g [] [0:-98], [RIGHT] mirror 81 tiles RIGHT_QUARTER_TURN_5_TILES;
    S_BEND_LEFT_COVERED = 83, FLAT 233472 96, (0 0 Flat Level) -> (0 0 Flat Level) at (-64, -32),
        run (96 3720 0), g [] [0:98, 48:-98], [] mirror 84 tiles S_BEND_LEFT;
    S_BEND_RIGHT_COVERED = 84, FLAT 233472 96, (0 0 Flat Level) -> (0 0 Flat Level) at (-64, 32),
        run (96 3720 0), g [] [0:-98, 48:98], [] mirror 83 tiles S_BEND_RIGHT;
    LEFT_QUARTER_TURN_3_TILES_COVERED = 85, FLAT 158511 75, (0 0 Flat Level) -> (3 0 Flat Level) at (-32, -32),
        run (68 2682 0), g [] [0:59], [LEFT] mirror 86 tiles LEFT_QUARTER_TURN_3_TILES;
    RIGHT_QUARTER_TURN_3_TILES_COVERED = 86, FLAT 158511 75, (0 0 Flat Level) -> (1 0 Flat Level) at (-32, 32),
        run (68 2682 0), g [] [0:-59], [RIGHT] mirror 85 tiles RIGHT_QUARTER_TURN_3_TILES;
    LEFT_HALF_BANKED_HELIX_UP_SMALL = 87, HELIX_UP_BANKED_HALF 328192 150, (0 0 Flat Left) -> (2 16 Flat Left) at (0,
        -96),
        run (136 5491 478), g [0:100] [0:100], [LEFT HELIX BANKED] mirror 88 tiles LEFT_HALF_BANKED_HELIX_UP_SMALL;
    RIGHT_HALF_BANKED_HELIX_UP_SMALL = 88, HELIX_UP_BANKED_HALF 328192 150, (0 0 Flat Right) -> (2 16 Flat Right) at (0,
        96),
        run (136 5491 478), g [0:100] [0:-100], [RIGHT HELIX BANKED] mirror 87 tiles RIGHT_HALF_BANKED_HELIX_UP_SMALL;
    LEFT_HALF_BANKED_HELIX_DOWN_SMALL = 89, HELIX_DOWN_BANKED_HALF 328192 150, (0 16 Flat Left) -> (2 0 Flat Left)
        at (0, -96),
        run (136 5491 478), g [0:100] [0:100], [LEFT HELIX BANKED] mirror 90 tiles LEFT_HALF_BANKED_HELIX_DOWN_SMALL;
    RIGHT_HALF_BANKED_HELIX_DOWN_SMALL = 90, HELIX_DOWN_BANKED_HALF 328192 150, (0 16 Flat Right) -> (2 0 Flat Right)
        at (0, 96),
        run (136 5491 478), g [0:100] [0:-100], [RIGHT HELIX BANKED] mirror 89 tiles RIGHT_HALF_BANKED_HELIX_DOWN_SMALL;
    LEFT_HALF_BANKED_HELIX_UP_LARGE = 91, HELIX_UP_BANKED_HALF 547072 248, (0 0 Flat Left) -> (2 16 Flat Left) at (0,
        -160),
        run (228 9180 477), g [0:200] [0:160], [LEFT HELIX BANKED] mirror 92 tiles LEFT_HALF_BANKED_HELIX_UP_LARGE;
    RIGHT_HALF_BANKED_HELIX_UP_LARGE = 92, HELIX_UP_BANKED_HALF 547072 248, (0 0 Flat Right) -> (2 16 Flat Right) at (0,
        160),
        run (228 9180 477), g [0:200] [0:-160], [RIGHT HELIX BANKED] mirror 91 tiles RIGHT_HALF_BANKED_HELIX_UP_LARGE;
    LEFT_HALF_BANKED_HELIX_DOWN_LARGE = 93, HELIX_DOWN_BANKED_HALF 547072 248, (0 16 Flat Left) -> (2 0 Flat Left)
        at (0, -160),
        run (228 9180 477), g [0:200] [0:160], [LEFT HELIX BANKED] mirror 94 tiles LEFT_HALF_BANKED_HELIX_DOWN_LARGE;
    RIGHT_HALF_BANKED_HELIX_DOWN_LARGE = 94, HELIX_DOWN_BANKED_HALF 547072 248, (0 16 Flat Right) -> (2 0 Flat Right)
        at (0, 160),
        run (228 9180 477), g [0:200] [0:-160], [RIGHT HELIX BANKED] mirror 93 tiles RIGHT_HALF_BANKED_HELIX_DOWN_LARGE;
    LEFT_QUARTER_TURN_1_TILE_UP_60 = 95, SLOPE_CURVE_STEEP 126976 64, (0 0 Up60 Level) -> (3 64 Up60 Level) at (0, 0),
        run (64 2123 1807), g [] [0:88], [LEFT SLOPED_TURN UP HALF_HEIGHT] mirror 96
        tiles LEFT_QUARTER_TURN_1_TILE_UP_60;
    RIGHT_QUARTER_TURN_1_TILE_UP_60 = 96, SLOPE_CURVE_STEEP 126976 64, (0 0 Up60 Level) -> (1 64 Up60 Level) at (0, 0),
        run (64 2123 1807), g [] [0:-88], [RIGHT SLOPED_TURN UP HALF_HEIGHT] mirror 95
        tiles RIGHT_QUARTER_TURN_1_TILE_UP_60;
    LEFT_QUARTER_TURN_1_TILE_DOWN_60 = 97, SLOPE_CURVE_STEEP 126976 64, (0 64 Down60 Level) -> (3 0 Down60 Level) at (0,
        0),
        run (64 2123 1807), g [] [0:88], [LEFT SLOPED_TURN DOWN HALF_HEIGHT] mirror 98
        tiles LEFT_QUARTER_TURN_1_TILE_UP_60;
    RIGHT_QUARTER_TURN_1_TILE_DOWN_60 = 98, SLOPE_CURVE_STEEP 126976 64, (0 64 Down60 Level) -> (1 0 Down60 Level)
        at (0, 0),
        run (64 2123 1807), g [] [0:-88], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT] mirror 97
        tiles RIGHT_QUARTER_TURN_1_TILE_UP_60;
    BRAKES = 99, BRAKES 90112 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 99 tiles FLAT;
    BOOSTER = 100, BOOSTER 77824 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 100 tiles FLAT;
    MAZE = 101, FLAT 65536 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (1 0 0), g [] [], [ABOVE_GROUND] mirror 101 tiles MAZE;
    LEFT_QUARTER_BANKED_HELIX_LARGE_UP = 102, HELIX_UP_BANKED_QUARTER 273539 124, (0 0 Flat Left) -> (3 16 Flat Left)
        at (-64, -64),
        run (114 4648 483), g [0:200] [0:160], [LEFT HELIX BANKED] mirror 103 tiles LEFT_QUARTER_BANKED_HELIX_LARGE_UP;
    RIGHT_QUARTER_BANKED_HELIX_LARGE_UP = 103, HELIX_UP_BANKED_QUARTER 273539 124, (0 0 Flat Right) -> (1 16 Flat Right)
        at (-64, 64),
        run (114 4648 483), g [0:200] [0:-160], [RIGHT HELIX BANKED] mirror 102
        tiles RIGHT_QUARTER_BANKED_HELIX_LARGE_UP;
    LEFT_QUARTER_BANKED_HELIX_LARGE_DOWN = 104, HELIX_DOWN_BANKED_QUARTER 273539 124, (0 16 Flat Left) -> (3 0 Flat
        Left) at (-64, -64),
        run (114 4648 483), g [0:200] [0:160], [LEFT HELIX BANKED] mirror 105
        tiles LEFT_QUARTER_BANKED_HELIX_LARGE_DOWN;
    RIGHT_QUARTER_BANKED_HELIX_LARGE_DOWN = 105, HELIX_DOWN_BANKED_QUARTER 273539 124, (0 16 Flat Right) -> (1 0 Flat
        Right) at (-64, 64),
        run (114 4648 483), g [0:200] [0:-160], [RIGHT HELIX BANKED] mirror 104
        tiles RIGHT_QUARTER_BANKED_HELIX_LARGE_DOWN;
    LEFT_QUARTER_HELIX_LARGE_UP = 106, HELIX_UP_UNBANKED_QUARTER 273539 124, (0 0 Flat Level) -> (3 16 Flat Level)
        at (-64, -64),
        run (114 4648 483), g [] [0:98], [LEFT HELIX] mirror 107 tiles LEFT_QUARTER_BANKED_HELIX_LARGE_UP;
    RIGHT_QUARTER_HELIX_LARGE_UP = 107, HELIX_UP_UNBANKED_QUARTER 273539 124, (0 0 Flat Level) -> (1 16 Flat Level)
        at (-64, 64),
        run (114 4648 483), g [] [0:-98], [RIGHT HELIX] mirror 106 tiles RIGHT_QUARTER_BANKED_HELIX_LARGE_UP;
    LEFT_QUARTER_HELIX_LARGE_DOWN = 108, HELIX_DOWN_UNBANKED_QUARTER 273539 124, (0 16 Flat Level) -> (3 0 Flat Level)
        at (-64, -64),
        run (114 4648 483), g [] [0:98], [LEFT HELIX] mirror 109 tiles LEFT_QUARTER_BANKED_HELIX_LARGE_DOWN;
    RIGHT_QUARTER_HELIX_LARGE_DOWN = 109, HELIX_DOWN_UNBANKED_QUARTER 273539 124, (0 16 Flat Level) -> (1 0 Flat Level)
        at (-64, 64),
        run (114 4648 483), g [] [0:-98], [RIGHT HELIX] mirror 108 tiles RIGHT_QUARTER_BANKED_HELIX_LARGE_DOWN;
    UP_25_LEFT_BANKED = 110, SLOPE_ROLL_BANKING 83968 33, (0 0 Up25 Left) -> (0 16 Up25 Left) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT BANKED] mirror 111 tiles UP_25;
    UP_25_RIGHT_BANKED = 111, SLOPE_ROLL_BANKING 83968 33, (0 0 Up25 Right) -> (0 16 Up25 Right) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT BANKED] mirror 110 tiles UP_25;
    WATERFALL = 112, WATERFALL 143360 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 112 tiles WATERFALL;
    RAPIDS = 113, RAPIDS 118784 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 113 tiles FLAT;
    ON_RIDE_PHOTO = 114, ON_RIDE_PHOTO 196608 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 114 tiles WATERFALL;
    DOWN_25_LEFT_BANKED = 115, SLOPE_ROLL_BANKING 83968 33, (0 16 Down25 Left) -> (0 0 Down25 Left) at (0, 0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 116 tiles DOWN_25;
    DOWN_25_RIGHT_BANKED = 116, SLOPE_ROLL_BANKING 83968 33, (0 16 Down25 Right) -> (0 0 Down25 Right) at (0, 0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 115 tiles DOWN_25;
    WATER_SPLASH = 117, WATER_SPLASH 393216 128, (0 16 Flat Level) -> (0 16 Flat Level) at (-128, 0),
        run (160 5584 307), g [0:-150, 32:150, 64:0, 96:150, 128:-150] [], [] mirror 117 tiles WATER_SPLASH;
    FLAT_TO_UP_60_LONG_BASE = 118, SLOPE_STEEP_LONG 376832 165, (0 0 Flat Level) -> (0 88 Up60 Level) at (-96, 0),
        run (141 5324 2624), g [0:160] [], [UP] mirror 118 tiles FLAT_TO_UP_60_LONG_BASE;
    UP_60_TO_FLAT_LONG_BASE = 119, SLOPE_STEEP_LONG 376832 165, (0 0 Up60 Level) -> (0 88 Flat Level) at (-96, 0),
        run (141 5324 2619), g [0:-160] [], [UP HALF_HEIGHT] mirror 119 tiles UP_60_TO_FLAT_LONG_BASE;
    WHIRLPOOL = 120, WHIRLPOOL 126976 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 120 tiles FLAT;
    DOWN_60_TO_FLAT_LONG_BASE = 121, SLOPE_STEEP_LONG 376832 165, (0 88 Down60 Level) -> (0 0 Flat Level) at (-96, 0),
        run (141 5324 2619), g [0:160] [], [DOWN] mirror 121 tiles DOWN_60_TO_FLAT_LONG_BASE;
    FLAT_TO_DOWN_60_LONG_BASE = 122, SLOPE_STEEP_LONG 376832 165, (0 88 Flat Level) -> (0 0 Down60 Level) at (-96, 0),
        run (141 5324 2624), g [0:-160] [], [DOWN HALF_HEIGHT] mirror 122 tiles FLAT_TO_DOWN_60_LONG_BASE;
    CABLE_LIFT_HILL = 123, LIFT_HILL_CABLE 643072 138, (0 0 Up25 Level) -> (0 -96 Down60 Level) at (-96, 0),
        run (165 5942 3198), g [0:-103] [], [DOWN HALF_HEIGHT] mirror 123 tiles CABLE_LIFT_HILL;
    REVERSE_FREEFALL_SLOPE = 124, REVERSE_FREEFALL 491520 32, (0 0 Flat Level) -> (0 240 Up90 Level) at (-160, 0),
        run (304 10380 6521), g [0:120] [], [UP] mirror 124 tiles REVERSE_FREEFALL_SLOPE;
    REVERSE_FREEFALL_VERTICAL = 125, REVERSE_FREEFALL 65536 32, (0 0 Up90 Level) -> (0 80 Up90 Level) at (32, 0),
        run (80 2048 2048), g [] [], [UP] mirror 125 tiles REVERSE_FREEFALL_VERTICAL;
    UP_90 = 126, FLAT 69632 32, (0 0 Up90 Level) -> (0 32 Up90 Level) at (32, 0),
        run (32 819 819), g [] [], [UP] mirror 126 tiles UP_90;
    DOWN_90 = 127, FLAT 69632 32, (0 32 Down90 Level) -> (0 0 Down90 Level) at (32, 0),
        run (32 819 819), g [] [], [DOWN LIFT] mirror 127 tiles UP_90;
    UP_60_TO_UP_90 = 128, FLAT 114688 32, (0 0 Up60 Level) -> (0 56 Up90 Level) at (32, 0),
        run (56 1697 1583), g [0:110] [], [UP HALF_HEIGHT] mirror 128 tiles UP_60_TO_UP_90;
    DOWN_90_TO_DOWN_60 = 129, FLAT 114688 32, (0 56 Down90 Level) -> (0 0 Down60 Level) at (0, 0),
        run (56 1706 1583), g [0:110] [], [DOWN HALF_HEIGHT LIFT] mirror 129 tiles DOWN_90_TO_DOWN_60;
    UP_90_TO_UP_60 = 130, FLAT 114688 32, (0 0 Up90 Level) -> (0 56 Up60 Level) at (0, 0),
        run (56 1706 1583), g [0:-110] [], [UP] mirror 130 tiles UP_90_TO_UP_60;
    DOWN_60_TO_DOWN_90 = 131, FLAT 114688 32, (0 56 Down60 Level) -> (0 0 Down90 Level) at (32, 0),
        run (56 1697 1583), g [0:-110] [], [DOWN] mirror 131 tiles DOWN_60_TO_DOWN_90;
    BRAKE_FOR_DROP = 132, BRAKE_FOR_DROP 147456 32, (0 24 Flat Level) -> (0 0 Down60 Level) at (0, 0),
        run (36 1354 583), g [0:-56] [], [DOWN HALF_HEIGHT] mirror 132 tiles FLAT_TO_DOWN_60;
    LEFT_EIGHTH_TO_DIAG = 133, FLAT 180151 87, (0 0 Flat Level) -> (7 0 Flat Level) at (-64, -32),
        run (80 3164 0), g [] [0:137], [LEFT] mirror 134 tiles LEFT_EIGHTH_TO_DIAG;
    RIGHT_EIGHTH_TO_DIAG = 134, FLAT 180151 87, (0 0 Flat Level) -> (4 0 Flat Level) at (-64, 32),
        run (80 3164 0), g [] [0:-137], [RIGHT] mirror 133 tiles RIGHT_EIGHTH_TO_DIAG;
    LEFT_EIGHTH_TO_ORTHOGONAL = 135, FLAT 180151 87, (4 0 Flat Level) -> (0 0 Flat Level) at (-64, 32),
        run (80 3170 0), g [] [0:137], [LEFT] mirror 136 tiles LEFT_EIGHTH_TO_ORTHOGONAL;
    RIGHT_EIGHTH_TO_ORTHOGONAL = 136, FLAT 180151 87, (4 0 Flat Level) -> (1 0 Flat Level) at (-32, 64),
        run (80 3170 0), g [] [0:-137], [RIGHT] mirror 135 tiles RIGHT_EIGHTH_TO_ORTHOGONAL;
    LEFT_EIGHTH_BANK_TO_DIAG = 137, FLAT 190960 87, (0 0 Flat Left) -> (7 0 Flat Left) at (-64, -32),
        run (80 3164 0), g [0:270] [0:200], [LEFT BANKED_TURN BANKED] mirror 138 tiles LEFT_EIGHTH_TO_DIAG;
    RIGHT_EIGHTH_BANK_TO_DIAG = 138, FLAT 190960 87, (0 0 Flat Right) -> (4 0 Flat Right) at (-64, 32),
        run (80 3164 0), g [0:270] [0:-200], [RIGHT BANKED_TURN BANKED] mirror 137 tiles RIGHT_EIGHTH_TO_DIAG;
    LEFT_EIGHTH_BANK_TO_ORTHOGONAL = 139, FLAT 190960 87, (4 0 Flat Left) -> (0 0 Flat Left) at (-64, 32),
        run (80 3170 0), g [0:270] [0:200], [LEFT BANKED_TURN BANKED] mirror 140 tiles LEFT_EIGHTH_TO_ORTHOGONAL;
    RIGHT_EIGHTH_BANK_TO_ORTHOGONAL = 140, FLAT 190960 87, (4 0 Flat Right) -> (1 0 Flat Right) at (-32, 64),
        run (80 3170 0), g [0:270] [0:-200], [RIGHT BANKED_TURN BANKED] mirror 139 tiles RIGHT_EIGHTH_TO_ORTHOGONAL;
    DIAG_FLAT = 141, FLAT 92681 45, (4 0 Flat Level) -> (4 0 Flat Level) at (-32, 32),
        run (32 1541 0), g [] [], [LIFT] mirror 141 tiles DIAG_FLAT;
    DIAG_UP_25 = 142, DIAG_SLOPE 111820 45, (4 0 Up25 Level) -> (4 16 Up25 Level) at (-32, 32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT LIFT] mirror 142 tiles DIAG_UP_25;
    DIAG_UP_60 = 143, DIAG_SLOPE_STEEP_UP 147456 45, (4 0 Up60 Level) -> (4 64 Up60 Level) at (-32, 32),
        run (64 2550 1923), g [] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 143 tiles DIAG_UP_60;
    DIAG_FLAT_TO_UP_25 = 144, DIAG_SLOPE 102400 45, (4 0 Flat Level) -> (4 8 Up25 Level) at (-32, 32),
        run (32 1589 226), g [0:113] [], [UP LIFT] mirror 144 tiles DIAG_FLAT_TO_UP_25;
    DIAG_UP_25_TO_UP_60 = 145, DIAG_SLOPE_STEEP_UP 129024 45, (4 0 Up25 Level) -> (4 32 Up60 Level) at (-32, 32),
        run (37 1838 933), g [0:95] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 145 tiles DIAG_UP_25_TO_UP_60;
    DIAG_UP_60_TO_UP_25 = 146, DIAG_SLOPE_STEEP_UP 129024 45, (4 0 Up60 Level) -> (4 32 Up25 Level) at (-32, 32),
        run (37 1827 868), g [0:-95] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 146 tiles DIAG_UP_25_TO_UP_60;
    DIAG_UP_25_TO_FLAT = 147, DIAG_SLOPE 102400 45, (4 0 Up25 Level) -> (4 8 Flat Level) at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT LIFT] mirror 147 tiles DIAG_FLAT_TO_UP_25;
    DIAG_DOWN_25 = 148, DIAG_SLOPE 111820 45, (4 16 Down25 Level) -> (4 0 Down25 Level) at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT LIFT] mirror 148 tiles DIAG_DOWN_25;
    DIAG_DOWN_60 = 149, DIAG_SLOPE_STEEP_DOWN 147456 45, (4 64 Down60 Level) -> (4 0 Down60 Level) at (-32, 32),
        run (64 2550 1923), g [] [], [DOWN HALF_HEIGHT LIFT] mirror 149 tiles DIAG_DOWN_60;
    DIAG_FLAT_TO_DOWN_25 = 150, DIAG_SLOPE 102400 45, (4 8 Flat Level) -> (4 0 Down25 Level) at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT LIFT] mirror 150 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_DOWN_25_TO_DOWN_60 = 151, DIAG_SLOPE_STEEP_DOWN 129024 45, (4 32 Down25 Level) -> (4 0 Down60 Level) at (-32,
        32),
        run (37 1838 875), g [0:-95] [], [DOWN HALF_HEIGHT LIFT] mirror 151 tiles DIAG_DOWN_25_TO_DOWN_60;
    DIAG_DOWN_60_TO_DOWN_25 = 152, DIAG_SLOPE_STEEP_DOWN 129024 45, (4 32 Down60 Level) -> (4 0 Down25 Level) at (-32,
        32),
        run (37 1827 923), g [0:95] [], [DOWN HALF_HEIGHT LIFT] mirror 152 tiles DIAG_DOWN_25_TO_DOWN_60;
    DIAG_DOWN_25_TO_FLAT = 153, DIAG_SLOPE 102400 45, (4 8 Down25 Level) -> (4 0 Flat Level) at (-32, 32),
        run (32 1592 213), g [0:113] [], [DOWN LIFT] mirror 153 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_FLAT_TO_UP_60 = 154, DIAG_SLOPE_STEEP_UP 107008 45, (4 0 Flat Level) -> (4 24 Up60 Level) at (-32, 32),
        run (36 1765 638), g [0:60] [], [UP STEEP_UP LIFT] mirror 154 tiles DIAG_FLAT_TO_UP_60;
    DIAG_UP_60_TO_FLAT = 155, DIAG_SLOPE_STEEP_UP 107008 45, (4 0 Up60 Level) -> (4 24 Flat Level) at (-32, 32),
        run (36 1756 629), g [0:-60] [], [UP HALF_HEIGHT STEEP_UP LIFT] mirror 155 tiles DIAG_FLAT_TO_UP_60;
    DIAG_FLAT_TO_DOWN_60 = 156, DIAG_SLOPE_STEEP_DOWN 107008 45, (4 24 Flat Level) -> (4 0 Down60 Level) at (-32, 32),
        run (36 1765 638), g [0:-60] [], [DOWN HALF_HEIGHT LIFT] mirror 156 tiles DIAG_FLAT_TO_DOWN_60;
    DIAG_DOWN_60_TO_FLAT = 157, DIAG_SLOPE_STEEP_DOWN 107008 45, (4 24 Down60 Level) -> (4 0 Flat Level) at (-32, 32),
        run (36 1756 629), g [0:60] [], [DOWN LIFT] mirror 157 tiles DIAG_FLAT_TO_DOWN_60;
    DIAG_FLAT_TO_LEFT_BANK = 158, FLAT 96777 45, (4 0 Flat Level) -> (4 0 Flat Left) at (-32, 32),
        run (32 1541 0), g [] [], [BANKED] mirror 159 tiles DIAG_FLAT;
    DIAG_FLAT_TO_RIGHT_BANK = 159, FLAT 96777 45, (4 0 Flat Level) -> (4 0 Flat Right) at (-32, 32),
        run (32 1541 0), g [] [], [BANKED] mirror 158 tiles DIAG_FLAT;
    DIAG_LEFT_BANK_TO_FLAT = 160, FLAT 96777 45, (4 0 Flat Left) -> (4 0 Flat Level) at (-32, 32),
        run (32 1541 0), g [] [], [BANKED] mirror 161 tiles DIAG_FLAT;
    DIAG_RIGHT_BANK_TO_FLAT = 161, FLAT 96777 45, (4 0 Flat Right) -> (4 0 Flat Level) at (-32, 32),
        run (32 1541 0), g [] [], [BANKED] mirror 160 tiles DIAG_FLAT;
    DIAG_LEFT_BANK_TO_UP_25 = 162, FLAT 106496 45, (4 0 Flat Left) -> (4 8 Up25 Level) at (-32, 32),
        run (32 1586 225), g [0:113] [], [UP BANKED] mirror 163 tiles DIAG_FLAT_TO_UP_25;
    DIAG_RIGHT_BANK_TO_UP_25 = 163, FLAT 106496 45, (4 0 Flat Right) -> (4 8 Up25 Level) at (-32, 32),
        run (32 1586 225), g [0:113] [], [UP BANKED] mirror 162 tiles DIAG_FLAT_TO_UP_25;
    DIAG_UP_25_TO_LEFT_BANK = 164, FLAT 106496 45, (4 0 Up25 Level) -> (4 8 Flat Left) at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT BANKED] mirror 165 tiles DIAG_FLAT_TO_UP_25;
    DIAG_UP_25_TO_RIGHT_BANK = 165, FLAT 106496 45, (4 0 Up25 Level) -> (4 8 Flat Right) at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT BANKED] mirror 164 tiles DIAG_FLAT_TO_UP_25;
    DIAG_LEFT_BANK_TO_DOWN_25 = 166, FLAT 106496 45, (4 8 Flat Left) -> (4 0 Down25 Level) at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT BANKED] mirror 167 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_RIGHT_BANK_TO_DOWN_25 = 167, FLAT 106496 45, (4 8 Flat Right) -> (4 0 Down25 Level) at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT BANKED] mirror 166 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_DOWN_25_TO_LEFT_BANK = 168, FLAT 106496 45, (4 8 Down25 Level) -> (4 0 Flat Left) at (-32, 32),
        run (32 1589 212), g [0:113] [], [DOWN] mirror 169 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_DOWN_25_TO_RIGHT_BANK = 169, FLAT 106496 45, (4 8 Down25 Level) -> (4 0 Flat Right) at (-32, 32),
        run (32 1589 212), g [0:113] [], [DOWN] mirror 168 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_LEFT_BANK = 170, FLAT 96777 45, (4 0 Flat Left) -> (4 0 Flat Left) at (-32, 32),
        run (32 1541 0), g [] [], [BANKED] mirror 171 tiles DIAG_FLAT;
    DIAG_RIGHT_BANK = 171, FLAT 96777 45, (4 0 Flat Right) -> (4 0 Flat Right) at (-32, 32),
        run (32 1541 0), g [] [], [BANKED] mirror 170 tiles DIAG_FLAT;
    LOG_FLUME_REVERSER = 172, LOG_FLUME_REVERSER 282624 16, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (49 1658 0), g [] [], [BANKED] mirror 172 tiles LOG_FLUME_REVERSER;
    SPINNING_TUNNEL = 173, SPINNING_TUNNEL 217088 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [BANKED] mirror 173 tiles SPINNING_TUNNEL;
    LEFT_BARREL_ROLL_UP_TO_DOWN = 174, BARREL_ROLL 221184 96, (0 0 Flat Level) -> (0 32 Flat UpsideDown) at (-64, 0),
        run (96 3594 292), g [0:170] [0:115], [INVERTS UNINVERTS] mirror 175 tiles LEFT_BARREL_ROLL_UP_TO_DOWN;
    RIGHT_BARREL_ROLL_UP_TO_DOWN = 175, BARREL_ROLL 221184 96, (0 0 Flat Level) -> (0 32 Flat UpsideDown) at (-64, 0),
        run (96 3594 292), g [0:170] [0:-115], [INVERTS UNINVERTS] mirror 174 tiles LEFT_BARREL_ROLL_UP_TO_DOWN;
    LEFT_BARREL_ROLL_DOWN_TO_UP = 176, BARREL_ROLL 221184 96, (0 0 Flat UpsideDown) -> (0 -32 Flat Level) at (-64, 0),
        run (96 3594 294), g [0:170] [0:115], [UNINVERTS] mirror 177 tiles LEFT_BARREL_ROLL_DOWN_TO_UP;
    RIGHT_BARREL_ROLL_DOWN_TO_UP = 177, BARREL_ROLL 221184 96, (0 0 Flat UpsideDown) -> (0 -32 Flat Level) at (-64, 0),
        run (96 3594 294), g [0:170] [0:-115], [UNINVERTS] mirror 176 tiles LEFT_BARREL_ROLL_DOWN_TO_UP;
    LEFT_BANK_TO_LEFT_QUARTER_TURN_3_TILES_UP_25 = 178, FLAT 270226 64, (0 0 Flat Left) -> (3 24 Up25 Level) at (-32,
        -32),
        run (68 2857 717), g [0:134/-2] [0:90], [LEFT SLOPED_TURN UP BANKED] mirror 179
        tiles LEFT_BANK_TO_LEFT_QUARTER_TURN_3_TILES_UP_25;
    RIGHT_BANK_TO_RIGHT_QUARTER_TURN_3_TILES_UP_25 = 179, FLAT 270226 64, (0 0 Flat Right) -> (1 24 Up25 Level) at (-32,
        32),
        run (68 2857 717), g [0:134/-2] [0:-90], [RIGHT SLOPED_TURN UP BANKED] mirror 178
        tiles RIGHT_BANK_TO_RIGHT_QUARTER_TURN_3_TILES_UP_25;
    LEFT_QUARTER_TURN_3_TILES_DOWN_25_TO_LEFT_BANK = 180, FLAT 270226 64, (0 24 Down25 Level) -> (3 0 Flat Left)
        at (-32, -32),
        run (68 2862 719), g [0:134/-2] [0:90], [LEFT SLOPED_TURN DOWN BANKED] mirror 181
        tiles LEFT_QUARTER_TURN_3_TILES_DOWN_25_TO_LEFT_BANK;
    RIGHT_QUARTER_TURN_3_TILES_DOWN_25_TO_RIGHT_BANK = 181, FLAT 270226 64, (0 24 Down25 Level) -> (1 0 Flat Right)
        at (-32, 32),
        run (68 2862 719), g [0:134/-2] [0:-90], [RIGHT SLOPED_TURN DOWN BANKED] mirror 180
        tiles RIGHT_QUARTER_TURN_3_TILES_DOWN_25_TO_RIGHT_BANK;
    POWERED_LIFT = 182, POWERED_LIFT 96384 32, (0 0 Up25 Level) -> (0 16 Up25 Level) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT] mirror 182 tiles UP_25;
    LEFT_LARGE_HALF_LOOP_UP = 183, HALF_LOOP_LARGE 884736 100, (0 0 Up25 Level) -> (2 280 Flat UpsideDown) at (-64,
        -32),
        run (311 11175 7235), g [0:123/-1] [], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 184
        tiles LEFT_LARGE_HALF_LOOP_UP;
    RIGHT_LARGE_HALF_LOOP_UP = 184, HALF_LOOP_LARGE 884736 100, (0 0 Up25 Level) -> (2 280 Flat UpsideDown) at (-64,
        32),
        run (311 11175 7235), g [0:123/-1] [], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 183
        tiles RIGHT_LARGE_HALF_LOOP_UP;
    LEFT_LARGE_HALF_LOOP_DOWN = 185, HALF_LOOP_LARGE 884736 100, (0 0 Flat UpsideDown) -> (2 -280 Down25 Level) at (64,
        -32),
        run (311 11171 7226), g [0:46/1] [], [DOWN UNINVERTS] mirror 186 tiles LEFT_LARGE_HALF_LOOP_DOWN;
    RIGHT_LARGE_HALF_LOOP_DOWN = 186, HALF_LOOP_LARGE 884736 100, (0 0 Flat UpsideDown) -> (2 -280 Down25 Level) at (64,
        32),
        run (311 11171 7226), g [0:46/1] [], [DOWN UNINVERTS] mirror 185 tiles RIGHT_LARGE_HALF_LOOP_DOWN;
    LEFT_FLYER_TWIST_UP = 187, INLINE_TWIST_UNINVERTED 221184 96, (0 0 Flat Level) -> (0 -16 Flat UpsideDown) at (-64,
        0),
        run (96 3268 0), g [] [0:98], [INVERTS UNINVERTS] mirror 188 tiles LEFT_FLYER_TWIST_UP;
    RIGHT_FLYER_TWIST_UP = 188, INLINE_TWIST_UNINVERTED 221184 96, (0 0 Flat Level) -> (0 -16 Flat UpsideDown) at (-64,
        0),
        run (96 3268 0), g [] [0:-98], [INVERTS UNINVERTS] mirror 187 tiles LEFT_FLYER_TWIST_UP;
    LEFT_FLYER_TWIST_DOWN = 189, INLINE_TWIST_INVERTED 221184 96, (0 0 Flat Level) -> (0 16 Flat UpsideDown) at (-64,
        0),
        run (96 3268 0), g [] [0:98], [UNINVERTS] mirror 190 tiles LEFT_FLYER_TWIST_DOWN;
    RIGHT_FLYER_TWIST_DOWN = 190, INLINE_TWIST_INVERTED 221184 96, (0 0 Flat Level) -> (0 16 Flat UpsideDown) at (-64,
        0),
        run (96 3268 0), g [] [0:-98], [UNINVERTS] mirror 189 tiles LEFT_FLYER_TWIST_DOWN;
    FLYER_HALF_LOOP_UNINVERTED_UP = 191, FLYING_HALF_LOOP_UNINVERTED_UP 294912 64, (0 0 Up25 Level) -> (2 120 Flat
        UpsideDown) at (-32, 0),
        run (160 5493 3955), g [0:105/-2, 156:0] [], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 191 tiles HALF_LOOP_UP;
    FLYER_HALF_LOOP_INVERTED_DOWN = 192, FLYING_HALF_LOOP_INVERTED_DOWN 294912 64, (0 0 Flat Level) -> (2 -120 Down25
        UpsideDown) at (32, 0),
        run (160 5489 3987), g [0:28/2] [], [DOWN UNINVERTS] mirror 192 tiles FLYER_HALF_LOOP_INVERTED_DOWN;
    LEFT_FLYER_CORKSCREW_UP = 193, CORKSCREW_UNINVERTED 229376 64, (0 0 Flat Level) -> (3 48 Flat UpsideDown) at (-32,
        -32),
        run (97 3799 2465), g [0:52] [0:70], [UP INVERTS UNINVERTS] mirror 194 tiles LEFT_CORKSCREW_UP;
    RIGHT_FLYER_CORKSCREW_UP = 194, CORKSCREW_UNINVERTED 229376 64, (0 0 Flat Level) -> (1 48 Flat UpsideDown) at (-32,
        32),
        run (97 3799 2465), g [0:52] [0:-70], [UP INVERTS UNINVERTS] mirror 193 tiles RIGHT_CORKSCREW_UP;
    LEFT_FLYER_CORKSCREW_DOWN = 195, CORKSCREW_INVERTED 229376 64, (0 0 Flat Level) -> (3 -48 Flat UpsideDown) at (-32,
        -32),
        run (97 3799 2465), g [0:52] [0:-70], [DOWN UNINVERTS] mirror 196 tiles LEFT_FLYER_CORKSCREW_DOWN;
    RIGHT_FLYER_CORKSCREW_DOWN = 196, CORKSCREW_INVERTED 229376 64, (0 0 Flat Level) -> (1 -48 Flat UpsideDown) at (-32,
        32),
        run (97 3799 2465), g [0:52] [0:70], [DOWN UNINVERTS] mirror 195 tiles RIGHT_FLYER_CORKSCREW_DOWN;
    HEARTLINE_TRANSFER_UP = 197, HEARTLINE_TRANSFER 294912 16, (0 0 Flat Level) -> (2 32 Flat Level) at (0, 0),
        run (160 5687 855), g [0:103, 32:-103, 64:0, 96:103, 128:-103] [], [] mirror 197 tiles HEARTLINE_TRANSFER_UP;
    HEARTLINE_TRANSFER_DOWN = 198, HEARTLINE_TRANSFER 294912 16, (0 0 Flat Level) -> (2 -32 Flat Level) at (0, 0),
        run (160 5687 855), g [0:-103, 32:103, 64:0, 96:-103, 128:103] [], [] mirror 198 tiles HEARTLINE_TRANSFER_DOWN;
    LEFT_HEARTLINE_ROLL = 199, HEARTLINE_ROLL 417792 64, (0 0 Flat Level) -> (0 0 Flat Level) at (-160, 0),
        run (192 6537 0), g [] [0:98], [INVERTS UNINVERTS PARTLY_UNDERGROUND] mirror 200 tiles LEFT_HEARTLINE_ROLL;
    RIGHT_HEARTLINE_ROLL = 200, HEARTLINE_ROLL 417792 64, (0 0 Flat Level) -> (0 0 Flat Level) at (-160, 0),
        run (192 6537 0), g [] [0:-98], [INVERTS UNINVERTS PARTLY_UNDERGROUND] mirror 199 tiles LEFT_HEARTLINE_ROLL;
    MINI_GOLF_HOLE_A = 201, MINI_GOLF_HOLE 159744 32, (0 0 Flat Level) -> (0 0 Flat Level) at (-32, 0),
        run (0 0 0), g [] [], [INVERTS] mirror 201 tiles MINI_GOLF_HOLE_A;
    MINI_GOLF_HOLE_B = 202, MINI_GOLF_HOLE 167936 32, (0 0 Flat Level) -> (0 0 Flat Level) at (-32, 0),
        run (0 0 0), g [] [], [INVERTS] mirror 202 tiles MINI_GOLF_HOLE_A;
    MINI_GOLF_HOLE_C = 203, MINI_GOLF_HOLE 172032 32, (0 0 Flat Level) -> (0 0 Flat Level) at (-32, 0),
        run (0 0 0), g [] [], [INVERTS] mirror 203 tiles MINI_GOLF_HOLE_A;
    MINI_GOLF_HOLE_D = 204, MINI_GOLF_HOLE 184320 32, (0 0 Flat Level) -> (1 0 Flat Level) at (-32, 32),
        run (0 0 0), g [] [], [INVERTS] mirror 205 tiles MINI_GOLF_HOLE_D;
    MINI_GOLF_HOLE_E = 205, MINI_GOLF_HOLE 184320 32, (0 0 Flat Level) -> (3 0 Flat Level) at (-32, -32),
        run (0 0 0), g [] [], [INVERTS] mirror 204 tiles MINI_GOLF_HOLE_E;
    MULTI_DIM_INVERTED_FLAT_TO_DOWN_90_QUARTER_LOOP = 206, QUARTER_LOOP_INVERTED_DOWN 360448 80, (0 0 Flat Level) -> (2
        -96 Down90 UpsideDown) at (-96, 0),
        run (137 4645 3337), g [0:55/1] [], [DOWN UNINVERTS] mirror 206
        tiles MULTI_DIM_INVERTED_FLAT_TO_DOWN_90_QUARTER_LOOP;
    UP_90_TO_INVERTED_FLAT_QUARTER_LOOP = 207, QUARTER_LOOP 360448 80, (0 0 Up90 Level) -> (2 128 Flat UpsideDown)
        at (64, 0),
        run (137 4636 3324), g [0:89/-1] [], [UP INVERTS UNINVERTS] mirror 207
        tiles UP_90_TO_INVERTED_FLAT_QUARTER_LOOP;
    INVERTED_FLAT_TO_DOWN_90_QUARTER_LOOP = 208, QUARTER_LOOP 360448 80, (0 0 Flat UpsideDown) -> (2 -128 Down90 Level)
        at (-96, 0),
        run (137 4645 3337), g [0:55/1] [], [DOWN UNINVERTS] mirror 208 tiles INVERTED_FLAT_TO_DOWN_90_QUARTER_LOOP;
    LEFT_CURVED_LIFT_HILL = 209, LIFT_HILL_CURVED 270226 64, (0 0 Flat Level) -> (3 16 Flat Level) at (-32, -32),
        run (68 2795 481), g [] [0:59], [LEFT UP] mirror 210 tiles LEFT_CURVED_LIFT_HILL;
    RIGHT_CURVED_LIFT_HILL = 210, LIFT_HILL_CURVED 270226 64, (0 0 Flat Level) -> (1 16 Flat Level) at (-32, 32),
        run (68 2795 481), g [] [0:-59], [RIGHT UP] mirror 209 tiles RIGHT_CURVED_LIFT_HILL;
    LEFT_REVERSER = 211, REVERSER 393216 32, (0 0 Flat Level) -> (0 0 Flat Level) at (-64, 0),
        run (192 6988 0), g [] [], [] mirror 212 tiles LEFT_REVERSER;
    RIGHT_REVERSER = 212, REVERSER 393216 32, (0 0 Flat Level) -> (0 0 Flat Level) at (-64, 0),
        run (192 6988 0), g [] [], [] mirror 211 tiles RIGHT_REVERSER;
    AIR_THRUST_TOP_CAP = 213, SLOPE_TO_FLAT 65536 32, (0 0 Up90 Level) -> (0 0 Down90 Level) at (-32, 0),
        run (114 3997 2122), g [0:-60] [], [] mirror 213 tiles AIR_THRUST_TOP_CAP;
    AIR_THRUST_VERTICAL_DOWN = 214, SLOPE_TO_FLAT 65536 32, (0 80 Down90 Level) -> (0 0 Down90 Level) at (32, 0),
        run (80 2048 2048), g [] [], [DOWN] mirror 214 tiles REVERSE_FREEFALL_VERTICAL;
    AIR_THRUST_VERTICAL_DOWN_TO_LEVEL = 215, SLOPE_TO_FLAT 491520 32, (0 240 Down90 Level) -> (0 0 Flat Level) at (-160,
        0),
        run (304 10405 6475), g [0:120] [], [DOWN] mirror 215 tiles AIR_THRUST_VERTICAL_DOWN_TO_LEVEL;
    BLOCK_BRAKES = 216, BLOCK_BRAKES 94208 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 216 tiles FLAT;
    LEFT_BANKED_QUARTER_TURN_3_TILE_UP_25 = 217, SLOPE_CURVE 287115 32, (0 0 Up25 Left) -> (3 32 Up25 Left) at (-32,
        -32),
        run (68 2922 1107), g [0:200] [0:100], [LEFT SLOPED_TURN UP HALF_HEIGHT BANKED] mirror 218
        tiles LEFT_QUARTER_TURN_3_TILES_UP_25;
    RIGHT_BANKED_QUARTER_TURN_3_TILE_UP_25 = 218, SLOPE_CURVE 287115 32, (0 0 Up25 Right) -> (1 32 Up25 Right) at (-32,
        32),
        run (68 2922 1107), g [0:200] [0:-100], [RIGHT SLOPED_TURN UP HALF_HEIGHT BANKED] mirror 217
        tiles RIGHT_QUARTER_TURN_3_TILES_UP_25;
    LEFT_BANKED_QUARTER_TURN_3_TILE_DOWN_25 = 219, SLOPE_CURVE 287115 32, (0 32 Down25 Left) -> (3 0 Down25 Left)
        at (-32, -32),
        run (68 2925 1108), g [0:200] [0:100], [LEFT SLOPED_TURN DOWN HALF_HEIGHT BANKED] mirror 220
        tiles LEFT_QUARTER_TURN_3_TILES_DOWN_25;
    RIGHT_BANKED_QUARTER_TURN_3_TILE_DOWN_25 = 220, SLOPE_CURVE 287115 32, (0 32 Down25 Right) -> (1 0 Down25 Right)
        at (-32, 32),
        run (68 2925 1108), g [0:200] [0:-100], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT BANKED] mirror 219
        tiles RIGHT_QUARTER_TURN_3_TILES_DOWN_25;
    LEFT_BANKED_QUARTER_TURN_5_TILE_UP_25 = 221, SLOPE_CURVE 333259 32, (0 0 Up25 Left) -> (3 64 Up25 Left) at (-64,
        -64),
        run (114 5021 1903), g [0:200] [0:160], [LEFT SLOPED_TURN UP HALF_HEIGHT BANKED] mirror 222
        tiles LEFT_QUARTER_TURN_5_TILES_UP_25;
    RIGHT_BANKED_QUARTER_TURN_5_TILE_UP_25 = 222, SLOPE_CURVE 333259 32, (0 0 Up25 Right) -> (1 64 Up25 Right) at (-64,
        64),
        run (114 5021 1903), g [0:200] [0:-160], [RIGHT SLOPED_TURN UP HALF_HEIGHT BANKED] mirror 221
        tiles RIGHT_QUARTER_TURN_5_TILES_UP_25;
    LEFT_BANKED_QUARTER_TURN_5_TILE_DOWN_25 = 223, SLOPE_CURVE 333259 32, (0 64 Down25 Left) -> (3 0 Down25 Left)
        at (-64, -64),
        run (114 5021 1903), g [0:200] [0:160], [LEFT SLOPED_TURN DOWN HALF_HEIGHT BANKED] mirror 224
        tiles LEFT_QUARTER_TURN_5_TILES_DOWN_25;
    RIGHT_BANKED_QUARTER_TURN_5_TILE_DOWN_25 = 224, SLOPE_CURVE 333259 32, (0 64 Down25 Right) -> (1 0 Down25 Right)
        at (-64, 64),
        run (114 5021 1903), g [0:200] [0:-160], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT BANKED] mirror 223
        tiles RIGHT_QUARTER_TURN_5_TILES_DOWN_25;
    UP_25_TO_LEFT_BANKED_UP_25 = 225, SLOPE_ROLL_BANKING 83968 32, (0 0 Up25 Level) -> (0 16 Up25 Left) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT BANKED] mirror 226 tiles UP_25;
    UP_25_TO_RIGHT_BANKED_UP_25 = 226, SLOPE_ROLL_BANKING 83968 32, (0 0 Up25 Level) -> (0 16 Up25 Right) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT BANKED] mirror 225 tiles UP_25;
    LEFT_BANKED_UP_25_TO_UP_25 = 227, SLOPE_ROLL_BANKING 83968 32, (0 0 Up25 Left) -> (0 16 Up25 Level) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT BANKED] mirror 228 tiles UP_25;
    RIGHT_BANKED_UP_25_TO_UP_25 = 228, SLOPE_ROLL_BANKING 83968 32, (0 0 Up25 Right) -> (0 16 Up25 Level) at (0, 0),
        run (32 1226 465), g [] [], [UP HALF_HEIGHT BANKED] mirror 227 tiles UP_25;
    DOWN_25_TO_LEFT_BANKED_DOWN_25 = 229, SLOPE_ROLL_BANKING 83968 32, (0 16 Down25 Level) -> (0 0 Down25 Left) at (0,
        0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 230 tiles DOWN_25;
    DOWN_25_TO_RIGHT_BANKED_DOWN_25 = 230, SLOPE_ROLL_BANKING 83968 32, (0 16 Down25 Level) -> (0 0 Down25 Right) at (0,
        0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 229 tiles DOWN_25;
    LEFT_BANKED_DOWN_25_TO_DOWN_25 = 231, SLOPE_ROLL_BANKING 83968 32, (0 16 Down25 Left) -> (0 0 Down25 Level) at (0,
        0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 232 tiles DOWN_25;
    RIGHT_BANKED_DOWN_25_TO_DOWN_25 = 232, SLOPE_ROLL_BANKING 83968 32, (0 16 Down25 Right) -> (0 0 Down25 Level) at (0,
        0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 231 tiles DOWN_25;
    LEFT_BANKED_FLAT_TO_LEFT_BANKED_UP_25 = 233, SLOPE_ROLL_BANKING 77824 32, (0 0 Flat Left) -> (0 8 Up25 Left) at (0,
        0),
        run (32 1154 227), g [0:103] [], [UP BANKED] mirror 234 tiles FLAT_TO_UP_25;
    RIGHT_BANKED_FLAT_TO_RIGHT_BANKED_UP_25 = 234, SLOPE_ROLL_BANKING 77824 32, (0 0 Flat Right) -> (0 8 Up25 Right)
        at (0, 0),
        run (32 1154 227), g [0:103] [], [UP BANKED] mirror 233 tiles FLAT_TO_UP_25;
    LEFT_BANKED_UP_25_TO_LEFT_BANKED_FLAT = 235, SLOPE_ROLL_BANKING 77824 32, (0 0 Up25 Left) -> (0 8 Flat Left) at (0,
        0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT BANKED] mirror 236 tiles UP_25_TO_FLAT;
    RIGHT_BANKED_UP_25_TO_RIGHT_BANKED_FLAT = 236, SLOPE_ROLL_BANKING 77824 32, (0 0 Up25 Right) -> (0 8 Flat Right)
        at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT BANKED] mirror 235 tiles UP_25_TO_FLAT;
    LEFT_BANKED_FLAT_TO_LEFT_BANKED_DOWN_25 = 237, SLOPE_ROLL_BANKING 77824 32, (0 8 Flat Left) -> (0 0 Down25 Left)
        at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT BANKED] mirror 238 tiles FLAT_TO_DOWN_25;
    RIGHT_BANKED_FLAT_TO_RIGHT_BANKED_DOWN_25 = 238, SLOPE_ROLL_BANKING 77824 32, (0 8 Flat Right) -> (0 0 Down25 Right)
        at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT BANKED] mirror 237 tiles FLAT_TO_DOWN_25;
    LEFT_BANKED_DOWN_25_TO_LEFT_BANKED_FLAT = 239, SLOPE_ROLL_BANKING 77824 32, (0 8 Down25 Left) -> (0 0 Flat Left)
        at (0, 0),
        run (32 1158 214), g [0:103] [], [DOWN BANKED] mirror 240 tiles FLAT_TO_UP_25;
    RIGHT_BANKED_DOWN_25_TO_RIGHT_BANKED_FLAT = 240, SLOPE_ROLL_BANKING 77824 32, (0 8 Down25 Right) -> (0 0 Flat Right)
        at (0, 0),
        run (32 1158 214), g [0:103] [], [DOWN BANKED] mirror 239 tiles FLAT_TO_UP_25;
    FLAT_TO_LEFT_BANKED_UP_25 = 241, SLOPE_ROLL_BANKING 77824 32, (0 0 Flat Level) -> (0 8 Up25 Left) at (0, 0),
        run (32 1149 225), g [0:103] [], [UP BANKED] mirror 242 tiles FLAT_TO_UP_25;
    FLAT_TO_RIGHT_BANKED_UP_25 = 242, SLOPE_ROLL_BANKING 77824 32, (0 0 Flat Level) -> (0 8 Up25 Right) at (0, 0),
        run (32 1149 225), g [0:103] [], [UP BANKED] mirror 241 tiles FLAT_TO_UP_25;
    LEFT_BANKED_UP_25_TO_FLAT = 243, SLOPE_ROLL_BANKING 77824 32, (0 0 Up25 Left) -> (0 8 Flat Level) at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT BANKED] mirror 244 tiles UP_25_TO_FLAT;
    RIGHT_BANKED_UP_25_TO_FLAT = 244, SLOPE_ROLL_BANKING 77824 32, (0 0 Up25 Right) -> (0 8 Flat Level) at (0, 0),
        run (32 1162 214), g [0:-103] [], [UP HALF_HEIGHT BANKED] mirror 243 tiles UP_25_TO_FLAT;
    FLAT_TO_LEFT_BANKED_DOWN_25 = 245, SLOPE_ROLL_BANKING 77824 32, (0 8 Flat Level) -> (0 0 Down25 Left) at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT BANKED] mirror 246 tiles FLAT_TO_DOWN_25;
    FLAT_TO_RIGHT_BANKED_DOWN_25 = 246, SLOPE_ROLL_BANKING 77824 32, (0 8 Flat Level) -> (0 0 Down25 Right) at (0, 0),
        run (32 1158 229), g [0:-103] [], [DOWN HALF_HEIGHT BANKED] mirror 245 tiles FLAT_TO_DOWN_25;
    LEFT_BANKED_DOWN_25_TO_FLAT = 247, SLOPE_ROLL_BANKING 77824 32, (0 8 Down25 Left) -> (0 0 Flat Level) at (0, 0),
        run (32 1154 212), g [0:103] [], [DOWN BANKED] mirror 248 tiles FLAT_TO_UP_25;
    RIGHT_BANKED_DOWN_25_TO_FLAT = 248, SLOPE_ROLL_BANKING 77824 32, (0 8 Down25 Right) -> (0 0 Flat Level) at (0, 0),
        run (32 1154 212), g [0:103] [], [DOWN BANKED] mirror 247 tiles FLAT_TO_UP_25;
    LEFT_QUARTER_TURN_1_TILE_UP_90 = 249, SLOPE_CURVE_STEEP 151552 32, (0 0 Up90 Level) -> (3 96 Up90 Level) at (0, 32),
        run (96 2458 2458), g [] [], [LEFT SLOPED_TURN UP] mirror 250 tiles LEFT_QUARTER_TURN_1_TILE_UP_90;
    RIGHT_QUARTER_TURN_1_TILE_UP_90 = 250, SLOPE_CURVE_STEEP 151552 32, (0 0 Up90 Level) -> (1 96 Up90 Level) at (0,
        -32),
        run (96 2458 2458), g [] [], [RIGHT SLOPED_TURN UP] mirror 249 tiles RIGHT_QUARTER_TURN_1_TILE_UP_90;
    LEFT_QUARTER_TURN_1_TILE_DOWN_90 = 251, SLOPE_CURVE_STEEP 151552 32, (0 96 Down90 Level) -> (3 0 Down90 Level)
        at (0, 32),
        run (96 2458 2458), g [] [], [LEFT SLOPED_TURN DOWN] mirror 252 tiles LEFT_QUARTER_TURN_1_TILE_UP_90;
    RIGHT_QUARTER_TURN_1_TILE_DOWN_90 = 252, SLOPE_CURVE_STEEP 151552 32, (0 96 Down90 Level) -> (1 0 Down90 Level)
        at (0, -32),
        run (96 2458 2458), g [] [], [RIGHT SLOPED_TURN DOWN] mirror 251 tiles RIGHT_QUARTER_TURN_1_TILE_UP_90;
    MULTI_DIM_UP_90_TO_INVERTED_FLAT_QUARTER_LOOP = 253, QUARTER_LOOP_UNINVERTED_UP 360448 80, (0 0 Up90 Level) -> (2 96
        Flat UpsideDown) at (64, 0),
        run (137 4636 3324), g [0:89/-1] [], [UP INVERTS UNINVERTS] mirror 253
        tiles UP_90_TO_INVERTED_FLAT_QUARTER_LOOP;
    MULTI_DIM_FLAT_TO_DOWN_90_QUARTER_LOOP = 254, QUARTER_LOOP_UNINVERTED_DOWN 360448 80, (0 0 Flat Level) -> (2 -128
        Down90 UpsideDown) at (-96, 0),
        run (137 4645 3213), g [0:55/1] [], [DOWN UNINVERTS] mirror 254 tiles INVERTED_FLAT_TO_DOWN_90_QUARTER_LOOP;
    MULTI_DIM_INVERTED_UP_90_TO_FLAT_QUARTER_LOOP = 255, QUARTER_LOOP_INVERTED_UP 360448 80, (0 0 Up90 Level) -> (2 128
        Flat UpsideDown) at (64, 0),
        run (137 4636 3324), g [0:89/-1] [], [UP INVERTS UNINVERTS] mirror 255
        tiles MULTI_DIM_INVERTED_UP_90_TO_FLAT_QUARTER_LOOP;
    ROTATION_CONTROL_TOGGLE = 256, ROTATION_CONTROL_TOGGLE 77824 32, (0 0 Flat Level) -> (0 0 Flat Level) at (0, 0),
        run (32 1090 0), g [] [], [] mirror 256 tiles ROTATION_CONTROL_TOGGLE;
    FLAT_TRACK_1X4_A = 257, FLAT_RIDE_BASE 262144 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 257 tiles FLAT_TRACK_1X4_A;
    FLAT_TRACK_2X2 = 258, FLAT_RIDE_BASE 262144 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 258 tiles FLAT_TRACK_2X2;
    FLAT_TRACK_4X4 = 259, FLAT_RIDE_BASE 1048576 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 259 tiles FLAT_TRACK_4X4;
    FLAT_TRACK_2X4 = 260, FLAT_RIDE_BASE 524288 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [ABOVE_GROUND] mirror 260 tiles FLAT_TRACK_2X4;
    FLAT_TRACK_1X5 = 261, FLAT_RIDE_BASE 327680 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 261 tiles FLAT_TRACK_1X5;
    FLAT_TRACK_1X1_A = 262, FLAT_RIDE_BASE 65536 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 262 tiles FLAT_TRACK_1X1_A;
    FLAT_TRACK_1X4_B = 263, FLAT_RIDE_BASE 262144 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 263 tiles FLAT_TRACK_1X4_B;
    FLAT_TRACK_1X1_B = 264, FLAT_RIDE_BASE 65536 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 264 tiles FLAT_TRACK_1X1_B;
    FLAT_TRACK_1X4_C = 265, FLAT_RIDE_BASE 262144 0, (0 0 Flat Level) -> (2 0 Flat Level) at (0, 32),
        run (1 0 0), g [] [], [] mirror 265 tiles FLAT_TRACK_1X4_C;
    FLAT_TRACK_3X3 = 266, FLAT_RIDE_BASE 524288 0, (0 0 Flat Level) -> (0 96 Flat Level) at (32, 0),
        run (1 0 0), g [] [], [] mirror 266 tiles FLAT_TRACK_3X3;
    LEFT_LARGE_CORKSCREW_UP = 267, CORKSCREW_LARGE 360448 96, (0 0 Flat Level) -> (3 112 Flat UpsideDown) at (-64, -64),
        run (0 0 0), g [0:89] [0:117], [UP INVERTS UNINVERTS] mirror 268 tiles LEFT_LARGE_CORKSCREW_UP;
    RIGHT_LARGE_CORKSCREW_UP = 268, CORKSCREW_LARGE 360448 96, (0 0 Flat Level) -> (1 112 Flat UpsideDown) at (-64, 64),
        run (0 0 0), g [0:89] [0:-117], [UP INVERTS UNINVERTS] mirror 267 tiles RIGHT_LARGE_CORKSCREW_UP;
    LEFT_LARGE_CORKSCREW_DOWN = 269, CORKSCREW_LARGE 360448 96, (0 0 Flat UpsideDown) -> (3 -112 Flat Level) at (-64,
        -64),
        run (0 0 0), g [0:89] [0:-117], [DOWN UNINVERTS] mirror 270 tiles LEFT_LARGE_CORKSCREW_DOWN;
    RIGHT_LARGE_CORKSCREW_DOWN = 270, CORKSCREW_LARGE 360448 96, (0 0 Flat UpsideDown) -> (1 -112 Flat Level) at (-64,
        64),
        run (0 0 0), g [0:89] [0:117], [DOWN UNINVERTS] mirror 269 tiles RIGHT_LARGE_CORKSCREW_DOWN;
    LEFT_MEDIUM_HALF_LOOP_UP = 271, HALF_LOOP_MEDIUM 589824 80, (0 0 Up25 Level) -> (2 216 Flat UpsideDown) at (-32,
        -32),
        run (244 0 0), g [0:112/-1] [], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 272 tiles LEFT_MEDIUM_HALF_LOOP_UP;
    RIGHT_MEDIUM_HALF_LOOP_UP = 272, HALF_LOOP_MEDIUM 589824 80, (0 0 Up25 Level) -> (2 216 Flat UpsideDown) at (-32,
        32),
        run (244 0 0), g [0:112/-1] [], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 271 tiles RIGHT_MEDIUM_HALF_LOOP_UP;
    LEFT_MEDIUM_HALF_LOOP_DOWN = 273, HALF_LOOP_MEDIUM 589824 80, (0 0 Flat UpsideDown) -> (2 -216 Down25 Level) at (32,
        -32),
        run (244 0 0), g [0:51/1] [], [DOWN UNINVERTS] mirror 274 tiles LEFT_MEDIUM_HALF_LOOP_DOWN;
    RIGHT_MEDIUM_HALF_LOOP_DOWN = 274, HALF_LOOP_MEDIUM 589824 80, (0 0 Flat UpsideDown) -> (2 -216 Down25 Level)
        at (32, 32),
        run (244 0 0), g [0:51/1] [], [DOWN UNINVERTS] mirror 273 tiles RIGHT_MEDIUM_HALF_LOOP_DOWN;
    LEFT_ZERO_G_ROLL_UP = 275, ZERO_G_ROLL 229376 96, (0 0 Up25 Level) -> (0 56 Flat UpsideDown) at (-64, 0),
        run (101 0 0), g [0:250] [0:174/-4], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 276 tiles LEFT_ZERO_G_ROLL_UP;
    RIGHT_ZERO_G_ROLL_UP = 276, ZERO_G_ROLL 229376 96, (0 0 Up25 Level) -> (0 56 Flat UpsideDown) at (-64, 0),
        run (101 0 0), g [0:250] [0:-174/4], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 275 tiles LEFT_ZERO_G_ROLL_UP;
    LEFT_ZERO_G_ROLL_DOWN = 277, ZERO_G_ROLL 229376 96, (0 0 Flat UpsideDown) -> (0 -56 Down25 Level) at (-64, 0),
        run (101 0 0), g [0:250] [0:73/4], [DOWN UNINVERTS] mirror 278 tiles LEFT_ZERO_G_ROLL_DOWN;
    RIGHT_ZERO_G_ROLL_DOWN = 278, ZERO_G_ROLL 229376 96, (0 0 Flat UpsideDown) -> (0 -56 Down25 Level) at (-64, 0),
        run (101 0 0), g [0:250] [0:-73/-4], [DOWN UNINVERTS] mirror 277 tiles LEFT_ZERO_G_ROLL_DOWN;
    LEFT_LARGE_ZERO_G_ROLL_UP = 279, ZERO_G_ROLL_LARGE 425984 165, (0 0 Up60 Level) -> (0 152 Flat UpsideDown) at (-96,
        0),
        run (152 0 0), g [0:0, 115:141/-8] [0:387/-8], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 280
        tiles LEFT_LARGE_ZERO_G_ROLL_UP;
    RIGHT_LARGE_ZERO_G_ROLL_UP = 280, ZERO_G_ROLL_LARGE 425984 165, (0 0 Up60 Level) -> (0 152 Flat UpsideDown) at (-96,
        0),
        run (152 0 0), g [0:0, 115:141/-8] [0:-387/8], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 279
        tiles LEFT_LARGE_ZERO_G_ROLL_UP;
    LEFT_LARGE_ZERO_G_ROLL_DOWN = 281, ZERO_G_ROLL_LARGE 425984 165, (0 0 Flat UpsideDown) -> (0 -152 Down60 Level)
        at (-96, 0),
        run (152 0 0), g [0:67/8, 38:0] [0:83/8], [DOWN UNINVERTS] mirror 282 tiles LEFT_LARGE_ZERO_G_ROLL_DOWN;
    RIGHT_LARGE_ZERO_G_ROLL_DOWN = 282, ZERO_G_ROLL_LARGE 425984 165, (0 0 Flat UpsideDown) -> (0 -152 Down60 Level)
        at (-96, 0),
        run (152 0 0), g [0:67/8, 38:0] [0:-83/-8], [DOWN UNINVERTS] mirror 281 tiles LEFT_LARGE_ZERO_G_ROLL_DOWN;
    LEFT_FLYER_LARGE_HALF_LOOP_UNINVERTED_UP = 283, FLYING_LARGE_HALF_LOOP_UNINVERTED_UP 884736 100, (0 0 Up25 Level) ->
        (2 248 Flat UpsideDown) at (-64, -32),
        run (311 11175 7235), g [0:123/-1] [], [UP INVERTS HALF_HEIGHT] mirror 284 tiles LEFT_LARGE_HALF_LOOP_UP;
    RIGHT_FLYER_LARGE_HALF_LOOP_UNINVERTED_UP = 284, FLYING_LARGE_HALF_LOOP_UNINVERTED_UP 884736 100, (0 0 Up25 Level)
        -> (2 248 Flat UpsideDown) at (-64, 32),
        run (311 11175 7235), g [0:123/-1] [], [UP INVERTS HALF_HEIGHT] mirror 283 tiles RIGHT_LARGE_HALF_LOOP_UP;
    LEFT_FLYER_LARGE_HALF_LOOP_INVERTED_DOWN = 285, FLYING_LARGE_HALF_LOOP_INVERTED_DOWN 884736 100, (0 0 Flat Level) ->
        (2 -248 Down25 UpsideDown) at (64, -32),
        run (311 11171 7226), g [0:46/1] [], [DOWN UNINVERTS] mirror 286 tiles LEFT_FLYER_LARGE_HALF_LOOP_INVERTED_DOWN;
    RIGHT_FLYER_LARGE_HALF_LOOP_INVERTED_DOWN = 286, FLYING_LARGE_HALF_LOOP_INVERTED_DOWN 884736 100, (0 0 Flat Level)
        -> (2 -248 Down25 UpsideDown) at (64, 32),
        run (311 11171 7226), g [0:46/1] [], [DOWN UNINVERTS] mirror 285
        tiles RIGHT_FLYER_LARGE_HALF_LOOP_INVERTED_DOWN;
    LEFT_FLYER_LARGE_HALF_LOOP_INVERTED_UP = 287, FLYING_LARGE_HALF_LOOP_INVERTED_UP 884736 100, (0 0 Up25 Level) -> (2
        280 Flat UpsideDown) at (-64, -32),
        run (311 11175 7235), g [0:123/-1] [], [UP HALF_HEIGHT UNINVERTS] mirror 288
        tiles LEFT_FLYER_LARGE_HALF_LOOP_INVERTED_UP;
    RIGHT_FLYER_LARGE_HALF_LOOP_INVERTED_UP = 288, FLYING_LARGE_HALF_LOOP_INVERTED_UP 884736 100, (0 0 Up25 Level) -> (2
        280 Flat UpsideDown) at (-64, 32),
        run (311 11175 7235), g [0:123/-1] [], [UP HALF_HEIGHT UNINVERTS] mirror 287
        tiles RIGHT_FLYER_LARGE_HALF_LOOP_INVERTED_UP;
    LEFT_FLYER_LARGE_HALF_LOOP_UNINVERTED_DOWN = 289, FLYING_LARGE_HALF_LOOP_UNINVERTED_DOWN 884736 100, (0 0 Flat
        Level) -> (2 -280 Down25 UpsideDown) at (64, -32),
        run (311 11171 7226), g [0:46/1] [], [DOWN INVERTS] mirror 290 tiles LEFT_FLYER_LARGE_HALF_LOOP_UNINVERTED_DOWN;
    RIGHT_FLYER_LARGE_HALF_LOOP_UNINVERTED_DOWN = 290, FLYING_LARGE_HALF_LOOP_UNINVERTED_DOWN 884736 100, (0 0 Flat
        Level) -> (2 -280 Down25 UpsideDown) at (64, 32),
        run (311 11171 7226), g [0:46/1] [], [DOWN INVERTS] mirror 289
        tiles RIGHT_FLYER_LARGE_HALF_LOOP_UNINVERTED_DOWN;
    FLYER_HALF_LOOP_INVERTED_UP = 291, FLYING_HALF_LOOP_INVERTED_UP 294912 64, (0 0 Up25 Level) -> (2 152 Flat
        UpsideDown) at (-32, 0),
        run (160 5493 3955), g [0:105/-2, 156:0] [], [UP HALF_HEIGHT UNINVERTS] mirror 291
        tiles FLYER_HALF_LOOP_INVERTED_UP;
    FLYER_HALF_LOOP_UNINVERTED_DOWN = 292, FLYING_HALF_LOOP_UNINVERTED_DOWN 294912 64, (0 0 Flat Level) -> (2 -152
        Down25 UpsideDown) at (32, 0),
        run (160 5489 3987), g [0:28/2] [], [DOWN INVERTS] mirror 292 tiles FLYER_HALF_LOOP_UNINVERTED_DOWN;
    LEFT_EIGHTH_TO_DIAG_UP_25 = 293, SLOPE_CURVE_LARGE 219559 92, (0 0 Up25 Level) -> (7 48 Up25 Level) at (-64, -32),
        run (0 0 0), g [] [0:137], [LEFT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 294
        tiles LEFT_EIGHTH_TO_DIAG_UP_25;
    RIGHT_EIGHTH_TO_DIAG_UP_25 = 294, SLOPE_CURVE_LARGE 219559 92, (0 0 Up25 Level) -> (4 48 Up25 Level) at (-64, 32),
        run (0 0 0), g [] [0:-137], [RIGHT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 293
        tiles RIGHT_EIGHTH_TO_DIAG_UP_25;
    LEFT_EIGHTH_TO_DIAG_DOWN_25 = 295, SLOPE_CURVE_LARGE 219559 92, (0 0 Down25 Level) -> (7 -48 Down25 Level) at (-64,
        -32),
        run (0 0 0), g [] [0:137], [LEFT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 296
        tiles LEFT_EIGHTH_TO_DIAG_DOWN_25;
    RIGHT_EIGHTH_TO_DIAG_DOWN_25 = 296, SLOPE_CURVE_LARGE 219559 92, (0 0 Down25 Level) -> (4 -48 Down25 Level) at (-64,
        32),
        run (0 0 0), g [] [0:-137], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 295
        tiles RIGHT_EIGHTH_TO_DIAG_DOWN_25;
    LEFT_EIGHTH_TO_ORTHOGONAL_UP_25 = 297, SLOPE_CURVE_LARGE 219559 92, (4 0 Up25 Level) -> (0 48 Up25 Level) at (-64,
        32),
        run (0 0 0), g [] [0:137], [LEFT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 298
        tiles LEFT_EIGHTH_TO_ORTHOGONAL_UP_25;
    RIGHT_EIGHTH_TO_ORTHOGONAL_UP_25 = 298, SLOPE_CURVE_LARGE 219559 92, (4 0 Up25 Level) -> (1 48 Up25 Level) at (-32,
        64),
        run (0 0 0), g [] [0:-137], [RIGHT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 297
        tiles RIGHT_EIGHTH_TO_ORTHOGONAL_UP_25;
    LEFT_EIGHTH_TO_ORTHOGONAL_DOWN_25 = 299, SLOPE_CURVE_LARGE 219559 92, (4 0 Down25 Level) -> (0 -48 Down25 Level)
        at (-64, 32),
        run (0 0 0), g [] [0:137], [LEFT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 300
        tiles LEFT_EIGHTH_TO_ORTHOGONAL_DOWN_25;
    RIGHT_EIGHTH_TO_ORTHOGONAL_DOWN_25 = 300, SLOPE_CURVE_LARGE 219559 92, (4 0 Down25 Level) -> (1 -48 Down25 Level)
        at (-32, 64),
        run (0 0 0), g [] [0:-137], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 299
        tiles RIGHT_EIGHTH_TO_ORTHOGONAL_DOWN_25;
    DIAG_UP_25_TO_LEFT_BANKED_UP_25 = 301, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 0 Up25 Level) -> (4 16 Up25 Left)
        at (-32, 32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT BANKED] mirror 302 tiles DIAG_UP_25;
    DIAG_UP_25_TO_RIGHT_BANKED_UP_25 = 302, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 0 Up25 Level) -> (4 16 Up25 Right)
        at (-32, 32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT BANKED] mirror 301 tiles DIAG_UP_25;
    DIAG_LEFT_BANKED_UP_25_TO_UP_25 = 303, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 0 Up25 Left) -> (4 16 Up25 Level)
        at (-32, 32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT BANKED] mirror 304 tiles DIAG_UP_25;
    DIAG_RIGHT_BANKED_UP_25_TO_UP_25 = 304, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 0 Up25 Right) -> (4 16 Up25 Level)
        at (-32, 32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT BANKED] mirror 303 tiles DIAG_UP_25;
    DIAG_DOWN_25_TO_LEFT_BANKED_DOWN_25 = 305, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 16 Down25 Level) -> (4 0 Down25
        Left) at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 306 tiles DIAG_DOWN_25;
    DIAG_DOWN_25_TO_RIGHT_BANKED_DOWN_25 = 306, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 16 Down25 Level) -> (4 0 Down25
        Right) at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 305 tiles DIAG_DOWN_25;
    DIAG_LEFT_BANKED_DOWN_25_TO_DOWN_25 = 307, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 16 Down25 Left) -> (4 0 Down25
        Level) at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 308 tiles DIAG_DOWN_25;
    DIAG_RIGHT_BANKED_DOWN_25_TO_DOWN_25 = 308, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 16 Down25 Right) -> (4 0 Down25
        Level) at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 307 tiles DIAG_DOWN_25;
    DIAG_LEFT_BANKED_FLAT_TO_LEFT_BANKED_UP_25 = 309, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Flat Left) -> (4 8 Up25
        Left) at (-32, 32),
        run (32 1589 226), g [0:113] [], [UP BANKED] mirror 310 tiles DIAG_FLAT_TO_UP_25;
    DIAG_RIGHT_BANKED_FLAT_TO_RIGHT_BANKED_UP_25 = 310, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Flat Right) -> (4 8
        Up25 Right) at (-32, 32),
        run (32 1589 226), g [0:113] [], [UP BANKED] mirror 309 tiles DIAG_FLAT_TO_UP_25;
    DIAG_LEFT_BANKED_UP_25_TO_LEFT_BANKED_FLAT = 311, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Up25 Left) -> (4 8 Flat
        Left) at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT BANKED] mirror 312 tiles DIAG_FLAT_TO_UP_25;
    DIAG_RIGHT_BANKED_UP_25_TO_RIGHT_BANKED_FLAT = 312, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Up25 Right) -> (4 8
        Flat Right) at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT BANKED] mirror 311 tiles DIAG_FLAT_TO_UP_25;
    DIAG_LEFT_BANKED_FLAT_TO_LEFT_BANKED_DOWN_25 = 313, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Flat Left) -> (4 0
        Down25 Left) at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT BANKED] mirror 314 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_RIGHT_BANKED_FLAT_TO_RIGHT_BANKED_DOWN_25 = 314, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Flat Right) -> (4 0
        Down25 Right) at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT BANKED] mirror 313 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_LEFT_BANKED_DOWN_25_TO_LEFT_BANKED_FLAT = 315, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Down25 Left) -> (4 0
        Flat Left) at (-32, 32),
        run (32 1592 213), g [0:113] [], [DOWN BANKED] mirror 316 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_RIGHT_BANKED_DOWN_25_TO_RIGHT_BANKED_FLAT = 316, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Down25 Right) -> (4 0
        Flat Right) at (-32, 32),
        run (32 1592 213), g [0:113] [], [DOWN BANKED] mirror 315 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_FLAT_TO_LEFT_BANKED_UP_25 = 317, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Flat Level) -> (4 8 Up25 Left)
        at (-32, 32),
        run (32 1589 226), g [0:113] [], [UP BANKED] mirror 318 tiles DIAG_FLAT_TO_UP_25;
    DIAG_FLAT_TO_RIGHT_BANKED_UP_25 = 318, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Flat Level) -> (4 8 Up25 Right)
        at (-32, 32),
        run (32 1589 226), g [0:113] [], [UP BANKED] mirror 317 tiles DIAG_FLAT_TO_UP_25;
    DIAG_LEFT_BANKED_UP_25_TO_FLAT = 319, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Up25 Left) -> (4 8 Flat Level)
        at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT BANKED] mirror 320 tiles DIAG_FLAT_TO_UP_25;
    DIAG_RIGHT_BANKED_UP_25_TO_FLAT = 320, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 0 Up25 Right) -> (4 8 Flat Level)
        at (-32, 32),
        run (32 1595 213), g [0:-113] [], [UP HALF_HEIGHT BANKED] mirror 319 tiles DIAG_FLAT_TO_UP_25;
    DIAG_FLAT_TO_LEFT_BANKED_DOWN_25 = 321, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Flat Level) -> (4 0 Down25 Left)
        at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT BANKED] mirror 322 tiles DIAG_FLAT_TO_UP_25;
    DIAG_FLAT_TO_RIGHT_BANKED_DOWN_25 = 322, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Flat Level) -> (4 0 Down25 Right)
        at (-32, 32),
        run (32 1592 227), g [0:-113] [], [DOWN HALF_HEIGHT BANKED] mirror 321 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_LEFT_BANKED_DOWN_25_TO_FLAT = 323, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Down25 Left) -> (4 0 Flat Level)
        at (-32, 32),
        run (32 1592 213), g [0:113] [], [DOWN BANKED] mirror 324 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_RIGHT_BANKED_DOWN_25_TO_FLAT = 324, SLOPE_CURVE_LARGE_BANKED 108800 45, (4 8 Down25 Right) -> (4 0 Flat Level)
        at (-32, 32),
        run (32 1592 213), g [0:113] [], [DOWN BANKED] mirror 323 tiles DIAG_FLAT_TO_DOWN_25;
    DIAG_UP_25_LEFT_BANKED = 325, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 0 Up25 Left) -> (4 16 Up25 Left) at (-32, 32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT BANKED] mirror 326 tiles DIAG_UP_25;
    DIAG_UP_25_RIGHT_BANKED = 326, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 0 Up25 Right) -> (4 16 Up25 Right) at (-32,
        32),
        run (32 1643 460), g [] [], [UP HALF_HEIGHT BANKED] mirror 325 tiles DIAG_UP_25;
    DIAG_DOWN_25_LEFT_BANKED = 327, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 16 Down25 Left) -> (4 0 Down25 Left) at (-32,
        32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 328 tiles DIAG_DOWN_25;
    DIAG_DOWN_25_RIGHT_BANKED = 328, SLOPE_CURVE_LARGE_BANKED 118809 45, (4 16 Down25 Right) -> (4 0 Down25 Right)
        at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT BANKED] mirror 327 tiles DIAG_DOWN_25;
    LEFT_EIGHTH_BANK_TO_DIAG_UP_25 = 329, SLOPE_CURVE_LARGE_BANKED 233281 92, (0 0 Up25 Left) -> (7 48 Up25 Left)
        at (-64, -32),
        run (0 0 0), g [0:270] [0:200], [LEFT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 330
        tiles LEFT_EIGHTH_TO_DIAG_UP_25;
    RIGHT_EIGHTH_BANK_TO_DIAG_UP_25 = 330, SLOPE_CURVE_LARGE_BANKED 233281 92, (0 0 Up25 Right) -> (4 48 Up25 Right)
        at (-64, 32),
        run (0 0 0), g [0:270] [0:-200], [RIGHT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 329
        tiles RIGHT_EIGHTH_TO_DIAG_UP_25;
    LEFT_EIGHTH_BANK_TO_DIAG_DOWN_25 = 331, SLOPE_CURVE_LARGE_BANKED 233281 92, (0 0 Down25 Left) -> (7 -48 Down25 Left)
        at (-64, -32),
        run (0 0 0), g [0:270] [0:200], [LEFT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 332
        tiles LEFT_EIGHTH_TO_DIAG_DOWN_25;
    RIGHT_EIGHTH_BANK_TO_DIAG_DOWN_25 = 332, SLOPE_CURVE_LARGE_BANKED 233281 92, (0 0 Down25 Right) -> (4 -48 Down25
        Right) at (-64, 32),
        run (0 0 0), g [0:270] [0:-200], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 331
        tiles RIGHT_EIGHTH_TO_DIAG_DOWN_25;
    LEFT_EIGHTH_BANK_TO_ORTHOGONAL_UP_25 = 333, SLOPE_CURVE_LARGE_BANKED 233281 92, (4 0 Up25 Left) -> (0 48 Up25 Left)
        at (-64, 32),
        run (0 0 0), g [0:270] [0:200], [LEFT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 334
        tiles LEFT_EIGHTH_BANK_TO_ORTHOGONAL_UP_25;
    RIGHT_EIGHTH_BANK_TO_ORTHOGONAL_UP_25 = 334, SLOPE_CURVE_LARGE_BANKED 233281 92, (4 0 Up25 Right) -> (1 48 Up25
        Right) at (-32, 64),
        run (0 0 0), g [0:270] [0:-200], [RIGHT SLOPED_TURN UP HALF_HEIGHT LIFT CURVED_LIFT] mirror 333
        tiles RIGHT_EIGHTH_TO_ORTHOGONAL_UP_25;
    LEFT_EIGHTH_BANK_TO_ORTHOGONAL_DOWN_25 = 335, SLOPE_CURVE_LARGE_BANKED 233281 92, (4 0 Down25 Left) -> (0 -48 Down25
        Left) at (-64, 32),
        run (0 0 0), g [0:270] [0:200], [LEFT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 336
        tiles LEFT_EIGHTH_TO_ORTHOGONAL_DOWN_25;
    RIGHT_EIGHTH_BANK_TO_ORTHOGONAL_DOWN_25 = 336, SLOPE_CURVE_LARGE_BANKED 233281 92, (4 0 Down25 Right) -> (1 -48
        Down25 Right) at (-32, 64),
        run (0 0 0), g [0:270] [0:-200], [RIGHT SLOPED_TURN DOWN HALF_HEIGHT LIFT CURVED_LIFT] mirror 335
        tiles RIGHT_EIGHTH_BANK_TO_ORTHOGONAL_DOWN_25;
    DIAG_BRAKES = 337, DIAG_BRAKES 123456 45, (4 0 Flat Level) -> (4 0 Flat Level) at (-32, 32),
        run (32 1541 0), g [] [], [] mirror 337 tiles DIAG_FLAT;
    DIAG_BLOCK_BRAKES = 338, DIAG_BLOCK_BRAKES 123456 45, (4 0 Flat Level) -> (4 0 Flat Level) at (-32, 32),
        run (32 1541 0), g [] [], [] mirror 338 tiles DIAG_FLAT;
    DOWN_25_BRAKES = 339, INCLINED_BRAKES 109824 33, (0 16 Down25 Level) -> (0 0 Down25 Level) at (0, 0),
        run (32 1226 465), g [] [], [DOWN HALF_HEIGHT] mirror 339 tiles DOWN_25;
    DIAG_BOOSTER = 340, DIAG_BOOSTER 123456 45, (4 0 Flat Level) -> (4 0 Flat Level) at (-32, 32),
        run (32 1541 0), g [] [], [] mirror 340 tiles DIAG_FLAT;
    DIAG_FLAT_TO_UP_60_LONG_BASE = 341, SLOPE_STEEP_LONG 399690 165, (4 0 Flat Level) -> (4 88 Up60 Level) at (-96, 96),
        run (0 0 0), g [0:180] [], [UP STEEP_UP] mirror 341 tiles DIAG_FLAT_TO_UP_60_LONG_BASE;
    DIAG_UP_60_TO_FLAT_LONG_BASE = 342, SLOPE_STEEP_LONG 399690 165, (4 0 Up60 Level) -> (4 88 Flat Level) at (-96, 96),
        run (0 0 0), g [0:-180] [], [UP HALF_HEIGHT STEEP_UP] mirror 342 tiles DIAG_UP_60_TO_FLAT_LONG_BASE;
    DIAG_FLAT_TO_DOWN_60_LONG_BASE = 343, SLOPE_STEEP_LONG 399690 165, (4 88 Flat Level) -> (4 0 Down60 Level) at (-96,
        96),
        run (0 0 0), g [0:-180] [], [DOWN HALF_HEIGHT] mirror 343 tiles DIAG_FLAT_TO_DOWN_60_LONG_BASE;
    DIAG_DOWN_60_TO_FLAT_LONG_BASE = 344, SLOPE_STEEP_LONG 399690 165, (4 88 Down60 Level) -> (4 0 Flat Level) at (-96,
        96),
        run (0 0 0), g [0:180] [], [DOWN] mirror 344 tiles DIAG_DOWN_60_TO_FLAT_LONG_BASE;
    LEFT_EIGHTH_DIVE_LOOP_UP_TO_ORTHOGONAL = 345, DIVE_LOOP 458752 165, (4 0 Up60 Level) -> (0 152 Flat UpsideDown)
        at (-96, 32),
        run (159 0 0), g [0:385/-8] [0:380/-8], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 346
        tiles LEFT_EIGHTH_DIVE_LOOP_UP_TO_ORTHOGONAL;
    RIGHT_EIGHTH_DIVE_LOOP_UP_TO_ORTHOGONAL = 346, DIVE_LOOP 458752 165, (4 0 Up60 Level) -> (1 152 Flat UpsideDown)
        at (-32, 96),
        run (159 0 0), g [0:385/-8] [0:-380/8], [UP INVERTS HALF_HEIGHT UNINVERTS] mirror 345
        tiles RIGHT_EIGHTH_DIVE_LOOP_UP_TO_ORTHOGONAL;
    LEFT_EIGHTH_DIVE_LOOP_DOWN_TO_DIAG = 347, DIVE_LOOP 458752 165, (0 152 Flat UpsideDown) -> (7 0 Down60 Level)
        at (-96, -32),
        run (159 0 0), g [0:67/8] [0:-62/-8], [DOWN HALF_HEIGHT UNINVERTS] mirror 348
        tiles LEFT_EIGHTH_DIVE_LOOP_DOWN_TO_DIAG;
    RIGHT_EIGHTH_DIVE_LOOP_DOWN_TO_DIAG = 348, DIVE_LOOP 458752 165, (0 152 Flat UpsideDown) -> (4 0 Down60 Level)
        at (-96, 32),
        run (159 0 0), g [0:67/8] [0:62/8], [DOWN HALF_HEIGHT UNINVERTS] mirror 347
        tiles RIGHT_EIGHTH_DIVE_LOOP_DOWN_TO_DIAG;
    DIAG_DOWN_25_BRAKES = 349, INCLINED_BRAKES 109824 45, (4 16 Down25 Level) -> (4 0 Down25 Level) at (-32, 32),
        run (32 1643 460), g [] [], [DOWN HALF_HEIGHT] mirror 349 tiles DIAG_DOWN_25;
}
