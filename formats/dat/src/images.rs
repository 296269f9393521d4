//! The image table at the end of an object.

use parkforge_g1::{Header, ImageTable};
use parkforge_stream::codec::{Blob, List};
use parkforge_stream::{Codec, Length, Record, Ref, Result, Stream, field, limits, project};

/// An object's sprites. Their data runs to the end of the object, whatever size is stated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Images {
    /// The size of the data as the file states it, where that is wrong. Salt makes it so, as do many editors.
    pub stated_size: Option<u32>,
    /// The sprites.
    pub table: ImageTable,
}

impl Record for Images {
    fn stream<S: Stream>(s: &mut S, mut this: Ref<S, Self>) -> Result<()> {
        s.record(|s| {
            let actual = this.table.header();
            let stated = Header { data_size: this.stated_size.unwrap_or(actual.data_size), ..actual };
            let stated = s.framing("header", stated)?;
            let count = if S::NAMED { Length::Rest } else { Length::Known(stated.count as usize) };
            s.field("elements", |s| List(count).stream(s, project!(this.table.elements)))?;
            s.field("data", |s| Blob(Length::Rest).stream(s, project!(this.table.data)))?;
            if S::NAMED {
                return field!(s, this.stated_size);
            }
            let wrong = Some(stated.data_size).filter(|&size| size as usize != this.table.data.len());
            project!(this.stated_size).fill(wrong);
            Ok(())
        })
    }
}

impl Images {
    /// The sprites as the game has them: where they need more data than there is, zeros make up the stated size.
    pub fn into_table(self) -> ImageTable {
        let mut table = self.table;
        let stated = (self.stated_size.unwrap_or(0) as usize).min(limits::SAWYER_CHUNK_BYTES);
        if stated > table.data.len() && table.validate().is_err() {
            table.data.resize(stated, 0);
        }
        table
    }
}
