//! The weather, the slow sweep that ages tiles, and things that float away.

use parkforge_park::*;
use parkforge_parkobj::Month;

use crate::World;

const FORECAST_TICKS: u16 = 1920;
const TILES_A_TICK: usize = 43;
/// By [`WeatherKind`]: how much warmer it is than the month's base, what falls, the gloom, and how hard it falls.
const SKIES: [(i8, u8, u8, i32); 9] = [
    (10, 0, 0, 0),
    (5, 0, 0, 0),
    (0, 0, 0, 0),
    (-2, 1, 1, 1),
    (-4, 1, 2, 2),
    (2, 2, 2, 2),
    (-10, 3, 1, 1),
    (-15, 3, 2, 2),
    (-20, 4, 2, 2),
];

impl World {
    /// Whether rain or snow falls.
    pub fn is_raining(&self) -> bool {
        self.park.climate.current.kind >= WeatherKind::RAIN
    }
}

pub(crate) fn update(world: &mut World) {
    if !world.cheat(Cheat::FREEZE_WEATHER) {
        change_weather(world);
    }
    age_tiles(world);
    if world.ticks().is_multiple_of(32) {
        world.despawn_where(|_: &mut Steam| true);
        world.despawn_where(|_: &mut MoneyEffect| true);
        world.despawn_where(|_: &mut CrashParticle| true);
        world.despawn_where(|_: &mut ExplosionCloud| true);
        world.despawn_where(|_: &mut Splash| true);
        world.despawn_where(|_: &mut Flare| true);
        world.despawn_where(|_: &mut Fountain| true);
    }
    if world.ticks().is_multiple_of(3) {
        world.despawn_where(|balloon: &mut Balloon| {
            balloon.position.z += 1;
            balloon.position.z > 1967
        });
    }
}

/// When the forecast falls due the temperature drifts to it, and then the sky follows.
fn change_weather(world: &mut World) {
    let (is_step, climate) = (world.ticks().is_multiple_of(128), &mut world.park.climate);
    if climate.update_timer > 0 {
        climate.update_timer -= 1;
    } else if is_step && climate.current.temperature != climate.next.temperature {
        climate.current.temperature += if climate.next.temperature > climate.current.temperature { 1 } else { -1 };
    } else if is_step {
        (climate.current, climate.update_timer) = (climate.next, FORECAST_TICKS);
        let name = Month::NAMES[world.park.general.date.month()];
        let Some(month) = world.objects.get(ObjectType::Climate, 0).and_then(|object| object.json.weather.get(name))
        else {
            return;
        };
        let odds = Month::WEATHER.map(|sky| u32::from(month.distribution.get(sky).copied().unwrap_or(0)));
        let mut draw = world.random.below(odds.iter().sum());
        let kind = odds.iter().position(|&odds| draw.checked_sub(odds).map(|rest| draw = rest).is_none()).unwrap_or(0);
        let (warmth, effect, gloom, level) = SKIES[kind];
        let temperature = month.base_temperature.saturating_add(warmth);
        climate.next =
            Weather { kind: WeatherKind(kind as u8), temperature, effect: WeatherEffect(effect), gloom, level };
    }
}

/// Grass grows, and plants age unless it rains.
fn age_tiles(world: &mut World) {
    /// A tile is visited once in a round of this many, however small the map.
    const SHORTEST_ROUND: u32 = 65_536;
    let (grows, ages) = (!world.cheat(Cheat::DISABLE_GRASS_GROWING), !world.cheat(Cheat::DISABLE_PLANT_AGING));
    let (size, is_raining) = (world.park.map.size(), world.is_raining());
    for _ in 0..TILES_A_TICK {
        let cursor = &mut world.park.general.grass_cursor;
        *cursor = cursor.wrapping_add(1) % SHORTEST_ROUND.max((size.x * size.y) as u32);
        let tile = TileXy::new(*cursor as i32 % size.x.max(1), *cursor as i32 / size.x.max(1));
        for element in world.park.map.tile_mut(tile).iter_mut().filter(|element| !element.ghost()) {
            if let Some(land) = element
                .as_surface_mut()
                .filter(|land| grows && land.ownership().has(Ownership::OWNED) && land.water_level() == 0)
            {
                let can_grow = world
                    .objects
                    .properties::<parkforge_parkobj::TerrainSurface>(land.surface_object().index())
                    .is_some_and(|cover| cover.can_grow);
                let (grown, is_longer) = land.grass().overflowing_add(if can_grow { 0x10 } else { 0 });
                land.set_grass(grown + u8::from(is_longer && grown & 7 < 6));
            } else if let Some(plant) = element.as_small_scenery_mut().filter(|_| ages) {
                plant.set_age(if is_raining { 0 } else { plant.age().saturating_add(1) });
            }
        }
    }
}
