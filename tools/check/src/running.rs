//! Running and drawing a showroom.

use parkforge_park::{RideId, TileXy};
use parkforge_rides::{RideTypeFlags, Special};
use parkforge_sim::World;
use parkforge_sim::action::{AddGuests, SetRide};
use parkforge_sim::ride::{Test, Verdict};
use parkforge_stream::{Error, Result};
use parkforge_viewer::{Frame, Palette, Rotation, Scene, View, Wardrobe, Zoom, palette};
use rayon::prelude::*;

use crate::finding::*;
use crate::showroom::{Plot, Showroom};

/// How long guests get to board and buy.
const VISIT_TICKS: u32 = 3000;
/// The frames of an animation that are drawn, and the ticks between them.
const FRAMES: u32 = 8;
const FRAME_TICKS: u32 = 4;

/// What became of one exhibit.
#[derive(Default)]
pub struct Outcome {
    pub findings: Vec<Finding>,
    pub run: Option<Verdict>,
    pub picture: Vec<u8>,
}

fn has_customers(world: &World, ride: RideId) -> bool {
    world.park.ride(ride).is_some_and(|ride| ride.total_customers > 0 || ride.riders > 0)
}

/// Tests a ride, and sends it guests if it runs. Tells whether it did.
fn invite(world: &mut World, plot: &Plot, ride: RideId, outcome: &mut Outcome) -> Result<bool> {
    let Some((verdict, info)) = world.test_ride(ride).zip(world.park.ride(ride).map(|ride| ride.ride_type.info()))
    else {
        return Ok(false);
    };
    match &verdict.test {
        Some(Test::Completed(measured)) => {
            _ = world.execute(&SetRide { ride, ratings: Some(measured.ratings), ..Default::default() }.into())?
        }
        Some(failure) => {
            outcome.findings.push(SHOWROOM_RIDE_FAILS.at("", format_args!("on the test track it {failure}")))
        }
        None if info.has(RideTypeFlags::HAS_TRACK) => {
            outcome.findings.push(NOT_TESTED.at("", verdict.not_tested.unwrap_or_default()))
        }
        None => {}
    }
    let is_invited = outcome.findings.is_empty() && info.special != Special::CashMachine;
    outcome.run = verdict.test.is_some().then_some(verdict);
    let street = TileXy::new(plot.door, plot.corners[0].y - 1);
    world.execute(&AddGuests { at: street, count: 12 * u16::from(is_invited), ride: Some(ride) }.into())?;
    Ok(is_invited)
}

/// An APNG of palette indices. A report holds thousands, and in true colour they are several times as large.
fn write_clip(out: &mut Vec<u8>, frames: &[Frame], colours: &Palette) -> Result<(), png::EncodingError> {
    let mut clip = png::Encoder::new(out, frames[0].area.width() as u32, frames[0].area.height() as u32);
    clip.set_color(png::ColorType::Indexed);
    clip.set_palette(colours.as_flattened());
    clip.set_trns(&[0][..]);
    clip.set_deflate_compression(png::DeflateCompression::Level(3));
    clip.set_filter(png::Filter::NoFilter);
    clip.set_animated(frames.len() as u32, 0)?;
    clip.set_frame_delay(FRAME_TICKS as u16, parkforge_sim::TICKS_PER_SECOND as u16)?;
    let mut clip = clip.write_header()?;
    frames.iter().try_for_each(|frame| clip.write_image_data(&frame.indices))?;
    clip.finish()
}

/// Runs a showroom, and draws each plot from all sides. `wants_pictures` keeps a picture of each.
pub fn run(Showroom { world, plots }: &mut Showroom, wants_pictures: bool) -> Result<Vec<Outcome>> {
    let (mut outcomes, mut waiting) = (Vec::new(), Vec::new());
    for (index, plot) in plots.iter().enumerate() {
        let mut outcome = Outcome::default();
        match (&plot.refusal, plot.ride) {
            (Some(refusal), Some(_)) => outcome.findings.push(SHOWROOM_RIDE_FAILS.at("", refusal.cause())),
            (Some(refusal), None) => outcome
                .findings
                .push(NOT_TESTED.at("", format_args!("it has no place in the showroom: {}", refusal.cause()))),
            (None, Some(ride)) => waiting.extend(invite(world, plot, ride, &mut outcome)?.then_some((index, ride))),
            (None, None) => {}
        }
        outcomes.push(outcome);
    }
    while world.ticks() < VISIT_TICKS && !waiting.is_empty() {
        world.run(100)?;
        waiting.retain(|&(_, ride)| !has_customers(world, ride));
    }
    waiting.into_iter().for_each(|(index, _)| {
        outcomes[index].findings.push(NO_CUSTOMERS.at("", format_args!("none of 12 guests did in {VISIT_TICKS} ticks")))
    });

    let (wardrobe, mut park) = (Wardrobe::new(&world.objects), world.park.clone());
    let mut frames = vec![Vec::new(); plots.len()];
    for frame in 0..FRAMES {
        park.general.ticks = frame * FRAME_TICKS;
        for rotation in Rotation::ALL.into_iter().take(if frame == 0 { 4 } else { 1 }) {
            let scenes = [0, 1].map(|zoom| Scene::new(&park, &wardrobe, View { rotation, zoom: Zoom::new(zoom) }));
            plots.par_iter().zip(&mut frames).filter(|(plot, _)| frame == 0 || plot.is_animated).for_each(
                |(Plot { corners: [from, to], .. }, frames)| {
                    let scene = &scenes[usize::from(to.x - from.x + to.y - from.y > 6)];
                    let drawn = scene.draw(scene.region(*from, *to));
                    frames.extend((wants_pictures && rotation.turns() == 0).then_some(drawn));
                },
            );
        }
    }
    let colours = palette(&world.objects, 0);
    outcomes.par_iter_mut().zip(frames).filter(|(_, frames)| !frames.is_empty()).try_for_each(
        |(outcome, mut frames)| {
            frames.dedup();
            write_clip(&mut outcome.picture, &frames, &colours).map_err(Error::new)
        },
    )?;
    for fault in wardrobe.faults() {
        let finding = TOO_FEW_IMAGES.at(
            format_args!("image {}", fault.image),
            format_args!("drawing it asks for this image, and {}", fault.cause),
        );
        let shown = plots.iter().position(|plot| plot.id == fault.object).map(|index| &mut outcomes[index].findings);
        shown
            .filter(|found| found.iter().all(|other| other.code != finding.code))
            .into_iter()
            .for_each(|found| found.push(finding.clone()));
    }
    Ok(outcomes)
}
