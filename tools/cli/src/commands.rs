//! One file a command. Each has `Args`, whose doc comment is its help, and `Args::run`.

use crate::context::{Context, Status};

macro_rules! commands {
    ($($variant:ident in $module:ident,)+) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($variant($module::Args),)+
        }

        impl Command {
            pub fn run(self, context: &Context) -> anyhow::Result<Status> {
                match self {
                    $(Self::$variant(args) => args.run(context),)+
                }
            }
        }
    };
}

mod build;
mod check;
mod convert;
mod demo;
mod deps;
mod diff;
mod dump;
mod edit;
mod generate;
mod info;
mod init;
mod load;
mod migrate;
mod object;
mod pack;
mod render;
mod replay;
mod sg;
mod sim;
mod sprite;
mod unpack;
mod view;

commands! {
    Demo in demo,
    Convert in convert,
    Info in info,
    Dump in dump,
    Load in load,
    Diff in diff,
    Migrate in migrate,
    Deps in deps,
    Pack in pack,
    Unpack in unpack,
    Object in object,
    Sprite in sprite,
    Sg in sg,
    Sim in sim,
    Edit in edit,
    Replay in replay,
    Render in render,
    View in view,
    Check in check,
    Init in init,
    Build in build,
    Generate in generate,
}
