//! The colours that players choose, and recolouring with them. The figures are OpenRCT2's.

use std::str::FromStr;

use parkforge_stream::{Error, Result, closest, newtype};

use crate::palette::{PRIMARY, SECONDARY, SHADES, TERTIARY};

newtype!(
    /// A colour of the game's colour picker. It is not a palette index.
    pub struct Colour(u8)
);

impl Colour {
    /// How many colours the game knows.
    pub const COUNT: usize = RAMPS.len();

    /// Its name in object.json, such as `bright_red`.
    pub fn name(self) -> Option<&'static str> {
        RAMPS.get(usize::from(self.0)).map(|(name, _)| *name)
    }

    /// Its palette indices, darkest first. An unknown colour is black.
    pub fn ramp(self) -> &'static [u8; SHADES] {
        &RAMPS.get(usize::from(self.0)).unwrap_or(&RAMPS[0]).1
    }
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase().replace(['-', ' '], "_");
        let names = || RAMPS.iter().map(|(name, _)| *name);
        names().position(|known| known == name).map(|index| Self(index as u8)).ok_or_else(|| {
            let hint = closest(&name, names()).unwrap_or("bright_red");
            Error::new(format_args!("unknown colour {text:?}; try a name such as {hint}"))
        })
    }
}

/// A replacement for each palette index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remap(pub [u8; 256]);

impl Remap {
    /// Paints the primary, secondary and tertiary ranges, leaving alone those without a colour.
    pub fn new(colours: [Option<Colour>; 3]) -> Self {
        let mut map = std::array::from_fn(|index| index as u8);
        for (range, colour) in [PRIMARY, SECONDARY, TERTIARY].into_iter().zip(colours) {
            if let Some(colour) = colour {
                map[usize::from(*range.start())..][..SHADES].copy_from_slice(colour.ramp());
            }
        }
        Self(map)
    }

    /// What an index becomes. `None` if it is painted in the invisible colour.
    #[inline]
    pub fn apply(&self, index: u8) -> Option<u8> {
        let mapped = self.0[usize::from(index)];
        (mapped != 0 || index == 0).then_some(mapped)
    }
}

impl Default for Remap {
    fn default() -> Self {
        Self::new([None; 3])
    }
}

static RAMPS: [(&str, [u8; SHADES]); 56] = [
    ("black", [10, 10, 10, 10, 10, 11, 12, 13, 14, 15, 16, 17]),
    ("grey", [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]),
    ("white", [13, 14, 15, 16, 17, 18, 19, 20, 21, 21, 21, 21]),
    ("dark_purple", [118, 118, 118, 119, 119, 120, 121, 122, 122, 123, 124, 124]),
    ("light_purple", [118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129]),
    ("bright_purple", [154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165]),
    ("dark_blue", [130, 130, 130, 131, 131, 132, 133, 134, 134, 135, 136, 136]),
    ("light_blue", [130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141]),
    ("icy_blue", [133, 134, 135, 136, 137, 138, 139, 140, 140, 141, 141, 141]),
    ("teal", [190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201]),
    ("aquamarine", [191, 193, 195, 196, 197, 198, 199, 200, 200, 201, 201, 201]),
    ("saturated_green", [94, 94, 94, 95, 95, 96, 97, 98, 98, 99, 100, 100]),
    ("dark_green", [142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153]),
    ("moss_green", [70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81]),
    ("bright_green", [94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105]),
    ("olive_green", [82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93]),
    ("dark_olive_green", [22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]),
    ("bright_yellow", [48, 49, 50, 51, 52, 53, 54, 55, 56, 56, 57, 57]),
    ("yellow", [46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57]),
    ("dark_yellow", [46, 46, 46, 47, 47, 48, 49, 50, 51, 52, 53, 53]),
    ("light_orange", [178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189]),
    ("dark_orange", [178, 178, 178, 179, 179, 180, 181, 182, 182, 183, 184, 184]),
    ("light_brown", [34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45]),
    ("saturated_brown", [34, 34, 34, 34, 35, 36, 37, 38, 39, 40, 41, 42]),
    ("dark_brown", [214, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224]),
    ("salmon_pink", [106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117]),
    ("bordeaux_red", [58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69]),
    ("saturated_red", [166, 166, 166, 167, 167, 168, 169, 170, 170, 171, 172, 172]),
    ("bright_red", [166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177]),
    ("dark_pink", [202, 202, 202, 203, 203, 204, 205, 206, 206, 207, 208, 208]),
    ("bright_pink", [202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213]),
    ("light_pink", [63, 64, 65, 66, 67, 68, 68, 176, 69, 177, 177, 177]),
    ("dark_olive_dark", [22, 22, 22, 23, 23, 24, 25, 26, 26, 27, 28, 28]),
    ("dark_olive_light", [24, 25, 26, 27, 28, 29, 30, 31, 32, 32, 33, 33]),
    ("saturated_brown_light", [36, 37, 38, 39, 40, 41, 42, 43, 44, 44, 45, 45]),
    ("bordeaux_red_dark", [58, 58, 58, 59, 59, 60, 61, 62, 62, 63, 64, 64]),
    ("bordeaux_red_light", [60, 61, 62, 63, 64, 65, 66, 67, 68, 68, 69, 69]),
    ("grass_green_dark", [70, 70, 70, 70, 71, 72, 73, 74, 75, 76, 77, 78]),
    ("grass_green_light", [72, 73, 74, 75, 76, 77, 78, 79, 80, 80, 81, 81]),
    ("olive_dark", [82, 82, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91]),
    ("olive_light", [84, 85, 86, 87, 88, 89, 90, 91, 92, 92, 93, 93]),
    ("saturated_green_light", [96, 97, 98, 99, 100, 101, 102, 103, 104, 104, 105, 105]),
    ("tan_dark", [106, 106, 106, 106, 107, 108, 109, 110, 111, 112, 113, 114]),
    ("tan_light", [108, 109, 110, 111, 112, 113, 114, 115, 116, 116, 117, 117]),
    ("dull_purple_light", [120, 121, 122, 123, 124, 125, 126, 127, 128, 128, 129, 129]),
    ("dull_green_dark", [142, 142, 142, 143, 143, 144, 145, 146, 146, 147, 148, 148]),
    ("dull_green_light", [144, 145, 146, 147, 148, 149, 150, 151, 152, 152, 153, 153]),
    ("saturated_purple_dark", [154, 154, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163]),
    ("saturated_purple_light", [156, 157, 158, 159, 160, 161, 162, 163, 164, 164, 165, 165]),
    ("orange_light", [180, 181, 182, 183, 184, 185, 186, 187, 188, 188, 189, 189]),
    ("aqua_dark", [190, 190, 190, 190, 191, 192, 193, 194, 195, 196, 197, 198]),
    ("magenta_light", [204, 205, 206, 207, 208, 209, 210, 211, 212, 212, 213, 213]),
    ("dull_brown_dark", [214, 214, 214, 215, 215, 216, 217, 218, 218, 219, 220, 220]),
    ("dull_brown_light", [216, 217, 218, 219, 220, 221, 222, 223, 224, 224, 225, 225]),
    ("invisible", [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
    ("void", [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]),
];
