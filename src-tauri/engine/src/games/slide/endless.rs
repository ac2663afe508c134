//! The generator of Endless.

use super::Board;
use crate::basics::custom::Custom;
use crate::basics::endless::EndlessLevel;
use crate::puzzle::{Deal, Puzzle};
use crate::slots::Outline;

pub fn outline(_number: u32) -> Outline {
    Outline::PLAIN
}

pub fn deal(level: EndlessLevel) -> Deal<Board> {
    Board::custom(&Custom::default(), &mut level.rng()).expect("the default can be dealt")
}
