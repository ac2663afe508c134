//! The levels, which `levels.txt` lists.

use std::sync::LazyLock;

use super::board::Board;
use super::deal;
use crate::puzzle::{Deal, Goal, Puzzle};
use crate::slots::Outline;

pub const COUNT: u32 = 60;

const CHAPTERS: [&str; 4] = ["first-steps", "three-by-three", "four-by-four", "grand"];

pub struct Level {
    pub board: Board,
    pub par: u32,
    pub optimal: bool,
    pub picture: &'static str,
    intro: Option<&'static str>,
}

pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let lines = include_str!("levels.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| parse(line).expect("a level is well formed")).collect()
});

fn parse(line: &'static str) -> Option<Level> {
    let mut words = line.split_whitespace().skip(1);
    let (par, picture, code) = (words.next()?, words.next()?, words.next()?);
    Some(Level {
        board: Board::from_code(code).ok()?,
        par: par.trim_end_matches('?').parse().ok()?,
        optimal: !par.ends_with('?'),
        picture,
        intro: words.next(),
    })
}

pub fn outline(number: u32) -> Outline {
    let index = number as usize - 1;
    let Level { board, picture, intro, .. } = &LEVELS[index];
    Outline {
        cols: board.size.cols,
        rows: board.size.rows,
        chapter: Some(CHAPTERS[index * CHAPTERS.len() / LEVELS.len()]),
        intro: *intro,
        picture: Some(picture),
        ..Outline::PLAIN
    }
}

pub fn deal(number: u32) -> Deal<Board> {
    let Level { board, par, optimal, picture, .. } = &LEVELS[number as usize - 1];
    let goal = Goal::Moves(Some(deal::par(board, *par, *optimal)));
    Deal { picture: Some(picture), ..Deal::new(board.clone(), goal) }
}
