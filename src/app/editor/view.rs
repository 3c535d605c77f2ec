//! What the editor's panels and forms read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::Editor;
use crate::app::play::board::layout::Layout;
use crate::app::play::view::{Common, ReadCommon};
use crate::app::shell::window::Canvas;

#[derive(Clone, Copy, Deref)]
pub struct View<'a> {
    #[deref]
    pub common: Common<'a>,
    pub editor: &'a Editor,
    pub layout: Layout,
}

#[derive(SystemParam)]
pub struct ReadView<'w> {
    common: ReadCommon<'w>,
    editor: Res<'w, Editor>,
    canvas: Res<'w, Canvas>,
}

impl ReadView<'_> {
    pub fn get(&self) -> View<'_> {
        let layout = Layout::new(&self.canvas, &self.editor.tower, self.editor.floor);
        View { common: self.common.get(), editor: &self.editor, layout }
    }
}
