//! Shuffles, dailies, and the picture and targets that go with a board.

use std::ops::Range;

use rand::seq::{IteratorRandom, SliceRandom};

use super::board::Board;
use super::method;
use super::pictures::{self, PICTURES};
use super::solve::tidy;
use crate::basics::date::Date;
use crate::basics::grid::Size;
use crate::basics::random::Rng;
use crate::puzzle::{Deal, Goal, Par, Solution};

pub const CLASSIC: Size = Size::new(4, 4);

/// The tidy solver's moves on each weekday's board. At 1.5 s a move, they take two to four minutes.
pub const DAILY_MOVES: [Range<usize>; 7] =
    [80..90, 90..100, 100..110, 110..120, 120..130, 130..140, 140..160];

/// Below this par a person can see a way through, and needs no method.
const SHORT_PAR: u32 = 20;
/// Three stars allow this much more than the method takes.
const SLIP_PERCENT: u32 = 15;
/// The par of a board with at most this many cells takes a few milliseconds, tables and all.
const INSTANT_CELLS: usize = 9;

/// Any solvable position but the solved one, each as likely as the next.
pub fn shuffled(size: Size, rng: &mut Rng) -> Board {
    let mut pieces = Board::solved(size).pieces().to_vec();
    loop {
        pieces.shuffle(rng);
        if let Some(board) = Board::new(size, &pieces).filter(|board| board.misplaced() > 0) {
            return board;
        }
    }
}

pub fn daily(date: Date, rng: &mut Rng) -> Deal<Board> {
    let picture = pictures::of_day(date, PICTURES);
    loop {
        let board = shuffled(CLASSIC, rng);
        if DAILY_MOVES[date.weekday()].contains(&tidy::solve(&board).len()) {
            return Deal { picture: Some(picture), ..Deal::new(board, Goal::Moves(None)) };
        }
    }
}

/// A shuffle of one step for each piece. Every step takes a piece further from home, so no way back is shorter.
pub fn light(size: Size, rng: &mut Rng) -> Deal<Board> {
    let (mut board, mut moves) = (Board::solved(size), Vec::new());
    while moves.len() < size.cells() - 1 {
        let steps = size.neighbours(board.gap).map(|cell| board.after(&[cell]));
        if let Some(further) = steps.filter(|next| next.manhattan() > moves.len()).choose(rng) {
            moves.insert(0, board.gap);
            board = further;
        } else {
            (board, moves) = (Board::solved(size), Vec::new());
        }
    }
    let goal = Goal::Moves(Some(par(&board, moves.len() as u32, true)));
    Deal { goal, proof: Some(Solution { moves, optimal: true }), ..of(board) }
}

pub fn of(board: Board) -> Deal<Board> {
    let picture = Some(pictures::of_pieces(board.pieces()));
    let deal = if board.size.cells() <= INSTANT_CELLS {
        Deal::solved_now(board)
    } else {
        Deal::new(board, Goal::Moves(None))
    };
    Deal { picture, ..deal }
}

/// The targets of a board whose best known solution has `moves`.
pub fn par(board: &Board, moves: u32, optimal: bool) -> Par {
    let unaided = if moves < SHORT_PAR { moves * 3 / 2 } else { moves.max(tidy::solve(board).len() as u32) };
    let three_stars = unaided.max((method::length(board) * (100 + SLIP_PERCENT)).div_ceil(100));
    Par { moves, optimal, three_stars, two_stars: 2 * three_stars }
}
