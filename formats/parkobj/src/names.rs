//! Numbers that JSON spells as names.

use std::fmt;

use parkforge_g1::Colour;
use parkforge_sawyer::Source;
use serde_json::Value;

use crate::RemarkKind;
use crate::typed::{Reading, Typed};

fn read_name(names: &[(u8, &str)], value: &Value, r: &mut Reading) -> Option<u8> {
    let name = r.expect(value.as_str(), "a name", value)?;
    let found = names.iter().find(|row| row.1 == name).map(|row| row.0);
    if found.is_none() {
        let meant = parkforge_stream::closest(name, names.iter().map(|row| row.1));
        let hint = meant.map(|meant| format!("; {meant:?} may be meant")).unwrap_or_default();
        r.remark(RemarkKind::BadValue, format!("the game does not know {name:?}{hint}"));
    }
    found
}

macro_rules! named {
    ($($(#[$meta:meta])* pub struct $name:ident {
        $($constant:ident = $number:literal $text:literal,)+
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u8);

        impl $name {
            $(#[doc = concat!("`", $text, "`.")] pub const $constant: Self = Self($number);)+

            const NAMES: &[(u8, &str)] = &[$(($number, $text)),+];

            /// The name in JSON. A number without one cannot be written, and is left out.
            pub fn name(self) -> Option<&'static str> {
                Self::NAMES.iter().find(|row| row.0 == self.0).map(|row| row.1)
            }

        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self.name() {
                    Some(name) => f.pad(name),
                    None => self.0.fmt(f),
                }
            }
        }

        impl Typed for $name {
            fn schema() -> serde_json::Value {
                serde_json::json!({ "enum": Self::NAMES.iter().map(|row| row.1).collect::<Vec<_>>() })
            }

            fn read(value: &Value, r: &mut Reading) -> Option<Self> {
                read_name(Self::NAMES, value, r).map(Self)
            }

            fn write(&self) -> Value {
                self.name().into()
            }
        }
    )+};
}

