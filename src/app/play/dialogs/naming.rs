//! Typing a name for a save, or for a point of the history.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use crate::app::play::game::CurrentGame;
use crate::app::play::saving::SaveAs;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseDialog};
use crate::app::shell::requests::Request;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::Button;
use crate::app::shell::{fields, focus};
use crate::tower::history::NodeId;
use crate::tower::wording;
use crate::tr;

const SIZE: egui::Vec2 = vec2(440.0, 146.0);
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    NewSave,
    Point(NodeId),
}

/// It opens with a name ready, so that a mouse or a gamepad alone can finish it.
#[derive(Component)]
struct Naming {
    subject: Subject,
    name: String,
    is_fresh: bool,
}

#[derive(Event, Clone, Copy)]
pub(super) struct PointNamed;

pub(super) fn name_save() -> Request {
    Request::new(|world| open(world, Subject::NewSave))
}

pub(super) fn name_point(node: NodeId) -> Request {
    Request::new(move |world| open(world, Subject::Point(node)))
}

pub(super) fn plugin(app: &mut App) {
    app.add_game_dialog(show);
}

fn open(world: &mut World, subject: Subject) {
    let language = world.resource::<Preferences>().language();
    let game = world.resource::<CurrentGame>();
    let node = match subject {
        Subject::NewSave => game.cursor(),
        Subject::Point(node) => node,
    };
    let name = match game.tree().name(node) {
        Some(name) => name.to_owned(),
        None => {
            let state = game.tree().state_at(node);
            tr!(
                language,
                "suggested-name",
                floor = wording::floor_label(game.tower(), state.pos.floor),
                hp = state.hero.hp
            )
        }
    };
    stack::push(world, Naming { subject, name, is_fresh: true });
}

fn show(naming: &mut Naming, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let title = match naming.subject {
        Subject::NewSave => tr!(language, "new-save"),
        Subject::Point(_) => tr!(language, "name-this-point"),
    };
    view.dialog(ui, title, SIZE, |ui| {
        let field = egui::TextEdit::singleline(&mut naming.name)
            .font(theme::regular(text::HEADING))
            .char_limit(LONGEST_NAME)
            .margin(space::GAP)
            .desired_width(f32::INFINITY)
            .show(ui)
            .response;
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        focus::offer(&field, "");
        if field.enabled() && naming.is_fresh {
            naming.is_fresh = false;
            field.request_focus();
            fields::select_all(ui, field.id, &naming.name);
        }
        let name = naming.name.trim().to_owned();
        // A blank name takes a point's old one away.
        let is_usable = naming.subject != Subject::NewSave || !name.is_empty();
        let done = Request::from(CloseDialog).then(accept(naming.subject, name));
        let ok = Button::new(tr!(language, "ok")).key("Enter").primary(true).enabled(is_usable);
        let clicked = modal::foot(ui, [(ok, done.clone()), modal::cancel(language)]);
        if clicked.is_none() && is_entered && is_usable { Some(done) } else { clicked }
    })
}

fn accept(subject: Subject, name: String) -> Request {
    match subject {
        Subject::NewSave => SaveAs(name).into(),
        Subject::Point(node) => {
            Request::new(move |world| world.resource_mut::<CurrentGame>().rename(node, &name)).then(PointNamed)
        }
    }
}
