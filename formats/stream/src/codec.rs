//! Ways to store a field other than its type's own.

use std::marker::PhantomData;

use crate::number::out_of_range;
use crate::{Int, Length, Number, Record, Ref, Result, Stream};

/// A way to stream a `T`. Formats add their own beside those here.
pub trait Codec<T: ?Sized> {
    /// Passes `value` through `s`.
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, T>) -> Result<()>;
}

/// The type's own description.
#[derive(Clone, Copy)]
pub struct Plain;

impl<T: Record + ?Sized> Codec<T> for Plain {
    #[inline]
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, T>) -> Result<()> {
        T::stream(s, value)
    }
}

/// A number stored as the integer `I`. A value that does not fit, either way, is an error.
#[derive(Clone, Copy)]
pub struct As<I>(PhantomData<I>);

impl<I> As<I> {
    /// The codec.
    pub const NEW: Self = Self(PhantomData);
}

impl<I: Int, T: Number> Codec<T> for As<I> {
    #[inline]
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, T>) -> Result<()> {
        let mut stored = match value.target() {
            Some(_) => I::default(),
            None => I::narrow(value.widen()).ok_or_else(|| out_of_range(value.widen(), I::NAME))?,
        };
        s.int(Ref::local(&mut stored))?;
        let wide = stored.widen();
        value.fill(T::narrow(wide).ok_or_else(|| s.error(format_args!("{wide} is out of range")))?);
        Ok(())
    }
}

/// A value stored as another record, through a pair of conversions: to the stored form, and back from it.
#[derive(Clone, Copy)]
pub struct Via<T, U>(pub fn(&T) -> Result<U>, pub fn(U) -> Result<T>);

impl<T, U: Record + Default> Codec<T> for Via<T, U> {
    #[inline]
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, T>) -> Result<()> {
        let mut stored = if value.target().is_some() { U::default() } else { (self.0)(&value)? };
        U::stream(s, Ref::local(&mut stored))?;
        if let Some(target) = value.target() {
            *target = (self.1)(stored).map_err(|error| s.error(error))?;
        }
        Ok(())
    }
}

/// A `Vec` of records.
#[derive(Clone, Copy)]
pub struct List(pub Length);

impl<T: Record + Default> Codec<Vec<T>> for List {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Vec<T>>) -> Result<()> {
        s.list(value, self.0, T::stream)
    }
}

/// An array whose items go through a codec.
#[derive(Clone, Copy)]
pub struct Each<C>(pub C);

impl<T, C: Codec<T>, const N: usize> Codec<[T; N]> for Each<C> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, [T; N]>) -> Result<()> {
        s.items(crate::project!(value[..]), |s, item| self.0.stream(s, item))
    }
}

/// Opaque bytes in a `Vec`.
#[derive(Clone, Copy)]
pub struct Blob(pub Length);

impl Codec<Vec<u8>> for Blob {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, Vec<u8>>) -> Result<()> {
        s.blob(value, self.0)
    }
}

/// An `Option` whose presence is told by something else, and which is known to be present here.
#[derive(Clone, Copy)]
pub struct Present<C>(pub C);

impl<T: Default, C: Codec<T>> Codec<Option<T>> for Present<C> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, Option<T>>) -> Result<()> {
        if let Some(target) = value.target() {
            *target = Some(T::default());
        }
        if value.is_none() {
            return Err(s.error("a value is needed"));
        }
        self.0.stream(s, value.project(|some| &some.as_slice()[0], |some| &mut some.as_mut_slice()[0]))
    }
}

/// An `Option` that tells its own presence.
#[derive(Clone, Copy)]
pub struct Optional<C>(pub C);

impl<T: Default, C: Codec<T> + Copy> Codec<Option<T>> for Optional<C> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, Option<T>>) -> Result<()> {
        if s.presence(value.is_some())? {
            return Present(self.0).stream(s, value);
        }
        value.fill(None);
        Ok(())
    }
}

/// A value whose integers have their own width, in a stream that otherwise widens them.
#[derive(Clone, Copy)]
pub struct Packed<C>(pub C);

impl<T: ?Sized, C: Codec<T>> Codec<T> for Packed<C> {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, T>) -> Result<()> {
        let layout = crate::Layout { widened: false, ..*s.layout() };
        s.with_layout(layout, |s| self.0.stream(s, value))
    }
}
