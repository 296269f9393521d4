//! The research lists.

use parkforge_park::*;
use parkforge_rides::RideTypeFlags;
use parkforge_sv6::{self as sv6, ResearchSubject};

use crate::facts::Facts;
use crate::widen::Widen;

pub fn import(old: &sv6::State, facts: &Facts) -> Research {
    let item = |subject: ResearchSubject, category| {
        let is_ride = ResearchKind(subject.kind) == ResearchKind::RIDE;
        (!subject.is_marker()).then(|| ResearchItem {
            kind: ResearchKind(subject.kind),
            ride_type: if is_ride { facts.split_type(subject.ride_type, subject.object).0 as u8 } else { 0 },
            object: subject.object.wide(),
            flags: ResearchFlags(subject.flags),
            category: ResearchCategory(category),
        })
    };
    let items = |list: &[sv6::ResearchItem]| list.iter().filter_map(|old| item(old.subject, old.category)).collect();
    let is_end = |old: &sv6::ResearchItem| matches!(old.subject, ResearchSubject::END | ResearchSubject::OLD_END);
    let listed = old.research.split(is_end).next().unwrap_or_default();
    let invented = listed.iter().take_while(|old| old.subject != ResearchSubject::SEPARATOR).count();
    let mut research = Research {
        funding: ResearchFunding(old.research_funding),
        priorities: old.research_priorities,
        stage: ResearchStage(old.research_stage),
        progress: old.research_progress,
        expected_month: old.research_expected_month,
        expected_day: old.research_expected_day,
        last: item(old.last_research, ResearchCategory::TRANSPORT.0),
        next: item(old.next_research, old.next_research_category),
        uninvented: items(&listed[invented..]),
        invented: items(&listed[..invented]),
    };
    mark_first_of_type(&mut research);
    research
}

pub fn same_invention(a: &ResearchItem, b: &ResearchItem) -> bool {
    (a.kind, a.ride_type, a.object) == (b.kind, b.ride_type, b.object)
}

/// Flags the inventions that will be announced as a new ride, and not as a new vehicle. RCT2 has no such flag.
fn mark_first_of_type(research: &mut Research) {
    let ride_info =
        |item: &ResearchItem| (item.kind == ResearchKind::RIDE).then(|| RideType(item.ride_type.into()).info());
    // The last and next items may be among the invented ones too, and must not count against themselves.
    let is_current = |item| research.last.iter().chain(&research.next).any(|current| same_invention(current, item));
    let mut known = [false; 256];
    for item in research.invented.iter().filter(|item| ride_info(item).is_some() && !is_current(item)) {
        known[usize::from(item.ride_type)] = true;
    }
    let mut mark = |item: &mut ResearchItem| {
        let was_known = std::mem::replace(&mut known[usize::from(item.ride_type)], true);
        if let Some(info) = ride_info(item) {
            let first = !was_known || info.flags.has(RideTypeFlags::LIST_VEHICLES_SEPARATELY);
            item.flags.set(ResearchFlags::FIRST_OF_TYPE, first);
        }
    };
    research.last.iter_mut().chain(&mut research.next).for_each(&mut mark);
    for item in &mut research.uninvented {
        match research.next {
            Some(next) if next.ride_type == item.ride_type => item.flags = next.flags,
            _ => mark(item),
        }
    }
}
