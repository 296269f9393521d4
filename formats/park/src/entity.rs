//! Everything that moves or lies about: vehicles, people, litter and effects.

mod effects;
mod guest;
mod peep;
mod shared_peep;
mod staff;
mod vehicle;

use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream};

pub use self::{effects::*, guest::*, peep::*, staff::*, vehicle::*};
use crate::{EntityId, WorldXyz};

/// What every entity has.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub id: EntityId,
    /// How far its picture reaches up on the screen.
    pub sprite_above: u8,
    /// Nowhere for a guest on a ride.
    pub position: WorldXyz,
    pub sprite_width: u8,
    pub sprite_below: u8,
    /// In 32nds of a turn: eight times a `Direction`.
    pub orientation: u8,
}

/// A kind of entity. Each also dereferences to its [`Body`], a person through its [`Peep`].
pub trait Entity: Record + Default {
    /// The number of its group in the file.
    const KIND: u8;

    /// What every entity has.
    fn body(&self) -> &Body;
    /// All of this kind.
    fn all(entities: &Entities) -> &Vec<Self>;
    /// All of this kind. Keep them sorted by id.
    fn all_mut(entities: &mut Entities) -> &mut Vec<Self>;
}

macro_rules! entities {
    ($($kind:literal $list:ident: $type:ident . $base:ident: $base_type:ident $(, $codec:expr)?;)+) => {
        /// Every entity, in one list for each kind, sorted by id.
        #[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
        pub struct Entities {
            $(
                $(#[stream(until = 2, when = !S::NAMED, with = Group($codec))])?
                #[stream(with = Group(parkforge_stream::codec::Plain))]
                pub $list: Vec<$type>,
            )+
        }

        impl Entities {
            /// The body of every entity, kind after kind.
            pub fn bodies(&self) -> impl Iterator<Item = &Body> {
                std::iter::empty()$(.chain(self.$list.iter().map(Entity::body)))+
            }

            /// Restores the order by id.
            pub fn sort(&mut self) {
                $(self.$list.sort_by_key(|entity| entity.id);)+
            }
        }

        $(
            impl Entity for $type {
                const KIND: u8 = $kind;

                fn body(&self) -> &Body {
                    self
                }

                fn all(entities: &Entities) -> &Vec<Self> {
                    &entities.$list
                }

                fn all_mut(entities: &mut Entities) -> &mut Vec<Self> {
                    &mut entities.$list
                }
            }

            entities!(@deref $type.$base: $base_type);
        )+
    };
    (@deref $type:ident . $base:ident: $base_type:ident) => {
        impl std::ops::Deref for $type {
            type Target = $base_type;

            fn deref(&self) -> &$base_type {
                &self.$base
            }
        }

        impl std::ops::DerefMut for $type {
            fn deref_mut(&mut self) -> &mut $base_type {
                &mut self.$base
            }
        }
    };
}

entities!(@deref Peep.body: Body);
entities! {
    0 vehicles: Vehicle.body: Body;
    1 guests: Guest.peep: Peep, shared_peep::SharedPeep;
    2 staff: Staff.peep: Peep, shared_peep::SharedPeep;
    3 litter: Litter.body: Body;
    4 steam: Steam.body: Body;
    5 money_effects: MoneyEffect.body: Body;
    6 crash_particles: CrashParticle.body: Body;
    7 explosion_clouds: ExplosionCloud.body: Body;
    8 splashes: Splash.body: Body;
    9 flares: Flare.body: Body;
    10 fountains: Fountain.body: Body;
    11 balloons: Balloon.body: Body;
    12 ducks: Duck.body: Body;
}

impl Entities {
    /// Where an entity is in the list of its kind.
    pub fn index_of<T: Entity>(&self, id: EntityId) -> Option<usize> {
        T::all(self).binary_search_by_key(&id, |entity| entity.body().id).ok()
    }

    /// The entity with this id, if it is of this kind.
    pub fn get<T: Entity>(&self, id: EntityId) -> Option<&T> {
        self.index_of::<T>(id).map(|index| &T::all(self)[index])
    }

    /// The entity with this id, if it is of this kind.
    pub fn get_mut<T: Entity>(&mut self, id: EntityId) -> Option<&mut T> {
        self.index_of::<T>(id).map(|index| &mut T::all_mut(self)[index])
    }

    /// Adds an entity at its place in the order. The caller sees to it that its id is free.
    pub fn insert<T: Entity>(&mut self, entity: T) -> &mut T {
        let list = T::all_mut(self);
        let index = list.partition_point(|other| other.body().id < entity.body().id);
        list.insert(index, entity);
        &mut list[index]
    }

    /// Takes an entity out.
    pub fn remove<T: Entity>(&mut self, id: EntityId) -> Option<T> {
        self.index_of::<T>(id).map(|index| T::all_mut(self).remove(index))
    }

    /// Guests, then staff.
    pub fn peeps(&self) -> impl Iterator<Item = &Peep> {
        self.guests.iter().map(|guest| &guest.peep).chain(self.staff.iter().map(|staff| &staff.peep))
    }

    /// Guests, then staff.
    pub fn peeps_mut(&mut self) -> impl Iterator<Item = &mut Peep> {
        self.guests.iter_mut().map(|guest| &mut guest.peep).chain(self.staff.iter_mut().map(|staff| &mut staff.peep))
    }
}

/// The entities of one kind: its number, a count, and each record behind a copy of its id.
#[derive(Clone, Copy)]
struct Group<C>(C);

impl<T: Entity, C: Codec<T>> Codec<Vec<T>> for Group<C> {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Vec<T>>) -> Result<()> {
        s.constant("kind", T::KIND)?;
        s.list(value, Length::U16, |s, mut entity| {
            let announced = s.framing("id", entity.body().id)?;
            self.0.stream(s, entity.reborrow())?;
            match entity.body().id {
                id if S::NAMED || id == announced => Ok(()),
                id => Err(s.error(format_args!("announced as entity {announced}, but its id is {id}"))),
            }
        })
    }
}
