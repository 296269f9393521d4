//! The park's settings, its gates and spawn points, and its staff.

use parkforge_park::*;
use parkforge_stream::{Record, Result, Text, bail, ensure};

use super::draft::{Draft, heading, span};
use super::paths::{USUAL_PATH, rejoin_around};
use super::rides::HIGHEST_PRICE;
use crate::{economy, staff};

/// Changes the park's settings. What is left out stays as it is; money is in tenths of a pound.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct SetPark {
    /// Its name.
    #[stream(default)]
    pub name: Option<Text>,
    /// Whether guests may come in.
    #[stream(default)]
    pub open: Option<bool>,
    /// Whether it has money at all.
    #[stream(default)]
    pub money: Option<bool>,
    /// Its cash.
    #[stream(default)]
    pub cash: Option<Money>,
    /// What it owes.
    #[stream(default)]
    pub loan: Option<Money>,
    /// What its gate asks.
    #[stream(default)]
    pub entrance_fee: Option<Money>,
    /// Whether it may charge both at its gate and for its rides.
    #[stream(default)]
    pub unlock_prices: Option<bool>,
    /// Whether things may be built through each other.
    #[stream(default)]
    pub ignore_clearance: Option<bool>,
    /// Whether rides never break down.
    #[stream(default)]
    pub no_breakdowns: Option<bool>,
    /// The JSON that scripts keep in the park.
    #[stream(default)]
    pub storage: Option<Text>,
}

impl SetPark {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        ensure!(
            self.entrance_fee.is_none_or(|fee| (Money::ZERO..=HIGHEST_PRICE).contains(&fee)),
            "the entrance fee runs from 0 to 9990"
        );
        ensure!(self.loan.is_none_or(|loan| loan >= Money::ZERO), "a loan cannot be negative");
        let set = self.clone();
        draft.then(move |world| {
            let Park { business, cheats, plugin_storage, .. } = &mut world.park;
            let flags = [
                (ParkFlags::OPEN, set.open),
                (ParkFlags::NO_MONEY, set.money.map(|money| !money)),
                (ParkFlags::UNLOCK_ALL_PRICES, set.unlock_prices),
            ];
            flags.into_iter().for_each(|(flag, on)| business.flags.set(flag, on.unwrap_or(business.flags.has(flag))));
            for (cheat, on) in [
                (Cheat::DISABLE_CLEARANCE_CHECKS, set.ignore_clearance),
                (Cheat::DISABLE_ALL_BREAKDOWNS, set.no_breakdowns),
            ] {
                on.into_iter().for_each(|on| cheats.set(cheat, on.into()));
            }
            set.name.into_iter().for_each(|name| business.name = name);
            (business.cash, business.loan) = (set.cash.unwrap_or(business.cash), set.loan.unwrap_or(business.loan));
            business.entrance_fee = set.entrance_fee.unwrap_or(business.entrance_fee);
            *plugin_storage = set.storage.or(plugin_storage.take());
            if set.open.is_some() {
                economy::take_stock(world);
            }
        });
        Ok(())
    }
}

/// Where a gate's three tiles are from its middle, by sequence number.
pub(super) fn gate_offsets(direction: Direction) -> [TileXy; 3] {
    [TileXy::new(0, 0), direction.turned(3).delta(), direction.turned(1).delta()]
}

/// Builds a park entrance, three tiles wide.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceGate {
    /// Its middle tile.
    pub at: TileXy,
    /// The way into the park.
    pub direction: Direction,
    /// A park entrance object.
    #[stream(default)]
    pub object: Text,
    /// The path surface under it.
    #[stream(default)]
    pub surface: Text,
}

impl PlaceGate {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (way, (base, top)) = (heading(self.direction)?, span(draft.height(self.at, None)?, 96)?);
        let object = draft.object_or(&self.object, "rct2.park_entrance.pkent1", ObjectType::ParkEntrance)?.0;
        let surface = draft.object_or(&self.surface, USUAL_PATH, ObjectType::FootpathSurface)?.0;
        for (offset, sequence) in gate_offsets(way).into_iter().zip(0..) {
            let mut gate = Entrance::new(base, top);
            gate.set_entrance_kind(EntranceKind::PARK_ENTRANCE)
                .set_sequence(sequence)
                .set_direction(way)
                .set_object(object);
            gate.set_path_object(surface).set_quadrants(15);
            draft.place(self.at + offset, gate, false)?;
            draft
                .tile_mut(self.at + offset)
                .iter_mut()
                .filter_map(Element::as_surface_mut)
                .for_each(|land| _ = land.set_ownership(Ownership(0)));
        }
        crate::terrain::around(self.at, 2).for_each(|tile| super::land::fence(draft, tile));
        rejoin_around(draft, self.at);
        draft.then(|world| world.gates = crate::wayfinding::gates(&world.park.map));
        Ok(())
    }
}

