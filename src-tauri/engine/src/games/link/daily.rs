//! The daily board, which grows from Monday to Sunday.

use rand::RngExt;

use super::deal::{Proven, deal};
use super::drift::Drift::{
    self, Down, GatherCols, GatherRows, Inward, Left, None, Outward, ShearCols, ShearRows, SplitCols,
    SplitRows,
};
use super::levels::{DISTINCT_KINDS, pick_kinds};
use super::shapes::layout;
use crate::basics::random::Rng;

pub struct Day {
    /// The shapes to draw from, each with its drift.
    pub boards: &'static [(&'static str, Drift)],
    kinds: usize,
    pub target_seconds: u32,
}

pub const WEEK: [Day; 7] = [
    Day {
        boards: &[("7x10", None), ("8x9", None), ("heart", None), ("teapot", None)],
        kinds: 16,
        target_seconds: 120,
    },
    Day {
        boards: &[("8x10", Down), ("8x10", Left), ("pagoda", Down), ("flag", Left)],
        kinds: 15,
        target_seconds: 135,
    },
    Day {
        boards: &[("8x11", SplitRows), ("8x11", SplitCols), ("lantern", None), ("banks", SplitCols)],
        kinds: 25,
        target_seconds: 150,
    },
    Day {
        boards: &[("8x11", GatherRows), ("8x11", GatherCols), ("courtyard", None), ("vase", GatherCols)],
        kinds: 21,
        target_seconds: 170,
    },
    Day {
        boards: &[("8x12", ShearRows), ("8x12", ShearCols), ("shelves", Down), ("sails", ShearRows)],
        kinds: 23,
        target_seconds: 190,
    },
    Day {
        boards: &[("9x12", Outward), ("8x13", Inward), ("moon", Inward), ("8x13", Left)],
        kinds: 26,
        target_seconds: 215,
    },
    Day {
        boards: &[("9x12", None), ("9x12", Down), ("9x12", Inward), ("steamer", GatherRows)],
        kinds: 30,
        target_seconds: 240,
    },
];

impl Day {
    pub fn deal(&self, rng: &mut Rng) -> Proven {
        let (shape, drift) = self.boards[rng.random_range(0..self.boards.len())];
        let layout = layout(shape, drift).expect("a daily's shape is drawn");
        deal(&layout, &pick_kinds(self.kinds, DISTINCT_KINDS, rng), rng)
    }
}
