//! A park that shows objects: streets enclose parcels, and each object gets a plot of its size on a street.

use parkforge_park::{Direction, Money, ObjectType, Park, RideId, TileXy};
use parkforge_parkobj::Object;
use parkforge_rides::{Heading, Joint, Mode, Piece, Placed, RideType, RideTypeFlags, Special, TrackType};
use parkforge_sim::World;
use parkforge_sim::action::*;
use parkforge_stream::{Error, Result, Text};

/// The street that runs down each side, and the first row of the park.
const AVENUE: i32 = 3;
const FIRST_ROW: i32 = 7;
const GROUND: u8 = parkforge_park::Map::GROUND_HEIGHT;

/// How an object is shown, on a plot whose corner is tile (0, 0) and whose street runs along y = -1.
pub struct Exhibit {
    id: String,
    is_animated: bool,
    size: TileXy,
    /// The column at which guests turn in.
    door: i32,
    bundle: Vec<u8>,
    build: Box<dyn Fn(TileXy, RideId) -> Vec<Action> + Send + Sync>,
}

/// Where an exhibit stands.
#[derive(Clone, Debug)]
pub struct Plot {
    /// The id of its object.
    pub id: String,
    /// Whether that moves by itself.
    pub is_animated: bool,
    /// The x at which guests turn in from the street.
    pub door: i32,
    /// Its first and last tile.
    pub corners: [TileXy; 2],
    /// Its ride, if it is one.
    pub ride: Option<RideId>,
    /// Why it could not be built, if so.
    pub refusal: Option<Error>,
}

/// The pieces of a test track, or `None` for a ride type whose course we cannot lay.
fn test_track(ride_type: RideType, is_powered: bool) -> Option<Vec<&'static str>> {
    let info = ride_type.info();
    let allows = |name: &&str| Piece::by_name(name).is_some_and(|piece| info.allows(piece));
    if info.start_piece == TrackType::TOWER_BASE {
        return Some([&["tower_base"][..], &["tower_section"; 8]].concat()).filter(|_| ride_type != RideType::LIFT);
    }
    let goes_round = [Mode::CONTINUOUS_CIRCUIT, Mode::RACE].iter().any(|&mode| info.modes.contains(mode))
        && info.special == Special::None;
    let turn = ["right_quarter_turn_3_tiles", "right_quarter_turn_1_tile", "right_quarter_turn_5_tiles"]
        .into_iter()
        .find(allows)
        .filter(|_| goes_round)?;
    let hill = ["flat_to_up_25 chain", "up_25_to_flat chain", "flat_to_down_25", "down_25_to_flat"];
    let out = if is_powered || !allows(&"up_25") { ["flat"; 4] } else { hill };
    Some([&["station"; 4][..], &out, &[turn; 2], &out, &["flat"; 4], &[turn; 2]].concat())
}

