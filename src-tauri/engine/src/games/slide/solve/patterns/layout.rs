//! Numbers the ways in which a group of pieces and the gap can lie on a board of up to 16 cells.
//!
//! A placement is a *slot* (the group's cells, and which of the regions between them holds the gap)
//! and an *order* (which piece is in which of those cells). Most steps keep the order, so a table
//! is built a whole slot at a time.

use std::sync::LazyLock;

use crate::basics::grid::{Cell, Size};

/// A set of cells, one bit each.
pub type Cells = u16;
pub type Slot = u16;
/// The rank of a permutation. In order 0, the pieces follow one another as their homes do.
pub type Order = u16;

pub const MOST_CELLS: usize = Cells::BITS as usize;

/// For each set of cells, how many sets of its size come before it. All layouts share this.
static ROWS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut counts = [0; MOST_CELLS + 1];
    let row = |cells: Cells| {
        let count = &mut counts[cells.count_ones() as usize];
        std::mem::replace(count, *count + 1)
    };
    (0..=Cells::MAX).map(row).collect()
});

pub struct Layout {
    size: Size,
    pub pieces: usize,
    /// The number of orders.
    pub orders: usize,
    /// Each slot's cells, and the gap's region.
    pub slots: Vec<(Cells, Cells)>,
    /// For each set of cells, its row in `slot_by_gap`.
    rows: &'static [u16],
    slot_by_gap: Vec<[Slot; MOST_CELLS]>,
    /// What each order becomes when one piece passes others, by `shift` and order.
    shifted: Vec<Order>,
}

/// A step of one of the group's pieces.
#[derive(Clone, Copy)]
pub struct Step {
    pub cells: Cells,
    pub slot: Slot,
    /// The piece's place among the others, before and after.
    places: [u8; 2],
}

impl Step {
    pub fn keeps_order(self) -> bool {
        self.places[0] == self.places[1]
    }
}

impl Layout {
    pub fn new(size: Size, pieces: usize) -> Self {
        let all = (u32::MAX >> (32 - size.cells())) as Cells;
        let (mut slots, mut slot_by_gap) = (Vec::new(), Vec::new());
        for cells in (0..=all).filter(|cells| cells.count_ones() as usize == pieces) {
            let (mut free, mut by_gap) = (all & !cells, [0; MOST_CELLS]);
            while free != 0 {
                let region = region(size, free, free.trailing_zeros() as Cell);
                members(region).for_each(|gap| by_gap[gap] = slots.len() as Slot);
                slots.push((cells, region));
                free &= !region;
            }
            slot_by_gap.push(by_gap);
        }
        slots.shrink_to_fit();
        slot_by_gap.shrink_to_fit();

        let orders = (1..=pieces).product();
        let mut shifted = vec![0; pieces * pieces * orders];
        for (at, order) in shifted.iter_mut().enumerate() {
            let mut list = unrank(at % orders, pieces);
            let piece = list.remove(at / orders / pieces);
            list.insert(at / orders % pieces, piece);
            *order = rank(&list);
        }
        Self { size, pieces, orders, slots, rows: &ROWS, slot_by_gap, shifted }
    }

    pub fn slot(&self, cells: Cells, gap: Cell) -> Slot {
        self.slot_by_gap[usize::from(self.rows[usize::from(cells)])][gap]
    }

    pub fn step(&self, before: Cells, from: Cell, to: Cell) -> Step {
        let cells = before ^ (1 << from | 1 << to);
        let place = |cells: Cells, cell: Cell| (cells & ((1 << cell) - 1)).count_ones() as u8;
        Step { cells, slot: self.slot(cells, from), places: [place(before, from), place(cells, to)] }
    }

    /// Every step that is open from a slot.
    pub fn steps(&self, slot: Slot) -> impl Iterator<Item = Step> {
        let (cells, region) = self.slots[usize::from(slot)];
        members(region).flat_map(move |to| {
            let movable = self.size.neighbours(to).filter(move |from| cells >> from & 1 == 1);
            movable.map(move |from| self.step(cells, from, to))
        })
    }

    /// What a step makes of each order.
    pub fn orders_after(&self, step: Step) -> &[Order] {
        let shift = usize::from(step.places[0]) * self.pieces + usize::from(step.places[1]);
        &self.shifted[shift * self.orders..]
    }
}

fn members(cells: Cells) -> impl Iterator<Item = Cell> {
    (0..MOST_CELLS).filter(move |cell| cells >> cell & 1 == 1)
}

/// The cells among `free` that can be reached from `cell`.
fn region(size: Size, free: Cells, cell: Cell) -> Cells {
    size.neighbours(cell).fold(1 << cell, |found, next| {
        if (free & !found) >> next & 1 == 1 { found | region(size, free & !found, next) } else { found }
    })
}

/// The order of a list of distinct things.
pub fn rank(list: &[usize]) -> Order {
    let smaller_after = |at: usize| list[at..].iter().filter(|&&other| other < list[at]).count();
    (0..list.len()).fold(0, |rank, at| rank * (list.len() - at) + smaller_after(at)) as Order
}

fn unrank(order: usize, pieces: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..pieces).collect();
    (1..=pieces).rev().map(|count| left.remove(order / (1..count).product::<usize>() % count)).collect()
}
