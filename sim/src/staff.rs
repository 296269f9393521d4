//! The park's employees: handymen sweep, mechanics inspect and repair, and the others walk their beat.

use parkforge_park::*;

use crate::terrain::{has_rights, path_at};
use crate::walking::{Ground, Walker, any_way, beyond, directions, ground, onward};
use crate::wayfinding::Search;
use crate::{World, ride};

/// The steps that a repair and an inspection take.
const REPAIR_STEPS: u16 = 220;
const INSPECTION_STEPS: u16 = 120;
/// The steps after which a mechanic who has not arrived hands the call back.
const PATIENCE: u16 = 2500;

/// Someone standing at a place, with no plans.
pub(crate) fn new_peep(position: WorldXyz, animations: Option<Slot>) -> Peep {
    Peep {
        body: Body { position, sprite_width: 8, sprite_above: 16, sprite_below: 5, ..Body::default() },
        next: position.xy().tile().world().at(position.z),
        animation_object: animations.unwrap_or_default(),
        action: PeepAction::WALKING,
        current_ride: RideId::NONE,
        interaction_ride: RideId::NONE,
        goal: TileXyzd::NONE,
        junctions: [TileXyzd::NONE; 4],
        ..Peep::default()
    }
}

fn patrols(staff: &Staff, tile: TileXy) -> bool {
    staff.patrol_area.is_empty() || staff.patrol_area.contains(&tile)
}

fn is_on_call(staff: &Staff) -> bool {
    matches!(
        staff.state,
        PeepState::ANSWERING | PeepState::HEADING_TO_INSPECTION | PeepState::FIXING | PeepState::INSPECTING
    )
}

/// Where a mechanic gets into a ride.
fn door(ride: &Ride) -> Option<TileXyzd> {
    let station = &ride.stations[ride.inspection_station.index()];
    station.exit.get().or(station.entrance.get())
}

pub(crate) fn update(world: &mut World) {
    let mut staff = std::mem::take(&mut world.park.entities.staff);
    if world.ticks().is_multiple_of(16) {
        world.park.rides.iter_mut().for_each(|ride| dispatch(ride, &mut staff));
    }
    for employee in &mut staff {
        if employee.is_due() {
            world.busy = employee.id;
            step(world, employee);
        }
    }
    world.park.entities.staff = staff;
}

/// Sends the nearest free mechanic whose beat has the ride's door.
fn dispatch(ride: &mut Ride, staff: &mut [Staff]) {
    let is_broken = ride.flags.has(RideFlags::BROKEN_DOWN);
    let Some(door) = (is_broken || ride.flags.has(RideFlags::DUE_INSPECTION)).then(|| door(ride)).flatten() else {
        return;
    };
    if staff.iter().any(|one| one.id == ride.mechanic && one.current_ride == ride.id && is_on_call(one)) {
        return;
    }
    let orders = if is_broken { StaffOrders::FIX_RIDES } else { StaffOrders::INSPECT_RIDES };
    let is_free = |one: &&mut Staff| {
        let may_be_called =
            one.state == PeepState::PATROLLING || (is_broken && one.state == PeepState::HEADING_TO_INSPECTION);
        one.kind == StaffKind::MECHANIC && may_be_called && one.orders.has(orders) && patrols(one, door.xy())
    };
    let distance = |one: &&mut Staff| (one.position.x / 32 - door.x).abs() + (one.position.y / 32 - door.y).abs();
    ride.mechanic_status = MechanicStatus::CALLING;
    if let Some(mechanic) = staff.iter_mut().filter(is_free).min_by_key(distance) {
        mechanic.state = if is_broken { PeepState::ANSWERING } else { PeepState::HEADING_TO_INSPECTION };
        (mechanic.current_ride, mechanic.current_station, mechanic.time_since_call) =
            (ride.id, ride.inspection_station, 0);
        (mechanic.sub_state, ride.mechanic, ride.mechanic_status) = (2, mechanic.id, MechanicStatus::HEADING);
    }
}

