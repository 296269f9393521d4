//! The city builders' sprites.

use parkforge_testkit::{Run, corpus};
use serde_json::json;

use crate::desk::{Desk, Picture};

const FORUM: &str = "demo/forum/Forum.sg3";

#[test]
fn an_untouched_export_builds_the_same_bytes() {
    let desk = Desk::new();
    desk.run(&format!("sg export {FORUM} -o art")).ok();
    desk.run("sg build art -o new/Forum.sg3").ok();
    for name in ["Forum.sg3", "Forum.555"] {
        assert!(desk.read(&format!("new/{name}")) == desk.read(&format!("demo/forum/{name}")));
    }
}

#[test]
fn one_image_is_replaced_and_no_other() {
    let desk = Desk::new();
    desk.run(&format!("sg export {FORUM} -o old")).ok();
    desk.run(&format!("sg replace {FORUM} 3 old/images/00006_altar.png -o mod/Forum.sg3")).ok();
    desk.run("sg export mod/Forum.sg3 -o new").ok();
    for name in desk.list("new", &["png"]) {
        assert!(desk.picture(&name) == desk.picture(&name.replace("new/", "old/").replace("00003", "00006")), "{name}");
    }
}

#[test]
fn a_cut_or_absent_555_stops_only_what_needs_pixels() {
    let desk = Desk::new();
    desk.write("lone/Forum.sg3", desk.read(FORUM));
    desk.run("info lone/Forum.sg3").ok();
    desk.run("dump lone/Forum.sg3").ok();
    desk.run(&format!("diff {FORUM} lone/Forum.sg3")).ok();
    desk.write("lone/forum.555", &desk.read("demo/forum/Forum.555")[..13_000]);
    desk.run("sg export lone/Forum.sg3 -o art").exits(1).says("image 2");
    assert!(!desk.has("art"));
}

#[test]
fn a_manifest_names_a_missing_picture() {
    let desk = Desk::new();
    desk.run(&format!("sg export {FORUM} -o art")).ok();
    desk.change_json("art/manifest.json", |manifest| manifest["images"][1]["path"] = json!("gone.png"));
    desk.run("sg build art -o a.sg3").exits(1).says("gone.png");
    assert!(!desk.has("a.sg3") && !desk.has("a.555"));
}

#[test]
fn a_set_goes_to_each_target_and_is_drawn() {
    let desk = Desk::new();
    for (format, extension) in
        [("sgx", "sgx"), ("augustus", "xml"), ("g1", "g1"), ("parkobj", "parkobj"), ("sg2", "sg2")]
    {
        desk.run(&format!("convert {FORUM} --to {format} -o {format}/")).ok();
        assert!(!desk.list(format, &[extension]).is_empty(), "{format}");
    }
    desk.run(&format!("render {FORUM} --group citizen -o walk.gif")).ok();
    let mut seen = std::collections::HashSet::new();
    for (rotation, stage) in [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)] {
        desk.run(&format!(
            "render {FORUM} --scene demo/forum/scene.json --rotation {rotation} --stage {stage} -o a.png --force"
        ))
        .ok();
        assert!(seen.insert(desk.read("a.png")), "{rotation} {stage}");
    }
}