impl Exhibit {
    /// The exhibit of an object, given with its .parkobj. `None` for a kind that stands nowhere, or a ride whose
    /// course we cannot lay.
    pub fn of(object: &Object, bundle: Vec<u8>) -> Option<Self> {
        let (properties, id) = (&object.json.properties, Text::from(object.json.id.as_str()));
        let tile = TileXy::new;
        let spur = move |at: TileXy, path: PlacePath| Action::from(PlacePath { at, to: Some(at + tile(0, 1)), ..path });
        type Build = Box<dyn Fn(TileXy, RideId) -> Vec<Action> + Send + Sync>;
        let (size, build): (_, Build) = match object.object_type() {
            ObjectType::Ride => return Self::of_ride(object, bundle),
            ObjectType::SmallScenery | ObjectType::LargeScenery => {
                let offsets = properties
                    .large_scenery()
                    .into_iter()
                    .flat_map(|large| &large.tiles)
                    .map(|part| tile_offset(part, Direction(0)));
                let (low, high) = bounds(offsets);
                let sunk = properties
                    .large_scenery()
                    .into_iter()
                    .flat_map(|large| &large.tiles)
                    .map(|part| -part.z / 8)
                    .max()
                    .unwrap_or(0);
                let height = (sunk > 0).then(|| GROUND.saturating_add(sunk.min(200) as u8));
                (
                    high - low + tile(1, 1),
                    Box::new(move |at, _| {
                        vec![PlaceScenery { object: id.clone(), at: at - low, height, ..Default::default() }.into()]
                    }),
                )
            }
            ObjectType::Wall => (
                tile(1, 1),
                Box::new(move |at, _| vec![PlaceWall { object: id.clone(), at, ..Default::default() }.into()]),
            ),
            ObjectType::PathAddition => (
                tile(1, 2),
                Box::new(move |at, _| {
                    vec![spur(at, Default::default()), PlaceAddition { object: id.clone(), at, height: None }.into()]
                }),
            ),
            ObjectType::Banner => {
                let banner =
                    move |at| PlaceBanner { object: id.clone(), at, direction: Direction::NORTH, ..Default::default() };
                (tile(1, 2), Box::new(move |at, _| vec![spur(at, Default::default()), banner(at).into()]))
            }
            ObjectType::FootpathSurface => {
                let queue = properties.footpath_surface().is_some_and(|surface| surface.is_queue);
                (
                    tile(1, 2),
                    Box::new(move |at, _| {
                        vec![spur(at, PlacePath { queue, surface: id.clone(), ..Default::default() })]
                    }),
                )
            }
            ObjectType::FootpathRailings => (
                tile(1, 3),
                Box::new(move |at, _| {
                    let ramp = PlacePath {
                        at,
                        height: Some(GROUND),
                        slope: Some(Direction::NORTH),
                        railings: id.clone(),
                        ..Default::default()
                    };
                    vec![
                        ramp.clone().into(),
                        spur(at + tile(0, 1), PlacePath { height: Some(GROUND + 2), slope: None, ..ramp }),
                    ]
                }),
            ),
            ObjectType::ParkEntrance => (
                tile(3, 2),
                Box::new(move |at, _| {
                    vec![
                        PlaceGate {
                            at: at + tile(1, 1),
                            direction: Direction::NORTH,
                            object: id.clone(),
                            ..Default::default()
                        }
                        .into(),
                    ]
                }),
            ),
            kind @ (ObjectType::TerrainSurface | ObjectType::TerrainEdge) => {
                let [surface, edge] = [ObjectType::TerrainSurface, ObjectType::TerrainEdge]
                    .map(|part| if part == kind { id.clone() } else { Text::default() });
                (
                    tile(2, 2),
                    Box::new(move |at, _| {
                        vec![
                            SetLand {
                                at,
                                to: Some(at + tile(1, 1)),
                                height: Some(GROUND + 4),
                                surface: surface.clone(),
                                edge: edge.clone(),
                                ..Default::default()
                            }
                            .into(),
                        ]
                    }),
                )
            }
            _ => return None,
        };
        let is_animated = properties.small_scenery().is_some_and(|small| small.is_animated)
            || properties.wall().is_some_and(|wall| wall.is_animated);
        Some(Self { id: object.json.id.clone(), is_animated, size, door: 0, bundle, build })
            .filter(|_| size.x.max(size.y) <= 64)
    }

