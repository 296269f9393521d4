//! One kind of car in a train.

use std::borrow::Cow;

use serde_json::Value;

use crate::AnimationType;
use crate::typed::{Reading, Typed, records};

records! {
    /// One kind of car.
    pub struct Car {
        rotation_frame_mask: u16 = "rotationFrameMask",
        /// Its length along the track.
        spacing: u32 = "spacing",
        mass: u16 = "mass",
        tab_offset: i8 = "tabOffset",
        num_seats: u8 = "numSeats",
        num_seat_rows: u8 = "numSeatRows",
        /// Counts only with more than one seat.
        seats_in_pairs: bool = "seatsInPairs" or true,
        sprite_width: u8 = "spriteWidth",
        sprite_height_negative: u8 = "spriteHeightNegative",
        sprite_height_positive: u8 = "spriteHeightPositive",
        base_num_frames: u16 = "baseNumFrames",
        num_images: u32 = "numImages",
        spinning_inertia: u8 = "spinningInertia",
        spinning_friction: u8 = "spinningFriction",
        /// See [`Car::spinning_frames`].
        spinning_num_frames: u8 = "spinningNumFrames",
        friction_sound_id: u8 = "frictionSoundId" or 255,
        sound_range: u8 = "soundRange" or 255,
        double_sound_frequency: u8 = "doubleSoundFrequency",
        log_flume_reverser_vehicle_type: u8 = "logFlumeReverserVehicleType",
        powered_acceleration: u8 = "poweredAcceleration",
        powered_max_speed: u8 = "poweredMaxSpeed",
        car_visual: u8 = "carVisual",
        effect_visual: u8 = "effectVisual" or 1,
        draw_order: u8 = "drawOrder",
        num_vertical_frames_override: u8 = "numVerticalFramesOverride",
        animation: CarAnimation = "animation",
        animation_speed: Option<u16> = "animationSpeed",
        animation_frames: Option<u16> = "animationFrames",
        steam_position: SteamPosition = "steamPosition",
        /// The older form, which wins over `sprite_groups`. [`Car::rotations`] reads either.
        frames: Option<Frames> = "frames",
        sprite_groups: SpriteGroups = "spriteGroups",
        has_base_colour: bool = "hasBaseColour" or true,
        has_trim_colour: bool = "hasAdditionalColour1",
        has_tertiary_colour: bool = "hasAdditionalColour2",
        is_powered_ride_with_unrestricted_gravity: bool = "isPoweredRideWithUnrestrictedGravity",
        has_no_upstop_wheels: bool = "hasNoUpstopWheels",
        has_no_upstop_wheels_bobsleigh: bool = "hasNoUpstopWheelsBobsleigh",
        is_mini_golf: bool = "isMiniGolf",
        is_reverser_bogie: bool = "isReverserBogie",
        is_reverser_passenger_car: bool = "isReverserPassengerCar",
        has_inverted_sprite_set: bool = "hasInvertedSpriteSet",
        has_dodgem_in_use_lights: bool = "hasDodgemInUseLights",
        recalculate_sprite_bounds: bool = "recalculateSpriteBounds",
        has_16_rotations: bool = "VEHICLE_ENTRY_FLAG_11",
        override_number_of_vertical_frames: bool = "overrideNumberOfVerticalFrames",
        sprite_bounds_include_inverted_set: bool = "spriteBoundsIncludeInvertedSet",
        has_additional_spinning_frames: bool = "hasAdditionalSpinningFrames",
        is_lift: bool = "isLift",
        has_swinging: bool = "hasSwinging",
        has_spinning: bool = "hasSpinning",
        is_powered: bool = "isPowered",
        has_screaming_riders: bool = "hasScreamingRiders",
        use_suspended_swing: bool = "useSuspendedSwing",
        use_boat_hire_collision_detection: bool = "useBoatHireCollisionDetection",
        has_vehicle_animation: bool = "hasVehicleAnimation",
        has_rider_animation: bool = "hasRiderAnimation",
        use_wooden_wild_mouse_swing: bool = "useWoodenWildMouseSwing",
        use_slide_swing: bool = "useSlideSwing",
        is_chairlift: bool = "isChairlift",
        is_water_ride: bool = "isWaterRide",
        is_go_kart: bool = "isGoKart",
        use_dodgem_car_placement: bool = "useDodgemCarPlacement",
        /// Wins over `loading_waypoints`.
        loading_positions: Option<Vec<i8>> = "loadingPositions",
        num_segments: u8 = "numSegments",
        /// Routes of three points, each x and y.
        loading_waypoints: Option<Vec<Vec<Vec<i32>>>> = "loadingWaypoints",
    }

    /// Where a locomotive's steam comes out.
    pub struct SteamPosition {
        longitudinal: i8 = "longitudinal" or 11,
        vertical: i8 = "vertical" or 22,
    }

    /// A car's animation, spelt out.
    pub struct CustomAnimation {
        animation_type: AnimationType = "animationType",
        animation_speed: u16 = "animationSpeed",
        animation_frames: u16 = "animationFrames",
    }

    /// The sets of images that a car has, as RCT2 groups them.
    pub struct Frames {
        flat: bool = "flat",
        gentle_slopes: bool = "gentleSlopes",
        steep_slopes: bool = "steepSlopes",
        vertical_slopes: bool = "verticalSlopes",
        diagonal_slopes: bool = "diagonalSlopes",
        flat_banked: bool = "flatBanked",
        inline_twists: bool = "inlineTwists",
        flat_to_gentle_slope_banked_transitions: bool = "flatToGentleSlopeBankedTransitions",
        diagonal_gentle_slope_banked_transitions: bool = "diagonalGentleSlopeBankedTransitions",
        gentle_slope_banked_transitions: bool = "gentleSlopeBankedTransitions",
        gentle_slope_banked_turns: bool = "gentleSlopeBankedTurns",
        flat_to_gentle_slope_while_banked_transitions: bool = "flatToGentleSlopeWhileBankedTransitions",
        corkscrews: bool = "corkscrews",
        restraint_animation: bool = "restraintAnimation",
        curved_lift_hill: bool = "curvedLiftHill",
        has_4_rotations: bool = "VEHICLE_SPRITE_FLAG_15",
    }

    /// How many rotations a car has of each pose, in the order of its images; 0 for none.
    pub struct SpriteGroups {
        slope_flat: u8 = "slopeFlat",
        slopes12: u8 = "slopes12",
        slopes25: u8 = "slopes25",
        slopes42: u8 = "slopes42",
        slopes60: u8 = "slopes60",
        slopes75: u8 = "slopes75",
        slopes90: u8 = "slopes90",
        slopes_loop: u8 = "slopesLoop",
        slope_inverted: u8 = "slopeInverted",
        slopes8: u8 = "slopes8",
        slopes16: u8 = "slopes16",
        slopes50: u8 = "slopes50",
        flat_banked22: u8 = "flatBanked22",
        flat_banked45: u8 = "flatBanked45",
        flat_banked67: u8 = "flatBanked67",
        flat_banked90: u8 = "flatBanked90",
        inline_twists: u8 = "inlineTwists",
        slopes12_banked22: u8 = "slopes12Banked22",
        slopes8_banked22: u8 = "slopes8Banked22",
        slopes25_banked22: u8 = "slopes25Banked22",
        slopes8_banked45: u8 = "slopes8Banked45",
        slopes16_banked22: u8 = "slopes16Banked22",
        slopes16_banked45: u8 = "slopes16Banked45",
        slopes25_banked45: u8 = "slopes25Banked45",
        slopes12_banked45: u8 = "slopes12Banked45",
        slopes25_banked67: u8 = "slopes25Banked67",
        slopes25_banked90: u8 = "slopes25Banked90",
        slopes25_inline_twists: u8 = "slopes25InlineTwists",
        slopes42_banked22: u8 = "slopes42Banked22",
        slopes42_banked45: u8 = "slopes42Banked45",
        slopes42_banked67: u8 = "slopes42Banked67",
        slopes42_banked90: u8 = "slopes42Banked90",
        slopes60_banked22: u8 = "slopes60Banked22",
        slopes50_banked45: u8 = "slopes50Banked45",
        slopes50_banked67: u8 = "slopes50Banked67",
        slopes50_banked90: u8 = "slopes50Banked90",
        corkscrews: u8 = "corkscrews",
        restraint_animation: u8 = "restraintAnimation",
        curved_lift_hill_up: u8 = "curvedLiftHillUp",
        curved_lift_hill_down: u8 = "curvedLiftHillDown",
    }
}

