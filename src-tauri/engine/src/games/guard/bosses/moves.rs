//! What each of the bosses' moves does. Every one is announced, with where it is aimed, before it is made.

use serde::Serialize;
use ts_rs::TS;

use super::duel::{Duel, Stage};
use crate::games::guard::dice::Throw;
use crate::games::guard::field::RING;
use crate::games::guard::kinds::Kind;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::Run;
use crate::games::guard::walker::Walker;

/// Summoned pups appear this far in front of the boss, but no nearer the centre than the second figure.
const PUPS_AHEAD: i64 = 190 * UNIT;
const PUPS_NEAREST: i64 = 420 * UNIT;
const PUPS_APART: i64 = 100 * UNIT;
/// Half way, a travelling boss is at least this far from the centre.
const DETOUR: i64 = 380 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BossMoveKind")]
pub enum Move {
    /// Calls up pups.
    Summon,
    /// Jumps to the other end of the field.
    Leap,
    /// Rolls to one end of the field.
    Wheel,
    /// Runs straight at the ward.
    Charge,
    /// Swings its shield to where the hero stood.
    Turn,
}

pub struct Rule {
    /// The steps for which it is announced, and those that it then takes.
    pub warning: u32,
    pub steps: u32,
    /// Where it is aimed, given the boss and the hero.
    pub aim: fn(&Walker, Point, Throw) -> Point,
    /// Whether the boss goes there, and whether by air, out of everything's reach.
    pub travels: bool,
    pub aloft: bool,
    /// Where pups will appear, given the aim.
    pub spots: fn(Point) -> Vec<Point>,
    /// Whether it ends with the shield facing the aim.
    pub faces: bool,
    /// If it ends in a bite, the steps for which that dazes the boss.
    pub rams: Option<u32>,
    /// The stage in which a hit foils it, and the steps for which that dazes the boss.
    pub foiled: Option<(Stage, u32)>,
}

const STAND: Rule = Rule {
    warning: 45,
    steps: 10,
    aim: |boss, _, _| boss.at,
    travels: false,
    aloft: false,
    spots: |_| Vec::new(),
    faces: false,
    rams: None,
    foiled: None,
};
const TRAVEL: Rule = Rule { travels: true, ..STAND };

impl Move {
    pub fn rule(self) -> &'static Rule {
        match self {
            Self::Summon => {
                &Rule { warning: 75, spots: in_front, foiled: Some((Stage::Warning, 60)), ..STAND }
            }
            Self::Leap => &Rule { warning: 50, steps: 48, aim: at_the_other_end, aloft: true, ..TRAVEL },
            Self::Wheel => &Rule { warning: 40, steps: 50, aim: at_an_end, ..TRAVEL },
            Self::Charge => &Rule {
                warning: 80,
                steps: 32,
                aim: |boss, _, _| boss.at.with_length(RING + boss.radius()),
                rams: Some(130),
                foiled: Some((Stage::Acting, 220)),
                ..TRAVEL
            },
            Self::Turn => &Rule { aim: |_, hero, _| hero, faces: true, ..STAND },
        }
    }
}

/// A row between the boss and the ward, from where a hit sends a pup flying at the boss.
fn in_front(boss: Point) -> Vec<Point> {
    let middle = boss.with_length((boss.length() - PUPS_AHEAD).max(PUPS_NEAREST));
    (-1..=1).map(|nth| middle + boss.turned().with_length(nth * PUPS_APART)).collect()
}

fn at_the_other_end(boss: &Walker, _: Point, mut throw: Throw) -> Point {
    Point::units(throw.roll(-300..=300), if boss.at.1 < 0 { 600 } else { -600 })
}

/// Only the ends of the field leave a lane that is long enough to step into.
fn at_an_end(_: &Walker, _: Point, mut throw: Throw) -> Point {
    Point::units(throw.roll(-340..=340), (2 * throw.roll(0..=1) - 1) * 640)
}

impl Duel {
    /// Where a travelling boss is with `left` of `steps` to go: on an arc that keeps clear of the ward.
    pub fn on_the_way(&self, steps: u32, radius: i64) -> Point {
        let (whole, path) = (i64::from(steps), self.aim - self.from);
        let gone = whole - i64::from(self.left.min(steps));
        let middle = self.from + path / 2;
        let outward = if path.turned().dot(middle) < 0 { -path.turned() } else { path.turned() };
        let bulge = outward.with_length((DETOUR - middle.length()).max(0));
        let at = self.from + path * gone / whole + bulge * (4 * gone * (whole - gone)) / (whole * whole);
        at.with_length(at.length().max(RING + radius))
    }
}

impl Run {
    /// Brings on a move's pups, and turns the shield.
    pub(super) fn finish_move(&mut self, duel: &mut Duel, boss: Point) {
        let (rule, pace) = (duel.next().rule(), self.gait().pace);
        for at in (rule.spots)(duel.aim) {
            self.crowd.add(Walker::new(Kind::Pup, at, (-at).with_length(Kind::Pup.speed(pace))));
        }
        if rule.faces {
            duel.facing = (duel.aim - boss).with_length(UNIT);
        }
    }
}
