//! Rides that run a programme on the spot. Only its timing is modelled, and the turning of a Ferris wheel.

use parkforge_park::{Ride, RideStatus, Vehicle, VehicleStatus as Status};
use parkforge_rides::{Breakdown, Mode, Special};

use super::run::Run;

/// The ticks of a swing at each of its four heights: a ship, an inverter and a magic carpet.
const SWINGS: [[i16; 4]; 3] = [[132, 142, 152, 158], [216, 308, 364, 216], [216, 216, 357, 114]];

/// The ticks of speeding up, of one round and of slowing down: a merry-go-round, a twist and an enterprise.
const ROUNDS: [[i16; 3]; 3] = [[544, 391, 544], [808, 655, 808], [625, 103, 475]];
const SLOWING: u8 = 2;

/// A Ferris wheel's frames in a turn, and from one cabin to the next.
const WHEEL_TURN: i32 = 128;
const CABIN: u8 = 8;

/// The status that shows a mode's programme, which of that status's programmes it is, and its ticks if they are fixed.
fn programme(mode: Mode) -> Option<(Status, u8, i16)> {
    Some(match mode {
        Mode::DODGEMS => (Status::TRAVELLING_DODGEMS, 0, 0),
        Mode::SWING => (Status::SWINGING, 0, 0),
        Mode::ROTATION => (Status::ROTATING, 0, 0),
        Mode::FORWARD_ROTATION | Mode::BACKWARD_ROTATION => (Status::FERRIS_WHEEL_ROTATING, 0, 0),
        Mode::FILM_AVENGING_AVIATORS => (Status::SIMULATOR_OPERATING, 0, 1642),
        Mode::FILM_THRILL_RIDERS => (Status::SIMULATOR_OPERATING, 1, 1642),
        Mode::BEGINNERS => (Status::TOP_SPIN_OPERATING, 0, 562),
        Mode::INTENSE => (Status::TOP_SPIN_OPERATING, 1, 698),
        Mode::BERSERK => (Status::TOP_SPIN_OPERATING, 2, 944),
        Mode::MOUSE_TAILS_FILM => (Status::SHOWING_FILM, 0, 5000),
        Mode::STORM_CHASERS_FILM => (Status::SHOWING_FILM, 1, 6000),
        Mode::SPACE_RAIDERS_FILM => (Status::SHOWING_FILM, 2, 7000),
        Mode::CIRCUS => (Status::DOING_CIRCUS_SHOW, 0, 5000),
        Mode::SPACE_RINGS => (Status::SPACE_RINGS_OPERATING, 0, 2063),
        Mode::HAUNTED_HOUSE => (Status::HAUNTED_HOUSE_OPERATING, 0, 1500),
        Mode::CROOKED_HOUSE => (Status::CROOKED_HOUSE_OPERATING, 0, 600),
        _ => return None,
    })
}

/// On a Ferris wheel, the first seat of the cabin at the platform.
pub(crate) fn wheel_seat(mode: Mode, car: &Vehicle) -> Option<u8> {
    matches!(mode, Mode::FORWARD_ROTATION | Mode::BACKWARD_ROTATION).then(|| car.pitch.wrapping_neg() / CABIN % 16 * 2)
}

pub(super) fn is_flat(mode: Mode) -> bool {
    programme(mode).is_some()
}

/// The ticks of the swing, round or show that a car is in. 0 if it has no fixed length.
fn ticks_of_part(mode: Mode, object: &parkforge_parkobj::Ride, car: &Vehicle) -> i16 {
    match car.status {
        Status::SWINGING => SWINGS[object.swing_mode.clamp(0, 2) as usize][usize::from(car.sub_state.min(3))],
        Status::ROTATING => ROUNDS[object.rotation_mode.clamp(0, 2) as usize][usize::from(car.sub_state.min(SLOWING))],
        status => programme(mode).filter(|own| own.0 == status).map_or(0, |own| own.2),
    }
}

/// How many ticks of its swing, round or show a flat ride's car has done, and how many there are. `None` at rest.
pub fn progress(ride: &Ride, object: &parkforge_parkobj::Ride, car: &Vehicle) -> Option<(i16, i16)> {
    let ticks = ticks_of_part(ride.mode, object, car);
    (ticks > 0).then(|| (car.swing_position.clamp(0, ticks - 1), ticks))
}

