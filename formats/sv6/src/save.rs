//! A whole file.

use std::path::Path;

use parkforge_sawyer::{Encoding, chunk};
use parkforge_stream::codec::Blob;
use parkforge_stream::{Codec, Context, Layout, Length, Reader, Record, Ref, Result, Stream, ensure, read, write};

use crate::cipher::Key;
use crate::contents::record;
use crate::source::{self, Checksum};
use crate::{Contents, Header, Map, State};

const ENTITY_BYTES: usize = 256;
/// The state from the company value to the end, which saves and scenarios both have whole.
const TAIL_BYTES: usize = 483_816;

/// The date and the random state.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub months: u16,
    /// The part of the month that has passed, in 65,536ths.
    pub month_ticks: u16,
    /// Ticks since the scenario began.
    pub scenario_ticks: u32,
    pub random: [u32; 2],
}

impl Clock {
    const BYTES: usize = 16;
}

/// A saved game or scenario. Its [`Record`] is for dumps and diffs; [`Save::read`] and [`Save::write`] are for files.
#[derive(Record, Clone, Debug, Default, PartialEq)]
pub struct Save {
    #[stream(flatten)]
    pub contents: Contents,
    pub clock: Clock,
    pub map: Map,
    #[stream(with = InLayout(this.contents.header.layout()))]
    pub state: State,
    /// What follows the last chunk: RCT Classic's previews and settings.
    #[stream(with = Blob(Length::Rest))]
    pub trailer: Vec<u8>,
}

struct InLayout(Layout);

impl Codec<State> for InLayout {
    fn stream<S: Stream>(&self, s: &mut S, state: Ref<S, State>) -> Result<()> {
        s.with_layout(self.0, |s| State::stream(s, state))
    }
}

impl Save {
    /// Reads an SV6, SC6, SV7 or SEA, told apart by content. `file` is needed for a SEA, whose name is its key.
    pub fn read(bytes: &[u8], file: impl AsRef<Path>) -> Result<Self> {
        Self::read_with(bytes, file, Checksum::Verify)
    }

    /// [`Save::read`], with a choice about the checksum.
    pub fn read_with(bytes: &[u8], file: impl AsRef<Path>, checksum: Checksum) -> Result<Self> {
        source::open(bytes, file.as_ref(), checksum, Self::take)
    }

    /// The bytes of an SV6 or SC6, as the header's kind says.
    pub fn write(&self) -> Result<Vec<u8>> {
        let header = &self.contents.header;
        let mut out = Vec::new();
        self.contents.put(&mut out)?;
        chunk::write(&mut out, Encoding::Repeat, &write(&self.clock, Layout::PACKED)?)?;
        chunk::write(&mut out, Encoding::Repeat, self.map.bytes()).in_part("map")?;
        let state = write(&self.state, header.layout()).in_part("state")?;
        let (mut rest, parts) = (state.as_slice(), state_chunks(header));
        for (index, (_, size)) in parts.iter().enumerate() {
            let part = rest.split_off(..if index + 1 == parts.len() { rest.len() } else { *size });
            chunk::write(&mut out, Encoding::Repeat, part.unwrap_or_default())?;
        }
        out.extend(&self.trailer);
        Ok(source::seal(out))
    }

    /// The bytes of a SEA that will have this file name.
    pub fn write_sea(&self, file: impl AsRef<Path>) -> Result<Vec<u8>> {
        ensure!(self.contents.header.is_scenario(), "a SEA holds a scenario, and this is a saved game");
        Ok(Key::new(&file.as_ref().file_name().unwrap_or_default().to_string_lossy()).encipher(&self.write()?))
    }

    fn take(reader: &mut Reader) -> Result<Self> {
        let contents = Contents::take(reader)?;
        let clock = record(reader, Clock::BYTES).in_part("date")?;
        let map = Map::from_bytes(chunk::read(reader).in_part("map")?.data);
        let (mut state, parts) = (Vec::new(), state_chunks(&contents.header));
        for (index, &(name, size)) in parts.iter().enumerate() {
            let mut data = chunk::read(reader).in_part(name)?.data;
            // Only the last chunk can be longer without moving what follows it.
            data.resize(if index + 1 == parts.len() { size.max(data.len()) } else { size }, 0);
            if index == 0 {
                state = data;
            } else {
                state.extend(data);
            }
        }
        let state = read(&state, contents.header.layout()).in_part("state")?;
        Ok(Self { contents, clock, map, state, trailer: reader.remaining().to_vec() })
    }
}

/// The names of the chunks after the object list.
pub(crate) fn park_chunks(header: &Header) -> impl Iterator<Item = &'static str> + use<> {
    ["date", "map"].into_iter().chain(state_chunks(header).into_iter().map(|part| part.0))
}

/// The name and decoded size of each chunk of the state.
fn state_chunks(header: &Header) -> Vec<(&'static str, usize)> {
    let entities = header.entity_slots() * ENTITY_BYTES;
    if !header.is_scenario() {
        return vec![("state", entities + 5000 + TAIL_BYTES)];
    }
    vec![
        ("entities", entities + 76),
        ("guest counts", 4),
        ("staff colours", 8),
        ("park rating", 2),
        ("research and goals", 1082),
        ("profit", 16),
        ("park value", 4),
        ("rides and the rest", TAIL_BYTES),
    ]
}
