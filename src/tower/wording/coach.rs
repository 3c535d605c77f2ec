//! The coach's findings in words.

use super::{loss, move_name, name_of, place_in, refusal, saving};
use crate::text::Language;
use crate::tower::coach::{Fall, Forecast, Outlook, Price, Rescue, Value, WhyLeft};
use crate::tower::definition::{Pos, Tower};
use crate::tower::records::Medal;
use crate::tower::rules::Encounter;
use crate::tower::solver::{Shortfall, Status};
use crate::tr;

/// Why the solver has no next decision to give.
pub fn no_hint(language: Language, tower: &Tower, status: Status) -> String {
    match status {
        Status::Unknown if tower.has_chance() => tr!(language, "no-claims"),
        Status::Optimal | Status::Winnable => tr!(language, "refused-won"),
        Status::Unwinnable => tr!(language, "hint-lost"),
        Status::Unknown => tr!(language, "hint-unknown"),
    }
}

/// The move that a rescue takes back.
pub fn blame(language: Language, tower: &Tower, rescue: &Rescue) -> String {
    let name = move_name(language, tower, &rescue.undone);
    let place = place_in(language, tower, rescue.undone.at());
    if rescue.is_certain {
        tr!(language, "blame-certain", name = name, place = place)
    } else {
        tr!(language, "blame-uncertain", name = name, place = place)
    }
}

pub fn medal(language: Language, medal: Medal) -> String {
    match medal {
        Medal::Gold => tr!(language, "medal-gold"),
        Medal::Silver => tr!(language, "medal-silver"),
        Medal::Bronze => tr!(language, "medal-bronze"),
    }
}

pub fn forecast(language: Language, Forecast { hp, is_proved }: Forecast) -> String {
    if is_proved { tr!(language, "forecast-proved", hp = hp) } else { tr!(language, "forecast-known", hp = hp) }
}

/// As in "−240 HP: Bat (floor 2, row 3, column 4)".
pub fn fall(language: Language, tower: &Tower, fall: &Fall) -> String {
    tr!(language, "met-item", name = fall_cost(language, fall), gain = move_at(language, tower, &fall.met))
}

/// For a fall that has just happened, so that its place needs no telling.
pub fn recent_fall(language: Language, tower: &Tower, fall: &Fall) -> String {
    let is_loot = matches!(fall.met, Encounter::Pickup(_)) && !fall.met.is_decision();
    let cause = if is_loot { tr!(language, "loot-too-soon") } else { move_name(language, tower, &fall.met) };
    tr!(language, "met-item", name = fall_cost(language, fall), gain = cause)
}

pub fn move_at(language: Language, tower: &Tower, met: &Encounter) -> String {
    tr!(language, "move-at", name = move_name(language, tower, met), place = place_in(language, tower, met.at()))
}

pub fn fall_cost(language: Language, fall: &Fall) -> String {
    match fall.after {
        0 if fall.is_certain => tr!(language, "fall-lost"),
        0 => tr!(language, "fall-unsure"),
        _ => tr!(language, "fall-hp", loss = loss(fall.cost())),
    }
}

/// What goes under the list of the costliest decisions.
pub fn review_remark(language: Language, outlook: &Outlook) -> String {
    if !outlook.is_final {
        tr!(language, "thinking")
    } else if !outlook.falls.is_empty() {
        tr!(language, "blunders-note")
    } else if outlook.has_doubts() {
        tr!(language, "lamp-no-rescue")
    } else {
        tr!(language, "no-blunders")
    }
}

pub fn price(language: Language, price: Price) -> String {
    match price {
        Price::Finish { forecast: finish, cost: 0 } => {
            tr!(language, "price-none", forecast = forecast(language, finish))
        }
        Price::Finish { forecast: finish, cost } => {
            tr!(language, "price-some", hp = cost, forecast = forecast(language, finish))
        }
        Price::Lost => tr!(language, "price-lost"),
        Price::NoWinKnown => tr!(language, "price-unsure"),
    }
}

/// Where the plan that comes nearest to a win fails.
pub fn failure(language: Language, tower: &Tower, shortfall: Shortfall, place: impl Fn(Pos) -> String) -> String {
    let why = match shortfall.refusal {
        Some(refused) => refusal(language, tower, refused),
        None => tr!(language, "solve-no-way"),
    };
    match shortfall.at {
        Some(at) => tr!(language, "solve-fails-at", place = place(at), why = why),
        None => tr!(language, "solve-fails", why = why),
    }
}

/// Where a game in progress is lost, and by how much.
pub fn shortfall(language: Language, tower: &Tower, shortfall: Shortfall) -> Vec<String> {
    let mut sentences = vec![failure(language, tower, shortfall, |at| place_in(language, tower, at))];
    sentences.extend(shortfall.hp.map(|hp| tr!(language, "short-by", hp = hp)));
    sentences
}

/// Why Collect has left so many pieces of loot.
pub fn left_loot(language: Language, tower: &Tower, count: usize, why: WhyLeft) -> String {
    match why {
        WhyLeft::Punished(foe) => tr!(language, "left-punished", count = count, name = name_of(language, tower, foe)),
        WhyLeft::Overflows => tr!(language, "left-overflows", count = count),
    }
}

impl Value {
    pub fn words(&self, language: Language) -> String {
        let saved = saving(language, self.saving.hp);
        if self.is_on_route {
            tr!(language, "worth-on-route", saving = saved)
        } else {
            tr!(language, "preview-saves", saving = saved)
        }
    }

    /// `None` if it makes no fight possible.
    pub fn unlocking_words(&self, language: Language) -> Option<String> {
        let count = Some(self.saving.newly_beatable).filter(|&count| count > 0)?;
        Some(if self.is_on_route {
            tr!(language, "worth-needed", count = count)
        } else {
            tr!(language, "preview-unlocks", count = count)
        })
    }
}
