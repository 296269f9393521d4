//! Replays: a park with its actions, and how it went on from there.

use parkforge_pack::{Detail, Library};
use parkforge_sim::{Snapshot, World};
use parkforge_stream::codec::Blob;
use parkforge_stream::{Layout, Length, Record, Result, bail, ensure};

use crate::{compress, decompress, restore};

const MAGIC: &[u8] = b"PFREPLAY";
const VERSION: u32 = 1;
/// Ticks from one hash of the whole state to the next. Hashing each tick would cost more than running it.
const HASH_TICKS: usize = 400;
/// The most snapshots kept, however long the run.
const SNAPSHOTS: usize = 16;

/// A recorded run.
#[derive(Record, Default)]
pub struct Replay {
    /// The snapshot that it starts from, with the actions queued by tick.
    #[stream(with = Blob(Length::U32))]
    start: Vec<u8>,
    /// A word of the random state after each tick, which nearly any drift soon disturbs.
    trail: Vec<u32>,
    checks: Vec<Check>,
}

#[derive(Record, Default)]
struct Check {
    /// Ticks since the start.
    after: u32,
    hash: u64,
    /// If there is one, the snapshot as changes to the first.
    #[stream(with = Blob(Length::U32))]
    changes: Vec<u8>,
}

impl Replay {
    /// Runs a world, whose custom objects must be packed, and records it.
    pub fn record(mut world: World, ticks: u32) -> Result<Self> {
        let (start, ticks) = (world.snapshot().to_bytes()?, ticks as usize);
        let mut replay = Self { start: compress(&start, &[])?, ..Self::default() };
        let snapshot_ticks = ticks.div_ceil(SNAPSHOTS * HASH_TICKS) * HASH_TICKS;
        for after in 1..=ticks {
            world.tick()?;
            replay.trail.push(world.random.0[0]);
            if after % HASH_TICKS == 0 || after == ticks {
                let changes = if after % snapshot_ticks == 0 || after == ticks {
                    compress(&world.snapshot().to_bytes()?, &start)?
                } else {
                    Vec::new()
                };
                replay.checks.push(Check { after: after as u32, hash: world.hash().0, changes });
            }
        }
        Ok(replay)
    }

    /// Whether these bytes start as a replay does.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// The file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok([MAGIC, &VERSION.to_le_bytes(), &parkforge_stream::write(self, Layout::PACKED)?].concat())
    }

    /// Reads a file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let Some((version, rest)) = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk) else {
            bail!("this is not a replay")
        };
        ensure!(
            u32::from_le_bytes(*version) == VERSION,
            "this replay is of a version that only a newer parkforge reads"
        );
        parkforge_stream::read(rest, Layout::PACKED)
    }

    /// How many ticks it has.
    pub fn ticks(&self) -> usize {
        self.trail.len()
    }

    /// The world at its start.
    pub fn world(&self, library: &Library, detail: Detail) -> Result<World> {
        Ok(restore(Snapshot::read(&decompress(&self.start, &[])?)?, library, detail))
    }

    /// Runs `world`, which is [`Replay::world`]. An error names the first tick and field in which it goes otherwise.
    pub fn verify(&self, mut world: World) -> Result<()> {
        let (mut checks, mut drift) = (self.checks.iter().peekable(), None);
        for (after, &recorded) in (1..).zip(&self.trail) {
            world.tick()?;
            let check = checks.next_if(|check| check.after == after);
            if drift.is_none()
                && (world.random.0[0] != recorded || check.is_some_and(|check| check.hash != world.hash().0))
            {
                drift = Some(after);
            }
            if let Some((first, check)) = drift.zip(check.filter(|check| !check.changes.is_empty())) {
                let recorded = Snapshot::read(&decompress(&check.changes, &decompress(&self.start, &[])?)?)?;
                bail!(
                    "the run differs from the recording by tick {first}; at tick {after}, {}",
                    describe(&recorded, &world.snapshot())?
                );
            }
        }
        ensure!(drift.is_none() && checks.next().is_none(), "the replay is garbled: its checks do not fit its ticks");
        Ok(())
    }
}

/// The first field in which a state differs from the right one, and how many more do.
pub(crate) fn describe(right: &Snapshot, found: &Snapshot) -> Result<String> {
    let differences = right.differences(found)?;
    let first = differences.iter().find(|line| line.contains(".entities.")).or(differences.first());
    Ok(first.map_or("no field differs any more".into(), |first| {
        format!("{first} (of {} fields that differ)", differences.len())
    }))
}
