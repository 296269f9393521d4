//! The end that decides.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use parkforge_sim::World;
use parkforge_sim::action::Action;
use parkforge_stream::{Error, Result, bail, ensure, limits};

use super::{HASH_TICKS, Message, PROGRAM, outbox};
use crate::{Session, compress};

/// What a stranger may send, and how long they may take over it.
const HELLO_BYTES: usize = 256;
const HELLO_TIME: Duration = Duration::from_secs(10);
/// The most that is taken from the peers in one tick.
const EVENTS_A_TICK: usize = 256;

enum Event {
    Joined(SyncSender<Message>),
    Sent(Message),
    Left(Error),
}

struct Guest {
    outbox: SyncSender<Message>,
    /// The last snapshot that it was sent.
    base: Vec<u8>,
}

/// A park that others may join.
pub struct Host {
    world: World,
    /// Where it listens.
    pub address: SocketAddr,
    /// What a peer must know to join.
    pub token: String,
    events: Receiver<(SocketAddr, Event)>,
    peers: BTreeMap<SocketAddr, Guest>,
    /// Carried out since the last tick.
    actions: Vec<Action>,
    news: Vec<String>,
}

fn serve(stream: TcpStream, token: &str, tell: impl Fn(Event) -> Result<()>) -> Result<()> {
    let (outbox, mut reader) = (outbox(stream.try_clone()?), BufReader::new(&stream));
    stream.set_read_timeout(Some(HELLO_TIME))?;
    let Message::Hello { program, token: given } = Message::receive(&mut reader, HELLO_BYTES)? else {
        bail!("it did not say hello")
    };
    // Every byte is compared, so that the time taken tells nothing.
    let is_right = given.0.len() == token.len()
        && given.0.iter().zip(token.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0;
    if !is_right || program.0 != PROGRAM.as_bytes() {
        let reason = if is_right { format!("the host runs {PROGRAM}") } else { "the token is wrong".into() };
        let _gone = outbox.send(Message::Refused { reason: reason.as_str().into() });
        bail!("{reason}");
    }
    stream.set_read_timeout(None)?;
    tell(Event::Joined(outbox))?;
    loop {
        let message = Message::receive(&mut reader, limits::SNAPSHOT_BYTES)?;
        ensure!(matches!(message, Message::Intent { .. } | Message::Drifted), "it sent what only a host may");
        tell(Event::Sent(message))?;
    }
}

impl Host {
    /// Shares a world, whose custom objects must be packed.
    pub fn listen(world: World, address: &str) -> Result<Self> {
        let listener = TcpListener::bind(address).map_err(|error| Error::new(error).in_part(address))?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(Error::new)?;
        let (token, address, (sender, events)) = (
            format!("{:032x}", u128::from_le_bytes(secret)),
            listener.local_addr()?,
            mpsc::sync_channel(EVENTS_A_TICK),
        );
        let expected = token.clone();
        std::thread::spawn(move || {
            for (stream, from) in std::iter::repeat_with(|| listener.accept()).flatten() {
                let (sender, token) = (sender.clone(), expected.clone());
                let tell = move |event| sender.send((from, event)).map_err(|_| Error::new("the host has gone"));
                let _too_many = std::thread::Builder::new()
                    .spawn(move || serve(stream, &token, &tell).map_err(|error| tell(Event::Left(error))).is_ok());
            }
        });
        Ok(Self { world, address, token, events, peers: BTreeMap::new(), actions: Vec::new(), news: Vec::new() })
    }

    fn send_state(&mut self, to: SocketAddr) -> Result<()> {
        if let Some(peer) = self.peers.get_mut(&to) {
            let state = self.world.snapshot().to_bytes()?;
            let _dropped_at_the_next_turn =
                peer.outbox.try_send(Message::State { changes: compress(&state, &peer.base)? });
            peer.base = state;
        }
        Ok(())
    }
}

impl Session for Host {
    fn world(&mut self) -> &mut World {
        &mut self.world
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.world.execute(&action)?;
        self.actions.push(action);
        Ok(())
    }

    fn advance(&mut self) -> Result<()> {
        self.world.tick()?;
        let hash =
            (self.world.ticks().is_multiple_of(HASH_TICKS) && !self.peers.is_empty()).then(|| self.world.hash().0);
        let turn = Message::Turn { actions: std::mem::take(&mut self.actions), hash };
        self.peers.retain(|_, peer| peer.outbox.try_send(turn.clone()).is_ok());
        // States go out before any action of the next turn is carried out, or they would hold it twice.
        let mut intents = Vec::new();
        for (from, event) in self.events.try_iter().take(EVENTS_A_TICK).collect::<Vec<_>>() {
            match event {
                Event::Joined(outbox) => {
                    self.peers.insert(from, Guest { outbox, base: Vec::new() });
                    self.news.push(format!("{from} has joined"));
                    self.send_state(from)?;
                }
                Event::Sent(Message::Intent { action }) => intents.push((from, action)),
                Event::Sent(_) => self.send_state(from)?,
                Event::Left(cause) => {
                    self.peers.remove(&from);
                    self.news.push(format!("{from} is disconnected: {cause}"));
                }
            }
        }
        for (from, action) in intents {
            if let (Err(refusal), Some(peer)) = (self.act(action), self.peers.get(&from)) {
                let _dropped_at_the_next_turn =
                    peer.outbox.try_send(Message::Refused { reason: refusal.to_string().into() });
            }
        }
        Ok(())
    }

    fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }
}
