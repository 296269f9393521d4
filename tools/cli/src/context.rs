//! The flags that every command has, and all printing.

use std::fmt::{self, Display};
use std::io::{ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

/// How a command ended; its value is the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Failed = 1,
    Usage = 2,
}

impl Status {
    pub fn done_if(success: bool) -> Self {
        if success { Self::Done } else { Self::Failed }
    }
}

/// Wrong usage that the argument parser cannot see. Exits with 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Options of every command")]
pub struct Context {
    /// Print one JSON document on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// Print no progress, notes or summary; only results, warnings and errors
    #[arg(long, short, global = true)]
    pub quiet: bool,
    /// Threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// A folder to find objects in; may be repeated
    #[arg(long, global = true, value_name = "DIR")]
    pub objects: Vec<PathBuf>,
    /// An RCT2 install, for its art and objects
    #[arg(long, global = true, value_name = "DIR")]
    pub rct2: Option<PathBuf>,
    /// Do not look for OpenRCT2 and its user folder in the usual places
    #[arg(long, global = true)]
    pub no_installed: bool,
}

impl Context {
    pub fn start(&self) -> Result<()> {
        if let Some(jobs) = self.jobs {
            rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).build_global()?;
        }
        Ok(())
    }

    /// The command's result, on standard output: `value` under `--json`, otherwise `text`.
    pub fn print<T: Display>(&self, value: &impl Serialize, text: impl FnOnce() -> T) -> Result<()> {
        let output = if self.json { serde_json::to_string_pretty(value)? } else { printable(&text().to_string()) };
        match output.trim_end() {
            "" => Ok(()),
            output => self.print_with(|out| writeln!(out, "{output}")),
        }
    }

    /// Standard output as it is, for results too large to hold and for lines that scripts expect exactly.
    pub fn print_with(&self, write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Result<()> {
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    }

    /// A summary line on standard error, unless `--quiet`.
    pub fn say(&self, message: impl Display) {
        if !self.quiet {
            line(message);
        }
    }

    /// Something done that the user may want to know of.
    pub fn note(&self, message: impl Display) {
        self.say(format_args!("note: {message}"));
    }

    /// Something lost or assumed.
    pub fn warn(&self, message: impl Display) {
        line(format_args!("warning: {message}"));
    }

    /// A failure that does not end the command.
    pub fn error(&self, message: impl Display) {
        line(format_args!("error: {message}"));
    }

    /// Reports the error that ended the command.
    pub fn fail(&self, error: &anyhow::Error) -> Status {
        let message = format!("{error:#}");
        self.error(&message);
        let _ = self.print(&json!({ "error": message }), || "");
        if error.is::<Usage>() { Status::Usage } else { Status::Failed }
    }
}

fn line(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = std::io::stderr().write_all((printable(&message.to_string()) + "\n").as_bytes());
}

/// Names from files must not be able to steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
