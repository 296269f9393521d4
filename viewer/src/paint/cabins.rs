//! Cars whose images are laid out in ways of their own: tower cabins, tubs, submarines and golfers. Image numbers and
//! boxes are the game's.

use parkforge_park::{Guest, Vehicle};

use super::{Painter, colour, couples, singles};
use crate::motion::Bearing;
use crate::raster::{Bounds, Ink};

pub(super) const BUILT_IN: u8 = 1;
const FREEFALL: u8 = 2;
const OBSERVATION: u8 = 3;
const RAPIDS: u8 = 4;
const GOLFER: u8 = 5;
const GOLF_BALL: u8 = 6;
pub(super) const REVERSER: u8 = 7;
pub(crate) const ROTO_DROP: u8 = 9;
const VIRGINIA_REEL: u8 = 15;
pub(super) const SUBMARINE: u8 = 16;
const SPINNING: u8 = 17;

/// The frames of each thing that a golfer does.
const GOLF: [&[u8]; 9] = [
    &[0, 1, 2, 3, 4, 5],
    &[12, 13, 14, 15],
    &[6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 8, 8, 8, 8, 9],
    &[12, 13, 14, 15, 14, 13, 12],
    &[16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30],
    &[15, 14, 13, 12],
    &[10, 11, 11, 11, 11, 11, 10, 10, 10, 10],
    &[31, 31, 31, 31, 31, 31, 31, 31, 31, 32, 33, 33, 33, 33, 34],
    &[35, 36, 36, 36, 36, 36, 35, 35, 35, 35],
];

/// A car's images from its first, back to front. The riders lie over the last of the body.
#[derive(Default)]
pub(super) struct Figure {
    pub body: Vec<(usize, Ink, Bounds)>,
    pub riders: Vec<(usize, Ink)>,
}

fn square(corner: i32, side: i32, height: i32) -> Bounds {
    Bounds::new([corner, corner, 1], [side, side, height])
}

/// A pitch that leads down as the one that leads up and the heading that then shows it.
fn uphill(pitch: u8, heading: u8) -> (u8, usize) {
    let (up, is_down) = match pitch {
        5..=8 => (pitch - 4, true),
        53..=55 => (pitch - 3, true),
        _ => (pitch, false),
    };
    (up, usize::from(heading ^ (16 * u8::from(is_down))))
}

impl Painter<'_> {
    /// `None` for a car with the usual layout.
    pub(super) fn figure(&self, visual: u8, car: &Vehicle, heading: u8, bearing: Bearing) -> Option<Figure> {
        let ink = Ink::of(
            [true, true, visual == OBSERVATION],
            [car.body_colour, car.trim_colour, car.tertiary_colour].map(colour),
        );
        let (open, side, frame) =
            (usize::from(car.restraints_position / 64), usize::from(heading / 8), usize::from(bearing.frame));
        let spin = usize::from(bearing.spin.wrapping_add(64 * self.scene.view.rotation.turns()));
        let cabin = |back, front| vec![(back, ink, square(-11, 2, 41)), (front, ink, square(-5, 16, 41))];
        let (pitch, way) = uphill(car.pitch, heading);
        let tub = spin / 8 % 8
            + match pitch {
                1 | 2 => 32 * usize::from(pitch) - 24 + (way & 24),
                _ => 0,
            };
        let (body, riders) = match visual {
            FREEFALL => {
                let couple = |(seat, ink)| (9 + 2 * usize::from(open == 3) + 3 * ((side + seat) % 4), ink);
                (cabin(2 * open + 2, 2 * open + 1), couples(car).take(4).enumerate().map(couple).collect())
            }
            OBSERVATION => {
                let back = if open == 0 { 8 + 2 * frame } else { [8, 28 + 2 * open, 22 + 2 * open, 8][side] };
                (cabin(back, back + 1), Vec::new())
            }
            ROTO_DROP => {
                let back = 4 + frame / 4 % 4 + if open > 0 { 7 + open } else { 0 };
                // Of 64 places round the ring, those past 48 are behind the tower, and 24 is the nearest.
                let place =
                    |(seat, ink): (usize, Ink)| ((16 * (seat % 4) + seat / 4 * 4 + frame / 4 + 16 * side) % 64, ink);
                let mut riders: Vec<_> = singles(car).enumerate().map(place).filter(|rider| rider.0 <= 48).collect();
                riders.sort_by_key(|&(place, _)| (place.min(48 - place), place));
                riders.iter_mut().for_each(|rider| rider.0 += 20 + if open > 0 { 64 + open } else { 0 });
                (cabin(back, back + 4), riders)
            }
            RAPIDS => {
                let couple = |(quarter, ink)| (tub + 72 * (1 + (spin / 64 + quarter) % 4), ink);
                (
                    vec![(tub, ink, square(-13, 26, 13))],
                    [0, 2, 1, 3].into_iter().zip(couples(car)).map(couple).collect(),
                )
            }
            VIRGINIA_REEL => {
                let mut riders: Vec<_> =
                    singles(car).take(4).enumerate().map(|(seat, ink)| ((spin / 64 + seat) % 4, ink)).collect();
                riders.sort_by_key(|rider| [0, 1, 3, 2][rider.0]);
                (
                    vec![(tub, ink, square(-11, 22, 13))],
                    riders.into_iter().map(|(place, ink)| (tub + 72 * (1 + place), ink)).collect(),
                )
            }
            SPINNING => {
                // The first image of a pitch, and its headings.
                let (first, headings) = match pitch {
                    1 => (4, 4),
                    2 => (68, 16),
                    3 => (20, 8),
                    4 => (52, 4),
                    50..=52 => (135 + 16 * usize::from(pitch - 50), 4),
                    _ => (0, 1),
                };
                let image = if open > 0 { 131 + open } else { first + way * headings / 32 * 4 + spin / 16 % 4 };
                let couple = |(row, seats): (usize, &[parkforge_park::Seat])| {
                    let quarter = (spin / 64 + row) % 4;
                    (image + 183 * (1 + quarter % 2), super::shirts(&[seats[quarter / 2], seats[1 - quarter / 2]]))
                };
                (
                    vec![(image, ink, square(-6, 12, 14))],
                    car.seats.chunks(2).take(usize::from(car.guest_count / 2)).enumerate().map(couple).collect(),
                )
            }
            GOLFER => {
                let guest = self.scene.park.entities.get::<Guest>(car.seats[0].guest).filter(|_| car.guest_count > 0);
                let pose = GOLF.get(usize::from(car.mini_golf_animation)).map(|frames| frames[frame % frames.len()]);
                let golfer = guest.zip(pose).map(|(guest, pose)| {
                    let clothes = Ink::two(colour(guest.shirt_colour), colour(guest.trousers_colour));
                    (1 + 4 * usize::from(pose) + side, clothes, Bounds::new([0, 0, 5], [1, 1, 11]))
                });
                (golfer.into_iter().collect(), Vec::new())
            }
            GOLF_BALL => {
                let ball = (car.mini_golf_animation == 1).then_some((0, Ink::Plain, Bounds::new([0, 0, 3], [1, 1, 0])));
                (ball.into_iter().collect(), Vec::new())
            }
            _ => return None,
        };
        Some(Figure { body, riders })
    }

    /// Whether a car's images count from its object's first and not from its own.
    pub(super) fn shares_images(visual: u8) -> bool {
        matches!(visual, GOLFER | GOLF_BALL)
    }
}
