//! `parkforge view`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use parkforge_files::{Kind, read};
use parkforge_play::lockstep::{Host, Peer};
use parkforge_play::replay::Replay;
use parkforge_play::{Local, Session, edit};
use parkforge_sim::{TICKS_PER_SECOND, World};
use parkforge_stream::{Context as _, Result};
use serde_json::json;

use crate::context::{Context, Status};
use crate::load::{self, Detail};

/// Watch a park or a replay run, or browse sprites, in a window
#[derive(clap::Args, Clone)]
#[command(after_help = "\
Examples:
  parkforge view my.park
  parkforge view my.park --place tree.parkobj
  parkforge view Zeus_Walkers.sg3
  parkforge view my.park --host
  parkforge view --join 127.0.0.1:11760 --token 5f0c...

In a park: drag or arrows pan, + and - zoom, r rotates, space pauses, . steps, 1 to 4 set the speed, a click tells what
is there, z turns what is being placed, q quits.
Among sprites: left and right pick a frame, up and down a group, r a direction, space plays, 1 to 3 change the colours,
a hides the marks.")]
pub struct Args {
    /// A park, RCT2 save, replay, object, G1 file, SG index or Augustus list
    #[arg(required_unless_present = "join", conflicts_with = "join")]
    file: Option<PathBuf>,
    /// Scenery or a wall that a click places
    #[arg(long, value_name = "OBJECT")]
    place: Option<PathBuf>,
    /// Let others join; only from this machine, unless an address is given
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, require_equals = true, default_missing_value = "127.0.0.1:11760", conflicts_with = "join")]
    host: Option<String>,
    /// Join a host
    #[arg(long, value_name = "ADDRESS", requires = "token")]
    join: Option<String>,
    /// The token that the host printed
    #[arg(long, env = "PARKFORGE_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// A JSON list of actions to carry out, or ask the host for, at the start
    #[arg(long, value_name = "FILE")]
    actions: Option<PathBuf>,
    /// Open no window
    #[arg(long)]
    headless: bool,
    /// With --headless, stop after so many ticks and print the hash
    #[arg(long, value_name = "N", requires = "headless")]
    ticks: Option<u32>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        if !self.headless {
            self.show(context)?;
            return Ok(Status::Done);
        }
        let (mut session, began) = (self.session(context)?, Instant::now());
        let start = session.world().ticks();
        for turn in 1.. {
            if self.ticks.is_some_and(|ticks| session.world().ticks().wrapping_sub(start) >= ticks) {
                break;
            }
            session.advance()?;
            session.take_news().iter().for_each(|line| context.say(line));
            std::thread::sleep((Duration::from_secs(turn) / TICKS_PER_SECOND).saturating_sub(began.elapsed()));
        }
        let (tick, hash) = (session.world().ticks(), session.world().hash());
        context.print(&json!({ "tick": tick, "hash": hash }), || format!("tick {tick}, hash {hash}"))?;
        Ok(Status::Done)
    }

    fn session(&self, context: &Context) -> Result<Box<dyn Session>> {
        let (library, detail) = (
            std::sync::Arc::new(load::library(context)?),
            if self.headless { Detail::Properties } else { Detail::Images },
        );
        let file = self.file.clone().unwrap_or_default();
        let mut session: Box<dyn Session> = match (&self.join, &self.host) {
            (Some(address), _) => {
                Box::new(Peer::join(address, self.token.as_deref().unwrap_or_default(), library.clone(), detail)?)
            }
            (_, Some(address)) => {
                let host = Host::listen(load::packed_world(&file, detail, context)?, address)?;
                // Even with --quiet: nobody can join without it.
                eprintln!("to join: parkforge view --join {} --token {}", host.address, host.token);
                Box::new(host)
            }
            _ => Box::new(Local(match read(&file)? {
                bytes if Replay::recognises(&bytes) => {
                    Replay::read(&bytes).and_then(|replay| replay.world(&library, detail)).in_file(&file)?
                }
                _ => load::park(&file, detail, context).map(|opened| World::new(opened.park, opened.objects))?,
            })),
        };
        if let Some(path) = &self.actions {
            for action in edit::parse(&parkforge_files::read_text(path)?).in_file(path)? {
                edit::loads(session.world(), &action, &library)?
                    .into_iter()
                    .chain([action])
                    .try_for_each(|action| session.act(action))
                    .in_file(path)?;
            }
        }
        Ok(session)
    }

    #[cfg(not(feature = "window"))]
    fn show(self, _: &Context) -> Result<()> {
        let _ = (&self.place, Kind::Park);
        parkforge_stream::bail!("this parkforge was built without the window; `parkforge render` draws to a file")
    }

    #[cfg(feature = "window")]
    fn show(self, context: &Context) -> Result<()> {
        use parkforge_play::window::{self, Browser, ParkShow};

        let print = |line: &str| _ = context.print(&line, || line);
        let kind = |path: &PathBuf| {
            read(path)
                .and_then(|bytes| if Replay::recognises(&bytes) { Ok(Kind::Park) } else { Kind::of(path, &bytes) })
        };
        let (again, own) = (self.clone(), context.clone());
        if let Some((path, kind)) = self
            .file
            .clone()
            .zip(self.file.as_ref().map(kind).transpose()?)
            .filter(|file| !matches!(file.1, Kind::Park | Kind::Sv6))
        {
            let load = move |colours: [parkforge_g1::Colour; 3]| {
                let table = match kind {
                    Kind::G1 => load::sprites(&path)?,
                    Kind::Dat | Kind::Parkobj | Kind::Json => load::object(&path, &own)?.images.table,
                    _ => return parkforge_sprites::art(&path, kind, &read(&path)?, &[], None, &mut Vec::new()),
                };
                parkforge_sprites::palette::to_art(
                    &table,
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                    &parkforge_g1::Remap::new(colours.map(Some)),
                )
            };
            return window::run(&mut Browser::new(Box::new(load))?, self.file, &print);
        }
        let placed = self.place.as_ref().map(|path| load::object(path, context)).transpose()?;
        let id = placed.as_ref().map(|object| (object.json.id.clone(), Default::default()));
        let bundle = placed.map(|object| object.into_bundle()?.write()).transpose()?;
        let open = move || {
            let mut session = again.session(&own)?;
            bundle.clone().into_iter().try_for_each(|bundle| {
                session.act(parkforge_sim::action::LoadObject { bundle, ..Default::default() }.into())
            })?;
            Ok(session)
        };
        let mut show = ParkShow::new(open()?, Box::new(open));
        show.placing = id;
        window::run(&mut show, self.file.filter(|_| self.host.is_none()), &print)
    }
}
