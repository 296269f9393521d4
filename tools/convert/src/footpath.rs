//! RCT2's paths as OpenRCT2's three objects.

use std::ops::Range;

use parkforge_g1::ImageTable;
use parkforge_parkobj::{Footpath, FootpathRailings, FootpathSurface, Object, ObjectJson, ObjectType, Properties};
use parkforge_stream::Result;

const SURFACE: Range<usize> = 0..51;
const QUEUE: Range<usize> = 51..71;
const PREVIEW: usize = 71;
const QUEUE_PREVIEW: usize = 72;
const RAILINGS: usize = 73;

/// What a bundle is of the DAT that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// All of it.
    Whole,
    /// A path's paving.
    Surface,
    /// A path's queue.
    Queue,
    /// A path's railings and supports.
    Railings,
}

impl Part {
    /// What tells it from the other parts, in ids and file names.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Whole => "",
            Self::Surface => ".surface",
            Self::Queue => ".queue",
            Self::Railings => ".railings",
        }
    }
}

/// The surface, queue and railings of a path that came from a DAT; nothing for any other object.
///
/// None has an `originalId`: the game would not take it for the DAT.
pub fn split_footpath(object: &Object) -> Result<Vec<(Part, Object)>> {
    let Some(path) = object.properties::<Footpath>() else { return Ok(Vec::new()) };
    let Footpath { support_type, scrolling_mode, has_support_images, has_elevated_path_images, .. } = *path;
    let Footpath { editor_only, no_slope_railings, .. } = *path;
    let surface = |is_queue| FootpathSurface { is_queue, editor_only, no_slope_railings, ..Default::default() }.into();
    let railings = FootpathRailings {
        support_type,
        scrolling_mode,
        has_support_images,
        has_elevated_path_images,
        no_queue_banner: editor_only,
        ..Default::default()
    };
    let part = |part: Part, properties: Properties, preview: usize, rest: Range<usize>| {
        let mut images = ImageTable::default();
        for index in std::iter::once(preview).chain(rest) {
            images.push(&object.images.get(index).unwrap_or_default())?;
        }
        let type_name = properties.object_type().name().to_owned();
        let id = object.json.id.replacen(ObjectType::Footpath.name(), &type_name, 1) + part.suffix();
        let json = ObjectJson { id, type_name, properties, original_id: None, ..object.json.clone() };
        Ok((part, Object::new(json, images)))
    };
    [
        part(Part::Surface, surface(false), PREVIEW, SURFACE),
        part(Part::Queue, surface(true), if editor_only { PREVIEW } else { QUEUE_PREVIEW }, QUEUE),
        part(Part::Railings, railings.into(), PREVIEW, RAILINGS..object.images.len()),
    ]
    .into_iter()
    .collect()
}
