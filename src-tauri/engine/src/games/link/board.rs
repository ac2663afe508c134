//! A board: tiles, their covers and stones on a grid, under a drift.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cover::{Cover, opened_by};
use super::drift::{Drift, Lane};
use super::line::{LONGEST_SIDE, Obstacles};
use super::scan::Scan;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::grid::{Cell, Size};

/// What a cell holds: a tile's kind from 1 to [`KINDS`], [`EMPTY`] or [`STONE`].
pub type Kind = i8;

pub const KINDS: usize = 30;
pub const EMPTY: Kind = 0;
pub const STONE: Kind = -1;

/// The two cells of a link, the lower first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pair(u16, u16);

impl Pair {
    pub fn new(a: Cell, b: Cell) -> Self {
        Self(a.min(b) as u16, a.max(b) as u16)
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.0.into(), self.1.into()]
    }
}

/// Its JSON is its code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    pub size: Size,
    pub drift: Drift,
    cells: Vec<Kind>,
    /// One for each cell of a *tea board*, which has the tile set of the Specials. It is empty on any other
    /// board.
    covers: Vec<Cover>,
    // The rest follows from the above, and is kept for speed.
    lanes: Arc<[Lane]>,
    obstacles: Obstacles,
    tile_count: usize,
}

pub fn check_size(size: Size) -> Result<Size> {
    if size.within(1, LONGEST_SIDE)?.cells() < 2 {
        return Err(ErrorKind::BadSize.because("a board has at least two cells"));
    }
    Ok(size)
}

impl Board {
    pub fn new(size: Size, drift: Drift, cells: &[Kind]) -> Self {
        let (lanes, obstacles) = (drift.lanes(size).into(), Obstacles::none(size));
        let (empty, covers) = (vec![EMPTY; size.cells()], Vec::new());
        let mut board = Self { size, drift, cells: empty, covers, lanes, obstacles, tile_count: 0 };
        for (cell, &kind) in cells.iter().enumerate() {
            board.set(cell, kind);
        }
        board
    }

    pub fn grid(&self) -> &[Kind] {
        &self.cells
    }

    /// The cell at a point of a line, unless that is off the board.
    pub fn cell_at(&self, [x, y]: [i32; 2]) -> Option<Cell> {
        let (col, row) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (col < self.size.cols && row < self.size.rows).then(|| self.size.cell(col, row))
    }

    /// This board in the second tile set, which is the one that may have covers.
    pub fn into_tea(mut self) -> Self {
        self.covers.resize(self.cells.len(), Cover::None);
        self
    }

    pub fn is_tea(&self) -> bool {
        !self.covers.is_empty()
    }

