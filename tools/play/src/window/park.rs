//! A running park in the window.

use std::time::Duration;

use parkforge_park::{Body, Direction, Guest, ObjectType, Staff, TileXy, Vehicle, WorldXy, WorldXyz};
use parkforge_sim::action::{Action, PlaceScenery, PlaceWall};
use parkforge_sim::{TICKS_PER_SECOND, World, ride};
use parkforge_stream::Result;
use parkforge_viewer::{Rect, Rotation, Scene, Screen, Thing, View, Wardrobe, Zoom, palette};

use super::{Input, Show};
use crate::Session;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// After a stall, time is dropped and not caught up with.
const MOST_BEHIND: Duration = Duration::from_millis(250);
const ARROW_PIXELS: i32 = 96;

type Reload = Box<dyn Fn() -> Result<Box<dyn Session>>>;

/// A park, and how it is being looked at.
pub struct ParkShow {
    session: Box<dyn Session>,
    reload: Reload,
    /// The objects that it was made for, by number.
    wardrobe: (usize, Wardrobe),
    screen: Screen,
    view: View,
    /// The pixel of the picture that is in the middle of the window.
    middle: [i32; 2],
    behind: Duration,
    speed: u32,
    is_paused: bool,
    steps: u32,
    /// Where each entity was before the last tick, by id.
    before: Vec<WorldXyz>,
    /// The scenery or wall that a click places, and the way that it faces.
    pub placing: Option<(String, Direction)>,
    pointer: [i32; 2],
    lines: Vec<String>,
}

fn count_objects(world: &World) -> usize {
    world.park.objects.iter().map(|(_, slot, _)| 1 + slot.index()).sum()
}

impl ParkShow {
    /// Looks at the middle of a park.
    pub fn new(mut session: Box<dyn Session>, reload: Reload) -> Self {
        let (world, view) = (session.world(), View::default());
        let centre = TileXy::new(world.park.map.size().x / 2, world.park.map.size().y / 2).centre();
        let middle = view.project([centre.x, centre.y, parkforge_sim::terrain::ground_height(&world.park.map, centre)]);
        let (wardrobe, before) = ((count_objects(world), Wardrobe::new(&world.objects)), vec![WorldXyz::NONE; 1 << 16]);
        let (screen, behind, steps, placing, pointer, lines) = Default::default();
        Self {
            session,
            reload,
            wardrobe,
            screen,
            view,
            middle,
            behind,
            speed: 1,
            is_paused: false,
            steps,
            before,
            placing,
            pointer,
            lines,
        }
    }

    fn pixel(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        [self.screen.frame.area.left + x, self.screen.frame.area.top + y]
    }

    /// The point of the land that a pixel of the picture shows.
    fn land_at(&mut self, pixel: [i32; 2]) -> [i32; 3] {
        let (map, view) = (&self.session.world().park.map, self.view);
        let point = |z| view.unproject(pixel, z).map(|at| at.clamp(-1 << 20, 1 << 20));
        let is_under =
            |&z: &i32| parkforge_sim::terrain::ground_height(map, WorldXy::new(point(z)[0], point(z)[1])) >= z;
        let z = (0..2048).rev().step_by(4).find(is_under).unwrap_or(0);
        [point(z)[0], point(z)[1], z]
    }

    fn look(&mut self, view: View) {
        let point = self.land_at(self.middle);
        (self.view, self.middle) = (view, view.project(point));
    }

    fn placement(&mut self) -> Option<Action> {
        let ((name, direction), [x, y, _]) = (self.placing.clone()?, self.land_at(self.pixel(self.pointer)));
        let (object, at) = (name.as_str().into(), WorldXy::new(x, y).tile());
        Some(match self.session.world().slot_of(&name, &[ObjectType::Wall]) {
            Some(_) => PlaceWall { object, at, direction, ..Default::default() }.into(),
            None => PlaceScenery { object, at, direction, ..Default::default() }.into(),
        })
    }

    fn click(&mut self, at: [i32; 2]) {
        self.pointer = at;
        let (pixel, placement) = (self.pixel(at), self.placement());
        let line = match placement {
            Some(action) => {
                self.session.act(action).map_or_else(|refusal| format!("not placed: {refusal}"), |()| "placed".into())
            }
            None => {
                let world = self.session.world();
                Scene::new(&world.park, &self.wardrobe.1, self.view)
                    .running(true)
                    .pick(pixel)
                    .map_or("nothing".into(), |thing| describe(world, thing))
            }
        };
        self.lines.push(line);
    }
}

