//! Finds a shortest solution by iterative deepening (IDA*), given a lower bound on the moves left.

use super::routes::{Route, Routes};
use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::{Board, MOST_CELLS, Piece, distance, home, owner};

/// A lower bound that is kept up step by step. It is 0 only when solved, and has the true length's parity.
pub trait Bound {
    type State: Copy;

    /// What must be remembered of a board, and its bound.
    fn start(&self, board: &Board) -> (Self::State, usize);
    /// The state after `piece` slides, unless more than `most` moves would be left.
    fn step(
        &self,
        state: &Self::State,
        piece: Piece,
        from: Cell,
        to: Cell,
        most: usize,
    ) -> Option<Self::State>;
}

pub struct Searched {
    /// `None` if the nodes ran out.
    pub steps: Option<Vec<Cell>>,
    /// No solution is shorter than this.
    pub at_least: usize,
    /// The positions whose bound was looked at.
    #[cfg_attr(not(feature = "bench"), allow(dead_code))]
    pub nodes: u64,
}

pub fn search(board: &Board, bound: &impl Bound, routes: &Routes, most_nodes: u64) -> Searched {
    let (state, mut at_least) = bound.start(board);
    let mut search = Search { board: board.clone(), bound, routes, nodes: 0, most_nodes, steps: Vec::new() };
    while !search.wins(&state, Routes::start(board.gap), at_least) {
        if search.nodes >= most_nodes {
            return Searched { steps: None, at_least, nodes: search.nodes };
        }
        at_least += 2;
    }
    search.steps.reverse();
    Searched { steps: Some(search.steps), at_least, nodes: search.nodes }
}

struct Search<'a, B> {
    board: Board,
    bound: &'a B,
    routes: &'a Routes,
    nodes: u64,
    most_nodes: u64,
    /// The solution, last step first.
    steps: Vec<Cell>,
}

impl<B: Bound> Search<'_, B> {
    fn wins(&mut self, state: &B::State, route: Route, moves: usize) -> bool {
        if moves == 0 || self.nodes >= self.most_nodes {
            return moves == 0;
        }
        let gap = self.board.gap;
        for (cell, route) in self.routes.onward(route) {
            self.nodes += 1;
            let Some(next) = self.bound.step(state, self.board.at(cell), cell, gap, moves - 1) else {
                continue;
            };
            self.board.step(cell);
            if self.wins(&next, route, moves - 1) {
                self.steps.push(cell);
                return true;
            }
            self.board.step(gap);
        }
        false
    }
}

/// The plain bound, which needs no preparing: every piece must travel its own distance.
pub struct Manhattan {
    /// By piece and cell.
    distances: [[u8; MOST_CELLS]; MOST_CELLS],
}

impl Manhattan {
    pub fn search(board: &Board, most_nodes: u64) -> Searched {
        search(board, &Self::new(board.size), &Routes::new(board.size, 2), most_nodes)
    }

    fn new(size: Size) -> Self {
        let mut distances = [[0; MOST_CELLS]; MOST_CELLS];
        for piece in (0..size.cells() - 1).map(owner) {
            distances[usize::from(piece)] =
                std::array::from_fn(|cell| distance(size, cell, home(piece)) as u8);
        }
        Self { distances }
    }
}

impl Bound for Manhattan {
    type State = usize;

    fn start(&self, board: &Board) -> (usize, usize) {
        (board.manhattan(), board.manhattan())
    }

    fn step(&self, sum: &usize, piece: Piece, from: Cell, to: Cell, most: usize) -> Option<usize> {
        let distances = &self.distances[usize::from(piece)];
        Some(sum + usize::from(distances[to]) - usize::from(distances[from])).filter(|&sum| sum <= most)
    }
}
