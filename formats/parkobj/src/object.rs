//! An object ready for use.

use parkforge_g1::ImageTable;
use parkforge_sawyer::ObjectType;
use parkforge_stream::Result;

use crate::{Art, Bundle, Files, ImageEntry, Images, ObjectJson, OfType, Remark, images};

/// The name of the sprite table that [`Object::into_bundle`] adds.
pub const TABLE_NAME: &str = "images.dat";

/// An object of any origin, with its images decoded to sprites.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// Its identity, properties and strings.
    pub json: ObjectJson,
    /// Its sprites. Water's palettes are not among them: they stay in its properties.
    pub images: Images,
    /// The files of the bundle that it came from.
    pub files: Files,
    /// What was met in its layout and images. [`ObjectJson::remarks`] has those on its JSON.
    pub remarks: Vec<Remark>,
}

impl Object {
    /// An object whose images are in no file yet. Leave `json.images` empty.
    pub fn new(json: ObjectJson, images: ImageTable) -> Self {
        Self { json, images: images.into(), ..Self::default() }
    }

    /// Reads a .parkobj.
    pub fn read(bytes: &[u8], art: &dyn Art) -> Result<Self> {
        Self::resolve(Bundle::read(bytes)?, art)
    }

    /// Decodes a bundle's images. It fails, as the game does, if one of their files is absent or damaged.
    pub fn resolve(bundle: Bundle, art: &dyn Art) -> Result<Self> {
        let (images, remarks) = images::resolve(&bundle, art)?;
        let Bundle { json, files, mended } = bundle;
        Ok(Self { json, images, files, remarks: [mended, remarks].concat() })
    }

    /// Its stored form. If the JSON lists no images, the sprites become one table; otherwise its list stands.
    pub fn into_bundle(self) -> Result<Bundle> {
        let Self { mut json, images, mut files, .. } = self;
        if json.images.is_empty() && json.no_csg_images.is_none() && !images.is_empty() {
            json.images.push(ImageEntry::table(TABLE_NAME, images.len()));
            files.insert(TABLE_NAME.to_owned(), images.table.to_bytes()?);
        }
        Ok(Bundle { json, files, mended: Vec::new() })
    }

    /// Its type.
    pub fn object_type(&self) -> ObjectType {
        self.json.object_type()
    }

    /// Its properties, if it is of that type: `object.properties::<Ride>()`.
    #[inline]
    pub fn properties<T: OfType>(&self) -> Option<&T> {
        T::of(&self.json.properties)
    }
}
