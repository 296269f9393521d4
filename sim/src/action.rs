//! Actions, the one way to change a park.
//!
//! An action is planned against a [`World`] that it cannot touch. [`World::query`] gives the plan's cost and
//! [`World::execute`] commits it, so the two never disagree, and a refused action changes nothing.

mod draft;
mod land;
mod objects;
mod park;
mod paths;
mod removal;
mod rides;
mod scenery;
mod track;

use parkforge_park::{Element, Money, RideId, TileXy};
use parkforge_stream::{Node, Record, Result, ensure};

use self::draft::Draft;
pub use self::{land::*, objects::*, park::*, paths::*, removal::*, rides::*, scenery::*, track::*};
use crate::World;

macro_rules! actions {
    ($($name:ident,)+) => {
        /// A change to a park. In JSON, `type` is the name in snake case, beside the fields.
        #[derive(Record, Clone, Debug, PartialEq)]
        pub enum Action {
            $(#[doc = concat!("See [`", stringify!($name), "`].")] $name { #[stream(flatten)] it: $name },)+
        }

        $(impl From<$name> for Action {
            fn from(it: $name) -> Self {
                Self::$name { it }
            }
        })+

        impl Action {
            fn plan(&self, draft: &mut Draft) -> Result<()> {
                match self {
                    $(Self::$name { it } => it.plan(draft),)+
                }
            }
        }
    };
}

// The order is stored in replays and snapshots: add at the end.
actions! {
    SetPark, LoadObject, ReplaceObject, SetLand, PlaceScenery, PlaceWall, PlacePath, PlaceAddition, PlaceBanner,
    PlaceGate, PlaceSpawn, CreateRide, PlaceTrack, PlaceEntrance, SetRide, DemolishRide, Remove, HireStaff, FireStaff, AddGuests,
}

impl Default for Action {
    fn default() -> Self {
        SetPark::default().into()
    }
}

impl Action {
    /// Reads an action's JSON. An unknown or ill-typed field is an error.
    pub fn from_json(json: Node) -> Result<Self> {
        parkforge_stream::load(json, 0)
    }

    /// Its JSON.
    pub fn to_json(&self) -> Result<Node> {
        parkforge_stream::dump(self, 0)
    }
}

/// What an action does, or would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// What it costs, where the park has money.
    pub cost: Money,
    /// The ride that it creates.
    pub ride: Option<RideId>,
}

/// An action and its tick.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Timed {
    /// The value of [`World::ticks`] at which it is due.
    pub tick: u32,
    /// What is done.
    pub action: Action,
}

/// The actions that wait for their tick, in order, and the jobs that are under way.
#[derive(Record, Clone, Default)]
pub(crate) struct Queue {
    waiting: Vec<Timed>,
    replacements: Vec<objects::Replacement>,
}

impl World {
    fn draft(&self, action: &Action) -> Result<Draft<'_>> {
        let mut draft = Draft::new(self);
        action.plan(&mut draft)?;
        ensure!(
            self.can_afford(draft.outcome.cost),
            "it costs {}, which the park does not have",
            draft.outcome.cost.to_pounds()
        );
        Ok(draft)
    }

    /// What an action would cost, or why it is refused.
    pub fn query(&self, action: &Action) -> Result<Outcome> {
        self.draft(action).map(|draft| draft.outcome)
    }

    /// Carries an action out now, between two ticks, unless [`World::query`] refuses it.
    pub fn execute(&mut self, action: &Action) -> Result<Outcome> {
        let (outcome, commit) = self.draft(action)?.finish();
        commit(self);
        self.streets.take();
        self.park.general.random = self.random.0;
        Ok(outcome)
    }

    /// Queues an action for the start of a tick, after those already queued for it. It is dropped if it is refused then.
    pub fn schedule(&mut self, timed: Timed) {
        let waiting = &mut self.actions.waiting;
        waiting.insert(waiting.partition_point(|other| other.tick <= timed.tick), timed);
    }

    /// Finishes the jobs that would take several ticks, without letting time pass.
    pub fn settle(&mut self) {
        while !self.actions.replacements.is_empty() {
            objects::go_on_replacing(self);
        }
    }

    /// Shows `look` the park with the elements that an action would add as ghosts, and takes them away again. Gives
    /// `look` the tiles that have them, which are none if the action is refused.
    pub fn with_ghost<T>(&mut self, action: &Action, look: impl FnOnce(&World, &[TileXy]) -> T) -> T {
        let tiles = self.draft(action).map(Draft::into_tiles).unwrap_or_default();
        let mut real = Vec::new();
        for (place, planned) in tiles {
            let old = self.park.map.tile(place).to_vec();
            let is_new = |element: &&Element| !old.iter().any(|old| draft::is_same_thing(old, element));
            planned
                .iter()
                .filter(is_new)
                .for_each(|&(mut ghost)| _ = self.park.map.insert(place, *ghost.set_ghost(true)));
            real.push((place, old));
        }
        let seen = look(self, &real.iter().map(|tile| tile.0).collect::<Vec<_>>());
        real.into_iter().for_each(|(place, elements)| _ = self.park.map.set_tile(place, &elements));
        seen
    }
}

pub(crate) fn run(world: &mut World) {
    while world.actions.waiting.first().is_some_and(|timed| timed.tick <= world.ticks()) {
        let timed = world.actions.waiting.remove(0);
        let _refused = world.execute(&timed.action);
    }
    objects::go_on_replacing(world);
}
