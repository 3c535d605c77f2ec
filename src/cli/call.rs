//! The command line.

use std::path::PathBuf;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};

use crate::blocks::theme::Theme;
use crate::text::Language;
use crate::tower::generator::{Difficulty, FLOORS};
use crate::tr;

/// The `about` and `help` strings here are ids of Fluent messages.
#[derive(Debug, Parser)]
#[command(name = "magic-tower", version, about = "call-about", long_about = None)]
#[command(disable_help_subcommand = true, disable_help_flag = true, disable_version_flag = true)]
pub struct Call {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(value_name = "FILE.fotp", conflicts_with = "tower", help = "call-theme")]
    pub theme: Option<PathBuf>,
    #[arg(long, value_name = "T", help = "call-open-tower")]
    pub tower: Option<PathBuf>,
    #[arg(long, global = true, help = "call-lang")]
    pub lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help, help = "call-help")]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, help = "call-version")]
    version: Option<bool>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(flatten)]
    Terminal(TerminalCommand),
    #[command(flatten)]
    Window(WindowCommand),
}

#[derive(Debug, Subcommand)]
pub enum WindowCommand {
    #[command(about = "call-edit")]
    Edit {
        #[arg(value_name = "DIR", help = "call-edit-folder")]
        folder: PathBuf,
    },
    #[command(about = "call-blocks")]
    Blocks,
    #[command(about = "call-garden")]
    Garden,
}

#[derive(Debug, Subcommand)]
pub enum TerminalCommand {
    #[command(about = "call-term")]
    Term {
        #[arg(long, value_name = "T", default_value = "classic", help = "call-tower")]
        tower: PathBuf,
        #[arg(long, value_name = "N", help = "call-seed")]
        seed: Option<u64>,
    },
    #[command(about = "call-check")]
    Check {
        #[arg(value_name = "T", help = "call-tower")]
        tower: PathBuf,
    },
    #[command(about = "call-replay")]
    Replay {
        #[arg(value_name = "T", help = "call-tower")]
        tower: PathBuf,
        #[arg(help = "call-route")]
        file: PathBuf,
        #[arg(long, value_name = "N", help = "call-seed")]
        seed: Option<u64>,
        #[arg(long, help = "call-json")]
        json: bool,
    },
    #[command(about = "call-solve")]
    Solve(SolveCall),
    #[command(about = "call-generate")]
    Generate(GenerateCall),
    #[command(about = "call-completions")]
    Completions {
        #[arg(help = "call-shell")]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub struct GenerateCall {
    #[arg(value_name = "DIR", help = "call-new-folder")]
    pub folder: PathBuf,
    #[arg(long, value_name = "N", help = "call-generate-seed")]
    pub seed: u64,
    #[arg(long, value_name = "N", default_value_t = 5, help = "call-floors")]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(*FLOORS.start())..=i64::from(*FLOORS.end())))]
    pub floors: u8,
    #[arg(long, default_value = "normal", help = "call-difficulty")]
    pub difficulty: Difficulty,
}

#[derive(Debug, clap::Args)]
pub struct SolveCall {
    #[arg(value_name = "T", help = "call-tower")]
    pub tower: PathBuf,
    #[arg(long, value_name = "S", value_parser = super::solve::seconds, help = "call-seconds")]
    pub seconds: Option<std::time::Duration>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help = "call-threads")]
    pub threads: Option<u16>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(32..), help = "call-megabytes")]
    pub megabytes: Option<u32>,
    #[arg(long, help = "call-first")]
    pub first: bool,
    #[arg(long, help = "call-json")]
    pub json: bool,
}

impl Call {
    /// Exits with 2 on a bad call.
    pub fn read() -> Self {
        // The help must be translated before the call is parsed, so `--lang` is looked for first.
        let words = std::env::args_os().filter(|word| word != "-h" && word != "--help");
        let lenient = Self::command().ignore_errors(true).try_get_matches_from(words);
        let asked = lenient.ok().and_then(|matches| matches.get_one("lang").copied());
        let language = asked.unwrap_or_else(Language::of_system);
        let mut command = translated(Self::command(), language);
        let call = Self::from_arg_matches(&command.get_matches_mut()).unwrap_or_else(|error| error.exit());
        // A word that names no theme is more likely a mistyped command, which clap explains better.
        let is_theme = |path: &PathBuf| call.command.is_none() && (Theme::has_theme_extension(path) || path.is_file());
        if call.theme.as_ref().is_some_and(|path| !is_theme(path)) {
            translated(Self::command(), language)
                .mut_arg("theme", |theme| theme.long("theme").hide(true))
                .get_matches();
        }
        if call.tower.is_some() && call.command.is_some() {
            command.error(ErrorKind::ArgumentConflict, tr!(language, "call-tower-misplaced")).exit();
        }
        call
    }

    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }
}

/// The script with which a shell completes calls.
pub(super) fn completions(shell: clap_complete::Shell, language: Language) -> String {
    const NAME: &str = env!("CARGO_PKG_NAME");
    // The script for bash spells a name with a hyphen in two ways, and then finds no command's options.
    const STAND_IN: &str = "magictower";
    let (whole, mut script) = (translated(Call::command(), language), Vec::new());
    // An optional word before the command would put every shell's count of words out by one.
    let options = whole.get_arguments().filter(|argument| !argument.is_positional()).cloned();
    let bare = clap::Command::new(STAND_IN).version(env!("CARGO_PKG_VERSION"));
    let bare = bare.disable_help_subcommand(true).disable_help_flag(true).disable_version_flag(true);
    let mut command = bare.args(options).subcommands(whole.get_subcommands().cloned());
    clap_complete::generate(shell, &mut command, STAND_IN, &mut script);
    String::from_utf8_lossy(&script).replace(STAND_IN, NAME)
}

fn translated(command: clap::Command, language: Language) -> clap::Command {
    let words = move |id: Option<&clap::builder::StyledStr>| {
        language.format(&id.map(ToString::to_string).unwrap_or_default(), None)
    };
    let about = words(command.get_about());
    let command = command.about(about).mut_subcommands(|subcommand| translated(subcommand, language));
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", tr!(language, "call-usage"));
    command.help_template(template).subcommand_help_heading(tr!(language, "call-commands")).mut_args(|argument| {
        let help = words(argument.get_help());
        let heading =
            if argument.is_positional() { tr!(language, "call-arguments") } else { tr!(language, "call-options") };
        argument.help(help).help_heading(heading)
    })
}
