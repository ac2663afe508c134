//! The 24 solar terms, by their dates in China. A solar year runs from the term 立春, in February, to the next.

use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;
use tyme4rs::tyme::solar;

use super::date::Date;

pub const TERMS: usize = 24;

/// The calendar years that have terms. The published almanac that checks them goes no further.
const YEARS: RangeInclusive<i32> = 1970..=2100;

/// The library counts from the winter solstice of the year before, which is three terms before 立春.
const FIRST_INDEX: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SolarTerm {
    /// The solar year, which is named for the calendar year that it begins in.
    pub year: i32,
    /// From 0 for 立春 to 23 for 大寒.
    pub term: usize,
    /// Its first and last days.
    pub from: Date,
    pub to: Date,
}

impl SolarTerm {
    pub fn holding(day: Date) -> Option<Self> {
        if !YEARS.contains(&day.year()) {
            return None;
        }
        // Two terms begin in each month, and the first two of the year in February.
        let latest = day.year() * TERMS as i32 + 2 * day.month() as i32 - 3;
        (latest - 2..=latest).rev().filter_map(Self::nth).find(|term| term.from <= day)
    }

    /// The terms of its solar year, but for any that lie outside the years that have terms.
    pub fn whole_year(self) -> impl Iterator<Item = Self> {
        (0..TERMS as i32).filter_map(move |term| Self::nth(self.year * TERMS as i32 + term))
    }

    /// The term that is `count` terms after the start of year 0.
    fn nth(count: i32) -> Option<Self> {
        let (year, term) = (count / TERMS as i32, count as usize % TERMS);
        let first_day = |term: usize| {
            let day =
                solar::SolarTerm::from_index(year as isize, (term + FIRST_INDEX) as isize).get_solar_day();
            Date::from_parts(day.get_year() as i32, day.get_month() as u32, day.get_day() as u32)
        };
        let (from, to) = (first_day(term)?, first_day(term + 1)?.plus(-1)?);
        [from, to].iter().any(|day| YEARS.contains(&day.year())).then_some(Self { year, term, from, to })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first day of each term in the almanac, with the term's number.
    fn almanac() -> Vec<(Date, usize)> {
        let lines = include_str!("almanac.txt").lines().filter(|line| !line.starts_with('#'));
        let starts = lines.flat_map(|line| {
            let mut numbers = line.split_whitespace().map(|number| number.parse::<u32>().unwrap());
            let year = numbers.next().unwrap() as i32;
            let start =
                move |(at, day)| (Date::from_parts(year, at as u32 / 2 + 1, day).unwrap(), (at + 22) % TERMS);
            numbers.enumerate().map(start)
        });
        starts.collect()
    }

    #[test]
    fn the_terms_begin_and_end_as_the_almanac_says() {
        let mut starts = almanac();
        assert_eq!(starts.len(), YEARS.count() * TERMS);
        // This term began seconds before midnight by modern theory, and the almanac of its day put it just after.
        let disputed = starts.iter_mut().find(|(day, _)| day.to_string() == "1979-01-21").unwrap();
        disputed.0 = disputed.0.plus(-1).unwrap();

        for pair in starts.windows(2) {
            let ((from, term), to) = (pair[0], pair[1].0.plus(-1).unwrap());
            let year = from.year() - i32::from(from.month() == 1);
            for day in [from, from.plus(7).unwrap(), to] {
                assert_eq!(SolarTerm::holding(day), Some(SolarTerm { year, term, from, to }), "{day}");
            }
        }
    }

    #[test]
    fn the_first_and_last_solar_years_are_cut_short_and_later_days_have_no_term() {
        let term = |day| SolarTerm::holding(Date::parse(day).unwrap());
        let terms_of_year = |day| term(day).unwrap().whole_year().map(|term| term.term).collect::<Vec<_>>();
        assert_eq!(terms_of_year("1970-01-01"), [21, 22, 23]);
        assert_eq!(terms_of_year("2100-12-31"), (0..22).collect::<Vec<_>>());
        assert_eq!([term("2101-01-01"), term("9999-12-31")], [None, None]);
    }
}
