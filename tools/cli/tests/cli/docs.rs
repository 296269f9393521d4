//! The manual says what the program does.

use std::path::{Path, PathBuf};

use crate::desk::Desk;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn page(name: &str) -> String {
    std::fs::read_to_string(root().join("docs").join(name)).unwrap()
}

#[test]
fn the_walk_throughs_run() {
    let (desk, page) = (Desk::empty(), page("walk-throughs.md"));
    let lines: Vec<_> = page.lines().filter_map(|line| line.strip_prefix("parkforge ")).collect();
    assert!(lines.len() > 15);
    for line in lines {
        let (line, remark) = line.split_once('#').unwrap_or((line, ""));
        desk.run(line).exits(remark.contains("exits with 1").into());
    }
}

#[test]
fn each_code_and_action_has_its_entry() {
    let codes = page("checking.md");
    for code in parkforge_check::CODES {
        let row = format!(
            "| `{}` | {} | {} | {} |",
            code.name,
            format!("{:?}", code.severity).to_lowercase(),
            code.effect,
            code.fix
        );
        assert!(codes.contains(&row), "{row}");
    }
    let desk = Desk::new();
    let refusal = desk.edit(crate::desk::GARDEN, "a.park", serde_json::json!([{ "type": "?" }])).exits(1).stderr;
    let names: Vec<_> =
        refusal.split(|c: char| !c.is_ascii_lowercase() && c != '_').filter(|word| word.contains('_')).collect();
    assert!(names.len() > 15, "{refusal}");
    names.iter().for_each(|name| assert!(page("actions.md").contains(&format!("| `{name}` |")), "{name}"));
}

#[test]
fn each_command_has_examples_a_man_page_and_completions() {
    let desk = Desk::empty();
    desk.run("generate man -o man").ok();
    let (pages, completions) = (desk.list("man", &["1"]), desk.run("generate completions bash").ok().stdout);
    assert!(pages.len() > 30);
    for page in pages {
        let words = page.trim_start_matches("man/parkforge").trim_end_matches(".1").replace('-', " ");
        assert!(desk.run(&format!("{words} --help")).ok().stdout.contains("Examples:"), "{words}");
        assert!(completions.contains(words.rsplit(' ').next().unwrap()));
    }
}

#[test]
fn the_schemas_have_the_keys_that_are_read() {
    let desk = Desk::empty();
    for (file, pointer) in [
        ("object", "/allOf/1/then/properties/properties/properties/removalPrice/minimum"),
        ("sprites", "/anyOf/0/items/anyOf/0/properties/srcWidth/type"),
        ("sg", "/properties/images/items/properties/frames/type"),
        ("project", "/$defs/Parks/properties/allow_loss/type"),
    ] {
        assert!(desk.run(&format!("generate schema {file}")).ok().json().pointer(pointer).is_some(), "{file}");
    }
}
