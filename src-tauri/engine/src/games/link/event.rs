//! What a command did in Link, for the page to animate.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::blocked::Blocked;
use super::board::{Board, EMPTY, Kind};
use crate::basics::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "LinkEvent")]
pub enum Event {
    Selected {
        cell: Cell,
    },
    Deselected {
        cell: Cell,
    },
    /// The second cell could not be linked with the first, and is selected instead.
    Mismatched {
        cells: [Cell; 2],
        /// What is in the way, if the two are of one kind.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        blocked: Option<Blocked>,
    },
    /// A line's ends and corners as `[x, y]`, with the ring at -1, `cols` and `rows`.
    Linked {
        path: Vec<[i32; 2]>,
    },
    Scored {
        points: u32,
        combo: u32,
    },
    /// Tiles that moved at once, as `[from, to]`.
    Moved {
        tiles: Vec<[Cell; 2]>,
    },
    /// No move was left, which is why a shuffle follows.
    Stuck,
    Shuffled,
}

impl Event {
    /// Shows a shuffle as tiles that move: each that left its cell goes to a cell that gained its kind.
    pub fn rearranged(before: &Board, after: &Board) -> Self {
        let (before, after) = (before.grid(), after.grid());
        let changed = || (0..before.len()).filter(|&cell| before[cell] != after[cell]);
        let mut gained: BTreeMap<Kind, Vec<Cell>> = BTreeMap::new();
        for cell in changed().filter(|&cell| after[cell] > EMPTY) {
            gained.entry(after[cell]).or_default().push(cell);
        }
        let tiles = changed().filter_map(|from| Some([from, gained.get_mut(&before[from])?.pop()?]));
        Self::Moved { tiles: tiles.collect() }
    }

    /// An undo sends moved tiles back, and shows nothing else.
    pub fn undone(self) -> Option<Self> {
        let Self::Moved { tiles } = self else { return None };
        Some(Self::Moved { tiles: tiles.into_iter().map(|[from, to]| [to, from]).collect() })
    }
}
