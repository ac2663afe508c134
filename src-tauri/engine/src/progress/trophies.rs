//! The answer of the `records` command: the stars of all games, the dishes that they bring, and the dailies' trends.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::dishes::DISHES;
use super::{NextDish, Trend};
use crate::basics::game::Game;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trophies {
    /// The stars of all levels, dailies and missions.
    stars: u32,
    dishes: Vec<Dish>,
    /// Null once the table is full.
    next_dish: Option<NextDish>,
    /// Of the games that have enough dailies won.
    trends: BTreeMap<Game, Trend>,
}

impl Trophies {
    pub(crate) fn new(stars: u32, trends: BTreeMap<Game, Trend>) -> Self {
        let dishes = DISHES.map(|(name, price)| Dish { name, stars: price, served: stars >= price });
        Self { stars, dishes: dishes.into(), next_dish: NextDish::after(stars), trends }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
struct Dish {
    name: &'static str,
    stars: u32,
    served: bool,
}
