//! Finds a mirrored pattern of crosses that can be read, for a level of Endless.
//!
//! It judges by rules of its own and not by the advice, so that better advice changes no board.

use rand::seq::SliceRandom;

use super::board::{Board, CellSet, set_of};
use super::solve::{leftovers, shortest_solution};
use crate::basics::endless::EndlessLevel;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;

/// A search that has looked at this many patterns gives way to another frame or other mirrors.
const MOST_PATTERNS: u32 = 4000;

/// A line through the middle of a board. The two that slant need a square.
#[derive(Clone, Copy)]
pub enum Mirror {
    Upright,
    Level,
    Falling,
    Rising,
}

impl Mirror {
    pub fn reflect(self, size: Size, cell: Cell) -> Option<Cell> {
        let (col, row) = size.place(cell);
        let (right, below) = (size.cols - 1 - col, size.rows - 1 - row);
        match self {
            Self::Upright => Some(size.cell(right, row)),
            Self::Level => Some(size.cell(col, below)),
            Self::Falling => (size.cols == size.rows).then(|| size.cell(row, col)),
            Self::Rising => (size.cols == size.rows).then(|| size.cell(below, right)),
        }
    }
}

/// The blue `frame` after `par` taps, which are also the fewest that win it.
pub fn find(
    level: EndlessLevel,
    par: usize,
    frame: &Board,
    mirrors: &[Mirror],
    rng: &mut Rng,
) -> Option<Board> {
    let mut groups = groups(frame, mirrors)?;
    groups.shuffle(rng);
    let tiles = frame.tiles().count() as u32;
    Search { level, par, frame, tiles, taps: Vec::new(), patterns: 0 }.extend(&groups, Cover::default())
}

#[derive(Clone, Copy)]
struct Tap {
    cell: Cell,
    cross: CellSet,
}

/// Each tile together with its reflections, unless the frame itself lacks one of the mirrors.
fn groups(frame: &Board, mirrors: &[Mirror]) -> Option<Vec<Vec<Tap>>> {
    let mut groups = Vec::new();
    for tile in frame.tiles() {
        let mut cells = vec![tile];
        for mirror in mirrors {
            for at in 0..cells.len() {
                let other = mirror.reflect(frame.size, cells[at]).filter(|&cell| frame.is_tile(cell))?;
                cells.extend((!cells.contains(&other)).then_some(other));
            }
        }
        if cells.iter().all(|&cell| cell >= tile) {
            groups.push(cells.iter().map(|&cell| Tap { cell, cross: set_of(frame.cross(cell)) }).collect());
        }
    }
    Some(groups)
}

/// The cells that one cross covers, and those where two meet and so hide each other.
#[derive(Clone, Copy, Default)]
struct Cover {
    suns: CellSet,
    hidden: CellSet,
}

impl Cover {
    /// A third cross on a cell is refused, since its sun would mislead.
    fn with(self, Tap { cross, .. }: &Tap) -> Option<Self> {
        let hidden = self.hidden | self.suns & cross;
        (self.hidden & cross == 0).then_some(Self { suns: self.suns ^ cross, hidden })
    }

    fn shows_half_of(self, Tap { cross, .. }: &Tap) -> bool {
        2 * (cross & self.hidden).count_ones() <= cross.count_ones()
    }
}

struct Search<'a> {
    level: EndlessLevel,
    par: usize,
    frame: &'a Board,
    tiles: u32,
    taps: Vec<Tap>,
    patterns: u32,
}

impl Search<'_> {
    /// Adds some of `groups` to the taps so far, depth first.
    fn extend(&mut self, groups: &[Vec<Tap>], cover: Cover) -> Option<Board> {
        let placed = self.taps.len();
        if placed == self.par {
            return self.judge(cover);
        }
        for (at, group) in groups.iter().enumerate() {
            if placed + group.len() > self.par || self.patterns == MOST_PATTERNS {
                continue;
            }
            let Some(cover) = group.iter().try_fold(cover, Cover::with) else { continue };
            self.patterns += 1;
            self.taps.extend(group);
            if self.taps.iter().all(|tap| cover.shows_half_of(tap))
                && let Some(board) = self.extend(&groups[at + 1..], cover)
            {
                return Some(board);
            }
            self.taps.truncate(placed);
        }
        None
    }

    fn judge(&self, cover: Cover) -> Option<Board> {
        // Only showpieces are figures, and no figure comes twice in a hundred levels.
        let is_its_own = || self.level.is_showpiece() || self.level.may_have(&cover.suns.to_le_bytes());
        if !(self.is_readable(cover) && is_its_own()) {
            return None;
        }
        let board = self.frame.clone().after(self.taps.iter().map(|tap| tap.cell));
        let defeats_a_chase = board.has_holes() || leftovers(&board) != 0;
        (defeats_a_chase && shortest_solution(&board)?.len() == self.par).then_some(board)
    }

    /// The greater the effort, the closer the crosses crowd and the more they hide each other.
    fn is_readable(&self, Cover { suns, hidden }: Cover) -> bool {
        let (par, effort) = (self.par as u32, self.level.effort());
        let has_way_in = self.taps.iter().any(|tap| tap.cross & hidden == 0);
        // Two crosses that meet still make a shape. One that meets several has to be worked out.
        let meets_several = |tap: &&Tap| {
            self.taps.iter().filter(|other| other.cell != tap.cell && other.cross & tap.cross != 0).count()
                > 1
        };
        (33..=46 + effort / 5).contains(&(100 * suns.count_ones() / self.tiles))
            && (par * effort / 200..=1 + par * (40 + effort) / 100).contains(&hidden.count_ones())
            && has_way_in
            && self.taps.iter().filter(meets_several).count() as u32 <= par * effort / 300
    }
}
