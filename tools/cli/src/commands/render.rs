//! `parkforge render`.

use std::io::Write;
use std::path::PathBuf;

use parkforge_check::showroom::{Exhibit, Showroom};
use parkforge_files::{Kind, has_extension, read};
use parkforge_g1::{Colour, ImageTable, Remap};
use parkforge_park::TileXy;
use parkforge_sim::World;
use parkforge_sprites::animation::{self, Format, Preview};
use parkforge_sprites::scene::{self, Moment};
use parkforge_sprites::{RgbaImage, from_pixels, png, sheet};
use parkforge_stream::{Context as _, Result, bail, limits};
use parkforge_viewer::{Rect, Rotation, Scene, View, Wardrobe, Zoom, palette};

use crate::context::{Context, Status, Usage};
use crate::load::{self, Detail};
use crate::output::Output;

/// Ticks from one frame of a clip to the next, and the time that they take.
const CLIP_TICKS: u32 = 2;
const CLIP_MILLISECONDS: u16 = 50;

/// Draw a park, an object or a sprite file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge render my.park -o park.png
  parkforge render my.park --region 40,40,60,60 --ticks 200 -o clip.gif
  parkforge render TREE.DAT -o tree.png
  parkforge render TREE.DAT --sheet -o sprites.png
  parkforge render Zeus_Walkers.sg3 --group hoplite -o hoplite.apng")]
