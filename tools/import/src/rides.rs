//! Rides, with their stations and measurements.

use parkforge_park::*;
use parkforge_stream::{Result, ensure};
use parkforge_sv6::{self as sv6, STATIONS};

use crate::facts::Facts;
use crate::strings;
use crate::widen::{Widen, amount, tile};

/// The one stall that RCT2 drew in a fixed colour and OpenRCT2 draws in the stored one.
const ICE_CREAM_STALL: &[u8; 8] = b"ICECR1  ";

/// Every ride. The guests must be in the park already, and the map.
pub fn import(save: &sv6::Save, facts: &Facts, park: &Park) -> Result<Vec<Ride>> {
    // The stored count has eight bits, and wraps on large rides.
    let mut riders = [0u16; sv6::RIDES];
    let riding =
        park.entities.peeps().filter(|peep| matches!(peep.state, PeepState::ON_RIDE | PeepState::ENTERING_RIDE));
    riding.for_each(|peep| riders.get_mut(peep.current_ride.index()).into_iter().for_each(|count| *count += 1));

    let mut rides = Vec::new();
    for (index, old) in save.state.rides.iter().enumerate().filter(|(_, ride)| ride.exists()) {
        let ride_type = facts.ride_type(old);
        ensure!(
            usize::from(ride_type.0) < RideType::COUNT,
            "ride {index} has type {}, which no game knows",
            old.ride_type
        );
        let mut ride = convert(RideId(index as u16), ride_type, old);
        ride.name = strings::typed(&save.state, old.name);
        ride.riders = riders[index];
        if ride_type.info().has(parkforge_rides::RideTypeFlags::ALLOW_MUSIC) {
            ride.music = Slot(old.music.into());
        }
        let object = park.objects.get(ObjectType::Ride, ride.object).and_then(ObjectRef::header);
        if ride_type == RideType::FOOD_STALL && object.is_some_and(|header| header.name.0 == *ICE_CREAM_STALL) {
            ride.track_colours[0].main = Colour::LIGHT_BLUE;
        }
        let measured = save.state.measurements.iter().rfind(|measurement| measurement.ride.wide() == ride.id);
        ride.measurement = measured.map(measurement);
        rides.push(ride);
    }
    Ok(rides)
}

fn convert(id: RideId, ride_type: RideType, old: &sv6::Ride) -> Ride {
    let blank = Ride::new(id, ride_type, old.object.wide());
    let vehicle_colours = old.vehicle_colours.iter().zip(old.vehicle_tertiary_colours).map(|(&[body, trim], third)| {
        VehicleColours { body: Colour(body), trim: Colour(trim), tertiary: Colour(third) }
    });
    // RCT2 runs at most 31 trains, and leaves the last slot stale.
    let trains = old.trains[..old.trains.len() - 1].iter().map(|train| train.wide());
    let [reliability_fraction, reliability_percent] = old.reliability.to_le_bytes();
    let [excitement, intensity, nausea] = old.ratings;
    Ride {
        mode: RideMode(old.mode),
        status: RideStatus(old.status),
        depart_flags: DepartFlags(old.depart_flags),
        flags: RideFlags(old.flags),
        name_number: old.default_name_number,
        prices: [amount(old.price.0), amount(old.secondary_price.0)],
        station_object: Slot(old.station_style.into()),
        vehicle_colouring: VehicleColouring(old.vehicle_colour_mode),
        track_colours: std::array::from_fn(|scheme| TrackColours {
            main: Colour(old.main_colours[scheme]),
            additional: Colour(old.additional_colours[scheme]),
            supports: Colour(old.support_colours[scheme]),
        }),
        vehicle_colours: Padded::new(vehicle_colours.collect(), Default::default(), blank.vehicle_colours.len()),
        station_count: old.station_count,
        stations: Padded::new((0..STATIONS).map(|at| station(old, at)).collect(), Station::NONE, blank.stations.len()),
        overall_view: old.view.wide().map_or(WorldXy::NONE, TileXy::world),
        train_count: old.train_count,
        cars_per_train: old.cars_per_train,
        proposed_train_count: old.proposed_train_count,
        proposed_cars_per_train: old.proposed_cars_per_train,
        max_trains: old.max_trains,
        car_range: CarRange::from_byte(old.car_limits),
        min_waiting_time: old.min_waiting_time,
        max_waiting_time: old.max_waiting_time,
        trains: Padded::new(trains.collect(), EntityId::NONE, blank.trains.len()),
        operation_option: old.operation_option,
        lift_hill_speed: old.lift_speed,
        circuits: old.circuits,
        boat_return_direction: Direction(old.boat_return_direction),
        boat_return_tile: tile(old.boat_return_position),
        bullwheels: [0, 1].map(|end| tile(old.bullwheel_positions[end]).at(old.bullwheel_heights[end].into())),
        bullwheel_rotation: old.bullwheel_rotation,
        slide_in_use: old.slide_in_use,
        slide_guest: old.slide_guest.wide(),
        slide_shirt_colour: Colour(old.slide_shirt_colour),
        slide_progress: old.slide_progress,
        race_winner: old.race_winner.wide(),
        cable_lift: old.cable_lift.wide(),
        cable_lift_place: WorldXy::new(old.cable_lift_x.into(), old.cable_lift_y.into())
            .at(i32::from(old.cable_lift_height) * HEIGHT_STEP),
        stats: stats(ride_type, old),
        ratings: Ratings { excitement, intensity, nausea },
        value: old.value.wide(),
        build_date: old.build_month.into(),
        upkeep_cost: old.upkeep.wide(),
        current_customers: old.current_customers,
        customers_timeout: old.customers_timeout,
        customer_history: old.customer_history,
        total_customers: old.total_customers,
        total_profit: old.total_profit.wide(),
        popularity: Poll { value: old.popularity, count: old.popularity_timeout, sum: old.popularity_next },
        favourite_of: old.favourite_of.into(),
        primary_items_sold: old.primary_items_sold,
        secondary_items_sold: old.secondary_items_sold,
        income_per_hour: old.income_per_hour.wide(),
        profit: old.profit.wide(),
        satisfaction: Poll { value: old.satisfaction, count: old.satisfaction_timeout, sum: old.satisfaction_next },
        pending_breakdown: Breakdown(old.pending_breakdown),
        mechanic_status: MechanicStatus(old.mechanic_status),
        mechanic: old.mechanic.wide(),
        inspection_station: StationId(old.inspection_station),
        broken_train: old.broken_train,
        broken_car: old.broken_car,
        breakdown: Breakdown(old.breakdown),
        reliability_fraction,
        reliability_percent,
        unreliability_factor: old.unreliability_factor,
        downtime: old.downtime,
        inspection_interval: InspectionInterval(old.inspection_interval).min(InspectionInterval::NEVER),
        last_inspection: old.last_inspection,
        downtime_history: old.downtime_history,
        breakdown_sound_modifier: old.breakdown_sound,
        not_fixed_timeout: old.not_fixed_timeout,
        last_crash: CrashKind(old.last_crash),
        connected_message_throttle: old.connected_message_throttle,
        vehicle_change_timeout: old.vehicle_change_timeout,
        music_tune: old.music_tune,
        music_position: old.music_position,
        ..blank
    }
}

