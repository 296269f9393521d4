//! Which rides a guest wants, and will put up with.

use parkforge_park::{
    Cheat, Guest, Money, PeepFlags, PeepState, Poll, Ride, RideFlags, RideId, RideStatus, ShopItem, ThoughtKind,
    TileXyzd,
};
use parkforge_rides::{RideTypeFlags, RideTypeInfo, Special};

use super::{Visit, items};
use crate::World;

/// How far a guest without a map sees, in tiles.
const SIGHT: i32 = 10;
/// The nausea rating that each tolerance bears.
pub(super) const BEARABLE_NAUSEA: [i32; 4] = [300, 600, 800, 1000];

/// Why a guest stays off, if they think anything of it, and how much it sours their mood.
type Refusal = (Option<ThoughtKind>, i8);
const NOT_NOW: Refusal = (None, 0);

/// What a ride asks, which is nothing where the park charges at its gate.
pub(super) fn price(world: &World, ride: &Ride) -> Money {
    let is_stall = ride.ride_type.info().has(RideTypeFlags::IS_SHOP_OR_FACILITY);
    if world.charges_for_rides() || (is_stall && world.uses_money()) { ride.prices[0] } else { Money::ZERO }
}

pub(super) fn count_vote(poll: &mut Poll, vote: u8, voters: u8, shift: u8) {
    (poll.sum, poll.count) = (poll.sum.saturating_add(vote), poll.count.saturating_add(1));
    if poll.count >= voters {
        *poll = Poll { value: poll.sum >> shift, count: 0, sum: 0 };
    }
}

fn taste(world: &World, guest: &Guest, ride: &Ride) -> Result<(), Refusal> {
    let (intensity, nausea, mood) =
        (i32::from(ride.ratings.intensity), i32::from(ride.ratings.nausea), i32::from(guest.happiness));
    let refuse = |holds: bool, thought| if holds { Err((Some(thought), -8)) } else { Ok(()) };
    let is_picky = !world.cheat(Cheat::IGNORE_RIDE_INTENSITY);
    if ride.id == guest.heading_to_ride {
        return refuse(is_picky && intensity > 1000, ThoughtKind::INTENSE);
    }
    if world.is_raining() {
        let has_umbrella =
            guest.items.has(ShopItem::UMBRELLA) && ride.ride_type.info().has(RideTypeFlags::GUESTS_CAN_USE_UMBRELLA);
        return refuse(ride.stats.sheltered_eighths < 3 && !has_umbrella, ThoughtKind::NOT_WHILE_RAINING);
    }
    refuse(is_picky && intensity < i32::from(guest.intensity.least()) * 100 - mood, ThoughtKind::MORE_THRILLING)?;
    refuse(is_picky && intensity > i32::from(guest.intensity.most().min(10)) * 100 + mood, ThoughtKind::INTENSE)?;
    refuse(
        is_picky && nausea > BEARABLE_NAUSEA[usize::from(guest.nausea_tolerance.0 & 3)] + mood,
        ThoughtKind::SICKENING,
    )?;
    if is_picky && nausea >= 140 && guest.nausea > 160 { Err(NOT_NOW) } else { Ok(()) }
}

/// `is_bold` lets a guest try a coaster that nobody has rated.
fn judge(world: &World, guest: &Guest, ride: &Ride, is_bold: bool) -> Result<(), Refusal> {
    let (info, price) = (ride.ride_type.info(), price(world, ride));
    let refuse = |holds: bool, refusal| if holds { Err(refusal) } else { Ok(()) };
    refuse(!ride.is_running(), NOT_NOW)?;
    if info.has(RideTypeFlags::IS_TRANSPORT_RIDE) && ride.value.get().is_some() && price == Money::ZERO {
        return Ok(());
    }
    refuse(guest.flags.has(PeepFlags::LEAVING_PARK) || guest.previous_ride == ride.id, NOT_NOW)?;
    refuse(price > Money::ZERO && price > guest.cash, (Some(ThoughtKind::CANNOT_AFFORD_RIDE), 0))?;
    match info.special {
        Special::Toilet => {
            refuse(guest.toilet < 70, NOT_NOW)?;
            return refuse(price.0.saturating_mul(40) > guest.toilet.into(), (Some(ThoughtKind::NOT_PAYING), -16));
        }
        Special::FirstAid => return refuse(guest.nausea < 128, NOT_NOW),
        _ if info.has(RideTypeFlags::IS_SHOP_OR_FACILITY) => return Ok(()),
        _ => {}
    }
    refuse(ride.last_crash.0 != 0 && guest.happiness < 225, (Some(ThoughtKind::NOT_SAFE), -8))?;
    match ride.ratings.is_none() {
        true => refuse(info.has(RideTypeFlags::CHECK_G_FORCES) && !is_bold, NOT_NOW)?,
        false => taste(world, guest, ride)?,
    }
    let value = ride
        .value
        .get()
        .map(|value| if guest.flags.has(PeepFlags::HAS_PAID_FOR_PARK_ENTRY) { value / 4 } else { value });
    refuse(
        value.is_some_and(|value| price > value * 2) && !world.cheat(Cheat::IGNORE_PRICE),
        (Some(ThoughtKind::BAD_VALUE), -16),
    )
}

