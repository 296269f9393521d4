//! The park's employees.

use parkforge_stream::{Record, newtype};

use super::Peep;
use crate::TileXy;
use crate::codecs::ARRAY;
use parkforge_stream::flags;

newtype!(
    /// An employee's job.
    pub struct StaffKind(u8) {
        HANDYMAN = 0, MECHANIC = 1, SECURITY = 2, ENTERTAINER = 3,
    }
);

flags!(
    /// The tasks of a handyman or, with the same bits, of a mechanic.
    pub struct StaffOrders(u8) {
        SWEEP = 0, WATER_FLOWERS = 1, EMPTY_BINS = 2, MOW = 3, INSPECT_RIDES = 0, FIX_RIDES = 1,
    }
);

/// An employee.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct Staff {
    #[stream(flatten)]
    pub peep: Peep,
    /// Empty for one who may go anywhere.
    #[stream(with = ARRAY)]
    pub patrol_area: Vec<TileXy>,
    pub kind: StaffKind,
    pub time_since_call: u16,
    /// In months since the start.
    pub hire_date: i32,
    /// Unused by the game.
    #[stream(until = 5)]
    pub legacy_spare: u8,
    pub orders: StaffOrders,
    pub mowing_timeout: u8,
    /// For a mechanic, rides fixed; for an entertainer, guests entertained.
    pub lawns_mown: u32,
    /// For a mechanic, rides inspected.
    pub gardens_watered: u32,
    /// For a security guard, vandals stopped.
    pub litter_swept: u32,
    pub bins_emptied: u32,
}
