//! Exact shortest solutions on a board with holes. A chase cannot cross a hole, so this eliminates over all the cells.

use crate::basics::grid::Cell;
use crate::games::flip::board::{Board, CellSet, has, set_of};

/// Some taps, and the cells that they turn over.
#[derive(Clone, Copy)]
struct Effect {
    taps: CellSet,
    turns: CellSet,
}

impl Effect {
    /// Adds effects of `basis` until this turns the first cell of none of them.
    fn reduce(self, basis: &[Self]) -> Self {
        basis.iter().fold(self, |sum, other| match sum.turns >> other.turns.trailing_zeros() & 1 {
            0 => sum,
            _ => Self { taps: sum.taps ^ other.taps, turns: sum.turns ^ other.turns },
        })
    }
}

/// The fewest taps that turn `board` blue, in reading order, or `None` if no taps do. Ties are broken so that,
/// after some of its taps, the answer is the rest of them.
pub fn shortest_solution(board: &Board) -> Option<Vec<Cell>> {
    let (basis, quiet) = eliminate(board);
    let orange = set_of(board.tiles().filter(|&cell| has(&board.orange, board.size, cell)));
    let Effect { taps, turns: 0 } = Effect { taps: 0, turns: orange }.reduce(&basis) else { return None };
    let taps = overlapping_groups(quiet).iter().fold(taps, |taps, group| lightest(taps, group));
    Some(board.tiles().filter(|cell| taps >> cell & 1 == 1).collect())
}

/// Gaussian elimination. Gives independent effects, and independent quiet patterns.
fn eliminate(board: &Board) -> (Vec<Effect>, Vec<CellSet>) {
    let (mut basis, mut quiet) = (Vec::new(), Vec::new());
    for cell in board.tiles() {
        match (Effect { taps: 1 << cell, turns: set_of(board.cross(cell)) }).reduce(&basis) {
            Effect { taps, turns: 0 } => quiet.push(taps),
            effect => basis.push(effect),
        }
    }
    (basis, quiet)
}

/// Patterns that share no cell can be chosen apart. Otherwise a board of twenty islands would have a million choices.
fn overlapping_groups(quiet: Vec<CellSet>) -> Vec<Vec<CellSet>> {
    quiet.into_iter().fold(Vec::new(), |groups, pattern| {
        let (touched, mut apart): (Vec<Vec<CellSet>>, _) =
            groups.into_iter().partition(|group| group.iter().any(|other| other & pattern != 0));
        apart.push([touched.concat(), vec![pattern]].concat());
        apart
    })
}

/// The fewest taps among `taps` plus any of the `quiet` patterns.
fn lightest(taps: CellSet, quiet: &[CellSet]) -> CellSet {
    // In Gray-code order, each choice is the one before and a single pattern.
    let others = (1..1_u64 << quiet.len()).scan(taps, |taps, step| {
        *taps ^= quiet[step.trailing_zeros() as usize];
        Some(*taps)
    });
    others.fold(taps, |best, taps| std::cmp::min_by_key(best, taps, |&taps| (taps.count_ones(), taps)))
}

/// The most quiet patterns that have to be chosen together, which sets the cost of a solution.
#[cfg(feature = "bench")]
pub fn largest_group(board: &Board) -> usize {
    overlapping_groups(eliminate(board).1).iter().map(Vec::len).max().unwrap_or(0)
}
