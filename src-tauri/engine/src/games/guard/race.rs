//! What a challenge needs so that a friend meets the same run.

use super::dice::Dice;
use super::feast::Victory;
use super::field::STEPS_PER_SECOND;
use super::mode::Mode;
use super::run::Run;
use crate::basics::game::Status;
use crate::basics::random::Rng;
use crate::slots::Effort;

/// Raise this with any change to how Feast or the daily plays. A test pins them to it.
pub const TUNING: u8 = 1;

/// A seed holds the dice, and this bit if the run skips the introductions of earlier waves, which shortens its rests.
const KNOWS_EARLIER_WAVES: u64 = 1 << 32;

impl Run {
    /// Only Feast takes a friend's seed. The date decides a daily, and Classic's walkers follow the score.
    pub fn begin(mode: Mode, borrowed: Option<u64>, rng: &mut Rng) -> Self {
        match (mode, borrowed) {
            (Mode::Feast { .. }, Some(seed)) => {
                Self { borrowed, ..Self::with_dice(mode, Dice::from_seed(seed as u32)) }
            }
            _ => Self::new(mode, rng),
        }
    }

    /// A start that was earned has met the waves before it. One that a code has opened has no career.
    pub fn knows_earlier_waves(&self) -> bool {
        self.career.is_some() || self.borrowed.is_some_and(|seed| seed & KNOWS_EARLIER_WAVES != 0)
    }

    /// A Feast has a result at its victory too, since the player may stop there.
    pub fn race_effort(&self) -> Effort {
        let ms = u32::try_from(u64::from(self.step) * 1000 / u64::from(STEPS_PER_SECOND)).unwrap_or(u32::MAX);
        let has_result = self.status() != Status::Playing || self.victory() == Some(Victory::Fresh);
        let seed =
            u64::from(self.dice.seed()) | if self.knows_earlier_waves() { KNOWS_EARLIER_WAVES } else { 0 };
        Effort {
            tuning: self.wave.map(|_| self.tuning),
            seed: matches!(self.mode, Mode::Feast { .. }).then_some(seed),
            ..Effort::for_points(ms, self.score, has_result)
        }
    }
}
