//! Progress across the games, for the home screen, the pickers and the records. Nothing here changes it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{CustomSetup, Engine};
use crate::basics::card;
use crate::basics::custom::Options;
use crate::basics::date::Date;
use crate::basics::error::Result;
use crate::basics::game::{Game, Pack};
use crate::basics::settings::Settings;
use crate::progress::{Basket, DaysWon, Month, Season, Streak, Trend, Trophies, Year, streak};
use crate::slots::{GameSummary, LevelSummary};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// The game that *Continue* opens. Null until any has been opened.
    resume: Option<Game>,
    /// Whether that is the round last started, so that a launch goes straight back to it.
    left_in_round: bool,
    games: BTreeMap<Game, GameSummary>,
    settings: Settings,
    streak: Streak,
    /// The missed days that the current streak has forgiven.
    forgiven: Vec<Date>,
}

impl Engine {
    /// `today` is the player's local date, for the streak.
    pub fn overview(&self, today: Option<&str>) -> Result<Overview> {
        let today = today.map(Date::parse).transpose()?;
        let days_won = self.games.values().flat_map(|state| state.dailies().keys()).copied().collect();
        let (streak, forgiven) = streak(&days_won, today);
        let left_in = self.recent.first().copied().filter(|game| self.games[game].is_left_in_round());
        Ok(Overview {
            resume: left_in.or_else(|| self.game_to_continue()),
            left_in_round: left_in.is_some(),
            games: self.games.iter().map(|(&game, state)| (game, state.summary(today))).collect(),
            settings: self.preferences.settings.clone(),
            streak,
            forgiven,
        })
    }

    /// The latest game with a round under way, or else the latest whose levels have been played.
    fn game_to_continue(&self) -> Option<Game> {
        self.recent.first()?;
        let games = self.recent.iter().chain(self.games.keys()).copied();
        games.min_by_key(|game| Reverse(self.games[game].claim()))
    }

    /// A pack's levels. Of Endless it gives only those `around` a level, by default the current one.
    pub fn levels(&self, game: Game, pack: Option<Pack>, around: Option<u32>) -> Result<Vec<LevelSummary>> {
        self.games[&game].levels(pack.unwrap_or_default(), around)
    }

    /// What a form for a custom round may offer, while it holds `custom`.
    pub fn options(&self, game: Game, custom: &CustomSetup) -> Options {
        self.games[&game].options(&custom.0)
    }

    pub fn trophies(&self) -> Trophies {
        let trends = self
            .games
            .iter()
            .filter_map(|(&game, state)| Some((game, Trend::of(state.dailies(), self.today)?)));
        Trophies::new(self.games.values().map(|state| state.stars(self.today)).sum(), trends.collect())
    }

    /// The dailies of `day`, as they stand on `today`.
    pub fn basket(&self, day: &str, today: &str) -> Result<Basket> {
        Ok(self.basket_of(Date::parse(day)?, &self.days_won(today)?))
    }

    /// The month that `day` is in, as it stands on `today`.
    pub fn month(&self, day: &str, today: &str) -> Result<Month> {
        Ok(self.days_won(today)?.month(Date::parse(day)?))
    }

    /// The solar term that `day` is in, as it stands on `today`. A day after 2100 has none.
    pub fn season(&self, day: &str, today: &str) -> Result<Option<Season>> {
        Ok(self.days_won(today)?.season(Date::parse(day)?))
    }

    /// Every season of the solar year that `day` is in.
    pub fn year(&self, day: &str, today: &str) -> Result<Option<Year>> {
        Ok(self.days_won(today)?.year(Date::parse(day)?))
    }

    /// The basket that a pasted card names, or none if `text` has no card. Of several, the first that can be
    /// played today is taken, then the first that is whole.
    pub fn read_card(&self, text: &str, today: &str) -> Result<Option<Basket>> {
        let (won, today) = (self.days_won(today)?, Date::parse(today)?);
        let card = card::find(text)?
            .into_iter()
            .min_by_key(|day| (day.is_err(), !day.as_ref().is_ok_and(|&day| day <= today)));
        Ok(card.transpose()?.map(|day| self.basket_of(day, &won)))
    }

    fn basket_of(&self, day: Date, won: &DaysWon) -> Basket {
        let is_replayed = self.games.values().any(|state| state.is_daily_replayed(day));
        won.basket(day, is_replayed, |game| self.games[&game].is_daily_under_way(day))
    }

    fn days_won(&self, today: &str) -> Result<DaysWon<'_>> {
        let games = self.games.iter().map(|(&game, state)| (game, state.dailies())).collect();
        Ok(DaysWon { games, today: Date::parse(today)? })
    }
}