fn step(world: &mut World, staff: &mut Staff) {
    if is_on_call(staff) {
        staff.time_since_call = staff.time_since_call.saturating_add(1);
        let is_wanted = |ride: &Ride| {
            ride.mechanic == staff.id && ride.flags.has(RideFlags::BROKEN_DOWN | RideFlags::DUE_INSPECTION)
        };
        if staff.time_since_call > PATIENCE || !world.park.ride(staff.current_ride).is_some_and(is_wanted) {
            staff.state = PeepState::FALLING;
        }
    }
    let map = &world.park.map;
    match staff.state {
        PeepState::FIXING | PeepState::INSPECTING => {
            let is_repair = staff.state == PeepState::FIXING;
            if staff.time_since_call >= if is_repair { REPAIR_STEPS } else { INSPECTION_STEPS } {
                let done = if is_repair { &mut staff.lawns_mown } else { &mut staff.gardens_watered };
                *done = done.saturating_add(1);
                let share = world.random.bits() as u8;
                ride::mend(world, staff.current_ride, if is_repair { share } else { share / 2 });
                staff.state = PeepState::FALLING;
            }
        }
        PeepState::PATROLLING | PeepState::ANSWERING | PeepState::HEADING_TO_INSPECTION => match staff.next_spot() {
            Some(spot) if spot.tile() == staff.place().xy() => staff.move_to(map, spot),
            Some(spot) => cross_into(world, staff, spot),
            None if sweep(world, staff) => {}
            None => choose_way(world, staff),
        },
        _ => {
            staff.land(map);
            (staff.state, staff.sub_state) = (PeepState::PATROLLING, 0);
        }
    }
}

fn cross_into(world: &mut World, staff: &mut Staff, spot: WorldXy) {
    let map = &world.park.map;
    match ground(map, spot.tile(), staff.position.z / 8) {
        Ground::Path(path) if has_rights(map, spot.tile()) => {
            staff.step_onto(spot.tile(), &path);
            staff.move_to(map, spot);
        }
        Ground::Entrance(door)
            if is_on_call(staff)
                && door.entrance_kind() != EntranceKind::PARK_ENTRANCE
                && door.ride() == staff.current_ride =>
        {
            let Some(ride) = world.park.ride_mut(door.ride()) else { return };
            staff.state =
                if ride.flags.has(RideFlags::BROKEN_DOWN) { PeepState::FIXING } else { PeepState::INSPECTING };
            (staff.sub_state, staff.time_since_call, ride.mechanic_status) = (0, 0, MechanicStatus::FIXING);
        }
        Ground::Nothing => staff.cross_land(map, spot),
        _ => staff.turn_back(),
    }
}

fn sweeps(staff: &Staff) -> bool {
    staff.kind == StaffKind::HANDYMAN && staff.orders.has(StaffOrders::SWEEP)
}

fn sweep(world: &mut World, staff: &mut Staff) -> bool {
    let (tile, z) = (staff.place().xy(), staff.position.z);
    let is_here = |litter: &Litter| litter.position.xy().tile() == tile && (litter.position.z - z).abs() <= 16;
    let found = if sweeps(staff) { world.litter_on(tile).filter(|litter| is_here(litter)).count() } else { 0 };
    if found > 0 {
        world.despawn_where(|litter: &mut Litter| is_here(litter));
        staff.litter_swept = staff.litter_swept.saturating_add(found as u32);
        staff.start(PeepAction::SWEEP);
    }
    found > 0
}

fn choose_way(world: &mut World, staff: &mut Staff) {
    let (map, place, heading) = (&world.park.map, staff.place(), staff.direction);
    let tile = place.xy();
    let Some(path) = path_at(map, place).filter(|path| path.edges() != 0) else {
        staff.land(map);
        return staff.stray(map, &mut world.random);
    };
    let those = |edges: u8, wanted: &dyn Fn(Direction) -> bool| match directions(edges)
        .filter(|&edge| wanted(edge))
        .fold(0, |all, edge| all | edge.bit())
    {
        0 => edges,
        some => some,
    };
    let door = world.park.ride(staff.current_ride).filter(|_| is_on_call(staff)).and_then(door);
    let search = door.map(|door| Search { streets: world.streets(), goal: door.xyz(), ride: None, junctions: 8 });
    let way = search
        .filter(|_| onward(path.edges(), heading).count_ones() > 1)
        .and_then(|search| search.choose(staff, map, tile, path));
    let mut edges = path.edges();
    if door.is_none() {
        edges = those(edges, &|edge| {
            patrols(staff, tile.step(edge)) && matches!(beyond(map, tile, path, edge), Ground::Path(_))
        });
    }
    edges = onward(edges, heading);
    if sweeps(staff) {
        edges = those(edges, &|edge| {
            [tile.step(edge), tile.step(edge).step(edge)].iter().any(|&near| world.pool.litter.on(near).len() > 0)
        });
    }
    let way = way.unwrap_or_else(|| any_way(&mut world.random, edges, heading));
    staff.set_out(way, 3);
}
