//! The park's money: payments, running costs and the ledger.

use parkforge_park::{Expenditure, Money, ParkFlags};

use crate::World;

impl World {
    /// Whether the park has money at all.
    #[inline]
    pub fn uses_money(&self) -> bool {
        !self.park.business.flags.has(ParkFlags::NO_MONEY)
    }

    /// Whether there is cash for a cost.
    pub fn can_afford(&self, cost: Money) -> bool {
        !self.uses_money() || cost <= Money::ZERO || cost <= self.park.business.cash
    }

    pub(crate) fn charges_for_rides(&self) -> bool {
        self.uses_money() && self.park.business.flags.has(ParkFlags::FREE_ENTRY | ParkFlags::UNLOCK_ALL_PRICES)
    }

    /// Pays from the park's cash and enters it in this month's ledger. A park without money pays nothing.
    pub fn spend(&mut self, amount: Money, column: Expenditure) {
        // The daily profit leaves these out, so as not to jump when they fall due.
        const PERIODIC: [Expenditure; 4] =
            [Expenditure::RIDE_RUNNING_COSTS, Expenditure::WAGES, Expenditure::RESEARCH, Expenditure::INTEREST];
        if !self.uses_money() {
            return;
        }
        let business = &mut self.park.business;
        business.cash = Money(business.cash.0.saturating_sub(amount.0));
        if let Some(cell) = business.expenditure[0].get_mut(usize::from(column.0)) {
            *cell -= amount;
        }
        if !PERIODIC.contains(&column) {
            business.current_expenditure -= amount;
        }
    }

    /// The opposite of [`World::spend`].
    pub fn earn(&mut self, amount: Money, column: Expenditure) {
        self.spend(-amount, column);
    }
}
