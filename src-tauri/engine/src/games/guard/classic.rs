//! Classic's table of difficulty, and the plain walkers that it and practice send.

use super::dice::Throw;
use super::field::{self, PERIMETER};
use super::kinds::Kind;
use super::point::UNIT;
use super::walker::Walker;

/// A hit walker flies back at this many times its speed.
pub const RECOIL: i64 = 5;

/// How many walkers there are at a score.
pub fn walkers(score: u32) -> usize {
    if score > 150 { score as usize / 150 + 3 } else { 3 }
}

/// The fewest steps in which a new walker would reach the centre.
pub fn base(score: u32) -> i64 {
    (400 - 20 * i64::from(score / 200)).max(100)
}

pub fn walker(base: i64, mut throw: Throw) -> Walker {
    let at = field::edge(throw.roll(0..=PERIMETER - 1), throw.roll(100..=750) * UNIT);
    Walker::new(Kind::Mouse, at, -at / throw.roll(base..=base + 200))
}
