//! From the entries of `images` to sprites.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;

use parkforge_g1::{Element, Flags, ImageTable, Mode, Packing, Rect, Sprite};
use parkforge_stream::{Context, Result, limits};

use crate::{Bundle, ImageEntry, ImageSource, Pictures, PngImage, Remark, RemarkKind};

/// The game leaves an image from a PNG empty if it is wider or higher than this.
pub const MAX_PNG_SIDE: usize = 256;

/// The art of installed games, which `$` forms name. What is not at hand is `None`.
pub trait Art {
    /// RCT2's g1.dat.
    fn g1(&self) -> Option<Arc<ImageTable>>;
    /// RCT1's sprites.
    fn csg(&self) -> Option<Arc<ImageTable>>;
    /// The images of one of RCT2's objects, such as `TOGST.DAT`.
    fn obj_data(&self, file: &str) -> Option<Arc<ImageTable>>;
}

/// No game is installed.
#[derive(Clone, Copy, Debug)]
pub struct NoArt;

impl Art for NoArt {
    fn g1(&self) -> Option<Arc<ImageTable>> {
        None
    }

    fn csg(&self) -> Option<Arc<ImageTable>> {
        None
    }

    fn obj_data(&self, _: &str) -> Option<Arc<ImageTable>> {
        None
    }
}

/// An object's images, numbered as in the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Images {
    /// All of them, absent ones as empty sprites. The zoom sprites of a game's art follow the listed images.
    pub table: ImageTable,
    /// The indices whose art belongs to a game that is not at hand, in order.
    pub absent: Vec<Range<usize>>,
}

impl From<ImageTable> for Images {
    fn from(table: ImageTable) -> Self {
        Self { table, absent: Vec::new() }
    }
}

impl Images {
    /// How many there are, absent ones included.
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    /// The image, which may be empty by design; `None` if it is absent or past the end.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Sprite<'_>> {
        self.table.get(index).filter(|_| !self.is_absent(index))
    }

    /// Whether this image's art is not at hand.
    #[inline]
    pub fn is_absent(&self, index: usize) -> bool {
        let next = self.absent.partition_point(|range| range.end <= index);
        self.absent.get(next).is_some_and(|range| range.start <= index)
    }

    /// How many are absent.
    pub fn absent_count(&self) -> usize {
        self.absent.iter().map(Range::len).sum()
    }

    fn push_empty(&mut self, count: usize) {
        self.table.elements.resize(self.len() + count, Element::default());
    }

    fn push_absent(&mut self, count: usize) {
        let (start, end) = (self.len(), self.len() + count);
        match self.absent.last_mut() {
            Some(last) if last.end == start => last.end = end,
            _ if count > 0 => self.absent.push(start..end),
            _ => {}
        }
        self.push_empty(count);
    }
}

/// The images of a bundle, and a remark for each that the game would leave empty.
pub(crate) fn resolve(bundle: &Bundle, art: &dyn Art) -> Result<(Images, Vec<Remark>)> {
    let json = &bundle.json;
    let fallback = json.no_csg_images.as_ref().filter(|_| art.csg().is_none());
    let (key, entries) = fallback.map_or(("images", &json.images), |entries| ("noCsgImages", entries));
    let mut resolver = Resolver {
        images: Images::default(),
        tables: HashMap::new(),
        pictures: Pictures::new(&bundle.files),
        zooms: Vec::new(),
    };
    let mut remarks = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let problem = resolver.add(entry, art).map_err(|error| error.in_part(format_args!("{key}[{index}]")))?;
        let remark = |message| Remark { kind: RemarkKind::EmptyImage, place: format!("{key}[{index}]"), message };
        remarks.extend(problem.map(remark));
    }
    resolver.add_zooms()?;
    Ok((resolver.images, remarks))
}

struct Resolver<'a> {
    images: Images,
    /// The elements of each table of the bundle, whose data is in `images` already.
    tables: HashMap<&'a str, Vec<Element>>,
    pictures: Pictures<'a>,
    /// Each image that has a zoom sprite, and where that is.
    zooms: Vec<(usize, Arc<ImageTable>, usize)>,
}

