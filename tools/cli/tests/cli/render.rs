//! The viewer's pictures.

use std::collections::{BTreeMap, BTreeSet};

use parkforge_pack::{Detail, Library, Places};
use parkforge_park::ObjectType;
use parkforge_testkit::{corpus, corpus_files};
use parkforge_viewer::{Rect, Rotation, Scene, Screen, Thing, View, Wardrobe, Zoom};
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
        let scene = Scene::new(&world.park, &wardrobe, View { rotation: Rotation::new(step / 20), ..View::default() })
            .running(true);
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

/// The pixels of each flat ride, of the people and of each door, at several moments of a running park.
#[test]
#[ignore = "needs the corpus"]
fn corpus_rides_people_and_doors_move_within_their_own_images() {
    let (desk, mut moved) = (Desk::new(), BTreeSet::new());
    for name in ["bpb.sv6", "v08-ancient-worlds.park", "v08-evergreen-gardens.park", "triggerdeath.sv6"] {
        let path = corpus(&format!("parks/{name}"));
        let objects = parkforge_pack::open(&path, &Library::none(), Detail::Images).unwrap().objects;
        crate::art::install(
            &desk.path(name),
            &desk,
            &objects,
            &[ObjectType::Ride, ObjectType::PeepAnimations, ObjectType::Wall],
        );
        let library = Library::new(Places { rct2: Some(desk.path(name)), ..Places::default() });
        let opened = parkforge_pack::open(&path, &library, Detail::Images).unwrap();
        let mut world = parkforge_sim::World::new(opened.park, opened.objects);
        let mut wardrobe = Wardrobe::new(&world.objects);
        wardrobe.has_stand_ins = false;
        let mut places = BTreeMap::new();
        for (tile, elements) in world.park.map.tiles() {
            for element in elements {
                let ride = element.as_track().filter(|track| track.track_type().is_floor() && track.sequence() == 0);
                let door = element.as_wall().filter(|wall| wall.across_track()).map(|_| "door");
                places.extend(
                    ride.map(|track| track.ride_type().info().name).or(door).map(|kind| ((tile.x, tile.y), kind)),
                );
            }
        }
        for _ in 0..40 {
            world.run(61).unwrap();
            let scenes =
                [false, true].map(|is_running| Scene::new(&world.park, &wardrobe, View::default()).running(is_running));
            // Stale frames and worked-out ones differ only for what moves, which a click then finds.
            for (&(x, y), &kind) in &places {
                let tile = parkforge_park::TileXy::new(x, y);
                let area = scenes[0].region(tile, tile);
                let [saved, running] = scenes.each_ref().map(|scene| scene.draw(area).indices);
                let changed = (0..saved.len()).filter(|&at| saved[at] != running[at] && running[at] != 0).step_by(16);
                for at in changed.take(if moved.contains(kind) { 0 } else { 8 }) {
                    let pixel = [area.left + (at % area.width()) as i32, area.top + (at / area.width()) as i32];
                    let [before, after] = scenes.each_ref().map(|scene| scene.pick(pixel));
                    match after.filter(|_| before.is_none() || before == after) {
                        Some(Thing::Element(tile, index)) if world.park.map.tile(tile)[index].as_wall().is_some() => {
                            moved.insert("door")
                        }
                        Some(Thing::Element(tile, index)) => world.park.map.tile(tile)[index]
                            .as_track()
                            .is_some_and(|track| moved.insert(track.ride_type().info().name)),
                        Some(Thing::Entity(id)) => {
                            moved.insert(if world.park.entities.get::<parkforge_park::Guest>(id).is_some() {
                                "guest"
                            } else {
                                "car"
                            })
                        }
                        None => false,
                    };
                }
            }
            scenes[1].draw(scenes[1].whole());
        }
        assert_eq!(wardrobe.faults(), []);
    }
    let all = "car door enterprise guest haunted_house magic_carpet merry_go_round motion_simulator space_rings \
               swinging_inverter_ship swinging_ship top_spin twist";
    assert_eq!(Vec::from_iter(moved).join(" "), all);
}

#[test]
fn the_gate_spells_the_name_of_the_park() {
    let desk = Desk::new();
    let picture = |name: &str| {
        desk.hack(GARDEN, "a.park", |park| {
            (park["business"]["name"], park["general"]["ticks"]) = (json!(name), json!(0))
        });
        desk.run("render a.park -o a.png --force").ok();
        desk.picture("a.png")
    };
    let plain = picture("Cafe");
    assert!(plain == picture("{RED}café"));
    assert!(plain != picture("Cave"));
}
