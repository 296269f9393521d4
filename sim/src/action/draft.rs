//! An action's plan: the tiles as they would be, the objects to load, and what else is to be done.

use std::collections::BTreeMap;
use std::sync::Arc;

use parkforge_park::*;
use parkforge_parkobj::{NoArt, Object};
use parkforge_stream::{Error, Result, Text, bail, ensure};

use super::Outcome;
use crate::World;
use crate::terrain::ground_top;

type Effect = Box<dyn FnOnce(&mut World)>;

pub(super) struct Draft<'w> {
    pub world: &'w World,
    pub outcome: Outcome,
    column: Expenditure,
    tiles: BTreeMap<(i32, i32), Vec<Element>>,
    loads: Vec<(Slot, Arc<Object>)>,
    effects: Vec<Effect>,
}

/// Whether two elements are one thing, perhaps before and after its edges changed.
pub(super) fn is_same_thing(a: &Element, b: &Element) -> bool {
    a == b
        || (a.base_height() == b.base_height() && a.as_path().is_some() && b.as_path().is_some())
        || (a.as_surface().is_some() && b.as_surface().is_some())
}

pub(super) fn heading(direction: Direction) -> Result<Direction> {
    ensure!(direction.0 < 4, "a direction is 0 to 3, not {direction}");
    Ok(direction)
}

pub(super) fn colours(given: &[Colour]) -> Result<[Colour; 3]> {
    ensure!(
        given.len() <= 3 && given.iter().all(|&colour| colour <= Colour::VOID),
        "give up to three colours, each from 0 to 55"
    );
    Ok(std::array::from_fn(|at| {
        given.get(at).copied().unwrap_or([Colour::BORDEAUX_RED, Colour::YELLOW, Colour::DARK_BROWN][at])
    }))
}

/// The base and top of an element that is `height` world units tall.
pub(super) fn span(base: i32, height: i32) -> Result<(u8, u8)> {
    let top = base + (height.max(0) + HEIGHT_STEP - 1) / HEIGHT_STEP;
    ensure!(
        base >= Map::BORDER_HEIGHT.into() && top < u8::MAX.into(),
        "heights run from 2 to 254, and it would fill {base} to {top}"
    );
    Ok((base as u8, top as u8))
}

impl<'w> Draft<'w> {
    pub fn new(world: &'w World) -> Self {
        let (tiles, loads, effects) = Default::default();
        Self { world, outcome: Outcome::default(), column: Expenditure::LANDSCAPING, tiles, loads, effects }
    }

    pub fn charge(&mut self, tenths: i64, column: Expenditure) {
        if self.world.uses_money() {
            (self.outcome.cost, self.column) = (self.outcome.cost + Money(tenths), column);
        }
    }

    /// Does something after the tiles are changed. It must not fail.
    pub fn then(&mut self, effect: impl FnOnce(&mut World) + 'static) {
        self.effects.push(Box::new(effect));
    }

