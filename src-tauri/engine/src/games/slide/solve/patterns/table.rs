//! The fewest moves of one group of pieces that take it home, from every placement.
//!
//! A move changes that number by exactly one, and the numbers one above and one below any number
//! differ in their second bit. So the table keeps only that bit, and a search keeps the count.

use std::sync::Arc;

use super::layout::{Cells, Layout, Order, Slot, Step, rank};
use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, distance, home};

const WORD: usize = u64::BITS as usize;

pub struct Table {
    layout: Arc<Layout>,
    /// The homes of the group's pieces.
    homes: Cells,
    goal: Slot,
    /// The words that one slot's orders take.
    stride: usize,
    bits: Vec<u64>,
}

/// Where a group lies, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    cells: Cells,
    order: Order,
    pub moves: u16,
}

impl Table {
    /// Searches breadth first from the goal. The layout's last cell is `last`.
    pub fn new(layout: Arc<Layout>, homes: Cells, last: Cell) -> Self {
        let (goal, stride) = (layout.slot(homes, last), layout.orders.div_ceil(WORD));
        let steps: Vec<Vec<Step>> =
            (0..layout.slots.len()).map(|slot| layout.steps(slot as Slot).collect()).collect();
        let [mut bits, mut seen, mut next, mut frontier] = [(); 4].map(|()| vec![0; steps.len() * stride]);
        frontier[usize::from(goal) * stride] = 1;
        for moves in 0.. {
            let mut any = 0;
            for ((new, seen), bit) in frontier.iter_mut().zip(&mut seen).zip(&mut bits) {
                *new &= !*seen;
                *seen |= *new;
                *bit |= *new * (moves >> 1 & 1);
                any |= *new;
            }
            if any == 0 {
                break;
            }
            spread(&layout, &steps, &frontier, &mut next);
            std::mem::swap(&mut frontier, &mut next);
        }
        Self { layout, homes, goal, stride, bits }
    }

    /// Finds the group on a board, and counts its moves by walking downhill to the goal.
    pub fn place(&self, board: &Board) -> Placement {
        let group = || board.placed().filter(|&(piece, _)| self.homes >> home(piece) & 1 == 1);
        let cells = group().map(|(_, cell)| 1 << cell).sum();
        let order = rank(&group().map(|(piece, _)| home(piece)).collect::<Vec<_>>());
        let mut slot = self.layout.slot(cells, board.gap);

        // The bit and the parity give the count but for a multiple of 4, which is enough to tell up from down.
        let parity = group().map(|(piece, cell)| distance(board.size, cell, home(piece))).sum::<usize>() % 2;
        let top = 1024 + 2 * self.bit(slot, order) + parity as u16;
        let mut at = Placement { cells, order, moves: top };
        while (slot, at.order) != (self.goal, 0) {
            let mut steps = self.layout.steps(slot).map(|step| (step.slot, self.after(at, step)));
            (slot, at) =
                steps.find(|(_, next)| next.moves < at.moves).expect("a solvable board has a way down");
        }
        Placement { cells, order, moves: top - at.moves }
    }

    #[inline]
    pub fn slide(&self, at: Placement, from: Cell, to: Cell) -> Placement {
        self.after(at, self.layout.step(at.cells, from, to))
    }

    #[inline]
    fn after(&self, at: Placement, step: Step) -> Placement {
        let order = self.layout.orders_after(step)[usize::from(at.order)];
        let is_nearer = self.bit(step.slot, order) ^ ((at.moves + 1) >> 1 & 1);
        Placement { cells: step.cells, order, moves: at.moves + 1 - 2 * is_nearer }
    }

    fn bit(&self, slot: Slot, order: Order) -> u16 {
        let order = usize::from(order);
        (self.bits[usize::from(slot) * self.stride + order / WORD] >> (order % WORD) & 1) as u16
    }
}

/// Adds to `next` every placement that is one step from `frontier`.
fn spread(layout: &Layout, steps: &[Vec<Step>], frontier: &[u64], next: &mut [u64]) {
    let stride = frontier.len() / steps.len();
    let mut orders = Vec::new();
    for (words, steps) in frontier.chunks_exact(stride).zip(steps) {
        orders.clear();
        for (at, mut word) in words.iter().copied().enumerate() {
            while word != 0 {
                orders.push(at * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        if orders.is_empty() {
            continue;
        }
        for &step in steps {
            let target = &mut next[usize::from(step.slot) * stride..][..stride];
            if step.keeps_order() {
                target.iter_mut().zip(words).for_each(|(target, word)| *target |= word);
            } else {
                let after = layout.orders_after(step);
                for order in orders.iter().map(|&order| usize::from(after[order])) {
                    target[order / WORD] |= 1 << (order % WORD);
                }
            }
        }
    }
}