    fn of_ride(object: &Object, bundle: Vec<u8>) -> Option<Self> {
        let (properties, id) = (object.json.properties.ride()?, Text::from(object.json.id.as_str()));
        let ride_type = properties.types.iter().find_map(|name| RideType::by_name(name))?;
        let (info, tile) = (ride_type.info(), TileXy::new);
        let is_stall = info.has(RideTypeFlags::IS_SHOP_OR_FACILITY);
        let is_powered = properties
            .cars
            .get(usize::from(properties.car_at(0, properties.max_cars_per_train.into())))
            .is_some_and(|car| car.is_powered);
        let names = if info.start_piece.is_floor() { Vec::new() } else { test_track(ride_type, is_powered)? };
        let pieces = names
            .iter()
            .filter_map(|name| Piece::by_name(name.split(' ').next()?).or(TrackType::MIDDLE_STATION.piece()));
        let (mut joint, mut tiles) = (Joint { x: 0, y: 0, z: 0, heading: Heading(0) }, Vec::new());
        for piece in pieces.chain(info.start_piece.piece().filter(|_| names.is_empty())) {
            let placed = Placed::after(joint, piece);
            tiles.extend(piece.tiles.iter().map(|part| placed.tile(part)).map(|[x, y, _]| tile(x >> 5, y >> 5)));
            joint = placed.end();
        }
        let (low, high) = bounds(tiles.into_iter());
        if !is_stall && low.x == high.x {
            return None;
        }
        // The queue and the exit's path take the first row of the plot, and the entrance and the exit the second.
        let first = if is_stall { tile(0, 0) } else { tile(0, 2) - low };
        let door = if names.first() == Some(&"station") { first.x - 1 } else { 0 };
        let mode = if names.first() == Some(&"station") && info.modes.contains(Mode::CONTINUOUS_CIRCUIT) {
            "continuous_circuit"
        } else {
            ""
        };
        let name = Text::from(object.json.name());
        let build = move |at: TileXy, ride| {
            let (pieces, direction) = (
                names.iter().map(|&name| name.into()).collect(),
                if is_stall { Direction::SOUTH } else { Direction::WEST },
            );
            let mut actions: Vec<Action> = vec![
                CreateRide { object: id.clone(), ride: Some(ride), name: name.clone() }.into(),
                PlaceTrack { ride, at: at + first, height: None, direction, pieces }.into(),
            ];
            for (x, exit) in [(door, false), (door + 1, true)].into_iter().filter(|_| !is_stall) {
                actions.extend([
                    PlaceEntrance { ride, at: at + tile(x, 1), exit }.into(),
                    PlacePath { at: at + tile(x, 0), queue: !exit, ..Default::default() }.into(),
                ]);
            }
            let trains = (!mode.is_empty()).then_some(1);
            actions.push(
                SetRide {
                    ride,
                    status: "open".into(),
                    mode: mode.into(),
                    trains,
                    prices: vec![Money::ZERO; 2],
                    ..Default::default()
                }
                .into(),
            );
            actions
        };
        Some(Self {
            id: object.json.id.clone(),
            is_animated: false,
            door,
            size: high + first + tile(1, 1),
            bundle,
            build: Box::new(build),
        })
    }
}

fn bounds(tiles: impl Iterator<Item = TileXy>) -> (TileXy, TileXy) {
    let widen = |(low, high): (TileXy, TileXy), tile: TileXy| {
        (TileXy::new(low.x.min(tile.x), low.y.min(tile.y)), TileXy::new(high.x.max(tile.x), high.y.max(tile.y)))
    };
    tiles.fold(Default::default(), widen)
}

/// An open park of exhibits, and the plot of each.
pub struct Showroom {
    /// The park.
    pub world: World,
    /// In the order of the exhibits.
    pub plots: Vec<Plot>,
}

