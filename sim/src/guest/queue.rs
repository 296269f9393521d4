//! Queues: each guest knows the one ahead, and a station knows the last.

use parkforge_park::{
    EntityId, Entrance, PeepState, RideFlags, RideId, RideStage, RideStatus, Station, StationId, ThoughtKind,
};

use super::Visit;
use crate::walking::Walker;

/// How close guests stand, in world units.
const SPACING: i32 = 7;

impl Visit<'_> {
    pub fn station(&mut self) -> Option<&mut Station> {
        let index = self.guest.current_station.get()?.index();
        Some(&mut self.ride()?.stations[index])
    }

    /// How far the guest is from another, if they are on one level.
    fn gap_to(&mut self, other: EntityId) -> Option<i32> {
        let here = self.guest.position;
        let apart = self.other(other).filter(|other| !other.position.is_none())?.position - here;
        let (x, y) = (apart.x.abs(), apart.y.abs());
        (apart.z.abs() <= 10).then_some(x.max(y) + x.min(y) / 2)
    }

    /// Joins a ride's queue, if it has room and the guest wants to. Without a queue line there is room for one.
    pub fn join_queue(&mut self, id: RideId, station: StationId, has_line: bool) -> bool {
        let is_decided = std::mem::replace(&mut self.guest.interaction_ride, id) == id;
        let Some(index) = self.world.park.ride_index(id).filter(|_| !is_decided && !station.is_none()) else {
            return false;
        };
        let last = self.world.park.rides[index].stations[station.index()].last_in_queue;
        let is_full =
            if has_line { self.gap_to(last).is_some_and(|gap| gap <= 13) } else { self.other(last).is_some() };
        self.world.park.rides[index].flags.set(RideFlags::QUEUE_FULL, is_full);
        if is_full {
            (self.guest.previous_ride, self.guest.previous_ride_timeout) = (id, 0);
            self.guest.heading_to_ride =
                if self.guest.heading_to_ride == id { RideId::NONE } else { self.guest.heading_to_ride };
        }
        if is_full || !self.wants(id) {
            return false;
        }
        let line = &mut self.world.park.rides[index].stations[station.index()];
        (line.last_in_queue, line.queue_length) = (self.guest.id, line.queue_length.saturating_add(1));
        let guest = &mut *self.guest;
        (guest.current_ride, guest.current_station, guest.next_in_queue) = (id, station, last);
        (guest.history.time_in_queue, guest.days_in_queue) = (0, 0);
        self.enter(PeepState::QUEUING, RideStage::IN_QUEUE);
        true
    }

    /// Takes the guest out of the line, to walk on.
    pub fn leave_queue(&mut self) {
        let (id, ahead) = (self.guest.id, std::mem::replace(&mut self.guest.next_in_queue, EntityId::NONE));
        self.enter(PeepState::WALKING, RideStage(0));
        let Some(station) = self.station() else { return };
        station.queue_length = station.queue_length.saturating_sub(1);
        let mut behind = station.last_in_queue;
        if behind == id {
            station.last_in_queue = ahead;
            return;
        }
        // A hacked line may be a loop.
        for _ in 0..self.before.len() + self.after.len() {
            let Some(other) = self.other(behind) else { return };
            behind = other.next_in_queue;
            if behind == id {
                other.next_in_queue = ahead;
                return;
            }
        }
    }

    pub fn queue(&mut self) {
        let waited = self.guest.history.time_in_queue.saturating_add(1);
        self.guest.history.time_in_queue = waited;
        let is_fed_up = waited >= 4300 && self.guest.happiness <= 65 && self.world.random.one_in(30);
        // Looking the ride up costs more than all the rest of a step.
        let is_closed = waited.is_multiple_of(8) && self.ride().is_none_or(|ride| ride.status != RideStatus::OPEN);
        if is_fed_up || is_closed {
            self.think(ThoughtKind::QUEUING_AGES, self.guest.current_ride);
            self.leave_queue();
            return self.guest.turn_back();
        }
        if self.gap_to(self.guest.next_in_queue).is_none_or(|gap| gap > SPACING) {
            self.stroll();
        }
    }

    pub fn reach_entrance(&mut self, entrance: &Entrance) {
        let is_queuing = self.guest.state == PeepState::QUEUING && self.guest.current_ride == entrance.ride();
        if !is_queuing
            && (self.guest.state != PeepState::WALKING || !self.join_queue(entrance.ride(), entrance.station(), false))
        {
            return self.guest.turn_back();
        }
        self.guest.current_station = entrance.station();
        self.enter(PeepState::QUEUING_FRONT, RideStage::AT_ENTRANCE);
    }
}
