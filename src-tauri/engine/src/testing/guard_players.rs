//! Scripted players, which the tests and the benchmark tune Feast against.

use std::collections::VecDeque;

use crate::basics::game::Status;
use crate::basics::random::seeded;
use crate::games::guard::bosses::duel::{Duel, Stage};
use crate::games::guard::bosses::moves::Move;
use crate::games::guard::event::Events;
use crate::games::guard::feast::WARNING_STEPS;
use crate::games::guard::field::{RING, STEPS_PER_SECOND};
use crate::games::guard::mode::Mode;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::{FULL_LIFE, Run};
use crate::games::guard::treats::Treat;
use crate::games::guard::walker::{State, Walker};
use crate::games::guard::{friend, hero};

/// A run that lasts this long is cut off.
pub const MOST_STEPS: u32 = 30 * 60 * STEPS_PER_SECOND;
/// A pick-up is fetched when no bite is due in this many steps.
const SPARE_STEPS: i64 = 70;
/// The room that a player tries to leave the friend.
const BERTH: i64 = friend::REACH + 45 * UNIT;

/// How far behind a shield, and how far up a lane, a player stands.
const STANDOFF: i64 = 110 * UNIT;

#[derive(Clone, Copy, Debug)]
pub enum Script {
    Still,
    /// Goes round the ward at this radius as fast as it can, whatever is there.
    Circling(i64),
    /// The same, but it turns back every second and a half, and so is never giddy.
    Pacing(i64),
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
            // The wave waits for a treat to be taken, so even these fetch one.
            Script::Still | Script::Circling(_) | Script::Pacing(_) if run.is_waiting() => fancy(run),
            Script::Still => None,
            Script::Circling(radius) => Some(round_the_ward(run.hero, radius, 1)),
            Script::Pacing(radius) => {
                Some(round_the_ward(run.hero, radius, i64::from(run.step / 90 % 2) * 2 - 1))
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

fn round_the_ward(hero: Point, radius: i64, way: i64) -> Point {
    (hero + hero.turned().with_length(way * 30 * UNIT)).with_length(radius * UNIT)
}

/// Expects everything to keep going straight for the `delay` steps until the hand moves.
fn look(run: &Run, delay: i64) -> Sight {
    let gait_of = run.gaits();
    let duel_with = |walker: &Walker| run.duel.filter(|duel| duel.id == walker.id);
    let until_bite = |walker: &Walker| {
        let walk = match walker.state {
            State::Biting => 0,
            _ => {
                (walker.at.length() - RING - walker.radius()) / walker.stride(gait_of(walker)).length().max(1)
            }
        };
        duel_with(walker).map_or(walk, |duel| boss_urgency(&duel, walk))
    };
    let is_shown = |walker: &&Walker| {
        let soon = walker.at + walker.stride(run.gait()) * WARNING_STEPS;
        walker.is_on_field() || Walker { at: soon, ..**walker }.is_on_field()
    };
    let is_worth_it =
        |walker: &&Walker| duel_with(walker).is_none_or(|duel| duel.is_open() || lane(&duel).is_some());
    let visible = run.crowd.hungry().filter(is_shown).filter(is_worth_it);
    let prey =
        visible.min_by_key(|walker| until_bite(walker) + (walker.at - run.hero).length() / (20 * UNIT));
    let prize = fancy(run).or(run.pickups.lying.first().map(|pickup| pickup.at));
    let prize = prize.filter(|_| prey.is_none_or(|prey| until_bite(prey) > SPARE_STEPS));
    let ahead = |prey: &Walker| {
        let duel = duel_with(prey);
        let walks = prey.state == State::Walking && duel.is_none_or(|duel| duel.is_walking());
        let at = prey.at + prey.stride(gait_of(prey)) * if walks { until_bite(prey).min(delay) } else { 0 };
        let behind = duel.and_then(|duel| duel.shield()).map(|facing| at - facing.with_length(STANDOFF));
        duel.as_ref().and_then(lane).or(behind).unwrap_or(at)
    };
    Sight {
        goal: prize.or(prey.map(ahead)),
        friend: run.friend.map(|friend| friend.at + friend.velocity() * delay),
    }
}

/// The steps that a boss can be left alone, if it would take `walk` to reach the ward.
fn boss_urgency(duel: &Duel, walk: i64) -> i64 {
    match duel.stage {
        Stage::Entering | Stage::Roaming => walk,
        Stage::Warning | Stage::Acting if lane(duel).is_some() => duel.left.into(),
        Stage::Warning | Stage::Acting => walk + i64::from(duel.left),
        Stage::Dazed => SPARE_STEPS,
    }
}

/// Where to stand in the way of an announced charge.
fn lane(duel: &Duel) -> Option<Point> {
    let is_on = duel.next() == Move::Charge && matches!(duel.stage, Stage::Warning | Stage::Acting);
    is_on.then(|| duel.aim + duel.aim.with_length(STANDOFF))
}

/// The treat that it goes for. It has no favourite, so it takes the families in turn, and tea only when hurt.
fn fancy(run: &Run) -> Option<Point> {
    let places: Vec<_> = run.treats.offer?.places().collect();
    let mut in_turn = places.iter().cycle().skip(run.treats.held.len()).take(places.len());
    let wanted = in_turn.find(|(treat, _)| (*treat == Treat::Tea) == (run.life <= FULL_LIFE / 2));
    Some(wanted.unwrap_or(&places[run.treats.held.len() % places.len()]).1)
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
    play_until(mode, script, seed, |_| false)
}

/// A run played until it ends, or there is `enough`.
pub fn play_until(mode: Mode, script: Script, seed: u64, enough: impl Fn(&Run) -> bool) -> Run {
    let (mut run, mut pilot) = (Run::new(mode, &mut seeded(seed)), Pilot::new(script));
    while run.status() == Status::Playing && run.step < MOST_STEPS && !enough(&run) {
        run.advance(pilot.target(&run), &mut Events::default());
    }
    run
}

/// Both helpings of every treat.
#[cfg(test)]
pub fn every_treat() -> Vec<Treat> {
    Treat::lasting().flat_map(|treat| [treat; 2]).collect()
}

/// A run played to its end with just these treats, held from the start.
pub fn play_holding(treats: &[Treat], mode: Mode, script: Script, seed: u64) -> Run {
    let (mut run, mut pilot) = (Run::new(mode, &mut seeded(seed)), Pilot::new(script));
    for &treat in treats {
        run.take(treat);
    }
    while run.status() == Status::Playing && run.step < MOST_STEPS {
        run.treats.offer = None;
        run.advance(pilot.target(&run), &mut Events::default());
    }
    run
}

pub fn median(runs: &[Run], figure: impl Fn(&Run) -> u32) -> u32 {
    let mut figures: Vec<_> = runs.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}
