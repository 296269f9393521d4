//! Rides and stalls.

use super::Car;
use crate::typed::records;
use crate::{Colour, ShopItem};

records! {
    /// A ride's vehicles, or a stall. Of a stall the game reads no cars, train layout or multipliers.
    pub struct Ride {
        /// Up to three ride types, by name.
        types: Vec<String> = "type",
        /// The game takes it from the ride type instead.
        category: Vec<String> = "category",
        /// Up to two, for a stall.
        sells: Vec<ShopItem> = "sells",
        /// 0 for that of the ride type.
        max_height: u8 = "maxHeight",
        /// `None` for that of the ride type.
        clearance: Option<u8> = "clearance",
        build_menu_priority: u8 = "buildMenuPriority",
        min_cars_per_train: u8 = "minCarsPerTrain" or 1,
        max_cars_per_train: u8 = "maxCarsPerTrain" or 1,
        cars_per_flat_ride: u8 = "carsPerFlatRide" or Ride::NO_CAR,
        num_empty_cars: u8 = "numEmptyCars",
        default_car: u8 = "defaultCar",
        tab_car: u8 = "tabCar",
        tab_scale: f64 = "tabScale",
        /// See [`Ride::car_at`].
        head_cars: Vec<u8> = "headCars",
        tail_cars: Vec<u8> = "tailCars",
        swing_mode: i32 = "swingMode",
        rotation_mode: i32 = "rotationMode",
        /// The misspelt key, which is the one that the game reads.
        rating_multiplier: RatingMultiplier = "ratingMultipler",
        /// The key that official objects have, and the game ignores.
        ignored_rating_multiplier: RatingMultiplier = "ratingMultiplier",
        no_inversions: bool = "noInversions",
        no_banking: bool = "noBanking",
        play_depart_sound: bool = "playDepartSound",
        play_splash_sound: bool = "playSplashSound",
        play_splash_sound_slide: bool = "playSplashSoundSlide",
        has_shelter: bool = "hasShelter",
        limit_air_time_bonus: bool = "limitAirTimeBonus",
        disable_breakdown: bool = "disableBreakdown",
        no_collision_crashes: bool = "noCollisionCrashes",
        disable_painting: bool = "disablePainting",
        rider_controls_speed: bool = "riderControlsSpeed",
        hide_empty_trains: bool = "hideEmptyTrains",
        no_reverse_option: bool = "noReverseOption",
        /// See [`Ride::colour_presets`].
        car_colours: Vec<Vec<Vec<Colour>>> = "carColours",
        /// Up to four.
        cars: Vec<Car> = "cars",
    }

    /// What the vehicles add to each rating, in 128ths.
    pub struct RatingMultiplier {
        excitement: i8 = "excitement",
        intensity: i8 = "intensity",
        nausea: i8 = "nausea",
    }
}

impl Ride {
    /// In `head_cars`, `tail_cars` and `cars_per_flat_ride`: none.
    pub const NO_CAR: u8 = 255;

    /// Whether it is a stall or facility, which the first type decides.
    pub fn is_stall(&self) -> bool {
        const STALLS: [&str; 7] =
            ["food_stall", "drink_stall", "shop", "information_kiosk", "toilets", "cash_machine", "first_aid"];
        self.types.first().is_some_and(|first| STALLS.contains(&first.as_str()))
    }

    /// Which of `cars` is at `position` in a train of `length`.
    pub fn car_at(&self, position: usize, length: usize) -> u8 {
        let given = |car: Option<&u8>| car.copied().filter(|&car| car != Self::NO_CAR);
        let head = given(self.head_cars.get(position).filter(|_| position < 3));
        head.or(given(self.tail_cars.first().filter(|_| position + 1 == length))).unwrap_or(self.default_car)
    }

    /// Whether each train gets the next of the presets, in place of one for the whole ride.
    pub fn has_colours_per_train(&self) -> bool {
        matches!(self.car_colours.as_slice(), [only] if only.len() > 1)
    }

    /// The body, trim and tertiary colour of each preset.
    pub fn colour_presets(&self) -> Vec<[Colour; 3]> {
        let full =
            |given: &Vec<Colour>| [0, 1, 2].map(|at| given.get(at).or(given.first()).copied().unwrap_or_default());
        if self.has_colours_per_train() {
            return self.car_colours[0].iter().take(32).map(full).collect();
        }
        self.car_colours.iter().filter_map(|preset| preset.first()).map(full).collect()
    }
}
