//! How a form registers itself, opens, and asks for its changes.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::editor::edits::ApplyFormEdit;
use crate::app::editor::state::Editor;
use crate::app::editor::view::{ReadView, View};
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::tower::definition::Manifest;
use crate::tower::draft::Edit;

pub trait AddForm {
    fn add_form<F: Component<Mutability = Mutable>>(
        &mut self,
        show: fn(&mut F, &Ui, &View) -> Option<Request>,
    ) -> &mut Self;
}

impl AddForm for App {
    fn add_form<F: Component<Mutability = Mutable>>(
        &mut self,
        show: fn(&mut F, &Ui, &View) -> Option<Request>,
    ) -> &mut Self {
        self.add_dialog(move |mut form: Top<F>, ui: Res<RootUi>, view: If<ReadView>| show(&mut form, &ui, &view.get()))
    }
}

pub fn open(form: impl Component + Clone) -> Request {
    Request::new(move |world| {
        // The editor may have closed since the form was asked for.
        if world.contains_resource::<Editor>() {
            begin_undo_step().then(stack::open(form.clone())).run(world);
        }
    })
}

/// What a form changes from here on is undone together.
pub fn begin_undo_step() -> Request {
    Request::new(|world| {
        if let Some(mut editor) = world.get_resource_mut::<Editor>() {
            editor.begin_form();
        }
    })
}

/// Asks for a form's copy of the manifest to be the draft's, if it differs.
pub fn set_manifest(editor: &Editor, manifest: Manifest) -> Option<Request> {
    if manifest == *editor.draft().manifest() {
        return None;
    }
    Some(ApplyFormEdit(Edit::SetManifest(manifest.into())).into())
}
