//! Writes `tower.ron` as a person would: without defaults, and changing an existing file only where it must.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::ron_syntax::{Node, scan};
use crate::platform::storage::ron_options;
use crate::tower::definition::{Manifest, Start};

const WIDTH: usize = 120;
const INDENT: &str = "    ";

/// `earlier` is the valid text that the manifest was read from, whose comments and layout are kept.
pub fn manifest_text(manifest: &Manifest, earlier: Option<&str>) -> String {
    let spell = |manifest: &Manifest| ron_options().to_string(manifest).expect("plain data");
    let wanted = spell(manifest);
    let Some((text, Ok(before))) = earlier.map(|text| (text, Manifest::parse("", text))) else {
        return format!("{}\n", render(&essentials(&wanted), "", 0));
    };
    let (written, comments) = scan(text);
    let mut patcher = Patcher { text, comments, edits: Vec::new() };
    patcher.patch(&written, Some(&essentials(&spell(&before))), &essentials(&wanted));
    let mut text = text.to_owned();
    patcher.edits.sort_by_key(|(range, _)| (range.start, range.end));
    patcher.edits.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    text
}

/// A serialised manifest without the fields that say nothing.
fn essentials(spelt: &str) -> Node<'_> {
    fn prune(node: &mut Node, usual_hero: &Node) {
        let (is_hero, is_entry) = (node.key == Some("hero"), !node.head.is_empty());
        node.children.iter_mut().for_each(|child| prune(child, usual_hero));
        node.children.retain(|child| match (child.key, child.head) {
            _ if node.bracket != Some('(') || matches!(child.key, None | Some("takes" | "gives" | "wares")) => true,
            _ if is_hero => !usual_hero.children.contains(child),
            (_, "None" | "false" | "Never" | "Classic") | (Some("xp"), "0") => false,
            // In an entry, a 0 replaces the standard letter's figure.
            (_, "0") => is_entry,
            (_, head) => !(head.is_empty() && child.children.is_empty()),
        });
    }
    let (mut manifest, usual_hero) = (scan(spelt).0, ron_options().to_string(&Start::default()).expect("plain data"));
    prune(&mut manifest, &scan(&usual_hero).0);
    manifest
}

/// On one line if it fits after `used` columns. The whole file and its maps always get a line for each item.
fn render(node: &Node, indent: &str, used: usize) -> String {
    let Some(open) = node.bracket else { return node.head.to_owned() };
    let close = match open {
        '(' => ')',
        '[' => ']',
        _ => '}',
    };
    let inner = format!("{indent}{INDENT}");
    let items = || node.children.iter().map(|child| item(child, &inner));
    let line = format!("{}{open}{}{close}", node.head, items().collect::<Vec<_>>().join(", "));
    if node.children.is_empty() || (used > 0 && open != '{' && !line.contains('\n') && used + line.width() < WIDTH) {
        return line;
    }
    format!(
        "{}{open}\n{}{indent}{close}",
        node.head,
        items().map(|item| format!("{inner}{item},\n")).collect::<String>()
    )
}

fn item(node: &Node, indent: &str) -> String {
    let key = node.key.map_or_else(String::new, |key| format!("{key}: "));
    format!("{key}{}", render(node, indent, indent.len() + key.width()))
}

/// People spell one letter or number in several ways.
fn is_same_key(one: &Node, other: &Node) -> bool {
    let meaning = |node: &Node| {
        node.key.and_then(|key| ron::from_str::<ron::Value>(key).ok()).filter(|value| *value != ron::Value::Unit)
    };
    one.key == other.key || meaning(one).is_some_and(|meant| Some(meant) == meaning(other))
}

struct Patcher<'a> {
    text: &'a str,
    comments: Vec<Range<usize>>,
    edits: Vec<(Range<usize>, String)>,
}

