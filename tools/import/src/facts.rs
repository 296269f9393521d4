//! What a save leaves to its objects, and what is assumed when one is missing.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use parkforge_parkobj::{self as parkobj, NoArt, Properties};
use parkforge_rides::{RideType, RideTypeFlags, TrackType};
use parkforge_sawyer::{ObjectHeader, ObjectType};
use parkforge_sv6::{self as sv6, ObjectSlot, RideIndex};

use crate::Lookup;

/// The numbers that RCT2 gives a second meaning on flat rides.
const FLOORS: [(u8, TrackType); 10] = [
    (95, TrackType::FLAT_TRACK_1X4_A),
    (110, TrackType::FLAT_TRACK_2X2),
    (111, TrackType::FLAT_TRACK_4X4),
    (115, TrackType::FLAT_TRACK_2X4),
    (116, TrackType::FLAT_TRACK_1X5),
    (118, TrackType::FLAT_TRACK_1X1_A),
    (119, TrackType::FLAT_TRACK_1X4_B),
    (121, TrackType::FLAT_TRACK_1X1_B),
    (122, TrackType::FLAT_TRACK_1X4_C),
    (123, TrackType::FLAT_TRACK_3X3),
];

/// An RCT2 ride type, the type that OpenRCT2 has split off it, and whether an object's vehicles belong to the second.
type Split = (RideType, RideType, fn(&parkobj::Ride) -> bool);

const SPLITS: [Split; 5] = [
    (RideType::CORKSCREW_RC, RideType::HYPERCOASTER, |ride| !can_loop(ride)),
    (RideType::JUNIOR_RC, RideType::CLASSIC_MINI_RC, can_dive),
    (RideType::CAR_RIDE, RideType::MONSTER_TRUCKS, can_dive),
    (RideType::TWISTER_RC, RideType::HYPER_TWISTER, |ride| ride.no_inversions),
    (RideType::STEEL_WILD_MOUSE, RideType::SPINNING_WILD_MOUSE, |ride| !can_dive(ride)),
];

/// Whether the default car has each of these poses from all four sides.
fn is_drawn<const N: usize>(ride: &parkobj::Ride, poses: fn(&parkobj::SpriteGroups) -> [u8; N]) -> bool {
    let car = ride.cars.get(usize::from(ride.default_car));
    car.is_some_and(|car| poses(&car.rotations()).iter().all(|&rotations| rotations >= 4))
}

fn can_dive(ride: &parkobj::Ride) -> bool {
    is_drawn(ride, |has| [has.slopes60])
}

fn can_loop(ride: &parkobj::Ride) -> bool {
    is_drawn(ride, |has| [has.slopes60, has.slopes75, has.slopes90, has.slopes_loop, has.slope_inverted])
}

/// Answers from a save's objects. Each is looked for once, and only if an answer depends on it.
pub struct Facts<'a> {
    save: &'a sv6::Save,
    lookup: Option<&'a dyn Lookup>,
    /// By type (rides to walls) and slot.
    properties: [Vec<OnceCell<Option<Properties>>>; 4],
    /// By ride.
    is_flat: Vec<OnceCell<bool>>,
    /// By what was assumed, the missing objects that it was assumed of.
    assumed: RefCell<BTreeMap<String, Vec<String>>>,
}

impl<'a> Facts<'a> {
    pub fn new(save: &'a sv6::Save, lookup: Option<&'a dyn Lookup>) -> Self {
        let cells = |index: usize| vec![OnceCell::new(); save.contents.objects.slots(ObjectType::ALL[index]).len()];
        let is_flat = vec![OnceCell::new(); save.state.rides.len()];
        Self { save, lookup, properties: std::array::from_fn(cells), is_flat, assumed: RefCell::default() }
    }

    /// A line for each kind of assumption that was made.
    pub fn into_warnings(self) -> impl Iterator<Item = String> + use<> {
        self.assumed.into_inner().into_iter().map(|(assumption, names)| {
            format!("missing {}: {assumption}; --objects DIR finds objects", names.join(", "))
        })
    }

    /// How many ride objects the save can name.
    pub fn ride_slots(&self) -> usize {
        self.save.contents.objects.slots(ObjectType::Ride).len()
    }

    /// The ride object in a slot, if it can be found.
    pub fn ride_object(&self, slot: usize) -> Option<&parkobj::Ride> {
        self.properties(ObjectType::Ride, slot)?.ride()
    }

    /// A ride's type in OpenRCT2.
    pub fn ride_type(&self, ride: &sv6::Ride) -> RideType {
        self.split_type(ride.ride_type, ride.object)
    }

