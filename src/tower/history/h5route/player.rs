//! Turns the original game's actions into ours, which depends on the state that each meets.

use std::collections::BTreeMap;

use super::recording::{Entry, Token};
use crate::tower::definition::{Direction, Origin, Status, Symbol};
use crate::tower::history::{Game, UndoGroup};
use crate::tower::rules::{self, Action, Question};

/// Key codes, each with the items of which it uses the first that can be used.
const ITEM_KEYS: [(i64, &[&str]); 6] = [
    (49, &["pickaxe"]),
    (50, &["bomb", "hammer"]),
    (51, &["centerFly"]),
    (
        52,
        &[
            "icePickaxe",
            FROST_CHARM,
            "snow",
            "earthquake",
            "upFly",
            "downFly",
            "jumpShoes",
            "lifeWand",
            "poisonWine",
            "weakWine",
            "curseWine",
            "superWine",
        ],
    ),
    (70, &["skill1"]),
    (87, &["skill1"]),
];
/// The original game counts it as usable even with no lava ahead.
const FROST_CHARM: &str = "freezeBadge";
/// In which the hero looks for an item, after the way that he faces.
const REACH_ORDER: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// A choice's number has the time that was left in its hundreds.
const TIME_UNIT: i64 = 100;
/// A question that comes back whatever is answered must not hold a replay for ever.
const MAX_UNANSWERED: usize = 20;

/// The original game could not have recorded this action here, or we have nothing like it.
struct OffTheRails;

type Outcome = Result<(), OffTheRails>;

pub struct Player<'a> {
    pub game: Game,
    pub refused: usize,
    origin: &'a Origin,
    /// What was worn in each slot, by the number under which it was saved.
    outfits: BTreeMap<i64, Vec<Option<Symbol>>>,
}

impl<'a> Player<'a> {
    pub fn new(game: Game, origin: &'a Origin) -> Self {
        Self { game, refused: 0, origin, outfits: BTreeMap::new() }
    }

    pub fn choose_difficulty(&mut self, name: &str) {
        if !self.origin.difficulties.is_empty() {
            let index = self.origin.difficulties.iter().position(|known| known == name).unwrap_or(0);
            self.attempt(Action::Choose(index as u8));
        }
    }

    /// Fails with the index of the action at which it stopped.
    pub fn play(&mut self, entries: &[Entry]) -> Result<(), usize> {
        for (index, entry) in entries.iter().enumerate() {
            if self.game.state().won {
                break;
            }
            if self.game.state().is_defeated() {
                return Err(index);
            }
            let previous = index.checked_sub(1).map(|index| &entries[index].token);
            let next = entries.get(index + 1).map(|entry| &entry.token);
            self.act(&entry.token, previous, next).map_err(|OffTheRails| index)?;
        }
        Ok(())
    }

    fn succeeds(&mut self, action: Action) -> bool {
        self.game.play(action, UndoGroup::Single).is_ok_and(|met| met.is_move())
    }

    /// For an action that the original game records even when it does nothing.
    fn attempt(&mut self, action: Action) {
        if !self.succeeds(action) {
            self.refused += 1;
        }
    }

    fn require(&mut self, action: Action) -> Outcome {
        if self.succeeds(action) { Ok(()) } else { Err(OffTheRails) }
    }

    fn question(&self) -> Option<Question> {
        rules::question(self.game.tower(), self.game.state())
    }

