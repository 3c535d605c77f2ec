//! What the hero carries, and what the player can do with each item.

use super::aiming::TakeAim;
use super::controls::Control;
use super::game::Aim;
use super::walking::Act;
use crate::app::shell::dialogs::stack::CloseAllDialogs;
use crate::app::shell::requests::Request;
use crate::text::{Describe, Language};
use crate::tower::definition::{KindId, Power, Tower};
use crate::tower::history::Game;
use crate::tower::rules::{self, Action};
use crate::tower::wording;
use crate::tr;

#[derive(Clone, Copy)]
pub struct Item {
    pub kind: KindId,
    /// Apart from any that he wears.
    pub held: u64,
    pub is_worn: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Fly,
    Use,
    Equip,
    Unequip,
}

/// An item keeps its place in the list when it is put on or taken off.
pub fn listed(game: &Game) -> Vec<Item> {
    let tower = game.tower();
    let worn = game.state().worn(tower);
    let mut items = Vec::new();
    for &id in tower.carried_kinds() {
        let kind = tower.kind(id);
        let item = Item { kind: id, held: game.state().held(kind.symbol), is_worn: worn.contains(&Some(id)) };
        let is_unlisted = kind.carried.as_ref().is_some_and(|carried| carried.unlisted);
        if (item.held > 0 || item.is_worn) && !is_unlisted {
            items.push(item);
        }
    }
    items
}

impl Item {
    /// The most usual comes first.
    pub fn verbs(self, game: &Game) -> Vec<Verb> {
        let tower = game.tower();
        let mut verbs = Vec::new();
        let Some(carried) = &tower.kind(self.kind).carried else { return verbs };
        let is_equipment = carried.slot.is_some();
        if carried.powers.contains(&Power::Flight) && (self.is_worn || !is_equipment) {
            verbs.push(Verb::Fly);
        }
        if self.held > 0 && rules::has_use(tower, game.state(), self.kind) {
            verbs.push(Verb::Use);
        }
        if self.held > 0 && is_equipment {
            verbs.push(Verb::Equip);
        }
        if self.is_worn {
            verbs.push(Verb::Unequip);
        }
        verbs
    }

    pub fn about(self, language: Language, game: &Game) -> Option<String> {
        wording::effect_of(language, game.tower(), game.state(), self.kind, game.state().pos.floor)
    }
}

impl Verb {
    /// Changing equipment leaves the inventory open.
    pub fn request(self, tower: &Tower, item: KindId) -> Request {
        let kind = tower.kind(item);
        let is_aimed = kind.carried.as_ref().is_some_and(|carried| carried.aimed);
        match self {
            Self::Fly => Request::from(CloseAllDialogs).then(Control::Fly.request()),
            Self::Use if is_aimed => Request::from(CloseAllDialogs).then(TakeAim(Aim::Item(item))),
            Self::Use => Request::from(CloseAllDialogs).then(Act(Action::UseItem(kind.symbol, None))),
            Self::Equip => Act(Action::Equip(kind.symbol)).into(),
            Self::Unequip => Act(Action::Unequip(kind.symbol)).into(),
        }
    }
}

impl Describe for Verb {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Fly => tr!(language, "fly"),
            Self::Use => tr!(language, "item-use"),
            Self::Equip => tr!(language, "item-equip"),
            Self::Unequip => tr!(language, "item-unequip"),
        }
    }
}
