//! Finds a shortest solution by iterative deepening (IDA*), and holds the plain search that needs no tables.
//!
//! Of all the shortest solutions, every search gives the one whose cells sort first.

use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, MOST_CELLS, distance, home, owner};

pub struct Searched {
    /// `None` if the nodes ran out.
    pub steps: Option<Vec<Cell>>,
    /// No solution is shorter than this.
    pub at_least: usize,
    /// The positions whose bound was looked at.
    #[cfg_attr(not(feature = "bench"), allow(dead_code))]
    pub nodes: u64,
}

/// What one search has spent and found.
pub struct Tally {
    pub nodes: u64,
    most_nodes: u64,
    /// The solution, last step first.
    pub steps: Vec<Cell>,
}

impl Tally {
    pub fn is_spent(&self) -> bool {
        self.nodes >= self.most_nodes
    }
}

/// Raises a limit on moves until `wins` finds a solution that long. The first limit is a lower bound with the
/// true length's parity.
pub fn deepen(
    mut at_least: usize,
    most_nodes: u64,
    mut wins: impl FnMut(usize, &mut Tally) -> bool,
) -> Searched {
    let mut tally = Tally { nodes: 0, most_nodes, steps: Vec::new() };
    while !wins(at_least, &mut tally) {
        if tally.is_spent() {
            return Searched { steps: None, at_least, nodes: tally.nodes };
        }
        at_least += 2;
    }
    tally.steps.reverse();
    Searched { steps: Some(tally.steps), at_least, nodes: tally.nodes }
}

/// The search with the plain bound, which needs no preparing: every piece must travel its own distance.
pub struct Manhattan {
    /// By piece and cell.
    distances: [[u8; MOST_CELLS]; MOST_CELLS],
    neighbours: Vec<Vec<Cell>>,
}

impl Manhattan {
    pub fn search(board: &Board, most_nodes: u64) -> Searched {
        let size = board.size;
        let mut distances = [[0; MOST_CELLS]; MOST_CELLS];
        for piece in (0..size.cells() - 1).map(owner) {
            distances[usize::from(piece)] =
                std::array::from_fn(|cell| distance(size, cell, home(piece)) as u8);
        }
        let neighbours = (0..size.cells()).map(|cell| size.neighbours(cell).collect()).collect();
        let (search, sum) = (Self { distances, neighbours }, board.manhattan());
        deepen(sum, most_nodes, |moves, tally| search.wins(&mut board.clone(), board.gap, sum, moves, tally))
    }

    /// Whether `moves` win a board whose distances add up to `sum`, without stepping `back`.
    fn wins(&self, board: &mut Board, back: Cell, sum: usize, moves: usize, tally: &mut Tally) -> bool {
        if moves == 0 || tally.is_spent() {
            return moves == 0;
        }
        let gap = board.gap;
        for &cell in self.neighbours[gap].iter().filter(|&&cell| cell != back) {
            tally.nodes += 1;
            let distances = &self.distances[usize::from(board.at(cell))];
            let sum = sum + usize::from(distances[gap]) - usize::from(distances[cell]);
            if sum >= moves {
                continue;
            }
            board.step(cell);
            if self.wins(board, gap, sum, moves - 1, tally) {
                tally.steps.push(cell);
                return true;
            }
            board.step(gap);
        }
        false
    }
}