pub struct Args {
    /// A park, RCT2 save, object, G1 file, SG index or Augustus list
    file: PathBuf,
    #[command(flatten)]
    output: Output,
    /// Show every sprite, numbered
    #[arg(long)]
    sheet: bool,
    /// Quarter turns of the view [default: 0, and all four for an object]
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..4))]
    rotation: Option<u8>,
    /// How many times to halve the size
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..4))]
    zoom: u8,
    /// Only the tiles between two corners
    #[arg(long, value_name = "X,Y,X,Y", value_delimiter = ',')]
    region: Vec<u16>,
    /// Run the park for so long: first for a .png, and as a clip for a .gif or .apng
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Draw only objects' own sprites, and none of parkforge's art
    #[arg(long)]
    no_stand_ins: bool,
    /// For a sheet, the colours of the three remap ranges
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "bright_red,yellow,dark_brown")]
    colours: Vec<Colour>,
    /// Only the SG3 group of this name; may be repeated
    #[arg(long = "group", value_name = "NAME")]
    groups: Vec<String>,
    /// Where SG3 buildings, monuments and walkers stand [default: each once, in rows]
    #[arg(long, value_name = "FILE")]
    scene: Option<PathBuf>,
    /// The stage of building of an SG3 monument, from 0 [default: the last]
    #[arg(long, value_name = "N")]
    stage: Option<u8>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        if !matches!(self.region.len(), 0 | 4) {
            return Err(Usage(format!("--region takes four numbers, not {}", self.region.len())).into());
        }
        if !has_extension(&self.output.path, &["png", "apng", "gif"]) {
            return Err(Usage(format!("{}: -o takes a .png, .apng or .gif", self.output.path.display())).into());
        }
        let bytes = if self.file.is_dir() { Vec::new() } else { read(&self.file)? };
        let kind = if self.file.is_dir() { Kind::Json } else { Kind::of(&self.file, &bytes)? };
        self.output.write(context, std::slice::from_ref(&self.file), |out| {
            match kind {
                Kind::Park | Kind::Sv6 if self.sheet => bail!("a park has no sprites of its own; leave out --sheet"),
                Kind::Park | Kind::Sv6 => self.park(context, out),
                Kind::Dat | Kind::Parkobj | Kind::Json => self.object(context, out),
                Kind::G1 => self.sheet_of(&ImageTable::read(&bytes)?, out),
                _ => self.art(context, kind, &bytes, out),
            }
            .in_file(&self.file)
        })?;
        Ok(Status::Done)
    }

    fn clip_format(&self) -> Option<Format> {
        [("gif", Format::Gif), ("apng", Format::Apng)]
            .into_iter()
            .find(|row| has_extension(&self.output.path, &[row.0]))
            .map(|row| row.1)
    }

    fn write_still(&self, picture: RgbaImage, out: &mut dyn Write) -> Result<()> {
        match self.clip_format() {
            Some(format) => animation::write(out, format, CLIP_MILLISECONDS, [Ok(picture)].into_iter()),
            None => Ok(out.write_all(&png(&picture)?)?),
        }
    }

    fn sheet_of(&self, table: &ImageTable, out: &mut dyn Write) -> Result<()> {
        let remap = Remap::new([0, 1, 2].map(|range| self.colours.get(range).copied()));
        let art = parkforge_sprites::palette::to_art(table, "", &remap)?;
        self.write_still(sheet::contact_sheet(art.pieces().map(|piece| &piece.picture).enumerate())?, out)
    }

    fn park(&self, context: &Context, out: &mut dyn Write) -> Result<()> {
        let opened = load::park(&self.file, Detail::Images, context)?;
        let corners = self
            .region
            .as_chunks::<4>()
            .0
            .first()
            .map(|at| [0, 2].map(|first| TileXy::new(at[first].into(), at[first + 1].into())));
        self.draw(context, World::new(opened.park, opened.objects), corners, &[self.rotation.unwrap_or(0)], out)
    }

    fn object(&self, context: &Context, out: &mut dyn Write) -> Result<()> {
        let object = load::object(&self.file, context)?;
        let exhibit = if self.sheet { None } else { parkforge_check::exhibits(&object)?.into_iter().next() };
        let Some(exhibit): Option<Exhibit> = exhibit else { return self.sheet_of(&object.images.table, out) };
        let Showroom { world, plots } = Showroom::build(&[&exhibit], 4)?;
        plots[0].refusal.clone().map_or(Ok(()), Err)?;
        self.draw(
            context,
            parkforge_check::isolate(world, &plots[0]),
            None,
            &self.rotation.map_or(vec![0, 1, 2, 3], |one| vec![one]),
            out,
        )
    }

    /// Draws a park from some sides, next to each other.
    fn draw(
        &self,
        context: &Context,
        mut world: World,
        corners: Option<[TileXy; 2]>,
        rotations: &[u8],
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut wardrobe = Wardrobe::new(&world.objects);
        wardrobe.has_stand_ins = !self.no_stand_ins;
        let view = |&turns| View { rotation: Rotation::new(turns), zoom: Zoom::new(self.zoom) };
        let area = |scene: Scene| corners.map_or_else(|| scene.whole(), |[from, to]| scene.region(from, to));
        let sides: Vec<(View, Rect)> =
            rotations.iter().map(view).map(|view| (view, area(Scene::new(&world.park, &wardrobe, view)))).collect();
        let is_running = self.clip_format().is_some() || self.ticks.is_some_and(|ticks| ticks > 0);
        let picture = |world: &World| {
            let (width, height) = sides
                .iter()
                .fold((0, 0), |(width, height), side| (width + side.1.width(), side.1.height().max(height)));
            limits::check(
                (width * height) as u64,
                limits::IMAGE_PIXELS,
                "pixels in a frame; give --region or --zoom, as that",
            )?;
            let colours = palette(&world.objects, world.ticks());
            let [red, green, blue] = colours[0];
            let (mut picture, mut left) =
                (sheet::canvas(width as u64, height as u64, [red, green, blue, u8::MAX].into())?, 0);
            for &(view, area) in &sides {
                let frame = Scene::new(&world.park, &wardrobe, view).running(is_running).draw(area);
                sheet::lay(
                    &mut picture,
                    &from_pixels(area.width(), area.height(), frame.to_rgba(&colours)),
                    left,
                    (height - area.height()) as i64,
                );
                left += area.width() as i64;
            }
            Ok(picture)
        };
        match (self.clip_format(), &sides[..]) {
            (Some(format), _) => {
                let frames = (0..self.ticks.unwrap_or(128).div_ceil(CLIP_TICKS).max(1))
                    .map(|_| world.run(CLIP_TICKS).and_then(|()| picture(&world)));
                animation::write(out, format, CLIP_MILLISECONDS, frames)?;
            }
            (None, &[(view, area)]) => {
                world.run(self.ticks.unwrap_or(0))?;
                Scene::new(&world.park, &wardrobe, view).running(is_running).write_png(
                    out,
                    area,
                    &palette(&world.objects, world.ticks()),
                )?;
            }
            (None, _) => world.run(self.ticks.unwrap_or(0)).and_then(|()| self.write_still(picture(&world)?, out))?,
        }
        for fault in wardrobe.faults() {
            context.warn(format_args!(
                "{}: image {} of {} is drawn as a marker: {}",
                self.file.display(),
                fault.image,
                fault.object,
                fault.cause
            ));
        }
        Ok(())
    }

    fn art(&self, context: &Context, kind: Kind, bytes: &[u8], out: &mut dyn Write) -> Result<()> {
        let mut warnings = Vec::new();
        let art = parkforge_sprites::art(&self.file, kind, bytes, &self.groups, None, &mut warnings)?;
        warnings.iter().for_each(|warning| context.warn(format_args!("{}: {warning}", self.file.display())));
        let given = self.scene.as_ref().map(|path| scene::Scene::parse(&read(path)?).in_file(path)).transpose()?;
        let moment = |step| Moment { rotation: self.rotation.unwrap_or(0), stage: self.stage, step };
        let placed = given.clone().unwrap_or_else(|| scene::Scene::of(&art));
        match (self.clip_format(), given) {
            _ if self.sheet || placed.buildings.len() + placed.monuments.len() + placed.walkers.len() == 0 => {
                self.write_still(sheet::contact_sheet((1..).zip(art.pieces().map(|piece| &piece.picture)))?, out)
            }
            (Some(format), None) => {
                let previews: Vec<_> = art.groups.iter().filter_map(Preview::of).collect();
                animation::write(
                    out,
                    format,
                    previews.first().map_or(0, Preview::milliseconds),
                    animation::stacked(&previews)?,
                )
            }
            (Some(format), Some(_)) => {
                animation::write(out, format, 100, (0..24).map(|step| placed.draw(&art, moment(step))))
            }
            (None, _) => self.write_still(placed.draw(&art, moment(0))?, out),
        }
    }
}
