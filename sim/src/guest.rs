//! The park's visitors.

mod arrival;
mod choice;
mod items;
mod needs;
mod queue;
mod riding;
mod shopping;
mod strolling;

pub(crate) use arrival::{admit, arrive};
pub use items::default_price;
use parkforge_park::{EntityId, Guest, PeepState, Ride, RideId, RideStage, Thought, ThoughtKind};

use crate::World;
use crate::walking::Walker;

/// A guest's needs are looked after once in this many ticks.
const STAGGER: u32 = 128;

/// One guest, with the world and the other guests.
struct Visit<'a> {
    world: &'a mut World,
    guest: &'a mut Guest,
    before: &'a mut [Guest],
    after: &'a mut [Guest],
    /// The guest has left the map.
    is_gone: bool,
}

pub(crate) fn update(world: &mut World) {
    let mut guests = std::mem::take(&mut world.park.entities.guests);
    let (ticks, mut gone) = (world.ticks(), smallvec::SmallVec::<[EntityId; 32]>::new());
    for index in 0..guests.len() {
        let guest = &mut guests[index];
        // By id, so that a guest's turn does not move when others come and go.
        let turn = ticks.wrapping_sub(guest.id.0.into());
        let (is_slow_turn, is_due) =
            (turn.is_multiple_of(STAGGER), guest.state != PeepState::ON_RIDE && guest.is_due());
        if !is_slow_turn && !is_due {
            continue;
        }
        let (before, rest) = guests.split_at_mut(index);
        let Some((guest, after)) = rest.split_first_mut() else { break };
        let (id, tile) = (guest.id, guest.position.xy().tile());
        world.busy = id;
        let mut visit = Visit { world, guest, before, after, is_gone: false };
        if is_slow_turn {
            visit.tend_needs(turn / STAGGER);
        }
        if is_due {
            visit.step();
        }
        if visit.is_gone {
            gone.push(id);
        } else if guest.position.xy().tile() != tile {
            world.pool.guests.place(id, guest.position);
        }
    }
    world.park.entities.guests = guests;
    if !gone.is_empty() {
        world.despawn_where(|guest: &mut Guest| gone.binary_search(&guest.id).is_ok());
    }
}

impl Visit<'_> {
    fn step(&mut self) {
        match self.guest.state {
            PeepState::WALKING | PeepState::ENTERING_PARK | PeepState::LEAVING_PARK => self.stroll(),
            PeepState::QUEUING => self.queue(),
            PeepState::QUEUING_FRONT => self.wait_at_front(),
            PeepState::ENTERING_RIDE => self.go_in(),
            PeepState::LEAVING_RIDE => self.come_out(),
            PeepState::BUYING => self.buy(),
            PeepState::SITTING | PeepState::WATCHING => self.linger(),
            _ => self.find_feet(),
        }
    }

    fn other(&mut self, id: EntityId) -> Option<&mut Guest> {
        let index = self.world.pool.index(id);
        let other = match index.checked_sub(self.before.len() + 1) {
            Some(later) => self.after.get_mut(later),
            None => self.before.get_mut(index),
        };
        other.filter(|other| other.id == id)
    }

    fn ride(&mut self) -> Option<&mut Ride> {
        self.world.park.ride_mut(self.guest.current_ride)
    }

    fn enter(&mut self, state: PeepState, stage: RideStage) {
        (self.guest.state, self.guest.sub_state) = (state, stage.0);
    }

    /// Puts a thought first, in place of an older copy or of the oldest.
    fn think(&mut self, kind: ThoughtKind, about: RideId) {
        let thoughts = &mut self.guest.thoughts;
        let old = thoughts.iter().position(|thought| (thought.kind, thought.subject) == (kind, about.0));
        thoughts[..=old.unwrap_or(4)].rotate_right(1);
        thoughts[0] = Thought { kind, subject: about.0, freshness: 0, fresh_timeout: 0 };
    }

    fn cheer(&mut self, by: i8) {
        self.guest.happiness_target = self.guest.happiness_target.saturating_add_signed(by);
    }
}

/// Tells a rider to get out. The guest lowers the car's count and mass on doing so.
pub(crate) fn unload(world: &mut World, id: EntityId) {
    if let Some(guest) = world.entity_mut::<Guest>(id) {
        (guest.state, guest.sub_state) = (PeepState::LEAVING_RIDE, RideStage::LEAVE_VEHICLE.0);
    }
}
