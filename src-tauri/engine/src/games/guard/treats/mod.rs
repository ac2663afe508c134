//! Treats, which last for a run. `rules.rs` has what each one does, and `offer.rs` how one is chosen.
//!
//! The step knows no treat by name: it reads their [`Perks`], and calls their hooks.

mod giddiness;
pub mod offer;
mod rules;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use self::giddiness::Giddiness;
use self::offer::Offer;
use self::rules::Fuel;
pub use self::rules::{BALL_RADIUS, PUDDLE_STEPS};
use super::event::{Event, Events};
use super::field::CORNER;
use super::hero::{self, Sweep};
use super::point::Point;
use super::run::Run;

/// The most helpings of one treat.
pub const CAP: usize = 2;
const MOST_PUDDLES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TreatKind")]
pub enum Treat {
    Chopsticks,
    Pin,
    Tangyuan,
    Noodle,
    Cracker,
    Packet,
    Syrup,
    Sesame,
    Lid,
    Chilli,
    /// Stands in for a treat that is at its cap. It gives life back, and is never held.
    Tea,
}

impl Treat {
    /// Those that can be held.
    pub fn lasting() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&treat| treat != Self::Tea)
    }
}

/// The figures of the step that treats change.
#[derive(Clone, Copy)]
pub struct Perks {
    /// The radius of the hero's spin.
    pub reach: i64,
    /// How far beyond its own radius a flying walker hits.
    pub flyer_reach: i64,
    /// What each step along a chain adds to a hit's points, in halves of them.
    pub link_worth: u32,
    pub top_multiplier: u32,
    /// How many balls circle the hero.
    pub balls: i64,
    /// What a puddle divides a walker's speed by.
    pub stickiness: i64,
}

impl Perks {
    const NONE: Self = Self {
        reach: hero::RADIUS,
        flyer_reach: 0,
        link_worth: 2,
        top_multiplier: 4,
        balls: 0,
        stickiness: 1,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puddle {
    pub at: Point,
    /// The steps until it has dried.
    pub left: u32,
}

/// How near a treat is to going off, and how far it then reaches.
#[derive(Clone, Copy)]
pub struct Meter {
    pub lacks: u32,
    pub full: u32,
    pub radius: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Treats {
    /// Every helping, in the order taken.
    pub held: Vec<Treat>,
    /// The hits or steps that each spent treat lacks to go off again.
    spent: BTreeMap<Treat, u32>,
    pub puddles: Vec<Puddle>,
    pub giddiness: Giddiness,
    pub offer: Option<Offer>,
    /// The offers made so far.
    offers: u32,
    /// The offers that a start from a later wave has skipped, and has yet to make.
    pub owed: u32,
}

impl Treats {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    pub fn helpings(&self, treat: Treat) -> usize {
        self.held.iter().filter(|&&held| held == treat).count()
    }

    /// The helpings that are at work.
    fn working(&self) -> &[Treat] {
        if self.giddiness.is_giddy() { &[] } else { &self.held }
    }

    pub fn perks(&self) -> Perks {
        let mut perks = Perks::NONE;
        for treat in self.working() {
            (treat.rule().perk)(&mut perks);
        }
        perks
    }

    /// None unless the treat is held, and has a meter.
    pub fn meter(&self, treat: Treat) -> Option<Meter> {
        let (charge, nth) = (treat.rule().charge?, self.helpings(treat).checked_sub(1)?);
        let (full, lacks) = (charge.full[nth], self.spent.get(&treat).copied().unwrap_or(0));
        Some(Meter { lacks: lacks.min(full), full, radius: charge.radius[nth] })
    }

    /// Counts one of the hero's own hits towards the meters that hits fill.
    pub fn count_hit(&mut self) {
        self.refuel(Fuel::Hits);
    }

    fn refuel(&mut self, fuel: Fuel) {
        self.spent.retain(|treat, lacks| {
            let burns = treat.rule().charge.is_some_and(|charge| charge.fuel == fuel);
            *lacks = lacks.saturating_sub(burns.into());
            *lacks > 0
        });
    }

    /// Each treat that is at work, once.
    fn kinds(&self) -> impl Iterator<Item = Treat> + use<> {
        let mask = self.working().iter().fold(0_u32, |mask, &treat| mask | 1 << treat as u32);
        Treat::lasting().filter(move |&treat| mask >> treat as u32 & 1 == 1)
    }

    /// Drops whatever is past today's caps.
    pub fn trim(&mut self) {
        for treat in std::mem::take(&mut self.held) {
            if treat != Treat::Tea && self.helpings(treat) < CAP {
                self.held.push(treat);
            }
        }
        self.puddles.truncate(MOST_PUDDLES);
        self.owed = self.owed.min(offer::MOST_OWED);
    }

    pub fn is_sound(&self) -> bool {
        self.puddles.iter().all(|puddle| puddle.at.fits(CORNER))
    }
}

impl Run {
    /// Lets each treat do what it does in every step.
    pub fn work_treats(&mut self, sweep: Sweep, events: &mut Events) {
        let treats = &mut self.treats;
        if !treats.held.is_empty() && treats.giddiness.follow(sweep) {
            events.push(Event::Giddy);
        }
        treats.refuel(Fuel::Steps);
        treats.puddles.retain_mut(|puddle| {
            puddle.left = puddle.left.saturating_sub(1);
            puddle.left > 0
        });
        for treat in self.treats.kinds() {
            (treat.rule().step)(self, sweep, events);
        }
    }

    /// Whether a treat stops the bite that a walker is about to take.
    pub fn stops_bite(&mut self, index: usize, events: &mut Events) -> bool {
        self.treats.kinds().any(|treat| (treat.rule().stop_bite)(self, index, events))
    }

    /// Whether a treat makes a blow at a walker count as two.
    pub fn weighs_in(&mut self, index: usize) -> bool {
        self.treats.kinds().any(|treat| (treat.rule().weigh_in)(self, index))
    }

    /// Tells the treats that the ward was hurt, and what the multiplier had been.
    pub fn console(&mut self, multiplier: u32, events: &mut Events) {
        for treat in self.treats.kinds() {
            (treat.rule().hurt)(self, multiplier, events);
        }
    }
}
