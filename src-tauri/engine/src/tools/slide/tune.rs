//! Evolves the beam's weights, on boards that no figure is taken from.

use rand::RngExt;

use crate::basics::cancel::CancelToken;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::slide::board::Board;
use crate::games::slide::deal::shuffled;
use crate::games::slide::solve::beam::{self, WEIGHTS, Weights};
use crate::tools::mean;

const GENERATIONS: usize = 60;
const BROOD: usize = 32;
const PARENTS: usize = 10;
/// A narrow beam is quick, and ranks weights much as a wide one does.
const WIDTH: usize = 400;
const SIDES: [usize; 3] = [6, 8, 8];

/// Each generation scatters weights around the last, and averages those that do best on fresh boards.
pub fn run() {
    let mut rng = seeded(2);
    let mut centre = WEIGHTS;
    for generation in 0..GENERATIONS {
        let boards = SIDES.map(|side| shuffled(Size::new(side, side), &mut rng));
        let mut brood = Vec::new();
        for _ in 0..BROOD / 2 {
            let nudges =
                centre.map(|weight| 28 + weight.abs() / 5).map(|most| rng.random_range(-most..=most));
            for sign in [1, -1] {
                let weights: Weights = std::array::from_fn(|at| centre[at] + sign * nudges[at]);
                brood.push((mean(&boards.each_ref().map(|board| ratio(board, &weights))), weights));
            }
        }
        brood.sort_by(|one, other| one.0.total_cmp(&other.0));
        let average = |at| {
            mean(&brood[..PARENTS].iter().map(|(_, weights)| f64::from(weights[at])).collect::<Vec<_>>())
        };
        centre = std::array::from_fn(|at| average(at).round() as i32);
        println!("{generation}: median {:.3}, {centre:?}", brood[BROOD / 2].0);
    }
}

/// The length over the Manhattan distance. A failure counts as 2.
fn ratio(board: &Board, weights: &Weights) -> f64 {
    let steps = beam::search(board, 2 * board.manhattan(), WIDTH, weights, &CancelToken::NEVER);
    steps.map_or(2.0, |steps| steps.len() as f64 / board.manhattan() as f64)
}
