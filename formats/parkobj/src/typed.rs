//! JSON to typed values and back, without loss.
//!
//! A field holds what the game would use. What the text said beyond that (the order of keys, unknown keys, values of
//! the wrong type, a lone value for a list) stays in the record's [`Kept`] and is written back until the field changes.

use std::borrow::Cow;
use std::fmt::{self, Display};

use indexmap::IndexMap;
use serde_json::{Map, Value};

/// Something in an object that the game passes over, reads as something else, or cannot read at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What sort of thing it is.
    pub kind: RemarkKind,
    /// The key path, such as `properties.cars[1].mass`, or a member of the bundle.
    pub place: String,
    /// What is wrong.
    pub message: String,
}

/// The sorts of [`Remark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    /// A key that the game does not read.
    UnknownKey,
    /// A value of the wrong JSON type; the game takes the default.
    WrongType,
    /// A name that the game does not know, or a number that does not fit.
    BadValue,
    /// The game cannot load the bundle as it is laid out. It can load what [`Bundle::write`](crate::Bundle::write) gives.
    Layout,
    /// An image that the game leaves empty.
    EmptyImage,
}

impl Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// What a record's JSON held besides the values of its fields. It takes no part in comparisons.
#[derive(Clone, Default)]
pub struct Kept(Vec<(Cow<'static, str>, Form)>);

#[derive(Clone)]
enum Form {
    /// Writing the field gives what was read.
    Usual,
    /// The first was read, and stands for as long as writing the field gives the second.
    Unusual(Box<(Value, Value)>),
    Unknown(Box<Value>),
}

impl PartialEq for Kept {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.unknown()).finish()
    }
}

impl Kept {
    /// The keys that no field stands for, with their values.
    pub fn unknown(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().filter_map(|(key, form)| match form {
            Form::Unknown(value) => Some((&**key, &**value)),
            _ => None,
        })
    }

    /// Whether the JSON had this key.
    pub fn had(&self, key: &str) -> bool {
        self.0.iter().any(|(had, _)| had == key)
    }

    /// Writes the field of this key even when it has its default value.
    pub fn state(&mut self, key: &'static str) {
        if !self.had(key) {
            self.0.push((key.into(), Form::Usual));
        }
    }

    pub(crate) fn read_field<T: Typed>(&mut self, key: &'static str, field: &mut T, value: &Value, r: &mut Reading) {
        let outer = std::mem::take(&mut r.unusual);
        if let Some(read) = r.under(key, |r| T::read(value, r)) {
            *field = read;
        }
        let form = if r.unusual { Form::Unusual(Box::new((value.clone(), field.write()))) } else { Form::Usual };
        self.0.push((key.into(), form));
        r.unusual = outer;
    }

    pub(crate) fn read_unknown(&mut self, key: &str, value: &Value, known: &[&str], r: &mut Reading) {
        let message = match parkforge_stream::closest(key, known.iter().copied()) {
            Some(meant) => format!("the game does not read this key; {meant:?} may be meant"),
            None => "the game does not read this key".to_owned(),
        };
        r.remarks.push(Remark { kind: RemarkKind::UnknownKey, place: key.to_owned(), message });
        self.0.push((key.to_owned().into(), Form::Unknown(Box::new(value.clone()))));
    }

    /// A field that has its default value is left out, unless it was stated.
    pub(crate) fn write_field<T: Typed>(&self, key: &'static str, field: &T, default: &T, fields: &mut Fields) {
        if field != default || self.had(key) {
            fields.push((key, field.write()));
        }
    }

    /// The keys that were read, in their order, and then the new ones. Null stands for a field with no value.
    pub(crate) fn merge(&self, mut fields: Fields) -> Value {
        let mut map = Map::with_capacity(fields.len());
        for (key, form) in &self.0 {
            let field = fields.iter_mut().find(|field| field.0 == key).map(|field| field.1.take()).unwrap_or_default();
            let value = match form {
                Form::Unknown(value) => (**value).clone(),
                Form::Unusual(read) if read.1 == field => read.0.clone(),
                _ if field.is_null() => continue,
                _ => field,
            };
            map.insert(key.to_string(), value);
        }
        map.extend(fields.into_iter().filter(|field| !field.1.is_null()).map(|(key, value)| (key.to_owned(), value)));
        map.into()
    }
}

