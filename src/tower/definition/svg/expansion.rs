//! How large an SVG becomes once its references are followed. A kilobyte of them can stand for gigabytes.

use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};

use super::budget::{TooComplex, require};

const MAX_BYTES: usize = 2 << 20;
const ELEMENT_BYTES: usize = 500;
const MAX_STYLE_BYTES: usize = 16 << 10;
/// The parser of paths recurses once for each segment that draws nothing.
const MAX_PATH_BYTES: usize = 32 << 10;
const MAX_CLOSINGS: usize = 1000;
const MAX_DEPTH: usize = 40;

struct Expansion<'a> {
    by_id: FxHashMap<&'a str, Vec<Node<'a, 'a>>>,
    sheet: StyleSheet<'a>,
    bytes_left: usize,
}

pub(super) fn check(document: &Document) -> Result<(), TooComplex> {
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    let styles: Vec<String> = styles.map(|style| style.children().filter_map(|part| part.text()).collect()).collect();
    require(styles.iter().map(String::len).sum::<usize>() <= MAX_STYLE_BYTES)?;
    let mut expansion = Expansion { by_id: FxHashMap::default(), sheet: StyleSheet::new(), bytes_left: MAX_BYTES };
    for style in &styles {
        expansion.sheet.parse_more(style);
    }
    for node in document.descendants() {
        for id in node.attributes().filter(|attribute| attribute.name() == "id") {
            expansion.by_id.entry(bare_id(id.value())).or_default().push(node);
        }
    }
    // Matching a selector of several elements can take exponential time.
    let is_simple = |rule: &simplecss::Rule| !rule.selector.to_string().contains(' ');
    require(expansion.sheet.rules.iter().all(is_simple))?;
    expansion.visit(document.root_element(), 0, true)
}

/// These are slow, or would be missing from the picture: no fonts or other files are read.
fn is_refused(element: Node) -> bool {
    let hides = |node: Node| {
        node.attribute("display") == Some("none")
            || node.attribute("style").is_some_and(|style| style.contains("display:none"))
    };
    let is_written = |node: Node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty());
    match element.tag_name().name() {
        "filter" | "pattern" | "marker" => true,
        "text" | "image" if element.ancestors().any(hides) => false,
        "text" => element.descendants().any(is_written),
        name => name == "image",
    }
}

fn bare_id(text: &str) -> &str {
    text.split(|letter: char| letter.is_whitespace() || ")'\"".contains(letter)).next().unwrap_or_default()
}

impl<'a> Expansion<'a> {
    fn spend(&mut self, bytes: usize) -> Result<(), TooComplex> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(TooComplex)?;
        Ok(())
    }

    fn visit(&mut self, element: Node<'a, 'a>, depth: usize, is_drawn: bool) -> Result<(), TooComplex> {
        require(depth <= MAX_DEPTH)?;
        require(!is_drawn || !is_refused(element))?;
        self.spend(ELEMENT_BYTES + self.sheet.rules.len())?;
        let mut targets = Vec::new();
        for (name, value) in self.properties(element) {
            self.spend(name.len() + value.len())?;
            check_property(name, value)?;
            if name == "href" || value.contains("url(") {
                let affordable = self.bytes_left / ELEMENT_BYTES;
                let named = value.split('#').skip(1).filter_map(|rest| self.by_id.get(bare_id(rest)));
                targets.extend(named.flatten().take(affordable + 1).copied());
                require(targets.len() <= affordable)?;
            }
        }
        for target in targets {
            self.visit(target, depth + 1, is_drawn)?;
        }
        let draws_children = is_drawn && element.tag_name().name() != "defs";
        for child in element.children().filter(Node::is_element) {
            self.visit(child, depth + 1, draws_children)?;
        }
        Ok(())
    }

    /// The names and values of its attributes, and of the styles that apply to it.
    fn properties(&self, element: Node<'a, 'a>) -> Vec<(&'a str, &'a str)> {
        let attributes = element.attributes().map(|attribute| (attribute.name(), attribute.value()));
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&Alone(element)));
        let styles = rules.flat_map(|rule| &rule.declarations).map(|style| (style.name, style.value));
        // Each costs at least a byte, so one more than this is already too many.
        attributes.chain(styles).take(self.bytes_left + 1).collect()
    }
}

fn check_property(name: &str, value: &str) -> Result<(), TooComplex> {
    if name == "d" {
        require(value.len() <= MAX_PATH_BYTES)?;
        require(value.matches(['z', 'Z']).count() <= MAX_CLOSINGS)?;
    }
    // A clip or a mask that is inherited would be a reference that this does not see.
    let clips = [name, value].iter().any(|text| text.contains("clip-path") || text.contains("mask"));
    require(!clips || !value.contains("inherit"))
}

/// An element without its relatives, which no selector here asks about.
struct Alone<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Alone<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        None
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        true
    }
}
