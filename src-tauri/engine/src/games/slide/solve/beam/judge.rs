//! Guesses how far a position is from solved, so that the beam can rank its positions. Lower is better.
//!
//! Every term is a table, and a step is judged by the few entries that it changes.

use super::terms::{Offset, Term, Terms, Weights};
use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::{MOST_CELLS, Piece, distance, home, owner};

type Pieces = [Piece; MOST_CELLS];

/// Up, left, right and down.
const SIDES: [Offset; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// The first piece that is not home, as its turn in `Judge::order`, and the cell that it is in.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    turn: u8,
    cell: u8,
}

/// A piece's step into the gap.
pub struct Step {
    pub from: u8,
    to: u8,
    /// The cells on each side of the piece, before and after. The gap stands in where there is no piece.
    around: [[u8; 4]; 2],
    /// The row or column that the piece leaves, and the one that it enters.
    lines: [Line; 2],
}

#[derive(Clone, Copy)]
struct Line {
    cells: u64,
    first: u8,
    stride: u8,
    length: u8,
    conflict: i32,
}

pub struct Judge {
    terms: Terms,
    /// By the gap's cell.
    steps: Vec<Vec<Step>>,
    /// By piece and cell.
    places: Vec<[i16; MOST_CELLS]>,
    /// By piece, side, and the piece on that side.
    pairs: Vec<[[i16; MOST_CELLS]; 4]>,
    distances: Vec<[u8; MOST_CELLS]>,
    /// The homes, from the top and the left inward.
    order: Vec<Cell>,
    /// The inverse of `order`.
    turns: [u8; MOST_CELLS],
}

impl Judge {
    pub fn new(size: Size, weights: &Weights) -> Self {
        let terms = Terms { size, weights: *weights };
        let pieces = || 0..size.cells() as Piece;
        let mut order: Vec<Cell> = (0..size.cells() - 1).collect();
        // The longer side is peeled first, so that what is left stays square.
        order.sort_by_key(|&cell| {
            let (col, row) = size.place(cell);
            std::cmp::Reverse((2 * (size.rows - row) + 1).max(2 * (size.cols - col)))
        });
        let mut turns = [0; MOST_CELLS];
        (0..).zip(&order).for_each(|(turn, &cell)| turns[cell] = turn);
        Self {
            terms,
            steps: (0..size.cells())
                .map(|to| size.neighbours(to).map(|from| Step::new(&terms, from, to)).collect())
                .collect(),
            places: pieces()
                .map(|piece| std::array::from_fn(|cell| terms.place(piece, cell) as i16))
                .collect(),
            pairs: pieces()
                .map(|piece| {
                    SIDES.map(|side| {
                        std::array::from_fn(|other| terms.pair(piece, side, other as Piece) as i16)
                    })
                })
                .collect(),
            distances: (0..size.cells())
                .map(|from| std::array::from_fn(|to| distance(size, from, to) as u8))
                .collect(),
            order,
            turns,
        }
    }

    /// The steps into the gap, but for the one that would take it back to where it was.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would often be mispredicted")]
    pub fn steps(&self, gap: u8, before: u8) -> impl Iterator<Item = &Step> {
        // They are sorted by cell, so one can be skipped without a branch.
        let (steps, skips) = (&self.steps[usize::from(gap)], before != gap);
        (0..steps.len() - usize::from(skips))
            .map(move |at| &steps[at + usize::from(skips & (steps[at].from >= before))])
    }

    /// What a step adds to the terms for pieces and for pairs of them.
    #[inline]
    pub fn change(&self, pieces: &Pieces, step: &Step) -> i32 {
        let piece = pieces[index(step.from)];
        let (places, pairs) = (&self.places[usize::from(piece)], &self.pairs[usize::from(piece)]);
        let cost = |cell: u8, around: &[u8; 4], line: &Line| {
            let sides: i16 = (0..4).map(|side| pairs[side][index(pieces[index(around[side])])]).sum();
            i32::from(places[index(cell)] + sides) + line.conflicts(pieces, piece, cell)
        };
        cost(step.to, &step.around[1], &step.lines[1]) - cost(step.from, &step.around[0], &step.lines[0])
    }

