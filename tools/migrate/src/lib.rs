//! Moves a park between .park format versions, with no game and no object files.
//!
//! Going up gives what one load by the game gives. Going down gives an [`Account`] of what the older format cannot
//! hold, and of what was put in its place; the caller decides whether that is acceptable.
//!
//! ```
//! use parkforge_migrate::{Target, migrate};
//! use parkforge_park::{Cheat, Park, TileXy};
//!
//! let mut park = Park::blank(TileXy::new(16, 16));
//! park.cheats.set(Cheat::IGNORE_PRICE, 1);
//!
//! let account = migrate(&mut park, "0.4.11".parse()?);
//! assert_eq!(park.version, 33);
//! assert_eq!(account.losses.len(), 1);
//! # Ok::<(), parkforge_stream::Error>(())
//! ```

#![warn(missing_docs)]

mod account;
pub mod animations;
mod cheats;
mod colours;
pub mod hide;
mod narrow;
pub mod objects;
pub mod paths;
mod repair;
mod steps;
mod target;
mod track;

pub use account::{Account, Loss};
use parkforge_park::{Compression, Park, ZSTD_VERSION};
pub use target::Target;

use crate::steps::STEPS;

/// Changes a park to the format of `target`. Whatever that cannot hold is replaced, and listed in the account.
pub fn migrate(park: &mut Park, target: Target) -> Account {
    let (from, to) = (park.version, target.version());
    let mut account = Account::default();
    if to > from {
        go_up(park, to, &mut account);
    } else {
        track::go_down(park, target, &mut account);
        for step in STEPS.iter().rev().filter(|step| to < step.version && step.version <= from) {
            (step.down)(park, &mut account);
            park.version = step.version - 1;
        }
        hide::go_down(park, from, to, &mut account);
    }
    if to != from {
        (park.version, park.min_version) = (to, target.min_version());
        cheats::fit(park, &mut account);
    }
    objects::fit(park, from, target, &mut account);
    park.compression = if to >= ZSTD_VERSION { Compression::Zstd } else { Compression::Gzip };
    account
}

/// Makes a park what the newest game has after loading it.
pub fn as_loaded(park: &mut Park) {
    let from = park.version;
    go_up(park, Target::LATEST.version(), &mut Account::default());
    objects::rename(park, from);
    park.min_version = Target::LATEST.min_version();
    park.compression = Compression::Zstd;
}

fn go_up(park: &mut Park, to: u32, account: &mut Account) {
    let from = park.version;
    for step in STEPS.iter().filter(|step| from < step.version && step.version <= to) {
        (step.up)(park, account);
    }
    park.version = to;
    hide::go_up(park, from, to, account);
    repair::repair(park, account);
}
