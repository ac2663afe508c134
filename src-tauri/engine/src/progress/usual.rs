//! A player's usual result in a game's dailies, which a new result is compared with, and which Records plots.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::Record;
use crate::basics::date::Date;

/// A weekday's usual is the median of this many of its latest wins, and there is none with fewer than the least.
const MOST_WEEKS: usize = 8;
const LEAST_WEEKS: usize = 3;

const MOST_PLOTTED: usize = 100;
/// A plot's line evens out this many wins, so that it has the easy and the hard days of a week in it.
const SMOOTHED: usize = 7;

/// The figure that a game is played for: its score if it has one, and otherwise its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum Measure {
    Score,
    Moves,
}

impl Measure {
    fn of(record: &Record) -> Self {
        if record.score.is_some() { Self::Score } else { Self::Moves }
    }

    fn read(self, record: &Record) -> Option<u32> {
        if self == Self::Score { record.score } else { record.moves }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Usual {
    measure: Measure,
    figure: u32,
    /// Whether the result is better than that.
    beaten: bool,
}

impl Usual {
    /// Compares the `result` of the daily of `day` with the earlier ones of its weekday.
    pub fn beside(result: Record, day: Date, dailies: &BTreeMap<Date, Record>) -> Option<Self> {
        let measure = Measure::of(&result);
        let alike = dailies.range(..day).rev().filter(|(date, _)| date.weekday() == day.weekday());
        let figures: Vec<u32> = alike.filter_map(|(_, best)| measure.read(best)).take(MOST_WEEKS).collect();
        let (figure, ours) =
            ((figures.len() >= LEAST_WEEKS).then(|| median(&figures))?, measure.read(&result)?);
        Some(Self {
            measure,
            figure,
            beaten: if measure == Measure::Score { ours > figure } else { ours < figure },
        })
    }
}

/// A game's latest dailies, the oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Trend {
    measure: Measure,
    from: Date,
    to: Date,
    figures: Vec<u32>,
    /// For each figure, the mean of the seven around it.
    usual: Vec<u32>,
}

impl Trend {
    /// None until there is a week's worth of wins. Those after `today` do not count yet.
    pub fn of(dailies: &BTreeMap<Date, Record>, today: Option<Date>) -> Option<Self> {
        let latest = || dailies.iter().rev().filter(|(date, _)| !date.is_after(today));
        let measure = Measure::of(latest().next()?.1);
        let wins = latest().filter_map(|(&date, best)| Some((date, measure.read(best)?)));
        let (dates, mut figures): (Vec<_>, Vec<_>) = wins.take(MOST_PLOTTED).unzip();
        figures.reverse();
        let last_start = figures.len().checked_sub(SMOOTHED)?;
        let mean_around = |at: usize| {
            let week = &figures[at.saturating_sub(SMOOTHED / 2).min(last_start)..][..SMOOTHED];
            (week.iter().copied().map(f64::from).sum::<f64>() / SMOOTHED as f64).round() as u32
        };
        let usual = (0..figures.len()).map(mean_around).collect();
        Some(Self { measure, from: *dates.last()?, to: dates[0], figures, usual })
    }
}

/// Of two middle figures it takes the higher, so that the usual is a result that the player has really had.
fn median(figures: &[u32]) -> u32 {
    *figures.to_vec().select_nth_unstable(figures.len() / 2).1
}