named! {
    /// The pointer shown while placing the object.
    pub struct Cursor {
        ARROW = 0 "CURSOR_ARROW", BLANK = 1 "CURSOR_BLANK", UP_ARROW = 2 "CURSOR_UP_ARROW",
        UP_DOWN_ARROW = 3 "CURSOR_UP_DOWN_ARROW", HAND_POINT = 4 "CURSOR_HAND_POINT", ZZZ = 5 "CURSOR_ZZZ",
        DIAGONAL_ARROWS = 6 "CURSOR_DIAGONAL_ARROWS", PICKER = 7 "CURSOR_PICKER", TREE_DOWN = 8 "CURSOR_TREE_DOWN",
        FOUNTAIN_DOWN = 9 "CURSOR_FOUNTAIN_DOWN", STATUE_DOWN = 10 "CURSOR_STATUE_DOWN",
        BENCH_DOWN = 11 "CURSOR_BENCH_DOWN", CROSS_HAIR = 12 "CURSOR_CROSS_HAIR", BIN_DOWN = 13 "CURSOR_BIN_DOWN",
        LAMPPOST_DOWN = 14 "CURSOR_LAMPPOST_DOWN", FENCE_DOWN = 15 "CURSOR_FENCE_DOWN",
        FLOWER_DOWN = 16 "CURSOR_FLOWER_DOWN", PATH_DOWN = 17 "CURSOR_PATH_DOWN", DIG_DOWN = 18 "CURSOR_DIG_DOWN",
        WATER_DOWN = 19 "CURSOR_WATER_DOWN", HOUSE_DOWN = 20 "CURSOR_HOUSE_DOWN",
        VOLCANO_DOWN = 21 "CURSOR_VOLCANO_DOWN", WALK_DOWN = 22 "CURSOR_WALK_DOWN", PAINT_DOWN = 23 "CURSOR_PAINT_DOWN",
        ENTRANCE_DOWN = 24 "CURSOR_ENTRANCE_DOWN", HAND_OPEN = 25 "CURSOR_HAND_OPEN",
        HAND_CLOSED = 26 "CURSOR_HAND_CLOSED",
    }

    /// Something that a stall sells. Litter and the second to fourth photo have no name.
    pub struct ShopItem {
        BALLOON = 0 "balloon", TOY = 1 "toy", MAP = 2 "map", PHOTO = 3 "photo", UMBRELLA = 4 "umbrella",
        DRINK = 5 "drink", BURGER = 6 "burger", CHIPS = 7 "chips", ICE_CREAM = 8 "ice_cream",
        CANDYFLOSS = 9 "candyfloss", PIZZA = 13 "pizza", VOUCHER = 14 "voucher", POPCORN = 15 "popcorn",
        HOT_DOG = 16 "hot_dog", TENTACLE = 17 "tentacle", HAT = 18 "hat", TOFFEE_APPLE = 19 "toffee_apple",
        TSHIRT = 20 "tshirt", DOUGHNUT = 21 "doughnut", COFFEE = 22 "coffee", CHICKEN = 24 "chicken",
        LEMONADE = 25 "lemonade", PRETZEL = 35 "pretzel", CHOCOLATE = 36 "chocolate", ICED_TEA = 37 "iced_tea",
        FUNNEL_CAKE = 38 "funnel_cake", SUNGLASSES = 39 "sunglasses", BEEF_NOODLES = 40 "beef_noodles",
        FRIED_RICE_NOODLES = 41 "fried_rice_noodles", WONTON_SOUP = 42 "wonton_soup",
        MEATBALL_SOUP = 43 "meatball_soup", FRUIT_JUICE = 44 "fruit_juice", SOYBEAN_MILK = 45 "soybean_milk",
        SUJEONGGWA = 46 "sujeonggwa", SUB_SANDWICH = 47 "sub_sandwich", COOKIE = 48 "cookie",
        ROAST_SAUSAGE = 52 "roast_sausage",
    }

    /// How a path addition is drawn.
    pub struct RenderAs {
        LAMP = 0 "lamp", BIN = 1 "bin", BENCH = 2 "bench", FOUNTAIN = 3 "fountain",
    }

    /// What holds up a raised path.
    pub struct SupportType {
        BOX = 0 "box", POLE = 1 "pole",
    }

    /// What moves a car's animation on.
    pub struct AnimationType {
        NONE = 0 "none", SIMPLE_VEHICLE = 1 "simpleVehicle", STEAM_LOCOMOTIVE = 2 "steamLocomotive",
        SWAN_BOAT = 3 "swanBoat", MONORAIL_CYCLE = 4 "monorailCycle", MULTI_DIMENSION = 5 "MultiDimension",
        OBSERVATION_TOWER = 6 "observationTower", ANIMAL_FLYING = 7 "animalFlying",
    }

    /// Whose animations an object holds.
    pub struct PeepType {
        GUEST = 0 "guest", HANDYMAN = 1 "handyman", MECHANIC = 2 "mechanic", SECURITY = 3 "security",
        ENTERTAINER = 4 "entertainer",
    }
}

const SOURCES: [(u8, &str); 8] = [
    (Source::CUSTOM.0, "custom"),
    (Source::WACKY_WORLDS.0, "rct2ww"),
    (Source::TIME_TWISTER.0, "rct2tt"),
    (Source::OPENRCT2.0, "official"),
    (Source::RCT1.0, "rct1"),
    (Source::ADDED_ATTRACTIONS.0, "rct1aa"),
    (Source::LOOPY_LANDSCAPES.0, "rct1ll"),
    (Source::RCT2.0, "rct2"),
];

/// How `sourceGame` spells a source.
pub fn source_name(source: Source) -> &'static str {
    SOURCES.iter().find(|row| row.0 == source.0).unwrap_or(&SOURCES[0]).1
}

impl Typed for Source {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "enum": SOURCES.iter().map(|row| row.1).collect::<Vec<_>>() })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        read_name(&SOURCES, value, r).map(Self)
    }

    fn write(&self) -> Value {
        source_name(*self).into()
    }

    fn filler() -> Option<Self> {
        Some(Self::CUSTOM)
    }
}

impl Typed for Colour {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "enum": (0..=u8::MAX).filter_map(|at| Self(at).name()).collect::<Vec<_>>() })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        let names: [_; Self::COUNT] = std::array::from_fn(|at| (at as u8, Self(at as u8).name().unwrap_or_default()));
        read_name(&names, value, r).map(Self)
    }

    /// A colour without a name is written as black, which is what the game makes of any other text.
    fn write(&self) -> Value {
        self.name().or(Self::default().name()).into()
    }

    fn filler() -> Option<Self> {
        Some(Self::default())
    }
}
