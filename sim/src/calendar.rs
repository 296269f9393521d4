//! The date, and what falls due each day, week and month.

use parkforge_park::Date;

use crate::{Event, World};

/// Months in a year, which runs from March to October.
pub const MONTHS: u32 = 8;
/// Ticks in a month of four weeks.
pub const TICKS_PER_MONTH: u32 = 0x1_0000 / STEP as u32;
/// How far a tick moves [`Date::month_ticks`].
const STEP: u16 = 4;

/// The month of the year, from 0 for March.
pub fn month(date: Date) -> usize {
    (date.months_elapsed % MONTHS) as usize
}

/// The day of the month, from 0.
pub fn day(date: Date) -> u8 {
    const DAYS: [u32; MONTHS as usize] = [31, 30, 31, 30, 31, 31, 30, 31];
    ((u32::from(date.month_ticks) * DAYS[month(date)]) >> 16) as u8
}

/// The date as the game writes it: `3 May, year 2`.
pub fn describe(date: Date) -> String {
    const NAMES: [&str; MONTHS as usize] = ["March", "April", "May", "June", "July", "August", "September", "October"];
    format!("{} {}, year {}", day(date) + 1, NAMES[month(date)], date.months_elapsed / MONTHS + 1)
}

/// The date some ticks later.
pub fn after(date: Date, ticks: u32) -> Date {
    let later = u64::from(date.month_ticks) + u64::from(ticks) * u64::from(STEP);
    Date { month_ticks: later as u16, months_elapsed: date.months_elapsed.wrapping_add((later >> 16) as u32) }
}

pub(crate) fn update(world: &mut World) {
    let before = world.park.general.date;
    let now = after(before, 1);
    world.park.general.date = now;
    if day(now) != day(before) {
        world.events.push(Event::NewDay);
    }
}