impl Showroom {
    /// Lays the streets, and fills the parcels between them. Each exhibit keeps `gap` tiles free beside and behind it.
    pub fn build(exhibits: &[&Exhibit], gap: i32) -> Result<Self> {
        let tile = TileXy::new;
        let room = |exhibit: &Exhibit| exhibit.size + tile(gap, gap);
        let area: i32 = exhibits.iter().map(|exhibit| room(exhibit).x * (room(exhibit).y + 1)).sum();
        let width = exhibits.iter().map(|exhibit| room(exhibit).x + 1).fold(area.isqrt() + 2, i32::max);
        let mut order: Vec<_> = (0..exhibits.len()).collect();
        // Rides come nearest the gate, and parcels waste least when their exhibits are about as deep.
        order.sort_by_key(|&index| -exhibits[index].size.y);
        let (mut streets, mut used) = (vec![FIRST_ROW], width);
        for size in order.iter().map(|&index| room(exhibits[index])) {
            if used + size.x >= width {
                streets.push(streets[streets.len() - 1] + size.y + 1);
                used = 0;
            }
            used += size.x;
        }
        let (east, north) = (AVENUE + width + 1, streets[streets.len() - 1]);
        parkforge_stream::limits::check(
            east.max(north) as u64 + 3,
            parkforge_park::Map::LARGEST as usize,
            "tiles along a side of the showroom",
        )?;
        let mut world = crate::new_world(tile(east + 3, north + 3))?;
        let street = |at, to| Action::from(PlacePath { at, to: Some(to), ..Default::default() });
        let mut actions = vec![
            SetPark {
                name: Some("Showroom".into()),
                money: Some(false),
                no_breakdowns: Some(true),
                ..Default::default()
            }
            .into(),
            SetLand {
                at: tile(1, FIRST_ROW - 2),
                to: Some(tile(east + 1, north + 1)),
                owned: Some(true),
                ..Default::default()
            }
            .into(),
            street(tile(AVENUE, 1), tile(AVENUE, FIRST_ROW - 4)),
            street(tile(AVENUE, FIRST_ROW - 2), tile(AVENUE, north)),
            street(tile(east, FIRST_ROW), tile(east, north)),
            PlaceGate { at: tile(AVENUE, FIRST_ROW - 3), direction: Direction::NORTH, ..Default::default() }.into(),
            PlaceSpawn { at: tile(AVENUE, 1), direction: Direction::NORTH }.into(),
        ];
        actions.extend(streets.iter().map(|&y| street(tile(AVENUE, y), tile(east, y))));
        actions.iter().try_for_each(|action| world.execute(action).map(drop))?;

        let (mut parcels, mut plots) = (parcels(&world.park), vec![None; exhibits.len()]);
        for index in order {
            let (exhibit, size) = (exhibits[index], room(exhibits[index]));
            let fits = |parcel: &&mut [TileXy; 2]| {
                parcel[0].x + size.x <= parcel[1].x && parcel[0].y + size.y <= parcel[1].y + 1
            };
            let parcel = parcels.iter_mut().find(fits).ok_or_else(|| Error::new("the showroom has no parcel left"))?;
            let (at, ride) = (parcel[0] + tile(1, 0), RideId(world.park.rides.last().map_or(0, |last| last.id.0 + 1)));
            parcel[0].x += size.x;
            let load = Action::from(LoadObject { bundle: exhibit.bundle.clone(), ..Default::default() });
            let refusal =
                std::iter::once(load).chain((exhibit.build)(at, ride)).find_map(|action| world.execute(&action).err());
            plots[index] = Some(Plot {
                id: exhibit.id.clone(),
                is_animated: exhibit.is_animated,
                door: at.x + exhibit.door,
                corners: [at, at + exhibit.size - tile(1, 1)],
                ride: world.park.ride(ride).map(|_| ride),
                refusal,
            });
        }
        world.execute(&SetPark { open: Some(true), ..Default::default() }.into())?;
        Ok(Self { world, plots: plots.into_iter().flatten().collect() })
    }
}

/// The first and last tile of each rectangle of land that paths enclose.
fn parcels(park: &Park) -> Vec<[TileXy; 2]> {
    let is_path = |tile: TileXy| park.map.tile(tile).iter().any(|element| element.as_path().is_some());
    let last_free = |from: TileXy, way| {
        std::iter::successors(Some(from), |tile| Some(tile.step(way)))
            .take_while(|&tile| park.map.is_inland(tile))
            .find(|tile| is_path(tile.step(way)))
    };
    let corners = park
        .map
        .places()
        .filter(|&tile| !is_path(tile) && is_path(tile.step(Direction::WEST)) && is_path(tile.step(Direction::SOUTH)));
    corners
        .filter_map(|corner| {
            Some([corner, TileXy::new(last_free(corner, Direction::EAST)?.x, last_free(corner, Direction::NORTH)?.y)])
        })
        .collect()
}