    /// The focus, given that the pieces before `turn` are home.
    pub fn focus(&self, pieces: &Pieces, turn: usize) -> Focus {
        let turn = turn + self.order[turn..].iter().take_while(|&&cell| pieces[cell] == owner(cell)).count();
        let cell =
            self.order.get(turn).and_then(|&home| pieces.iter().position(|&piece| piece == owner(home)));
        Focus { turn: turn as u8, cell: cell.unwrap_or(0) as u8 }
    }

    #[inline]
    pub fn focus_after(&self, pieces: &Pieces, focus: Focus, step: &Step) -> Focus {
        let home = home(pieces[index(step.from)]);
        let turn = self.turns[home];
        if turn > focus.turn {
            focus
        } else if home == usize::from(step.to) {
            self.focus(pieces, usize::from(turn) + 1)
        } else {
            Focus { turn, cell: step.to }
        }
    }

    pub fn is_solved(&self, focus: Focus) -> bool {
        usize::from(focus.turn) == self.order.len()
    }

    /// The terms for the focus after a step. They keep the gap at work where it is needed next.
    #[inline]
    pub fn detour(&self, focus: Focus, step: &Step) -> i32 {
        let from_gap = &self.distances[usize::from(step.from)];
        self.terms.cost(Term::GapToHome, from_gap[self.order[usize::from(focus.turn)]])
            + self.terms.cost(Term::GapToPiece, from_gap[index(focus.cell)])
            + self.terms.cost(Term::Progress, focus.turn)
    }
}

impl Step {
    fn new(terms: &Terms, from: Cell, to: Cell) -> Self {
        let beside = |cell: Cell, side: Offset| {
            terms.size.neighbours(cell).find(|&other| other != from && terms.offset(cell, other) == side)
        };
        Self {
            from: from as u8,
            to: to as u8,
            around: [from, to].map(|cell| SIDES.map(|side| beside(cell, side).unwrap_or(to) as u8)),
            lines: [from, to].map(|cell| Line::new(terms, cell, from.abs_diff(to) > 1)),
        }
    }
}

/// A cell or a piece as an index that is always in range, so that the compiler drops the bounds check.
fn index(value: u8) -> usize {
    usize::from(value) % MOST_CELLS
}

impl Line {
    fn new(terms: &Terms, cell: Cell, is_row: bool) -> Self {
        let (Size { cols, rows }, (col, row)) = (terms.size, terms.size.place(cell));
        let (first, stride, length) = if is_row { (row * cols, 1, cols) } else { (col, cols, rows) };
        Self {
            cells: (0..length).map(|at| 1 << (first + at * stride)).sum(),
            first: first as u8,
            stride: stride as u8,
            length: length as u8,
            conflict: terms.cost(Term::Conflict, 1) + terms.cost(Term::EdgeConflict, first == 0),
        }
    }

    /// The cost of the pieces that `piece`, in `cell` of this line, would have to pass.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would often be mispredicted")]
    fn conflicts(&self, pieces: &Pieces, piece: Piece, cell: u8) -> i32 {
        // Shifted by one, the line's cells are the pieces that belong in it. The gap is never among them.
        let belongs = |piece: Piece| self.cells << 1 >> piece & 1 == 1;
        if !belongs(piece) {
            return 0;
        }
        let cells = (0..self.length).map(|at| self.first + at * self.stride);
        let is_reversed = |&at: &u8| {
            let other = pieces[index(at)];
            belongs(other) & (at != cell) & ((at < cell) != (other < piece))
        };
        self.conflict * cells.filter(is_reversed).count() as i32
    }
}
