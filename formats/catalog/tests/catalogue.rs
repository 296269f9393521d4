//! The embedded facts.

use std::fs;

use parkforge_catalog::{Naming, ParkObjects, Release, all, by_dat_name, by_former_id, by_id};
use parkforge_parkobj::{NoArt, ObjectHeader, ObjectJson, ObjectType, Ride};
use parkforge_testkit::corpus_files;

#[test]
fn every_row_decodes_and_is_found_by_each_of_its_names() {
    assert!(all().len() > 2500);
    for official in all() {
        let object = official.object(&NoArt).unwrap();
        assert_eq!((object.object_type(), object.json.dat_header()), (official.object_type, official.header()));
        assert_eq!(by_id(official.id).unwrap().id, official.id);
        official.header().inspect(|header| assert_eq!(by_dat_name(header).unwrap().id, official.id));
        official.former_ids().for_each(|id| assert_eq!(by_former_id(id).unwrap().id, official.id));
    }
}

#[test]
fn a_header_is_matched_by_its_name_alone() {
    let found = |name| by_dat_name(&ObjectHeader::new(ObjectType::Wall, name).unwrap()).map(|official| official.id);
    assert_eq!((found("ARRT1"), found("arrt1")), (Some("rct2.ride.arrt1"), None));
    assert_eq!(by_former_id("rct2.arrt1").unwrap().id, "rct2.ride.arrt1");
}

#[test]
fn releases_ship_and_name_objects_as_their_tags_do() {
    let naming = |id, release| by_id(id).unwrap().naming(Release::named(release).unwrap());
    let post = "official.scenery_wall.post_flipped";
    assert_eq!((naming(post, "0.4.9"), naming(post, "0.4.32")), (None, Some(Naming::Id(post))));
    assert!(matches!(naming(post, "0.5.0"), Some(Naming::Header(header)) if header.name() == "#POSTFLP"));
    assert!(naming("rct2.climate.warm", "0.4.20").is_none() && naming("rct2.climate.warm", "0.4.21").is_some());
    assert_eq!(Release::named("0.4.11").unwrap().objects_tag(), Some("v1.4.4"));
    assert!(all().iter().all(|official| official.naming(Release::DEVELOPMENT).is_some()));
}

#[test]
fn an_added_object_passes_the_slots_of_missing_ones() {
    let mut objects = ParkObjects::default();
    objects.reserve(ObjectType::Ride, 2);
    assert_eq!(objects.push(by_id("rct2.ride.arrt1").unwrap().object(&NoArt).unwrap()), 2);
    assert!(objects.get(ObjectType::Ride, 1).is_none() && objects.get(ObjectType::Wall, 2).is_none());
    assert_eq!(objects.properties::<Ride>(2).unwrap().types, ["corkscrew_rc"]);
    assert_eq!(objects.find(ObjectType::Ride, "rct2.ride.arrt1"), Some(2));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_official_objects_have_the_catalogues_facts() {
    let mut count = 0;
    for path in corpus_files("official-objects", &["json"]) {
        let real = ObjectJson::parse(&fs::read(&path).unwrap()).unwrap();
        let ours = by_id(&real.id).unwrap().object(&NoArt).unwrap();
        let images: usize = real.image_entries(false).iter().filter_map(|entry| entry.count()).sum();
        assert_eq!((ours.json.name(), ours.images.len()), (real.name(), images));
        let ObjectJson { images, no_csg_images, strings, .. } = real.clone();
        assert_eq!(ObjectJson { images, no_csg_images, strings, ..ours.json }, real);
        count += 1;
    }
    assert_eq!(count, all().len());
}