    fn act(&mut self, token: &Token, previous: Option<&Token>, next: Option<&Token>) -> Outcome {
        let is_answer = matches!(token, Token::Choice(_) | Token::NoChoice | Token::Input(_) | Token::Unasked);
        let is_old_shop = matches!(token, Token::Shop { purchases: Some(_), .. });
        if !is_answer && !is_old_shop {
            self.dismiss_questions()?;
        }
        match token {
            Token::Step(direction) => self.step(*direction, next),
            Token::Pass | Token::Unasked => {}
            Token::Turn(direction) => self.face(direction.unwrap_or(clockwise(self.game.state().facing))),
            Token::Item(name) => self.use_item(name)?,
            Token::Key(code) => self.press(*code)?,
            Token::TakeItemBeside => self.take_item_beside(),
            Token::Fly(id) => self.fly(id)?,
            Token::Dash { x, y } => self.dash(*x, *y, previous, next)?,
            Token::Choice(number) => self.choose(*number)?,
            Token::NoChoice => self.dismiss_question()?,
            Token::Input(number) => self.answer(*number)?,
            Token::Shop { id, purchases } => self.shop(id, purchases.as_deref())?,
            Token::Equip(name) => self.attempt(Action::Equip(self.held(name).ok_or(OffTheRails)?)),
            Token::Unequip(slot) => self.unequip(*slot),
            Token::SaveEquipment(number) => {
                self.outfits.insert(*number, self.worn());
            }
            Token::LoadEquipment(number) => self.load_equipment(*number),
            Token::Unknown => return Err(OffTheRails),
        }
        Ok(())
    }

    fn face(&mut self, direction: Direction) {
        if self.game.state().facing != direction {
            self.succeeds(Action::Turn(direction));
        }
    }

    fn step(&mut self, direction: Direction, next: Option<&Token>) {
        if next == Some(&Token::Pass) && self.succeeds(Action::Cross(direction)) {
            return;
        }
        if !self.succeeds(Action::Move(direction)) {
            self.refused += 1;
            self.face(direction);
        }
    }

    fn dash(&mut self, x: i64, y: i64, previous: Option<&Token>, next: Option<&Token>) -> Outcome {
        // The original game goes straight to the last of several, unless the steps cost HP.
        if matches!(next, Some(Token::Dash { .. })) && !self.game.state().has_status(Status::Poisoned) {
            return Ok(());
        }
        let row = u8::try_from(y).map_err(|_| OffTheRails)?;
        let col = u8::try_from(x).map_err(|_| OffTheRails)?;
        let mut facing = self.game.state().facing;
        if let Some(&Token::Step(direction)) = previous {
            facing = direction;
        }
        let at = self.game.state().pos;
        if (at.row, at.col) != (row, col) {
            self.require(Action::Dash { row, col })?;
        }
        self.face(facing);
        Ok(())
    }

    fn take_item_beside(&mut self) {
        let facing = self.game.state().facing;
        for direction in [facing].into_iter().chain(REACH_ORDER) {
            if self.succeeds(Action::Reach(direction)) {
                return;
            }
        }
        self.refused += 1;
    }

    /// The kind of an item's number or id, if the hero has one.
    fn held(&self, name: &str) -> Option<Symbol> {
        let kind = self.origin.items.get(name).copied().or_else(|| name.parse().ok())?;
        Some(kind).filter(|&kind| self.game.state().held(kind) > 0)
    }

    fn use_item(&mut self, name: &str) -> Outcome {
        let kind = self.held(name).ok_or(OffTheRails)?;
        self.attempt(Action::UseItem(kind, None));
        Ok(())
    }

    fn press(&mut self, code: i64) -> Outcome {
        let (_, ids) = ITEM_KEYS.into_iter().find(|&(known, _)| known == code).ok_or(OffTheRails)?;
        for &id in ids {
            let Some(kind) = self.held(id) else { continue };
            if self.succeeds(Action::UseItem(kind, None)) {
                return Ok(());
            }
            if id == FROST_CHARM {
                break;
            }
        }
        self.refused += 1;
        Ok(())
    }

    fn fly(&mut self, id: &str) -> Outcome {
        let floors = &self.game.tower().blueprint().manifest.floors;
        let (&number, _) = floors.iter().find(|(_, floor)| floor.id.as_deref() == Some(id)).ok_or(OffTheRails)?;
        self.require(Action::Fly(number as u16 - 1))
    }

