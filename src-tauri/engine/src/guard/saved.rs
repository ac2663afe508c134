//! The checks that a snapshot passes before it is played on.

use super::clock::PARTS;
use super::feast::{Phase, REST_STEPS, Wave};
use super::hero;
use super::kinds::Kind;
use super::mode::Mode;
use super::point::{Point, UNIT};
use super::run::{FULL_LIFE, Run};
use super::walker::{State, Walker};
use super::waves::{DAILY_WAVES, HIGHEST_WAVE};
use crate::error::{Result, check_saved};

/// More steps than any group is given.
const LONGEST_GAP: u32 = 1000;
/// Far more than a wave and all its pups.
const MOST_WAVE_WALKERS: usize = 2000;
/// Classic's fastest walker is slower, and at this speed its recoil is still a sound velocity.
const TOP_WALKING_SPEED: Point = Point::units(20, 20);

impl Run {
    /// Each check may rely on those before it.
    pub(super) fn check(&self) -> Result<()> {
        check_saved(self.mode.checked().is_ok(), "the mode exists")?;
        check_saved(self.carry < PARTS, "less than a step is carried over")?;
        let least_life = if self.mode.is_practice() { FULL_LIFE } else { 0 };
        check_saved((least_life..=FULL_LIFE).contains(&self.life), "life is within its bar")?;
        let whole = self.hero.map(|axis| axis % UNIT) == Point::default();
        check_saved(whole && hero::may_stand_at(self.hero), "the hero is on the field, outside the ward")?;

        let has_waves = self.mode.first_wave().is_some();
        check_saved(self.wave.is_some() == has_waves, "only Feast has waves")?;
        check_saved(self.wave.is_none_or(|wave| self.is_sound_wave(wave)), "the wave exists")?;
        check_saved(self.friend.is_some() == has_waves, "only Feast has the friend")?;
        check_saved(self.friend.is_none_or(|friend| friend.is_sound()), "the friend is on the field")?;
        let none = self.pickups.lying.is_empty() && self.pickups.active.is_empty();
        check_saved(none || has_waves && self.pickups.is_sound(), "pick-ups are Feast's, and in their time")?;

        let walkers = &self.crowd.walkers;
        let allowed = self.quota().map_or(0..=MOST_WAVE_WALKERS, |(count, _)| count..=count);
        check_saved(allowed.contains(&walkers.len()), "the number of walkers fits the mode")?;
        check_saved(self.crowd.has_unique_ids(), "each walker has its own id")?;
        check_saved(walkers.iter().all(|walker| self.is_sound_walker(walker)), "each walker could be there")
    }

    fn is_sound_wave(&self, wave: Wave) -> bool {
        let daily = matches!(self.mode, Mode::Daily(_));
        let last = if daily { DAILY_WAVES } else { HIGHEST_WAVE };
        self.mode.first_wave().is_some_and(|first| (first..=last).contains(&wave.number))
            && wave.cue <= self.mode.plan(wave.number).cues().count()
            && wave.wait <= if wave.phase == Phase::Resting { REST_STEPS } else { LONGEST_GAP }
            && (wave.phase != Phase::Won || daily && wave.number == last)
    }

    fn is_sound_walker(&self, walker: &Walker) -> bool {
        let is_plain = || {
            let slow = walker.state == State::Flying || walker.velocity.fits(TOP_WALKING_SPEED);
            walker.kind == Kind::Mouse && walker.health <= 1 && slow
        };
        walker.is_sound()
            && self.plan().map_or_else(is_plain, |plan| walker.health <= plan.health(walker.kind))
    }
}
