//! Fields that a DAT and its JSON have in common, each pair named once for both directions.

use parkforge_parkobj::{Cursor, RenderAs, SupportType};
use parkforge_stream::{Error, Result};

/// A part of a DAT that has counterparts among the fields of `J`.
pub trait Mirror<J> {
    /// Copies its fields to their counterparts.
    fn give(&self, json: &mut J);
    /// Copies the counterparts to its fields. Fails on a number that does not fit.
    fn take(&mut self, json: &J) -> Result<()>;

    /// The JSON record with only these fields set.
    fn mirrored(&self) -> J
    where
        J: Default,
    {
        let mut json = J::default();
        self.give(&mut json);
        json
    }

    /// The DAT record with only these fields set.
    fn taken(json: &J) -> Result<Self>
    where
        Self: Default,
    {
        let mut this = Self::default();
        this.take(json)?;
        Ok(this)
    }
}

/// A JSON value that is stored as `T` in a DAT.
pub trait Stored<T>: Sized {
    fn load(stored: T) -> Self;
    fn store(&self) -> Result<T>;
}

macro_rules! numbers {
    ($($json:ty: $($stored:ty),+;)+) => {$($(
        impl Stored<$stored> for $json {
            fn load(stored: $stored) -> Self {
                stored.into()
            }

            fn store(&self) -> Result<$stored> {
                let (low, high) = (<$stored>::MIN, <$stored>::MAX);
                (*self).try_into().map_err(|_| Error::new(format_args!("a DAT holds {low} to {high} here, not {self}")))
            }
        }
    )+)+};
}

numbers!(u8: u8; i8: i8; u16: u8, u16; i16: u8, i16; u32: u32; i64: i16;);

macro_rules! names {
    ($($name:ident),+) => {$(
        impl Stored<u8> for $name {
            fn load(stored: u8) -> Self {
                Self(stored)
            }

            fn store(&self) -> Result<u8> {
                Ok(self.0)
            }
        }
    )+};
}

names!(Cursor, RenderAs, SupportType);

/// Pairs the numbers of a DAT record with those of a JSON record: `same_name` or `in_dat => in_json`.
macro_rules! mirror {
    ($dat:ty, $json:ty { $($field:ident $(=> $key:ident)?),+ $(,)? }) => {
        impl $crate::mirror::Mirror<$json> for $dat {
            fn give(&self, json: &mut $json) {
                $($crate::mirror::mirror!(@key json, $field $($key)?) = $crate::mirror::Stored::load(self.$field);)+
            }

            fn take(&mut self, json: &$json) -> parkforge_stream::Result<()> {
                $(
                    let stored = $crate::mirror::Stored::store(&$crate::mirror::mirror!(@key json, $field $($key)?));
                    self.$field = stored.map_err(|error| error.in_field(stringify!($field)))?;
                )+
                Ok(())
            }
        }
    };
    (@key $json:ident, $field:ident) => { $json.$field };
    (@key $json:ident, $field:ident $key:ident) => { $json.$key };
}

/// Pairs the bits of a DAT's flags with the booleans of a JSON record. `unless` inverts one.
macro_rules! mirror_flags {
    ($flags:ty, $json:ty { $($flag:ident => $key:ident),+ $(,)? } $(unless { $($not:ident => $not_key:ident),+ })?) => {
        impl $crate::mirror::Mirror<$json> for $flags {
            fn give(&self, json: &mut $json) {
                $(json.$key = self.has(Self::$flag);)+
                $($(json.$not_key = !self.has(Self::$not);)+)?
            }

            fn take(&mut self, json: &$json) -> parkforge_stream::Result<()> {
                $(self.set(Self::$flag, json.$key);)+
                $($(self.set(Self::$not, !json.$not_key);)+)?
                Ok(())
            }
        }
    };
}

pub(crate) use {mirror, mirror_flags};
