//! What a hit does, whether the hero, a treat, a flying walker or the gong deals it.

use super::classic;
use super::event::{Event, Events, Knock};
use super::field::to_page;
use super::kinds::Kind;
use super::point::{Point, UNIT};
use super::run::Run;
use super::treats::Treat;
use super::walker::{State, Walker};

const FLYING_SPEED: i64 = 17 * UNIT;
/// A hit's points are multiplied by its place in a chain, up to this.
const RICHEST_LINK: u32 = 5;
/// Enough to knock out every kind but a boss.
const GONG_DAMAGE: u32 = 2;

#[derive(Clone, Copy)]
pub enum Blow {
    Hero { from: Point },
    Treat { treat: Treat, from: Point },
    Flyer(Walker),
    Gong,
}

impl Blow {
    /// Whether the hero's own steering dealt it.
    fn is_spin(self) -> bool {
        matches!(self, Self::Hero { .. } | Self::Treat { treat: Treat::Tangyuan, .. })
    }

    /// Half way between the push and straight outward: a hit can be aimed, but never at the ward.
    fn direction(self, at: Point) -> Point {
        let push = match self {
            Self::Hero { from } | Self::Treat { from, .. } => at - from,
            Self::Flyer(flyer) => flyer.velocity,
            Self::Gong => at,
        };
        // The outward part is a little longer, so that the two never cancel.
        push.with_length(FLYING_SPEED) + at.with_length(FLYING_SPEED + UNIT)
    }
}

impl Run {
    /// Says whether the blow landed.
    pub fn knock(&mut self, index: usize, blow: Blow, events: &mut Events) -> bool {
        if !self.weather(index, blow, events) {
            return false;
        }
        let (multiplier, perks) = (self.multiplier(), self.treats.perks());
        let heavy = matches!(blow, Blow::Hero { .. } | Blow::Treat { .. }) && self.weighs_in(index);
        let walker = &mut self.crowd.walkers[index];
        let (traits, at, weight) = (walker.kind.traits(), to_page(walker.at), 1 + u32::from(heavy));
        let (chain, by) = match blow {
            Blow::Hero { .. } | Blow::Gong => (0, None),
            Blow::Treat { treat, .. } => (0, Some(treat)),
            Blow::Flyer(flyer) => (flyer.chain.saturating_add(1), None),
        };
        let is_gong = matches!(blow, Blow::Gong);
        // A heavy hit scores as the two that it stands for.
        let hits = weight.min(walker.health);
        walker.health = walker.health.saturating_sub(if is_gong { GONG_DAMAGE } else { weight });
        walker.chain = chain;
        let out = walker.health == 0;
        if !self.mode.has_chains() {
            walker.enter(State::Flying, -walker.velocity * classic::RECOIL);
        } else if out {
            walker.enter(State::Flying, blow.direction(walker.at).with_length(FLYING_SPEED));
        } else {
            walker.reel(blow.direction(walker.at));
        }

        let walker = *walker;
        let halves = 2 + u32::from(chain).min(RICHEST_LINK - 1) * perks.link_worth;
        let points = traits.points * hits * multiplier * halves / 2;
        self.score = self.score.saturating_add(points);
        self.streak = self.streak.saturating_add(1);
        if blow.is_spin() {
            self.treats.count_hit();
        }
        let (id, kind, heading) = (walker.id, walker.kind, walker.heading());
        let knock = Knock { id, kind, at, heading, points, chain, out, by, heavy };
        events.push(if chain == 0 { Event::Hit(knock) } else { Event::Chain(knock) });
        if kind.is_boss() && out {
            events.push(Event::BossBeaten { kind, at });
        }
        let is_flattened = is_gong || (heavy && out);
        if traits.pups > 0 && !is_flattened {
            self.shake_loose(traits.pups, walker.at);
            events.push(Event::Split { at });
        }
        true
    }

    /// Pups tumble out in a fan that opens away from the ward.
    fn shake_loose(&mut self, pups: i64, at: Point) {
        for nth in 0..pups {
            let mut pup = Walker::new(Kind::Pup, at, Point::default());
            pup.reel(at + at.turned() * (2 * nth + 1 - pups));
            self.crowd.add(pup);
        }
    }

    pub fn sound_gong(&mut self, events: &mut Events) {
        for index in 0..self.crowd.walkers.len() {
            let walker = &self.crowd.walkers[index];
            if walker.state != State::Flying && walker.is_on_field() {
                self.knock(index, Blow::Gong, events);
            }
        }
    }
}
