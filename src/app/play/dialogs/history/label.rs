//! What a point of the history is called.

use crate::app::play::view::View;
use crate::text::printable;
use crate::tower::history::NodeId;
use crate::tower::rules::Action;
use crate::tower::wording;
use crate::tr;

pub(super) fn label(view: &View, node: NodeId) -> String {
    let language = view.language;
    let tree = view.game.tree();
    if let Some(name) = tree.name(node) {
        printable(name)
    } else if let Some((encounter, _)) = tree.event(node) {
        wording::move_name(language, tree.tower(), encounter)
    } else if let Some(Action::Seed(seed)) = tree.move_to(node).map(|made| made.action) {
        tr!(language, "seed", seed = seed)
    } else if node == NodeId::ROOT {
        tr!(language, "the-start")
    } else {
        tr!(language, "you-are-here")
    }
}
