//! Paths and queues, and what stands on them.

use parkforge_park::*;
use parkforge_rides::RideTypeFlags;
use parkforge_stream::{Record, Result, Text, bail, ensure};

use super::draft::{Draft, colours, heading, span};
use crate::World;
use crate::terrain::{edge_height, path_at_mut};
use crate::walking::{Ground, beyond, directions, is_gate};

pub(super) const USUAL_PATH: &str = "rct2.footpath_surface.tarmac";

/// Lays a path or queue on a tile, along a line or over a rectangle, and joins it to what is beside it.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlacePath {
    /// Where it starts.
    pub at: TileXy,
    /// Where it ends.
    #[stream(default)]
    pub to: Option<TileXy>,
    /// In steps; by default it follows the ground.
    #[stream(default)]
    pub height: Option<u8>,
    /// With `height`: the direction in which it rises.
    #[stream(default)]
    pub slope: Option<Direction>,
    /// Whether it is a queue.
    #[stream(default)]
    pub queue: bool,
    /// A path surface object.
    #[stream(default)]
    pub surface: Text,
    /// A railings object.
    #[stream(default)]
    pub railings: Text,
}

impl PlacePath {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let usual = if self.queue { "rct2.footpath_surface.queue_blue" } else { USUAL_PATH };
        let surface = draft.object_or(&self.surface, usual, ObjectType::FootpathSurface)?.0;
        let railings = draft.object_or(&self.railings, "rct2.footpath_railings.wood", ObjectType::FootpathRailings)?.0;
        for tile in draft.area(self.at, self.to)? {
            let land = draft.land(tile)?;
            let incline =
                Direction::ALL.into_iter().find(|edge| land.slope().0 == edge.turned(2).bit() | edge.turned(3).bit());
            let incline = incline.filter(|_| self.height.is_none() && land.water_level() == 0);
            let base = if incline.is_some() { land.base_height().into() } else { draft.height(tile, self.height)? };
            let slope = incline.or(self.slope.map(heading).transpose()?);
            let (base, top) = span(base, if slope.is_some() { 48 } else { 32 })?;
            // Lines may cross and meet.
            if draft
                .tile(tile)
                .iter()
                .filter_map(Element::as_path)
                .any(|old| (old.base_height(), old.queue(), old.sloped()) == (base, self.queue, slope.is_some()))
            {
                continue;
            }
            let mut path = Path::new(base, top);
            path.set_queue(self.queue)
                .set_surface_object(surface)
                .set_railings_object(railings)
                .set_sloped(slope.is_some());
            path.set_slope_direction(slope.unwrap_or_default()).set_ride(RideId::NONE).set_quadrants(15);
            draft.place(tile, path, incline.is_some())?;
            draft.charge(120, Expenditure::LANDSCAPING);
            join(draft, tile, base);
        }
        if self.queue {
            draft.then(chain_queues);
        }
        Ok(())
    }
}

fn path_mut<'d>(draft: &'d mut Draft, tile: TileXy, base: u8) -> Option<&'d mut Path> {
    draft.tile_mut(tile).iter_mut().filter_map(Element::as_path_mut).find(|path| path.base_height() == base)
}

/// Whether something that is no path has a way in at an edge, for one who comes heading `way`.
fn opens(element: &Element, way: Direction) -> bool {
    match element.view() {
        Typed::Entrance(gate) if gate.entrance_kind() == EntranceKind::PARK_ENTRANCE => {
            is_gate(gate) && (gate.direction().0 ^ way.0) & 1 == 0
        }
        Typed::Entrance(door) => door.direction() == way,
        Typed::Track(stall) if stall.ride_type().info().has(RideTypeFlags::IS_SHOP_OR_FACILITY) => {
            stall.track_type() == TrackType::FLAT_TRACK_1X1_B || stall.direction() == way.reversed()
        }
        _ => false,
    }
}

