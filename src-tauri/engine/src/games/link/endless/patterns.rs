//! Lays stones, lids and ice in patterns about a board's centre, so that they keep its symmetry.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::plan::Plan;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::games::link::board::{Board, EMPTY, STONE};
use crate::games::link::cover::Cover;
use crate::games::link::drift::Drift;

/// How often a pattern is drawn before a board is left without one.
const DRAWS: usize = 24;

/// Whether a board has the symmetry of its drift: a half turn, or a mirror.
pub fn is_symmetric(board: &Board) -> bool {
    let (grid, cols) = (board.grid(), board.size.cols);
    match board.drift {
        Drift::ShearRows | Drift::ShearCols => grid.iter().eq(grid.iter().rev()),
        Drift::Left => grid.chunks(cols).eq(grid.chunks(cols).rev()),
        _ => grid.chunks(cols).all(|row| row.iter().eq(row.iter().rev())),
    }
}

/// Where a tile is.
#[derive(Clone, Copy)]
struct Place {
    /// How many columns and rows lie between it and the centre.
    x: usize,
    y: usize,
    /// 0 on the outline, 1 just inside it, and 2 further in.
    depth: usize,
}

impl Place {
    fn of(board: &Board, cell: Cell) -> Self {
        let (size, Size { cols, rows }) = (board.size, board.size);
        let is_inner = |cell| size.neighbours(cell).filter(|&next| board.grid()[next] != EMPTY).count() == 4;
        let depth = if is_inner(cell) { 1 + usize::from(size.neighbours(cell).all(is_inner)) } else { 0 };
        let from_centre = |at: usize, length: usize| (2 * at).abs_diff(length - 1) / 2;
        Self { x: from_centre(cell % cols, cols), y: from_centre(cell / cols, rows), depth }
    }
}

const COVER_PATTERNS: [fn(Place) -> bool; 13] = [
    // A lining, and a filling.
    |at| at.depth == 1,
    |at| at.depth == 2,
    // Chequers and dots.
    |at| at.depth > 0 && (at.x + at.y) % 2 == 0,
    |at| at.depth > 0 && at.x % 2 == 1 && at.y % 2 == 1,
    // Bands, a belt and ribs.
    |at| at.depth > 0 && at.y % 3 == 1,
    |at| at.depth > 0 && at.y == 0,
    |at| at.depth > 0 && at.x == 1,
    // Diamonds.
    |at| at.x + at.y <= 1,
    |at| at.x + at.y == 2,
    |at| at.x + at.y == 3,
    // A cross and a saltire.
    |at| at.depth > 0 && (at.x == 0 || at.y == 0),
    |at| at.x == at.y,
    // A trim on the two ends.
    |at| at.depth == 0 && at.y > at.x + 1,
];

/// Adds the planned covers, unless the shape has its own or is lopsided. Each sort is on 10% to 30% of the tiles.
pub fn covered(mut board: Board, plan: Plan, rng: &mut Rng) -> Board {
    if board.is_covered() || !is_symmetric(&board) {
        return board;
    }
    let most_percent = if plan.lids && plan.ice { 20 } else { 30 };
    for (cover, _) in [(Cover::Lid, plan.lids), (Cover::Ice, plan.ice)].into_iter().filter(|sort| sort.1) {
        let cells = (0..DRAWS).find_map(|_| {
            let pattern = COVER_PATTERNS.choose(rng)?;
            let cells: Vec<Cell> = board.tiles().filter(|&cell| pattern(Place::of(&board, cell))).collect();
            let fits = (10..=most_percent).contains(&(cells.len() * 100 / board.tile_count()));
            (fits && cells.iter().all(|&cell| board.is_free(cell))).then_some(cells)
        });
        cells.into_iter().flatten().for_each(|cell| board.set_cover(cell, cover));
    }
    board
}

/// A pebble, two bars, a corner, and two rows of stepping stones. Each is columns and rows away from the centre.
const STONE_MOTIFS: [&[(usize, usize)]; 6] = [
    &[(0, 0)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, 1)],
    &[(1, 0), (1, 1), (0, 1)],
    &[(0, 0), (0, 2)],
    &[(0, 2), (2, 0)],
];

/// Turns the tiles of a motif and of its mirror images into stones, which leave an even number of tiles.
pub fn with_stones(board: &Board, rng: &mut Rng) -> Option<Board> {
    let Size { cols, rows } = board.size;
    (0..DRAWS).find_map(|_| {
        let (x, y) = (rng.random_range(0..cols / 2), rng.random_range(0..rows / 2));
        let motif = STONE_MOTIFS.choose(rng)?;
        let in_motif = |at: Place| motif.iter().any(|&(across, down)| (at.x, at.y) == (x + across, y + down));
        let stones: Vec<Cell> =
            (0..board.size.cells()).filter(|&cell| in_motif(Place::of(board, cell))).collect();
        let mut stony = board.clone();
        for &cell in &stones {
            stony.set(cell, STONE);
        }
        let is_set_in = |&cell: &Cell| board.grid()[cell] != EMPTY && Place::of(board, cell).depth > 0;
        let is_fair =
            (1..=board.tile_count() / 8).contains(&stones.len()) && stony.tile_count().is_multiple_of(2);
        (is_fair && stones.iter().all(is_set_in) && stony.regions().len() == 1).then_some(stony)
    })
}
