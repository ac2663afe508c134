//! Guard's tests, and the scenes that they set up.

mod bosses;
mod classic;
mod commands;
mod feast;
mod frames;
mod missions;
mod motion;
mod race;
mod saves;
mod treats;
mod tuning;

use serde_json::{Value, json};

use super::event::{Event, Events, Knock};
use super::feast::Phase;
use super::kinds::Kind;
use super::mode::Mode;
use super::point::{Point, UNIT};
use super::run::Run;
use super::walker::Walker;
use super::{GuardView, Progress};
use crate::basics::date::Date;
use crate::basics::game::{Game, Status};
use crate::basics::random::seeded;
use crate::slots::CommonFields;

const FEAST: Mode = Mode::Feast { first: 1 };

fn daily(date: &str) -> Mode {
    Mode::Daily(Date::parse(date).unwrap())
}

fn every_mode() -> [Mode; 5] {
    [Mode::Classic, FEAST, Mode::Feast { first: 20 }, daily("2027-01-31"), Mode::Practice { walkers: 40 }]
}

fn begin(mode: Mode, seed: u64) -> Run {
    Run::new(mode, &mut seeded(seed))
}

/// A wave of Feast with no friend, nothing more to send, and these walkers, placed from the centre.
fn scene(walkers: &[(Kind, i64, i64)]) -> Run {
    let mut run = begin(FEAST, 0);
    let wave = run.wave.as_mut().unwrap();
    (wave.phase, wave.cue) = (Phase::Attacking, FEAST.plan(1).cues().count());
    for &(kind, x, y) in walkers {
        let at = Point::units(x, y);
        run.crowd.add(Walker::new(kind, at, (-at).with_length(kind.speed(100))));
    }
    run.meet_boss();
    run
}

fn advance(run: &mut Run, steps: u32, target: Option<Point>) -> Vec<Event> {
    let step = |_| {
        let mut events = Events::default();
        run.advance(target, &mut events);
        events.0
    };
    (0..steps).flat_map(step).collect()
}

/// The nearest place on which the hero could stand.
fn whole(at: Point) -> Point {
    at.map(|axis| axis / UNIT * UNIT)
}

fn knocks(events: &[Event]) -> Vec<Knock> {
    let knock =
        |event: &Event| if let Event::Hit(knock) | Event::Chain(knock) = event { Some(*knock) } else { None };
    events.iter().filter_map(knock).collect()
}

fn view(run: &Run) -> Value {
    json!(GuardView::of(run, CommonFields::unsaved(Game::Guard), &Progress::default()))
}
