//! The layouts of levels and dailies, as drawn in `shapes.txt`.

use super::board::{Board, Kind};
use super::code::kind_of;
use super::cover::Cover;
use super::drift::Drift;
use crate::basics::grid::Size;

const SHAPES: &str = include_str!("shapes.txt");

/// The shape called `name`, or a full rectangle such as `6x8`. A tile yet to be dealt has kind 1.
pub fn layout(name: &str, drift: Drift) -> Option<Board> {
    if let Some(size) = rectangle(name) {
        return Some(Board::new(size, drift, &vec![1; size.cells()]));
    }
    let drawing = SHAPES.lines().skip_while(|&line| line != name).skip(1);
    let rows: Vec<&str> = drawing.take_while(|line| !line.is_empty()).collect();
    let marks = rows.iter().flat_map(|row| row.split_whitespace());
    let (cells, covers): (Vec<Kind>, Vec<Cover>) = marks.map(cell).collect::<Option<_>>()?;
    let size = Size::new(rows.first()?.split_whitespace().count(), rows.len());
    let mut board = (cells.len() == size.cells()).then(|| Board::new(size, drift, &cells))?;
    for (cell, cover) in covers.into_iter().enumerate().filter(|&(_, cover)| cover != Cover::None) {
        board.set_cover(cell, cover);
    }
    Some(board)
}

fn rectangle(name: &str) -> Option<Size> {
    let (cols, rows) = name.split_once('x')?;
    Some(Size::new(cols.parse().ok()?, rows.parse().ok()?))
}

fn cell(mark: &str) -> Option<(Kind, Cover)> {
    let cover = match mark.chars().last()? {
        '?' => Cover::Lid,
        '*' => Cover::Ice,
        _ => Cover::None,
    };
    match mark.chars().next()? {
        'o' | '?' | '*' => Some((1, cover)),
        letter => Some((kind_of(letter.to_ascii_lowercase())?, cover)),
    }
}
