//! The difficulty screen, with the word and the arrows that unlock things on it.

use strum::VariantArray;

use super::{Difficulty, Mode};

const CHALLENGE_CODE: &str = "challenge";
const BEYOND_CODE: &str = "↑↑↓↓←←→→↓↓↓↓↓↓↓↓↓↓";
/// The letter that chooses each difficulty, in order.
const SHORTCUTS: &str = "ehib";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    pub mode: Mode,
    has_beyond: bool,
    typed: String,
}

impl Lobby {
    pub fn offered(&self) -> &'static [Difficulty] {
        if self.has_beyond { Difficulty::VARIANTS } else { &[Difficulty::Easy, Difficulty::Hard, Difficulty::Insane] }
    }

    /// A letter, or an arrow as its character.
    pub fn press(&mut self, key: char) {
        let key = key.to_ascii_lowercase();
        if self.typed.len() > BEYOND_CODE.len() {
            self.typed.remove(0);
        }
        self.typed.push(key);
        if self.mode.is_challenge && self.typed.ends_with(BEYOND_CODE) {
            self.has_beyond = true;
            self.mode.difficulty = Difficulty::Beyond;
        } else if let Some(difficulty) = self.difficulty_for(key) {
            self.mode.difficulty = difficulty;
        }
    }

    fn difficulty_for(&self, key: char) -> Option<Difficulty> {
        let offered = self.offered();
        let current = self.mode.difficulty as usize;
        let index = match key {
            '↑' | '←' => (current + offered.len() - 1) % offered.len(),
            '↓' | '→' => (current + 1) % offered.len(),
            letter => {
                // The letters of the code choose nothing.
                if self.is_typing_challenge_code() {
                    return None;
                }
                SHORTCUTS.find(letter)?
            }
        };
        offered.get(index).copied()
    }

    fn is_typing_challenge_code(&self) -> bool {
        (2..=CHALLENGE_CODE.len()).any(|length| self.typed.ends_with(&CHALLENGE_CODE[..length]))
    }

    /// The game to begin, unless this ends the code that turns challenge mode on.
    pub fn confirm(&mut self) -> Option<Mode> {
        let typed = std::mem::take(&mut self.typed);
        if typed.ends_with(CHALLENGE_CODE) {
            self.mode.is_challenge = true;
            return None;
        }
        Some(self.begin(self.mode.difficulty))
    }

    /// Challenge mode and Beyond last for one game.
    pub fn begin(&mut self, difficulty: Difficulty) -> Mode {
        self.mode.difficulty = difficulty;
        let mode = self.mode;
        self.switch_off();
        mode
    }

    /// Returns whether challenge mode was on.
    pub fn switch_off(&mut self) -> bool {
        let Mode { difficulty, is_challenge } = std::mem::take(self).mode;
        self.mode.difficulty = if difficulty == Difficulty::Beyond { Difficulty::Insane } else { difficulty };
        is_challenge
    }
}
