//! Movements that change nothing in a park. The sim leaves their frames as the park had them, so for a running park
//! they are worked out from what it does keep: places, speeds and the time into a programme.

use std::f32::consts::TAU;

use parkforge_park::{Peep, PeepAction, PeepAnimation, PeepState, RideType, Vehicle, VehicleStatus as Status};
use parkforge_parkobj::{AnimationType, Car};

/// The frames by which a flat ride's car is drawn.
pub(crate) type Frames = [u8; 2];

/// The frame at `part` of a movement that runs evenly from stop to stop, on a wheel of so many frames.
fn through(stops: &[i32], wheel: i32, part: f32) -> u8 {
    let legs = || stops.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
    let mut left = (part * legs().map(|leg| leg.1.abs()).sum::<i32>() as f32) as i32;
    for (start, length) in legs() {
        if left <= length.abs() {
            return (start + left * length.signum()).rem_euclid(wheel) as u8;
        }
        left -= length.abs();
    }
    0
}

/// `part` is how much of the swing, round or show has passed.
pub(crate) fn programme(ride_type: RideType, car: &Vehicle, part: f32) -> Frames {
    let (phase, time) = (usize::from(car.sub_state), i32::from(car.swing_position.max(0)));
    let swing = |heights: [i32; 4], wheel: i32| match heights[phase.min(3)] {
        0 => (part * wheel as f32) as i32,
        height => (height as f32 * (part * TAU).sin()).round() as i32,
    };
    // A round gathers speed, keeps it or loses it.
    let eased = [part.powf(1.5), part, 1.0 - (1.0 - part).powf(1.5)][phase.min(2)];
    let frame = match ride_type {
        RideType::SWINGING_SHIP => swing([3, 5, 7, 9], 0),
        RideType::SWINGING_INVERTER_SHIP => swing([7, 15, 25, 0], 72).rem_euclid(72),
        RideType::MAGIC_CARPET => swing([7, 7, 16, 0], 32).rem_euclid(32),
        RideType::MERRY_GO_ROUND => (eased * 128.0) as i32,
        RideType::TWIST => (eased * 216.0) as i32,
        RideType::ENTERPRISE => {
            let tilt = ([part, 1.0, 1.0 - part][phase.min(2)] * 15.0) as i32;
            3 * tilt + i32::from(tilt > 0) + time / if tilt > 3 { 2 } else { 5 } % 3
        }
        RideType::TOP_SPIN => {
            let (arms, seats): (&[i32], &[i32]) = match phase {
                0 => (&[0, 24, -28, 0], &[0, 16, 12, 35, 32]),
                1 => (&[0, 24, 12, 66, 48], &[0, 48, 32]),
                _ => (&[0, 24, 12, 90, 48], &[0, 48, 8, 35, 29, 34, 32]),
            };
            return [through(arms, 48, part), through(seats, 16, part)];
        }
        // From level it leans six frames each way in turn.
        RideType::MOTION_SIMULATOR => match 6 - (time / 4 % 12 - 6).abs() {
            0 => 10,
            lean => 10 + 6 * (time / 48 % 4) + lean,
        },
        // Three axes, of 24, 32 and 32 frames.
        RideType::SPACE_RINGS => {
            [time / 4 % 24, 24 + time / 4 % 32, 56 + time / 4 % 32][(time / 384).rem_euclid(3) as usize]
        }
        // Twice in a visit a ghost shows itself.
        RideType::HAUNTED_HOUSE => Some(time % 700 - 75)
            .filter(|since| (0..36).contains(since) && time < 1400)
            .map_or(0, |since| 1 + since / 2),
        _ => 0,
    };
    [frame as u8, 0]
}

/// How a car looks beside its place and attitude.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    /// In 256ths of a turn.
    pub spin: u8,
    /// Odd frames lean one way and even ones the other, each pair further.
    pub swing: u8,
    pub frame: u8,
}

impl Bearing {
    pub fn saved(car: &Vehicle) -> Self {
        Self { spin: car.spin_sprite, swing: car.swing_sprite, frame: car.animation_frame }
    }

    /// Only the `head` of a train has its status and speed.
    pub fn running(car: &Vehicle, head: &Vehicle, model: &Car, ticks: u32) -> Self {
        /// Hundredths of a g for each frame of a swing.
        const LEAN: i32 = 30;
        let is_away = matches!(head.status, Status::DEPARTING | Status::TRAVELLING | Status::TRAVELLING_BOAT);
        // It changes as the car moves, and only then.
        let way = car.position.x.wrapping_add(car.position.y).wrapping_add(car.position.z).unsigned_abs();
        let step =
            car.piece.track_type().piece().and_then(|piece| piece.path().steps().get(usize::from(car.track_progress)));
        let sideways = step.map_or(0, |step| step.g_forces(head.velocity)[1]);
        let lean = (sideways.abs() / LEAN).min(model.swing_frames() as i32 / 2);
        let (kind, frames) = model.animation();
        let frame = match kind {
            _ if model.has_dodgem_in_use_lights => (car.status == Status::TRAVELLING_DODGEMS).into(),
            AnimationType::NONE if model.car_visual == crate::paint::ROTO_DROP && is_away => way & 0xFF,
            AnimationType::NONE => 0,
            AnimationType::MULTI_DIMENSION => u32::from(car.seat_rotation.wrapping_sub(4) % 8),
            AnimationType::OBSERVATION_TOWER => u32::from(is_away) * (ticks / 5 % frames),
            AnimationType::SWAN_BOAT => way / 4 % frames * 2,
            _ => way / 4 % frames,
        };
        Self {
            spin: if is_away { way.wrapping_mul(2) as u8 } else { 0 },
            swing: (2 * lean - i32::from(lean > 0 && sideways > 0)) as u8,
            frame: frame as u8,
        }
    }
}

/// What a person is seen to do, and the place in that animation's sequence of `length(animation)` frames.
pub(crate) fn gesture(peep: &Peep, length: impl Fn(PeepAnimation) -> usize) -> (PeepAnimation, usize) {
    let animation = match peep.action {
        PeepAction::THROW_UP => PeepAnimation::THROW_UP,
        PeepAction::SWEEP => PeepAnimation::SWEEP,
        _ if peep.state == PeepState::SITTING => return (PeepAnimation::SITTING_IDLE, 0),
        PeepAction::IDLE | PeepAction::WALKING => return (PeepAnimation::WALKING, peep.walking_frame.into()),
        _ => peep.animation,
    };
    (animation, usize::from(peep.action_frame) * length(animation) / usize::from(parkforge_sim::ACTION_STEPS))
}
