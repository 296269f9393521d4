//! Integers, and newtypes over them.

/// A value that is an integer underneath, so that it can be stored at another width.
pub trait Number: Copy {
    /// The value, in a type that holds every width.
    fn widen(self) -> i128;
    /// The value, if it fits.
    fn narrow(wide: i128) -> Option<Self>;
}

/// A primitive integer.
pub trait Int: Number + Default {
    /// Its width.
    const BYTES: usize;
    /// Whether it can be negative.
    const SIGNED: bool;
    /// Its name, for errors.
    const NAME: &'static str;
}

macro_rules! ints {
    ($($int:ident)+) => {$(
        impl Number for $int {
            #[inline]
            fn widen(self) -> i128 {
                self.into()
            }

            #[inline]
            fn narrow(wide: i128) -> Option<Self> {
                wide.try_into().ok()
            }
        }

        impl Int for $int {
            const BYTES: usize = size_of::<$int>();
            const SIGNED: bool = $int::MIN != 0;
            const NAME: &'static str = stringify!($int);
        }

        impl crate::Record for $int {
            #[inline]
            fn stream<S: crate::Stream>(s: &mut S, this: crate::Ref<S, Self>) -> crate::Result<()> {
                s.int(this)
            }
        }
    )+};
}

ints!(u8 i8 u16 i16 u32 i32 u64 i64);

#[cold]
pub(crate) fn out_of_range(wide: i128, type_name: &str) -> crate::Error {
    crate::Error::new(format_args!("{wide} does not fit in {type_name}"))
}

/// Declares an id, unit, flag set or open enum: a newtype over an integer that streams and prints as that integer.
///
/// ```
/// parkforge_stream::newtype!(
///     /// Unknown values still fit, so they are kept.
///     pub struct Status(u8) { CLOSED = 0, OPEN = 1 }
/// );
/// assert_eq!(Status(1), Status::OPEN);
/// assert_eq!((Status(1).name(), Status(9).name()), (Some("OPEN"), None));
/// ```
#[macro_export]
macro_rules! newtype {
    (
        $(#[$meta:meta])* $vis:vis struct $name:ident($int:ty)
        $({ $($(#[$value_meta:meta])* $constant:ident = $value:expr),* $(,)? })? $(;)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, $crate::Record)]
        #[repr(transparent)]
        $vis struct $name(pub $int);

        $(impl $name {
            $($(#[$value_meta])* pub const $constant: Self = Self($value);)*

            /// The name of the constant with this value.
            pub fn name(self) -> Option<&'static str> {
                [$((Self::$constant, stringify!($constant))),*].iter().find(|known| known.0 == self).map(|known| known.1)
            }
        })?

        impl $crate::Number for $name {
            #[inline]
            fn widen(self) -> i128 {
                self.0.into()
            }

            #[inline]
            fn narrow(wide: i128) -> Option<Self> {
                <$int as $crate::Number>::narrow(wide).map(Self)
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.0, f)
            }
        }
    };
}
