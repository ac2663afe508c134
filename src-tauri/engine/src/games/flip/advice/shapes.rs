//! Advice that reads a board's shapes. It is given a shortest solution, and points out the taps of it that are
//! easiest to see. It knows nothing of rows or of chasing.

use std::cmp::Reverse;

use crate::basics::grid::Cell;
use crate::games::flip::board::{Board, has};
use crate::puzzle::Tip;

/// `taps` win `board`, and `last` is the tap that led to it.
pub fn tip(board: &Board, taps: &[Cell], last: Option<Cell>) -> Option<Tip<Cell>> {
    match last.and_then(|last| other_of_pair(board, taps, last)) {
        Some(other) => Some(single(board, other)),
        None => plainest(board, taps),
    }
}

/// If `last` was one of two overlapping crosses that were pointed out, the other comes next.
fn other_of_pair(board: &Board, taps: &[Cell], last: Cell) -> Option<Cell> {
    let at = taps.binary_search(&last).err()?;
    let before = plainest(&board.clone().after([last]), &[&taps[..at], &[last], &taps[at..]].concat())?;
    before.moves.iter().copied().find(|&tap| tap != last && before.moves.contains(&last))
}

/// A cross that shows in full, else two that hide only each other, else the cross of which most shows.
fn plainest(board: &Board, taps: &[Cell]) -> Option<Tip<Cell>> {
    let size = board.size;
    let is_orange = |cell| has(&board.orange, size, cell);
    let hidden = |tap| board.cross(tap).filter(|&cell| !is_orange(cell)).count();
    let shown = |tap| board.cross(tap).count() - hidden(tap);
    let best = taps.iter().copied().min_by_key(|&tap| (hidden(tap), Reverse(shown(tap))))?;
    if hidden(best) == 0 {
        return Some(single(board, best));
    }

    let turns = |tap, cell| board.cross(tap).any(|turned| turned == cell);
    let shows_as_pair = |&(a, b): &(Cell, Cell)| {
        covered(board, &[a, b]).into_iter().all(|cell| is_orange(cell) == (turns(a, cell) != turns(b, cell)))
    };
    let mut pairs = taps.iter().enumerate().flat_map(|(at, &a)| taps[at + 1..].iter().map(move |&b| (a, b)));
    Some(match pairs.find(shows_as_pair) {
        Some((a, b)) => pointing_at("overlap", board, vec![a, b]),
        None => pointing_at("buried", board, vec![best]),
    })
}

/// The tip for a cross that shows in full, named by the arms that it lacks.
fn single(board: &Board, tap: Cell) -> Tip<Cell> {
    let size = board.size;
    let arms = board.cross(tap).count() - 1;
    let across = board.cross(tap).filter(|&cell| size.place(cell).1 == size.place(tap).1).count() - 1;
    let kind = match (across, arms - across) {
        (2, 2) => "cross",
        (0, 0) => "lone",
        // Holes can leave any of the arms, and to the player they are no different from the rim.
        _ if board.has_holes() => {
            if arms == 1 {
                "stub"
            } else {
                "cut"
            }
        }
        (2, _) | (_, 2) => "edge",
        _ => "corner",
    };
    pointing_at(kind, board, vec![tap])
}

fn pointing_at(kind: &'static str, board: &Board, moves: Vec<Cell>) -> Tip<Cell> {
    Tip::new(kind, covered(board, &moves), moves)
}

/// The cells of these taps' crosses, in reading order.
fn covered(board: &Board, taps: &[Cell]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = taps.iter().flat_map(|&tap| board.cross(tap)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
