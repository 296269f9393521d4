//! The tree of named fields that stands between records and JSON.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The fields of a record, in stored order.
pub(crate) type Fields = Vec<(Cow<'static, str>, Node)>;

/// A dumped value. Unlike `serde_json::Value` it borrows field names, which are most of a dump.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Node {
    /// An absent optional value.
    #[default]
    Null,
    /// A bool.
    Bool(bool),
    /// An integer of any width.
    Int(i128),
    /// A number with a fraction. No record has one, but the JSON inside a file may.
    Real(serde_json::Number),
    /// Text, an enum's name, or opaque bytes as hex.
    Text(Box<str>),
    /// Items.
    List(Vec<Node>),
    /// Named fields.
    Record(Fields),
}

impl Node {
    /// A field of a record.
    pub fn get(&self, name: &str) -> Option<&Node> {
        let Node::Record(fields) = self else { return None };
        fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }

    /// A field of a record.
    pub fn get_mut(&mut self, name: &str) -> Option<&mut Node> {
        let Node::Record(fields) = self else { return None };
        fields.iter_mut().find(|field| field.0 == name).map(|field| &mut field.1)
    }

    /// A record of these fields.
    pub fn record(fields: impl IntoIterator<Item = (&'static str, Node)>) -> Self {
        Node::Record(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// Takes a field out of a record.
    pub fn remove(&mut self, name: &str) -> Option<Node> {
        let Node::Record(fields) = self else { return None };
        Some(fields.remove(fields.iter().position(|field| field.0 == name)?).1)
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Node::Null => "null",
            Node::Bool(_) => "true or false",
            Node::Int(_) => "a number",
            Node::Real(_) => "a fraction or a number of over 64 bits",
            Node::Text(_) => "a string",
            Node::List(_) => "a list",
            Node::Record(_) => "an object",
        }
    }
}

/// Compact JSON.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Node::Null => out.serialize_unit(),
            Node::Bool(value) => out.serialize_bool(*value),
            Node::Int(value) => match i64::try_from(*value) {
                Ok(small) => out.serialize_i64(small),
                Err(_) => out.serialize_i128(*value),
            },
            Node::Real(value) => value.serialize(out),
            Node::Text(text) => out.serialize_str(text),
            Node::List(items) => out.collect_seq(items),
            Node::Record(fields) => out.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Int(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Int(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(serde_json::Number::from_f64(value).map_or(Node::Null, Node::Real))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = input.next_element()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Node, A::Error> {
        let mut fields = Fields::new();
        while let Some((name, value)) = input.next_entry::<String, Node>()? {
            fields.push((name.into(), value));
        }
        fields.shrink_to_fit();
        Ok(Node::Record(fields))
    }
}
