//! The monster manual, with live losses.

use bevy_egui::egui::{self, Align2, vec2};

use crate::app::play::controls::Control;
use crate::app::play::controls::OnControl;
use crate::app::play::dialogs::monster::MonsterPage;
use crate::app::play::game::Viewing;
use crate::app::play::overlay::preview::Pointed;
use crate::app::play::view::{Panel, ReadView};
use crate::app::play::widgets::monster_card;
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tr;
use bevy::prelude::{App, Res, ResMut};

const TALLEST_CARD: f32 = 110.0;
const SHORTEST_CARD: f32 = 68.0;
const GAP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let toggle = Request::new(|world| {
        let mut viewing = world.resource_mut::<Viewing>();
        viewing.whole_manual = !viewing.whole_manual;
    });
    app.on_control(Control::Manual, toggle).add_panel(Panel::Manual, show);
}

fn show(mut ui: ResMut<RootUi>, view: ReadView, pointed: Res<Pointed>) -> Option<Request> {
    let view = &view.get();
    let ui = &mut widgets::card(&mut ui, view.layout.right);
    let pointed = pointed.cell();
    let (language, tower) = (view.language, view.game.tower());
    ui.spacing_mut().item_spacing.y = GAP;
    let head = widgets::strip(ui, 26.0);
    let scope =
        if view.viewing.whole_manual { tr!(language, "manual-show-floor") } else { tr!(language, "manual-show-all") };
    let (button, toggle) = view.control(scope, Control::Manual);
    let switch = Align2::RIGHT_TOP.anchor_size(head.right_top(), vec2(84.0, head.height()));
    Line::bold(tr!(language, "manual"), 12.0)
        .color(theme::DIM)
        .within(head.width() - 94.0)
        .left(ui.painter(), head.left_center() + vec2(4.0, 0.0));
    let mut asked = button.text_size(13.0).at(ui, switch).clicked().then_some(toggle);

    let packs = monster_card::listed(view);
    if packs.is_empty() {
        Line::dim(tr!(language, "manual-empty"), 14.0)
            .within(head.width())
            .centre(ui.painter(), head.center() + vec2(0.0, 70.0));
    }
    let pointed = pointed.and_then(|cell| view.game.state().kind_id_at(tower, cell));
    let extra = packs.iter().map(|pack| 18.0 * (monster_card::rows_below(pack) - 1) as f32).fold(0.0, f32::max);
    let height = ((ui.available_height() + GAP) / packs.len().max(1) as f32 - GAP - 0.1)
        .floor()
        .clamp(SHORTEST_CARD + extra, TALLEST_CARD + extra);
    egui::ScrollArea::vertical().id_salt("manual").auto_shrink(false).show_rows(ui, height, packs.len(), |ui, rows| {
        for pack in &packs[rows] {
            let rect = widgets::strip(ui, height);
            if widgets::tile(ui, rect, &tower.kind(pack.kind).describe(language), pointed == Some(pack.kind)).clicked()
                && !view.is_replay
            {
                asked = Some(stack::open(MonsterPage(Some(pack.kind))));
            }
            monster_card::paint(ui.painter(), rect.shrink2(vec2(9.0, 0.0)), view, *pack);
        }
    });
    asked
}
