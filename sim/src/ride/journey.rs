//! A train between platforms: departing, travelling and arriving, in each operating mode.

use parkforge_park::{DepartFlags, RideFlags, VehicleFlags, VehicleStatus as Status};
use parkforge_rides::{Mode, RideTypeFlags, Special, TrackType};

use super::motion::{Motion, UNIT_SPEED};
use super::run::{CrashCause, Effect, Run};
use super::signals::GREEN;

/// The speed at which a station moves a train, and how hard it pushes.
pub(super) const CRAWL: i32 = 131_940;
const CREEP: i32 = 3298;

/// A train that is faster than this is not waiting behind another.
pub(super) const MOVING_FREELY: i32 = 98_955;

/// A kart has found its place on the grid after being held up this often.
pub(super) const SETTLING_TICKS: u16 = 40;

/// A chain's speed for each unit of its setting, and its pull.
const CHAIN_SPEED: i32 = 31_079;
const CHAIN_PULL: i32 = 15_539;

/// The launch speed setting of a tower that shoots its car downwards.
const DOWNWARD_LAUNCH: i32 = 14;

/// A train that has been out for this many ticks is reported.
pub(super) const STALL_TICKS: u16 = 9600;
const BOAT_STALL_TICKS: u16 = 15_360;

/// A travelling train's `sub_state`: being drawn backwards or down, under way, or resting at the top of its tower.
const BACKING: u8 = 0;
const UNDER_WAY: u8 = 1;
const RESTING: u8 = 2;
const REST_TICKS: u16 = 150;

pub(super) fn is_tower(mode: Mode) -> bool {
    matches!(mode, Mode::UPWARD_LAUNCH | Mode::DOWNWARD_LAUNCH | Mode::ROTATING_LIFT | Mode::FREEFALL_DROP)
}

impl Run<'_, '_> {
    /// Pushes the train forwards (1) or backwards (-1) until it crawls.
    pub fn creep(&mut self, way: i32) {
        let head = self.head_mut();
        if head.velocity.saturating_mul(way) <= CRAWL {
            head.acceleration = way * CREEP;
        }
    }

    fn haul(&mut self, way: i32) {
        let (chain, cut_out) = (i32::from(self.ride.lift_hill_speed) * CHAIN_SPEED, self.is_cut_out());
        let head = self.head_mut();
        if head.velocity.saturating_mul(way) <= chain {
            head.acceleration = way * CHAIN_PULL;
            if cut_out && head.velocity != 0 {
                head.flags.insert(VehicleFlags::STOPPED_BY_SAFETY_CUT_OUT);
            }
        }
    }

    fn turn_back(&mut self) {
        let head = self.head_mut();
        head.flags.set(VehicleFlags::POWERED_IN_REVERSE, !head.flags.has(VehicleFlags::POWERED_IN_REVERSE));
        head.velocity = 0;
    }

    fn at_top_of_tower(&self) -> bool {
        let above = self.node().and_then(|node| node.onward);
        above.is_none_or(|above| self.on.network[above].kind() != TrackType::TOWER_SECTION)
    }

    /// The first tick of a departure. A train with a fault gets no further.
    pub fn set_off(&mut self) -> bool {
        if self.has(VehicleFlags::TRAIN_BROKEN) {
            self.head_mut().velocity = 0;
            self.break_down();
            return false;
        }
        self.head_mut().sub_state = 1;
        self.begin_leg();
        true
    }

    /// The speed setting that the station launches the train at, if it does.
    fn launch(&self) -> Option<i32> {
        match self.ride.mode {
            Mode::DOWNWARD_LAUNCH => (self.head().laps >= 1).then_some(DOWNWARD_LAUNCH),
            Mode::UPWARD_LAUNCH | Mode::LIM_POWERED_LAUNCH => Some(self.ride.operation_option.into()),
            mode => mode.is_powered_launch().then_some(self.ride.operation_option.into()),
        }
    }

