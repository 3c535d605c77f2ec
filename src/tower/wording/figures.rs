//! Amounts and changes in words.

use fluent_bundle::FluentArgs;

use crate::text::{Argument, Language, printable};
use crate::tower::definition::{Gain, Good, KeyColor, Resources, Status, Tool, Tower};
use crate::tr;

pub fn gain(language: Language, gain: Gain) -> String {
    gains(language, &gain.into())
}

/// As in "+2 ATK, +1 blue key".
pub(super) fn gains(language: Language, gained: &Resources) -> String {
    changes(language, &Resources::default(), gained)
}

/// Each figure that differs, as in "−160 HP, +2 gold".
pub fn changes(language: Language, before: &Resources, after: &Resources) -> String {
    let changed = Good::all().filter(|&good| before[good] != after[good]).map(|good| {
        format!("{} {}", signed(before[good], after[good]), unit(language, good, before[good].abs_diff(after[good])))
    });
    list(language, changed)
}

/// As in "30 gold, 1 blue key".
pub fn amounts(language: Language, resources: Resources) -> String {
    list(language, resources.goods().map(|(good, amount)| format!("{amount} {}", unit(language, good, amount))))
}

pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&tr!(language, "list-separator"))
}

/// What players call a floor: its label, or else its number.
pub fn floor_label(tower: &Tower, floor: u16) -> String {
    let label = tower.floor_entry(floor).and_then(|entry| entry.label.as_deref());
    match label.map(str::trim).filter(|label| !label.is_empty()) {
        Some(label) => printable(label),
        None => (usize::from(floor) + 1).to_string(),
    }
}

/// As a heading: "Floor 3" or "Floor B1", but a label that is a place's name stands alone.
pub fn floor_title(language: Language, tower: &Tower, floor: u16) -> String {
    let label = floor_label(tower, floor);
    let is_like_a_number = label.is_ascii() && label.chars().filter(char::is_ascii_alphabetic).count() <= 2;
    if is_like_a_number { tr!(language, "floor-number", floor = label) } else { label }
}

/// The step from one figure to another, with its sign.
pub fn signed(before: u64, after: u64) -> String {
    let sign = if after < before { '−' } else { '+' };
    format!("{sign}{}", before.abs_diff(after))
}

pub fn loss(loss: u64) -> String {
    if loss == 0 { "0".into() } else { signed(loss, 0) }
}

/// As in "saves 40" or "costs 9 more".
pub fn saving(language: Language, hp: i128) -> String {
    let amount = u64::try_from(hp.abs()).unwrap_or(u64::MAX);
    if hp < 0 { tr!(language, "costs-more", hp = amount) } else { tr!(language, "saves-some", hp = amount) }
}

pub fn unit(language: Language, good: Good, count: u64) -> String {
    match good {
        Good::Hp => tr!(language, "unit-hp"),
        Good::Atk => tr!(language, "unit-atk"),
        Good::Def => tr!(language, "unit-def"),
        Good::Mdef => tr!(language, "unit-mdef"),
        Good::Gold => tr!(language, "unit-gold"),
        Good::Key(color) => tr!(language, "unit-keys", color = color_id(color), count = count),
        Good::Tool(tool) => tool_message(language, "unit", tool, Some(&variable("count", &count))),
    }
}

/// One of a tool's own messages: `prefix`, a hyphen, and the tool's id.
pub(super) fn tool_message(language: Language, prefix: &str, tool: Tool, variables: Option<&FluentArgs>) -> String {
    language.format(&format!("{prefix}-{}", tool.data().id), variables)
}

pub(super) fn variable(name: &'static str, value: &(impl Argument + ?Sized)) -> FluentArgs<'static> {
    FluentArgs::from_iter([(name, value.to_fluent())])
}

pub(super) fn color_id(color: KeyColor) -> &'static str {
    ["yellow", "blue", "red"][color as usize]
}

pub(super) fn status_id(status: Status) -> &'static str {
    match status {
        Status::Poisoned => "poisoned",
        Status::Weakened => "weakened",
        Status::Cursed => "cursed",
    }
}
