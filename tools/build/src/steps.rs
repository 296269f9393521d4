//! The steps that a project's tables stand for.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use parkforge_check::{Options as CheckOptions, Severity};
use parkforge_convert::{IdPrefix, ImageForm, Naming, Report};
use parkforge_files::{Input, Kind, find_relative, has_extension, read, read_text};
use parkforge_migrate::{Target, migrate};
use parkforge_pack::{Detail, Library, Owner, PackOptions, Places};
use parkforge_park::{Map, Park, TileXy};
use parkforge_sprites::g1::Manifest;
use parkforge_stream::{Context, Error, Result, bail, ensure};
use parkforge_viewer::{Scene, View, Wardrobe, palette};

use crate::project::{Objects, Parks, Parsed, Project};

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

fn warned(file: &Path, warnings: impl IntoIterator<Item = String>) -> Vec<String> {
    warnings.into_iter().map(|warning| format!("warning: {}: {warning}", file.display())).collect()
}

fn id_prefix(given: &Option<Parsed<IdPrefix>>) -> &str {
    given.as_ref().map_or(Naming::DEFAULT_PREFIX, |prefix| &prefix.0.0)
}

/// A source as the user typed it, from the project's folder.
fn source(root: &Path, name: &str) -> Result<PathBuf> {
    find_relative(root, name).map(|path| path.strip_prefix(root).unwrap_or(&path).into())
}

fn sprites<'a>(project: &'a Project, root: &'a Path, _: &[PathBuf], _: &'a Places) -> Result<Vec<Step<'a>>> {
    let one = |table: &'a crate::project::Sprites| {
        let from = source(root, &table.from)?;
        let path = root.join(&from);
        Ok(step(&table.to, table, vec![from.clone()], move || {
            let (manifest, folder) =
                (Manifest::parse(read_text(&path)?.as_bytes()).in_file(&path)?, path.with_file_name(""));
            let mode = table.mode.as_ref().map(|mode| mode.0).unwrap_or_default();
            let built = manifest.build(mode, |name| read(&find_relative(&folder, name)?)).in_file(&path)?;
            let also_read =
                manifest.0.iter().filter_map(|entry| find_relative(&folder, entry.path.as_ref()?).ok()).collect();
            let messages = warned(&from, built.loss(mode));
            Ok(Made { files: vec![(table.to.0.clone(), built.table.to_bytes()?)], also_read, messages, failure: None })
        }))
    };
    project.sprites.iter().map(one).collect()
}

fn objects<'a>(project: &'a Project, root: &'a Path, _: &[PathBuf], _: &'a Places) -> Result<Vec<Step<'a>>> {
    let mut steps = Vec::new();
    for table in &project.objects {
        let is_object = |path: &Path| Kind::in_folder(path).is_some_and(Kind::is_object);
        let found = parkforge_files::walk(
            &[root.join(source(root, &table.from)?)],
            Some(&root.join(&project.output)),
            is_object,
        );
        let found = found.into_iter().collect::<Result<Vec<_>>>()?;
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
                    let mut naming = Naming::new(id_prefix(&table.id_prefix));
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
        steps.push(step((&table.to.0, from.clone()), table, vec![from.clone()], move || {
            let (bytes, mut warnings) = (read(&path)?, Vec::new());
            let art =
                parkforge_sprites::art(&path, Kind::Sg, &bytes, &table.groups, None, &mut warnings).in_file(&path)?;
            let objects = parkforge_sprites::scenery::objects(&art, id_prefix(&table.id_prefix), Default::default())
                .in_file(&path)?;
            let files = objects
                .into_iter()
                .map(|(stem, object)| Ok((table.to.0.join(stem + ".parkobj"), object.into_bundle()?.write()?)));
            let also_read = parkforge_sprites::sg::files(parkforge_sprites::sg::open(&path, &bytes)?, &path)?
                .into_iter()
                .map(|file| file.0)
                .filter(|path| path.exists())
                .collect();
            Ok(Made {
                files: files.collect::<Result<_>>()?,
                also_read,
                messages: warned(&from, warnings),
                failure: None,
            })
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
    made.messages = warned(relative, report.warnings);
    Ok(made)
}

/// The objects that the project has built, and then the others.
fn library(made: &[PathBuf], root: &Path, places: &Places) -> Library {
    // File by file, as the output folder may still hold the results of sources that are gone.
    let built =
        made.iter().map(|path| root.join(path)).filter(|path| Kind::in_folder(path).is_some_and(Kind::is_object));
    let objects = built.map(|path| (Owner::Given, path)).chain(places.objects.iter().cloned()).collect();
    Library::new(Places { objects, cache: None, ..places.clone() })
}

/// A digest of the names of the files that the user offers, as a new one may change which object a name means.
fn offered(project: &Project, root: &Path, places: &Places) -> blake3::Hash {
    let given: Vec<_> =
        places.objects.iter().filter(|place| place.0 == Owner::Given).map(|place| place.1.clone()).collect();
    let is_object = |path: &Path| Kind::by_extension(path).is_some_and(Kind::is_object);
    let found = parkforge_files::walk(&given, Some(&root.join(&project.output)), is_object).into_iter().flatten();
    blake3::hash(format!("{:?}", found.map(|one| one.path).collect::<Vec<_>>()).as_bytes())
}

fn parks<'a>(project: &'a Project, root: &'a Path, made: &[PathBuf], places: &'a Places) -> Result<Vec<Step<'a>>> {
    if project.parks.is_empty() {
        return Ok(Vec::new());
    }
    let offered = offered(project, root, places);
    let one = |table: &'a Parks| {
        let own = table.from.iter().chain(&table.actions).map(|name| source(root, name)).collect::<Result<Vec<_>>>()?;
        let made = made.to_vec();
        Ok(step(&table.to, (table, places, &offered), [own, made.clone()].concat(), move || {
            park(table, root, &library(&made, root, places), &library(&made, root, &Places::default()))
        }))
    };
    project.parks.iter().map(one).collect()
}

