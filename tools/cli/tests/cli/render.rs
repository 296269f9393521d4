//! The viewer's pictures.

use parkforge_pack::{Detail, Library};
use parkforge_testkit::{Reference, corpus_files};
use parkforge_viewer::{Rect, Rotation, Scene, Screen, View, Wardrobe, Zoom};
use rayon::prelude::*;
use serde_json::json;

use crate::desk::{CHERRY, Desk, GARDEN, at};

#[test]
fn the_demo_park_is_the_picture_in_the_readme() {
    assert!(
        Desk::new().picture("demo/out/garden.png")
            == crate::desk::picture(&crate::docs::root().join("docs/garden.png"))
    );
}

#[test]
fn an_object_stands_in_four_rotations_as_in_the_docs() {
    let desk = Desk::new();
    assert_eq!(desk.run("render demo/out/objects/temple.parkobj -o a.png --quiet").ok().stderr, "");
    assert!(desk.picture("a.png") == crate::desk::picture(&crate::docs::root().join("docs/temple.png")));
}

#[test]
fn dirty_rectangles_give_the_full_picture() {
    let desk = Desk::new();
    let opened = parkforge_pack::open(&desk.path(GARDEN), &Library::none(), Detail::Images).unwrap();
    let mut world = parkforge_sim::World::new(opened.park, opened.objects);
    let (wardrobe, mut screen) = (Wardrobe::new(&world.objects), Screen::default());
    for step in 0..60 {
        world.run(7).unwrap();
        let scene = Scene::new(&world.park, &wardrobe, View { rotation: Rotation::new(step / 20), ..View::default() });
        let area = scene.whole().moved(i32::from(step / 10) * 13, 0);
        let redrawn: usize = screen.update(&scene, area).iter().map(|rect| rect.width() * rect.height()).sum();
        assert!(screen.frame.indices == scene.draw(area).indices, "step {step}");
        assert!(step % 10 == 0 || redrawn < area.width() * area.height() / 2);
    }
}

#[test]
fn a_missing_image_is_marked_and_reported() {
    let desk = Desk::new();
    desk.run(&format!("object unpack {CHERRY} -o tree")).ok();
    desk.change_json("tree/object.json", |json| json["images"].as_array_mut().unwrap().truncate(3));
    desk.run("render tree/object.json -o a.png").ok().says("image 3").says("marker");
}

#[test]
fn a_clip_has_frames() {
    let desk = Desk::new();
    desk.run(&format!("render {GARDEN} --region 15,8,22,14 --ticks 40 -o a.apng")).ok();
    assert!(desk.read("a.apng").windows(4).filter(|tag| tag == b"fcTL").count() > 5);
}

#[test]
fn official_objects_take_their_art_from_an_rct2_folder() {
    let desk = Desk::new();
    desk.write("rct2/ObjData/TCF.DAT", desk.read(CHERRY));
    desk.run("sprite create rct2/Data/g1.dat").ok();
    let draw = |object: &str, flags: &str| {
        desk.write("actions.json", json!([{ "type": "place_scenery", "object": object, "at": at(21, 2) }]).to_string());
        desk.run(&format!("edit {GARDEN} --actions actions.json -o a.park --force")).ok();
        desk.run(&format!("render a.park -o a.png --force {flags}")).ok();
        let picture = desk.picture("a.png");
        picture.pixels.iter().filter(|[red, green, blue, _]| *red > 200 && blue > green).count()
    };
    assert!(draw("rct2.scenery_small.tcf", "--rct2 rct2") > draw("rct2.scenery_small.tcf", "") + 2000);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_parks_render_from_all_sides() {
    corpus_files("parks", &["park", "sv6", "sc6", "sea"]).par_iter().for_each(|path| {
        let opened = parkforge_pack::open(path, &Library::none(), Detail::Images).unwrap();
        let wardrobe = Wardrobe::new(&opened.objects);
        for rotation in Rotation::ALL {
            let scene = Scene::new(&opened.park, &wardrobe, View { rotation, zoom: Zoom::new(2) });
            let area: Rect = scene.whole();
            assert!(
                scene.draw(area).indices.iter().filter(|&&index| index != 0).count() > area.width() * area.height() / 8,
                "{path:?}"
            );
        }
    });
}

/// The game has no art but that of the packed objects, so each pixel that it draws is one of theirs.
#[test]
#[ignore = "needs the reference"]
fn the_reference_draws_the_showroom_as_we_do() {
    let (desk, game) = (Desk::empty(), Reference::fresh());
    desk.run("check corpus/dat --showroom a.park").ok();
    // Track is the game's own art, and our stand-ins for railings, people and huts would cover what is compared.
    let railings = json!({ "type": "replace_object", "from": "rct2.footpath_railings.wood", "to": "openrct2.footpath_railings.invisible" });
    desk.edit("a.park", "bare.park", json!([railings])).ok();
    let mut park = parkforge_park::Park::read(&desk.read("bare.park")).unwrap();
    park.entities.guests.clear();
    park.entities.vehicles.iter_mut().for_each(|car| car.guest_count = 0);
    park.map.for_each_mut(|_, element| {
        let is_track = element.as_track().is_some_and(|track| !track.track_type().is_floor());
        let is_hut = element
            .as_entrance()
            .is_some_and(|door| door.entrance_kind() != parkforge_park::EntranceKind::PARK_ENTRANCE);
        element.set_invisible(is_track || is_hut);
    });
    desk.write("theirs.park", park.to_bytes().unwrap());
    // Its land is blank and hides nothing, so ours must not either.
    park.map
        .for_each_mut(|_, element| _ = element.set_invisible(element.invisible() || element.as_surface().is_some()));
    desk.write("a.park", park.to_bytes().unwrap());
    for rotation in 0..4 {
        desk.game(&game, &format!("screenshot theirs.park theirs.png giant 0 {rotation} --transparent")).ok();
        desk.run(&format!("render a.park --rotation {rotation} -o ours.png --force --objects corpus/official-objects"))
            .ok();
        let (ours, theirs) = (desk.picture("ours.png"), desk.picture("theirs.png"));
        let drawn: Vec<_> = (0..theirs.pixels.len()).filter(|&at| theirs.pixels[at][3] > 0).collect();
        let agrees = |at: usize, (right, down): (isize, isize)| {
            let (x, y) = ((at % theirs.width) as isize + right, (at / theirs.width) as isize + down);
            ours.pixels.get((y * ours.width as isize + x) as usize) == Some(&theirs.pixels[at])
        };
        // The two pictures have margins of their own.
        let right = (ours.width as isize - theirs.width as isize) / 2;
        let shifts = (right - 1..=right + 1).flat_map(|right| (-1200..1200).map(move |down| (right, down)));
        let shift =
            shifts.max_by_key(|&shift| drawn.iter().step_by(499).filter(|&&at| agrees(at, shift)).count()).unwrap();
        let same = drawn.iter().filter(|&&at| agrees(at, shift)).count();
        println!("rotation {rotation}: {same} of {} at {shift:?}", drawn.len());
        assert!(drawn.len() > 100_000 && 100 * same >= 99 * drawn.len());
    }
}
