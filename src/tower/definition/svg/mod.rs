//! Reads a stranger's SVG, unless it would name another file, or take long to expand or to draw.

mod budget;
mod drawing;
mod expansion;

use budget::require;
use resvg::usvg::{self, roxmltree};

use super::Problem;

/// Of the text that a document's entities could stand for.
const MAX_ENTITY_BYTES: usize = 1 << 18;
const MAX_ENTITIES: usize = 100;

pub(super) fn parse(text: &str) -> Result<usvg::Tree, Problem> {
    let unreadable = |error: &dyn std::fmt::Display| Problem::BadPicture(error.to_string());
    require(entity_bytes(text).saturating_mul(text.matches('&').count()) <= MAX_ENTITY_BYTES)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| unreadable(&error))?;
    expansion::check(&document)?;
    let image_href =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers { image_href });
    let tree = tree.map_err(|error| unreadable(&error))?;
    drawing::check(&tree)?;
    Ok(tree)
}

/// The length of all their values; endless if there are too many to look at.
fn entity_bytes(text: &str) -> usize {
    let declarations: Vec<_> = text.match_indices("<!ENTITY").take(MAX_ENTITIES + 1).collect();
    if declarations.len() > MAX_ENTITIES {
        return usize::MAX;
    }
    declarations.into_iter().filter_map(|(start, _)| first_quoted_length(&text[start..])).sum()
}

fn first_quoted_length(text: &str) -> Option<usize> {
    let opening = text.find(['"', '\''])?;
    let quote = &text[opening..=opening];
    text[opening + 1..].find(quote)
}
