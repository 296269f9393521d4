//! Formats 0 and 1, where guests and staff share one record and an employee's numbers stand in a guest's fields.

use parkforge_stream::codec::{As, Plain};
use parkforge_stream::{Codec, Ref, Result, Stream, field, project};

use super::guest::Bitmap;
use super::{Guest, Staff, StaffKind, StaffOrders};
use crate::codecs::{ARRAY, FIXED, MONEY_16, MONEY_32};
use crate::{EntityId, Money};

/// The codec of both.
#[derive(Clone, Copy)]
pub(super) struct SharedPeep;

fn shared<S: Stream>(s: &mut S, mut this: Ref<S, Guest>, guest: bool) -> Result<()> {
    macro_rules! fields {
        ($(($($place:tt)+) $(as $codec:expr)?,)+) => {$(
            s.field(stringify!($($place)+), |s| fields!(@codec $($codec)?).stream(s, project!(this.$($place)+)))?;
        )+};
        (@codec) => { Plain };
        (@codec $codec:expr) => { $codec };
    }
    fields! {
        (body), (name), (next), (next_flags), (outside_park), (state), (sub_state), (animation_group), (ride_count),
        (shirt_colour), (trousers_colour), (destination_x), (destination_y), (destination_tolerance), (spot),
        (energy), (energy_target), (happiness), (happiness_target), (nausea), (nausea_target), (hunger), (thirst),
        (toilet), (mass), (time_to_consume), (intensity), (nausea_tolerance), (window_flags),
        (paid_on_drink) as MONEY_16, (history.ride_objects) as GuestOnly(guest, Bitmap::<16>), (items),
        (photo_rides[1]), (photo_rides[2]), (photo_rides[3]), (current_ride), (current_station), (current_train),
        (car_and_seat), (special_sprite), (animation), (next_animation), (animation_image), (action), (action_frame),
        (step_progress), (next_in_queue), (direction), (interaction_ride), (history.time_in_queue),
        (history.rides) as GuestOnly(guest, Bitmap::<32>), (number), (cash) as MONEY_32, (cash_spent) as MONEY_32,
        (entry_time), (rejoin_queue_timeout), (previous_ride), (previous_ride_timeout),
        (thoughts) as GuestOnly(guest, FIXED), (path_check), (heading_to_ride), (lost_countdown), (photo_rides[0]),
        (flags), (goal), (junctions), (walking_frame), (litter_seen), (time_on_ride), (vomit_seen),
        (paid_to_enter) as Total(guest), (paid_on_rides) as Total(guest), (paid_on_food) as Total(guest),
        (paid_on_souvenirs) as Total(guest), (food_bought), (drinks_bought), (souvenirs_bought), (vandalism_seen),
        (voucher), (voucher_subject), (surroundings_timeout), (angriness), (time_lost), (days_in_queue),
        (balloon_colour), (umbrella_colour), (hat_colour), (favourite_ride), (favourite_ride_rating),
    }
    Ok(())
}

/// An array that is empty in an employee's record.
struct GuestOnly<C>(bool, C);

impl<T, C: Codec<T>> Codec<T> for GuestOnly<C> {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, T>) -> Result<()> {
        if self.0 { self.1.stream(s, value) } else { s.constant("count and size", 0u64) }
    }
}

/// What a guest has spent, or what an employee has counted.
struct Total(bool);

impl Codec<Money> for Total {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Money>) -> Result<()> {
        if self.0 { MONEY_16.stream(s, value) } else { As::<u32>::NEW.stream(s, value) }
    }
}

impl Codec<Guest> for SharedPeep {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Guest>) -> Result<()> {
        shared(s, value, true)
    }
}

impl Codec<Staff> for SharedPeep {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, Staff>) -> Result<()> {
        let mut record = Guest {
            peep: value.peep.clone(),
            ride_count: value.kind.0,
            next_in_queue: EntityId(value.time_since_call),
            entry_time: value.hire_date,
            lost_countdown: value.orders.0,
            time_on_ride: value.mowing_timeout,
            paid_to_enter: Money(value.lawns_mown.into()),
            paid_on_rides: Money(value.gardens_watered.into()),
            paid_on_food: Money(value.litter_swept.into()),
            paid_on_souvenirs: Money(value.bins_emptied.into()),
            ..Guest::default()
        };
        shared(s, Ref::local(&mut record), false)?;
        value.fill(Staff {
            kind: StaffKind(record.ride_count),
            time_since_call: record.next_in_queue.0,
            hire_date: record.entry_time,
            orders: StaffOrders(record.lost_countdown),
            mowing_timeout: record.time_on_ride,
            lawns_mown: record.paid_to_enter.0 as u32,
            gardens_watered: record.paid_on_rides.0 as u32,
            litter_swept: record.paid_on_food.0 as u32,
            bins_emptied: record.paid_on_souvenirs.0 as u32,
            peep: record.peep,
            ..Staff::default()
        });
        field!(s, value.patrol_area, ARRAY)
    }
}
