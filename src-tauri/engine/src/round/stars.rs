//! A round's targets: the time bar, par, and the stars that they give.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::puzzle::{Par, Puzzle};
use crate::settings::Settings;
use crate::view::Timer;

/// The play since the deal, or since a restart.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub played_ms: f64,
    /// Whether the player went on after the clock ran out.
    pub overtime: bool,
}

/// The most moves that earn three stars, and two.
pub fn targets(par: Par) -> [u32; 2] {
    [par.three_stars, par.three_stars.saturating_mul(2)]
}

impl<P: Puzzle> Round<P> {
    pub(super) fn known_par(&self) -> Option<Par> {
        self.par.get().copied().flatten()
    }

    fn attempt(&self) -> Attempt {
        self.attempts[self.history.now().attempt]
    }

    pub(super) fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.history.now().attempt]
    }

    pub(super) fn elapsed_ms(&self) -> f64 {
        self.attempt().played_ms
    }

    /// The bonus is derived from the move count, so undo takes it back by itself.
    pub(super) fn timer(&self, settings: &Settings) -> Option<Timer> {
        let clock = self.clock.filter(|_| !settings.relaxed && !self.attempt().overtime)?;
        let bonus = f64::from(clock.bonus_ms) * f64::from(self.history.now().moves);
        let left = f64::from(clock.limit_ms) + bonus - self.elapsed_ms();
        // Sums of fractional ticks can stop a hair short of the limit.
        let left_ms = if left < 1e-3 { 0.0 } else { left };
        Some(Timer { left_ms, limit_ms: clock.limit_ms, target_ms: clock.target_ms })
    }

    pub(super) fn is_out_of_time(&self, settings: &Settings) -> bool {
        self.board().left() > 0 && self.timer(settings).is_some_and(|timer| timer.left_ms <= 0.0)
    }

    /// The stars that a win would give at this moment.
    pub(super) fn stars(&self, settings: &Settings) -> u8 {
        let now = self.history.now();
        let earned = if let Some(par) = self.known_par() {
            1 + targets(par).iter().filter(|&&target| now.moves <= target).count() as u8
        } else if self.attempt().overtime {
            1
        } else if let Some(timer) = self.timer(settings) {
            2 + u8::from(self.elapsed_ms() <= f64::from(timer.target_ms))
        } else {
            2 + u8::from(!now.shuffled)
        };
        if self.assisted { earned.min(2) } else { earned }
    }
}
