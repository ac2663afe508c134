//! What makes a position look far from solved, and how much each thing weighs.

use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::{GAP, Piece, home};

/// A difference of columns and of rows.
pub type Offset = (i32, i32);

pub type Weights = [i32; WEIGHTS.len()];

/// The weight of each `Term`, a line for each group of them. `scripts/bench slide tune` found them.
#[rustfmt::skip]
pub const WEIGHTS: [i32; 21] = [
    72, 107, 70, -107, -53,
    10, 31,
    763, 39,
    47, 66, 59, 21, 151, 40, -25, -28, -7,
    51, 45, -116,
];

#[derive(Clone, Copy)]
pub enum Term {
    // For each piece:
    Distance,
    SquaredDistance,
    /// It is in neither its own row nor its own column.
    Bent,
    Misplaced,
    MisplacedTopLeft,

    // A percentage on top of its distances, by where its home is:
    TopLeft,
    NearEdge,

    // For two pieces that are in their own row or column, the wrong way round:
    Conflict,
    EdgeConflict,

    // For two pieces side by side, by how their homes lie:
    Strangers,
    Turned,
    Reversed,
    /// For each cell that they must move apart.
    Parting,
    /// For each cell that they must move against each other.
    Crossing,
    SquaredCrossing,
    /// They must cross, and belong in the same line.
    HeadOn,
    /// For each cell that they must move past each other sideways.
    Shear,
    SquaredShear,

    // For the first piece that is not home:
    GapToHome,
    GapToPiece,
    /// For each piece that comes before it.
    Progress,
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub size: Size,
    pub weights: Weights,
}

impl Terms {
    pub fn cost(&self, term: Term, amount: impl Into<i32>) -> i32 {
        self.weights[term as usize] * amount.into()
    }

    pub fn offset(&self, from: Cell, to: Cell) -> Offset {
        let (from, to) = (self.size.place(from), self.size.place(to));
        (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
    }

    /// The cost of a piece in a cell.
    pub fn place(&self, piece: Piece, cell: Cell) -> i32 {
        if piece == GAP || cell == home(piece) {
            return 0;
        }
        let (x, y) = self.offset(cell, home(piece));
        let (col, row) = self.offset(0, home(piece));
        let span = (self.size.cols + self.size.rows - 2) as i32;
        let cost = self.cost(Term::Distance, x.abs() + y.abs())
            + self.cost(Term::SquaredDistance, x * x + y * y)
            + self.cost(Term::Bent, x != 0 && y != 0)
            + self.cost(Term::Misplaced, 1);
        let percent = 100
            + self.cost(Term::TopLeft, span - col - row) / span
            + self.cost(Term::NearEdge, i32::from(col == 0) + i32::from(row == 0));
        cost * percent / 100 + self.cost(Term::MisplacedTopLeft, span - 2 * (col + row)) / span
    }

    /// The cost of having `other` on one side of `piece`. It is the same seen from either of them.
    pub fn pair(&self, piece: Piece, side: Offset, other: Piece) -> i32 {
        if piece == GAP || other == GAP {
            return 0;
        }
        let (x, y) = self.offset(home(piece), home(other));
        let (along, across) = (x * side.0 + y * side.1, (x * side.1 + y * side.0).abs());
        let kind = match (along, across) {
            (1, 0) => return 0,
            (-1, 0) => Term::Reversed,
            (0, 1) => Term::Turned,
            _ => Term::Strangers,
        };
        let (parting, crossing) = ((along - 1).max(0), (1 - along).max(0));
        let linear = self.cost(Term::Parting, parting)
            + self.cost(Term::Crossing, crossing)
            + self.cost(Term::Shear, across);
        let squared =
            self.cost(Term::SquaredCrossing, crossing.pow(2)) + self.cost(Term::SquaredShear, across.pow(2));
        self.cost(kind, 1) + self.cost(Term::HeadOn, along < 0 && across == 0) + linear / 4 + squared / 16
    }
}
