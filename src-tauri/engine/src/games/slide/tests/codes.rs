use rand::RngExt;

use super::{board, every_size};
use crate::basics::error::ErrorKind;
use crate::basics::random::seeded;
use crate::games::slide::board::Board;
use crate::games::slide::deal::shuffled;
use crate::puzzle::Puzzle;

const CODE: &str = "slide:4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15";

#[test]
fn every_board_comes_back_from_its_code() {
    let mut rng = seeded(1);
    for size in every_size() {
        let dealt = shuffled(size, &mut rng);
        assert_eq!(board(&dealt.code()), dealt);
    }
}

#[test]
fn a_chat_may_dress_a_code() {
    for text in [
        "试试 ＳＬＩＤＥ：４×４：1，2，3，4，5，6，7，8，9，10，11，12，13，14，0，1\u{200b}5。",
        "slide: 4 x 4: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15, if you dare",
    ] {
        assert_eq!(board(text).code(), CODE, "{text}");
    }
}

#[test]
fn a_line_may_wrap_anywhere() {
    for at in 0..=CODE.len() {
        assert_eq!(board(&format!("{}\n{} 3 stars", &CODE[..at], &CODE[at..])).code(), CODE);
    }
}

#[test]
fn a_number_after_the_code_is_not_swallowed() {
    let code = "slide:4x4:14,15,13,12,11,10,9,8,7,6,5,4,3,2,0,1";
    for after in [" 5 minutes", "\n2", ", 40 moves", ".5"] {
        assert_eq!(board(&format!("{code}{after}")).code(), code);
    }
}

#[test]
fn a_bad_code_is_refused_by_its_cause() {
    for (cells, kind) in [
        ("3x3:", ErrorKind::CodeShort),
        ("3x3:1,2,3,4,5,6,7,0", ErrorKind::CodeShort),
        ("3x3:1,2,3,4,5,6,7,0, see?", ErrorKind::CodeShort),
        ("3x3:1,2,3 4 of us tried", ErrorKind::CodeShort),
        ("3x3:1,2,3,4,5,6,7,0,89", ErrorKind::CodeExtra),
        ("3x3:1,2,3,4,5,6,7,0,8,9", ErrorKind::CodeExtra),
        ("2x2:1,2,3,4,5,6,7,0,8", ErrorKind::CodeExtra),
        ("3x3:1,2,3,4,5,6,7,0,7", ErrorKind::CodeBadCell),
        ("3x3:1,1,3,4,5,6,7,0,8", ErrorKind::CodeBadCell),
        ("3x3:1,2,3,4,5,6,7,8,9", ErrorKind::CodeBadCell),
        ("3x3:257,2,3,4,5,6,7,0,8", ErrorKind::CodeBadCell),
        ("3x3:99999999999999999999,2,3,4,5,6,7,0,8", ErrorKind::CodeBadCell),
        ("3x3:1,2,x,4,5,6,7,0,8", ErrorKind::CodeBadCell),
        ("3x3:2,1,3,4,5,6,7,0,8", ErrorKind::CodeUnsolvable),
        ("1x3:1,2,0", ErrorKind::BadSize),
        ("9x2:1", ErrorKind::BadSize),
        ("999999999x999999999:1", ErrorKind::BadSize),
    ] {
        assert_eq!(Board::from_code(&format!("slide:{cells}")).unwrap_err().kind(), kind, "{cells}");
    }
}

#[test]
fn a_damaged_code_is_refused_or_is_a_whole_board() {
    let mut rng = seeded(2);
    for _ in 0..2000 {
        let mut text: Vec<char> = CODE.chars().collect();
        let at = rng.random_range(0..text.len());
        text[at] = b"0123456789, x:"[rng.random_range(0..14)].into();
        if let Ok(read) = Board::from_code(&text.iter().collect::<String>()) {
            let mut pieces = read.pieces().to_vec();
            pieces.sort_unstable();
            assert!(pieces.into_iter().eq(0..read.size.cells() as u8));
        }
    }
}
