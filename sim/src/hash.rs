//! A quick digest of the running state, for replays and lockstep.

use std::fmt;

use parkforge_park::{Element, Map};
use parkforge_stream::{Int, Layout, Length, Record, Ref, Result, Stream, Viewing};

use crate::World;
use crate::snapshot::without_ghost;

/// The digest of a [`World`]. It is the same on every machine, and guards against drift, not against forgery.
#[derive(Record, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl serde::Serialize for StateHash {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl World {
    /// The digest of all that play can change. Ghosts, queued actions, the view, the preview and packed objects do
    /// not count.
    pub fn hash(&self) -> StateHash {
        let park = &self.park;
        let mut digest = Digest { lanes: [1, 2, 3, 4], layout: Layout::PACKED.version(park.version) };
        digest.map(&park.map);
        macro_rules! parts {
            ($($part:expr),+) => { $(digest.add(&$part);)+ };
        }
        parts!(park.objects, park.banners, park.rides, park.entities, park.scenario, park.general, park.business);
        parts!(park.climate, park.research, park.news, park.cheats, park.restrictions, park.plugin_storage);
        parts!(self.random);
        StateHash(digest.lanes.into_iter().fold(0, |sum, lane| mix(mix(sum, lane), 0)))
    }
}

#[inline(always)]
fn mix(lane: u64, word: u64) -> u64 {
    (lane ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26)
}

/// The stream that hashes. Words go to four lanes in turn, so that their multiplications overlap.
struct Digest {
    lanes: [u64; 4],
    layout: Layout,
}

impl Digest {
    #[inline(always)]
    fn word(&mut self, word: u64) {
        let [first, second, third, fourth] = self.lanes;
        self.lanes = [second, third, fourth, mix(first, word)];
    }

    fn add<T: Record>(&mut self, record: &T) {
        // A value that its record cannot hold is a state like any other: all before it has counted.
        let refused = T::stream(self, Ref::view(record)).is_err();
        self.word(refused.into());
    }

    fn map(&mut self, map: &Map) {
        self.add(&map.size());
        for (index, (_, tile)) in map.tiles().enumerate() {
            for Element(bytes) in tile.iter().filter_map(without_ghost) {
                let bits = u128::from_le_bytes(bytes);
                self.lanes[0] = mix(self.lanes[0], bits as u64).wrapping_add(index as u64);
                self.lanes[1] = mix(self.lanes[1], (bits >> 64) as u64);
            }
        }
    }

    fn slice(&mut self, bytes: &[u8]) -> Result<()> {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|word| self.word(u64::from_le_bytes(*word)));
        self.word(rest.iter().fold(bytes.len() as u64, |word, &byte| word << 8 | u64::from(byte)));
        Ok(())
    }
}

impl Stream for Digest {
    type Direction = Viewing;
    // As in a dump, framing and padding are left out.
    const NAMED: bool = true;

    fn layout(&mut self) -> &mut Layout {
        &mut self.layout
    }

    #[inline(always)]
    fn version(&self) -> u32 {
        self.layout.version
    }

    #[inline(always)]
    fn int<T: Int>(&mut self, value: Ref<Self, T>) -> Result<()> {
        self.word(value.widen() as u64);
        Ok(())
    }

    #[inline(always)]
    fn boolean(&mut self, value: Ref<Self, bool>) -> Result<()> {
        self.word(u64::from(*value));
        Ok(())
    }

    fn text(&mut self, value: Ref<Self, Vec<u8>>) -> Result<()> {
        self.slice(&value)
    }

    fn bytes(&mut self, value: Ref<Self, [u8]>) -> Result<()> {
        self.slice(&value)
    }

    fn blob(&mut self, value: Ref<Self, Vec<u8>>, _: Length) -> Result<()> {
        self.slice(&value)
    }

    #[inline(always)]
    fn items<T>(
        &mut self,
        items: Ref<Self, [T]>,
        mut each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        items.iter().try_for_each(|item| each(self, Ref::view(item)))
    }

    #[inline(always)]
    fn list<T: Default>(
        &mut self,
        list: Ref<Self, Vec<T>>,
        _: Length,
        each: impl FnMut(&mut Self, Ref<Self, T>) -> Result<()>,
    ) -> Result<()> {
        self.word(list.len() as u64);
        self.items(Ref::view(list.as_slice()), each)
    }

    #[inline(always)]
    fn field(&mut self, _: &'static str, value: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        value(self)
    }
}
