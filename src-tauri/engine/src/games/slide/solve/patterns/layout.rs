//! Numbers the ways in which a group of pieces and the gap can lie on a board of up to 16 cells.
//!
//! A placement is a *slot* (the group's cells, and which of the regions between them holds the gap)
//! and an *order* (which piece is in which of those cells).

use std::sync::Arc;

use super::orders::{Orders, Shift};
use crate::basics::grid::{Cell, Size};

/// A set of cells, one bit each.
pub type Cells = u16;
pub type Slot = u16;

pub const MOST_CELLS: usize = Cells::BITS as usize;

/// Its copies share their lists, so a table can hold one in place and a look-up follows fewer pointers.
#[derive(Clone)]
pub struct Layout {
    size: Size,
    pub orders: Orders,
    /// Each slot's cells, and the gap's region.
    pub slots: Arc<[(Cells, Cells)]>,
    /// By the low and the high byte of a set of cells, two numbers that add up to its place in `labels`.
    rows: [[u16; 256]; 2],
    labels: Arc<[Labels]>,
}

/// What a search needs to know of one set of cells, in one word so that all sets fit in the processor's cache.
///
/// Each cell has a label of three bits: its piece's place among the others, or else the number of its region.
/// Above the labels is the first region's slot.
#[derive(Clone, Copy)]
struct Labels(u64);

const LABEL_BITS: usize = 3;

impl Labels {
    fn new(cells: Cells, regions: &[Cells], first: Slot) -> Self {
        assert!(regions.len() <= 1 << LABEL_BITS, "a region's number fits in a label");
        let free = (0..).zip(regions).flat_map(|(at, &region)| members(region).map(move |cell| (at, cell)));
        let labels = (0..).zip(members(cells)).chain(free).chain([(u64::from(first), MOST_CELLS)]);
        Self(labels.map(|(label, cell)| label << (LABEL_BITS * cell)).sum())
    }

    #[inline]
    fn label(self, first_bit: u8) -> u16 {
        (self.0 >> first_bit) as u16 % (1 << LABEL_BITS)
    }

    #[inline]
    fn slot(self, gap_bit: u8) -> Slot {
        (self.0 >> (LABEL_BITS * MOST_CELLS)) as Slot + self.label(gap_bit)
    }
}

/// A piece's move between two neighbouring cells, with all that can be worked out ahead of a search.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Edge {
    both: Cells,
    /// Where the labels of the two cells begin.
    from_bit: u8,
    to_bit: u8,
    /// The cells that come between the two in reading order: the first of them, and a bit for each from there.
    first_between: u8,
    between: u8,
    is_forward: bool,
}

impl Edge {
    pub fn new(from: Cell, to: Cell) -> Self {
        Self {
            both: 1 << from | 1 << to,
            from_bit: (LABEL_BITS * from) as u8,
            to_bit: (LABEL_BITS * to) as u8,
            first_between: from.min(to) as u8 + 1,
            between: (1 << (from.abs_diff(to) - 1)) - 1,
            is_forward: from < to,
        }
    }
}

/// A step of one of the group's pieces.
#[derive(Clone, Copy)]
pub struct Step {
    pub cells: Cells,
    pub slot: Slot,
    pub shift: Shift,
}

impl Layout {
    pub fn new(size: Size, pieces: usize) -> Self {
        let all = (u32::MAX >> (32 - size.cells())) as Cells;
        let (mut slots, mut labels, mut rows) = (Vec::new(), Vec::new(), [[0; 256]; 2]);
        let mut last_high = None;
        for cells in (0..=all).filter(|cells| cells.count_ones() as usize == pieces) {
            // Sets with the same high byte come together, and a low byte has the same place in any such run.
            let ([low, high], row) = (cells.to_le_bytes().map(usize::from), labels.len() as u16);
            if last_high.replace(high) != Some(high) {
                rows[1][high] = row;
            }
            rows[0][low] = row - rows[1][high];

            let regions = split_into_regions(size, all & !cells);
            labels.push(Labels::new(cells, &regions, slots.len() as Slot));
            slots.extend(regions.iter().map(|&region| (cells, region)));
        }
        Self { size, orders: Orders::new(pieces), slots: slots.into(), rows, labels: labels.into() }
    }

    #[inline]
    fn labels(&self, cells: Cells) -> Labels {
        let [low, high] = cells.to_le_bytes();
        self.labels[usize::from(self.rows[0][usize::from(low)] + self.rows[1][usize::from(high)])]
    }

    pub fn slot(&self, cells: Cells, gap: Cell) -> Slot {
        self.labels(cells).slot((LABEL_BITS * gap) as u8)
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the compiler would leave a call in the search's hottest loop")]
    pub fn step(&self, before: Cells, edge: Edge) -> Step {
        let cells = before ^ edge.both;
        let (labels, passed) = (self.labels(cells), (cells >> edge.first_between) as u8 & edge.between);
        let shift = Shift::of_step(labels.label(edge.to_bit).into(), passed, edge.is_forward);
        Step { cells, slot: labels.slot(edge.from_bit), shift }
    }

    /// Every step that is open from a slot.
    pub fn steps(&self, slot: Slot) -> impl Iterator<Item = Step> {
        let (cells, region) = self.slots[usize::from(slot)];
        members(cells).flat_map(move |from| {
            let free = self.size.neighbours(from).filter(move |to| region >> to & 1 == 1);
            free.map(move |to| self.step(cells, Edge::new(from, to)))
        })
    }
}

fn members(cells: Cells) -> impl Iterator<Item = Cell> {
    let rests = std::iter::successors(Some(cells), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as Cell)
}

fn split_into_regions(size: Size, mut free: Cells) -> Vec<Cells> {
    let mut regions = Vec::new();
    while free != 0 {
        let region = region(size, free, free.trailing_zeros() as Cell);
        regions.push(region);
        free &= !region;
    }
    regions
}

/// The cells among `free` that can be reached from `cell`.
fn region(size: Size, free: Cells, cell: Cell) -> Cells {
    size.neighbours(cell).fold(1 << cell, |found, next| {
        if (free & !found) >> next & 1 == 1 { found | region(size, free & !found, next) } else { found }
    })
}
