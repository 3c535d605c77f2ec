//! Leaves out of a serialised value each field that reading would fill in anyway.
//!
//! The types are asked: a field's default is what it becomes in a small copy of the text that lacks it. So nothing
//! here knows the schema, and a required field or a new one needs no change.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::storage::ron_options;
use crate::syntax::ron_tree::{self, Node};

/// The defaults of the fields within a `T`, found as they are needed.
#[derive(Default)]
pub struct Defaults<T> {
    /// By [`field_id`]. `None` for a field that is required.
    known: BTreeMap<String, Option<String>>,
    of_type: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Defaults<T> {
    /// `text` is a `T` as `ron` serialises it, on one line.
    pub fn strip<'a>(&mut self, text: &'a str) -> Node<'a> {
        let tree = ron_tree::parse(text).expect("serialised RON");
        self.stripped(text, &mut Vec::new(), &tree.root)
    }

    /// `path` leads from the root to the node's parent.
    fn stripped<'a, 'n>(&mut self, text: &str, path: &mut Vec<&'n Node<'a>>, node: &'n Node<'a>) -> Node<'a> {
        let mut copy = node.without_children();
        path.push(node);
        for child in &node.children {
            let is_field = child.key.is_some() && !node.is_collection();
            if is_field && self.default_of(text, path, child) == Some(&text[child.value.clone()]) {
                continue;
            }
            copy.children.push(self.stripped(text, path, child));
        }
        path.pop();
        copy
    }

    fn default_of(&mut self, text: &str, path: &[&Node], field: &Node) -> Option<&str> {
        let known = self.known.entry(field_id(path, field));
        known.or_insert_with(|| find_default::<T>(text, path, field)).as_deref()
    }
}

/// The same for one field of one type, in whichever item of a list or a map it stands.
fn field_id(path: &[&Node], field: &Node) -> String {
    let mut id = String::new();
    for (parent, node) in path.iter().zip(path[1..].iter().chain([&field])) {
        id += parent.head;
        id += ".";
        if parent.is_collection() {
            id += "*";
        } else if node.key.is_some() {
            id += node.key_text;
        } else {
            id += &index_in(parent, node).to_string();
        }
        id += "/";
    }
    id
}

fn index_in(parent: &Node, child: &Node) -> usize {
    parent.children.iter().position(|other| other.start == child.start).expect("its parent")
}

fn find_default<T: Serialize + DeserializeOwned>(text: &str, path: &[&Node], field: &Node) -> Option<String> {
    let value: T = ron_options().from_str(&text_without(text, path, field)).ok()?;
    let filled_in = ron_options().to_string(&value).ok()?;
    let tree = ron_tree::parse(&filled_in)?;
    let mut node = &tree.root;
    for (parent, step) in path.iter().zip(&path[1..]) {
        node = match step.key {
            Some(key) => node.child(key)?,
            None if parent.is_collection() => node.children.first()?,
            None => node.children.get(index_in(parent, step))?,
        };
    }
    let default = node.child(field.key?)?;
    Some(filled_in[default.value.clone()].to_owned())
}

/// The value of the path's first node without the field. Lists and maps keep only what is on the path.
fn text_without(text: &str, path: &[&Node], field: &Node) -> String {
    let node = path[0];
    let next = path.get(1);
    let mut items = Vec::new();
    for child in &node.children {
        let value = if next.is_some_and(|next| next.start == child.start) {
            text_without(text, &path[1..], field)
        } else if child.start == field.start || node.is_collection() {
            continue;
        } else if child.is_collection() {
            child.enclose("")
        } else {
            text[child.value.clone()].to_owned()
        };
        items.push(child.key_prefix() + &value);
    }
    node.enclose(&items.join(","))
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Default, Serialize, Deserialize)]
    struct Shelf {
        required: u32,
        #[serde(default)]
        books: Vec<Book>,
    }

    #[derive(Serialize, Deserialize)]
    enum Book {
        Bound {
            #[serde(default = "usual_pages")]
            pages: u32,
        },
        Loose {
            #[serde(default)]
            pages: u32,
        },
    }

    fn usual_pages() -> u32 {
        7
    }

    #[test]
    fn each_field_has_the_default_of_its_own_type() {
        let text = "(required:0,books:[Bound(pages:7),Bound(pages:0),Loose(pages:7),Loose(pages:0)])";
        let expected = "(required: 0, books: [Bound(), Bound(pages: 0), Loose(pages: 7), Loose()])";
        assert_eq!(Defaults::<Shelf>::default().strip(text), ron_tree::parse(expected).unwrap().root);
    }
}
