//! Reads a stranger's SVG, unless it would name another file, or take long to expand or to draw.

mod drawing;
mod expansion;

use resvg::usvg::{self, roxmltree};

use super::Problem;

/// Of the text that a document's entities could stand for.
const MOST_ENTITY_BYTES: usize = 1 << 18;
const MOST_ENTITIES: usize = 100;

pub(super) fn parse(text: &str) -> Result<usvg::Tree, Problem> {
    let unreadable = |error: &dyn std::fmt::Display| Problem::BadPicture(error.to_string());
    let require = |holds: bool| holds.then_some(()).ok_or(Problem::PictureTooInvolved);
    require(entity_bytes(text).saturating_mul(text.matches('&').count()) <= MOST_ENTITY_BYTES)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| unreadable(&error))?;
    require(expansion::is_modest(&document))?;
    let image_href =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers { image_href });
    let tree = tree.map_err(|error| unreadable(&error))?;
    require(drawing::is_modest(&tree)).map(|()| tree)
}

/// The length of all their values; endless if there are too many to look at.
fn entity_bytes(text: &str) -> usize {
    let value = |(start, _)| {
        let quoted = &text[start + text[start..].find(['"', '\''])?..];
        quoted[1..].find(&quoted[..1])
    };
    let declarations = || text.match_indices("<!ENTITY");
    if declarations().count() > MOST_ENTITIES { usize::MAX } else { declarations().filter_map(value).sum() }
}