    pub fn depart(&mut self) {
        if self.head().sub_state == 0 && !self.set_off() {
            return;
        }
        let (mode, launch) = (self.ride.mode, self.launch());
        let backwards = mode == Mode::REVERSE_INCLINE_LAUNCHED_SHUTTLE;
        let unpowered_start = is_tower(mode)
            || matches!(mode, Mode::CONTINUOUS_CIRCUIT | Mode::CONTINUOUS_CIRCUIT_BLOCK_SECTIONED | Mode::BOAT_HIRE);
        match launch {
            Some(speed) if self.head().velocity < speed * UNIT_SPEED => {
                self.head_mut().acceleration = speed << self.info.power.launch_shift;
            }
            None if backwards => self.creep(-1),
            None if unpowered_start && !self.model.is_powered => self.creep(1),
            _ => {}
        }

        let motion = self.roll();
        match mode {
            _ if backwards && (motion.backed_off_lift || motion.end_of_track) => {
                self.head_mut().velocity *= -1;
                return self.clear_station();
            }
            Mode::BOAT_HIRE if motion.end_of_track => {
                self.start_interval();
                return self.cast_off();
            }
            Mode::SHUTTLE if motion.end_of_track => self.turn_back(),
            _ => {}
        }
        if motion.on_lift {
            self.haul(if backwards { -1 } else { 1 });
        }

        if mode == Mode::FREEFALL_DROP || (mode == Mode::DOWNWARD_LAUNCH && launch.is_none()) {
            if self.at_top_of_tower() {
                // The count runs on to 256 while the car hangs at the top.
                self.head_mut().animation_frame = u8::from(mode == Mode::FREEFALL_DROP) * 128;
                self.clear_station();
            }
        } else if motion.station != Some(self.head().station) {
            // A tower goes on pushing after the car has left its base.
            if !is_tower(mode) || launch.is_none_or(|speed| self.head().velocity >= speed * UNIT_SPEED) {
                self.clear_station();
            } else if motion.end_of_track {
                self.crash(CrashCause::RanOffTheEnd);
            }
        } else if motion.end_of_track && !matches!(mode, Mode::ROTATING_LIFT | Mode::SHUTTLE) {
            self.crash(CrashCause::RanOffTheEnd);
        }
    }

    fn clear_station(&mut self) {
        self.start_interval();
        self.head_mut().lost_timeout = 0;
        self.enter(Status::TRAVELLING, if self.head().velocity < 0 { BACKING } else { UNDER_WAY });
    }

    /// Holds the next train back for a while, unless block sections or a starting grid see to that.
    pub fn start_interval(&mut self) {
        if self.ride.mode != Mode::RACE && !self.ride.mode.is_block_sectioned() {
            let spaced = self.ride.depart_flags.has(DepartFlags::WAIT_MINIMUM_TIME);
            let interval = if spaced { self.ride.min_waiting_time.clamp(3, !GREEN) } else { 3 };
            let station = self.station_mut();
            station.depart = (station.depart & GREEN) | interval;
        }
    }

    pub fn watch_for_stall(&mut self) {
        let excused =
            self.ride.flags.has(RideFlags::BROKEN_DOWN | RideFlags::CRASHED) || self.ride.mode.is_block_sectioned();
        if excused || !self.info.has(RideTypeFlags::CHECK_FOR_STALLING) {
            return;
        }
        let out = self.head().lost_timeout.saturating_add(1);
        self.head_mut().lost_timeout = out;
        let limit = if self.info.special == Special::BoatHire { BOAT_STALL_TICKS } else { STALL_TICKS };
        if out > limit && !self.ride.flags.has(RideFlags::HAS_STALLED_VEHICLE) {
            self.ride.flags.insert(RideFlags::HAS_STALLED_VEHICLE);
            self.on.effects.push(Effect::Stalled(self.ride.id));
        }
    }

    pub fn travel(&mut self) {
        self.watch_for_stall();
        let mode = self.ride.mode;
        if is_tower(mode) && self.pauses_on_tower() {
            return;
        }
        let motion = self.roll();
        if !self.survives(&motion) {
            return;
        }

        let stage = self.head().sub_state;
        let lapped = self.has(VehicleFlags::REVERSE_INCLINE_COMPLETED_LAP);
        let incline = mode == Mode::REVERSE_INCLINE_LAUNCHED_SHUTTLE;
        if mode == Mode::ROTATING_LIFT {
            if stage == BACKING {
                self.creep(-1);
                self.head_mut().velocity = self.head().velocity.max(-CRAWL);
            } else if self.at_top_of_tower() {
                self.head_mut().time_waiting = REST_TICKS;
                self.head_mut().sub_state = RESTING;
            } else {
                self.creep(1);
            }
        }
        if motion.on_lift && !incline {
            self.haul(1);
        } else if motion.on_lift && stage == BACKING && !lapped {
            self.haul(-1);
        }

        // A shuttle passes through its station one way, and stops the other.
        let backwards = self.head().velocity < 0;
        let passes = (incline && !backwards && !lapped) || (mode == Mode::POWERED_LAUNCH_PASSTHROUGH && backwards);
        if let Some(station) = motion.station.filter(|_| !passes) {
            self.enter(Status::ARRIVING, backwards.into());
            let head = self.head_mut();
            (head.station, head.time_waiting) = (station, 0);
        }
    }

