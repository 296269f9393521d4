//! RCT2's narrow values as those of a .park, with "none" kept as "none".

use parkforge_park::{EntityId, Money, RideId, Slot, TileXy};
use parkforge_sv6::{EntityIndex, Money16, Money32, ObjectSlot, RideIndex, TilePosition};

/// A value with a wider counterpart.
pub trait Widen {
    type Wide;

    fn wide(self) -> Self::Wide;
}

macro_rules! widen {
    ($($narrow:ty => $wide:ty: |$value:ident| $body:expr;)+) => {$(
        impl Widen for $narrow {
            type Wide = $wide;

            #[inline]
            fn wide(self) -> $wide {
                let $value = self;
                $body
            }
        }
    )+};
}

widen! {
    RideIndex => RideId: |ride| if ride == RideIndex::NONE { RideId::NONE } else { RideId(ride.0.into()) };
    ObjectSlot => Slot: |slot| if slot == ObjectSlot::NONE { Slot::NONE } else { Slot(slot.0.into()) };
    EntityIndex => EntityId: |entity| EntityId(entity.0);
    Money16 => Money: |money| if money == Money16::UNDEFINED { Money::UNDEFINED } else { amount(money.0) };
    Money32 => Money: |money| if money == Money32::UNDEFINED { Money::UNDEFINED } else { amount(money.0) };
    TilePosition => Option<TileXy>: |position| (position != TilePosition::NONE).then(|| tile(position));
}

/// Money from a field that has no "undefined".
pub fn amount(tenths: impl Into<i64>) -> Money {
    Money(tenths.into())
}

/// A tile from a field that has no "none".
pub fn tile(position: TilePosition) -> TileXy {
    TileXy::new(position.x.into(), position.y.into())
}
