//! A picture that is kept from frame to frame, of which only what changed is drawn again.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::scene::Easel;
use crate::{Frame, Rect, Scene, View};

/// The last frame, and what each of its cells was drawn from. Take a new one for a new [`Wardrobe`](crate::Wardrobe).
#[derive(Default)]
pub struct Screen {
    /// The picture.
    pub frame: Frame,
    view: View,
    digests: FxHashMap<(i32, i32), u64>,
}

impl Screen {
    /// Brings the frame up to date, and gives the rectangles that changed.
    pub fn update(&mut self, scene: &Scene, area: Rect) -> Vec<Rect> {
        if (self.view, self.frame.area) != (scene.view, area) {
            *self = Self { frame: Frame::new(area), view: scene.view, digests: FxHashMap::default() };
        }
        let of_strip = |strip: Rect| {
            let (mut easel, mut changed) = (Easel::new(scene.view), Vec::new());
            scene.each_cell(strip, |job| {
                let (key, digest) = ((job.area.left, job.area.top), job.digest());
                if self.digests.get(&key) != Some(&digest) {
                    let mut part = Frame::new(job.area.intersection(area));
                    easel.draw(&job, &mut part);
                    changed.push((key, digest, part));
                }
            });
            changed
        };
        let changed: Vec<_> = scene.strips(area).into_par_iter().flat_map_iter(of_strip).collect();
        let keep = |(key, digest, part): (_, _, Frame)| {
            self.digests.insert(key, digest);
            self.frame.paste(part.area, part.rows());
            part.area
        };
        changed.into_iter().map(keep).collect()
    }
}
