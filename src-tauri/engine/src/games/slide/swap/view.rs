//! What the page draws of Swap. A field that a puzzle's view has too means the same here.

use serde::Serialize;
use ts_rs::TS;

use super::Swap;
use crate::basics::game::Status;
use crate::basics::grid::Cell;
use crate::games::slide::board::Piece;
use crate::puzzle::RoundEvent;
use crate::slots::{CommonFields, Events};

/// A board of up to this many pieces may be a small child's, and shows its first swap every time.
const MOST_COACHED: usize = 9;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SwapView {
    #[ts(type = r#""swap""#)]
    r#type: &'static str,
    #[serde(flatten)]
    common: CommonFields,
    cols: usize,
    rows: usize,
    cells: Vec<Piece>,
    /// For each cell, whether its piece is at home, where it stays.
    placed: Vec<bool>,
    status: Status,
    moves: u32,
    left: usize,
    /// The cell of the first of two taps.
    selected: Option<Cell>,
    can_undo: bool,
    can_redo: bool,
    code: String,
    hint: Option<SwapHint>,
    /// The taps of a first swap, which a small board shows until a piece is touched.
    coach: Vec<Cell>,
    picture: String,
    #[ts(as = "Vec<AnyEvent>")]
    events: Events,
}

#[derive(Serialize, TS)]
struct SwapHint {
    /// A piece's cell, and then its home.
    cells: [Cell; 2],
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SwapEvent {
    /// The pieces in these cells have changed places.
    Swapped { cells: [Cell; 2] },
}

#[derive(TS)]
#[ts(untagged, rename = "SwapRoundEvent")]
#[expect(dead_code, reason = "only its type is used")]
enum AnyEvent {
    Round(RoundEvent),
    Swap(SwapEvent),
}

impl SwapView {
    pub(super) fn of(swap: &Swap, common: CommonFields, events: Events) -> Self {
        let now = swap.now();
        let is_coached = now.cells.len() <= MOST_COACHED && swap.steps.is_empty() && swap.selected.is_none();
        let first = now.next_to_place().filter(|_| is_coached);
        Self {
            r#type: "swap",
            common,
            cols: now.size.cols,
            rows: now.size.rows,
            placed: (0..now.cells.len()).map(|cell| !now.is_loose(cell)).collect(),
            status: now.status(),
            moves: swap.moves(),
            left: now.left(),
            selected: swap.selected,
            can_undo: swap.at > 0,
            can_redo: swap.at < swap.steps.len(),
            code: swap.deal.code(),
            hint: swap.hinted.map(|cell| SwapHint { cells: now.way_home(cell) }),
            coach: first.into_iter().flat_map(|cell| now.way_home(cell)).collect(),
            picture: swap.picture.clone(),
            cells: now.cells,
            events,
        }
    }
}