/// A car's `animation`.
#[derive(Clone, Debug, PartialEq)]
pub enum CarAnimation {
    /// One of RCT2's, by number.
    Numbered(u8),
    /// Spelt out.
    Custom(CustomAnimation),
}

impl Default for CarAnimation {
    fn default() -> Self {
        Self::Numbered(0)
    }
}

impl Typed for CarAnimation {
    fn read(value: &Value, r: &mut Reading) -> Option<Self> {
        match value {
            Value::Object(_) => CustomAnimation::read(value, r).map(Self::Custom),
            _ => u8::read(value, r).map(Self::Numbered),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Numbered(number) => number.write(),
            Self::Custom(custom) => custom.write(),
        }
    }
}

impl Car {
    /// The number of images in one turn of a spinning car.
    pub fn spinning_frames(&self) -> u8 {
        match self.spinning_num_frames {
            0 if self.has_spinning && self.has_additional_spinning_frames => 32,
            0 if self.has_spinning => 8,
            given => given,
        }
    }

    /// The kind of its animation, and its frames, of which there is at least one.
    pub fn animation(&self) -> (AnimationType, u32) {
        /// RCT2's, by number.
        const NUMBERED: [(u8, u16); 11] =
            [(0, 1), (2, 4), (3, 2), (1, 6), (1, 7), (1, 2), (6, 8), (1, 4), (4, 4), (5, 8), (7, 4)];
        let (kind, frames) = match &self.animation {
            CarAnimation::Numbered(number) => {
                let (kind, frames) = NUMBERED.get(usize::from(*number)).unwrap_or(&NUMBERED[0]);
                (AnimationType(*kind), *frames)
            }
            CarAnimation::Custom(own) => (own.animation_type, own.animation_frames),
        };
        (kind, self.animation_frames.unwrap_or(frames).max(1).into())
    }

