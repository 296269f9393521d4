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
