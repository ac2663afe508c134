//! The dailies won, as a day's basket, a month, a season and a year show them.
//!
//! Like streaks, the seasons' dishes are derived from the dailies won and never stored, so none can be lost.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::{Record, Season, Streak, Year, streak};
use crate::basics::card;
use crate::basics::date::Date;
use crate::basics::game::Game;
use crate::basics::solar_term::SolarTerm;

/// How hard each weekday's dailies are, from Monday.
const HARDNESS: [u8; 7] = [1, 1, 2, 2, 2, 3, 3];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Basket {
    day: Date,
    /// Whether the day is after today, so that it counts for nothing yet.
    future: bool,
    dailies: Vec<Daily>,
    /// From 1 for easy to 3 for hard.
    hardness: u8,
    /// The solar term that the day is in.
    season: Option<Season>,
    /// Whether this day's only win has just served or gilded the season's dish. A replay's has not.
    brings_dish: bool,
    /// The streak as of today, whichever day this is.
    streak: u32,
    /// The code that ends the day's card.
    code: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Daily {
    game: Game,
    best: Option<Record>,
    /// Whether a round of it has been played in, and can be resumed.
    under_way: bool,
    /// The first game after this one, round the list, whose daily is still to be won.
    next: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Month {
    days: Vec<MonthDay>,
    /// How many of its days have a win.
    days_won: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
struct MonthDay {
    day: Date,
    won: Vec<Game>,
    /// Whether it was missed, and the current streak has forgiven it.
    forgiven: bool,
}

/// Each game's dailies, of which those after `today` do not count yet.
pub struct DaysWon<'a> {
    pub games: BTreeMap<Game, &'a BTreeMap<Date, Record>>,
    pub today: Date,
}

impl DaysWon<'_> {
    pub fn basket(&self, day: Date, is_replayed: bool, is_under_way: impl Fn(Game) -> bool) -> Basket {
        let future = day > self.today;
        let daily = |(at, &game): (usize, &Game)| {
            let mut others = Game::VARIANTS[at + 1..].iter().chain(&Game::VARIANTS[..at]).copied();
            let next = others.find(|&other| !future && self.best(other, day).is_none());
            Daily { game, best: self.best(game, day), under_way: is_under_way(game), next }
        };
        let (season, is_first_win) = (self.season(day), self.won_on(day).len() == 1 && !is_replayed);
        Basket {
            day,
            future,
            dailies: Game::VARIANTS.iter().enumerate().map(daily).collect(),
            hardness: HARDNESS[day.weekday()],
            season,
            brings_dish: is_first_win && season.is_some_and(|season| season.is_at_a_goal()),
            streak: self.streak().0.current,
            code: card::code_of(day),
        }
    }

    /// The month that `day` is in.
    pub fn month(&self, day: Date) -> Month {
        let (_, forgiven) = self.streak();
        let describe = |day| MonthDay { day, won: self.won_on(day), forgiven: forgiven.contains(&day) };
        let days: Vec<MonthDay> = day.whole_month().map(describe).collect();
        Month { days_won: days.iter().filter(|day| !day.won.is_empty()).count(), days }
    }

    /// The solar term that `day` is in.
    pub fn season(&self, day: Date) -> Option<Season> {
        SolarTerm::holding(day).map(|term| self.season_of(term))
    }

    /// The solar year that `day` is in.
    pub fn year(&self, day: Date) -> Option<Year> {
        let terms: Vec<SolarTerm> = SolarTerm::holding(day)?.whole_year().collect();
        let (first, after) = (terms.first()?, terms.last()?.to.plus(1)?);
        let before =
            self.games.values().filter_map(|won| won.range(..first.from.min(self.today)).next_back());
        let since = self.games.values().filter_map(|won| won.range(after..).next());
        let later = since.fold(self.today, |nearest, (&day, _)| nearest.min(day));
        Some(Year {
            number: first.year,
            seasons: terms.iter().map(|&term| self.season_of(term)).collect(),
            earlier: before.map(|(&day, _)| day).max(),
            later: Some(later).filter(|&day| day >= after && SolarTerm::holding(day).is_some()),
        })
    }

    fn season_of(&self, term: SolarTerm) -> Season {
        Season::new(term, self.today, |day| !self.won_on(day).is_empty())
    }

    fn streak(&self) -> (Streak, Vec<Date>) {
        let dates: BTreeSet<Date> = self.games.values().flat_map(|won| won.keys()).copied().collect();
        streak(&dates, Some(self.today))
    }

    fn best(&self, game: Game, day: Date) -> Option<Record> {
        self.games[&game].get(&day).copied().filter(|_| day <= self.today)
    }

    fn won_on(&self, day: Date) -> Vec<Game> {
        Game::VARIANTS.iter().copied().filter(|&game| self.best(game, day).is_some()).collect()
    }
}
