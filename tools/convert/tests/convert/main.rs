//! DATs to bundles and back, on made-up objects, the corpus and the reference.

mod corpus;
mod losses;
mod pictures;
mod reference;

use parkforge_convert::{Converted, ImageForm, Options, Report, dat_to_bundles};
use parkforge_g1::{Bitmap, ImageTable};
use parkforge_parkobj::{Bundle, NoArt, Object};

fn convert(file: &[u8], images: ImageForm) -> (Converted, Report) {
    let mut report = Report::default();
    (dat_to_bundles(file, &Options { images, ..Options::default() }, &mut report).unwrap(), report)
}

/// What loading the bundle's bytes gives.
fn reloaded(bundle: &Bundle) -> Object {
    Object::read(&bundle.write().unwrap(), &NoArt).unwrap()
}

/// Each image's pixels and offsets; `None` for an empty one.
fn looks(table: &ImageTable) -> Vec<Option<(Bitmap, i16, i16)>> {
    let look = |sprite: parkforge_g1::Sprite| (sprite.decode().unwrap(), sprite.element.x, sprite.element.y);
    table.iter().map(|sprite| sprite.element.has_pixels().then(|| look(sprite))).collect()
}

/// The indices in a DAT of the images of its `part`th bundle.
fn index_map(file: &[u8], part: usize) -> Vec<usize> {
    use parkforge_dat::{Body, Dat, FootpathFlags, NONE};
    let dat = Dat::read(file).unwrap();
    let mut all: Vec<_> = (0..dat.images.table.len()).collect();
    match (&dat.body, part) {
        (Body::Footpath(_), 0) => [71].into_iter().chain(0..=50).collect(),
        (Body::Footpath(path), 1) => {
            [if path.flags.has(FootpathFlags::EDITOR_ONLY) { 71 } else { 72 }].into_iter().chain(51..=70).collect()
        }
        (Body::Footpath(_), _) => [71].into_iter().chain(73..all.len()).collect(),
        (Body::Ride(ride), _) => {
            (0..3).filter(|&slot| ride.types[slot] != NONE).enumerate().for_each(|(new, old)| all.swap(new, old));
            all
        }
        _ => all,
    }
}
