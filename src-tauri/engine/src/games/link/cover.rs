//! Lids and ice, which keep a tile from being linked until another link takes them off.

use rand::seq::SliceRandom;

use super::board::{Board, Pair};
use super::line::between;
use crate::basics::grid::Cell;
use crate::basics::random::Rng;

/// What is over a tile. Its number is the same in views and in codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    None = 0,
    /// Hides its tile, and lifts when a tile beside it is linked.
    Lid = 1,
    /// Shows its tile, and thaws when a link's line runs through a cell beside it.
    Ice = 2,
}

impl Cover {
    pub fn from_digit(digit: char) -> Option<Self> {
        [Self::None, Self::Lid, Self::Ice].get(digit.to_digit(10)? as usize).copied()
    }
}

/// How many covers a deal puts on tiles of its own choosing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scatter {
    pub lids: usize,
    pub ice: usize,
}

impl Scatter {
    /// Covers bare tiles at random. It draws no random number if it has nothing to put.
    pub fn over(self, mut board: Board, rng: &mut Rng) -> Board {
        if self != Self::default() {
            let mut bare: Vec<Cell> = board.tiles().filter(|&cell| board.is_free(cell)).collect();
            bare.shuffle(rng);
            let covers =
                std::iter::repeat_n(Cover::Lid, self.lids).chain(std::iter::repeat_n(Cover::Ice, self.ice));
            bare.into_iter().zip(covers).for_each(|(cell, cover)| board.set_cover(cell, cover));
        }
        board
    }
}

/// The cells whose covers a legal link takes off, before any drift. One may be named more than once.
pub fn opened_by(board: &Board, pair: Pair) -> Vec<Cell> {
    let (size, [a, b]) = (board.size, pair.cells());
    let beside_ends = size.neighbours(a).chain(size.neighbours(b));
    let mut opened: Vec<Cell> = beside_ends.filter(|&cell| board.cover(cell) != Cover::None).collect();
    if let Some(path) = board.has(Cover::Ice).then(|| board.obstacles().shortest_corners(a, b)).flatten() {
        for [x, y] in path.windows(2).flat_map(|ends| between(ends[0], ends[1])) {
            let beside = [[x, y - 1], [x - 1, y], [x + 1, y], [x, y + 1]];
            let cells = beside.into_iter().filter_map(|point| board.cell_at(point));
            opened.extend(cells.filter(|&cell| board.cover(cell) == Cover::Ice));
        }
    }
    opened
}
