//! Link's Endless. `plan.rs` decides what a level has, `drawn.rs` or `stacked.rs` gives its outline,
//! `patterns.rs` its stones and covers, and `trial.rs` deals tiles that are as hard as they should be.
//!
//! A level keeps its board for good, so no table or draw in this folder may change. All of it is done in whole
//! numbers, which are the same on every processor.

pub mod drawn;
mod patterns;
mod plan;
mod stacked;
mod trial;

use self::plan::{Plan, scene};
use super::deal::Proven;
use super::position::{Position, deal_of};
use crate::basics::endless::EndlessLevel;
use crate::puzzle::Deal;
use crate::slots::Outline;

/// After this many layouts with no fair deal, a level does without its drawing, drift, stones and covers.
const LAYOUTS: usize = 4;

pub fn outline(number: u32) -> Outline {
    Outline { chapter: Some(scene(number).chapter), ..Outline::PLAIN }
}

pub fn deal(level: EndlessLevel) -> Deal<Position> {
    deal_of(proven(level), None)
}

pub fn proven(level: EndlessLevel) -> Proven {
    let mut rng = level.rng();
    let (mut plan, mut failures) = (Plan::of(level, &mut rng), 0);
    loop {
        let layout = drawn::layout(level, plan, &mut rng);
        let layout = layout.unwrap_or_else(|| stacked::layout(level, plan, &mut rng));
        let layout = patterns::covered(layout, plan, &mut rng);
        let layout = if plan.tea { layout.into_tea() } else { layout };
        // A stacked outline that is too open for a hard level is worth drawing again.
        let is_fussy = !plan.drawn && failures < 2;
        if let Some(proven) = trial::fair_deal(level, &layout, is_fussy, &mut rng) {
            return proven;
        }
        failures += 1;
        if failures == LAYOUTS {
            plan = Plan { tea: plan.tea, ..Plan::PLAIN };
        }
    }
}
