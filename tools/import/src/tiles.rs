//! The map, and the banners that its elements refer to.

use parkforge_park::*;
use parkforge_rides::Special;
use parkforge_stream::{Result, ensure};
use parkforge_sv6::element::{self as old, Content};
use parkforge_sv6::{self as sv6, MAP_SIDE};

use crate::facts::Facts;
use crate::objects::PathSlots;
use crate::strings;
use crate::widen::{Widen, tile};

/// A border all round and one tile within.
const SMALLEST_MAP: usize = 3;
/// No large scenery reaches further from the tile that its sign names.
const SIGN_REACH: i32 = 16;

struct Importer<'a> {
    state: &'a sv6::State,
    facts: &'a Facts<'a>,
    paths: &'a PathSlots,
    used_banners: [bool; sv6::BANNERS],
}

pub fn import(save: &sv6::Save, facts: &Facts, paths: &PathSlots) -> Result<(Map, Vec<Banner>)> {
    let state = &save.state;
    let side = usize::from(state.map_size);
    ensure!(
        (SMALLEST_MAP..=MAP_SIDE).contains(&side),
        "the map's size is {side}, and not {SMALLEST_MAP} to {MAP_SIDE}"
    );
    let mut importer = Importer { state, facts, paths, used_banners: [false; sv6::BANNERS] };
    let mut stored = save.map.tiles().enumerate().filter(|(index, _)| index % MAP_SIDE < side);
    let mut missing = None;
    let mut map = Map::from_fn(TileXy::new(side as i32, side as i32), |place, out| match stored.next() {
        Some((_, elements)) => importer.tile(place, elements, out),
        None => _ = missing.get_or_insert(place),
    });
    missing.map_or(Ok(()), |place| Err(parkforge_stream::Error::new(format_args!("the map ends at tile {place}"))))?;
    start_doors(state, &mut map);
    let used = state.banners.iter().zip(0..).filter(|&(_, id)| importer.used_banners[usize::from(id)]);
    Ok((map, used.map(|(old, id)| banner(state, BannerId(id), old)).collect()))
}

