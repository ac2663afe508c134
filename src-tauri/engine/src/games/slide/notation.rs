//! Boards as sliding-puzzle players and other programs write them, without the game's name.

use crate::basics::code::BoardCode;
use crate::basics::grid::Size;
use crate::basics::reader::Reader;

/// The boards in normalized text, likeliest first.
pub fn find(text: &str) -> Vec<BoardCode> {
    let ids = fifteen_ids(text);
    if ids.is_empty() { number_grids(text) } else { ids }
}

/// Game IDs of Simon Tatham's Fifteen, such as `2x2:1,2,0,3`. The last one found has the fewest stray digits.
fn fifteen_ids(text: &str) -> Vec<BoardCode> {
    // The IDs of his Flip begin in the same way, and go on with a long run of hexadecimal digits.
    let is_flip =
        |code: &BoardCode| code.rest.ahead().iter().take_while(|char| char.is_ascii_hexdigit()).count() > 2;
    let starts = Reader::at_each_character(text).filter(|at| !at.follows_digit());
    let mut ids: Vec<_> = starts.filter_map(BoardCode::read).filter(|code| !is_flip(code)).collect();
    ids.reverse();
    ids
}

/// Rows of numbers between slashes or on lines of their own, or a square board's numbers in one list.
fn number_grids(text: &str) -> Vec<BoardCode> {
    let mut codes = Vec::new();
    for block in blocks(text) {
        for rows in block.chunk_by(|a, b| a.len() == b.len()) {
            codes.extend(grid(Size::new(rows[0].len(), rows.len()), &rows.concat()));
        }
        for list in [block.concat()].iter().chain(&block) {
            let side = list.len().isqrt();
            codes.extend(grid(Size::new(side, side), list).filter(|_| side * side == list.len()));
        }
    }
    codes
}

/// Numbers that merely happen to be in a row, such as a phone number, have no gap or are too large.
fn grid(size: Size, numbers: &[usize]) -> Option<BoardCode> {
    let is_board = size.cols.min(size.rows) >= 2
        && numbers.contains(&0)
        && numbers.iter().all(|&number| number <= size.cells());
    let cells = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    Reader::at_each_character(&cells).next().filter(|_| is_board).map(|rest| BoardCode { size, rest })
}

/// Each stretch of `text` that has only numbers in it, as rows.
fn blocks(text: &str) -> Vec<Vec<Vec<usize>>> {
    let (mut blocks, mut block) = (Vec::new(), Vec::new());
    for line in text.split(['\n', '/', ';']) {
        let words = line.split(|char: char| char.is_whitespace() || char == ',' || !char.is_ascii());
        let words = words.map(|word| word.trim_matches(|char: char| char.is_ascii_punctuation()));
        // A label may touch the first number, as in `board:1 2 3`, but a time such as `10:32` is no number.
        let number =
            |word: &str| word.trim_start_matches(char::is_alphabetic).trim_start_matches(':').parse().ok();
        let numbers: Vec<Option<usize>> = words.filter(|word| !word.is_empty()).map(number).collect();
        for (index, row) in numbers.split(Option::is_none).enumerate() {
            if index > 0 {
                blocks.push(std::mem::take(&mut block));
            }
            block.extend((!row.is_empty()).then(|| row.iter().flatten().copied().collect()));
        }
    }
    blocks.push(block);
    blocks
}
