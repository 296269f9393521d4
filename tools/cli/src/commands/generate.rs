//! `parkforge generate`.

use std::path::PathBuf;

use clap::CommandFactory;
use parkforge_files::{Outputs, Replace};

use crate::context::{Context, Status};

/// Make shell completions, man pages or JSON Schemas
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
    /// Print the JSON Schema of a kind of file, for an editor
    #[command(after_help = "Examples:\n  parkforge generate schema object > object.schema.json")]
    Schema { file: Described },
}

#[derive(Clone, clap::ValueEnum)]
enum Described {
    /// object.json
    Object,
    /// The manifest of `sprite build`
    Sprites,
    /// The manifest of `sg build`
    Sg,
    /// parkforge.toml
    Project,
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
            What::Schema { file } => {
                let mut schema = match file {
                    Described::Object => parkforge_parkobj::ObjectJson::json_schema(),
                    Described::Sprites => parkforge_sprites::g1::Manifest::json_schema(),
                    Described::Sg => parkforge_sprites::sg::json_schema()?,
                    Described::Project => parkforge_build::Project::schema(),
                };
                schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
                context.print_with(|out| writeln!(out, "{schema:#}"))?;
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
