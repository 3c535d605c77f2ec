//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};

use crate::blocks::theme::Theme;
use crate::platform::{environment, storage};
use crate::text::Language;
use crate::tower::generator::{Difficulty, FLOORS};
use crate::tr;

/// The `about` and `help` strings here are ids of Fluent messages.
#[derive(Debug, Parser)]
#[command(name = "magic-tower", version, about = "call-about", long_about = None)]
#[command(disable_help_subcommand = true, disable_help_flag = true, disable_version_flag = true)]
pub struct Arguments {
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
    Solve(SolveArguments),
    #[command(about = "call-generate")]
    Generate(GenerateArguments),
    #[command(about = "call-import")]
    Import(ImportArguments),
    #[command(about = "call-completions")]
    Completions {
        #[arg(help = "call-shell")]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub struct GenerateArguments {
    #[arg(value_name = "DIR", help = "call-new-folder")]
    pub folder: PathBuf,
    #[arg(long, value_name = "N", help = "call-generate-seed")]
    pub seed: u64,
    #[arg(long, value_name = "N", default_value_t = 5, help = "call-floors")]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(*FLOORS.start())..=i64::from(*FLOORS.end())))]
    pub floors: u16,
    #[arg(long, default_value = "normal", help = "call-difficulty")]
    pub difficulty: Difficulty,
}

#[derive(Debug, clap::Args)]
pub struct ImportArguments {
    #[arg(help = "call-import-project")]
    pub project: PathBuf,
    #[arg(value_name = "DIR", help = "call-import-folder")]
    pub folder: PathBuf,
    #[arg(long, value_name = "FILE", help = "call-import-fixes")]
    pub fixes: Option<PathBuf>,
    #[arg(long, help = "call-json")]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct SolveArguments {
    #[arg(value_name = "T", help = "call-tower")]
    pub tower: PathBuf,
    #[arg(long, value_name = "S", value_parser = parse_seconds, help = "call-seconds")]
    pub seconds: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help = "call-threads")]
    pub threads: Option<u16>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(32..), help = "call-megabytes")]
    pub megabytes: Option<u32>,
    #[arg(long, help = "call-first")]
    pub first: bool,
    #[arg(long, value_name = "FILE", help = "call-from")]
    pub from: Option<PathBuf>,
    #[arg(long, help = "call-fresh")]
    pub fresh: bool,
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, help = "call-search-seed")]
    pub seed: u64,
    #[arg(long, value_name = "FILE", help = "call-h5route")]
    pub h5route: Option<PathBuf>,
    #[arg(long, help = "call-json")]
    pub json: bool,
}

impl Arguments {
    /// Exits with 2 if they are wrong.
    pub fn read() -> Self {
        let words = environment::arguments();
        let language = requested_language(&words).unwrap_or_else(environment::language);
        let mut command = translated(Self::command(), language);
        let matches = command.try_get_matches_from_mut(&words).unwrap_or_else(|error| error.exit());
        let arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if arguments.has_stray_word() {
            // It is most likely a mistyped command, which clap explains if no theme can stand there.
            let command = translated(Self::command(), language);
            command.mut_arg("theme", |theme| theme.long("theme").hide(true)).get_matches_from(&words);
        }
        if arguments.tower.is_some() && arguments.command.is_some() {
            command.error(ErrorKind::ArgumentConflict, tr!(language, "call-tower-misplaced")).exit();
        }
        arguments
    }

    /// Whether what was taken for a theme cannot be one.
    fn has_stray_word(&self) -> bool {
        let Some(path) = &self.theme else { return false };
        let is_theme = Theme::has_theme_extension(path) || storage::is_file(path);
        self.command.is_some() || !is_theme
    }

    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(environment::language)
    }
}

/// The help must be translated before the arguments are parsed, so `--lang` is looked for first.
fn requested_language(words: &[OsString]) -> Option<Language> {
    let words = words.iter().filter(|&word| word != "-h" && word != "--help");
    let matches = Arguments::command().ignore_errors(true).try_get_matches_from(words).ok()?;
    matches.get_one("lang").copied()
}

fn parse_seconds(text: &str) -> Result<Duration, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// The script with which a shell completes commands.
pub(super) fn completions(shell: clap_complete::Shell, language: Language) -> String {
    const NAME: &str = env!("CARGO_PKG_NAME");
    // The script for bash spells a name with a hyphen in two ways, and then finds no command's options.
    const STAND_IN: &str = "magictower";
    let whole = translated(Arguments::command(), language);
    // An optional word before the command would put every shell's count of words out by one.
    let options = whole.get_arguments().filter(|argument| !argument.is_positional()).cloned();
    let bare = clap::Command::new(STAND_IN).version(env!("CARGO_PKG_VERSION"));
    let bare = bare.disable_help_subcommand(true).disable_help_flag(true).disable_version_flag(true);
    let mut command = bare.args(options).subcommands(whole.get_subcommands().cloned());
    let mut script = Vec::new();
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
