//! Block sections as locks. Each belongs to the piece that ends the section before it: a train whose tail leaves that
//! piece takes the lock, and frees the one behind. A head that finds a lock taken stops there.

use parkforge_park::{RideFlags, VehicleStatus as Status};
use parkforge_rides::TrackType;

use super::motion::UNIT_SPEED;
use super::network::{Node, NodeId};
use super::run::{Effect, Run};

/// The least speed at which an open block brake sends a train on.
const RELEASE_SPEED: i32 = 0x20364;

/// The step of a block brake at which a cable lift's catch car takes hold of a train.
const CATCH_STEP: u16 = 18;

impl Run<'_, '_> {
    /// The tail has left `end`.
    pub fn pass_block(&mut self, end: &Node) {
        self.lock(end.id, true);
        if let Some(behind) = self.on.network.block_before(end.id) {
            self.lock(behind.id, false);
        }
    }

    pub fn lock(&mut self, end: NodeId, taken: bool) {
        if std::mem::replace(&mut self.on.locks[end.index()], taken) != taken {
            self.on.effects.push(Effect::Lock(end));
        }
    }

    /// Lets the piece under the head stop the train or set its speed, if a section ends there. Stations have signals.
    pub fn obey_block(&mut self) {
        let Some(node) = self.node().filter(|node| node.ends_block && !node.is_station) else { return };
        if self.is_catch_car() {
            return;
        }
        let barred = self.ride.mode.is_block_sectioned() && self.on.locks[node.id.index()];
        let (velocity, limit) =
            (self.head().velocity, (i32::from(self.head().brake_speed) - 2) * UNIT_SPEED + RELEASE_SPEED);
        if node.kind() == TrackType::BLOCK_BRAKES && self.faces_cable(node) {
            self.line_up_for_cable(barred);
        } else if barred {
            self.set_speed(if velocity <= 2 * UNIT_SPEED { 0 } else { velocity - velocity / 8 });
        } else if node.kind().is_block_brakes() && (0..=RELEASE_SPEED).contains(&velocity) {
            self.set_speed(RELEASE_SPEED);
        } else if node.kind().is_block_brakes() && velocity > limit.max(RELEASE_SPEED) {
            self.set_speed(velocity - velocity / 16);
        }
    }

    /// Whether a working cable lift starts right after `node`.
    pub fn faces_cable(&self, node: &Node) -> bool {
        self.ride.flags.has(RideFlags::CABLE_LIFT) && node.onward.is_some_and(|next| self.on.network[next].cable)
    }

    fn line_up_for_cable(&mut self, barred: bool) {
        let head = self.head();
        if head.status == Status::TRAVELLING_CABLE_LIFT {
            return;
        }
        if head.track_progress < CATCH_STEP {
            self.set_speed(RELEASE_SPEED.max(head.velocity - head.velocity / 8));
        } else {
            self.halt();
            if !barred {
                self.head_mut().status = Status::WAITING_FOR_CABLE_LIFT;
            }
        }
    }
}
