//! Guard: a spinning hero keeps walkers from a ward, in fixed steps of whole-number arithmetic.
//!
//! `run.rs` has the step, and `kinds.rs`, `waves.rs`, `treats/`, `bosses/` and `missions/` what Feast is made of.

pub mod bosses;
mod classic;
mod clock;
mod crowd;
mod dice;
pub mod event;
pub mod feast;
pub mod field;
pub mod friend;
pub mod hero;
pub mod kinds;
mod knock;
pub mod missions;
pub mod mode;
mod newcomers;
mod pickups;
pub mod point;
mod race;
pub mod run;
mod saved;
#[cfg(test)]
mod tests;
pub mod treats;
pub mod view;
pub mod walker;
mod waves;

pub use missions::progress::{GuardProgress, Progress};
pub use run::Run;
use serde_json::{Value, json};
pub use view::{GuardFrame, GuardView};

use crate::basics::error::Result;
use crate::basics::file::{Json, read};
use crate::basics::game::{Game, Pack, Status};
use crate::basics::random::Rng;
use crate::progress::{LevelRecords, NextStar, Record, Records};
use crate::slots::{
    self, Action, Catalogue, CommonFields, Effort, Outcome, Outline, Round, Standing, Urgency, View,
    unsupported,
};
use event::{Event, Events};
use mode::Mode;
use race::TUNING;

/// A number that no other game has. With the date it decides each daily, so it must never change.
pub const DAILY_SEED: u32 = 4;

pub const CATALOGUE: Catalogue = Catalogue {
    ladder: false,
    tuning: TUNING,
    outline: |_, wave| {
        // The picker offers the first wave, and the one after each boss.
        let offered = waves::checkpoint(wave) == wave;
        Outline { intro: offered.then_some("checkpoint"), offered, ..Outline::PLAIN }
    },
    unlocked: latest_start,
    options: |_, _| mode::practice_options(),
    new_records: Records::new::<Progress>,
    ..Catalogue::new(
        Game::Guard,
        &[(Pack::Feast, waves::FIRST_WAVES), (Pack::Classic, 1)],
        |request, rng| Ok(Box::new(Run::begin(Mode::of(&request.origin)?, request.seed, rng))),
        |_, saved| Ok(Box::new(Run::load(read(saved)?)?)),
    )
};

pub type PageTypes = (GuardProgress, GuardFrame);

/// The latest wave that is open as a start.
fn latest_start(records: &LevelRecords) -> u32 {
    waves::checkpoint(records.values().filter_map(|record| record.wave).max().unwrap_or(1))
}

impl Run {
    fn load(saved: Self) -> Result<Self> {
        let mut run = saved.within_limits();
        run.check()?;
        run.meet_boss();
        run.settle_offer();
        Ok(run)
    }

    fn tick(&mut self, ms: f64, target: Option<[f64; 2]>) -> (Vec<Event>, Urgency) {
        if self.status() != Status::Playing {
            return (Vec::new(), Urgency::Unchanged);
        }
        let (steps, carry) = clock::steps_due(self.carry, ms);
        let (target, mut events) = (target.map(field::from_page), Events::default());
        self.carry = carry;
        for _ in 0..steps {
            self.advance(target, &mut events);
            if self.status() != Status::Playing {
                self.carry = 0;
                break;
            }
        }
        let moved = if steps == 0 { Urgency::Unchanged } else { Urgency::Soon };
        let urgency = events.0.iter().map(urgency_of).fold(moved, Urgency::max);
        (events.listed(), urgency)
    }
}

fn urgency_of(event: &Event) -> Urgency {
    match event {
        Event::Won | Event::Victory => Urgency::Awaited,
        Event::Lost
        | Event::WaveStarted { .. }
        | Event::WaveCleared { .. }
        | Event::TreatTaken { .. }
        | Event::MissionDone { .. } => Urgency::Now,
        _ => Urgency::Soon,
    }
}

impl Round for Run {
    fn act(&mut self, action: Action, _: &mut Rng) -> Result<Outcome> {
        let Action::Tick { ms, target } = action else {
            return Err(unsupported(Game::Guard, "taps, help, undo or restart"));
        };
        let (events, urgency) = self.tick(ms, target);
        Ok(Outcome::Done(events.into(), urgency))
    }

    fn view(&self, common: CommonFields, _: slots::Events, records: &Records) -> View {
        View::of(GuardView::of(self, common, records.own()))
    }

    fn frame(&self, common: CommonFields, events: slots::Events, records: &Records) -> View {
        View::of(GuardFrame::of(self, common, events, records.own()))
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.score,
            wave: self.wave.map(|wave| wave.number),
            unranked: self.borrowed.map(|_| true),
            bonus_stars: self.career.as_ref().map_or(0, |career| career.finished().count() as u32),
            ..Standing::new(self.status(), self.step > 0)
        }
    }

    fn retry(&self, rng: &mut Rng) -> Box<dyn Round> {
        Box::new(Self::begin(self.mode, self.borrowed, rng))
    }

    fn save(&self) -> Json {
        Box::new(self.clone())
    }

    fn position(&self) -> Value {
        json!(Self { carry: 0, career: None, ..self.clone() })
    }

    fn effort(&self) -> Option<Effort> {
        Some(self.race_effort())
    }

    /// A run's record is kept as it goes, from its first point. A daily has one only once it is won.
    fn record(&self) -> Option<Record> {
        let counts =
            if let Mode::Daily(_) = self.mode { self.status() == Status::Won } else { self.score > 0 };
        (counts && !self.mode.is_practice() && self.borrowed.is_none()).then(|| Record {
            stars: self.stars(),
            score: Some(self.score),
            wave: self.wave.map(|wave| wave.number),
            ..Record::default()
        })
    }

    /// A daily's first star takes no score, only a win.
    fn next_star(&self) -> Option<NextStar> {
        let least = *self.mode.star_scores()?.get(usize::from(self.stars()))?;
        let (score, missed_by) = ((least > 0).then_some(least), least.saturating_sub(self.score));
        Some(NextStar { stars: self.stars() + 1, score, missed_by, ..NextStar::default() })
    }

    fn credit(&self, records: &mut Records) -> Option<&'static str> {
        let career = self.career.as_ref()?;
        records.change_own(|own| career.credit(own));
        None
    }

    /// Missions count wherever there are waves, except on a friend's seed.
    fn catch_up(&mut self, records: &Records) -> bool {
        let start = latest_start(records.levels(Pack::Feast));
        self.wave.is_some()
            && self.borrowed.is_none()
            && self.career.get_or_insert_default().catch_up(start, records.own())
    }
}
