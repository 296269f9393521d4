//! Pieces that a ride type could not draw at first. Builders used them as invisible track, so a game that can draw
//! them hides those of older parks.

use std::ops::RangeInclusive;

use parkforge_park::{LATEST_VERSION, Park, RideType as R, Track};

use crate::Account;

struct Rule {
    /// The first format whose game draws the pieces.
    version: u32,
    rides: &'static [R],
    /// Ride types that count only where the track is upright.
    upright: &'static [R],
    pieces: &'static [RangeInclusive<u16>],
}

const fn rule(version: u32, rides: &'static [R], pieces: &'static [RangeInclusive<u16>]) -> Rule {
    Rule { version, rides, upright: &[], pieces }
}

#[rustfmt::skip]
static RULES: [Rule; 11] = [
    rule(16, &[R::LOG_FLUME], &[11..=11, 13..=14]),
    rule(31, &[R::GIGA_RC], &[40..=41, 56..=65, 126..=131, 154..=157, 174..=181, 183..=186, 207..=208, 249..=252,
        267..=282, 293..=336]),
    rule(37, &[R::WOODEN_RC, R::CLASSIC_WOODEN_RC, R::MINE_TRAIN_RC], &[118..=119, 121..=122]),
    rule(41, &[R::WOODEN_RC, R::CLASSIC_WOODEN_RC], &[183..=186, 271..=274]),
    rule(42, &[R::CORKSCREW_RC, R::HYPERCOASTER, R::LAY_DOWN_RC], &[62..=65, 110..=111, 115..=116, 126..=131, 154..=157,
        174..=181, 183..=186, 207..=208, 217..=252, 267..=282, 293..=336]),
    rule(43, &[R::TWISTER_RC, R::VERTICAL_DROP_RC, R::HYPER_TWISTER, R::FLYING_RC], &[267..=282, 293..=336]),
    rule(46, &[R::BOAT_HIRE], &[16..=17, 38..=39, 42..=43, 133..=136, 141..=141]),
    rule(48, &[R::STAND_UP_RC, R::CLASSIC_STAND_UP_RC], &[62..=65, 95..=98, 110..=111, 115..=116, 118..=119, 121..=122,
        126..=131, 154..=157, 174..=181, 183..=186, 207..=208, 217..=252, 267..=282, 293..=336]),
    rule(54, &[R::GO_KARTS], &[5..=5, 7..=8, 11..=11, 13..=14, 16..=17, 34..=39, 42..=43, 46..=49, 118..=119, 121..=122,
        133..=136, 141..=153, 293..=300]),
    Rule {
        upright: &[R::LAY_DOWN_RC, R::FLYING_RC],
        ..rule(60, &[R::STAND_UP_RC, R::CLASSIC_STAND_UP_RC, R::CORKSCREW_RC, R::HYPERCOASTER, R::TWISTER_RC,
            R::HYPER_TWISTER, R::VERTICAL_DROP_RC, R::GIGA_RC, R::LSM_RC, R::SINGLE_RAIL_RC, R::LOOPING_RC,
            R::LIM_LAUNCHED_RC, R::ALPINE_RC, R::MINI_RC, R::SPIRAL_RC, R::MINE_RIDE, R::HYBRID_RC, R::STEEPLECHASE,
            R::MULTI_DIMENSION_RC], &[102..=109])
    },
    rule(61, &[R::INVERTED_RC], &[62..=65, 106..=109, 118..=119, 121..=122, 126..=131, 154..=157, 174..=181, 207..=208,
        249..=252, 267..=282, 293..=336, 341..=348]),
];

/// Whether the game of format `to` hides this element in a park of format `from`.
///
/// The game tries only the first rule for the ride type, so one load hides less than several in a row.
pub fn hides(track: &Track, from: u32, to: u32) -> bool {
    let is_for = |rule: &&Rule| {
        let ride = track.ride_type();
        rule.version > from && (rule.rides.contains(&ride) || rule.upright.contains(&ride) && !track.inverted())
    };
    let rule = RULES.iter().find(is_for).filter(|rule| rule.version <= to);
    rule.is_some_and(|rule| rule.pieces.iter().any(|range| range.contains(&track.track_type().0)))
}

pub(crate) fn go_up(park: &mut Park, from: u32, to: u32, account: &mut Account) {
    let mut hidden = 0;
    park.map.for_each_mut(|_, element| {
        if element.as_track().is_some_and(|track| !track.invisible() && hides(track, from, to)) {
            element.set_invisible(true);
            hidden += 1;
        }
    });
    account.note_count(hidden, "track elements that the older game did not draw, and stay hidden");
}

pub(crate) fn go_down(park: &Park, from: u32, to: u32, account: &mut Account) {
    // A piece that the park's own game did not draw is no loss.
    let vanishes =
        |track: &&Track| !track.invisible() && hides(track, to, LATEST_VERSION) && !hides(track, from, LATEST_VERSION);
    for (tile, element) in park.map.elements() {
        if let Some(track) = element.as_track().filter(vanishes) {
            let what = format!("the piece {} of ride {}", crate::track::name(track.track_type()), track.ride());
            account.lose(what, "it runs, but is not drawn", Some(tile.into()));
        }
    }
}
