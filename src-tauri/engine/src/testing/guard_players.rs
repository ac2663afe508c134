//! Scripted players, which the tests and the benchmark tune Feast against.

use std::collections::VecDeque;

use crate::basics::game::Status;
use crate::basics::random::seeded;
use crate::games::guard::event::Events;
use crate::games::guard::feast::WARNING_STEPS;
use crate::games::guard::field::{RING, STEPS_PER_SECOND};
use crate::games::guard::mode::Mode;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::Run;
use crate::games::guard::walker::{State, Walker};
use crate::games::guard::{friend, hero};

/// A run that lasts this long is cut off.
const MOST_STEPS: u32 = 20 * 60 * STEPS_PER_SECOND;
/// A pick-up is fetched when no bite is due in this many steps.
const SPARE_STEPS: i64 = 70;
/// The room that a player tries to leave the friend.
const BERTH: i64 = friend::REACH + 45 * UNIT;

#[derive(Clone, Copy, Debug)]
pub enum Script {
    Still,
    /// Goes round the ward at this radius as fast as it can, whatever is there.
    Circling(i64),
    /// Sees the field as it was this many milliseconds ago, and goes for the walker that will bite first.
    Reacting(u32),
}

pub const SLOW: Script = Script::Reacting(700);
pub const MIDDLING: Script = Script::Reacting(400);
pub const QUICK: Script = Script::Reacting(200);
pub const CIRCLES: [i64; 7] = [160, 200, 250, 300, 350, 400, 450];

pub struct Pilot {
    script: Script,
    /// What it has yet to react to, oldest first.
    seen: VecDeque<Sight>,
}

/// Where to go, and the friend to avoid on the way.
#[derive(Clone, Copy)]
struct Sight {
    goal: Option<Point>,
    friend: Option<Point>,
}

impl Pilot {
    pub fn new(script: Script) -> Self {
        Self { script, seen: VecDeque::new() }
    }

    /// The finger's place for the next step.
    pub fn target(&mut self, run: &Run) -> Option<Point> {
        match self.script {
            Script::Still => None,
            Script::Circling(radius) => {
                Some((run.hero + run.hero.turned().with_length(30 * UNIT)).with_length(radius * UNIT))
            }
            Script::Reacting(ms) => {
                let delay = ms * STEPS_PER_SECOND / 1000;
                self.seen.push_back(look(run, delay.into()));
                let sight = (self.seen.len() > delay as usize).then(|| self.seen.pop_front())??;
                Some(steer(run.hero, sight.goal?, sight.friend))
            }
        }
        .map(|target| target.map(|axis| axis / UNIT * UNIT))
    }
}

/// Expects everything to keep going straight for the `delay` steps until the hand moves.
fn look(run: &Run, delay: i64) -> Sight {
    let gait = run.gait();
    let until_bite = |walker: &Walker| match walker.state {
        State::Biting => 0,
        _ => (walker.at.length() - RING - walker.radius()) / walker.stride(gait).length().max(1),
    };
    let is_shown = |walker: &&Walker| {
        let soon = walker.at + walker.stride(gait) * WARNING_STEPS;
        walker.is_on_field() || Walker { at: soon, ..**walker }.is_on_field()
    };
    let visible = run.crowd.hungry().filter(is_shown);
    let prey =
        visible.min_by_key(|walker| until_bite(walker) + (walker.at - run.hero).length() / (20 * UNIT));
    let pickup = run.pickups.lying.first().filter(|_| prey.is_none_or(|prey| until_bite(prey) > SPARE_STEPS));
    let ahead = |prey: &Walker| match prey.state {
        State::Walking => prey.at + prey.stride(gait) * until_bite(prey).min(delay),
        _ => prey.at,
    };
    Sight {
        goal: pickup.map(|pickup| pickup.at).or(prey.map(ahead)),
        friend: run.friend.map(|friend| friend.at + friend.velocity() * delay),
    }
}

/// Straight for the goal, or else by the best of eight ways that keeps clear of the friend.
fn steer(at: Point, goal: Point, friend: Option<Point>) -> Point {
    let is_clear =
        |target: &Point| friend.is_none_or(|friend| !(hero::moved(at, *target) - friend).is_within(BERTH));
    if is_clear(&goal) {
        return goal;
    }
    let ways = [-20, 0, 20].into_iter().flat_map(|x| [-20, 0, 20].map(|y| at + Point::units(x, y)));
    ways.filter(is_clear).min_by_key(|&way| (way - goal).length()).unwrap_or(at)
}

/// A run played to its end.
pub fn play(mode: Mode, script: Script, seed: u64) -> Run {
    let (mut run, mut pilot) = (Run::new(mode, &mut seeded(seed)), Pilot::new(script));
    while run.status() == Status::Playing && run.step < MOST_STEPS {
        run.advance(pilot.target(&run), &mut Events::default());
    }
    run
}

pub fn median(runs: &[Run], figure: impl Fn(&Run) -> u32) -> u32 {
    let mut figures: Vec<_> = runs.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}
