//! Changing a park by a file of actions.

use parkforge_pack::{Detail, Library, Owner, Search};
use parkforge_park::{ObjectRef, ObjectType, Park};
use parkforge_sim::World;
use parkforge_sim::action::{Action, LoadObject, Timed};
use parkforge_stream::{Context, Error, Node, Result, bail, ensure};

/// The keys of actions that name an object.
const OBJECT_KEYS: [&str; 6] = ["object", "to", "id", "surface", "railings", "edge"];

/// A park of any format, as the newest game has it after loading, ready to run.
pub fn start(mut park: Park, library: &Library, detail: Detail) -> World {
    parkforge_migrate::as_loaded(&mut park);
    let (objects, _) = parkforge_pack::load_objects(&park, library, detail);
    World::new(park, objects)
}

/// Reads a JSON list of actions.
pub fn parse(text: &str) -> Result<Vec<Action>> {
    let now = |(number, timed): (usize, Timed)| match timed.tick {
        0 => Ok(timed.action),
        _ => bail!("action {number}: only a replay's actions have a tick"),
    };
    parse_timed(text)?.into_iter().map(now).collect()
}

/// Each action with its number in the list.
fn parse_timed(text: &str) -> Result<Vec<(usize, Timed)>> {
    let Node::List(actions) =
        serde_json::from_value(parkforge_parkobj::parse_json(text.as_bytes())?).map_err(Error::new)?
    else {
        bail!("expected a list of actions");
    };
    let timed = |mut json: Node| {
        let tick = json.remove("tick").map_or(Ok(0), |tick| parkforge_stream::load(tick, 0)).in_part("tick")?;
        Ok::<_, Error>(Timed { tick, action: Action::from_json(json)? })
    };
    (1..)
        .zip(actions)
        .map(|(number, json)| Ok((number, timed(json).in_part(format_args!("action {number}"))?)))
        .collect()
}

/// The actions that load the custom objects which `action` names, and which the park lacks and the library has.
pub fn loads(world: &World, action: &Action, library: &Library) -> Result<Vec<Action>> {
    let (json, mut loads) = (action.to_json()?, Vec::new());
    for name in OBJECT_KEYS
        .into_iter()
        .filter_map(|key| if let Node::Text(name) = json.get(key)? { Some(&**name) } else { None })
    {
        if name.is_empty()
            || world.slot_of(name, &ObjectType::ALL).is_some()
            || parkforge_catalog::by_id(name).is_some()
        {
            continue;
        }
        let headers = ObjectType::ALL
            .into_iter()
            .filter_map(|kind| parkforge_park::ObjectHeader::new(kind, &name.to_uppercase()).ok());
        let names = std::iter::once(ObjectRef::json(name)).chain(headers.map(|header| ObjectRef::Dat { header }));
        for search in names.map(|name| library.find(&name)) {
            match search {
                Search::One(found) => {
                    let bundle = match found.is_dat {
                        true => parkforge_convert::load(&found.path, &parkforge_parkobj::NoArt)?.into_bundle()?,
                        false => parkforge_convert::read_bundle(&found.path)?,
                    };
                    loads.push(LoadObject { bundle: bundle.write()?, ..LoadObject::default() }.into());
                    break;
                }
                Search::Ambiguous(found) => {
                    bail!("{name} could be {} or {}", found[0].path.display(), found[found.len() - 1].path.display())
                }
                Search::Nothing => {}
            }
        }
    }
    Ok(loads)
}

/// Carries out actions in order, up to the first that is refused. The caller keeps the world only if none was.
pub fn apply(world: &mut World, actions: &[Action], library: &Library) -> Result<()> {
    for (number, action) in (1..).zip(actions) {
        let mut carry_out = || {
            loads(world, action, library)?
                .iter()
                .chain([action])
                .try_for_each(|action| world.execute(action).map(drop))?;
            world.settle();
            Ok::<_, Error>(())
        };
        carry_out().in_part(format_args!("action {number}"))?;
    }
    Ok(())
}

/// Queues a JSON list of actions, each at its `tick` among the next `ticks`. They are tried first, so that none is
/// refused unseen.
pub fn schedule(world: &mut World, text: &str, ticks: u32, library: &Library) -> Result<()> {
    let mut timed = parse_timed(text)?;
    timed.sort_by_key(|row| row.1.tick);
    let (mut trial, start) = (world.clone(), world.ticks());
    for (number, Timed { tick, action }) in timed {
        ensure!(tick < ticks, "action {number}: it is due at tick {tick}, and the run has only {ticks}");
        let tick = start.saturating_add(tick);
        trial.run(tick - trial.ticks())?;
        for action in loads(&trial, &action, library)?.into_iter().chain([action]) {
            trial.execute(&action).in_part(format_args!("action {number}"))?;
            world.schedule(Timed { tick, action });
        }
    }
    Ok(())
}

/// Runs the park with the objects of the folders that the user gave, in place of those of the same name that it has.
pub fn take_given_objects(world: &mut World, library: &Library) -> Result<()> {
    if library.places().objects.iter().all(|place| place.0 != Owner::Given) {
        return Ok(());
    }
    for (kind, slot, name) in world.park.objects.iter() {
        if let Search::One(found) = library.find_replacement(name)
            && found.owner == Owner::Given
        {
            world.objects.set(kind, slot.index(), parkforge_convert::load(&found.path, &parkforge_parkobj::NoArt)?);
        }
    }
    Ok(())
}