impl Patcher<'_> {
    /// `before` is what the written value meant, unless that was a default.
    fn patch(&mut self, written: &Node, before: Option<&Node>, after: &Node) {
        let is_alike = written.bracket.is_some()
            && written.bracket == after.bracket
            && (written.head == after.head || after.head.is_empty());
        let nodes = || written.children.iter().chain(&after.children);
        if before == Some(after) {
        } else if is_alike
            && written.head != "Some"
            && after.bracket != Some('[')
            && nodes().all(|node| node.key.is_some())
        {
            self.patch_fields(written, before.map_or(&[], |before| &before.children), &after.children);
        } else if is_alike && written.children.len() == after.children.len() && after.bracket == Some('[') {
            for (index, (written, after)) in written.children.iter().zip(&after.children).enumerate() {
                self.patch(written, before.and_then(|before| before.children.get(index)), after);
            }
        } else {
            let indent = self.indent_at(written.start);
            let value = render(after, indent, indent.len() + written.value.start - written.start + 1);
            self.edits.push((written.value.clone(), self.comments_in(&written.value, indent) + &value));
        }
    }

    fn patch_fields(&mut self, group: &Node, before: &[Node], after: &[Node]) {
        let mut last_kept = None;
        for written in &group.children {
            let [before, after] = [before, after].map(|nodes| nodes.iter().find(|node| is_same_key(node, written)));
            match (before, after) {
                (Some(before), None) if !before.children.is_empty() && before.head.is_empty() && group.start == 0 => {
                    self.patch(written, Some(before), &Node { children: Vec::new(), ..before.clone() });
                }
                (Some(_), None) => {
                    self.remove(written);
                    continue;
                }
                (_, Some(after)) => self.patch(written, before, after),
                (None, None) => {}
            }
            last_kept = Some(written);
        }
        let added: Vec<_> =
            after.iter().filter(|node| !group.children.iter().any(|written| is_same_key(node, written))).collect();
        if !added.is_empty() {
            self.append(group, last_kept, &added);
        }
    }

    fn append(&mut self, group: &Node, last_kept: Option<&Node>, added: &[&Node]) {
        if let Some(last) = last_kept.filter(|last| last.comma.is_none()) {
            self.edits.push((last.value.end..last.value.end, ",".into()));
        }
        let outer = self.indent_at(group.start);
        let (indent, close) = (format!("{outer}{INDENT}"), group.value.end - 1);
        let (items, end) = (added.iter().map(|node| item(node, &indent)), self.text[..close].trim_end().len());
        let is_broken =
            self.text[group.value.clone()].contains('\n') || (group.bracket == Some('{') && group.children.is_empty());
        let text = match is_broken {
            true => items.map(|item| format!("\n{indent}{item},")).collect::<String>() + "\n" + outer,
            false => format!("{}{}", if last_kept.is_some() { " " } else { "" }, items.collect::<Vec<_>>().join(", ")),
        };
        self.edits.push((end..close, text));
    }

    /// Its comments stay behind.
    fn remove(&mut self, node: &Node) {
        let (end, indent) = (node.comma.unwrap_or(node.value.end), self.indent_at(node.start));
        let comments = self.comments_in(&(node.start..end), indent);
        let space = self.text[..node.start].trim_end().len();
        // What follows must not move up into a comment.
        let follows_comment = self.comments.iter().any(|comment| (comment.start + 1..=comment.end).contains(&space));
        self.edits.push((if comments.is_empty() && !follows_comment { space } else { node.start }..end, comments));
    }

    fn comments_in(&self, range: &Range<usize>, indent: &str) -> String {
        let inside = self.comments.iter().filter(|comment| range.contains(&comment.start));
        inside.map(|comment| format!("{}\n{indent}", &self.text[comment.clone()])).collect()
    }

    fn indent_at(&self, at: usize) -> &'static str {
        const SPACES: &str = "                                ";
        let line = &self.text[self.text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
        let columns = line
            .chars()
            .take_while(|letter| letter.is_whitespace())
            .map(|space| if space == '\t' { INDENT.len() } else { 1 });
        &SPACES[..columns.sum::<usize>().min(SPACES.len())]
    }
}