    fn pauses_on_tower(&mut self) -> bool {
        let (mode, cut_out) = (self.ride.mode, self.is_cut_out());
        let head = self.head_mut();
        if mode == Mode::FREEFALL_DROP && head.animation_frame != 0 {
            head.animation_frame = head.animation_frame.wrapping_add(1);
        } else if head.sub_state == RESTING {
            head.time_waiting = head.time_waiting.saturating_sub(1);
            head.sub_state = if head.time_waiting == 0 { BACKING } else { RESTING };
        } else {
            return mode == Mode::ROTATING_LIFT && cut_out;
        }
        self.halt();
        true
    }

    /// Deals with crashes and the end of the track, and tells whether the train is still travelling on it.
    fn survives(&mut self, motion: &Motion) -> bool {
        let backing = self.head().sub_state == BACKING;
        let released = motion.backed_off_lift || motion.backed_onto_lift;
        match self.ride.mode {
            Mode::REVERSE_INCLINE_LAUNCHED_SHUTTLE if backing && released => self.let_go(),
            _ if motion.derailed => self.crash(CrashCause::Derailed),
            _ if motion.collided => self.crash(CrashCause::Collided),
            _ if !motion.end_of_track => {}
            Mode::ROTATING_LIFT => self.enter(Status::ARRIVING, 1),
            Mode::BOAT_HIRE => self.cast_off(),
            Mode::SHUTTLE => self.turn_back(),
            _ if backing => self.let_go(),
            _ => self.crash(CrashCause::RanOffTheEnd),
        }
        self.head().status == Status::TRAVELLING
    }

    fn let_go(&mut self) {
        let head = self.head_mut();
        (head.sub_state, head.velocity) = (UNDER_WAY, 0);
    }

    /// An arriving train's `sub_state` is 1 if it came in backwards.
    pub fn arrive(&mut self) {
        if self.is_flat_ride() {
            return self.stop_at_platform();
        }
        let (backwards, brakes_work) = (self.head().sub_state != 0, self.brakes_work());
        let racing = self.ride.mode == Mode::RACE && self.ride.flags.has(RideFlags::PASS_STATION_NO_STOPPING);
        if backwards || !racing {
            self.brake_in_station(backwards, brakes_work);
        }
        let motion = self.roll();
        if !brakes_work && motion.collided {
            return self.crash(CrashCause::Collided);
        } else if !brakes_work && motion.at_stop {
            return self.enter(Status::DEPARTING, 1);
        }

        let is_kart = self.model.is_go_kart;
        let head = self.head_mut();
        if !(motion.at_stop || motion.blocked || motion.end_of_track) {
            head.time_waiting = if head.velocity > MOVING_FREELY { 0 } else { head.time_waiting };
            return;
        }
        head.time_waiting = head.time_waiting.saturating_add(1);
        if motion.blocked && is_kart && head.time_waiting < SETTLING_TICKS {
            return;
        }
        head.station = motion.station.unwrap_or(head.station);
        head.laps = head.laps.wrapping_add(1);

        let (laps, circuits) = (self.head().laps, self.ride.circuits);
        let owes_a_lap = backwards && laps == circuits && self.has(VehicleFlags::REVERSE_INCLINE_COMPLETED_LAP);
        let launches_again = matches!(self.ride.mode, Mode::UPWARD_LAUNCH | Mode::DOWNWARD_LAUNCH) && laps < 2;
        if launches_again {
            self.halt();
        }
        if laps < circuits || owes_a_lap || launches_again || racing {
            self.enter(Status::DEPARTING, 1);
        } else {
            self.stop_at_platform();
        }
    }

    fn brake_in_station(&mut self, backwards: bool, brakes_work: bool) {
        let (velocity, way) = (self.head().velocity, if backwards { -1 } else { 1 });
        if velocity.saturating_mul(way) <= CRAWL {
            if !(backwards && self.model.is_powered) {
                self.creep(way);
            }
            return;
        }
        let (lap, circuits) = (u16::from(self.head().laps) + 1, u16::from(self.ride.circuits));
        if !brakes_work || lap < circuits {
            return;
        }
        let swings_through = self.info.has(RideTypeFlags::ALLOW_MULTIPLE_CIRCUITS)
            && !matches!(self.ride.mode, Mode::SHUTTLE | Mode::POWERED_LAUNCH);
        if backwards && lap == circuits && swings_through {
            self.head_mut().flags.insert(VehicleFlags::REVERSE_INCLINE_COMPLETED_LAP);
        } else {
            self.set_speed(velocity - velocity / if velocity.saturating_abs() >= 24 * UNIT_SPEED { 8 } else { 16 });
        }
    }

    pub fn stop_at_platform(&mut self) {
        self.halt();
        self.head_mut().flags.remove(VehicleFlags::REVERSE_INCLINE_COMPLETED_LAP);
        self.enter(Status::UNLOADING_PASSENGERS, 0);
    }
}
