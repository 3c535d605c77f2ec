//! Lays out new RON text.

use unicode_width::UnicodeWidthStr;

use crate::syntax::ron_tree::{Bracket, Node};

const WIDTH: usize = 120;
/// In columns.
const SHORT_VALUE: usize = 24;
pub const INDENT: &str = "    ";

/// With a line for each field.
pub fn file(root: &Node) -> String {
    on_several_lines(root, "") + "\n"
}

/// On one line if it fits after `used` columns. A map always gets a line for each item.
pub fn value(node: &Node, indent: &str, used: usize) -> String {
    let room = WIDTH.saturating_sub(used);
    on_one_line(node, room)
        .or_else(|| with_last_list_open(node, indent, room))
        .unwrap_or_else(|| on_several_lines(node, indent))
}

/// All on the first line but the items of a final list, so that effects within effects are indented only once.
fn with_last_list_open(node: &Node, indent: &str, room: usize) -> Option<String> {
    let (last, others) = node.children.split_last()?;
    if node.bracket != Some(Bracket::Round) || last.bracket != Some(Bracket::Square) || last.children.is_empty() {
        return None;
    }
    let mut first_line = String::new();
    for child in others {
        first_line += &format!("{}{}, ", child.key_prefix(), on_one_line(child, room)?);
    }
    first_line += &last.key_prefix();
    if node.enclose(&first_line).width() > room {
        return None;
    }
    Some(node.enclose(&(first_line + &on_several_lines(last, indent))))
}

/// `None` unless it is narrower than `room`. It gives up early, since it is tried at each level of nesting.
fn on_one_line(node: &Node, room: usize) -> Option<String> {
    if node.bracket == Some(Bracket::Curly) && !node.children.is_empty() {
        return None;
    }
    let mut items = String::new();
    for child in &node.children {
        if !items.is_empty() {
            items += ", ";
        }
        items += &child.key_prefix();
        items += &on_one_line(child, room.checked_sub(items.width())?)?;
    }
    Some(node.enclose(&items)).filter(|line| line.width() < room)
}

/// A value with its key.
pub fn item(node: &Node, indent: &str) -> String {
    let key = node.key_prefix();
    let value = value(node, indent, indent.len() + key.width());
    key + &value
}

fn on_several_lines(node: &Node, indent: &str) -> String {
    if node.children.is_empty() {
        return node.enclose("");
    }
    node.enclose(&filled_lines(node, indent).unwrap_or_else(|| lines(&node.children, indent)))
}

/// A long list of short values, such as cells, with as many on each line as fit.
fn filled_lines(list: &Node, indent: &str) -> Option<String> {
    let is_effect = |child: &Node| child.head.starts_with(char::is_uppercase);
    if list.bracket != Some(Bracket::Square) || list.children.iter().any(is_effect) {
        return None;
    }
    let inner = format!("{indent}{INDENT}");
    let mut text = String::new();
    let mut used = WIDTH;
    for child in &list.children {
        let item = on_one_line(child, SHORT_VALUE)?;
        let width = item.width() + ", ".len();
        if used + width > WIDTH {
            text += &format!("\n{inner}{item},");
            used = inner.len() + width;
        } else {
            text += &format!(" {item},");
            used += width;
        }
    }
    Some(text + "\n" + indent)
}

/// An indented line for each item, up to the closing bracket.
pub fn lines<'a>(items: impl IntoIterator<Item = &'a Node<'a>>, indent: &str) -> String {
    let inner = format!("{indent}{INDENT}");
    let mut text = String::new();
    for node in items {
        text += &format!("\n{inner}{},", item(node, &inner));
    }
    text + "\n" + indent
}
