//! A round's clock, and the time bar of a timed one.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Goal, Puzzle, PuzzleRound, TimeLimit};
use crate::basics::game::Status;
use crate::slots::{Outcome, Urgency};

/// The clock stops at the most that a save may hold, so that every round can be loaded again.
const LONGEST_PLAY_MS: f64 = 1e15;
/// Going back returns each move's bonus, but never takes the bar below this.
const RESERVE_MS: f64 = 10_000.0;

/// The play since the deal, or since a restart.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    played_ms: f64,
    #[serde(default)]
    pub pace: Pace,
    /// Bonus that an undo could not take back. Moves must earn this much before they add to the bar again.
    #[serde(default)]
    kept_bonus_ms: f64,
}

impl Attempt {
    pub fn is_sound(&self) -> bool {
        [self.played_ms, self.kept_bonus_ms].iter().all(|ms| (0.0..=LONGEST_PLAY_MS).contains(ms))
    }
}

/// How an attempt has fared against its time bar. It only moves down this list, so a lost star stays lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    #[default]
    InTime,
    /// The target time has passed.
    Late,
    RanOut,
    /// The player has gone on after the bar ran out.
    Overtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_field_names, reason = "the suffix is the unit")]
pub struct Timer {
    pub left_ms: f64,
    pub limit_ms: u32,
    /// The most elapsed time that earns three stars.
    pub target_ms: u32,
    /// What will be left on the bar when the third star goes. Null once it has gone.
    pub mark_ms: Option<f64>,
}

/// Time that is running out, and how much of it makes a full bar.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Countdown {
    pub left_ms: f64,
    pub limit_ms: u32,
}

impl<P: Puzzle> PuzzleRound<P> {
    pub(super) fn attempt(&self) -> Attempt {
        self.attempts[self.history.now().attempt]
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.history.now().attempt]
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.attempt().played_ms
    }

    /// The limit, while the round has a time bar.
    fn time_limit(&self) -> Option<TimeLimit> {
        match self.goal {
            Goal::Time(limit) if !self.relaxed && self.attempt().pace != Pace::Overtime => Some(limit),
            _ => None,
        }
    }

    pub(super) fn timer(&self) -> Option<Timer> {
        let (limit, attempt) = (self.time_limit()?, self.attempt());
        let earned = f64::from(limit.bonus_ms) * f64::from(self.history.now().moves);
        let left = f64::from(limit.limit_ms) + earned.max(attempt.kept_bonus_ms) - attempt.played_ms;
        // Sums of fractional ticks can stop a hair short of the limit.
        let left_ms = if left < 1e-3 || attempt.pace == Pace::RanOut { 0.0 } else { left };
        let mark_ms = (attempt.pace == Pace::InTime && !self.assisted)
            .then(|| left + attempt.played_ms - f64::from(limit.target_ms));
        Some(Timer { left_ms, limit_ms: limit.limit_ms, target_ms: limit.target_ms, mark_ms })
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.attempt().pace == Pace::RanOut && self.board().status() != Status::Won
    }

    pub(super) fn tick(&mut self, ms: f64) -> Outcome {
        let (before, timer) = (self.elapsed_ms(), self.timer());
        let after = LONGEST_PLAY_MS.min(before + timer.map_or(ms, |timer| ms.min(timer.left_ms)));
        self.attempt_mut().played_ms = after;
        self.update_pace();
        let urgency = match timer {
            _ if self.is_out_of_time() => Urgency::Now,
            Some(_) => Urgency::of_running_clock(before, after),
            None => Urgency::Whenever,
        };
        Outcome::quiet(urgency)
    }

    pub(super) fn update_pace(&mut self) {
        let Some(timer) = self.timer() else { return };
        let pace = if timer.left_ms == 0.0 && self.board().status() != Status::Won {
            Pace::RanOut
        } else if self.elapsed_ms() > f64::from(timer.target_ms) {
            Pace::Late
        } else {
            Pace::InTime
        };
        self.attempt_mut().pace = self.attempt().pace.max(pace);
    }

    /// Moves to another position of the history, without letting that run the bar out.
    pub fn go_to(&mut self, at: usize) {
        let (attempt, before) = (self.history.now().attempt, self.timer());
        self.history.go_to(at);
        if let Some((before, after)) =
            before.zip(self.timer()).filter(|_| self.history.now().attempt == attempt)
        {
            let least = before.left_ms.min(RESERVE_MS);
            if after.left_ms < least {
                self.attempt_mut().kept_bonus_ms =
                    (least + self.elapsed_ms() - f64::from(after.limit_ms)).clamp(0.0, LONGEST_PLAY_MS);
            }
        }
    }

    /// Goes on without the bar, for one star, if it has run out.
    pub fn go_on_untimed(&mut self) -> Outcome {
        if !self.is_out_of_time() {
            return Outcome::unchanged();
        }
        self.attempt_mut().pace = Pace::Overtime;
        Outcome::quiet(Urgency::Now)
    }

    /// Takes the time bar away for good, unless the round is won. Says whether there was one.
    pub(super) fn relax(&mut self) -> bool {
        let is_timed = matches!(self.goal, Goal::Time(_)) && !self.relaxed;
        if !is_timed || self.board().status() == Status::Won {
            return false;
        }
        self.relaxed = true;
        self.shuffle_forgiven = self.history.frames().iter().any(|frame| frame.board.is_shuffled());
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.pace == Pace::RanOut) {
            attempt.pace = Pace::Overtime;
        }
        true
    }
}
