//! What may be written, and where names may lead.

use std::fs;

use parkforge_files::{Outputs, Replace, find_inside, find_relative, safe_name, walk};
use parkforge_stream::bail;
use parkforge_testkit::scratch;

#[test]
fn inputs_and_other_files_need_their_own_flag() {
    let dir = scratch();
    let (input, other) = (dir.path().join("in"), dir.path().join("other"));
    let write = |inputs, others, path, bytes: &str| {
        Outputs::new(Replace { inputs, others }, [&input])
            .offering(&["--force", "--in-place"])
            .write(path, bytes.as_bytes())
            .map_err(|error| error.cause().to_owned())
    };
    fs::write(&input, "old").unwrap();
    fs::write(&other, "old").unwrap();
    assert!(write(false, true, &input, "new").unwrap_err().contains("--in-place"));
    assert!(write(true, false, &other, "new").unwrap_err().contains("--force"));
    assert_eq!(write(false, false, &other, "old"), Ok(()), "the same bytes replace nothing");
    assert_eq!(write(true, false, &input, "new").and(write(false, true, &other, "new")), Ok(()));
    assert_eq!([fs::read(&input).unwrap(), fs::read(&other).unwrap()], [b"new", b"new"]);
}

#[test]
fn failures_leave_nothing_behind() {
    let dir = scratch();
    let path = |name| dir.path().join(name);
    fs::write(path("taken"), "old").unwrap();
    fs::write(path(".parkforge-killed.tmp"), "half").unwrap();
    fs::create_dir_all(path(".parkforge-folder.tmp/files")).unwrap();
    fs::write(path(".parkforge-folder.tmp/lock"), "").unwrap();
    let outputs = Outputs::new(Replace::default(), [""; 0]);
    assert!(outputs.write_all(&[(path("free"), "a"), (path("taken"), "b")]).is_err());
    assert!(outputs.write_all(&[(path("twin"), "a"), (path("TWIN"), "b")]).is_err());
    let cut = outputs.write_with(&path("cut"), |out| {
        out.write_all(b"half")?;
        bail!("stopped")
    });
    assert!(cut.is_err());
    assert!(
        outputs.write_tree(&path("tree"), |tree| tree.write("a/b", b"").and_then(|()| tree.write("A/b", b""))).is_err()
    );
    assert!(
        outputs.write_tree(dir.path(), |tree| tree.write("new", b"").and_then(|()| tree.write("taken", b""))).is_err()
    );
    let left: Vec<_> = fs::read_dir(&dir).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["taken"]);
}

#[test]
fn a_tree_joins_what_its_folder_has() {
    let dir = scratch();
    let (root, outputs) =
        (dir.path().join("a/tree"), || Outputs::new(Replace { inputs: false, others: true }, [""; 0]));
    for files in [[("x/kept", "1"), ("x/changed", "2")], [("x/changed", "3"), ("y/new", "4")]] {
        outputs()
            .write_tree(&root, |tree| files.iter().try_for_each(|(name, text)| tree.write(name, text.as_bytes())))
            .unwrap();
    }
    assert_eq!(
        ["x/kept", "x/changed", "y/new"].map(|name| fs::read_to_string(root.join(name)).unwrap()),
        ["1", "3", "4"]
    );
    assert_eq!([&root, &dir.path().join("a")].map(|folder| fs::read_dir(folder).unwrap().count()), [2, 1]);
}

#[test]
fn any_text_makes_one_plain_name() {
    for (text, name) in
        [("../a\\b", "_.._a_b"), ("nul.dat", "_nul.dat"), ("", "_"), ("Tür 1. ", "Tür 1"), ("c:x", "c_x")]
    {
        assert_eq!(safe_name(text), name);
    }
}

#[test]
fn names_are_found_as_on_windows_but_only_inside() {
    let dir = scratch();
    let object = dir.path().join("object");
    fs::create_dir_all(object.join("Images")).unwrap();
    fs::write(object.join("Images/a.PNG"), "picture").unwrap();
    fs::write(dir.path().join("secret"), "").unwrap();
    assert_eq!(fs::read(find_inside(&object, "images\\A.png").unwrap()).unwrap(), b"picture");
    assert!(find_relative(&object, "../secret").is_ok());
    assert!(find_inside(&object, "../secret").unwrap_err().cause().contains("outside"));
}

#[test]
fn walks_pass_over_hidden_files_and_the_output() {
    let dir = scratch();
    for name in ["b/1.dat", "a.dat", "._a.dat", "out/a.dat"] {
        fs::create_dir_all(dir.path().join(name).parent().unwrap()).unwrap();
        fs::write(dir.path().join(name), "").unwrap();
    }
    let found = walk(&[dir.path().to_owned()], Some(&dir.path().join("out")), |_| true);
    let found: Vec<_> = found.into_iter().map(|input| input.unwrap().relative).collect();
    assert_eq!(found, ["a.dat", "b/1.dat"].map(std::path::PathBuf::from));
}
