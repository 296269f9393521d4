//! New guests.

use parkforge_park::*;

use crate::walking::Walker;
use crate::{Event, World};

/// What each kind of campaign adds to the odds of a guest, in 65,536ths a tick.
const CAMPAIGN_ODDS: [u32; 6] = [400, 300, 200, 200, 250, 200];

pub(crate) fn arrive(world: &mut World) {
    let business = &world.park.business;
    let is_choosy = business.flags.has(ParkFlags::DIFFICULT_GUEST_GENERATION);
    let is_full = is_choosy && business.guests_in_park > business.suggested_guest_maximum.saturating_add(150);
    let advertised: u32 =
        business.campaigns.iter().filter_map(|campaign| CAMPAIGN_ODDS.get(usize::from(campaign.kind.0))).sum();
    let odds = if is_full { 0 } else { business.guest_generation_probability.clamp(0, 0x1_0000) as u32 } + advertised;
    if world.random.chance(odds)
        && let Some(spawn) = world.random.pick(&world.park.general.spawns)
    {
        let guest = new_guest(world, spawn);
        if let Some(id) = add(world, guest) {
            let heading = &mut world.park.business.guests_heading_for_park;
            *heading = heading.saturating_add(1);
            world.events.push(Event::GuestGenerated(id));
        }
    }
}

fn add(world: &mut World, guest: Guest) -> Option<EntityId> {
    world.spawn(|id| Guest { peep: Peep { body: Body { id, ..guest.peep.body }, ..guest.peep }, ..guest })
}

/// Adds a guest inside the park who is in the mood for any ride, and has a use for any stall.
pub(crate) fn admit(world: &mut World, spot: WorldXyz, heading_to_ride: RideId) {
    let direction = Direction(world.random.below(4) as u8);
    let mut guest = Guest {
        outside_park: false,
        heading_to_ride,
        lost_countdown: 200,
        ride_count: 3,
        ..new_guest(world, spot.facing(direction))
    };
    (guest.state, guest.entry_time, guest.intensity) =
        (PeepState::WALKING, world.ticks() as i32, IntensityRange::new(0, 15));
    (guest.happiness, guest.happiness_target, guest.nausea, guest.nausea_target) = (255, 255, 135, 135);
    (guest.hunger, guest.thirst, guest.toilet) = (60, 60, 120);
    let added = add(world, guest).is_some();
    world.park.business.guests_in_park = world.park.business.guests_in_park.saturating_add(added.into());
}

fn new_guest(world: &mut World, spawn: WorldXyzd) -> Guest {
    let animations = world.park.objects.find(ObjectType::PeepAnimations, PEEP_ANIMATION_OBJECTS[0]);
    let mut peep = crate::staff::new_peep(spawn.xyz(), animations);
    let (uses_money, flags) = (world.uses_money(), world.park.business.flags);
    let (general, random) = (&mut world.park.general, &mut world.random);
    (peep.state, peep.direction, peep.number) =
        (PeepState::ENTERING_PARK, spawn.direction.reversed(), general.next_guest_number);
    general.next_guest_number = general.next_guest_number.wrapping_add(1);
    (peep.mass, peep.energy) = (45 + random.below(32) as u8, 65 + random.below(64) as u8);
    (peep.shirt_colour, peep.trousers_colour) = (Colour(random.below(32) as u8), Colour(random.below(32) as u8));
    peep.energy_target = peep.energy;
    peep.head_for(spawn.xy().tile().centre(), 5);
    let most = 3 + random.below(8) as u8;
    let intensity =
        match (flags.has(ParkFlags::PREFER_LESS_INTENSE_RIDES), flags.has(ParkFlags::PREFER_MORE_INTENSE_RIDES)) {
            (true, true) => IntensityRange::new(0, 15),
            (true, false) => IntensityRange::new(0, 4),
            (false, true) => IntensityRange::new(9, 15),
            (false, false) => IntensityRange::new(most.min(7) - 3, if most >= 7 { 15 } else { most }),
        };
    let mut about = |usual: u8| usual.saturating_add_signed(random.below(32) as i8 - 15);
    let happiness = about(if general.guest_initial_happiness == 0 { 128 } else { general.guest_initial_happiness });
    let (hunger, thirst) = (about(general.guest_initial_hunger), about(general.guest_initial_thirst));
    let cash = general
        .guest_initial_cash
        .get()
        .map_or(Money::ZERO, |usual| usual + Money::pounds(10) * (i64::from(random.below(4)) - 1));
    Guest {
        peep,
        outside_park: true,
        next_in_queue: EntityId::NONE,
        heading_to_ride: RideId::NONE,
        previous_ride: RideId::NONE,
        favourite_ride: RideId::NONE,
        photo_rides: [RideId::NONE; 4],
        entry_time: -1,
        happiness,
        happiness_target: happiness,
        hunger,
        thirst,
        intensity,
        nausea_tolerance: NauseaTolerance([0, 1, 1, 2, 2, 2, 3, 3][random.below(8) as usize]),
        cash: if uses_money { cash.max(Money::ZERO) } else { Money::ZERO },
        thoughts: [Thought::NONE; 5],
        // Room for a day's rides, so that boarding does not allocate.
        history: RideHistory { rides: Vec::with_capacity(16), ..RideHistory::default() },
        ..Guest::default()
    }
}
