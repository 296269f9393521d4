//! `parkforge generate`.

use std::path::PathBuf;

use clap::CommandFactory;
use parkforge_files::{Outputs, Replace};

use crate::context::{Context, Status};

/// Make shell completions or man pages
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parkforge generate completions bash\n  parkforge generate man -o man1/")]
pub struct Args {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Print the completions for a shell
    #[command(after_help = "Examples:\n  parkforge generate completions powershell")]
    Completions { shell: clap_complete::Shell },
    /// Write a man page for each command
    #[command(after_help = "Examples:\n  parkforge generate man -o man1/")]
    Man {
        /// The folder to write
        #[arg(long, short, value_name = "DIR")]
        output: PathBuf,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let mut command = crate::Cli::command().disable_help_subcommand(true);
        match self.what {
            What::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command, "parkforge", &mut script);
                context.print_with(|out| out.write_all(&script))?;
            }
            What::Man { output } => {
                command.build();
                let (outputs, mut commands) =
                    (Outputs::new::<PathBuf>(Replace { inputs: false, others: true }, []), vec![command]);
                while let Some(command) = commands.pop() {
                    commands.extend(command.get_subcommands().cloned());
                    let (man, mut page) = (clap_mangen::Man::new(command), Vec::new());
                    man.render(&mut page)?;
                    outputs.write(&output.join(man.get_filename()), &page)?;
                }
            }
        }
        Ok(Status::Done)
    }
}
