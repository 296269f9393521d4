//! Stalls, toilets and cash machines.

use parkforge_park::{Expenditure, Money, PeepState, RideId, RideStage as Stage, ShopItem, ThoughtKind, TileXy};
use parkforge_parkobj::Ride as RideObject;
use parkforge_rides::{RideTypeFlags, Special};

use super::Visit;
use super::choice::{count_vote, price};
use super::items::{self, Sort};
use crate::walking::Walker;

impl Visit<'_> {
    pub fn pay(&mut self, amount: Money, column: Expenditure) {
        if self.world.uses_money() {
            self.guest.cash = (self.guest.cash - amount).max(Money::ZERO);
            self.guest.cash_spent += amount;
            self.world.earn(amount, column);
        }
    }

    pub fn reach_stall(&mut self, tile: TileXy, id: RideId) {
        let is_decided = std::mem::replace(&mut self.guest.interaction_ride, id) == id;
        let may_stop = !is_decided && self.guest.state == PeepState::WALKING && !self.is_leaving();
        let Some(ride) = self.world.park.ride(id).filter(|ride| may_stop && ride.is_running()) else {
            return self.guest.turn_back();
        };
        let price = price(self.world, ride);
        if !ride.ride_type.info().has(RideTypeFlags::GUESTS_SHOULD_GO_INSIDE_FACILITY) {
            self.guest.heading_to_ride =
                if self.guest.heading_to_ride == id { RideId::NONE } else { self.guest.heading_to_ride };
            self.enter(PeepState::BUYING, Stage(0));
        } else if self.wants(id) {
            self.pay(price, Expenditure::RIDE_TICKETS);
            self.guest.head_for(tile.centre(), 3);
            self.enter(PeepState::ENTERING_RIDE, Stage::APPROACH_SHOP);
        } else {
            return self.guest.turn_back();
        }
        self.guest.current_ride = id;
    }

    fn count_customer(&mut self) {
        if let Some(ride) = self.ride() {
            (ride.total_customers, ride.current_customers) =
                (ride.total_customers.wrapping_add(1), ride.current_customers.saturating_add(1));
        }
    }

    pub fn use_facility(&mut self) {
        let is_first_aid = self.ride().is_some_and(|ride| ride.ride_type.info().special == Special::FirstAid);
        let guest = &mut *self.guest;
        match Stage(guest.sub_state) {
            Stage::INTERACT_SHOP if is_first_aid && guest.nausea > 35 => {
                (guest.nausea, guest.nausea_target) = (guest.nausea - 1, guest.nausea - 1)
            }
            Stage::INTERACT_SHOP if !is_first_aid && guest.toilet > 0 => guest.toilet -= 1,
            Stage::INTERACT_SHOP => {
                guest.turn_back();
                guest.sub_state = Stage::LEAVE_SHOP.0;
                self.cheer(30);
            }
            _ if !self.walk_inside() => {}
            Stage::APPROACH_SHOP => self.guest.sub_state = Stage::INTERACT_SHOP.0,
            _ => {
                self.count_customer();
                self.find_feet();
            }
        }
    }

    pub fn buy(&mut self) {
        let id = self.guest.current_ride;
        let is_due = self.guest.sub_state == 0 && std::mem::replace(&mut self.guest.previous_ride, id) != id;
        self.guest.previous_ride_timeout = 0;
        self.enter(PeepState::WALKING, Stage(0));
        self.guest.turn_back();
        let Some(ride) = self.world.park.ride(id).filter(|_| is_due) else { return };
        let sells =
            self.world.objects.properties::<RideObject>(ride.object.index()).map_or(&[][..], |object| &object.sells);
        let wares = [0, 1].map(|slot| sells.get(slot).map(|item| ShopItem(item.0)));
        let bought = if ride.ride_type.info().special == Special::CashMachine {
            let withdraws = self.world.uses_money()
                && self.guest.cash.0 <= 200
                && self.guest.energy >= 80
                && u32::from(self.guest.happiness) >= 115 + self.world.random.below(128);
            if withdraws {
                self.guest.cash += Money::pounds(50);
                self.count_customer();
            }
            withdraws
        } else {
            [1, 0].into_iter().any(|slot| wares[slot].is_some_and(|item| self.consider(item, slot)))
        };
        self.ride().into_iter().for_each(|ride| count_vote(&mut ride.popularity, bought.into(), 25, 0));
    }

    /// Buys one of the current ride's two items if it is wanted at its price.
    pub fn consider(&mut self, id: ShopItem, slot: usize) -> bool {
        let (uses_money, is_raining, luck) =
            (self.world.uses_money(), self.world.is_raining(), self.world.random.bits());
        let Some((item, ride)) = items::find(id).zip(self.world.park.ride(self.guest.current_ride)) else {
            return false;
        };
        let (guest, price) = (&*self.guest, if uses_money { ride.prices[slot] } else { Money::ZERO });
        let temperature = self.world.park.climate.current.temperature;
        let is_needed = id == ShopItem::UMBRELLA && is_raining;
        let unwanted = match item.sort {
            _ if guest.items.has(id) => true,
            Sort::Food | Sort::Drink if items::meal(guest.items).is_some() || guest.nausea >= 145 => true,
            _ if is_raining
                && matches!(
                    id,
                    ShopItem::BALLOON | ShopItem::ICE_CREAM | ShopItem::CANDYFLOSS | ShopItem::SUNGLASSES
                ) =>
            {
                true
            }
            _ if temperature < 12 && matches!(id, ShopItem::ICE_CREAM | ShopItem::SUNGLASSES) => true,
            Sort::Food => guest.hunger > 75,
            Sort::Drink => guest.thirst > 75,
            Sort::Souvenir => {
                !is_needed
                    && id != ShopItem::MAP
                    && ((luck & 0x7F) + 115 > guest.happiness.into() || guest.ride_count < 3)
            }
        };
        let worth = item.worth[if temperature >= 21 {
            1
        } else if temperature <= 11 {
            2
        } else {
            0
        }];
        let excess =
            price.0.saturating_sub(worth) >> (u8::from(guest.happiness >= 128) + u8::from(guest.happiness >= 180));
        if unwanted || (price > Money::ZERO && price > guest.cash) || (!is_needed && excess > i64::from(luck >> 8 & 7))
        {
            if !unwanted {
                self.think(ThoughtKind::CANNOT_AFFORD_ITEM, RideId(id.0.into()));
            }
            return false;
        }
        let bargain = if uses_money && price.0 <= worth { (worth - price.0.max(0)).clamp(8, 31) as u8 * 4 } else { 0 };
        let guest = &mut *self.guest;
        (guest.happiness, guest.happiness_target) =
            (guest.happiness.saturating_add(bargain), guest.happiness_target.saturating_add(bargain));
        guest.items.insert(id);
        guest.time_to_consume = guest.time_to_consume.saturating_add(item.time);
        let (spent, count, sales, stock) = match item.sort {
            Sort::Food => {
                (&mut guest.paid_on_food, &mut guest.food_bought, Expenditure::FOOD_SALES, Expenditure::FOOD_STOCK)
            }
            Sort::Drink => {
                (&mut guest.paid_on_drink, &mut guest.drinks_bought, Expenditure::FOOD_SALES, Expenditure::FOOD_STOCK)
            }
            Sort::Souvenir => (
                &mut guest.paid_on_souvenirs,
                &mut guest.souvenirs_bought,
                Expenditure::SHOP_SALES,
                Expenditure::SHOP_STOCK,
            ),
        };
        (*spent, *count) = (*spent + price, count.saturating_add(1));
        self.pay(price, sales);
        self.world.spend(Money(item.cost), stock);
        self.count_customer();
        if let Some(ride) = self.ride() {
            ride.total_profit += price - Money(item.cost);
            let sold = if slot == 0 { &mut ride.primary_items_sold } else { &mut ride.secondary_items_sold };
            *sold = sold.wrapping_add(1);
        }
        true
    }
}
