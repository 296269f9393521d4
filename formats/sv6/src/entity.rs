//! The entity table's slots, and the small things that move.

use parkforge_stream::{Codec, Record, Ref, Result, Stream, newtype};

use crate::{Bytes, EntityIndex, Money32, Peep, Vehicle};

newtype!(
    /// What a slot holds.
    pub struct EntityClass(u8) { VEHICLE = 0, PEEP = 1, EFFECT = 2, LITTER = 3, FREE = 255 }
);
newtype!(
    /// The `subtype` of an entity of class [`EntityClass::EFFECT`].
    pub struct Effect(u8) {
        STEAM = 0, MONEY = 1, CRASH_PARTICLE = 2, EXPLOSION_CLOUD = 3, CRASH_SPLASH = 4, EXPLOSION_FLARE = 5,
        WATER_FOUNTAIN = 6, BALLOON = 7, DUCK = 8, SNOW_FOUNTAIN = 9,
    }
);

/// One slot of the entity table: 256 bytes.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Entity {
    pub class: EntityClass,
    /// An [`Effect`], a kind of litter, or whether a car heads its train.
    pub subtype: u8,
    pub next_in_quadrant: EntityIndex,
    pub next: EntityIndex,
    pub previous: EntityIndex,
    pub list: u8,
    pub sprite_above: u8,
    /// The slot's own number, but wrong in some saves.
    pub index: EntityIndex,
    pub flags: u16,
    pub x: i16,
    pub y: i16,
    pub z: i16,
    pub width: u8,
    pub sprite_below: u8,
    /// Left, top, right and bottom on the screen.
    pub bounds: [i16; 4],
    pub orientation: u8,
    /// Must be the variant that `class` and `subtype` call for.
    #[stream(with = BodyOf(this.class, Effect(this.subtype)))]
    pub body: Body,
}

impl Entity {
    /// In `flags`: a car that has crashed.
    pub const CRASHED: u16 = 1 << 7;

    /// An empty slot.
    pub fn free() -> Self {
        Self { class: EntityClass::FREE, ..Self::default() }
    }
}

macro_rules! bodies {
    ($($(#[$doc:meta])* $variant:ident($record:ty) = $pattern:pat,)+) => {
        /// The part of an entity that depends on its kind.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Body {
            $($(#[$doc])* $variant($record),)+
        }

        impl Codec<Body> for BodyOf {
            fn stream<S: Stream>(&self, s: &mut S, mut this: Ref<S, Body>) -> Result<()> {
                match (self.0, self.1) {
                    $($pattern => {
                        this.fill(Body::$variant(Default::default()));
                        if !matches!(*this, Body::$variant(_)) {
                            return Err(s.error("the body does not fit the entity's class and subtype"));
                        }
                        let body = this.project(
                            |body| if let Body::$variant(record) = body { record } else { unreachable!() },
                            |body| if let Body::$variant(record) = body { record } else { unreachable!() },
                        );
                        <$record>::stream(s, body)
                    })+
                }
            }
        }
    };
}

struct BodyOf(EntityClass, Effect);

bodies! {
    Vehicle(Vehicle) = (EntityClass::VEHICLE, _),
    /// A guest or a member of staff.
    Peep(Peep) = (EntityClass::PEEP, _),
    Litter(Litter) = (EntityClass::LITTER, _),
    /// Steam, an explosion's cloud or flare, or a splash.
    Particle(Particle) =
        (EntityClass::EFFECT, Effect::STEAM | Effect::EXPLOSION_CLOUD | Effect::CRASH_SPLASH | Effect::EXPLOSION_FLARE),
    Money(MoneyEffect) = (EntityClass::EFFECT, Effect::MONEY),
    CrashParticle(CrashParticle) = (EntityClass::EFFECT, Effect::CRASH_PARTICLE),
    Fountain(Fountain) = (EntityClass::EFFECT, Effect::WATER_FOUNTAIN | Effect::SNOW_FOUNTAIN),
    Balloon(Balloon) = (EntityClass::EFFECT, Effect::BALLOON),
    Duck(Duck) = (EntityClass::EFFECT, Effect::DUCK),
    /// What was left in a free slot, or in one of a kind that the game does not know.
    Unused(Bytes<225>) = _,
}

impl Default for Body {
    fn default() -> Self {
        Self::Unused(Bytes::default())
    }
}

/// A piece of litter or vomit.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Litter {
    pub unused_1f: Bytes<5>,
    /// On the scenario's clock.
    pub creation_tick: u32,
    pub unused_28: Bytes<216>,
}

/// An animation that plays once.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Particle {
    pub unused_1f: Bytes<5>,
    /// Only steam moves.
    pub time_to_move: u16,
    pub frame: u16,
    pub unused_28: Bytes<216>,
}

/// An amount that floats up from where it was paid.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct MoneyEffect {
    pub unused_1f: Bytes<5>,
    pub move_delay: u16,
    pub movements: u8,
    pub guest_purchase: u8,
    pub value: Money32,
    pub unused_2c: Bytes<24>,
    pub offset_x: i16,
    pub wiggle: u16,
    pub unused_48: Bytes<184>,
}

/// A flying piece of a crashed car.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct CrashParticle {
    pub unused_1f: Bytes<5>,
    pub time_to_live: u16,
    pub frame: u16,
    pub unused_28: Bytes<4>,
    pub colours: [u8; 2],
    pub sprite_base: u16,
    pub velocity: [i16; 3],
    pub unused_36: Bytes<2>,
    pub acceleration: [i32; 3],
    pub unused_44: Bytes<188>,
}

/// A jet of water or snow.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Fountain {
    pub unused_1f: Bytes<7>,
    pub ticks_alive: u8,
    pub frame: u8,
    pub unused_28: Bytes<7>,
    pub flags: u8,
    pub target_x: i16,
    pub target_y: i16,
    pub unused_34: Bytes<18>,
    pub iteration: u16,
    pub unused_48: Bytes<184>,
}

/// A balloon that a guest has let go.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Balloon {
    pub unused_1f: Bytes<5>,
    pub popped: u16,
    pub time_to_move: u8,
    pub frame: u8,
    pub unused_28: Bytes<4>,
    pub colour: u8,
    pub unused_2d: Bytes<211>,
}

/// A duck.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Duck {
    pub unused_1f: Bytes<7>,
    pub frame: u16,
    pub unused_28: Bytes<8>,
    pub target_x: i16,
    pub target_y: i16,
    pub unused_34: Bytes<20>,
    pub state: u8,
    pub unused_49: Bytes<183>,
}
