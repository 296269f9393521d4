//! Track, made by sweeping a cross-section along the line that the cars follow.

use parkforge_rides::{Piece, RideType, Step, TrackType, UNIT, rotate};

use super::material::*;
use super::{Model, Point, Shape, point, remembered};

/// The cross-section of a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gauge {
    /// Two rails on a thick spine.
    Spine,
    /// Two rails and cross ties.
    Ladder,
    Wooden,
    Hanging,
    Cable,
    Railway,
    Beam,
    Road,
    Green,
    Trough,
    Flume,
    River,
    Tower,
    /// Nothing but the water that is there.
    Buoys,
}

/// A place in a cross-section: right of and above the cars' line.
type Offset = [f32; 2];

#[derive(Default)]
struct Section {
    /// Each with its thickness.
    rails: Vec<(Offset, i32, Material)>,
    /// Surfaces between two offsets.
    sheets: Vec<(Offset, Offset, Material)>,
    /// Bars across, every so many steps.
    ties: Vec<(Offset, Offset, Material)>,
    tie_spacing: usize,
}

impl Gauge {
    pub fn of(ride: RideType) -> Self {
        use RideType as R;
        match ride {
            R::WOODEN_RC | R::CLASSIC_WOODEN_RC | R::CLASSIC_WOODEN_TWISTER_RC | R::HYBRID_RC | R::MINE_TRAIN_RC => {
                Self::Wooden
            }
            R::WOODEN_WILD_MOUSE | R::SIDE_FRICTION_RC | R::REVERSER_RC | R::VIRGINIA_REEL => Self::Wooden,
            R::JUNIOR_RC | R::STEEL_WILD_MOUSE | R::SPINNING_WILD_MOUSE | R::CLASSIC_MINI_RC | R::MINI_RC => {
                Self::Ladder
            }
            R::MINE_RIDE | R::HEARTLINE_TWISTER_RC | R::WATER_COASTER | R::ALPINE_RC => Self::Ladder,
            R::SUSPENDED_SWINGING_RC | R::INVERTED_RC | R::MINI_SUSPENDED_RC | R::COMPACT_INVERTED_RC => Self::Hanging,
            R::INVERTED_HAIRPIN_RC | R::INVERTED_IMPULSE_RC | R::SUSPENDED_MONORAIL => Self::Hanging,
            R::CHAIRLIFT => Self::Cable,
            R::MINIATURE_RAILWAY => Self::Railway,
            R::MONORAIL | R::MONORAIL_CYCLES | R::STEEPLECHASE | R::SINGLE_RAIL_RC | R::MINI_HELICOPTERS => Self::Beam,
            R::CAR_RIDE | R::MONSTER_TRUCKS | R::GO_KARTS | R::GHOST_TRAIN => Self::Road,
            R::MINI_GOLF => Self::Green,
            R::BOBSLEIGH_RC | R::DINGHY_SLIDE => Self::Trough,
            R::LOG_FLUME => Self::Flume,
            R::RIVER_RAPIDS | R::SPLASH_BOATS | R::RIVER_RAFTS => Self::River,
            R::OBSERVATION_TOWER | R::LAUNCHED_FREEFALL | R::ROTO_DROP | R::LIFT => Self::Tower,
            R::BOAT_HIRE | R::SUBMARINE_RIDE => Self::Buoys,
            _ => Self::Spine,
        }
    }

    pub fn hangs(self) -> bool {
        matches!(self, Self::Hanging | Self::Cable)
    }

