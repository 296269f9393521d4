//! A new park, with the settings that the game's scenario editor starts from.

use crate::*;

/// The official objects that animate people, in the order that the game adds them to an old park.
pub const PEEP_ANIMATION_OBJECTS: [&str; 15] = [
    "rct2.peep_animations.guest",
    "rct2.peep_animations.handyman",
    "rct2.peep_animations.mechanic",
    "rct2.peep_animations.security",
    "rct2.peep_animations.entertainer_panda",
    "rct2.peep_animations.entertainer_elephant",
    "rct2.peep_animations.entertainer_tiger",
    "rct2.peep_animations.entertainer_astronaut",
    "rct2.peep_animations.entertainer_bandit",
    "rct2.peep_animations.entertainer_gorilla",
    "rct2.peep_animations.entertainer_knight",
    "rct2.peep_animations.entertainer_pirate",
    "rct2.peep_animations.entertainer_roman",
    "rct2.peep_animations.entertainer_sheriff",
    "rct2.peep_animations.entertainer_snowman",
];
/// The official climates, by [`Climate::legacy_kind`].
pub const CLIMATE_OBJECTS: [&str; 4] =
    ["rct2.climate.cool_and_wet", "rct2.climate.warm", "rct2.climate.hot_and_dry", "rct2.climate.cold"];
/// The official names of guests.
pub const PEEP_NAMES_OBJECT: &str = "rct2.peep_names.original";

impl Park {
    /// A closed park of level grass that nobody owns, in format [`RELEASED_VERSION`]. `size` counts the border.
    ///
    /// It names the official objects that the game cannot do without, each in slot 0: grass, rock, water, a station,
    /// a park entrance, a climate, names, and all [`PEEP_ANIMATION_OBJECTS`].
    pub fn blank(size: TileXy) -> Self {
        const NAME: &str = "Unnamed park";
        let always_written = Self::CHUNK_ORDER.iter().take_while(|&&id| id != ChunkId::PLUGIN_STORAGE);
        let map = Map::new(size);
        let middle = TileXy::new(map.size().x / 2, map.size().y / 2).centre();
        let weather = Weather { temperature: 18, ..Weather::default() };
        Self {
            version: RELEASED_VERSION,
            min_version: ZSTD_VERSION,
            chunks: always_written.map(|&id| ChunkEntry { id, extra: Vec::new() }).collect(),
            authoring: Authoring { engine: "parkforge".into(), ..Authoring::default() },
            objects: essential_objects(),
            map,
            scenario: Scenario {
                category: ScenarioCategory::OTHER,
                name: StringTable::new(NAME),
                park_name: StringTable::new(NAME),
                details: StringTable::new(""),
                objective: Objective { kind: ObjectiveKind::HAVE_FUN, ..Objective::default() },
                completed_company_value: Money::UNDEFINED,
                ..Scenario::default()
            },
            general: General {
                // Any state but all zeros.
                random: [0x1234_567F, 0x789F_ABCD],
                guest_initial_happiness: 128,
                guest_initial_cash: Money::pounds(50),
                guest_initial_hunger: 200,
                guest_initial_thirst: 200,
                next_guest_number: 1,
                land_price: Money::pounds(90),
                construction_rights_price: Money::pounds(40),
                ..General::default()
            },
            business: new_business(NAME),
            climate: Climate { update_timer: 1920, current: weather, next: weather, ..Climate::default() },
            research: Research {
                funding: ResearchFunding::NORMAL,
                priorities: 0x7F,
                expected_day: u8::MAX,
                ..Research::default()
            },
            view: View {
                x: middle.y - middle.x,
                y: (middle.x + middle.y) / 2 - i32::from(Map::GROUND_HEIGHT) * HEIGHT_STEP,
                ..View::default()
            },
            ..Self::default()
        }
    }
}

fn essential_objects() -> ObjectLists {
    let mut objects = ObjectLists::default();
    // The game writes a list of each type but these two, even an empty one.
    for object_type in ObjectType::ALL {
        if !matches!(object_type, ObjectType::ScenarioMeta | ObjectType::Audio) {
            objects.slots_mut(object_type);
        }
    }
    let single = [
        (ObjectType::ParkEntrance, "rct2.park_entrance.pkent1"),
        (ObjectType::Water, "rct2.water.wtrcyan"),
        (ObjectType::TerrainSurface, "rct2.terrain_surface.grass"),
        (ObjectType::TerrainEdge, "rct2.terrain_edge.rock"),
        (ObjectType::Station, "rct2.station.plain"),
        (ObjectType::PeepNames, PEEP_NAMES_OBJECT),
        (ObjectType::Climate, CLIMATE_OBJECTS[1]),
    ];
    for (object_type, id) in single.into_iter().chain(PEEP_ANIMATION_OBJECTS.map(|id| (ObjectType::PeepAnimations, id)))
    {
        objects.find_or_add(object_type, id);
    }
    objects
}

fn new_business(name: &str) -> Business {
    Business {
        name: name.into(),
        cash: Money::pounds(10_000),
        loan: Money::pounds(10_000),
        max_loan: Money::pounds(20_000),
        interest_rate: 10,
        flags: ParkFlags::SHOW_REAL_GUEST_NAMES,
        entrance_fee: Money::pounds(10),
        handyman_colour: Colour::BRIGHT_RED,
        mechanic_colour: Colour::LIGHT_BLUE,
        security_colour: Colour::YELLOW,
        ..Business::default().without_history()
    }
}
