//! Small and large scenery. Offsets and boxes are the game's, as art is drawn to fit them.

use parkforge_park::{LargeScenery, ObjectType, SmallScenery};
use parkforge_parkobj as json;
use parkforge_sim::TICKS_PER_SECOND;

use super::signs::Board;
use super::{Painter, colour};
use crate::raster::{Bounds, Filter, Ink};
use crate::standin::material::{PLASTER, STONE};
use crate::standin::plants::{Growth, Plant, Shade};
use crate::standin::scenery::{Form, Mass, Ornament, ROOF_TILES, Spray};
use crate::wardrobe::{Costume, Look};

/// The middle of each quarter of a tile.
const QUARTERS: [[i32; 2]; 4] = [[7, 7], [7, 23], [23, 23], [23, 7]];
/// The box of a tile of large scenery that takes walls, by the corners that it fills.
#[rustfmt::skip]
const LARGE_BOXES: [[i32; 4]; 16] = [
    [3, 3, 26, 26], [17, 17, 12, 12], [17, 3, 12, 12], [17, 3, 12, 26], [3, 3, 12, 12], [3, 3, 26, 26], [3, 3, 28, 12],
    [3, 3, 26, 26], [3, 17, 12, 12], [3, 17, 26, 12], [3, 3, 26, 26], [3, 3, 26, 26], [3, 3, 12, 28], [3, 3, 26, 26],
    [3, 3, 26, 26], [3, 3, 26, 26],
];

fn look(costume: Option<&Costume>) -> Look {
    costume.map(Costume::look).unwrap_or_default()
}

impl<'a> Painter<'a> {
    pub(super) fn small_scenery(&mut self, element: &SmallScenery) {
        let (z, direction) = (element.base_z(), self.turned(element.direction()));
        let costume = self.costume(ObjectType::SmallScenery, element.object());
        let Some((costume, small)) =
            costume.and_then(|costume| Some((costume, costume.object.json.properties.small_scenery()?)))
        else {
            let height = (element.clearance_z() - z).clamp(2, 64);
            let lump =
                Ornament { form: Form::Frame, material: STONE, height: height as u8, is_small: false, direction };
            return self.shape(lump, [0, 0, z], Ink::Plain, Bounds::new([3, 3, z], [26, 26, height]));
        };
        if element.needs_supports() && !small.has_no_supports {
            self.stilts(z);
        }
        let quarter = QUARTERS[usize::from(self.scene.view.rotation.direction(element.quadrant()))];
        let (offset, corner, size) = match small.quarters() {
            1 => (quarter, quarter, [2, 2]),
            2 => (
                [3, 3],
                [[3, 3], [3, 17], [17, 3], [3, 3]][usize::from(direction)],
                if direction & 1 == 0 { [12, 26] } else { [26, 12] },
            ),
            _ if !small.is_centred => ([15, 15], [15, 15], [2, 2]),
            _ if small.prohibit_walls => ([1, 1], [1, 1], [30, 30]),
            _ => ([3, 3], [3, 3], [26, 26]),
        };
        let height = if (4..=132).contains(&small.height) { i32::from(small.height) - 5 } else { 127 };
        let (at, bounds) =
            ([offset[0], offset[1], z], Bounds::new([corner[0], corner[1], z], [size[0], size[1], height]));
        let has = [
            small.has_primary_colour,
            small.has_primary_colour && small.has_secondary_colour,
            small.has_tertiary_colour,
        ];
        let ink = Ink::of(has, [element.primary(), element.secondary(), element.tertiary()].map(colour));
        if !costume.has_sprites {
            return self.small_stand_in(costume.look(), small, direction, quarter, ink, bounds);
        }
        let withered =
            if small.can_wither { usize::from(element.age() >= 40) + usize::from(element.age() >= 55) } else { 0 };
        let (direction, ticks) = (usize::from(direction), self.ticks() as usize);
        if !small.is_visible_when_zoomed {
            self.sprite(costume, direction + 4 * withered, at, ink, bounds);
        }
        if small.has_glass {
            self.overlay(costume, direction + 4 * withered + 4, at, Ink::glass(colour(element.primary())), bounds);
        }
        if !small.is_animated || (self.scene.view.zoom.level() > 1 && !small.is_visible_when_zoomed) {
            return;
        }
        // Neighbours are out of step, by where the view has their corner.
        let corner = [[0, 0], [1, 0], [1, 1], [0, 1]][self.scene.view.rotation.index()];
        let (spray, place) = (ticks / 2 % 16, 8 * (self.tile.x + corner[0] + self.tile.y + corner[1]) as usize);
        let mut plain =
            |images: &[usize]| images.iter().for_each(|&image| self.overlay(costume, image, at, Ink::Plain, bounds));
        match &small.frame_offsets {
            _ if small.is_fountain => plain(&[4 + spray]),
            _ if small.is_cupid_fountain => plain(&[8 + spray, 4 + direction, 24 + spray]),
            // The game's clocks tell the real time. Ours stand at twelve, and in a running park take a second a minute.
            _ if small.is_clock => {
                let minutes = if self.scene.is_running { ticks / TICKS_PER_SECOND as usize } else { 0 };
                for image in [68 + (minutes / 15 + 12 * direction) % 48, 8 + (minutes + 15 * direction) % 60] {
                    self.overlay(costume, image, at, ink, bounds);
                }
            }
            _ if small.is_swamp_goo => plain(&[(ticks + place) / 4 % 16]),
            Some(frames) => {
                let time = ticks + if small.is_cogwheel { 0 } else { place + 4 * usize::from(element.quadrant()) };
                let frame = frames.get(
                    time.checked_shr(u32::from(small.animation_delay & 0xFF)).unwrap_or(0)
                        & usize::from(small.animation_mask),
                );
                let first = 4 * usize::from(small.is_visible_when_zoomed || small.flag_17);
                self.overlay(costume, first + 4 * usize::from(*frame.unwrap_or(&0)) + direction, at, ink, bounds);
            }
            None => {}
        }
    }

