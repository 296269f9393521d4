//! A guest on the paths: finding the way, the park's gates, benches and litter.

use parkforge_park::{
    Body, Cheat, Entrance, EntranceKind, Expenditure, Litter, LitterKind, Money, NextFlags, ParkFlags, Path,
    PeepAction, PeepFlags, PeepState, RideId, RideStage, RideStatus, ShopItem, ThoughtKind, TileXy, TileXyz, WorldXy,
};
use parkforge_parkobj::PathAddition;

use super::{Visit, items};
use crate::terrain::{self, path_at};
use crate::walking::{Ground, Walker, any_way, beyond, directions, ground, is_gate, onward, open_edges};
use crate::wayfinding::{Search, queue_end};

/// The most litter that lies about at once.
const MOST_LITTER: usize = 500;

impl Visit<'_> {
    /// Lands a guest who is falling, or in any state that the sim does not act out.
    pub fn find_feet(&mut self) {
        if !self.world.park.map.contains(self.guest.position.xy().tile()) {
            return self.vanish();
        }
        self.guest.land(&self.world.park.map);
        let outside = if self.is_leaving() { PeepState::LEAVING_PARK } else { PeepState::ENTERING_PARK };
        self.enter(if self.guest.outside_park { outside } else { PeepState::WALKING }, RideStage(0));
    }

    fn vanish(&mut self) {
        let business = &mut self.world.park.business;
        match (self.guest.outside_park, self.guest.state) {
            (false, _) => business.guests_in_park = business.guests_in_park.saturating_sub(1),
            (true, PeepState::ENTERING_PARK) => {
                business.guests_heading_for_park = business.guests_heading_for_park.saturating_sub(1)
            }
            _ => {}
        }
        self.is_gone = true;
    }

    /// One step towards the destination, or the choice of the next.
    #[inline]
    pub fn stroll(&mut self) {
        match self.guest.next_spot() {
            Some(spot) if spot.tile() == self.guest.next.xy().tile() => self.guest.move_to(&self.world.park.map, spot),
            Some(spot) => self.cross_into(spot),
            None => self.choose_way(),
        }
    }

    fn cross_into(&mut self, spot: WorldXy) {
        let map = &self.world.park.map;
        match ground(map, spot.tile(), self.guest.position.z / 8) {
            // Wait for the train to pass.
            Ground::Path(path)
                if path.blocked() && path_at(map, self.guest.place()).is_some_and(|here| !here.blocked()) => {}
            Ground::Path(path) => self.enter_path(spot, &path),
            Ground::Entrance(gate) if is_gate(&gate) => self.pass_gate(spot, &gate),
            Ground::Entrance(entrance) if entrance.entrance_kind() == EntranceKind::RIDE_ENTRANCE => {
                self.reach_entrance(&entrance)
            }
            Ground::Stall(ride) => self.reach_stall(spot.tile(), ride),
            Ground::Nothing => self.guest.cross_land(map, spot),
            Ground::Entrance(_) => self.guest.turn_back(),
        }
    }

    fn enter_path(&mut self, spot: WorldXy, path: &Path) {
        let map = &self.world.park.map;
        let (tile, ride) = (spot.tile(), path.ride().get().filter(|_| path.queue()));
        let at_gate = || matches!(ground(map, self.guest.next.xy().tile(), self.guest.next.z / 8), Ground::Entrance(_));
        let keeps_side = terrain::is_owned(map, spot.at(path.base_z())) != self.guest.outside_park || at_gate();
        let may_enter = match ride {
            _ if !keeps_side => false,
            Some(ride) if self.guest.state == PeepState::QUEUING && ride == self.guest.current_ride => true,
            _ if self.guest.state == PeepState::QUEUING => {
                self.leave_queue();
                true
            }
            Some(ride) if path.queue_banner() && path.banner_direction().reversed() == self.guest.direction => {
                self.join_queue(ride, path.station(), true)
            }
            _ => true,
        };
        if !may_enter {
            return self.guest.turn_back();
        }
        self.guest.interaction_ride = RideId::NONE;
        self.guest.step_onto(tile, path);
        self.guest.move_to(&self.world.park.map, spot);
        if self.guest.state == PeepState::WALKING {
            self.look_around(tile, path);
        }
    }

    fn pass_gate(&mut self, spot: WorldXy, gate: &Entrance) {
        let (heading, business) = (self.guest.direction, &self.world.park.business);
        let is_inward = heading == gate.direction();
        let fee = self.world.entrance_fee();
        let is_admitted = business.flags.has(ParkFlags::OPEN) && fee <= self.guest.cash.max(Money::ZERO);
        match (self.guest.state, is_inward) {
            (PeepState::ENTERING_PARK, true) if is_admitted => {
                self.pay(fee, Expenditure::PARK_ENTRANCE_TICKETS);
                self.guest.flags.set(PeepFlags::HAS_PAID_FOR_PARK_ENTRY, fee > Money::ZERO);
                let business = &mut self.world.park.business;
                business.guests_heading_for_park = business.guests_heading_for_park.saturating_sub(1);
                business.guests_in_park = business.guests_in_park.saturating_add(1);
                (business.total_admissions, business.admissions_income) =
                    (business.total_admissions.wrapping_add(1), business.admissions_income + fee);
                (self.guest.state, self.guest.outside_park, self.guest.paid_to_enter) =
                    (PeepState::WALKING, false, fee);
                self.guest.entry_time = self.world.ticks() as i32;
            }
            (PeepState::ENTERING_PARK, _) => {
                let heading = &mut self.world.park.business.guests_heading_for_park;
                *heading = heading.saturating_sub(1);
                self.guest.state = PeepState::LEAVING_PARK;
                self.guest.flags.insert(PeepFlags::LEAVING_PARK);
                return self.guest.turn_back();
            }
            (PeepState::WALKING, false) if self.is_leaving() || !business.flags.has(ParkFlags::OPEN) => {
                let inside = &mut self.world.park.business.guests_in_park;
                *inside = inside.saturating_sub(1);
                (self.guest.state, self.guest.outside_park) = (PeepState::LEAVING_PARK, true);
                self.guest.flags.insert(PeepFlags::LEAVING_PARK);
            }
            _ => return self.guest.turn_back(),
        }
        (self.guest.next, self.guest.next_flags) = (spot.tile().world().at(gate.base_z()), NextFlags(0));
        self.guest.move_to(&self.world.park.map, spot);
        self.guest.set_out(heading, 5);
    }

    /// Where the guest is trying to get, if anywhere.
    fn goal(&mut self, here: TileXy) -> Option<TileXyz> {
        let (park, distance) =
            (&self.world.park, |place: &TileXyz| (place.x - here.x).abs() + (place.y - here.y).abs());
        if self.guest.state == PeepState::LEAVING_PARK {
            return park.general.spawns.iter().map(|spawn| spawn.xyz().tile()).min_by_key(distance);
        }
        if self.guest.outside_park || self.is_leaving() {
            return self.world.gates.iter().map(|gate| gate.xyz()).min_by_key(distance);
        }
        let ride = park.ride(self.guest.heading_to_ride).filter(|ride| ride.status == RideStatus::OPEN)?;
        match ride
            .built_stations()
            .filter_map(|(_, station)| station.entrance.get())
            .min_by_key(|entrance| distance(&entrance.xyz()))
        {
            Some(entrance) => Some(queue_end(&park.map, entrance)),
            None => ride.built_stations().next().map(|(_, stall)| stall.start.tile().at(stall.height.into())),
        }
    }

    fn choose_way(&mut self) {
        let (place, heading) = (self.guest.place(), self.guest.direction);
        let is_at_spawn = || self.world.park.general.spawns.iter().any(|spawn| spawn.xy().tile() == place.xy());
        let path =
            path_at(&self.world.park.map, place).copied().filter(|_| !self.guest.next_flags.has(NextFlags::SURFACE));
        if self.guest.outside_park && (path.is_none() || (self.guest.state == PeepState::LEAVING_PARK && is_at_spawn()))
        {
            return self.vanish();
        }
        let Some(path) = path else {
            if self.guest.state == PeepState::QUEUING {
                self.leave_queue();
            }
            self.guest.land(&self.world.park.map);
            return self.guest.stray(&self.world.park.map, &mut self.world.random);
        };
        let map = &self.world.park.map;
        let mut edges = onward(open_edges(map, place.xy(), &path), heading);
        if edges == 0 {
            return self.guest.stray(map, &mut self.world.random);
        }
        let goal =
            if edges.count_ones() > 1 && self.guest.state != PeepState::QUEUING { self.goal(place.xy()) } else { None };
        let map = &self.world.park.map;
        if goal.is_some() {
            let is_narrow =
                |edge: &_| !matches!(beyond(map, place.xy(), &path, *edge), Ground::Path(next) if next.wide());
            let narrow = directions(edges).filter(is_narrow).fold(0, |narrow, edge| narrow | edge.bit());
            edges = if narrow == 0 { edges } else { narrow };
        }
        let junctions = if self.guest.items.has(ShopItem::MAP) || self.is_leaving() { 7 } else { 5 };
        let search = goal.filter(|_| edges.count_ones() > 1).map(|goal| Search {
            streets: self.world.streets(),
            goal,
            ride: Some(self.guest.heading_to_ride),
            junctions,
        });
        let way = search.and_then(|search| search.choose(self.guest, map, place.xy(), &path));
        let way = way.unwrap_or_else(|| any_way(&mut self.world.random, edges, heading));
        let tolerance = if self.guest.state == PeepState::QUEUING { 2 } else { 2 + self.world.random.below(8) as u8 };
        self.guest.set_out(way, tolerance);
        if self.guest.state == PeepState::WALKING {
            self.lose_heart();
        }
    }

    /// A guest who does not get there grows unhappy, and gives up on a ride.
    fn lose_heart(&mut self) {
        let ride = self.guest.heading_to_ride;
        if ride.is_none() && !self.is_leaving() {
            return;
        }
        self.guest.lost_countdown = self.guest.lost_countdown.saturating_sub(1);
        match (self.guest.lost_countdown, self.is_leaving()) {
            (30 | 60, false) | (1, true) => {
                self.think(if ride.is_none() { ThoughtKind::CANNOT_FIND_EXIT } else { ThoughtKind::CANNOT_FIND }, ride);
                self.cheer(-30);
            }
            (0, true) => self.guest.lost_countdown = 90,
            (0, false) => self.guest.heading_to_ride = RideId::NONE,
            _ => {}
        }
    }

    /// What a guest notices, and does, on each new tile.
    fn look_around(&mut self, tile: TileXy, path: &Path) {
        let luck = self.world.random.bits();
        let (litter, crowd) = (self.world.pool.litter.on(tile).len(), self.world.pool.guests.on(tile).len());
        if crowd >= 10 && luck & 0xFFFF <= 21_845 {
            self.think(ThoughtKind::CROWDED, RideId::NONE);
            self.cheer(-14);
        } else if litter >= 3 && luck & 0xFFFF <= 10_922 {
            self.think(ThoughtKind::BAD_LITTER, RideId::NONE);
            self.cheer(-17);
        }
        let addition = path.addition().filter(|_| !path.broken() && !path.addition_ghost());
        let addition = addition.and_then(|slot| self.world.objects.properties::<PathAddition>(slot.index()));
        let (has_bench, has_bin) = addition.map_or((false, false), |addition| (addition.is_bench, addition.is_bin));
        let guest = &mut *self.guest;
        let needs_rest = guest.nausea > 170
            || guest.energy <= 50
            || (items::meal(guest.items).is_some() && (guest.hunger < 128 || guest.happiness < 128));
        if has_bench && needs_rest && crowd < 8 && !guest.flags.has(PeepFlags::LEAVING_PARK) && !path.sloped() {
            guest.car_and_seat = 50 + 16 * u16::from(129u8.saturating_sub(guest.energy));
            return self.enter(PeepState::SITTING, RideStage(1));
        }
        let Some(&(wrapper, litter)) = items::WRAPPERS.iter().find(|(wrapper, _)| guest.items.has(*wrapper)) else {
            return;
        };
        if has_bin || luck >> 16 <= 4096 {
            guest.items.remove(wrapper);
            if !has_bin {
                self.drop_litter(litter);
            }
        }
    }

    /// Sits on a bench, or watches a ride.
    pub fn linger(&mut self) {
        let is_eating = self.guest.state == PeepState::SITTING && items::meal(self.guest.items).is_some();
        let left = if self.guest.state == PeepState::WATCHING {
            self.guest.car_and_seat.min(200)
        } else {
            self.guest.car_and_seat
        };
        self.guest.car_and_seat = left.saturating_sub((!is_eating).into());
        if self.guest.car_and_seat == 0 || self.is_leaving() {
            self.find_feet();
        }
    }

    pub fn throw_up(&mut self) {
        self.guest.start(PeepAction::THROW_UP);
        let guest = &mut *self.guest;
        (guest.hunger, guest.nausea_target, guest.nausea) =
            (guest.hunger / 2, guest.nausea_target / 2, guest.nausea.saturating_sub(30));
        self.drop_litter(LitterKind::VOMIT);
    }

    fn drop_litter(&mut self, kind: LitterKind) {
        let is_on_path = !self.guest.next_flags.has(NextFlags::SURFACE) && !self.guest.outside_park;
        if is_on_path
            && !self.world.cheat(Cheat::DISABLE_LITTERING)
            && self.world.park.entities.litter.len() < MOST_LITTER
        {
            let body = Body { sprite_width: 6, sprite_above: 6, sprite_below: 3, ..self.guest.body };
            let creation_tick = self.world.ticks();
            self.world.spawn(|id| Litter { body: Body { id, ..body }, kind, creation_tick });
        }
    }
}
