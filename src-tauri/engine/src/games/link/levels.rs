//! The hundred levels, as listed in `levels.txt`.

use std::sync::LazyLock;

use rand::seq::SliceRandom;

use super::board::{Board, KINDS, Kind};
use super::deal::{Proven, deal};
use super::shapes::layout;
use super::solve::solve;
use crate::basics::random::{Rng, seeded};
use crate::slots::Outline;

pub const TABLE: &str = include_str!("levels.txt");
pub const COUNT: u32 = 100;
pub const CHAPTERS: [&str; 10] = [
    "market", "orchard", "terraces", "river", "garden", "bridge", "harbour", "festival", "mountain",
    "banquet",
];
pub const CHAPTER_LEVELS: u32 = 10;

/// The kinds up to this one look quite unlike each other. Each later one resembles one of them.
pub const DISTINCT_KINDS: usize = 26;
/// The first level that may deal look-alikes when it has no need to.
pub const LOOK_ALIKES_FROM: u32 = 71;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let lines = TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines
        .map(|line| Level::read(line).unwrap_or_else(|| panic!("levels.txt has a bad line: {line}")))
        .collect()
});

#[derive(Clone, Debug)]
pub struct Level {
    pub number: u32,
    pub layout: Board,
    /// How many kinds to deal, and the seed. A lesson has neither: its tiles are drawn in its shape.
    pub dealt: Option<(usize, u32)>,
    pub target_seconds: Option<u32>,
    pub intro: Option<&'static str>,
}

pub fn get(number: u32) -> &'static Level {
    &LEVELS[number as usize - 1]
}

impl Level {
    fn read(line: &'static str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [number, shape, drift, kinds, seed, target, ref intro @ ..] = words[..] else { return None };
        Some(Self {
            number: number.parse().ok()?,
            layout: layout(shape, drift.parse().ok()?)?,
            dealt: kinds.parse().ok().zip(seed.parse().ok()),
            target_seconds: target.parse().ok(),
            intro: intro.first().copied(),
        })
    }

    pub fn outline(&self) -> Outline {
        let (size, chapter) = (self.layout.size, CHAPTERS[((self.number - 1) / CHAPTER_LEVELS) as usize]);
        Outline {
            cols: size.cols,
            rows: size.rows,
            chapter: Some(chapter),
            intro: self.intro,
            ..Outline::PLAIN
        }
    }

    pub fn deal(&self) -> Proven {
        let Some((kinds, seed)) = self.dealt else {
            return (
                self.layout.clone(),
                solve(&self.layout, None).solution().expect("a lesson can be won").moves,
            );
        };
        let mut rng = seeded(u64::from(self.number) << 32 | u64::from(seed));
        let among = if self.number < LOOK_ALIKES_FROM { DISTINCT_KINDS } else { KINDS };
        deal(&self.layout, &pick_kinds(kinds, among, &mut rng), &mut rng)
    }
}

/// `count` kinds out of the first `among`, or out of as many more as it takes.
pub fn pick_kinds(count: usize, among: usize, rng: &mut Rng) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = (1..=among.max(count) as Kind).collect();
    kinds.shuffle(rng);
    kinds.truncate(count);
    kinds
}
