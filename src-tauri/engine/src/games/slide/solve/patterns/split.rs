//! One way to divide the pieces into three groups, with a table for each.

use std::collections::BTreeMap;

use super::build::Builder;
use super::layout::{Cells, Edge, Layout, MOST_CELLS};
use super::packed::Slide;
use super::table::{Placement, Table};
use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::{Board, Piece, home, owner, reflect};

/// As an enum it indexes an array of three with no bounds check.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Group {
    #[default]
    A,
    B,
    C,
}

/// By the number of pieces. Groups of the same size share a layout.
pub type Layouts = BTreeMap<usize, (Layout, Builder)>;

pub struct Split {
    pub tables: [Table; 3],
    is_reflected: bool,
    /// The edge of the tables that stands for each slide on the board.
    edges: [Edge; Slide::COUNT],
    /// By piece.
    groups: [Group; MOST_CELLS],
}

impl Split {
    /// `letters` has the group of each piece, row by row.
    pub fn new(size: Size, letters: &str, layouts: &mut Layouts) -> Self {
        let letters: Vec<u8> = letters.bytes().filter(u8::is_ascii_lowercase).collect();
        let mut groups = [Group::A; MOST_CELLS];
        let tables = [(b'a', Group::A), (b'b', Group::B), (b'c', Group::C)].map(|(letter, group)| {
            let homes: Vec<Cell> = (0..letters.len()).filter(|&at| letters[at] == letter).collect();
            for &cell in &homes {
                groups[usize::from(owner(cell))] = group;
            }
            let (layout, builder) = layouts.entry(homes.len()).or_insert_with(|| {
                let layout = Layout::new(size, homes.len());
                let builder = Builder::new(&layout);
                (layout, builder)
            });
            let homes: Cells = homes.iter().map(|cell| 1 << cell).sum();
            Table::new(layout.clone(), builder, homes, size.cells() - 1)
        });
        Self { tables, is_reflected: false, edges: edges(size, |cell| cell), groups }
    }

    /// The split that looks a square board's reflection up in the same tables.
    pub fn reflected(&self, size: Size) -> Self {
        let mut groups = self.groups;
        for piece in (0..size.cells() - 1).map(owner) {
            groups[usize::from(piece)] = self.group(owner(reflect(size, home(piece))));
        }
        let edges = edges(size, |cell| reflect(size, cell));
        Self { tables: self.tables.clone(), is_reflected: true, edges, groups }
    }

    /// Where each group lies, and the moves that it needs.
    pub fn place(&self, board: &Board) -> [(Placement, u8); 3] {
        let board = if self.is_reflected { board.reflected() } else { board.clone() };
        self.tables.each_ref().map(|table| table.place(&board))
    }

    #[inline]
    pub fn group(&self, piece: Piece) -> Group {
        self.groups[usize::from(piece)]
    }

    #[inline]
    pub fn edge(&self, slide: Slide) -> Edge {
        self.edges[slide.number()]
    }
}

fn edges(size: Size, in_tables: impl Fn(Cell) -> Cell) -> [Edge; Slide::COUNT] {
    let mut edges = [Edge::default(); Slide::COUNT];
    for from in 0..size.cells() {
        for to in size.neighbours(from) {
            edges[Slide::new(from, to).number()] = Edge::new(in_tables(from), in_tables(to));
        }
    }
    edges
}
