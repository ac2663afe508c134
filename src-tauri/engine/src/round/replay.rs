//! The events of stepping through history, so that an undo or a redo animates like a move.

use std::collections::BTreeMap;

use super::history::{History, Step};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::view::Event;

/// The events of the step that leads to the position at `at`.
pub fn forward<P: Puzzle>(history: &History<P>, at: usize) -> Vec<Event> {
    let (before, after) = (&history.frames()[at - 1], &history.frames()[at]);
    match after.step {
        Step::Move { mv, .. } => before.board.play(mv).map(|played| played.events).unwrap_or_default(),
        Step::Shuffle { free } => {
            let moved = Event::Moved { tiles: rearranged(&before.board.cells(), &after.board.cells()) };
            free.then_some(Event::Stuck).into_iter().chain([Event::Shuffled, moved]).collect()
        }
        Step::Restart => vec![Event::Restarted],
        Step::Deal | Step::Hopeless => Vec::new(),
    }
}

/// The events of taking that step back.
pub fn backward<P: Puzzle>(history: &History<P>, at: usize) -> Vec<Event> {
    let reversed = |event| match event {
        Event::Moved { tiles } => {
            Some(Event::Moved { tiles: tiles.into_iter().map(|[from, to]| [to, from]).collect() })
        }
        Event::Flipped { .. } => Some(event),
        _ => None,
    };
    forward(history, at).into_iter().rev().filter_map(reversed).collect()
}

/// Pairs each tile that left its cell with a cell that gained its kind.
fn rearranged(before: &[i8], after: &[i8]) -> Vec<[Cell; 2]> {
    let changed = || (0..before.len()).filter(|&cell| before[cell] != after[cell]);
    let mut gained: BTreeMap<i8, Vec<Cell>> = BTreeMap::new();
    for cell in changed().filter(|&cell| after[cell] > 0) {
        gained.entry(after[cell]).or_default().push(cell);
    }
    changed().filter_map(|from| Some([from, gained.get_mut(&before[from])?.pop()?])).collect()
}
