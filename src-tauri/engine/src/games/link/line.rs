//! Lines of at most two turns, found with one word for each row and column.
//!
//! Such a line is a middle segment with a leg at right angles to each end, where a leg may have no
//! length. So two cells link if their clear runs along the rows share a column that is clear
//! between them, or the same with rows and columns exchanged.

use crate::basics::grid::{Cell, Size};

/// The longest side whose cells and ring fit in a `u32`.
pub const LONGEST_SIDE: usize = 30;

/// Which cells block a line. Axis 0 is x and axis 1 is y, both counted from the ring at 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacles {
    size: Size,
    /// `along[0][y]` has a bit for each blocked x in row y, and `along[1][x]` the same for a column.
    pub along: [[u32; 32]; 2],
}

/// A cell as the end of a line.
#[derive(Clone, Copy, Debug)]
pub struct End {
    at: [u8; 2],
    /// On each axis, the cell itself and the clear cells in a straight run from it.
    runs: [u32; 2],
}

impl End {
    /// Whether all four neighbours are blocked, so that only they can be linked to it.
    pub fn is_enclosed(self) -> bool {
        self.runs.iter().all(|run| run.is_power_of_two())
    }
}

impl Obstacles {
    pub fn none(size: Size) -> Self {
        Self { size, along: [[0; 32]; 2] }
    }

    fn place(&self, cell: Cell) -> [usize; 2] {
        let (col, row) = self.size.place(cell);
        [col + 1, row + 1]
    }

    pub fn set(&mut self, cell: Cell, blocked: bool) {
        let at = self.place(cell);
        for axis in 0..2 {
            let word = &mut self.along[axis][at[1 - axis]];
            *word = *word & !(1 << at[axis]) | u32::from(blocked) << at[axis];
        }
    }

    #[inline]
    pub fn end(&self, cell: Cell) -> End {
        let [x, y] = self.place(cell);
        let runs = [run(self.along[0][y], x, self.size.cols), run(self.along[1][x], y, self.size.rows)];
        End { at: [x as u8, y as u8], runs }
    }

    #[inline]
    pub fn joins(&self, a: End, b: End) -> bool {
        self.middles(a, b, 0).next().is_some() || self.middles(a, b, 1).next().is_some()
    }

    /// Where on `axis` a middle segment can cross from the run of `a` to that of `b`.
    #[inline]
    fn middles(&self, a: End, b: End, axis: usize) -> impl Iterator<Item = usize> {
        let (from, to) = (a.at[1 - axis], b.at[1 - axis]);
        // Ends in one run need no segment across it. The other axis finds their straight line.
        let shared = if from == to { 0 } else { a.runs[axis] & b.runs[axis] };
        let between = ((1 << from.max(to)) - 1) & (u32::MAX << (from.min(to) + 1));
        bits(shared).filter(move |&at| self.along[1 - axis][at] & between == 0)
    }

    /// The ends and corners of the shortest line, with the ring at -1. Fewest turns breaks a tie.
    ///
    /// Of lines still equal it gives the leftmost with one upright segment, or else the topmost. That decides
    /// which ice thaws, so saved rounds depend on it.
    pub fn shortest_line(&self, from: Cell, to: Cell) -> Option<Vec<[i32; 2]>> {
        let mut points = self.shortest_corners(from, to)?.to_vec();
        points.dedup();
        Some(points)
    }

    /// The same line as four points, of which some repeat if it has fewer than two turns.
    pub fn shortest_corners(&self, from: Cell, to: Cell) -> Option<[[i32; 2]; 4]> {
        let (a, b) = (self.end(from), self.end(to));
        let line = |axis: usize, middle: usize| {
            let mut points = [a, a, b, b].map(|end| end.at.map(|at| i32::from(at) - 1));
            (points[1][axis], points[2][axis]) = (middle as i32 - 1, middle as i32 - 1);
            points
        };
        let lines = (0..2).flat_map(|axis| self.middles(a, b, axis).map(move |middle| line(axis, middle)));
        lines.min_by_key(|points| {
            (length(points), points.windows(2).filter(|ends| ends[0] != ends[1]).count())
        })
    }
}

pub fn length(points: &[[i32; 2]]) -> u32 {
    points.windows(2).map(|ends| ends[0][0].abs_diff(ends[1][0]) + ends[0][1].abs_diff(ends[1][1])).sum()
}

/// The points of a straight segment, without its start.
pub fn between(from: [i32; 2], to: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    (1..=dx.abs() + dy.abs()).map(move |step| [from[0] + step * dx.signum(), from[1] + step * dy.signum()])
}

/// Bit `at` and the clear bits on both sides of it, as far as the ring of a side `len` cells long.
#[inline]
fn run(blocked: u32, at: usize, len: usize) -> u32 {
    let below = (1 << at) - 1;
    let start = u32::BITS - (blocked & below).leading_zeros();
    let stop = (blocked & !below << 1).trailing_zeros().min(len as u32 + 2);
    (u32::MAX << start) & (u32::MAX >> (u32::BITS - stop))
}

fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = word.trailing_zeros() as usize;
        word &= word.checked_sub(1)?;
        Some(lowest)
    })
}
