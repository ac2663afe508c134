//! The answer of the `records` command: the stars of all games, the dishes, and the dailies won.

use serde::Serialize;
use ts_rs::TS;

use super::Record;
use super::dishes::DISHES;
use crate::basics::date::Date;
use crate::basics::game::Game;

/// What has been earned across the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trophies {
    /// The stars of all levels, dailies and missions.
    stars: u32,
    dishes: Vec<Dish>,
    dailies: Vec<DailyWin>,
}

impl Trophies {
    pub(crate) fn new(stars: u32, dailies: Vec<DailyWin>) -> Self {
        let dishes = DISHES.map(|(name, price)| Dish { name, stars: price, served: stars >= price });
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
