//! The cheats that each format knows. A game loses its place in the list at one that it does not.

use parkforge_park::{Cheat, Park};

use crate::Account;

/// Those that came later than the first, each with the first format all of whose builds know it.
const SINCE: [(Cheat, u32); 7] = [
    (Cheat::REGULAR_PATH_AS_QUEUE, 16),
    (Cheat::SPECIAL_COLOUR_SCHEMES, 25),
    (Cheat::MAKE_DESTRUCTIBLE, 28),
    (Cheat::STAFF_SPEED, 33),
    (Cheat::IGNORE_PRICE, 36),
    (Cheat::FORCED_PARK_RATING, 43),
    (Cheat::DISABLE_GRASS_GROWING, 61),
];

pub fn fit(park: &mut Park, account: &mut Account) {
    for (cheat, _) in SINCE.into_iter().filter(|row| row.1 > park.version) {
        if park.cheats.is_on(cheat) {
            account.lose(format_args!("the cheat {}", cheat.name().unwrap_or_default().to_lowercase()), "off", None);
        }
        park.cheats.0.retain(|setting| setting.id != cheat);
    }
}