impl<'a> Resolver<'a> {
    /// Gives the reason if the game would leave images empty.
    fn add(&mut self, entry: &'a ImageEntry, art: &dyn Art) -> Result<Option<String>> {
        let start = self.images.len();
        limits::check((start + entry.count().unwrap_or(0)) as u64, limits::IMAGES, "images")?;
        let problem = match entry.source() {
            ImageSource::Empty => self.add_empty(None),
            ImageSource::Unreadable(text) => self.add_empty(Some(format!("the game cannot read {text:?} as images"))),
            ImageSource::G1(range) => self.add_art(art.g1(), range)?,
            ImageSource::Csg(range) => self.add_art(art.csg(), range)?,
            ImageSource::ObjData(file, range) => self.add_art(art.obj_data(file), range)?,
            ImageSource::Table(file, range) => self.add_table(file, range).in_part(file)?,
            ImageSource::Png(png) => self.add_png(png).in_part(&png.path)?,
        };
        if let ImageEntry::Moved(moved) = entry {
            for element in &mut self.images.table.elements[start..] {
                (element.x, element.y) = (moved.x.unwrap_or(element.x), moved.y.unwrap_or(element.y));
            }
        }
        Ok(problem)
    }

    fn add_empty(&mut self, problem: Option<String>) -> Option<String> {
        self.images.push_empty(1);
        problem
    }

    fn add_art(&mut self, table: Option<Arc<ImageTable>>, range: Range<usize>) -> Result<Option<String>> {
        let Some(table) = table else {
            self.images.push_absent(range.len());
            return Ok(None);
        };
        for index in range.clone() {
            self.copy(&table, index)?;
        }
        Ok(past_the_end(&range, table.len()))
    }

    fn copy(&mut self, table: &Arc<ImageTable>, index: usize) -> Result<()> {
        let mut sprite = table.get(index).unwrap_or_default();
        if let Some(zoom) = sprite.element.zoom_index(index).filter(|&zoom| zoom != index && zoom < table.len()) {
            self.zooms.push((self.images.len(), table.clone(), zoom));
        }
        sprite.element = without_zoom(sprite.element);
        self.images.table.push(&sprite)
    }

    fn add_zooms(&mut self) -> Result<()> {
        /// Links may form a ring, and the game zooms out no further than this.
        const LEVELS: usize = 3;
        for _ in 0..LEVELS {
            for (from, table, index) in std::mem::take(&mut self.zooms) {
                let Ok(ahead) = i16::try_from(self.images.len() - from) else { continue };
                let element = &mut self.images.table.elements[from];
                (element.flags, element.zoom) = (element.flags | Flags::HAS_ZOOM, (-ahead).cast_unsigned());
                self.copy(&table, index)?;
            }
        }
        Ok(())
    }

    fn add_table(&mut self, file: &'a str, range: Option<Range<usize>>) -> Result<Option<String>> {
        let all = &mut self.images.table;
        let elements = match self.tables.entry(file) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let mut table = ImageTable::read(self.pictures.file(file)?)?;
                limits::check((all.data.len() + table.data.len()) as u64, limits::SPRITE_BYTES, "bytes of sprites")?;
                let base = all.data.len() as u32;
                for element in &mut table.elements {
                    *element = Element { offset: element.offset.saturating_add(base), ..without_zoom(*element) };
                }
                if all.data.is_empty() {
                    all.data = table.data;
                } else {
                    all.data.append(&mut table.data);
                }
                new.insert(table.elements)
            }
        };
        let range = range.unwrap_or(0..elements.len());
        limits::check((all.len() + range.len()) as u64, limits::IMAGES, "images")?;
        all.elements.extend(range.clone().map(|index| elements.get(index).copied().unwrap_or_default()));
        Ok(past_the_end(&range, elements.len()))
    }

    fn add_png(&mut self, png: &'a PngImage) -> Result<Option<String>> {
        let Rect { width, height, .. } = self.pictures.part(png)?.1;
        if width.max(height) > MAX_PNG_SIDE {
            let problem =
                format!("{width}x{height} pixels is over the game's limit of {MAX_PNG_SIDE} a side for a PNG");
            return Ok(self.add_empty(Some(problem)));
        }
        let bitmap = self.pictures.import(png, Mode::Exact)?.bitmap;
        let packing = if png.format == "raw" { Packing::Raw } else { Packing::Rle };
        self.images.table.push(&Sprite::encode(&bitmap, packing)?.at(png.x, png.y))?;
        Ok(None)
    }
}

fn without_zoom(element: Element) -> Element {
    Element { flags: element.flags.with(Flags::HAS_ZOOM, false), zoom: 0, ..element }
}

fn past_the_end(range: &Range<usize>, count: usize) -> Option<String> {
    (range.end > count).then(|| format!("the range ends at {}, but there are only {count} images", range.end - 1))
}
