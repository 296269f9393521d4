//! One description of a record that reads, writes, dumps and diffs it.
//!
//! A type implements [`Record`] with one function that is generic over a [`Stream`]. Four streams run it: [`Reader`]
//! and [`Writer`] for bytes, and [`dump`] and [`load`] for a tree of named fields ([`Node`]) that prints as JSON and
//! feeds [`diff`]. Most records derive the function, so the struct is the description.
//!
//! ```
//! use parkforge_stream::codec::{As, List};
//! use parkforge_stream::{Layout, Length, Record, Text, newtype, read, write};
//!
//! newtype!(pub struct Money(i64));
//!
//! #[derive(Record, Default, Debug, PartialEq)]
//! struct Stall {
//!     name: Text,
//!     #[stream(until = 19, with = As::<i16>::NEW)]
//!     #[stream(since = 19)]
//!     price: Money,
//!     #[stream(since = 6, with = List(Length::U8))]
//!     items: Vec<u8>,
//! }
//!
//! let stall: Stall = read(b"Tea\0\x0c\x00\x01\x07", Layout::PACKED.version(10))?;
//! assert_eq!(stall.price, Money(12));
//! assert_eq!(write(&stall, Layout::PACKED.version(5))?, b"Tea\0\x0c\x00");
//! # Ok::<(), parkforge_stream::Error>(())
//! ```
//!
//! # Field attributes
//!
//! | `#[stream(..)]` | Meaning |
//! |---|---|
//! | `since = N`, `until = N` | present from version `N`; present below version `N` |
//! | `when = EXPR` | present if `EXPR`, which may use `this` (earlier fields) and `s` (the stream) |
//! | `with = EXPR` | stored through a [`Codec`]; `EXPR` may use `this` and `s` too |
//! | `name = ".."` | the field's name in dumps and errors |
//! | `default` | may be left out of JSON |
//! | `flatten` | its fields stand in the enclosing JSON object |
//! | `skip` | not streamed |
//!
//! Several `#[stream]` attributes on one field are alternatives: the first whose conditions hold is used. A one-field
//! tuple struct is its field. An enum is a one-byte tag (the discriminant, or `#[stream(tag = N)]`, else one more than
//! the variant before) and then the variant's fields; in JSON it is a name, or an object whose `type` is the name.
//!
//! An irregular record writes the function by hand, with [`field!`]:
//!
//! ```
//! use parkforge_stream::{Record, Ref, Result, Stream, field};
//!
//! #[derive(Default)]
//! struct Slot { id: u16, age: u8 }
//!
//! impl Record for Slot {
//!     fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
//!         s.record(|s| {
//!             field!(s, this.id)?;
//!             field!(s, this.age)?;
//!             s.constant("id again", this.id)
//!         })
//!     }
//! }
//! ```

// Lets the derive macro name this crate from inside it.
extern crate self as parkforge_stream;

pub mod codec;
mod diff;
mod error;
mod flags;
pub mod limits;
mod named;
mod node;
mod number;
mod reader;
mod reference;
mod stream;
mod text;
mod values;
mod writer;

pub use codec::Codec;
pub use diff::{Difference, diff};
pub use error::{Context, Error, Result};
pub use named::{dump, load};
pub use node::Node;
pub use number::{Int, Number};
pub use parkforge_stream_derive::Record;
pub use reader::{Reader, read};
pub use reference::{Direction, Filling, Ref, Viewing};
pub use stream::{Layout, Length, Record, Stream, Variant};
pub use text::{closest, decode_text};
pub use values::{Array, FixedText, Raw, Text, trim_end};
pub use writer::{Writer, write};
