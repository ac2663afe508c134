//! Finds a way to win: depth-first search with restarts, and a table of lost positions.
//!
//! Most boards can be won in many ways, but one early mistake can hide them all from a search that
//! backs up move by move. So each try is short and meets the tiles in a new order, while the table
//! keeps what the tries have proven.

use std::borrow::Cow;
use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::board::{Board, Kind, Pair};
use super::cover::Cover;
use super::drift::Drift;
use super::queue::Queue;
use super::scan::Scan;
use crate::basics::grid::Cell;
use crate::basics::random::seeded;
use crate::puzzle::{self, Solution};

/// The work that a search may do, in the units of [`Scan::effort`]. It bounds time and memory alike.
const EFFORT: usize = 6_000_000;
/// What a position counts for, besides its cells and its scan.
const NODE_EFFORT: usize = 30;
/// A board with covers may do less, since each of its positions takes longer: a link has covers to open.
const COVERED_EFFORT: usize = 1_200_000;
/// How many positions a try may prove lost before the next begins.
const SETBACKS: usize = 60;

type Verdict = puzzle::Verdict<Pair>;

/// The last board with a known proof, and the links that the player has made since.
pub struct Strayed<'a> {
    pub from: &'a Board,
    pub proof: Vec<Pair>,
    pub links: Vec<Pair>,
}

pub fn solve(board: &Board, strayed: Option<&Strayed>) -> Verdict {
    if seals_off_an_odd_kind(board) {
        return Verdict::Lost;
    }
    let mut order = strayed.map_or_else(|| board.tiles().collect(), mended_order);
    let budget = if board.is_covered() { COVERED_EFFORT } else { EFFORT };
    let (mut search, mut rng) = (Search { budget, ..Search::default() }, seeded(0));
    while search.effort < budget {
        search.restart_at = search.lost.len() + SETBACKS;
        match search.explore(&Queue::new(board, &order)) {
            Verdict::Undecided => order.shuffle(&mut rng),
            Verdict::Won(mut solution) => {
                solution.moves.reverse();
                return Verdict::Won(solution);
            }
            Verdict::Lost => return Verdict::Lost,
        }
    }
    Verdict::Undecided
}

/// The tiles that are left after the stray moves, in the order in which the old proof took them.
///
/// A search in this order follows the proof wherever it still holds, and improvises in between.
fn mended_order(strayed: &Strayed) -> Vec<Cell> {
    let homes: Vec<Cell> = strayed.from.tiles().collect();
    let mut proof = Queue::new(strayed.from, &homes);
    let order: Vec<Cell> =
        strayed.proof.iter().flat_map(|&pair| proof.remove(pair)).map(|at| homes[at]).collect();
    let mut queue = Queue::new(strayed.from, &order);
    for &pair in &strayed.links {
        queue.remove(pair);
    }
    queue.tiles_from(0).collect()
}

fn seals_off_an_odd_kind(board: &Board) -> bool {
    let odd_kinds = |tiles: &Vec<Cell>| tiles.iter().fold(0_u32, |odd, &cell| odd ^ 1 << board.grid()[cell]);
    board.regions().iter().any(|tiles| odd_kinds(tiles) != 0)
}

/// A position as the table of lost ones holds it: each cell's kind, with its cover in the bits above.
fn key(board: &Board) -> Cow<'_, [Kind]> {
    if !board.is_tea() {
        return board.grid().into();
    }
    board.grid().iter().zip(board.covers()).map(|(&kind, &cover)| kind | (cover as Kind) << 5).collect()
}

#[derive(Default)]
struct Search {
    lost: HashSet<Vec<Kind>>,
    effort: usize,
    budget: usize,
    /// The size of `lost` at which this try ends.
    restart_at: usize,
}

impl Search {
    /// The moves of a win come last first.
    fn explore(&mut self, queue: &Queue) -> Verdict {
        let board = &queue.board;
        self.effort += NODE_EFFORT + board.size.cells() / 4;
        let key = key(board);
        if board.tile_count() == 0 {
            return Verdict::Won(Solution { moves: Vec::new(), optimal: false });
        } else if self.lost.contains(&*key) {
            return Verdict::Lost;
        } else if self.effort >= self.budget || self.lost.len() >= self.restart_at {
            return Verdict::Undecided;
        }
        let verdict = self.try_moves(queue);
        if verdict == Verdict::Lost {
            self.lost.insert(key.into_owned());
        }
        verdict
    }

    fn try_moves(&mut self, queue: &Queue) -> Verdict {
        let board = &queue.board;
        let (mut scan, mut failed_before) = (Scan::new(board), false);
        for cell in queue.tiles_from(0) {
            for &other in scan.meet(cell) {
                let (pair, mut next) = (Pair::new(cell, other), queue.clone());
                next.remove(pair);
                match self.explore(&next) {
                    Verdict::Won(mut solution) => {
                        solution.moves.push(pair);
                        return Verdict::Won(solution);
                    }
                    Verdict::Undecided => return Verdict::Undecided,
                    Verdict::Lost => {}
                }
                // Without drift a link only opens lines and lids, so taking the last two of a kind is never
                // wrong. With ice it may be: a line that it shortens may no longer pass the ice.
                let was_safe = || !next.board.grid().contains(&board.grid()[cell]) && !board.has(Cover::Ice);
                if board.drift == Drift::None && (was_safe() || (!failed_before && self.is_deadlocked(board)))
                {
                    return Verdict::Lost;
                }
                failed_before = true;
            }
            self.effort += std::mem::take(&mut scan.effort);
        }
        Verdict::Lost
    }

    /// Whether a board without drift keeps some tile even if a tile may be a partner many times over, and
    /// none is covered.
    fn is_deadlocked(&mut self, board: &Board) -> bool {
        let mut all: Vec<Cell> = board.tiles().collect();
        all.sort_by_key(|&cell| board.grid()[cell]);
        let (mut left, mut obstacles) = (all.clone(), board.obstacles().clone());
        while !left.is_empty() && self.effort < self.budget {
            let before = left.len();
            left.retain(|&cell| {
                let (kind, end) = (board.grid()[cell], obstacles.end(cell));
                let start = all.partition_point(|&other| board.grid()[other] < kind);
                let mut alike = all[start..].iter().take_while(|&&other| board.grid()[other] == kind);
                let goes = alike.any(|&other| {
                    self.effort += 2;
                    other != cell && obstacles.joins(end, obstacles.end(other))
                });
                obstacles.set(cell, !goes);
                !goes
            });
            if left.len() == before {
                return true;
            }
        }
        false
    }
}
