//! The steps that a project's tables stand for.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use parkforge_check::{Options as CheckOptions, Severity};
use parkforge_convert::{ImageForm, Naming, Report};
use parkforge_files::{Input, Kind, find_relative, has_extension, is_object_json, read, read_text};
use parkforge_migrate::{Target, migrate};
use parkforge_pack::{Detail, Library, Owner, PackOptions, Places, Standing};
use parkforge_park::{Park, TileXy};
use parkforge_sim::World;
use parkforge_sprites::g1::Manifest;
use parkforge_stream::{Context, Error, Result, bail};
use parkforge_viewer::{Scene, View, Wardrobe, palette};

use crate::project::{Objects, Parks, Project};

pub struct Step<'a> {
    /// Tells it from the other steps, from build to build.
    pub name: String,
    /// All that its result depends on besides files.
    pub settings: String,
    /// From the project's folder.
    pub inputs: Vec<PathBuf>,
    pub run: Box<dyn Fn() -> Result<Made> + Send + Sync + 'a>,
}

#[derive(Default)]
pub struct Made {
    /// By their path from the output folder.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// Files that only running the step showed it to need.
    pub also_read: Vec<PathBuf>,
    pub messages: Vec<String>,
    /// Fails the build, although there are files.
    pub failure: Option<String>,
}

/// Takes the project, its folder, the files made so far, and where other objects are.
type Stage = for<'a> fn(&'a Project, &'a Path, &[PathBuf], &'a Places) -> Result<Vec<Step<'a>>>;
pub const STAGES: [Stage; 5] = [sprites, objects, parks, check, release];

fn step<'a>(
    name: impl std::fmt::Debug,
    settings: impl std::fmt::Debug,
    inputs: Vec<PathBuf>,
    run: impl Fn() -> Result<Made> + Send + Sync + 'a,
) -> Step<'a> {
    Step { name: format!("{name:?}"), settings: format!("{settings:?}"), inputs, run: Box::new(run) }
}

/// A source as the user typed it, from the project's folder.
fn source(root: &Path, name: &str) -> Result<PathBuf> {
    find_relative(root, name).map(|path| path.strip_prefix(root).unwrap_or(&path).into())
}

fn sprites<'a>(project: &'a Project, root: &'a Path, _: &[PathBuf], _: &'a Places) -> Result<Vec<Step<'a>>> {
    let one = |table: &'a crate::project::Sprites| {
        let from = source(root, &table.from)?;
        let path = root.join(&from);
        Ok(step(&table.to, table, vec![from], move || {
            let (manifest, folder) =
                (Manifest::parse(read_text(&path)?.as_bytes()).in_file(&path)?, path.with_file_name(""));
            let built = manifest
                .build(table.mode.as_ref().map(|mode| mode.0).unwrap_or_default(), |name| {
                    read(&find_relative(&folder, name)?)
                })
                .in_file(&path)?;
            let also_read =
                manifest.0.iter().filter_map(|entry| find_relative(&folder, entry.path.as_ref()?).ok()).collect();
            Ok(Made { files: vec![(table.to.0.clone(), built.table.to_bytes()?)], also_read, ..Made::default() })
        }))
    };
    project.sprites.iter().map(one).collect()
}

