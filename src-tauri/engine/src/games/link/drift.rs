//! How tiles move after a link.

use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::line::Obstacles;
use crate::basics::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[ts(rename_all = "kebab-case")]
pub enum Drift {
    None,
    Down,
    Left,
    SplitRows,
    SplitCols,
    GatherRows,
    GatherCols,
    ShearRows,
    ShearCols,
    Outward,
    Inward,
}

impl Drift {
    /// The name in codes and on the wire.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The lanes to pack after a link, in order.
    pub fn lanes(self, size: Size) -> Vec<Lane> {
        use Way::{Down, Left, Right, Up};
        let Size { cols, rows } = size;
        // The middle row or column belongs to the first half.
        let (mid_col, mid_row) = (cols.div_ceil(2), rows.div_ceil(2));
        let whole = [0, 0, cols, rows];
        let (top, bottom) = ([0, 0, cols, mid_row], [0, mid_row, cols, rows]);
        let (left, right) = ([0, 0, mid_col, rows], [mid_col, 0, cols, rows]);
        let parts: &[(Area, Way)] = match self {
            Self::None => &[],
            Self::Down => &[(whole, Down)],
            Self::Left => &[(whole, Left)],
            Self::SplitRows => &[(top, Up), (bottom, Down)],
            Self::SplitCols => &[(left, Left), (right, Right)],
            Self::GatherRows => &[(top, Down), (bottom, Up)],
            Self::GatherCols => &[(left, Right), (right, Left)],
            Self::ShearRows => &[(top, Left), (bottom, Right)],
            Self::ShearCols => &[(left, Down), (right, Up)],
            Self::Outward => &[(left, Left), (right, Right), (top, Up), (bottom, Down)],
            Self::Inward => &[(left, Right), (right, Left), (top, Down), (bottom, Up)],
        };
        parts.iter().flat_map(|&(area, way)| lanes_of(size, area, way)).collect()
    }
}

/// The first column and row of a rectangle, and those just past it.
type Area = [usize; 4];

#[derive(Clone, Copy)]
enum Way {
    Up,
    Down,
    Left,
    Right,
}

/// A row or a column, or half of one, whose tiles pack toward its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    first: Cell,
    step: isize,
    pub len: usize,
    /// Where its cells are among a board's obstacles: the axis, the word and the bits.
    axis: usize,
    word: usize,
    bits: u32,
}

impl Lane {
    pub fn cell(self, index: usize) -> Cell {
        self.first.wrapping_add_signed(self.step * index as isize)
    }

    /// Whether all its empty cells come last, so that it needs no packing.
    pub fn is_solid(self, obstacles: &Obstacles) -> bool {
        let full = obstacles.along[self.axis][self.word] & self.bits;
        let (low, high) = if self.step > 0 { (full, full ^ self.bits) } else { (full ^ self.bits, full) };
        u32::BITS - low.leading_zeros() <= high.trailing_zeros()
    }
}

fn lanes_of(size: Size, [x0, y0, x1, y1]: Area, way: Way) -> impl Iterator<Item = Lane> {
    let (lanes, axis, start, len) = match way {
        Way::Up | Way::Down => (x0..x1, 1, y0, y1 - y0),
        Way::Left | Way::Right => (y0..y1, 0, x0, x1 - x0),
    };
    lanes.map(move |at| {
        let (first, step) = match way {
            Way::Up => (size.cell(at, y0), size.cols as isize),
            Way::Down => (size.cell(at, y1 - 1), -(size.cols as isize)),
            Way::Left => (size.cell(x0, at), 1),
            Way::Right => (size.cell(x1 - 1, at), -1),
        };
        Lane { first, step, len, axis, word: at + 1, bits: ((1 << len) - 1) << (start + 1) }
    })
}
