//! How a round's progress has gone against its clock, in little room however long it lasts.

use serde::{Deserialize, Serialize};

use super::Effort;
use crate::basics::challenge::{Challenge, PARTS};

const SHORTEST_GAP_MS: u32 = 250;
/// At this many, every other sample is dropped and the gap between them doubles.
const MOST_SAMPLES: usize = 32;

/// A time, and the progress at that time.
type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pace {
    gap_ms: u32,
    /// What had been done at the end of each gap.
    done: Vec<u32>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { gap_ms: SHORTEST_GAP_MS, done: Vec::new() }
    }
}

impl Pace {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_sound(&self) -> bool {
        self.gap_ms >= SHORTEST_GAP_MS && self.done.len() < MOST_SAMPLES
    }

    /// Follows a command that has taken a round from `before` to `now`. Time that was never sampled, as in a save
    /// of format 2 or after undoing a restart, is taken to have been played evenly.
    pub fn follow(&mut self, before: Effort, now: Effort) {
        if now.ms < before.ms {
            *self = Self::default();
        } else if now.ms > before.ms {
            let last = self.points().last().unwrap_or_default();
            let line = [last, point(before), point(now)];
            while self.time_of(self.done.len() + 1) <= f64::from(now.ms) {
                self.done.push(along(line, self.time_of(self.done.len() + 1)).round() as u32);
                if self.done.len() == MOST_SAMPLES {
                    self.done = self.done.iter().copied().skip(1).step_by(2).collect();
                    self.gap_ms *= 2;
                }
            }
        }
    }

    /// The pace as a challenge carries it, for a round that has come to its `end`.
    pub fn shares(&self, end: Effort) -> [u8; PARTS - 1] {
        std::array::from_fn(|part| {
            let done = along(self.points().chain([point(end)]), end_of_part(part + 1, end.ms));
            (done / f64::from(end.done.max(1)) * f64::from(u8::MAX)).round() as u8
        })
    }

    fn time_of(&self, sample: usize) -> f64 {
        sample as f64 * f64::from(self.gap_ms)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let done = [0].iter().chain(&self.done);
        done.enumerate().map(|(sample, &done)| (self.time_of(sample), f64::from(done)))
    }
}

/// How far the sender of a challenge had come after `ms`, from 0 to 1. Their setbacks do not show.
pub fn progress_of(rival: &Challenge, ms: u32) -> f64 {
    let mut furthest = 0;
    let points = [0].into_iter().chain(rival.pace).chain([u8::MAX]).enumerate().map(|(part, share)| {
        furthest = furthest.max(share);
        (end_of_part(part, rival.result.ms), f64::from(furthest) / f64::from(u8::MAX))
    });
    along(points, f64::from(ms))
}

fn end_of_part(part: usize, whole_ms: u32) -> f64 {
    f64::from(whole_ms) * part as f64 / PARTS as f64
}

fn point(effort: Effort) -> Point {
    (f64::from(effort.ms), f64::from(effort.done))
}

/// The progress at `ms` on straight lines between `points`. It stays level after the last.
fn along(points: impl IntoIterator<Item = Point>, ms: f64) -> f64 {
    let mut from = (0.0, 0.0);
    for to in points {
        if ms <= to.0 {
            return if to.0 > from.0 {
                from.1 + (to.1 - from.1) * (ms - from.0) / (to.0 - from.0)
            } else {
                to.1
            };
        }
        from = to;
    }
    from.1
}