    fn small_stand_in(
        &mut self,
        look: Look,
        small: &json::SmallScenery,
        direction: u8,
        quarter: [i32; 2],
        ink: Ink,
        bounds: Bounds,
    ) {
        let (z, is_small, height) = (bounds.corner[2], small.quarters() == 1, small.height.max(2));
        let [x, y] = if is_small { quarter } else { [15, 15] };
        let growth = look
            .growth
            .or((small.is_tree && look.form.is_none()).then_some(Growth::Broadleaf))
            .or(small.can_wither.then_some(Growth::Flowers));
        if let Some(growth) = growth {
            let plant = Plant { growth, height, is_small, species: look.seed, variant: direction & 1 };
            if let Some(shade) = Shade::of(plant) {
                self.shape(shade, [x, y, z], Ink::Through(Filter::Shadow), Bounds::new([x, y, z], [1, 1, 0]));
            }
            self.shape(plant, [x, y, z], ink, bounds);
        } else if !look.is_invisible {
            let is_fountain = small.is_fountain || small.is_cupid_fountain;
            let form = look.form.unwrap_or(if small.is_diagonal() {
                Form::Diagonal
            } else if small.is_centred || small.is_stackable {
                Form::Block
            } else {
                Form::Statue
            });
            let (form, material) = (
                if is_fountain { Form::Fountain } else { form },
                look.material.unwrap_or(STONE).recoloured(small.has_primary_colour),
            );
            self.shape(Ornament { form, material, height, is_small, direction }, [x - 15, y - 15, z], ink, bounds);
            if is_fountain {
                self.attach(
                    Spray { height, is_small, frame: (self.ticks() / 4 % Spray::FRAMES) as u8 },
                    [x - 15, y - 15, z],
                    Ink::Plain,
                    bounds,
                );
            }
        }
    }

