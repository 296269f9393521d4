//! What a check can find.

use std::fmt;

use serde::Serialize;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The game refuses the file, or an object draws or runs wrongly.
    Error,
    /// The game goes on, but not as the author meant.
    Warning,
    /// Worth knowing, or not modelled.
    Note,
}

/// A kind of finding.
#[derive(Debug, PartialEq, Eq)]
pub struct Code {
    /// Its stable name.
    pub name: &'static str,
    /// Its severity, unless it is denied.
    pub severity: Severity,
    /// What the game will do.
    pub effect: &'static str,
    /// How to mend it.
    pub fix: &'static str,
}

macro_rules! codes {
    ($($constant:ident $name:literal $severity:ident $effect:literal $fix:literal;)+) => {
        $(#[doc = $effect] pub const $constant: &Code = &Code { name: $name, severity: Severity::$severity, effect: $effect, fix: $fix };)+
        /// Every code.
        pub const CODES: &[&Code] = &[$($constant),+];
    };
}

codes! {
    UNREADABLE "unreadable" Error "The game cannot load the file." "Mend the place named, or export the file again.";
    BUNDLE_LAYOUT "bundle-layout" Error "The game rejects the bundle." "Run it through `parkforge convert --to parkobj`.";
    TOO_FEW_IMAGES "too-few-images" Error "The game draws other objects' sprites, or nothing." "Add the images, or turn off what asks for them.";
    DAMAGED_IMAGE "damaged-image" Error "The game draws garbage, or crashes." "Import the image again.";
    EMPTY_IMAGE "empty-image" Error "The game leaves the image empty." "Run the object through `parkforge object bundle`.";
    SHOWROOM_RIDE_FAILS "showroom-ride-fails" Error "The ride cannot be built, or its train does not get round." "Look at its type, and its cars' mass, spacing and power.";
    MISSING_OBJECT "missing-object" Error "The park does not open on another machine." "Find the object, and run `parkforge pack`.";
    DRAWS_NOTHING "draws-nothing" Warning "The object is invisible." "Give it pixels, or put \"invisible\" in its name.";
    UNKNOWN_KEY "unknown-key" Warning "The game ignores the key." "Spell it as the game does, or remove it.";
    WRONG_TYPE "wrong-type" Warning "The game takes the default." "Give a value of the type named.";
    BAD_VALUE "bad-value" Warning "The game takes a default, or cuts the number." "Give a value that the game knows.";
    IGNORED_ORIGINAL_ID "ignored-original-id" Warning "Old parks do not find the object." "Write flags, name and checksum with 8 characters each, between bars.";
    MISFILED_ORIGINAL_ID "misfiled-original-id" Warning "Old parks look for the object under another type." "Make the last digit of the flags the object's type.";
    ID_CLASH "id-clash" Warning "The game keeps only one of the two." "Give one another id.";
    DAT_NAME_CLASH "dat-name-clash" Warning "Old parks get whichever the game finds first." "Give one another DAT name.";
    OFF_PALETTE "off-palette" Warning "The game makes those pixels transparent." "Run the object through `parkforge object bundle`.";
    GROUP_LISTS_ABSENT "group-lists-absent" Warning "The group's tab lacks those entries." "Ship them with the group, or take them off its list.";
    CLAIMS_OFFICIAL "claims-official" Warning "The game never packs the object into a park." "Remove `sourceGame`, or clear the DAT's source bits.";
    NO_CUSTOMERS "no-customers" Warning "Guests come, and do not board or buy." "Give its cars seats, or the stall something to sell.";
    CONVERSION_LOSS "conversion-loss" Warning "The bundle behaves otherwise than the DAT." "Keep the DAT if the difference matters.";
    OVERRIDDEN_OBJECT "overridden-object" Warning "The game takes the installed object, and not the packed one." "Give the packed object a name of its own.";
    DANGLING_RIDE "dangling-ride" Warning "The track is not drawn, and cannot be removed." "Remove it with `parkforge edit`.";
    DANGLING_BANNER "dangling-banner" Warning "The banner is not drawn." "Remove it with `parkforge edit`.";
    DANGLING_ENTITY "dangling-entity" Warning "The car or guest is stuck for good." "Close the ride twice, or remove it.";
    RIDE_FAILS "ride-fails" Warning "The ride crashes, stalls or cannot open." "Mend its track.";
    UNREACHABLE_ENTRANCE "unreachable-entrance" Warning "No guest gets to the ride." "Join its queue to the paths.";
    SPECIAL_COLOURS "special-colours" Note "Those pixels change colour with the game's text or palette." "Use ordinary colours there, unless it is meant.";
    CHECKSUM "checksum" Note "OpenRCT2 loads it; RCT2 does not." "Convert it to a bundle, or to a DAT again.";
    UNUSED_PACKED "unused-packed" Note "The game installs an object that the park does not list." "Run `parkforge pack --prune`.";
    NOT_TESTED "not-tested" Note "parkforge does not model it, so it may or may not work." "Try it in the game.";
    ABSENT_ART "absent-art" Note "Images that come from RCT1 or RCT2 were not checked." "Give --rct2.";
}

/// One thing found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// The name of its [`Code`].
    pub code: std::borrow::Cow<'static, str>,
    /// How much it matters.
    pub severity: Severity,
    /// The file.
    pub file: String,
    /// Where in it: a key, an image, a ride or a tile.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub place: String,
    /// What is wrong.
    pub message: String,
    /// What the game will do.
    pub effect: &'static str,
    /// How to mend it.
    pub fix: &'static str,
}

impl std::str::FromStr for &'static Code {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let hint = || {
            parkforge_stream::closest(name, CODES.iter().map(|code| code.name))
                .map_or(String::new(), |near| format!("; is {near} meant?"))
        };
        CODES
            .iter()
            .copied()
            .find(|code| code.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| format!("there is no code {name:?}{}", hint()))
    }
}

impl Code {
    pub(crate) fn at(&self, place: impl ToString, message: impl ToString) -> Finding {
        let Self { name: code, severity, effect, fix } = *self;
        Finding {
            code: code.into(),
            severity,
            file: String::new(),
            place: place.to_string(),
            message: message.to_string(),
            effect,
            fix,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = [&self.file, &self.place]
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(|part| format!("{part}: "))
            .collect::<String>();
        let severity = format!("{:?}", self.severity).to_lowercase();
        write!(f, "{severity}[{}]: {place}{}", self.code, self.message)?;
        if self.effect.is_empty() { Ok(()) } else { write!(f, "\n    {} {}", self.effect, self.fix) }
    }
}
