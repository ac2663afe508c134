//! Streaks of dailies. They are derived from the dates of the dailies won, and never stored, so
//! midnight, a new time zone or a wrong clock has no state to spoil.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use crate::basics::date::Date;

/// One missed day is forgiven in any this many days.
const WEEK: i32 = 7;

/// Lengths in days played. A forgiven day keeps a streak and adds nothing to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

/// A streak that reaches some day.
#[derive(Clone, Copy)]
struct Run {
    length: u32,
    first: i32,
    last: i32,
    forgiven: Option<i32>,
}

impl Run {
    /// This run after a win on the later `day`, unless too much was missed.
    fn reaching(self, day: i32) -> Option<Self> {
        let forgiven = match day - self.last {
            1 => self.forgiven,
            2 if self.forgiven.is_none_or(|before| day - 1 - before >= WEEK) => Some(day - 1),
            _ => return None,
        };
        Some(Self { length: self.length + 1, last: day, forgiven, ..self })
    }
}

/// The streaks, and the missed days that the current one has forgiven.
///
/// Wins dated after `today` do not count yet. With no `today`, the latest win stands in for it.
pub fn streak(won: &BTreeSet<Date>, today: Option<Date>) -> (Streak, Vec<Date>) {
    let Some(today) = today.or(won.last().copied()) else { return Default::default() };
    let mut best = 0;
    // A run may begin after any gap, because a younger run has its forgiveness still to spend.
    let mut runs: Vec<Run> = Vec::new();
    for day in won.range(..=today).map(|date| date.number()) {
        let after_gap = runs.first().is_none_or(|run| day - run.last > 1);
        runs = runs.iter().filter_map(|run| run.reaching(day)).collect();
        runs.dedup_by_key(|run| run.forgiven);
        if after_gap {
            runs.push(Run { length: 1, first: day, last: day, forgiven: None });
        }
        best = runs.iter().map(|run| run.length).fold(best, u32::max);
    }
    let today = today.number();
    // The oldest run comes first, and is the longest.
    let current = runs.iter().find(|run| run.last == today || run.reaching(today).is_some());
    let days = current.into_iter().flat_map(|run| run.first..today).filter_map(Date::from_number);
    let streak = Streak { current: current.map_or(0, |run| run.length), best };
    (streak, days.filter(|day| !won.contains(day)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(day: usize) -> Date {
        Date::parse(&format!("2027-01-{day:02}")).unwrap()
    }

    /// `days` has an `x` for each day won, from the 1st of a month.
    fn won(days: &str) -> BTreeSet<Date> {
        days.match_indices('x').map(|(at, _)| date(at + 1)).collect()
    }

    fn streak_on(days: &str, today: usize) -> (u32, u32) {
        let (streak, _) = streak(&won(days), Some(date(today)));
        (streak.current, streak.best)
    }

    #[test]
    fn today_need_not_be_won_yet() {
        assert_eq!(streak_on("xxx", 3), (3, 3));
        assert_eq!(streak_on("xxx", 4), (3, 3));
    }

    #[test]
    fn one_missed_day_a_week_is_forgiven() {
        assert_eq!(streak_on("xxx", 5), (3, 3));
        assert_eq!(streak_on("xx.xxxxxx.x", 11), (9, 9));
    }

    #[test]
    fn a_second_miss_in_a_week_leaves_the_days_since_the_first() {
        assert_eq!(streak_on("xxxx.xx.x", 9), (3, 6));
    }

    #[test]
    fn two_missed_days_end_it() {
        assert_eq!(streak_on("xxx", 6), (0, 3));
        assert_eq!(streak_on("xxx..x", 6), (1, 3));
    }

    #[test]
    fn the_days_that_the_current_streak_forgave_are_named() {
        let forgiven = |days, today| streak(&won(days), Some(date(today))).1;
        assert_eq!(forgiven("xxxxxxxxxxx.xx.xx", 17), [date(15)]);
        assert_eq!(forgiven("xx.xxxxxx", 11), [date(3), date(10)]);
        assert_eq!(forgiven("xxx", 4), []);
    }

    #[test]
    fn wins_dated_after_today_count_only_when_their_day_comes() {
        assert_eq!(streak_on(".........xxx", 2), (0, 0));
        assert_eq!(streak_on(".........xxx", 12), (3, 3));
        assert_eq!(streak_on("xxx..................x", 4), (3, 3));
    }

    /// Tries every stretch of days that begins and ends with a win.
    fn streak_by_trying(days: &[u8], today: usize) -> (u32, u32) {
        let won = |day: usize| day <= today && days.get(day - 1) == Some(&b'x');
        let holds = |from: usize, until: usize| {
            let missed: Vec<usize> = (from..until).filter(|&day| !won(day)).collect();
            missed.windows(2).all(|pair| pair[1] - pair[0] >= 7)
        };
        let (mut current, mut best) = (0, 0);
        for first in (1..=days.len()).filter(|&day| won(day)) {
            for last in (first..=days.len()).filter(|&last| won(last) && holds(first, last)) {
                let length = (first..=last).filter(|&day| won(day)).count() as u32;
                best = best.max(length);
                if holds(first, today) {
                    current = current.max(length);
                }
            }
        }
        (current, best)
    }

    #[test]
    fn streaks_equal_those_found_by_trying_every_stretch() {
        use rand::RngExt;

        let mut rng = crate::basics::random::seeded(1);
        for case in 0..3000 {
            let odds = [5, 8, 9][case % 3];
            let days: String = (0..27).map(|_| if rng.random_ratio(odds, 10) { 'x' } else { '.' }).collect();
            let today = rng.random_range(1..=31);
            assert_eq!(
                streak_on(&days, today),
                streak_by_trying(days.as_bytes(), today),
                "{days} on {today}"
            );
        }
    }
}
