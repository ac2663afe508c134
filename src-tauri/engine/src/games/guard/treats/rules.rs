//! What each treat does: a row of figures, and the hooks that it needs.
//!
//! Most meters fill with the hero's own hits, so that no treat plays the game for someone who does not.

use super::{MOST_PUDDLES, Perks, Puddle, Treat};
use crate::games::guard::event::{Event, Events};
use crate::games::guard::field::{RING, STEPS_PER_SECOND, to_page, to_units};
use crate::games::guard::hero::Sweep;
use crate::games::guard::knock::Blow;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::{Run, STREAK_PER_RISE};

pub const BALL_RADIUS: i64 = 22 * UNIT;
/// How far outside the spin the balls circle, and the degrees that they go in a step.
const BALL_GAP: i64 = 50 * UNIT;
const BALL_SPEED: i64 = 6;
pub const PUDDLE_STEPS: u32 = 4 * STEPS_PER_SECOND;
/// How much wider than the spin a puddle is.
const PUDDLE_SPREAD: i64 = 25 * UNIT;
/// The ring flares when a walker is this near to it.
const FLARE_GAP: i64 = 25 * UNIT;
const CENTRE: Point = Point(0, 0);

/// An offer has one treat of each family, so that its three never do the same job.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Spin,
    Score,
    Guard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fuel {
    Hits,
    Steps,
}

/// What a treat needs between two goes, and how far it reaches, with one helping and with two.
#[derive(Clone, Copy)]
pub struct Charge {
    pub fuel: Fuel,
    pub full: [u32; super::CAP],
    pub radius: [i64; super::CAP],
}

pub struct Rule {
    pub family: Family,
    pub charge: Option<Charge>,
    /// What each helping changes.
    pub perk: fn(&mut Perks),
    /// Called in every step, once the walkers have moved.
    pub step: fn(&mut Run, Sweep, &mut Events),
    /// Called with the index of a walker that is about to bite. Says whether it stopped it.
    pub stop_bite: fn(&mut Run, usize, &mut Events) -> bool,
    /// Called when the ward has been hurt, with the multiplier that this ended.
    pub hurt: fn(&mut Run, u32, &mut Events),
}

const SPIN: Rule = Rule {
    family: Family::Spin,
    charge: None,
    perk: |_| {},
    step: |_, _, _| {},
    stop_bite: |_, _, _| false,
    hurt: |_, _, _| {},
};
const SCORE: Rule = Rule { family: Family::Score, ..SPIN };
const GUARD: Rule = Rule { family: Family::Guard, ..SPIN };

const fn charge(fuel: Fuel, full: [u32; 2], [one, two]: [i64; 2]) -> Charge {
    Charge { fuel, full, radius: [one * UNIT, two * UNIT] }
}

impl Treat {
    pub(super) fn rule(self) -> &'static Rule {
        match self {
            Self::Chopsticks => &Rule { perk: |perks| perks.reach += 20 * UNIT, ..SPIN },
            Self::Pin => &Rule { perk: |perks| perks.weight += 1, ..SPIN },
            Self::Tangyuan => &Rule { perk: |perks| perks.balls += 1, step: orbit, ..SPIN },
            Self::Noodle => &Rule { perk: lengthen_chains, ..SCORE },
            Self::Cracker => {
                &const { Rule { charge: Some(charge(Fuel::Hits, [8, 6], [220, 260])), step: burst, ..SCORE } }
            }
            Self::Packet => &Rule { perk: |perks| perks.top_multiplier += 1, hurt: keep_luck, ..SCORE },
            Self::Syrup => &Rule { perk: |perks| perks.stickiness += 1, step: drip, ..GUARD },
            Self::Sesame => {
                &const { Rule { charge: Some(charge(Fuel::Steps, [240, 150], [130, 160])), step: peck, ..GUARD } }
            }
            Self::Lid => {
                &const {
                    Rule { charge: Some(charge(Fuel::Hits, [24, 14], [200, 200])), stop_bite: block, ..GUARD }
                }
            }
            Self::Chilli => {
                &const { Rule { charge: Some(charge(Fuel::Hits, [40, 26], [340, 380])), step: flare, ..GUARD } }
            }
            Self::Tea => &GUARD,
        }
    }
}

fn lengthen_chains(perks: &mut Perks) {
    perks.flyer_reach += 40 * UNIT;
}

fn orbit(run: &mut Run, _: Sweep, events: &mut Events) {
    for ball in run.balls() {
        run.strike(Treat::Tangyuan, ball, BALL_RADIUS, events);
    }
}

