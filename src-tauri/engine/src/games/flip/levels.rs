//! The Classic ladder, and the Puzzles pack that `puzzles.txt` draws.

use super::board::Board;
use crate::basics::game::Pack;
use crate::basics::grid::Size;
use crate::slots::Outline;

pub const PUZZLES: &str = include_str!("puzzles.txt");
const PUZZLE_CHAPTERS: [&str; 4] = ["dusk", "evening", "midnight", "small-hours"];
const PUZZLES_IN_A_CHAPTER: u32 = 15;

/// The last Classic level that most players will want.
const SUMMIT: u32 = 10;

pub fn outline(pack: Pack, level: u32) -> Outline {
    let Size { cols, rows } = if pack == Pack::Puzzles { puzzle(level).size } else { square(level) };
    let chapter = match (pack, level) {
        (Pack::Puzzles, _) => PUZZLE_CHAPTERS[((level - 1) / PUZZLES_IN_A_CHAPTER) as usize],
        (_, ..=SUMMIT) => "climb",
        _ => "beyond",
    };
    let intro = match (pack, level) {
        (_, 1) => Some("flip"),
        (_, 2) => Some("neighbours"),
        (Pack::Classic, 4) => Some("chase"),
        (Pack::Classic, SUMMIT) => Some("summit"),
        _ => None,
    };
    let milestone = (pack, level) == (Pack::Classic, SUMMIT);
    let auto_next = pack == Pack::Classic && !milestone;
    Outline { cols, rows, chapter: Some(chapter), intro, auto_next, milestone, ..Outline::PLAIN }
}

pub fn board(pack: Pack, level: u32) -> Board {
    if pack == Pack::Puzzles { puzzle(level) } else { Board::all_orange(square(level)) }
}

fn square(level: u32) -> Size {
    Size::new(level as usize, level as usize)
}

fn puzzle(level: u32) -> Board {
    let entry = PUZZLES.split("\nLevel ").nth(level as usize).expect("every level is drawn");
    let rows: Vec<Vec<&str>> = entry.trim().lines().skip(1).map(|row| row.split(' ').collect()).collect();
    let cells = rows.concat();
    Board::new(Size::new(rows[0].len(), rows.len()), |cell| cells[cell] == "#")
}
