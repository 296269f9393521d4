//! The date, and what falls due each day, week and month.

use parkforge_park::Date;

use crate::{Event, World};

/// How far a tick moves [`Date::month_ticks`].
const STEP: u16 = 4;

/// The date some ticks later.
pub fn after(date: Date, ticks: u32) -> Date {
    let later = u64::from(date.month_ticks) + u64::from(ticks) * u64::from(STEP);
    Date { month_ticks: later as u16, months_elapsed: date.months_elapsed.wrapping_add((later >> 16) as u32) }
}

pub(crate) fn update(world: &mut World) {
    let before = world.park.general.date;
    let now = after(before, 1);
    world.park.general.date = now;
    if now.day() != before.day() {
        world.events.push(Event::NewDay);
    }
}
