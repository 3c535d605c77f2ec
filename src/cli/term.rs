//! The terminal game: one command a line.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::sync::Arc;

use super::autosave::Autosave;
use super::coaching::{Coaching, NEVER_CANCELLED};
use super::{bag, manual, screen, story};
use crate::platform::storage::{self, StoreError};
use crate::text::{self, Describe, Language};
use crate::tower::coach::{Coach, Grade, Hint, Trail, par};
use crate::tower::definition::{Pos, Tower};
use crate::tower::history::{Game, NodeId, Reach, Slots, UndoGroup, route};
use crate::tower::records::Records;
use crate::tower::rules::{self, Action, Encounter};
use crate::tower::wording;
use crate::tr;

/// Enough of a game to tell whether a command has changed it.
#[derive(PartialEq)]
struct Progress {
    cursor: NodeId,
    moves: usize,
    is_hinted: bool,
}

impl Progress {
    fn of(game: &Game) -> Self {
        Self { cursor: game.cursor(), moves: game.tree().move_count(), is_hinted: game.hinted() }
    }
}

struct Terminal<W> {
    game: Game,
    slots: Slots,
    records: Records,
    /// Opened when it is first needed.
    autosave: Option<Autosave>,
    stored: Progress,
    /// A run of failures is reported once.
    has_failed_to_store: bool,
    coach: Coach,
    /// The last hint, and the position that it was for.
    hint: Option<(NodeId, Hint)>,
    language: Language,
    out: W,
}

pub(super) fn play(
    tower: Arc<Tower>,
    seed: Option<u64>,
    language: Language,
    input: impl Read,
    out: impl Write,
) -> io::Result<()> {
    let home = storage::home();
    let game = match seed {
        Some(seed) => Game::seeded(tower, seed),
        None => Game::new(tower),
    };
    let mut terminal = Terminal {
        stored: Progress::of(&game),
        game,
        slots: Slots::new(&home),
        records: Records::new(&home),
        autosave: None,
        has_failed_to_store: false,
        coach: Coach::default(),
        hint: None,
        language,
        out: BufWriter::new(out),
    };
    let outcome = terminal.run(BufReader::new(input));
    // The game is kept even if nobody is reading any more.
    let stored = terminal.store();
    outcome?;
    stored?;
    terminal.out.flush()
}

impl<W: Write> Terminal<W> {
    fn run(&mut self, mut input: BufReader<impl Read>) -> io::Result<()> {
        self.welcome()?;
        loop {
            // The game is on disk before it waits for the player. Lines that came together share one write.
            if !input.buffer().contains(&b'\n') {
                self.store()?;
            }
            self.out.flush()?;
            let mut line = Vec::new();
            let length = input.by_ref().take(route::MAX_ROUTE_BYTES + 1).read_until(b'\n', &mut line)?;
            if length == 0 {
                return Ok(());
            }
            if length as u64 > route::MAX_ROUTE_BYTES {
                let limit = route::MAX_ROUTE_BYTES >> 20;
                return Err(io::Error::other(tr!(self.language, "term-line-too-long", limit = limit)));
            }
            let Ok(line) = text::decode(&line) else {
                writeln!(self.out, "{}", tr!(self.language, "term-not-unicode"))?;
                continue;
            };
            let before = self.game.cursor();
            let outcome = match line.trim().to_lowercase().as_str() {
                "" => Ok(()),
                "exit" | "quit" | "q" => return Ok(()),
                _ => self.execute(line.trim()),
            };
            if self.game.state().won && self.game.cursor() != before {
                self.record_win()?;
            }
            outcome?;
        }
    }

    fn welcome(&mut self) -> io::Result<()> {
        let language = self.language;
        let tower = self.game.tower().clone();
        let mut lines = story::prologue(&tower, language);
        lines.push(tr!(language, "term-welcome"));
        if tower.is_approximate() {
            lines.push(tr!(language, "check-approximate", count = tower.manifest().skipped.len()));
        }
        if self.slots.has_autosave(&tower) {
            lines.push(tr!(language, "term-can-continue"));
        }
        self.show(lines)
    }

    fn autosave(&mut self) -> (&mut Autosave, &Game) {
        let autosave = self.autosave.get_or_insert_with(|| Autosave::open(&self.slots, self.game.tower()));
        (autosave, &self.game)
    }

    fn store(&mut self) -> io::Result<()> {
        let progress = Progress::of(&self.game);
        if progress == self.stored || !self.game.tree().is_played() {
            return Ok(());
        }
        let (autosave, game) = self.autosave();
        let failure = autosave.write(game).err();
        let unreadable = autosave.take_error();
        if failure.is_none() {
            self.stored = progress;
        }
        let had_failed = self.has_failed_to_store;
        self.has_failed_to_store = failure.is_some();
        self.report(unreadable)?;
        if !had_failed {
            self.report(failure)?;
        }
        Ok(())
    }

