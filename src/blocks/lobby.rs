//! The difficulty screen, with the word and the arrows that unlock things on it.

use strum::VariantArray;

use super::{Difficulty, Mode};

const CHALLENGE: &str = "challenge";
const BEYOND: &str = "↑↑↓↓←←→→↓↓↓↓↓↓↓↓↓↓";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    pub mode: Mode,
    has_beyond: bool,
    typed: String,
}

impl Lobby {
    pub fn offered(&self) -> &'static [Difficulty] {
        &Difficulty::VARIANTS[..if self.has_beyond { 4 } else { 3 }]
    }

    /// A letter, or an arrow as its character.
    pub fn press(&mut self, key: char) {
        let (key, at, count) = (key.to_ascii_lowercase(), self.mode.difficulty as usize, self.offered().len());
        if self.typed.len() > BEYOND.len() {
            self.typed.remove(0);
        }
        self.typed.push(key);
        let chosen = match key {
            _ if self.mode.is_challenge && self.typed.ends_with(BEYOND) => {
                self.has_beyond = true;
                Some(Difficulty::Beyond as usize)
            }
            '↑' | '←' => Some((at + count - 1) % count),
            '↓' | '→' => Some((at + 1) % count),
            // The letters of the word choose nothing.
            _ if (2..=CHALLENGE.len()).any(|length| self.typed.ends_with(&CHALLENGE[..length])) => None,
            _ => "ehib".find(key),
        };
        self.mode.difficulty =
            chosen.and_then(|index| self.offered().get(index).copied()).unwrap_or(self.mode.difficulty);
    }

    /// The game to begin, unless this ends the word that turns challenge mode on.
    pub fn confirm(&mut self) -> Option<Mode> {
        let is_unlocking = std::mem::take(&mut self.typed).ends_with(CHALLENGE);
        self.mode.is_challenge |= is_unlocking;
        (!is_unlocking).then(|| self.begin(self.mode.difficulty))
    }

    /// Challenge mode and Beyond last for one game.
    pub fn begin(&mut self, difficulty: Difficulty) -> Mode {
        self.mode.difficulty = difficulty;
        let mode = self.mode;
        self.switch_off();
        mode
    }

    /// Gives whether challenge mode was on.
    pub fn switch_off(&mut self) -> bool {
        let Mode { difficulty, is_challenge } = std::mem::take(self).mode;
        self.mode.difficulty = if difficulty == Difficulty::Beyond { Difficulty::Insane } else { difficulty };
        is_challenge
    }
}