/// The top five bits of each channel, which is all that the format has. What is transparent has no colour.
fn coarse(picture: &Picture) -> Vec<[u8; 4]> {
    picture.pixels.iter().map(|pixel| if pixel[3] < 8 { [0; 4] } else { pixel.map(|channel| channel >> 3) }).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_augustus_art_loses_only_low_bits() {
    let desk = Desk::empty();
    let pictures = parkforge_testkit::files(&corpus("augustus"), &["png"]);
    let mut list = String::from("<assetlist name=\"All\">");
    for (number, path) in pictures.iter().enumerate() {
        desk.write(&format!("All/{number}.png"), std::fs::read(path).unwrap());
        list += &format!("<image id=\"p{number:03}\" src=\"{number}\"/>");
    }
    desk.write("all.xml", list + "</assetlist>");
    desk.run("convert all.xml -o all.sg3").ok();
    desk.run("sg export all.sg3 -o back").ok();
    let back = desk.list("back", &["png"]);
    assert_eq!((pictures.len(), back.len()), (286, 286));
    for (path, name) in pictures.iter().zip(back) {
        let (before, after) = (coarse(&crate::desk::picture(path)), coarse(&desk.picture(&name)));
        let near = |(a, b): (&[u8; 4], &[u8; 4])| {
            (0..4).all(|channel| a[channel].abs_diff(b[channel]) <= 1) || a[3].max(b[3]) <= 1
        };
        assert!(before.len() == after.len() && before.iter().zip(&after).all(near), "{path:?}");
    }
}

/// `PARKFORGE_SG_READER` names a program that is given an index and a folder, and writes `<image>.png` there.
#[test]
#[ignore = "needs the reference"]
fn the_reference_sg_reader_decodes_the_same_pixels() {
    let (desk, reader) = (Desk::new(), std::env::var_os("PARKFORGE_SG_READER").expect("PARKFORGE_SG_READER is set"));
    desk.run("convert corpus/augustus -o sg --to sg3").ok();
    for (number, index) in [FORUM, "sg/Industry.sg3", "sg/health_culture.sg3"].into_iter().enumerate() {
        desk.run(&format!("sg export {index} -o ours{number}")).ok();
        desk.write(&format!("theirs{number}/made"), "");
        Run::of(
            std::process::Command::new(&reader).current_dir(desk.path("")).args([index, &format!("theirs{number}")]),
        )
        .ok();
        let names = desk.list(&format!("ours{number}"), &["png"]);
        assert!(names.len() > 20);
        for name in names {
            let image: usize = name.rsplit('/').next().unwrap()[..5].parse().unwrap();
            // That reader knows no shadow colour, and gives the pure red that stands for it.
            let mut ours = desk.picture(&name);
            ours.pixels
                .iter_mut()
                .filter(|pixel| **pixel == parkforge_sg::SHADOW)
                .for_each(|pixel| *pixel = [255, 0, 0, 255]);
            assert!(coarse(&ours) == coarse(&desk.picture(&format!("theirs{number}/{image}.png"))), "{name}");
        }
    }
}

#[test]
fn each_kind_of_image_is_built_for_each_game() {
    let desk = Desk::new();
    // Colours that 15 bits hold exactly.
    let draw = |name: &str, width: usize, height: usize, alpha: &dyn Fn(usize, usize) -> u8| {
        let pixel = |at: usize| match alpha(at % width, at / width) {
            0 => [0; 4],
            alpha => [(at % 7 * 8) as u8, 64, (at % 5 * 16) as u8, alpha],
        };
        desk.write(
            name,
            parkforge_g1::rgba_png(width, height, &(0..width * height).map(pixel).collect::<Vec<_>>()).unwrap(),
        );
    };
    for game in ["caesar3", "pharaoh", "zeus"] {
        let (index, art) =
            (format!("{game}/a.{}", if game == "caesar3" { "sg2" } else { "sg3" }), format!("{game}/art"));
        desk.run(&format!("convert {FORUM} --game {game} -o {index}")).ok();
        desk.run(&format!("sg export {index} -o {art}")).ok();
        draw(&format!("{art}/plain.png"), 9, 4, &|_, _| 255);
        draw(&format!("{art}/runs.png"), 300, 3, &|x, y| {
            if x < 5 * y {
                0
            } else if game == "zeus" && x % 2 == 0 {
                66
            } else {
                255
            }
        });
        draw(&format!("{art}/wide-tile.png"), 78, 40, &|x, y| {
            255 * u8::from((2 * x).abs_diff(77) < 4 * y.min(39 - y) + 2)
        });
        let kinds = [
            json!({ "path": "plain.png" }),
            json!({ "path": "plain.png", "external": 1 }),
            json!({ "path": "wide-tile.png", "type": 30, "tiles": 1 }),
            json!({ "path": "runs.png", "runs": 1 }),
            json!({ "mirror": -1, "mirrored": 1, "width": 300, "height": 3 }),
        ];
        desk.change_json(&format!("{art}/manifest.json"), |manifest| {
            manifest["images"] = json!(kinds);
            manifest["index"]["sheets"][0]["name"] = json!("outside.bmp");
        });
        let built = index.replace("/a.", "/new/a.");
        desk.run(&format!("sg build {art} -o {built}")).ok();
        assert_eq!(desk.read(&format!("{game}/new/outside.555")).len(), 9 * 4 * 2);
        desk.run(&format!("sg export {built} -o {game}/back")).ok();
        let back = desk.list(&format!("{game}/back"), &["png"]);
        for (kind, name) in kinds[..4].iter().zip(&back) {
            let source = desk.picture(&format!("{art}/{}", kind["path"].as_str().unwrap()));
            assert!(coarse(&source) == coarse(&desk.picture(name)), "{name}");
        }
        desk.run(&format!("sg build {game}/back -o {}", index.replace("/a.", "/again/a."))).ok();
        let bytes = |folder| {
            desk.list(&format!("{game}/{folder}"), &["sg2", "sg3", "555"])
                .iter()
                .map(|name| desk.read(name))
                .collect::<Vec<_>>()
        };
        assert!(bytes("new") == bytes("again"));
        let archive = parkforge_sprites::sg::open(&desk.path(&built), &desk.read(&built)).unwrap();
        let [source, mirror] = [4, 5].map(|number| archive.decode(number).unwrap());
        assert!(source.enumerate_pixels().all(|(x, y, pixel)| pixel == mirror.get_pixel(299 - x, y)));
    }
}

#[test]
fn replacing_an_external_image_changes_no_other_and_needs_its_file() {
    let desk = Desk::new();
    let picture = |shade| {
        parkforge_sprites::png(&parkforge_sprites::RgbaImage::from_pixel(4, 4, [shade, 0, 0, 255].into())).unwrap()
    };
    desk.run("sg export demo/forum/Forum.sg3 -o art").ok();
    desk.write("art/old.png", picture(0xFF));
    desk.write("new.png", picture(0));
    desk.change_json("art/manifest.json", |manifest| {
        manifest["images"] = json!(vec![json!({ "path": "old.png", "external": 1 }); 2]);
        manifest["index"]["sheets"][0]["name"] = json!("outside.bmp");
    });
    desk.run("sg build art -o a.sg3").ok();
    desk.hack("a.sg3", "a.sg3", |index| index["images"][2]["offset"] = index["images"][1]["offset"].clone());
    desk.run("sg replace a.sg3 1 new.png --in-place").ok();
    let archive = parkforge_sprites::sg::open(&desk.path("a.sg3"), &desk.read("a.sg3")).unwrap();
    assert_eq!([1, 2].map(|number| archive.decode(number).unwrap()[(0, 0)][0]), [0, 0xFF]);
    std::fs::remove_file(desk.path("outside.555")).unwrap();
    desk.run("sg replace a.sg3 1 new.png --in-place").exits(1).says("outside.555 is not found");
}
