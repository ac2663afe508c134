//! What a saved run must satisfy to be played on.
//!
//! Any release may retune Guard, so nothing here compares a run with today's waves, health or timings.
//! The checks keep arithmetic from overflowing and lists from growing without bound.

use super::clock::PARTS;
use super::feast::{Phase, Wave};
use super::field::CORNER;
use super::hero;
use super::kinds::Kind;
use super::mode::Mode;
use super::point::{Point, UNIT};
use super::run::{FULL_LIFE, Run};
use super::walker::{State, Walker};
use super::waves::{DAILY_WAVES, HIGHEST_WAVE};
use crate::basics::error::{Result, check_saved};

/// Far more than practice, or a wave and all its pups.
const MOST_WALKERS: usize = 2000;
/// Classic's fastest walker is slower, and at this speed its recoil is still a sound velocity.
const TOP_WALKING_SPEED: Point = Point::units(20, 20);

impl Run {
    /// The run, with whatever is past one of today's limits brought within it.
    pub fn within_limits(mut self) -> Self {
        self.life = self.life.min(FULL_LIFE);
        self.treats.trim();
        if self.hero.fits(CORNER) && !hero::may_stand_at(self.hero) {
            self.hero = hero::START;
        }
        if let (Mode::Daily(_), Some(wave)) = (self.mode, &mut self.wave) {
            wave.number = wave.number.min(DAILY_WAVES);
        }
        self
    }

    /// The order matters: a later check may compute with values that an earlier one has bounded.
    pub fn check(&self) -> Result<()> {
        check_saved(self.mode.checked().is_ok(), "the mode exists")?;
        check_saved(self.carry < PARTS, "less than a step is carried over")?;
        let whole = self.hero.map(|axis| axis % UNIT) == Point::default();
        check_saved(whole && hero::may_stand_at(self.hero), "the hero is on the field")?;

        check_saved(self.wave.is_some() == self.mode.first_wave().is_some(), "only Feast has waves")?;
        check_saved(self.wave.is_none_or(|wave| self.is_sound_wave(wave)), "the wave exists")?;
        check_saved(self.friend.is_none_or(|friend| friend.at.fits(CORNER)), "the friend is on the field")?;
        check_saved(self.pickups.is_sound(), "pick-ups are on the field, with time left")?;
        check_saved(self.wave.is_some() || self.treats.is_nothing(), "only Feast has treats")?;
        check_saved(self.treats.is_sound(), "puddles are on the field")?;
        check_saved(self.duel.is_none_or(|duel| duel.is_sound()), "a boss aims at somewhere")?;

        let (walkers, quota) = (&self.crowd.walkers, self.quota().map_or(0, |(count, _)| count));
        check_saved(walkers.len().max(quota) <= MOST_WALKERS, "the walkers are not countless")?;
        check_saved(self.crowd.has_unique_ids(), "each walker has its own id")?;
        check_saved(walkers.iter().all(|walker| self.is_sound_walker(walker)), "each walker could be there")
    }

    fn is_sound_wave(&self, wave: Wave) -> bool {
        (1..=HIGHEST_WAVE).contains(&wave.number)
            && (wave.phase != Phase::Won || matches!(self.mode, Mode::Daily(_)))
    }

    fn is_sound_walker(&self, walker: &Walker) -> bool {
        let slow = walker.state == State::Flying || walker.velocity.fits(TOP_WALKING_SPEED);
        let is_plain = walker.kind == Kind::Mouse && walker.health <= 1 && slow;
        walker.is_sound() && (self.wave.is_some() || is_plain)
    }
}