impl Run<'_, '_> {
    pub fn is_flat_ride(&self) -> bool {
        is_flat(self.ride.mode)
    }

    pub fn start_programme(&mut self) {
        let Some((status, variant, _)) = programme(self.ride.mode) else { return };
        let is_wheel = status == Status::FERRIS_WHEEL_ROTATING;
        self.enter(status, if is_wheel { self.head().pitch } else { variant });
        // The game keeps a wheel's pace and countdown here, a byte each.
        self.head_mut().swing_position = if is_wheel { 0x0808 } else { 0 };
    }

    pub fn run_programme(&mut self) {
        let status = self.head().status;
        let finished = match status {
            Status::SWINGING => self.swing(),
            _ if self.is_cut_out() => false,
            Status::ROTATING => self.rotate(),
            Status::FERRIS_WHEEL_ROTATING => self.turn_wheel(),
            _ => self.has_run_for(programme(self.ride.mode).map_or(0, |(_, _, ticks)| ticks)),
        };
        if finished {
            self.enter(Status::ARRIVING, 0);
        }
    }

    /// Counts a tick, and starts again once there have been `ticks`.
    fn has_run_for(&mut self, ticks: i16) -> bool {
        let time = &mut self.head_mut().swing_position;
        *time = if time.saturating_add(1) >= ticks { 0 } else { *time + 1 };
        *time == 0
    }

    /// Counts a swing or round, and tells whether the ride's setting allows `more` after it.
    fn has_left(&mut self, more: u16) -> bool {
        let done = self.head().laps.saturating_add(1);
        self.head_mut().laps = done;
        self.ride.status != RideStatus::CLOSED && u16::from(done) + more < self.ride.operation_option.into()
    }

    fn swing(&mut self) -> bool {
        let height = self.head().sub_state.min(3);
        if !self.has_run_for(ticks_of_part(self.ride.mode, self.object, self.head())) {
            return false;
        }
        let next = if self.has_left(3) { Some((height + 1).min(3)) } else { height.checked_sub(1) };
        self.head_mut().sub_state = next.unwrap_or(0);
        next.is_none()
    }

    fn rotate(&mut self) -> bool {
        let phase = self.head().sub_state.min(SLOWING);
        if !self.has_run_for(ticks_of_part(self.ride.mode, self.object, self.head())) {
            return false;
        }
        let more = self.has_left(if self.info.special == Special::Enterprise { 10 } else { 1 });
        let runaway = self.trouble() == Some(Breakdown::CONTROL_FAILURE);
        self.head_mut().sub_state = if more || runaway { 1 } else { phase + 1 };
        phase == SLOWING && !runaway
    }

    /// The wheel makes its turns and then one cabin more, gathering speed at first and losing it at the end. Its frame
    /// is the car's `pitch`, and the frame that it started from its `sub_state`.
    fn turn_wheel(&mut self) -> bool {
        let way = if self.ride.mode == Mode::BACKWARD_ROTATION { -1 } else { 1 };
        let turns = if self.ride.status == RideStatus::CLOSED { 0 } else { self.ride.operation_option };
        let tick = self.on.tick;
        let wheel = self.head_mut();
        let turned = ((i32::from(wheel.pitch) - i32::from(wheel.sub_state)) * way).rem_euclid(WHEEL_TURN);
        let last_turn = wheel.laps >= turns;
        if last_turn && turned == i32::from(CABIN) {
            return true;
        }
        let from_rest = match (wheel.laps, last_turn) {
            (_, true) => (i32::from(CABIN) - turned).abs(),
            (0, _) => turned,
            _ => WHEEL_TURN,
        };
        if tick.is_multiple_of((8 - from_rest).max(3) as u32) {
            wheel.pitch = (i32::from(wheel.pitch) + way).rem_euclid(WHEEL_TURN) as u8;
            wheel.laps = wheel.laps.saturating_add((turned + 1 == WHEEL_TURN).into());
        }
        false
    }
}
