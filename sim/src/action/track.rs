//! Track, and the entrances and exits beside it.

use parkforge_park::*;
use parkforge_rides::{Heading, Joint, Piece, PieceFlags, Placed, TileFlags};
use parkforge_stream::{Record, Result, Text, bail, ensure};

use super::draft::{Draft, heading, span};
use super::paths::rejoin_around;
use crate::{World, ride};

/// Lays a run of track, each piece at the end of the one before.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceTrack {
    /// The ride.
    pub ride: RideId,
    /// The first tile of the first piece.
    pub at: TileXy,
    /// Where the track begins, in steps; by default on the ground.
    #[stream(default)]
    pub height: Option<u8>,
    /// The way that it sets out.
    #[stream(default)]
    pub direction: Direction,
    /// Each a piece's name or `station`, and then any of `chain`, a speed such as `speed=8`, and a count such as `x4`.
    /// None, for the floor of a flat ride or stall.
    #[stream(default)]
    pub pieces: Vec<Text>,
}

/// One piece to lay, with its chain and its speed.
type Order = (&'static Piece, bool, u8);

fn orders(texts: &[Text]) -> Result<Vec<Order>> {
    let mut orders = Vec::new();
    for text in texts.iter().map(ToString::to_string) {
        let mut words = text.split_whitespace();
        let name = words.next().unwrap_or_default();
        let Some(piece) = Piece::by_name(if name.eq_ignore_ascii_case("station") { "middle_station" } else { name })
        else {
            let hint = parkforge_stream::closest(&name.to_uppercase(), Piece::all().iter().map(|piece| piece.name));
            bail!(
                "there is no piece {name:?}{}",
                hint.map_or(String::new(), |hint| format!("; is {} meant?", hint.to_lowercase()))
            );
        };
        let (mut chain, mut speed, mut count) = (false, 8, 1);
        for word in words {
            match (word.strip_prefix("speed=").map(str::parse), word.strip_prefix('x').map(str::parse::<u8>)) {
                _ if word == "chain" && piece.flags.has(PieceFlags::LIFT | PieceFlags::CURVED_LIFT) => chain = true,
                (Some(Ok(given)), _) if piece.id.has_speed() => speed = given,
                (_, Some(Ok(given))) => count = given,
                _ => bail!("{name} cannot have {word:?}"),
            }
        }
        orders.extend(std::iter::repeat_n((piece, chain, speed), count.into()));
    }
    for platform in
        orders.chunk_by_mut(|a, b| a.0.id.is_station() && b.0.id.is_station()).filter(|run| run[0].0.id.is_station())
    {
        let last = platform.len() - 1;
        for (position, order) in platform.iter_mut().enumerate() {
            let kind = if position == last {
                TrackType::END_STATION
            } else if position == 0 {
                TrackType::BEGIN_STATION
            } else {
                TrackType::MIDDLE_STATION
            };
            order.0 = kind.piece().unwrap_or(order.0);
        }
    }
    Ok(orders)
}

/// Closes a ride whose track changes, and has its track and test worked out anew.
pub(super) fn rebuild(world: &mut World, id: RideId) {
    ride::clear(world, id);
    ride::forget_test(world, id);
    world.rides.track_changed(&world.park);
}

impl PlaceTrack {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let ride = draft.ride(self.ride)?;
        let info = ride.ride_type.info();
        let mut orders = orders(&self.pieces)?;
        if self.pieces.is_empty() {
            orders.extend(info.start_piece.piece().map(|floor| (floor, false, 0)));
        }
        let z = draft.height(self.at, self.height)? * HEIGHT_STEP;
        let mut joint =
            Joint { x: self.at.world().x, y: self.at.world().y, z, heading: Heading(heading(self.direction)?.0) };
        let (mut stations, mut platform, mut before) = (Vec::new(), 0, None::<&Piece>);
        let mut free =
            (0..u8::MAX).filter(|&station| ride.stations[station.into()].start.is_none()).map(StationId).peekable();
        for &(piece, chain, speed) in &orders {
            let (placed, name) = (Placed::after(joint, piece), piece.name.to_lowercase());
            let is_allowed = info.allows(piece)
                || piece.id == info.start_piece
                || draft.world.cheat(Cheat::ALL_DRAWABLE_TRACK_PIECES);
            ensure!(is_allowed, "a {} cannot have the piece {name}", info.name);
            let fits = before
                .is_none_or(|before| (before.end.slope, before.end.bank) == (piece.begin.slope, piece.begin.bank));
            ensure!(fits && placed.begin() == joint, "{name} does not fit the piece before it");
            let is_platform = piece.id.is_station() || piece.is_origin() || piece.id == TrackType::MAZE;
            let station = if is_platform { free.peek().copied() } else { Some(StationId(0)) };
            let Some(station) = station else { bail!("the ride has no room for another station") };
            for (sequence, tile) in piece.tiles.iter().enumerate() {
                let [x, y, z] = placed.tile(tile);
                let room = if tile.flags.has(TileFlags::VERTICAL) {
                    info.heights.clearance.min(24)
                } else {
                    info.heights.clearance
                };
                let (base, top) = span(z / HEIGHT_STEP, (i32::from(tile.clearance) + i32::from(room)) & !7)?;
                let mut track = Track::new(base, top);
                track
                    .set_track_type(piece.id)
                    .set_sequence(sequence as u8)
                    .set_direction(Direction(placed.direction))
                    .set_chain(chain);
                track.set_ride(ride.id).set_ride_type(ride.ride_type).set_station(station).set_seat_rotation(4);
                track.set_speed(if piece.id.has_speed() { speed } else { 0 }).set_brake_closed(piece.id.is_brakes());
                track.set_quadrants(parkforge_rides::turn_bits(tile.quarters, placed.direction));
                draft.place(WorldXy::new(x, y).tile(), track, false)?;
            }
            draft.charge(info.price_of(piece), Expenditure::RIDE_CONSTRUCTION);
            platform = if is_platform { u8::saturating_add(platform, 1) } else { 0 };
            if is_platform && !matches!(piece.id, TrackType::BEGIN_STATION | TrackType::MIDDLE_STATION) {
                let [x, y, z] = placed.origin;
                let length = if piece.id.is_station() { std::mem::take(&mut platform) } else { 0 };
                stations.push((
                    station,
                    Station {
                        start: WorldXy::new(x, y),
                        height: (z / HEIGHT_STEP) as u8,
                        length,
                        depart: 1,
                        ..Station::NONE
                    },
                ));
                free.next();
            }
            (joint, before) = (placed.end(), Some(piece));
        }
        ensure!(
            stations.is_empty() || info.has(parkforge_rides::RideTypeFlags::HAS_TRACK) || ride.station_count == 0,
            "the ride has its floor already"
        );
        rejoin_around(draft, self.at);
        let (id, view) = (ride.id, self.at.world());
        draft.then(move |world| {
            if let Some(ride) = world.park.ride_mut(id) {
                ride.station_count = ride.station_count.saturating_add(stations.len() as u8);
                stations.into_iter().for_each(|(id, station)| ride.stations[id.index()] = station);
                ride.overall_view = ride.overall_view.get().unwrap_or(view);
                for (piece, chain, _) in orders {
                    let ends_block = piece.id.ends_block(chain) && !piece.id.is_station();
                    ride.stats.block_brakes = ride.stats.block_brakes.saturating_add(ends_block.into());
                    ride.flags.insert(if piece.id == TrackType::ON_RIDE_PHOTO {
                        RideFlags::ON_RIDE_PHOTO
                    } else {
                        RideFlags(0)
                    });
                }
            }
            rebuild(world, id);
        });
        Ok(())
    }
}

