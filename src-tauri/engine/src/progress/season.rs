//! Each solar term has a dish, which the days won in it serve and then gild.

use serde::Serialize;
use ts_rs::TS;

use crate::basics::date::Date;
use crate::basics::solar_term::{SolarTerm, TERMS};

/// Two or three visits a week serve a dish.
const DAYS_TO_SERVE: usize = 5;
/// The shortest term has 14 days, so a streak that lasts through a term gilds its dish.
const DAYS_TO_GILD: usize = 12;

#[rustfmt::skip]
const DISHES: [&str; TERMS] = [
    "spring-pancake", "pot-pork", "steamed-pear", "sun-cake", "qingtuan", "toon-eggs",
    "tea-eggs", "loquats", "green-plums", "cold-noodles", "lotus-root", "grass-jelly",
    "watermelon", "duck", "longans", "crab", "flower-cake", "persimmons",
    "jiaozi", "ciba", "hotpot", "tangyuan", "laba-porridge", "eight-treasure-rice",
];

/// A solar term, and how far the player has come with its dish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Season {
    #[serde(flatten)]
    term: SolarTerm,
    dish: &'static str,
    /// How many of its days have any daily won.
    days_won: usize,
    served: bool,
    gilded: bool,
    /// The days won that serve the dish, or once it is served, that gild it.
    goal: usize,
    /// Its first day that has come and has no win, from which to make it up.
    first_missed: Option<Date>,
}

impl Season {
    pub(super) fn new(term: SolarTerm, today: Date, is_won: impl Fn(Date) -> bool) -> Self {
        let days = || term.from.until(term.to.min(today));
        let days_won = days().filter(|&day| is_won(day)).count();
        let served = days_won >= DAYS_TO_SERVE;
        Self {
            term,
            dish: DISHES[term.term],
            days_won,
            served,
            gilded: days_won >= DAYS_TO_GILD,
            goal: if served { DAYS_TO_GILD } else { DAYS_TO_SERVE },
            first_missed: days().find(|&day| day >= Date::FIRST && !is_won(day)),
        }
    }

    /// Whether it has exactly the days that serve or gild its dish.
    pub(super) fn is_at_a_goal(&self) -> bool {
        [DAYS_TO_SERVE, DAYS_TO_GILD].contains(&self.days_won)
    }
}

/// The table of one solar year.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Year {
    #[serde(rename = "year")]
    pub(super) number: i32,
    pub(super) seasons: Vec<Season>,
    /// A day of the nearest earlier year with a win.
    pub(super) earlier: Option<Date>,
    /// A day of the nearest later year with a win, or else today if that is in a later year.
    pub(super) later: Option<Date>,
}