    /// The right half; the left mirrors it. The ride's three colours are the track's, the rails' and the supports'.
    fn section(self) -> Section {
        let (main, rail, support) = (FIRST.at(7), SECOND.at(8), THIRD.at(6));
        let (rails, sheets, ties, tie_spacing) = match self {
            Self::Spine | Self::Hanging => {
                let spine = [0.0, if self == Self::Spine { -4.0 } else { 4.0 }];
                (vec![(spine, 4, main), ([5.0, 0.0], 2, rail)], vec![], vec![(spine, [5.0, 0.0], main.lighter(-1))], 8)
            }
            Self::Ladder => {
                (vec![([4.5, 0.0], 2, main.lighter(1))], vec![], vec![([0.0, -1.0], [4.5, -1.0], rail.lighter(-2))], 4)
            }
            Self::Wooden => (
                vec![([5.0, 0.0], 2, main), ([10.0, 4.0], 1, support.lighter(2))],
                vec![([0.0, -2.0], [10.0, -2.0], support.grainy(1)), ([10.0, -2.0], [10.0, -5.0], support)],
                vec![([0.0, -2.0], [10.0, -2.0], support.lighter(-2))],
                4,
            ),
            Self::Cable => (vec![([0.0, 0.0], 1, IRON)], vec![], vec![], 1),
            Self::Railway => (
                vec![([4.0, -2.0], 1, GREY.at(9))],
                vec![([0.0, -4.0], [9.0, -4.0], BROWN.at(7).grainy(5))],
                vec![([0.0, -3.5], [7.0, -3.5], BROWN.at(3))],
                4,
            ),
            Self::Beam => {
                (vec![], vec![([0.0, 0.0], [2.5, 0.0], main.lighter(1)), ([2.5, 0.0], [2.5, -5.0], main)], vec![], 1)
            }
            Self::Road | Self::Green => {
                let floor = if self == Self::Road { GREY.at(4).grainy(2) } else { GREEN.at(4).grainy(1) };
                (vec![([10.0, 0.0], 3, main)], vec![([0.0, -1.0], [10.0, -1.0], floor)], vec![], 1)
            }
            Self::Trough => (
                vec![([8.0, 5.0], 1, rail)],
                vec![([0.0, -2.0], [4.0, -1.5], main), ([4.0, -1.5], [7.0, 1.0], main), ([7.0, 1.0], [8.0, 5.0], main)],
                vec![],
                1,
            ),
            Self::Flume | Self::River => {
                let half = if self == Self::Flume { 7.0 } else { 12.0 };
                let bank = [[half, 1.0], [half, 4.0], [half + 2.0, 4.0], [half + 2.0, -4.0]];
                let mut sheets: Vec<_> = bank.windows(2).map(|pair| (pair[0], pair[1], main)).collect();
                sheets.push(([0.0, 1.0], [half, 1.0], POOL));
                (vec![], sheets, vec![], 1)
            }
            Self::Tower | Self::Buoys => return Section { tie_spacing: 1, ..Section::default() },
        };
        Section { rails, sheets, ties, tie_spacing }
    }
}

/// A stretch of a piece that lies on one tile, and is sorted as one box.
pub(crate) struct Stretch {
    pub sequence: u8,
    steps: std::ops::RangeInclusive<usize>,
    /// The corner of its tile and that element's base, from the middle of the piece's first tile.
    origin: Point,
    /// The corners of the box around the cars' line, from `origin`.
    pub low: [i32; 3],
    pub high: [i32; 3],
    pub is_upside_down: bool,
    /// Where a support meets the line, and the direction to the right there.
    pub foot: Option<(Point, Point)>,
}

fn position(step: &Step, direction: u8) -> Point {
    let [x, y] = rotate([step.position[0], step.position[1]], direction);
    point(x as f32, y as f32, step.position[2] as f32) * (1.0 / 256.0)
}

fn axis([x, y, z]: [i16; 3], direction: u8) -> Point {
    let [x, y] = rotate([x.into(), y.into()], direction);
    point(x as f32, y as f32, z.into()) * (1.0 / UNIT as f32)
}

/// The stretches of a piece that faces `direction` in the view.
pub(crate) fn stretches(piece: &'static Piece, direction: u8) -> &'static [Stretch] {
    remembered((piece.id, direction), || cut(piece, direction)).as_slice()
}

fn cut(piece: &Piece, direction: u8) -> Vec<Stretch> {
    /// Steep track is cut after this much height, so that each part sorts near its own level.
    const TALLEST: i32 = 28;
    let origin = |sequence: usize| {
        let tile = &piece.tiles[sequence];
        let [x, y] = rotate([tile.x.into(), tile.y.into()], direction);
        point(x as f32 - 16.0, y as f32 - 16.0, f32::from(tile.z - piece.first_tile_z()))
    };
    let points = piece.path().points();
    let mut stretches: Vec<Stretch> = Vec::new();
    for (index, pair) in points.windows(2).enumerate() {
        let middle = position(&pair[0], direction).towards(position(&pair[1], direction), 0.5);
        let distance = |&sequence: &usize| {
            let (at, top) = (middle - origin(sequence), f32::from(piece.tiles[sequence].clearance) + 16.0);
            let outside = |at: f32, end: f32| (-at).max(at - end).max(0.0);
            (64.0 * (outside(at.x, 32.0) + outside(at.y, 32.0)) + 16.0 * outside(at.z, top)) as i32
        };
        let Some(sequence) = (0..piece.tiles.len()).min_by_key(distance) else { break };
        let (at, is_upside_down) = (middle - origin(sequence), pair[1].up[2] < 0);
        let whole = [at.x, at.y, at.z].map(|part| part as i32);
        let continues = |last: &Stretch| {
            usize::from(last.sequence) == sequence
                && last.is_upside_down == is_upside_down
                && last.high[2].max(whole[2]) - last.low[2].min(whole[2]) <= TALLEST
        };
        if !stretches.last().is_some_and(continues) {
            let (sequence, origin, steps) = (sequence as u8, origin(sequence), index..=index);
            stretches.push(Stretch { sequence, steps, origin, low: whole, high: whole, is_upside_down, foot: None });
        }
        let stretch = stretches.last_mut().expect("one was just added");
        stretch.steps = *stretch.steps.start()..=index + 1;
        stretch.low = std::array::from_fn(|axis| stretch.low[axis].min(whole[axis]));
        stretch.high = std::array::from_fn(|axis| stretch.high[axis].max(whole[axis]));
        let from_middle = |at: Point| (at.x - 16.0).hypot(at.y - 16.0);
        let nearest = stretch.foot.map_or(13.0, |(foot, _)| from_middle(foot));
        if i32::from(pair[1].up[2]) > UNIT / 3 && from_middle(at) < nearest {
            stretch.foot = Some((at, axis(pair[1].right, direction)));
        }
    }
    for later in 1..stretches.len() {
        let sequence = stretches[later].sequence;
        if stretches[..later].iter().any(|earlier| earlier.sequence == sequence && earlier.foot.is_some()) {
            stretches[later].foot = None;
        }
    }
    stretches
}

/// How far to the side of hanging track its supports stand.
pub(crate) const OUTRIGGER: f32 = 12.0;

/// One stretch of track.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rails {
    pub piece: TrackType,
    pub direction: u8,
    pub stretch: u8,
    pub gauge: Gauge,
    pub has_chain: bool,
}

