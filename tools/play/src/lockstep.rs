//! One park on several machines. The host puts everybody's actions in order, and all run the same ticks.

mod host;
mod peer;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, SyncSender};

pub use host::Host;
use parkforge_sim::action::Action;
use parkforge_stream::codec::Blob;
use parkforge_stream::{Layout, Length, Record, Result, Text, ensure, limits};
pub use peer::Peer;

/// Ticks from one comparison of hashes to the next.
const HASH_TICKS: u32 = 40;
/// Both ends must run the same sim.
const PROGRAM: &str = concat!("parkforge ", env!("CARGO_PKG_VERSION"));
/// A peer that leaves this many messages unread is dropped.
const BACKLOG: usize = 1 << 16;

/// Everything that is sent. Nothing in it is a path or a script.
#[derive(Record, Clone, Default)]
enum Message {
    /// A peer's hash differs from the host's.
    #[default]
    Drifted,
    Hello {
        program: Text,
        token: Text,
    },
    Intent {
        action: Action,
    },
    /// The host's state, as changes to the last that this peer was sent.
    State {
        #[stream(with = Blob(Length::U32))]
        changes: Vec<u8>,
    },
    /// One tick: the actions before it, and now and then the hash after it.
    Turn {
        actions: Vec<Action>,
        hash: Option<u64>,
    },
    Refused {
        reason: Text,
    },
}

impl Message {
    fn receive(from: &mut impl Read, limit: usize) -> Result<Self> {
        let mut length = [0; 4];
        from.read_exact(&mut length)?;
        let (length, mut bytes) =
            (limits::check(u32::from_le_bytes(length).into(), limit, "bytes in a message")?, Vec::new());
        ensure!(from.take(length as u64).read_to_end(&mut bytes)? == length, "the connection ended in a message");
        parkforge_stream::read(&bytes, Layout::PACKED)
    }
}

/// Sends messages from a thread of their own, so that a slow connection holds nobody up. Dropping the sender closes it.
fn outbox(mut stream: TcpStream) -> SyncSender<Message> {
    let (sender, messages) = mpsc::sync_channel::<Message>(BACKLOG);
    std::thread::spawn(move || {
        let _ended = stream.set_nodelay(true).map_err(Into::into).and_then(|()| {
            messages.iter().try_for_each(|message| -> Result<()> {
                let bytes = parkforge_stream::write(&message, Layout::PACKED)?;
                Ok(stream.write_all(&[&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat())?)
            })
        });
        let _ = stream.shutdown(std::net::Shutdown::Both);
    });
    sender
}
