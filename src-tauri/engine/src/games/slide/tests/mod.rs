mod album;
mod codes;
mod deals;
mod endless;
mod method;
mod play;
mod solvers;

use std::collections::{HashMap, VecDeque};

use super::board::Board;
use crate::basics::grid::Size;
use crate::puzzle::Puzzle;

fn board(code: &str) -> Board {
    Board::from_code(code).unwrap()
}

fn every_size() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|cols| (2..=8).map(move |rows| Size::new(cols, rows)))
}

/// The slow, obvious twin of the solvers: every position that moves can reach, with its distance from solved.
fn breadth_first(size: Size) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, moves)) = queue.pop_front() {
        for next in size.neighbours(board.gap).map(|cell| board.after(&[cell])) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, moves + 1));
                moves + 1
            });
        }
    }
    distances
}

/// Whether `steps` win, each by sliding one piece.
fn wins(board: &Board, steps: &[usize]) -> bool {
    let step =
        |board: Board, cell| board.play(cell).filter(|played| played.count == 1).map(|played| played.board);
    steps.iter().try_fold(board.clone(), step) == Some(Board::solved(board.size))
}