impl Shape for Rails {
    fn build(self, model: &mut Model) {
        /// Steps of the line to one straight length of rail.
        const STRIDE: usize = 4;
        let Some(piece) = self.piece.piece() else { return };
        let (stretch, points) = (&stretches(piece, self.direction)[usize::from(self.stretch)], piece.path().points());
        let at = |index: usize, [right, up]: Offset| {
            let step = &points[index];
            position(step, self.direction) - stretch.origin
                + axis(step.right, self.direction) * right
                + axis(step.up, self.direction) * up
        };
        let mut section = self.gauge.section();
        if self.has_chain || self.piece.has_speed() {
            let (thickness, material) = if self.has_chain { (1, GREY.at(2)) } else { (2, GREY.at(9)) };
            section.rails.push(([0.0, 0.0], thickness, material));
        }
        let (first, last) = stretch.steps.clone().into_inner();
        for side in [1.0, -1.0] {
            let mirrored = |[right, up]: Offset| [right * side, up];
            for from in (first..last).step_by(STRIDE) {
                let to = (from + STRIDE).min(last);
                for &(offset, thickness, material) in section.rails.iter().filter(|rail| side > 0.0 || rail.0[0] > 0.0)
                {
                    model.bar(at(from, mirrored(offset)), at(to, mirrored(offset)), thickness, material);
                }
                for &(a, b, material) in &section.sheets {
                    let corners = [(from, a), (from, b), (to, b), (to, a)].map(|(step, at_)| at(step, mirrored(at_)));
                    model.painted(&corners, |_, _, light, grain| match material {
                        POOL if grain < 0.2 => SPARKLES + (grain * 25.0) as u8,
                        _ => material.shaded(light, grain),
                    });
                }
            }
            for step in (first..last).filter(|step| step % section.tie_spacing == section.tie_spacing / 2) {
                for &(a, b, material) in &section.ties {
                    model.bar(at(step, mirrored(a)), at(step, mirrored(b)), 1, material);
                }
            }
        }
        if let Some((foot, right)) = stretch.foot.filter(|_| self.gauge.hangs()) {
            let arm = foot + point(right.x, right.y, 0.0).unit() * OUTRIGGER;
            model.bar(foot.raised(5.0), arm.raised(5.0), 2, THIRD.at(6));
        }
    }
}

/// Four steps of a tower, in the middle of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TowerSection;

impl Shape for TowerSection {
    fn build(self, model: &mut Model) {
        let foot = point(16.0, 16.0, 0.0);
        model.drum(foot, 5.0, 30.0, FIRST.at(8));
        model.drum(foot.raised(30.0), 5.5, 2.0, SECOND.at(7));
    }
}

/// The platform of a station along one edge of a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Platform {
    pub edge: u8,
    pub height: u8,
}

impl Shape for Platform {
    fn build(self, model: &mut Model) {
        model.turns = self.edge;
        let height = f32::from(self.height);
        model.block([0.0, 0.0, 0.0], [8.0, 32.0, height], BROWN.at(9).grainy(1).with(Pattern::Bricks));
        model.bar(point(7.0, 0.0, height), point(7.0, 32.0, height), 1, FIRST.at(8));
    }
}
