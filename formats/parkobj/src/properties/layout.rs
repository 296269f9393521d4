//! Where each car's sprites are among a ride object's images.

use super::{Car, Ride, SpriteGroups};

/// The previews that come before the cars.
const PREVIEWS: usize = 3;

macro_rules! groups {
    ($($field:ident $name:literal $poses:literal)+) => {
        impl SpriteGroups {
            /// The key of each group in the order of the images, and how many poses it has.
            pub const ALL: [(&str, usize); 40] = [$(($name, $poses)),+];

            /// The rotations of each group.
            pub fn to_array(&self) -> [u8; 40] {
                [$(self.$field),+]
            }
        }
    };
}

groups! {
    slope_flat "slopeFlat" 1 slopes12 "slopes12" 2 slopes25 "slopes25" 2 slopes42 "slopes42" 2 slopes60 "slopes60" 2
    slopes75 "slopes75" 2 slopes90 "slopes90" 2 slopes_loop "slopesLoop" 10 slope_inverted "slopeInverted" 1
    slopes8 "slopes8" 2 slopes16 "slopes16" 2 slopes50 "slopes50" 2 flat_banked22 "flatBanked22" 2
    flat_banked45 "flatBanked45" 2 flat_banked67 "flatBanked67" 2 flat_banked90 "flatBanked90" 2
    inline_twists "inlineTwists" 6 slopes12_banked22 "slopes12Banked22" 4 slopes8_banked22 "slopes8Banked22" 4
    slopes25_banked22 "slopes25Banked22" 4 slopes8_banked45 "slopes8Banked45" 4 slopes16_banked22 "slopes16Banked22" 4
    slopes16_banked45 "slopes16Banked45" 4 slopes25_banked45 "slopes25Banked45" 4 slopes12_banked45 "slopes12Banked45" 4
    slopes25_banked67 "slopes25Banked67" 4 slopes25_banked90 "slopes25Banked90" 4
    slopes25_inline_twists "slopes25InlineTwists" 12 slopes42_banked22 "slopes42Banked22" 4
    slopes42_banked45 "slopes42Banked45" 4 slopes42_banked67 "slopes42Banked67" 4 slopes42_banked90 "slopes42Banked90" 4
    slopes60_banked22 "slopes60Banked22" 4 slopes50_banked45 "slopes50Banked45" 4 slopes50_banked67 "slopes50Banked67" 4
    slopes50_banked90 "slopes50Banked90" 4 corkscrews "corkscrews" 20 restraint_animation "restraintAnimation" 3
    curved_lift_hill_up "curvedLiftHillUp" 1 curved_lift_hill_down "curvedLiftHillDown" 1
}

/// The images of one car.
#[derive(Clone, Debug)]
pub struct CarImages {
    /// The images of the empty car. As many follow for each row of riders.
    pub empty: std::ops::Range<usize>,
    /// The index after its last image.
    pub end: usize,
    /// The frames of animation, spin and swing in each pose.
    frames: usize,
    /// For each group, its first image and its rotations.
    groups: [(usize, usize); 40],
}

impl CarImages {
    /// The first frame of a pose of one of [`SpriteGroups::ALL`], at a heading in 32nds. `None` if the car lacks it.
    pub fn image(&self, group: usize, pose: usize, heading: u8) -> Option<usize> {
        let (first, rotations) = self.groups[group];
        (rotations > 0).then(|| first + (pose * rotations + usize::from(heading & 31) * rotations / 32) * self.frames)
    }
}

impl Car {
    fn frames_in_a_pose(&self) -> usize {
        let upright = match self {
            Self { override_number_of_vertical_frames: true, .. } => self.num_vertical_frames_override.into(),
            Self { has_additional_spinning_frames: true, .. } => self.spinning_frames().into(),
            Self { has_vehicle_animation: true, animation, .. } if *animation != super::CarAnimation::Numbered(6) => {
                if self.has_dodgem_in_use_lights {
                    2
                } else {
                    4
                }
            }
            _ => 1,
        };
        upright * self.swing_frames()
    }

    /// How many ways it can hang, straight down included.
    pub fn swing_frames(&self) -> usize {
        match (self.has_swinging, u8::from(self.use_suspended_swing) + u8::from(self.use_slide_swing)) {
            (false, _) => 1,
            (_, 2) => 13,
            (_, 1) => 7,
            _ if self.use_wooden_wild_mouse_swing => 3,
            _ => 5,
        }
    }
}

impl Ride {
    /// The images of each car.
    pub fn car_images(&self) -> Vec<CarImages> {
        let mut next = PREVIEWS;
        let of_one = |car: &Car| {
            let (first, frames, rotations) = (next, car.frames_in_a_pose(), car.rotations().to_array());
            let groups = std::array::from_fn(|group| {
                let (start, rotations) = (next, if rotations[0] == 0 { 0 } else { usize::from(rotations[group]) });
                next += rotations * SpriteGroups::ALL[group].1 * frames;
                (start, rotations)
            });
            let empty = first..next;
            next += empty.len() * usize::from(car.num_seat_rows);
            CarImages { empty, end: next, frames, groups }
        };
        self.cars.iter().map(of_one).collect()
    }
}
