//! Walls, doors and banners. Offsets and boxes are the game's, as art is drawn to fit them.

use parkforge_park::{BannerElement, ObjectType, Wall};
use parkforge_parkobj as json;

use super::signs::{Board, Words};
use super::{Painter, colour};
use crate::raster::{Bounds, Ink};
use crate::standin::material::STONE;
use crate::standin::{furniture, walls};
use crate::wardrobe::Costume;

/// How far a door is open at each of its frames. At frame 14 it has swung a little past shut.
const OPENING: [u8; 16] = [0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 3, 2, 1, 0, 1, 0];

/// The box of something thin along an edge.
pub(super) fn wall_box(edge: u8, z: i32, height: i32) -> Bounds {
    let [x, y, long, wide] = [[1, 1, 1, 28], [2, 30, 29, 1], [30, 2, 1, 29], [1, 1, 28, 1]][usize::from(edge & 3)];
    Bounds::new([x, y, z + 1], [long, wide, height])
}

/// A banner's two images from this one on, and its scrolling mode.
pub(super) type BannerArt<'a> = (&'a Costume, usize, Board);

impl<'a> Painter<'a> {
    pub(super) fn wall(&mut self, element: &Wall) {
        let (z, edge, slope) = (element.base_z(), self.turned(element.direction()), element.slope() % 3);
        let costume = self.costume(ObjectType::Wall, element.object());
        let wall = costume.and_then(|costume| costume.object.json.properties.wall());
        let height = wall.map_or(element.clearance_z() - z, |wall| 8 * i32::from(wall.height));
        let has =
            wall.map_or([false; 3], |wall| [wall.is_recoloured(), wall.has_secondary_colour, wall.tertiary_colour()]);
        let ink = Ink::of(has, [element.primary(), element.secondary(), element.tertiary()].map(colour));
        let (bounds, glass) = (
            wall_box(edge, z, height - 2),
            wall.filter(|wall| wall.has_glass).map(|_| Ink::glass(colour(element.primary()))),
        );
        let Some((costume, wall)) = costume.filter(|costume| costume.has_sprites).zip(wall) else {
            let look = costume.map(Costume::look).unwrap_or_default();
            let build = look.build.unwrap_or(walls::Build::Rails);
            let shape = walls::Wall {
                build,
                material: look.material.unwrap_or(STONE),
                height: height.clamp(2, 240) as u8,
                edge,
                slope,
                is_pane: false,
            };
            if !look.is_invisible {
                self.shape(shape, [0, 0, z], ink, bounds);
                glass
                    .into_iter()
                    .for_each(|glass| self.attach(walls::Wall { is_pane: true, ..shape }, [0, 0, z], glass, bounds));
            }
            return;
        };
        let [x, y] = [[0, 0], [1, 31], [31, 0], [2, 1]][usize::from(edge)];
        if wall.is_door {
            return self.door((costume, wall), element, [x, y, z], ink, bounds);
        }
        let back = match (wall.double_sided(), edge) {
            (true, 1) if wall.has_glass => 12,
            (true, 1 | 2) => 6,
            _ => 0,
        };
        let frame = if wall.is_animated { self.ticks() as usize % 8 * 2 } else { 0 };
        let image = [[1, 5, 3], [0, 4, 2], [1, 3, 5], [0, 2, 4]][usize::from(edge)][usize::from(slope)] + back + frame;
        self.sprite(costume, image, [x, y, z], ink, bounds);
        glass.into_iter().for_each(|glass| self.overlay(costume, image + 6, [x, y, z], glass, bounds));
        if matches!(edge, 0 | 3)
            && let Some(words) = self.words_of(element.banner())
        {
            self.scroll(
                words.painted(element.secondary(), edge),
                Board::mode(wall.scrolling_mode, (edge + 1) & 3),
                z + 8,
                bounds,
            );
        }
    }

