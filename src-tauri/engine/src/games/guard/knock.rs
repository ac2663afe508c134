//! What a hit does, whether the hero, a flying walker or the gong deals it.

use super::classic;
use super::event::{Event, Events, Knock};
use super::field::to_page;
use super::kinds::Kind;
use super::point::{Point, UNIT};
use super::run::Run;
use super::walker::{State, Walker};

const FLYING_SPEED: i64 = 17 * UNIT;
/// A hit's points are multiplied by its place in a chain, up to this.
const RICHEST_LINK: u32 = 5;
/// Enough to knock out every kind but a boss.
const GONG_DAMAGE: u32 = 2;

#[derive(Clone, Copy)]
pub enum Blow {
    Hero { from: Point },
    Flyer(Walker),
    Gong,
}

impl Blow {
    /// Half way between the push and straight outward: a hit can be aimed, but never at the ward.
    fn direction(self, at: Point) -> Point {
        let push = match self {
            Self::Hero { from } => at - from,
            Self::Flyer(flyer) => flyer.velocity,
            Self::Gong => at,
        };
        // The outward part is a little longer, so that the two never cancel.
        push.with_length(FLYING_SPEED) + at.with_length(FLYING_SPEED + UNIT)
    }
}

impl Run {
    pub fn knock(&mut self, index: usize, blow: Blow, events: &mut Events) {
        let (multiplier, walker) = (self.multiplier(), &mut self.crowd.walkers[index]);
        let (traits, at) = (walker.kind.traits(), to_page(walker.at));
        let (damage, chain, pups) = match blow {
            Blow::Hero { .. } => (1, 0, traits.pups),
            Blow::Flyer(flyer) => (1, flyer.chain.saturating_add(1), traits.pups),
            Blow::Gong => (GONG_DAMAGE, 0, 0),
        };
        walker.health = walker.health.saturating_sub(damage);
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
        let points = traits.points * (u32::from(chain) + 1).min(RICHEST_LINK) * multiplier;
        self.score = self.score.saturating_add(points);
        self.streak = self.streak.saturating_add(1);
        let knock =
            Knock { id: walker.id, kind: walker.kind, at, heading: walker.heading(), points, chain, out };
        events.push(if chain == 0 { Event::Hit(knock) } else { Event::Chain(knock) });
        if traits.boss && out {
            events.push(Event::BossBeaten { at });
        }
        if pups > 0 {
            self.shake_loose(pups, walker.at);
            events.push(Event::Split { at });
        }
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
