//! Augustus's asset lists: XML that composes images from PNGs, from each other and from Caesar 3's own art.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::path::Path;
use std::str::FromStr;

use image::imageops;
use parkforge_sg::{Archive, Art, ArtGroup, Footprint, Piece, RgbaImage};
use parkforge_stream::{Context, Error, Result, bail, decode_text, ensure, limits};
use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::Event;
use rayon::prelude::*;

use crate::Files;

/// An element with its attributes, and the line that it is on.
struct Tag {
    name: String,
    line: usize,
    attributes: HashMap<String, String>,
}

impl Tag {
    fn text(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    fn number<T: FromStr + Default>(&self, key: &str) -> Result<T> {
        let parse = |text: &str| {
            text.trim().parse().map_err(|_| Error::new(format_args!("{key}={text:?} is not a number in range")))
        };
        self.text(key).map_or(Ok(T::default()), parse)
    }

    fn is(&self, key: &str) -> bool {
        self.text(key)
            .is_some_and(|text| ["true", "1", "yes", "y", key].iter().any(|yes| yes.eq_ignore_ascii_case(text)))
    }
}

fn tags(xml: &str) -> Result<Vec<Tag>> {
    let (mut reader, mut tags) = (Reader::from_str(xml), Vec::new());
    let (mut line, mut counted, mut depth) = (1, 0, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).min(xml.len());
        line += xml.as_bytes()[counted.min(position)..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let at_line = |cause: &dyn std::fmt::Display| Error::new(cause).in_part(format_args!("line {line}"));
        let event = event.map_err(|error| at_line(&error))?;
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        match event {
            Event::Eof if depth > 0 => return Err(at_line(&"the file ends inside an element")),
            Event::Eof => return Ok(tags),
            Event::Start(tag) | Event::Empty(tag) => {
                let mut attributes = HashMap::new();
                for attribute in tag.attributes() {
                    let attribute = attribute.map_err(|error| at_line(&error))?;
                    let value = quick_xml::escape::unescape(&attribute.value).map_err(|error| at_line(&error))?;
                    attributes.insert(attribute.key.as_ref().to_owned(), value.into_owned());
                }
                tags.push(Tag { name: tag.name().as_ref().to_owned(), line, attributes });
            }
            _ => {}
        }
    }
}

struct Composer<'a> {
    folder: &'a Path,
    caesar: Option<&'a Archive>,
    art: Art,
    by_id: HashMap<String, (usize, usize)>,
    missing: BTreeSet<String>,
    pixels: u64,
}

/// The art of an asset list, and each picture of Caesar 3 or of another list that it needs and that is left out.
pub fn read(path: &Path, bytes: &[u8], caesar: Option<&Archive>) -> Result<(Art, BTreeSet<String>)> {
    let compose = || -> Result<_> {
        let tags = tags(&decode_text(bytes)?)?;
        let Some(name) = tags.first().filter(|root| root.name == "assetlist").and_then(|root| root.text("name")) else {
            bail!("expected an <assetlist> with a name");
        };
        let (folder, art) = (path.parent().unwrap_or(path), Art { name: name.into(), groups: Vec::new() });
        let mut composer = Composer { folder, caesar, art, by_id: HashMap::new(), missing: BTreeSet::new(), pixels: 0 };
        for image in tags[1..].chunk_by(|_, next| next.name != "image") {
            composer.image(image)?;
        }
        Ok((composer.art, composer.missing))
    };
    compose().in_file(path)
}

