//! The track on the map as linked pieces, so that no car has to search a tile.

use std::ops::Index;

use parkforge_park::{Element, Map, Piece, Ride, RideId, StationId, TileXy, Track, Vehicle, WorldXyz};
use parkforge_rides::{End, Joint, Placed, RideTypeFlags, Step, TrackType};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId(u32);

impl NodeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a piece does to the cars on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    None,
    Brake,
    Booster,
    /// Plain track of a ride type whose straights are its motor.
    Straight,
    PoweredLift,
    Transfer,
    HoldingBrake,
}

/// One piece of track.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub id: NodeId,
    /// The first piece of this kind in this place, of whatever ride. Cars go on from that one, as in the game, and
    /// builders use this to merge tracks.
    pub twin: NodeId,
    pub placed: Placed,
    pub element: Track,
    pub ride: RideId,
    pub station: StationId,
    pub is_station: bool,
    pub chain: bool,
    pub cable: bool,
    pub inverted: bool,
    pub ends_block: bool,
    pub speed: u8,
    pub(super) device: Device,
    /// The piece that begins where this one ends, whatever its slope and bank.
    pub next: Option<NodeId>,
    pub previous: Option<NodeId>,
    /// `next` and `previous`, where a car can cross the joint.
    pub onward: Option<NodeId>,
    pub backward: Option<NodeId>,
    /// For a brake, the block brake that it leads up to.
    pub block_ahead: Option<NodeId>,
    steps: &'static [Step],
}

impl Node {
    pub fn kind(&self) -> TrackType {
        self.placed.piece.id
    }

    pub fn steps(&self) -> &'static [Step] {
        self.steps
    }

    #[inline]
    pub fn step(&self, car: &Vehicle) -> &'static Step {
        &self.steps[usize::from(car.track_progress).min(self.steps.len() - 1)]
    }

    pub fn place(&self) -> WorldXyz {
        let [x, y, z] = self.placed.origin;
        WorldXyz::new(x, y, z)
    }

    pub fn tile(&self) -> TileXy {
        self.place().xy().tile()
    }

    /// Its first element.
    pub fn element_mut<'m>(&self, map: &'m mut Map) -> Option<&'m mut Track> {
        let is_it = |track: &&mut Track| {
            (track.ride(), track.track_type(), track.sequence(), track.base_z(), track.direction())
                == (self.ride, self.kind(), 0, self.placed.origin[2], self.element.direction())
        };
        map.tile_mut(self.tile()).iter_mut().filter_map(Element::as_track_mut).find(is_it)
    }

    fn new(id: NodeId, tile: TileXy, track: &Track) -> Option<Self> {
        let piece = track.track_type().piece().filter(|piece| piece.id != TrackType::MAZE && track.sequence() == 0)?;
        let (corner, kind) = (tile.world(), piece.id);
        let is_motor = track.ride_type().info().has(RideTypeFlags::HAS_LSM_BEHAVIOUR_ON_FLAT);
        let device = match kind {
            _ if kind.is_brakes() => Device::Brake,
            _ if kind.is_booster() => Device::Booster,
            TrackType::FLAT if is_motor => Device::Straight,
            TrackType::POWERED_LIFT => Device::PoweredLift,
            TrackType::HEARTLINE_TRANSFER_UP | TrackType::HEARTLINE_TRANSFER_DOWN => Device::Transfer,
            TrackType::BRAKE_FOR_DROP => Device::HoldingBrake,
            _ => Device::None,
        };
        Some(Self {
            id,
            twin: id,
            placed: Placed { piece, origin: [corner.x, corner.y, track.base_z()], direction: track.direction().0 },
            element: *track,
            ride: track.ride(),
            station: track.station(),
            is_station: piece.is_origin() || kind.is_station(),
            chain: track.chain(),
            cable: track.cable_lift(),
            inverted: track.inverted(),
            ends_block: kind.ends_block(track.chain()),
            speed: if kind.has_speed() { track.speed() } else { 0 },
            device,
            next: None,
            previous: None,
            onward: None,
            backward: None,
            block_ahead: None,
            steps: piece.path().steps(),
        })
    }

    fn fits(&self, next: &Self) -> bool {
        let shape = |node: &Self, end: End| {
            let hangs = node.inverted && node.element.ride_type().info().has(RideTypeFlags::HAS_INVERTED_VARIANT);
            (end.slope, if hangs { end.bank.flipped() } else { end.bank })
        };
        shape(self, self.placed.piece.end) == shape(next, next.placed.piece.begin)
    }
}

