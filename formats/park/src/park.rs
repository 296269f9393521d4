//! The whole park, and which chunk holds which part of it.

use parkforge_stream::codec::{Blob, Plain, Present};
use parkforge_stream::{
    Context, Layout, Length, Raw, Reader, Record, Ref, Result, Stream, Text, Writer, ensure, field,
};

use crate::codecs::ARRAY;
use crate::messages::BannerList;
use crate::{
    Authoring, Banner, BannerId, Business, Cheats, Chunk, ChunkData, ChunkId, Climate, Compression, Container,
    Entities, General, LATEST_VERSION, Map, News, ObjectLists, PackedObject, Preview, Research, Restriction, Ride,
    RideId, Scenario, View,
};

/// A park at one format version, as its file has it. Reading and writing it gives the same payload.
///
/// Nothing here is converted or repaired as the game does when it loads; `parkforge-migrate` does that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Park {
    /// The format that it is written in.
    pub version: u32,
    /// The oldest format whose game may try to load it.
    pub min_version: u32,
    pub compression: Compression,
    /// The end of the header, which the game leaves zero.
    pub reserved: Raw<20>,
    /// The order of the chunks, and all that we do not understand of them. A chunk that is not listed is written
    /// last, unless its part of the park is empty.
    pub chunks: Vec<ChunkEntry>,
    pub authoring: Authoring,
    pub objects: ObjectLists,
    pub map: Map,
    /// Sorted by id.
    pub banners: Vec<Banner>,
    /// Sorted by id.
    pub rides: Vec<Ride>,
    pub entities: Entities,
    pub scenario: Scenario,
    pub general: General,
    pub business: Business,
    pub climate: Climate,
    pub research: Research,
    pub news: News,
    pub view: View,
    pub cheats: Cheats,
    pub restrictions: Vec<Restriction>,
    /// The JSON that plugins keep in the park.
    pub plugin_storage: Option<Text>,
    pub preview: Option<Preview>,
    pub packed: Vec<PackedObject>,
}

/// A chunk's place in the file.
#[derive(Record, Clone, Debug, Default, PartialEq, Eq)]
pub struct ChunkEntry {
    pub id: ChunkId,
    /// The bytes after the fields that we know: the whole of an unknown or repeated chunk.
    #[stream(with = Blob(Length::U32))]
    pub extra: Vec<u8>,
}

/// Takes each chunk's id and field, its codec in that chunk, and its codec in the record of the whole park.
macro_rules! chunk_functions {
    ($($id:ident $field:ident: $codec:expr, $whole:expr;)+) => {
        impl Park {
            /// The chunks that we know, in the order that the game writes them.
            pub const CHUNK_ORDER: &[ChunkId] = &[$(ChunkId::$id),+];

            /// Fills the part that a chunk holds, if it is one that we know.
            fn read_part(&mut self, id: ChunkId, reader: &mut Reader) -> Result<()> {
                match id {
                    $(ChunkId::$id => self.$field = reader.read_with($codec)
                        .map_err(|error| error.in_field(stringify!($field)))?,)+
                    _ => {}
                }
                Ok(())
            }

            fn write_part(&self, id: ChunkId, writer: &mut Writer) -> Result<()> {
                match id {
                    $(ChunkId::$id => writer.write_with(&self.$field, $codec)
                        .map_err(|error| error.in_field(stringify!($field))),)+
                    _ => Ok(()),
                }
            }

            fn part_is_empty(&self, id: ChunkId) -> bool {
                match id {
                    $(ChunkId::$id => is_default(&self.$field),)+
                    _ => false,
                }
            }

            fn stream_parts<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
                $(field!(s, this.$field, $whole)?;)+
                Ok(())
            }
        }
    };
}

