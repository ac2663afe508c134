//! A position of Slide, and how its pieces move.

use crate::basics::grid::{Cell, Size};

/// Pieces are numbered from 1, in the order of their homes.
pub type Piece = u8;

pub const GAP: Piece = 0;
pub const LONGEST_SIDE: usize = 8;
pub const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;

/// The cell in which a piece belongs.
pub const fn home(piece: Piece) -> Cell {
    piece as Cell - 1
}

/// The piece that belongs in a cell other than the last.
pub const fn owner(cell: Cell) -> Piece {
    cell as Piece + 1
}

/// The steps between two cells.
pub fn distance(size: Size, from: Cell, to: Cell) -> usize {
    let (from, to) = (size.place(from), size.place(to));
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

/// Where a cell lands when the board is reflected in its main diagonal.
pub const fn reflect(size: Size, cell: Cell) -> Cell {
    let (col, row) = size.place(cell);
    col * size.rows + row
}

/// A solvable position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub gap: Cell,
    pieces: [Piece; MOST_CELLS],
}

impl Board {
    pub fn solved(size: Size) -> Self {
        let gap = size.cells() - 1;
        Self { size, gap, pieces: std::array::from_fn(|cell| if cell < gap { owner(cell) } else { GAP }) }
    }

    /// The board with these cells, which hold the gap and every piece once, if it can be solved.
    ///
    /// A step swaps two cells and takes the gap one cell nearer to its corner or further from it. So
    /// the order's parity and that distance's change together, and in the solved board both are even.
    pub fn new(size: Size, cells: &[Piece]) -> Option<Self> {
        let gap = cells.iter().position(|&piece| piece == GAP)?;
        let rank = |cell: Cell| cells[cell].wrapping_sub(1);
        let reversed: usize =
            (0..cells.len()).map(|cell| (0..cell).filter(|&before| rank(before) > rank(cell)).count()).sum();
        let mut pieces = [GAP; MOST_CELLS];
        pieces[..cells.len()].copy_from_slice(cells);
        (reversed + distance(size, gap, cells.len() - 1)).is_multiple_of(2).then_some(Self {
            size,
            gap,
            pieces,
        })
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.size.cells()]
    }

    pub fn at(&self, cell: Cell) -> Piece {
        self.pieces[cell]
    }

    /// Each piece, with the cell that it is in.
    pub fn placed(&self) -> impl Iterator<Item = (Piece, Cell)> {
        self.pieces().iter().copied().zip(0..).filter(|&(piece, _)| piece != GAP)
    }

    pub fn cell_of(&self, piece: Piece) -> Cell {
        self.pieces().iter().position(|&other| other == piece).expect("a board has all of its pieces")
    }

    pub fn misplaced(&self) -> usize {
        self.placed().filter(|&(piece, cell)| home(piece) != cell).count()
    }

    /// The sum of the pieces' distances from home. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        self.placed().map(|(piece, cell)| distance(self.size, cell, home(piece))).sum()
    }

    /// The cells whose pieces a tap on `cell` slides, from the gap outward. They are its single steps.
    pub fn run(&self, cell: Cell) -> Vec<Cell> {
        let (tapped, gap) = (self.size.place(cell), self.size.place(self.gap));
        if cell >= self.size.cells() || (tapped.0 != gap.0 && tapped.1 != gap.1) {
            return Vec::new();
        }
        let stride = if tapped.1 == gap.1 { 1 } else { self.size.cols };
        let along =
            |steps| if cell > self.gap { self.gap + steps * stride } else { self.gap - steps * stride };
        (1..=distance(self.size, cell, self.gap)).map(along).collect()
    }

    /// Slides the piece in `cell`, which is next to the gap.
    pub fn step(&mut self, cell: Cell) {
        self.pieces.swap(self.gap, cell);
        self.gap = cell;
    }

    pub fn after(&self, steps: &[Cell]) -> Self {
        let mut board = self.clone();
        for &cell in steps {
            board.step(cell);
        }
        board
    }

    /// The same puzzle with its rows as columns.
    pub fn reflected(&self) -> Self {
        let mut pieces = [GAP; MOST_CELLS];
        for (piece, cell) in self.placed() {
            pieces[reflect(self.size, cell)] = owner(reflect(self.size, home(piece)));
        }
        Self { size: Size::new(self.size.rows, self.size.cols), gap: reflect(self.size, self.gap), pieces }
    }
}
