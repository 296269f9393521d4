//! All that a script can ask of a park. Arguments and answers are JSON.

use std::sync::Arc;

use parkforge_pack::Library;
use parkforge_park::{Body, Element, Ride, RideId, TileXy};
use parkforge_sim::action::Action;
use parkforge_sim::{World, ride};
use parkforge_stream::{Node, Record, Result, bail, dump, ensure};
use serde_json::{Value, json};

/// The most lines and findings that a script may give, and the most bytes of each.
const MOST_LINES: usize = 100_000;
const LINE_BYTES: usize = 2000;

/// A finding of a script's own.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Reported {
    pub code: String,
    pub severity: String,
    pub message: String,
    #[serde(default)]
    pub place: String,
}

/// Takes a line of a script's console.
pub type Log = Box<dyn Fn(&str)>;

pub struct Bridge {
    pub world: World,
    library: Arc<Library>,
    pub hooks: Vec<String>,
    log: Log,
    lines: usize,
    pub findings: Vec<Reported>,
}

fn ride(ride: &Ride) -> Value {
    let rated = |rating| (!ride.ratings.is_none()).then_some(rating);
    json!({
        "id": ride.id.0, "name": ride::name(ride), "type": ride.ride_type.info().name, "status": ride.status.name().map(str::to_lowercase),
        "excitement": rated(ride.ratings.excitement), "intensity": rated(ride.ratings.intensity), "nausea": rated(ride.ratings.nausea),
        "price": ride.prices.map(|price| price.0), "totalCustomers": ride.total_customers, "downtime": ride.downtime,
    })
}

impl Bridge {
    pub fn new(world: World, library: Arc<Library>, log: Log) -> Self {
        Self { world, library, hooks: Vec::new(), log, lines: 0, findings: Vec::new() }
    }

    /// A record with the fields that a dump has.
    fn fields(&self, record: &impl Record) -> Result<Value> {
        Ok(serde_json::to_value(dump(record, self.world.park.version)?)?)
    }

    fn element(&self, element: &Element) -> Result<Value> {
        let (mut value, mut object) = (self.fields(element)?, None);
        { *element }.map_slots(|kind, slot| {
            object = object.take().or_else(|| {
                self.world.park.objects.get(kind, slot).map(|name| {
                    self.world.objects.get(kind, slot.index()).map_or(name.to_string(), |one| one.json.id.clone())
                })
            });
            slot
        });
        (value["type"], value["identifier"]) = (value["kind"].clone(), json!(object));
        Ok(value)
    }

    fn entities(&self, kind: &str, id: Option<u64>) -> Result<Vec<Value>> {
        let (all, mut found) = (&self.world.park.entities, Vec::new());
        macro_rules! lists {
            ($($list:ident $name:literal)+) => {$(
                for entity in all.$list.iter().filter(|one| id.map_or(kind == $name, |id| id == u64::from(one.id.0))) {
                    let (mut value, Body { position, .. }) = (self.fields(entity)?, parkforge_park::Entity::body(entity));
                    (value["type"], value["x"], value["y"], value["z"]) = (json!($name), json!(position.x), json!(position.y), json!(position.z));
                    found.push(value);
                }
            )+};
        }
        lists!(guests "guest" staff "staff" vehicles "car" litter "litter");
        Ok(found)
    }

    pub fn call(&mut self, name: &str, text: &str) -> Result<String> {
        let (argument, park): (Value, _) = (serde_json::from_str(text)?, &self.world.park);
        let number = |at: usize| argument[at].as_i64().and_then(|number| i32::try_from(number).ok()).unwrap_or(-1);
        let ride_id = || RideId(u16::try_from(number(0)).unwrap_or(u16::MAX));
        if matches!(name, "log" | "report") {
            self.lines += 1;
            ensure!(
                self.lines <= MOST_LINES && text.len() <= LINE_BYTES,
                "a script may give {MOST_LINES} lines of {LINE_BYTES} bytes"
            );
        }
        let answer = match name {
            "subscribe" => json!(self.hooks.extend(
                argument.as_str().filter(|hook| !self.hooks.iter().any(|known| known == hook)).map(String::from)
            )),
            "log" => json!(argument.as_str().map(&self.log)),
            "report" => json!(self.findings.push(serde_json::from_value(argument)?)),
            "random" => json!(self.world.random.bits()),
            "park" => {
                let business = &park.business;
                json!({
                    "name": business.name.to_string(), "cash": business.cash.0, "bankLoan": business.loan.0, "rating": business.rating,
                    "guests": business.guests_in_park, "entranceFee": business.entrance_fee.0, "value": business.value.0,
                    "totalAdmissions": business.total_admissions,
                })
            }
            "date" => {
                let date = park.general.date;
                json!({ "ticksElapsed": park.general.ticks, "day": date.day() + 1, "month": date.month(), "year": date.year() + 1 })
            }
            "size" => json!({ "x": park.map.size().x, "y": park.map.size().y }),
            "rides" => park.rides.iter().map(ride).collect(),
            "ride" => json!(park.ride(ride_id()).map(ride)),
            "test" => json!(self.world.test_ride(ride_id())),
            "tile" => park
                .map
                .tile(TileXy::new(number(0), number(1)))
                .iter()
                .map(|element| self.element(element))
                .collect::<Result<_>>()?,
            "entities" => json!(self.entities(argument.as_str().unwrap_or_default(), argument.as_u64())?),
            "storage" => json!(park.plugin_storage.as_ref().map(ToString::to_string)),
            "query" | "execute" => {
                let action = Action::from_json(serde_json::from_value::<Node>(argument)?)?;
                let loads = crate::edit::loads(&self.world, &action, &self.library)?;
                // A query must leave the park as it is, so objects that it needs are loaded into a copy.
                let mut copy = (name == "query" && !loads.is_empty()).then(|| self.world.clone());
                let world = copy.as_mut().unwrap_or(&mut self.world);
                loads.iter().try_for_each(|load| world.execute(load).map(drop))?;
                match if name == "query" { world.query(&action) } else { world.execute(&action) } {
                    Ok(outcome) => json!({ "error": 0, "cost": outcome.cost.0, "ride": outcome.ride.map(|id| id.0) }),
                    Err(refusal) => json!({ "error": 1, "errorMessage": refusal.to_string() }),
                }
            }
            _ => bail!("there is no call {name:?}"),
        };
        Ok(answer.to_string())
    }
}
