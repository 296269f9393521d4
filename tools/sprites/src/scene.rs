//! A city builder's art on its own isometric grid, drawn as those games draw it: all bases, then tops and walkers.

use image::{Rgba, RgbaImage};
use parkforge_sg::{Art, Footprint, Piece};
use parkforge_stream::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::animation::frame_at;
use crate::sheet::{BACKGROUND, canvas, lay};

const GRID: [Rgba<u8>; 2] = [Rgba([126, 134, 84, 255]), Rgba([118, 126, 78, 255])];

/// What stands where. Places are tiles; x runs down to the right, and y down to the left.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    /// Buildings and ground.
    pub buildings: Vec<Part>,
    /// Buildings of several parts.
    pub monuments: Vec<Monument>,
    /// People.
    pub walkers: Vec<Walker>,
}

/// A building, or a part of a monument.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// The group that has its pictures.
    pub group: String,
    /// Its first picture in that group.
    pub first: usize,
    /// Its tile with the lowest x and y.
    pub at: [u8; 2],
    /// How many stages of building it has pictures for.
    pub stages: u8,
    /// How many views each stage has. They vary faster than the stages.
    pub rotations: u8,
}

/// Parts that are placed and built together.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monument {
    /// Added to the place of each part.
    pub at: [u8; 2],
    /// Its parts.
    pub parts: Vec<Part>,
}

/// A person, walking on the spot.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Walker {
    /// The group that has the pictures.
    pub group: String,
    /// The tile.
    pub at: [u8; 2],
    /// In eighths of a turn.
    pub direction: u8,
}

/// When and from where a scene is seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Quarter turns.
    pub rotation: u8,
    /// The stage of building, from 0; `None` for the last.
    pub stage: Option<u8>,
    /// Drives the animations.
    pub step: usize,
}

/// A picture on the grid as it is seen.
struct Standing<'a> {
    at: [i64; 2],
    tiles: i64,
    piece: &'a Piece,
    frame: Option<&'a Piece>,
}

