//! Running the park's rides: their trains and signals each tick, and opening and closing them.

use parkforge_park::{Cheat, Element, Guest, NewsKind, Ride, RideFlags, RideId, RideStatus, Vehicle};
use parkforge_parkobj::Ride as RideObject;
use parkforge_rides::{Mode, RideTypeFlags};

use super::run::{CrashCause, Effect, Railway};
use super::{Indexes, breakdown, signals, trains, trial};
use crate::{Crash, Event, World, guest};

/// Gives `task` the railway, the rides, and the id to name if it fails.
fn on_railway(world: &mut World, task: impl FnOnce(&mut Railway, &mut [Ride], &mut parkforge_park::EntityId)) {
    let World { park, objects, random, busy, rides: Indexes { network, fleet, nodes, locks, effects }, .. } = world;
    let (map, tick, vehicles) = (&park.map, park.general.ticks, &mut park.entities.vehicles[..]);
    task(
        &mut Railway { network, fleet, map, objects, tick, vehicles, nodes, locks, random, effects },
        &mut park.rides,
        busy,
    );
    let mut effects = std::mem::take(&mut world.rides.effects);
    effects.drain(..).for_each(|effect| carry_out(world, effect));
    world.rides.effects = effects;
}

pub(crate) fn update_vehicles(world: &mut World) {
    on_railway(world, |on, rides, busy| {
        for ride in rides.iter_mut().filter(|ride| ride.flags.has(RideFlags::ON_TRACK)) {
            on.each_train(ride, |run| {
                *busy = run.head().id;
                run.tick();
            });
            on.set_signals(ride);
        }
        signals::release_synchronised(rides, on.vehicles, on.fleet, on.network);
    });
}

fn carry_out(world: &mut World, effect: Effect) {
    let mut tell = |ride: RideId, what: &str| {
        let name = world.park.ride(ride).map(super::name).unwrap_or_default();
        world.announce(NewsKind::RIDE, ride.0.into(), format!("{name} {what}"));
    };
    match effect {
        Effect::BrokeDown(ride) => tell(ride, "has broken down"),
        Effect::Stalled(ride) => tell(ride, "has a train that is stuck"),
        Effect::Crashed { ride, cause, car, deaths } => {
            tell(ride, "has crashed");
            let penalty = &mut world.park.business.casualty_penalty;
            *penalty = if deaths > 0 && *penalty < 500 { *penalty + 200 } else { *penalty };
            let riders = world.park.ride_mut(ride).map(|ride| &mut ride.riders);
            riders.into_iter().for_each(|riders| *riders = riders.saturating_sub(deaths));
            let into = if cause == CrashCause::Collided { Crash::Vehicle } else { Crash::Land };
            world.events.push(Event::VehicleCrashed { vehicle: car, ride, into });
        }
        Effect::Unload(id) => guest::unload(world, id),
        Effect::Kill(id) => {
            let inside = &mut world.park.business.guests_in_park;
            *inside = inside.saturating_sub(1);
            world.despawn::<Guest>(id);
        }
        Effect::Lock(end) => {
            let taken = world.rides.locks[end.index()];
            world.rides.network[end]
                .element_mut(&mut world.park.map)
                .into_iter()
                .for_each(|track| _ = track.set_brake_closed(taken));
        }
        Effect::Crossing(piece, barred) => {
            let node = &world.rides.network[piece];
            let paths = world.park.map.tile_mut(node.tile()).iter_mut().filter_map(Element::as_path_mut);
            paths.filter(|path| path.base_z() == node.placed.origin[2]).for_each(|path| _ = path.set_blocked(barred));
        }
    }
}

pub(crate) fn update_rides(world: &mut World) {
    /// Customers are counted in spans of this many ticks.
    const SPAN: u16 = 960;
    for index in 0..world.park.rides.len() {
        let ride = &mut world.park.rides[index];
        ride.vehicle_change_timeout = ride.vehicle_change_timeout.saturating_sub(1);
        ride.customers_timeout = ride.customers_timeout.saturating_add(1);
        if ride.customers_timeout >= SPAN {
            ride.customer_history.rotate_right(1);
            (ride.customer_history[0], ride.customers_timeout) = (std::mem::take(&mut ride.current_customers), 0);
            let an_hour = 12 * ride.customer_history.iter().map(|&count| i64::from(count)).sum::<i64>();
            ride.income_per_hour = ride.prices[0] * an_hour;
            ride.profit = ride.upkeep_cost.get().map_or(ride.profit, |upkeep| ride.income_per_hour - upkeep * 16);
        }
        breakdown::update(world, index);
    }
}