/// Works out a path's edges anew, with those of its neighbours that face it. A queue has at most two.
pub(super) fn join(draft: &mut Draft, tile: TileXy, base: u8) {
    let Some(mut path) = path_mut(draft, tile, base).copied() else { return };
    let mut links = Vec::new();
    for edge in Direction::ALL {
        let (Some(height), beside) = (edge_height(&path, edge), draft.tile(tile.step(edge))) else { continue };
        let meets = |other: &&Path| {
            let is_full = other.queue() && (other.edges() & !edge.reversed().bit()).count_ones() >= 2;
            edge_height(other, edge.reversed()) == Some(height) && !is_full
        };
        let is_walled = |wall: &Wall| {
            wall.direction() == edge && (wall.base_height().into()..wall.clearance_height().into()).contains(&height)
        };
        if draft.tile(tile).iter().filter_map(Element::as_wall).any(is_walled) {
            continue;
        }
        match beside.iter().filter_map(Element::as_path).find(meets) {
            Some(other) => links.push((2 - u8::from(other.queue()), edge, Some(other.base_height()))),
            None if beside.iter().any(|other| i32::from(other.base_height()) == height && opens(other, edge)) => {
                links.push((0, edge, None))
            }
            None => {}
        }
    }
    links.sort_by_key(|link| link.0);
    links.truncate(if path.queue() { 2 } else { 4 });
    path.set_edges(links.iter().map(|link| link.1.bit()).sum());
    for edge in Direction::ALL {
        let (link, height) = (links.iter().any(|link| link.1 == edge), edge_height(&path, edge));
        let faces_it = |other: &Path| height.is_some() && edge_height(other, edge.reversed()) == height;
        if draft.tile(tile.step(edge)).iter().filter_map(Element::as_path).any(faces_it) {
            for other in draft
                .tile_mut(tile.step(edge))
                .iter_mut()
                .filter_map(Element::as_path_mut)
                .filter(|other| faces_it(other))
            {
                other.set_edges(other.edges() & !edge.reversed().bit() | if link { edge.reversed().bit() } else { 0 });
            }
        }
    }
    path_mut(draft, tile, base).into_iter().for_each(|old| *old = path);
    fill_corners(draft, tile, base);
}

/// A corner is paved where four level paths meet, and a path that is paved all round is wide.
pub(super) fn fill_corners(draft: &mut Draft, middle: TileXy, base: u8) {
    let edges = |draft: &Draft, tile| {
        let level = |path: &&Path| path.base_height() == base && !path.sloped() && !path.queue();
        draft.tile(tile).iter().filter_map(Element::as_path).find(level).map(Path::edges)
    };
    for tile in crate::terrain::around(middle, 1) {
        let Some(own) = edges(draft, tile) else { continue };
        let is_paved = |edge: &Direction| {
            let (both, facing) = (edge.bit() | edge.turned(1).bit(), edge.turned(2).bit() | edge.turned(3).bit());
            own & both == both
                && edges(draft, tile.step(*edge).step(edge.turned(1))).is_some_and(|across| across & facing == facing)
        };
        let corners = Direction::ALL.iter().filter(|edge| is_paved(edge)).map(|edge| edge.bit()).sum();
        path_mut(draft, tile, base).into_iter().for_each(|path| _ = path.set_corners(corners).set_wide(corners == 15));
    }
}

/// Joins the paths beside a tile to what now stands on it, or no longer does.
pub(super) fn rejoin_around(draft: &mut Draft, tile: TileXy) {
    for edge in Direction::ALL {
        let bases: Vec<_> =
            draft.tile(tile.step(edge)).iter().filter_map(Element::as_path).map(|path| path.base_height()).collect();
        bases.into_iter().for_each(|base| join(draft, tile.step(edge), base));
    }
    draft.then(chain_queues);
}

