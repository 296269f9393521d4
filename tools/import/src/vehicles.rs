//! The cars of rides.

use parkforge_park::*;
use parkforge_sv6 as sv6;

use crate::facts::Facts;
use crate::widen::Widen;

pub fn vehicle(
    save: &sv6::Save,
    facts: &Facts,
    map: &Map,
    slot: &sv6::Entity,
    body: Body,
    old: &sv6::Vehicle,
) -> Vehicle {
    let [x, y, z] = old.track_position.map(i32::from);
    let track_place = WorldXyz::new(x, y, z);
    let status = Some(VehicleStatus(old.status)).filter(|status| status.name().is_some()).unwrap_or_default();
    let (boat_target, piece) = match boat_tile(save, old) {
        Some(tile) => (tile.world(), Piece::default()),
        None => (WorldXy::NONE, piece(facts, map, old, track_place)),
    };
    let mut flags = VehicleFlags(old.flags.into());
    if slot.flags & sv6::Entity::CRASHED != 0 {
        flags.insert(VehicleFlags::CRASHED);
    }
    Vehicle {
        body,
        role: VehicleRole(slot.subtype),
        pitch: old.pitch,
        roll: old.roll,
        remaining_distance: old.remaining_distance,
        velocity: old.velocity,
        acceleration: old.acceleration,
        ride: RideId(old.ride.0.into()),
        car: old.car_type,
        body_colour: Colour(old.body_colour),
        trim_colour: Colour(old.trim_colour),
        track_progress: old.track_progress,
        boat_target,
        piece,
        track_place,
        next_on_train: old.next_on_train.wide(),
        previous_on_ride: old.previous_on_ride.wide(),
        next_on_ride: old.next_on_ride.wide(),
        spacing: old.unknown_44,
        mass: old.mass,
        flags,
        swing_sprite: old.swing_sprite,
        station: StationId(old.station),
        swing_position: old.swing_position,
        swing_speed: old.swing_speed,
        status,
        sub_state: old.sub_state,
        seats: std::array::from_fn(|at| Seat {
            guest: old.riders[at].wide(),
            shirt_colour: Colour(old.shirt_colours[at]),
        }),
        seat_count: old.seats,
        guest_count: old.rider_count,
        next_free_seat: old.next_free_seat,
        restraints_position: old.restraints_position,
        spin_speed: old.spin_speed,
        sound_flags: old.sound_flags,
        spin_sprite: old.spin_sprite,
        track_sound: old.sound1,
        track_sound_volume: old.sound1_volume,
        other_sound: old.sound2,
        other_sound_volume: old.sound2_volume,
        doppler_shift: old.doppler_shift,
        time_waiting: old.time_waiting,
        powered_speed: old.speed,
        powered_acceleration: old.powered_acceleration,
        collision_timer: old.collision_timer,
        animation_frame: old.animation_frame,
        animation_state: old.animation_state,
        scream_sound: old.scream,
        subposition: old.track_subposition,
        laps: old.laps,
        brake_speed: old.brake_speed,
        lost_timeout: old.lost_timeout,
        vertical_drop_countdown: old.vertical_drop_countdown,
        mini_golf_state: old.unknown_d3,
        mini_golf_animation: old.golf_animation,
        mini_golf_flags: old.golf_flags,
        object: old.object.wide(),
        tertiary_colour: Colour(old.tertiary_colour),
        seat_rotation: old.seat_rotation,
        target_seat_rotation: old.target_seat_rotation,
        block_brake_speed: parkforge_park::BLOCK_BRAKE_SPEED,
        ..Vehicle::default()
    }
}

/// Where a boat on open water is heading, which it keeps in place of a track piece.
fn boat_tile(save: &sv6::Save, old: &sv6::Vehicle) -> Option<TileXy> {
    let ride = save.state.rides.get(usize::from(old.ride.0))?;
    let afloat =
        RideMode(ride.mode) == RideMode::BOAT_HIRE && VehicleStatus(old.status) == VehicleStatus::TRAVELLING_BOAT;
    let [x, y] = old.track.to_le_bytes();
    sv6::TilePosition { x, y }.wide().filter(|_| afloat)
}

fn piece(facts: &Facts, map: &Map, old: &sv6::Vehicle, place: WorldXyz) -> Piece {
    let stored = (old.track >> 2) as u8;
    let track_type = match facts.track_type(old.ride, stored) {
        // These share a number, and a car may run on the track of a ride of another type.
        TrackType::BOOSTER | TrackType::ROTATION_CONTROL_TOGGLE => {
            let place = place.tile();
            let here = map.tile(place.xy()).iter().filter(|element| i32::from(element.base_height()) == place.z);
            let mut tracks = here.filter_map(Element::as_track);
            let toggles = tracks.any(|track| track.track_type() == TrackType::ROTATION_CONTROL_TOGGLE);
            if toggles { TrackType::ROTATION_CONTROL_TOGGLE } else { TrackType::BOOSTER }
        }
        other => other,
    };
    Piece::new(track_type, Direction(old.track as u8 & 3))
}
