//! The fewest moves of one group of pieces that take it home, from every placement.
//!
//! A move changes that number by exactly one, and the numbers one above and one below any number
//! differ in their second bit. So the table keeps only that bit, and a search keeps the count.

use std::sync::Arc;

use super::build::Builder;
use super::layout::{Cells, Edge, Layout, Slot, Step};
use super::orders::{BLOCK, Order, rank};
use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, distance, home};

/// A multiple of 4 that is more than any group's moves.
const TOP: u8 = 248;

/// Its copies share their bits.
#[derive(Clone)]
pub struct Table {
    layout: Layout,
    /// The homes of the group's pieces.
    homes: Cells,
    goal: Slot,
    /// The bits that one slot's orders take.
    stride: u32,
    bits: Arc<[u8]>,
}

/// Where a group lies.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Placement {
    cells: Cells,
    order: Order,
}

/// The number of one of a table's bits.
pub type Entry = u32;

impl Table {
    /// The layout's last cell is `last`.
    pub fn new(layout: Layout, builder: &Builder, homes: Cells, last: Cell) -> Self {
        let (goal, stride) = (layout.slot(homes, last), (layout.orders.blocks() * BLOCK) as u32);
        Self { layout, homes, goal, stride, bits: builder.bits(goal).into() }
    }

    /// Finds the group on a board, and counts its moves by walking downhill to the goal.
    pub fn place(&self, board: &Board) -> (Placement, u8) {
        let mut group: Vec<_> =
            board.placed().filter(|&(piece, _)| self.homes >> home(piece) & 1 == 1).collect();
        group.sort_unstable();
        let cells: Vec<Cell> = group.iter().map(|&(_, cell)| cell).collect();
        let start = Placement { cells: cells.iter().map(|cell| 1 << cell).sum(), order: rank(&cells) };
        let (mut slot, mut at) = (self.layout.slot(start.cells, board.gap), start);

        // The bit and the parity give the count but for a multiple of 4, which is enough to tell up from down.
        let parity =
            group.iter().map(|&(piece, cell)| distance(board.size, cell, home(piece))).sum::<usize>() % 2;
        let top = TOP + 2 * self.bit(self.entry(slot, at.order)) + parity as u8;
        let mut moves = top;
        while (slot, at.order) != (self.goal, 0) {
            let mut steps = self.layout.steps(slot).map(|step| (step.slot, self.after(at, step)));
            let down = steps.find(|&(_, (_, entry))| moves_after(moves, self.bit(entry)) < moves);
            (slot, (at, _)) = down.expect("a solvable board has a way down");
            moves -= 1;
        }
        (start, top - moves)
    }

    /// Where the group lies after one of its pieces slides, and the entry to look up for that.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the compiler would leave a call in the search's hottest loop")]
    pub fn slide(&self, at: Placement, edge: Edge) -> (Placement, Entry) {
        self.after(at, self.layout.step(at.cells, edge))
    }

    #[inline]
    fn after(&self, at: Placement, step: Step) -> (Placement, Entry) {
        let order = self.layout.orders.after(at.order, step.shift);
        (Placement { cells: step.cells, order }, self.entry(step.slot, order))
    }

    #[inline]
    fn entry(&self, slot: Slot, order: Order) -> Entry {
        u32::from(slot) * self.stride + u32::from(order)
    }

    #[inline]
    pub fn bit(&self, entry: Entry) -> u8 {
        self.bits[entry as usize / 8] >> (entry % 8) & 1
    }
}

/// A group's count after a move from a placement with `moves`, to one whose entry is `bit`.
#[inline]
pub fn moves_after(moves: u8, bit: u8) -> u8 {
    let further = moves + 1;
    // If the second bit of one more is not `bit`, the count is one less.
    further - ((further ^ bit << 1) & 2)
}
