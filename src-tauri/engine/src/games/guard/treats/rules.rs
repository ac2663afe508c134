//! What each treat does: a row of figures, and the hooks that it needs.
//!
//! Most meters fill with the hero's own hits, so that no treat plays the game for someone who does not.

use super::{CAP, MOST_PUDDLES, Perks, Puddle, Treat};
use crate::games::guard::event::{Event, Events};
use crate::games::guard::field::{RING, STEPS_PER_SECOND, to_page, to_units};
use crate::games::guard::hero::Sweep;
use crate::games::guard::knock::Blow;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::{Run, STREAK_PER_RISE};

pub const BALL_RADIUS: i64 = 28 * UNIT;
/// How far outside the spin the balls circle, and the degrees that they go in a step.
const BALL_GAP: i64 = 50 * UNIT;
const BALL_SPEED: i64 = 7;
pub const PUDDLE_STEPS: u32 = 5 * STEPS_PER_SECOND;
/// How much wider than the spin a puddle is.
const PUDDLE_SPREAD: i64 = 45 * UNIT;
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
    pub full: [u32; CAP],
    pub radius: [i64; CAP],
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
    /// Called with the index of a walker that the hero or a treat is hitting. Says whether that counts as two.
    pub weigh_in: fn(&mut Run, usize) -> bool,
    /// Called when the ward has been hurt, with the multiplier that this ended.
    pub hurt: fn(&mut Run, u32, &mut Events),
}

const SPIN: Rule = Rule {
    family: Family::Spin,
    charge: None,
    perk: |_| {},
    step: |_, _, _| {},
    stop_bite: |_, _, _| false,
    weigh_in: |_, _| false,
    hurt: |_, _, _| {},
};
const SCORE: Rule = Rule { family: Family::Score, ..SPIN };
const GUARD: Rule = Rule { family: Family::Guard, ..SPIN };

/// A meter that this many hits fill, and its radius in units.
const fn hits(full: [u32; CAP], [one, two]: [i64; CAP]) -> Charge {
    Charge { fuel: Fuel::Hits, full, radius: [one * UNIT, two * UNIT] }
}

const fn steps(full: [u32; CAP], radius: [i64; CAP]) -> Charge {
    Charge { fuel: Fuel::Steps, ..hits(full, radius) }
}

const CHOPSTICKS: Rule = Rule { perk: |perks| perks.reach += 20 * UNIT, ..SPIN };
const PIN: Rule = Rule { charge: Some(hits([9, 5], [0, 0])), weigh_in: flatten, ..SPIN };
const TANGYUAN: Rule = Rule { perk: |perks| perks.balls += 1, step: orbit, ..SPIN };
const NOODLE: Rule = Rule { perk: lengthen_chains, ..SCORE };
const CRACKER: Rule = Rule { charge: Some(hits([6, 4], [240, 270])), step: burst, ..SCORE };
const PACKET: Rule = Rule { perk: |perks| perks.top_multiplier += 1, hurt: keep_luck, ..SCORE };
const SYRUP: Rule = Rule { perk: |perks| perks.stickiness += 1, step: drip, ..GUARD };
const SESAME: Rule = Rule { charge: Some(steps([480, 270], [130, 150])), step: peck, ..GUARD };
const LID: Rule = Rule { charge: Some(hits([48, 26], [200, 200])), stop_bite: block, ..GUARD };
const CHILLI: Rule = Rule { charge: Some(hits([56, 34], [340, 380])), step: flare, ..GUARD };

impl Treat {
    pub(super) fn rule(self) -> &'static Rule {
        match self {
            Self::Chopsticks => &CHOPSTICKS,
            Self::Pin => &PIN,
            Self::Tangyuan => &TANGYUAN,
            Self::Noodle => &NOODLE,
            Self::Cracker => &CRACKER,
            Self::Packet => &PACKET,
            Self::Syrup => &SYRUP,
            Self::Sesame => &SESAME,
            Self::Lid => &LID,
            Self::Chilli => &CHILLI,
            Self::Tea => &GUARD,
        }
    }
}

/// The rolling pin keeps its charge for a walker that would survive a plain hit, or would drop pups.
fn flatten(run: &mut Run, index: usize) -> bool {
    let walker = &run.crowd.walkers[index];
    let is_due = (walker.health > 1 || walker.kind.traits().pups > 0) && run.ready(Treat::Pin).is_some();
    if is_due {
        run.spend(Treat::Pin);
    }
    is_due
}

fn lengthen_chains(perks: &mut Perks) {
    perks.flyer_reach += 30 * UNIT;
    perks.link_worth += 1;
}

fn orbit(run: &mut Run, _: Sweep, events: &mut Events) {
    for ball in run.balls() {
        run.strike(Treat::Tangyuan, ball, BALL_RADIUS, events);
    }
}

fn burst(run: &mut Run, _: Sweep, events: &mut Events) {
    if let Some(radius) = run.ready(Treat::Cracker) {
        run.blast(Treat::Cracker, run.hero, radius, events);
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
    run.blast(Treat::Chilli, CENTRE, RING + FLARE_GAP, events);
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

    fn spend(&mut self, treat: Treat) {
        self.treats.spent.extend(self.treats.meter(treat).map(|meter| (treat, meter.full)));
    }

    /// Empties a treat's meter, and tells the page.
    fn set_off(&mut self, treat: Treat, at: Point, events: &mut Events) {
        self.spend(treat);
        let radius = self.treats.meter(treat).map_or(RING, |meter| meter.radius);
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

    /// Sets off a charged treat once a walker is as near as `trigger`, and hits all within its reach.
    fn blast(&mut self, treat: Treat, at: Point, trigger: i64, events: &mut Events) {
        if let Some(radius) = self.ready(treat)
            && self.within(treat, at, trigger).next().is_some()
        {
            self.set_off(treat, at, events);
            self.strike(treat, at, radius, events);
        }
    }

    fn strike(&mut self, treat: Treat, from: Point, radius: i64, events: &mut Events) {
        for index in self.within(treat, from, radius).collect::<Vec<_>>() {
            self.knock(index, Blow::Treat { treat, from }, events);
        }
    }
}
