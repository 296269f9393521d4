//! Wear, breakdowns and inspections.

use parkforge_park::{Cheat, MechanicStatus, Ride, RideFlags, RideId, RideStatus, VehicleFlags};
use parkforge_parkobj::Ride as RideObject;
use parkforge_rides::Breakdown;

use super::run::Effect;
use crate::World;

/// A new ride's reliability, in 256ths of a percent.
const SOUND: u16 = (100 << 8) | 0xFF;
/// How likely each breakdown is, by its number. Brakes fail only on old, neglected rides.
const WEIGHTS: [u32; 8] = [25, 12, 10, 13, 10, 6, 3, 3];
const INSPECTION_MINUTES: [u8; 6] = [10, 20, 30, 45, 60, 120];
pub(super) const OUT_OF_ORDER: RideFlags =
    RideFlags(RideFlags::BREAKDOWN_PENDING.0 | RideFlags::BROKEN_DOWN.0 | RideFlags::CRASHED.0);

/// A pending breakdown comes to light.
pub(super) fn declare(ride: &mut Ride, effects: &mut Vec<Effect>) {
    ride.flags.insert(RideFlags::BROKEN_DOWN);
    ride.breakdown = ride.pending_breakdown;
    effects.push(Effect::BrokeDown(ride.id));
}

fn send_for_mechanic(ride: &mut Ride) {
    let station = ride.built_stations().find(|(_, station)| !station.exit.is_none()).map(|(id, _)| id);
    (ride.mechanic_status, ride.inspection_station) = (MechanicStatus::CALLING, station.unwrap_or_default());
}

pub(super) fn update(world: &mut World, index: usize) {
    let (ticks, ride) = (world.ticks(), &mut world.park.rides[index]);
    let is_sudden = matches!(
        ride.pending_breakdown,
        Breakdown::SAFETY_CUT_OUT | Breakdown::BRAKES_FAILURE | Breakdown::CONTROL_FAILURE
    );
    if is_sudden && ride.flags.has(RideFlags::BREAKDOWN_PENDING) && !ride.flags.has(RideFlags::BROKEN_DOWN) {
        send_for_mechanic(ride);
        declare(ride, &mut world.rides.effects);
    }
    if ticks.is_multiple_of(2048) {
        ride.last_inspection = ride.last_inspection.saturating_add(1);
        let is_due = INSPECTION_MINUTES
            .get(usize::from(ride.inspection_interval.0))
            .is_some_and(|&due| ride.last_inspection >= due);
        if is_due
            && ride.ride_type.info().breakdowns.0 != 0
            && !ride.flags.has(OUT_OF_ORDER | RideFlags::DUE_INSPECTION)
        {
            ride.flags.insert(RideFlags::DUE_INSPECTION);
            send_for_mechanic(ride);
        }
    }
    if !ticks.is_multiple_of(256) {
        return;
    }
    ride.downtime_history[0] =
        ride.downtime_history[0].saturating_add(ride.flags.has(RideFlags::BROKEN_DOWN | RideFlags::CRASHED).into());
    if ticks.is_multiple_of(8192) {
        ride.downtime = (ride.downtime_history.iter().map(|&time| u32::from(time)).sum::<u32>() / 2).min(100) as u8;
        ride.downtime_history.rotate_right(1);
        ride.downtime_history[0] = 0;
    }
    if !ride.flags.has(OUT_OF_ORDER) && ride.status != RideStatus::CLOSED {
        wear(world, index);
    }
}

fn wear(world: &mut World, index: usize) {
    let (never, sound_brakes) =
        (world.cheat(Cheat::DISABLE_ALL_BREAKDOWNS), world.cheat(Cheat::DISABLE_BRAKES_FAILURE));
    let ride = &mut world.park.rides[index];
    let possible = ride.ride_type.info().breakdowns;
    if possible.0 == 0
        || world.objects.properties::<RideObject>(ride.object.index()).is_none_or(|object| object.disable_breakdown)
    {
        return ride.set_reliability(SOUND);
    }
    let months = super::age(ride, world.park.general.date);
    let wear = u16::from(ride.unreliability_factor);
    let of_age = [0, wear / 8, wear / 4, wear / 2, wear / 2, wear, wear, wear]
        .get(months as usize / 8)
        .copied()
        .unwrap_or(2 * wear);
    ride.set_reliability(ride.reliability().saturating_sub(wear + of_age));
    let unlucky = world.random.bits() & 0x2F_FFFF <= 1 + u32::from(SOUND.saturating_sub(ride.reliability()));
    if never || !(unlucky || ride.reliability() == 0) {
        return;
    }
    let weight = |number: u8| if possible.contains(Breakdown(number)) { WEIGHTS[usize::from(number)] } else { 0 };
    let mut draw = world.random.below((0..8).map(weight).sum());
    let Some(breakdown) =
        (0..8).find(|&number| draw.checked_sub(weight(number)).map(|rest| draw = rest).is_none()).map(Breakdown)
    else {
        return;
    };
    let brakes_hold = sound_brakes
        || months < 16
        || ride.reliability_percent > 50
        || (ride.mode.is_block_sectioned() && ride.train_count != 1);
    if breakdown != Breakdown::BRAKES_FAILURE || !brakes_hold {
        let id = ride.id;
        break_down(world, id, breakdown);
    }
}

/// Makes a ride fail. A fault of a train shows when that next uses its station.
pub fn break_down(world: &mut World, id: RideId, breakdown: Breakdown) {
    let luck = world.random.bits();
    let Some(ride) = world.park.ride_mut(id) else { return };
    ride.flags.remove(RideFlags::DUE_INSPECTION);
    ride.flags.insert(RideFlags::BREAKDOWN_PENDING);
    (ride.pending_breakdown, ride.mechanic_status) = (breakdown, MechanicStatus::UNDEFINED);
    (ride.broken_train, ride.broken_car) = ((luck % u32::from(ride.train_count.max(1))) as u8, 0);
    let head = ride.trains[ride.broken_train.into()];
    if let Some(car) = world.entity_mut::<parkforge_park::Vehicle>(head) {
        car.flags.set(VehicleFlags::TRAIN_BROKEN, breakdown == Breakdown::VEHICLE_MALFUNCTION);
        car.flags.set(
            VehicleFlags::CAR_BROKEN,
            (Breakdown::RESTRAINTS_STUCK_CLOSED..=Breakdown::DOORS_STUCK_OPEN).contains(&breakdown),
        );
    }
}

/// A mechanic is done: the ride works, and gains `share` 512ths of the reliability that it had lost.
pub(crate) fn mend(world: &mut World, id: RideId, share: u8) {
    let Some(ride) = world.park.ride_mut(id) else { return };
    ride.flags.remove(RideFlags::BREAKDOWN_PENDING | RideFlags::BROKEN_DOWN | RideFlags::DUE_INSPECTION);
    (ride.mechanic_status, ride.last_inspection) = (MechanicStatus::UNDEFINED, 0);
    let lost = u16::from(100u8.saturating_sub(ride.reliability_percent));
    ride.set_reliability(ride.reliability().saturating_add(lost * u16::from(share / 2)).min(SOUND));
    for car in world.park.entities.vehicles.iter_mut().filter(|car| car.ride == id) {
        car.flags
            .remove(VehicleFlags::STOPPED_BY_SAFETY_CUT_OUT | VehicleFlags::CAR_BROKEN | VehicleFlags::TRAIN_BROKEN);
    }
}