fn describe(world: &World, thing: Thing) -> String {
    let object = |kind, slot: parkforge_park::Slot| {
        let name = world.park.objects.get(kind, slot).map(ToString::to_string).unwrap_or_default();
        world
            .objects
            .get(kind, slot.index())
            .map_or(format!("{name} (missing)"), |object| format!("{} ({})", object.json.name(), object.json.id))
    };
    let ride = |id| {
        world
            .park
            .ride(id)
            .map(|ride| format!("ride {id}, {}: {}", ride::name(ride), object(ObjectType::Ride, ride.object)))
    };
    match thing {
        Thing::Element(tile, index) => {
            let (mut element, mut parts) = (world.park.map.tile(tile)[index], Vec::new());
            parts.extend(
                element
                    .as_track()
                    .map(|track| track.ride())
                    .or(element.as_entrance().map(|door| door.ride()))
                    .and_then(ride),
            );
            element.map_slots(|kind, slot| {
                parts.push(object(kind, slot));
                slot
            });
            format!("{} at tile {tile}, height {}: {}", element.kind_name(), element.base_height(), parts.join(", "))
        }
        Thing::Entity(id) => {
            match (world.entity::<Vehicle>(id), world.entity::<Guest>(id), world.entity::<Staff>(id)) {
                (Some(car), ..) => format!("car {id} of {}", ride(car.ride).unwrap_or_default()),
                (_, Some(guest), _) => format!(
                    "guest {id}: {:?}, happiness {}",
                    guest.state.name().unwrap_or_default().to_lowercase(),
                    guest.happiness
                ),
                (.., Some(staff)) => format!("{} {id}", staff.kind.name().unwrap_or_default().to_lowercase()),
                _ => format!("entity {id}"),
            }
        }
    }
}

impl Show for ParkShow {
    fn input(&mut self, input: Input) {
        let View { rotation, zoom } = self.view;
        match input {
            Input::Key('r') => self.look(View { rotation: Rotation::new(rotation.turns() + 1), zoom }),
            Input::Key('+' | '=') => self.look(View { rotation, zoom: Zoom::new(zoom.level().saturating_sub(1)) }),
            Input::Key('-') => self.look(View { rotation, zoom: Zoom::new(zoom.level() + 1) }),
            Input::Key(' ') => self.is_paused = !self.is_paused,
            Input::Key('.') => (self.is_paused, self.steps) = (true, self.steps + 1),
            Input::Key(digit @ '1'..='4') => self.speed = 1 << (digit as u8 - b'1'),
            Input::Key('z') => self.placing.iter_mut().for_each(|placing| placing.1 = placing.1.turned(1)),
            Input::Key(_) => {}
            Input::Arrow([x, y]) => {
                self.middle = [self.middle[0] + x * ARROW_PIXELS, self.middle[1] + y * ARROW_PIXELS]
            }
            Input::Drag([x, y]) => self.middle = [self.middle[0] - x, self.middle[1] - y],
            Input::Point(at) => self.pointer = at,
            Input::Click(at) => self.click(at),
        }
    }

    fn draw(&mut self, elapsed: Duration, [width, height]: [usize; 2], pixels: &mut [u32]) -> Result<()> {
        self.behind = if self.is_paused {
            TICK * std::mem::take(&mut self.steps)
        } else {
            (self.behind + elapsed * self.speed).min(MOST_BEHIND)
        };
        while self.behind >= TICK {
            self.session.world().park.entities.bodies().for_each(|body| self.before[body.id.index()] = body.position);
            self.session.advance()?;
            self.behind -= TICK;
        }
        if count_objects(self.session.world()) != self.wardrobe.0 {
            (self.wardrobe, self.screen) = (
                (count_objects(self.session.world()), Wardrobe::new(&self.session.world().objects)),
                Screen::default(),
            );
        }
        let share = if self.is_paused { 256 } else { (self.behind.as_micros() * 256 / TICK.as_micros()) as i32 };
        let (placement, area) = (self.placement(), Rect::around(self.middle, width as i32, height as i32));
        let tween = |body: &Body| {
            let (before, step) = (self.before[body.id.index()], body.position - self.before[body.id.index()]);
            let is_a_jump = step.x.abs().max(step.y.abs()).max(step.z.abs()) > 32;
            if is_a_jump {
                body.position
            } else {
                before + WorldXyz::new(step.x * share / 256, step.y * share / 256, step.z * share / 256)
            }
        };
        let mut update = |world: &World| {
            _ = self.screen.update(&Scene::tweened(&world.park, &self.wardrobe.1, self.view, tween).running(true), area)
        };
        let world = self.session.world();
        match placement {
            Some(action) => world.with_ghost(&action, |world, _| update(world)),
            None => update(world),
        }
        // Every pixel is looked up again, as the water's colours move.
        let colours =
            palette(&world.objects, world.ticks()).map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        pixels
            .iter_mut()
            .zip(&self.screen.frame.indices)
            .for_each(|(pixel, &index)| *pixel = colours[usize::from(index)]);
        Ok(())
    }

    fn status(&mut self) -> String {
        let (park, pace) = (
            &self.session.world().park,
            if self.is_paused { "paused".into() } else { format!("speed {}", self.speed) },
        );
        let (date, View { rotation, zoom }) = (park.general.date, self.view);
        format!(
            "{}, {date}, {} guests; {pace}, rotation {}, zoom {}",
            park.business.name,
            park.business.guests_in_park,
            rotation.turns(),
            zoom.level()
        )
    }

    fn take_lines(&mut self) -> Vec<String> {
        [std::mem::take(&mut self.lines), self.session.take_news()].concat()
    }

    fn reload(&mut self) -> Result<()> {
        (self.session, self.wardrobe.0) = ((self.reload)()?, usize::MAX);
        Ok(())
    }
}
