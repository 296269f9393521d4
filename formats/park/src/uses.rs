//! What in a park refers to which object, and to which ride.

use std::fmt;

use crate::*;

/// Something that refers to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum User {
    /// An element of this tile.
    Tile(i32, i32),
    /// A ride, or one of its cars.
    Ride(RideId),
    /// A guest or an employee.
    Person(EntityId),
}

impl From<TileXy> for User {
    fn from(tile: TileXy) -> Self {
        Self::Tile(tile.x, tile.y)
    }
}

impl fmt::Display for User {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(x, y) => write!(f, "tile ({x}, {y})"),
            Self::Ride(id) => write!(f, "ride {id}"),
            Self::Person(id) => write!(f, "person {id}"),
        }
    }
}

impl Element {
    /// Passes each slot that it refers to through `change`. A banner's object is in its [`Banner`].
    pub fn map_slots(&mut self, mut change: impl FnMut(ObjectType, Slot) -> Slot) {
        let path_type = |legacy| if legacy { ObjectType::Footpath } else { ObjectType::FootpathSurface };
        if let Some(land) = self.as_surface_mut() {
            land.set_surface_object(change(ObjectType::TerrainSurface, land.surface_object()));
            land.set_edge_object(change(ObjectType::TerrainEdge, land.edge_object()));
        } else if let Some(path) = self.as_path_mut() {
            path.set_surface_object(change(path_type(path.legacy()), path.surface_object()));
            if !path.legacy() {
                path.set_railings_object(change(ObjectType::FootpathRailings, path.railings_object()));
            }
            path.set_addition(path.addition().and_then(|slot| change(ObjectType::PathAddition, slot).get()));
        } else if let Some(scenery) = self.as_small_scenery_mut() {
            scenery.set_object(change(ObjectType::SmallScenery, scenery.object()));
        } else if let Some(scenery) = self.as_large_scenery_mut() {
            scenery.set_object(change(ObjectType::LargeScenery, scenery.object()));
        } else if let Some(wall) = self.as_wall_mut() {
            wall.set_object(change(ObjectType::Wall, wall.object()));
        } else if let Some(gate) = self.as_entrance_mut()
            && gate.entrance_kind() == EntranceKind::PARK_ENTRANCE
        {
            gate.set_object(change(ObjectType::ParkEntrance, gate.object()));
            gate.set_path_object(change(path_type(gate.legacy()), gate.path_object()));
        }
    }

    /// The banner that holds its text, if it has one.
    pub fn banner_id(&self) -> Option<BannerId> {
        match self.view() {
            Typed::Banner(banner) => banner.banner().get(),
            Typed::Wall(wall) => wall.banner().get(),
            Typed::LargeScenery(scenery) => scenery.banner().get(),
            _ => None,
        }
    }
}

impl Banner {
    /// Whether it is the text of a wall or of large scenery, which has its own object and colours.
    pub fn is_sign(&self) -> bool {
        self.flags.has(BannerFlags::WALL | BannerFlags::LARGE_SCENERY)
    }
}

impl Park {
    /// Passes each slot that is in use through `change`. Research and restrictions only offer objects, and are left out.
    pub fn map_slots(&mut self, mut change: impl FnMut(ObjectType, Slot, User) -> Slot) {
        let mut change = |kind, slot: Slot, user| if slot.is_none() { slot } else { change(kind, slot, user) };
        self.map.for_each_mut(|tile, element| element.map_slots(|kind, slot| change(kind, slot, tile.into())));
        for banner in self.banners.iter_mut().filter(|banner| !banner.is_sign()) {
            banner.object = change(ObjectType::Banner, banner.object, banner.tile.into());
        }
        for ride in &mut self.rides {
            let user = User::Ride(ride.id);
            ride.object = change(ObjectType::Ride, ride.object, user);
            ride.station_object = change(ObjectType::Station, ride.station_object, user);
            ride.music = change(ObjectType::Music, ride.music, user);
        }
        for car in &mut self.entities.vehicles {
            car.object = change(ObjectType::Ride, car.object, User::Ride(car.ride));
        }
        if self.version >= 49 {
            for peep in self.entities.peeps_mut() {
                let user = User::Person(peep.id);
                peep.animation_object = change(ObjectType::PeepAnimations, peep.animation_object, user);
            }
        }
    }

    /// Empties a slot, and takes its object out of research and restrictions.
    pub fn forget_object(&mut self, object_type: ObjectType, slot: Slot) {
        self.objects.set(object_type, slot, ObjectRef::Empty);
        let is_it = |item: &ResearchItem| item.object_type() == object_type && item.object == slot;
        let research = &mut self.research;
        research.invented.retain(|item| !is_it(item));
        research.uninvented.retain(|item| !is_it(item));
        research.last.take_if(|item| is_it(item));
        if research.next.take_if(|item| is_it(item)).is_some() && research.stage != ResearchStage::FINISHED_ALL {
            (research.stage, research.progress) = (ResearchStage::INITIAL, 0);
        }
        self.restrictions.retain(|entry| (entry.type_id, entry.object) != (object_type.id().into(), slot));
    }

    /// Closes a ride, removes its cars, and sets its riders and its queue down at its exit.
    pub fn clear_ride(&mut self, id: RideId) {
        let Some(ride) = self.ride_mut(id) else { return };
        ride.status = RideStatus::CLOSED;
        ride.flags.remove(RideFlags::ON_TRACK | RideFlags::TEST_IN_PROGRESS | RideFlags::CABLE_LIFT);
        ride.flags.remove(RideFlags::BREAKDOWN_PENDING | RideFlags::BROKEN_DOWN | RideFlags::CRASHED);
        ride.flags.remove(RideFlags::HAS_STALLED_VEHICLE | RideFlags::QUEUE_FULL);
        ride.trains.fill(EntityId::NONE);
        (ride.cable_lift, ride.riders, ride.slide_in_use) = (EntityId::NONE, 0, 0);
        for station in ride.stations.values_mut() {
            (station.train_at_station, station.queue_length) = (Station::NO_TRAIN, 0);
            station.last_in_queue = EntityId::NONE;
        }
        let exit = ride.built_stations().find_map(|(_, station)| station.exit.get());
        let outside = exit.map(|exit| exit.xy().step(exit.direction.reversed()).centre().at(exit.z * HEIGHT_STEP + 2));
        let fallback = self.general.spawns.first().map_or(WorldXyz::new(48, 48, 256), |spawn| spawn.xyz());
        self.entities.vehicles.retain(|car| car.ride != id);
        for guest in self.entities.guests.iter_mut().filter(|guest| guest.current_ride == id) {
            match guest.state {
                PeepState::QUEUING => {}
                PeepState::QUEUING_FRONT | PeepState::ENTERING_RIDE | PeepState::ON_RIDE | PeepState::LEAVING_RIDE => {
                    guest.position = outside.unwrap_or(fallback);
                }
                _ => continue,
            }
            (guest.state, guest.sub_state, guest.next_in_queue) = (PeepState::FALLING, 0, EntityId::NONE);
        }
    }

    /// Removes the banners that no element refers to.
    pub fn drop_unlinked_banners(&mut self) {
        let linked: std::collections::HashSet<_> = self.map.elements().filter_map(|(_, one)| one.banner_id()).collect();
        self.banners.retain(|banner| linked.contains(&banner.id));
    }
}