    pub fn ride(&self, id: RideId) -> Result<&'w Ride> {
        self.world.park.ride(id).ok_or_else(|| Error::new(format_args!("there is no ride {id}")))
    }

    pub fn tile(&self, place: TileXy) -> &[Element] {
        self.tiles.get(&(place.y, place.x)).map_or_else(|| self.world.park.map.tile(place), Vec::as_slice)
    }

    pub fn tile_mut(&mut self, place: TileXy) -> &mut Vec<Element> {
        self.tiles.entry((place.y, place.x)).or_insert_with(|| self.world.park.map.tile(place).to_vec())
    }

    /// The land of a tile that can be built on.
    pub fn land(&self, place: TileXy) -> Result<Surface> {
        let land = self.world.park.map.is_inland(place).then(|| self.tile(place).iter().find_map(Element::as_surface));
        land.flatten().copied().ok_or_else(|| Error::new(format_args!("tile {place} is off the map, or on its border")))
    }

    /// The given height, or else that of the highest corner of the land, or of the water over it.
    pub fn height(&self, place: TileXy, given: Option<u8>) -> Result<i32> {
        let land = self.land(place)?;
        Ok(given.map_or(ground_top(&land).max(2 * i32::from(land.water_level())), i32::from))
    }

    /// The tiles from one corner to the other, or the one tile.
    pub fn area(&self, from: TileXy, to: Option<TileXy>) -> Result<Vec<TileXy>> {
        let to = to.unwrap_or(from);
        self.land(from).and(self.land(to))?;
        let line = |from: i32, to: i32| (0..=(to - from).abs()).map(move |step| from + step * (to - from).signum());
        Ok(line(from.y, to.y).flat_map(|y| line(from.x, to.x).map(move |x| TileXy::new(x, y))).collect())
    }

    /// Adds an element where there is room for it. `hugs_land` lets it lie in a slope.
    pub fn place(&mut self, place: TileXy, element: impl Into<Element>, hugs_land: bool) -> Result<()> {
        let (element, land) = (element.into(), self.land(place)?);
        let (base, top) = (element.base_height(), element.clearance_height());
        if !self.world.cheat(Cheat::DISABLE_CLEARANCE_CHECKS) && element.quadrants() != 0 {
            let cuts_land = !hugs_land && i32::from(base) < ground_top(&land) && top > land.base_height();
            ensure!(!cuts_land, "the land is in the way at tile {place}");
            let overlaps = |other: &&Element| {
                other.as_surface().is_none()
                    && other.quadrants() & element.quadrants() != 0
                    && other.base_height() < top
                    && base < other.clearance_height()
            };
            if let Some(other) = self.tile(place).iter().find(overlaps) {
                bail!("{} is in the way at tile {place}", other.kind_name().replace('_', " "));
            }
        }
        let tile = self.tile_mut(place);
        tile.insert(tile.iter().position(|other| other.base_height() > base).unwrap_or(tile.len()), element);
        Ok(())
    }

    /// An object of one of some types. An official one is loaded if the park lacks it.
    pub fn object(&mut self, name: &Text, types: &[ObjectType]) -> Result<(Slot, Arc<Object>)> {
        let name = name.to_string();
        if let Some((kind, slot)) = self.world.slot_of(&name, types) {
            let object = self.world.objects.get(kind, slot.index()).cloned();
            let object = object.map_or_else(
                || parkforge_catalog::by_id(&name).map(|official| official.object(&NoArt).map(Arc::new)),
                |object| Some(Ok(object)),
            );
            return Ok((
                slot,
                object.ok_or_else(|| Error::new(format_args!("the park names {name}, but its file is missing")))??,
            ));
        }
        if let Some(load) =
            self.loads.iter().find(|load| load.1.json.id == name && types.contains(&load.1.object_type()))
        {
            return Ok(load.clone());
        }
        let Some(official) = parkforge_catalog::by_id(&name).filter(|official| types.contains(&official.object_type))
        else {
            bail!("{name:?} is no {} of this park or of the game; load_object adds one", types[0]);
        };
        self.load(official.object(&NoArt)?)
    }

    /// [`Draft::object`], with an official object to take if none is named.
    pub fn object_or(&mut self, name: &Text, usual: &str, kind: ObjectType) -> Result<(Slot, Arc<Object>)> {
        self.object(&if name.is_empty() { usual.into() } else { name.clone() }, &[kind])
    }

    /// Gives a new object the first free slot of its type.
    pub fn load(&mut self, object: Object) -> Result<(Slot, Arc<Object>)> {
        let kind = object.object_type();
        let room = match kind {
            ObjectType::Ride | ObjectType::SmallScenery | ObjectType::LargeScenery | ObjectType::Wall => 2047,
            ObjectType::Audio | ObjectType::Footpath => bail!("a park cannot take an object of type {kind}"),
            ObjectType::Water | ObjectType::ScenarioMeta | ObjectType::PeepNames | ObjectType::Climate => 1,
            _ => 255,
        };
        let is_free = |slot: &Slot| {
            self.world.park.objects.get(kind, *slot).is_none()
                && !self.loads.iter().any(|load| (load.0, load.1.object_type()) == (*slot, kind))
        };
        // Of the types that a park has only one of, the new object takes the old one's place.
        let Some(slot) = (0..room).map(Slot).find(is_free).or((room == 1).then_some(Slot(0))) else {
            bail!("the park has no room for another {kind}")
        };
        self.loads.push((slot, object.into()));
        Ok(self.loads[self.loads.len() - 1].clone())
    }

    /// Adds the text of a banner or sign.
    pub fn banner(&mut self, banner: Banner) -> Result<BannerId> {
        let is_free = |id: &BannerId| self.world.park.banner(*id).is_none();
        let Some(id) = (0..Banner::LIMIT as u16).map(BannerId).find(is_free) else {
            bail!("the park has no room for another banner")
        };
        self.then(move |world| {
            let banners = &mut world.park.banners;
            banners.insert(
                banners.partition_point(|other| other.id < id),
                Banner { id, ride: RideId::NONE, text_colour: 2, ..banner },
            );
        });
        Ok(id)
    }

    pub fn into_tiles(self) -> Vec<(TileXy, Vec<Element>)> {
        self.tiles.into_iter().map(|((y, x), elements)| (TileXy::new(x, y), elements)).collect()
    }

    pub fn finish(self) -> (Outcome, impl FnOnce(&mut World) + use<>) {
        let Self { outcome, column, tiles, loads, effects, .. } = self;
        (outcome, move |world: &mut World| {
            for (slot, object) in loads {
                super::objects::install(world, slot, object);
            }
            tiles.into_iter().for_each(|((y, x), elements)| _ = world.park.map.set_tile(TileXy::new(x, y), &elements));
            world.spend(outcome.cost, column);
            effects.into_iter().for_each(|effect| effect(world));
        })
    }
}