impl Visit<'_> {
    /// Decides at a ride's queue, entrance or door.
    pub fn wants(&mut self, id: RideId) -> bool {
        let is_bold = self.world.random.one_in(10);
        let Some(index) = self.world.park.ride_index(id) else { return false };
        let verdict = judge(self.world, self.guest, &self.world.park.rides[index], is_bold);
        if self.guest.heading_to_ride == id {
            self.guest.heading_to_ride = RideId::NONE;
        }
        if let Err((thought, upset)) = verdict {
            (self.guest.previous_ride, self.guest.previous_ride_timeout) = (id, 0);
            thought.into_iter().for_each(|thought| self.think(thought, id));
            self.cheer(if self.guest.happiness_target >= 64 { upset } else { 0 });
        }
        if verdict != Err(NOT_NOW) {
            count_vote(&mut self.world.park.rides[index].popularity, verdict.is_ok().into(), 25, 0);
        }
        verdict.is_ok()
    }

    /// The rides that the guest knows of and would go on, each with its distance.
    fn candidates(&self, wanted: impl Fn(&Ride) -> bool) -> impl Iterator<Item = (&Ride, i32)> {
        let (here, has_map) = (self.guest.position.xy().tile(), self.guest.items.has(ShopItem::MAP));
        let rides = self.world.park.rides.iter().filter(move |ride| ride.status == RideStatus::OPEN && wanted(ride));
        rides.filter(|ride| !ride.flags.has(RideFlags::QUEUE_FULL)).filter_map(move |ride| {
            let offset = ride.built_stations().next()?.1.start.tile() - here;
            // Track reaches well beyond its station, and the tallest rides are seen from anywhere.
            let reach = SIGHT + if ride.ride_type.info().has(RideTypeFlags::HAS_TRACK) { SIGHT } else { 0 };
            let is_famous =
                !ride.ratings.is_none() && (ride.stats.highest_drop_height > 66 || ride.ratings.excitement >= 800);
            let is_known = has_map || is_famous || offset.x.abs().max(offset.y.abs()) <= reach;
            (is_known && judge(self.world, self.guest, ride, false).is_ok())
                .then_some((ride, offset.x.abs() + offset.y.abs()))
        })
    }

    pub fn head_for_ride(&mut self, id: RideId) {
        (self.guest.heading_to_ride, self.guest.lost_countdown, self.guest.goal) = (id, 200, TileXyzd::NONE);
        self.guest.time_lost = 0;
    }

    /// Makes for the most exciting ride not yet ridden.
    pub fn pick_ride(&mut self) {
        let is_new = |ride: &Ride| !ride.ratings.is_none() && !self.guest.history.rides.contains(&ride.id);
        let best = self
            .candidates(is_new)
            .min_by_key(|(ride, _)| -i32::from(ride.ratings.excitement))
            .map(|(ride, _)| ride.id);
        best.filter(|_| items::meal(self.guest.items).is_none()).into_iter().for_each(|id| self.head_for_ride(id));
    }

    pub fn head_for_nearest(&mut self, helps: fn(&RideTypeInfo) -> bool) {
        let helps = |ride: &Ride| helps(ride.ride_type.info());
        let is_free = matches!(self.guest.state, PeepState::WALKING | PeepState::SITTING | PeepState::WATCHING);
        if is_free && !self.is_leaving() && !self.world.park.ride(self.guest.heading_to_ride).is_some_and(helps) {
            let nearest = self.candidates(helps).min_by_key(|(_, distance)| *distance).map(|(ride, _)| ride.id);
            nearest.into_iter().for_each(|id| self.head_for_ride(id));
        }
    }
}
