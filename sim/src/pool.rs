//! Entity ids, and the index of what is on each tile. All of it is derived from the park.

use parkforge_park::{Entity, EntityId, Guest, Litter, Park, TileXy, WorldXyz};

use crate::World;

const IDS: usize = EntityId::NONE.index();

#[derive(Clone)]
pub(crate) struct Pool {
    /// One bit for each id.
    taken: Vec<u64>,
    free: usize,
    /// Where each entity is in the list of its kind.
    indices: Vec<u16>,
    pub guests: Grid,
    pub litter: Grid,
}

impl Pool {
    pub fn new(park: &Park) -> Self {
        let (size, entities) = (park.map.size(), &park.entities);
        let mut pool = Self {
            taken: vec![0; (IDS + 1) / 64],
            free: IDS + 1,
            indices: vec![0; IDS + 1],
            guests: Grid::new(size),
            litter: Grid::new(size),
        };
        for id in entities.bodies().map(|body| body.id).chain([EntityId::NONE]) {
            pool.mark(id, true);
        }
        entities.guests.iter().for_each(|guest| pool.guests.place(guest.id, guest.position));
        entities.litter.iter().for_each(|litter| pool.litter.place(litter.id, litter.position));
        pool.renumber(&entities.vehicles, 0);
        pool.renumber(&entities.guests, 0);
        pool.renumber(&entities.staff, 0);
        pool.renumber(&entities.litter, 0);
        pool
    }

    fn mark(&mut self, id: EntityId, taken: bool) {
        let (word, bit) = (&mut self.taken[id.index() / 64], 1 << (id.index() % 64));
        if (*word & bit != 0) != taken {
            *word ^= bit;
            self.free = if taken { self.free - 1 } else { self.free + 1 };
        }
    }

    /// Lowest first, which is the order in which they are given out.
    pub fn free_ids(&self) -> impl Iterator<Item = EntityId> {
        let words = self.taken.iter().enumerate().filter(|(_, word)| **word != u64::MAX);
        words.flat_map(|(index, word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 0).map(move |bit| EntityId(index as u16 * 64 + bit))
        })
    }

    fn renumber<T: Entity>(&mut self, list: &[T], from: usize) {
        for (index, entity) in list.iter().enumerate().skip(from) {
            self.indices[entity.body().id.index()] = index as u16;
        }
    }

    /// Where the entity is in its list, if it is there at all; the caller compares the id.
    #[inline]
    pub fn index(&self, id: EntityId) -> usize {
        self.indices[id.index()].into()
    }

    fn place<T: Entity>(&mut self, id: EntityId, position: WorldXyz) {
        if T::KIND == Guest::KIND {
            self.guests.place(id, position);
        } else if T::KIND == Litter::KIND {
            self.litter.place(id, position);
        }
    }
}

impl World {
    /// How many more entities there is room for.
    pub fn free_entities(&self) -> usize {
        self.pool.free
    }

    /// Adds an entity under the lowest free id, which `make` must give it. `None` if no id is left.
    pub fn spawn<T: Entity>(&mut self, make: impl FnOnce(EntityId) -> T) -> Option<EntityId> {
        let id = self.pool.free_ids().next()?;
        let (entity, list) = (make(id), T::all_mut(&mut self.park.entities));
        let index = list.partition_point(|other| other.body().id < id);
        self.pool.mark(id, true);
        self.pool.place::<T>(id, entity.body().position);
        list.insert(index, entity);
        self.pool.renumber(list, index);
        Some(id)
    }

    /// Takes an entity out and frees its id.
    pub fn despawn<T: Entity>(&mut self, id: EntityId) {
        self.despawn_where(|entity: &mut T| entity.body().id == id);
    }

    /// Takes out each entity of a kind for which `over` holds, in one pass.
    pub fn despawn_where<T: Entity>(&mut self, mut over: impl FnMut(&mut T) -> bool) {
        let (list, pool) = (T::all_mut(&mut self.park.entities), &mut self.pool);
        let before = list.len();
        list.retain_mut(|entity| {
            let (over, id) = (over(entity), entity.body().id);
            if over && !id.is_none() {
                pool.mark(id, false);
                pool.place::<T>(id, WorldXyz::NONE);
            }
            !over
        });
        if list.len() != before {
            pool.renumber(list, 0);
        }
    }

