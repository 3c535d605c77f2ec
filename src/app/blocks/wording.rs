//! Blockfall in words.

use crate::app::shell::notes::{Note, Tone};
use crate::blocks::penalty::{Kind, Penalty};
use crate::blocks::theme::Theme;
use crate::blocks::{Clear, Difficulty, Ending, Event, Game};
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

/// Its name, and what it does.
pub fn penalty(language: Language, kind: Kind) -> [String; 2] {
    match kind {
        Kind::Swap => [tr!(language, "penalty-swap"), tr!(language, "penalty-swap-does")],
        Kind::Erase => [tr!(language, "penalty-erase"), tr!(language, "penalty-erase-does")],
        Kind::Speed => [tr!(language, "penalty-speed"), tr!(language, "penalty-speed-does")],
        Kind::Mirror => [tr!(language, "penalty-mirror"), tr!(language, "penalty-mirror-does")],
        Kind::Barrier => [tr!(language, "penalty-barrier"), tr!(language, "penalty-barrier-does")],
        Kind::Flip => [tr!(language, "penalty-flip"), tr!(language, "penalty-flip-does")],
        Kind::Sink => [tr!(language, "penalty-sink"), tr!(language, "penalty-sink-does")],
        Kind::Shuffle => [tr!(language, "penalty-shuffle"), tr!(language, "penalty-shuffle-does")],
        Kind::Fine => [tr!(language, "penalty-fine"), tr!(language, "penalty-fine-does")],
    }
}

pub fn theme_name(language: Language, theme: &Theme) -> String {
    if theme.title.is_empty() { tr!(language, "theme-imported") } else { theme.title.clone() }
}

pub fn factor(percent: u32) -> String {
    format!("×{}.{:02}", percent / 100, percent % 100)
}

pub fn rows_a_second(interval: std::time::Duration) -> String {
    crate::text::number(interval.as_secs_f64().recip())
}

/// A heading and a line under it.
pub fn announcement(event: &Event) -> Option<[Note; 2]> {
    Some(match *event {
        Event::Cleared(Clear { rows, points, empties_field }, _) => [
            Note::new(Tone::Good, move |_| format!("+{points}")),
            Note::new(Tone::Plain, move |language| match empties_field {
                true => tr!(language, "field-emptied"),
                false => tr!(language, "rows-cleared", rows = rows),
            }),
        ],
        Event::Penalised(given, ref change, bonus) => {
            let cells = change.removed.len();
            let detail = move |language: Language| match given {
                Penalty::Erase if bonus > 0 => tr!(language, "erased-all", points = bonus),
                Penalty::Erase => tr!(language, "erased", cells = cells),
                Penalty::Speed(speed) => {
                    tr!(language, "speed-for", factor = factor(speed.percent), seconds = speed.lasts.as_secs())
                }
                Penalty::Fine(points) => tr!(language, "fined", points = points),
                _ => penalty(language, given.into())[1].clone(),
            };
            [
                Note::new(Tone::Failure, move |language| penalty(language, given.into())[0].clone()),
                Note::new(Tone::Plain, detail),
            ]
        }
        Event::ChallengeWon => [
            Note::new(Tone::Good, |language| tr!(language, "challenge-won")),
            Note::new(Tone::Plain, |language| tr!(language, "play-on")),
        ],
        _ => return None,
    })
}

/// A heading with its tone, and the reason.
pub fn ending(language: Language, game: &Game, ending: Ending) -> (String, Tone, String) {
    let (heading, tone) = match (game.mode.is_challenge, ending) {
        _ if game.has_won => (tr!(language, "challenge-won"), Tone::Good),
        (true, _) => (tr!(language, "challenge-failed"), Tone::Failure),
        (false, Ending::Abandoned) => (tr!(language, "abandoned"), Tone::Refusal),
        (false, _) => (tr!(language, "game-over"), Tone::Failure),
    };
    let reason = match ending {
        Ending::NoRoom => tr!(language, "no-room"),
        Ending::TooManyPenalties => tr!(language, "too-many-penalties"),
        Ending::FieldEmptied => tr!(language, "field-emptied"),
        Ending::Abandoned => tr!(language, "you-gave-up"),
    };
    (heading, tone, reason)
}

/// Two lines, chosen by any number.
pub fn greeting(language: Language, number: u64) -> Vec<String> {
    let all = tr!(language, "greetings");
    let line = all.lines().nth(number as usize % all.lines().count()).unwrap_or_default();
    line.split(" / ").map(str::to_owned).collect()
}