    /// OpenRCT2's type for this object on this RCT2 type.
    pub fn split_type(&self, stored: u8, object: ObjectSlot) -> RideType {
        let stored = RideType(stored.into());
        let Some(&(_, split, belongs)) = SPLITS.iter().find(|row| row.0 == stored) else { return stored };
        match self.ride_object(object.0.into()) {
            Some(ride) if belongs(ride) => return split,
            Some(_) => {}
            None => {
                let assumption = format!("taken to be a {} and not a {}", stored.info().name, split.info().name);
                self.assume(ObjectType::Ride, object.0.into(), &assumption);
            }
        }
        stored
    }

    /// What a stored track type means on a ride.
    pub fn track_type(&self, ride: RideIndex, stored: u8) -> TrackType {
        let plain = TrackType(stored.into());
        let ride_type = self.stored_type(ride);
        if let Some(&(_, floor)) = FLOORS.iter().find(|row| row.0 == stored) {
            return if self.is_flat(ride) { floor } else { plain };
        }
        let is_mouse = matches!(ride_type, RideType::STEEL_WILD_MOUSE | RideType::SPINNING_WILD_MOUSE);
        if is_mouse && plain == TrackType::BOOSTER { TrackType::ROTATION_CONTROL_TOGGLE } else { plain }
    }

    /// A ride's type as RCT2 has it.
    pub fn stored_type(&self, ride: RideIndex) -> RideType {
        self.save.state.rides.get(usize::from(ride.0)).map_or(RideType::NONE, |ride| RideType(ride.ride_type.into()))
    }

    /// Builders hide a coaster's track by giving it the type of a flat ride, so the vehicles have the last word.
    fn is_flat(&self, ride: RideIndex) -> bool {
        let is_flat = |ride_type: RideType| ride_type.info().has(RideTypeFlags::IS_FLAT_RIDE);
        let by_vehicles = || {
            let slot = self.save.state.rides[usize::from(ride.0)].object.0.into();
            match self.ride_object(slot) {
                Some(object) => object.types.iter().find_map(|name| RideType::by_name(name)).is_some_and(is_flat),
                None => {
                    self.assume(ObjectType::Ride, slot, "taken to be a flat ride or stall, as its ride's type says");
                    true
                }
            }
        };
        is_flat(self.stored_type(ride)) && *self.is_flat[usize::from(ride.0)].get_or_init(by_vehicles)
    }

    /// Whether a wall or large scenery object shows scrolling text, which decides whether some of an element's bits
    /// are a banner's number. `claimed` tells whether that banner says that it is this element's.
    pub fn has_sign(&self, object_type: ObjectType, slot: usize, claimed: impl FnOnce() -> bool) -> bool {
        if let Some(properties) = self.properties(object_type, slot) {
            return properties.scrolling_mode().is_some();
        }
        let claimed = claimed();
        let assumption = match claimed {
            true => "taken to have scrolling text where the save has a sign at its place",
            false => "taken to have no scrolling text where the save has no sign at its place",
        };
        self.assume(object_type, slot, assumption);
        claimed
    }

    fn header(&self, object_type: ObjectType, slot: usize) -> Option<&ObjectHeader> {
        self.save.contents.objects.slots(object_type).get(slot).filter(|header| !header.is_empty())
    }

    #[inline]
    fn properties(&self, object_type: ObjectType, slot: usize) -> Option<&Properties> {
        let cell = self.properties.get(usize::from(object_type.id()))?.get(slot)?;
        cell.get_or_init(|| self.find(self.header(object_type, slot)?)).as_ref()
    }

    /// As in the game, an official object wins over a packed one of its name.
    fn find(&self, header: &ObjectHeader) -> Option<Properties> {
        let packed = || {
            let object = self.save.contents.packed.iter().find(|object| object.header.name == header.name)?;
            Some(parkforge_convert::load_bytes(&object.to_dat().ok()?, &NoArt).ok()?.json.properties)
        };
        let official = parkforge_catalog::by_dat_name(header).map(|official| official.json().properties);
        official.or_else(packed).or_else(|| self.lookup?.properties(header))
    }

    fn assume(&self, object_type: ObjectType, slot: usize, assumption: &str) {
        let Some(name) = self.header(object_type, slot).map(ObjectHeader::name) else { return };
        let mut assumed = self.assumed.borrow_mut();
        let names = assumed.entry(assumption.to_owned()).or_default();
        if !names.contains(&name) {
            names.push(name);
        }
    }
}
