//! Amounts and changes in words.

use crate::text::Language;
use crate::tower::definition::{Gain, Good, KeyColor, Resources, Tool};
use crate::tr;

pub fn gain(language: Language, gain: Gain) -> String {
    changes(language, &Resources::default(), &gain.into())
}

/// Each figure that differs, as in "−160 HP, +2 gold".
pub fn changes(language: Language, before: &Resources, after: &Resources) -> String {
    let changed = Good::all().filter(|&good| before[good] != after[good]).map(|good| {
        format!("{} {}", signed(before[good], after[good]), unit(language, good, before[good].abs_diff(after[good])))
    });
    list(language, changed)
}

/// As in "30 gold, 1 blue key".
pub fn amounts(language: Language, heap: Resources) -> String {
    list(language, heap.goods().map(|(good, amount)| format!("{amount} {}", unit(language, good, amount))))
}

pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&tr!(language, "list-separator"))
}

/// The step from one figure to another, with its sign.
pub fn signed(before: u64, after: u64) -> String {
    format!("{}{}", if after < before { '−' } else { '+' }, before.abs_diff(after))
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
        Good::Gold => tr!(language, "unit-gold"),
        Good::Key(color) => tr!(language, "unit-keys", color = color_id(color), count = count),
        Good::Tool(Tool::Pickaxe) => tr!(language, "unit-pickaxes", count = count),
        Good::Tool(Tool::Bomb) => tr!(language, "unit-bombs", count = count),
        Good::Tool(Tool::HolyWater) => tr!(language, "unit-holy-water"),
    }
}

pub(super) fn color_id(color: KeyColor) -> &'static str {
    ["yellow", "blue", "red"][color as usize]
}