    /// The rotations of each pose, from whichever of `frames` and `sprite_groups` counts.
    pub fn rotations(&self) -> Cow<'_, SpriteGroups> {
        let Some(has) = &self.frames else { return Cow::Borrowed(&self.sprite_groups) };
        let full = match (has.has_4_rotations, self.has_16_rotations) {
            (true, _) => 4,
            (false, true) => 16,
            (false, false) => 32,
        };
        let with = |present: bool, rotations: u8| if present { rotations } else { 0 };
        Cow::Owned(SpriteGroups {
            slope_flat: with(has.flat, full),
            slopes12: with(has.gentle_slopes, 4),
            slopes25: with(has.gentle_slopes, if self.has_additional_spinning_frames { 4 } else { full }),
            slopes42: with(has.steep_slopes, 8),
            slopes60: with(has.steep_slopes, full),
            slopes75: with(has.vertical_slopes, 4),
            slopes90: with(has.vertical_slopes, full),
            slopes_loop: with(has.vertical_slopes, 4),
            slope_inverted: with(has.vertical_slopes, 4),
            slopes8: with(has.diagonal_slopes, 4),
            slopes16: with(has.diagonal_slopes, 4),
            slopes50: with(has.diagonal_slopes, 4),
            flat_banked22: with(has.flat_banked, 8),
            flat_banked45: with(has.flat_banked, full),
            flat_banked67: with(has.inline_twists, 4),
            flat_banked90: with(has.inline_twists, 4),
            inline_twists: with(has.inline_twists, 4),
            slopes12_banked22: with(has.flat_to_gentle_slope_banked_transitions, full),
            slopes8_banked22: with(has.diagonal_gentle_slope_banked_transitions, 4),
            slopes25_banked22: with(has.gentle_slope_banked_transitions, 4),
            slopes25_banked45: with(has.gentle_slope_banked_turns, full),
            slopes12_banked45: with(has.flat_to_gentle_slope_while_banked_transitions, 4),
            corkscrews: with(has.corkscrews, 4),
            restraint_animation: with(has.restraint_animation, 4),
            curved_lift_hill_up: with(has.curved_lift_hill, full),
            ..SpriteGroups::default()
        })
    }
}
