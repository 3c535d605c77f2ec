//! Small dialogs: a name to type, a thing to confirm.

use bevy_egui::egui::{self, Ui, vec2};

use super::frame;
use crate::app::shell::widgets::Button;
use crate::app::shell::{fields, focus, modal, theme};
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, InterfaceCommand, SaveCommand};
use crate::text::Language;
use crate::tower::history::{Game, NodeId};
use crate::tr;

const LONGEST_NAME: usize = 60;

/// It opens with a name ready, so that a mouse or a gamepad alone can finish it.
pub struct Naming {
    /// `None` names a new save.
    point: Option<NodeId>,
    name: String,
    is_fresh: bool,
}

impl Naming {
    pub(super) fn save(game: &Game, language: Language) -> Self {
        Self { point: None, ..Self::point(game, game.cursor(), language) }
    }

    pub(super) fn point(game: &Game, node: NodeId, language: Language) -> Self {
        let state = game.tree().state_at(node);
        let suggested = || tr!(language, "suggested-name", floor = state.pos.floor_number(), hp = state.hero.hp);
        Self { point: Some(node), name: game.tree().name(node).map_or_else(suggested, str::to_owned), is_fresh: true }
    }

    pub(super) fn show(&mut self, ui: &Ui, common: &Common) -> Option<Command> {
        let language = common.language;
        let title = if self.point.is_some() { tr!(language, "name-this-point") } else { tr!(language, "new-save") };
        frame(ui, common, title, vec2(440.0, 146.0), |ui| {
            let field = egui::TextEdit::singleline(&mut self.name).font(theme::regular(17.0)).char_limit(LONGEST_NAME);
            let field = field.margin(8).desired_width(f32::INFINITY).show(ui);
            let entered = field.response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            focus::offer(&field.response, "");
            if field.response.enabled() && std::mem::take(&mut self.is_fresh) {
                field.response.request_focus();
                fields::select_all(ui, field.response.id, &self.name);
            }
            let name = self.name.trim().to_owned();
            let usable = self.point.is_some() || !name.is_empty();
            let done: Command =
                self.point.map_or(SaveCommand::SaveAs(name.clone()), |node| SaveCommand::NamePoint(node, name)).into();
            let accept = (Button::new(tr!(language, "ok")).key("Enter").primary(true).enabled(usable), done.clone());
            modal::foot(ui, [accept, cancel(language)]).or((entered && usable).then_some(done))
        })
    }
}

pub struct Confirm {
    pub(super) command: SaveCommand,
    pub(super) name: String,
}

impl Confirm {
    pub(super) fn show(&self, ui: &Ui, common: &Common) -> Option<Command> {
        let language = common.language;
        let (verb, question) = match self.command {
            SaveCommand::Delete(_) => (tr!(language, "delete"), tr!(language, "confirm-delete", name = self.name)),
            _ => (tr!(language, "overwrite"), tr!(language, "confirm-overwrite", name = self.name)),
        };
        modal::confirm(
            ui,
            language,
            question,
            (verb, self.command.clone().into()),
            InterfaceCommand::CloseDialog.into(),
        )
    }
}

pub fn cancel(language: Language) -> (Button, Command) {
    (Button::new(tr!(language, "cancel")).key("Esc"), InterfaceCommand::CloseDialog.into())
}