impl Composer<'_> {
    /// Takes an `<image>` and the elements within it.
    fn image(&mut self, tags: &[Tag]) -> Result<()> {
        let at = |tag: &Tag| format!("line {}", tag.line);
        let (image, mut layers, mut frames, mut piece) = (&tags[0], Vec::new(), Vec::new(), Piece::default());
        for tag in tags {
            let mut take = || -> Result<()> {
                match tag.name.as_str() {
                    "image" if tag.text("src").or(tag.text("group")).is_none() => {}
                    "image" | "layer" if image.name == "image" => layers.push(self.layer(tag)?),
                    "frame" if piece.frames == 0 => {
                        frames.push(self.layer(tag).and_then(|layer| self.compose([0, 0], vec![layer]))?)
                    }
                    "frame" => {}
                    "animation" => {
                        (piece.frames, piece.speed) = (tag.number("frames")?, tag.number("speed")?);
                        (piece.anchor, piece.reversible) = ((tag.number("x")?, tag.number("y")?), tag.is("reversible"));
                    }
                    other => bail!("<{other}> does not belong here"),
                }
                Ok(())
            };
            take().in_part(at(tag))?;
        }
        let size = || Ok::<_, Error>([image.number("width")?, image.number("height")?]);
        piece.picture = size().and_then(|size| self.compose(size, layers)).in_part(at(image))?;
        let (width, height) = piece.picture.dimensions();
        let tiles = (width.saturating_add(2) / 60) as u8;
        piece.footprint = Footprint::of(width as usize, height as usize, tiles).ok().filter(|_| image.is("isometric"));
        piece.frames = piece.frames.max(frames.len() as u16);

        let groups = &mut self.art.groups;
        // The images after one with `frames` are those frames, and must stay right behind it.
        let is_frame = groups.last().is_some_and(|group| group.pieces.len() <= group.pieces[0].frames.into());
        if groups.is_empty() || image.text("id").is_some() && !is_frame {
            groups.push(ArtGroup::new(image.text("id").unwrap_or("unnamed"), Vec::new()));
        }
        let last = groups.len() - 1;
        self.by_id.extend(image.text("id").map(|id| (id.to_owned(), (last, groups[last].pieces.len()))));
        groups[last].pieces.extend(std::iter::once(piece).chain(frames.into_iter().map(Piece::new)));
        Ok(())
    }

    fn count(&mut self, [width, height]: [u32; 2]) -> Result<()> {
        let pixels = limits::check(u64::from(width) * u64::from(height), limits::IMAGE_PIXELS, "pixels")?;
        self.pixels += pixels as u64;
        limits::check(self.pixels, limits::SPRITE_BYTES / 2, "pixels in all").map(drop)
    }

    fn source(&mut self, tag: &Tag) -> Result<RgbaImage> {
        if let Some(name) = tag.text("src") {
            let path = parkforge_files::find_inside(self.folder, &format!("{}/{name}.png", self.art.name))?;
            return crate::decode(&parkforge_files::read(&path)?).in_part(name);
        }
        let (group, image) = (tag.text("group").unwrap_or_default(), tag.text("image").unwrap_or("0"));
        ensure!(!group.is_empty(), "it needs a src, or a group and an image");
        let found = match (group.parse::<usize>(), self.caesar) {
            (Ok(slot), Some(caesar)) => {
                let start = caesar.index.group_starts.get(slot).filter(|&&start| start != 0);
                let number = start
                    .zip(image.parse::<u16>().ok())
                    .map(|(&start, offset)| usize::from(start) + usize::from(offset));
                let number = number.filter(|number| caesar.index.used().contains(number));
                number
                    .filter(|&number| caesar.absent_file(number).is_none())
                    .map(|number| caesar.decode(number))
                    .transpose()?
            }
            _ if group == "this" || group == self.art.name => {
                let Some(&(group, piece)) = self.by_id.get(image) else {
                    bail!("no earlier image has the id {image:?}")
                };
                Some(self.art.groups[group].pieces[piece].picture.clone())
            }
            _ => None,
        };
        Ok(found.unwrap_or_else(|| {
            let owner = if group.parse::<usize>().is_ok() { "Caesar 3's group" } else { "the list" };
            self.missing.insert(format!("image {image} of {owner} {group}"));
            RgbaImage::default()
        }))
    }

    fn layer(&mut self, tag: &Tag) -> Result<Layer> {
        let mut picture = self.source(tag)?;
        self.count(picture.dimensions().into())?;
        if tag.name == "image" || picture.is_empty() {
            return Ok(Layer { picture, ..Layer::default() });
        }
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        if let (Some(part @ ("footprint" | "top")), Ok(base)) = (tag.text("part"), Footprint::of(width, height, 0)) {
            picture = crate::scene::masked(&picture, base, part == "footprint");
        }
        let [x, y]: [u32; 2] = [tag.number("src_x")?, tag.number("src_y")?];
        ensure!(x < picture.width() && y < picture.height(), "{x},{y} is outside the {width}x{height} picture");
        let side = |key| tag.number(key).map(|side| if side == 0 { u32::MAX } else { side });
        picture = imageops::crop_imm(&picture, x, y, side("width")?, side("height")?).to_image();
        picture = match tag.text("rotate") {
            None | Some("0") => picture,
            Some("90") => imageops::rotate90(&picture),
            Some("180") => imageops::rotate180(&picture),
            Some("270") => imageops::rotate270(&picture),
            Some(other) => bail!("rotate={other:?} is not 90, 180 or 270"),
        };
        if matches!(tag.text("invert"), Some("horizontal" | "both")) {
            imageops::flip_horizontal_in_place(&mut picture);
        }
        if matches!(tag.text("invert"), Some("vertical" | "both")) {
            imageops::flip_vertical_in_place(&mut picture);
        }
        if tag.text("mask") == Some("grayscale") {
            picture = image::DynamicImage::from(picture).grayscale().into_rgba8();
        }
        let at = [tag.number::<i16>("x")?, tag.number("y")?].map(i64::from);
        Ok(Layer { picture, at, is_mask: tag.text("mask") == Some("alpha") })
    }

    /// Stacks layers. A side of 0 is as long as the layers reach.
    fn compose(&mut self, size: [u32; 2], layers: Vec<Layer>) -> Result<RgbaImage> {
        let reach = |axis: usize| {
            let end = |layer: &Layer| layer.at[axis] + i64::from(<[u32; 2]>::from(layer.picture.dimensions())[axis]);
            layers.iter().filter(|layer| !layer.picture.is_empty()).map(end).max().unwrap_or(0).max(0) as u32
        };
        let [width, height] = [0, 1].map(|axis| if size[axis] == 0 { reach(axis) } else { size[axis] });
        self.count([width, height])?;
        let mut picture = RgbaImage::new(width, height);
        for Layer { picture: layer, at: [x, y], is_mask } in layers {
            if !is_mask {
                crate::sheet::lay(&mut picture, &layer, x, y);
                continue;
            }
            for (across, down, pixel) in picture.enumerate_pixels_mut() {
                let mask = layer.get_pixel_checked((i64::from(across) - x) as u32, (i64::from(down) - y) as u32);
                pixel[3] = mask.map_or(pixel[3], |mask| (u16::from(pixel[3]) * u16::from(mask[2]) / 255) as u8);
            }
        }
        Ok(picture)
    }
}

