//! What a ride passes close to, which makes it more exciting.

use parkforge_park::{Direction, Element, Map, TileXy, Typed};

use super::network::Node;
use crate::terrain::real;

/// The things that are counted, in the order in which a park stores their counts.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Near {
    WaterBelow, WaterTouched, WaterJustBelow, WaterFarBelow, GroundTouched, QueueBelow, QueueTouchedBelow,
    QueueTouchedAbove, PathTouchedBelow, PathTouchedAbove, OwnTrackTouched, OwnTrackClose, OtherTrack, OtherTrackTouched,
    OtherTrackClose, SceneryBeside, SceneryBesideBelow, StationTouched, StationClose, TrackThroughLoop, PathThroughLoop,
    LoopThroughLoop, ThroughLoop, PathBeside, OtherTrackBeside, CliffBeside,
}

pub(super) type Counts = [u16; 26];

/// For each: what its first occurrence adds to the count, the most that counts, and the worth of one in 65,536ths.
#[rustfmt::skip]
const WORTH: [(u16, u16, i32); 26] = [
    (0, 60, 0xAAAA), (0, 22, 0x245D1), (0, 10, 0x20000), (0, 40, 0xA000), (0, 70, 0x1B6DB), (0, 4, 0x64000),
    (0, 1, 40 << 16), (0, 1, 45 << 16), (10, 20, 0x3C000), (10, 20, 0x44000), (10, 15, 0x35555), (0, 5, 0x60000),
    (10, 15, 0x2AAAA), (10, 15, 0x4AAAA), (0, 5, 0x90000), (0, 35, 0x16DB6), (0, 35, 0xDB6D), (0, 1, 55 << 16),
    (0, 1, 25 << 16), (4, 6, 0x140000), (4, 6, 0xF0000), (0, 1, 100 << 16), (4, 6, 0xA0000), (10, 20, 0x1C000),
    (10, 20, 0x24000), (10, 20, 0x28000),
];
/// Every ride has this much.
const BASE: i32 = 50;

pub(super) fn score(counts: &Counts) -> i32 {
    let worth = |(&count, (first, most, each)): (&u16, (u16, u16, i32))| match count {
        0 => 0,
        _ => (i32::from(count.saturating_add(first).min(most)) * each) >> 16,
    };
    BASE + counts.iter().zip(WORTH).map(worth).sum::<i32>()
}

/// Counts what is around the first tile of a piece.
pub(super) fn survey(map: &Map, node: &Node, counts: &mut Counts) {
    let mut note = |what: Near, holds: bool| counts[what as usize] = counts[what as usize].saturating_add(holds.into());
    let span = |element: &Element| (i32::from(element.base_height()), i32::from(element.clearance_height()));
    let ((base, top), tile, heading) = (span(&node.element), node.tile(), node.element.direction());
    for element in real(map, tile) {
        let (low, high) = span(element);
        match element.view() {
            Typed::Surface(land) => {
                note(Near::GroundTouched, low == base);
                let above = base - 2 * i32::from(land.water_level());
                let over_water = land.water_level() != 0 && above >= 0;
                note(Near::WaterBelow, over_water);
                note(Near::WaterTouched, over_water && above == 0);
                note(Near::WaterJustBelow, over_water && above == 2);
                note(Near::WaterFarBelow, over_water && above >= 16);
            }
            Typed::Path(path) => {
                note(Near::QueueBelow, path.queue() && high <= base);
                note(if path.queue() { Near::QueueTouchedBelow } else { Near::PathTouchedBelow }, high == base);
                note(if path.queue() { Near::QueueTouchedAbove } else { Near::PathTouchedAbove }, low == top);
            }
            Typed::Track(track) => {
                let is_crown = track.track_type().is_vertical_loop() && matches!(track.sequence(), 3 | 6);
                note(Near::ThroughLoop, is_crown && low - top <= 10);
                let is_own = track.ride() == node.ride;
                note(Near::OtherTrack, !is_own);
                for (gap, is_above) in [(base - high, false), (low - top, true)] {
                    // The game counts another ride's track above only at exactly two steps.
                    let is_close = (2..=if is_above && !is_own { 2 } else { 10 }).contains(&gap);
                    note(if is_own { Near::OwnTrackTouched } else { Near::OtherTrackTouched }, gap == 0);
                    note(if is_own { Near::OwnTrackClose } else { Near::OtherTrackClose }, is_close);
                    note(Near::StationTouched, is_own && track.track_type().is_station() && gap == 0);
                    note(Near::StationClose, is_own && track.track_type().is_station() && is_close);
                }
            }
            _ => {}
        }
    }
    let ground = map.surface(tile).map_or(0, |land| span(land).0);
    for element in [1, 3].into_iter().flat_map(|side| real(map, tile.step(heading.turned(side)))) {
        let (low, high) = span(element);
        match element.view() {
            Typed::Surface(_) => note(Near::CliffBeside, ground <= base && top <= low),
            Typed::Path(_) => note(Near::PathBeside, (base - low).abs() <= 2),
            Typed::Track(track) => note(Near::OtherTrackBeside, track.ride() != node.ride && (base - low).abs() <= 2),
            Typed::SmallScenery(_) | Typed::LargeScenery(_) => {
                note(if base > high { Near::SceneryBesideBelow } else { Near::SceneryBeside }, low < top);
            }
            _ => {}
        }
    }
    let inside_loop: &[TileXy] = if node.kind().is_vertical_loop() { &[tile, tile.step(heading)] } else { &[] };
    for element in
        inside_loop.iter().flat_map(|&tile| real(map, tile)).filter(|one| (0..=16).contains(&(span(one).0 - base)))
    {
        let crosses = |direction: Direction| (direction.0 ^ heading.0) & 1 != 0;
        let track = element.as_track().filter(|track| crosses(track.direction()));
        note(Near::PathThroughLoop, element.as_path().is_some());
        note(Near::TrackThroughLoop, track.is_some());
        note(Near::LoopThroughLoop, track.is_some_and(|track| track.track_type().is_vertical_loop()));
    }
}
