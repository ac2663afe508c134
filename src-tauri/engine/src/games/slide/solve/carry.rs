//! The shortest way to carry one or two pieces somewhere, heedless of the other loose pieces.

use std::collections::VecDeque;

use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, GAP, Piece};

/// The cells of the gap and of the two pieces.
pub type Places = [Cell; 3];

/// What a search makes of the places that it has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Goal,
    OnTheWay,
    /// No way may lead through here.
    Barred,
}

impl Stop {
    pub fn goal_if(reached: bool) -> Self {
        if reached { Self::Goal } else { Self::OnTheWay }
    }
}

pub fn places(board: &Board, pieces: [Piece; 2]) -> Places {
    [GAP, pieces[0], pieces[1]].map(|piece| board.cell_of(piece))
}

/// The steps to the nearest goal, in which the gap enters no `locked` cell. To carry one piece, name it twice.
///
/// Of equally short ways it takes the one that sorts first, so the answer from part of the way along is the
/// rest of the same way.
pub fn carry(
    board: &Board,
    pieces: [Piece; 2],
    locked: impl Fn(Cell) -> bool,
    judge: impl Fn(Places) -> Stop,
) -> Option<Vec<Cell>> {
    let (size, start) = (board.size, places(board, pieces));
    let index = |places: Places| places.iter().fold(0, |index, cell| index * size.cells() + cell);
    let slid = |[gap, one, other]: Places, from: Cell| {
        [from, if one == from { gap } else { one }, if other == from { gap } else { other }]
    };

    let mut gap_before = vec![None; size.cells().pow(3)];
    let mut queue = VecDeque::from([start]);
    let mut at = loop {
        let at = queue.pop_front()?;
        match judge(at) {
            Stop::Goal => break at,
            Stop::Barred => continue,
            Stop::OnTheWay => {}
        }
        for next in size.neighbours(at[0]).filter(|&cell| !locked(cell)).map(|cell| slid(at, cell)) {
            if gap_before[index(next)].is_none() && next != start {
                gap_before[index(next)] = Some(at[0] as u8);
                queue.push_back(next);
            }
        }
    };

    let mut steps = Vec::new();
    while let Some(before) = gap_before[index(at)] {
        steps.push(at[0]);
        at = slid(at, before.into());
    }
    steps.reverse();
    Some(steps)
}