    fn record_win(&mut self) -> io::Result<()> {
        let par = par::known(self.game.tower(), &self.records, &self.coach);
        let new_par = par.and_then(|par| par.beaten_by(&self.game));
        let failure = self.records.enter_win(&self.game, new_par).err();
        self.report(failure)
    }

    fn report(&mut self, error: Option<StoreError>) -> io::Result<()> {
        match error {
            Some(error) => writeln!(self.out, "{}", error.describe(self.language)),
            None => Ok(()),
        }
    }

    /// Goes on from the game that was in the autosave when this one began.
    fn resume(&mut self) -> io::Result<()> {
        let (autosave, game) = self.autosave();
        let earlier = autosave.take_earlier(game.tower());
        let unreadable = autosave.take_error();
        self.report(unreadable)?;
        let Some(earlier) = earlier else {
            return writeln!(self.out, "{}", tr!(self.language, "term-nothing-to-continue"));
        };
        if self.game.tree().is_played() {
            self.game.load(earlier);
        } else {
            self.game = earlier;
        }
        self.hint = None;
        self.show([tr!(self.language, "loaded")])
    }

    fn execute(&mut self, command: &str) -> io::Result<()> {
        let Self { game, slots, language, out, .. } = self;
        let language = *language;
        match command.to_lowercase().as_str() {
            "map" => self.show([]),
            "status" => self.show_status([]),
            "f" => manual::monsters(game.tower(), game.state(), language, out),
            "i" | "bag" => bag::inventory(game.tower(), game.state(), language, out),
            "fly" if !game.tower().is_basic() => bag::flights(game.tower(), game.state(), language, out),
            "hint" => self.hint(),
            "forecast" => self.consult(|coaching| coaching.forecast()),
            "review" => self.review(),
            asking if asking.split_whitespace().next() == Some("ask") => self.ask(asking),
            "continue" => self.resume(),
            "help" | "h" | "?" => self.help(),
            "undo" => {
                if game.undo(Reach::OneMove) {
                    self.show([tr!(language, "undone")])
                } else {
                    writeln!(out, "{}", tr!(language, "nothing-to-undo"))
                }
            }
            "redo" => {
                if game.redo(Reach::OneMove) {
                    self.show([tr!(language, "redone")])
                } else {
                    writeln!(out, "{}", tr!(language, "nothing-to-redo"))
                }
            }
            "restart" => {
                game.restart();
                self.show_restart()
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
            "fight" => manual::last_fight(game, language, out),
            _ => self.execute_actions(command),
        }
    }

    fn help(&mut self) -> io::Result<()> {
        let Self { game, language, out, .. } = self;
        let language = *language;
        let tower = game.tower();
        writeln!(out, "{}", tr!(language, "term-help"))?;
        if !tower.is_basic() {
            writeln!(out, "{}", tr!(language, "term-help-events"))?;
        }
        writeln!(out)?;
        manual::legend(tower, game.state(), language, out)?;
        writeln!(out, "\n{}", wording::rules(language, tower.has_chance()))?;
        if !tower.is_basic() {
            writeln!(out, "{}", tr!(language, "term-rules-events"))?;
        }
        Ok(())
    }

    /// While a question waits, a bare number answers it.
    fn answer_of(&self, command: &str) -> Option<Action> {
        let question = rules::question(self.game.tower(), self.game.state())?;
        let verb = if question.choices.is_empty() { "answer" } else { "choose" };
        route::action_of(&format!("{verb} {command}"))
    }

    /// One action in words, or a route.
    fn execute_actions(&mut self, command: &str) -> io::Result<()> {
        let actions = match route::action_of(command).or_else(|| self.answer_of(command)) {
            Some(action) => Some(vec![action]),
            None => route::moves(command),
        };
        let Some(actions) = actions else {
            return writeln!(self.out, "{}", tr!(self.language, "term-unknown", command = command));
        };
        if let [Action::Seed(seed), rest @ ..] = actions.as_slice()
            && self.game.tower().has_chance()
        {
            self.game.restart_with(*seed);
            if rest.is_empty() {
                return self.show_restart();
            }
            return self.walk(rest);
        }
        self.walk(&actions)
    }

    /// Asked again before the next decision, it says more, and the third time it plays.
    fn hint(&mut self) -> io::Result<()> {
        let tower = self.game.tower().clone();
        let position = Hint::occasion(&self.game);
        if let Some((earlier_position, earlier)) = self.hint.take()
            && earlier_position == position
            && !earlier.is_spoilt(&self.game)
        {
            if let Some(deeper) = earlier.deeper() {
                return self.show_hint(deeper);
            }
            self.game.note_hint();
            return self.walk(&earlier.moves(&tower, self.game.state()));
        }
        // This gives the search par to start from.
        par::known(&tower, &self.records, &self.coach);
        let answer = self.coach.advise(&Trail::of(&self.game), &NEVER_CANCELLED);
        match answer.route.as_ref().and_then(|route| Hint::first(&tower, self.game.state(), route)) {
            Some(hint) => self.show_hint(hint),
            None => writeln!(self.out, "{}", wording::no_hint(self.language, &tower, answer.status())),
        }
    }

    fn show_hint(&mut self, hint: Hint) -> io::Result<()> {
        let language = self.language;
        let mut lines = vec![hint.words(language, self.game.tower(), self.game.state())];
        lines.extend(hint.reasons_in_words(language, self.game.tower()));
        let next =
            if hint.grade == Grade::Floor { tr!(language, "term-hint-more") } else { tr!(language, "term-hint-play") };
        self.hint = Some((Hint::occasion(&self.game), hint));
        self.game.note_hint();
        writeln!(self.out, "{}\n{next}", lines.join("\n"))
    }

    fn consult(&mut self, question: impl FnOnce(&Coaching) -> Vec<String>) -> io::Result<()> {
        let Self { game, records, coach, language, out, .. } = self;
        let language = *language;
        if game.tower().has_chance() {
            return writeln!(out, "{}", tr!(language, "no-claims"));
        }
        let par = par::known(game.tower(), records, coach).and_then(|par| par.hp);
        writeln!(out, "{}", question(&Coaching { coach, game, par, language }).join("\n"))
    }

    /// Its better moves are hints, unless the game is already won.
    fn review(&mut self) -> io::Result<()> {
        if !self.game.state().won && !self.game.tower().has_chance() {
            self.game.note_hint();
        }
        self.consult(|coaching| coaching.review())
    }

    /// As in "ask 3 5", for a row and a column of the hero's floor.
    fn ask(&mut self, command: &str) -> io::Result<()> {
        let language = self.language;
        let numbers: Result<Vec<u8>, _> = command.split_whitespace().skip(1).map(str::parse).collect();
        let cell = match numbers.as_deref() {
            Ok(&[row, col]) => Some(Pos { row, col, ..self.game.state().pos }),
            Ok(_) | Err(_) => None,
        };
        let Some(at) = cell.filter(|&at| self.game.tower().contains(at)) else {
            return writeln!(self.out, "{}", tr!(language, "term-ask-usage"));
        };
        if !self.game.tower().has_chance() {
            self.game.note_hint();
        }
        self.consult(|coaching| coaching.prices(at).unwrap_or_else(|| vec![tr!(language, "preview-no-way")]))
    }

    /// Stops at the first refusal or conversation.
    fn walk(&mut self, moves: &[Action]) -> io::Result<()> {
        let language = self.language;
        let tower = self.game.tower().clone();
        let mut messages = Vec::new();
        for &action in moves {
            match rules::plan(&tower, self.game.state(), action) {
                Ok(Encounter::Talk(talk)) => {
                    messages.extend(story::greeting(&tower, self.game.state(), &talk, language));
                    break;
                }
                Ok(met) => {
                    let mut facts = Vec::new();
                    self.game.resolve(action, UndoGroup::Single, &met, |fact| facts.push(fact));
                    messages.extend(story::of_move(&tower, &met, &facts, language));
                }
                Err(refusal) => {
                    messages.push(wording::refusal(language, &tower, refusal));
                    break;
                }
            }
        }
        self.show(messages)
    }

    fn show_restart(&mut self) -> io::Result<()> {
        let mut lines = vec![tr!(self.language, "restarted")];
        lines.extend(story::prologue(self.game.tower(), self.language));
        self.show(lines)
    }

    fn show(&mut self, messages: impl IntoIterator<Item = String>) -> io::Result<()> {
        screen::floor(self.game.tower(), self.game.state(), &mut self.out)?;
        self.show_status(messages)
    }

    /// A question comes last, since it is what the player must deal with next.
    fn show_status(&mut self, messages: impl IntoIterator<Item = String>) -> io::Result<()> {
        screen::status(self.game.tower(), self.game.state(), self.language, &mut self.out)?;
        let question = story::question(self.game.tower(), self.game.state(), self.language);
        for line in messages.into_iter().chain(question) {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }
}
