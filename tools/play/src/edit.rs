//! Changing a park by a file of actions.

use parkforge_pack::{Library, Search};
use parkforge_park::{ObjectRef, ObjectType};
use parkforge_sim::World;
use parkforge_sim::action::{Action, LoadObject};
use parkforge_stream::{Context, Error, Node, Result, bail};

/// The keys of actions that name an object.
const OBJECT_KEYS: [&str; 6] = ["object", "to", "id", "surface", "railings", "edge"];

/// Reads a JSON list of actions.
pub fn parse(text: &str) -> Result<Vec<Action>> {
    let Node::List(actions) =
        serde_json::from_value(parkforge_parkobj::parse_json(text.as_bytes())?).map_err(Error::new)?
    else {
        bail!("expected a list of actions");
    };
    (1..).zip(actions).map(|(number, json)| Action::from_json(json).in_part(format_args!("action {number}"))).collect()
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
        let header = parkforge_park::ObjectHeader::new(ObjectType::Ride, &name.to_uppercase())
            .ok()
            .map(|header| ObjectRef::Dat { header });
        for search in std::iter::once(ObjectRef::json(name)).chain(header).map(|name| library.find(&name)) {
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
