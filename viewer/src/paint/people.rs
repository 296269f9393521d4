//! Guests, staff, and the small things that lie or fly about.

use parkforge_park::{Colour, Peep, PeepState, ShopItem, StaffKind};

use super::{Painter, Thing, colour};
use crate::raster::{Bounds, Ink};
use crate::scene::{Placed, Sort};
use crate::standin::material::WHITE;
use crate::standin::people::{Outfit, Person, Trifle};

impl Painter<'_> {
    pub fn entity(&mut self, &Placed { id, sort, index, at: [x, y, z], .. }: &Placed) {
        (self.origin, self.thing, self.has_parent) = ([x, y], Thing::Entity(id), false);
        let (all, index) = (&self.scene.park.entities, usize::from(index));
        let bounds = Bounds::new([-1, -1, z + 2], [2, 2, 1]);
        match sort {
            Sort::Vehicle => self.car(&all.vehicles[index], z),
            Sort::Guest => {
                let guest = &all.guests[index];
                let carried = [
                    (ShopItem::UMBRELLA, Outfit::Umbrella, guest.umbrella_colour),
                    (ShopItem::BALLOON, Outfit::Balloon, guest.balloon_colour),
                    (ShopItem::HAT, Outfit::Hat, guest.hat_colour),
                ];
                let is_dry = self.scene.park.climate.current.level == 0;
                let shown = carried.into_iter().skip(is_dry.into()).find(|row| guest.items.has(row.0));
                self.person(guest, shown.map_or((Outfit::Plain, Colour::BLACK), |row| (row.1, row.2)), z);
            }
            Sort::Staff => {
                let staff = &all.staff[index];
                self.person(
                    staff,
                    (
                        if staff.kind == StaffKind::ENTERTAINER { Outfit::Costume } else { Outfit::Uniform },
                        staff.shirt_colour,
                    ),
                    z,
                );
            }
            Sort::Litter => self.shape(
                all.litter[index].kind.0.checked_sub(2).map_or(Trifle::Vomit, Trifle::Litter),
                [0, 0, z],
                Ink::Plain,
                bounds,
            ),
            Sort::Balloon => {
                self.shape(Trifle::Balloon, [0, 0, z], Ink::three([colour(all.balloons[index].colour); 3]), bounds)
            }
            Sort::Duck => self.shape(
                Trifle::Duck(self.scene.view.rotation.direction(all.ducks[index].orientation / 8)),
                [0, 0, z],
                Ink::Plain,
                bounds,
            ),
            Sort::Steam => self.shape(
                Trifle::Puff(WHITE, (all.steam[index].frame / 256).min(15) as u8),
                [0, 0, z],
                Ink::Plain,
                bounds,
            ),
        }
    }

    fn person(&mut self, peep: &Peep, (outfit, third): (Outfit, Colour), z: i32) {
        let stride = (peep.state != PeepState::SITTING).then_some(peep.walking_frame / 2 % 3);
        let shape = Person {
            outfit,
            direction: self.scene.view.rotation.direction(peep.orientation / 8),
            stride,
            hair: peep.id.0 as u8 & 3,
        };
        self.shape(
            shape,
            [0, 0, z],
            Ink::three([peep.shirt_colour, peep.trousers_colour, third].map(colour)),
            Bounds::new([0, 0, z + 5], [1, 1, 11]),
        );
    }
}
