//! Land, water, weather, sound and people.

use indexmap::IndexMap;
use serde_json::Value;

use crate::typed::{Reading, Typed, records};
use crate::{Colour, PeepType};

records! {
    /// A scenario's text has no properties.
    pub struct ScenarioMeta {}

    /// A set of sounds has no properties.
    pub struct Audio {}

    /// A list of names has no properties.
    pub struct PeepNames {}

    /// A kind of ground.
    pub struct TerrainSurface {
        colour: Option<Colour> = "colour",
        rotations: i8 = "rotations" or 1,
        /// In tenths of a pound.
        price: i64 = "price",
        smooth_with_self: bool = "smoothWithSelf",
        smooth_with_other: bool = "smoothWithOther",
        can_grow: bool = "canGrow",
        /// Two palette indices.
        map_colours: Vec<u8> = "mapColours",
        special: Vec<SpecialGround> = "special",
    }

    /// A set of ground images for some tiles only. A condition that is `None` always holds.
    pub struct SpecialGround {
        index: u8 = "index",
        length: Option<u8> = "length",
        rotation: Option<u8> = "rotation",
        variation: Option<u8> = "variation",
        underground: bool = "underground",
        grid: bool = "grid",
    }

    /// The sets of ground images for all other tiles.
    pub struct DefaultGround {
        normal: u32 = "normal",
        grid: u32 = "grid",
        underground: u32 = "underground",
    }

    /// A kind of cliff.
    pub struct TerrainEdge {
        has_doors: bool = "hasDoors",
        door_sound: u32 = "doorSound",
    }

    /// The colour of water, and with it the game's whole palette.
    pub struct Water {
        allow_ducks: bool = "allowDucks",
        /// By the names in [`Water::PALETTES`].
        palettes: IndexMap<String, Palette> = "palettes",
    }

    /// A run of palette colours.
    pub struct Palette {
        /// The first palette index.
        index: u16 = "index",
        /// Each `#RRGGBB`.
        colours: Vec<String> = "colours",
    }

    /// A style of ride music.
    pub struct Music {
        original_style_id: Option<u8> = "originalStyleId",
        nice_factor: i8 = "niceFactor",
        /// Empty for all.
        ride_types: Vec<String> = "rideTypes",
        tracks: Vec<Track> = "tracks",
    }

    /// One piece of music.
    pub struct Track {
        name: String = "name",
        composer: String = "composer",
        /// A file of the bundle, or a `$` form.
        source: String = "source",
    }

    /// Sounds with a change of volume.
    pub struct SampleRange {
        /// A file of the bundle, or a `$` form.
        source: String = "source",
        modifier: Option<i32> = "modifier",
    }

    /// Who wears a costume.
    pub struct PeepAnimations {
        peep_type: PeepType = "peepType",
        no_random_placement: bool = "noRandomPlacement",
    }

    /// The animations of a person while carrying one thing.
    pub struct AnimationGroup {
        script_name: String = "scriptName",
        /// Its number in parks from before these were objects.
        legacy_position: Option<u8> = "legacyPosition",
        is_slow_walking: bool = "isSlowWalking",
        animations: IndexMap<String, Animation> = "animations",
    }

    /// One movement of a person.
    pub struct Animation {
        /// Its first image.
        offset: u16 = "offset",
        sequence: Vec<u8> = "sequence",
    }

    /// The temperatures that change what guests buy.
    pub struct Climate {
        cold_item_temp_threshold: i32 = "coldItemTempThreshold" or 11,
        warm_item_temp_threshold: i32 = "warmItemTempThreshold" or 21,
    }

    /// The weather of one month.
    pub struct Month {
        base_temperature: i8 = "baseTemperature",
        random_bias: i8 = "randomBias",
        dist_rotation: i8 = "distRotation",
        /// Weights, by the names in [`Month::WEATHER`].
        distribution: IndexMap<String, u8> = "distribution",
    }
}

impl Water {
    /// The palettes, in the order in which the game puts them after the images.
    pub const PALETTES: [&str; 7] =
        ["general", "waves-0", "waves-1", "waves-2", "sparkles-0", "sparkles-1", "sparkles-2"];
}

impl Palette {
    /// A run of red, green and blue values.
    pub fn new(index: u16, colours: impl IntoIterator<Item = [u8; 3]>) -> Self {
        let colours = colours.into_iter().map(parkforge_g1::palette::to_hex);
        let mut palette = Self { index, colours: colours.collect(), ..Self::default() };
        palette.kept.state("index");
        palette
    }

    /// The red, green and blue values; black where the text is no colour.
    pub fn rgb(&self) -> impl Iterator<Item = [u8; 3]> {
        self.colours.iter().map(|text| parkforge_g1::palette::from_hex(text).unwrap_or_default())
    }
}

impl Month {
    /// The keys of `weather`, in the order of the game's year.
    pub const NAMES: [&str; 8] = ["march", "april", "may", "june", "july", "august", "september", "october"];
    /// The keys of `distribution`, in the order of the game's numbers.
    pub const WEATHER: [&str; 9] =
        ["sunny", "partiallyCloudy", "cloudy", "rain", "heavyRain", "thunder", "snow", "heavySnow", "blizzard"];
}

/// An entry of an audio object's `samples`.
#[derive(Clone, Debug, PartialEq)]
pub enum Sample {
    /// A file of the bundle, or a `$` form.
    Source(String),
    /// The same with a change of volume.
    Range(SampleRange),
}

impl Sample {
    /// A file of the bundle, or a `$` form.
    pub fn source(&self) -> &str {
        match self {
            Self::Source(source) | Self::Range(SampleRange { source, .. }) => source,
        }
    }
}

impl Typed for Sample {
    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        match value {
            Value::String(source) => Some(Self::Source(source.clone())),
            _ => SampleRange::read(value, r).map(Self::Range),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Source(source) => source.write(),
            Self::Range(range) => range.write(),
        }
    }
}
