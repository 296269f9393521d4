//! What speeds a train up and slows it down: gravity, drag, its motor, and the devices in the track.

use parkforge_park::VehicleFlags;
use parkforge_rides::{RideTypeFlags, TrackType};

use super::lane::Lane;
use super::motion::UNIT_SPEED;
use super::network::{Device, Node};
use super::run::Run;

/// The ticks for which a holding brake keeps a train at the brink.
const HOLD_TICKS: i8 = 90;

/// A golfer crosses a hole this many times slower than they walk, which stands for playing it.
const PLAYING_SLOWDOWN: i64 = 3;

impl Run<'_, '_> {
    /// The force with which a device replaces gravity on a car, if it acts.
    pub fn device_force(&mut self, index: usize, node: &Node, forwards: bool, velocity: i32) -> Option<i32> {
        let power = self.info.power;
        let car = &self.on.vehicles[index];
        let setting = i32::from(car.brake_speed) * UNIT_SPEED;
        let launches = self.info.has(RideTypeFlags::HAS_LSM_BEHAVIOUR_ON_FLAT);
        match (node.device, forwards) {
            (Device::Brake, _) => {
                // Brakes that lead up to an open block brake let a train through at that one's speed.
                let open = node.block_ahead.is_some_and(|block| !self.on.locks[block.index()]);
                let limit = if open { setting.max(i32::from(car.block_brake_speed) * UNIT_SPEED) } else { setting };
                let too_fast = if forwards { velocity > limit && self.brakes_work() } else { velocity < -limit };
                too_fast.then_some(-16 * velocity)
            }
            (Device::Booster, true) => {
                let aim = i32::from(car.brake_speed) * i32::from(power.booster_speed_halves) / 2 * UNIT_SPEED;
                (velocity < aim).then_some(i32::from(power.booster) << 16)
            }
            (Device::Straight, true) if launches => Some(i32::from(power.lift) << 16),
            (Device::Straight, false) if launches => (velocity < -8 * UNIT_SPEED).then_some(-2 * velocity),
            (Device::PoweredLift, true) => Some(i32::from(power.lift) << 16),
            (Device::Transfer, true) if velocity >= 4 * UNIT_SPEED => Some(-8 * velocity),
            (Device::Transfer, true) => (velocity < 2 * UNIT_SPEED).then_some(5 << 16),
            (Device::HoldingBrake, true) if index == self.train.head => {
                let head = self.head_mut();
                if head.flags.has(VehicleFlags::STOPPED_ON_HOLDING_BRAKE) || head.track_progress < 8 {
                    return None;
                }
                if head.track_progress >= 24 {
                    head.flags.insert(VehicleFlags::STOPPED_ON_HOLDING_BRAKE);
                    head.vertical_drop_countdown = HOLD_TICKS;
                }
                Some(-16 * velocity)
            }
            _ => None,
        }
    }

    /// The change of velocity in the next tick, from the mean `pull` on the cars and their whole `mass`.
    pub fn acceleration(&self, pull: i64, mass: i64) -> i32 {
        let head = self.head();
        let velocity = i64::from(head.velocity);
        let unit = i64::from(UNIT_SPEED);
        let air = (((velocity >> 8) * (velocity >> 8).abs()) >> 4) / mass;
        let coasting = pull * 21 / 512 - velocity / 4096 - air;

        let freewheels =
            self.model.is_powered_ride_with_unrestricted_gravity && velocity > i64::from(head.powered_speed) << 14;
        let mut total = if self.model.is_powered && !freewheels {
            self.driven(coasting, mass)
        } else if (-500..=0).contains(&coasting) && (0..=unit / 2).contains(&velocity) {
            // On the level a train never quite comes to rest.
            coasting + 400
        } else {
            coasting
        };

        let kind = head.piece.track_type();
        let splashing = kind == TrackType::WATER_SPLASH && (48..=128).contains(&head.track_progress);
        let afloat = self.object.play_splash_sound_slide && kind.is_covered() && velocity > 2 * unit;
        if splashing || afloat {
            total -= velocity >> 6;
        }
        total.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// A motor pulls in proportion to how far the train is from its cruising speed.
    fn driven(&self, coasting: i64, mass: i64) -> i64 {
        let head = self.head();
        let (velocity, full) = (i64::from(head.velocity), i64::from(head.powered_speed));
        let speed = match (head.piece.track_type(), Lane(head.subposition)) {
            (TrackType::LEFT_QUARTER_TURN_1_TILE, Lane::LEFT) | (TrackType::RIGHT_QUARTER_TURN_1_TILE, Lane::RIGHT) => {
                full / 2
            }
            (TrackType::LEFT_QUARTER_TURN_1_TILE | TrackType::RIGHT_QUARTER_TURN_1_TILE, _) => full - full / 4,
            _ => full,
        };
        let mut cruise = if head.flags.has(VehicleFlags::POWERED_IN_REVERSE) { -speed << 14 } else { speed << 14 };
        if head.piece.track_type().is_golf_hole() {
            cruise /= PLAYING_SLOWDOWN;
        }
        let gearing = if self.model.is_lift { 4 } else { 1 };
        let mut thrust =
            (cruise - velocity) * 2 * i64::from(head.powered_acceleration) / (speed * mass / 4).max(1) * gearing;
        // A strong motor on a light car would overshoot further each tick.
        thrust = thrust.clamp(-(cruise - velocity).abs(), (cruise - velocity).abs());
        if self.model.is_water_ride {
            if head.pitch != 0 {
                return coasting + thrust.max(0);
            }
            // Water holds a boat back far less than a motor would.
            thrust = if thrust < 0 { thrust >> 4 } else { thrust };
        }
        if velocity.abs() <= UNIT_SPEED.into() { thrust } else { coasting + thrust }
    }
}
