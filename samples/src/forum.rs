//! The sample SG3 set. A model's line that starts with `N:` belongs to frame or stage N alone.

use image::imageops::{FilterType, flip_horizontal, resize};
use parkforge_sg::{Art, ArtGroup, Footprint, Piece};
use parkforge_sprites::RgbaImage;
use parkforge_stream::Result;
use parkforge_viewer::sculpt::sculpt;

const FRAMES: u8 = 4;
const PAVING: [u8; 4] = [203, 175, 111, 255];

/// Some of a model's lines, with the place of the point `anchor` in their picture.
fn piece(model: &str, common: bool, frame: Option<u8>, eighths: u8, anchor: [i32; 2]) -> Result<Piece> {
    let lines = model.lines().filter_map(|line| match line.split_once(": ") {
        Some((number, line)) => (number.parse().ok() == frame).then_some(line),
        None => common.then_some(line),
    });
    parkforge_sprites::palette::piece(&sculpt(lines, eighths, anchor)?, &Default::default())
}

/// Fits a model to the city builders' tiles, whose base has no holes and nothing beside its lower half.
fn building(model: &str, tiles: usize, stage: Option<u8>, turns: u8) -> Result<Piece> {
    let (drawn, base) =
        (piece(model, true, stage, 2 * turns, [0, 0])?, Footprint { tiles, tile_height: Footprint::CLASSIC });
    let height = (drawn.picture.height() as usize * 15 / 16).max(base.height() + 1);
    let scaled = resize(&drawn.picture, base.width() as u32, height as u32, FilterType::Nearest);
    let picture = RgbaImage::from_fn(scaled.width(), scaled.height(), |x, y| {
        match base.columns(y as usize, height).contains(&(x as usize)) {
            true if scaled[(x, y)][3] == 0 => PAVING.into(),
            false if y as usize >= base.top_rows(height) => [0; 4].into(),
            _ => scaled[(x, y)],
        }
    });
    Ok(Piece { footprint: Some(base), ..Piece::new(picture) })
}

fn altar() -> Result<Vec<Piece>> {
    let model = include_str!("../forum/altar.model");
    let flame = |frame| {
        let Piece { picture, anchor, .. } = piece(model, false, Some(frame), 0, [16, 16])?;
        let mut aligned = RgbaImage::new(16, 24);
        parkforge_sprites::sheet::lay(&mut aligned, &picture, 8 - i64::from(anchor.0), 32 - i64::from(anchor.1));
        Ok(Piece::new(aligned))
    };
    let base = building(model, 1, None, 0)?;
    let anchor = (21, base.picture.height() as i16 - 46);
    std::iter::once(Ok(Piece { frames: FRAMES.into(), speed: 6, anchor, ..base }))
        .chain((0..FRAMES).map(flame))
        .collect()
}

fn citizen() -> Result<Vec<Piece>> {
    let mut pieces = Vec::<Piece>::new();
    for (frame, direction) in (0..FRAMES).flat_map(|frame| (0..8).map(move |direction| (frame, direction))) {
        // As in the games, three of the directions mirror others.
        let next = match (4..7).contains(&direction).then(|| 2 * (usize::from(direction) - 3)) {
            Some(back) => {
                let Piece { picture, anchor, .. } = &pieces[pieces.len() - back];
                Piece {
                    anchor: (picture.width() as i16 - anchor.0, anchor.1),
                    mirror: Some(back),
                    ..Piece::new(flip_horizontal(picture))
                }
            }
            None => piece(include_str!("../forum/citizen.model"), true, Some(frame), direction, [16, 16])?,
        };
        pieces.push(next);
    }
    (pieces[0].frames, pieces[0].directions, pieces[0].speed) = (FRAMES.into(), 8, 6);
    Ok(pieces)
}

pub fn art() -> Result<Art> {
    let obelisk =
        (0..12).map(|number| building(include_str!("../forum/obelisk.model"), 1, Some(number / 4), number % 4));
    let groups = vec![
        ArtGroup::new("temple", vec![building(include_str!("../forum/temple.model"), 2, None, 0)?]),
        ArtGroup::new("altar", altar()?),
        ArtGroup::new("obelisk", obelisk.collect::<Result<_>>()?),
        ArtGroup::new("citizen", citizen()?),
    ];
    Ok(Art { name: "Forum".into(), groups })
}
