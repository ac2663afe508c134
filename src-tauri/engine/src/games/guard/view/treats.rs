//! What the page draws of treats: those on offer, those held, and those at work on the field.

use serde::Serialize;
use ts_rs::TS;

use crate::games::guard::field::{to_page, to_units};
use crate::games::guard::run::Run;
use crate::games::guard::treats::offer::Offer;
use crate::games::guard::treats::{BALL_RADIUS, PUDDLE_STEPS, Puddle, Treat};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardTreats {
    /// Three, or none.
    offered: Vec<GuardOffered>,
    /// The offers that a later start will make after this one.
    owed: u32,
    /// Whether the next wave is waiting for a treat to be taken.
    waiting: bool,
    /// Every helping, in the order taken.
    held: Vec<Treat>,
    /// Whether circling the ward has stopped them working.
    giddy: bool,
    meters: Vec<GuardMeter>,
    /// For each puddle of syrup, oldest first: `x, y, left`, where `left` is out of `puddleSteps`.
    puddles: Vec<i32>,
    puddle_radius: i32,
    puddle_steps: u32,
    /// The tangyuan.
    balls: Vec<[i32; 2]>,
    ball_radius: i32,
    /// How far beyond its own radius a flying walker hits.
    flyer_reach: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardOffered {
    kind: Treat,
    at: [i32; 2],
}

/// A held treat that goes off now and then.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardMeter {
    kind: Treat,
    /// From 0 to 1, at which it is ready.
    charge: f64,
    /// How far it reaches, from the hero, the friend or the centre.
    radius: i32,
}

impl GuardTreats {
    pub fn of(run: &Run) -> Self {
        let treats = &run.treats;
        let meter = |kind| {
            let meter = treats.meter(kind)?;
            let hundredths = 100 * (meter.full - meter.lacks) / meter.full;
            Some(GuardMeter { kind, charge: f64::from(hundredths) / 100.0, radius: to_units(meter.radius) })
        };
        let puddle = |puddle: &Puddle| {
            let [x, y] = to_page(puddle.at);
            [x, y, puddle.left.min(PUDDLE_STEPS) as i32]
        };
        let places = treats.offer.into_iter().flat_map(Offer::places);
        Self {
            offered: places.map(|(kind, at)| GuardOffered { kind, at: to_page(at) }).collect(),
            owed: treats.owed,
            waiting: run.is_waiting(),
            held: treats.held.clone(),
            giddy: treats.giddiness.is_giddy(),
            meters: Treat::lasting().filter_map(meter).collect(),
            puddles: treats.puddles.iter().flat_map(puddle).collect(),
            puddle_radius: to_units(run.puddle_radius()),
            puddle_steps: PUDDLE_STEPS,
            balls: run.balls().map(to_page).collect(),
            ball_radius: to_units(BALL_RADIUS),
            flyer_reach: to_units(treats.perks().flyer_reach),
        }
    }
}