fn objects<'a>(project: &'a Project, root: &'a Path, _: &[PathBuf], _: &'a Places) -> Result<Vec<Step<'a>>> {
    let mut steps = Vec::new();
    for table in &project.objects {
        let is_object = |path: &Path| {
            has_extension(path, &["dat", "pob", "parkobj"]) || (has_extension(path, &["json"]) && is_object_json(path))
        };
        let found = parkforge_files::walk(
            &[root.join(source(root, &table.from)?)],
            Some(&root.join(&project.output)),
            is_object,
        );
        let mut found = found.into_iter().collect::<Result<Vec<_>>>()?;
        // A sprite table beside an object.json is a part of that object.
        let folders: std::collections::HashSet<_> = found
            .iter()
            .filter(|one| one.path.ends_with("object.json"))
            .map(|one| one.path.with_file_name(""))
            .collect();
        found.retain(|one| !has_extension(&one.path, &["dat"]) || !folders.contains(&one.path.with_file_name("")));
        let dats: Arc<Vec<_>> = Arc::new(
            found
                .iter()
                .map(|one| one.path.clone())
                .filter(|path| Kind::by_extension(path) == Some(Kind::Dat))
                .collect(),
        );
        // A DAT's bundle names its group, if that is among the others.
        let (naming, company) = (Arc::new(OnceLock::new()), blake3::hash(format!("{dats:?}").as_bytes()));
        for input in found {
            let (from, dats, naming) =
                (input.path.strip_prefix(root).unwrap_or(&input.path).to_owned(), dats.clone(), naming.clone());
            steps.push(step((&table.to.0, &from), (table, company), vec![from.clone()], move || {
                let (naming, groups) = naming.get_or_init(|| {
                    let mut naming = Naming::new(table.id_prefix.as_deref().unwrap_or(Naming::DEFAULT_PREFIX));
                    naming.authors = table.authors.clone();
                    let groups = naming.learn_groups(&dats);
                    (naming, groups)
                });
                object(&input, table, naming, groups).in_file(&input.path)
            }));
        }
    }
    for table in &project.sg3 {
        let from = source(root, &table.from)?;
        let path = root.join(&from);
        steps.push(step((&table.to.0, &from), table, vec![from.clone()], move || {
            let archive = parkforge_sprites::sg::open(&path, &read(&path)?)?;
            let mut groups = archive.named_groups();
            groups.retain(|group| {
                table.groups.is_empty() || table.groups.iter().any(|wanted| wanted.eq_ignore_ascii_case(&group.name))
            });
            let art =
                archive.to_art(&path.file_stem().unwrap_or_default().to_string_lossy(), &groups).in_file(&path)?;
            let objects = parkforge_sprites::scenery::objects(
                &art,
                table.id_prefix.as_deref().unwrap_or(Naming::DEFAULT_PREFIX),
                Default::default(),
            )
            .in_file(&path)?;
            let files = objects
                .into_iter()
                .map(|(stem, object)| Ok((table.to.0.join(stem + ".parkobj"), object.into_bundle()?.write()?)));
            let also_read = parkforge_sprites::sg::files(archive, &path)?
                .into_iter()
                .map(|file| file.0)
                .filter(|path| path.exists())
                .collect();
            Ok(Made { files: files.collect::<Result<_>>()?, also_read, ..Made::default() })
        }));
    }
    Ok(steps)
}

fn object(Input { path, relative }: &Input, table: &Objects, naming: &Naming, groups: &[PathBuf]) -> Result<Made> {
    let (bytes, mut report, mut made) = (read(path)?, Report::default(), Made::default());
    let stem = match relative.parent().filter(|_| relative.ends_with("object.json")) {
        Some(folder) => folder
            .file_name()
            .map_or(path.with_file_name("").file_name().unwrap_or_default().into(), |_| folder.to_owned()),
        None => relative.with_extension(""),
    };
    let named = |suffix: &str| PathBuf::from(format!("{}{suffix}", table.to.0.join(&stem).display()));
    match Kind::of(path, &bytes)? {
        Kind::Dat => {
            let converted = parkforge_convert::dat_to_bundles(
                &bytes,
                &parkforge_convert::Options { naming: naming.clone(), images: ImageForm::Table },
                &mut report,
            )?;
            for (part, bundle) in &converted.bundles {
                made.files.push((named(&format!("{}.parkobj", part.suffix())), bundle.write()?));
            }
            made.files.extend(converted.keep_dat.then(|| (named(".DAT"), bytes)));
            made.also_read = groups.to_vec();
        }
        kind => {
            let bundle = parkforge_convert::bundle_of(path, kind, &bytes)?;
            let loose = bundle
                .json
                .files()
                .filter(|_| kind == Kind::Json)
                .filter_map(|name| find_relative(&path.with_file_name(""), name).ok());
            made.also_read = loose.collect();
            let bundle =
                parkforge_convert::compile_pictures(bundle, ImageForm::Table, Default::default(), &mut report)?;
            made.files.push((named(".parkobj"), bundle.write()?));
        }
    }
    made.messages =
        report.warnings.iter().map(|warning| format!("warning: {}: {warning}", relative.display())).collect();
    Ok(made)
}

/// The objects that the project has built, and then the others.
fn library(project: &Project, root: &Path, places: &Places) -> Library {
    let built = project.objects.iter().map(|table| &table.to).chain(project.sg3.iter().map(|table| &table.to));
    let built: std::collections::BTreeSet<_> =
        built.map(|to| root.join(&project.output).join(to)).filter(|folder| folder.is_dir()).collect();
    let objects =
        built.into_iter().map(|folder| (Owner::Given, folder)).chain(places.objects.iter().cloned()).collect();
    Library::new(Places { objects, cache: None, ..places.clone() })
}

fn parks<'a>(project: &'a Project, root: &'a Path, made: &[PathBuf], places: &'a Places) -> Result<Vec<Step<'a>>> {
    let one = |table: &'a Parks| {
        let own = table.from.iter().chain(&table.actions).map(|name| source(root, name)).collect::<Result<Vec<_>>>()?;
        Ok(step(&table.to, (table, places), [&own, made].concat(), move || {
            park(table, root, &library(project, root, places))
        }))
    };
    project.parks.iter().map(one).collect()
}

