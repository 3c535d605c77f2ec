//! The engine's short forms in expressions, such as `status:hp`, as the calls that they stand for.

const PREFIXES: [&str; 12] = [
    "status",
    "buff",
    "item",
    "flag",
    "global",
    "switch",
    "temp",
    "enemy",
    "blockId",
    "blockNumber",
    "blockCls",
    "equip",
];

pub(super) fn expand(mut text: &str) -> String {
    let mut expanded = String::new();
    while let Some((before, after)) = text.split_once([':', '：']) {
        let prefix = PREFIXES.iter().find(|prefix| before.ends_with(**prefix));
        let length = match prefix.and_then(|prefix| Some((prefix, call(prefix, after)?))) {
            Some((prefix, (call, rest))) => {
                expanded.push_str(&before[..before.len() - prefix.len()]);
                expanded.push_str(&call);
                text.len() - rest.len()
            }
            None => {
                let length = text.len() - after.len();
                expanded.push_str(&text[..length]);
                length
            }
        };
        text = &text[length..];
    }
    expanded + text
}

/// The call, and the text after its arguments.
fn call<'a>(prefix: &str, text: &'a str) -> Option<(String, &'a str)> {
    let (name, rest) = word(text, matches!(prefix, "flag" | "global"))?;
    let call = match prefix {
        "status" => format!("core.getStatus('{name}')"),
        "buff" => format!("core.getBuff('{name}')"),
        "item" => format!("core.itemCount('{name}')"),
        "flag" => format!("core.getFlag('{name}', 0)"),
        "global" => format!("core.getGlobal('{name}', 0)"),
        "switch" => format!("core.getFlag('@switch@{name}', 0)"),
        "temp" => format!("core.getFlag('@temp@{name}', 0)"),
        "equip" => format!("core.getEquip({name})"),
        "enemy" => {
            let (field, rest) = word(rest.strip_prefix(['.', ':'])?, false)?;
            return Some((format!("core.material.enemys['{name}'].{field}"), rest));
        }
        block => {
            let (y, rest) = word(rest.strip_prefix(',')?, false)?;
            return Some((format!("core.getB{}({name}, {y})", &block[1..]), rest));
        }
    };
    Some((call, rest))
}

fn word(text: &str, is_any_script: bool) -> Option<(&str, &str)> {
    let belongs = |letter: char| letter == '_' || (letter.is_alphanumeric() && (is_any_script || letter.is_ascii()));
    let length = text.find(|letter| !belongs(letter)).unwrap_or(text.len());
    if length == 0 { None } else { Some(text.split_at(length)) }
}
