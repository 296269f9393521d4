//! Guests and staff.

use parkforge_park::*;
use parkforge_sv6 as sv6;

use crate::entities::rebased;
use crate::strings;
use crate::widen::{Widen, amount};

/// In `staff_modes`. RCT2 leaves an area's bits set when it is no longer in force.
const PATROLLING: u8 = 3;
/// Tiles along the side of the block that one bit of a patrol area stands for.
const BLOCK: usize = 4;
const BLOCKS_IN_ROW: usize = sv6::MAP_SIDE / BLOCK;
/// OpenRCT2 lists a patrol area's tiles in squares of this side.
const CELL: i32 = 64;

/// The animation group is still RCT2's, and there is no animation object yet.
fn peep(save: &sv6::Save, body: Body, old: &sv6::Peep) -> Peep {
    let waypoint = |point: sv6::Waypoint| match point {
        sv6::Waypoint::NONE => TileXyzd::NONE,
        _ => TileXyzd::new(point.x.into(), point.y.into(), point.height.into(), Direction(point.direction)),
    };
    Peep {
        body,
        name: strings::typed(&save.state, old.name),
        next: WorldXyz::new(old.next_x.into(), old.next_y.into(), i32::from(old.next_height) * HEIGHT_STEP),
        next_flags: NextFlags(old.next_flags),
        state: PeepState(old.state),
        sub_state: old.sub_state,
        animation_object: Slot::NONE,
        animation_group: old.animation_group,
        shirt_colour: Colour(old.shirt_colour),
        trousers_colour: Colour(old.trousers_colour),
        destination_x: old.destination_x,
        destination_y: old.destination_y,
        destination_tolerance: old.destination_tolerance,
        spot: old.unknown_37,
        energy: old.energy,
        energy_target: old.energy_target,
        mass: old.mass,
        window_flags: old.window_flags,
        current_ride: old.ride.wide(),
        current_station: StationId(old.station),
        current_train: old.train,
        car_and_seat: u16::from_le_bytes([old.car, old.seat]),
        special_sprite: old.special_sprite,
        animation: PeepAnimation(old.animation),
        next_animation: PeepAnimation(old.next_animation),
        animation_image: old.animation_image_offset,
        action: PeepAction(old.action),
        action_frame: old.animation_frame,
        step_progress: old.step_progress,
        direction: Direction(old.direction),
        interaction_ride: old.interaction_ride.wide(),
        number: old.number,
        path_check: old.path_check,
        flags: PeepFlags(old.flags),
        goal: waypoint(old.path_goal),
        junctions: old.path_history.map(waypoint),
        walking_frame: old.walking_frame,
    }
}

pub fn guest(save: &sv6::Save, body: Body, old: &sv6::Peep) -> Guest {
    let [second, third, fourth] = old.later_photos;
    Guest {
        peep: peep(save, body, old),
        ride_count: old.ride_count,
        next_in_queue: old.next_in_queue.wide(),
        entry_time: rebased(save, old.entry_time.cast_unsigned()).cast_signed(),
        heading_to_ride: old.heading_to_ride.wide(),
        lost_countdown: old.lost_countdown,
        time_on_ride: old.time_on_ride,
        paid_to_enter: amount(old.paid_to_enter.0),
        paid_on_rides: amount(old.paid_on_rides.0),
        paid_on_food: amount(old.paid_on_food.0),
        paid_on_drink: amount(old.paid_on_drink.0),
        paid_on_souvenirs: amount(old.paid_on_souvenirs.0),
        outside_park: old.outside_park != 0,
        happiness: old.happiness,
        happiness_target: old.happiness_target,
        nausea: old.nausea,
        nausea_target: old.nausea_target,
        hunger: old.hunger,
        thirst: old.thirst,
        toilet: old.toilet,
        time_to_consume: old.time_to_consume,
        intensity: IntensityRange(old.intensity),
        nausea_tolerance: NauseaTolerance(old.nausea_tolerance),
        history: RideHistory {
            time_in_queue: old.time_in_queue,
            rides: old.rides_been_on.ones().filter(|&ride| ride < sv6::RIDES).map(|ride| RideId(ride as u16)).collect(),
            ride_objects: old.ride_types_been_on.ones().map(|bit| Slot(bit as u16)).collect(),
        },
        cash: amount(old.cash_in_pocket.0),
        cash_spent: amount(old.cash_spent.0),
        photo_rides: [old.first_photo, second, third, fourth].map(Widen::wide),
        rejoin_queue_timeout: old.rejoin_queue_timeout,
        previous_ride: old.previous_ride.wide(),
        previous_ride_timeout: old.previous_ride_timeout,
        thoughts: old.thoughts.map(|thought| Thought {
            kind: ThoughtKind(thought.kind),
            subject: thought.subject.wide().0,
            freshness: thought.freshness,
            fresh_timeout: thought.fresh_timeout,
        }),
        litter_seen: old.litter_count,
        vomit_seen: old.disgusting_count,
        food_bought: old.food_count,
        drinks_bought: old.drink_count,
        souvenirs_bought: old.souvenir_count,
        vandalism_seen: old.vandalism_seen,
        voucher: VoucherKind(old.voucher_type),
        voucher_subject: old.voucher_subject.wide().0,
        surroundings_timeout: old.surroundings_timeout,
        angriness: old.angriness,
        time_lost: old.time_lost,
        days_in_queue: old.days_in_queue,
        balloon_colour: Colour(old.balloon_colour),
        umbrella_colour: Colour(old.umbrella_colour),
        hat_colour: Colour(old.hat_colour),
        favourite_ride: old.favourite_ride.wide(),
        favourite_ride_rating: old.favourite_ride_rating,
        items: items(old.items, old.extra_items),
    }
}

/// The set of shop items that RCT2 keeps in two words.
pub fn items(first: u32, extra: u32) -> Items {
    Items(u64::from(first) | u64::from(extra) << 32)
}

/// Staff keep their own figures in a guest's fields: see [`sv6::Peep`].
pub fn staff(save: &sv6::Save, body: Body, old: &sv6::Peep) -> Staff {
    let count = |stored: sv6::Money16| stored.0.cast_unsigned().into();
    Staff {
        peep: peep(save, body, old),
        patrol_area: patrol_area(&save.state, old.heading_to_ride.0.into()),
        kind: StaffKind(old.ride_count),
        time_since_call: old.next_in_queue.0,
        hire_date: old.entry_time,
        orders: StaffOrders(old.lost_countdown),
        mowing_timeout: old.time_on_ride,
        lawns_mown: count(old.paid_to_enter),
        gardens_watered: count(old.paid_on_rides),
        litter_swept: count(old.paid_on_food),
        bins_emptied: count(old.paid_on_souvenirs),
        ..Staff::default()
    }
}

fn patrol_area(state: &sv6::State, slot: usize) -> Vec<TileXy> {
    let area = state.patrol_areas.get(slot).filter(|_| state.staff_modes.0.get(slot) == Some(&PATROLLING));
    let block = |bit: usize| {
        let (x, y) = (bit % BLOCKS_IN_ROW * BLOCK, bit / BLOCKS_IN_ROW * BLOCK);
        (0..BLOCK * BLOCK).map(move |at| TileXy::new((x + at % BLOCK) as i32, (y + at / BLOCK) as i32))
    };
    let mut tiles: Vec<_> = area.into_iter().flat_map(sv6::Bytes::ones).flat_map(block).collect();
    tiles.sort_unstable_by_key(|tile| (tile.y / CELL, tile.x / CELL, tile.y, tile.x));
    tiles
}