fn park(table: &Parks, root: &Path, library: &Library) -> Result<Made> {
    let mut made = Made::default();
    let (mut park, shown) = match (&table.from, table.size) {
        (Some(from), None) => {
            let path = find_relative(root, from)?;
            let opened = parkforge_pack::read_stored(&path, &read(&path)?, library)?;
            made.messages.extend(opened.warnings.iter().map(|warning| format!("warning: {from}: {warning}")));
            (opened.park, path)
        }
        (None, Some([x, y])) => (Park::blank(TileXy::new(x.into(), y.into())), table.to.0.clone()),
        _ => bail!("the park {} needs either `from` or `size`", table.to.0.display()),
    };
    let is_import = table.from.is_some() && !has_extension(&shown, &["park"]);
    let target =
        table.format.as_ref().map_or(Target::default_for(if is_import { 0 } else { park.version }), |format| format.0);
    let running = |mut park: Park| {
        parkforge_migrate::as_loaded(&mut park);
        let (objects, _) = parkforge_pack::load_objects(&park, library, Detail::Images);
        World::new(park, objects)
    };
    if table.actions.is_some() || table.ticks > 0 {
        let mut world = running(park);
        if let Some(actions) = &table.actions {
            let path = find_relative(root, actions)?;
            parkforge_play::edit::parse(&read_text(&path)?)
                .and_then(|actions| parkforge_play::edit::apply(&mut world, &actions, library))
                .in_file(&path)?;
        }
        world.run(table.ticks).in_file(&shown)?;
        park = world.save();
    }
    for loss in migrate(&mut park, target).losses {
        made.messages.push(format!("warning: {}: {loss}: {}", shown.display(), loss.instead));
        if !table.allow_loss {
            return Err(Error::new(format_args!("{target} cannot hold {loss}; `allow_loss = true` replaces it"))
                .in_file(&shown));
        }
    }
    let manifest = parkforge_pack::Manifest::of(&park);
    made.also_read = manifest
        .needs(library)
        .into_iter()
        .filter_map(|need| if let Standing::Found(found) = need.standing { Some(found.path.clone()) } else { None })
        .collect();
    let mut container = park.to_container()?;
    parkforge_pack::pack(&mut container, library, &PackOptions { prune: table.prune, refresh: false })
        .in_file(&shown)?;
    made.files.push((table.to.0.clone(), container.to_bytes()?));
    if let Some(picture) = &table.picture {
        let (world, mut png) = (running(Park::from_container(container)?), Vec::new());
        let wardrobe = Wardrobe::new(&world.objects);
        let scene = Scene::new(&world.park, &wardrobe, View::default());
        scene.write_png(&mut png, scene.whole(), &palette(&world.objects, 0)).in_file(&shown)?;
        made.files.push((picture.0.clone(), png));
    }
    Ok(made)
}

fn check<'a>(project: &'a Project, root: &'a Path, made: &[PathBuf], places: &'a Places) -> Result<Vec<Step<'a>>> {
    let Some(table) = &project.check else { return Ok(Vec::new()) };
    let inputs: Vec<_> = made
        .iter()
        .filter(|path| Kind::by_extension(path).is_some_and(|kind| parkforge_check::KINDS.contains(&kind)))
        .cloned()
        .collect();
    let files: Vec<_> = inputs.iter().map(|path| (root.join(path), path.display().to_string())).collect();
    Ok(vec![step("check", (table, places), inputs, move || {
        let [allow, deny] = [&table.allow, &table.deny].map(|codes| codes.iter().map(|code| code.0).collect());
        let checked = parkforge_check::check(
            &files,
            &library(project, root, places),
            &CheckOptions { allow, deny, pictures: table.report.is_some(), showroom: false },
        )?;
        let errors = checked.findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        Ok(Made {
            files: table.report.iter().map(|path| (path.0.clone(), checked.report().into_bytes())).collect(),
            messages: checked
                .findings
                .iter()
                .filter(|finding| finding.severity != Severity::Note)
                .map(ToString::to_string)
                .collect(),
            failure: (errors > 0).then(|| format!("the check found {errors} errors")),
            ..Made::default()
        })
    })])
}

fn release<'a>(project: &'a Project, root: &'a Path, made: &[PathBuf], _: &'a Places) -> Result<Vec<Step<'a>>> {
    let Some(table) = &project.release else { return Ok(Vec::new()) };
    let inputs: Vec<_> = made.iter().filter(|path| !has_extension(path, &["html"])).cloned().collect();
    Ok(vec![step("release", table, inputs.clone(), move || {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for path in &inputs {
            let name = path.strip_prefix(&project.output).unwrap_or(path).to_string_lossy().replace('\\', "/");
            zip.start_file(name, zip::write::SimpleFileOptions::DEFAULT).map_err(Error::new)?;
            zip.write_all(&read(&root.join(path))?)?;
        }
        Ok(Made {
            files: vec![(table.zip.0.clone(), zip.finish().map_err(Error::new)?.into_inner())],
            ..Made::default()
        })
    })])
}