/// Every piece of every ride, in the order of the map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Network {
    nodes: Vec<Node>,
}

impl Index<NodeId> for Network {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

impl Network {
    pub fn of(map: &Map) -> Self {
        let mut nodes = Vec::new();
        for (tile, element) in map.elements() {
            let track = element.as_track().filter(|track| !track.ghost());
            nodes.extend(track.and_then(|track| Node::new(NodeId(nodes.len() as u32), tile, track)));
        }
        let key = |ride: RideId, joint: Joint| (ride, joint.x, joint.y, joint.z, joint.heading.0);
        let (mut begins, mut ends, mut twins) = (FxHashMap::default(), FxHashMap::default(), FxHashMap::default());
        for node in nodes.iter_mut().filter(|node| !node.kind().is_floor()) {
            begins.entry(key(node.ride, node.placed.begin())).or_insert(node.id);
            ends.entry(key(node.ride, node.placed.end())).or_insert(node.id);
            node.twin = *twins.entry((node.placed.origin, node.kind(), node.placed.direction)).or_insert(node.id);
        }
        for index in 0..nodes.len() {
            let node = &nodes[index];
            let next = begins.get(&key(node.ride, node.placed.end())).copied();
            let previous = ends.get(&key(node.ride, node.placed.begin())).copied();
            let onward = next.filter(|next| node.fits(&nodes[next.index()]));
            let backward = previous.filter(|previous| nodes[previous.index()].fits(node));
            let node = &mut nodes[index];
            (node.next, node.previous, node.onward, node.backward) = (next, previous, onward, backward);
        }
        let mut network = Self { nodes };
        for block in (0..network.len() as u32).map(NodeId) {
            let mut before = network[block].previous.filter(|_| network[block].kind().is_block_brakes());
            while let Some(brake) =
                before.filter(|&id| network[id].kind().is_brakes() && network[id].block_ahead.is_none())
            {
                network.nodes[brake.index()].block_ahead = Some(block);
                before = network[brake].previous;
            }
        }
        network
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The pieces whose first tile has this corner.
    pub fn on_tile(&self, x: i32, y: i32) -> impl Iterator<Item = &Node> {
        let place = |node: &Node| (node.placed.origin[1], node.placed.origin[0]);
        let first = self.nodes.partition_point(|node| place(node) < (y, x));
        self.nodes[first..].iter().take_while(move |node| place(node) == (y, x))
    }

    /// The piece that a car says it is on.
    pub fn find(&self, place: WorldXyz, piece: Piece) -> Option<NodeId> {
        let is_it = |node: &&Node| {
            (node.placed.origin[2], node.kind(), node.placed.direction)
                == (place.z, piece.track_type(), piece.direction().0)
        };
        self.on_tile(place.x, place.y).find(is_it).map(|node| node.id)
    }

    /// The piece at the front of a station.
    pub fn start(&self, ride: &Ride, station: StationId) -> Option<&Node> {
        let station = &ride.stations[station.index()];
        let here = || {
            self.on_tile(station.start.x, station.start.y).filter(|node| node.element.base_height() == station.height)
        };
        // Builders lay other track through a station's tiles.
        here().min_by_key(|node| (node.ride != ride.id, !node.is_station))
    }

    /// The piece at the front of a ride's first station.
    pub fn first_start(&self, ride: &Ride) -> Option<&Node> {
        self.start(ride, ride.built_stations().next()?.0)
    }

    /// The pieces from one on, with the track or against it, until they end or come round. A loop that never comes back
    /// is left after as many pieces as the map has.
    pub fn walk(&self, from: NodeId, with_track: bool) -> impl Iterator<Item = &Node> {
        let after = move |node: &&Node| {
            if with_track { node.next } else { node.previous }.filter(|&id| id != from).map(|id| &self[id])
        };
        std::iter::successors(Some(&self[from]), after).take(self.len())
    }

    /// Whether the track from a piece has no gap. As in the game, a loop that leaves that piece behind counts.
    pub fn is_circuit(&self, from: NodeId) -> bool {
        self.walk(from, true).last().is_some_and(|last| last.next.is_some())
    }

    /// The end of the block section before the one that ends at a piece.
    pub fn block_before(&self, end: NodeId) -> Option<&Node> {
        self.walk(end, false).skip(1).find(|node| node.ends_block)
    }
}