    /// How far a door is open, from 0 to 4, and whether it swings backwards.
    fn opening(&self, element: &Wall) -> (u8, bool) {
        if !self.scene.is_running {
            return (OPENING[usize::from(element.frame())], element.backwards() != (element.frame() == 14));
        }
        if !element.across_track() {
            return (0, false);
        }
        let (middle, towards) = (self.tile.centre(), element.direction().delta());
        let door = [middle.x + 16 * towards.x, middle.y + 16 * towards.y, element.base_z()];
        self.scene.nearest_car(door).map_or((0, false), |(distance, car)| {
            (((56 - distance) / 8).clamp(0, 4) as u8, car.orientation.wrapping_add(4) / 8 % 4 != element.direction().0)
        })
    }

    fn door(
        &mut self,
        (costume, wall): (&'a Costume, &json::Wall),
        element: &Wall,
        at: [i32; 3],
        ink: Ink,
        whole: Bounds,
    ) {
        let (edge, (stage, is_backwards)) = (self.turned(element.direction()), self.opening(element));
        let is_far_side = stage > 0 && matches!(edge, 0 | 3) != is_backwards;
        let first = 2 * usize::from(edge & 1 == 0) + 4 * usize::from(stage) + 16 * usize::from(is_far_side);
        if wall.is_allowed_on_slope {
            self.sprite(costume, first, at, ink, whole);
            return self.overlay(costume, first + 1, at, ink, whole);
        }
        // The far post and the lintel are sorted apart, so that a car passes between them.
        let ([x, y, _], height, is_near) = (whole.corner, whole.size[2], matches!(edge, 1 | 2));
        let (corner, thick) =
            ([if edge == 1 { 1 } else { x }, if edge == 2 { 1 } else { y }], if is_near { 3 } else { 1 });
        let sized = |long, z, high| Bounds {
            corner: [corner[0], corner[1], at[2] + z],
            size: if edge & 1 == 0 { [thick, long, high] } else { [long, thick, high] },
        };
        let step = i32::from(is_near);
        self.sprite(costume, first, at, ink, sized(3, 1, height - 5));
        self.sprite(costume, first + 1, at, ink, sized(28 + step, height - 4 + step, 3 - step));
    }

    pub(super) fn banner(&mut self, element: &BannerElement) {
        let Some(banner) = self.scene.park.banner(element.banner()).filter(|_| self.scene.view.zoom.level() < 2) else {
            return;
        };
        let edge = self.turned(element.edge());
        let own = self.costume(ObjectType::Banner, banner.object).filter(|costume| costume.has_sprites);
        let art = own.and_then(|own| {
            Some((own, 0, Board::mode(own.object.json.properties.banner()?.scrolling_mode, (edge + 1) & 3)))
        });
        let words = if matches!(edge, 0 | 3) { self.words_of(element.banner()) } else { None };
        self.arch(art, (edge, element.base_z() - 16), Ink::one(colour(banner.colour)), words, 22);
    }

    /// A banner across an edge. With art of its own, its words are `lift` above its foot.
    pub(super) fn arch(
        &mut self,
        art: Option<BannerArt<'a>>,
        (edge, z): (u8, i32),
        ink: Ink,
        words: Option<Words>,
        lift: i32,
    ) {
        let posts = [[[1, 2], [1, 29]], [[2, 32], [29, 32]], [[32, 2], [32, 29]], [[2, 1], [29, 1]]][usize::from(edge)];
        let posts = posts.map(|[x, y]| Bounds::new([x, y, z + 2], [1, 1, 21]));
        let (board, lift) = match art {
            Some((costume, first, board)) => {
                for (half, post) in posts.into_iter().enumerate() {
                    self.sprite(costume, first + 2 * usize::from(edge) + half, [0, 0, z], ink, post);
                }
                (board, lift)
            }
            None => {
                self.shape(furniture::Banner { edge }, [0, 0, z], ink, wall_box(edge, z + 1, 21));
                (Board::Face { depth: if matches!(edge, 0 | 3) { 3 } else { 31 }, along_y: edge & 1 == 0 }, 30)
            }
        };
        words.into_iter().for_each(|words| self.scroll(words, board, z + lift, posts[1]));
    }
}
