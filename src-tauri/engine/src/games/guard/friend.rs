//! The chick that strolls round the ward, just where a hero who circles blindly would go.

use serde::{Deserialize, Serialize};

use super::hero::{self, Sweep};
use super::point::{Point, UNIT};

pub const RADIUS: i64 = 34 * UNIT;
/// The big spin does not count here, so that a pick-up is never a trap.
pub const REACH: i64 = RADIUS + hero::RADIUS;
/// It turns back rather than walk this close to the hero.
const SHY: i64 = REACH + 30 * UNIT;
const NEAREST: i64 = 260 * UNIT;
const FARTHEST: i64 = 430 * UNIT;
const SPEED_AROUND: i64 = UNIT * 5 / 4;
const SPEED_ACROSS: i64 = UNIT / 2;
const DIZZY_STEPS: u32 = 90;
/// A beginner has two waves in which to learn to steer.
pub const FIRST_WAVE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub at: Point,
    clockwise: bool,
    outward: bool,
    /// The steps for which it sits where it was hit, and cannot be hit again.
    pub dizzy: u32,
}

impl Friend {
    pub const START: Self = Self { at: Point::units(-300, -120), clockwise: true, outward: false, dizzy: 0 };

    /// It arrives across the ward from the hero.
    pub fn arriving(hero: Point) -> Self {
        Self {
            at: Point(Self::START.at.0 * if hero.0 < 0 { -1 } else { 1 }, Self::START.at.1),
            ..Self::START
        }
    }

    pub fn velocity(&self) -> Point {
        let signed = |forward, speed: i64| if forward { speed } else { -speed };
        self.at.turned().with_length(signed(self.clockwise, SPEED_AROUND))
            + self.at.with_length(signed(self.outward, SPEED_ACROSS))
    }

    /// Takes one step, and says whether the hero hit it. Only the hero's own move can do that.
    pub fn advance(&mut self, sweep: Sweep) -> bool {
        let touching = (self.at - sweep.from).is_within(REACH);
        if self.dizzy > 0 {
            // It stays down until the hero has stepped off, so one blunder costs once.
            self.dizzy = (self.dizzy - 1).max(touching.into());
        } else if !touching && sweep.meets(self.at, self.at, REACH) {
            self.dizzy = DIZZY_STEPS;
            return true;
        } else {
            self.stroll(sweep.to);
        }
        false
    }

    fn stroll(&mut self, hero: Point) {
        self.outward = self.at.is_within(if self.outward { FARTHEST } else { NEAREST });
        let (velocity, to_hero) = (self.velocity(), hero - self.at);
        if to_hero.is_within(SHY) && velocity.dot(to_hero) > 0 {
            self.clockwise = self.at.turned().dot(to_hero) < 0;
            self.outward = self.at.dot(to_hero) < 0;
        } else {
            self.at = self.at + velocity;
        }
    }
}
