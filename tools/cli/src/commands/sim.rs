//! `parkforge sim`.

use std::path::PathBuf;

use parkforge_sim::ride::{self, Test, Verdict};
use parkforge_sim::{Timings, World};
use parkforge_stream::Context as _;
use rayon::prelude::*;
use serde_json::json;

use crate::context::{Context, Status};
use crate::load::{self, Detail};

/// Run a park, or test its rides
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parkforge sim my.park --ticks 4000
  parkforge sim my.park --test-rides
  parkforge sim my.park --ticks 40000 --script crashes.js")]
pub struct Args {
    /// A park or an RCT2 save
    park: PathBuf,
    /// Ticks to run, of which 40 make a second [default: 4000, or none with --test-rides]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Run an empty train round each ride first, and report what it measures
    #[arg(long)]
    test_rides: bool,
    /// Also report the time that each part of a tick took
    #[arg(long)]
    timings: bool,
    /// A script to run with the park
    #[arg(long, value_name = "X.js", conflicts_with = "timings")]
    script: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let opened = load::park(&self.park, Detail::Properties, context)?;
        let mut world = World::new(opened.park, opened.objects);
        let (mut report, mut lines) = (json!({}), Vec::new());
        if self.test_rides {
            let verdicts: Vec<_> = world.park.rides.par_iter().filter_map(|ride| world.test_ride(ride.id)).collect();
            lines.push(format!("{:>4}  {:<28} result", "id", "ride"));
            for (ride, verdict) in world.park.rides.iter().zip(&verdicts) {
                lines.push(format!("{:>4}  {:<28.28} {}", verdict.id, ride::name(ride), describe(verdict)));
            }
            report["rides"] = json!(verdicts);
        }
        if let Some(ticks) = self.ticks.or((!self.test_rides || self.script.is_some()).then_some(4000)) {
            let (admissions, customers) = (world.park.business.total_admissions, world.ride_customers());
            let mut timings = Timings::default();
            if let Some(script) = &self.script {
                let findings;
                (world, findings) = crate::scripts::run(context, script, world, ticks)?;
                lines.extend(findings.iter().map(ToString::to_string));
                report["findings"] = json!(findings);
            }
            for _ in (0..ticks).filter(|_| self.script.is_none()) {
                if self.timings { world.tick_timed(&mut timings) } else { world.tick() }.in_file(&self.park)?;
            }
            let business = &world.park.business;
            let mut facts = vec![
                ("ticks", json!(ticks)),
                ("date", json!(world.park.general.date.to_string())),
                ("hash", json!(world.hash())),
                ("guests_in_park", json!(business.guests_in_park)),
                ("park_rating", json!(business.rating)),
                ("admissions", json!(business.total_admissions.wrapping_sub(admissions))),
                ("ride_customers", json!(world.ride_customers().wrapping_sub(customers))),
                ("cash", json!(business.cash.0)),
            ];
            if self.timings {
                let each = |time: std::time::Duration| {
                    json!((time.as_secs_f64() * 1e7 / f64::from(ticks.max(1))).round() / 10.0)
                };
                let parts = timings.subsystems().chain([("all", timings.total())]);
                facts.push(("microseconds_a_tick", parts.map(|(name, time)| (name.to_owned(), each(time))).collect()));
            }
            for (key, value) in facts {
                let text = if key == "cash" {
                    business.cash.to_pounds()
                } else {
                    value.as_str().map_or(value.to_string(), Into::into)
                };
                lines.push(format!("{:<20} {text}", key.replace('_', " ")));
                report[key] = value;
            }
        }
        context.print(&report, || lines.join("\n"))?;
        Ok(Status::Done)
    }
}

fn describe(verdict: &Verdict) -> String {
    verdict
        .test
        .as_ref()
        .map_or_else(|| format!("not tested: {}", verdict.not_tested.unwrap_or_default()), Test::to_string)
}