/// Makes guests appear on a path outside the park.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceSpawn {
    /// The path's tile.
    pub at: TileXy,
    /// The way that they set out.
    pub direction: Direction,
}

fn path_height(draft: &Draft, tile: TileXy) -> Result<i32> {
    match draft.tile(tile).iter().find_map(Element::as_path) {
        Some(path) => Ok(path.base_z()),
        None => bail!("there is no path at tile {tile}"),
    }
}

impl PlaceSpawn {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (z, back) = (path_height(draft, self.at)?, heading(self.direction)?.reversed());
        ensure!(!draft.land(self.at)?.ownership().has(Ownership::OWNED), "guests must appear outside the park");
        let spawn = (self.at.centre() + WorldXy::new(15 * back.delta().x, 15 * back.delta().y)).at(z).facing(back);
        draft.then(move |world| world.park.general.spawns.push(spawn));
        Ok(())
    }
}

/// Hires an employee.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct HireStaff {
    /// `handyman`, `mechanic`, `security` or `entertainer`.
    pub job: Text,
    /// The path to start on.
    pub at: TileXy,
    /// Two opposite corners of the area to keep to.
    #[stream(default)]
    pub patrol: Option<[TileXy; 2]>,
}

impl HireStaff {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        const MOST_STAFF: usize = 200;
        let is_it =
            |kind: &StaffKind| kind.name().is_some_and(|name| name.as_bytes().eq_ignore_ascii_case(&self.job.0));
        let Some(kind) = (0..4).map(StaffKind).find(is_it) else {
            bail!("{} is not handyman, mechanic, security or entertainer", self.job)
        };
        let (park, z) = (&draft.world.park, path_height(draft, self.at)?);
        ensure!(
            park.entities.staff.len() < MOST_STAFF && draft.world.free_entities() > 0,
            "the park has no room for more staff"
        );
        let patrol_area = self.patrol.map_or(Ok(Vec::new()), |[from, to]| draft.area(from, Some(to)))?;
        let costume =
            draft.object(&PEEP_ANIMATION_OBJECTS[1 + usize::from(kind.0)].into(), &[ObjectType::PeepAnimations])?.0;
        let mut peep = staff::new_peep(self.at.centre().at(z), Some(costume));
        let uniforms = [
            park.business.handyman_colour,
            park.business.mechanic_colour,
            park.business.security_colour,
            Colour::WHITE,
        ];
        (peep.shirt_colour, peep.trousers_colour) = (uniforms[usize::from(kind.0)], uniforms[usize::from(kind.0)]);
        (peep.energy, peep.energy_target) = (96, 96);
        peep.number = 1 + park.entities.staff.iter().filter(|other| other.kind == kind).count() as u32;
        let (orders, hire_date) =
            (StaffOrders([7, 3, 0, 0][usize::from(kind.0)]), park.general.date.months_elapsed as i32);
        draft.then(move |world| {
            world.spawn(|id| Staff {
                peep: Peep { body: Body { id, ..peep.body }, ..peep },
                kind,
                orders,
                hire_date,
                patrol_area,
                ..Staff::default()
            });
        });
        Ok(())
    }
}

/// Dismisses an employee.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct FireStaff {
    /// The employee's entity id.
    pub id: EntityId,
}

impl FireStaff {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let id = self.id;
        ensure!(draft.world.entity::<Staff>(id).is_some(), "there is no employee {id}");
        draft.then(move |world| world.despawn::<Staff>(id));
        Ok(())
    }
}

/// Puts guests on a path in the park, ready for anything that it offers.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct AddGuests {
    /// The path's tile.
    pub at: TileXy,
    /// How many.
    pub count: u16,
    /// A ride or stall that they make for.
    #[stream(default)]
    pub ride: Option<RideId>,
}

impl AddGuests {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (spot, count, ride) = (self.at.centre().at(path_height(draft, self.at)?), self.count, self.ride);
        ride.map(|ride| draft.ride(ride)).transpose()?;
        ensure!(crate::terrain::is_owned(&draft.world.park.map, spot), "tile {} is outside the park", self.at);
        ensure!(draft.world.free_entities() >= count.into(), "the park has no room for so many");
        draft
            .then(move |world| (0..count).for_each(|_| crate::guest::admit(world, spot, ride.unwrap_or(RideId::NONE))));
        Ok(())
    }
}
