//! Track pieces and ride types that an older game does not have.

use std::collections::BTreeSet;

use parkforge_catalog::Release;
use parkforge_park::{Park, RideType, TrackType, User};

use crate::{Account, Target};

/// The first id of each batch of new pieces, and the format that it arrives with.
const PIECES: [(u16, u32); 7] = [(267, 14), (293, 24), (337, 32), (339, 40), (340, 45), (341, 50), (349, 51)];

/// Pieces whose tiles and line are those of an older one.
const PLAIN_PIECES: [(TrackType, TrackType); 5] = [
    (TrackType::DIAG_BRAKES, TrackType::DIAG_FLAT),
    (TrackType::DIAG_BLOCK_BRAKES, TrackType::DIAG_FLAT),
    (TrackType::DOWN_25_BRAKES, TrackType::DOWN_25),
    (TrackType::DIAG_BOOSTER, TrackType::DIAG_FLAT),
    (TrackType::DIAG_DOWN_25_BRAKES, TrackType::DIAG_DOWN_25),
];

/// Each new ride type, its first format and release, and the older type that is most like it.
const RIDE_TYPES: [(RideType, u32, &str, RideType); 5] = [
    (RideType::ALPINE_RC, 12, "0.4.1", RideType::MINE_RIDE),
    (RideType::CLASSIC_WOODEN_RC, 14, "0.4.2", RideType::WOODEN_RC),
    (RideType::CLASSIC_STAND_UP_RC, 33, "0.4.10", RideType::STAND_UP_RC),
    (RideType::LSM_RC, 42, "0.4.16", RideType::GIGA_RC),
    (RideType::CLASSIC_WOODEN_TWISTER_RC, 44, "0.4.17", RideType::WOODEN_RC),
];

pub fn name(piece: TrackType) -> String {
    piece.piece().map_or_else(|| piece.to_string(), |piece| piece.name.to_lowercase())
}

/// What stands in for a ride type that the target lacks.
pub fn older_type(ride_type: RideType, target: Target) -> Option<RideType> {
    let lacks = |version, release| target.version() < version || Some(target.release()) < Release::named(release);
    RIDE_TYPES.iter().find(|row| row.0 == ride_type && lacks(row.1, row.2)).map(|row| row.3)
}

pub fn go_down(park: &mut Park, target: Target, account: &mut Account) {
    // Builds of format 13 already had the first batch, so a park that stays at its format is left alone.
    let lacking = PIECES.iter().find(|row| row.1 > target.version() && park.version > target.version());
    let first_lacking = lacking.map_or(u16::MAX, |row| row.0);
    let mut retype = |ride_type: RideType, ride| {
        older_type(ride_type, target).map_or(ride_type, |older| {
            let what = format!("the ride type {}", ride_type.info().name);
            account.lose(what, older.info().name, Some(User::Ride(ride)));
            older
        })
    };
    park.rides.iter_mut().for_each(|ride| ride.ride_type = retype(ride.ride_type, ride.id));
    let mut newer = Vec::new();
    park.map.for_each_mut(|tile, element| {
        let Some(track) = element.as_track_mut() else { return };
        track.set_ride_type(retype(track.ride_type(), track.ride()));
        let piece = track.track_type();
        if piece.0 >= first_lacking {
            let plain = PLAIN_PIECES.iter().find(|row| row.0 == piece).map(|row| row.1);
            track.set_track_type(plain.unwrap_or(piece));
            newer.push((tile, track.ride(), piece, plain));
        }
    });
    for &(tile, ride, piece, plain) in &newer {
        let instead = plain.map_or("removed".into(), name) + "; the ride is closed";
        account.lose(format_args!("the piece {} of ride {ride}", name(piece)), instead, Some(tile.into()));
        park.map.retain(tile, |element| element.as_track().is_none_or(|track| track.track_type().0 < first_lacking));
    }
    newer.iter().map(|row| row.1).collect::<BTreeSet<_>>().into_iter().for_each(|ride| park.clear_ride(ride));
    for state in park.general.rating_states.iter_mut().filter(|state| state.stage != 0) {
        if state.track_type.piece().is_some() && state.track_type.0 >= first_lacking {
            state.stage = 0;
        }
    }
    let research = &mut park.research;
    for item in
        research.invented.iter_mut().chain(&mut research.uninvented).chain(&mut research.last).chain(&mut research.next)
    {
        item.ride_type =
            older_type(RideType(item.ride_type.into()), target).map_or(item.ride_type, |older| older.0 as u8);
    }
}