#[derive(Default)]
struct Layer {
    picture: RgbaImage,
    at: [i64; 2],
    is_mask: bool,
}

/// The asset list of `art`, and its PNGs, which belong in a folder `name` beside it.
pub fn write(art: &Art, name: &str) -> Result<(String, Files)> {
    let mut xml = format!("<?xml version=\"1.0\"?>\n<!DOCTYPE assetlist>\n<assetlist name=\"{}\">\n", escape(name));
    let mut pictures = Vec::new();
    for (group, stem) in art.groups.iter().zip(crate::plain_names(art.groups.iter().map(|group| group.name.as_str()))) {
        for (position, piece) in group.pieces.iter().enumerate() {
            let file = format!("{stem}_{:02}", position + 1);
            xml += "\t<image";
            if position == 0 {
                let _ = write!(xml, " id=\"{}\"", escape(&group.name));
            }
            if piece.is_empty() {
                xml += " width=\"1\" height=\"1\"";
            } else {
                let _ = write!(xml, " src=\"{file}\"");
                pictures.push((file + ".png", &piece.picture));
            }
            if piece.footprint.is_some_and(|base| base.tile_height == Footprint::CLASSIC) {
                xml += " isometric=\"true\"";
            }
            let Piece { speed, reversible, anchor: (x, y), .. } = *piece;
            let frames = if piece.is_walker() { 0 } else { piece.frames };
            if (frames, x, y) == (0, 0, 0) {
                xml += "/>\n";
            } else {
                let how =
                    format!("frames=\"{frames}\" speed=\"{speed}\" reversible=\"{reversible}\" x=\"{x}\" y=\"{y}\"");
                let _ = write!(xml, ">\n\t\t<animation {how}/>\n\t</image>\n");
            }
        }
    }
    let files = pictures.into_par_iter().map(|(file, picture)| Ok((file, crate::png(picture)?)));
    Ok((xml + "</assetlist>\n", files.collect::<Result<_>>()?))
}
