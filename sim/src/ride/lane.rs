//! The lines that cars take on a piece besides its middle: the two lanes of go-karts, and a chairlift's way out and back.

use parkforge_park::{VehicleFlags, VehicleStatus};

use super::network::Node;
use super::run::Run;

/// A car's `subposition`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lane(pub u8);

impl Lane {
    pub const MIDDLE: Self = Self(0);
    pub const GOING_OUT: Self = Self(1);
    pub const GOING_BACK: Self = Self(2);
    const FAR_BULLWHEEL: Self = Self(3);
    const NEAR_BULLWHEEL: Self = Self(4);
    pub const LEFT: Self = Self(5);
    pub const RIGHT: Self = Self(6);
    const CROSSING_RIGHT: Self = Self(7);
    const CROSSING_LEFT: Self = Self(8);
    pub const GOLFER: Self = Self(9);
    pub const FRONT_BOGIE: Self = Self(15);
    pub const REAR_BOGIE: Self = Self(16);

    /// Whether a car faces against the track, `progress` into a piece of `steps`.
    #[inline]
    pub fn faces_back(self, progress: u16, steps: usize) -> bool {
        match self {
            Self::GOING_BACK => true,
            Self::FAR_BULLWHEEL => usize::from(progress) >= steps / 2,
            Self::NEAR_BULLWHEEL => usize::from(progress) < steps / 2,
            _ => false,
        }
    }

    /// Whether a car that leaves a piece, going `forwards` or not, leaves by the piece's end.
    pub fn runs_with_track(self, forwards: bool) -> bool {
        match self {
            Self::GOING_BACK => !forwards,
            Self::FAR_BULLWHEEL => false,
            Self::NEAR_BULLWHEEL => true,
            _ => forwards,
        }
    }

    /// The lane that a car is in or moving into.
    pub fn settled(self) -> Self {
        match self {
            Self::CROSSING_RIGHT => Self::RIGHT,
            Self::CROSSING_LEFT => Self::LEFT,
            lane => lane,
        }
    }

    /// Map units to the right of the track's middle.
    pub fn offset(self, faces_back: bool) -> i32 {
        match self.settled() {
            Self::LEFT => -6,
            Self::RIGHT => 6,
            Self(1..=4) if faces_back => 4,
            Self(1..=4) => -4,
            _ => 0,
        }
    }
}

impl Run<'_, '_> {
    /// The lane that a car takes on the piece that it enters.
    pub fn next_lane(&mut self, index: usize, lane: Lane, to: &Node, forwards: bool) -> Lane {
        match lane.settled() {
            Lane(1..=4) if to.onward.is_none() => Lane::FAR_BULLWHEEL,
            Lane(1..=4) if to.backward.is_none() => Lane::NEAR_BULLWHEEL,
            Lane(1..=4) if lane.runs_with_track(forwards) == forwards => Lane::GOING_OUT,
            Lane(1..=4) => Lane::GOING_BACK,
            lane @ (Lane::LEFT | Lane::RIGHT) => {
                let kart = &mut self.on.vehicles[index];
                let held_up = kart.flags.has(VehicleFlags::COLLIDING) && kart.status == VehicleStatus::TRAVELLING;
                kart.flags.remove(VehicleFlags::COLLIDING);
                let overtakes = held_up && !to.is_station && self.on.random.bits() & 1 == 0;
                if (lane == Lane::LEFT) != overtakes { Lane::LEFT } else { Lane::RIGHT }
            }
            lane => lane,
        }
    }
}
