//! Blockfall in words.

use std::time::Duration;

use crate::app::shell::notes::{Note, Tone};
use crate::blocks::penalty::{Kind, Penalty};
use crate::blocks::theme::Theme;
use crate::blocks::{Clear, Difficulty, Ending, Event, Game, Mode};
use crate::text::Language;
use crate::tr;

pub fn difficulty(language: Language, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => tr!(language, "easy"),
        Difficulty::Hard => tr!(language, "hard"),
        Difficulty::Insane => tr!(language, "insane"),
        Difficulty::Beyond => tr!(language, "beyond"),
    }
}

/// The lines of a difficulty's card.
pub fn mode_facts(language: Language, mode: Mode) -> [String; 4] {
    let penalties = match mode.difficulty {
        Difficulty::Easy => tr!(language, "penalties-easy"),
        Difficulty::Hard => tr!(language, "penalties-hard"),
        Difficulty::Insane => tr!(language, "penalties-insane"),
        Difficulty::Beyond => tr!(language, "penalties-beyond"),
    };
    [
        tr!(language, "rows-a-second", speed = rows_a_second(mode.difficulty.gravity_interval())),
        tr!(language, "points-times", times = mode.difficulty.multiplier()),
        penalties,
        if mode.allows_pause() { tr!(language, "can-pause") } else { tr!(language, "cannot-pause") },
    ]
}

pub fn penalty_name(language: Language, kind: Kind) -> String {
    match kind {
        Kind::Swap => tr!(language, "penalty-swap"),
        Kind::Erase => tr!(language, "penalty-erase"),
        Kind::Speed => tr!(language, "penalty-speed"),
        Kind::Mirror => tr!(language, "penalty-mirror"),
        Kind::Barrier => tr!(language, "penalty-barrier"),
        Kind::Flip => tr!(language, "penalty-flip"),
        Kind::Sink => tr!(language, "penalty-sink"),
        Kind::Shuffle => tr!(language, "penalty-shuffle"),
        Kind::Fine => tr!(language, "penalty-fine"),
    }
}

pub fn penalty_effect(language: Language, kind: Kind) -> String {
    match kind {
        Kind::Swap => tr!(language, "penalty-swap-does"),
        Kind::Erase => tr!(language, "penalty-erase-does"),
        Kind::Speed => tr!(language, "penalty-speed-does"),
        Kind::Mirror => tr!(language, "penalty-mirror-does"),
        Kind::Barrier => tr!(language, "penalty-barrier-does"),
        Kind::Flip => tr!(language, "penalty-flip-does"),
        Kind::Sink => tr!(language, "penalty-sink-does"),
        Kind::Shuffle => tr!(language, "penalty-shuffle-does"),
        Kind::Fine => tr!(language, "penalty-fine-does"),
    }
}

pub fn theme_name(language: Language, theme: &Theme) -> String {
    if theme.title.is_empty() { tr!(language, "theme-imported") } else { theme.title.clone() }
}

pub fn factor(percent: u32) -> String {
    format!("×{}.{:02}", percent / 100, percent % 100)
}

pub fn rows_a_second(interval: Duration) -> String {
    crate::text::number(interval.as_secs_f64().recip())
}

/// A heading and a line under it.
pub struct Announcement {
    pub heading: Note,
    pub detail: Note,
}

pub fn announcement(event: &Event) -> Option<Announcement> {
    match *event {
        Event::Cleared(Clear { rows, points, empties_field }, _) => Some(Announcement {
            heading: Note::good(move |_| format!("+{points}")),
            detail: Note::new(Tone::Plain, move |language| {
                if empties_field { tr!(language, "field-emptied") } else { tr!(language, "rows-cleared", rows = rows) }
            }),
        }),
        Event::Penalised(penalty, ref change, bonus) => {
            let cells = change.removed.len();
            let detail = move |language: Language| match penalty {
                Penalty::Erase if bonus > 0 => tr!(language, "erased-all", points = bonus),
                Penalty::Erase => tr!(language, "erased", cells = cells),
                Penalty::Speed(speed) => {
                    tr!(language, "speed-for", factor = factor(speed.percent), seconds = speed.lasts.as_secs())
                }
                Penalty::Fine(points) => tr!(language, "fined", points = points),
                Penalty::Swap
                | Penalty::Mirror
                | Penalty::Barrier
                | Penalty::Flip
                | Penalty::Sink(..)
                | Penalty::Shuffle => penalty_effect(language, penalty.into()),
            };
            Some(Announcement {
                heading: Note::new(Tone::Failure, move |language| penalty_name(language, penalty.into())),
                detail: Note::new(Tone::Plain, detail),
            })
        }
        Event::ChallengeWon => Some(Announcement {
            heading: Note::good(|language| tr!(language, "challenge-won")),
            detail: Note::new(Tone::Plain, |language| tr!(language, "play-on")),
        }),
        Event::Shifted | Event::Rotated | Event::Held | Event::Locked(_) | Event::Ended(_) => None,
    }
}

/// The heading of a game's result.
pub fn outcome(language: Language, game: &Game, ending: Ending) -> (String, Tone) {
    if game.has_won {
        (tr!(language, "challenge-won"), Tone::Good)
    } else if game.mode.is_challenge {
        (tr!(language, "challenge-failed"), Tone::Failure)
    } else if ending == Ending::Abandoned {
        (tr!(language, "abandoned"), Tone::Refusal)
    } else {
        (tr!(language, "game-over"), Tone::Failure)
    }
}

pub fn ending_reason(language: Language, ending: Ending) -> String {
    match ending {
        Ending::NoRoom => tr!(language, "no-room"),
        Ending::TooManyPenalties => tr!(language, "too-many-penalties"),
        Ending::FieldEmptied => tr!(language, "field-emptied"),
        Ending::Abandoned => tr!(language, "you-gave-up"),
    }
}

/// Two lines, chosen by any number.
pub fn greeting(language: Language, seed: u64) -> Vec<String> {
    let all = tr!(language, "greetings");
    let line = all.lines().nth(seed as usize % all.lines().count()).unwrap_or_default();
    line.split(" / ").map(str::to_owned).collect()
}