/// Why a ride cannot be tested or opened.
pub(crate) fn why_not(world: &World, ride: &Ride, status: RideStatus) -> Option<&'static str> {
    let (info, network) = (ride.ride_type.info(), &world.rides.network);
    let start = network.first_start(ride);
    let stations = || ride.built_stations().map(|(_, station)| station);
    let has_vehicles = !info.has(RideTypeFlags::NO_VEHICLES | RideTypeFlags::IS_SHOP_OR_FACILITY);
    let cars = usize::from(ride.proposed_train_count) * usize::from(ride.proposed_cars_per_train.max(1));
    Some(match world.objects.properties::<RideObject>(ride.object.index()) {
        _ if status == RideStatus::CLOSED => return None,
        None => "its object is missing",
        _ if stations().next().is_none() || (has_vehicles && start.is_none()) => "it has no station",
        _ if info.has(RideTypeFlags::IS_SHOP_OR_FACILITY) => return None,
        _ if stations().all(|station| station.entrance.is_none()) => "it has no entrance",
        _ if stations().all(|station| station.exit.is_none()) => "it has no exit",
        _ if !has_vehicles => return None,
        _ if trial::needs_circuit(ride.mode) && start.is_some_and(|start| !network.is_circuit(start.id)) => {
            "its track is not a closed circuit"
        }
        _ if ride.mode == Mode::STATION_TO_STATION && ride.station_count < 2 => "it needs a station at each end",
        Some(object) if object.cars.is_empty() => "its object has no cars",
        _ if !ride.flags.has(RideFlags::ON_TRACK) && world.free_entities() < cars + 5 => {
            "the park has no room for more vehicles"
        }
        _ => return None,
    })
}

/// Changes the status of a ride for which [`why_not`] has no reason.
pub(crate) fn set_status(world: &mut World, id: RideId, status: RideStatus) {
    let Some(index) = world.park.ride_index(id) else { return };
    let ride = &world.park.rides[index];
    // As in the game, closing a second time clears the track, and so does starting again after a crash.
    if ride.flags.has(RideFlags::CRASHED) || (status == RideStatus::CLOSED && ride.status == status) {
        clear(world, id);
    }
    let (unlimited, objects) = (world.cheat(Cheat::DISABLE_TRAIN_LENGTH_LIMIT), &world.objects);
    let mut ride = world.park.rides[index].clone();
    ride.status = status;
    ride.flags.remove(RideFlags::PASS_STATION_NO_STOPPING);
    ride.flags
        .set(RideFlags::EVER_BEEN_OPENED, ride.flags.has(RideFlags::EVER_BEEN_OPENED) || status == RideStatus::OPEN);
    let needs_trains = !ride.ride_type.info().has(RideTypeFlags::NO_VEHICLES | RideTypeFlags::IS_SHOP_OR_FACILITY);
    let is_new = needs_trains && status != RideStatus::CLOSED && !ride.flags.has(RideFlags::ON_TRACK);
    let cars = objects.properties::<RideObject>(ride.object.index()).filter(|_| is_new).and_then(|object| {
        trains::count(&mut ride, object, &world.rides.network, unlimited);
        trains::build(&mut ride, object, &world.rides.network, world.pool.free_ids())
    });
    world.park.rides[index] = ride;
    if let Some(cars) = cars {
        cars.into_iter().for_each(|car| _ = world.spawn::<Vehicle>(|_| car));
        world.rides.vehicles_changed(&world.park);
        on_railway(world, |on, rides, _| on.launch(&mut rides[index]));
    }
}

/// Closes a ride and takes its trains and guests off.
pub(crate) fn clear(world: &mut World, id: RideId) {
    let is_in_use =
        |ride: &Ride| ride.status != RideStatus::CLOSED || ride.flags.has(RideFlags::ON_TRACK) || ride.riders > 0;
    if !world.park.ride(id).is_some_and(is_in_use) {
        return;
    }
    world.park.clear_ride(id);
    for node in world.rides.network.nodes().iter().filter(|node| node.ride == id && node.ends_block) {
        world.rides.locks[node.id.index()] = false;
        node.element_mut(&mut world.park.map).into_iter().for_each(|track| _ = track.set_brake_closed(false));
    }
    world.pool = crate::pool::Pool::new(&world.park);
    world.rides.vehicles_changed(&world.park);
}
