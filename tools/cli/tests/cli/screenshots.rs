//! Our pictures beside the game's, for the pixels that it takes from objects.

use parkforge_g1::{Picture, Pixels};
use parkforge_pack::{Detail, Library};
use parkforge_park::{ObjectType as Kind, Park};
use parkforge_testkit::{Reference, corpus};

use crate::art::install;
use crate::desk::Desk;

/// A picture's width and palette indices.
type Indices = (usize, Vec<u8>);

fn indices(desk: &Desk, name: &str) -> Indices {
    match Picture::decode(&desk.read(name)).unwrap() {
        Picture { width, pixels: Pixels::Indexed { indices, .. }, .. } => (width, indices),
        _ => panic!("{name} has no palette"),
    }
}

fn screenshot(desk: &Desk, game: &Reference, rotation: u8) -> Indices {
    desk.game(game, &format!("screenshot a.park theirs.png giant 0 {rotation} --transparent")).ok();
    indices(desk, "theirs.png")
}

/// Of the pixels of the game's picture of `a.park` that `counts`, how many are the same in ours, and how many there are.
fn agreement(desk: &Desk, game: &Reference, rotation: u8, counts: impl Fn(usize, u8) -> bool) -> [usize; 2] {
    let flags = format!("--no-stand-ins --objects corpus/official-objects --rct2 {}", game.rct2().display());
    desk.run(&format!("render a.park --rotation {rotation} -o ours.png --force {flags}")).ok();
    let ((width, ours), (their_width, theirs)) = (indices(desk, "ours.png"), screenshot(desk, game, rotation));
    let drawn: Vec<_> = (0..theirs.len()).filter(|&at| counts(at, theirs[at])).collect();
    assert!(drawn.len() > 1000 && width == their_width, "the game drew {} pixels", drawn.len());
    let agrees = |at: usize, down: isize| ours.get(at.wrapping_add_signed(down * width as isize)) == Some(&theirs[at]);
    // The two pictures have margins of their own.
    let sample = || drawn.iter().step_by(drawn.len() / 500);
    let down = (-256..256).max_by_key(|&down| sample().filter(|&&at| agrees(at, down)).count()).unwrap();
    let same = drawn.iter().filter(|&&at| agrees(at, down)).count();
    println!("rotation {rotation}: {same} of {}", drawn.len());
    [same, drawn.len()]
}

fn is_close([same, all]: &[usize; 2]) -> bool {
    100 * same >= 99 * all
}

#[test]
#[ignore = "needs the reference"]
fn the_reference_draws_the_showroom_as_we_do() {
    let (desk, game) = (Desk::empty(), Reference::fresh());
    desk.run("check corpus/dat --showroom a.park").ok();
    let mut park = Park::read(&desk.read("a.park")).unwrap();
    // The game has art of its own for some track.
    park.map.for_each_mut(|_, element| {
        _ = element.set_invisible(element.as_track().is_some_and(|track| !track.track_type().is_floor()));
    });
    desk.write("a.park", park.to_bytes().unwrap());
    let all = [0, 1, 2, 3].map(|rotation| agreement(&desk, &game, rotation, |_, index| index > 0));
    assert!(all.iter().all(is_close), "{all:?}");
}

/// Kinds of object that are compared together.
const GROUPS: [&[Kind]; 6] = [
    &[Kind::Ride],
    &[Kind::PeepAnimations],
    &[Kind::Station, Kind::ParkEntrance],
    &[Kind::SmallScenery, Kind::LargeScenery, Kind::Wall, Kind::Banner],
    &[Kind::FootpathSurface, Kind::FootpathRailings, Kind::PathAddition],
    &[Kind::TerrainSurface, Kind::TerrainEdge],
];

/// The pixels of a group are those that change in the game's picture when it gets art.
#[test]
#[ignore = "needs the reference"]
fn the_reference_draws_real_parks_with_generated_art_as_we_do() {
    let parks = ["bpb.sv6", "triggerdeath.sv6", "v08-ancient-worlds.park", "v30-94supremeposse-ballpitwarrior-bl.park"];
    let (desk, mut totals) = (Desk::new(), [[0; 2]; GROUPS.len()]);
    for (name, rotation) in parks.into_iter().zip(0..) {
        let (game, path) = (Reference::fresh(), corpus(&format!("converted/{name}.park")));
        let mut opened = parkforge_pack::open(&path, &Library::none(), Detail::Images).unwrap();
        // The game darkens its picture in bad weather.
        opened.park.climate = Default::default();
        desk.write("a.park", opened.park.to_bytes().unwrap());
        let (_, bare) = screenshot(&desk, &game, rotation);
        for (kinds, total) in GROUPS.into_iter().zip(&mut totals) {
            install(&game.rct2(), &desk, &opened.objects, kinds);
            print!("{kinds:?} in {name}, ");
            let [same, all] = agreement(&desk, &game, rotation, |at, index| index != bare[at]);
            *total = [total[0] + same, total[1] + all];
        }
    }
    println!("{totals:?}");
    assert!(totals.iter().all(is_close));
}
