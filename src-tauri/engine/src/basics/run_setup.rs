//! The setups of Rush and Speed, as the page sends them to `start`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::game::Slot;

/// A run is a mode with no levels, help or undo, which keeps its ten best results. Its JSON is a whole setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RunSetup {
    Rush(RushSetup),
    Speed(SpeedSetup),
}

impl RunSetup {
    pub fn slot(self) -> Slot {
        match self {
            Self::Rush(_) => Slot::Rush,
            Self::Speed(_) => Slot::Speed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RushSetup {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SpeedSetup {
    /// The board's columns, and its rows.
    #[serde(default = "SpeedSetup::usual_side")]
    pub side: usize,
}

impl SpeedSetup {
    fn usual_side() -> usize {
        4
    }
}
