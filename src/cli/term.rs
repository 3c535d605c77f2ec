//! The terminal game: one command a line.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::screen;
use crate::text::{self, Describe, Language};
use crate::tower::definition::Tower;
use crate::tower::history::{Gait, Game, NodeId, Reach, Slots, route};
use crate::tower::records::Records;
use crate::tower::rules::{Action, Refusal};
use crate::tower::solver::{Grade, Hint, Moment, Oracle, par};
use crate::tower::{story, wording};
use crate::{store, tr};

struct Terminal<W> {
    game: Game,
    slots: Slots,
    oracle: Oracle,
    /// The last hint, and the position that it was for.
    hint: Option<(NodeId, Hint)>,
    language: Language,
    out: W,
}

pub(super) fn play(
    tower: Arc<Tower>,
    seed: Option<u64>,
    language: Language,
    input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    let mut terminal = Terminal {
        game: seed.map_or_else(|| Game::new(tower.clone()), |seed| Game::seeded(tower.clone(), seed)),
        slots: Slots::new(&store::home()),
        oracle: Oracle::default(),
        hint: None,
        language,
        out,
    };
    let greetings = story::greetings(&tower, terminal.game.state(), tower.start().floor);
    let greetings = greetings.into_iter().flat_map(|speech| screen::speech(&tower, speech, language));
    terminal.show(greetings.chain([tr!(language, "term-welcome")]))?;
    for line in input.split(b'\n') {
        match text::decode(&line?).trim().to_lowercase().as_str() {
            "" => {}
            "exit" | "quit" | "q" => break,
            command => terminal.obey(command)?,
        }
    }
    Ok(())
}

impl<W: Write> Terminal<W> {
    fn obey(&mut self, command: &str) -> io::Result<()> {
        let Self { game, slots, language, out, .. } = self;
        let language = *language;
        match command {
            "map" => self.show([]),
            "status" => screen::status(game.tower(), game.state(), language, out),
            "f" => screen::manual(game.tower(), game.state(), language, out),
            "hint" => self.hint(),
            "help" | "h" | "?" => {
                writeln!(out, "{}\n", tr!(language, "term-help"))?;
                screen::legend(game.tower(), language, out)?;
                writeln!(out, "\n{}", wording::rules(language, game.tower().has_chance()))
            }
            "undo" if game.undo(Reach::OneMove) => self.show([tr!(language, "undone")]),
            "undo" => writeln!(out, "{}", tr!(language, "nothing-to-undo")),
            "redo" if game.redo(Reach::OneMove) => self.show([tr!(language, "redone")]),
            "redo" => writeln!(out, "{}", tr!(language, "nothing-to-redo")),
            "restart" => {
                game.restart();
                self.show([tr!(language, "restarted")])
            }
            "save" => match slots.quick_save(game) {
                Ok(saved) => writeln!(out, "{}", saved.describe(language)),
                Err(error) => writeln!(out, "{}", error.describe(language)),
            },
            "load" => match slots.quick_load(game.tower()) {
                Ok(Some(saved)) => {
                    game.load(saved);
                    self.show([tr!(language, "loaded")])
                }
                Ok(None) => writeln!(out, "{}", tr!(language, "nothing-saved")),
                Err(error) => writeln!(out, "{}", error.describe(language)),
            },
            "fight" => screen::last_fight(game, language, out),
            other => {
                match route::action_of(other).map(|action| vec![action]).or_else(|| route::moves(other)).as_deref() {
                    Some(&[Action::Seed(seed), ref rest @ ..]) if game.tower().has_chance() => {
                        game.restart_with(seed);
                        if rest.is_empty() { self.show([tr!(language, "restarted")]) } else { self.walk(rest) }
                    }
                    Some(actions) => self.walk(actions),
                    None => writeln!(out, "{}", tr!(language, "term-unknown", command = other)),
                }
            }
        }
    }

    /// Asked again before the next decision, it says more, and the third time it plays.
    fn hint(&mut self) -> io::Result<()> {
        let (language, tower, since) = (self.language, self.game.tower().clone(), self.game.last_decision());
        let hint = match self.hint.take().filter(|(node, _)| *node == since) {
            Some((_, hint)) => match hint.deeper() {
                Some(deeper) => deeper,
                None => {
                    self.game.note_hint();
                    return self.walk(&hint.moves(&tower, self.game.state()));
                }
            },
            None => {
                // This gives the search par to start from.
                par::known(&tower, &Records::new(&store::home()), &self.oracle);
                let answer = self.oracle.advise(
                    &tower,
                    &Moment::of(self.game.tree(), self.game.cursor()),
                    &AtomicBool::new(false),
                );
                match answer.route.as_ref().and_then(Hint::first) {
                    Some(hint) => hint,
                    None => return writeln!(self.out, "{}", wording::no_hint(language, &tower, answer.status())),
                }
            }
        };
        self.hint = Some((since, hint.clone()));
        self.game.note_hint();
        let next =
            if hint.grade == Grade::Floor { tr!(language, "term-hint-more") } else { tr!(language, "term-hint-play") };
        writeln!(self.out, "{}\n{next}", hint.words(language, &tower, self.game.state()))
    }

    fn walk(&mut self, moves: &[Action]) -> io::Result<()> {
        let (language, tower, mut news) = (self.language, self.game.tower().clone(), Vec::new());
        for &action in moves {
            let outcome = self.game.play(action, Gait::Single);
            let state = self.game.state();
            match outcome {
                Ok(met) => {
                    let speeches = story::after(&tower, state, &met).into_iter();
                    news.extend(wording::encounter(language, &tower, &met));
                    news.extend(speeches.flat_map(|speech| screen::speech(&tower, speech, language)));
                    continue;
                }
                Err(Refusal::Greeted { at, direction }) => {
                    news.extend(screen::greeting(&tower, state, at, direction, language))
                }
                Err(refusal) => news.push(wording::refusal(language, &tower, refusal)),
            }
            break;
        }
        self.show(news)
    }

    fn show(&mut self, news: impl IntoIterator<Item = String>) -> io::Result<()> {
        screen::floor(self.game.tower(), self.game.state(), &mut self.out)?;
        screen::status(self.game.tower(), self.game.state(), self.language, &mut self.out)?;
        news.into_iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }
}
