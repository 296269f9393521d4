//! One step of time: the subsystems in their fixed order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use parkforge_park::EntityId;
use parkforge_stream::{Error, Result};

use crate::{World, action, calendar, economy, guest, nature, news, progress, ride, staff};

/// Ticks in a second of play.
pub const TICKS_PER_SECOND: u32 = 40;

/// A part of the tick.
#[derive(Clone, Copy)]
pub struct Subsystem {
    /// What timings and faults call it.
    pub name: &'static str,
    run: fn(&mut World),
}

impl Subsystem {
    /// The subsystems, in the order in which they run.
    pub const ALL: &[Self] = &[
        Self { name: "actions", run: action::run },
        Self { name: "calendar", run: calendar::update },
        Self { name: "nature", run: nature::update },
        Self { name: "arrivals", run: guest::arrive },
        Self { name: "guests", run: guest::update },
        Self { name: "staff", run: staff::update },
        Self { name: "vehicles", run: ride::update_vehicles },
        Self { name: "rides", run: ride::update_rides },
        Self { name: "ratings", run: ride::update_ratings },
        Self { name: "economy", run: economy::update },
        Self { name: "progress", run: progress::update },
        Self { name: "news", run: news::update },
    ];
}

/// Where the time of some ticks went. The simulation itself never sees it.
#[derive(Clone, Debug, Default)]
pub struct Timings {
    spent: [Duration; Subsystem::ALL.len()],
    /// The ticks that were timed.
    pub ticks: u64,
    /// The longest of them.
    pub slowest: Duration,
}

impl Timings {
    /// The time in each subsystem.
    pub fn subsystems(&self) -> impl Iterator<Item = (&'static str, Duration)> {
        Subsystem::ALL.iter().map(|subsystem| subsystem.name).zip(self.spent)
    }

    /// The time in all of them.
    pub fn total(&self) -> Duration {
        self.spent.iter().sum()
    }
}

impl World {
    /// Runs one tick. An error names the tick, the subsystem and the entity; the world must not run on after one.
    pub fn tick(&mut self) -> Result<()> {
        self.step(|_| {})
    }

    /// Runs several ticks.
    pub fn run(&mut self, ticks: u32) -> Result<()> {
        (0..ticks).try_for_each(|_| self.tick())
    }

    /// [`World::tick`], with its times added to `timings`.
    pub fn tick_timed(&mut self, timings: &mut Timings) -> Result<()> {
        let start = Instant::now();
        let mut last = start;
        self.step(|subsystem| {
            let now = Instant::now();
            timings.spent[subsystem] += now - last;
            last = now;
        })?;
        timings.ticks += 1;
        timings.slowest = timings.slowest.max(last - start);
        Ok(())
    }

    fn step(&mut self, mut finished: impl FnMut(usize)) -> Result<()> {
        self.events.clear();
        for (index, subsystem) in Subsystem::ALL.iter().enumerate() {
            self.busy = EntityId::NONE;
            // A batch or a window outlives one bad park, and a bug report needs the place.
            let result = catch_unwind(AssertUnwindSafe(|| (subsystem.run)(self))).map_err(|panic| {
                let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                Error::new(format_args!("a fault in parkforge: {}", text.unwrap_or("no cause given")))
            });
            result.map_err(|error| self.locate(error, subsystem))?;
            finished(index);
        }
        let general = &mut self.park.general;
        (general.ticks, general.random) = (general.ticks.wrapping_add(1), self.random.0);
        Ok(())
    }

    #[cold]
    fn locate(&self, error: Error, subsystem: &Subsystem) -> Error {
        let entity = self.busy.get().map(|id| format!(", entity {id}")).unwrap_or_default();
        error.in_part(format_args!("tick {}, {}{entity}", self.ticks(), subsystem.name))
    }
}