/// Gives each queue the ride whose entrance it leads to, and a banner at its far end.
fn chain_queues(world: &mut World) {
    let Park { map, rides, .. } = &mut world.park;
    for (ride, (station, entrance)) in
        rides.iter().flat_map(|ride| ride.built_stations().map(|(id, station)| (ride.id, (id, station.entrance))))
    {
        let Some(entrance) = entrance.get() else { continue };
        let (mut tile, mut path, mut edge) =
            (entrance.xy(), Path::new(entrance.z as u8, 0), entrance.direction.reversed());
        let mut last = None;
        for _ in 0..u16::MAX {
            let Ground::Path(next) = beyond(map, tile, &path, edge) else { break };
            let place = tile.step(edge).at(next.base_height().into());
            let Some(queue) =
                path_at_mut(map, place).filter(|queue| queue.queue() && queue.edges() & edge.reversed().bit() != 0)
            else {
                break;
            };
            queue.set_ride(ride).set_station(station).set_queue_banner(false);
            edge = directions(next.edges() & !edge.reversed().bit()).next().unwrap_or(edge);
            (tile, path, last) = (place.xy(), next, Some(place));
        }
        last.and_then(|place| path_at_mut(map, place))
            .into_iter()
            .for_each(|end| _ = end.set_queue_banner(true).set_banner_direction(edge));
    }
}

/// The path at a height, or else the highest.
fn path_on(draft: &Draft, tile: TileXy, height: Option<u8>) -> Result<Path> {
    let mut paths = draft.tile(tile).iter().rev().filter_map(Element::as_path);
    match paths.find(|path| height.is_none_or(|height| path.base_height() == height)) {
        Some(path) => Ok(*path),
        None => bail!("there is no path at tile {tile}"),
    }
}

/// Puts a bench, lamp, bin or fountain on a path, or takes it away.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceAddition {
    /// Its object; none, to take it away.
    #[stream(default)]
    pub object: Text,
    /// The path's tile.
    pub at: TileXy,
    /// The path's height; by default the highest path.
    #[stream(default)]
    pub height: Option<u8>,
}

impl PlaceAddition {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let path = path_on(draft, self.at, self.height)?;
        let object =
            (!self.object.is_empty()).then(|| draft.object(&self.object, &[ObjectType::PathAddition])).transpose()?;
        if let Some(addition) = object.as_ref().and_then(|object| object.1.json.properties.path_addition()) {
            ensure!(addition.is_allowed_on_queue || !path.queue(), "{} cannot stand on a queue", self.object);
            ensure!(addition.is_allowed_on_slope || !path.sloped(), "{} cannot stand on a slope", self.object);
            draft.charge(addition.price, Expenditure::LANDSCAPING);
        }
        if let Some(path) = path_mut(draft, self.at, path.base_height()) {
            path.set_addition(object.map(|object| object.0)).set_broken(false);
            // The room in its bins shares a byte with a queue's ride.
            path.set_addition_status(if path.queue() { path.addition_status() } else { u8::MAX });
        }
        Ok(())
    }
}

/// Hangs a banner over an edge of a path.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceBanner {
    /// Its object.
    pub object: Text,
    /// The path's tile.
    pub at: TileXy,
    /// The edge.
    pub direction: Direction,
    /// The path's height; by default the highest path.
    #[stream(default)]
    pub height: Option<u8>,
    /// Its one colour.
    #[stream(default)]
    pub colours: Vec<Colour>,
    /// What it says.
    #[stream(default)]
    pub text: Text,
    /// Whether it keeps guests from passing.
    #[stream(default)]
    pub no_entry: bool,
}

impl PlaceBanner {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let (path, edge) = (path_on(draft, self.at, self.height)?, heading(self.direction)?);
        let (slot, object) = draft.object(&self.object, &[ObjectType::Banner])?;
        let (base, top) = span(edge_height(&path, edge).unwrap_or(path.base_height().into()) + 2, 16)?;
        let is_there = |other: &BannerElement| (other.edge(), other.base_height()) == (edge, base);
        ensure!(
            !draft.tile(self.at).iter().filter_map(Element::as_banner).any(is_there),
            "a banner is in the way at tile {}",
            self.at
        );
        let (flags, colour) = (BannerFlags(self.no_entry.into()), colours(&self.colours)?[0]);
        let id = draft.banner(Banner {
            object: slot,
            flags,
            text: self.text.clone(),
            colour,
            tile: self.at,
            ..Banner::default()
        })?;
        let mut post = BannerElement::new(base, top);
        post.set_banner(id).set_edge(edge).set_allowed_edges(if self.no_entry { 15 & !edge.bit() } else { 15 });
        draft.charge(object.json.properties.banner().map_or(0, |banner| banner.price), Expenditure::LANDSCAPING);
        draft.place(self.at, post, true)
    }
}
