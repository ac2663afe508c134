//! How tiles move after a link.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Drift {
    None,
    Down,
    Left,
    SplitRows,
    SplitCols,
    GatherRows,
    GatherCols,
    ShearRows,
    ShearCols,
    Outward,
    Inward,
}
