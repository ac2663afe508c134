//! Progress as the home screen, the level pickers and the records show it.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::date::Date;
use crate::game::{Game, Pack};
use crate::play::{Outline, Standing};
use crate::progress::Record;
use crate::settings::Settings;
use crate::setup::Slot;
use crate::streak::Streak;
use crate::view::Heading;

/// The dishes of the tea table, each with the stars that bring it.
const MENU: [(&str, u32); 12] = [
    ("tea", 1),
    ("har-gow", 8),
    ("siu-mai", 18),
    ("char-siu-bao", 32),
    ("egg-tart", 50),
    ("spring-roll", 80),
    ("rice-roll", 120),
    ("turnip-cake", 170),
    ("sesame-ball", 230),
    ("lotus-rice", 300),
    ("soup-dumpling", 390),
    ("mango-pudding", 500),
];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// The game last opened, started or moved in.
    pub(crate) resume: Option<Game>,
    pub(crate) games: BTreeMap<Game, GameSummary>,
    pub(crate) settings: Settings,
    pub(crate) streak: Streak,
    /// The games whose daily of today is won.
    pub(crate) done_today: Vec<Game>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    /// The pack that `level` and `unlocked` are in.
    pub pack: Pack,
    pub level: u32,
    pub unlocked: u32,
    pub stars: u32,
    pub packs: Vec<PackSummary>,
    pub unfinished: Vec<RoundSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PackSummary {
    pub pack: Pack,
    pub levels: u32,
    pub level: u32,
    /// The highest level that the picker offers.
    pub unlocked: u32,
    pub won: usize,
    pub stars: u32,
    pub on_par: usize,
    pub score: Option<u32>,
    pub wave: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundSummary {
    pub slot: Slot,
    /// Whether `open` gives this round.
    pub current: bool,
    #[serde(flatten)]
    pub heading: Heading,
    #[serde(flatten)]
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelSummary {
    pub(crate) level: u32,
    #[serde(flatten)]
    pub(crate) outline: Outline,
    pub(crate) best: Option<Record>,
}

/// What has been earned across the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trophies {
    /// The stars of all levels and dailies.
    stars: u32,
    dishes: Vec<Dish>,
    dailies: Vec<DailyWin>,
}

impl Trophies {
    pub(crate) fn new(level_stars: u32, dailies: Vec<DailyWin>) -> Self {
        let stars = level_stars + dailies.iter().map(|win| u32::from(win.best.stars)).sum::<u32>();
        let dishes = MENU.map(|(name, price)| Dish { name, stars: price, served: stars >= price });
        Self { stars, dishes: dishes.into(), dailies }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
struct Dish {
    name: &'static str,
    stars: u32,
    served: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DailyWin {
    pub date: Date,
    pub game: Game,
    pub best: Record,
}
