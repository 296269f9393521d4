//! Sets of flags.

/// Declares a set of flags by their bit numbers. Bits without a name are kept.
macro_rules! bits {
    ($(#[$meta:meta])* pub struct $name:ident($int:ty) { $($flag:ident = $bit:literal),+ $(,)? }) => {
        parkforge_stream::newtype!(
            $(#[$meta])*
            pub struct $name($int) { $(#[doc = concat!("Bit ", $bit, ".")] $flag = 1 << $bit),+ }
        );

        impl $name {
            /// Whether all of `other` is set.
            pub const fn has(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Sets or clears `other`.
            pub const fn set(&mut self, other: Self, on: bool) {
                self.0 = if on { self.0 | other.0 } else { self.0 & !other.0 };
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

pub(crate) use bits;
