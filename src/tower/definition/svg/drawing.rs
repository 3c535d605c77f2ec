//! How much work an SVG is to draw.

use resvg::usvg::{ClipPath, Group, Mask, Node, Path, Transform, Tree};

/// Each shape, and each segment or dash of one, is a unit of work. A group that is drawn apart counts as many.
const MOST_WORK: f32 = 50_000.0;
const LAYER_WORK: f32 = 200.0;
/// In sides of the picture. The rasteriser aborts the program on coordinates in the billions.
const FURTHEST: f32 = 16.0;

struct Budget(f32);

pub(super) fn is_modest(tree: &Tree) -> bool {
    let scale = tree.size().width().max(tree.size().height()).recip();
    tree.filters().is_empty() && Budget(MOST_WORK).group(tree.root(), Transform::from_scale(scale, scale)).is_some()
}

impl Budget {
    fn spend(&mut self, work: f32) -> Option<()> {
        self.0 -= work;
        (self.0 >= 0.0).then_some(())
    }

    fn group(&mut self, group: &Group, outer: Transform) -> Option<()> {
        let transform = outer.pre_concat(group.transform());
        let is_layer = group.should_isolate() && group.clip_path().is_none() && group.mask().is_none();
        self.spend(if is_layer { LAYER_WORK } else { 1.0 })?;
        for clip in std::iter::successors(group.clip_path(), |clip| ClipPath::clip_path(clip)) {
            self.spend(LAYER_WORK)?;
            self.group(clip.root(), transform.pre_concat(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| Mask::mask(mask)) {
            self.spend(LAYER_WORK)?;
            is_near(mask.rect().to_rect(), transform).then_some(())?;
            self.group(mask.root(), transform)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, transform),
            Node::Path(path) => self.path(path, transform),
            _ => Some(()),
        })
    }

    fn path(&mut self, path: &Path, transform: Transform) -> Option<()> {
        let (hull, stroke) = (path.data().bounds(), path.stroke());
        let width = stroke.map_or(0.0, |stroke| stroke.width().get());
        let outlined = hull.outset(width, width)?;
        [outlined, path.stroke_bounding_box().unwrap_or(hull)]
            .into_iter()
            .all(|rect| is_near(rect, transform))
            .then_some(())?;
        let dashes = stroke
            .and_then(|stroke| stroke.dasharray())
            .map_or(0.0, |dashes| (hull.width() + hull.height()) * dashes.len() as f32 / dashes.iter().sum::<f32>());
        self.spend(10.0 + path.data().len() as f32 * (1.0 + dashes))
    }
}

fn is_near(rect: resvg::usvg::Rect, transform: Transform) -> bool {
    let sides = rect.transform(transform).map(|rect| [rect.left(), rect.top(), rect.right(), rect.bottom()]);
    sides.is_some_and(|sides| sides.iter().all(|side| side.abs() <= FURTHEST))
}
