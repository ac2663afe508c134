//! Shortest solutions of boards of up to 16 cells, with additive pattern tables (Korf and Felner, 2002).
//!
//! The pieces are split into three groups. A move slides a piece of one group, so the sum of the
//! moves that each group needs by itself is a lower bound. The search takes the greater of two splits.

mod cache;
mod layout;
mod table;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::layout::MOST_CELLS;
use self::layout::{Cells, Layout};
use self::table::{Placement, Table};
use super::routes::Routes;
use super::shortest::{self, Bound, Searched};
use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::{Board, Piece, home, reflect};

/// How the boards of one shape are searched. A wide board is reflected into a tall one first.
struct Shape {
    /// The group of each piece, row by row.
    split: &'static str,
    /// A square board has none: it looks its reflection up in the same tables.
    second_split: Option<&'static str>,
    /// The longest wasteful route that is refused.
    route: usize,
}

impl Shape {
    fn of(size: Size) -> Self {
        let (split, second_split, route) = match (size.cols, size.rows) {
            (2, 2) => ("ab c", None, 2),
            (2, 3) => ("aa bb c", Some("ab ab c"), 2),
            (2, 4) => ("aa aa bb c", Some("aa bb bb c"), 2),
            (2, 5) => ("aa aa bb bb c", Some("aa bb bb cc c"), 2),
            (2, 6) => ("aa aa bb bb cc c", Some("ab ab ab cc cb a"), 12),
            (2, 7) => ("aa aa aa bb bb bb c", Some("cc aa aa aa bb bb b"), 16),
            (2, 8) => ("aa aa aa bb bb bb cc c", Some("aa aa bb bb bb cc cc c"), 16),
            (3, 3) => ("aaa aaa bc", None, 2),
            (3, 4) => ("aaa bac bbc bc", Some("aab aab cbb cc"), 8),
            (3, 5) => ("aaa aaa bbb bbb cc", Some("ccc aab aab abb ab"), 12),
            _ => ("accc aabb aabb abb", None, 12),
        };
        Self { split, second_split, route }
    }
}

/// Builds the tables for a size of at most 16 cells, unless they are at hand.
pub fn prepare(size: Size) {
    cache::with(Size::new(size.cols.min(size.rows), size.cols.max(size.rows)), |_| ());
}

pub fn search(board: &Board, most_nodes: u64) -> Searched {
    if board.size.cols <= board.size.rows {
        return cache::with(board.size, |tables| shortest::search(board, tables, &tables.routes, most_nodes));
    }
    let tall = board.reflected();
    let mut searched = search(&tall, most_nodes);
    for cell in searched.steps.iter_mut().flatten() {
        *cell = reflect(tall.size, *cell);
    }
    searched
}

struct Patterns {
    splits: [Split; 2],
    routes: Routes,
}

#[derive(Clone)]
struct Split {
    tables: [Arc<Table>; 3],
    is_reflected: bool,
    /// The cell of the tables that stands for each cell of the board.
    cells: [u8; MOST_CELLS],
    /// The group of the piece whose home each cell of the board is.
    groups: [u8; MOST_CELLS],
}

impl Patterns {
    fn new(size: Size) -> Self {
        let shape = Shape::of(size);
        let mut layouts = BTreeMap::new();
        let first = Split::new(size, shape.split, &mut layouts);
        let second = match shape.second_split {
            Some(split) => Split::new(size, split, &mut layouts),
            None => first.reflected(size),
        };
        Self { splits: [first, second], routes: Routes::new(size, shape.route) }
    }
}

impl Split {
    /// Groups with the same number of pieces share one of `layouts`.
    fn new(size: Size, letters: &str, layouts: &mut BTreeMap<usize, Arc<Layout>>) -> Self {
        let letters: Vec<u8> = letters.bytes().filter(u8::is_ascii_lowercase).collect();
        let tables = [b'a', b'b', b'c'].map(|letter| {
            let homes: Cells = (0..letters.len()).filter(|&at| letters[at] == letter).map(|at| 1 << at).sum();
            let pieces = homes.count_ones() as usize;
            let layout = layouts.entry(pieces).or_insert_with(|| Arc::new(Layout::new(size, pieces)));
            Arc::new(Table::new(layout.clone(), homes, size.cells() - 1))
        });
        let groups = std::array::from_fn(|at| letters.get(at).map_or(0, |letter| letter - b'a'));
        Self { tables, is_reflected: false, cells: std::array::from_fn(|cell| cell as u8), groups }
    }

    fn reflected(&self, size: Size) -> Self {
        let cells = std::array::from_fn(|cell| reflect(size, cell % size.cells()) as u8);
        let groups = cells.map(|cell| self.groups[usize::from(cell)]);
        Self { tables: self.tables.clone(), is_reflected: true, cells, groups }
    }

    fn place(&self, board: &Board) -> [Placement; 3] {
        let board = if self.is_reflected { board.reflected() } else { board.clone() };
        self.tables.each_ref().map(|table| table.place(&board))
    }
}

fn moves(groups: &[Placement; 3]) -> usize {
    groups.iter().map(|group| usize::from(group.moves)).sum()
}

impl Bound for Patterns {
    type State = [[Placement; 3]; 2];

    fn start(&self, board: &Board) -> (Self::State, usize) {
        let state = self.splits.each_ref().map(|split| split.place(board));
        (state, moves(&state[0]).max(moves(&state[1])))
    }

    #[inline]
    fn step(
        &self,
        state: &Self::State,
        piece: Piece,
        from: Cell,
        to: Cell,
        most: usize,
    ) -> Option<Self::State> {
        let mut next = *state;
        for ((split, before), after) in self.splits.iter().zip(state).zip(&mut next) {
            let group = usize::from(split.groups[home(piece)]);
            let placed =
                split.tables[group].slide(before[group], split.cells[from].into(), split.cells[to].into());
            if moves(before) + usize::from(placed.moves) > most + usize::from(before[group].moves) {
                return None;
            }
            after[group] = placed;
        }
        Some(next)
    }
}
