//! Scripts in JavaScript. They reach the park through one function, and nothing else at all.

mod bridge;

use std::cell::{Cell, RefCell, RefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub use bridge::Reported;
use parkforge_pack::Library;
use parkforge_sim::{Crash, Event, World};
use parkforge_stream::{Context as _, Error, Result};
use rquickjs::context::EvalOptions;
use rquickjs::{CatchResultExt, Context, Ctx, Exception, Function, Runtime};
use serde_json::json;

use self::bridge::Bridge;

const MEMORY_BYTES: usize = 128 << 20;
/// How often the engine may poll in one call, which it does each 10,000 steps. Counted and not timed, so that a script
/// passes or fails alike on every machine. It is about two seconds.
const POLLS: u32 = 10_000;

/// A world with a script attached.
pub struct Script {
    path: PathBuf,
    bridge: Rc<RefCell<Bridge>>,
    polls: Rc<Cell<u32>>,
    context: Context,
}

impl Script {
    /// Runs the script's top level and its `main`.
    pub fn start(path: &Path, world: World, library: Arc<Library>) -> Result<Self> {
        let (source, runtime, polls) =
            (parkforge_files::read_text(path)?, Runtime::new().map_err(Error::new)?, Rc::new(Cell::new(0)));
        runtime.set_memory_limit(MEMORY_BYTES);
        let counted = polls.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || counted.replace(counted.get() + 1) >= POLLS)));
        let (bridge, context) =
            (Rc::new(RefCell::new(Bridge::new(world, library))), Context::full(&runtime).map_err(Error::new)?);
        let script = Self { path: path.into(), bridge: bridge.clone(), polls, context };
        script.enter(|ctx| {
            let call = move |ctx: Ctx, name: String, argument: String| {
                bridge
                    .borrow_mut()
                    .call(&name, &argument)
                    .map_err(|error| Exception::throw_message(&ctx, &error.to_string()))
            };
            ctx.globals().set("__call", Function::new(ctx.clone(), call)?)?;
            for (name, source) in [
                ("parkforge", include_str!("script/api.js")),
                ("script", &source),
                ("parkforge", "__emit('start', '{}')"),
            ] {
                let mut options = EvalOptions::default();
                (options.filename, options.strict) = (Some(name.into()), false);
                ctx.eval_with_options::<(), _>(source, options)?;
            }
            Ok(())
        })?;
        Ok(script)
    }

    fn enter(&self, task: impl FnOnce(Ctx) -> rquickjs::Result<()>) -> Result<()> {
        self.polls.set(0);
        let result = self.context.with(|ctx| task(ctx.clone()).catch(&ctx).map_err(|error| error.to_string()));
        let locate = |text: String| {
            let line = text.split("script:").nth(1).and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
            let cause = match text.lines().next().unwrap_or_default().trim_start_matches("Error: ") {
                _ if self.polls.get() > POLLS => "it runs for too long",
                // With no memory left to make an error of, the engine throws null.
                cause if cause.contains("out of memory") || cause.contains("Null") => {
                    "it uses more than its 128 MiB of memory"
                }
                cause => cause,
            };
            line.into_iter().fold(Error::new(cause), |error, line| error.in_part(format_args!("line {line}")))
        };
        result.map_err(locate).in_file(&self.path)
    }

    fn emit(&self, hook: &str, argument: impl FnOnce() -> String) -> Result<()> {
        if !self.bridge.borrow().hooks.iter().any(|subscribed| subscribed == hook) {
            return Ok(());
        }
        let argument = argument();
        self.enter(|ctx| ctx.globals().get::<_, Function>("__emit")?.call((hook, argument)))
    }

    /// The park.
    pub fn world(&self) -> RefMut<'_, World> {
        RefMut::map(self.bridge.borrow_mut(), |bridge| &mut bridge.world)
    }

    /// Runs one tick, and then the hooks for what happened in it.
    pub fn tick(&self) -> Result<()> {
        self.world().tick()?;
        let events = self.world().events.clone();
        for event in events {
            match event {
                Event::NewDay => self.emit("interval.day", String::new),
                Event::GuestGenerated(id) => self.emit("guest.generation", || json!({ "id": id.0 }).to_string()),
                Event::VehicleCrashed { vehicle, into, .. } => self.emit("vehicle.crash", || {
                    json!({ "id": vehicle.0, "crashIntoType": if into == Crash::Vehicle { "another_vehicle" } else { "land" } }).to_string()
                }),
                Event::RatingsCalculated(id) => self.emit("ride.ratings.calculate", || {
                    let ratings = self.world().park.ride(id).map_or(parkforge_park::Ratings::NONE, |ride| ride.ratings);
                    json!({ "rideId": id.0, "excitement": ratings.excitement, "intensity": ratings.intensity, "nausea": ratings.nausea }).to_string()
                }),
                Event::ObjectiveDecided { .. } => Ok(()),
            }?;
        }
        self.emit("interval.tick", String::new)
    }

    /// Ends the script. Gives the park, the lines that it logged, and its findings.
    pub fn finish(self) -> Result<(World, Vec<String>, Vec<Reported>)> {
        self.emit("run.end", String::new)?;
        let mut bridge = self.bridge.borrow_mut();
        bridge.world.settle();
        Ok((bridge.world.clone(), std::mem::take(&mut bridge.log), std::mem::take(&mut bridge.findings)))
    }
}
