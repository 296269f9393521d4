//! `--script`, which a build without scripts refuses.

use std::path::Path;

use parkforge_check::Finding;
use parkforge_sim::World;
use parkforge_stream::Result;

use crate::context::Context;

/// Runs a park for some ticks under a script. Gives the park, and the script's findings.
#[cfg(feature = "scripts")]
pub fn run(context: &Context, path: &Path, world: World, ticks: u32) -> Result<(World, Vec<Finding>)> {
    use parkforge_check::Severity;

    let (library, console) = (crate::load::library(context)?, context.clone());
    let script =
        parkforge_play::script::Script::start(path, world, library.into(), Box::new(move |line| console.say(line)))?;
    (0..ticks).try_for_each(|_| script.tick())?;
    let (world, reported) = script.finish()?;
    let finding = |parkforge_play::script::Reported { code, severity, message, place }| {
        let severity = [("error", Severity::Error), ("warning", Severity::Warning)]
            .into_iter()
            .find(|row| row.0 == severity)
            .map_or(Severity::Note, |row| row.1);
        Finding { code: code.into(), severity, file: String::new(), place, message, effect: "", fix: "" }
    };
    Ok((world, reported.into_iter().map(finding).collect()))
}

#[cfg(not(feature = "scripts"))]
pub fn run(_: &Context, _: &Path, _: World, _: u32) -> Result<(World, Vec<Finding>)> {
    parkforge_stream::bail!("this parkforge was built without scripts")
}