/// Puts a ride's entrance or exit beside its station or floor.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct PlaceEntrance {
    /// The ride.
    pub ride: RideId,
    /// A tile beside the station.
    pub at: TileXy,
    /// Whether it is the exit.
    #[stream(default)]
    pub exit: bool,
}

impl PlaceEntrance {
    pub(super) fn plan(&self, draft: &mut Draft) -> Result<()> {
        let ride = draft.ride(self.ride)?;
        draft.land(self.at)?;
        ensure!(
            ride.ride_type.info().has(parkforge_rides::RideTypeFlags::HAS_ENTRANCE_AND_EXIT),
            "ride {} takes no entrance or exit",
            ride.id
        );
        let platform = |way: Direction| {
            let offers_side = |track: &&Track| {
                let is_side = track.track_type().is_station() && (track.direction().0 ^ way.0) & 1 == 1;
                track.ride() == ride.id
                    && (is_side || track.track_type().is_floor() || track.track_type() == TrackType::TOWER_BASE)
            };
            draft
                .tile(self.at.step(way))
                .iter()
                .filter_map(Element::as_track)
                .find(offers_side)
                .map(|track| (way, *track))
        };
        let Some((way, track)) = Direction::ALL.into_iter().find_map(platform) else {
            bail!("tile {} is not beside a station of ride {}", self.at, ride.id)
        };
        let (station, is_exit) = (track.station().get().unwrap_or_default(), self.exit);
        let old = &ride.stations[station.index()];
        ensure!(if is_exit { old.exit } else { old.entrance }.is_none(), "that station has one already");
        let (base, top) = span(track.base_height().into(), if is_exit { 40 } else { 56 })?;
        let mut door = Entrance::new(base, top);
        door.set_entrance_kind(EntranceKind(is_exit.into()))
            .set_direction(way)
            .set_ride(ride.id)
            .set_station(station)
            .set_quadrants(15);
        draft.place(self.at, door, false)?;
        let (id, place) = (ride.id, self.at.at(base.into()).facing(way));
        draft.then(move |world| {
            let station = world.park.ride_mut(id).map(|ride| &mut ride.stations[station.index()]);
            station
                .into_iter()
                .for_each(|station| *if is_exit { &mut station.exit } else { &mut station.entrance } = place);
        });
        rejoin_around(draft, self.at);
        Ok(())
    }
}
