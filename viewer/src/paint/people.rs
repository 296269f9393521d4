//! Guests, staff, and the small things that lie or fly about.

use parkforge_park::{Colour, ObjectType, Peep, PeepAction, PeepAnimation, PeepState, ShopItem, StaffKind};
use parkforge_parkobj::AnimationGroup;

use super::{Painter, Thing, colour};
use crate::raster::{Bounds, Ink};
use crate::scene::{Placed, Sort};
use crate::standin::material::WHITE;
use crate::standin::people::{Outfit, Person, Trifle, Trimmings};

/// The key of each [`PeepAnimation`] in an object.
#[rustfmt::skip]
const ANIMATIONS: [&str; 37] = [
    "walking", "checkTime", "watchRide", "eatFood", "shakeHead", "emptyPockets", "holdMat", "sittingIdle",
    "sittingEatFood", "sittingLookAroundLeft", "sittingLookAroundRight", "hanging", "staffMower", "wow", "throwUp",
    "jump", "staffSweep", "drowning", "staffAnswerCall", "staffAnswerCall2", "staffCheckBoard", "staffFix", "staffFix2",
    "staffFixGround", "staffFix3", "staffWatering", "joy", "readMap", "wave", "staffEmptyBin", "wave2", "takePhoto",
    "clap", "disgust", "drawPicture", "beingWatched", "withdrawMoney",
];
/// The groups of a guest's animations that leave a place for something.
const CARRYING: [(Outfit, u8); 3] = [(Outfit::Balloon, 5), (Outfit::Umbrella, 7), (Outfit::Hat, 15)];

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

    /// A person's image among those of these groups.
    fn pose(&self, peep: &Peep, groups: &[AnimationGroup], group: u8) -> Option<usize> {
        // A group has only what differs from the first.
        let find = |animation: PeepAnimation| {
            let key = *ANIMATIONS.get(usize::from(animation.0))?;
            groups.get(usize::from(group)).into_iter().chain(groups.first()).find_map(|own| own.animations.get(key))
        };
        let (animation, frame) = match peep.action {
            _ if self.scene.is_running => {
                let (animation, step) =
                    crate::motion::gesture(peep, |one| find(one).map_or(0, |own| own.sequence.len()));
                (animation, find(animation).and_then(|own| own.sequence.get(step)).copied().unwrap_or(0))
            }
            PeepAction::IDLE => (peep.next_animation, 0),
            // A park that the sim has run may keep a frame of another animation.
            _ if find(peep.animation).is_some_and(|own| own.sequence.contains(&peep.animation_image)) => {
                (peep.animation, peep.animation_image)
            }
            _ => (peep.animation, 0),
        };
        let direction = usize::from(self.scene.view.rotation.direction(peep.orientation / 8));
        Some(match find(animation) {
            Some(own) if animation == PeepAnimation::HANGING => usize::from(own.offset) + usize::from(frame),
            Some(own) => usize::from(own.offset) + 4 * usize::from(frame) + direction,
            None => usize::from(find(PeepAnimation::WALKING)?.offset) + direction,
        })
    }

    fn person(&mut self, peep: &Peep, (outfit, third): (Outfit, Colour), z: i32) {
        let (ink, bounds) = (
            Ink::three([peep.shirt_colour, peep.trousers_colour, third].map(colour)),
            Bounds::new([0, 0, z + 5], [1, 1, 11]),
        );
        if let Some(own) = self.costume(ObjectType::PeepAnimations, peep.animation_object).filter(|own| own.has_sprites)
        {
            let carried = CARRYING.iter().find(|row| row.0 == outfit).map(|row| row.1);
            let group = carried.filter(|_| self.scene.is_running).unwrap_or(peep.animation_group);
            if let Some(image) = self.pose(peep, &own.object.json.animation_groups, group) {
                let (shirt, trousers) = (colour(peep.shirt_colour), colour(peep.trousers_colour));
                let is_staff = matches!(outfit, Outfit::Uniform | Outfit::Costume);
                self.sprite(
                    own,
                    image,
                    [0, 0, z],
                    if is_staff { Ink::one(shirt) } else { Ink::two(shirt, trousers) },
                    bounds,
                );
                if carried == Some(group) {
                    self.attach(
                        Trimmings { outfit, crown: if peep.state == PeepState::SITTING { 12 } else { 15 } },
                        [0, 0, z],
                        ink,
                        bounds,
                    );
                }
                return;
            }
        }
        let stride = (peep.state != PeepState::SITTING).then_some(peep.walking_frame / 2 % 3);
        let shape = Person {
            outfit,
            direction: self.scene.view.rotation.direction(peep.orientation / 8),
            stride,
            hair: peep.id.0 as u8 & 3,
        };
        self.shape(shape, [0, 0, z], ink, bounds);
    }
}
