//! What the game mends in every park that it loads, as far as that needs no objects.

use std::collections::HashSet;

use parkforge_park::*;

use crate::Account;

/// Mends counts of guests, stations of guests, missing and border land, research and banners.
pub fn repair(park: &mut Park, account: &mut Account) {
    guests(park, account);
    land(park, account);
    banners(park, account);
    let is_listed = |item: &ResearchItem| park.objects.get(item.object_type(), item.object).is_some();
    park.research.invented.retain(is_listed);
    park.research.uninvented.retain(is_listed);
}

fn guests(park: &mut Park, account: &mut Account) {
    let mut guests = std::mem::take(&mut park.entities.guests);
    let before = guests.len();
    guests.retain_mut(|guest| {
        if !guest.current_station.is_none() {
            return true;
        }
        let Some(ride) = park.ride(guest.current_ride) else {
            guest.current_ride = RideId::NONE;
            return true;
        };
        let station = ride.stations.matching(|station| !station.exit.is_none()).next();
        station.map(|(index, _)| guest.current_station = StationId(index as u8)).is_some()
    });
    account.note_count(before - guests.len(), "guests removed, as their ride has no exit");
    let count = |wanted: fn(&&Guest) -> bool| guests.iter().filter(wanted).count() as u32;
    park.business.guests_in_park = count(|guest| !guest.outside_park);
    park.business.guests_heading_for_park = count(|guest| guest.outside_park && guest.state != PeepState::LEAVING_PARK);
    park.entities.guests = guests;
}

fn land(park: &mut Park, account: &mut Account) {
    let map = &mut park.map;
    let mut added = 0;
    for tile in map.places() {
        if map.surface(tile).is_none() {
            map.insert(tile, Surface::new(Map::GROUND_HEIGHT, Map::GROUND_HEIGHT));
            added += 1;
        }
        if !map.is_inland(tile)
            && let Some(border) = map.surface_mut(tile)
        {
            border.set_slope(Slope(0)).set_water_level(0);
            border.set_base_height(Map::BORDER_HEIGHT).set_clearance_height(Map::BORDER_HEIGHT);
        }
    }
    account.note_count(added, "tiles given the land that they lacked");
}

/// Gives each banner on the map a record of its own, with its place.
fn banners(park: &mut Park, account: &mut Account) {
    if park.banners.is_empty() {
        return;
    }
    let Park { map, banners, .. } = park;
    let taken: HashSet<_> = banners.iter().map(|banner| banner.id).collect();
    let mut free = (0..Banner::LIMIT as u16).map(BannerId).filter(|id| !taken.contains(id));
    let (mut seen, mut copies) = (HashSet::new(), Vec::new());
    let before = banners.len();
    map.for_each_mut(|tile, element| {
        let Some(post) = element.as_banner_mut() else { return };
        let Ok(index) = banners.binary_search_by_key(&post.banner(), |banner| banner.id) else { return };
        if seen.insert(index) {
            banners[index].tile = tile;
        } else if let Some(id) = free.next() {
            copies.push(Banner { id, tile, ..banners[index].clone() });
            post.set_banner(id);
        }
    });
    account.note_count(copies.len(), "banners that shared their text, and now have a copy");
    let added = copies.len();
    banners.append(&mut copies);
    banners.sort_by_key(|banner| banner.id);
    park.drop_unlinked_banners();
    account.note_count(before + added - park.banners.len(), "texts of banners that are not on the map, dropped");
}
