//! One walker: how it walks, bites, reels and flies.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::field::{self, RING};
use super::kinds::Kind;
use super::point::{Point, UNIT};

const BITE_STEPS: u32 = 50;
/// The steps of a swing to one side and back.
const SWAY_STEPS: u32 = 120;
const REEL_STEPS: u32 = 20;
const REEL_SPEED: i64 = 9 * UNIT;
/// Every walker is inside this box and slower than this, which keeps all arithmetic far from overflow.
pub const WORLD: Point = Point::units(5000, 5000);
pub const TOP_SPEED: Point = Point::units(100, 100);

/// A state's number in a view's `walkers` is its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "WalkerState")]
pub enum State {
    Walking,
    Biting,
    /// Knocked out, and on its way off the field.
    Flying,
    /// Thrown back for a moment, during which only the gong can hit it.
    Reeling,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Walking, Self::Biting, Self::Flying, Self::Reeling];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Walker {
    pub id: i32,
    pub kind: Kind,
    pub state: State,
    pub at: Point,
    /// A biter keeps the velocity that it came with.
    pub velocity: Point,
    pub health: u32,
    /// The steps into its swing, since its last bite, or of its reeling.
    pub clock: u32,
    /// How many flying walkers passed on the hit that knocked it out.
    pub chain: u8,
}

/// A walker in a save, without the field names that would double the file.
type Row = (i32, Kind, State, Point, Point, u32, u32, u8);

impl From<Row> for Walker {
    fn from((id, kind, state, at, velocity, health, clock, chain): Row) -> Self {
        Self { id, kind, state, at, velocity, health, clock, chain }
    }
}

impl From<Walker> for Row {
    fn from(Walker { id, kind, state, at, velocity, health, clock, chain }: Walker) -> Self {
        (id, kind, state, at, velocity, health, clock, chain)
    }
}

/// How fast walkers walk just now.
#[derive(Clone, Copy)]
pub struct Gait {
    /// The percentage of a kind's own speed.
    pub pace: i64,
    /// What honey and syrup divide it by.
    pub drag: i64,
}

impl Walker {
    /// A walker that the crowd has yet to number.
    pub fn new(kind: Kind, at: Point, velocity: Point) -> Self {
        let health = kind.traits().health;
        Self { id: 0, kind, state: State::Walking, at, velocity, health, clock: 0, chain: 0 }
    }

    pub fn radius(&self) -> i64 {
        self.kind.traits().radius
    }

    pub fn is_on_field(&self) -> bool {
        self.at.fits(field::corner(self.radius()))
    }

    pub fn can_be_hit(&self) -> bool {
        matches!(self.state, State::Walking | State::Biting) && self.is_on_field()
    }

    pub fn is_gone(&self) -> bool {
        if self.state == State::Flying { !self.is_on_field() } else { !self.at.fits(WORLD) }
    }

    /// Takes one step, and says whether it bites.
    pub fn advance(&mut self, gait: Gait) -> bool {
        match self.state {
            State::Walking => return self.walk(gait),
            State::Biting => {
                self.clock = (self.clock + 1) % BITE_STEPS;
                return self.clock == 0;
            }
            State::Flying => self.at = self.at + self.velocity,
            State::Reeling => {
                self.at = self.at + self.velocity;
                self.clock += 1;
                if self.clock >= REEL_STEPS {
                    self.walk_on(gait);
                }
            }
        }
        false
    }

    fn walk(&mut self, gait: Gait) -> bool {
        if self.kind.traits().sway > 0 {
            self.clock = (self.clock + 1) % SWAY_STEPS;
            self.velocity = self.inward(gait) + self.sideways();
        }
        self.at = self.at + self.stride(gait);
        let stop = RING + self.radius();
        let arrived = self.at.is_within(stop);
        if arrived {
            self.at = self.at.with_length(stop);
            self.enter(State::Biting, self.velocity);
        }
        arrived
    }

    /// How far it goes in a step of walking.
    pub fn stride(&self, gait: Gait) -> Point {
        if gait.drag == 1 { self.velocity } else { self.velocity / gait.drag }
    }

    fn inward(&self, gait: Gait) -> Point {
        (-self.at).with_length(self.kind.speed(gait.pace))
    }

    /// This speed falls and rises evenly, which bends the path into smooth arcs.
    fn sideways(&self) -> Point {
        let quarter = i64::from(SWAY_STEPS / 4);
        let swing = (i64::from(self.clock) - 2 * quarter).abs() - quarter;
        self.at.turned().with_length(self.kind.traits().sway * swing / quarter)
    }

    /// Sets off for the ward from wherever it is.
    pub fn walk_on(&mut self, gait: Gait) {
        self.enter(State::Walking, self.inward(gait));
    }

    pub fn reel(&mut self, direction: Point) {
        self.enter(State::Reeling, direction.with_length(REEL_SPEED));
    }

    pub fn enter(&mut self, state: State, velocity: Point) {
        (self.state, self.velocity, self.clock) = (state, velocity, 0);
    }

    /// The way that it faces.
    pub fn heading(&self) -> i32 {
        if self.state == State::Biting { (-self.at).heading() } else { self.velocity.heading() }
    }

    pub fn is_sound(&self) -> bool {
        self.at.fits(WORLD)
            && self.velocity.fits(TOP_SPEED)
            && !self.velocity.is_within(UNIT / 8)
            && self.clock.max(self.health) <= u16::MAX.into()
            && (self.health == 0) == (self.state == State::Flying)
    }
}
