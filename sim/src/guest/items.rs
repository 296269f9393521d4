//! What stalls sell. The figures are OpenRCT2's; money is in tenths of a pound.

use parkforge_park::{Items, LitterKind, Money, ShopItem as S};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Food,
    Drink,
    Souvenir,
}

pub(super) struct Item {
    pub id: S,
    pub sort: Sort,
    pub cost: i64,
    /// What guests think it is worth in mild, hot and cold weather.
    pub worth: [i64; 3],
    price: i64,
    /// How long it takes to eat or drink.
    pub time: u8,
    /// What is left of it.
    pub wrapper: S,
}

const fn item(id: S, sort: Sort, [cost, mild, hot, cold, price]: [i64; 5], time: u8, wrapper: S) -> Item {
    Item { id, sort, cost, worth: [mild, hot, cold], price, time, wrapper }
}

const fn souvenir(id: S, money: [i64; 5]) -> Item {
    item(id, Sort::Souvenir, money, 0, S::NONE)
}

const PHOTO: [i64; 5] = [2, 30, 30, 30, 0];

#[rustfmt::skip]
const ITEMS: [Item; 39] = {
    use Sort::{Drink, Food};
    [
        souvenir(S::BALLOON, [3, 14, 14, 14, 9]), souvenir(S::TOY, [15, 30, 30, 30, 25]), souvenir(S::MAP, [1, 7, 7, 8, 6]),
        souvenir(S::UMBRELLA, [20, 35, 25, 50, 25]), souvenir(S::HAT, [9, 27, 32, 24, 15]),
        souvenir(S::T_SHIRT, [20, 37, 37, 37, 30]), souvenir(S::SUNGLASSES, [8, 15, 20, 12, 15]),
        souvenir(S::PHOTO, PHOTO), souvenir(S::PHOTO_2, PHOTO), souvenir(S::PHOTO_3, PHOTO), souvenir(S::PHOTO_4, PHOTO),
        item(S::DRINK, Drink, [3, 12, 20, 10, 12], 100, S::EMPTY_CAN),
        item(S::COFFEE, Drink, [3, 11, 15, 20, 12], 90, S::EMPTY_CUP),
        item(S::LEMONADE, Drink, [4, 11, 21, 10, 12], 115, S::EMPTY_BOTTLE),
        item(S::CHOCOLATE, Drink, [4, 13, 13, 20, 12], 85, S::EMPTY_CUP),
        item(S::ICED_TEA, Drink, [3, 10, 20, 10, 11], 95, S::EMPTY_CUP),
        item(S::FRUIT_JUICE, Drink, [4, 11, 19, 11, 12], 110, S::EMPTY_JUICE_CUP),
        item(S::SOYBEAN_MILK, Drink, [4, 10, 14, 10, 12], 90, S::EMPTY_DRINK_CARTON),
        item(S::SUJEONGGWA, Drink, [3, 11, 14, 11, 12], 100, S::EMPTY_DRINK_CARTON),
        item(S::BURGER, Food, [5, 19, 19, 22, 15], 150, S::EMPTY_BURGER_BOX),
        item(S::CHIPS, Food, [4, 16, 16, 18, 15], 120, S::RUBBISH),
        item(S::ICE_CREAM, Food, [4, 10, 15, 6, 9], 60, S::NONE),
        item(S::CANDYFLOSS, Food, [3, 9, 9, 6, 8], 50, S::NONE),
        item(S::PIZZA, Food, [6, 21, 21, 25, 16], 150, S::RUBBISH),
        item(S::POPCORN, Food, [5, 13, 13, 11, 12], 75, S::RUBBISH),
        item(S::HOT_DOG, Food, [5, 17, 17, 20, 10], 133, S::NONE),
        item(S::TENTACLE, Food, [11, 22, 20, 18, 15], 110, S::NONE),
        item(S::TOFFEE_APPLE, Food, [4, 10, 10, 10, 7], 50, S::NONE),
        item(S::DOUGHNUT, Food, [4, 8, 7, 10, 7], 80, S::NONE),
        item(S::CHICKEN, Food, [5, 19, 19, 22, 15], 170, S::EMPTY_BOX),
        item(S::PRETZEL, Food, [5, 11, 11, 11, 11], 70, S::NONE),
        item(S::FUNNEL_CAKE, Food, [5, 13, 11, 14, 12], 90, S::NONE),
        item(S::BEEF_NOODLES, Food, [7, 17, 17, 20, 15], 130, S::EMPTY_BOWL_BLUE),
        item(S::FRIED_RICE_NOODLES, Food, [6, 17, 17, 20, 15], 120, S::EMPTY_BOWL_BLUE),
        item(S::WONTON_SOUP, Food, [4, 13, 13, 15, 15], 100, S::EMPTY_BOWL_RED),
        item(S::MEATBALL_SOUP, Food, [5, 14, 14, 16, 15], 110, S::EMPTY_BOWL_RED),
        item(S::SUB_SANDWICH, Food, [5, 19, 19, 17, 15], 130, S::NONE),
        item(S::COOKIE, Food, [4, 8, 8, 8, 7], 75, S::NONE),
        item(S::ROAST_SAUSAGE, Food, [5, 16, 16, 20, 15], 115, S::NONE),
    ]
};

#[rustfmt::skip]
pub(super) const WRAPPERS: [(S, LitterKind); 10] = [
    (S::EMPTY_CAN, LitterKind::EMPTY_CAN), (S::RUBBISH, LitterKind::RUBBISH), (S::EMPTY_BURGER_BOX, LitterKind::BURGER_BOX),
    (S::EMPTY_CUP, LitterKind::EMPTY_CUP), (S::EMPTY_BOX, LitterKind::EMPTY_BOX), (S::EMPTY_BOTTLE, LitterKind::EMPTY_BOTTLE),
    (S::EMPTY_BOWL_RED, LitterKind::EMPTY_BOWL_RED), (S::EMPTY_DRINK_CARTON, LitterKind::EMPTY_DRINK_CARTON),
    (S::EMPTY_JUICE_CUP, LitterKind::EMPTY_JUICE_CUP), (S::EMPTY_BOWL_BLUE, LitterKind::EMPTY_BOWL_BLUE),
];

const fn set_of(sort: Sort) -> u64 {
    let (mut set, mut at) = (0, 0);
    while at < ITEMS.len() {
        set |= ((ITEMS[at].sort as u8 == sort as u8) as u64) << ITEMS[at].id.0;
        at += 1;
    }
    set
}

pub(super) const DRINKS: u64 = set_of(Sort::Drink);
const MEALS: u64 = set_of(Sort::Food) | DRINKS;

pub(super) fn find(id: S) -> Option<&'static Item> {
    ITEMS.iter().find(|item| item.id == id)
}

/// The food or drink among some items.
#[inline]
pub(super) fn meal(items: Items) -> Option<&'static Item> {
    (items.0 & MEALS != 0).then(|| find(S((items.0 & MEALS).trailing_zeros() as u8)))?
}

/// What a new stall asks for an item.
pub fn default_price(id: S) -> Money {
    Money(find(id).map_or(0, |item| item.price))
}
