//! Where two dumps differ.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use crate::Node;

/// One place where two values differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    /// The field path, such as `rides[id=3].price[0]`.
    pub path: String,
    /// The first value, unless only the second has this field or item.
    pub left: Option<&'a Node>,
    /// The second value, unless only the first has this field or item.
    pub right: Option<&'a Node>,
}

impl Difference<'_> {
    /// The path without indices, which groups differences of one kind: `rides[].price[]`.
    pub fn kind(&self) -> String {
        let mut inside = false;
        let keep = |&c: &char| {
            let dropped = inside && c != ']';
            inside = c == '[' || dropped;
            !dropped
        };
        self.path.chars().filter(keep).collect()
    }
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 72;
        let brief = |node: Option<&Node>| {
            let text = node.map_or_else(|| "(absent)".to_owned(), Node::to_string);
            match text.char_indices().nth(SHOWN) {
                Some((end, _)) => format!("{}...", &text[..end]),
                None => text,
            }
        };
        write!(f, "{}: {} -> {}", self.path, brief(self.left), brief(self.right))
    }
}

/// Every difference between two dumps, in stored order.
///
/// Items pair up by position, except in lists of records that each have their own `id`: those pair up by it, so that
/// one removed guest is one difference.
pub fn diff<'a>(left: &'a Node, right: &'a Node) -> Vec<Difference<'a>> {
    let mut walk = Walk { path: String::new(), found: Vec::new() };
    walk.step(format_args!(""), Some(left), Some(right));
    walk.found
}

struct Walk<'a> {
    path: String,
    found: Vec<Difference<'a>>,
}

impl<'a> Walk<'a> {
    fn step(&mut self, step: fmt::Arguments, left: Option<&'a Node>, right: Option<&'a Node>) {
        if left == right {
            return;
        }
        let parent = self.path.len();
        // Writing to a String cannot fail.
        let _ = self.path.write_fmt(step);
        match (left, right) {
            (Some(a @ Node::Record(a_fields)), Some(b @ Node::Record(b_fields))) => {
                let dot = if self.path.is_empty() { "" } else { "." };
                for (name, _) in a_fields.iter().chain(b_fields.iter().filter(|field| a.get(&field.0).is_none())) {
                    self.step(format_args!("{dot}{name}"), a.get(name), b.get(name));
                }
            }
            (Some(Node::List(a)), Some(Node::List(b))) => self.lists(a, b),
            _ => self.found.push(Difference { path: self.path.clone(), left, right }),
        }
        self.path.truncate(parent);
    }

    fn lists(&mut self, left: &'a [Node], right: &'a [Node]) {
        let before = self.found.len();
        if let (Some(a), Some(b)) = (by_id(left), by_id(right)) {
            for id in a.keys().chain(b.keys().filter(|id| !a.contains_key(id))) {
                self.step(format_args!("[id={id}]"), a.get(id).copied(), b.get(id).copied());
            }
        }
        // The same items in another order are a difference too, and only positions can show it.
        if self.found.len() == before {
            for index in 0..left.len().max(right.len()) {
                self.step(format_args!("[{index}]"), left.get(index), right.get(index));
            }
        }
    }
}

fn by_id(items: &[Node]) -> Option<BTreeMap<i128, &Node>> {
    let mut map = BTreeMap::new();
    for item in items {
        let Some(Node::Int(id)) = item.get("id") else { return None };
        if map.insert(*id, item).is_some() {
            return None;
        }
    }
    Some(map)
}
