//! An index of the park's cars by train and by ride. It holds nothing that the cars do not.

use std::ops::Range;

use parkforge_park::{EntityId, RideId, Vehicle};

use super::network::{Network, NodeId};

#[derive(Clone, Debug, Default)]
pub(super) struct Fleet {
    /// By ride, and within a ride by id.
    pub trains: Vec<Train>,
    /// Indices of vehicles, train after train, each from its head.
    members: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Train {
    pub ride: RideId,
    pub head: usize,
    pub tail: usize,
    /// The train that left the station before this one, and the one that leaves after it.
    pub neighbours: [Option<usize>; 2],
    members: Range<usize>,
}

impl Fleet {
    /// Cars that no head leads to are left out, and a car that two trains claim goes to the first.
    pub fn of(vehicles: &[Vehicle]) -> Self {
        let index_of = |id: EntityId| vehicles.binary_search_by_key(&id, |car| car.id).ok();
        let mut heads: Vec<usize> = (0..vehicles.len()).filter(|&index| vehicles[index].is_head()).collect();
        heads.sort_by_key(|&head| vehicles[head].ride);

        let mut fleet = Self::default();
        let mut train_of = vec![None; vehicles.len()];
        for head in heads {
            let first = fleet.members.len();
            let mut next = Some(head);
            while let Some(car) = next.filter(|&car| train_of[car].is_none()) {
                train_of[car] = Some(fleet.trains.len());
                fleet.members.push(car);
                next = index_of(vehicles[car].next_on_train);
            }
            if let Some(&tail) = fleet.members[first..].last() {
                let members = first..fleet.members.len();
                fleet.trains.push(Train { ride: vehicles[head].ride, head, tail, neighbours: [None; 2], members });
            }
        }
        for (own, train) in fleet.trains.iter_mut().enumerate() {
            train.neighbours = [vehicles[train.head].previous_on_ride, vehicles[train.tail].next_on_ride]
                .map(|id| index_of(id).and_then(|car| train_of[car]).filter(|&other| other != own));
        }
        fleet
    }

    pub fn cars(&self, train: &Train) -> &[usize] {
        &self.members[train.members.clone()]
    }

    pub fn of_ride(&self, ride: RideId) -> &[Train] {
        let first = self.trains.partition_point(|train| train.ride < ride);
        let count = self.trains[first..].partition_point(|train| train.ride == ride);
        &self.trains[first..first + count]
    }
}

/// The piece under each vehicle.
pub(super) fn locate(vehicles: &[Vehicle], network: &Network) -> Vec<Option<NodeId>> {
    vehicles.iter().map(|car| network.find(car.track_place, car.piece)).collect()
}
