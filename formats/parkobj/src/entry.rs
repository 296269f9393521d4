//! The entries of `images`, and the sources that they name.

use std::ops::Range;

use serde_json::Value;

use crate::typed::{Reading, Typed, records};

/// An entry of `images`. It stands for any number of images.
#[derive(Clone, Debug, PartialEq)]
pub enum ImageEntry {
    /// A `$` form, or `""` for one empty image.
    Source(String),
    /// A `$` form with other offsets.
    Moved(MovedImages),
    /// A PNG, or a part of one.
    Png(PngImage),
}

records! {
    /// Images whose offsets are replaced.
    pub struct MovedImages {
        /// A `$` form.
        source: String = "gx",
        x: Option<i16> = "x",
        y: Option<i16> = "y",
    }

    /// An image from a PNG.
    pub struct PngImage {
        path: String = "path",
        x: i16 = "x",
        y: i16 = "y",
        src_x: i16 = "srcX",
        src_y: i16 = "srcY",
        /// 0 for the width of the PNG.
        src_width: i16 = "srcWidth",
        /// 0 for the height of the PNG.
        src_height: i16 = "srcHeight",
        /// `keep` takes the PNG's indices as they are.
        palette: String = "palette",
        /// `raw` stores it without run-length coding.
        format: String = "format",
        zoom: i32 = "zoom",
        no_draw_on_zoom: bool = "noDrawOnZoom",
    }
}

/// Where the images of an entry come from. Each range is of indices there.
#[derive(Clone, Debug, PartialEq)]
pub enum ImageSource<'a> {
    /// One empty image.
    Empty,
    /// RCT2's g1.dat.
    G1(Range<usize>),
    /// RCT1's sprites.
    Csg(Range<usize>),
    /// A DAT of RCT2's, by file name.
    ObjData(&'a str, Range<usize>),
    /// A sprite table in the bundle; all of it if there is no range.
    Table(&'a str, Option<Range<usize>>),
    /// A PNG in the bundle.
    Png(&'a PngImage),
    /// Other text, for which the game gives one empty image.
    Unreadable(&'a str),
}

impl ImageEntry {
    /// The first `count` images of a sprite table in the bundle.
    pub fn table(file: &str, count: usize) -> Self {
        Self::Source(format!("$LGX:{file}[0..{}]", count.saturating_sub(1)))
    }

    /// What it names.
    pub fn source(&self) -> ImageSource<'_> {
        match self {
            Self::Source(text) | Self::Moved(MovedImages { source: text, .. }) => parse_source(text),
            Self::Png(png) => ImageSource::Png(png),
        }
    }

    /// The file of the bundle that it needs.
    pub fn file(&self) -> Option<&str> {
        match self.source() {
            ImageSource::Table(file, _) => Some(file),
            ImageSource::Png(png) => Some(&png.path),
            _ => None,
        }
    }

    /// How many images it stands for; `None` if that takes reading a file.
    pub fn count(&self) -> Option<usize> {
        match self.source() {
            ImageSource::G1(range) | ImageSource::Csg(range) | ImageSource::ObjData(_, range) => Some(range.len()),
            ImageSource::Table(_, range) => range.map(|range| range.len()),
            ImageSource::Empty | ImageSource::Png(_) | ImageSource::Unreadable(_) => Some(1),
        }
    }
}

fn parse_source(text: &str) -> ImageSource<'_> {
    // Official objects have remarks after the closing bracket.
    let bracketed = text.split_once('[').and_then(|(name, rest)| Some((name, rest.split_once(']')?.0)));
    let (name, range) = match bracketed.map(|(name, inside)| (name, parse_range(inside))) {
        Some((name, Some(range))) => (name, range),
        Some((_, None)) => return ImageSource::Unreadable(text),
        None => (text, 0..0),
    };
    if text.is_empty() {
        ImageSource::Empty
    } else if name.starts_with("$G1") {
        ImageSource::G1(range)
    } else if name.starts_with("$CSG") {
        ImageSource::Csg(range)
    } else if let Some(file) = name.strip_prefix("$RCT2:OBJDATA/") {
        ImageSource::ObjData(file, range)
    } else if let Some(file) = name.strip_prefix("$LGX:") {
        ImageSource::Table(file, Some(range).filter(|range| !range.is_empty()))
    } else {
        ImageSource::Unreadable(text)
    }
}

/// `n` or `first..last`. A descending range is empty.
fn parse_range(text: &str) -> Option<Range<usize>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |digits: &str| digits.trim().parse::<i32>().ok().and_then(|number| usize::try_from(number).ok());
    let (first, last) = (number(first)?, number(last)?);
    Some(if first <= last { first..last + 1 } else { 0..0 })
}

impl Typed for ImageEntry {
    fn schema() -> serde_json::Value {
        serde_json::json!({ "anyOf": [String::schema(), PngImage::schema(), MovedImages::schema()] })
    }

    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        match value {
            Value::String(text) => Some(Self::Source(text.clone())),
            _ if value.get("gx").is_some() => MovedImages::read(value, r).map(Self::Moved),
            _ => PngImage::read(value, r).map(Self::Png),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Source(text) => text.write(),
            Self::Moved(moved) => moved.write(),
            Self::Png(png) => png.write(),
        }
    }
}
