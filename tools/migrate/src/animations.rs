//! People's sprites: 48 shared groups before format 49, and groups of objects from then on.

use parkforge_park::{ObjectType, PEEP_ANIMATION_OBJECTS, Park, Peep, PeepAnimation, Slot, User};

use crate::Account;
use crate::steps::take_list;

const KIND: ObjectType = ObjectType::PeepAnimations;
const HANDYMAN: u8 = 1;
const PANDA: u8 = 4;

/// The shared groups that each of [`PEEP_ANIMATION_OBJECTS`] has, in its own order.
#[rustfmt::skip]
const GROUPS: [&[u8]; 15] = [
    &[0, 15, 16, 17, 18, 19, 20, 21, 22, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
        44, 45, 46, 47],
    &[1], &[2], &[3, 23], &[4], &[6], &[5], &[11], &[12], &[8], &[10], &[14], &[7], &[13], &[9],
];

/// Lists the official animation objects, and moves each person's shared group to one of them.
pub fn to_objects(park: &mut Park) {
    let slots = PEEP_ANIMATION_OBJECTS.map(|id| park.objects.find_or_add(KIND, id));
    for peep in park.entities.peeps_mut() {
        let place = |(groups, slot): (&&[u8], Slot)| {
            Some((slot, groups.iter().position(|&group| group == peep.animation_group)? as u8))
        };
        (peep.animation_object, peep.animation_group) =
            GROUPS.iter().zip(slots).find_map(place).unwrap_or((slots[0], 0));
    }
    // RCT2 kept the entertainers' second wave where guests have their eating.
    for Peep { animation, next_animation, .. } in park.entities.staff.iter_mut().map(|staff| &mut staff.peep) {
        let eating = [animation, next_animation].into_iter().filter(|one| **one == PeepAnimation::EAT_FOOD);
        eating.for_each(|one| *one = PeepAnimation::WAVE_2);
    }
}

pub(crate) fn to_groups(park: &mut Park, account: &mut Account) {
    let listed = take_list(park, KIND);
    let mut shared = |peep: &mut Peep, usual: u8| {
        let object = listed.get(peep.animation_object.index()).cloned().unwrap_or_default();
        let groups = PEEP_ANIMATION_OBJECTS.iter().position(|&id| object.id() == Some(id)).map(|index| GROUPS[index]);
        if groups.is_none() {
            account.lose(format_args!("the costume {object}"), "one of RCT2's", Some(User::Person(peep.id)));
        }
        let group = groups.and_then(|groups| groups.get(usize::from(peep.animation_group)));
        (peep.animation_object, peep.animation_group) = (Slot::default(), group.copied().unwrap_or(usual));
    };
    park.entities.guests.iter_mut().for_each(|guest| shared(guest, 0));
    for staff in &mut park.entities.staff {
        let usual = staff.kind.0.saturating_add(HANDYMAN).min(PANDA);
        shared(staff, usual);
    }
}