    /// An answer that nothing asks for is passed over, as in the original game.
    fn choose(&mut self, number: i64) -> Outcome {
        if self.question().is_some_and(|question| question.choices.is_empty()) {
            self.dismiss_question()?;
        }
        let Some(question) = self.question() else {
            self.refused += 1;
            return Ok(());
        };
        let mut index = number % TIME_UNIT;
        if index > TIME_UNIT / 2 {
            index -= TIME_UNIT;
        }
        if index < 0 {
            index += question.choices.len() as i64;
        }
        let index = u8::try_from(index).ok().filter(|&index| usize::from(index) < question.choices.len());
        // A shop records a ware that the hero cannot pay for.
        self.attempt(Action::Choose(index.ok_or(OffTheRails)?));
        Ok(())
    }

    fn answer(&mut self, number: i64) -> Outcome {
        if !self.question().is_some_and(|question| question.choices.is_empty()) {
            self.refused += 1;
            return Ok(());
        }
        self.require(Action::Answer(u32::try_from(number).map_err(|_| OffTheRails)?))
    }

    fn dismiss_question(&mut self) -> Outcome {
        let Some(question) = self.question() else { return Ok(()) };
        self.require(question.default_answer())
    }

    fn dismiss_questions(&mut self) -> Outcome {
        for _ in 0..MAX_UNANSWERED {
            if self.question().is_none() {
                return Ok(());
            }
            self.dismiss_question()?;
        }
        Err(OffTheRails)
    }

    fn shop(&mut self, id: &str, purchases: Option<&str>) -> Outcome {
        let open = Action::UseItem(*self.origin.shops.get(id).ok_or(OffTheRails)?, None);
        // Before 2.7, a visit to the seller is recorded as if the shop had been opened from the menu, and a visit
        // without a purchase is not recorded.
        if self.is_in_another_shop(open) {
            self.dismiss_question()?;
        }
        if self.question().is_none() {
            self.require(open)?;
        }
        let Some(purchases) = purchases else { return Ok(()) };
        for digit in purchases.bytes() {
            self.require(Action::Choose(digit - b'0'))?;
        }
        self.dismiss_question()
    }

    fn is_in_another_shop(&self, open: Action) -> bool {
        let Some(question) = self.question() else { return false };
        let tower = self.game.tower();
        let mut state = self.game.state().clone();
        let can_open =
            [question.default_answer(), open].into_iter().all(|action| rules::step(tower, &mut state, action).is_ok());
        can_open && rules::question(tower, &state) != Some(question)
    }

    fn worn(&self) -> Vec<Option<Symbol>> {
        let symbol_of = |id| self.game.tower().kind(id).symbol;
        self.game.state().worn(self.game.tower()).iter().map(|id| id.map(symbol_of)).collect()
    }

    fn unequip(&mut self, slot: i64) {
        match usize::try_from(slot).ok().and_then(|slot| *self.worn().get(slot)?) {
            Some(kind) => self.attempt(Action::Unequip(kind)),
            None => self.refused += 1,
        }
    }

    /// All that differs comes off before anything goes on.
    fn load_equipment(&mut self, number: i64) {
        let worn = self.worn();
        let is_owned = |&kind: &Symbol| self.game.state().held(kind) > 0 || worn.contains(&Some(kind));
        let Some(outfit) = self.outfits.get(&number).filter(|outfit| outfit.iter().flatten().all(is_owned)) else {
            self.refused += 1;
            return;
        };
        let mut taken_off = Vec::new();
        let mut put_on = Vec::new();
        for (slot, &wanted) in outfit.iter().enumerate() {
            let now = worn.get(slot).copied().flatten();
            if now != wanted {
                taken_off.extend(now.map(Action::Unequip));
                put_on.extend(wanted.map(Action::Equip));
            }
        }
        for action in taken_off.into_iter().chain(put_on) {
            self.attempt(action);
        }
    }
}

pub fn clockwise(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
