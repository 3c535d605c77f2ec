//! How much work an SVG is to draw.

use resvg::usvg::{ClipPath, Group, Mask, Node, Path, Transform, Tree};

use super::budget::{TooComplex, require};

/// Each shape, and each segment or dash of one, is a unit of work. A group that is drawn apart counts as many.
const MAX_WORK: f32 = 50_000.0;
const PATH_WORK: f32 = 10.0;
const LAYER_WORK: f32 = 200.0;
/// In sides of the picture. The rasteriser aborts the program on coordinates in the billions.
const MAX_COORDINATE: f32 = 16.0;

struct Budget(f32);

pub(super) fn check(tree: &Tree) -> Result<(), TooComplex> {
    require(tree.filters().is_empty())?;
    let scale = tree.size().width().max(tree.size().height()).recip();
    Budget(MAX_WORK).group(tree.root(), Transform::from_scale(scale, scale))
}

impl Budget {
    fn spend(&mut self, work: f32) -> Result<(), TooComplex> {
        self.0 -= work;
        require(self.0 >= 0.0)
    }

    fn group(&mut self, group: &Group, outer: Transform) -> Result<(), TooComplex> {
        let transform = outer.pre_concat(group.transform());
        let is_layer = group.should_isolate() && group.clip_path().is_none() && group.mask().is_none();
        self.spend(if is_layer { LAYER_WORK } else { 1.0 })?;
        for clip in std::iter::successors(group.clip_path(), |clip| ClipPath::clip_path(clip)) {
            self.spend(LAYER_WORK)?;
            self.group(clip.root(), transform.pre_concat(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| Mask::mask(mask)) {
            self.spend(LAYER_WORK)?;
            require(is_near(mask.rect().to_rect(), transform))?;
            self.group(mask.root(), transform)?;
        }
        for node in group.children() {
            if let Node::Group(group) = node {
                self.group(group, transform)?;
            } else if let Node::Path(path) = node {
                self.path(path, transform)?;
            }
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, transform: Transform) -> Result<(), TooComplex> {
        let bounds = path.data().bounds();
        let width = path.stroke().map_or(0.0, |stroke| stroke.width().get());
        let outlined = bounds.outset(width, width).ok_or(TooComplex)?;
        require(is_near(outlined, transform))?;
        require(is_near(path.stroke_bounding_box().unwrap_or(bounds), transform))?;
        let dashes_per_segment = match path.stroke().and_then(|stroke| stroke.dasharray()) {
            Some(pattern) => (bounds.width() + bounds.height()) * pattern.len() as f32 / pattern.iter().sum::<f32>(),
            None => 0.0,
        };
        self.spend(PATH_WORK + path.data().len() as f32 * (1.0 + dashes_per_segment))
    }
}

fn is_near(rect: resvg::usvg::Rect, transform: Transform) -> bool {
    let sides = rect.transform(transform).map(|rect| [rect.left(), rect.top(), rect.right(), rect.bottom()]);
    sides.is_some_and(|sides| sides.iter().all(|side| side.abs() <= MAX_COORDINATE))
}