impl Importer<'_> {
    /// RCT2 has no invisible elements, so builders hide them behind elements that the game cannot draw.
    fn tile(&mut self, place: TileXy, stored: impl Iterator<Item = sv6::Element>, out: &mut Vec<Element>) {
        let (mut hide_next, mut hide_rest) = (false, false);
        for old in stored.filter(|element| !element.is_removed()) {
            let mut new: Element = match old.content() {
                Content::Surface(old) => surface(old).into(),
                Content::Path(old) => self.path(old).into(),
                Content::Track(old) => self.track(old).into(),
                Content::SmallScenery(old) => small_scenery(old).into(),
                Content::Entrance(old) => self.entrance(old).into(),
                Content::Wall(old) => self.wall(place, old).into(),
                Content::LargeScenery(old) => self.large_scenery(place, old).into(),
                Content::Banner(old) => self.banner(old).into(),
                // One of these can hide another.
                Content::HideNext => {
                    hide_next = !hide_next;
                    continue;
                }
                Content::HideRest => {
                    hide_rest = true;
                    continue;
                }
            };
            new.set_base_height(old.base_height())
                .set_clearance_height(old.clearance_height())
                .set_quadrants(old.quadrants())
                .set_direction(Direction(old.direction()));
            if std::mem::take(&mut hide_next) || hide_rest {
                new.set_invisible(true);
            }
            out.push(new);
        }
        if out.is_empty() {
            out.push(Surface::new(Map::BORDER_HEIGHT, Map::BORDER_HEIGHT).into());
        }
    }

    fn path(&self, old: old::Path) -> Path {
        let mut path = Path::new(0, 0);
        match self.paths.get(old.object) {
            Some(slots) => path
                .set_surface_object(if old.is_queue { slots.queue } else { slots.surface })
                .set_railings_object(slots.railings),
            None => path.set_surface_object(old.object.wide()).set_railings_object(Slot::NONE).set_legacy(true),
        };
        *path
            .set_queue(old.is_queue)
            .set_wide(old.is_wide)
            .set_sloped(old.is_sloped)
            .set_slope_direction(Direction(old.slope_direction))
            .set_queue_banner(old.has_queue_banner)
            .set_banner_direction(Direction(old.queue_banner_direction))
            .set_edges(old.connections & 0x0F)
            .set_corners(old.connections >> 4)
            .set_addition_number(old.addition)
            .set_addition_ghost(old.addition_is_ghost)
            .set_broken(old.is_broken)
            .set_blocked(old.is_blocked)
            .set_station(StationId(old.station))
            .set_ride(old.ride.wide())
    }

    fn track(&self, old: old::Track) -> Track {
        // Pieces keep RCT2's ride type, even where their ride gets one that was split off it.
        let (track_type, ride_type) =
            (self.facts.track_type(old.ride, old.track_type), self.facts.stored_type(old.ride));
        let mut track = Track::new(0, 0);
        track
            .set_track_type(track_type)
            .set_ride(old.ride.wide())
            .set_ride_type(ride_type)
            .set_sequence(old.sequence)
            .set_colour_scheme(old.colour_scheme)
            .set_chain(old.has_chain)
            .set_cable_lift(old.has_cable)
            .set_inverted(old.is_inverted)
            .set_brake_closed(old.brake_is_closed)
            .set_indestructible(old.is_indestructible);
        let station = StationId(old.setting & 7);
        match track_type {
            _ if track_type.is_station() => track.set_station(station).set_green_light(old.setting & 8 != 0),
            TrackType::TOWER_BASE => track.set_station(station),
            // RCT2's brakes always act.
            TrackType::BRAKES => track.set_half_speed(old.setting).set_brake_closed(true),
            TrackType::BOOSTER => track.set_half_speed(old.setting),
            TrackType::BLOCK_BRAKES => track.set_speed(parkforge_park::BLOCK_BRAKE_SPEED),
            TrackType::ON_RIDE_PHOTO => track.set_photo_timeout(old.setting),
            _ => &mut track,
        };
        match ride_type {
            _ if ride_type.info().special == Special::Maze => track.set_maze_walls(old.maze_walls),
            RideType::GHOST_TRAIN => track.set_door_a(old.doors[0]).set_door_b(old.doors[1]),
            _ => track.set_seat_rotation(old.seat_rotation),
        };
        let hidden = parkforge_migrate::hide::hides(&track, 0, LATEST_VERSION);
        track.set_invisible(hidden);
        track
    }

    fn entrance(&self, old: old::Entrance) -> Entrance {
        let mut entrance = Entrance::new(0, 0);
        match self.paths.get(old.path) {
            // The sides of a park's gate have no path.
            _ if old.sequence != 0 => entrance.set_path_object(Slot::NONE),
            Some(slots) => entrance.set_path_object(slots.surface),
            None => entrance.set_path_object(Slot(old.path.0.into())).set_legacy(true),
        };
        *entrance
            .set_entrance_kind(EntranceKind(old.kind))
            .set_sequence(old.sequence)
            .set_station(StationId(old.station))
            .set_ride(old.ride.wide())
    }

    fn wall(&mut self, place: TileXy, old: old::Wall) -> Wall {
        let claimed = || self.claims(old.banner, sv6::Banner::ON_WALL, place, 0);
        let has_sign = self.facts.has_sign(ObjectType::Wall, old.object.0.into(), claimed);
        let [primary, secondary, tertiary] = old.colours.map(Colour);
        *Wall::new(0, 0)
            .set_object(Slot(old.object.0.into()))
            .set_slope(old.slope)
            .set_primary(primary)
            .set_secondary(secondary)
            .set_tertiary(tertiary)
            .set_banner(if has_sign { self.use_banner(old.banner) } else { BannerId::NONE })
            .set_frame(old.animation_frame)
            .set_across_track(old.is_across_track)
            .set_backwards(old.animation_is_backwards)
    }

    fn large_scenery(&mut self, place: TileXy, old: old::LargeScenery) -> LargeScenery {
        let claimed = || self.claims(old.banner, sv6::Banner::ON_LARGE_SCENERY, place, SIGN_REACH);
        let has_sign = self.facts.has_sign(ObjectType::LargeScenery, old.object.into(), claimed);
        *LargeScenery::new(0, 0)
            .set_object(Slot(old.object))
            .set_sequence(old.sequence)
            .set_primary(Colour(old.colours[0]))
            .set_secondary(Colour(old.colours[1]))
            .set_banner(if has_sign { self.use_banner(old.banner) } else { BannerId::NONE })
    }

    fn banner(&mut self, old: old::Banner) -> BannerElement {
        let id = self.use_banner(old.banner);
        *BannerElement::new(0, 0).set_banner(id).set_edge(Direction(old.edge)).set_allowed_edges(old.allowed_edges)
    }

    fn use_banner(&mut self, index: u8) -> BannerId {
        let Some(used) = self.used_banners.get_mut(usize::from(index)) else { return BannerId::NONE };
        *used = true;
        BannerId(index.into())
    }

    /// Whether a banner is a sign of this kind within `reach` tiles of `place`.
    fn claims(&self, index: u8, kind: u8, place: TileXy, reach: i32) -> bool {
        self.state.banners.get(usize::from(index)).is_some_and(|banner| {
            let apart = tile(banner.position) - place;
            banner.object != sv6::ObjectSlot::NONE
                && banner.flags & kind != 0
                && apart.x.abs().max(apart.y.abs()) <= reach
        })
    }
}