impl Scene {
    /// Reads a scene's JSON.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        crate::typed(parkforge_parkobj::parse_json(bytes)?)
    }

    /// The first building of each group in rows, and each walker on the road between them.
    pub fn of(art: &Art) -> Self {
        let standing = art.groups.iter().filter_map(|group| Some((group, group.pieces.first()?.footprint?.tiles)));
        let side = standing.clone().map(|(_, tiles)| (tiles + 2).pow(2)).sum::<usize>().isqrt().clamp(6, 200);
        let (mut scene, [mut x, mut y, mut bottom]) = (Self::default(), [1, 1, 1]);
        for (group, tiles) in standing {
            if x + tiles > side + 1 {
                (x, y) = (1, bottom + 2);
            }
            let Ok(row) = u8::try_from(y) else { break };
            scene.buildings.push(Part { group: group.name.clone(), at: [x as u8, row], ..Part::default() });
            (x, bottom) = (x + tiles + 2, bottom.max(y + tiles));
        }
        let walking = art.groups.iter().filter(|group| group.pieces.first().is_some_and(Piece::is_walker));
        let walker = |(group, number): (&parkforge_sg::ArtGroup, usize)| Walker {
            group: group.name.clone(),
            at: [(1 + number % side) as u8, (bottom + number / side).min(255) as u8],
            direction: (2 + number % 4) as u8,
        };
        scene.walkers = walking.zip(0..).map(walker).collect();
        scene
    }

    fn place<'a>(&self, art: &'a Art, moment: Moment) -> Result<Vec<Standing<'a>>> {
        let pieces = |name: &str| -> Result<_> {
            match art.groups.iter().find(|group| group.name.eq_ignore_ascii_case(name)) {
                Some(group) => Ok(&group.pieces[..]),
                None => bail!("there is no group {name:?}"),
            }
        };
        let (mut placed, rotation) = (Vec::new(), usize::from(moment.rotation & 3));
        let parts = self.monuments.iter().flat_map(|monument| monument.parts.iter().map(|part| (monument.at, part)));
        for (origin, part) in self.buildings.iter().map(|part| ([0, 0], part)).chain(parts) {
            let views = usize::from(part.rotations.max(1));
            let stage = usize::from(moment.stage.unwrap_or(u8::MAX).min(part.stages.saturating_sub(1)));
            let (pieces, index) = (pieces(&part.group)?, part.first.saturating_add(stage * views + rotation % views));
            let Some((piece, base)) = pieces.get(index).and_then(|piece| Some((piece, piece.footprint?))) else {
                bail!("picture {index} of {} is not there, or not isometric", part.group);
            };
            let frame = pieces.get(index + 1 + frame_at(moment.step, piece.frames.into(), piece.reversible));
            let at = [0, 1].map(|axis| i64::from(origin[axis]) + i64::from(part.at[axis]));
            placed.push(Standing { at, tiles: base.tiles as i64, piece, frame: frame.filter(|_| piece.frames > 0) });
        }
        for walker in &self.walkers {
            let pieces = pieces(&walker.group)?;
            let Some(first) = pieces.first().filter(|first| first.is_walker()) else {
                bail!("{} is no walker", walker.group)
            };
            let directions = usize::from(first.directions);
            let direction = (usize::from(walker.direction) + 2 * rotation) % 8 * directions / 8;
            let piece = pieces.get(moment.step % usize::from(first.frames) * directions + direction).unwrap_or(first);
            placed.push(Standing { at: walker.at.map(i64::from), tiles: 1, piece, frame: None });
        }
        Ok(placed)
    }

    /// The scene's picture. Its size depends on neither the stage nor the step.
    pub fn draw(&self, art: &Art, moment: Moment) -> Result<RgbaImage> {
        let mut placed = self.place(art, moment).in_part("the scene")?;
        ensure!(!placed.is_empty(), "there are no buildings or walkers to place; --sheet shows every picture");
        let side = placed.iter().map(|one| one.at[0].max(one.at[1]) + one.tiles).max().unwrap_or(0) + 1;
        for one in &mut placed {
            (0..moment.rotation & 3).for_each(|_| one.at = [side - one.tiles - one.at[1], one.at[0]]);
        }
        let tile_height =
            placed.iter().find_map(|one| one.piece.footprint).map_or(Footprint::CLASSIC, |base| base.tile_height);
        let t = tile_height as i64;
        let rise =
            |piece: &Piece| i64::from(piece.picture.height()) - piece.footprint.map_or(0, |base| base.height() as i64);
        let sky = art.pieces().filter(|piece| piece.footprint.is_some()).map(rise).max().unwrap_or(0).max(2 * t);
        let mut picture = canvas((2 * t * side) as u64, (sky + t * side) as u64, BACKGROUND)?;
        // The far corner of a tile.
        let corner = |[x, y]: [i64; 2]| [(side + x - y) * t, sky + (x + y) * t / 2];
        let tile = Footprint { tiles: 1, tile_height };
        let ground =
            GRID.map(|colour| masked(&RgbaImage::from_pixel(tile.width() as u32, t as u32, colour), tile, true));
        for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
            let [left, top] = corner([x, y]);
            lay(&mut picture, &ground[((x + y) & 1) as usize], left - t + 1, top);
        }
        placed.sort_by_key(|one| one.at[0] + one.at[1] + one.tiles);
        for bases in [true, false] {
            for Standing { at, piece, frame, .. } in &placed {
                let ([x, y], [anchor_x, anchor_y]) = (corner(*at), [piece.anchor.0, piece.anchor.1].map(i64::from));
                let (left, top) = (x - i64::from(piece.picture.width()) / 2, y - rise(piece));
                match piece.footprint {
                    Some(base) => lay(&mut picture, &masked(&piece.picture, base, bases), left, top),
                    None if !bases => lay(&mut picture, &piece.picture, x - anchor_x, y + t / 2 - anchor_y),
                    None => {}
                }
                if let Some(frame) = frame.filter(|_| !bases) {
                    lay(&mut picture, &frame.picture, left + anchor_x, top + anchor_y);
                }
            }
        }
        Ok(picture)
    }
}

/// Only the base of a picture, or only its top.
pub(crate) fn masked(picture: &RgbaImage, base: Footprint, keep_base: bool) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let in_base = base.columns(y as usize, picture.height() as usize).contains(&(x as usize));
        if in_base == keep_base { picture[(x, y)] } else { Rgba([0; 4]) }
    })
}
