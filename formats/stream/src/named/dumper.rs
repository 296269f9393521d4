//! Values to a tree of named fields.

use std::mem::take;

use super::HEX_KEY;
use crate::node::Fields;
use crate::stream::each_item;
use crate::{Int, Layout, Length, Node, Record, Ref, Result, Stream, Variant, Viewing};

/// The fields that `value` has at format `version`, by name.
pub fn dump<T: Record + ?Sized>(value: &T, version: u32) -> Result<Node> {
    let layout = Layout::PACKED.version(version);
    let mut dumper = Dumper { value: Node::Null, fields: Fields::new(), flatten: false, layout };
    T::stream(&mut dumper, Ref(value))?;
    Ok(dumper.value)
}

struct Dumper {
    /// The value streamed last.
    value: Node,
    /// The fields of all open records, outermost first.
    fields: Fields,
    flatten: bool,
    layout: Layout,
}

impl Dumper {
    fn put(&mut self, value: Node) -> Result<()> {
        self.value = value;
        Ok(())
    }

    // These two are not generic, so that they are compiled once and not for each field of each format.
    #[inline(never)]
    fn end_record(&mut self, start: usize) {
        self.value = Node::Record(self.fields.drain(start..).collect());
    }

    #[inline(never)]
    fn end_field(&mut self, name: &'static str, result: Result<()>) -> Result<()> {
        result.map_err(|error| error.in_field(name))?;
        self.fields.push((name.into(), take(&mut self.value)));
        Ok(())
    }
}

fn hex_node(bytes: &[u8]) -> Node {
    Node::Text(hex::encode(bytes).into())
}

impl Stream for Dumper {
    type Direction = Viewing;
    const NAMED: bool = true;

    fn layout(&mut self) -> &mut Layout {
        &mut self.layout
    }

    fn version(&self) -> u32 {
        self.layout.version
    }

    fn int<T: Int>(&mut self, value: Ref<Self, T>) -> Result<()> {
        // jq and JavaScript round larger numbers without a word.
        const EXACT: u128 = 1 << f64::MANTISSA_DIGITS;
        let wide = value.widen();
        self.put(if wide.unsigned_abs() < EXACT { Node::Int(wide) } else { Node::Text(wide.to_string().into()) })
    }

    fn boolean(&mut self, value: Ref<Self, bool>) -> Result<()> {
        self.put(Node::Bool(*value))
    }

    fn text(&mut self, value: Ref<Self, Vec<u8>>) -> Result<()> {
        self.put(match str::from_utf8(&value) {
            Ok(text) => Node::Text(text.into()),
            Err(_) => Node::Record(vec![(HEX_KEY.into(), hex_node(&value))]),
        })
    }

    fn bytes(&mut self, value: Ref<Self, [u8]>) -> Result<()> {
        self.put(hex_node(&value))
    }

    fn blob(&mut self, value: Ref<Self, Vec<u8>>, _: Length) -> Result<()> {
        self.put(hex_node(&value))
    }

    fn items<T>(
        &mut self,
        items: Ref<Self, [T]>,
        mut each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        let mut nodes = Vec::with_capacity(items.len());
        each_item(self, items, |s, item| each(s, item).map(|()| nodes.push(take(&mut s.value))))?;
        self.put(Node::List(nodes))
    }

    fn list<T: Default>(
        &mut self,
        list: Ref<Self, Vec<T>>,
        _: Length,
        each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        self.items(Ref(list.as_slice()), each)
    }

    fn presence(&mut self, present: bool) -> Result<bool> {
        self.put(Node::Null).map(|()| present)
    }

    fn variant(&mut self, variants: &[Variant], current: usize) -> Result<usize> {
        self.put(Node::Text(variants[current].name.into())).map(|()| current)
    }

    fn record(&mut self, fields: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (flatten, start) = (take(&mut self.flatten), self.fields.len());
        fields(self)?;
        if !flatten {
            self.end_record(start);
        }
        Ok(())
    }

    fn flatten(&mut self, record: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.flatten = true;
        record(self)?;
        crate::ensure!(!take(&mut self.flatten), "only a record can be flattened");
        Ok(())
    }

    fn field(&mut self, name: &'static str, value: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let result = value(self);
        self.end_field(name, result)
    }
}
