//! The layouts of levels and dailies, as drawn in `shapes.txt`.

use super::board::{Board, Kind};
use super::code::kind_of;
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
    let marks = rows.iter().flat_map(|row| row.chars()).filter(|&mark| mark != ' ');
    let cells: Vec<Kind> = marks.map(cell).collect::<Option<_>>()?;
    let size = Size::new(rows.first()?.split_whitespace().count(), rows.len());
    (cells.len() == size.cells()).then(|| Board::new(size, drift, &cells))
}

fn rectangle(name: &str) -> Option<Size> {
    let (cols, rows) = name.split_once('x')?;
    Some(Size::new(cols.parse().ok()?, rows.parse().ok()?))
}

fn cell(mark: char) -> Option<Kind> {
    if mark == 'o' { Some(1) } else { kind_of(mark.to_ascii_lowercase()) }
}
