//! Changes a RON text from one meaning to another, and leaves the rest of it as its author wrote it.

use std::ops::Range;

use super::render::{self, INDENT};
use crate::syntax::ron_tree::{Bracket, Node, Tree};

const MAX_INDENT: usize = 32;

/// `written` is the tree of `text`. `old` is what it means and `new` what it should, both without their defaults.
pub fn apply(text: &str, written: &Tree, old: &Node, new: &Node) -> String {
    let mut patcher = Patcher { text, tree: written, edits: Vec::new() };
    patcher.patch(&written.root, Some(old), new);
    let mut edits = patcher.edits;
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut text = text.to_owned();
    for edit in edits.into_iter().rev() {
        text.replace_range(edit.range, &edit.replacement);
    }
    text
}

struct TextEdit {
    range: Range<usize>,
    replacement: String,
}

struct Patcher<'a> {
    text: &'a str,
    tree: &'a Tree<'a>,
    edits: Vec<TextEdit>,
}

impl Patcher<'_> {
    fn replace(&mut self, range: Range<usize>, replacement: String) {
        self.edits.push(TextEdit { range, replacement });
    }

    /// `old` is `None` if the written value was a default.
    fn patch(&mut self, written: &Node, old: Option<&Node>, new: &Node) {
        if old == Some(new) {
            return;
        }
        // A struct's name is optional, so the author may have written one that `new` lacks.
        let is_same_type = written.bracket == new.bracket && (written.head == new.head || new.head.is_empty());
        let is_list = new.bracket == Some(Bracket::Square);
        let has_keys = new.bracket.is_some()
            && !is_list
            && written.children.iter().chain(&new.children).all(|child| child.key.is_some());
        if is_same_type && has_keys {
            self.patch_fields(written, old, new);
        } else if is_same_type && is_list && written.children.len() == new.children.len() {
            for (index, (written, new)) in written.children.iter().zip(&new.children).enumerate() {
                self.patch(written, old.and_then(|old| old.children.get(index)), new);
            }
        } else {
            self.rewrite(written, new);
        }
    }

    /// Its comments move to before it.
    fn rewrite(&mut self, written: &Node, new: &Node) {
        let indent = self.indent_at(written.start);
        let used = indent.len() + written.value.start - written.start + 1;
        let comments = self.comments_in(&written.value, &indent);
        self.replace(written.value.clone(), comments + &render::value(new, &indent, used));
    }

    /// For a struct or a map.
    fn patch_fields(&mut self, group: &Node, old: Option<&Node>, new: &Node) {
        let begins_the_file = group.start == 0;
        let old_fields = old.map(Node::children_by_key).unwrap_or_default();
        let new_fields = new.children_by_key();
        let mut last_kept = None;
        for written in &group.children {
            let Some(key) = written.key else { continue };
            let old_field = old_fields.get(&key).copied();
            if let Some(new_field) = new_fields.get(&key) {
                self.patch(written, old_field, new_field);
            } else if let Some(old_field) = old_field {
                // A section of the file keeps its place, even when it is empty.
                let is_section = begins_the_file && old_field.head.is_empty() && !old_field.children.is_empty();
                if !is_section {
                    self.remove(written);
                    continue;
                }
                self.patch(written, Some(old_field), &old_field.without_children());
            }
            last_kept = Some(written);
        }
        let written_fields = group.children_by_key();
        let is_missing = |field: &&Node| !field.key.is_some_and(|key| written_fields.contains_key(&key));
        let added: Vec<_> = new.children.iter().filter(is_missing).collect();
        if !added.is_empty() {
            self.append(group, last_kept, &added);
        }
    }

    fn append(&mut self, group: &Node, last_kept: Option<&Node>, added: &[&Node]) {
        if let Some(last) = last_kept
            && last.comma_end.is_none()
        {
            self.replace(last.value.end..last.value.end, ",".into());
        }
        let indent = self.indent_at(group.start);
        let is_empty_map = group.bracket == Some(Bracket::Curly) && group.children.is_empty();
        let has_several_lines = self.text[group.value.clone()].contains('\n');
        let text = if has_several_lines || is_empty_map {
            render::lines(added.iter().copied(), &indent)
        } else {
            let inner = format!("{indent}{INDENT}");
            let items: Vec<_> = added.iter().map(|node| render::item(node, &inner)).collect();
            let space = if last_kept.is_some() { " " } else { "" };
            format!("{space}{}", items.join(", "))
        };
        let closing = group.value.end - 1;
        self.replace(self.end_of_text_before(closing)..closing, text);
    }

    /// Its comments stay behind.
    fn remove(&mut self, node: &Node) {
        let end = node.comma_end.unwrap_or(node.value.end);
        let comments = self.comments_in(&(node.start..end), &self.indent_at(node.start));
        let space_start = self.end_of_text_before(node.start);
        // What follows must not move up into a comment.
        let follows_comment =
            self.tree.comments.iter().any(|comment| comment.start < space_start && space_start <= comment.end);
        let start = if comments.is_empty() && !follows_comment { space_start } else { node.start };
        self.replace(start..end, comments);
    }

    fn end_of_text_before(&self, at: usize) -> usize {
        self.text[..at].trim_end().len()
    }

    fn comments_in(&self, range: &Range<usize>, indent: &str) -> String {
        let inside = self.tree.comments.iter().filter(|comment| range.contains(&comment.start));
        inside.map(|comment| format!("{}\n{indent}", &self.text[comment.clone()])).collect()
    }

    /// The indent of the line, in spaces.
    fn indent_at(&self, at: usize) -> String {
        let line_start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        let spaces = self.text[line_start..at].chars().take_while(|letter| letter.is_whitespace());
        let columns: usize = spaces.map(|space| if space == '\t' { INDENT.len() } else { 1 }).sum();
        " ".repeat(columns.min(MAX_INDENT))
    }
}
