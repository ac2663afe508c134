//! Guard: a spinning hero keeps walkers from a ward, in fixed steps of whole-number arithmetic.
//!
//! `run.rs` has the step, and `kinds.rs` and `waves.rs` the data that Feast is made of.

#[cfg(feature = "bench")]
pub mod bench;
mod classic;
mod clock;
mod crowd;
mod dice;
mod event;
mod feast;
mod field;
mod friend;
mod hero;
mod kinds;
mod knock;
mod mode;
mod pickups;
#[cfg(any(test, feature = "bench"))]
mod players;
mod point;
mod run;
mod saved;
#[cfg(test)]
mod tests;
mod view;
mod walker;
mod waves;

pub use run::Run;
pub use view::GuardView;

use crate::error::Result;
use crate::game::{Game, Pack, Status};
use crate::play::{Action, Context, Outcome, Outline, Play, Standing, Urgency, unsupported};
use crate::progress::{Record, Records};
use crate::random::Rng;
use crate::settings::Settings;
use crate::setup::Request;
use crate::view::{AnyView, Heading, View};
use event::{Event, Events};
use mode::Mode;

impl Run {
    fn tick(&mut self, ms: f64, target: Option<[f64; 2]>) -> Outcome<Self> {
        if self.status() != Status::Playing {
            return Outcome::unchanged();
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
        Outcome::Done(events.0, urgency)
    }
}

fn urgency_of(event: &Event) -> Urgency {
    match event {
        Event::Won => Urgency::Awaited,
        Event::Lost | Event::WaveStarted { .. } | Event::WaveCleared { .. } => Urgency::Now,
        _ => Urgency::Soon,
    }
}

impl Play for Run {
    const GAME: Game = Game::Guard;
    const PACKS: &'static [(Pack, u32)] = &[(Pack::Feast, waves::FIRST_WAVES), (Pack::Classic, 1)];

    type Event = Event;
    type Saved = Self;

    /// Marks the waves that the picker offers: the first, and the one after each boss.
    fn outline(_pack: Pack, level: u32) -> Outline {
        Outline { intro: (waves::checkpoint(level) == level).then_some("checkpoint"), ..Outline::default() }
    }

    fn begin(request: Request, rng: &mut Rng) -> Result<Self> {
        Ok(Self::new(Mode::of(request.origin)?, rng))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome<Self>> {
        let lacking = match action {
            Action::Tick { ms, target } => return Ok(self.tick(ms, target)),
            Action::Restart => {
                *self = Self::new(self.mode, &mut context.rng);
                return Ok(Outcome::Done(vec![Event::Restarted], Urgency::Now));
            }
            Action::Tap(_) => "taps",
            Action::Undo | Action::Redo | Action::Rewind => "history",
            Action::Hint => "hints",
            Action::Shuffle => "shuffle",
            Action::Untimed => "time limit",
        };
        Err(unsupported(Self::GAME, lacking))
    }

    fn view(&self, heading: Heading, _settings: &Settings, events: Vec<Event>) -> View {
        View(AnyView::Guard(Box::new(GuardView::of(self, heading, events))))
    }

    fn standing(&self, _settings: &Settings) -> Standing {
        let status = self.status();
        Standing {
            status,
            unfinished: status == Status::Playing,
            begun: self.step > 0,
            left: None,
            score: self.score,
        }
    }

    fn record(&self, _settings: &Settings) -> Option<Record> {
        (!self.mode.is_practice()).then(|| Record {
            stars: self.stars(),
            score: Some(self.score),
            wave: self.wave.map(|wave| wave.number),
            ..Record::default()
        })
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn load(saved: Self) -> Result<Self> {
        saved.check()?;
        Ok(saved)
    }

    fn unlocked(_pack: Pack, records: &Records) -> u32 {
        waves::checkpoint(records.values().filter_map(|record| record.wave).max().unwrap_or(1))
    }

    fn record_level(_level: u32) -> u32 {
        1
    }
}
