//! Declares bit sets, and open enums with their sets, from lists of names in the order of their values.

macro_rules! flags {
    ($(#[$meta:meta])* $set:ident($int:ty): $($name:ident)*) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set(pub $int);

        const _: () = {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Bit { $($name),* }

            #[allow(missing_docs)]
            impl $set {
                $(pub const $name: Self = Self(1 << Bit::$name as u32);)*
            }
        };

        impl $set {
            /// The union of `members`.
            pub const fn of(mut members: &[Self]) -> Self {
                let mut bits = 0;
                while let [first, rest @ ..] = members {
                    bits |= first.0;
                    members = rest;
                }
                Self(bits)
            }

            /// Whether any of `other` is in the set.
            #[inline]
            pub const fn has(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

macro_rules! enumeration {
    ($(#[$meta:meta])* $one:ident, $set:ident($int:ty): $($name:ident)*) => {
        parkforge_stream::newtype!($(#[$meta])* pub struct $one(u8));
        $crate::sets::flags!(#[doc = concat!("A set of [`", stringify!($one), "`]s.")] $set($int): $($name)*);

        #[allow(missing_docs)]
        impl $one {
            $(pub const $name: Self = Self($set::$name.0.trailing_zeros() as u8);)*

            /// The name of the constant with this value.
            pub fn name(self) -> Option<&'static str> {
                [$(stringify!($name)),*].get(usize::from(self.0)).copied()
            }
        }

        impl $set {
            /// Whether `member` is in the set.
            pub fn contains(self, member: $one) -> bool {
                self.0.checked_shr(member.0.into()).is_some_and(|bits| bits & 1 != 0)
            }
        }
    };
}

pub(crate) use {enumeration, flags};
