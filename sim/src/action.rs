//! Actions, the one way to change a park.

use parkforge_stream::{Record, Result};

use crate::World;

/// The actions that wait for their tick.
#[derive(Record, Clone, Default)]
pub struct State {
    sequence: u32,
}

pub(crate) fn run(_: &mut World) -> Result<()> {
    Ok(())
}
