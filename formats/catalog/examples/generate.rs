//! Writes the catalogue's tables from clones of the game's repositories.
//!
//! `cargo run -p parkforge-catalog --example generate -- OPENRCT2 OBJECTS OPENMUSIC`
//!
//! The first two are git clones with their tags, and the third is a folder with OpenMusic's object.json files.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use parkforge_parkobj::{ImageEntry, ObjectJson, parse_json};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const DEVELOPMENT: usize = u8::MAX as usize;

/// The release that first ships each of OpenMusic's objects, from the game's changelog.
const MUSIC: [(&str, &[&str]); 6] = [
    ("0.4.3", &["galaxy", "acid", "dodgems"]),
    ("0.4.4", &["blizzard", "extraterrestrial"]),
    ("0.4.5", &["prehistoric", "fairground2", "ragtime2"]),
    ("0.4.6", &["title"]),
    ("0.4.7", &["mystic", "rock4"]),
    ("0.4.13", &["progressive"]),
];

struct Row {
    json: ObjectJson,
    since: usize,
    original_id_since: usize,
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, objects, music] = args.as_slice() else { return Err("usage: OPENRCT2 OBJECTS OPENMUSIC".into()) };
    let releases = releases(game)?;
    let mut blobs = HashMap::new();
    let mut rows = BTreeMap::new();
    for blob in tree(objects, "HEAD", &mut blobs)? {
        let json = ObjectJson::from_value(&blobs[&blob])?;
        rows.insert(json.id.clone(), Row { json, since: DEVELOPMENT, original_id_since: DEVELOPMENT });
    }
    let mut later = DEVELOPMENT;
    for (release, (_, tag)) in releases.iter().enumerate().rev() {
        for blob in tree(objects, tag, &mut blobs)? {
            let old = &blobs[&blob];
            let Some(row) = old["id"].as_str().and_then(|id| rows.get_mut(id)) else { continue };
            assert_eq!(row.since, later, "{} was withdrawn for a time, which the table cannot say", row.json.id);
            row.since = release;
            if row.original_id_since == later && old["originalId"].as_str() == row.json.original_id.as_deref() {
                row.original_id_since = release;
            }
        }
        later = release;
    }
    for path in parkforge_testkit::files(Path::new(music), &["json"]) {
        let json = ObjectJson::parse(&fs::read(path)?)?;
        let first = MUSIC.iter().find(|row| row.1.contains(&json.id.rsplit('.').next().unwrap_or_default()));
        let first = first.ok_or_else(|| format!("add {} to MUSIC", json.id))?.0;
        let since = releases.iter().position(|release| release.0 == first).unwrap_or(DEVELOPMENT);
        rows.insert(json.id.clone(), Row { json, since, original_id_since: since });
    }
    let former = former_ids(game)?;
    let mut table = "id\ttype\tsince\toriginalId\toriginalId since\tformer ids\tname\tauthors\n".to_owned();
    let mut details = String::new();
    for (id, Row { json, since, original_id_since }) in rows {
        let former = former.get(&id).map(|ids| ids.join("|")).unwrap_or_default();
        let (object_type, original_id) = (json.object_type(), json.original_id.clone().unwrap_or_default());
        let (name, authors) = (json.text("name").unwrap_or_default().to_owned(), json.authors.join("|"));
        write!(table, "{id}\t{object_type}\t{since}\t{original_id}\t{original_id_since}\t{former}\t")?;
        writeln!(table, "{name}\t{authors}")?;
        writeln!(details, "{}", rest(json))?;
    }
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    fs::write(data.join("objects.tsv"), table)?;
    fs::write(data.join("details.jsonl"), details)?;
    let releases: String = releases.iter().map(|(name, tag)| format!("{name}\t{tag}\n")).collect();
    Ok(fs::write(data.join("releases.tsv"), releases)?)
}

