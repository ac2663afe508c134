//! A run's random numbers. A save holds them as a seed and a count of the throws so far.

use std::ops::RangeInclusive;

use rand::Rng as _;
use serde::{Deserialize, Serialize};

use crate::basics::random::{Rng, seeded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    seed: u32,
    throws: u32,
}

impl Dice {
    pub fn new(rng: &mut Rng) -> Self {
        Self::from_seed(rng.next_u32())
    }

    pub fn from_seed(seed: u32) -> Self {
        Self { seed, throws: 0 }
    }

    pub fn seed(self) -> u32 {
        self.seed
    }

    /// A generator for one group of walkers or one pick-up, which no earlier play has drawn from.
    pub fn throw(&mut self) -> Throw {
        self.throws = self.throws.wrapping_add(1);
        self.nth(self.throws)
    }

    /// A generator that leaves the count alone, so that what it decides never changes which walkers come.
    pub fn aside(self, aside: Aside, nth: u32) -> Throw {
        self.nth(!(nth << 1 | aside as u32))
    }

    fn nth(self, nth: u32) -> Throw {
        Throw(seeded(u64::from(self.seed) << 32 | u64::from(nth)))
    }
}

/// What is left to chance besides the cues.
#[derive(Clone, Copy)]
pub enum Aside {
    Offer,
    Boss,
}

pub struct Throw(Rng);

impl Throw {
    /// Scales a raw number itself, because rand's own ranges may change between its releases.
    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + ((i64::from(self.0.next_u32()) * (range.end() - range.start() + 1)) >> 32)
    }
}
