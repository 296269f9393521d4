//! Records for the standard types, and for the few that every format needs.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::codec::{Each, Optional, Plain, Via};
use crate::{Codec, Error, Length, Record, Ref, Result, Stream, project};

impl Record for bool {
    #[inline]
    fn stream<S: Stream>(s: &mut S, this: Ref<S, Self>) -> Result<()> {
        s.boolean(this)
    }
}

/// NUL-terminated UTF-8. Use [`Text`] where a file may hold anything else.
impl Record for String {
    fn stream<S: Stream>(s: &mut S, this: Ref<S, Self>) -> Result<()> {
        let checked = |text: Text| String::from_utf8(text.0).map_err(|_| Error::new("the text is not UTF-8"));
        Via(|text: &String| Ok(Text::from(text.as_str())), checked).stream(s, this)
    }
}

/// A `u32` count, then the items.
impl<T: Record + Default> Record for Vec<T> {
    fn stream<S: Stream>(s: &mut S, this: Ref<S, Self>) -> Result<()> {
        s.list(this, Length::U32, T::stream)
    }
}

/// A bool, then the value if that is true.
impl<T: Record + Default> Record for Option<T> {
    fn stream<S: Stream>(s: &mut S, this: Ref<S, Self>) -> Result<()> {
        Optional(Plain).stream(s, this)
    }
}

impl<T: Record> Record for Box<T> {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        T::stream(s, this.project(|boxed| &**boxed, |boxed| &mut **boxed))
    }
}

impl<T: Record, const N: usize> Record for [T; N] {
    fn stream<S: Stream>(s: &mut S, this: Ref<S, Self>) -> Result<()> {
        Each(Plain).stream(s, this)
    }
}

/// NUL-terminated text that keeps its bytes, whatever their encoding. JSON shows a string, or `{"hex": ..}` if it is
/// not UTF-8.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Text(pub Vec<u8>);

impl Text {
    /// The text as UTF-8, with bad bytes replaced.
    pub fn to_str(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Record for Text {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.text(project!(this.0))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl PartialEq<str> for Text {
    fn eq(&self, other: &str) -> bool {
        self.0 == other.as_bytes()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_str())
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_ascii())
    }
}

/// An array that has a `Default` at any length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Array<T, const N: usize>(pub [T; N]);

impl<T: Default, const N: usize> Default for Array<T, N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T, const N: usize> Deref for Array<T, N> {
    type Target = [T; N];

    fn deref(&self) -> &[T; N] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Array<T, N> {
    fn deref_mut(&mut self) -> &mut [T; N] {
        &mut self.0
    }
}

impl<T: Record, const N: usize> Record for Array<T, N> {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        Each(Plain).stream(s, project!(this.0))
    }
}

/// `N` opaque bytes: padding, unknown fields, bitmaps. Never widened; hex in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Raw<const N: usize>(pub [u8; N]);

impl<const N: usize> Default for Raw<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> Record for Raw<N> {
    #[inline]
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.bytes(project!(this.0[..]))
    }
}

/// Text in a field of `N` bytes. Stale bytes after its NUL are kept; JSON leaves out only the zeros at the very end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FixedText<const N: usize>(pub [u8; N]);

impl<const N: usize> FixedText<N> {
    /// Pads `bytes` with zeros. Fails if they do not fit.
    pub fn new(bytes: &[u8]) -> Result<Self> {
        crate::ensure!(bytes.len() <= N, "{} bytes of text do not fit in {N}", bytes.len());
        let mut text = Self::default();
        text.0[..bytes.len()].copy_from_slice(bytes);
        Ok(text)
    }

    /// The bytes before the first NUL.
    pub fn bytes(&self) -> &[u8] {
        &self.0[..self.0.iter().position(|&byte| byte == 0).unwrap_or(N)]
    }

    fn without_padding(&self) -> Result<Text> {
        Ok(Text(trim_end(&self.0, &0).to_vec()))
    }
}

impl<const N: usize> Default for FixedText<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> Record for FixedText<N> {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        if S::NAMED {
            return Via(Self::without_padding, |text| Self::new(&text.0)).stream(s, this);
        }
        s.bytes(project!(this.0[..]))
    }
}

/// The items without the run of `filler` at their end.
pub fn trim_end<'a, T: PartialEq>(items: &'a [T], filler: &T) -> &'a [T] {
    &items[..items.iter().rposition(|item| item != filler).map_or(0, |last| last + 1)]
}