/// The directions of the entrance and exit are not stored: see [`crate::gates`].
fn station(old: &sv6::Ride, at: usize) -> Station {
    let height = old.station_heights[at];
    let gate = |position: sv6::TilePosition| {
        position.wide().map_or(TileXyzd::NONE, |tile| tile.at(height.into()).facing(Direction::WEST))
    };
    Station {
        start: old.station_starts[at].wide().map_or(WorldXy::NONE, TileXy::world),
        height,
        length: old.station_lengths[at],
        depart: old.station_departs[at],
        train_at_station: old.trains_at_station[at],
        entrance: gate(old.entrances[at]),
        exit: gate(old.exits[at]),
        segment_length: old.segment_lengths[at],
        segment_time: old.segment_times[at],
        queue_time: old.queue_times[at],
        queue_length: old.queue_lengths[at],
        last_in_queue: old.last_in_queue[at].wide(),
    }
}

fn stats(ride_type: RideType, old: &sv6::Ride) -> RideStats {
    let count = u16::from(old.inversions_and_shelter & 0x1F);
    let (inversions, holes) = if ride_type == RideType::MINI_GOLF { (0, count) } else { (count, 0) };
    RideStats {
        features: Features::from_byte(old.helices_and_specials),
        max_speed: old.max_speed,
        average_speed: old.average_speed,
        current_segment: old.test_segment,
        average_speed_timeout: old.average_speed_timeout,
        max_positive_vertical_g: old.max_positive_vertical_g,
        max_negative_vertical_g: old.max_negative_vertical_g,
        max_lateral_g: old.max_lateral_g,
        previous_vertical_g: old.previous_vertical_g,
        previous_lateral_g: old.previous_lateral_g,
        testing_flags: TestingFlags(old.testing_flags),
        current_track: old.test_position.wide().map_or(TileXyz::NONE, |tile| tile.at(old.test_height.into())),
        flat_turns: old.flat_turns,
        banked_turns: old.banked_turns,
        sloped_turns: old.sloped_turns,
        inversions,
        drops: Drops::from_byte(old.drops_and_lifts),
        start_drop_height: old.start_drop_height,
        highest_drop_height: old.highest_drop_height,
        sheltered_length: old.sheltered_length,
        spare: old.unknown_11c,
        sheltered_sections: old.sheltered_sections,
        sheltered_eighths: old.inversions_and_shelter >> 5,
        holes,
        current_station: StationId(old.test_station),
        block_brakes: old.block_brakes,
        total_air_time: old.air_time,
    }
}

fn measurement(old: &sv6::Measurement) -> Measurement {
    let sample_count = old.sample_count.min(sv6::SAMPLES as u16);
    let sample = |at: usize| Sample {
        vertical_g: old.vertical.0[at].cast_signed(),
        lateral_g: old.lateral.0[at].cast_signed(),
        velocity: old.velocity.0[at],
        altitude: old.altitude.0[at],
    };
    Measurement {
        flags: MeasurementFlags(old.flags),
        last_use_tick: old.last_use_tick,
        sample_count,
        current_sample: old.current_sample,
        train: old.train,
        station: StationId(old.station),
        samples: (0..sample_count.into()).map(sample).collect(),
    }
}

/// The rating that RCT2 was in the middle of.
pub fn rating_state(save: &sv6::Save, facts: &Facts) -> RatingState {
    let old = &save.state.rating_progress;
    let place = |[x, y, z]: [u16; 3]| WorldXyz::new(x.into(), y.into(), z.into());
    let exists = save.state.rides.get(usize::from(old.ride.0)).is_some_and(sv6::Ride::exists);
    RatingState {
        brakes_copy: old.brakes,
        place: place(old.position),
        start: place(old.start),
        ride: old.ride.wide(),
        stage: old.state,
        track_type: if exists { facts.track_type(old.ride, old.track_type) } else { TrackType(u16::MAX) },
        base_height: old.base_height,
        proximity_total: old.proximity_total,
        proximity_scores: old.proximity_scores,
        brakes: old.brakes,
        reversers: old.reversers,
        station_flags: old.station_flags,
    }
}
