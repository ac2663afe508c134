//! The boards of a run, and the time that each gives back.

use crate::basics::grid::Size;
use crate::basics::random::Rng;
use crate::games::link::board::{Board, EMPTY};
use crate::games::link::combo;
use crate::games::link::deal::deal;
use crate::games::link::drift::Drift::{
    self, Down, GatherCols, GatherRows, Inward, Left, Outward, ShearCols, ShearRows, SplitCols, SplitRows,
};
use crate::games::link::levels::{DISTINCT_KINDS, pick_kinds};

/// Every board lies on this tray, so that a tile keeps its size and the finger its aim from one to the next.
pub const TRAY: Size = Size::new(7, 10);
pub const START_MS: u32 = 60_000;

/// What a link adds on the first board, and how much less on each one after. It comes to nothing, so every run ends.
const FIRST_LINK_MS: u32 = 1000;
const LESS_A_BOARD_MS: u32 = 50;
/// A cleared board adds as much time as this many of its links.
const LINKS_IN_A_CLEARING: u32 = 8;

/// The columns and rows of tiles, their drift, their kinds, and the search that `scripts/bench link rush` measures.
struct Stage(usize, usize, Drift, usize, f64);

static GROWING: [Stage; 8] = [
    Stage(5, 4, Drift::None, 5, 2.4),
    Stage(5, 6, Drift::None, 7, 2.8),
    Stage(5, 6, Down, 7, 3.8),
    Stage(7, 6, Drift::None, 10, 4.0),
    Stage(5, 8, Left, 10, 4.4),
    Stage(7, 8, SplitRows, 18, 5.5),
    Stage(7, 8, Drift::None, 14, 5.8),
    Stage(7, 8, GatherRows, 12, 6.0),
];
/// The boards that follow, over and over.
static FULL: [Stage; 7] = [
    Stage(7, 10, SplitCols, 22, 7.7),
    Stage(7, 10, Outward, 24, 7.9),
    Stage(7, 10, ShearRows, 18, 8.1),
    Stage(7, 10, ShearCols, 18, 8.1),
    Stage(7, 10, GatherCols, 17, 8.8),
    Stage(7, 10, Down, 16, 9.6),
    Stage(7, 10, Inward, 18, 11.4),
];

/// Here and below, a board is known by the number of boards cleared before it.
fn stage(cleared: u32) -> &'static Stage {
    GROWING.get(cleared as usize).unwrap_or_else(|| &FULL[(cleared as usize - GROWING.len()) % FULL.len()])
}

/// A board that can be won, in the middle of the tray or wherever its drift would take it.
pub fn board(cleared: u32, rng: &mut Rng) -> Board {
    let &Stage(cols, rows, drift, kinds, _) = stage(cleared);
    let mut layout = Board::new(TRAY, drift, &vec![EMPTY; TRAY.cells()]);
    let (left, top) = ((TRAY.cols - cols) / 2, (TRAY.rows - rows) / 2);
    for tile in 0..cols * rows {
        layout.set(TRAY.cell(left + tile % cols, top + tile / cols), 1);
    }
    layout.settle(|_, _| ());
    deal(&layout, &pick_kinds(kinds, DISTINCT_KINDS, rng), rng).0
}

pub fn link_ms(cleared: u32) -> u32 {
    FIRST_LINK_MS.saturating_sub(LESS_A_BOARD_MS.saturating_mul(cleared))
}

pub fn clearing_ms(cleared: u32) -> u32 {
    LINKS_IN_A_CLEARING * link_ms(cleared)
}

pub fn combo_wait_ms(cleared: u32) -> u32 {
    combo::wait_for_search(stage(cleared).4)
}
