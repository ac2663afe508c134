//! The thirty Specials, as listed in `specials.txt`: levels of tea tiles with lids and ice.

use std::sync::LazyLock;

use super::cover::Scatter;
use super::levels::{Level, read_table};
use crate::basics::game::Pack;
use crate::slots::Gate;

pub const TABLE: &str = include_str!("specials.txt");
pub const COUNT: u32 = 30;
pub const CHAPTERS: [&str; 3] = ["kitchen", "icehouse", "teahouse"];
pub const OPENS_AFTER: Gate = Gate { pack: Pack::Classic, level: 10 };

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| read_table(TABLE, read));

pub fn get(number: u32) -> &'static Level {
    &LEVELS[number as usize - 1]
}

/// A line is one of the first pack's, with two more columns after the drift.
fn read(words: &[&'static str]) -> Option<Level> {
    let [number, shape, drift, lids, ice, ref rest @ ..] = *words else { return None };
    let count = |word: &str| if word == "-" { Some(0) } else { word.parse().ok() };
    let level = Level::read(&[&[number, shape, drift], rest].concat())?;
    Some(Level {
        pack: Pack::Specials,
        layout: level.layout.into_tea(),
        scatter: Scatter { lids: count(lids)?, ice: count(ice)? },
        ..level
    })
}
