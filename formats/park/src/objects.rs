//! The objects that a park names, and those that it carries.

use std::fmt;

use parkforge_stream::codec::{Blob, List, Packed, Plain};
use parkforge_stream::{Length, Record, Text};

use crate::{ObjectHeader, ObjectType, Slot};

/// How a slot names its object.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub enum ObjectRef {
    /// No object. The slot stays, since later ones are known by their position.
    #[default]
    Empty,
    /// By the header of a DAT file.
    Dat {
        #[stream(with = Packed(Plain))]
        header: ObjectHeader,
    },
    /// By a JSON id. The game ignores the version.
    Json { id: Text, version: Text },
}

impl ObjectRef {
    /// A JSON id with no version.
    pub fn json(id: &str) -> Self {
        Self::Json { id: id.into(), version: Text::default() }
    }

    /// The JSON id, if it is named by one.
    pub fn id(&self) -> Option<&str> {
        if let Self::Json { id, .. } = self { str::from_utf8(&id.0).ok() } else { None }
    }

    /// The DAT header, if it is named by one.
    pub fn header(&self) -> Option<&ObjectHeader> {
        if let Self::Dat { header } = self { Some(header) } else { None }
    }

    /// Whether it names nothing.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.pad("(empty)"),
            Self::Dat { header } => f.pad(&header.name()),
            Self::Json { id, .. } => id.fmt(f),
        }
    }
}

/// The slots of one type of object.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct ObjectList {
    /// The id of an [`ObjectType`], or of a type that only a newer game knows.
    pub type_id: u8,
    pub slots: Vec<ObjectRef>,
}

impl ObjectList {
    /// Its type, if we know it.
    pub fn object_type(&self) -> Option<ObjectType> {
        ObjectType::from_id(self.type_id)
    }
}

/// The objects that a park needs. Tiles, rides and people refer to them by [`Slot`].
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct ObjectLists(#[stream(with = List(Length::U16))] pub Vec<ObjectList>);

impl ObjectLists {
    /// The slots of a type; none if it has no list.
    pub fn slots(&self, object_type: ObjectType) -> &[ObjectRef] {
        self.0.iter().find(|list| list.type_id == object_type.id()).map_or(&[], |list| &list.slots)
    }

    /// The slots of a type, whose list is added if need be.
    pub fn slots_mut(&mut self, object_type: ObjectType) -> &mut Vec<ObjectRef> {
        let index = self.0.iter().position(|list| list.type_id == object_type.id()).unwrap_or_else(|| {
            let index = self.0.partition_point(|list| list.type_id < object_type.id());
            self.0.insert(index, ObjectList { type_id: object_type.id(), slots: Vec::new() });
            index
        });
        &mut self.0[index].slots
    }

    /// The object in a slot, unless that is empty.
    pub fn get(&self, object_type: ObjectType, slot: Slot) -> Option<&ObjectRef> {
        self.slots(object_type).get(slot.index()).filter(|object| !object.is_empty())
    }

    /// Puts an object in a slot, adding empty ones before it if need be.
    pub fn set(&mut self, object_type: ObjectType, slot: Slot, object: ObjectRef) {
        let slots = self.slots_mut(object_type);
        slots.resize(slots.len().max(slot.index() + 1), ObjectRef::Empty);
        slots[slot.index()] = object;
    }

    /// The first slot with this JSON id.
    pub fn find(&self, object_type: ObjectType, id: &str) -> Option<Slot> {
        self.slots(object_type).iter().position(|object| object.id() == Some(id)).map(|index| Slot(index as u16))
    }

    /// The slot with this JSON id, which is appended if there is none.
    pub fn find_or_add(&mut self, object_type: ObjectType, id: &str) -> Slot {
        self.find(object_type, id).unwrap_or_else(|| {
            let slots = self.slots_mut(object_type);
            slots.push(ObjectRef::json(id));
            Slot((slots.len() - 1) as u16)
        })
    }

    /// Every slot that is not empty, in the lists whose type we know.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectType, Slot, &ObjectRef)> {
        let known = self.0.iter().filter_map(|list| Some((list.object_type()?, &list.slots)));
        known.flat_map(|(object_type, slots)| {
            let filled = slots.iter().enumerate().filter(|(_, object)| !object.is_empty());
            filled.map(move |(index, object)| (object_type, Slot(index as u16), object))
        })
    }
}

/// An object's file inside a park. The game installs it when the park is loaded.
#[derive(Record, Clone, Debug, PartialEq, Eq)]
pub enum PackedObject {
    /// A whole DAT file.
    Dat {
        #[stream(with = Packed(Plain))]
        header: ObjectHeader,
        #[stream(with = Blob(Length::U32))]
        data: Vec<u8>,
    },
    /// A whole .parkobj file.
    Bundle {
        id: Text,
        #[stream(with = Blob(Length::U32))]
        data: Vec<u8>,
    },
}

impl PackedObject {
    /// The name by which a park finds it.
    pub fn name(&self) -> ObjectRef {
        match self {
            Self::Dat { header, .. } => ObjectRef::Dat { header: *header },
            Self::Bundle { id, .. } => ObjectRef::Json { id: id.clone(), version: Text::default() },
        }
    }

    /// The bytes of the file.
    pub fn data(&self) -> &[u8] {
        let (Self::Dat { data, .. } | Self::Bundle { data, .. }) = self;
        data
    }
}

impl Default for PackedObject {
    fn default() -> Self {
        Self::Bundle { id: Text::default(), data: Vec::new() }
    }
}
