//! The `steps` of the commands that move something.

use serde_json::Value;

use super::term::to_number;
use super::translator::elements;

/// More than any map is wide.
const MAX_COUNT: f64 = 1000.0;

pub(super) enum Step {
    Toward {
        down: i64,
        right: i64,
        facing: &'static str,
    },
    /// Backward if it is negative.
    Forward(i64),
}

impl Step {
    /// In cells.
    pub(super) fn length(self) -> i64 {
        match self {
            Self::Toward { down, right, .. } => down.abs().max(right.abs()),
            Self::Forward(count) => count.abs(),
        }
    }
}

/// Each is `"up"`, `"up:2"` or, before version 2.6, `{ direction: "up", value: 2 }`.
pub(super) fn steps(list: &Value) -> impl Iterator<Item = Step> {
    elements(list).iter().filter_map(|step| {
        let (name, count) = match step.as_str() {
            Some(text) => {
                text.split_once(':').map_or((text, 1.0), |(name, count)| (name, count.parse().unwrap_or(1.0)))
            }
            None => (step["direction"].as_str()?, step.get("value").map_or(1.0, to_number)),
        };
        let count = count.clamp(0.0, MAX_COUNT) as i64;
        let toward = |down, right, facing| Some(Step::Toward { down: down * count, right: right * count, facing });
        match name {
            "up" => toward(-1, 0, "up"),
            "down" => toward(1, 0, "down"),
            "left" => toward(0, -1, "left"),
            "right" => toward(0, 1, "right"),
            "leftup" => toward(-1, -1, "left"),
            "leftdown" => toward(1, -1, "left"),
            "rightup" => toward(-1, 1, "right"),
            "rightdown" => toward(1, 1, "right"),
            "forward" => Some(Step::Forward(count)),
            "backward" => Some(Step::Forward(-count)),
            _ => None,
        }
    })
}
