//! What a train under test measures as it goes.

use parkforge_park::{
    Map, RideFlags, RideStats, SpecialElements as Special, TestingFlags as Flags, TileXyz, Typed, VehicleFlags,
    VehicleStatus, WorldXyz,
};
use parkforge_parkobj::SmallScenery;
use parkforge_rides::{PieceFlags, RideType, RideTypeFlags, TrackType};

use super::motion::{UNIT_SPEED, distance};
use super::run::Run;

/// Where the counts of turns of 1, 2, 3 and more pieces are in their word: the first bit, and the largest count.
const TURN_FIELDS: [(u32, u16); 4] = [(0, 31), (5, 7), (8, 7), (11, 31)];
const SECTIONS: u8 = 0x1F;
pub(super) const PITCHED_IN_SHELTER: u8 = 0x20;
pub(super) const BANKED_IN_SHELTER: u8 = 0x40;

/// How many turns of 1, 2, 3 and more pieces a word counts.
pub(super) fn turns(word: u16) -> [i32; 4] {
    TURN_FIELDS.map(|(shift, most)| i32::from(word >> shift & most))
}

fn count_turn(word: &mut u16, field: usize) {
    let (shift, most) = TURN_FIELDS[field];
    *word += u16::from(*word >> shift & most < most) << shift;
}

pub(super) fn sheltered_sections(stats: &RideStats) -> u8 {
    stats.sheltered_sections & SECTIONS
}

impl Run<'_, '_> {
    /// A train leaves a station: it starts the ride's test, goes on with it, or has come round.
    pub fn begin_leg(&mut self) {
        let station = self.head().station;
        if self.ride.flags.has(RideFlags::TESTED) {
            self.head_mut().flags.remove(VehicleFlags::TESTING);
        } else if !self.has(VehicleFlags::TESTING) {
            if !self.ride.flags.has(RideFlags::TEST_IN_PROGRESS) {
                self.start_test();
            }
        } else if self.on_last_leg() {
            self.finish_test();
        } else {
            self.ride.stats.current_segment += 1;
            self.ride.stats.current_station = station;
        }
    }

    fn start_test(&mut self) {
        self.head_mut().flags.insert(VehicleFlags::TESTING);
        self.ride.flags.insert(RideFlags::TEST_IN_PROGRESS);
        self.ride.flags.remove(RideFlags::NO_RAW_STATS);
        self.ride.stats = RideStats {
            max_positive_vertical_g: 100,
            max_negative_vertical_g: 100,
            current_track: TileXyz::NONE,
            current_station: self.head().station,
            block_brakes: self.ride.stats.block_brakes,
            ..RideStats::default()
        };
        self.ride.stations.values_mut().for_each(|station| (station.segment_length, station.segment_time) = (0, 0));
    }

    pub fn on_last_leg(&self) -> bool {
        self.ride.stats.current_segment.saturating_add(1) >= self.ride.station_count
    }

    pub fn finish_test(&mut self) {
        self.head_mut().flags.remove(VehicleFlags::TESTING);
        self.ride.flags.remove(RideFlags::TEST_IN_PROGRESS);
        self.ride.flags.insert(RideFlags::TESTED);
        self.ride.stats.average_speed /= super::total_time(self.ride).max(1);
    }

    pub fn measure(&mut self) {
        if self.head().status == VehicleStatus::TRAVELLING_BOAT {
            self.ride.flags.insert(RideFlags::NO_RAW_STATS);
            return self.finish_test();
        }
        if self.ride.stations[self.ride.stats.current_station.index()].entrance.is_none() {
            return;
        }
        let Some(node) = self.node() else { return };
        let (head, stats) = (&self.on.vehicles[self.train.head], &mut self.ride.stats);
        let (speed, covered) =
            (head.velocity.saturating_abs(), distance(head.velocity.saturating_add(head.acceleration)));
        let segment = &mut self.ride.stations[stats.current_segment.into()];
        stats.max_speed = stats.max_speed.max(speed);
        stats.average_speed_timeout = stats.average_speed_timeout.wrapping_add(1) % 32;
        if stats.average_speed_timeout == 0 && speed > 0 {
            stats.average_speed = stats.average_speed.saturating_add(speed);
            segment.segment_time = segment.segment_time.saturating_add(1);
        }
        if head.laps == 0 {
            segment.segment_length = segment.segment_length.saturating_add(covered.abs());
        }
        if self.info.has(RideTypeFlags::HAS_G_FORCES) {
            note_forces(stats, node.step(head).g_forces(head.velocity));
        }
        if std::mem::replace(&mut stats.current_track, head.track_place.tile()) != head.track_place.tile() {
            let (piece, height) = (node.placed.piece, (head.position.z / 8) as u8);
            let lifted = piece.id == TrackType::POWERED_LIFT || head.flags.has(VehicleFlags::ON_LIFT_HILL);
            stats.drops.powered_lifts = stats
                .drops
                .powered_lifts
                .saturating_add((lifted && !stats.testing_flags.has(Flags::POWERED_LIFT)).into());
            stats.testing_flags.set(Flags::POWERED_LIFT, lifted);
            note_features(stats, piece.id, piece.flags, self.ride.ride_type, head.velocity);
            note_turn(stats, piece.flags);
            note_drop(stats, Flags::DROP_DOWN, piece.flags.has(PieceFlags::DOWN) && head.velocity >= 0, height);
            note_drop(stats, Flags::DROP_UP, piece.flags.has(PieceFlags::UP) && head.velocity <= 0, height);
        }
        let fills_tile =
            |slot: usize| self.on.objects.properties::<SmallScenery>(slot).is_some_and(|one| one.quarters() > 1);
        let sheltered = is_sheltered(self.on.map, head.position, fills_tile);
        if sheltered && !stats.testing_flags.has(Flags::SHELTERED) {
            stats.sheltered_sections += u8::from(sheltered_sections(stats) < SECTIONS);
            stats.sheltered_sections |=
                (u8::from(head.pitch != 0) * PITCHED_IN_SHELTER) | (u8::from(head.roll != 0) * BANKED_IN_SHELTER);
        }
        stats.testing_flags.set(Flags::SHELTERED, sheltered);
        stats.sheltered_length = stats.sheltered_length.saturating_add(if sheltered { covered.max(0) } else { 0 });
    }
}