fn surface(old: old::Surface) -> Surface {
    *Surface::new(0, 0)
        .set_slope(Slope(old.slope))
        .set_surface_object(Slot(old.style.into()))
        .set_edge_object(Slot(old.edge_style.into()))
        .set_grass(old.grass_length)
        .set_ownership(Ownership(old.ownership >> 4))
        .set_fences(old.fences)
        .set_water_level(old.water_height)
        .set_track_needs_water(old.has_water_track)
}

fn small_scenery(old: old::SmallScenery) -> SmallScenery {
    *SmallScenery::new(0, 0)
        .set_object(Slot(old.object.0.into()))
        .set_age(old.age)
        .set_quadrant(old.quadrant)
        .set_primary(Colour(old.colours[0]))
        .set_secondary(Colour(old.colours[1]))
        .set_needs_supports(old.needs_supports)
}

/// RCT2 lists the doors that are moving; OpenRCT2 marks them.
fn start_doors(state: &sv6::State, map: &mut Map) {
    let animations = state.animations.iter().take(state.animation_count.into());
    for door in animations.filter(|animation| animation.kind == sv6::Animation::WALL_DOOR) {
        let place = WorldXy::new(door.x.into(), door.y.into()).tile();
        let walls = map.tile_mut(place).iter_mut().filter_map(Element::as_wall_mut);
        walls.filter(|wall| wall.base_height() == door.height).for_each(|wall| _ = wall.set_animating(true));
    }
}

fn banner(state: &sv6::State, id: BannerId, old: &sv6::Banner) -> Banner {
    let (flags, object, tile) = (BannerFlags(old.flags), old.object.wide(), tile(old.position));
    let blank = Banner { id, object, flags, tile, text_colour: old.text_colour, ..Banner::default() };
    match flags.has(BannerFlags::LINKED_TO_RIDE) {
        true => Banner { ride: sv6::RideIndex(old.colour).wide(), ..blank },
        false => Banner { text: strings::typed(state, old.text), colour: Colour(old.colour), ..blank },
    }
}
