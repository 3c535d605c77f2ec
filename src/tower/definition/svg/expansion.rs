//! How large an SVG becomes once its references are followed. A kilobyte of them can stand for gigabytes.

use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};

const MOST_BYTES: usize = 2 << 20;
const ELEMENT_BYTES: usize = 500;
const MOST_STYLE_BYTES: usize = 16 << 10;
/// The parser of paths recurses once for each segment that draws nothing.
const LONGEST_PATH: usize = 32 << 10;
const MOST_CLOSINGS: usize = 1000;
const MOST_DEPTH: usize = 40;

struct Expansion<'a> {
    by_id: FxHashMap<&'a str, Vec<Node<'a, 'a>>>,
    sheet: StyleSheet<'a>,
    bytes_left: usize,
}

pub(super) fn is_modest(document: &Document) -> bool {
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    let styles: Vec<String> = styles.map(|style| style.children().filter_map(|part| part.text()).collect()).collect();
    if styles.iter().map(String::len).sum::<usize>() > MOST_STYLE_BYTES {
        return false;
    }
    let mut expansion = Expansion { by_id: FxHashMap::default(), sheet: StyleSheet::new(), bytes_left: MOST_BYTES };
    styles.iter().for_each(|style| expansion.sheet.parse_more(style));
    for node in document.descendants() {
        for id in node.attributes().filter(|attribute| attribute.name() == "id") {
            expansion.by_id.entry(bare_id(id.value())).or_default().push(node);
        }
    }
    // Matching a selector of several elements can take exponential time.
    let is_simple = |rule: &simplecss::Rule| !rule.selector.to_string().contains(' ');
    expansion.sheet.rules.iter().all(is_simple) && expansion.spend(document.root_element(), 0, true).is_some()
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

impl Expansion<'_> {
    fn spend(&mut self, element: Node, depth: usize, is_drawn: bool) -> Option<()> {
        let name = element.tag_name().name();
        (depth <= MOST_DEPTH && !(is_drawn && is_refused(element))).then_some(())?;
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&Alone(element)));
        let styled = rules.flat_map(|rule| &rule.declarations).map(|style| (style.name, style.value));
        let mut targets = Vec::new();
        self.bytes_left = self.bytes_left.checked_sub(ELEMENT_BYTES + self.sheet.rules.len())?;
        for (name, value) in element.attributes().map(|attribute| (attribute.name(), attribute.value())).chain(styled) {
            self.bytes_left = self.bytes_left.checked_sub(name.len() + value.len())?;
            let is_short = || value.len() <= LONGEST_PATH && value.matches(['z', 'Z']).count() <= MOST_CLOSINGS;
            (name != "d" || is_short()).then_some(())?;
            // A clip or a mask that is inherited would be a reference that this does not see.
            let clips = [name, value].iter().any(|text| text.contains("clip-path") || text.contains("mask"));
            (!clips || !value.contains("inherit")).then_some(())?;
            if name == "href" || value.contains("url(") {
                let named = value.split('#').skip(1).filter_map(|rest| self.by_id.get(bare_id(rest)));
                targets.extend(named.flatten().take(self.bytes_left / ELEMENT_BYTES + 1).copied());
                (targets.len() <= self.bytes_left / ELEMENT_BYTES).then_some(())?;
            }
        }
        targets.into_iter().try_for_each(|target| self.spend(target, depth + 1, is_drawn))?;
        let mut children = element.children().filter(Node::is_element);
        children.try_for_each(|child| self.spend(child, depth + 1, is_drawn && name != "defs"))
    }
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