chunk_functions! {
    AUTHORING authoring: Plain, Plain;
    OBJECTS objects: Plain, Plain;
    MAP map: Plain, Plain;
    BANNERS banners: BannerList, BannerList;
    RIDES rides: ARRAY, ARRAY;
    ENTITIES entities: Plain, Plain;
    SCENARIO scenario: Plain, Plain;
    GENERAL general: Plain, Plain;
    BUSINESS business: Plain, Plain;
    CLIMATE climate: Plain, Plain;
    RESEARCH research: Plain, Plain;
    NEWS news: Plain, Plain;
    VIEW view: Plain, Plain;
    CHEATS cheats: Plain, Plain;
    RESTRICTIONS restrictions: ARRAY, ARRAY;
    PLUGIN_STORAGE plugin_storage: Present(Plain), Plain;
    PREVIEW preview: Present(Plain), Plain;
    PACKED packed: Plain, Plain;
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Park {
    /// Reads a .park file of any version up to [`LATEST_VERSION`].
    pub fn read(file: &[u8]) -> Result<Self> {
        Self::from_container(Container::read(file)?)
    }

    /// The .park file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.to_container()?.to_bytes()
    }

    /// Parses every chunk.
    pub fn from_container(container: Container) -> Result<Self> {
        let Container { version, min_version, compression, reserved, chunks } = container;
        check_version(version)?;
        let mut park = Self { version, min_version, compression, reserved, ..Self::default() };
        for Chunk { id, data } in chunks {
            let extra = if park.has_chunk(id) { Ok(data.to_bytes().into()) } else { park.read_chunk(id, &data) };
            park.chunks.push(ChunkEntry { id, extra: extra.in_part(id.label())? });
        }
        for id in [ChunkId::MAP, ChunkId::GENERAL] {
            ensure!(park.has_chunk(id), "{} is missing", id.label());
        }
        Ok(park)
    }

    /// Writes every chunk.
    pub fn to_container(&self) -> Result<Container> {
        let Self { version, min_version, compression, reserved, .. } = *self;
        check_version(version)?;
        let mut container = Container { version, min_version, compression, reserved, chunks: Vec::new() };
        let listed = self.chunks.iter().map(|entry| (entry.id, entry.extra.as_slice()));
        let unlisted = Self::CHUNK_ORDER.iter().filter(|&&id| !self.has_chunk(id) && !self.part_is_empty(id));
        for (id, extra) in listed.chain(unlisted.map(|&id| (id, &[][..]))) {
            if matches!(id, ChunkId::PLUGIN_STORAGE | ChunkId::PREVIEW) && self.part_is_empty(id) {
                continue;
            }
            let first = container.chunk(id).is_none();
            let mut data = if first { self.write_chunk(id).in_part(id.label())? } else { ChunkData::default() };
            data.extend(extra);
            container.chunks.push(Chunk { id, data });
        }
        Ok(container)
    }

    /// Whether [`Self::chunks`] lists an id.
    pub fn has_chunk(&self, id: ChunkId) -> bool {
        self.chunks.iter().any(|entry| entry.id == id)
    }

    fn layout(&self) -> Layout {
        Layout::WIDENED.version(self.version)
    }

    /// Gives the bytes that are left over.
    fn read_chunk(&mut self, id: ChunkId, data: &ChunkData) -> Result<Vec<u8>> {
        if id == ChunkId::MAP {
            let (map, extra) = Map::from_chunk(data).map_err(|error| error.in_field("map"))?;
            self.map = map;
            return Ok(extra);
        }
        let bytes = data.to_bytes();
        let mut reader = Reader::new(&bytes, self.layout());
        self.read_part(id, &mut reader)?;
        Ok(reader.remaining().to_vec())
    }

    fn write_chunk(&self, id: ChunkId) -> Result<ChunkData> {
        if id == ChunkId::MAP {
            return self.map.to_chunk();
        }
        let mut bytes = Vec::new();
        self.write_part(id, &mut Writer::new(&mut bytes, self.layout()))?;
        if id == ChunkId::RIDES && self.rides.iter().any(|ride| !ride.extra.is_empty()) {
            // Only the size that all rides share tells a reader where such bytes end.
            let again = Reader::new(&bytes, self.layout()).read_with::<Vec<Ride>>(ARRAY);
            ensure!(again.is_ok_and(|rides| rides == self.rides), "rides with extra bytes must all have one size");
        }
        Ok(bytes.into())
    }

    /// The ride with an id.
    pub fn ride(&self, id: RideId) -> Option<&Ride> {
        self.ride_index(id).map(|index| &self.rides[index])
    }

    /// The ride with an id.
    pub fn ride_mut(&mut self, id: RideId) -> Option<&mut Ride> {
        self.ride_index(id).map(|index| &mut self.rides[index])
    }

    /// Where a ride is in [`Self::rides`].
    pub fn ride_index(&self, id: RideId) -> Option<usize> {
        self.rides.binary_search_by_key(&id, |ride| ride.id).ok()
    }

    /// The banner with an id.
    pub fn banner(&self, id: BannerId) -> Option<&Banner> {
        self.banners.binary_search_by_key(&id, |banner| banner.id).ok().map(|index| &self.banners[index])
    }
}

fn check_version(version: u32) -> Result<()> {
    ensure!(
        version <= LATEST_VERSION,
        "this park is in format {version}, and the newest that parkforge knows is {LATEST_VERSION}"
    );
    Ok(())
}

/// The whole park as one record, for dumps, snapshots and hashes. It carries its own version.
impl Record for Park {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            field!(s, this.version)?;
            check_version(this.version).map_err(|error| error.in_field("version"))?;
            field!(s, this.min_version)?;
            field!(s, this.compression)?;
            field!(s, this.reserved)?;
            field!(s, this.chunks)?;
            let layout = s.layout().version(this.version);
            s.with_layout(layout, |s| Self::stream_parts(s, this))
        })
    }
}
