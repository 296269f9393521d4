//! A tree of named fields to values. People edit these trees, so each mistake is named.

use std::mem::{replace, take};

use super::HEX_KEY;
use crate::node::Fields;
use crate::number::out_of_range;
use crate::stream::each_item;
use crate::{Error, Filling, Int, Layout, Length, Node, Record, Ref, Result, Stream, Variant, closest, ensure};

/// The value that `node` describes at format `version`. A missing, unknown or ill-typed field is an error.
pub fn load<T: Record + Default>(node: Node, version: u32) -> Result<T> {
    let layout = Layout::PACKED.version(version);
    let mut loader = Loader { value: node, unread: Fields::new(), flatten: false, layout };
    let mut value = T::default();
    T::stream(&mut loader, Ref(&mut value))?;
    Ok(value)
}

struct Loader {
    /// The value to be streamed next.
    value: Node,
    /// What is left of the innermost open record, last field first, so that fields in order pop off the end.
    unread: Fields,
    flatten: bool,
    layout: Layout,
}

// None of this is generic, so that it is compiled once and not for each field of each format.
impl Loader {
    fn mismatch(&self, expected: &str) -> Error {
        Error::new(format_args!("expected {expected}, found {}", self.value.kind()))
    }

    fn take_int(&mut self) -> Result<i128> {
        match &self.value {
            Node::Int(value) => Some(*value),
            Node::Text(digits) => digits.parse().ok(),
            _ => None,
        }
        .ok_or_else(|| self.mismatch("a number"))
    }

    fn take_text(&mut self) -> Result<Box<str>> {
        let Node::Text(text) = &mut self.value else { return Err(self.mismatch("a string")) };
        Ok(take(text))
    }

    fn take_hex(&mut self) -> Result<Vec<u8>> {
        hex::decode(&*self.take_text()?).map_err(|error| Error::new(format_args!("expected hex digits: {error}")))
    }

    fn take_list(&mut self) -> Result<Vec<Node>> {
        let Node::List(items) = &mut self.value else { return Err(self.mismatch("a list")) };
        Ok(take(items))
    }

    /// Gives the unread fields of the enclosing record.
    #[inline(never)]
    fn begin_record(&mut self) -> Result<Fields> {
        let Node::Record(fields) = &mut self.value else { return Err(self.mismatch("an object")) };
        fields.reverse();
        Ok(replace(&mut self.unread, take(fields)))
    }

    #[inline(never)]
    fn end_record(&mut self, outer: Fields) -> Result<()> {
        match replace(&mut self.unread, outer).last() {
            None => Ok(()),
            Some((name, _)) => Err(Error::new("unknown or repeated field").in_field(name)),
        }
    }

    #[inline(never)]
    fn begin_field(&mut self, name: &str) -> Result<()> {
        let Some(index) = self.unread.iter().rposition(|field| field.0 == name) else {
            return Err(match closest(name, self.unread.iter().map(|field| &*field.0)) {
                Some(found) => Error::new(format_args!("missing field; is `{found}` a misspelling of it?")),
                None => Error::new("missing field"),
            });
        };
        self.value = self.unread.remove(index).1;
        Ok(())
    }
}

impl Stream for Loader {
    type Direction = Filling;
    const NAMED: bool = true;

    fn layout(&mut self) -> &mut Layout {
        &mut self.layout
    }

    fn version(&self) -> u32 {
        self.layout.version
    }

    fn int<T: Int>(&mut self, value: Ref<Self, T>) -> Result<()> {
        let wide = self.take_int()?;
        *value.0 = T::narrow(wide).ok_or_else(|| out_of_range(wide, T::NAME))?;
        Ok(())
    }

    fn boolean(&mut self, value: Ref<Self, bool>) -> Result<()> {
        let Node::Bool(found) = self.value else { return Err(self.mismatch("true or false")) };
        *value.0 = found;
        Ok(())
    }

    fn text(&mut self, value: Ref<Self, Vec<u8>>) -> Result<()> {
        if self.value.get(HEX_KEY).is_some() {
            return self.record(|s| s.field(HEX_KEY, |s| s.blob(value, Length::Rest)));
        }
        *value.0 = self.take_text()?.into_string().into_bytes();
        Ok(())
    }

    fn bytes(&mut self, value: Ref<Self, [u8]>) -> Result<()> {
        let found = self.take_hex()?;
        ensure!(found.len() == value.len(), "{} bytes are needed, not {}", value.len(), found.len());
        value.0.copy_from_slice(&found);
        Ok(())
    }

    fn blob(&mut self, value: Ref<Self, Vec<u8>>, _: Length) -> Result<()> {
        *value.0 = self.take_hex()?;
        Ok(())
    }

    fn items<T>(
        &mut self,
        items: Ref<Self, [T]>,
        mut each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        let mut nodes = self.take_list()?.into_iter();
        ensure!(nodes.len() == items.len(), "{} items are needed, not {}", items.len(), nodes.len());
        each_item(self, items, |s, item| {
            s.value = nodes.next().unwrap_or_default();
            each(s, item)
        })
    }

    fn list<T: Default>(
        &mut self,
        list: Ref<Self, Vec<T>>,
        _: Length,
        mut each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        list.0.clear();
        for (index, node) in self.take_list()?.into_iter().enumerate() {
            self.value = node;
            list.0.push(T::default());
            each(self, Ref(&mut list.0[index])).map_err(|error| error.in_item(index))?;
        }
        Ok(())
    }

    fn presence(&mut self, _: bool) -> Result<bool> {
        Ok(self.value != Node::Null)
    }

    fn variant(&mut self, variants: &[Variant], _: usize) -> Result<usize> {
        let name = self.take_text()?;
        variants.iter().position(|variant| variant.name == &*name).ok_or_else(|| {
            let known: Vec<_> = variants.iter().map(|variant| variant.name).collect();
            Error::new(match closest(&name, known.iter().copied()) {
                Some(meant) => format!("unknown kind {name:?}; did you mean \"{meant}\"?"),
                None => format!("unknown kind {name:?}; expected one of {}", known.join(", ")),
            })
        })
    }

    fn record(&mut self, fields: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = if take(&mut self.flatten) { None } else { Some(self.begin_record()?) };
        fields(self)?;
        outer.map_or(Ok(()), |outer| self.end_record(outer))
    }

    fn flatten(&mut self, record: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.flatten = true;
        record(self)
    }

    fn field(&mut self, name: &'static str, value: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.begin_field(name).and_then(|()| value(self)).map_err(|error| error.in_field(name))
    }

    fn omits(&mut self, name: &'static str) -> bool {
        !self.unread.iter().rev().any(|field| field.0 == name)
    }
}
