//! The ways of storing a field that are particular to .park.

use std::marker::PhantomData;

use parkforge_stream::codec::{List, Plain, Present};
use parkforge_stream::{Codec, Int, Length, Number, Record, Ref, Result, Stream, project};

use crate::Money;

/// An array of any length.
pub(crate) const ARRAY: List = List(Length::Sized);
/// An array of the one length that the game has room for.
pub(crate) const FIXED: Fixed<Plain> = Fixed(Plain);
/// Money before format 19.
pub(crate) const MONEY_16: ShortMoney<i16> = ShortMoney::new(Some(-1));
/// The cash of guests before format 19.
pub(crate) const MONEY_32: ShortMoney<i32> = ShortMoney::new(Some(i32::MIN as i64));

/// A Rust array stored as a .park array, whose items go through a codec.
#[derive(Clone, Copy)]
pub(crate) struct Fixed<C>(pub C);

impl<T: Default + Clone, C: Codec<T>> Codec<[T]> for Fixed<C> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, [T]>) -> Result<()> {
        let mut list = if value.target().is_some() { Vec::new() } else { value.to_vec() };
        s.list(Ref::local(&mut list), Length::Sized, |s, item| self.0.stream(s, item))?;
        if list.len() != value.len() {
            return Err(s.error(format_args!("{} items are needed, not {}", value.len(), list.len())));
        }
        if let Some(target) = value.target() {
            target.swap_with_slice(&mut list);
        }
        Ok(())
    }
}

impl<T: Default + Clone, C: Codec<T>, const N: usize> Codec<[T; N]> for Fixed<C> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, [T; N]>) -> Result<()> {
        Codec::<[T]>::stream(self, s, project!(value[..]))
    }
}

impl<T: Default + Clone, C: Codec<T>, const N: usize> Codec<parkforge_stream::Array<T, N>> for Fixed<C> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, parkforge_stream::Array<T, N>>) -> Result<()> {
        Codec::<[T]>::stream(self, s, project!(value.0[..]))
    }
}

/// An older way to store a value, which dumps do not show, so that they compare across versions.
#[derive(Clone, Copy)]
pub(crate) struct InBytes<C>(pub C);

impl<T: Record, C: Codec<T>> Codec<T> for InBytes<C> {
    fn stream<S: Stream>(&self, s: &mut S, value: Ref<S, T>) -> Result<()> {
        if S::NAMED { T::stream(s, value) } else { self.0.stream(s, value) }
    }
}

/// Money stored as the integer `I`, with another value for "undefined".
#[derive(Clone, Copy)]
pub(crate) struct ShortMoney<I>(Option<i64>, PhantomData<I>);

impl<I> ShortMoney<I> {
    pub const fn new(undefined: Option<i64>) -> Self {
        Self(undefined, PhantomData)
    }
}

impl<I: Int> Codec<Money> for ShortMoney<I> {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, Money>) -> Result<()> {
        if S::NAMED {
            return Money::stream(s, value);
        }
        let amount = self.0.filter(|_| *value == Money::UNDEFINED).unwrap_or((*value).0);
        let mut stored =
            I::narrow(amount.widen()).ok_or_else(|| s.error(format_args!("{amount} does not fit in {}", I::NAME)))?;
        s.int(Ref::local(&mut stored))?;
        let amount = stored.widen() as i64;
        value.fill(if Some(amount) == self.0 { Money::UNDEFINED } else { Money(amount) });
        Ok(())
    }
}

/// An `Option` whose presence takes a word, not a bool.
#[derive(Clone, Copy)]
pub(crate) struct WordOption;

impl<T: Record + Default> Codec<Option<T>> for WordOption {
    fn stream<S: Stream>(&self, s: &mut S, mut value: Ref<S, Option<T>>) -> Result<()> {
        if S::NAMED {
            return Plain.stream(s, value);
        }
        if s.framing("present", u8::from(value.is_some()))? != 0 {
            return Present(Plain).stream(s, value);
        }
        value.fill(None);
        Ok(())
    }
}
