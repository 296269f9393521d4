//! Hunger, thirst, tiredness and mood, and what a guest decides because of them.

use parkforge_park::{PeepFlags, PeepState, RideId, ThoughtKind};
use parkforge_rides::{RideTypeFlags, RideTypeInfo, Special};
use smallvec::SmallVec;

use super::{Visit, items};

const LEAST_ENERGY: u8 = 32;
const MOST_ENERGY: u8 = 128;
/// Turns after which a thought is forgotten.
const THOUGHT_TURNS: u8 = 56;

/// Moves a value towards its target, by at most `down` or `up`.
fn approach(value: &mut u8, target: u8, down: u8, up: u8) {
    *value = target.clamp(value.saturating_sub(down), value.saturating_add(up));
}

fn lower(value: &mut u8, by: u8) {
    *value = value.saturating_sub(by);
}

impl Visit<'_> {
    /// `turn` counts the calls for this guest. Most of the work is done on every fourth.
    pub fn tend_needs(&mut self, turn: u32) {
        let guest = &mut *self.guest;
        guest.previous_ride_timeout = guest.previous_ride_timeout.saturating_add(super::STAGGER as u16);
        if guest.previous_ride_timeout >= 720 {
            guest.previous_ride = RideId::NONE;
        }
        for thought in guest.thoughts.iter_mut().filter(|thought| thought.kind != ThoughtKind::NONE) {
            thought.freshness = thought.freshness.saturating_add((turn & 1) as u8);
            if thought.freshness >= THOUGHT_TURNS / 2 {
                *thought = parkforge_park::Thought::NONE;
            }
        }
        if turn.is_multiple_of(4) {
            self.plan(turn.is_multiple_of(8));
            self.tire();
        }
        self.consume();
        let guest = &mut *self.guest;
        approach(&mut guest.peep.energy, guest.peep.energy_target, 2, 4);
        guest.energy = guest.energy.clamp(LEAST_ENERGY, MOST_ENERGY);
        approach(&mut guest.happiness, guest.happiness_target, 4, 4);
        approach(&mut guest.nausea, guest.nausea_target, 4, 4);
    }

    fn plan(&mut self, minds_body: bool) {
        let guest = &mut *self.guest;
        let is_about = !guest.outside_park && matches!(guest.state, PeepState::WALKING | PeepState::SITTING);
        if is_about {
            guest.surroundings_timeout = guest.surroundings_timeout.saturating_add(1) % 18;
        }
        if is_about && guest.surroundings_timeout == 0 {
            self.admire();
        }
        if matches!(self.guest.state, PeepState::ON_RIDE | PeepState::ENTERING_RIDE) {
            self.guest.time_on_ride = self.guest.time_on_ride.saturating_add(1);
            self.cheer(if self.guest.time_on_ride > 15 { -5 } else { 0 });
        }
        let is_idle = self.guest.state == PeepState::WALKING
            && is_about
            && self.guest.heading_to_ride.is_none()
            && !self.is_leaving();
        let is_bored = is_idle
            && self.guest.ride_count == 0
            && self.world.ticks().wrapping_sub(self.guest.entry_time as u32) >= 5 * 2048;
        let odds = if self.guest.items.has(parkforge_park::ShopItem::MAP) { 8192 } else { 2184 };
        if is_idle && (is_bored || self.world.random.chance(odds)) {
            self.pick_ride();
        }
        if is_bored && self.guest.heading_to_ride.is_none() {
            self.cheer(i8::MIN);
            return self.leave_park();
        }
        if minds_body && is_about {
            self.mind_body();
        } else if !minds_body && self.guest.nausea >= 200 {
            self.think(ThoughtKind::VERY_SICK, RideId::NONE);
            self.head_for_nearest(|info| info.special == Special::FirstAid);
        } else if !minds_body && self.guest.nausea >= 140 {
            self.think(ThoughtKind::SICK, RideId::NONE);
        }
    }

    pub fn is_leaving(&self) -> bool {
        self.guest.flags.has(PeepFlags::LEAVING_PARK)
    }

    fn mind_body(&mut self) {
        let (guest, has_meal) = (&*self.guest, items::meal(self.guest.items).is_some());
        let is_poor = self.world.uses_money() && guest.cash.0 <= 90 && guest.happiness >= 105 && guest.energy >= 70;
        type Remedy = fn(&RideTypeInfo) -> bool;
        let wants: [(bool, ThoughtKind, Remedy); 5] = [
            (guest.energy <= 70 && guest.happiness < 128, ThoughtKind::TIRED, |_| false),
            (guest.hunger <= 10 && !has_meal, ThoughtKind::HUNGRY, |info| info.has(RideTypeFlags::SELLS_FOOD)),
            (guest.thirst <= 25 && !has_meal, ThoughtKind::THIRSTY, |info| info.has(RideTypeFlags::SELLS_DRINKS)),
            (guest.toilet >= 160, ThoughtKind::TOILET, |info| info.special == Special::Toilet),
            (is_poor, ThoughtKind::RUNNING_OUT, |info| info.special == Special::CashMachine),
        ];
        let felt: SmallVec<[_; 5]> = wants.into_iter().filter(|want| want.0).collect();
        if self.is_leaving() {
            self.think(ThoughtKind::GO_HOME, RideId::NONE);
        } else if let Some((_, thought, remedy)) = self.world.random.pick(&felt) {
            self.think(thought, RideId::NONE);
            self.head_for_nearest(remedy);
        }
    }

    /// Fine and clean surroundings cheer a guest up.
    fn admire(&mut self) {
        let (world, here) = (&*self.world, self.guest.position.xy().tile());
        let (mut scenery, mut litter) = (0, 0);
        for tile in crate::terrain::around(here, 5) {
            let is_scenery =
                |one: &&parkforge_park::Element| one.as_small_scenery().is_some() || one.as_large_scenery().is_some();
            scenery += world.park.map.tile(tile).iter().filter(is_scenery).count();
            litter += world.pool.litter.on(tile).len();
        }
        if (scenery >= 40 && litter < 8) || litter < 2 {
            self.think(if scenery >= 40 { ThoughtKind::SCENERY } else { ThoughtKind::VERY_CLEAN }, RideId::NONE);
            self.cheer(45);
        }
    }

    fn tire(&mut self) {
        let guest = &mut *self.guest;
        match guest.state {
            PeepState::WALKING | PeepState::ENTERING_PARK | PeepState::LEAVING_PARK => {
                guest.energy_target = guest.energy_target.saturating_sub(2).max(LEAST_ENERGY - 1);
                lower(&mut guest.thirst, (self.world.park.climate.current.temperature >= 21).into());
                let is_spent = match self.world.uses_money() {
                    true => guest.energy < 55 || guest.happiness < 45 || guest.cash.0 < 50,
                    false => guest.energy < 70 || guest.happiness < 60,
                };
                if !guest.outside_park && is_spent && self.world.random.one_in(20) {
                    self.leave_park();
                }
            }
            PeepState::SITTING => {
                guest.peep.energy_target += if guest.peep.energy_target <= 135 { 5 } else { 0 };
                lower(&mut guest.thirst, 4);
                lower(&mut guest.nausea_target, 6);
            }
            PeepState::QUEUING if guest.history.time_in_queue >= 2000 => self.cheer(-4),
            _ => {}
        }
        let guest = &mut *self.guest;
        if guest.state != PeepState::ON_RIDE && guest.hunger >= 3 {
            guest.hunger -= 2;
            (guest.energy_target, guest.toilet) =
                (guest.energy_target.saturating_add(2), guest.toilet.saturating_add(1));
        }
        // Moods fade towards the middle, and the body's complaints wear on them.
        guest.happiness_target =
            if guest.happiness_target >= 128 { guest.happiness_target - 1 } else { guest.happiness_target + 1 };
        lower(&mut guest.nausea_target, 2);
        let complaints = u8::from(guest.hunger < 10) + u8::from(guest.thirst < 10) + u8::from(guest.toilet >= 195);
        lower(&mut guest.happiness_target, complaints + 2 * u8::from(guest.peep.energy <= 50));
        if guest.state == PeepState::WALKING
            && guest.nausea_target >= 128
            && self.world.random.below(256) <= u32::from(guest.nausea.saturating_sub(128) / 2)
        {
            self.throw_up();
        }
    }

    fn consume(&mut self) {
        let guest = &mut *self.guest;
        let Some(meal) = items::meal(guest.items).filter(|_| guest.state != PeepState::ON_RIDE) else { return };
        lower(&mut guest.time_to_consume, 3);
        if guest.items.0 & items::DRINKS != 0 {
            guest.thirst = guest.thirst.saturating_add(7);
        } else {
            (guest.hunger, guest.toilet) = (guest.hunger.saturating_add(7), guest.toilet.saturating_add(2));
            lower(&mut guest.thirst, 3);
        }
        if guest.time_to_consume == 0 {
            guest.items.remove(meal.id);
            guest.items.insert(meal.wrapper);
        }
    }

    pub fn leave_park(&mut self) {
        self.guest.heading_to_ride = RideId::NONE;
        if !self.is_leaving() {
            self.guest.lost_countdown = 254;
            self.guest.flags.insert(PeepFlags::LEAVING_PARK);
            self.think(ThoughtKind::GO_HOME, RideId::NONE);
        }
    }
}