    /// Where a vehicle, person or piece of litter is in the list of its kind, without a search.
    #[inline]
    pub fn index_of<T: Entity>(&self, id: EntityId) -> Option<usize> {
        let index = self.pool.index(id);
        match T::all(&self.park.entities).get(index) {
            _ if id.is_none() => None,
            Some(entity) if entity.body().id == id => Some(index),
            _ => self.park.entities.index_of::<T>(id),
        }
    }

    /// The entity with this id, if it is of this kind.
    #[inline]
    pub fn entity<T: Entity>(&self, id: EntityId) -> Option<&T> {
        self.index_of::<T>(id).map(|index| &T::all(&self.park.entities)[index])
    }

    /// The entity with this id, if it is of this kind. Guests and litter must not be moved through it.
    #[inline]
    pub fn entity_mut<T: Entity>(&mut self, id: EntityId) -> Option<&mut T> {
        self.index_of::<T>(id).map(|index| &mut T::all_mut(&mut self.park.entities)[index])
    }

    /// The litter on a tile, in no fixed order.
    pub fn litter_on(&self, tile: TileXy) -> impl Iterator<Item = &Litter> {
        self.pool.litter.on(tile).filter_map(|id| self.entity(id))
    }
}

/// The entities of one kind on each tile, as linked lists.
///
/// A list's order depends on how it came about, which a snapshot does not keep. No result may depend on it.
#[derive(Clone)]
pub(crate) struct Grid {
    size: TileXy,
    /// For each tile: its first id, which counts only if the tile has any, and how many it has.
    tiles: Vec<[u16; 2]>,
    /// By id.
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    tile: u32,
    previous: u16,
    next: u16,
}

impl Link {
    const NOWHERE: u32 = u32::MAX;
    const NONE: Self = Self { tile: Self::NOWHERE, previous: 0, next: 0 };
}

impl Grid {
    fn new(size: TileXy) -> Self {
        Self { size, tiles: vec![[0; 2]; (size.x * size.y) as usize], links: Vec::with_capacity(IDS) }
    }

    #[inline]
    fn tile(&self, TileXy { x, y }: TileXy) -> u32 {
        let inside = (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y);
        if inside { (y * self.size.x + x) as u32 } else { Link::NOWHERE }
    }

    /// Files an entity under its position, or under none if that is off the map.
    pub fn place(&mut self, id: EntityId, position: WorldXyz) {
        if id.is_none() {
            return;
        }
        if self.links.len() <= id.index() {
            self.links.resize(id.index() + 1, Link::NONE);
        }
        let (old, tile) = (self.links[id.index()], self.tile(position.xy().tile()));
        if let Some([first, count]) = self.tiles.get_mut(old.tile as usize) {
            self.links[usize::from(old.previous)].next = old.next;
            self.links[usize::from(old.next)].previous = old.previous;
            (*first, *count) = (old.next, *count - 1);
        }
        let mut link = Link { tile, previous: id.0, next: id.0 };
        if let Some([first, count]) = self.tiles.get_mut(tile as usize) {
            if *count > 0 {
                (link.previous, link.next) = (self.links[usize::from(*first)].previous, *first);
                self.links[usize::from(link.previous)].next = id.0;
                self.links[usize::from(link.next)].previous = id.0;
            }
            (*first, *count) = (id.0, *count + 1);
        }
        self.links[id.index()] = link;
    }

    #[inline]
    pub fn on(&self, tile: TileXy) -> impl ExactSizeIterator<Item = EntityId> {
        let [mut next, count] = self.tiles.get(self.tile(tile) as usize).copied().unwrap_or_default();
        (0..count).map(move |_| {
            let id = next;
            next = self.links[usize::from(id)].next;
            EntityId(id)
        })
    }
}
