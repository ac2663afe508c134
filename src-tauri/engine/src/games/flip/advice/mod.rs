//! The next step of the method that Flip teaches: read the crosses on a board that a few taps win, and
//! chase on any other. A board with holes is always read. This file chooses the way.

mod chasing;
mod holed;
mod shapes;
#[cfg(test)]
mod tests;

use self::chasing::Chase;
use super::board::{Board, cells, count};
use super::solve::{Solutions, leftovers};
use crate::basics::grid::{Cell, Size};
use crate::puzzle::Tip;

pub const KINDS: &[&str] = &[
    "chase", "top", "topRest", "cross", "edge", "corner", "overlap", "buried", "cut", "stub", "lone",
    "region",
];

/// How many taps a player who is reading may lose to slips, and still be told to read on.
const SLIPS: usize = 3;

/// `played` led from the deal to `board`. There is no tip for a board that is won, or that cannot be.
pub fn advise(board: &Board, played: &[Cell]) -> Option<Tip<Cell>> {
    if board.has_holes() {
        return holed::tip(board, played.last().copied());
    }
    // One row has nothing to chase into.
    if board.size.rows == 1 {
        return shapes::tip(
            board,
            &cells(&Solutions::of(board)?.shortest(), board.size),
            played.last().copied(),
        );
    }
    let chase = Chase::new(board, played);
    match taps_to_read(board, played, &chase) {
        Some(taps) => shapes::tip(board, &taps, played.last().copied()),
        None => chase.tip(board, played.len()),
    }
}

/// What is left of the step `earlier`, or `None` once it is over.
pub fn follow_up(board: &Board, earlier: &Tip<Cell>, played: &[Cell]) -> Option<Tip<Cell>> {
    match earlier.kind {
        "region" => holed::rest_of_region(board, &earlier.cells),
        _ => advise(board, played).filter(|now| is_same_step(earlier, now)),
    }
}

/// Whether `now` is what is left of `earlier`. A step in one row lasts until that row is right, even after a slip.
fn is_same_step(earlier: &Tip<Cell>, now: &Tip<Cell>) -> bool {
    match (earlier.kind, now.kind) {
        ("chase", _) => now.continues(earlier),
        ("top" | "topRest", kind) => matches!(kind, "top" | "topRest"),
        (_, "region") => false,
        _ => now.moves.iter().all(|tap| earlier.moves.contains(tap)),
    }
}

/// The taps that a player makes who follows the advice from this deal, whose par is given.
pub fn method_length(deal: &Board, par: usize) -> usize {
    if deal.has_holes() || deal.size.rows == 1 || is_dealt_for_reading(deal, par) {
        par
    } else {
        chasing::length(deal)
    }
}

/// The most taps whose crosses can be told apart by eye. A larger board has room for more.
fn few(size: Size) -> usize {
    let cells = size.cells();
    (cells / 8).clamp(6, 30).min(cells / 3)
}

/// A board that is all orange shows no shapes, however few taps win it.
fn is_dealt_for_reading(deal: &Board, par: usize) -> bool {
    par <= few(deal.size) && count(&deal.orange) < deal.size.cells()
}

/// The shortest solution, if it is to be read rather than chased.
fn taps_to_read(board: &Board, played: &[Cell], chase: &Chase) -> Option<Vec<Cell>> {
    let size = board.size;
    // A tap turns five cells at most, which settles most boards without the solver.
    if count(&board.orange) > 5 * (few(size) + SLIPS) {
        return None;
    }
    let mut solutions = Solutions::of(board)?;
    let deal = board.clone().after(played.iter().copied());
    let began_reading = is_dealt_for_reading(&deal, count(&solutions.clone().after(played).shortest()));
    let is_readable = |taps: &[Cell], moves: usize| match moves {
        0 => began_reading,
        _ => taps.len() <= few(size) + if began_reading { SLIPS } else { 0 },
    };
    let taps = cells(&solutions.shortest(), size);
    if !is_readable(&taps, played.len()) {
        return None;
    }

    // Every chase ends in a few taps, and a player who is in one is left to finish it. So go back through
    // the latest moves, while they fit a chase, for one that reading does not explain.
    let mut before = board.clone();
    for (moves, &tap) in played.iter().enumerate().rev() {
        (before, solutions) = (before.after([tap]), solutions.after(&[tap]));
        if !chase.tip(&before, moves).is_some_and(|tip| tip.moves.contains(&tap)) {
            break;
        }
        let shortest = cells(&solutions.shortest(), size);
        if !is_readable(&shortest, moves) || !shortest.contains(&tap) && leftovers(&before) == 0 {
            return None;
        }
    }
    Some(taps)
}