    /// The cover of each cell of a tea board.
    pub fn covers(&self) -> &[Cover] {
        &self.covers
    }

    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        self.covers.get(cell).copied().unwrap_or(Cover::None)
    }

    #[expect(clippy::needless_bitwise_bool, reason = "with no branch, many cells are compared at once")]
    pub fn has(&self, cover: Cover) -> bool {
        self.covers.iter().fold(false, |found, &other| found | (other == cover))
    }

    pub fn is_covered(&self) -> bool {
        self.has(Cover::Lid) || self.has(Cover::Ice)
    }

    /// Whether a cell holds a tile that may be selected. Any cell may be given.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some_and(|&kind| kind > EMPTY) && self.cover(cell) == Cover::None
    }

    /// Covers a tile, which makes this a tea board.
    pub fn set_cover(&mut self, cell: Cell, cover: Cover) {
        self.covers.resize(self.cells.len(), Cover::None);
        self.covers[cell] = cover;
    }

    /// This board with every lid lifted and all its ice melted.
    pub fn uncovered(&self) -> Self {
        let mut board = self.clone();
        board.covers.fill(Cover::None);
        board
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    pub fn obstacles(&self) -> &Obstacles {
        &self.obstacles
    }

    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// The cells that hold tiles, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] > EMPTY)
    }

    /// The kinds of those tiles.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.cells.iter().copied().filter(|&kind| kind > EMPTY)
    }

    /// Each kind that is on the board, once and in order.
    pub fn distinct_kinds(&self) -> Vec<Kind> {
        let census = self.census();
        (1..=KINDS as Kind).filter(|&kind| census[kind as usize] > 0).collect()
    }

    /// How many tiles there are of each kind, by its number.
    pub fn census(&self) -> [usize; KINDS + 1] {
        let mut counts = [0; KINDS + 1];
        self.kinds().for_each(|kind| counts[kind as usize] += 1);
        counts
    }

    pub fn set(&mut self, cell: Cell, kind: Kind) {
        self.tile_count = self.tile_count + usize::from(kind > EMPTY) - usize::from(self.cells[cell] > EMPTY);
        self.cells[cell] = kind;
        self.obstacles.set(cell, kind != EMPTY);
    }

    /// Exchanges what two cells hold, and leaves their covers where they are.
    pub fn swap(&mut self, a: Cell, b: Cell) {
        self.cells.swap(a, b);
        for cell in [a, b] {
            self.obstacles.set(cell, self.cells[cell] != EMPTY);
        }
    }

    /// This board with every tile replaced by `kind`.
    pub fn with_all(&self, kind: Kind) -> Self {
        let mut board = self.clone();
        self.tiles().for_each(|cell| board.set(cell, kind));
        board
    }

    /// Whether there are tiles left, and no two of them can be linked.
    pub fn is_stuck(&self) -> bool {
        self.tile_count > 0 && Scan::new(self).first(self.tiles()).is_none()
    }

    /// The line that links a pair, or `None` if the move is not legal. Any pair may be given.
    pub fn line(&self, pair: Pair) -> Option<Vec<[i32; 2]>> {
        let [a, b] = pair.cells();
        let alike = a < b && self.is_free(a) && self.is_free(b) && self.cells[a] == self.cells[b];
        alike.then(|| self.obstacles.shortest_line(a, b))?
    }

    /// Takes a pair away, opens covers and lets the rest drift. `moved` hears of each slide, as it happens.
    pub fn remove(&mut self, pair: Pair, mut moved: impl FnMut(Cell, Cell)) {
        if self.is_tea() {
            for cell in opened_by(self, pair) {
                self.covers[cell] = Cover::None;
            }
        }
        for cell in pair.cells() {
            self.set(cell, EMPTY);
        }
        self.settle(&mut moved);
    }

    /// Lets the tiles drift as far as they can.
    pub fn settle(&mut self, mut moved: impl FnMut(Cell, Cell)) {
        for lane in 0..self.lanes.len() {
            if !self.lanes[lane].is_solid(&self.obstacles) {
                self.pack(self.lanes[lane], &mut moved);
            }
        }
    }

    fn pack(&mut self, lane: Lane, moved: &mut impl FnMut(Cell, Cell)) {
        let mut free = 0;
        for index in 0..lane.len {
            match self.cells[lane.cell(index)] {
                EMPTY => {}
                kind if kind == STONE || free == index => free = index + 1,
                _ => {
                    self.swap(lane.cell(index), lane.cell(free));
                    if self.is_tea() {
                        self.covers.swap(lane.cell(index), lane.cell(free));
                    }
                    moved(lane.cell(index), lane.cell(free));
                    free += 1;
                }
            }
        }
    }

    /// The tiles of each part of the board that stones seal off from the rest, and of the rest.
    ///
    /// Neither a line nor a drift crosses a stone, so each part must be won by itself.
    pub fn regions(&self) -> Vec<Vec<Cell>> {
        let mut seen: Vec<bool> = self.cells.iter().map(|&kind| kind == STONE).collect();
        let mut flood = |mut open: Vec<Cell>| {
            let mut tiles = Vec::new();
            while let Some(cell) = open.pop() {
                if !std::mem::replace(&mut seen[cell], true) {
                    tiles.extend((self.cells[cell] > EMPTY).then_some(cell));
                    open.extend(self.size.neighbours(cell));
                }
            }
            tiles
        };
        let cells = 0..self.cells.len();
        let by_the_ring = cells.clone().filter(|&cell| self.size.neighbours(cell).count() < 4).collect();
        let mut regions = vec![flood(by_the_ring)];
        regions.extend(cells.map(|cell| flood(vec![cell])).filter(|tiles| !tiles.is_empty()));
        regions
    }
}
