//! Sets of bits with names.

/// Declares a flag set. Each constant is given by its bit number; bits without a name are kept.
#[macro_export]
macro_rules! flags {
    ($(#[$meta:meta])* pub struct $name:ident($int:ty) { $($(#[$bit_meta:meta])* $flag:ident = $bit:expr),* $(,)? }) => {
        $crate::newtype!($(#[$meta])* pub struct $name($int) { $($(#[$bit_meta])* #[doc = concat!("Bit ", stringify!($bit), ".")] $flag = 1 << $bit),* });

        impl $name {
            /// Whether any of these flags is set.
            pub const fn has(self, flags: Self) -> bool {
                self.0 & flags.0 != 0
            }

            /// Whether all of these flags are set.
            pub const fn has_all(self, flags: Self) -> bool {
                self.0 & flags.0 == flags.0
            }

            /// Sets or clears these flags.
            pub const fn set(&mut self, flags: Self, on: bool) {
                self.0 = if on { self.0 | flags.0 } else { self.0 & !flags.0 };
            }

            /// Sets these flags.
            pub const fn insert(&mut self, flags: Self) {
                self.set(flags, true);
            }

            /// Clears these flags.
            pub const fn remove(&mut self, flags: Self) {
                self.set(flags, false);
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
