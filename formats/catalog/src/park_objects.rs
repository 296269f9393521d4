//! The objects of one park, by the slots that its tiles, rides and people refer to.

use std::sync::Arc;

use parkforge_parkobj::{Object, ObjectType, OfType};

/// A park's objects by type and slot. A slot that is empty, or whose object is missing, has none.
///
/// Clones share the objects.
#[derive(Clone, Debug, Default)]
pub struct ParkObjects {
    lists: [Vec<Option<Arc<Object>>>; ObjectType::ALL.len()],
}

impl ParkObjects {
    /// The object in a slot.
    #[inline]
    pub fn get(&self, object_type: ObjectType, slot: usize) -> Option<&Arc<Object>> {
        self.list(object_type).get(slot)?.as_ref()
    }

    /// The properties of the object in a slot: `objects.properties::<Ride>(slot)`.
    #[inline]
    pub fn properties<T: OfType>(&self, slot: usize) -> Option<&T> {
        self.get(T::TYPE, slot)?.properties()
    }

    /// The objects of a type, with their slots.
    pub fn iter(&self, object_type: ObjectType) -> impl Iterator<Item = (usize, &Arc<Object>)> {
        self.list(object_type).iter().enumerate().filter_map(|(slot, object)| Some((slot, object.as_ref()?)))
    }

    /// The first slot whose object has this id.
    pub fn find(&self, object_type: ObjectType, id: &str) -> Option<usize> {
        self.iter(object_type).find(|(_, object)| object.json.id == id).map(|(slot, _)| slot)
    }

    /// How many slots a type has, empty ones included.
    pub fn len(&self, object_type: ObjectType) -> usize {
        self.list(object_type).len()
    }

    /// Gives a type at least this many slots, so that [`ParkObjects::push`] passes those of missing objects.
    pub fn reserve(&mut self, object_type: ObjectType, slots: usize) {
        let list = self.list_mut(object_type);
        list.resize(list.len().max(slots), None);
    }

    /// Puts an object in a slot.
    pub fn set(&mut self, object_type: ObjectType, slot: usize, object: impl Into<Arc<Object>>) {
        self.reserve(object_type, slot + 1);
        self.list_mut(object_type)[slot] = Some(object.into());
    }

    /// Empties a slot.
    pub fn take(&mut self, object_type: ObjectType, slot: usize) -> Option<Arc<Object>> {
        self.list_mut(object_type).get_mut(slot)?.take()
    }

    /// Puts an object in a new slot after the others of its type, and gives that slot.
    pub fn push(&mut self, object: impl Into<Arc<Object>>) -> usize {
        let object = object.into();
        let list = self.list_mut(object.object_type());
        list.push(Some(object));
        list.len() - 1
    }

    #[inline]
    fn list(&self, object_type: ObjectType) -> &[Option<Arc<Object>>] {
        &self.lists[usize::from(object_type.id())]
    }

    fn list_mut(&mut self, object_type: ObjectType) -> &mut Vec<Option<Arc<Object>>> {
        &mut self.lists[usize::from(object_type.id())]
    }
}
