//! A reference that is `&mut T` when a stream fills a value and `&T` when it only looks at one.

use std::ops::Deref;

use crate::Stream;

/// Whether a stream fills values or views them.
pub trait Direction {
    /// `&mut T` or `&T`.
    type Pointer<'a, T: ?Sized + 'a>: Deref<Target = T>;

    #[doc(hidden)]
    fn lend<T: ?Sized>(value: &mut T) -> Self::Pointer<'_, T>;

    #[doc(hidden)]
    fn target<'b, T: ?Sized>(pointer: &'b mut Self::Pointer<'_, T>) -> Option<&'b mut T>;

    #[doc(hidden)]
    fn project<'b, T: ?Sized, U: ?Sized>(
        pointer: &'b mut Self::Pointer<'_, T>,
        shared: impl FnOnce(&T) -> &U,
        unique: impl FnOnce(&mut T) -> &mut U,
    ) -> Self::Pointer<'b, U>;
}

/// The direction of streams that read into values.
pub enum Filling {}

/// The direction of streams that write values out.
pub enum Viewing {}

impl Direction for Filling {
    type Pointer<'a, T: ?Sized + 'a> = &'a mut T;

    fn lend<T: ?Sized>(value: &mut T) -> &mut T {
        value
    }

    fn target<'b, T: ?Sized>(pointer: &'b mut &mut T) -> Option<&'b mut T> {
        Some(pointer)
    }

    fn project<'b, T: ?Sized, U: ?Sized>(
        pointer: &'b mut &mut T,
        _: impl FnOnce(&T) -> &U,
        unique: impl FnOnce(&mut T) -> &mut U,
    ) -> &'b mut U {
        unique(pointer)
    }
}

impl Direction for Viewing {
    type Pointer<'a, T: ?Sized + 'a> = &'a T;

    fn lend<T: ?Sized>(value: &mut T) -> &T {
        value
    }

    fn target<'b, T: ?Sized>(_: &'b mut &T) -> Option<&'b mut T> {
        None
    }

    fn project<'b, T: ?Sized, U: ?Sized>(
        pointer: &'b mut &T,
        shared: impl FnOnce(&T) -> &U,
        _: impl FnOnce(&mut T) -> &mut U,
    ) -> &'b U {
        shared(pointer)
    }
}

/// The value that stream `S` is working on. It can always be looked at, and changed only while `S` reads.
pub struct Ref<'a, S: Stream, T: ?Sized + 'a>(pub(crate) <S::Direction as Direction>::Pointer<'a, T>);

impl<'a, S: Stream, T: ?Sized> Ref<'a, S, T> {
    /// Streams a local variable, in either direction.
    pub fn local(value: &'a mut T) -> Self {
        Self(S::Direction::lend(value))
    }

    /// The value to fill, or `None` while writing.
    pub fn target(&mut self) -> Option<&mut T> {
        S::Direction::target(&mut self.0)
    }

    /// Replaces the value while reading; does nothing while writing.
    pub fn fill(&mut self, value: T)
    where
        T: Sized,
    {
        if let Some(target) = self.target() {
            *target = value;
        }
    }

    /// A part of the value. [`project!`](crate::project) writes both closures.
    pub fn project<U: ?Sized>(
        &mut self,
        shared: impl FnOnce(&T) -> &U,
        unique: impl FnOnce(&mut T) -> &mut U,
    ) -> Ref<'_, S, U> {
        Ref(S::Direction::project(&mut self.0, shared, unique))
    }

    /// A shorter-lived copy, to hand to a function.
    pub fn reborrow(&mut self) -> Ref<'_, S, T> {
        self.project(|value| value, |value| value)
    }
}

impl<'a, S: Stream<Direction = Viewing>, T: ?Sized> Ref<'a, S, T> {
    /// Hands a value to a stream that only looks.
    pub fn view(value: &'a T) -> Self {
        Self(value)
    }
}

impl<S: Stream, T: ?Sized> Deref for Ref<'_, S, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// A [`Ref`] to a part of a value: `project!(this.stations[i].height)`.
#[macro_export]
macro_rules! project {
    ($this:ident $($place:tt)+) => {
        $this.project(|value| &value $($place)+, |value| &mut value $($place)+)
    };
}

/// Streams one named field: `field!(s, this.price)`, or through a codec, `field!(s, this.price, As::<i16>::NEW)`.
#[macro_export]
macro_rules! field {
    ($s:ident, $this:ident . $name:ident) => {
        $crate::field!($s, $this.$name, $crate::codec::Plain)
    };
    ($s:ident, $this:ident . $name:ident, $codec:expr) => {{
        let codec = $codec;
        $s.field(stringify!($name), |s| $crate::Codec::stream(&codec, s, $crate::project!($this.$name)))
    }};
}
