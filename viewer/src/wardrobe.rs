//! What each object of a park is drawn with: its sprites, decoded on first use, or what its name suggests.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use parkforge_catalog::ParkObjects;
use parkforge_park::{ObjectType, Slot};
use parkforge_parkobj::{CarImages, Object};

use crate::raster::Stamp;
use crate::standin::material::{Material, named};
use crate::standin::{Shape, land, paths, plants, scenery, walls};

/// An image that was asked for and could not be drawn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// The object's id, or its name if it has none.
    pub object: String,
    /// The image's index.
    pub image: usize,
    /// What is wrong with it.
    pub cause: String,
}

/// The art of a park's objects. Threads share it.
pub struct Wardrobe {
    costumes: [Vec<Option<Costume>>; ObjectType::ALL.len()],
    /// Whether what has no sprites is drawn with our own art, as at first, or left out.
    pub has_stand_ins: bool,
}

/// An image from its first use on; `None` if it is damaged.
type Decoded = OnceLock<Option<Box<Stamp>>>;

pub(crate) struct Costume {
    pub object: Arc<Object>,
    /// Whether all of its images are at hand.
    pub has_sprites: bool,
    pub cars: Vec<CarImages>,
    stamps: OnceLock<Box<[Decoded]>>,
    look: OnceLock<Look>,
    faults: Mutex<BTreeSet<Fault>>,
}

/// What a stand-in is like.
#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    /// `None` for what is invisible or of nothing in particular.
    pub material: Option<Material>,
    pub growth: Option<plants::Growth>,
    pub form: Option<scenery::Form>,
    pub build: Option<walls::Build>,
    pub is_invisible: bool,
    /// Tells objects of one kind apart.
    pub seed: u8,
}

impl Wardrobe {
    /// The art of these objects. Nothing is decoded yet.
    pub fn new(objects: &ParkObjects) -> Self {
        let costume = |object: &Arc<Object>| Costume {
            object: object.clone(),
            has_sprites: object.images.absent_count() == 0
                && !(object.images.is_empty() && parkforge_catalog::by_id(&object.json.id).is_some()),
            cars: object.json.properties.ride().map(|ride| ride.car_images()).unwrap_or_default(),
            stamps: OnceLock::new(),
            look: OnceLock::new(),
            faults: Mutex::default(),
        };
        Self {
            has_stand_ins: true,
            costumes: ObjectType::ALL
                .map(|kind| (0..objects.len(kind)).map(|slot| objects.get(kind, slot).map(costume)).collect()),
        }
    }

    #[inline]
    pub(crate) fn get(&self, kind: ObjectType, slot: Slot) -> Option<&Costume> {
        self.costumes[usize::from(kind.id())].get(slot.index())?.as_ref()
    }

    /// Each image so far that was drawn as a marker.
    pub fn faults(&self) -> Vec<Fault> {
        let costumes = self.costumes.iter().flatten().flatten();
        costumes.flat_map(|costume| costume.faults.lock().unwrap_or_else(PoisonError::into_inner).clone()).collect()
    }
}

impl Costume {
    /// An image, or the marker if it is out of range or damaged.
    #[inline]
    pub fn stamp(&self, image: usize) -> &Stamp {
        let images = &self.object.images;
        let stamps = self.stamps.get_or_init(|| (0..images.len()).map(|_| OnceLock::new()).collect());
        let decode = || {
            Stamp::decode(&images.get(image)?)
                .map_err(|error| self.report(image, error.cause().into()))
                .ok()
                .map(Box::new)
        };
        match stamps.get(image) {
            Some(stamp) => stamp.get_or_init(decode).as_deref().unwrap_or_else(|| scenery::Marker.stamp()),
            None => {
                self.report(image, format!("the object has only {} images", images.len()));
                scenery::Marker.stamp()
            }
        }
    }

    #[cold]
    fn report(&self, image: usize, cause: String) {
        let json = &self.object.json;
        let object = if json.id.is_empty() { json.name() } else { &json.id }.to_owned();
        self.faults.lock().unwrap_or_else(PoisonError::into_inner).insert(Fault { object, image, cause });
    }

    #[inline]
    pub fn look(&self) -> Look {
        *self.look.get_or_init(|| {
            let (json, mut look) = (&self.object.json, Look::default());
            let name = json.name().to_lowercase();
            let both = format!("{name} {}", json.id.rsplit('.').next().unwrap_or_default().replace('_', " "));
            look.seed = json.id.bytes().fold(0, |seed: u8, byte| seed.wrapping_mul(31).wrapping_add(byte));
            look.is_invisible = both.contains("invisible") || both.contains("void");
            (look.growth, look.form) = (plants::growth(&name), scenery::form(&name));
            look.material = match json.object_type() {
                ObjectType::TerrainSurface => Some(land::cover(&both)),
                ObjectType::TerrainEdge => Some(land::cliff(&both)),
                ObjectType::FootpathRailings => paths::railings(&both),
                ObjectType::FootpathSurface | ObjectType::Footpath => {
                    paths::paving(&both, json.properties.footpath_surface().is_some_and(|path| path.is_queue))
                }
                _ => named(&name),
            };
            if let Some(wall) = json.properties.wall() {
                let (build, material) = walls::kind(&name, wall.height, wall.has_primary_colour);
                (look.build, look.material) = (Some(build), Some(material));
            }
            look
        })
    }
}
