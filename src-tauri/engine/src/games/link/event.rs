//! What a command did in Link, for the page to animate.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::blocked::Blocked;
use super::board::{Board, EMPTY, Kind};
use super::cover::Cover;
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
    /// The tile is under a lid or in ice, so the tap changed nothing.
    Covered {
        cell: Cell,
    },
    /// A line's ends and corners as `[x, y]`, with the ring at -1, `cols` and `rows`.
    Linked {
        path: Vec<[i32; 2]>,
    },
    Scored {
        points: u32,
        combo: u32,
    },
    /// Lids came off these cells, before any tile moved, and showed these kinds.
    Lifted {
        cells: Vec<Cell>,
        kinds: Vec<Kind>,
    },
    /// The same, for ice.
    Thawed {
        cells: Vec<Cell>,
        kinds: Vec<Kind>,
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
    /// Shows the covers of `board` coming off those cells that `opens` accepts.
    pub fn uncovered(board: &Board, opens: impl Fn(Cell) -> bool) -> impl Iterator<Item = Self> {
        let under = |cover| {
            let cells = board.tiles().filter(|&cell| board.cover(cell) == cover && opens(cell));
            let tiles: (Vec<_>, Vec<_>) = cells.map(|cell| (cell, board.grid()[cell])).unzip();
            (!tiles.0.is_empty()).then_some(tiles)
        };
        let lifted = under(Cover::Lid).map(|(cells, kinds)| Self::Lifted { cells, kinds });
        lifted.into_iter().chain(under(Cover::Ice).map(|(cells, kinds)| Self::Thawed { cells, kinds }))
    }

    /// Shows those of the journeys, each `[from, to]`, that go anywhere.
    pub fn moved(journeys: impl Iterator<Item = [Cell; 2]>) -> Option<Self> {
        let tiles: Vec<_> = journeys.filter(|[from, to]| from != to).collect();
        (!tiles.is_empty()).then_some(Self::Moved { tiles })
    }

    /// Shows a shuffle as tiles that move: each that left its cell goes to a cell that gained its kind.
    ///
    /// None is seen to pass under a cover or out of one, which would tell what a lid hides.
    pub fn rearranged(before: &Board, after: &Board) -> Self {
        let is_open = |&cell: &Cell| after.cover(cell) == Cover::None;
        let (before, after) = (before.grid(), after.grid());
        let changed = || (0..before.len()).filter(is_open).filter(|&cell| before[cell] != after[cell]);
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