/// It goes off with the hit that fills its meter, and when it is taken, which shows what it does.
fn burst(run: &mut Run, _: Sweep, events: &mut Events) {
    if let Some(radius) = run.ready(Treat::Cracker) {
        run.set_off(Treat::Cracker, run.hero, events);
        run.strike(Treat::Cracker, run.hero, radius, events);
    }
}

/// The multiplier falls by one, and not to 1.
fn keep_luck(run: &mut Run, multiplier: u32, events: &mut Events) {
    if multiplier > 2 {
        run.streak = (multiplier - 2) * STREAK_PER_RISE;
        run.set_off(Treat::Packet, CENTRE, events);
    }
}

fn drip(run: &mut Run, sweep: Sweep, _: &mut Events) {
    let (radius, puddles) = (run.puddle_radius(), &mut run.treats.puddles);
    puddles.retain_mut(|puddle| {
        puddle.left = puddle.left.saturating_sub(1);
        puddle.left > 0
    });
    if sweep.from != sweep.to && puddles.iter().all(|puddle| !(puddle.at - sweep.to).is_within(radius)) {
        if puddles.len() >= MOST_PUDDLES {
            puddles.remove(0);
        }
        puddles.push(Puddle { at: sweep.to, left: PUDDLE_STEPS });
    }
}

fn peck(run: &mut Run, _: Sweep, events: &mut Events) {
    let Some(friend) = run.friend.filter(|friend| friend.dizzy == 0) else { return };
    let Some(radius) = run.ready(Treat::Sesame) else { return };
    let prey = run.within(Treat::Sesame, friend.at, radius).next();
    if let Some(index) = prey {
        run.set_off(Treat::Sesame, run.crowd.walkers[index].at, events);
        run.knock(index, Blow::Treat { treat: Treat::Sesame, from: friend.at }, events);
    }
}

fn block(run: &mut Run, index: usize, events: &mut Events) -> bool {
    let is_on = run.ready(Treat::Lid).is_some();
    if is_on {
        run.set_off(Treat::Lid, run.crowd.walkers[index].at, events);
        run.knock(index, Blow::Treat { treat: Treat::Lid, from: CENTRE }, events);
    }
    is_on
}

fn flare(run: &mut Run, _: Sweep, events: &mut Events) {
    if let Some(radius) = run.ready(Treat::Chilli)
        && run.within(Treat::Chilli, CENTRE, RING + FLARE_GAP).next().is_some()
    {
        run.set_off(Treat::Chilli, CENTRE, events);
        run.strike(Treat::Chilli, CENTRE, radius, events);
    }
}

impl Run {
    /// Where the tangyuan are.
    pub fn balls(&self) -> impl Iterator<Item = Point> + use<> {
        let (count, hero, orbit) = (self.treats.perks().balls, self.hero, self.reach() + BALL_GAP);
        let turned = i64::from(self.step) * BALL_SPEED;
        (0..count).map(move |nth| hero + Point::towards(turned + 360 * nth / count, orbit))
    }

    pub fn puddle_radius(&self) -> i64 {
        self.treats.perks().reach + PUDDLE_SPREAD
    }

    /// The reach of a treat that is charged.
    fn ready(&self, treat: Treat) -> Option<i64> {
        self.treats.meter(treat).filter(|meter| meter.lacks == 0).map(|meter| meter.radius)
    }

    /// Empties a treat's meter, and tells the page.
    fn set_off(&mut self, treat: Treat, at: Point, events: &mut Events) {
        let meter = self.treats.meter(treat);
        self.treats.spent.extend(meter.map(|meter| (treat, meter.full)));
        let radius = meter.map_or(RING, |meter| meter.radius);
        events.push(Event::TreatFired { kind: treat, at: to_page(at), radius: to_units(radius) });
    }

    /// The indices of the walkers that touch a circle, and that a treat could hurt from its centre.
    fn within(&self, treat: Treat, from: Point, radius: i64) -> impl Iterator<Item = usize> {
        let walkers = self.crowd.walkers.iter().enumerate();
        walkers
            .filter(move |(_, walker)| (walker.at - from).is_within(radius + walker.radius()))
            .filter(move |(_, walker)| walker.can_be_hit() && self.lands(walker, Blow::Treat { treat, from }))
            .map(|(index, _)| index)
    }

    fn strike(&mut self, treat: Treat, from: Point, radius: i64, events: &mut Events) {
        for index in self.within(treat, from, radius).collect::<Vec<_>>() {
            self.knock(index, Blow::Treat { treat, from }, events);
        }
    }
}
