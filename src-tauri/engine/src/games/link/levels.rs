//! What a level is, and the first pack's hundred, as listed in `levels.txt`.

use std::sync::LazyLock;

use rand::seq::SliceRandom;

use super::board::{Board, KINDS, Kind};
use super::cover::Scatter;
use super::deal::{Proven, deal_covered};
use super::shapes::layout;
use super::solve::solve;
use super::specials;
use crate::basics::game::Pack;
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
/// The first level of each pack that may deal look-alikes when it has no need to.
const LOOK_ALIKES_FROM: u32 = 71;
const SPECIAL_LOOK_ALIKES_FROM: u32 = 24;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| read_table(TABLE, Level::read));

/// The levels of a table, each of which `read` makes from the words of its line.
pub fn read_table(table: &'static str, read: fn(&[&'static str]) -> Option<Level>) -> Vec<Level> {
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    let level = |line: &'static str| read(&line.split_whitespace().collect::<Vec<_>>());
    lines
        .map(|line| level(line).unwrap_or_else(|| panic!("a table of levels has a bad line: {line}")))
        .collect()
}

#[derive(Clone, Debug)]
pub struct Level {
    pub pack: Pack,
    pub number: u32,
    pub layout: Board,
    pub scatter: Scatter,
    /// How many kinds to deal, and the seed. An opening level has neither: its tiles are drawn in `shapes.txt`.
    pub dealt: Option<(usize, u32)>,
    pub target_seconds: Option<u32>,
    pub intro: Option<&'static str>,
}

pub fn get(number: u32) -> &'static Level {
    &LEVELS[number as usize - 1]
}

pub fn of(pack: Pack, number: u32) -> &'static Level {
    if pack == Pack::Specials { specials::get(number) } else { get(number) }
}

impl Level {
    pub fn read(words: &[&'static str]) -> Option<Self> {
        let [number, shape, drift, kinds, seed, target, ref intro @ ..] = words[..] else { return None };
        Some(Self {
            pack: Pack::Classic,
            scatter: Scatter::default(),
            number: number.parse().ok()?,
            layout: layout(shape, drift.parse().ok()?)?,
            dealt: kinds.parse().ok().zip(seed.parse().ok()),
            target_seconds: target.parse().ok(),
            intro: intro.first().copied(),
        })
    }

    pub fn outline(&self) -> Outline {
        let chapters: &[&str] = if self.pack == Pack::Specials { &specials::CHAPTERS } else { &CHAPTERS };
        let (size, chapter) = (self.layout.size, chapters[((self.number - 1) / CHAPTER_LEVELS) as usize]);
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
        deal_covered(&self.layout, self.scatter, &pick_kinds(kinds, self.most_kinds(), &mut rng), &mut rng)
    }

    /// How many kinds it may draw from.
    pub fn most_kinds(&self) -> usize {
        let from = if self.pack == Pack::Specials { SPECIAL_LOOK_ALIKES_FROM } else { LOOK_ALIKES_FROM };
        if self.number < from { DISTINCT_KINDS } else { KINDS }
    }
}

/// `count` kinds out of the first `among`, or out of as many more as it takes.
pub fn pick_kinds(count: usize, among: usize, rng: &mut Rng) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = (1..=among.max(count) as Kind).collect();
    kinds.shuffle(rng);
    kinds.truncate(count);
    kinds
}