/// `built` has the project's own objects alone.
fn park(table: &Parks, root: &Path, library: &Library, built: &Library) -> Result<Made> {
    let mut made = Made::default();
    let (mut park, shown) = match (&table.from, table.size) {
        (Some(from), None) => {
            let path = find_relative(root, from)?;
            let opened = parkforge_pack::read_stored(&path, &read(&path)?, library)?;
            made.messages = warned(from.as_ref(), opened.warnings);
            (opened.park, path)
        }
        (None, Some(size)) => {
            let ([x, y], sides) = (size.map(i32::from), 3..=Map::LARGEST);
            ensure!(
                sides.contains(&x) && sides.contains(&y),
                "the park {} needs a size from 3 to {} each way",
                table.to.0.display(),
                Map::LARGEST
            );
            (Park::blank(TileXy::new(x, y)), table.to.0.clone())
        }
        _ => bail!("the park {} needs either `from` or `size`", table.to.0.display()),
    };
    let is_import = table.from.is_some() && !has_extension(&shown, &["park"]);
    let target =
        table.format.as_ref().map_or(Target::default_for(if is_import { 0 } else { park.version }), |format| format.0);
    let running = |park| parkforge_play::edit::start(park, library, Detail::Images);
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
    let mut container = park.to_container()?;
    parkforge_pack::pack(&mut container, library, &PackOptions { prune: table.prune, refresh: false })
        .in_file(&shown)?;
    parkforge_pack::pack(&mut container, built, &PackOptions { prune: false, refresh: true }).in_file(&shown)?;
    made.files.push((table.to.0.clone(), container.to_bytes()?));
    if let Some(picture) = &table.picture {
        let (world, mut png) = (running(Park::from_container(container)?), Vec::new());
        let wardrobe = Wardrobe::new(&world.objects);
        let scene = Scene::new(&world.park, &wardrobe, View::default());
        scene.write_png(&mut png, scene.whole(), &palette(&world.objects, 0)).in_file(&shown)?;
        made.files.push((picture.0.clone(), png));
    }
    made.also_read = library.consulted();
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
    Ok(vec![step("check", (table, places, offered(project, root, places)), inputs.clone(), move || {
        let library = library(&inputs, root, places);
        let [allow, deny] = [&table.allow, &table.deny].map(|codes| codes.iter().map(|code| code.0).collect());
        let checked = parkforge_check::check(
            &files,
            &library,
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
            also_read: library.consulted(),
        })
    })])
}

fn release<'a>(project: &'a Project, root: &'a Path, made: &[PathBuf], _: &'a Places) -> Result<Vec<Step<'a>>> {
    let Some(table) = &project.release else { return Ok(Vec::new()) };
    let report = project.check.as_ref().and_then(|check| Some(project.output.0.join(check.report.as_ref()?)));
    let inputs: Vec<_> = made.iter().filter(|&path| Some(path) != report.as_ref()).cloned().collect();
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
