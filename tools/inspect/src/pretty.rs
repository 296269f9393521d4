//! JSON for people who edit and grep it: a small record, such as a tile element, stays on one line.

use std::io::{Result, Write};

use parkforge_stream::Node;

/// The most values that share a line, unless all are in one list of numbers.
const LINE_VALUES: usize = 24;

pub fn write(out: &mut dyn Write, node: &Node) -> Result<()> {
    value(out, node, Some(0))?;
    writeln!(out)
}

/// `depth` is `None` within a line.
fn value(out: &mut dyn Write, node: &Node, depth: Option<usize>) -> Result<()> {
    let depth = depth.filter(|&depth| depth == 0 || !fits_a_line(node));
    match node {
        Node::List(items) => members(out, *b"[]", items.iter().map(|item| (None, item)), depth),
        Node::Record(fields) => members(out, *b"{}", fields.iter().map(|(name, item)| (Some(&**name), item)), depth),
        scalar => Ok(serde_json::to_writer(out, scalar)?),
    }
}

fn members<'a>(
    out: &mut dyn Write,
    [open, close]: [u8; 2],
    members: impl Iterator<Item = (Option<&'a str>, &'a Node)>,
    depth: Option<usize>,
) -> Result<()> {
    let inner = depth.map(|depth| depth + 1);
    out.write_all(&[open])?;
    for (index, (name, item)) in members.enumerate() {
        if index > 0 {
            out.write_all(if inner.is_some() { b"," } else { b", " })?;
        }
        new_line(out, inner)?;
        if let Some(name) = name {
            serde_json::to_writer(&mut *out, name)?;
            out.write_all(b": ")?;
        }
        value(out, item, inner)?;
    }
    new_line(out, depth)?;
    out.write_all(&[close])
}

fn new_line(out: &mut dyn Write, depth: Option<usize>) -> Result<()> {
    depth.map_or(Ok(()), |depth| write!(out, "\n{:1$}", "", 2 * depth))
}

fn fits_a_line(node: &Node) -> bool {
    fn spend(node: &Node, room: usize) -> Option<usize> {
        match node {
            Node::List(items) => items.iter().try_fold(room, |room, item| spend(item, room)),
            Node::Record(fields) => fields.iter().try_fold(room, |room, field| spend(&field.1, room)),
            _ => room.checked_sub(1),
        }
    }
    let numbers = matches!(node, Node::List(items) if items.iter().all(|item| matches!(item, Node::Int(_))));
    numbers || spend(node, LINE_VALUES).is_some()
}
