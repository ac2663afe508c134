//! The curve of the Shapes pack, and the cost of a hint on boards with holes.

use rand::RngExt;

use super::hint_ms;
use crate::basics::game::Pack;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::flip::board::{Board, HOLE, LONGEST_SIDE_WITH_HOLES};
use crate::games::flip::solve::holed::largest_group;
use crate::puzzle::Puzzle;
use crate::tools::mean;

const CLIMBS: usize = 40;
const STEPS_OF_A_CLIMB: usize = 20_000;

pub fn run() -> Result<(), String> {
    println!("| Pack | Levels | Mean cells | Mean par | Mean blind steps | Slowest hint |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (pack, chapters, length) in [(Pack::Shapes, 3, 10), (Pack::Puzzles, 4, 15)] {
        for first in (0..chapters).map(|chapter| 1 + chapter * length) {
            let boards: Vec<Board> =
                (first..first + length).map(|level| Board::level(pack, level).board).collect();
            let walks = boards.iter().map(follow_advice).collect::<Result<Vec<_>, _>>()?;
            let cells = mean(&boards.iter().map(|board| board.tiles().count() as f64).collect::<Vec<_>>());
            let [par, blind] =
                [0, 1].map(|at| mean(&walks.iter().map(|walk| walk[at] as f64).collect::<Vec<_>>()));
            let (last, ms) = (first + length - 1, boards.iter().map(hint_ms).fold(0.0, f64::max));
            println!("| {pack:?} | {first} to {last} | {cells:.0} | {par:.1} | {blind:.1} | {ms:.3} ms |");
        }
    }
    let board = hardest_holes();
    println!(
        "\nThe hardest holes found tie {} patterns together: {:.3} ms a hint.",
        largest_group(&board),
        hint_ms(&board)
    );
    Ok(())
}

/// A board's par, and the steps of its advice that name no shape which shows in full.
fn follow_advice(deal: &Board) -> Result<[usize; 2], String> {
    let par = deal.solution().ok_or_else(|| format!("{} cannot be won", deal.code()))?.moves.len();
    let (mut board, mut played, mut blind) = (deal.clone(), Vec::new(), 0);
    while let Some(tip) = board.advise(&played) {
        blind += usize::from(matches!(tip.kind, "region" | "buried" | "chase" | "top" | "topRest"));
        board = board.after(tip.moves.iter().copied());
        played.extend(tip.moves);
    }
    Ok([par, blind])
}

/// Climbs from random holes towards those that leave the solver most choices.
fn hardest_holes() -> Board {
    let (size, mut rng) = (Size::new(LONGEST_SIDE_WITH_HOLES, LONGEST_SIDE_WITH_HOLES), seeded(3));
    let mut best = (0, Board::all_blue(size));
    for _ in 0..CLIMBS {
        let mut reached = (0, vec![1; size.cells()]);
        for _ in 0..STEPS_OF_A_CLIMB {
            let mut values = reached.1.clone();
            for _ in 0..3 {
                values[rng.random_range(0..size.cells())] = if rng.random_ratio(1, 3) { HOLE } else { 1 };
            }
            let board = Board::of_cells(size, &values);
            let patterns = largest_group(&board);
            if patterns >= reached.0 {
                reached = (patterns, values);
            }
            if patterns > best.0 && board.has_holes() {
                best = (patterns, board);
            }
        }
    }
    best.1
}