fn is_sheltered(map: &Map, place: WorldXyz, fills_tile: impl Fn(usize) -> bool) -> bool {
    let mut above = crate::terrain::real(map, place.xy().tile()).filter(|element| element.base_z() > place.z);
    above.any(|element| match element.view() {
        Typed::Surface(_) | Typed::LargeScenery(_) | Typed::Path(_) => true,
        Typed::SmallScenery(scenery) => fills_tile(scenery.object().index()),
        _ => false,
    })
}

/// Each force counts as the mean of itself and the last, which evens out the steps of the track.
fn note_forces(stats: &mut RideStats, [vertical, lateral]: [i32; 2]) {
    let smooth = |last: &mut i16, force: i32| {
        *last = ((force + i32::from(*last)) / 2).clamp(-9999, 9999) as i16;
        *last
    };
    let (vertical, lateral) =
        (smooth(&mut stats.previous_vertical_g, vertical), smooth(&mut stats.previous_lateral_g, lateral));
    stats.total_air_time = stats.total_air_time.saturating_add((vertical <= 0).into());
    stats.max_positive_vertical_g = stats.max_positive_vertical_g.max(vertical);
    stats.max_negative_vertical_g = stats.max_negative_vertical_g.min(vertical);
    stats.max_lateral_g = stats.max_lateral_g.max(lateral.abs());
}

fn note_features(stats: &mut RideStats, kind: TrackType, flags: PieceFlags, ride_type: RideType, velocity: i32) {
    stats.features.special.insert(match kind {
        TrackType::RAPIDS | TrackType::SPINNING_TUNNEL => Special::TUNNEL_SPLASH_OR_RAPIDS,
        TrackType::WATER_SPLASH if velocity >= 11 * UNIT_SPEED => Special::TUNNEL_SPLASH_OR_RAPIDS,
        _ if ride_type == RideType::WATER_COASTER && kind.is_covered() => Special::TUNNEL_SPLASH_OR_RAPIDS,
        TrackType::WATERFALL | TrackType::LOG_FLUME_REVERSER => Special::REVERSER_OR_WATERFALL,
        TrackType::WHIRLPOOL => Special::WHIRLPOOL,
        _ => Special(0),
    });
    stats.features.helices = stats.features.helices.saturating_add(flags.has(PieceFlags::HELIX).into());
    if flags.has(PieceFlags::INVERTS) && ride_type != RideType::WATER_COASTER {
        let count = if kind.is_golf_hole() { &mut stats.holes } else { &mut stats.inversions };
        *count = count.saturating_add(1);
    }
}

/// A turn is a run of pieces that bend one way. Its kind is that of its first piece.
fn note_turn(stats: &mut RideStats, piece: PieceFlags) {
    const CURRENT: usize = 3;
    let state = &mut stats.testing_flags;
    let (left, right) = (piece.has(PieceFlags::LEFT), piece.has(PieceFlags::RIGHT));
    if (left && state.has(Flags::TURN_LEFT)) || (right && state.has(Flags::TURN_RIGHT)) {
        count_turn(&mut stats.flat_turns, CURRENT);
    } else if state.has(Flags::TURN_LEFT | Flags::TURN_RIGHT) {
        let further_pieces = turns(stats.flat_turns)[CURRENT] as usize;
        match (state.has(Flags::TURN_BANKED), state.has(Flags::TURN_SLOPED)) {
            (true, _) => count_turn(&mut stats.banked_turns, further_pieces.min(2)),
            (_, true) => count_turn(&mut stats.sloped_turns, further_pieces.min(3)),
            _ => count_turn(&mut stats.flat_turns, further_pieces.min(2)),
        }
        state.remove(Flags::TURN_LEFT | Flags::TURN_RIGHT | Flags::TURN_BANKED | Flags::TURN_SLOPED);
    } else if left || right {
        stats.flat_turns &= (1 << TURN_FIELDS[CURRENT].0) - 1;
        state.set(Flags::TURN_LEFT, left);
        state.set(Flags::TURN_RIGHT, right);
        state.set(Flags::TURN_BANKED, piece.has(PieceFlags::BANKED_TURN));
        state.set(Flags::TURN_SLOPED, piece.has(PieceFlags::SLOPED_TURN));
    }
}

/// `way` is a drop taken forwards or one taken backwards; the start of either ends the other.
fn note_drop(stats: &mut RideStats, way: Flags, is_falling: bool, height: u8) {
    match (stats.testing_flags.has(way), is_falling) {
        (true, false) => {
            stats.testing_flags.remove(way);
            stats.highest_drop_height = stats.highest_drop_height.max(stats.start_drop_height.saturating_sub(height));
        }
        (false, true) => {
            stats.testing_flags.remove(Flags::DROP_DOWN | Flags::DROP_UP);
            stats.testing_flags.insert(way);
            (stats.drops.count, stats.start_drop_height) = (stats.drops.count.saturating_add(1), height);
        }
        _ => {}
    }
}