pub(crate) type Fields = Vec<(&'static str, Value)>;

/// The state of one pass over a document.
#[derive(Default)]
pub(crate) struct Reading {
    pub remarks: Vec<Remark>,
    /// Set once writing the value being read would not give the same JSON.
    pub unusual: bool,
    /// Decides what `properties` holds.
    pub object_type: Option<crate::ObjectType>,
}

impl Reading {
    pub fn remark(&mut self, kind: RemarkKind, message: String) {
        self.unusual = true;
        self.remarks.push(Remark { kind, place: String::new(), message });
    }

    /// `found`, with a remark if it is `None`.
    pub fn expect<T>(&mut self, found: Option<T>, wanted: &str, value: &Value) -> Option<T> {
        if found.is_none() {
            let has = match value {
                Value::Null => "null",
                Value::Bool(_) => "true or false",
                Value::Number(_) => "a number",
                Value::String(_) => "text",
                Value::Array(_) => "a list",
                Value::Object(_) => "an object",
            };
            self.remark(RemarkKind::WrongType, format!("the game wants {wanted} here and ignores {has}"));
        }
        found
    }

    /// Puts `step` in front of the places of the remarks that `read` makes.
    pub fn under<T>(&mut self, step: impl Display, read: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.remarks.len();
        let value = read(self);
        for remark in &mut self.remarks[before..] {
            let dot = if remark.place.is_empty() || remark.place.starts_with('[') { "" } else { "." };
            remark.place = format!("{step}{dot}{}", remark.place);
        }
        value
    }
}

/// A value with a JSON form.
pub(crate) trait Typed: Sized + PartialEq {
    /// `None` where the game would take the default.
    fn read(value: &Value, r: &mut Reading) -> Option<Self>;

    fn write(&self) -> Value;

    /// The JSON Schema of what can be read; by default, anything.
    fn schema() -> Value {
        serde_json::json!({})
    }

    /// What takes the place of an unreadable item of a list; `None` where the game skips it.
    fn filler() -> Option<Self> {
        None
    }
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl Typed for $integer {
            fn schema() -> serde_json::Value {
                serde_json::json!({ "type": "number", "minimum": Self::MIN, "maximum": Self::MAX })
            }

            fn read(value: &Value, r: &mut Reading) -> Option<Self> {
                let number = r.expect(value.as_number(), "a number", value)?;
                if let Some(exact) = number.as_i64().and_then(|whole| Self::try_from(whole).ok()) {
                    return Some(exact);
                }
                // The game casts: fractions are cut off and high bits dropped.
                let cast = number.as_i64().unwrap_or(number.as_f64().unwrap_or_default() as i64) as Self;
                r.unusual = true;
                if number.as_f64() != Some(cast as f64) {
                    let (low, high) = (Self::MIN, Self::MAX);
                    let message = format!("{number} is not a whole number from {low} to {high}; the game reads {cast}");
                    r.remark(RemarkKind::BadValue, message);
                }
                Some(cast)
            }

            fn write(&self) -> Value {
                (*self).into()
            }

            fn filler() -> Option<Self> {
                Some(0)
            }
        }
    )+};
}

integers!(u8, i8, u16, i16, u32, i32, i64);

impl Typed for f64 {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "type": "number" })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        r.unusual |= !value.is_f64();
        r.expect(value.as_f64(), "a number", value)
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

impl Typed for bool {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "type": "boolean" })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        r.expect(value.as_bool(), "true or false", value)
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

impl Typed for String {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "type": "string" })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        r.expect(value.as_str(), "text", value).map(str::to_owned)
    }

    fn write(&self) -> Value {
        self.as_str().into()
    }
}

impl<T: Typed> Typed for Option<T> {
    fn schema() -> serde_json::Value {
        T::schema()
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        T::read(value, r).map(Some)
    }

    fn write(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::write)
    }
}

/// The game takes a lone value for a list of one.
impl<T: Typed> Typed for Vec<T> {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "anyOf": [{ "type": "array", "items": T::schema() }, T::schema()] })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        let Value::Array(items) = value else {
            r.unusual = true;
            return T::read(value, r).map(|only| vec![only]);
        };
        let item = |(index, item)| r.under(format_args!("[{index}]"), |r| T::read(item, r)).or_else(T::filler);
        Some(items.iter().enumerate().filter_map(item).collect())
    }

    fn write(&self) -> Value {
        self.iter().map(T::write).collect()
    }
}

impl<T: Typed> Typed for IndexMap<String, T> {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "type": "object", "additionalProperties": T::schema() })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        let map = r.expect(value.as_object(), "an object", value)?;
        Some(map.iter().filter_map(|(key, item)| Some((key.clone(), r.under(key, |r| T::read(item, r))?))).collect())
    }

    fn write(&self) -> Value {
        self.iter().map(|(key, item)| (key.clone(), item.write())).collect()
    }
}

/// Declares structs that are JSON objects: `field: Type = "key"`, with `or DEFAULT` where that is not the type's own.
macro_rules! records {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$field_meta:meta])* $field:ident: $type:ty = $key:literal $(or $default:expr)?,)*
        }
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $(#[doc = concat!("`", $key, "`.")] $(#[$field_meta])* pub $field: $type,)*
            /// The rest of the JSON.
            pub kept: $crate::Kept,
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::typed::records!(@default $($default)?),)* kept: Default::default() }
            }
        }

        impl $crate::typed::Typed for $name {
            fn schema() -> serde_json::Value {
                let keys: Vec<(&str, serde_json::Value)> = vec![$(($key, <$type as $crate::typed::Typed>::schema())),*];
                serde_json::json!({ "type": "object", "properties": serde_json::Value::from_iter(keys) })
            }

            fn read(value: &serde_json::Value, r: &mut $crate::typed::Reading) -> Option<Self> {
                let mut this = Self::default();
                for (key, value) in r.expect(value.as_object(), "an object", value)? {
                    match key.as_str() {
                        $($key => this.kept.read_field($key, &mut this.$field, value, r),)*
                        _ => this.kept.read_unknown(key, value, &[$($key),*], r),
                    }
                }
                Some(this)
            }

            #[allow(unused_mut, unused_variables, reason = "a record may have no fields")]
            fn write(&self) -> serde_json::Value {
                let (default, mut fields) = (Self::default(), Vec::new());
                $(self.kept.write_field($key, &self.$field, &default.$field, &mut fields);)*
                self.kept.merge(fields)
            }
        }
    )+};
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
}

pub(crate) use records;
