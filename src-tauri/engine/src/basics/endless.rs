//! What the generators of Endless share: a level's portion, its chance, and its place in the waves of difficulty.
//!
//! A level's board is the same for everyone and for good, so nothing here may change. Each answer takes the
//! same time for any level.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::game::Pack;
use super::random::{Rng, seeded};

pub const LEVELS: u32 = 99_999;
/// Its entry in a catalogue's packs.
pub const ENDLESS: (Pack, u32) = (Pack::Endless, LEVELS);

/// The effort of each level in a ten. A gentle level follows each hard one, and the last is the showpiece.
const RIPPLE: [u32; 10] = [0, 30, 55, 80, 15, 40, 65, 90, 35, 100];
/// The share of that effort, in percent, in each ten of seventy levels.
const SWELL: [u32; 7] = [60, 75, 90, 100, 90, 70, 85];

/// Boards are divided into this many lots, which the levels take in turn. So none repeats within a hundred.
const LOTS: u32 = 101;

/// How large the boards of Endless are.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Portion {
    Small,
    #[default]
    Medium,
    Large,
}

impl Portion {
    /// The name in codes.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// All that decides a board of Endless. `number` is from 1 to [`LEVELS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessLevel {
    pub number: u32,
    pub portion: Portion,
}

impl EndlessLevel {
    pub fn rng(self) -> Rng {
        self.rng_of(0, self.number)
    }

    /// How hard the level should be within its portion, from 0 to 100.
    pub fn effort(self) -> u32 {
        let index = self.number as usize - 1;
        RIPPLE[index % RIPPLE.len()] * SWELL[index / RIPPLE.len() % SWELL.len()] / 100
    }

    /// The figure from `least` to `most` that is in proportion to its effort.
    pub fn between(self, least: usize, most: usize) -> usize {
        least + ((most - least) * self.effort() as usize + 50) / 100
    }

    pub fn is_showpiece(self) -> bool {
        self.number.is_multiple_of(RIPPLE.len() as u32)
    }

    /// Takes one of `count` things for a `turn` that counts from 0. Each comes once in `count` turns, in an order
    /// that keeps changing, and never twice within half as many. Each list has a `list` number of its own, from 1.
    pub fn in_turn(self, list: u8, turn: u32, count: usize) -> usize {
        let (cycle, place) = (turn / count as u32, turn as usize % count);
        let mut order: Vec<usize> = (0..count).collect();
        order.shuffle(&mut self.rng_of(list, u32::MAX));
        let (first, second) = order.split_at_mut(count / 2);
        let mut rng = self.rng_of(list, cycle);
        first.shuffle(&mut rng);
        second.shuffle(&mut rng);
        order[place]
    }

    /// Whether a board is in this level's lot. A generator with few boards to choose from draws until one is.
    pub fn may_have(self, board: &[u8]) -> bool {
        crc32fast::hash(board) % LOTS == self.number % LOTS
    }

    fn rng_of(self, list: u8, index: u32) -> Rng {
        // The top bit keeps these seeds apart from those of the other packs and the dailies.
        seeded(1 << 63 | u64::from(list) << 40 | (self.portion as u64) << 32 | u64::from(index))
    }
}
