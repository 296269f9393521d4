//! The end that follows.

use std::collections::VecDeque;
use std::io::BufReader;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use parkforge_pack::{Detail, Library};
use parkforge_sim::action::Action;
use parkforge_sim::{Snapshot, World};
use parkforge_stream::{Context, Error, Result, bail, limits};

use super::{BACKLOG, Message, PROGRAM, outbox};
use crate::{Session, decompress, replay, restore};

/// The turns held back after running dry, so that late ones do not stop play again: 300 ms.
const CUSHION: usize = 12;
const JOIN_TIME: Duration = Duration::from_secs(30);

/// A park that follows a host's.
pub struct Peer {
    world: World,
    library: Arc<Library>,
    detail: Detail,
    outbox: SyncSender<Message>,
    inbox: Receiver<Result<Message>>,
    buffer: VecDeque<Result<Message>>,
    is_filling: bool,
    base: Vec<u8>,
    /// The tick at which a hash first differed, until that is mended.
    drift: Option<u32>,
    news: Vec<String>,
}

impl Peer {
    /// Joins a host, and takes its park.
    pub fn join(address: &str, token: &str, library: Arc<Library>, detail: Detail) -> Result<Self> {
        let stream = TcpStream::connect(address).in_part(address)?;
        let (outbox, mut reader) = (outbox(stream.try_clone()?), BufReader::new(stream));
        outbox.send(Message::Hello { program: PROGRAM.into(), token: token.trim().into() }).map_err(Error::new)?;
        reader.get_ref().set_read_timeout(Some(JOIN_TIME))?;
        let base = match Message::receive(&mut reader, limits::SNAPSHOT_BYTES).in_part(address)? {
            Message::State { changes } => decompress(&changes, &[])?,
            Message::Refused { reason } => bail!("{address}: {reason}"),
            _ => bail!("{address} is no parkforge host"),
        };
        reader.get_ref().set_read_timeout(None)?;
        let (sender, inbox) = mpsc::sync_channel(BACKLOG);
        std::thread::spawn(move || {
            loop {
                let message =
                    Message::receive(&mut reader, limits::SNAPSHOT_BYTES).in_part("the connection to the host ended");
                if message.is_err() | sender.send(message).is_err() {
                    break;
                }
            }
        });
        let world = restore(Snapshot::read(&base)?, &library, detail);
        Ok(Self {
            world,
            library,
            detail,
            outbox,
            inbox,
            buffer: VecDeque::new(),
            is_filling: true,
            base,
            drift: None,
            news: Vec::new(),
        })
    }

    fn follow(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Turn { actions, hash } => {
                // One that is refused only here is a drift, which the next hash shows.
                actions.iter().for_each(|action| _ = self.world.execute(action));
                self.world.tick()?;
                if self.drift.is_none() && hash.is_some_and(|hash| hash != self.world.hash().0) {
                    self.drift = Some(self.world.ticks());
                    self.outbox.send(Message::Drifted).map_err(Error::new)?;
                }
            }
            Message::State { changes } => {
                self.base = decompress(&changes, &self.base)?;
                let (right, tick) = (Snapshot::read(&self.base)?, self.drift.take().unwrap_or(self.world.ticks()));
                let difference = replay::describe(&right, &self.world.snapshot())?;
                self.news.push(format!(
                    "drifted by tick {tick}: {difference}; took the host's state, in {} bytes",
                    changes.len()
                ));
                self.world = restore(right, &self.library, self.detail);
            }
            Message::Refused { reason } => self.news.push(format!("the host refused an action: {reason}")),
            _ => bail!("the host sent what only a peer may"),
        }
        Ok(())
    }
}

impl Session for Peer {
    fn world(&mut self) -> &mut World {
        &mut self.world
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.outbox.send(Message::Intent { action }).map_err(Error::new)
    }

    /// Runs no tick while its buffer fills, and two while that is too full.
    fn advance(&mut self) -> Result<()> {
        self.buffer.extend(self.inbox.try_iter().take(BACKLOG - self.buffer.len()));
        let has_ended = self.buffer.back().is_some_and(Result::is_err);
        self.is_filling = !has_ended && self.buffer.len() < if self.is_filling { CUSHION } else { 1 };
        for _ in 0..if self.is_filling { 0 } else { 1 + usize::from(self.buffer.len() > 2 * CUSHION) } {
            self.buffer.pop_front().into_iter().try_for_each(|message| self.follow(message?))?;
        }
        Ok(())
    }

    fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }
}