    pub(super) fn large_scenery(&mut self, element: &LargeScenery) {
        let (z, direction, sequence) =
            (element.base_z(), self.turned(element.direction()), usize::from(element.sequence()));
        let costume = self.costume(ObjectType::LargeScenery, element.object());
        let large = costume.and_then(|costume| costume.object.json.properties.large_scenery());
        let tile = large.and_then(|large| large.tiles.get(sequence));
        if tile.is_some_and(|tile| tile.has_supports) {
            self.stilts(z);
        }
        let quarters = parkforge_rides::turn_bits(tile.map_or(15, |tile| tile.corners), direction);
        let [x, y, long, wide] =
            if tile.is_some_and(|tile| tile.walls != 0) { LARGE_BOXES[usize::from(quarters)] } else { [1, 1, 30, 30] };
        let height = tile.map_or(element.clearance_z() - z, |tile| tile.clearance.into());
        let bounds = Bounds::new([x, y, z], [long, wide, height.min(128) - 3]);
        let has = large.map_or([false; 3], |large| {
            [large.has_primary_colour, large.has_secondary_colour, large.has_tertiary_colour]
        });
        let ink = Ink::of(has, [element.primary(), element.secondary(), element.tertiary()].map(colour));
        if let Some((costume, large)) = costume.filter(|costume| costume.has_sprites && tile.is_some()).zip(large) {
            let glyphs = large
                .font
                .as_ref()
                .map_or(0, |font| usize::from(font.num_images) * if font.is_vertical { 2 } else { 4 });
            self.sprite(costume, glyphs + 4 + 4 * sequence + usize::from(direction), [0, 0, z], ink, bounds);
            // The words are on the two faces that the viewer can see, of the tile that is nearest then.
            let is_front =
                (sequence + 3) % 4 == usize::from(direction) || (large.font.is_some() && large.tiles.len() == 1);
            let is_seen = is_front && matches!(direction, 0 | 3) && self.scene.view.zoom.level() < 2;
            let has_words = is_seen && large.scrolling_mode != json::NO_SCROLLING;
            let words = if has_words { self.words_of(element.banner()) } else { None };
            return match (words, &large.font) {
                (Some(words), Some(font)) => {
                    self.engrave((costume, font), words, direction, Ink::one(colour(element.secondary())), bounds)
                }
                (Some(words), None) => {
                    let board = Board::mode(large.scrolling_mode, (direction + 1) & 3);
                    self.scroll(words.painted(element.secondary(), direction), board, z + 25, bounds)
                }
                (None, _) => {}
            };
        }
        let (look, height) = (look(costume), height.clamp(2, 200) as u8);
        if let Some(growth) = look.growth.filter(|_| sequence == 0) {
            return self.shape(
                Plant { growth, height, is_small: false, species: look.seed, variant: 0 },
                [15, 15, z],
                ink,
                bounds,
            );
        }
        // The roof rises towards the points that have more of the object on every side.
        let rotation = crate::Rotation::new(direction).inverse();
        let has_tile = |[x, y]: [i32; 2]| {
            let [x, y] = rotation.apply([32 * x, 32 * y]);
            large.zip(tile).is_some_and(|(large, own)| {
                large.tiles.iter().any(|other| {
                    [i32::from(other.x) - i32::from(own.x), i32::from(other.y) - i32::from(own.y)] == [x, y]
                })
            })
        };
        let eaves = height - (height / 3).min(16);
        let is_inner =
            |x: i32, y: i32| [[x, 0], [0, y], [x, y]].into_iter().all(|offset| offset == [0, 0] || has_tile(offset));
        let heights = [-1, 0, 1].map(|x| [-1, 0, 1].map(|y| if is_inner(x, y) { height } else { eaves }));
        let walls = look.material.unwrap_or(PLASTER).recoloured(has[0]);
        if look.growth.is_none() && !look.is_invisible {
            self.shape(
                Mass { walls, roof: look.material.unwrap_or(ROOF_TILES), heights, quarters },
                [0, 0, z],
                ink,
                bounds,
            );
        }
    }
}
