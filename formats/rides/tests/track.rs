//! The tables agree with themselves, and the paths with the tables.

use parkforge_rides::{
    Bank, GRAVITY, Heading, Joint, Piece, Placed, RideType, RideTypeInfo, Slope, Step, TrackType, UNIT,
};

fn running_pieces() -> impl Iterator<Item = &'static Piece> {
    Piece::all().iter().filter(|piece| !piece.id.is_floor())
}

fn steps(id: TrackType) -> &'static [Step] {
    id.piece().unwrap().path().steps()
}

#[test]
fn tables_are_indexed_by_id() {
    for (id, piece) in Piece::all().iter().enumerate() {
        assert_eq!(usize::from(piece.id.0), id, "{}", piece.name);
        assert!(!piece.path().steps().is_empty());
    }
    assert!(RideTypeInfo::all().all(|info| info.id.info().name == info.name));
    assert_eq!(RideType::by_name("wooden_rc"), Some(RideType(52)));
    assert_eq!(Piece::by_name("block_brakes").map(|piece| piece.id), Some(TrackType(216)));
    assert!(TrackType(350).piece().is_none());
    assert_eq!(RideType(999).info().name, "invalid");
}

#[test]
fn a_piece_is_found_from_any_of_its_tiles() {
    for (piece, direction) in Piece::all().iter().zip((0..4).cycle()) {
        let placed = Placed { piece, origin: [640, 320, 400], direction };
        for (tile, sequence) in piece.tiles.iter().zip(0..) {
            assert_eq!(Placed::from_tile(piece, sequence, placed.tile(tile), direction).unwrap().origin, placed.origin);
        }
        assert!(Placed::from_tile(piece, piece.tiles.len() as u8, placed.origin, direction).is_none());
    }
}

#[test]
fn paths_are_smooth() {
    for piece in running_pieces().filter(|piece| !piece.name.starts_with("HEARTLINE_TRANSFER")) {
        for pair in piece.path().points().windows(2) {
            let gap = (0..3).map(|axis| (pair[0].position[axis] - pair[1].position[axis]).abs()).max().unwrap();
            assert!(gap < 400, "{} jumps by {gap}", piece.name);
            let kept: i32 = (0..3).map(|axis| i32::from(pair[0].up[axis]) * i32::from(pair[1].up[axis]) / UNIT).sum();
            assert!((UNIT * 97 / 100..UNIT * 102 / 100).contains(&kept), "{} twists: {pair:?}", piece.name);
        }
    }
}

#[test]
fn paths_meet_the_next_piece() {
    // The hanging track of flying coasters and the towers of air-powered ones are offset in the game too.
    let offset =
        |piece: &Piece| ["FLYER", "MULTI_DIM", "AIR_THRUST", "FREEFALL"].iter().any(|x| piece.name.contains(x));
    for piece in running_pieces().filter(|piece| !offset(piece)) {
        let diagonal = piece.begin.heading.is_diagonal();
        let placed =
            Placed::after(Joint { x: 640, y: 640, z: 400, heading: Heading(1 + 4 * u8::from(diagonal)) }, piece);
        let fits = |next: &&Piece| {
            (next.begin.slope, next.begin.bank, next.begin.heading.is_diagonal())
                == (piece.end.slope, piece.end.bank, piece.end.heading.is_diagonal())
        };
        let next = Placed::after(placed.end(), running_pieces().find(fits).unwrap());
        assert_eq!(next.begin(), placed.end());
        let (last, first) = (piece.path().steps().last().unwrap(), &next.piece.path().points()[0]);
        assert_eq!(placed.point(last), next.point(first), "{} to {}", piece.name, next.piece.name);
        let kept: i32 = (0..3).map(|axis| placed.vector(last.up)[axis] * next.vector(first.up)[axis] / UNIT).sum();
        assert!(kept > UNIT * 95 / 100, "{} to {}: {kept}", piece.name, next.piece.name);
    }
}

#[test]
fn slopes_pull_as_in_the_game() {
    for (id, pitch, pull) in [
        (TrackType::FLAT, 0, 0),
        (TrackType::UP_25, 2, -243_318),
        (TrackType::DOWN_60, 8, 546_342),
        (TrackType::DIAG_UP_25, 51, -179_760),
        (TrackType::DOWN_90, 18, GRAVITY),
    ] {
        let step = steps(id)[10];
        assert_eq!(step.pitch, pitch);
        assert!((step.gravity - pull).abs() <= pull.abs() / 100, "{id}: {}", step.gravity);
    }
}

#[test]
fn a_loop_turns_a_car_over_and_presses_it_into_its_seat() {
    let piece = TrackType::LEFT_VERTICAL_LOOP.piece().unwrap();
    assert_eq!((piece.begin.slope, piece.end.slope, piece.end.bank), (Slope::Up25, Slope::Down25, Bank::Level));
    let top = piece.path().steps()[154];
    assert_eq!(top.pitch, 16);
    assert!(top.g_forces(0)[0] < -95);
    assert!(top.g_forces(8 << 16)[0] > 150);
    assert_eq!(steps(TrackType::FLAT)[0].g_forces(8 << 16), [100, 0]);
    assert_eq!(steps(TrackType::LEFT_QUARTER_TURN_5_TILES)[50].g_forces(10 << 16), [100, 100]);
}
