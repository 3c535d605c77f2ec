//! A project's ids as names of ours.

use sha2::{Digest, Sha256};

use crate::tower::definition::{Field, MAX_NAME_LENGTH, StandardGroup, Symbol};

const KEYWORDS: [&str; 6] = ["true", "false", "none", "and", "or", "not"];

/// The id itself where that is a name that expressions can use, and else one that no other id gets.
pub fn symbol(id: &str) -> Symbol {
    let is_reserved = KEYWORDS.contains(&id) || Field::named(id).is_some() || id.parse::<StandardGroup>().is_ok();
    let begins_with_digit = id.starts_with(|letter: char| letter.is_ascii_digit());
    if let Ok(name @ Symbol::Name(_)) = id.parse()
        && !is_reserved
        && !begins_with_digit
    {
        return name;
    }
    let letters: String = id.chars().filter(|&letter| Symbol::allows(letter)).take(MAX_NAME_LENGTH - 8).collect();
    let digest = Sha256::digest(id);
    Symbol::Name(format!("_{letters}_{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2]).into())
}

/// What expressions call the number held of an item.
pub fn item_counter(id: &str) -> Symbol {
    match id {
        "yellowKey" => own("yellow_keys"),
        "blueKey" => own("blue_keys"),
        "redKey" => own("red_keys"),
        _ => symbol(id),
    }
}

/// The variable that a flag is, or the status that it stands for.
pub fn flag_symbol(name: &str) -> Symbol {
    match name {
        "poison" => own("poisoned"),
        "weak" => own("weakened"),
        "curse" => own("cursed"),
        "hatred" => own("hatred"),
        "__atk_buff__" | "equip_atk_buff" => own("atk_factor"),
        "__def_buff__" | "equip_def_buff" => own("def_factor"),
        "__mdef_buff__" | "equip_mdef_buff" => own("mdef_factor"),
        _ => symbol(&format!("flag_{name}")),
    }
}

/// The variable that is true while a floor's switch, such as `canFlyTo`, is not as it began.
pub fn flipped_switch(floor_id: &str, switch: &str) -> Symbol {
    symbol(&format!("flipped_{floor_id}_{switch}"))
}

/// The carried kind that opens a shop from the inventory. The shop's routine has the same name.
pub fn shop_kind(id: &str) -> Symbol {
    symbol(&format!("shop_{id}"))
}

pub(super) fn common_routine(name: &str) -> Symbol {
    symbol(&format!("common_{name}"))
}

/// A name of the translator's own choosing.
pub(super) fn own(name: &str) -> Symbol {
    Symbol::Name(name.into())
}
