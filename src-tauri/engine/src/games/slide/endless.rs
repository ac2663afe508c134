//! The boards of Endless. Each is a walk of the gap away from the solved board, as deep as the level's effort asks.
//!
//! A level's board is the same for good, so no figure or order here may change.

use rand::RngExt;

use super::board::{Board, distance, home};
use super::deal;
use super::pictures::PICTURES;
use super::solve::tidy;
use crate::basics::endless::{EndlessLevel, Portion};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::puzzle::Deal;
use crate::slots::Outline;

/// A picture that is added later changes no level.
const FIRST_PICTURES: &[&str] = PICTURES.split_at(24).0;

/// The lists that levels take in turn.
const PICTURE: u8 = 1;
const SHAPE: u8 = 2;

/// A shallow shuffle of a small board has few outcomes. If so many walks find none for a level, it goes a step deeper.
const WALKS: usize = 3000;

pub fn outline(number: u32) -> Outline {
    Outline { picture: Some(picture(number)), ..Outline::PLAIN }
}

pub fn deal(level: EndlessLevel) -> Deal<Board> {
    Deal { picture: Some(picture(level.number)), ..deal::of(board(level)) }
}

fn picture(number: u32) -> &'static str {
    let in_any_portion = EndlessLevel { number, portion: Portion::Medium };
    FIRST_PICTURES[in_any_portion.in_turn(PICTURE, number - 1, FIRST_PICTURES.len())]
}

/// The steps of the shuffle. Par is from three quarters of the steps taken up to all of them.
pub fn depth(level: EndlessLevel) -> usize {
    match level.portion {
        Portion::Small => level.between(12, 32),
        Portion::Medium => level.between(20, 52),
        Portion::Large => level.between(30, 84),
    }
}

/// Gentle levels have the portion's smallest board, and hard ones its largest. Oblongs stand and lie in turn.
fn size(level: EndlessLevel) -> Size {
    let turn = level.in_turn(SHAPE, level.number - 1, 6);
    let reaches = |effort| level.effort() as usize >= effort;
    let (short, long) = match level.portion {
        Portion::Small if reaches(20 + 5 * turn) => (3, 4),
        Portion::Small => (3, 3),
        Portion::Medium => (4, 4),
        Portion::Large if level.is_showpiece() || reaches(30 + 8 * turn) => (5, 5),
        Portion::Large => (4, 5),
    };
    if turn.is_multiple_of(2) { Size::new(short, long) } else { Size::new(long, short) }
}

pub fn board(level: EndlessLevel) -> Board {
    let (size, mut rng) = (size(level), level.rng());
    let mut depths = (depth(level)..).flat_map(|depth| std::iter::repeat_n(depth, WALKS));
    let found =
        depths.find_map(|depth| Some(walk(size, depth, &mut rng)).filter(|it| suits(level, depth, it)));
    found.expect("the walks go on for ever")
}

/// Takes `depth` steps, none of which undoes the last. A step that brings a piece nearer home is drawn again, twice.
fn walk(size: Size, depth: usize, rng: &mut Rng) -> Board {
    let mut board = Board::solved(size);
    let mut back = board.gap;
    for _ in 0..depth {
        let open: Vec<Cell> = size.neighbours(board.gap).filter(|&cell| cell != back).collect();
        let leads_away = |&cell: &Cell| {
            let home = home(board.at(cell));
            distance(size, board.gap, home) > distance(size, cell, home)
        };
        let mut draw = || open[rng.random_range(0..open.len() as u32) as usize];
        let cell = (0..2).map(|_| draw()).find(leads_away).unwrap_or_else(draw);
        back = board.gap;
        board.step(cell);
    }
    board
}

fn suits(level: EndlessLevel, depth: usize, board: &Board) -> bool {
    // The whole picture looks shuffled, and a showpiece leaves no piece at home.
    let pieces = board.size.cells() - 1;
    let astray = if level.is_showpiece() { pieces } else { (3 * pieces).div_ceil(4) };
    // A large board has so many shuffles that none repeats anyway.
    let is_its_own = || level.portion == Portion::Large || level.may_have(board.pieces());
    // The tidy solver works as a person does. Outside these bounds, a board is a gift or a chore for its place.
    let is_fair = || (2 * (depth - 6)..=3 * depth).contains(&tidy::solve(board).len());
    board.misplaced() >= astray && 4 * board.manhattan() >= 3 * depth && is_its_own() && is_fair()
}
