//! The `parkforge` binary: parses arguments, calls the libraries, prints.

mod batch;
mod commands;
mod context;
mod load;
mod output;
mod scripts;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::context::Context;

/// Converts, packs, migrates, runs and renders content for OpenRCT2, RCT2 and the Impressions city builders
#[derive(Parser)]
#[command(name = "parkforge", version, max_term_width = 120, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

const AFTER_HELP: &str = "\
Examples:
  parkforge demo
  parkforge convert old-objects/ -o bundles/
  parkforge pack my.park --objects bundles/ -o release.park

Exit status: 0 done; 1 a bad input, a failed check or differences found; 2 wrong usage.";

/// With glibc's own, the aligned buffers of each zip member split up the heap: 10,000 DATs took 3 GiB.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Cli { command, context } = Cli::parse();
    let status = context.start().and_then(|()| command.run(&context)).unwrap_or_else(|error| context.fail(&error));
    ExitCode::from(status as u8)
}
