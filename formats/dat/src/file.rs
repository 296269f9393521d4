//! A whole object, and its file.

use parkforge_g1::ImageTable;
use parkforge_sawyer::chunk;
use parkforge_stream::codec::Blob;
use parkforge_stream::{
    Codec, Context, Error, Layout, Length, Reader, Record, Ref, Result, Stream, Writer, ensure, field, project,
};

use crate::{Body, Encoding, Images, ObjectHeader, ObjectType, checksum, salt};

/// The header at the start of a DAT file. Fails if it cannot be one.
pub fn read_header(file: &[u8]) -> Result<ObjectHeader> {
    let header = Reader::new(file, Layout::PACKED).read().in_part("header")?;
    type_of(&header).map_err(|error| error.at(0))?;
    Ok(header)
}

fn type_of(header: &ObjectHeader) -> Result<ObjectType> {
    let unknown = || Error::new(format_args!("not a DAT object: there is no type {}", header.type_id()));
    header.object_type().ok_or_else(unknown)
}

/// A DAT whose chunk is decoded but not yet parsed: all that checksums and packing need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    /// Its type, name and checksum.
    pub header: ObjectHeader,
    /// How the chunk is stored.
    pub encoding: Encoding,
    /// The chunk's content.
    pub data: Vec<u8>,
    /// Bytes after the chunk, which the game ignores.
    pub trailing: Vec<u8>,
}

impl Decoded {
    /// Reads a file.
    pub fn read(file: &[u8]) -> Result<Self> {
        let header = read_header(file)?;
        let mut reader = Reader::at(&file[ObjectHeader::BYTES..], ObjectHeader::BYTES, Layout::PACKED);
        let chunk = chunk::read(&mut reader).in_part("DAT chunk")?;
        Ok(Self { header, encoding: chunk.encoding, data: chunk.data, trailing: reader.remaining().to_vec() })
    }

    /// The file.
    pub fn write(&self) -> Result<Vec<u8>> {
        let mut file = parkforge_stream::write(&self.header, Layout::PACKED)?;
        chunk::write(&mut file, self.encoding, &self.data)?;
        file.extend_from_slice(&self.trailing);
        Ok(file)
    }

    /// Whether the header's checksum is that of the data. RCT2 insists on it; OpenRCT2 does not.
    pub fn checksum_holds(&self) -> bool {
        checksum(&self.header, &self.data) == self.header.checksum
    }

    /// Makes the header's checksum hold, if it does not, by appending [`salt`].
    pub fn mend(&mut self) {
        if !self.checksum_holds() {
            self.data.extend(salt(&self.header, &self.data));
        }
    }

    /// Parses the data.
    pub fn parse(&self) -> Result<Dat> {
        let mut dat = Dat { header: self.header, encoding: self.encoding, ..Dat::default() };
        Content.stream(&mut Reader::new(&self.data, Layout::PACKED), Ref::local(&mut dat)).in_part("decoded data")?;
        dat.trailing.clone_from(&self.trailing);
        Ok(dat)
    }
}

/// An RCT2 object. As a [`Record`] it is the header and then the decoded data.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dat {
    /// Its type, name and checksum.
    pub header: ObjectHeader,
    /// How the chunk is stored.
    pub encoding: Encoding,
    /// What its type has: properties and strings.
    pub body: Body,
    /// Its sprites. Scenario text has none.
    pub images: Images,
    /// Bytes after the chunk, which the game ignores.
    pub trailing: Vec<u8>,
}

impl Record for Dat {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            field!(s, this.header)?;
            if S::NAMED {
                field!(s, this.encoding)?;
                field!(s, this.trailing, Blob(Length::Rest))?;
            }
            Content.stream(s, this)
        })
    }
}

/// The decoded data of a [`Dat`] whose header is known.
struct Content;

impl Codec<Dat> for Content {
    fn stream<S: Stream>(&self, s: &mut S, mut this: Ref<S, Dat>) -> Result<()> {
        let object_type = type_of(&this.header)?;
        if let Some(target) = this.target() {
            target.body = Body::empty(object_type)?;
        }
        let body_type = this.body.object_type();
        ensure!(body_type == object_type, "the header is that of a {object_type}, and the body of a {body_type}");
        s.field(object_type.name(), |s| Body::stream(s, project!(this.body)))?;
        if object_type == ObjectType::ScenarioMeta { Ok(()) } else { field!(s, this.images) }
    }
}

impl Dat {
    /// A custom object with a valid checksum. `name` is up to eight ASCII characters.
    pub fn new(name: &str, body: Body, table: ImageTable) -> Result<Self> {
        let header = ObjectHeader::new(body.object_type(), name)?;
        let encoding = if matches!(body, Body::ScenarioText(_)) { Encoding::Rotate } else { Encoding::Rle };
        let mut dat =
            Self { header, encoding, body, images: Images { stated_size: None, table }, trailing: Vec::new() };
        dat.header.checksum = dat.checksum()?;
        Ok(dat)
    }

    /// Reads a file. Like OpenRCT2, it accepts a wrong checksum.
    pub fn read(file: &[u8]) -> Result<Self> {
        Decoded::read(file)?.parse()
    }

    /// The file, with the header as it is. After a change, either store [`Dat::checksum`] in the header, or keep the
    /// object's identity with [`Decoded::mend`].
    pub fn write(&self) -> Result<Vec<u8>> {
        self.to_decoded()?.write()
    }

    /// Its decoded data.
    pub fn to_decoded(&self) -> Result<Decoded> {
        let mut data = Vec::new();
        Writer::new(&mut data, Layout::PACKED).write_with(self, Content)?;
        Ok(Decoded { header: self.header, encoding: self.encoding, data, trailing: self.trailing.clone() })
    }

    /// The checksum that the header should have.
    pub fn checksum(&self) -> Result<u32> {
        Ok(checksum(&self.header, &self.to_decoded()?.data))
    }
}
