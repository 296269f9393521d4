//! Ids, money and the other small values that many records share.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use parkforge_stream::newtype;

macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident($int:ty);)+) => {$(
        newtype!($(#[$meta])* pub struct $name($int) {
            /// Refers to nothing. Note that the default is 0, which is a real id.
            NONE = <$int>::MAX
        });

        impl $name {
            /// Whether it refers to nothing.
            pub const fn is_none(self) -> bool {
                self.0 == Self::NONE.0
            }

            /// The id, unless it refers to nothing.
            pub const fn get(self) -> Option<Self> {
                if self.is_none() { None } else { Some(self) }
            }

            /// The id as an index.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )+};
}

ids! {
    /// A ride or stall.
    RideId(u16);
    /// A vehicle, person or effect. All kinds share one range.
    EntityId(u16);
    /// A banner or sign.
    BannerId(u16);
    /// A station of a ride.
    StationId(u8);
    /// A position in one of the park's object lists.
    Slot(u16);
}

newtype!(
    /// Tenths of a pound. Arithmetic wraps, so that no stored value can cause a panic.
    pub struct Money(i64) {
        ZERO = 0,
        /// No value yet.
        UNDEFINED = i64::MIN,
    }
);

impl Money {
    /// The amount as the game shows it: `-£12.30`.
    pub fn to_pounds(self) -> String {
        format!("{}£{}.{}0", if self.0 < 0 { "-" } else { "" }, (self.0 / 10).abs(), (self.0 % 10).abs())
    }

    /// Whole pounds.
    pub const fn pounds(pounds: i64) -> Self {
        Self(pounds * 10)
    }

    /// The amount, unless it is undefined.
    pub fn get(self) -> Option<Self> {
        (self != Self::UNDEFINED).then_some(self)
    }
}

macro_rules! money_operators {
    ($($operator:ident $method:ident $other:ty: |$a:ident, $b:ident| $value:expr;)+) => {$(
        impl $operator<$other> for Money {
            type Output = Self;

            fn $method(self, $b: $other) -> Self {
                let $a = self.0;
                Self($value)
            }
        }
    )+};
}

money_operators! {
    Add add Money: |a, b| a.wrapping_add(b.0);
    Sub sub Money: |a, b| a.wrapping_sub(b.0);
    Mul mul i64: |a, b| a.wrapping_mul(b);
    Div div i64: |a, b| a.wrapping_div(b);
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl std::iter::Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

newtype!(
    /// A colour that a player can choose. Those from 32 on arrive with format 25.
    pub struct Colour(u8) {
        BLACK = 0, GREY = 1, WHITE = 2, DARK_PURPLE = 3, LIGHT_PURPLE = 4, BRIGHT_PURPLE = 5, DARK_BLUE = 6,
        LIGHT_BLUE = 7, ICY_BLUE = 8, DARK_WATER = 9, LIGHT_WATER = 10, SATURATED_GREEN = 11, DARK_GREEN = 12,
        MOSS_GREEN = 13, BRIGHT_GREEN = 14, OLIVE_GREEN = 15, DARK_OLIVE_GREEN = 16, BRIGHT_YELLOW = 17, YELLOW = 18,
        DARK_YELLOW = 19, LIGHT_ORANGE = 20, DARK_ORANGE = 21, LIGHT_BROWN = 22, SATURATED_BROWN = 23,
        DARK_BROWN = 24, SALMON_PINK = 25, BORDEAUX_RED = 26, SATURATED_RED = 27, BRIGHT_RED = 28, DARK_PINK = 29,
        BRIGHT_PINK = 30, LIGHT_PINK = 31, ARMY_GREEN = 32, HONEYDEW = 33, TAN = 34, MAROON = 35, CORAL_PINK = 36,
        FOREST_GREEN = 37, CHARTREUSE = 38, HUNTER_GREEN = 39, CELADON = 40, LIME_GREEN = 41, SEPIA = 42, PEACH = 43,
        PERIWINKLE = 44, VIRIDIAN = 45, SEAFOAM_GREEN = 46, VIOLET = 47, LAVENDER = 48, PASTEL_ORANGE = 49,
        DEEP_WATER = 50, PASTEL_PINK = 51, UMBER = 52, BEIGE = 53, INVISIBLE = 54, VOID = 55, NONE = 255,
    }
);

newtype!(
    /// Something that a stall sells or a guest carries.
    pub struct ShopItem(u8) {
        BALLOON = 0, TOY = 1, MAP = 2, PHOTO = 3, UMBRELLA = 4, DRINK = 5, BURGER = 6, CHIPS = 7, ICE_CREAM = 8,
        CANDYFLOSS = 9, EMPTY_CAN = 10, RUBBISH = 11, EMPTY_BURGER_BOX = 12, PIZZA = 13, VOUCHER = 14, POPCORN = 15,
        HOT_DOG = 16, TENTACLE = 17, HAT = 18, TOFFEE_APPLE = 19, T_SHIRT = 20, DOUGHNUT = 21, COFFEE = 22,
        EMPTY_CUP = 23, CHICKEN = 24, LEMONADE = 25, EMPTY_BOX = 26, EMPTY_BOTTLE = 27, ADMISSION = 31, PHOTO_2 = 32,
        PHOTO_3 = 33, PHOTO_4 = 34, PRETZEL = 35, CHOCOLATE = 36, ICED_TEA = 37, FUNNEL_CAKE = 38, SUNGLASSES = 39,
        BEEF_NOODLES = 40, FRIED_RICE_NOODLES = 41, WONTON_SOUP = 42, MEATBALL_SOUP = 43, FRUIT_JUICE = 44,
        SOYBEAN_MILK = 45, SUJEONGGWA = 46, SUB_SANDWICH = 47, COOKIE = 48, EMPTY_BOWL_RED = 49,
        EMPTY_DRINK_CARTON = 50, EMPTY_JUICE_CUP = 51, ROAST_SAUSAGE = 52, EMPTY_BOWL_BLUE = 53, NONE = 255,
    }
);
