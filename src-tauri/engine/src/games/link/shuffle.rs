//! Shuffles: the same tiles as a board that can be won, whatever the stones.
//!
//! Any order in which the cells can be cleared in twos gives a winnable board, once each two are
//! given one kind. So when repairing a deal fails, the later methods ignore kinds until the end.

use rand::seq::SliceRandom;

use super::board::{Board, EMPTY, Kind, Pair, STONE};
use super::deal::{Proven, repaired, scrambled};
use super::queue::Queue;
use super::scan::Scan;
use crate::basics::grid::Cell;
use crate::basics::random::Rng;

/// The work that each method may do, in the units of [`Scan::effort`]. It is small, because a shuffle runs
/// inside a tap.
const EFFORT: usize = 500_000;
/// What setting up an attempt counts for.
const ATTEMPT_EFFORT: usize = 100;

/// Covers stay where they are, unless no move is left or no win is found under them. Then they all go.
pub fn shuffle(board: &Board, rng: &mut Rng) -> Option<Proven> {
    let keeps_covers = board.is_covered() && !board.is_stuck();
    keeps_covers.then(|| redealt(board, rng)).flatten().or_else(|| {
        let board = board.uncovered();
        in_place(&board, rng).or_else(|| elsewhere(&board, rng))
    })
}

/// Whether `other` has the same stones, drift and tiles, and either the same covers or none.
pub fn could_give(board: &Board, other: &Board) -> bool {
    let bare = |board: &Board| board.uncovered().with_all(EMPTY);
    bare(board) == bare(other)
        && board.census() == other.census()
        && (!other.is_covered() || other.covers() == board.covers())
}

fn redealt(board: &Board, rng: &mut Rng) -> Option<Proven> {
    persist(|effort| repaired(scrambled(board, rng), rng, effort))
}

/// Repeats `attempt`, which adds up its own work, until it succeeds or has done enough.
fn persist<T>(mut attempt: impl FnMut(&mut usize) -> Option<T>) -> Option<T> {
    let mut effort = 0;
    while effort < EFFORT {
        if let Some(found) = attempt(&mut effort) {
            return Some(found);
        }
        effort += ATTEMPT_EFFORT;
    }
    None
}

fn in_place(board: &Board, rng: &mut Rng) -> Option<Proven> {
    if board.regions().iter().any(|tiles| tiles.len() % 2 == 1) {
        return None;
    }
    redealt(board, rng).or_else(|| {
        let mut order: Vec<Cell> = board.tiles().collect();
        let proof = persist(|effort| clear(board, &mut order, effort))?;
        Some(labelled(board, board, proof, rng))
    })
}

fn elsewhere(board: &Board, rng: &mut Rng) -> Option<Proven> {
    let bare = board.with_all(EMPTY);
    let room: Vec<Cell> = (0..board.size.cells()).filter(|&cell| bare.grid()[cell] != STONE).collect();
    if room.len() == board.tile_count() {
        return None;
    }
    let mut order = room.clone();
    let scattered = persist(|effort| {
        order.shuffle(rng);
        let mut layout = bare.clone();
        order.iter().zip(board.kinds()).for_each(|(&cell, kind)| layout.set(cell, kind));
        repaired(layout, rng, effort)
    });
    scattered.or_else(|| {
        // Reading order leaves the fewest holes, so it goes first.
        let mut order = room;
        let (layout, proof) = persist(|effort| {
            let built = build(&bare, &order, board.tile_count() / 2, effort);
            order.shuffle(rng);
            built
        })?;
        Some(labelled(board, &layout, proof, rng))
    })
}

/// Tries to clear the cells in `order`, whatever their kinds.
///
/// A failure leaves in `order` the stranded tiles and then the rest as they went. The next try
/// therefore repeats this one, except that a stranded tile takes the first partner that it can.
fn clear(board: &Board, order: &mut Vec<Cell>, effort: &mut usize) -> Option<Vec<Pair>> {
    let (mut queue, mut proof, mut gone) = (Queue::new(board, order), Vec::new(), Vec::new());
    while *effort < EFFORT {
        let mut scan = Scan::blind(&queue.board);
        let pair = queue.tiles_from(0).find_map(|cell| {
            Some(Pair::new(cell, *scan.meet(cell).iter().min_by_key(|&&other| queue.rank(other))?))
        });
        *effort += scan.effort + board.size.cells() / 4;
        let Some(pair) = pair else { break };
        gone.extend(queue.remove(pair));
        proof.push(pair);
    }
    let stranded = queue.tiles_from(0).map(|cell| queue.rank(cell));
    *order = stranded.chain(gone).map(|rank| order[rank]).collect();
    (queue.board.tile_count() == 0).then_some(proof)
}

/// Lays out `pairs` pairs by playing backwards, trying the cells in `order`.
///
/// Each pair has a line when it is laid, and rests where no drift would move it. Taking the pairs
/// away from last to first is then a win in which nothing drifts.
fn build(bare: &Board, order: &[Cell], pairs: usize, effort: &mut usize) -> Option<Proven> {
    let mut supports = vec![Vec::new(); bare.size.cells()];
    for lane in bare.lanes() {
        (1..lane.len).for_each(|index| supports[lane.cell(index)].push(lane.cell(index - 1)));
    }
    let rests = |board: &Board, cell: Cell| {
        board.grid()[cell] == EMPTY && supports[cell].iter().all(|&under| board.grid()[under] != EMPTY)
    };
    let (mut board, mut proof) = (bare.clone(), Vec::new());
    let mut idle = 0;
    for &a in order.iter().cycle() {
        if proof.len() == pairs || idle == order.len() || *effort >= EFFORT {
            break;
        }
        idle += 1;
        *effort += 1;
        if rests(&board, a) {
            board.set(a, 1);
            let (obstacles, end) = (board.obstacles(), board.obstacles().end(a));
            let mut near_first =
                board.size.neighbours(a).chain(order.iter().copied()).inspect(|_| *effort += 1);
            if let Some(b) = near_first.find(|&b| rests(&board, b) && obstacles.joins(end, obstacles.end(b)))
            {
                board.set(b, 1);
                proof.push(Pair::new(a, b));
                idle = 0;
            } else {
                board.set(a, EMPTY);
            }
        }
    }
    proof.reverse();
    (proof.len() == pairs).then_some((board, proof))
}

/// Puts the tiles of `board` on the cells of `layout`, so that `proof` links like with like.
fn labelled(board: &Board, layout: &Board, proof: Vec<Pair>, rng: &mut Rng) -> Proven {
    let mut kinds: Vec<Kind> = board.kinds().collect();
    kinds.sort_unstable();
    let mut kinds: Vec<Kind> = kinds.into_iter().step_by(2).collect();
    kinds.shuffle(rng);
    let homes: Vec<Cell> = layout.tiles().collect();
    let (mut queue, mut deal) = (Queue::new(layout, &homes), layout.clone());
    for (&pair, kind) in proof.iter().zip(kinds) {
        for rank in queue.remove(pair) {
            deal.set(homes[rank], kind);
        }
    }
    (deal, proof)
}
