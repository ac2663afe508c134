//! Why two tiles of one kind cannot be linked.

use serde::Serialize;
use ts_rs::TS;

use super::board::{Board, EMPTY, STONE};
use super::line::{between, length};
use crate::basics::grid::Cell;

/// The line of at most two turns that is nearest to being clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Blocked {
    /// Its ends and corners, as a link's are given.
    pub path: Vec<[i32; 2]>,
    /// The tiles and stones that are on it.
    pub by: Vec<Cell>,
}

/// What keeps two tiles apart, or `None` if they differ in kind. Stones never go, so a line with none is best.
pub fn blocked(board: &Board, from: Cell, to: Cell) -> Option<Blocked> {
    let (size, grid) = (board.size, board.grid());
    if grid[from] != grid[to] {
        return None;
    }
    let [a, b] = [from, to].map(|cell| size.place(cell)).map(|(x, y)| [x as i32, y as i32]);
    let through_column = (-1..=size.cols as i32).map(|x| vec![a, [x, a[1]], [x, b[1]], b]);
    let through_row = (-1..=size.rows as i32).map(|y| vec![a, [a[0], y], [b[0], y], b]);
    let cell_at = |point| board.cell_at(point);
    let lines = through_column.chain(through_row).map(|mut path| {
        path.dedup();
        let cells = path.windows(2).flat_map(|ends| between(ends[0], ends[1])).filter_map(cell_at);
        let by = cells.filter(|&cell| cell != to && grid[cell] != EMPTY).collect();
        Blocked { path, by }
    });
    let stones = |line: &Blocked| line.by.iter().filter(|&&cell| grid[cell] == STONE).count();
    lines.min_by_key(|line| (stones(line), line.by.len(), length(&line.path), line.path.len()))
}
