//! The settings, and the keys.

use bevy_egui::egui::{Ui, vec2};

use super::frame;
use crate::app::shell::modal;
use crate::app::shell::options;
use crate::app::shell::rebinding::{self, KeysCommand};
use crate::app::shell::widgets::Button;
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, InterfaceCommand, Page};
use crate::tr;

pub(super) fn show(ui: &Ui, common: &Common) -> Option<Command> {
    let (language, mut settings) = (common.language, common.settings.clone());
    frame(ui, common, tr!(language, "settings"), vec2(480.0, 534.0), |ui| {
        let chosen = options::general(ui, language, &mut settings);
        options::switch(ui, language, tr!(language, "show-losses"), &mut settings.show_losses);
        options::switch(ui, language, tr!(language, "show-routes"), &mut settings.show_routes);
        options::switch(ui, language, tr!(language, "show-lamp"), &mut settings.show_lamp);
        options::switch(ui, language, tr!(language, "watch-fights"), &mut settings.watch_fights);
        let tips = Button::new(tr!(language, "show-tips-again")).enabled(!settings.seen_tips.is_empty());
        let more = [
            (Button::new(tr!(language, "change-keys")), Page::Keys.into()),
            (tips, common.change_settings(|settings| settings.seen_tips.clear())),
        ];
        let changed = (settings != *common.settings).then(|| InterfaceCommand::ChangeSettings(settings.into()));
        modal::foot(ui, more).or(chosen.map(InterfaceCommand::ChooseLanguage).or(changed).map(Command::from))
    })
}

pub(super) fn keys(ui: &Ui, common: &Common) -> Option<Command> {
    Some(match rebinding::show(ui, common.language, &common.settings.bindings, common.rebinding)? {
        KeysCommand::Listen(binding) => InterfaceCommand::Rebind(binding).into(),
        KeysCommand::Reset => common.change_settings(|settings| settings.bindings = Default::default()),
        KeysCommand::Close => InterfaceCommand::CloseDialog.into(),
    })
}
