//! How a ride type is rated. Triples are excitement, intensity and nausea; ratings are in hundredths.

/// A ride type's recipe for its ratings.
#[derive(Clone, Copy, Debug)]
pub struct RatingRules {
    /// What the ratings wait for.
    pub basis: RatingBasis,
    /// The ratings before any rule.
    pub base: [i32; 3],
    /// The eighths of the ride that are under cover, where that is not measured.
    pub shelter: Option<u8>,
    /// Whether an inversion excuses too few drops, too low a drop and no negative g.
    pub inversions_excuse: bool,
    /// Applied in order.
    pub rules: &'static [Rule],
}

/// What a ride's ratings rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingBasis {
    /// The measurements of a test run.
    Measured,
    /// Its settings alone.
    Fixed,
    /// It has no ratings.
    Stall,
}

/// One term of a rating.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// What it looks at.
    pub kind: RuleKind,
    /// The most that counts, or for a `Needs` rule the least that will do.
    pub threshold: i32,
    /// Multipliers, mostly in 65536ths; for a `Needs` rule, the divisors that apply if the need is not met.
    pub weights: [i32; 3],
}

/// What a [`Rule`] looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum RuleKind {
    Length,
    Synchronised,
    TrainLength,
    MaxSpeed,
    AverageSpeed,
    Duration,
    GForces,
    Turns,
    Drops,
    Sheltered,
    Proximity,
    Scenery,
    Rotations,
    OperationOption,
    ReversedTrains,
    GoKartRace,
    TowerRide,
    RotoDrop,
    MazeSize,
    BoatHireNoCircuit,
    SlideUnlimitedRides,
    MotionSimulatorMode,
    CinemaMode,
    TopSpinMode,
    Reversals,
    Holes,
    NumTrains,
    DownwardLaunch,
    LaunchedFreefallSpecial,
    NeedsLength,
    NeedsDropHeight,
    NeedsNumDrops,
    NeedsMaxSpeed,
    NeedsNegativeG,
    NeedsLateralG,
    NeedsInversions,
    NeedsUnsheltered,
    NeedsReversals,
    NeedsHoles,
    NeedsStations,
    NeedsSplashdown,
    PenaltyLateralG,
}