fn git(clone: &str, args: &[&str]) -> Result<String> {
    let output = Command::new("git").args(["-C", clone]).args(args).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Each release from 0.4.0 on, with the tag of the objects that it pins.
fn releases(game: &str) -> Result<Vec<(String, String)>> {
    let tags = git(game, &["tag", "--list", "--sort=version:refname", "v[0-9]*"])?;
    let pinned = |tag: &str| {
        let (text, before) = match git(game, &["show", &format!("{tag}:assets.json")]) {
            Ok(assets) => (assets, "/objects/releases/download/v"),
            Err(_) => (git(game, &["show", &format!("{tag}:CMakeLists.txt")])?, "set(OBJECTS_VERSION"),
        };
        let after = text.split_once(before).ok_or_else(|| format!("{tag} pins no objects"))?.1;
        let version = after.trim_start_matches([' ', '"']).split(['"', '/']).next().unwrap_or_default();
        Ok((tag[1..].to_owned(), format!("v{version}")))
    };
    tags.lines().skip_while(|tag| *tag != "v0.4.0").map(pinned).collect()
}

/// The hashes of the object.json files at a revision, each of which is then in `blobs`.
fn tree(clone: &str, revision: &str, blobs: &mut HashMap<String, Value>) -> Result<Vec<String>> {
    let listing = git(clone, &["ls-tree", "-r", revision, "objects"])?;
    let lines = listing.lines().filter(|line| line.ends_with(".json"));
    let hashes: Vec<_> = lines.filter_map(|line| line.split_whitespace().nth(2)).map(str::to_owned).collect();
    let mut command = Command::new("git");
    let mut git =
        command.args(["-C", clone, "cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut answers = BufReader::new(git.stdout.take().ok_or("no pipe")?);
    for hash in &hashes {
        if !blobs.contains_key(hash) {
            git.stdin.as_ref().ok_or("no pipe")?.write_all(format!("{hash}\n").as_bytes())?;
            let mut header = String::new();
            answers.read_line(&mut header)?;
            let mut bytes = vec![0; header.split_whitespace().last().unwrap_or_default().parse::<usize>()? + 1];
            answers.read_exact(&mut bytes)?;
            let mut value = parse_json(&bytes)?;
            if revision != "HEAD" {
                value.as_object_mut().ok_or("no object")?.retain(|key, _| key == "id" || key == "originalId");
            }
            blobs.insert(hash.clone(), value);
        }
    }
    git.wait()?;
    Ok(hashes)
}

/// By today's id, the ids that the game renames in parks of formats up to 7.
fn former_ids(game: &str) -> Result<HashMap<String, Vec<String>>> {
    let source = git(game, &["show", "HEAD:src/openrct2/park/Legacy.cpp"])?;
    let table = source.split_once("kOldObjectIds").and_then(|(_, rest)| rest.split_once("};"));
    let quoted: Vec<_> = table.ok_or("the table of former ids has moved")?.0.split('"').skip(1).step_by(2).collect();
    let mut former = HashMap::<_, Vec<_>>::new();
    for [old, new] in quoted.as_chunks().0 {
        former.entry(new.to_string()).or_default().push(old.to_string());
    }
    Ok(former)
}

/// What the table leaves of an object.json, less its translations, descriptions and own art.
fn rest(mut json: ObjectJson) -> Value {
    let mut images = Vec::new();
    for run in json.image_entries(false).chunk_by(|a, b| a.file().is_some() && b.file().is_some()) {
        let count: usize = run.iter().filter_map(ImageEntry::count).sum();
        images.push(match &run[0] {
            own if own.file().is_some() => ImageEntry::Source(format!("$RCT2:OBJDATA/[0..{}]", count - 1)),
            ImageEntry::Source(text) => ImageEntry::Source(text.split_inclusive(']').next().unwrap_or_default().into()),
            other => other.clone(),
        });
    }
    (json.images, json.no_csg_images) = (images, None);
    let kept = ["park_name", "details", "capacity", "vehicleName"];
    let texts: Vec<_> = kept.iter().filter_map(|key| Some((key, json.text(key)?.to_owned()))).collect();
    json.strings.clear();
    texts.into_iter().for_each(|(key, text)| json.set_text(key, "en-GB", text));
    let mut value = json.to_value();
    if let Some(map) = value.as_object_mut() {
        map.retain(|key, _| !["id", "authors", "originalId"].contains(&key.as_str()));
        map.retain(|key, _| key != "strings" || !json.strings.is_empty());
    }
    value
}
