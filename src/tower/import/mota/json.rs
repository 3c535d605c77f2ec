//! Reads a project's values as loosely as JavaScript does.

use serde_json::Value;

use super::events;
use crate::tower::definition::{Direction, Figure, MAX_FIGURE, Percent, Skipped};
use crate::tr;

pub fn is_true(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(_) | Value::Object(_) => true,
    }
}

/// A number, or a text that is one.
pub fn number(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}

/// As `value || fallback`.
pub fn number_or(value: &Value, fallback: f64) -> f64 {
    number(value).filter(|&number| number != 0.0).unwrap_or(fallback)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

pub fn direction(value: &Value) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| direction.word() == text(value))
}

pub fn directions(value: &Value) -> Vec<Direction> {
    let named: Vec<_> = list(value).iter().filter_map(direction).collect();
    Direction::ALL.into_iter().filter(|direction| named.contains(direction)).collect()
}

/// Brings numbers within our limits, and remembers whether that changed any.
#[derive(Default)]
pub struct Limits {
    pub were_passed: bool,
}

impl Limits {
    pub fn within(&mut self, number: f64, least: f64, most: f64) -> f64 {
        self.were_passed |= !(least..=most).contains(&number);
        number.clamp(least, most)
    }

    pub fn figure<const MIN: u64, const MAX: u64>(&mut self, number: f64) -> Figure<MIN, MAX> {
        self.were_passed |= number.fract() != 0.0;
        Figure(self.within(number, MIN as f64, MAX as f64) as u64)
    }

    /// 0 if it is missing.
    pub fn figure_of(&mut self, value: &Value) -> Figure {
        self.figure(number_or(value, 0.0))
    }

    pub fn signed(&mut self, value: &Value) -> i32 {
        let number = number_or(value, 0.0);
        self.were_passed |= number.fract() != 0.0;
        self.within(number, -(MAX_FIGURE as f64), MAX_FIGURE as f64) as i32
    }

    /// The percentage that gives back this very fraction when it is divided by 100, in as few digits as can be.
    pub fn percent<const MAX: u64>(&mut self, fraction: f64) -> Percent<MAX> {
        let product = fraction * 100.0;
        let rounded = (product * 1e6).round() / 1e6;
        let candidates = [rounded, product, product.next_up(), product.next_down()];
        let exact = candidates.into_iter().find(|percent| percent / 100.0 == fraction);
        Percent(self.within(exact.unwrap_or(product), 0.0, MAX as f64))
    }

    pub fn report(&self, place: &str, skipped: &mut Vec<Skipped>) {
        if self.were_passed {
            skipped.push(events::skipped(place, |language| tr!(language, "import-figure-changed", most = MAX_FIGURE)));
        }
    }
}
