//! Frames a second at 1920 x 1080 with the sim running: all of the window's work but handing pixels to the display.

use std::time::Instant;

use anyhow::Result;
use parkforge_pack::{Detail, Library};
use parkforge_viewer::{Rect, Scene, Screen, View, Wardrobe, palette};

const FRAMES: u32 = 600;

fn main() -> Result<()> {
    for (name, pan) in [("still", 0), ("panning", 1)] {
        let opened =
            parkforge_pack::open(&parkforge_testkit::corpus("parks/bpb.sv6"), &Library::none(), Detail::Images)?;
        let mut world = parkforge_sim::World::new(opened.park, opened.objects);
        let (wardrobe, mut screen, start) = (Wardrobe::new(&world.objects), Screen::default(), Instant::now());
        for frame in 0..FRAMES {
            // 40 ticks to 60 frames.
            world.run((frame % 3 > 0).into())?;
            let scene = Scene::new(&world.park, &wardrobe, View::default()).running(true);
            let whole = scene.whole();
            let middle = [(whole.left + whole.right) / 2 + pan * frame as i32, (whole.top + whole.bottom) / 2];
            screen.update(&scene, Rect::around(middle, 1920, 1080));
            std::hint::black_box(screen.frame.to_rgba(&palette(&world.objects, world.ticks())));
        }
        println!("{name}: {:.0} frames a second", f64::from(FRAMES) / start.elapsed().as_secs_f64());
    }
    Ok(())
}
