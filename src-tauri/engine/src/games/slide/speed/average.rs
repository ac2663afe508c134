//! Averages as speed-solvers take them: of the latest solves, without their best and their worst.

use serde::Serialize;
use ts_rs::TS;

/// Times are kept to the hundredth of a second.
pub const HUNDREDTH_MS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SpeedAverage")]
pub enum Average {
    /// More than one of its solves was abandoned.
    Void,
    #[serde(untagged)]
    Ms(u32),
}

impl Average {
    /// The average of the last `count` of `times`, if there are that many. An abandoned solve has no time.
    pub fn of_last(count: usize, times: &[Option<u32>]) -> Option<Self> {
        let mut times = times[times.len().checked_sub(count)?..].to_vec();
        times.sort_by_key(|time| (time.is_none(), *time));
        let counted = &times[1..count - 1];
        let sum: Option<f64> = counted.iter().map(|time| time.map(f64::from)).sum();
        Some(sum.map_or(Self::Void, |sum| {
            let hundredths = (sum / (counted.len() as f64 * f64::from(HUNDREDTH_MS))).round();
            Self::Ms((hundredths as u32).saturating_mul(HUNDREDTH_MS))
        }))
    }
}
