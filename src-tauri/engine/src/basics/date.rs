//! The player's local dates, which name the dailies. The engine has no clock: dates are passed in.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::basics::error::{Error, ErrorKind, Result};
use crate::basics::random::{Rng, seeded};

/// A day from 1970 to 9999, written `2027-01-31`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, derive_more::Display,
)]
#[serde(try_from = "String")]
#[ts(rename = "Day", type = "string")]
pub struct Date(NaiveDate);

impl Date {
    pub const LENGTH: usize = "2027-01-31".len();
    pub const FIRST: Self = Self(NaiveDate::from_ymd_opt(1970, 1, 1).expect("it is a date"));

    pub fn parse(text: &str) -> Result<Self> {
        Some(text)
            .filter(|text| text.len() == Self::LENGTH)
            .and_then(|text| text.parse::<NaiveDate>().ok())
            // The parser lets spaces and signs stand in for leading zeros.
            .filter(|date| (Self::FIRST.year()..=9999).contains(&date.year()) && date.to_string() == text)
            .map(Self)
            .ok_or_else(|| ErrorKind::BadDate.because("a date is written YYYY-MM-DD, from 1970 to 9999"))
    }

    pub fn from_parts(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).map(Self)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1 in January.
    pub fn month(self) -> u32 {
        self.0.month()
    }

    /// Counts days, so that the next day has the next number.
    pub fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    /// Whether this day is known to be still to come.
    pub fn is_after(self, today: Option<Self>) -> bool {
        today.is_some_and(|today| self > today)
    }

    /// From 0 on Monday, the easiest daily, to 6 on Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// The day whose [`Self::number`] this is.
    pub fn from_number(number: i32) -> Option<Self> {
        NaiveDate::from_num_days_from_ce_opt(number).map(Self)
    }

    pub fn plus(self, days: i32) -> Option<Self> {
        Self::from_number(self.number() + days)
    }

    /// Every day from this one to `last`, which is included.
    pub fn until(self, last: Self) -> impl Iterator<Item = Self> {
        self.0.iter_days().map(Self).take_while(move |&day| day <= last)
    }

    /// Every day of the month that this one is in.
    pub fn whole_month(self) -> impl Iterator<Item = Self> {
        (1..=31).filter_map(move |day| self.0.with_day(day)).map(Self)
    }

    /// The generator behind a game's daily on this date. Each game states its own `daily_seed`.
    pub fn rng(self, daily_seed: u32) -> Rng {
        seeded(u64::from(daily_seed) << 32 | self.number() as u64)
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(&text)
    }
}
