//! Pick-ups: those that lie on the field, and those whose effect is running.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::dice::Throw;
use super::event::{Event, Events};
use super::field::{self, CORNER, STEPS_PER_SECOND};
use super::hero::Sweep;
use super::point::{Point, UNIT};

pub const RADIUS: i64 = 45 * UNIT;
pub const LYING_STEPS: u32 = 8 * STEPS_PER_SECOND;
const MOST_LYING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PickupKind")]
pub enum Gift {
    /// Tea gives life back.
    Heal,
    /// The spin reaches twice as far.
    Big,
    /// Honey halves the walkers' speed.
    Slow,
    /// The gong knocks away every walker on the field.
    Gong,
}

impl Gift {
    /// How long its effect lasts.
    pub fn steps(self) -> u32 {
        match self {
            Self::Big => 8 * STEPS_PER_SECOND,
            Self::Slow => 6 * STEPS_PER_SECOND,
            Self::Heal | Self::Gong => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub gift: Gift,
    pub at: Point,
    /// The steps until it is gone.
    pub left: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickups {
    pub lying: Vec<Pickup>,
    /// The steps left of each effect.
    pub active: BTreeMap<Gift, u32>,
}

impl Pickups {
    /// Drops a gift towards one end of the field, so that fetching it means leaving the ward.
    pub fn drop(&mut self, gift: Gift, mut throw: Throw, events: &mut Events) {
        let end = 2 * throw.roll(0..=1) - 1;
        let at = Point::units(throw.roll(-380..=380), end * throw.roll(500..=680));
        if self.lying.len() < MOST_LYING {
            self.lying.push(Pickup { gift, at, left: LYING_STEPS });
            events.push(Event::Dropped { kind: gift, at: field::to_page(at) });
        }
    }

    pub fn is_active(&self, gift: Gift) -> bool {
        self.active.contains_key(&gift)
    }

    /// Runs the clocks of those that lie, and of those at work.
    pub fn age(&mut self, events: &mut Events) {
        self.active.retain(|&kind, left| {
            *left -= 1;
            if *left == 0 {
                events.push(Event::WoreOff { kind });
            }
            *left > 0
        });
        self.lying.retain_mut(|pickup| {
            pickup.left -= 1;
            pickup.left > 0
        });
    }

    /// Gives what the hero picked up.
    pub fn take(&mut self, sweep: Sweep, reach: i64) -> Vec<Pickup> {
        let met = |pickup: &mut Pickup| sweep.meets(pickup.at, pickup.at, reach + RADIUS);
        let taken: Vec<_> = self.lying.extract_if(.., met).collect();
        let effects = taken.iter().map(|pickup| (pickup.gift, pickup.gift.steps()));
        self.active.extend(effects.filter(|&(_, steps)| steps > 0));
        taken
    }

    pub fn is_sound(&self) -> bool {
        self.lying.iter().all(|pickup| pickup.at.fits(CORNER) && pickup.left > 0)
            && self.active.values().all(|&left| left > 0)
    }
}
