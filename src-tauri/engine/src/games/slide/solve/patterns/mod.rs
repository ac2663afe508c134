//! Shortest solutions of boards of up to 16 cells, with additive pattern tables (Korf and Felner, 2002).
//!
//! The pieces are split into three groups. A move slides a piece of one group, so the sum of the
//! moves that each group needs by itself is a lower bound. The search takes the greater of two splits.

mod batches;
mod build;
mod cache;
mod layout;
mod orders;
mod packed;
mod routes;
mod split;
mod table;
#[cfg(test)]
mod tests;

pub use self::layout::MOST_CELLS;
use self::routes::Routes;
use self::split::{Layouts, Split};
use super::shortest::Searched;
use crate::basics::grid::Size;
use crate::games::slide::board::{Board, reflect};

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
            _ => ("cccb aabb aabb aab", None, 12),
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
        return cache::with(board.size, |tables| batches::search(tables, board, most_nodes));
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

impl Patterns {
    fn new(size: Size) -> Self {
        let shape = Shape::of(size);
        let mut layouts = Layouts::new();
        let first = Split::new(size, shape.split, &mut layouts);
        let second = match shape.second_split {
            Some(split) => Split::new(size, split, &mut layouts),
            None => first.reflected(size),
        };
        Self { splits: [first, second], routes: Routes::new(size, shape.route) }
    }
}
