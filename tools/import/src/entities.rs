//! The entity table, sorted into kinds.

use parkforge_park::*;
use parkforge_sv6::{self as sv6, Body as Old, Effect};

use crate::facts::Facts;
use crate::widen::amount;
use crate::{peeps, vehicles};

pub fn import(save: &sv6::Save, facts: &Facts, map: &Map) -> Entities {
    let mut all = Entities::default();
    for (index, slot) in save.state.entities.iter().enumerate() {
        let body = Body {
            // The stored number is wrong in some saves, and everything refers to the slot.
            id: EntityId(index as u16),
            sprite_above: slot.sprite_above,
            position: WorldXyz::new(slot.x.into(), slot.y.into(), slot.z.into()),
            sprite_width: slot.width,
            sprite_below: slot.sprite_below,
            orientation: slot.orientation,
        };
        match &slot.body {
            Old::Vehicle(old) => all.vehicles.push(vehicles::vehicle(save, facts, map, slot, body, old)),
            Old::Peep(old) if old.is_staff == 0 => all.guests.push(peeps::guest(save, body, old)),
            Old::Peep(old) => all.staff.push(peeps::staff(save, body, old)),
            Old::Litter(old) => all.litter.push(Litter {
                body,
                kind: LitterKind(slot.subtype),
                creation_tick: rebased(save, old.creation_tick),
            }),
            &Old::Particle(sv6::Particle { time_to_move, frame, .. }) => match Effect(slot.subtype) {
                Effect::STEAM => all.steam.push(Steam { body, time_to_move, frame }),
                Effect::EXPLOSION_CLOUD => all.explosion_clouds.push(ExplosionCloud { body, frame }),
                Effect::CRASH_SPLASH => all.splashes.push(Splash { body, frame }),
                _ => all.flares.push(Flare { body, frame }),
            },
            Old::Money(old) => all.money_effects.push(MoneyEffect {
                body,
                move_delay: old.move_delay,
                movements: old.movements,
                guest_purchase: old.guest_purchase,
                value: amount(old.value.0),
                offset_x: old.offset_x,
                wiggle: old.wiggle,
            }),
            Old::CrashParticle(old) => all.crash_particles.push(CrashParticle {
                body,
                frame_copy: old.frame,
                time_to_live: old.time_to_live,
                frame: old.frame,
                colours: old.colours.map(Colour),
                sprite: old.sprite_base,
                velocity: old.velocity,
                acceleration: old.acceleration,
            }),
            Old::Fountain(old) => all.fountains.push(Fountain {
                body,
                ticks_alive: old.ticks_alive,
                frame: old.frame.into(),
                flags: FountainFlags(old.flags),
                target_x: old.target_x,
                target_y_copy: old.target_y,
                target_y: old.target_y,
                iteration: old.iteration,
            }),
            Old::Balloon(old) => all.balloons.push(Balloon {
                body,
                popped: old.popped,
                time_to_move: old.time_to_move,
                frame: old.frame.into(),
                colour: Colour(old.colour),
            }),
            Old::Duck(old) => all.ducks.push(Duck {
                body,
                frame: old.frame,
                target_x: old.target_x,
                target_y: old.target_y,
                state: DuckState(old.state),
            }),
            Old::Unused(_) => {}
        }
    }
    all
}

/// A moment on the scenario's clock, on the game's. RCT2 has both, and a .park only the second.
pub fn rebased(save: &sv6::Save, scenario_tick: u32) -> u32 {
    save.state.ticks.wrapping_sub(save.clock.scenario_ticks.wrapping_sub(scenario_tick))
}
